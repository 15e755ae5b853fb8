import { createLibrary } from './core.js';

const API = 'https://api.example/prompts';

function httpStore() {
  return {
    async put(name, text) {
      const response = await fetch(`${API}/${name}`, {
        method: 'PUT',
        body: text,
      });
      if (!response.ok) throw new Error('Could not save.');
    },
    async get(name) {
      const response = await fetch(`${API}/${name}`);
      if (response.status === 404) return undefined;
      if (!response.ok) throw new Error('Could not read.');
      return response.text();
    },
  };
}

// This runs each time the server starts.
export function start() {
  return createLibrary(httpStore());
}
