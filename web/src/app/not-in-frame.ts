// The page around a frame could trick its visitor into deleting or exporting their games. So this
// is the app's first module, and in a frame it stops the rest before any reads what is stored.
if (window.top !== window) {
  const link = Object.assign(document.createElement('a'), {
    href: location.href,
    target: '_blank',
  });
  link.append('Open flipline / flipline を開く');
  document.body.append(link);
  // Handled, since this is no fault.
  addEventListener('error', (event) => event.preventDefault());
  throw new Error('flipline does not run in a frame: its folder embed/ has a page for that');
}
