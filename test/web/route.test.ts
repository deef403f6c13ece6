import { expect, test, vi } from 'vitest';

test('a question mark in a comment does not cut a link short', async () => {
  vi.stubGlobal('location', { hash: '#/analyse?tree=f5{Why?}d6&moves=f5' });
  vi.stubGlobal('addEventListener', () => {});
  const { route } = await import('../../web/src/state/route.ts');
  expect(route.value.screen).toBe('analyse');
  expect(Object.fromEntries(route.value.query)).toEqual({ tree: 'f5{Why?}d6', moves: 'f5' });
});
