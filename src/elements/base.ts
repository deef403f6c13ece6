import { FliplineError } from '../error.ts';
import { restoreStyles } from '../widget/dom.ts';
import type { Panel } from './panel.ts';

/** The `detail` of a `move` event. */
export interface MoveDetail {
  /** A square or `pass`. `null` when a board has gone back to its first position. */
  move: string | null;
  /** The position after the move. */
  position: string;
}

/** `addEventListener` or `removeEventListener`, for events with these details. */
export type Listening<Details> = (<Type extends keyof Details>(
  type: Type,
  listener: (event: CustomEvent<Details[Type]>) => void,
  options?: boolean | AddEventListenerOptions,
) => void) &
  HTMLElement['addEventListener'];

type ElementClass = CustomElementConstructor & { observedAttributes: string[] };

const NUMERIC = ['size', 'at', 'level', 'rating'];

/** Makes each attribute a property too, which is `null` while the attribute is missing. */
export function reflectAttributes({ prototype, observedAttributes }: ElementClass): void {
  for (const name of observedAttributes) {
    Object.defineProperty(prototype, name, {
      configurable: true,
      get(this: Element): string | number | null {
        const text = this.getAttribute(name);
        return text && NUMERIC.includes(name) ? Number(text.normalize('NFKC')) : text;
      },
      set(this: Element, value: unknown): void {
        if (value === null || value === undefined) this.removeAttribute(name);
        else this.setAttribute(name, String(value));
      },
    });
  }
}

/** A server has no `HTMLElement`, and must still be able to import the elements. */
const Base = globalThis.HTMLElement ?? class {};

/**
 * Starts afresh whenever an attribute changes, and tells of a bad one in place of the board.
 *
 * @cssprop --flipline-felt - The squares.
 * @cssprop --flipline-lines - The lines between them.
 * @cssprop --flipline-frame - The edge of the board.
 * @cssprop --flipline-coordinates - The letters and numbers on it.
 * @cssprop --flipline-black - Black discs.
 * @cssprop --flipline-white - White discs.
 * @cssprop --flipline-last-move - The dot on the last move.
 * @cssprop --flipline-highlight - The current move in the notes.
 * @cssprop --flipline-banner - The background of a pass or a result.
 * @cssprop --flipline-banner-text - Its text.
 * @cssprop --flipline-radius - The rounding of corners.
 * @csspart board - The board.
 * @csspart score - The counts of discs, and whose turn it is.
 * @csspart controls - The row of buttons.
 * @csspart button - One of them.
 * @csspart error - The message of a bad attribute or a failed download.
 */
export abstract class FliplineElement extends Base {
  declare position: string | null;

  #started = false;

  protected abstract readonly panel: Panel;

  /** Reads the attributes and shows what they say. */
  protected abstract start(): void;

  /** Ends all that the former attributes began. */
  protected stop(): void {}

  connectedCallback(): void {
    if (this.#started) return;
    // A property that was set before the element was defined hides the accessor.
    for (const name of (this.constructor as ElementClass).observedAttributes) {
      if (!Object.hasOwn(this, name)) continue;
      const value = Reflect.get(this, name);
      Reflect.deleteProperty(this, name);
      Reflect.set(this, name, value);
    }
    this.restart();
  }

  adoptedCallback(): void {
    if (this.shadowRoot) restoreStyles(this.shadowRoot);
  }

  attributeChangedCallback(_name: string, before: string | null, now: string | null): void {
    if (this.#started && before !== now) this.restart();
  }

  protected emit(type: string, detail: object): void {
    /** @ignore Each element lists its own events for the manifest. */
    this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  }

  protected restart(): void {
    this.#started = true;
    this.stop();
    this.panel.showError();
    this.panel.frame.hidden = false;
    try {
      this.start();
    } catch (error) {
      if (!(error instanceof FliplineError)) throw error;
      this.panel.frame.hidden = true;
      this.panel.showError(error.message);
    }
  }
}
