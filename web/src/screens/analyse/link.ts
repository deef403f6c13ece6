import { signal, untracked } from '@preact/signals';
import { Game, splitTranscript } from 'flipline';
import { addPath, makeTreeText, mergeTrees, parseTreeText } from 'flipline/formats';
import { lineOf } from '../../game/line.ts';
import { hasNotes, heldPart, withoutPasses } from '../../game/tree.ts';
import { t } from '../../i18n/analyse.ts';
import { messageOf, warn, withdraw } from '../../state/notices.ts';
import { replaceAddress, route } from '../../state/route.ts';
import { fromLine, loadNotebook, type Notebook, notebook, open } from './notebook.ts';
import { goTo, node } from './state.ts';

/** The address bar changes with every move, so it leaves out a tree that is longer than this. */
const LONGEST_ADDRESS = 8000;

/** While the address names a board that is being read from the database, it must stay as it is. */
const isLoading = signal(false);

/** The address fragment that holds a notebook. `moves` leads to the position on the board. */
function makeLink({ start, moves, name }: Notebook, treeText: string, id?: string): string {
  const query = new URLSearchParams(id && { board: id });
  if (name) query.set('name', name);
  const { size } = new Game(start);
  if (start !== new Game(size).start) query.set('position', start.replace(' ', ''));
  else if (size !== 8) query.set('size', String(size));
  if (treeText) query.set('tree', treeText);
  if (moves.length > 0) query.set('moves', moves.join(''));
  return `#/analyse${query.size > 0 ? `?${query}` : ''}`;
}

/** Empty if the moves on the board are all that there is. */
function treeTextOfBoard(): string {
  const { tree } = notebook.value;
  return hasNotes(tree) || node.value.children.length > 0 ? makeTreeText(tree) : '';
}

/** The whole address of all that is on the board. */
export function shareLink(): string {
  return new URL(makeLink(notebook.value, treeTextOfBoard()), location.href).href;
}

/** Keeps the board in the address bar, with its id if it is stored and is more than a plain line. */
export function updateLink(): undefined {
  if (isLoading.value) return;
  const { id, isStudy, base, changed, tree } = notebook.value;
  const isKept = isStudy || base || (changed > 0 && hasNotes(tree));
  // A repertoire's address always opens the reader's own repertoire, so it needs no tree.
  const text = base ? '' : treeTextOfBoard();
  const link = makeLink(
    notebook.value,
    text.length > LONGEST_ADDRESS ? '' : text,
    isKept ? id : undefined,
  );
  if (route.value.screen === 'analyse' && location.hash.startsWith('#/analyse'))
    replaceAddress(link);
}

/** Throws if a move or the position is not legal. */
function parseLink(query: URLSearchParams): Notebook {
  const start = query.get('position') ?? new Game(Number(query.get('size') ?? 8)).start;
  const line = lineOf(Game.fromTranscript(query.get('moves') ?? '', start));
  const text = query.get('tree');
  const linked = { ...fromLine(line), name: query.get('name') ?? '' };
  if (!text) return linked;
  return { ...linked, tree: addPath(withoutPasses(parseTreeText(text, line.start)), line.moves) };
}

/** Opens the link in the address. */
export function followLink(): (() => void) | undefined {
  const { screen, query } = route.value;
  if (screen !== 'analyse' || query.size === 0) return undefined;
  const id = query.get('board');
  if (!id) return untracked(() => void showLinked(query));
  if (id === notebook.peek().id) return untracked(() => void showKept(notebook.value, query));
  // The tree in the address is only for other browsers: the study may have been edited since.
  let wanted = true;
  isLoading.value = true;
  void loadNotebook(id).then((kept) => {
    if (!wanted) return;
    if (kept) showKept(kept, query);
    else showLinked(query);
    isLoading.value = false;
  });
  return () => {
    wanted = false;
    isLoading.value = false;
  };
}

function showKept(kept: Notebook, query: URLSearchParams): void {
  const moves = heldPart(kept.tree, splitTranscript(query.get('moves') ?? ''));
  if (kept.id === notebook.value.id) goTo(moves);
  else open({ ...kept, moves });
  withdraw('link');
}

/** A link that adds nothing to the board, as after a reload, only moves in it. */
function showLinked(query: URLSearchParams): void {
  try {
    const linked = parseLink(query);
    const { start, tree, isStudy, base } = notebook.value;
    // A comment is tidied on its way through a link, so the board's own are tidied to compare.
    const held = withoutPasses(parseTreeText(makeTreeText(tree), start));
    const isHeld = linked.start === start && mergeTrees(held, linked.tree) === held;
    // Moves tried after someone else's link must not be saved into a study.
    if (isHeld && !isStudy && !base) goTo(linked.moves);
    else open(linked);
    withdraw('link');
  } catch (error) {
    warn('link', () => ({ text: t().analyse.badLink, detail: messageOf(error) }));
  }
}
