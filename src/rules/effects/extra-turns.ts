/** CR 500.7: extra turns, and what is to happen in one of them. */
import type { EffectOf, TriggeredAbility } from '../../model/definition/index.ts';
import { appended } from '../../state/lists.ts';
import { endDelayed } from '../layers/lasting.ts';
import { reportAction } from '../pipeline/perform.ts';
import { loadPlayers } from '../references/selectors.ts';
import type { Rules } from '../rules.ts';
import type { Behaviour } from './behaviour.ts';
import { loadEffects, runEffects } from './load.ts';

/** An extra turn is known by how many others wait beneath it. */
function actionOfTurn(waiting: number): string {
  return `extra turn ${waiting}`;
}

export function reportExtraTurn(game: Rules, waiting: number): void {
  reportAction(game, actionOfTurn(waiting), game.state.active);
}

/** The turn that was added last is taken first. */
export function loadExtraTurn({ player, during }: EffectOf<'extraTurn'>): Behaviour {
  const players = loadPlayers(player);
  return {
    run(game, frame) {
      const { state } = game;
      for (const taker of players(game, frame)) {
        const action = actionOfTurn(state.extraTurns.length);
        state.extraTurns = appended(state.extraTurns, taker);
        // What waited for an earlier turn in this place is void, since that turn was skipped.
        endDelayed(game, ({ ability }) => ability.events[0]?.action === action);
        if (during === undefined) continue;
        const trigger: TriggeredAbility = {
          ability: 'triggered',
          events: [{ on: 'action', action }],
          atOnce: true,
          effects: during,
        };
        runEffects(game, frame, loadEffects([{ effect: 'delay', trigger }]));
      }
      return true;
    },
  };
}
