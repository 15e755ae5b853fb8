import type { View } from '@/lib/sim/demo';

export const INSPECTOR: View = { type: 'inspector' };

export const CONTEXT: View = {
  type: 'board',
  title: 'Context',
  mark: 'context',
  empty: 'The model has been given nothing yet.',
};

export const SUPPORT: View = { type: 'board', title: 'Primitives', mark: 'support', empty: '' };

export function lifelines(...actors: string[]): View {
  return { type: 'sequence', actors };
}
