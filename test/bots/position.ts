import { parse } from 'yaml';
import { heuristicBot } from '../../src/bots/heuristic/index.ts';
import { bundledCards } from '../../src/cards/index.ts';
import { describeQuestion } from '../../src/engine/decisions.ts';
import { botRandom } from '../../src/engine/play-out.ts';
import { makeView } from '../../src/engine/view.ts';
import { findCards } from '../../src/proof/cards.ts';
import { parseScenario } from '../../src/proof/format/schema.ts';
import { setUpTable } from '../../src/proof/setup.ts';
import { Rules } from '../../src/rules/rules.ts';
import { advance, take } from '../../src/rules/turn/machine.ts';
import { MAGIC, compileRuleset } from '../../src/rules/turn/ruleset.ts';

/**
 * Lets two heuristic bots play out the turn from a scenario's `setup`. Those named in `attackers`
 * are made to attack, whatever their bot thinks.
 */
export function playTurn(setup, attackers = []) {
  const scenario = parseScenario({
    name: 'position',
    setup: parse(setup),
    steps: [{ resolve: 'all' }],
  });
  const { state } = setUpTable(scenario, findCards(scenario, bundledCards())).game;
  const bots = [heuristicBot(), heuristicBot()];
  const moves = [];
  const answer = (question) => {
    const { player, kind } = question;
    const decision = describeQuestion(game, question, false);
    const isForced = kind === 'attack' && attackers.includes(decision.source.name);
    const choice = isForced
      ? 1
      : bots[player].decide({
          player,
          kind,
          count: decision.options.length,
          step: game.step.name,
          active: game.state.active,
          stackSize: game.stack.length,
          random: botRandom(0, player),
          decision: () => decision,
          view: () => makeView(game, player, question),
        });
    const { type, name } = decision.options[choice];
    if (kind === 'priority' && type !== 'pass') moves.push(`${type} ${name}`);
    if (kind === 'attack' && type !== 'done') moves.push(`attack ${decision.source.name}`);
    if (kind === 'block' && type !== 'done') moves.push(`block ${decision.source.name}`);
    return choice;
  };
  const game = new Rules(state, compileRuleset(MAGIC), { answer });
  // Every step then stops for priority, so the next turn is seen to begin.
  game.holdPriority = true;
  const { turn } = state;
  for (let question = advance(game); question && state.turn === turn; question = advance(game)) {
    take(game, question.options[answer(question)]);
  }
  const view = makeView(game, 0, undefined);
  const [A, B] = view.players.map(({ life, graveyard }, seat) => ({
    life,
    graveyard: graveyard.map(({ name }) => name).sort(),
    permanent: (name) =>
      view.battlefield.find((one) => one.controller === seat && one.name === name),
  }));
  return { moves, A, B, winner: view.result?.winner };
}
