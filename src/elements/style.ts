/** Text takes its font and colour from the page around the element. */
export const ELEMENT_STYLE = `
:host { display: block; width: 26rem; max-width: 100%; }
:host([hidden]), [hidden] { display: none !important; }
.frame { position: relative; display: grid; grid-template-columns: minmax(0, 1fr); gap: 0.5em; outline: none; }
p { margin: 0; }
[part="board"] { contain: paint; }

.score, .controls { display: flex; align-items: center; gap: 0.4em; }
.score { font-variant-numeric: tabular-nums; }
.count { min-width: 1.3em; font-weight: 600; }
.stone { flex: none; width: 0.9em; height: 0.9em; border: 1px solid #888; border-radius: 50%; forced-color-adjust: none; print-color-adjust: exact; }
.stone.black { background: var(--flipline-black, #151918); }
.stone.white { background: var(--flipline-white, #f5f4ee); }
.state { flex: 1; text-align: end; }
progress { width: 100%; accent-color: var(--flipline-felt, #2a7d55); }

.controls button, .notes button { color: inherit; font: inherit; cursor: pointer; touch-action: manipulation; }
.controls button { flex: 1; min-height: 2.5em; padding: 0; border: 1px solid #8888; border-radius: calc(var(--flipline-radius, 12px) * 0.6); background: #8881; }
.controls button[aria-disabled="true"] { opacity: 0.4; cursor: default; }
.controls svg { width: 1.3em; vertical-align: middle; fill: none; stroke: currentColor; stroke-width: 2; stroke-linecap: round; stroke-linejoin: round; }

.notes { position: relative; max-height: 11em; overflow-y: auto; line-height: 1.7; overflow-wrap: anywhere; }
.notes button { min-width: 24px; padding: 0 0.25em; border: 0; border-radius: 0.3em; background: none; font-weight: 600; white-space: nowrap; }
.notes [aria-current] { background: var(--flipline-highlight, #ffd869); color: #1c2320; }
.comment { white-space: pre-line; }
.variation { margin: 0.2em 0 0.2em 0.3em; padding-left: 0.5em; border-left: 2px solid #8888; }
.variation button { font-weight: 400; }

.task { font-weight: 600; }
.task, .verdict { min-height: 1.4em; }
.wrong, .right { padding-left: 0.5em; border-left: 4px solid #d2453b; }
.right { border-color: #2f9e63; }

.error { margin-top: 0.5em; padding: 0.6em 0.8em; border-left: 4px solid #b3261e; background: #fce8e5; color: #5f1410; overflow-wrap: anywhere; }
.unseen { position: absolute; overflow: hidden; width: 1px; height: 1px; clip-path: inset(50%); white-space: nowrap; }

:host(flipline-board) .frame:not(:hover, :focus-within) { --flipline-legal-opacity: 0; }
@media print { .controls { display: none; } .notes { max-height: none; } }
`;
