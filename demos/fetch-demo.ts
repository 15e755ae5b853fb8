import type { Demo } from '@/lib/sim/demo';

/** `loadDemo` for pages: even the registry's list of files waits until a reader acts. */
export async function fetchDemo(id: string): Promise<Demo> {
  return (await import('./registry')).loadDemo(id);
}
