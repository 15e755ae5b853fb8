import type { Actor } from '@/lib/trace/format';
import type { LinkOptions } from '@/lib/sim/network';

// The usual actors. The questions in `lib/exercise/evidence.ts` expect the ids `client` and `server`.

export const BROWSER: Actor = { id: 'client', name: 'Browser', role: 'client', icon: 'browser' };
export const ASSISTANT: Actor = { id: 'client', name: 'Assistant', role: 'client', icon: 'chat' };
export const CLIENT: Actor = { id: 'client', name: 'Client', role: 'client' };
export const SERVER: Actor = { id: 'server', name: 'Server', role: 'server' };
export const YOUR_CLIENT: Actor = { id: 'client', name: 'Your code', role: 'client', icon: 'code' };
export const YOUR_SERVER: Actor = { id: 'server', name: 'Your server', role: 'server', icon: 'code' };

export const LINK: LinkOptions = { latencyMs: 40 };

/** Where code that is a client finds the lab's server. */
export const API = 'https://api.example';
