// The types of `<wirewalk-demo>`. The build puts this file beside `embed.js` as `embed.d.ts`.

/** The step that the demo has reached. */
export interface WirewalkStep {
  /** What the `step` attribute takes. `null` before the first step. */
  id: string | null;
  /** From 1, or 0 before the first step. */
  number: number;
  count: number;
  /** Backticks mark code. */
  caption: string;
  /** Simulated time. */
  atMs: number;
}

/** Each method loads the player if it has to, and resolves to `false` if the demo cannot be shown. None rejects. */
export interface WirewalkDemoElement extends HTMLElement {
  /** With `lab` or `code`, this presses Run, and the other methods do nothing. */
  play(): Promise<boolean>;
  pause(): Promise<boolean>;
  /** Resolves to `false` at the end, where there is nothing to move to. */
  next(): Promise<boolean>;
  /** Resolves to `false` at the start. */
  previous(): Promise<boolean>;
}

declare global {
  interface HTMLElementTagNameMap {
    'wirewalk-demo': WirewalkDemoElement;
  }
  interface GlobalEventHandlersEventMap {
    /** Bubbles from a `<wirewalk-demo>` when it starts, and whenever its step changes. */
    step: CustomEvent<WirewalkStep>;
  }
}
