// The page for an iframe. It shows the element that its address describes, as in
// `#element=flipline-board&moves=f5d6`, and touches nothing that the app has stored.

function show(): void {
  const asked = new URLSearchParams(location.hash.slice(1));
  const tag = customElements.get(asked.get('element') ?? '') ? asked.get('element') : null;
  const element = document.createElement(tag ?? 'flipline-board');
  for (const name of Reflect.get(element.constructor, 'observedAttributes')) {
    const value = asked.get(name);
    if (value !== null) element.setAttribute(name, value);
  }
  document.documentElement.lang = asked.get('lang') === 'ja' ? 'ja' : 'en';
  document.body.replaceChildren(element);
}

show();
addEventListener('hashchange', show);
