/** Plays a training game, and records what each seat knew as each turn began. */
import { explorerBot } from '../bots/learned/explorer.ts';
import { inputsOf, type Familiar, type Inputs } from '../bots/learned/features.ts';
import type { Career } from '../bots/learned/fit.ts';
import type { Bot } from '../engine/bot.ts';
import { BotDriver } from '../engine/bot-driver.ts';
import { prepare, type GameSetup } from '../engine/setup.ts';

/** A game that is not over by then teaches little, and is dropped. */
const MOST_TURNS_A_SEAT = 40;

export function selfPlay(
  setup: GameSetup,
  familiarAt?: (seat: number) => Familiar,
  bots: readonly Bot[] = setup.decks.map(explorerBot),
): Career[] {
  const { state, ruleset } = prepare(setup);
  const table = new BotDriver({ ruleset }, state, bots, setup.seed);
  const positions = bots.map((): Inputs[] => []);
  const familiar = bots.map((_, seat) => familiarAt?.(seat));
  for (table.advanceTurns(1, 0); state.result === null; table.advanceTurns(1, 0)) {
    if (state.turn > MOST_TURNS_A_SEAT * bots.length) return [];
    positions.forEach((own, seat) => {
      if (!state.players[seat]!.lost) own.push(inputsOf(table.queriesOf(seat), familiar[seat]));
    });
  }
  const { winner } = state.result;
  if (winner === null) return [];
  return positions.map((own, seat) => ({ positions: own, outcome: Number(seat === winner) }));
}
