import { show } from './page.js';

const API = 'https://api.example';
let cursor = 0;

async function poll() {
  const url = `${API}/poll?after=${cursor}`;
  const response = await fetch(url);
  const reply = await response.json();
  for (const event of reply.events) show(event);
  cursor = reply.cursor;
}

poll();
setInterval(poll, 2000);
