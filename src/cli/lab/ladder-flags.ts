/** The command `ladder` and its flags. */
import { InvalidArgumentError, type Command } from 'commander';
import { BOTS } from '../../bots/index.ts';
import type { Hypotheses } from '../../sim/ladder/sequential.ts';
import { MOST_GAMES } from '../../sim/limits.ts';
import type { LadderOptions } from '../commands/ladder.ts';
import { cardsOption, moduleOption, rulesOption, scriptOption, wholeNumber } from '../options.ts';
import { subcommand, type Deliver } from '../subcommand.ts';
import { DEFAULT_GAMES, SEEDS, workersOption } from './flags.ts';

function parseHypotheses(text: string): Hypotheses {
  const [, low, high] = /^([+-]?\d*\.?\d+)\s*,\s*([+-]?\d*\.?\d+)$/.exec(text) ?? [];
  if (Number(low) < Number(high)) return [Number(low), Number(high)];
  throw new InvalidArgumentError('Give two leads in Elo, the smaller first, such as 0,20.');
}

export function addLadder(program: Command, deliver: Deliver): void {
  const example = 'ladder ./mine.mjs heuristic --decks decks/ --sprt 0,20';
  const games = `how many games every two bots play (default: ${DEFAULT_GAMES})`;
  subcommand(program, 'ladder', 'rate bots against each other, in Elo', example)
    .argument('<bots...>', `${[...BOTS.keys()].join(', ')} or a module's path; the last is rated 0`)
    .option('--decks <decks...>', 'files or folders to draw from (default: two bundled decks)')
    .option('--mirrors', 'give both seats the same deck')
    .option('--games <n>', games, wholeNumber(1, MOST_GAMES / 1000))
    .option(
      '--sprt <low,high>',
      'stop once one of these leads in Elo is ruled out',
      parseHypotheses,
    )
    .option('--seed <s>', 'the same seed gives the same games', SEEDS, 0)
    .addOption(workersOption())
    .option('--redis <url>', 'play on "apnap worker" processes, through this Redis server')
    .option('--errors <dir>', 'where to save replays of games that fail', 'apnap-errors')
    .addOption(cardsOption())
    .addOption(rulesOption())
    .addOption(moduleOption())
    .addOption(scriptOption())
    .action(async (bots: string[], options: LadderOptions) => {
      const { ladder } = await import('../commands/ladder.ts');
      deliver(await ladder(bots, options), options);
    });
}
