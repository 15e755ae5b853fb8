import { readFileSync } from 'node:fs';
import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { href } from '@/components/ui/href';
import { metadataOf, PAGES } from '../_site/page-info';
import { Shell } from '../_site/shell';
import { LiveTraffic } from './live-traffic';
import Sources from './sources.mdx';

export const metadata: Metadata = metadataOf(PAGES.traffic);

const SAMPLES = {
  'Claude Desktop: “Unexpected token”': 'claude-desktop-stdout-pollution.log',
  'Claude Desktop: a tool that dies at 60 s': 'claude-desktop-summary-timeout.log',
  'Claude Desktop: the server exits at once': 'field/claude-desktop-old-node-syntax.log',
  'Cline: “spawn npx ENOENT”': 'field/cline-spawn-enoent.log',
  'Codex CLI: a start-up timeout': 'field/codex-startup-timeout.log',
  'mcp-remote: signing in fails': 'field/mcp-remote-no-dynamic-registration.log',
  'Claude Desktop: two servers, no fault': 'claude-desktop-old-two-servers-clean.log',
  'VS Code: a lost session': 'vscode-trace-session-lost-404.log',
  'VS Code: an error after the handshake': 'vscode-debug-reply-to-notification.log',
  'Inspector: connected, but no tools': 'inspector-protocol-missing-cache-hints.json',
  'HAR: progress comes all at once': 'chrome-eventsource-proxy-buffering.har',
  'curl: 406 on the first POST': 'curl-v-406-missing-accept.txt',
  'JSON Lines: “Invalid params”': 'jsonl-wrapped-call-before-initialize.jsonl',
};

export default function TrafficPage(): ReactNode {
  const samples = Object.entries(SAMPLES).map(([name, file]) => ({
    name,
    text: readFileSync(`lib/diagnose/samples/${file}`, 'utf8'),
  }));
  return (
    <Shell section="Traffic">
      <div className="prose">
        <h1>Why does your server fail?</h1>
        <p className="print:hidden">
          Paste a log or an error message from your AI app or your MCP server. Even one line can be enough.
          You’ll see what went wrong, which line shows it and how to fix it. You can also{' '}
          <a href={href('/inspect/')}>watch your server live</a>.
        </p>
      </div>
      <LiveTraffic samples={samples}>
        <div className="prose [&_td_code]:inline-block [&_td_code]:text-[0.9em]">
          <Sources />
        </div>
      </LiveTraffic>
    </Shell>
  );
}
