import type { GameRecord, RecordedResult, Winner } from 'flipline/formats';
import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { type DetailsEdit, editDetails, isDecidedByBoard } from '../game-store/model/details.ts';
import { addGame, editGame, type LoadedGame } from '../game-store/page/games.ts';
import { localDate } from '../i18n/dates.ts';
import { t } from '../i18n/game-details.ts';
import { Choice } from '../ui/Choice.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { SIDES } from './line.ts';
import { myNames, usersSide, withNames } from './names.ts';
import { PlayerInput } from './PlayerInput.tsx';
import { resultText } from './record.ts';

interface GameDetailsProps {
  record: GameRecord;
  /** The stored game to edit. Without it, the record is saved as one of the user's games. */
  id?: string;
  /** The label of the button that saves. */
  saveLabel?: string;
  onSaved?: (game: LoadedGame) => void;
  onClose: () => void;
  /** More buttons. */
  children?: ComponentChildren;
}

const TEXT_FIELDS = ['black', 'white', 'event', 'date'] as const;

interface Form extends Record<(typeof TEXT_FIELDS)[number], string> {
  /** `board` leaves the result to the moves. */
  winner: Winner | 'board';
  /** The winner's count. */
  discs: string;
  /** Set once the user has chosen. Until then it follows the names. */
  side?: DetailsEdit['side'];
}

/** A game's names, event, date and result, and the user's colour. */
export function GameDetailsDialog(props: GameDetailsProps): VNode {
  const { record, id, onSaved, onClose } = props;
  const words = t().details;
  const [before] = useState(() => formOf(record));
  const [form, setForm] = useState(id ? before : { ...before, date: before.date || localDate() });
  const [isSaving, setSaving] = useState(false);
  const set = (change: Partial<Form>): void => setForm((old) => ({ ...old, ...change }));
  const edit = editOf(before, form, record.size);
  const edited = editDetails(record, edit);
  const unnamed = withNames({ ...edited, black: null, white: null });

  function chooseSide(side: Form['side']): void {
    const [myName] = myNames.value;
    const isNameless = side !== 'none' && side && !form[side] && !unnamed[side];
    const isNamedElsewhere = form.black === myName || form.white === myName;
    set(isNameless && myName && !isNamedElsewhere ? { side, [side]: myName } : { side });
  }

  async function save(event: Event): Promise<void> {
    event.preventDefault();
    if (isSaving) return;
    setSaving(true);
    const isUnchanged = Object.keys(edit).length === 0;
    const saved = !id
      ? await addGame(edited)
      : isUnchanged
        ? { id, record }
        : await editGame(id, edit);
    onClose();
    if (saved) onSaved?.(saved);
  }

  return (
    <Dialog title={id ? words.title : words.titleOfNew} onClose={onClose}>
      <form class="stack" onSubmit={save}>
        <div class="row">
          {SIDES.map((side) => (
            <PlayerInput
              key={side}
              label={t().side[side]}
              placeholder={unnamed[side] ?? undefined}
              value={form[side]}
              onInput={(name) => set({ [side]: name })}
            />
          ))}
        </div>
        <Choice<NonNullable<Form['side']>>
          label={t().common.yourSide}
          options={{ ...t().side, none: words.neither }}
          value={usersSide(edited) ?? 'none'}
          onChange={chooseSide}
        />
        <div class="row">
          {(['event', 'date'] as const).map((name) => (
            <label class="field grow" key={name}>
              <span class="field-label">{words[name]}</span>
              <input
                class="input"
                value={form[name]}
                onInput={(event) => set({ [name]: event.currentTarget.value })}
              />
            </label>
          ))}
        </div>
        <ResultFields record={record} form={form} set={set} />
        <button type="submit" class="button primary">
          {props.saveLabel ?? words.save}
        </button>
      </form>
      {props.children}
    </Dialog>
  );
}

interface ResultProps {
  record: GameRecord;
  form: Form;
  set: (change: Partial<Form>) => void;
}

function ResultFields({ record, form, set }: ResultProps): VNode {
  const words = t().details;
  const byMoves = resultText(editDetails(record, { result: null }));
  const choices = {
    board: record.finished ? words.asOnBoard(byMoves) : byMoves,
    black: t().game.won(t().side.black),
    white: t().game.won(t().side.white),
    draw: t().game.draw,
  };
  const squares = record.size ** 2;
  return (
    <div class="row">
      <label class="field grow">
        <span class="field-label">{words.result}</span>
        <select
          class="input"
          value={form.winner}
          onChange={(event) => set({ winner: event.currentTarget.value as Form['winner'] })}
        >
          {Object.entries(choices).map(([value, name]) => (
            <option key={value} value={value}>
              {name}
            </option>
          ))}
        </select>
      </label>
      {(form.winner === 'black' || form.winner === 'white') && (
        <label class="field grow">
          <span class="field-label">{words.discs}</span>
          <input
            class="input"
            type="number"
            min={squares / 2 + 1}
            max={squares}
            value={form.discs}
            onInput={(event) => set({ discs: event.currentTarget.value })}
          />
        </label>
      )}
    </div>
  );
}

function formOf(record: GameRecord): Form {
  const { black, white, event, date, size } = record;
  const result = isDecidedByBoard(record) ? null : record.result;
  const discs = result?.score ? (size ** 2 + Math.abs(result.score)) / 2 : undefined;
  return {
    black: black ?? '',
    white: white ?? '',
    event: event ?? '',
    date: date ?? '',
    winner: result?.winner ?? 'board',
    discs: Number.isInteger(discs) ? String(discs) : '',
  };
}

/** Only what was changed, so that the rest stays as its file spelled it. */
function editOf(before: Form, form: Form, size: number): DetailsEdit {
  const changed = TEXT_FIELDS.filter((name) => form[name] !== before[name]);
  const isSameResult = form.winner === before.winner && form.discs === before.discs;
  return {
    ...Object.fromEntries(changed.map((name) => [name, form[name].trim() || null])),
    ...(!isSameResult && { result: resultOf(form, size) }),
    ...(form.side && { side: form.side }),
  };
}

function resultOf({ winner, discs }: Form, size: number): RecordedResult | null {
  if (winner === 'board') return null;
  if (winner === 'draw') return { text: '1/2-1/2', winner, score: 0 };
  if (!discs) return { text: winner === 'black' ? '1-0' : '0-1', winner, score: null };
  const counts = [Number(discs), size ** 2 - Number(discs)];
  const [black, white] = winner === 'black' ? counts : counts.toReversed();
  return { text: `${black}-${white}`, winner, score: black - white };
}
