// `embed/add-still.js`, which `wirewalk story` and Save as story both run on the file that they write.
import { Playback } from '@/components/player/playback/playback';
import { fileSource } from '@/components/player/sources/trace-source';
import type { AddStill } from '@/components/player/share/with-still';
import { handOver } from '@/components/ui/load-script';
import { readTraceFile } from '@/lib/trace/read';
import { drawStill } from './draw-still';
import { checksumOf, type Prerendered } from './prerendered';

/** A first step can open the inspector on a huge message. Its still would bloat the file, so it is left out. */
const MAX_HTML_CHARS = 200_000;

const addStill: AddStill = async (json) => {
  const source = fileSource(readTraceFile(json), 'A recorded trace');
  const { title, uncaptioned } = source.poster;
  if (uncaptioned) return json;
  const html = await drawStill({ playback: new Playback(source) });
  if (html.length > MAX_HTML_CHARS) return json;
  const file = JSON.parse(json) as object;
  const prerendered: Prerendered = { checksum: checksumOf(file), title, html };
  return `${JSON.stringify({ ...file, prerendered }, null, 2)}\n`;
};

handOver(addStill);
