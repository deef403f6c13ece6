import { create } from '../widget/dom.ts';

const SVG = 'http://www.w3.org/2000/svg';

/** A button under the board. It is never `disabled`, which would lose the focus that it holds. */
export class Control {
  readonly button = create('button', { type: 'button', part: 'button' });
  readonly #hasIcon: boolean;
  #enabled = true;

  /** `icon` is a path in a box of 24 by 24. */
  constructor(action: () => void, icon?: string) {
    this.button.addEventListener('click', () => this.#enabled && action());
    this.#hasIcon = icon !== undefined;
    if (icon === undefined) return;
    const svg = this.button.appendChild(document.createElementNS(SVG, 'svg'));
    svg.setAttribute('viewBox', '0 0 24 24');
    svg.setAttribute('aria-hidden', 'true');
    svg.appendChild(document.createElementNS(SVG, 'path')).setAttribute('d', icon);
  }

  show(name: string, enabled: boolean): void {
    this.#enabled = enabled;
    this.button.setAttribute('aria-disabled', String(!enabled));
    if (this.#hasIcon) this.button.setAttribute('aria-label', name);
    else this.button.textContent = name;
  }
}
