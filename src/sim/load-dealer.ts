import { Dealer } from './batch.ts';
import { importModules } from './code-files.ts';
import type { Match } from './match.ts';
import { loadBot } from './players.ts';

/** Loads the match's bots and modules from their files. A browser makes its `Dealer` itself. */
export async function loadDealer(match: Match): Promise<Dealer> {
  const bots = await Promise.all(match.bots.map(loadBot));
  return new Dealer(match, bots, await importModules(match.modules));
}
