import type { Story } from '@/lib/sim/demo';
import { arrives } from '@/lib/sim/steps';

export const EXAMPLES = {
  'A quick call': '{"jsonrpc": "2.0", "id": 1, "method": "sum", "params": [1, 2, 4]}',
  'A long job': '{"jsonrpc": "2.0", "id": 2, "method": "index_files", "params": {"path": "src"}}',
  'Cancel that job': '{"jsonrpc": "2.0", "method": "cancel", "params": {"requestId": 2}}',
};

export const stories: Record<string, Story> = {
  replies: {
    title: 'Replies on the stream',
    question: 'The stream runs one way. How does the client ask for anything?',
    script: [
      { at: 0, action: 'connect' },
      { at: 300, action: 'send', value: EXAMPLES['A long job'] },
    ],
    controls: ['send', 'connect', 'disconnect', 'change', 'cut'],
    still: 'reply',
    steps: [
      { id: 'reply', find: arrives(/^result/), field: 'id', caption: 'The reply comes on the stream.' },
    ],
  },
};
