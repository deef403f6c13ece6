// A game with a friend travels whole in a link's fragment, which no server ever sees:
// #/play/friend?v=1&game=1x9k3&size=8&moves=f5&black=Ann&to=white&check=5d41402a
import CRC32 from 'crc-32';
import { Game, isBoardSize, splitTranscript } from 'flipline';
import * as v from 'valibot';
import { isPlayable, SIDE } from '../../../game/line.ts';

export const LONGEST_NAME = 40;

const VERSION = 1;
const NAME = v.optional(v.pipe(v.string(), v.maxLength(LONGEST_NAME)));
const LINK = v.object({
  game: v.pipe(v.string(), v.regex(/^[a-z\d]{1,16}$/)),
  size: v.pipe(v.string(), v.transform(Number)),
  moves: v.pipe(v.optional(v.string(), ''), v.transform(splitTranscript), v.readonly()),
  resigned: v.optional(SIDE),
  black: NAME,
  white: NAME,
  /** The side of the player who is to open it. */
  to: SIDE,
});

export type Link = v.InferOutput<typeof LINK>;

/** The fields in the order in which they are written and checked. */
const FIELDS = ['v', 'game', 'size', 'moves', 'resigned', 'black', 'white', 'to'] as const;

/** It catches a link that was cut short or mistyped. It is no signature: anyone can work it out. */
function checkOf(query: URLSearchParams): string {
  const text = JSON.stringify(FIELDS.map((name) => query.get(name)));
  return (CRC32.str(text) >>> 0).toString(16);
}

/** The fragment, from its `#`. It ends in letters and digits, since messengers drop a last stop. */
export function makeLink(link: Link): string {
  const values = { ...link, v: VERSION, moves: link.moves.join('') };
  const query = new URLSearchParams();
  for (const name of FIELDS) if (values[name]) query.set(name, String(values[name]));
  return `#/play/friend?${query}&check=${checkOf(query)}`;
}

/** The link, whose moves are legal, or why it cannot be read. */
export function parseLink(query: URLSearchParams): Link | 'newer' | 'damaged' {
  if (Number(query.get('v')) > VERSION) return 'newer';
  // A messenger may take the sentence's last stop or bracket into the link.
  const check = query.get('check')?.replace(/\W+$/, '');
  const { success, output } = v.safeParse(LINK, Object.fromEntries(query));
  if (!success || check !== checkOf(query) || !isBoardSize(output.size)) return 'damaged';
  return isPlayable({ start: new Game(output.size).start, moves: output.moves })
    ? output
    : 'damaged';
}
