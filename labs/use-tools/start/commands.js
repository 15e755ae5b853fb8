import { client } from './connect.js';

// The app shows what this returns for /help.
export async function help() {
  return 'No commands yet.';
}

// The app calls this for any other command. It shows
// what you return, or the error that you throw.
export async function run(name, args) {
  return 'Nothing happened.';
}
