// The script inside an exported HTML file.
import { fileSource } from '@/components/player/sources/trace-source';
import { Playback } from '@/components/player/playback/playback';
import type { Poster } from '@/lib/sim/poster';
import { RECORDED_TRAFFIC } from '@/lib/trace/export/html';
import type { Trace } from '@/lib/trace/format';
import { readTraceFile } from '@/lib/trace/read';
import { adoptStyles } from './adopt-styles';
import { mount } from './mount';
import { TitledPlayer } from './titled-player';

adoptStyles(PLAYER_CSS);
document.body.className = 'mx-auto max-w-302 bg-paper px-3 py-6 sm:px-7 sm:py-10';
const json = document.querySelector('#content')?.textContent ?? '';
const content = JSON.parse(json) as Poster | Trace;
const source = 'entries' in content ? fileSource(readTraceFile(json), RECORDED_TRAFFIC) : { poster: content };

void mount(
  document.querySelector('main') as HTMLElement,
  <TitledPlayer
    playback={new Playback(source)}
    guided={'entries' in content && !source.poster.uncaptioned}
  />,
);
