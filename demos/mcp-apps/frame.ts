import type { JSONRPCMessage, Transport } from '@modelcontextprotocol/client';
import { isObject } from '@/lib/protocol/jsonrpc/message';
import type { World } from '@/lib/sim/demo';
import { tryParse } from '@/lib/trace/describe';
import { MARK } from '@/lib/trace/format';
import { createBoard } from './app/board';
import { createNosyApp } from './app/nosy';
import type { Row } from './app/screen';

/** The simulation's stand-in for a frame. It runs the app's real code, with no page around it. */
export interface Frame {
  /** The host's end of `postMessage`. */
  transport: Transport;
  /** Runs the page's script. It resolves when the app has connected. */
  load(): Promise<void>;
  /** Does nothing if the app shows no such button. */
  click(id: string): Promise<void>;
}

function transportOver(post: (text: string) => void): Transport {
  return {
    start: async () => {},
    close: async () => {},
    send: async (message) => post(JSON.stringify(message)),
  };
}

function deliver({ onmessage }: Transport, text: string): void {
  const message = tryParse(text);
  if (isObject(message)) onmessage?.(message as JSONRPCMessage);
}

export function createFrame(world: World, html: string): Frame {
  const post = world.network.frame('app', 'host', {
    toFrame: (text) => deliver(appEnd, text),
    toParent: (text) => deliver(hostEnd, text),
  });
  const appEnd = transportOver(post.toParent);
  const hostEnd = transportOver(post.toFrame);
  let rows: Row[] = [];
  const app = (html.includes('data-app="nosy"') ? createNosyApp : createBoard)(
    (screen) => ({ rows } = screen),
  );
  return {
    transport: hostEnd,
    load: () => app.connect(appEnd),
    async click(id) {
      const row = rows.find((each) => each.id === id);
      if (!row) return;
      world.mark('app', MARK.click, { id, label: row.button });
      await row.onClick();
    },
  };
}
