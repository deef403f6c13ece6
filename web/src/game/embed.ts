// An element as HTML for someone's own page. Both forms load from wherever this app is served.
import { Game } from 'flipline';
import { escape as escapeHtml } from 'html-escaper';
import { language } from '../i18n/language.ts';

export type ElementName = 'flipline-board' | 'flipline-puzzle';
export type Attributes = Record<string, string>;

const FRAME_SIZE = { width: '420', height: '570' };

const inEmbedFolder = (name: string): string => new URL(`embed/${name}`, document.baseURI).href;

function makeTag(name: string, attributes: Attributes): string {
  const pairs = Object.entries(attributes).map(([key, value]) => ` ${key}="${escapeHtml(value)}"`);
  return `<${name}${pairs.join('')}></${name}>\n`;
}

/** `moves` may be PGN movetext, with comments and variations. `at` is the moves on the board. */
export function boardAttributes({ start, size }: Game, moves: string, at: number): Attributes {
  const isUsual = start === new Game(size).start;
  return {
    ...(!isUsual && { position: start }),
    ...(isUsual && size !== 8 && { size: String(size) }),
    ...(moves && { moves }),
    at: String(at),
  };
}

export function asScript(name: ElementName, attributes: Attributes): string {
  const src = inEmbedFolder(name === 'flipline-board' ? 'board.js' : 'elements.js');
  return makeTag('script', { defer: '', src, charset: 'utf-8' }) + makeTag(name, attributes);
}

/** For sites that allow no scripts. */
export function asFrame(name: ElementName, attributes: Attributes): string {
  const query = new URLSearchParams({ element: name, lang: language.peek(), ...attributes });
  const src = `${inEmbedFolder('index.html')}#${query}`;
  return makeTag('iframe', {
    src,
    title: 'Reversi',
    ...FRAME_SIZE,
    style: 'border: 0; max-width: 100%',
  });
}

/** Whether the app is served from localhost, where no one else's browser can load it. */
export function isServedLocally(): boolean {
  return /^(localhost|127\.[\d.]+|\[::1\])$/.test(location.hostname);
}
