/** Texts for the editor. They are sent exactly as written, and the engine does the answering. */
export const EXAMPLES = {
  'A quick call': '{"jsonrpc": "2.0", "id": 1, "method": "sum", "params": [1, 2, 4]}',
  'A long job': '{"jsonrpc": "2.0", "id": 2, "method": "index_files"}',
  'Cancel that job': '{"jsonrpc": "2.0", "method": "cancel", "params": {"requestId": 2}}',
  'A typo': '{"jsonrpc": "2.0", "id": 3, "method": "smu", "params": [1, 2, 4]}',
};
