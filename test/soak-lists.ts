/**
 * `npm run soak:lists -- GAMES FIRST_SEED CARD_FILE LISTS.jsonl.gz...`: random games between real lists,
 * with every invariant checked. The lists of one file meet each other, less their unsupported cards.
 */
import { readFileSync } from 'node:fs';
import { createContext, Script } from 'node:vm';
import { gunzipSync } from 'node:zlib';
import { bundledCards, resolveDeck } from '../src/cards/index.ts';
import { readListings } from '../src/cards/node/read-card-file.ts';
import { parseDeck } from '../src/decks/index.ts';
import { findRuleset } from '../src/engine/index.ts';
import { Dice } from './support/dice.ts';
import { playChecked } from './support/invariants.ts';

/** A game of Commander takes as long as many others, so only one of so many turns of its file is played. */
const COMMANDER_SHARE = 8;
/** A game that takes longer than this has stalled. */
const MOST_MILLISECONDS = 20_000;

const NOTABLE_MILLISECONDS = 2000;
const GAMES_PER_LINE = 5000;

const [games, first, cardFile, ...files] = process.argv.slice(2);
const pool = bundledCards().with((await readListings(cardFile)).map(({ card }) => card));
const isSupported = (name) => pool.find(name)?.supported === true;

function linesOf(counts = {}) {
  return Object.entries(counts).flatMap(([name, count]) =>
    isSupported(name) ? `${count} ${name}` : [],
  );
}

function readFormat(file) {
  const lists = gunzipSync(readFileSync(file))
    .toString()
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  const ruleset = lists[0].commanders ? 'commander' : undefined;
  const decks = lists.flatMap(({ commanders = [], main, sideboard }) => {
    const leaders = commanders.map((name) => `1 ${name}`);
    const text = [
      'Commander',
      ...leaders,
      'Deck',
      ...linesOf(main),
      'Sideboard',
      ...linesOf(sideboard),
    ];
    try {
      return [
        resolveDeck(parseDeck(text.join('\n')), pool, file, ruleset && findRuleset(ruleset).deck),
      ];
    } catch {
      return [];
    }
  });
  console.log(`${file}: ${decks.length} of ${lists.length} lists`);
  return { decks, ruleset, players: ruleset && !file.includes('duel') ? 4 : 2 };
}

const context = createContext();
const call = new Script('play()');

/** A busy machine can hold up any game, so only processor time counts. */
function playWatched(setup) {
  context.play = () => playChecked(setup, { caches: setup.seed % 63 === 0, listings: true });
  const before = process.cpuUsage();
  const state = call.runInContext(context, { timeout: 10 * MOST_MILLISECONDS });
  const took = Math.round(process.cpuUsage(before).user / 1000);
  if (took > MOST_MILLISECONDS) throw new Error(`It took ${took} ms.`);
  if (took > NOTABLE_MILLISECONDS) console.log(`Seed ${setup.seed} took ${took} ms.`);
  return state;
}

const formats = files.map(readFormat);
const turns = formats.flatMap((format) => Array(format.ruleset ? 1 : COMMANDER_SHARE).fill(format));
const endings = {};
let faults = 0;
for (let seed = Number(first); seed < Number(first) + Number(games); seed++) {
  const dice = new Dice(seed);
  const { decks, ruleset, players } = dice.pick(turns);
  const seats = Array.from({ length: players }, () => dice.pick(decks));
  try {
    const { result } = playWatched({ decks: seats, seed, ruleset });
    endings[result.reason] = (endings[result.reason] ?? 0) + 1;
  } catch (error) {
    faults++;
    console.error(`Seed ${seed}:`, error);
  }
  const played = seed + 1 - Number(first);
  if (played % GAMES_PER_LINE === 0)
    console.log(`${played} games in ${Math.round(process.uptime())} s`);
}
console.log(`${games} games, ${faults} faults. Endings:`, endings);
process.exitCode = faults > 0 ? 1 : 0;
