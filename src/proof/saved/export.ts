/** Writes the position of a game as a scenario. */
import type { PlayerId } from '../../model/ids.ts';
import type { RulesModule } from '../../model/modules.ts';
import { isOneOf, STEPS } from '../../model/words.ts';
import { zoneOf } from '../board.ts';
import { counted, printScenario } from '../format/printing.ts';
import { seatOf } from '../format/scenario.ts';
import type { ScenarioGame } from '../scenario-game.ts';
import { plainSetup } from './plain.ts';
import { openSave } from './resume.ts';

export interface ExportOptions {
  readonly name?: string;
  /** Writes out the zones in place of the save. `why` then lists what a setup cannot say. */
  readonly plain?: boolean;
  /** Those that the game had. */
  readonly modules?: readonly RulesModule[];
}

/** Takes a game, or what its `save()` returned. The scenario shows every hidden card. */
export function makeScenario(
  game: { save(): string } | string,
  options: ExportOptions = {},
): string {
  const save = typeof game === 'string' ? game : game.save();
  const table = openSave(save, true, options.modules);
  const { name = `Turn ${table.game.state.turn}, ${table.game.step.name}`, plain } = options;
  if (plain) return printScenario({ name, ...plainSetup(table), steps: [] });
  return printScenario({ name, steps: [{ expect: checkOf(table) }], setup: { save } });
}

/** Tells a reader what the save holds. */
function checkOf(table: ScenarioGame): object {
  const { game, names } = table;
  const check: Record<string, unknown> = { turn: game.state.turn };
  if (isOneOf(STEPS, game.step.name)) check.step = game.step.name;
  if (game.stack.length > 0) check.stack = game.stack.length;
  game.state.players.forEach(({ life }, seat) => {
    const player: Record<string, unknown> = { life };
    for (const zone of ['battlefield', 'hand', 'graveyard', 'exile'] as const) {
      const cards = zoneOf(game, seat as PlayerId, zone).map((id) => names.describe(id));
      const entries = cards.toSorted().map((card) => ({ card }));
      // What is face down has no name to check.
      if (cards.length > 0) player[zone] = cards.includes('') ? cards.length : counted(entries);
    }
    check[seatOf(seat as PlayerId)] = player;
  });
  return check;
}
