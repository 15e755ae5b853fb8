// All of CodeMirror is behind this file, which `code-editor.tsx` fetches once it is on the page.
import { closeBrackets, closeBracketsKeymap } from '@codemirror/autocomplete';
import { defaultKeymap, history, historyKeymap, isolateHistory } from '@codemirror/commands';
import { bracketMatching, indentOnInput } from '@codemirror/language';
import { Compartment, EditorState, type Extension } from '@codemirror/state';
import { Decoration, EditorView, keymap, lineNumbers } from '@codemirror/view';
import type { Completion } from '@/lib/exercise/lab';
import { languageFor } from './code-language';
import { CODE_THEME } from './code-theme';

export interface OpenFile {
  name: string;
  text: string;
  readOnly: boolean;
}

/** A line to pick out, counting from 1. It is red if it has an error, and yellow otherwise. */
export interface MarkedLine {
  line: number;
  error: boolean;
}

interface CodeViewOptions {
  completions: Completion[];
  /** The id of the element that tells a screen reader about the keys. */
  describedBy: string;
  onChange(name: string, text: string): void;
  onRun(): void;
}

const marking = new Compartment();

/** Each line gets its depth as a CSS variable, so that a long line wraps under its own start. */
const hangingIndent = EditorView.decorations.compute(['doc'], ({ doc }) =>
  Decoration.set(
    Array.from({ length: doc.lines }, (_, index) => {
      const { from, text } = doc.line(index + 1);
      const style = `--depth: ${Math.min(text.search(/[^ ]|$/), 12)}ch`;
      return Decoration.line({ attributes: { style } }).range(from);
    }),
  ),
);

/** One editor for several files. Each file keeps its own cursor and undo history. */
export class CodeView {
  readonly #view: EditorView;
  readonly #states = new Map<string, EditorState>();
  #name: string | undefined;
  /** True while the text is changed from outside, which must not be reported as typing. */
  #replacing = false;

  constructor(
    parent: HTMLElement,
    private readonly options: CodeViewOptions,
  ) {
    this.#view = new EditorView({ parent });
  }

  /** A strict Content Security Policy refuses CodeMirror's style sheet. */
  get styled(): boolean {
    return getComputedStyle(this.#view.dom).display === 'flex';
  }

  show(file: OpenFile): void {
    const view = this.#view;
    if (file.name !== this.#name) {
      if (this.#name !== undefined) this.#states.set(this.#name, view.state);
      this.#name = file.name;
      view.setState(
        this.#states.get(file.name) ?? EditorState.create({ doc: file.text, extensions: this.#setUp(file) }),
      );
      view.scrollDOM.scrollTop = 0;
    }
    const text = view.state.toText(file.text);
    if (text.eq(view.state.doc)) return;
    this.#replacing = true;
    view.dispatch({
      changes: { from: 0, to: view.state.doc.length, insert: text },
      annotations: isolateHistory.of('full'),
    });
    this.#replacing = false;
  }

  mark(marked: MarkedLine | undefined): void {
    const view = this.#view;
    const { doc } = view.state;
    if (!marked) return view.dispatch({ effects: marking.reconfigure([]) });
    const { from } = doc.line(Math.max(1, Math.min(Math.floor(marked.line), doc.lines)));
    const look = Decoration.line({ attributes: { 'data-marked': marked.error ? 'error' : 'chosen' } });
    const decorations = EditorView.decorations.of((shown) =>
      shown.state.doc === doc ? Decoration.set(look.range(from)) : Decoration.none,
    );
    view.dispatch({ effects: marking.reconfigure(decorations) });
    // CodeMirror's own `scrollIntoView` would move the page as well.
    const { top, bottom } = view.lineBlockAt(from);
    const { scrollTop, clientHeight } = view.scrollDOM;
    if (top < scrollTop || bottom > scrollTop + clientHeight - 24)
      view.scrollDOM.scrollTop = top - clientHeight / 3;
  }

  /** Takes the focus, with this selection. */
  focus(anchor: number, head = anchor): void {
    const { length } = this.#view.state.doc;
    this.#view.dispatch({
      selection: { anchor: Math.min(anchor, length), head: Math.min(head, length) },
      scrollIntoView: true,
    });
    this.#view.focus();
  }

  destroy(): void {
    this.#view.destroy();
  }

  #setUp({ name, readOnly }: OpenFile): Extension {
    const { completions, describedBy, onChange, onRun } = this.options;
    function run(): boolean {
      onRun();
      return true;
    }
    return [
      // Tab is not bound, so it moves the focus as it does everywhere else.
      keymap.of([
        { key: 'Mod-Enter', run },
        { key: 'Ctrl-Enter', run },
        ...closeBracketsKeymap,
        ...defaultKeymap,
        ...historyKeymap,
      ]),
      history(),
      lineNumbers(),
      bracketMatching(),
      closeBrackets(),
      indentOnInput(),
      languageFor(completions),
      CODE_THEME,
      EditorView.lineWrapping,
      hangingIndent,
      marking.of([]),
      EditorState.readOnly.of(readOnly),
      EditorView.contentAttributes.of({
        'aria-label': 'Code',
        'aria-describedby': describedBy,
        tabindex: '0',
      }),
      EditorView.updateListener.of(({ docChanged, state }) => {
        if (docChanged && !this.#replacing) onChange(name, state.doc.toString());
      }),
    ];
  }
}
