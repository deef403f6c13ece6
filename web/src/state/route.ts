import { computed, signal } from '@preact/signals';

export const SCREENS = ['play', 'analyse', 'review', 'practise', 'games'] as const;
export type Screen = (typeof SCREENS)[number];

/** Addresses are fragments, such as `#/analyse?moves=f5d6`, so a static host needs no rewriting. */
const address = signal({ hash: location.hash, byApp: false });
let goingTo: string | undefined;
addEventListener('hashchange', () => {
  address.value = { hash: location.hash, byApp: location.hash === goingTo };
  goingTo = undefined;
});

/** `byApp` tells a call of `go` from a link, Back or a typed address. */
export const route = computed(() => {
  const { hash, byApp } = address.value;
  // A comment in a link that was typed by hand may hold question marks of its own.
  const [path, ...query] = hash.split('?');
  const [, name, section] = path.split('/');
  const screen = SCREENS.find((known) => known === name) ?? 'play';
  return { screen, section, query: new URLSearchParams(query.join('?')), byApp };
});

export function go(path: Screen | `${Screen}${'/' | '?'}${string}`): void {
  location.hash = `/${path}`;
  goingTo = location.hash;
}

/** Puts a screen's state in the address bar, without a step for Back and without telling `route`. */
export function replaceAddress(hash: string): void {
  try {
    history.replaceState(history.state, '', hash);
  } catch {
    // Safari refuses after a hundred changes in quick succession, as when an arrow key is held.
  }
}
