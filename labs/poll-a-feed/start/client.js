import { show } from './page.js';

const API = 'https://api.example';

async function poll() {
  const url = `${API}/poll?after=0`;
  const response = await fetch(url);
  const reply = await response.json();
  for (const event of reply.events) show(event);
}

poll();
