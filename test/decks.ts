import { writeStoryFile, writeTraceFile } from '../lib/trace/trace-file';
import { CLOSING, TICKETS } from './captioned-trace';

export const WORKSHOP = 'app/slides/_decks/workshop.mdx';

export const LOGO =
  '<svg xmlns="http://www.w3.org/2000/svg" width="1600" height="1200"><circle cx="800" cy="600" r="500" fill="teal"/></svg>';

/** An author's folder. Their deck mixes their own slides, a borrowed one, their story and an older trace. */
export const TALK = {
  'our logo.svg': LOGO,
  'tickets.json': writeStoryFile(TICKETS, CLOSING),
  'old.json': writeTraceFile(TICKETS),
  'secret.txt': 'Not for the room',
  'deck.md': `---
title: Our ticket server
---

# Tickets & tools

How we put <Server>our tracker</Server> behind MCP

<Notes>
Thank the organisers.
</Notes>

---

<Slide from="resume" />

---

## Closing a ticket

<Demo trace="tickets.json" />

<Notes>Point at the new state.</Notes>

---

## The code

A handler returns Promise<Result>, such as {"id": 7}, if id < 100.

\`\`\`yaml
name: close_ticket
---
state: "closed"
\`\`\`

---

## Where it runs

![Our logo](<our logo.svg>)

| Tool | Calls |
| --- | --: |
| \`close_ticket\` | 120 |
`,
};
