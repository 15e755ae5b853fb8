import type { StoryMaker } from '@/lib/diagnose/story-maker';

/** A `StoryMaker` in the page, or one in a worker. */
export type Maker = {
  [Name in keyof StoryMaker]: (
    ...args: Parameters<StoryMaker[Name]>
  ) => ReturnType<StoryMaker[Name]> | Promise<ReturnType<StoryMaker[Name]>>;
};

/** Wraps Comlink's proxy, which answers to any property. React's development tools trip over that. */
export function makerInWorker(proxy: Promise<StoryMaker>): Maker {
  const inWorker = proxy as unknown as Maker;
  return {
    opening: () => inWorker.opening(),
    list: (search, page) => inWorker.list(search, page),
    make: (draft, options) => inWorker.make(draft, options),
  };
}
