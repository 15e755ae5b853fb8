import type { ReactNode } from 'react';
import type { Commands } from './commands';

const GLYPHS = {
  help: 'M5.5 5.8a2.5 2.5 0 114 2c-.9.7-1.5 1.1-1.5 2.2M8 12.8v.1',
  blank: 'M2 3.5h12v9H2zM2 12.5l12-9',
  presenter: 'M2 3h12v8H2zM9.5 3v8M5.5 13.5h5',
  fullScreen: 'M2.5 6V2.5H6M10 2.5h3.5V6M13.5 10v3.5H10M6 13.5H2.5V10',
  overview: 'M2.5 2.5h4v4h-4zM9.5 2.5h4v4h-4zM2.5 9.5h4v4h-4zM9.5 9.5h4v4h-4z',
  previous: 'M10 3L5 8l5 5',
  next: 'M6 3l5 5-5 5',
};

export function DeckBar({
  commands,
  number,
  total,
}: {
  commands: Commands;
  number: number;
  total: number;
}): ReactNode {
  const button = (name: keyof typeof GLYPHS): ReactNode => {
    const { label, run } = commands[name];
    return (
      <button key={name} type="button" data-command={name} aria-label={label} title={label} onClick={run}>
        <svg aria-hidden viewBox="0 0 16 16">
          <path d={GLYPHS[name]} />
        </svg>
      </button>
    );
  };
  return (
    <nav aria-label="Slides" className="slide-bar">
      {(['help', 'blank', 'presenter', 'fullScreen', 'overview', 'previous'] as const).map(button)}
      <span aria-hidden>
        {number} / {total}
      </span>
      {button('next')}
    </nav>
  );
}
