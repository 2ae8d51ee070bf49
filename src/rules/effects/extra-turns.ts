/** CR 500.7: extra turns and phases, and what is to happen in one of them. */
import type { EffectOf, TriggeredAbility } from '../../model/definition/index.ts';
import { appended } from '../../state/lists.ts';
import { endDelayed } from '../layers/lasting.ts';
import { reportAction } from '../pipeline/perform.ts';
import { loadPlayers } from '../references/selectors.ts';
import type { Rules } from '../rules.ts';
import type { Behaviour } from './behaviour.ts';
import { loadEffects, runEffects } from './load.ts';
import type { Frame } from '../../state/frame.ts';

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

/** The added steps that will still wait once the present phase is over. */
function stepsOfLaterPhases({ state, ruleset, step }: Rules): number {
  const later = state.extraSteps.findIndex(
    (next, index) =>
      next <= (state.extraSteps[index - 1] ?? state.step) ||
      ruleset.steps[next]!.phase !== step.phase,
  );
  return later < 0 ? 0 : state.extraSteps.length - later;
}

/** CR 500.8: for the phase that has just been added, though others may yet be put in front of it. */
export function awaitNextPhase(game: Rules, frame: Frame, opening: TriggeredAbility): void {
  const isDue = {
    check: 'stepsLeft',
    count: game.state.extraPhases.length - 1 + stepsOfLaterPhases(game),
  } as const;
  // What waited for an earlier phase in this place is void, since that phase was skipped.
  endDelayed(game, ({ ability }) => {
    const earlier = ability.events[0]?.while;
    return earlier?.check === 'stepsLeft' && earlier.count === isDue.count;
  });
  const trigger = {
    ...opening,
    events: opening.events.map((event) => ({ ...event, while: isDue })),
  };
  runEffects(game, frame, loadEffects([{ effect: 'delay', trigger, until: 'endOfTurn' }]));
}
