/** Starts a scenario from a saved game. */
import { parseSave } from '../../engine/saves/save.ts';
import { InputError } from '../../model/errors.ts';
import type { RulesModule } from '../../model/modules.ts';
import { copyPlayer } from '../../state/players.ts';
import { Stage, copyState } from '../../state/state.ts';
import { AnswerQueue } from '../answers/queue.ts';
import type { SetupCards } from '../cards.ts';
import type { Scenario } from '../format/scenario.ts';
import { activatedAbilities } from '../naming/ability-text.ts';
import { checkNames, type StepChecker } from '../naming/vocabulary.ts';
import { invalid } from '../problems.ts';
import { ScenarioGame } from '../scenario-game.ts';

/**
 * A cast or a resolution that was under way stands at its beginning again, so that the steps can
 * make all of its choices. Throws an `InputError` for a save that cannot be opened.
 */
export function openSave(
  save: string,
  strict: boolean,
  modules?: readonly RulesModule[],
): ScenarioGame {
  const [{ ruleset }, { start }] = parseSave(save, { modules });
  const state = copyState(start.state);
  state.players.forEach((player, seat) => {
    state.players[seat] = Object.assign(copyPlayer(player), { fullControl: false });
  });
  const printings = state.objects.flatMap((object) => object?.printing ?? []);
  const glossary = {
    labels: new Map(),
    wordings: new Map(),
    activated: activatedAbilities(printings),
  };
  const table = new ScenarioGame(state, ruleset, glossary, new AnswerQueue(), strict);
  table.isPaused = state.stage !== Stage.Priority && !table.isOver;
  return table;
}

export function resumeTable(
  scenario: Scenario,
  cards: SetupCards,
  modules?: readonly RulesModule[],
): { table: ScenarioGame; checkSteps: StepChecker } {
  const { setup, strict } = scenario;
  let table: ScenarioGame;
  try {
    table = openSave(setup.save!, strict, modules);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw invalid(error.message.replace(/\.$/, ''), ['setup', 'save']);
  }
  const { players, objects } = table.game.state;
  const saved = objects.flatMap((object) => (object ? [object.printing, object.base] : []));
  const checkSteps = checkNames(scenario, { ...cards, players: players.length }, modules, saved);
  table.queue.addForEach(setup.answers, ['setup', 'answers']);
  return { table, checkSteps };
}
