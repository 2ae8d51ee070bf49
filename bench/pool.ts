import { fork } from 'node:child_process';
import { once } from 'node:events';
import { bundledCards } from '../src/cards/index.ts';
import { readListings } from '../src/cards/node/read-card-file.ts';
import type { CardDefinition } from '../src/model/definition/index.ts';
import { loadCard } from '../src/rules/turn/setup.ts';

import { draftDecks } from './decks.ts';
import { compareRates, type Rate, warmedUp } from './timing.ts';
import { inProcess } from './workloads.ts';

const POOL = '../shared/data/cards/oracle-pool.jsonl.gz';

/** Loading cannot be undone, so the two sides are processes that take turns. */
export async function slowdownWithPool(): Promise<number> {
  const [bundled, whole] = [await startSide('bundled'), await startSide('pool')];
  const slowdown = await compareRates(bundled.play, whole.play);
  bundled.stop();
  whole.stop();
  return slowdown;
}

interface Side {
  readonly play: (duration: number) => Promise<Rate>;
  readonly stop: () => void;
}

async function startSide(cards: 'bundled' | 'pool'): Promise<Side> {
  const child = fork(process.argv[1]!, [cards]);
  await once(child, 'message');
  return {
    async play(duration) {
      child.send(duration);
      return ((await once(child, 'message')) as [Rate])[0];
    },
    stop: () => child.kill(),
  };
}

/** What the benchmark does when it is started as one of those sides. */
export async function serveAsSide(cards: string): Promise<void> {
  const loaded = cards === 'pool' ? await loadWholePool() : [];
  const meter = warmedUp(inProcess(draftDecks(), 'random'));
  // The count keeps the cards in memory.
  process.on('message', (duration: number) => {
    process.send!({ ...meter(duration), cards: loaded.length });
  });
  process.send!('ready');
}

/** Compiles every card of the pool, and loads each supported one into the rules. */
async function loadWholePool(): Promise<CardDefinition[]> {
  const cards = (await readListings(POOL)).map(({ card }) => card);
  const pool = bundledCards().with(cards);
  const definitions = cards.flatMap(({ name }) => {
    const compiled = pool.find(name);
    return compiled?.supported ? [compiled.definition] : [];
  });
  for (const definition of definitions) loadCard(definition);
  return definitions;
}
