/** The work that both sides do. It is built against the release too, so it uses only what that has. */
import { readFileSync } from 'node:fs';
import { botNamed } from '../../src/bots/index.ts';
import { parseDeck } from '../../src/decks/index.ts';
import { botRandom, Game, playOut, type GameSetup } from '../../src/engine/index.ts';
import { Env, LAYOUT } from '../../src/env/index.ts';
import { readDecks, type Decks } from './decks.ts';

export interface Workload {
  readonly through: 'playOut' | 'apply' | 'env';
  readonly lists: readonly string[];
  readonly cards?: string;
  readonly bot?: string;
  readonly commander?: true;
}

/** Plays the game with that number, and returns how many units that was: turns, actions or steps. */
export type Work = (index: number) => number;

/** Goes through every pairing of the decks. With one deck, that is its mirror. */
function setupFor(decks: Decks, index: number, commander: boolean): GameSetup {
  if (commander) return { decks, seed: index, ruleset: 'commander' };
  const one = decks[index % decks.length]!;
  const other = decks[Math.floor(index / decks.length) % decks.length]!;
  return { decks: [one, other], seed: index, first: index % 2 };
}

/** Plays as the random bot does. The release skips single options, so a quick game is the same work. */
function actionsThroughApply(setup: GameSetup): number {
  const game = Game.begin({ ...setup, quick: true });
  const random = botRandom(setup.seed, 0);
  let actions = 0;
  for (; game.pending; actions++) {
    const { player, kind, options } = game.pending;
    game.apply(player, options[kind === 'mulligan' ? 0 : random.below(options.length)]!);
  }
  return actions;
}

/** Both seats play as the random bot does, and every step writes an observation. */
function envSteps(path: string): Work {
  const mulligan = LAYOUT.globals.indexOf('kind.mulligan');
  const deck = parseDeck(readFileSync(path, 'utf8'));
  const env = Env.create({ decks: [deck, deck] });
  const random = botRandom(0, 0);
  return (seed) => {
    let steps = 0;
    for (let step = env.reset(seed); !step.terminated && !step.truncated; steps++) {
      const { globals, mask } = step.observation;
      step = env.step(globals[mulligan] ? 0 : random.below(mask.lastIndexOf(1) + 1));
    }
    return steps;
  };
}

export async function prepareWork({
  through,
  lists,
  cards,
  bot,
  commander,
}: Workload): Promise<Work> {
  if (through === 'env') return envSteps(lists[0]!);
  const decks = await readDecks(lists, cards, commander === true);
  if (through === 'apply') return (index) => actionsThroughApply(setupFor(decks, index, false));
  const make = botNamed(bot ?? 'random');
  return (index) => {
    const setup = setupFor(decks, index, commander === true);
    return playOut(
      setup,
      setup.decks.map(() => make()),
    ).turns;
  };
}
