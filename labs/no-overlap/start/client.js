import { show } from './page.js';

const API = 'https://api.example';
let cursor = 0;

async function poll() {
  try {
    const url = `${API}/poll?after=${cursor}`;
    const response = await fetch(url);
    const reply = await response.json();
    for (const event of reply.events) show(event);
    cursor = reply.cursor;
  } catch (error) {
    console.warn('The poll failed:', error.message);
  }
}

poll();
setInterval(poll, 2000);
