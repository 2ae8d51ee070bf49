import { basename } from 'node:path';
import open from 'open';
import { CardPool, bundledCards } from '../../cards/index.ts';
import { standInsAmong } from '../../cards/stand-ins.ts';
import type { OracleCard } from '../../model/definition/index.ts';
import { importedCards, importedImages, replacingCards, syncCards } from '../site-cards.ts';
import { serveSite, SITE, type MakeData } from '../site-server.ts';
import type { Given } from '../../table/shelf.ts';
import { readListings } from '../inputs.ts';
import type { CardOptions, ModuleOptions, RulesOptions } from '../options.ts';
import { print, printError } from '../output.ts';
import { readRules } from '../read-ruleset.ts';
import { readEach, readText } from '../read-text.ts';

export interface SiteOptions {
  readonly port?: number;
  readonly open: boolean;
}

export interface PlayOptions extends SiteOptions, CardOptions, ModuleOptions, RulesOptions {}

/** Of the `--cards` files. The page names those of each deck, once decks are chosen. */
function standInsOf(cards: readonly OracleCard[]): string[] {
  const pool = CardPool.withStandIns(bundledCards().with(cards));
  return standInsAmong(
    cards.flatMap(({ name }) => {
      const found = pool.find(name);
      return found?.supported ? found.definition : [];
    }),
  );
}

/** Serves until the process is stopped. With the text of a replay, the page opens on that. */
export async function play(options: PlayOptions, replay?: string): Promise<void> {
  const cards = await readListings(options);
  const { rules, script = [] } = options;
  // A replay is only watched, and a game's scripts are first loaded here to see that they can be.
  const paths = replay === undefined ? script : [];
  const { ruleset = null } = await readRules({
    rules: replay === undefined ? rules : undefined,
    script: paths,
  });
  const scripts = await readEach(paths, async (path) => ({
    file: basename(path),
    source: await readText(path, 1),
  }));
  const given = async (): Promise<Given> => ({
    cards,
    replacements: await replacingCards(),
    standIns: options.standIns,
    ruleset,
    scripts,
    hasReplay: replay !== undefined,
  });
  const data = new Map<string, MakeData>([
    ['/data/given.json', async () => JSON.stringify(await given())],
    ['/data/imported.json', importedCards],
    ['/data/images.json', importedImages],
  ]);
  if (replay !== undefined) data.set('/data/replay.json', () => replay);
  const site = await serveSite(SITE, data, options.port, new Map([['/cards/sync', syncCards]]));
  const url = replay === undefined ? site.url : `${site.url}#replay/given`;
  const what = replay === undefined ? 'table' : 'replay';
  const standIns =
    options.json && options.standIns ? standInsOf(cards.map(({ card }) => card)) : undefined;
  print(
    options.json
      ? JSON.stringify({ url, standIns })
      : `The ${what} is at ${url}\nPress Ctrl+C to close it.`,
  );
  if (!options.open) return;
  const advise = (): void => printError('No browser could be started. Open that address in one.');
  await open(url).then((browser) => browser.on('error', advise), advise);
}
