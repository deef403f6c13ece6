import { computed, signal } from '@preact/signals';

export const SCREENS = ['play', 'analyse', 'review', 'practise', 'games'] as const;
export type Screen = (typeof SCREENS)[number];

/** Addresses are fragments, such as `#/analyse?moves=f5d6`, so a static host needs no rewriting. */
const address = signal({ hash: location.hash });
addEventListener('hashchange', () => {
  address.value = { hash: location.hash };
});

export const route = computed(() => {
  // A comment in a link that was typed by hand may hold question marks of its own.
  const [path, ...query] = address.value.hash.split('?');
  const [, name, section] = path.split('/');
  const screen = SCREENS.find((known) => known === name) ?? 'play';
  return { screen, section, query: new URLSearchParams(query.join('?')) };
});

export function go(path: Screen | `${Screen}/${string}`): void {
  location.hash = `/${path}`;
}
