// Stands in for the build system: each line that you type is published on the feed.
import { createInterface } from 'node:readline';
import { feed } from './feed.js';

console.log('Type a line and press Enter to publish it as an event.');
createInterface(process.stdin).on('line', (line) => feed.publish(line));
