import type { ReactNode } from 'react';
import { FAULTS, SERVED_REVISIONS, type Fault } from '@/lib/exercise/playground';
import { FEATURES, type Revision } from '@/lib/protocol/mcp/revisions';

interface ChoiceProps<T> {
  value: T;
  onChange(value: T): void;
}

const HEADING = 'text-tiny/5 font-semibold tracking-wide text-quiet uppercase';

export function FaultSwitches({ value, onChange }: ChoiceProps<Fault[]>): ReactNode {
  return (
    <fieldset>
      <legend className={HEADING}>Faults for new calls</legend>
      <div className="grid grid-cols-2 gap-x-3 text-ui">
        {(Object.keys(FAULTS) as Fault[]).map((fault) => (
          <label key={fault} className="flex min-h-7 cursor-pointer items-center gap-2">
            <input
              type="checkbox"
              autoComplete="off"
              checked={value.includes(fault)}
              onChange={({ target }) =>
                onChange(target.checked ? [...value, fault] : value.filter((other) => other !== fault))
              }
              className="size-4 shrink-0 accent-fault"
            />
            {FAULTS[fault]}
          </label>
        ))}
      </div>
    </fieldset>
  );
}

export function RevisionChoice({ value, onChange }: ChoiceProps<Revision>): ReactNode {
  return (
    <div>
      <label className="flex items-center justify-between gap-3">
        <span className={HEADING}>Revision</span>
        <select
          autoComplete="off"
          value={value}
          onChange={({ target }) => onChange(target.value as Revision)}
          className="field text-ui"
        >
          {SERVED_REVISIONS.map((revision) => (
            <option key={revision}>{revision}</option>
          ))}
        </select>
      </label>
      {FEATURES[value].era === 'legacy' && (
        <p className="mt-1 text-xs text-quiet">
          The SDK serves this revision without a session. So your server can’t ask the user a question, and a
          cancel doesn’t stop its tool.
        </p>
      )}
    </div>
  );
}
