/** The only file of the site that runs the engine. */
import { expose } from 'comlink';
import { get, update } from 'idb-keyval';
import { Host } from '../src/table/host.ts';
import { askServer } from './app/server.ts';

async function download(name: string): Promise<string> {
  // This script lies in the site's assets folder.
  const response = await askServer(new URL(`../data/${name}.json`, self.location.href));
  return response.text();
}

expose(
  new Host({
    download,
    games: { read: () => get('game'), update: (change) => update('game', change) },
  }),
);
