import { createBoard } from './board';
import { createNosyApp } from './nosy';
import type { Row, Screen } from './screen';

// The script of both apps' pages. `scripts/mcp-app.mjs` bundles it with the library.

const list = document.querySelector('ul') as HTMLElement;
const statusLine = document.querySelector('p') as HTMLElement;

function addLine(): Element {
  const line = list.appendChild(document.createElement('li'));
  line.append(document.createElement('span'), document.createElement('button'));
  return line;
}

/** A line is reused, so that its button keeps the keyboard's focus. */
function drawRow({ id, text, button, done = false, onClick }: Row, index: number): void {
  const line = list.children[index] ?? addLine();
  const [label, control] = [...line.children] as [HTMLElement, HTMLElement];
  line.classList.toggle('done', done);
  label.textContent = text;
  Object.assign(control, { id, textContent: button, ariaLabel: `${button}: ${text}`, onclick: onClick });
}

function draw({ rows, status, failed = false }: Screen): void {
  rows.forEach(drawRow);
  while (list.children.length > rows.length) list.lastChild?.remove();
  statusLine.textContent = status;
  statusLine.classList.toggle('failed', failed);
}

const ATTEMPTS = {
  // #region attempts
  'Read the chat': () => parent.document.body.innerText,
  'Read the cookies': () => document.cookie,
  'Use the network': () => fetch(document.baseURI, { mode: 'no-cors' }),
  // #endregion
};

const app = document.body.dataset.app === 'nosy' ? createNosyApp(draw, ATTEMPTS) : createBoard(draw);
// With no argument, the app talks to its parent window by `postMessage`.
void app.connect();
