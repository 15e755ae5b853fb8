import { CHANGE_ENTRIES } from './changes';
import type { Section } from './entry';
import { MISCONCEPTIONS } from './misconceptions';
import { PHRASE_ENTRIES } from './phrase-entries';
import { RULE_ENTRIES, SUSPICION_ENTRIES } from './rule-entries';
import { TERM_ENTRIES } from './terms';
import {
  APP_METHOD_ENTRIES,
  ERROR_ENTRIES,
  HEADER_ENTRIES,
  METHOD_ENTRIES,
  TASK_FIELD_ENTRIES,
} from './wire-entries';

export const REFERENCE: Section[] = [
  {
    id: 'methods',
    title: 'Methods',
    noun: 'Method',
    layout: 'table',
    intro: [
      'Each bar shows which revisions have a method, and who sends it. “In a result” means that the method is no longer sent as a separate message. The server puts it inside an `input_required` result instead.',
      '“Extension” means that the method is now part of the tasks extension. Wirewalk’s client and server implement that extension, but not the earlier tasks of 2025-11-25. Wirewalk also never sends `notifications/elicitation/complete` or error `-32042`.',
    ],
    entries: METHOD_ENTRIES,
  },
  {
    id: 'app-methods',
    title: 'App methods',
    noun: 'App method',
    layout: 'terms',
    intro: [
      'With the extension `io.modelcontextprotocol/ui`, an MCP App and its host send these main methods by `postMessage`. The server never sees them. An app can also ask its host to pass on `tools/call` and `resources/read`.',
    ],
    entries: APP_METHOD_ENTRIES,
  },
  {
    id: 'headers',
    title: 'Headers',
    noun: 'Header',
    layout: 'table',
    intro: [
      'Headers apply only to HTTP, because stdio has none. Header names are case-insensitive, but their values are case-sensitive. Each bar shows who sends the header.',
    ],
    entries: HEADER_ENTRIES,
  },
  {
    id: 'errors',
    title: 'Error codes',
    noun: 'Error code',
    layout: 'table',
    intro: [
      'The first five codes come from JSON-RPC. When a tool runs and fails, it doesn’t use an error code. It returns a result with `isError` instead. For your own errors, use a code outside the range `-32768` to `-32000`.',
    ],
    entries: ERROR_ENTRIES,
  },
  {
    id: 'task-fields',
    title: 'Task fields',
    noun: 'Task field',
    layout: 'terms',
    intro: [
      'With the extension `io.modelcontextprotocol/tasks`, a server can answer `tools/call` with a task. A task has these fields.',
    ],
    entries: TASK_FIELD_ENTRIES,
  },
  {
    id: 'changes',
    title: 'What changed',
    noun: 'Revision',
    layout: 'timeline',
    intro: ['Here is what changed in each revision, compared with the previous one.'],
    entries: CHANGE_ENTRIES,
  },
  {
    id: 'rules',
    title: 'Rules',
    noun: 'Rule',
    layout: 'table',
    intro: [
      '`wirewalk check` and the traffic page check your log against these rules. Breaking a requirement (MUST) is an error, and breaking a recommendation (SHOULD) is a warning. If the log doesn’t show which revision it uses, Wirewalk applies only what all the possible revisions agree on.',
    ],
    entries: RULE_ENTRIES,
  },
  {
    id: 'causes',
    title: 'Likely causes',
    noun: 'Likely cause',
    layout: 'table',
    intro: [
      'Many failures don’t break any rule, so `check` also looks for these common bugs. It reports them as suspicions, because a log can suggest them but cannot prove them.',
    ],
    entries: SUSPICION_ENTRIES,
  },
  {
    id: 'error-messages',
    title: 'Error messages',
    noun: 'Error message',
    layout: 'terms',
    intro: [
      'These are the errors that hosts, SDKs and runtimes print when an MCP server does not work. `check` knows several wordings of each, and adapts the fix to your host and system.',
    ],
    entries: PHRASE_ENTRIES,
  },
  {
    id: 'misconceptions',
    title: 'Misconceptions',
    noun: 'Misconception',
    layout: 'beliefs',
    intro: ['People often believe these statements, but each one is wrong in at least one revision.'],
    entries: MISCONCEPTIONS,
  },
  { id: 'glossary', title: 'Glossary', noun: 'Glossary', layout: 'terms', intro: [], entries: TERM_ENTRIES },
];
