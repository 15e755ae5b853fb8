import { createLibrary } from './core.js';

const API = 'https://api.example/prompts';

function memoryStore() {
  const prompts = new Map();
  return {
    async put(name, text) {
      prompts.set(name, text);
    },
    async get(name) {
      return prompts.get(name);
    },
  };
}

// Write a second adapter here.

// This runs each time the server starts.
export function start() {
  return createLibrary(memoryStore());
}
