/** The only file of the site that runs the engine. */
import { expose } from 'comlink';
import { get, set, update } from 'idb-keyval';
import { Host } from '../src/table/host.ts';
import { askServer } from './app/server.ts';

/** The bundler copies the file into the site. */
const QUICK_JS = new URL('@jitl/quickjs-wasmfile-release-sync/wasm', import.meta.url);

async function download(name: string): Promise<string> {
  // This script lies in the site's assets folder.
  const response = await askServer(new URL(`../data/${name}.json`, self.location.href));
  return response.text();
}

expose(
  new Host({
    download,
    games: { read: () => get('game'), update: (change) => update('game', change) },
    mods: {
      read: () => get('mod'),
      write: (mod) => set('mod', mod),
      quickJs: async () => {
        const response = await askServer(QUICK_JS);
        return new Uint8Array(await response.arrayBuffer());
      },
    },
  }),
);
