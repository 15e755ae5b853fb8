import type { ReactNode } from 'react';
import type { PictureProps } from '.';

const BEFORE = ['receive', 'parse', 'validate', 'route'];
const STAGES = [...BEFORE, 'handle', 'respond'];
const HANDLERS = {
  'resources/list': 'Lists the files',
  'resources/read': 'Reads one file',
  'tools/list': 'Lists the tools',
  'tools/call': 'Runs one tool',
};

const BOX = 'rounded-lg border text-center motion-safe:transition-colors';
const NOTE = 'text-center text-xs text-quiet @lg:text-sm';

/** The lines that join the middle of the picture to each handler. With `up`, they gather again. */
function Fork({ taken, up }: { taken: number; up?: boolean }): ReactNode {
  return (
    <svg
      aria-hidden
      viewBox="0 0 8 2"
      preserveAspectRatio="none"
      className={`h-7 w-full overflow-visible @lg:h-12 ${up ? '-scale-y-100' : ''}`}
    >
      {Object.keys(HANDLERS).map((method, index) => (
        <path
          key={method}
          d={`M4 0C4 1.5 ${2 * index + 1} .5 ${2 * index + 1} 2`}
          fill="none"
          vectorEffect="non-scaling-stroke"
          strokeWidth={index === taken ? 2.5 : 1}
          className={index === taken ? 'stroke-server' : 'stroke-quiet/40'}
        />
      ))}
    </svg>
  );
}

/** The stages that all requests share, and the one place where they part: the handler that Route picks. */
export default function Handlers({ history, cursorMs, view }: PictureProps): ReactNode {
  const marks = history.marks.filter(({ name, at }) => at <= cursorMs && STAGES.includes(name));
  const reached = STAGES.indexOf(marks.at(-1)?.name ?? '');
  const hasPassed = (stage: string): boolean => STAGES.indexOf(stage) <= reached;
  const routed = hasPassed('route') && marks.findLast(({ name }) => name === 'route')?.data?.method;
  const taken = Object.keys(HANDLERS).indexOf(String(routed));
  const look = (stage?: string): string =>
    stage === undefined || !hasPassed(stage)
      ? 'border-dashed border-quiet/50 text-quiet'
      : `border-server ${stage === STAGES[reached] ? 'bg-server text-panel' : 'bg-server/8 text-server'}`;
  const shared = (stage: string): ReactNode => (
    <p key={stage} className={`${BOX} py-1.5 text-ui font-semibold capitalize @lg:text-sm ${look(stage)}`}>
      {stage}
    </p>
  );
  return (
    <div role="group" aria-label={view.title} className="@container h-full">
      <div className="mx-auto flex h-full max-w-176 flex-col justify-center p-3">
        <p className={`${NOTE} mb-1.5`}>The same for every request</p>
        <div className="mx-auto grid w-full max-w-120 grid-cols-4 gap-1 rounded-xl border bg-paper p-1">
          {BEFORE.map(shared)}
        </div>
        <Fork taken={taken} />
        <div className="grid grid-cols-4 gap-1 @lg:gap-3">
          {Object.entries(HANDLERS).map(([method, job], index) => (
            <p
              key={method}
              aria-current={index === taken || undefined}
              className={`${BOX} px-0.5 py-2.5 text-xs/4 @lg:py-4 @lg:text-sm/5 ${look(index === taken ? 'handle' : undefined)}`}
            >
              <code className="mb-1 block font-mono text-tiny/4 font-semibold @lg:text-sm">
                <span className="@max-lg:block">{method.replace(/\w+$/, '')}</span>
                {method.replace(/^\w+\//, '')}{' '}
              </code>
              {job}
            </p>
          ))}
        </div>
        <Fork taken={hasPassed('respond') ? taken : -1} up />
        <div className="mx-auto w-28">{shared('respond')}</div>
        <p className={`${NOTE} mt-1.5`}>The same again</p>
      </div>
    </div>
  );
}
