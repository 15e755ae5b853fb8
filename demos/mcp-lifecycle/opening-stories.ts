import type { JsonObject } from '@/lib/protocol/jsonrpc/message';
import { UNSUPPORTED_VERSION } from '@/lib/protocol/mcp/modern/wire';
import { LAST_LEGACY, LATEST } from '@/lib/protocol/mcp/revisions';
import type { Story } from '@/lib/sim/demo';
import { arrives, bodyOf, isLegacy, isModern, replyTo, type Moment } from '@/lib/sim/steps';
import { answering } from '../parts/user';
import { codeOf } from '../parts/replies';
import { versionIn } from './meddling';
import { listed, WITH_FORMS } from './steps';

function resultOf(moment: Moment): { protocolVersion?: string; capabilities?: object; isError?: boolean } {
  return bodyOf<{ result?: object }>(moment).result ?? {};
}

const visit: Story = {
  title: 'Opening, working and ending',
  question: 'The client wants a list of tools. What has to be said first, and what last?',
  script: [
    { at: 0, action: 'list' },
    { at: 500, action: 'end' },
  ],
  controls: ['list', 'end', 'revision'],
  still: 'exit',
  steps: [
    {
      id: 'initialize',
      only: isLegacy,
      find: arrives(/^initialize/),
      field: 'protocolVersion',
      caption: 'The handshake opens. `initialize` gives the client’s version, capabilities and name.',
    },
    {
      id: 'agreed',
      only: isLegacy,
      find: replyTo(/^initialize/, /^result/),
      field: 'capabilities',
      caption: 'The server gives its own. Both must remember all this for as long as the session lasts.',
    },
    {
      id: 'ready',
      only: isLegacy,
      find: arrives(/^notifications\/initialized/),
      field: 'method',
      caption: '`notifications/initialized` ends the handshake. Only now does the real request follow.',
    },
    {
      id: 'first',
      only: isModern,
      find: arrives(/^tools\/list/),
      field: '_meta',
      caption: 'The first message is the real request. Its `_meta` says what a handshake used to.',
    },
    listed((tools) => `Operation: the server lists its ${tools}.`),
    {
      id: 'close',
      find: arrives(/^end of stdin/),
      caption: 'Shutdown has no message. The client closes the server’s stdin.',
    },
    {
      id: 'exit',
      find: arrives(/^exit/),
      caption: 'The server exits. The two eras open differently, but on stdio they end alike.',
    },
  ],
};

export const openingStories: Record<string, Story> = {
  visit,

  handshake: {
    ...visit,
    title: 'With a handshake, and without',
    revision: LAST_LEGACY,
    compare: LATEST,
    controls: ['early', 'ping', 'list', 'end'],
  },

  early: {
    title: 'Calling too early',
    question: 'The very first message is `tools/list`. Is that allowed?',
    script: [{ at: 0, action: 'early' }],
    revision: LAST_LEGACY,
    compare: LATEST,
    controls: ['early'],
    still: 'listed',
    steps: [
      {
        id: 'refused',
        only: isLegacy,
        find: arrives(/^error/),
        field: 'reason',
        caption:
          'With no version agreed, this server refuses. Another might answer: the rule binds the client.',
      },
      {
        id: 'handshake',
        only: isLegacy,
        find: replyTo(/^initialize/, /^result/),
        caption: 'The client goes back and shakes hands.',
      },
      listed((tools) => `It gets its ${tools}. Where there is no handshake, no request is too early.`),
    ],
  },

  capabilities: {
    title: 'What each side can do',
    question: 'The server has no prompts, and the client cannot show a form. What if each is asked anyway?',
    script: [
      { at: 0, action: 'connect' },
      { at: 400, action: 'listPrompts' },
      { at: 800, action: 'create' },
      { at: 1600, action: 'answer', value: answering('accept', { path: 'NOTES.md' }) },
    ],
    knobs: { prompts: 'no', elicitation: 'no' },
    revisions: WITH_FORMS,
    controls: ['prompts', 'elicitation', 'revision'],
    still: 'created',
    steps: [
      {
        id: 'declared',
        find: replyTo(/^(initialize|server\/discover)/, /^result/),
        field: 'capabilities',
        caption: (context) =>
          `The server declares ${Object.keys(resultOf(context).capabilities ?? {})
            .map((name) => `\`${name}\``)
            .join(' and ')}. It does not name a single tool.`,
      },
      {
        id: 'prompts',
        find: replyTo(/^prompts\/list/),
        caption: (context) =>
          codeOf(context)
            ? `The client asks for prompts regardless, and is refused with \`${codeOf(context)}\`.`
            : 'The server declared `prompts`, so the client may list them.',
      },
      {
        id: 'created',
        find: replyTo(/create_file/, /^(error|result (#|with))/),
        field: 'requiredCapabilities',
        caption(context) {
          if (context.knobs.elicitation === 'yes')
            return 'The client declared `elicitation`, so the tool was free to ask the user for a name.';
          return codeOf(context)
            ? `The tool needs a form, which the client did not declare. The server refuses with \`${codeOf(context)}\`.`
            : 'The tool needs a form, which the client did not declare. It may not ask, so it reports a failure.';
        },
      },
    ],
  },

  versions: {
    title: 'When versions differ',
    question: 'The client asks for a version that the server has never heard of. Who gives way?',
    script: [{ at: 0, action: 'list' }],
    knobs: { versions: 'newer' },
    revision: LAST_LEGACY,
    compare: LATEST,
    controls: ['versions'],
    still: 'outcome',
    steps: [
      {
        id: 'asks',
        find: arrives(/^(initialize|tools\/list)/),
        field: 'protocolVersion',
        caption: (context) =>
          `The client asks for the newest version that it has, \`${versionIn(bodyOf<{ params: JsonObject }>(context).params)}\`.`,
      },
      {
        id: 'offers',
        find: replyTo(/^(initialize|tools\/list)/),
        field: 'protocolVersion',
        caption(context) {
          const { protocolVersion } = resultOf(context);
          if (protocolVersion)
            return context.knobs.versions === 'same'
              ? `The server has \`${protocolVersion}\` too, and repeats it.`
              : `The server lacks that one, and offers \`${protocolVersion}\`. This is a result, not an error.`;
          return codeOf(context) === UNSUPPORTED_VERSION
            ? 'The server refuses the request, and lists the versions that it has.'
            : 'The server has that version, so it simply answers.';
        },
      },
      {
        id: 'outcome',
        find: (...search) =>
          replyTo(/^tools\/list/, /^result/)(...search) ?? arrives(/^end of stdin/)(...search),
        caption: ({ knobs }) =>
          ({
            same: 'With nothing to settle, the tools are listed.',
            newer: 'The client steps down to the server’s version, and gets its tools.',
          })[knobs.versions as 'same' | 'newer'] ??
          'The client has no version that the server has named, so it gives up without its tools.',
      },
    ],
  },
};
