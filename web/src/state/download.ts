/** Long enough for the browser to have started reading the file. */
const KEPT_MS = 60_000;

export function download(name: string, content: Blob | string): void {
  const href = URL.createObjectURL(typeof content === 'string' ? new Blob([content]) : content);
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEPT_MS);
}
