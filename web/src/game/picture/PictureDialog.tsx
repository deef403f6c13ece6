import { useSignal } from '@preact/signals';
import type { Grid, Scan } from 'flipline/picture';
import { Check, RotateCcw, ZoomIn, ZoomOut } from 'lucide-preact';
import { render, type VNode } from 'preact';
import { Board, type Marks } from '../../board/Board.tsx';
import { t } from '../../i18n/index.ts';
import { words } from '../../i18n/picture.ts';
import { Button } from '../../ui/Button.tsx';
import { Callout } from '../../ui/Callout.tsx';
import { Choice } from '../../ui/Choice.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { openAnalysis } from '../entrances/analyse.ts';
import { Corners } from './Corners.tsx';
import { Reading } from './reading.ts';
import './picture.css';

/** More doubtful squares than this are counted, and not named. */
const MOST_NAMED = 6;

let closeLast: (() => void) | undefined;

/** Opens the dialog over whatever screen is shown, in place of any earlier picture's. */
export function showPicture(file: File): void {
  closeLast?.();
  const host = document.body.appendChild(document.createElement('div'));
  const [reading, address] = [new Reading(file), URL.createObjectURL(file)];
  const close = (): void => {
    render(null, host);
    host.remove();
    reading.close();
    URL.revokeObjectURL(address);
  };
  closeLast = close;
  host.className = 'picture-dialog';
  render(<PictureDialog reading={reading} address={address} onClose={close} />, host);
}

interface PictureDialogProps {
  reading: Reading;
  address: string;
  onClose: () => void;
}

function PictureDialog({ reading, address, onClose }: PictureDialogProps): VNode {
  const [scan, failure] = [reading.scan.value, reading.failure.value];
  // The view follows the first reading only: it must not move under a corner that is dragged.
  const closeTo = useSignal<Grid['corners'] | 'whole' | undefined>(undefined);
  closeTo.value ??= failure ? 'whole' : scan?.grid.corners;
  const around = closeTo.value === 'whole' ? undefined : closeTo.value;
  const zoom = (): void => {
    closeTo.value = around ? 'whole' : scan?.grid.corners;
  };
  const analyse = ({ position }: Scan): void => {
    onClose();
    openAnalysis({ start: position, moves: [] });
  };

  return (
    <Dialog title={words().title} onClose={onClose}>
      <div class="picture-pair" aria-busy={reading.busy.value}>
        {(!failure || failure === 'no-board') && (
          <Corners
            address={address}
            corners={scan?.grid.corners}
            closeTo={around}
            onMove={(corners) => scan && reading.read({ size: scan.grid.size, corners })}
          />
        )}
        {scan && <ReadBoard scan={scan} reading={reading} />}
      </div>
      <Status reading={reading} />
      {scan && (
        <>
          <div class="picture-tools">
            <Choice
              label={words().size}
              options={Object.fromEntries([6, 8, 10, scan.grid.size].map((n) => [n, `${n}`]))}
              value={`${scan.grid.size}`}
              onChange={(size) => reading.read({ ...scan.grid, size: Number(size) })}
            />
            <Button
              icon={RotateCcw}
              label={words().turnBoard}
              disabled={reading.busy.value}
              onClick={() => reading.turnBoard()}
            />
            <Button
              icon={around ? ZoomOut : ZoomIn}
              label={around ? words().wholePicture : words().closeUp}
              onClick={zoom}
            />
          </div>
          <div class="picture-tools picture-footer">
            <Choice
              label={words().turn}
              options={{ X: t().side.black, O: t().side.white }}
              value={scan.position.endsWith('X') ? 'X' : 'O'}
              onChange={(turn) => reading.chooseTurn(turn)}
            />
            <Button
              look="primary"
              icon={Check}
              label={words().analyse}
              disabled={reading.busy.value}
              onClick={() => analyse(scan)}
            />
          </div>
        </>
      )}
    </Dialog>
  );
}

function ReadBoard({ scan, reading }: { scan: Scan; reading: Reading }): VNode {
  const marks: Marks = Object.fromEntries(
    scan.doubtful.map((square) => [square, { ring: 'hint', spoken: words().doubtful }]),
  );
  return (
    <Board
      position={scan.position}
      words={t().board}
      symmetry={0}
      marks={marks}
      onSelect={(square) => reading.busy.value || reading.correct(square)}
    />
  );
}

function Status({ reading }: { reading: Reading }): VNode {
  const [scan, failure] = [reading.scan.value, reading.failure.value];
  if (failure) {
    return (
      <Callout alert tone="bad" title={words().failures[failure]}>
        {failure === 'no-board' && (
          <Button label={words().placeByHand} onClick={() => reading.placeByHand()} />
        )}
      </Callout>
    );
  }
  if (!scan) return <Callout tone="plain" title={words().reading} />;
  const { doubtful } = scan;
  const check =
    doubtful.length > MOST_NAMED ? words().checkMany(doubtful.length) : words().check(doubtful);
  return (
    <Callout
      tone={doubtful.length ? 'warn' : 'plain'}
      title={doubtful.length ? check : words().sure}
    >
      {words().how}
    </Callout>
  );
}
