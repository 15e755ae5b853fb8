import type { StoryMaker } from '@/lib/diagnose/story-maker';

/** A `StoryMaker` in the page, or one in a worker. */
export type Maker = {
  [Name in keyof StoryMaker]: (
    ...args: Parameters<StoryMaker[Name]>
  ) => ReturnType<StoryMaker[Name]> | Promise<ReturnType<StoryMaker[Name]>>;
};
