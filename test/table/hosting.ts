/** The table's worker, without a browser. */
import { stringify } from 'yaml';
import { Host } from '../../src/table/host.ts';

const HABITS = { stops: { own: { main1: 'able' }, other: {} }, fullControl: false };

export async function openHost(store = {}, habits = HABITS, cards = [], more = {}) {
  const listings = cards.map((card) => ({ card, sets: [], formats: [] }));
  const given = { cards: listings, replacements: [], ruleset: null, ...more };
  const host = new Host({
    download: async (name) => (name === 'given' ? JSON.stringify(given) : '[]'),
    games: {
      read: async () => store.game,
      update: async (change) => void (store.game = change(store.game)),
    },
  });
  await host.open(habits, []);
  return host;
}

const STOPS = { own: { main1: 'always', main2: 'able' }, other: {} };

/** A person with the cards of `A`, in their main phase. */
export async function sitAt(A, B = {}, cards = [], fullControl = false) {
  const host = await openHost({}, { stops: STOPS, fullControl });
  const text = stringify({ name: 'Position', cards, setup: { A, B } });
  return { host, scene: await host.startPuzzle({ name: 'position.yaml', text }, 0) };
}
