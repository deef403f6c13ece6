// Shows each example's own HTML beside it.
for (const element of document.querySelectorAll('flipline-board, flipline-game')) {
  const source = document.createElement('pre');
  source.textContent = element.outerHTML;
  element.after(source);
}
