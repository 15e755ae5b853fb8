import { startServer } from '../test/command';

/** Serves the built site on a free port for all the tests. Workers read the config again, and so learn the address. */
export default async function serveSite() {
  const { url, stop } = await startServer();
  process.env.WIREWALK_URL = url;
  return stop;
}
