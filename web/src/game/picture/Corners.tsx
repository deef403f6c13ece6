import { useSignal } from '@preact/signals';
import type { Grid } from 'flipline/picture';
import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { words } from '../../i18n/picture.ts';

type Points = Grid['corners'];

interface CornersProps {
  address: string;
  corners?: Points;
  /** Shows only the part of the picture around these points. */
  closeTo?: Points;
  onMove: (corners: Points) => void;
}

const KEY_STEPS: Record<string, number[]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
const WHOLE: Points = [
  [0, 0],
  [1, 1],
];

const percent = (share: number): string => `${100 * share}%`;

/** Where the picture lies in its square frame, as shares of the frame's side. */
function layOut(
  points: Points,
  aspect: number,
): Record<'left' | 'top' | 'width' | 'height', number> {
  const [xs, ys] = [points.map(([x]) => x * aspect), points.map(([, y]) => y)];
  const [left, right, top, bottom] = [xs, ys].flatMap((all) => [
    Math.min(...all),
    Math.max(...all),
  ]);
  // The room to spare keeps the handles within reach.
  const zoom = 0.84 / Math.max(right - left, bottom - top);
  return {
    left: 0.5 - (zoom * (left + right)) / 2,
    top: 0.5 - (zoom * (top + bottom)) / 2,
    width: zoom * aspect,
    height: zoom,
  };
}

/** A picture, with a handle to drag on each corner of its board. */
export function Corners({ address, corners, closeTo = WHOLE, onMove }: CornersProps): VNode {
  const sheet = useRef<HTMLDivElement>(null);
  const aspect = useSignal(1);
  const dragged = useSignal<Points | undefined>(undefined);
  const shown = dragged.value ?? corners ?? [];
  const place = Object.entries(layOut(closeTo, aspect.value));

  /** Moves a corner from where it was by so many pixels of the screen, within the frame. */
  function shift(from: Points, index: number, dx: number, dy: number): void {
    const element = sheet.current as HTMLElement;
    const { left, top, width, height } = element.getBoundingClientRect();
    const frame = (element.parentElement as HTMLElement).getBoundingClientRect();
    const x = Math.min(frame.right, Math.max(frame.left, left + from[index][0] * width + dx));
    const y = Math.min(frame.bottom, Math.max(frame.top, top + from[index][1] * height + dy));
    dragged.value = from.with(index, [(x - left) / width, (y - top) / height]);
  }

  function drop(): void {
    if (dragged.value) onMove(dragged.value);
    dragged.value = undefined;
  }

  function grab(start: PointerEvent, index: number): void {
    const handle = start.currentTarget as HTMLElement;
    handle.setPointerCapture(start.pointerId);
    handle.onpointermove = ({ clientX, clientY }) =>
      shift(shown, index, clientX - start.clientX, clientY - start.clientY);
    handle.onlostpointercapture = () => {
      handle.onpointermove = null;
      drop();
    };
  }

  function nudge(event: KeyboardEvent, index: number): void {
    const step = KEY_STEPS[event.key];
    if (!step) return;
    event.preventDefault();
    shift(shown, index, 3 * step[0], 3 * step[1]);
  }

  return (
    <div class="picture-frame">
      <div
        ref={sheet}
        style={Object.fromEntries(place.map(([key, share]) => [key, percent(share)]))}
      >
        <img
          src={address}
          alt={words().picture}
          draggable={false}
          onLoad={({ currentTarget: image }) => {
            aspect.value = image.naturalWidth / image.naturalHeight;
          }}
        />
        <svg viewBox="0 0 1 1" preserveAspectRatio="none" aria-hidden="true">
          <polygon points={shown.join(' ')} />
        </svg>
        {shown.map(([x, y], index) => (
          <button
            key={index}
            type="button"
            class="picture-corner"
            style={{ left: percent(x), top: percent(y) }}
            aria-label={index === 0 ? words().firstCorner : words().corner(index + 1)}
            onPointerDown={(event) => grab(event, index)}
            onKeyDown={(event) => nudge(event, index)}
            onKeyUp={drop}
          >
            {index === 0 && <span>a1</span>}
          </button>
        ))}
      </div>
    </div>
  );
}
