// Draws a board and what lies around it, seen from straight above.
import { Game, makePosition, parseSquare } from '../../../dist/index.js';
import { SIDES, type Side, type Sight } from '../../../dist/picture/sights.js';
import { discMarkStyle, discStyle, hintStyle, type Medium } from './discs.ts';
import {
  BLACK,
  box,
  circle,
  type Dice,
  fill,
  gap,
  glow,
  lightness,
  mix,
  type Pen,
  type Rgb,
  stroke,
  texture,
  WHITE,
  write,
} from './paint.ts';

/** Reversi, or something that could be taken for it. */
export const SUBJECTS = ['reversi', 'go', 'chess', 'draughts', 'table', 'clutter'] as const;
export type Subject = (typeof SUBJECTS)[number];

export interface Plan {
  readonly subject: Subject;
  readonly medium: Medium;
  readonly size: number;
  /** How far the surroundings reach, in squares. */
  readonly reach: number;
  /** The width of one pixel, in squares. */
  readonly pixel: number;
  readonly lean: number[];
}

export interface Drawn {
  /** What each square shows, row by row from the top left. */
  readonly sights: Sight[];
  /** The labels along each side that has them, from the top or the left. */
  readonly labels: Partial<Record<Side, string[]>>;
}

export function drawBoard(pen: Pen, dice: Dice, plan: Plan): Drawn {
  const { subject, medium, size, reach } = plan;
  const ground = groundColor(dice, medium);
  const page = medium === 'print' || dice.chance(0.12) ? ground : dice.color();
  box(pen, -reach, -reach, size + 2 * reach);
  fill(pen, page);
  if (dice.chance(medium === 'photo' ? 0.7 : 0.1)) texture(pen, dice, -reach, size + 2 * reach);
  drawClutter(pen, dice, plan, page);
  if (subject === 'clutter') return { sights: new Array(size ** 2).fill('none'), labels: {} };

  const margin = dice.pick([
    0,
    dice.between(0.03, 0.3),
    dice.between(0.4, 1),
    dice.between(0.4, 1),
  ]);
  const plastic = medium === 'photo' && dice.chance(0.6) ? dice.grey(5, 50) : dice.color();
  const frame = dice.pick([ground, page, medium === 'print' ? page : plastic, plastic]);
  box(pen, -margin, -margin, size + 2 * margin, size + 2 * margin, dice.pick([0, margin / 2]));
  fill(pen, frame);
  if (dice.chance(0.3)) stroke(pen, dice.color(), dice.between(0.02, 0.1));
  const labels = margin > 0.4 && dice.chance(0.8) ? drawLabels(pen, dice, plan, margin, frame) : {};
  drawGrid(pen, dice, plan, ground);
  const draw = subject === 'reversi' ? drawPosition : drawOtherGame;
  return { sights: draw(pen, dice, plan, ground), labels };
}

function groundColor(dice: Dice, medium: Medium): Rgb {
  if (medium === 'print') return dice.chance(0.6) ? WHITE : dice.near(dice.grey(190, 250), 5);
  if (dice.chance(medium === 'photo' ? 0.75 : 0.5)) {
    const green = dice.between(60, 200);
    return [green * dice.next() ** 2 * 0.7, green, green * dice.between(0, 0.85)];
  }
  return dice.chance(0.25)
    ? dice.near(mix([120, 75, 35], [240, 205, 150], dice.next()), 10)
    : dice.color();
}

function drawClutter(pen: Pen, dice: Dice, { size, reach, medium, lean }: Plan, page: Rgb): void {
  const anywhere = (): number => dice.between(-reach, size + reach);
  const disc = discStyle(pen, dice, medium, page, lean);
  const font = dice.font();
  for (let n = dice.whole(0, 6 + 10 * reach); n > 0; n--) {
    const [x, y, color, kind] = [anywhere(), anywhere(), dice.color(), dice.next()];
    if (kind < 0.3) {
      box(pen, x, y, dice.between(0.3, 5), dice.between(0.3, 2), dice.pick([0, 0.15]));
      if (dice.chance(0.7)) fill(pen, color);
      if (dice.chance(0.5)) stroke(pen, dice.color(), 0.03);
    } else if (kind < 0.7) {
      const text = dice.pick([
        'Black 12',
        'New game',
        'Undo  Pass',
        'f5 d6 c3 d3',
        '+4.0',
        '黒の番',
      ]);
      const height = dice.between(0.2, 0.7);
      for (let row = dice.whole(0, 2); row >= 0; row--)
        write(pen, text, x, y + 1.3 * row * height, { font, height, color });
    } else if (kind < 0.85) disc(x, y, dice.whole(0, 1));
    else {
      // Stripes, as of a graph or of discs that stand in a tray.
      const [step, upright] = [dice.between(0.08, 0.6), dice.chance(0.5)];
      for (let i = dice.whole(3, 16); i > 0; i--) {
        if (upright) box(pen, x + i * step, y, step / 2, 0.85);
        else box(pen, x, y + i * step, 0.85, step / 2);
        fill(pen, color);
      }
    }
  }
}

function drawLabels(pen: Pen, dice: Dice, plan: Plan, margin: number, frame: Rgb): Drawn['labels'] {
  const { size, medium } = plan;
  const letters = [...(dice.chance(0.5) ? 'abcdefghijkl' : 'ABCDEFGHIJKL')].slice(0, size);
  const first = dice.chance(0.05) ? 0 : 1;
  const numbers = letters.map((_, i) => `${i + first}`);
  const axes = [dice.chance(0.05) ? [...numbers] : letters, numbers];
  for (const axis of axes) if (dice.chance(0.15)) axis.reverse();
  if (dice.chance(0.12)) axes.reverse();
  const height = Math.min(margin * 0.9, dice.between(0.26, 0.6));
  const out = dice.between(height * 0.55, Math.max(margin / 2, height * 0.6));
  const angle = medium === 'photo' && dice.chance(0.3) ? (dice.whole(1, 3) * Math.PI) / 2 : 0;
  const style = { font: dice.font(), height, color: dice.against(frame, 120), angle };
  const labels: Drawn['labels'] = {};
  const sides = dice.pick<readonly Side[]>([
    SIDES,
    ['top', 'left'],
    ['top', 'left'],
    ['bottom', 'left'],
  ]);
  for (const side of sides) {
    const level = side === 'top' || side === 'bottom';
    const edge = side === 'top' || side === 'left' ? -out : size + out;
    const texts = axes[level ? 0 : 1];
    for (const [i, text] of texts.entries())
      write(pen, text, level ? i + 0.5 : edge, level ? edge : i + 0.5, style);
    labels[side] = texts.map((text) => text.toLowerCase());
  }
  return labels;
}

function drawGrid(pen: Pen, dice: Dice, plan: Plan, ground: Rgb): void {
  const { subject, medium, size, pixel } = plan;
  const chequered =
    ['chess', 'draughts'].includes(subject) || (medium !== 'print' && dice.chance(0.15));
  const tiled = medium !== 'print' && dice.chance(0.24);
  const pole =
    lightness(ground) > 50 && (lightness(ground) > 200 || dice.chance(0.8)) ? BLACK : WHITE;
  const ink = dice.chance(0.1)
    ? dice.against(ground)
    : mix(ground, pole, dice.pick([1, dice.between(0.3, 1), dice.between(0.1, 0.35)]));
  const width = Math.max(pixel * 0.8, dice.between(0.1, dice.chance(0.8) ? 0.22 : 0.36) ** 2);
  const other = mix(ground, pole, dice.between(0.07, 0.35));
  const rounding = dice.pick([0, dice.between(0.03, 0.25)]);
  // Some boards have no lines, but a socket or a dot for each square.
  const socket = subject === 'reversi' && dice.chance(0.07) ? dice.pick([0.05, 0.1, 0.4, 0.45]) : 0;
  const sockets = socket > 0 && lightness(ground) < 170;
  const bevel = medium !== 'print' && dice.chance(0.2) ? dice.between(0.03, 0.1) : 0;
  const outerRounding = dice.chance(0.2) ? dice.between(0.1, 0.6) : 0;
  pen.save();
  box(pen, -width, -width, size + 2 * width, size + 2 * width, outerRounding);
  pen.clip();
  box(pen, 0, 0, size);
  fill(pen, tiled && !sockets ? ink : ground);
  const [mottle, hollow, relief] = [
    dice.pick([0, 0, 0, 0.07]),
    dice.chance(0.5),
    dice.between(0.08, 0.4),
  ];
  for (let i = 0; i < size ** 2; i++) {
    const [x, y] = [i % size, Math.floor(i / size)];
    const dark = chequered && (x + y) % 2 === 1;
    const color = mix(dark ? other : ground, pole, mottle * dice.next());
    const inset = tiled ? width * 0.7 : 0;
    if (sockets) {
      circle(pen, x + 0.5, y + 0.5, socket);
      if (hollow) stroke(pen, mix(ground, pole, 0.1 + relief), width);
      else fill(pen, mix(ground, pole, 0.08 + relief * 0.8));
      continue;
    }
    const side = 1 - 2 * inset;
    box(pen, x + inset, y + inset, side, side, tiled ? rounding * side : 0);
    if (tiled || dark || mottle) fill(pen, color);
    for (const [shift, light] of bevel
      ? ([
          [-0.015, BLACK],
          [0.015, WHITE],
        ] as const)
      : []) {
      box(
        pen,
        x + bevel + shift,
        y + bevel + shift,
        1 - 2 * bevel,
        1 - 2 * bevel,
        Math.min(rounding, 0.2),
      );
      stroke(pen, light, 0.035, relief);
    }
  }
  if (medium !== 'print' && dice.chance(0.25)) texture(pen, dice, 0, size);
  if (medium !== 'print' && dice.chance(0.25)) {
    box(pen, 0, 0, size);
    glow(pen, [dice.between(0, size), dice.between(0, size)], size, dice.pick([BLACK, WHITE]), 0.3);
  }
  const rule = (color: Rgb, shift: number, alpha: number, skip: number): void => {
    for (let i = skip; i <= size - skip; i++) {
      box(pen, i + shift - width / 2, -width / 2, width, size + width);
      fill(pen, color, alpha);
      box(pen, -width / 2, i + shift - width / 2, size + width, width);
      fill(pen, color, alpha);
    }
  };
  if (!tiled && !sockets && (!chequered || dice.chance(0.4))) {
    // A raised line, or a bevel, has a lit edge beside its dark one.
    const raised = medium !== 'print' && dice.chance(medium === 'photo' ? 0.5 : 0.2);
    if (raised) rule(WHITE, dice.pick([-width, width]) * 0.8, dice.between(0.1, 0.6), 0);
    rule(ink, 0, 1, dice.chance(0.1) ? 1 : 0);
  }
  if (medium === 'photo' && dice.chance(0.3)) {
    // The seam of a folding board.
    box(pen, size / 2 - 0.04, 0, dice.between(0.03, 0.1), size);
    fill(pen, dice.grey(0, 200), 0.7);
  }
  pen.restore();
  if (dice.chance(0.3)) {
    const border = dice.between(0.03, 0.2);
    box(pen, -border / 2, -border / 2, size + border, size + border, outerRounding);
    stroke(pen, dice.pick([ink, BLACK, WHITE]), border);
  }
  const star = dice.chance(0.5) ? dice.between(0.04, 0.11) : 0;
  for (let i = 0; star && i < 4; i++) {
    circle(pen, i & 1 ? 2 : size - 2, i & 2 ? 2 : size - 2, star);
    fill(pen, ink);
  }
}

function drawPosition(pen: Pen, dice: Dice, plan: Plan, ground: Rgb): Sight[] {
  const { medium, size, lean } = plan;
  const game = new Game(size);
  for (let n = dice.whole(0, size ** 2); n > 0 && !game.isOver; n--)
    game.play(dice.pick(game.legalMoves()));
  const text = makePosition(game);
  const mover = text.endsWith('X') ? 0 : 1;
  const hinted = dice.chance({ screen: 0.75, print: 0.3, photo: 0.12 }[medium]);
  const hints = new Set(hinted ? game.legalMoves().map((move) => parseSquare(move, size)) : []);
  const numbered = dice.chance({ screen: 0.12, print: 0.4, photo: 0.02 }[medium]);
  const markRate = numbered ? 0.8 : medium === 'photo' ? 0 : dice.pick([0, 0.05, 0.25]);
  const disc = discStyle(pen, dice, medium, ground, lean);
  const [hint, mark] = [hintStyle(pen, dice, ground), discMarkStyle(pen, dice, numbered)];
  const lit = medium === 'screen' && dice.chance(0.3) ? dice.color() : undefined;
  return [...text.slice(0, size ** 2)].map((letter, i) => {
    const [x, y] = [(i % size) + 0.5, Math.floor(i / size) + 0.5];
    if (letter === '-') {
      if (hints.has(i)) hint(x, y, mover);
      return hints.has(i) ? 'marked' : 'empty';
    }
    const side = letter === 'X' ? 0 : 1;
    if (lit && gap(lit, [BLACK, WHITE][side]) > 120 && dice.chance(0.2)) {
      box(pen, x - 0.48, y - 0.48, 0.96);
      fill(pen, lit, dice.between(0.4, 1));
    }
    disc(x, y, side);
    if (dice.chance(markRate)) mark(x, y, side);
    return side ? 'white' : 'black';
  });
}

function drawOtherGame(pen: Pen, dice: Dice, plan: Plan, ground: Rgb): Sight[] {
  const { subject, medium, size, lean } = plan;
  const sights = new Array<Sight>(size ** 2).fill('empty');
  const disc = discStyle(pen, dice, medium, ground, lean);
  const [font, density, heat] = [dice.font(), dice.between(0.2, 0.8), dice.color()];
  const [shaded, figures] = dice.pick([
    [true, true],
    [true, false],
    [false, true],
  ]);
  for (let i = 0; i < size ** 2; i++) {
    const [x, y, side] = [i % size, Math.floor(i / size), dice.whole(0, 1)];
    if (subject === 'table') {
      const color = shaded ? mix(ground, heat, dice.next()) : ground;
      box(pen, x + 0.02, y + 0.02, 0.96);
      fill(pen, color);
      const ink = lightness(color) > 120 ? BLACK : WHITE;
      if (figures)
        write(pen, `${dice.whole(-40, 120)}`, x + 0.5, y + 0.5, {
          font,
          height: 0.2 + density / 3,
          color: ink,
        });
      if (figures) sights[i] = 'marked';
    } else if (!dice.chance(density)) continue;
    else if (subject === 'chess') {
      const piece = dice.pick([...(side ? '♔♕♖♗♘♙♙♙' : '♚♛♜♝♞♟♟♟')]);
      write(pen, piece, x + 0.5, y + 0.5, {
        font: '20px "DejaVu Sans"',
        height: 1,
        color: dice.pick([BLACK, BLACK, WHITE]),
      });
      sights[i] = 'none';
    } else if (subject === 'draughts' && (x + y) % 2) {
      disc(x + 0.5, y + 0.5, side);
      sights[i] = side ? 'white' : 'black';
    } else if (subject === 'go' && x && y) {
      disc(x, y, side);
      for (const beside of [i, i - 1, i - size, i - size - 1]) sights[beside] = 'none';
    }
  }
  return sights;
}
