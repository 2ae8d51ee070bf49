/**
 * Trains the general value and then the policy by self-play, and writes their weights.
 *
 *     npm run bots:train -- GAMES CARD_FILE LISTS.jsonl.gz...
 *
 * Each line of LISTS is a deck: `{main: {name: count}, commanders?: [name]}`. The decks of one file
 * meet each other, and a third of the games are between draft decks of the bundled set.
 */
import { readFileSync, writeFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { FEATURES } from '../src/bots/learned/features.ts';
import { fit, lossOf, type Career } from '../src/bots/learned/fit.ts';
import { Network } from '../src/bots/learned/network.ts';
import { bundledCards } from '../src/cards/index.ts';
import { readListings } from '../src/cards/node/read-card-file.ts';
import type { GameSetup } from '../src/engine/setup.ts';
import type { CardDefinition } from '../src/model/definition/index.ts';
import { findSet } from '../src/sim/limited/sets.ts';
import { matchOf } from '../src/sim/plan.ts';
import { seatingOf } from '../src/sim/seating.ts';
import { selfPlay } from '../src/sim/self-play.ts';
import { Random, seedRandom } from '../src/state/random.ts';
import { heuristicBot } from '../src/bots/heuristic/index.ts';
import { fitPolicy, policyOf, type Lesson } from '../src/bots/learned/policy.ts';
import { valueBy } from '../src/bots/learned/value.ts';
import { FULL_EFFORT, searchBot, type SearchOptions } from '../src/bots/search/index.ts';
import { playOut } from '../src/engine/play-out.ts';
import { tuneOptimiser } from '../src/cli/optimiser.ts';

interface List {
  readonly main: Record<string, number>;
  readonly commanders?: string[];
}

const GAMES_TO_A_SEARCHED_ONE = 16;
const SCHEDULE = { epochs: 8, rate: 0.15, lambda: 0.6 };
/** A list is used without its unsupported cards, if this share of it is left. */
const LEAST_SUPPORTED = 0.85;
/** A game of Commander takes about as long as this many others, so fewer are played. */
const COMMANDER_COST = 8;

tuneOptimiser();
const [games, cardFile, ...files] = process.argv.slice(2) as [string, string, ...string[]];
const pool = bundledCards().with((await readListings(cardFile)).map(({ card }) => card));
const random = new Random(seedRandom(0));

function supported(names: readonly string[]): CardDefinition[] {
  return names.flatMap((name) => {
    const found = pool.find(name);
    return found?.supported ? [found.definition] : [];
  });
}

function readFormat(file: string): { decks: CardDefinition[][]; isCommander: boolean } {
  const lines = gunzipSync(readFileSync(file)).toString().trim().split('\n');
  const lists = lines.map((line) => JSON.parse(line) as List);
  const decks = lists.flatMap(({ main, commanders = [] }) => {
    const names = Object.entries(main).flatMap(([name, count]) => Array<string>(count).fill(name));
    const deck = supported([...commanders, ...names]);
    const isWhole = supported(commanders).length === commanders.length;
    return isWhole && deck.length >= LEAST_SUPPORTED * names.length ? [deck] : [];
  });
  console.log(`${file}: ${decks.length} of ${lists.length} lists`);
  return { decks, isCommander: lists[0]?.commanders !== undefined };
}

const formats = files.map(readFormat).filter(({ decks }) => decks.length > 1);
const { cards, booster } = findSet('ecl', bundledCards());
const draft = matchOf({ decks: [cards], design: { kind: 'limited', format: 'draft', booster } });
let drafted = 0;

function setupOf(seed: number): GameSetup {
  if (seed % 3 === 0 || formats.length === 0)
    return { decks: seatingOf(draft, drafted++).seats.map(({ deck }) => deck), seed };
  const { decks, isCommander } = formats[random.below(formats.length)]!;
  if (isCommander && random.below(COMMANDER_COST) > 0) return setupOf(seed);
  const seated = Array.from(
    { length: isCommander ? 4 : 2 },
    () => decks[random.below(decks.length)]!,
  );
  return { decks: seated, seed, ruleset: isCommander ? 'commander' : undefined };
}

/** A game that fails is reported and left out. */
function playGames(first: number, count: number, play: (setup: GameSetup) => void): void {
  for (let game = first; game < first + count; game++) {
    try {
      play(setupOf(game));
    } catch (error) {
      console.error(`Game ${game} failed and is left out.`, error);
    }
  }
}

function writeWeights(file: string, declaration: string, weights: object, count: number): void {
  const rows = Object.entries(weights).map(([name, row]) => `  '${name}': ${JSON.stringify(row)},`);
  writeFileSync(
    `src/bots/learned/${file}.ts`,
    `/** Written by \`npm run bots:train\`, from ${count} games. */\n` +
      `// prettier-ignore\nexport const ${declaration} = {\n${rows.join('\n')}\n};\n`,
  );
}

function trainValue(count: number): Network {
  const training: Career[] = [];
  const heldOut: Career[] = [];
  playGames(0, count, (setup) =>
    (setup.seed % 20 === 1 ? heldOut : training).push(...selfPlay(setup)),
  );
  const network = new Network(FEATURES, {});
  for (const weights of [network.weights, network.output])
    weights.forEach((_, index) => (weights[index] = (random.below(2001) - 1000) / 10_000));
  for (const _ of fit(network, training, SCHEDULE))
    console.log(`Loss on games that are held out: ${lossOf(network, heldOut).toFixed(4)}`);
  writeWeights('general-value', 'GENERAL_VALUE: Record<string, number[]>', network.store(), count);
  return network;
}

/** The first seat tries every line, whatever the old policy thinks of it. */
function trainPolicy(first: number, count: number, network: Network): void {
  const lessons: Lesson[] = [];
  const options: SearchOptions = {
    effort: { ...FULL_EFFORT, leastPromise: 0 },
    value: valueBy(network),
    onLine: (traits, gain) => lessons.push({ traits, gain }),
  };
  playGames(first, count, (setup) => {
    playOut(
      setup,
      setup.decks.map((_, seat) => (seat === 0 ? searchBot(options) : heuristicBot())),
    );
  });
  const weights = fitPolicy(lessons);
  writeWeights('general-policy', 'GENERAL_POLICY: Record<string, number>', weights, count);
  const policy = policyOf(new Map(Object.entries(weights)));
  const gainOf = (some: Lesson[]): number => some.reduce((total, { gain }) => total + gain, 0);
  for (const least of [0.0005, 0.001, 0.002, 0.003, 0.004, 0.006]) {
    const tried = lessons.filter(({ traits }) => policy(traits) >= least);
    const shares = [tried.length / lessons.length, gainOf(tried) / gainOf(lessons)];
    console.log(
      `At a promise of ${least}, the shares of lines and of gain:`,
      ...shares.map((one) => one.toFixed(2)),
    );
  }
}

const valueGames = Number(games);
trainPolicy(valueGames, Math.ceil(valueGames / GAMES_TO_A_SEARCHED_ONE), trainValue(valueGames));
