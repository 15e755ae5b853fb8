import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { loadDemo } from '@/demos/registry';
import { makePoster } from '@/lib/sim/poster';
import { elapsedMs, setTo } from './stopwatch';
import { Talk } from './talk';

const poster = await makePoster(await loadDemo('sse-stream'), { story: 'resume' });
const slides = ['title', 'resume', 'end'].map((id) => ({
  id,
  title: id,
  part: 'All',
  minutes: 2,
  body: [],
  notes: [],
  demo: id === 'resume' ? { poster, choices: {} } : undefined,
}));

beforeEach(() => {
  vi.useFakeTimers({ toFake: ['Date'] });
  vi.stubGlobal('requestAnimationFrame', () => 0);
  vi.stubGlobal('matchMedia', () => ({ matches: false }));
});
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

/** Loads the deck in a window, a second after whatever came before. */
function load(hash = ''): Talk {
  vi.advanceTimersByTime(1000);
  const talk = new Talk({ path: '/slides/', title: 'Talk', summary: '', minutes: 6, slides }, loadDemo);
  talk.open(hash, { loading: true });
  return talk;
}

function link(one: Talk, other: Talk): void {
  one.tell = (news) => other.hear(structuredClone(news));
  other.tell = (news) => one.hear(structuredClone(news));
  one.tellAll();
  other.tellAll();
}

test.each([
  ['the clicker', (talk: Talk) => talk.move(1)],
  ['the overview', (talk: Talk) => talk.goTo(2)],
])('leaving the first slide by %s starts the timer on plan, and only once', (_, leave) => {
  const talk = load();
  const elapsed = () => elapsedMs(talk.getState().stopwatch, Date.now());
  vi.advanceTimersByTime(600_000);
  leave(talk);
  expect(elapsed()).toBe(120_000);

  vi.advanceTimersByTime(5000);
  talk.goTo(0);
  leave(talk);
  expect(elapsed()).toBe(125_000);
});

test('a timer that is set runs on only if it was running', () => {
  expect(elapsedMs(setTo({ bankedMs: 5, since: 0 }, '12:30', 1000), 3000)).toBe(752_000);
  expect(elapsedMs(setTo({ bankedMs: 5 }, '12', 1000), 3000)).toBe(720_000);
});

test.each(['', '#end', '#resume'])(
  'a room that loads %j joins the presenter, even if nobody has moved yet',
  (hash) => {
    const presenter = load('#resume/asks');
    const room = load(hash);
    link(room, presenter);
    expect([room.address, presenter.address]).toEqual(['#resume/asks', '#resume/asks']);
  },
);

test('a press that is being played out is known in both windows', () => {
  const [room, presenter] = [load('#resume'), load('#resume')];
  link(room, presenter);
  presenter.move(1);
  room.move(1);
  const address = `#resume/${poster.recording.steps[2].id}`;
  expect([room.address, presenter.address]).toEqual([address, address]);
});
