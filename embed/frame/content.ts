import type { HostFiles, Method } from '../messages';

export type Controller = Record<Method, () => boolean>;

/** A demo, trace or lab whose still is showing. */
export interface Content {
  /** The still is not what was asked for, so it only holds the place. */
  startsAtOnce: boolean;
  /** Fetches the real thing, and draws it behind the still. */
  start(): Promise<Controller>;
}

/** It throws a message for people if the options name nothing that can be shown. A plain frame has no `fromHost`. */
export type OpenContent = (fromHost: Promise<HostFiles> | undefined) => Promise<Content>;
