// Runs in the browser: each way of drawing a trace, timed until the page has been laid out.
import type { Mermaid } from 'mermaid';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import { SequenceView } from '@/components/views/sequence-view';
import { toMermaid } from '@/lib/trace/export/mermaid';
import { toSvg } from '@/lib/trace/export/svg';
import type { Trace } from '@/lib/trace/format';
import { readHistory } from '@/lib/trace/history';

declare const mermaid: Mermaid;

export type Drawer = 'view' | 'svg' | 'mermaid';

let drawn = 0;

async function timeDrawing(drawer: Drawer, json: string): Promise<number> {
  // Parsed afresh, so that no label is remembered from an earlier round.
  const trace = JSON.parse(json) as Trace;
  const source = drawer === 'mermaid' ? toMermaid(readHistory(trace)) : '';
  const box = document.createElement('div');
  box.style.cssText = 'width: 700px; height: 400px; overflow: auto';
  document.body.replaceChildren(box);

  const start = performance.now();
  if (drawer === 'view')
    flushSync(() =>
      createRoot(box).render(
        <SequenceView history={readHistory(trace)} cursorMs={Infinity} onPick={() => {}} />,
      ),
    );
  else
    box.innerHTML =
      drawer === 'svg' ? toSvg(readHistory(trace)) : (await mermaid.render(`drawing-${drawn++}`, source)).svg;
  void box.scrollHeight;
  const ms = performance.now() - start;

  const last = `result #${trace.entries.filter(({ type }) => type === 'sent').length / 2}`;
  if (!box.textContent.includes(last)) throw new Error(`${drawer} did not draw the last message.`);
  return ms;
}

mermaid.initialize({ startOnLoad: false, maxTextSize: Infinity, maxEdges: Infinity });
Object.assign(globalThis, { timeDrawing });
