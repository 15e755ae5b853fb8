import type { ReactNode } from 'react';
import type { Task } from '@/components/challenges/task';
import { TOPICS } from '@/demos/challenges';
import { attempt } from '@/demos/challenges/attempt';
import type { Challenge } from '@/demos/challenges/challenge';
import { loadLessons, type Lesson } from './lessons';
import { LiveChallenges } from './live-challenges';

async function asTask(challenge: Challenge, topic: string, lessons: Lesson[]): Promise<Task> {
  const { id, title, task, stage, boxes, hints, moral } = challenge;
  const taught = lessons.find(({ slug }) => slug === challenge.lesson);
  if (!taught) throw new Error(`${id}: there is no lesson "${challenge.lesson}".`);
  const lesson = { name: taught.name, path: `/learn/${taught.slug}/` };
  const opening = await attempt(
    challenge,
    boxes.map(({ start }) => start),
  );
  return { id, topic, title, task, side: stage.side, lesson, boxes, hints, moral, opening };
}

/** Runs each challenge's start while the site is built, so that browsing them needs no engine. */
export async function Challenges(): Promise<ReactNode> {
  const lessons = await loadLessons();
  const tasks = Object.entries(TOPICS).flatMap(([topic, challenges]) =>
    challenges.map((challenge) => asTask(challenge, topic, lessons)),
  );
  return <LiveChallenges tasks={await Promise.all(tasks)} />;
}
