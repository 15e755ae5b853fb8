import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { wirewalk } from './command';

export const SMALLEST = `title: Closing a ticket
steps:
  - send: { method: tools/list }
    caption: The server offers three tools.
  - send: { method: tools/call, params: { name: close_ticket, arguments: { id: 7 } } }
    field: structuredContent
    caption: The reply has the ticket's new state.
`;

/** The file that `wirewalk story` writes when it plays `yaml` against a target, which by default is the ticket server. */
export function playStory(yaml: string, target = ['--', process.execPath, 'test/ticket-server.mjs']): string {
  const folder = mkdtempSync(join(tmpdir(), 'wirewalk-'));
  const [file, out] = [join(folder, 'story.yaml'), join(folder, 'story.json')];
  try {
    writeFileSync(file, yaml);
    const { status, stderr } = wirewalk('story', file, '--out', out, ...target);
    if (status !== 0) throw new Error(stderr);
    return readFileSync(out, 'utf8');
  } finally {
    rmSync(folder, { recursive: true });
  }
}
