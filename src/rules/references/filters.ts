/** Turns filters into closures. */
import type { Filter, Test } from '../../model/definition/index.ts';
import { type Entity, NO_OBJECT, type ObjectId, type PlayerId, isPlayer } from '../../model/ids.ts';
import { manaBit } from '../../model/mana.ts';
import { setOfSubtype } from '../../model/subtypes.ts';
import { CARD_TYPES, COLORS, FLAG_KEYWORDS, isOneOf, SUPERTYPES } from '../../model/words.ts';
import { hasKeyword, makeMask } from '../../state/characteristics.ts';
import type { Frame } from '../../state/frame.ts';
import { countCounters, Flag, hasFlag, type GameObject } from '../../state/objects.ts';
import { parseZone } from '../../state/zones.ts';
import { couldProduce } from '../mana/production.ts';
import type { Rules } from '../rules.ts';
import { loadComparison, loadCondition } from './conditions.ts';
import {
  hasChosen,
  hasSuccessor,
  isNamed,
  loadRelation,
  share,
  STATUSES,
  wasCastWith,
} from './qualities.ts';
import { QuickFilter } from './quick-filter.ts';
import { loadSelector } from './selectors.ts';
import { inspect, withCandidate } from './subjects.ts';
import { canAimAt } from '../stack/aiming.ts';
import { loadInspected, statOf } from './amounts.ts';

export type ObjectTest = (game: Rules, frame: Frame, object: GameObject) => boolean;
type PlayerTest = (game: Rules, frame: Frame, player: PlayerId) => boolean;

export interface Matcher {
  readonly object: ObjectTest;
  readonly player: PlayerTest;
}

export function matches(game: Rules, frame: Frame, matcher: Matcher, entity: Entity): boolean {
  if (isPlayer(entity)) return matcher.player(game, frame, entity);
  const object = inspect(game, frame, entity);
  return object !== undefined && matcher.object(game, frame, object);
}

export function loadFilter(filter: Filter): Matcher {
  const whole = loadEachTest(filter);
  const quick = new QuickFilter(filter);
  if (filter.length - quick.rest.length < 2) return whole;
  const rest = quick.rest.length === 0 ? null : loadEachTest(quick.rest);
  return {
    object: (game, frame, object) =>
      quick.passes(game, frame, object) && (rest === null || rest.object(game, frame, object)),
    player: whole.player,
  };
}

export function loadEachTest(filter: Filter): Matcher {
  const tests = filter.map(loadTest);
  if (tests.length === 1) return tests[0]!;
  return {
    object(game, frame, object) {
      for (const test of tests) if (!test.object(game, frame, object)) return false;
      return true;
    },
    player(game, frame, player) {
      for (const test of tests) if (!test.player(game, frame, player)) return false;
      return true;
    },
  };
}

function never(): boolean {
  return false;
}

function objects(object: ObjectTest): Matcher {
  return { object, player: never };
}

function loadTest(test: Test): Matcher {
  switch (test.test) {
    case 'player':
      return { object: never, player: () => true };
    case 'opponent':
      return { object: never, player: (_, frame, player) => player !== frame.controller };
    case 'is':
      return loadSelector(test.one);
    case 'not': {
      const inner = loadTest(test.of);
      return {
        object: (game, frame, object) => !inner.object(game, frame, object),
        player: (game, frame, player) => !inner.player(game, frame, player),
      };
    }
    case 'any': {
      const options = test.of.map(loadFilter);
      return {
        object(game, frame, object) {
          for (const option of options) if (option.object(game, frame, object)) return true;
          return false;
        },
        player(game, frame, player) {
          for (const option of options) if (option.player(game, frame, player)) return true;
          return false;
        },
      };
    }
    case 'counter':
      return {
        object: (_game, _frame, object) => countCounters(object.counters, test.counter) > 0,
        player: (game, _, player) => countCounters(game.player(player).counters, test.counter) > 0,
      };
    case 'marked':
      return {
        object: (_game, _frame, object) => object.memory.marks.includes(test.mark),
        player: (game, _, player) => game.player(player).marks.includes(test.mark),
      };
    case 'holds': {
      const holds = loadCondition(test.condition);
      const passes = (game: Rules, frame: Frame, candidate: GameObject | PlayerId): boolean =>
        holds(withCandidate(game, candidate), frame);
      return { object: passes, player: passes };
    }
    case 'targetable': {
      const spells = loadInspected(test.by);
      const passes = (game: Rules, frame: Frame, entity: Entity): boolean =>
        spells(game, frame).some((spell) => canAimAt(game, spell, spell.controller, entity));
      return { object: (game, frame, { id }) => passes(game, frame, id), player: passes };
    }
    default:
      return objects(loadObjectTest(test));
  }
}

type ObjectOnly = Exclude<
  Test,
  {
    test:
      'player' | 'opponent' | 'is' | 'not' | 'any' | 'counter' | 'marked' | 'holds' | 'targetable';
  }
>;

function loadObjectTest(test: ObjectOnly): ObjectTest {
  switch (test.test) {
    case 'zone': {
      const zone = parseZone(test.zone);
      return (_game, _frame, object) => object.zone === zone;
    }
    case 'type': {
      const mask = makeMask(CARD_TYPES, [test.type]);
      return (game, _, object) => (game.traits(object).types & mask) !== 0;
    }
    case 'supertype': {
      const mask = makeMask(SUPERTYPES, [test.supertype]);
      return (game, _, object) => (game.traits(object).supertypes & mask) !== 0;
    }
    case 'subtype': {
      const { subtype } = test;
      const isCreatureType = setOfSubtype(subtype) === 'creature';
      return (game, _, object) => {
        const traits = game.traits(object);
        return (isCreatureType && traits.allCreatureTypes) || traits.subtypes.includes(subtype);
      };
    }
    case 'color': {
      const mask = makeMask(COLORS, [test.color]);
      return (game, _, object) => (game.traits(object).colors & mask) !== 0;
    }
    case 'keyword': {
      const { keyword } = test;
      if (!isOneOf(FLAG_KEYWORDS, keyword))
        return (game, _, object) =>
          hasKeyword(game.traits(object), keyword) || wasCastWith(object, keyword);
      const mask = makeMask(FLAG_KEYWORDS, [keyword]);
      return (game, _, object) => (game.traits(object).keywords & mask) !== 0;
    }
    case 'blocks':
    case 'blockedBy':
    case 'attachedTo':
    case 'bears':
      return loadRelation(test);
    case 'named':
      return (game, _, object) => isNamed(game.traits(object), test.name);
    case 'status':
      return STATUSES[test.status];
    case 'controller': {
      const { player } = loadSelector(test.player);
      return (game, frame, object) => player(game, frame, game.controllerOf(object));
    }
    case 'owner': {
      const { player } = loadSelector(test.player);
      return (game, frame, object) => player(game, frame, object.owner);
    }
    case 'attacking': {
      const defender = loadSelector(test.defender);
      return (game, frame, object) => {
        if (!hasFlag(object, Flag.Attacking)) return false;
        const attack = game.state.attacks.find(({ creature }) => creature === object.id);
        return (
          attack !== undefined &&
          !attack.defenderLeft &&
          matches(game, frame, defender, attack.against)
        );
      };
    }
    case 'compare': {
      const holds = loadComparison(test.left, test.is, test.right);
      return (game, frame, object) => holds(withCandidate(game, object), frame);
    }
    case 'chosen':
      return (game, frame, object) => hasChosen(game.traits(object), test.quality, frame);
    case 'shares': {
      const others = loadSelector(test.with);

      return (game, frame, object) =>
        others.select(game, frame).some((entity) => {
          const other = inspect(game, frame, entity as ObjectId);
          if (other === undefined) return false;
          return test.quality === 'manaValue'
            ? statOf(game, object, 'manaValue') === statOf(game, other, 'manaValue')
            : share(game.traits(object), game.traits(other), test.quality);
        });
    }
    case 'linked':
      return (game, frame, object) => {
        const { exiledBy, exiledOnTurn, exileLink } = object.memory;
        if (exileLink !== frame.link || (test.created && !hasFlag(object, Flag.Token)))
          return false;
        if (test.thisTurn && exiledOnTurn !== game.state.turn) return false;
        if (test.last && hasSuccessor(game, object)) return false;
        // CR 607.2q: a card exiled as a spell's cost is linked to the permanent that it became.
        const spell = game.recall(frame.source)?.memory.cast?.spell;
        return exiledBy === frame.source || exiledBy === spell;
      };
    case 'material':
      return (game, frame, { memory }) =>
        memory.exiledBy !== NO_OBJECT &&
        memory.exiledBy === game.recall(frame.source)?.memory.exiledBy;
    case 'cast': {
      const caster = test.by && loadSelector(test.by);
      const from = test.from && parseZone(test.from);
      return (game, frame, { memory: { cast } }) =>
        cast !== null &&
        cast.by >= 0 &&
        (from === undefined || cast.from === from) &&
        (caster === undefined || caster.player(game, frame, cast.by));
    }
    case 'produces': {
      const type = manaBit(test.mana);
      return (game, _, object) => (couldProduce(game, object) & type) !== 0;
    }
    case 'manaCost':
      return (game, _, object) => game.traits(object).cost?.text === test.cost;
    case 'convoked':
      return (game, frame, { id }) =>
        game.recall(frame.source)?.memory.cast?.aids?.includes(id) ?? false;
    case 'cameFrom': {
      const zone = parseZone(test.zone);
      return (_game, _frame, object) => object.cameFrom === zone;
    }
    case 'paid':
      return (_game, _frame, object) => object.memory.cast?.paid.includes(test.cost) ?? false;
    case 'spent': {
      const type = manaBit(test.mana);
      return (_game, _frame, { memory: { cast } }) =>
        cast !== null && cast.spent.filter((spent) => spent === type).length >= test.count;
    }
  }
}
