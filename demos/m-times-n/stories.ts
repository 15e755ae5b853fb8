import type { Story } from '@/lib/sim/demo';
import { arrives, inFlight, marked, type Step } from '@/lib/sim/steps';
import { count } from '@/lib/trace/describe';

const byHand: Step = {
  id: 'adapters',
  find: marked('tally', ({ mcp }) => !mcp),
  caption: ({ knobs, data }) =>
    `${count(Number(knobs.apps), 'application')} × ${count(Number(knobs.services), 'service')}: it took ${data?.code}, one for each pair.`,
};

export const stories: Record<string, Story> = {
  protocol: {
    title: 'One protocol between them',
    question: 'If every application and every service speaks MCP, what is left to write?',
    script: [
      { at: 0, action: 'search', value: 'tide' },
      { at: 500, action: 'mcp', value: 'on' },
    ],
    controls: ['mcp', 'apps', 'services'],
    still: 'sum',
    steps: [
      byHand,
      {
        id: 'list',
        find: inFlight(/^tools\/list/),
        field: 'method',
        caption: 'Now with MCP. Every client asks every server the same thing: which tools do you have?',
      },
      {
        id: 'translate',
        find: arrives(/^GET \/v1/),
        caption:
          'The services have not changed. Each server speaks its own service’s format, for all comers.',
      },
      {
        id: 'sum',
        find: marked('tally', ({ mcp }) => Boolean(mcp)),
        caption: ({ data }) =>
          `${data?.code} = ${data?.pieces} pieces of code. Between them, still ${count(Number(data?.connections), 'connection')}.`,
      },
    ],
  },

  'by-hand': {
    title: 'An adapter for every pair',
    question: 'Every application wants to search every service. How much code does that take?',
    script: [{ at: 0, action: 'search', value: 'tide' }],
    controls: ['search', 'apps', 'services'],
    still: 'adapters',
    steps: [
      {
        id: 'ask',
        find: inFlight(/^GET/),
        caption: 'Every application searches every service. Each service wants to be asked in its own way.',
      },
      {
        id: 'reply',
        find: inFlight(/^200/),
        caption: 'Each answers in its own format, too. Pick a line to read what it carries.',
      },
      byHand,
    ],
  },

  change: {
    title: 'A service changes',
    question: 'The tracker retires its API. How much code has to be mended?',
    script: [
      { at: 0, action: 'retire', value: 'on' },
      { at: 500, action: 'mcp', value: 'on' },
    ],
    controls: ['retire', 'mcp', 'apps'],
    knobs: { services: 3, apps: 3 },
    still: 'adapters',
    steps: [
      {
        id: 'gone',
        find: inFlight(/^410/),
        caption: 'The tracker has retired the API that everyone wrote their code for.',
      },
      {
        id: 'adapters',
        find: marked('tally', ({ mcp }) => !mcp),
        caption: ({ data }) =>
          `By hand, that leaves ${count(Number(data?.broken), 'adapter')} to mend: one in each application.`,
      },
      {
        id: 'server',
        find: marked('tally', ({ mcp }) => Boolean(mcp)),
        caption: ({ data }) =>
          `With MCP the same searches fail, but there is just ${count(Number(data?.broken), 'server')} to mend.`,
      },
    ],
  },
};
