import { useEffect, useState, type FormEvent, type ReactNode } from 'react';
import { isPlanned, plannedMinutes } from './deck';
import { CLOCK_PATTERN, elapsedMs, formatClock, MINUTE_MS, setTo, toggled, UNSTARTED } from './stopwatch';
import { useTalk, type Talk } from './talk';

/** The time that has gone, against the stretch of the plan that this slide has. */
export function Timer({ talk }: { talk: Talk }): ReactNode {
  const { index, stopwatch } = useTalk(talk);
  const { slides, minutes } = talk.deck;
  const running = stopwatch.since !== undefined;
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    if (!running) return;
    const ticking = setInterval(() => setNow(Date.now()), 250);
    return () => clearInterval(ticking);
  }, [running]);

  const elapsed = elapsedMs(stopwatch, now);
  const totalMs = (minutes ?? 0) * MINUTE_MS;
  // With no plan for its slides, a talk is late only once its whole time is up.
  const planned = isPlanned(talk.deck);
  const msOfFirst = (count: number): number => plannedMinutes(slides.slice(0, count)) * MINUTE_MS;
  const [fromMs, toMs] = planned ? [msOfFirst(index), msOfFirst(index + 1)] : [0, totalMs];
  const share = (ms: number): string => `${Math.min(100, (100 * ms) / totalMs)}%`;
  const late = elapsed > toMs;
  const verdict = late
    ? `${formatClock(elapsed - toMs)} behind`
    : elapsed < fromMs
      ? `${formatClock(fromMs - elapsed)} ahead`
      : planned
        ? 'On time'
        : `${formatClock(toMs - elapsed)} left`;

  function set(event: FormEvent<HTMLFormElement>): void {
    event.preventDefault();
    const form = event.currentTarget;
    talk.share({ stopwatch: setTo(stopwatch, String(new FormData(form).get('clock')), Date.now()) });
    form.reset();
    // The next press of the clicker is for the deck.
    form.querySelector('input')?.blur();
  }

  return (
    <section aria-label="Timer" className="tabular-nums">
      <div className="flex flex-wrap items-center gap-x-2">
        <p role="timer" className="text-4xl font-semibold tracking-tight">
          {formatClock(elapsed)}
        </p>
        <p data-role={late ? 'fault' : 'server'} className="mr-auto ml-2 font-semibold">
          {totalMs > 0 && (running || elapsed > 0) && verdict}
        </p>
        <button
          type="button"
          className="btn"
          onClick={() => talk.share({ stopwatch: toggled(stopwatch, Date.now()) })}
        >
          {running ? 'Pause' : 'Start'} timer
        </button>
        <button type="button" className="btn" onClick={() => talk.share({ stopwatch: UNSTARTED })}>
          Reset timer
        </button>
      </div>
      {totalMs > 0 && (
        <div aria-hidden className="relative mt-3 h-1.5 rounded-full bg-line">
          <div style={{ width: share(elapsed) }} className="h-full rounded-full bg-ink" />
          {planned && (
            <div
              style={{ left: share(fromMs), width: share(toMs - fromMs) }}
              className="absolute -inset-y-1 rounded-xs bg-client/60"
            />
          )}
        </div>
      )}
      {planned && (
        <p className="mt-2 text-sm text-quiet">
          {talk.slide.minutes
            ? `This slide is planned for ${formatClock(fromMs)} to ${formatClock(toMs)}, of ${formatClock(totalMs)}.`
            : 'This slide is optional, so it has no time in the plan.'}
        </p>
      )}
      <form onSubmit={set} className="mt-2 flex gap-2">
        <input
          required
          name="clock"
          autoComplete="off"
          aria-label="Time that has gone"
          title="Type minutes, or minutes and seconds, such as 12 or 12:30."
          placeholder="12:30"
          pattern={CLOCK_PATTERN}
          className="field w-20 text-ui placeholder:text-quiet"
        />
        <button className="btn">Set timer</button>
      </form>
    </section>
  );
}
