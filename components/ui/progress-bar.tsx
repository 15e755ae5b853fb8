import type { ReactNode } from 'react';

export function ProgressBar({ label, share }: { label: string; share: number }): ReactNode {
  return (
    <label className="flex min-w-0 grow items-center gap-3 px-4 py-2.5 text-xs [overflow-wrap:anywhere] text-quiet">
      {label}
      <progress
        value={share}
        className="h-1.5 min-w-0 grow appearance-none overflow-hidden rounded-full bg-line [&::-moz-progress-bar]:bg-client [&::-webkit-progress-bar]:bg-line [&::-webkit-progress-value]:bg-client"
      />
    </label>
  );
}
