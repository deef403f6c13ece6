import { signal } from '@preact/signals';
import {
  type GameRecord,
  lossesInFormat,
  makeGames,
  makeTreeText,
  promotePath,
} from 'flipline/formats';
import { Copy, Download, Link } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { boardAsPng, boardAsSvg } from '../../../board/export.ts';
import { CopyHtml } from '../../../game/CopyHtml.tsx';
import { boardAttributes } from '../../../game/embed.ts';
import { lineText } from '../../../game/line.ts';
import { withNames } from '../../../game/names.ts';
import { studyName, titleOf } from '../../../game/studies.ts';
import { t } from '../../../i18n/analyse.ts';
import { copy } from '../../../state/clipboard.ts';
import { download } from '../../../state/download.ts';
import { messageOf, warn, withdraw } from '../../../state/notices.ts';
import { Button } from '../../../ui/Button.tsx';
import { Callout } from '../../../ui/Callout.tsx';
import { boundTo, Choice } from '../../../ui/Choice.tsx';
import { Dialog } from '../../../ui/Dialog.tsx';
import { shareLink } from '../link.ts';
import { notebook, recordOf } from '../notebook.ts';
import { game, wholeLine } from '../state.ts';

const FORMATS = { pgn: 'PGN', sgf: 'SGF', json: 'JSON', ggf: 'GGF' };

const format = signal<keyof typeof FORMATS>('pgn');

export function ExportDialog({ onClose }: { onClose: () => void }): VNode {
  const [style, setStyle] = useState<'position' | 'numbered'>('position');
  const words = t().exporting;
  const { id, tree, moves } = notebook.value;
  const name = titleOf(id, notebook.value.name);
  const bare = withNames(recordOf(notebook.value));
  // A study's name is the nearest thing to an event that other programs show.
  const record = { ...bare, event: bare.event ?? (name || null) };
  const file = studyName({ name, record });
  const lost = lossesText(record);
  const picture = { numbered: style === 'numbered' };

  /** The dialog closes first, as it would hide what is told. */
  const action = (run: () => unknown) => async (): Promise<void> => {
    onClose();
    withdraw('export');
    try {
      await run();
    } catch (error) {
      warn('export', () => ({ text: t().exporting.failed, detail: messageOf(error) }));
    }
  };
  // The element opens on its main line, so the line on the board becomes that.
  const movesForPage = (): string => makeTreeText(promotePath(tree, moves));
  const text = (): string => makeGames([record], format.value);

  return (
    <Dialog title={words.title} onClose={onClose}>
      <div class="buttons">
        <Button
          icon={Link}
          label={t().analyse.copyLink}
          onClick={action(() => copy(shareLink()))}
        />
        <Button
          icon={Copy}
          label={t().game.copyLine}
          onClick={action(() => copy(lineText(wholeLine.value) || game.value.start))}
        />
      </div>
      <Choice label={words.record} options={FORMATS} {...boundTo(format)} />
      {lost && <Callout tone="warn" title={words.drops(FORMATS[format.value], lost)} />}
      <div class="buttons">
        <Button
          icon={Download}
          label={words.saveFile}
          onClick={action(() => download(`${file}.${format.value}`, text()))}
        />
        <Button icon={Copy} label={words.copy} onClick={action(() => copy(text()))} />
      </div>
      <Choice
        label={words.picture}
        options={words.styles}
        value={style}
        onChange={(value) => setStyle(value)}
      />
      <div class="buttons">
        <Button
          icon={Download}
          label="SVG"
          onClick={action(() => download(`${file}.svg`, boardAsSvg(game.value, picture)))}
        />
        <Button
          icon={Download}
          label="PNG"
          onClick={action(async () =>
            download(`${file}.png`, await boardAsPng(game.value, picture)),
          )}
        />
      </div>
      <CopyHtml
        element="flipline-board"
        attributes={() => boardAttributes(game.value, movesForPage(), moves.length)}
        onCopy={(html) => action(() => copy(html))()}
      />
    </Dialog>
  );
}

function lossesText(record: GameRecord): string {
  const { losses, separator } = t().exporting;
  return lossesInFormat(record, format.value)
    .map((loss) => (loss.code === 'tag' ? loss.name : losses[loss.code]))
    .join(separator);
}
