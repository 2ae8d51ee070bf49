/** A `Game` at a scenario's setup. The public API has no way to one, so this uses internals. */
import { Game } from '../../src/engine/index.ts';
import { restore, snapshotOf } from '../../src/engine/position.ts';
import { makeSave } from '../../src/engine/saves/save.ts';
import { parseScenario } from '../../src/proof/format/schema.ts';
import { Problem } from '../../src/proof/problems.ts';
import { layOut } from '../../src/proof/source.ts';
import { gameAt as attendedAt } from '../../src/table/puzzles/position.ts';

/** The setup is no position: a card cannot be where it is listed. */
export class SetupError extends Error {}

export function gameAt(setup, cards, { fullControl = false, quick = true } = {}) {
  const { state, ruleset } = tableAt(setup, cards).game;
  state.quick = quick;
  if (fullControl) return attendedAt(state, ruleset, true);
  return Game.load(makeSave({ ruleset }, restore({ ruleset }, snapshotOf(state), [], null)));
}

function tableAt(setup, cards) {
  try {
    const scenario = parseScenario({ name: 'A position', strict: false, setup, steps: [] });
    return layOut(scenario, { cards }, { assume() {} }).table;
  } catch (error) {
    throw error instanceof Problem ? new SetupError(error.message) : error;
  }
}
