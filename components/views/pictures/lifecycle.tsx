import type { ReactNode } from 'react';
import { shorten } from '@/lib/trace/describe';
import type { Role } from '@/lib/trace/format';
import type { PictureProps } from '.';
import { connectionAt, isModernRun, type Connection, type State } from './lifecycle-state';

const STATES: Record<State, { label: string; y: number }> = {
  started: { label: 'Started', y: 18 },
  asked: { label: 'Introduced', y: 88 },
  agreed: { label: 'Agreed', y: 152 },
  ready: { label: 'Ready', y: 226 },
  closed: { label: 'Closed', y: 294 },
};
const X = 88;
const BOX = { width: 100, height: 28 };
const [LEFT, RIGHT] = [X - BOX.width / 2, X + BOX.width / 2];
const FACTS = { version: 'Version', client: 'Client', capabilities: 'Capabilities' } as const;

interface MoveProps {
  path: string;
  /** Where the arrow ends, and which way it points there in degrees. */
  tip: [x: number, y: number, degrees: number];
  taken: boolean;
  /** Who sends the message that makes this move. */
  by?: Role;
  unused?: boolean;
  children: ReactNode;
}

function Move({ path, tip: [x, y, degrees], taken, by = 'client', unused, children }: MoveProps): ReactNode {
  return (
    <g data-role={taken ? by : 'quiet'} fill="currentColor" fontSize={11.5} fontWeight={taken ? 600 : 400}>
      <g opacity={unused ? 0.3 : 1}>
        <path
          d={path}
          fill="none"
          stroke="currentColor"
          strokeWidth={taken ? 2.25 : 1.25}
          strokeDasharray={unused ? '3 3' : undefined}
        />
        <path d="M1 0-7-4.5v9z" transform={`translate(${x} ${y}) rotate(${degrees})`} />
      </g>
      <g opacity={unused ? 0.75 : 1}>{children}</g>
    </g>
  );
}

function Memory({
  connection: { known, state, expired },
  modern,
}: {
  connection: Connection;
  modern: boolean;
}): ReactNode {
  const nothing = modern
    ? 'No session to keep'
    : expired
      ? 'The session expired'
      : state === 'closed'
        ? 'The session is over'
        : 'No session yet';
  return (
    <g
      transform="translate(204 4)"
      data-role={known ? (modern ? 'client' : 'server') : expired ? 'fault' : 'quiet'}
      fill="currentColor"
    >
      <rect
        width={142}
        height={162}
        rx={10}
        fillOpacity={known ? 0.08 : 0}
        stroke="currentColor"
        strokeDasharray={known ? undefined : '4 4'}
      />
      <text x={71} y={21} fontSize={11.5} fontWeight={600} textAnchor="middle">
        {modern && known ? 'This request carries' : 'The server remembers'}
      </text>
      {known?.session && (
        <text x={71} y={36} fontSize={11} textAnchor="middle" className="font-mono">
          session {shorten(known.session, 10)}
        </text>
      )}
      {known ? (
        Object.entries(FACTS).map(([name, label], row) => (
          <g key={name} transform={`translate(12 ${56 + row * 37})`}>
            <text fontSize={11} className="fill-quiet">
              {label}
            </text>
            <text y={16} fontSize={12.5} className="fill-ink font-mono">
              {shorten(known[name as keyof typeof FACTS], 16)}
            </text>
          </g>
        ))
      ) : (
        <g textAnchor="middle">
          <text x={71} y={90} fontSize={19} className="font-serif">
            nothing
          </text>
          <text x={71} y={110} fontSize={11}>
            {nothing}
          </text>
        </g>
      )}
    </g>
  );
}

/** The states of an MCP connection. One era goes through the handshake, and the other goes around it. */
export default function Lifecycle({ history, cursorMs, view }: PictureProps): ReactNode {
  const modern = isModernRun(history);
  const connection = connectionAt(history, cursorMs);
  const { state, from, method, known } = connection;
  const { started, asked, agreed, ready } = STATES;
  const down = (start: State, end: State, label: string, isMethod = false): ReactNode => {
    const [top, bottom] = [STATES[start].y + BOX.height / 2, STATES[end].y - BOX.height / 2 - 2];
    return (
      <Move
        path={`M${X} ${top}V${bottom - 4}`}
        tip={[X, bottom, 90]}
        taken={state === end && from === start}
        by={end === 'agreed' ? 'server' : 'client'}
        unused={modern && end !== 'closed'}
      >
        <text x={X + 9} y={(top + bottom) / 2 + 3} className={isMethod ? 'font-mono' : undefined}>
          {label}
        </text>
      </Move>
    );
  };
  return (
    <div
      role="group"
      aria-label={view.title}
      className="flex h-full justify-center p-2 @3xl:p-4 slide-fit:p-1.5"
    >
      <p className="sr-only">
        The state is “{STATES[state].label}”, in a version {modern ? 'without' : 'with'} a handshake. The
        server knows{' '}
        {known
          ? `the client’s version, name and capabilities: ${Object.values(known).join('; ')}`
          : 'nothing about the client'}
        .
      </p>
      <svg aria-hidden viewBox="0 0 350 312" className="w-full max-w-110 @3xl:max-w-none">
        {down('started', 'asked', 'initialize', true)}
        {down('asked', 'agreed', 'the reply')}
        {down('agreed', 'ready', 'notifications/initialized', true)}
        {down('ready', 'closed', 'the client disconnects')}
        <Move
          path={`M${LEFT} ${started.y}h-4q-14 0-14 14V${ready.y - 14}q0 14 12 14`}
          tip={[LEFT - 2, ready.y, 0]}
          taken={modern && state === 'ready' && from !== 'ready'}
          unused={!modern}
        >
          <text transform={`translate(13 ${(asked.y + agreed.y) / 2}) rotate(-90)`} textAnchor="middle">
            2026-07-28: no handshake
          </text>
        </Move>
        <Move
          path={`M${RIGHT - 2} ${ready.y - 7}c38-18 38 32 6 17`}
          tip={[RIGHT, ready.y + 8, 205]}
          taken={state === 'ready' && from === 'ready'}
        >
          <text x={RIGHT + 36} y={ready.y + 5} className={method ? 'font-mono' : undefined}>
            {shorten(method ?? 'any request', 24)}
          </text>
        </Move>
        {/* The marker slides from state to state, under their outlines. */}
        <rect
          x={LEFT - 5}
          y={-BOX.height / 2 - 5}
          width={BOX.width + 10}
          height={BOX.height + 10}
          rx={19}
          style={{ transform: `translateY(${STATES[state].y}px)` }}
          className="fill-glow motion-safe:transition-transform motion-safe:duration-400"
        />
        {Object.entries(STATES).map(([id, { label, y }]) => {
          const skipped = modern && (id === 'asked' || id === 'agreed');
          return (
            <g key={id} data-stage={id} transform={`translate(${X} ${y})`} opacity={skipped ? 0.55 : 1}>
              <rect
                x={-BOX.width / 2}
                y={-BOX.height / 2}
                {...BOX}
                rx={14}
                strokeWidth={1.25}
                strokeDasharray={skipped ? '3 3' : undefined}
                className={`motion-safe:transition-colors ${id === state ? 'fill-server stroke-server' : 'fill-panel stroke-quiet'}`}
              />
              <text
                y={4.5}
                fontSize={13}
                fontWeight={600}
                textAnchor="middle"
                className={id === state ? 'fill-panel' : 'fill-ink'}
              >
                {label}
              </text>
            </g>
          );
        })}
        <Memory connection={connection} modern={modern} />
      </svg>
    </div>
  );
}
