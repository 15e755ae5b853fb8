// The frame's first script. It shows the still, and fetches the player only when that is needed.
import { loadScript } from '@/components/ui/load-script';
import { prefersReducedMotion } from '@/components/ui/motion';
import { chooseName } from '@/lib/trace/choose';
import type { HostFiles, Method } from '../messages';
import type { Content, Controller, OpenContent } from './content';
import { checkExported } from './exported';
import { controlAt, isInMessage, takesInput, twinOf } from './hand-off';
import { inElement, listenToHost, passKeyOn, reportSize, tellHost } from './host';
import { openDemo } from './open-demo';
import { autoplays, given, params } from './options';
import { live, notice, still } from './still';

let receiveFiles: (files: HostFiles) => void;
const fromHost = new Promise<HostFiles>((resolve) => (receiveFiles = resolve));
let starting: Promise<Controller | undefined> | undefined;

function showProblem(error: unknown): undefined {
  notice.textContent = `Wirewalk: ${(error as Error).message}`;
  reportSize();
}

function setTheme(name: string, backdrop: boolean): void {
  document.documentElement.dataset.theme = name;
  document.body.toggleAttribute('data-backdrop', backdrop);
}

async function open(): Promise<Content> {
  const theme = chooseName('theme', params.get('theme') || 'auto', ['auto', 'light', 'dark']);
  // A plain frame cannot see the page around it, so a theme that the author chose may not match it.
  setTheme(theme, inElement ? params.has('backdrop') : theme !== 'auto');
  const lab = given('code') ? 'playground' : given('lab');
  if (lab) checkExported('lab', lab);
  const openContent = lab ? await loadScript<OpenContent>('lab-boot.js') : openDemo;
  return openContent(inElement ? fromHost : undefined);
}

const opened = open().catch(showProblem);

async function load(): Promise<Controller | undefined> {
  const content = await opened;
  if (!content) return undefined;
  still.ariaBusy = 'true';
  try {
    const controller = await content.start();
    const focused = still.contains(document.activeElement) && document.activeElement;
    still.remove();
    if (focused) twinOf(focused, still, live)?.focus();
    notice.textContent = '';
    reportSize();
    return controller;
  } catch (error) {
    // The still stays, and its buttons try again.
    starting = undefined;
    still.ariaBusy = null;
    if (content.startsAtOnce) still.hidden = true;
    return showProblem(error);
  }
}

function start(): Promise<Controller | undefined> {
  return (starting ??= load());
}

async function call(method: Method): Promise<boolean> {
  // What has not started is paused already.
  if (method === 'pause' && !starting) return Boolean(await opened);
  return (await start())?.[method]() ?? false;
}

listenToHost((message) => {
  if (message.wirewalk === 'files') receiveFiles(message);
  else if (message.wirewalk === 'call')
    void call(message.method).then((result) => tellHost({ wirewalk: 'done', id: message.id, result }));
  else setTheme(message.theme, message.backdrop);
});
addEventListener('keydown', passKeyOn);
addEventListener('keyup', passKeyOn);
new ResizeObserver(reportSize).observe(document.body);
still.addEventListener('focusin', ({ target }) => (takesInput(target) || isInMessage(target)) && start());
still.addEventListener('mouseover', ({ target }) => isInMessage(target) && start());
still.addEventListener('click', async (event) => {
  const control = controlAt(event.target);
  if (!control || control.matches('summary, [href]') || takesInput(control)) return;
  event.preventDefault();
  if (control.ariaLabel === 'Play') await call('play');
  else if (await start()) twinOf(control, still, live)?.click();
});

void opened.then(async (content) => {
  if (autoplays && !prefersReducedMotion()) await call('play');
  else if (content?.startsAtOnce) await start();
});
