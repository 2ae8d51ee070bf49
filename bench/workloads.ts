import { spawnSync } from 'node:child_process';
import { botNamed } from '../src/bots/index.ts';
import { Game, botRandom, playOut, type GameSetup } from '../src/engine/index.ts';
import type { CardDefinition } from '../src/model/definition/index.ts';
import type { Work } from './timing.ts';

type Decks = readonly (readonly CardDefinition[])[];

/** Goes through every pairing of the decks. With one deck, that is its mirror. */
function setupFor(decks: Decks, index: number): GameSetup {
  const one = decks[index % decks.length]!;
  const other = decks[Math.floor(index / decks.length) % decks.length]!;
  return { decks: [one, other], seed: index, first: index % 2 };
}

/** Plays a game, and counts its turns. */
export function inProcess(decks: Decks, bot: string): Work {
  const make = botNamed(bot);
  return (index) => playOut(setupFor(decks, index), [make(), make()]).turns;
}

/** Plays as the random bot does, until the game is over or has made that many decisions. */
function playThroughApply(setup: GameSetup, decisions = Infinity): Game {
  const game = Game.begin(setup);
  const randoms = [botRandom(setup.seed, 0), botRandom(setup.seed, 1)];
  for (let made = 0; made < decisions && game.pending; made++) {
    const { player, kind, options } = game.pending;
    game.apply(player, options[kind === 'mulligan' ? 0 : randoms[player]!.below(options.length)]!);
  }
  return game;
}

/** The same games as `inProcess` with random bots, through the public interface. */
export function throughApply(decks: Decks): Work {
  return (index) => playThroughApply(setupFor(decks, index)).view(0).turn;
}

export function forking(decks: Decks): Work {
  const game = playThroughApply(setupFor(decks, 0), 60);
  // Keeping the forks stops the compiler from leaving them out.
  const kept: Game[] = [];
  return () => {
    for (let count = 0; count < 1000; count++) kept[count] = game.fork();
    return kept.length;
  };
}

/** Runs the built command, and returns its JSON and the seconds from start to finish. */
export function command(...parameters: string[]): {
  json: Record<string, number>;
  seconds: number;
} {
  const started = performance.now();
  const run = spawnSync(process.execPath, ['dist/cli.js', ...parameters, '--json'], {
    encoding: 'utf8',
  });
  if (run.status !== 0) throw new Error(`apnap ${parameters.join(' ')} failed: ${run.stderr}`);
  const seconds = (performance.now() - started) / 1000;
  return { json: JSON.parse(run.stdout) as Record<string, number>, seconds };
}

export function startsPerSecond(): number {
  return 1 / command('sim', '--games', '1').seconds;
}
