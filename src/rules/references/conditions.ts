/** Turns conditions into closures. */
import type { Amount, Comparison, Condition } from '../../model/definition/index.ts';
import type { Filter, Test } from '../../model/definition/references.ts';
import { contains } from '../../model/definition/walk.ts';
import type { PlayerId } from '../../model/ids.ts';
import { boundNumber, type Frame } from '../../state/frame.ts';
import { attackedLastCombat, attackedLastTurn } from '../designations/last-attacks.ts';
import { marksOf, RIVAL_CROWNED } from '../designations/marks.ts';
import type { Rules } from '../rules.ts';
import { loadAmount } from './amounts.ts';
import { loadDepartedCount } from './departed.ts';
import { Domain } from './domain.ts';
import { loadFilter } from './filters.ts';
import { loadPlayers, loadSelector } from './selectors.ts';
import { makeMask } from '../../state/characteristics.ts';
import { COLORS } from '../../model/words.ts';

export type Check = (game: Rules, frame: Frame) => boolean;

/** CR 800.4i: "if an opponent lost life this turn" also finds one who has left the game since. */
function isAboutPlayersPast([who, ...rest]: Filter): boolean {
  const isAboutPast = (test: Test): boolean => contains(test, (node) => node.measure === 'history');
  return (
    (who?.test === 'player' || who?.test === 'opponent') &&
    rest.length > 0 &&
    rest.every(isAboutPast)
  );
}

export function loadCondition(condition: Condition): Check {
  switch (condition.check) {
    case 'compare':
      return loadComparison(condition.left, condition.is, condition.right);
    case 'exists': {
      if (condition.of.select === 'all' && isAboutPlayersPast(condition.of.filter)) {
        const { player } = loadFilter(condition.of.filter);
        return (game, frame) =>
          game.state.players.some((_, seat) => player(game, frame, seat as PlayerId));
      }
      if (condition.of.select === 'all') {
        const domain = new Domain(condition.of.filter);
        const departed = loadDepartedCount(condition.of);
        if (departed)
          return (game, frame) => domain.list(game, frame, 1).length + departed(game, frame) > 0;
        return (game, frame) => domain.list(game, frame, 1).length > 0;
      }
      const { select } = loadSelector(condition.of);
      return (game, frame) => select(game, frame).length > 0;
    }
    case 'did':
      return (_, frame) => boundNumber(frame, condition.ref) > 0;
    case 'turn': {
      const { player } = loadSelector(condition.of);
      return (game, frame) => {
        return player(game, frame, game.state.active) && (!condition.mainPhase || game.step.isMain);
      };
    }
    case 'step':
      return (game) => {
        if (condition.attackOnly && game.state.attacks.length === 0) return false;
        return condition.steps.includes(game.step.like!);
      };
    case 'daytime':
      return (game) => game.state.daytime === condition.is;
    case 'rivalCrowned':
      return (game) => game.stack.slice(-1).some((id) => marksOf(game, id).includes(RIVAL_CROWNED));
    case 'outsideIdentity': {
      const color = makeMask(COLORS, [condition.color]);
      return (game, { controller }) =>
        game.player(controller).commander >= 0 && !(game.player(controller).identity & color);
    }
    case 'attackedLastTurn': {
      const [attackers, defenders] = [loadPlayers(condition.by), loadPlayers(condition.whom)];
      return (game, frame) =>
        attackers(game, frame).some((attacker) =>
          defenders(game, frame).some((defender) => attackedLastTurn(game, attacker, defender)),
        );
    }
    case 'stepsLeft':
      return (game) => game.state.extraSteps.length === condition.count;
    case 'attackedLastCombat': {
      const defenders = loadPlayers(condition.whom);
      return (game, frame) =>
        defenders(game, frame).some((one) =>
          attackedLastCombat(game, frame.controller, frame.source, one),
        );
    }
    case 'announced':
      return (game, frame) => (game.recall(frame.source)?.announced ?? null) !== null;
    case 'chose':
      return (_, frame) =>
        frame.chosenType === condition.word ||
        frame.chosenType.split(' and ').includes(condition.word);
    case 'not': {
      const inner = loadCondition(condition.of);
      return (game, frame) => !inner(game, frame);
    }
    case 'all': {
      const parts = condition.of.map(loadCondition);
      return (game, frame) => parts.every((part) => part(game, frame));
    }
    case 'any': {
      const parts = condition.of.map(loadCondition);
      return (game, frame) => parts.some((part) => part(game, frame));
    }
  }
}

export function loadOptionalCondition(condition: Condition | undefined): Check | null {
  return condition === undefined ? null : loadCondition(condition);
}

export function loadComparison(first: Amount, is: Comparison, second: Amount): Check {
  const left = loadAmount(first);
  const right = loadAmount(second);
  switch (is) {
    case '<':
      return (game, frame) => left(game, frame) < right(game, frame);
    case '<=':
      return (game, frame) => left(game, frame) <= right(game, frame);
    case '=':
      return (game, frame) => left(game, frame) === right(game, frame);
    case '>=':
      return (game, frame) => left(game, frame) >= right(game, frame);
    case '>':
      return (game, frame) => left(game, frame) > right(game, frame);
  }
}
