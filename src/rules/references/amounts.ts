/** Turns amounts into closures. */
import type { Amount, Selector, Stat, Test } from '../../model/definition/index.ts';
import { contains } from '../../model/definition/walk.ts';
import { isPlayer, slotOf, type Entity, type PlayerId } from '../../model/ids.ts';
import { ALL_COLORS } from '../../model/mana.ts';
import { COLORS } from '../../model/words.ts';
import { makeMask, Type } from '../../state/characteristics.ts';
import { boundEntities, boundNumber, type Frame } from '../../state/frame.ts';
import { countBits, NONE } from '../../state/lists.ts';
import { countCounters, type GameObject } from '../../state/objects.ts';
import { Zone } from '../../state/zones.ts';
import { keyOf } from '../abilities/key.ts';
import { loadPattern } from '../pipeline/patterns.ts';
import { timesMutated } from '../designations/merging.ts';
import type { Rules } from '../rules.ts';
import { countUses } from '../uses.ts';
import { baseSizeOf } from './base-power.ts';
import { loadCondition } from './conditions.ts';
import { loadDepartedCount } from './departed.ts';
import { loadPlayers, loadSelector } from './selectors.ts';
import { inspect, inspectUnmoved, withCandidate } from './subjects.ts';
import {
  countKinds,
  countSymbols,
  devotionOf,
  figureOf,
  mostOfOneType,
  partySize,
} from './tallies.ts';
import { numberNotedBy } from '../designations/notes.ts';

export type Measure = (game: Rules, frame: Frame) => number;

/** Far more than there is of anything, and still a small integer. */
const GREATEST_EXPONENT = 29;

/** CR 107.1b: where an effect needs a number of things, a negative result counts as 0. */
export function loadCount(amount: Amount): Measure {
  const measure = loadAmount(amount);
  return typeof amount === 'number' ? measure : (game, frame) => Math.max(0, measure(game, frame));
}

export function loadAmount(amount: Amount): Measure {
  if (typeof amount === 'number') return () => amount;
  switch (amount.measure) {
    case 'x':
      return (_, frame) => frame.x;
    case 'bound':
      return (_, frame) => boundNumber(frame, amount.ref);
    case 'count': {
      const { select, player } = loadSelector(amount.of);
      const departed = loadDepartedCount(amount.of);
      if (departed) return (game, frame) => select(game, frame).length + departed(game, frame);
      if (!isOfPlayersPast(amount.of)) return (game, frame) => select(game, frame).length;
      // CR 800.4i: a player who has left the game still counts for what happened before that.
      return (game, frame) =>
        game.state.players.filter((_, seat) => player(game, frame, seat as PlayerId)).length;
    }
    case 'stat': {
      const objects = loadInspected(amount.of, amount.asCard ? inspectUnmoved : inspect);
      const combine = COMBINERS[amount.combine];
      return (game, frame) => {
        const subjects = objects(game, frame);
        const values = subjects.map((object) => statOf(game, object, amount.stat));
        return values.length === 0 ? 0 : combine(values);
      };
    }
    case 'colors': {
      const colors = loadColorsAmong(amount.among);
      return (game, frame) => countBits(colors(game, frame));
    }
    case 'life': {
      const players = loadPlayers(amount.of);
      return (game, frame) => sum(players(game, frame).map((player) => game.player(player).life));
    }
    case 'counters': {
      const objects = loadInspected(amount.on);
      const players = loadPlayers(amount.on);
      return (game, frame) => {
        const bearers = [
          ...objects(game, frame),
          ...players(game, frame).map((one) => game.player(one)),
        ];
        return sum(bearers.map(({ counters }) => countCounters(counters, amount.counter)));
      };
    }
    case 'history':
      return loadHistory(amount);
    case 'kinds': {
      const objects = loadInspected(amount.among);
      return (game, frame) => countKinds(game, objects(game, frame), amount.variety);
    }
    case 'devotion': {
      const colors = makeMask(COLORS, amount.colors);
      return (game, frame) => devotionOf(game, frame.controller, colors || frame.chosenColor);
    }
    case 'greatest': {
      const { select } = loadSelector(amount.among);
      const count = loadCountFor(amount.of, loadAmount);
      const combine = COMBINERS[amount.least ? 'least' : 'greatest'];
      return (game, frame) => {
        const values = select(game, frame).map((one) => count(game, frame, one));
        return values.length === 0 ? 0 : combine(values);
      };
    }
    case 'quotient': {
      const [whole, parts] = [loadCount(amount.of), loadCount(amount.by)];
      const round = amount.up ? Math.ceil : Math.floor;
      return (game, frame) => {
        const divisor = parts(game, frame);
        return divisor === 0 ? 0 : round(whole(game, frame) / divisor);
      };
    }
    case 'asCast': {
      const now = loadAmount(amount.of);
      return (game, frame) => numberNotedBy(game.recall(frame.source)) ?? now(game, frame);
    }
    case 'mutations':
      return (game, frame) => timesMutated(game.recall(frame.source));
    case 'symbols': {
      const [objects, color] = [loadInspected(amount.of), makeMask(COLORS, [amount.color])];
      return (game, frame) =>
        countSymbols(
          objects(game, frame).map((one) => game.traits(one)),
          color,
        );
    }
    case 'xOf': {
      const spells = loadInspected(amount.of);
      return (game, frame) => spells(game, frame)[0]?.memory.cast?.x ?? 0;
    }
    case 'chosenNumber':
      return (_, frame) => Number(frame.chosenType);
    case 'basePower': {
      const creatures = loadInspected(amount.of);
      return (game, frame) =>
        sum(
          creatures(game, frame).map((one) =>
            baseSizeOf(game, one, amount.toughness ? 'toughness' : 'power'),
          ),
        );
    }
    case 'exponential': {
      const exponent = loadCount(amount.of);
      return (game, frame) => 2 ** Math.min(exponent(game, frame), GREATEST_EXPONENT);
    }
    case 'commonType': {
      const objects = loadInspected(amount.among);
      return (game, frame) => mostOfOneType(game, objects(game, frame));
    }
    case 'party':
      return (game, frame) => partySize(game, frame.controller);
    case 'commanderCasts': {
      const commanders = loadInspected(amount.of);
      const castsOf = (game: Rules, { id, owner }: GameObject): number =>
        game.player(owner).commanderCasts.filter((slot) => slot === slotOf(id)).length;
      return (game, frame) => sum(commanders(game, frame).map((one) => castsOf(game, one)));
    }
    case 'spent': {
      const spells = loadInspected(amount.on);
      return (game, frame) => {
        const cast = spells(game, frame)[0]?.memory.cast;
        if (amount.origin) return cast?.origins?.filter((one) => one === amount.origin).length ?? 0;
        const spent = cast?.spent ?? NONE;
        return amount.colors
          ? new Set(spent.filter((type) => type & ALL_COLORS)).size
          : spent.length;
      };
    }
    case 'paid':
      return (game, frame) => {
        const paid = game.recall(frame.source)?.memory.cast?.paid ?? NONE;
        return paid.filter((label) => label === amount.cost).length;
      };
    case 'secretNumber': {
      const players = loadPlayers(amount.of);
      return (game, frame) => {
        const points = boundEntities(frame, amount.ref);
        const numbers = players(game, frame).map(
          (player) => points.filter((one) => one === player).length,
        );
        return numbers.length === 0 ? 0 : (amount.least ? Math.min : Math.max)(...numbers);
      };
    }
    case 'share':
      return ({ context }, frame) => {
        const candidate = context.candidate?.id ?? context.candidatePlayer;
        return boundEntities(frame, amount.ref).filter((entity) => entity === candidate).length;
      };
    case 'player': {
      const players = loadPlayers(amount.of);
      return (game, frame) =>
        sum(players(game, frame).map((one) => figureOf(game, one, amount.figure)));
    }
    case 'half': {
      const whole = loadCount(amount.of);
      return (game, frame) => (amount.up ? Math.ceil : Math.floor)(whole(game, frame) / 2);
    }
    case 'activations':
      return (game, frame) =>
        countUses(game, frame.source, `${keyOf(game.context.resolution?.ability ?? {})} activated`);
    case 'resolutions':
      return (game, frame) => countUses(game, frame.source, game.context.resolution?.key ?? '');
    case 'sum': {
      const terms = amount.of.map(loadAmount);
      return (game, frame) => sum(terms.map((term) => term(game, frame)));
    }
    case 'times': {
      const count = (amount.signed ? loadAmount : loadCount)(amount.of);
      return (game, frame) => (amount.factor * count(game, frame)) | 0;
    }
    case 'if': {
      const holds = loadCondition(amount.condition);
      const [then, otherwise] = [loadAmount(amount.then), loadAmount(amount.otherwise)];
      return (game, frame) => (holds(game, frame) ? then : otherwise)(game, frame);
    }
    case 'difference': {
      const first = loadAmount(amount.between[0]);
      const second = loadAmount(amount.between[1]);
      return (game, frame) => Math.abs(first(game, frame) - second(game, frame));
    }
  }
}

/** CR 608.2i. */
function loadHistory(amount: Extract<Amount, { measure: 'history' }>): Measure {
  const pattern = loadPattern(amount.event);
  const limit = amount.before && loadSelector(amount.before).select;
  return (game, frame) => {
    let past = amount.lastTurn ? game.state.lastTurn : game.state.history;
    if (amount.thisCombat)
      past = past.slice(past.findLastIndex(({ detail }) => detail === 'beginCombat') + 1);
    if (limit) {
      const [latest] = limit(game, frame);
      const position = past.findIndex(
        ({ bits, subject }) => bits & pattern.bits && subject === latest,
      );
      if (position >= 0) past = past.slice(0, position);
    }
    const events = past.filter((event) => pattern.matches(game, frame, event));
    if (amount.of === 'events') return events.length;
    if (amount.of === 'greatest')
      return events.reduce((most, event) => Math.max(most, event.amount), 0);
    if (amount.of === 'amount') return sum(events.map((event) => event.amount));
    return new Set(events.map((event) => (amount.of === 'sources' ? event.source : event.subject)))
      .size;
  };
}

/** An amount that is worked out for each of several things, as the candidate. */
export function loadCountFor(
  amount: Amount,
  load = loadCount,
): (game: Rules, frame: Frame, entity: Entity) => number {
  const count = load(amount);
  const varies = contains(
    amount,
    (node) => node.select === 'candidate' || node.measure === 'share',
  );
  if (!varies) return count;
  return (game, frame, entity) => {
    const candidate = isPlayer(entity) ? entity : inspect(game, frame, entity);
    return candidate === undefined ? 0 : count(withCandidate(game, candidate), frame);
  };
}

/** The colours among some objects, as a mask. */
export function loadColorsAmong(among: Selector): Measure {
  const objects = loadInspected(among);
  return (game, frame) =>
    objects(game, frame).reduce((colors, object) => colors | game.traits(object).colors, 0);
}

export function statOf(game: Rules, object: GameObject, stat: Stat): number {
  const traits = game.traits(object);
  if (stat === 'manaValue') {
    // CR 202.3e: X counts only on the stack.
    const x = object.zone === Zone.Stack ? (object.memory.cast?.x ?? 0) : 0;
    return traits.manaValue + x * (traits.cost?.xs ?? 0);
  }
  // CR 208.3: a noncreature permanent has no power or toughness.
  if (object.zone === Zone.Battlefield && !(traits.types & Type.Creature)) return 0;
  return stat === 'power' ? traits.power : traits.toughness;
}

export function loadInspected(
  selector: Selector,
  read = inspect,
): (game: Rules, frame: Frame) => readonly GameObject[] {
  // The candidate may be an object as it would be or as it was, which its id does not find.
  if (selector.select === 'candidate')
    return ({ context }) => (context.candidate ? [context.candidate] : NONE);
  const { select } = loadSelector(selector);
  return (game, frame) => {
    const objects: GameObject[] = [];
    for (const entity of select(game, frame)) {
      const object = isPlayer(entity) ? undefined : read(game, frame, entity);
      if (object !== undefined) objects.push(object);
    }
    return objects;
  };
}

function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

const COMBINERS = {
  sum,
  greatest: (values: readonly number[]): number => Math.max(...values),
  least: (values: readonly number[]): number => Math.min(...values),
  spread: (values: readonly number[]): number => Math.max(...values) - Math.min(...values),
};

/** Whether it is the players to whom something happened this turn. */
function isOfPlayersPast(selector: Selector): boolean {
  if (selector.select !== 'all') return false;
  const hasHappened = (test: Test): boolean => {
    if (test.test !== 'holds' || test.condition.check !== 'compare') return false;
    const { left, is, right } = test.condition;
    return typeof left !== 'number' && left.measure === 'history' && is === '>=' && right !== 0;
  };
  const [first, ...others] = selector.filter;
  return (first?.test === 'player' || first?.test === 'opponent') && others.some(hasHappened);
}
