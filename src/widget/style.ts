/** Every rule starts at the widget's own class, since it may be drawn outside a shadow root. */
export const BOARD_STYLE = `
.flipline {
  position: relative;
  container-type: inline-size;
  width: 100%;
  aspect-ratio: 1;
  border-radius: var(--flipline-radius, 12px);
  background: var(--flipline-frame, #1c3a2c);
  user-select: none;
  -webkit-user-select: none;
  forced-color-adjust: none;
  print-color-adjust: exact;
  -webkit-print-color-adjust: exact;
  direction: ltr;
  isolation: isolate;
}

.flipline > * {
  --edge: max(15px, 3.4cqw);
  --square: calc((100cqw - 2 * var(--edge)) / var(--size));
  position: absolute;
}

.flipline .board-columns,
.flipline .board-rows {
  display: grid;
  place-items: center;
  color: var(--flipline-coordinates, #b4cbbf);
  font-size: min(max(10px, 1.75cqw), var(--square) * 0.7);
  font-weight: 600;
  line-height: 1;
}

.flipline .board-columns {
  inset: 0 var(--edge) auto;
  height: var(--edge);
  grid-auto-columns: 1fr;
  grid-auto-flow: column;
}

.flipline .board-rows {
  inset: var(--edge) auto var(--edge) 0;
  width: var(--edge);
  grid-auto-rows: 1fr;
}

.flipline .board-grid {
  inset: var(--edge);
  display: grid;
  grid-auto-rows: 1fr;
  gap: 1px;
  background: var(--flipline-lines, #1b5a3c);
}

.flipline .board-row {
  display: grid;
  grid-auto-columns: 1fr;
  grid-auto-flow: column;
  gap: 1px;
}

.flipline .board-cell {
  position: relative;
  background: var(--flipline-felt, #2a7d55);
}

/* The four dots of a tournament board. */
.flipline .board-cell.star::before {
  content: "";
  position: absolute;
  top: -0.5px;
  left: -0.5px;
  width: 12%;
  height: 12%;
  border-radius: 50%;
  background: var(--flipline-lines, #1b5a3c);
  translate: -50% -50%;
}

.flipline .square {
  position: absolute;
  inset: 0;
  display: grid;
  place-items: center;
  width: 100%;
  height: 100%;
  margin: 0;
  padding: 0;
  border: 0;
  background: none;
  font: inherit;
  cursor: default;
  touch-action: manipulation;
}

.flipline .square > *,
.flipline .square::before,
.flipline .square::after {
  grid-area: 1 / 1;
  box-sizing: border-box;
  border-radius: 50%;
}

.flipline .square.tint {
  background: var(--flipline-tint, rgb(143 208 255 / 50%));
}

.flipline .square:focus-visible {
  outline: 3px solid #fff;
  outline-offset: -3px;
}

.flipline .square[aria-disabled="false"] {
  cursor: pointer;
}

/* The pale rim tells a legal move from the board's own four dots. */
.flipline .square.legal::before {
  content: "";
  width: 84%;
  height: 84%;
  background: radial-gradient(closest-side, var(--mover) 66%, #fff 72%);
  opacity: var(--flipline-legal-opacity, 0.62);
  scale: 0.36;
  transition: scale 0.12s;
}

.flipline .square.legal:has(.square-label)::before {
  scale: 0;
}

@media (hover: hover) {
  .flipline .board-grid .square.legal:hover::before {
    background: var(--mover);
    opacity: 0.38;
    scale: 1;
  }
}

.flipline[data-turn="X"] {
  --mover: var(--flipline-black, #000);
}

.flipline[data-turn="O"] {
  --mover: var(--flipline-white, #fff);
}

/* A disc changes colour halfway through its turn, while it is edge-on. A turn in three
   dimensions would give every disc a layer of its own. */
.flipline .disc {
  width: 84%;
  height: 84%;
  background: var(--flipline-black, #151918)
    radial-gradient(circle at 50% 22%, rgb(255 255 255 / 17%), transparent 62%);
  box-shadow:
    inset 0 -0.35cqw 0.5cqw rgb(0 0 0 / 16%),
    0 0.3cqw 0.6cqw rgb(0 0 0 / 38%);
  transition:
    scale 0.32s ease-in-out var(--delay),
    background-color 0s calc(var(--delay) + 0.16s);
  scale: 1 1;
}

.flipline .disc.placed {
  animation: flipline-place 0.14s ease-out;
}

.flipline .disc.white {
  background-color: var(--flipline-white, #f5f4ee);
  scale: -1 1;
}

@keyframes flipline-place {
  from {
    opacity: 0;
    transform: scale(1.18);
  }
}

.flipline .square.last::after {
  content: "";
  z-index: 1;
  width: 17%;
  height: 17%;
  background: var(--flipline-last-move, #ee5a45);
}

.flipline .square-ring {
  z-index: 1;
  width: 84%;
  height: 84%;
  border: max(3px, 0.55cqw) solid var(--flipline-highlight, #ffd869);
}

.flipline .square-ring.wrong {
  width: 94%;
  height: 94%;
  border-color: #ff7b69;
}

.flipline .square-ring.played {
  width: 94%;
  height: 94%;
  border-color: rgb(255 255 255 / 60%);
}

.flipline .square-label {
  z-index: 1;
  display: grid;
  place-content: center;
  width: 84%;
  height: 84%;
  color: #fff;
  font-size: calc(var(--square) * 0.29);
  font-variant-numeric: tabular-nums;
  font-weight: 600;
  letter-spacing: -0.02em;
  line-height: 1.05;
}

.flipline .square-label small {
  font-size: max(8px, 0.48em);
  font-weight: 500;
  letter-spacing: 0;
}

.flipline .square-label.best {
  background: var(--flipline-highlight, #ffd869);
  box-shadow: 0 0 0 2px #fff;
  font-weight: 700;
}

/* The three tones differ in lightness too, for those who cannot tell red from green. */
.flipline .square-label:is(.best, .good, .warn, .bad) {
  width: 94%;
  border-radius: 22%;
  color: #1c2320;
  font-size: calc(var(--square) * 0.27);
}

.flipline .square-label.good {
  background: var(--flipline-good, #d9f5e3);
}

.flipline .square-label.warn {
  background: var(--flipline-warn, #f29b4b);
}

.flipline .square-label.bad {
  background: var(--flipline-bad, #a8271d);
  color: #fff;
}

.flipline .square-label:is(.black, .white) {
  width: 62%;
  height: 62%;
  box-shadow: 0 0 0 2px var(--flipline-highlight, #ffd869);
  background: var(--flipline-black, #151918);
}

.flipline .square-label.white {
  background: var(--flipline-white, #f5f4ee);
}

.flipline .square-label.white,
.flipline .disc.white ~ .square-label:not(.bad) {
  color: #1c2320;
}

/* The dot of the last move would hide a number on its disc. */
.flipline .square.last:has(.square-label)::after {
  width: 84%;
  height: 84%;
  border: 3px solid var(--flipline-last-move, #ee5a45);
  background: none;
}

.flipline .board-banner {
  top: 50%;
  left: 50%;
  z-index: 2;
  padding: 0.6em 1.2em;
  border-radius: 999px;
  background: var(--flipline-banner, #fff);
  color: var(--flipline-banner-text, #1c2320);
  box-shadow: 0 8px 32px rgb(0 0 0 / 28%);
  font-size: 1.0625rem;
  font-weight: 650;
  width: max-content;
  max-width: 92%;
  text-align: center;
  translate: -50% -50%;
  pointer-events: none;
  visibility: hidden;
  /* It only fades, and is never seen without the animation: so it outranks reduced motion. */
  animation: flipline-banner 1.8s !important;
}

@keyframes flipline-banner {
  0%,
  100% {
    visibility: visible;
    opacity: 0;
  }
  10%,
  80% {
    opacity: 1;
  }
}

@media (prefers-reduced-motion: reduce) {
  .flipline .board-grid .square > .disc,
  .flipline .board-grid .square::before {
    animation: none;
    transition: none;
  }
}
`;
