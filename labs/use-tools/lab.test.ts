import { testLab } from '@/test/labs';
import lab from '.';

testLab('use-tools', lab, {
  start: /leaves out the server’s tool `find_ticket`[^]*without calling a tool/,
  others: {
    'its own client, pinned to one version': `
      import { Client, StreamableHTTPClientTransport } from '@modelcontextprotocol/client';
      const mine = new Client({ name: 'x', version: '1' }, { versionNegotiation: { mode: { pin: '2026-07-28' } } });
      await mine.connect(new StreamableHTTPClientTransport(new URL('https://api.example/mcp')));
      const { tools } = await mine.listTools();
      export const help = (): string => tools.map((tool) => \`/\${tool.name}: \${tool.description}\`).join(', ');
      export const run = (name: string, args: object) =>
        mine.callTool({ name, arguments: args }).then(({ content, isError }) => {
          let text = '';
          for (const block of content) if (block.type === 'text') text += block.text + ' ';
          return isError ? Promise.reject('Oops: ' + text) : text;
        });`,
    'commas between the blocks': [[/\.join\('\\n'\);\n {2}if/, '.join(", ");\n  if']],
  },
  hardCoded: {
    code: [[/return tools.*/, "return 'find_ticket read_ticket';"]],
    why: /another server.*leaves out the server’s tool `list_tickets`/,
  },
  mistakes: {
    'a client that speaks only older versions': {
      code: `
        import { Client, StreamableHTTPClientTransport } from '@modelcontextprotocol/client';
        await new Client({ name: 'x', version: '1' }).connect(new StreamableHTTPClientTransport(new URL('https://api.example/mcp')));`,
      why: 'Give your client the option versionNegotiation',
    },
    'only the first block': {
      code: [[/result\.content[^;]+/, 'result.content[0].text']],
      why: 'leaves out `#57',
    },
    'no look at isError': { code: [[/if \(result.*/, '']], why: 'as if it had worked' },
    'args in place of arguments': { code: [['arguments: args', 'args']], why: 'The server got `{}`' },
    'the whole result': { code: [['return text', 'return result']], why: 'only the tool’s text' },
    'no await': { code: [['await client.listTools', 'client.listTools']], why: 'TypeError' },
    'an error with no reason': { code: [['Error(text)', "Error('Failed')"]], why: 'Put the tool’s text' },
    'a promise that never settles': {
      code: [['return text', 'await new Promise(() => {})']],
      why: 'never finished',
    },
  },
});
