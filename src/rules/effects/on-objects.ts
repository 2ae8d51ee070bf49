/** The common part of effects that do one thing to each of some objects. */
import type { Effect, Selector } from '../../model/definition/index.ts';
import type { Command } from '../../state/command.ts';
import type { Frame } from '../../state/frame.ts';
import type { GameObject } from '../../state/objects.ts';
import type { Measure } from '../references/amounts.ts';
import { loadCount } from '../references/amounts.ts';
import { type Purpose, totalWeight } from '../references/choice.ts';
import type { Check } from '../references/conditions.ts';
import { loadSelector, type Select } from '../references/selectors.ts';
import { existing, idsOf } from '../references/subjects.ts';
import type { Rules } from '../rules.ts';
import type { Behaviour, Claim, Need } from './behaviour.ts';

type Eligible = NonNullable<Purpose['eligible']>;

export interface Objects {
  /** Makes any choice, and yields the objects that the effect can be done to. */
  readonly take: (game: Rules, frame: Frame) => GameObject[];
  readonly possible: Check;
  readonly need: Need;
}

export function loadObjects(
  effect: Effect,
  what: Selector,
  claim: Claim,
  eligible: Eligible,
): Objects {
  const { select, choice } = loadSelector(what, { effect, eligible });
  const take = (game: Rules, frame: Frame): GameObject[] => {
    const selected = select(game, frame);

    return existing(game, frame, selected).filter((object) => eligible(game, frame, object));
  };
  const candidates: Select = choice?.candidates ?? ((game, frame) => idsOf(take(game, frame)));
  // "All cards in your hand" may be none, but "this creature" must be there.
  const fewest = what.select === 'all' ? 0 : what.select === 'topOfGraveyard' ? what.count : 1;
  // CR 118.3: the top three cards cannot be taken from a library of two.
  const least = what.select === 'top' ? loadCount(what.count) : choice?.least;
  const count: Measure = least ?? ((game, frame) => Math.max(fewest, select(game, frame).length));
  const weigh = choice?.weigh ?? null;
  const possible: Check = (game, frame) =>
    totalWeight(game, weigh, candidates(game, frame)) >=
    Math.max(weigh ? 0 : fewest, least?.(game, frame) ?? 0);
  if (what.select === 'union' && what.of.some((part) => part.select === 'choice')) {
    // To list what such a union yields would be to ask for the choices.
    const parts = what.of.map((part) => loadObjects(effect, part, claim, eligible));
    const isOptional = (part: Selector): boolean => part.select === 'choice' && part.min === 0;
    const needed = parts.filter((_, index) => !isOptional(what.of[index]!));
    const canTake: Check = (game, frame) =>
      needed.every((part) => part.possible(game, frame)) &&
      parts.some((part) => part.possible(game, frame));
    return {
      take,
      possible: canTake,
      need: { effect, candidates, count, claim, weigh, isFixed: true },
    };
  }
  const isFixed = what.select === 'choice' ? what.random === true : true;
  return { take, possible, need: { effect, candidates, count, claim, weigh, isFixed } };
}

export function onEach(objects: Objects, command: (object: GameObject) => Command): Behaviour {
  return {
    commands: (game, frame) => objects.take(game, frame).map((object) => command(object)),
    possible: objects.possible,
    need: objects.need,
  };
}
