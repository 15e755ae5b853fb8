// The script inside an exported HTML file.
import { Session } from '@/components/player/session';
import type { Poster } from '@/lib/sim/poster';
import { adoptStyles } from './adopt-styles';
import { mount } from './mount';
import { TitledPlayer } from './titled-player';

adoptStyles(PLAYER_CSS);
document.body.className = 'mx-auto max-w-302 bg-paper px-3 py-6 sm:px-7 sm:py-10';
const poster = JSON.parse(document.querySelector('#poster')?.textContent ?? '') as Poster;
void mount(document.querySelector('main') as HTMLElement, <TitledPlayer session={new Session(poster)} />);
