/** One line of an app, with its button. */
export interface Row {
  /** Names the button in a run's inputs, and so in share links. */
  id: string;
  text: string;
  button: string;
  done?: boolean;
  onClick(): Promise<void>;
}

/** What an app shows. The frame draws it as HTML, and the simulation only presses its buttons. */
export interface Screen {
  rows: Row[];
  status: string;
  failed?: boolean;
}
