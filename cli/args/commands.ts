// What each command takes. Its parsing and its help both come from here.

interface Flag {
  type: 'string' | 'boolean';
  multiple?: boolean;
  /** What the help calls its value. */
  value?: string;
  about: string;
}

export interface Command {
  forms: string[];
  summary: string;
  details: string[];
  flags: Record<string, Flag>;
}

const json = { type: 'boolean', about: 'Print the report as JSON' } as const;
const header = {
  type: 'string',
  multiple: true,
  value: '"Name: value"',
  about: 'An HTTP header to send. Can be repeated',
} as const;
export const signingIn = {
  'sign-in': { type: 'boolean', about: 'Sign in with your browser when the server asks' },
  'client-credentials': { type: 'boolean', about: 'Sign in as the client itself, with no browser' },
  'client-id': { type: 'string', value: 'ID', about: 'Its secret goes in $WIREWALK_CLIENT_SECRET' },
  issuer: { type: 'string', value: 'URL', about: 'Where that client is registered' },
  scope: { type: 'string', value: '"A B"', about: 'Default: what the server asks for' },
  'redirect-port': { type: 'string', value: 'N', about: 'For the browser’s answer. Default: a free one' },
} as const;
const exporting = {
  export: {
    type: 'string',
    value: 'FILE',
    about: 'Write a trace that you can share, without the content',
  },
  'keep-content': {
    type: 'boolean',
    about: 'Keep the content in the export, but redact secrets',
  },
} as const;

export const COMMANDS = {
  serve: {
    forms: ['[serve] [flags]'],
    summary: 'Serve the site and its endpoints. This is the default.',
    details: ['By default, only this machine can connect. Use --host to change that.'],
    flags: {
      port: { type: 'string', value: 'N', about: 'Default: $PORT, or 3000. 0 picks a free one' },
      host: {
        type: 'string',
        value: 'ADDRESS',
        about: 'Default: 127.0.0.1. Use 0.0.0.0 to let others connect',
      },
    },
  },
  check: {
    forms: ['check <file> [flags]'],
    summary: 'Say what is wrong in a log of MCP traffic, and how to fix it.',
    details: [
      'Use - as the file name to read standard input.',
      'Exits with 0 if the traffic succeeded, 1 if it failed, or 2 if it cannot tell.',
    ],
    flags: {
      json,
      ...exporting,
    },
  },
  record: {
    forms: ['record --out <file> <url> [flags]', 'record --out <file> -- <server command>'],
    summary: 'Record the messages between a host and its server.',
    details: [
      'With a URL, it starts a proxy. Put the proxy’s URL in the host’s config.',
      'With a command, put this whole line in the config. It exits as the server does.',
      'Then check the file. The file can contain secrets.',
    ],
    flags: {
      out: { type: 'string', value: 'FILE', about: 'The file to write. If it exists, a number is added' },
      port: { type: 'string', value: 'N', about: 'The proxy’s port. Default: a free one' },
      'keep-credentials': {
        type: 'boolean',
        about: 'Write tokens and cookies in headers and URLs as they are',
      },
    },
  },
  probe: {
    forms: ['probe <url> [flags]', 'probe [flags] -- <server command>'],
    summary: 'Connect to a server, list what it offers, and check its answers.',
    details: [
      'It calls no tool, unless you name one with --call.',
      'Exits with 0, with 1 if there are errors, or with 2 if it cannot connect.',
    ],
    flags: {
      header,
      timeout: { type: 'string', value: 'SECONDS', about: 'Default: 30. At most 60' },
      json,
      call: { type: 'string', value: 'TOOL', about: 'Call this tool, and print its result' },
      args: { type: 'string', value: 'JSON', about: 'The arguments for --call. Default: {}' },
      ...exporting,
      ...signingIn,
    },
  },
  inspect: {
    forms: ['inspect <url> [flags]', 'inspect [flags] -- <server command>', 'inspect --follow <file>'],
    summary: 'Call your server from a page, and watch its traffic live.',
    details: ['It prints a private URL to open. It calls a tool only when you ask.'],
    flags: {
      header: {
        type: 'string',
        multiple: true,
        value: '"Name: value"',
        about: 'An HTTP header to send. Can be repeated',
      },
      timeout: { type: 'string', value: 'SECONDS', about: 'For connecting. Default: 30. At most 60' },
      follow: { type: 'string', value: 'FILE', about: 'Watch a file that "record" is writing' },
      port: { type: 'string', value: 'N', about: 'For the page. Default: a free one' },
      ...signingIn,
    },
  },
  story: {
    forms: ['story <file.yaml> --out <file> <url>', 'story <file.yaml> --out <file> -- <server command>'],
    summary: 'Play a story against your server, and write it as a figure for your docs.',
    details: [
      'The calls are real. Secrets and local paths are taken out of the file.',
      'Exits with 0, with 1 if a step or --check fails, or with 2 if it cannot start.',
    ],
    flags: {
      out: { type: 'string', value: 'FILE', about: 'The trace to write, or to compare with' },
      check: { type: 'boolean', about: 'Write nothing, and fail if the answers have changed' },
      header,
      timeout: { type: 'string', value: 'SECONDS', about: 'For each step. Default: 30' },
      ...signingIn,
    },
  },
  run: {
    forms: ['run <demo> [flags]'],
    summary: 'Run a demo and print the messages that were sent.',
    details: ['Leave out the demo’s name to list all the demos.'],
    flags: {
      story: { type: 'string', value: 'ID', about: 'Default: the demo’s first' },
      revision: { type: 'string', value: 'DATE', about: 'An MCP revision. Default: the story’s' },
      seed: { type: 'string', value: 'N', about: 'The seed for random numbers. Default: 1' },
      format: {
        type: 'string',
        value: 'NAME',
        about: 'trace (the default), jsonl, mermaid, svg or animated-svg',
      },
    },
  },
  render: {
    forms: ['render <trace.json> --out <file> [flags]'],
    summary: 'Turn a trace into one HTML file, or an SVG for a README.',
    details: ['The trace’s title and captions are kept. Nothing is redacted.'],
    flags: {
      out: { type: 'string', value: 'FILE', about: 'The file to write. It ends in .html or .svg' },
      animate: { type: 'boolean', about: 'Make the SVG play step by step. It needs captions' },
    },
  },
  slides: {
    forms: ['slides <deck.md> [flags]'],
    summary: 'Present a Markdown deck with live demos, or write it as a static folder.',
    details: [
      'A line of --- separates slides. The page reloads when you save the file.',
      '<Slide from="resume" /> borrows a slide from the workshop.',
      '<Demo trace="tickets.json" /> shows your own story.',
    ],
    flags: {
      port: { type: 'string', value: 'N', about: 'Default: $PORT, or 3000. 0 picks a free one' },
      out: { type: 'string', value: 'DIR', about: 'Write a folder that works from any path, and exit' },
      'copy-workshop': {
        type: 'boolean',
        about: 'Write the workshop to a new file, <deck.md>, and exit',
      },
    },
  },
  export: {
    forms: ['export <dir> [flags]'],
    summary: 'Write the static site, for hosting beside your docs.',
    details: [
      'It replaces only the files that an earlier export wrote there.',
      'Embeds work from any folder. For the lessons and slides, give --base.',
      'With --demos or --labs it writes only the embed. --demos none shows traces.',
    ],
    flags: {
      demos: {
        type: 'string',
        value: 'IDS',
        about: 'Demos to include, such as sse-stream,oauth. Or all, or none',
      },
      labs: { type: 'string', value: 'IDS', about: 'Labs to include. The code attribute needs playground' },
      base: {
        type: 'string',
        value: 'PATH',
        about: 'Where the folder will be served, such as /docs/wirewalk',
      },
    },
  },
  stdio: {
    forms: ['stdio'],
    summary: 'Run the sample MCP server on stdin and stdout.',
    details: ['A client of any MCP revision can start it. It exits when stdin is closed.'],
    flags: {},
  },
} as const satisfies Record<string, Command>;

export type CommandName = keyof typeof COMMANDS;

export const COMMAND_NAMES = Object.keys(COMMANDS) as CommandName[];
