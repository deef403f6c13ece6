/** A new element. Strings among `children` become text, never markup. */
export function create<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Record<string, string> = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

type Root = Document | ShadowRoot;

/** A sheet belongs to one document, which parses each text once. */
const sheets = new WeakMap<Document, Map<string, CSSStyleSheet>>();
const adopted = new WeakMap<Root, Set<string>>();

/** Styles a document or a shadow root. Unlike `<style>`, it needs no `unsafe-inline`. */
export function adoptStyle(root: Root, css: string): void {
  adopted.set(root, (adopted.get(root) ?? new Set<string>()).add(css));
  const owner = root.ownerDocument ?? root;
  // A template's document has no window, and shows nothing.
  if (!owner.defaultView) return;
  const own = sheets.get(owner) ?? new Map<string, CSSStyleSheet>();
  const sheet = own.get(css) ?? new owner.defaultView.CSSStyleSheet();
  if (!own.has(css)) sheet.replaceSync(css);
  sheets.set(owner, own.set(css, sheet));
  if (!root.adoptedStyleSheets.includes(sheet)) root.adoptedStyleSheets.push(sheet);
}

/** A shadow root loses its sheets when it moves to another document, such as a frame's. */
export function restoreStyles(root: ShadowRoot): void {
  for (const css of adopted.get(root) ?? []) adoptStyle(root, css);
}
