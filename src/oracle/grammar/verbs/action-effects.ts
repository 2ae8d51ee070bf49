import type { CardFace } from '../../../model/definition/card.ts';
import type { NamedRule, Static } from '../../../model/definition/continuous.ts';
import type { Arrival, Effect } from '../../../model/definition/effects.ts';
import type {
  Amount,
  Condition,
  EventPattern,
  Filter,
  Ref,
  Selector,
  Test,
} from '../../../model/definition/references.ts';
import {
  all,
  among,
  bound,
  chosenFrom,
  comparing,
  controlledBy,
  did,
  exists,
  gaining,
  inZone,
  is,
  marked,
  modify,
  negated,
  not,
  ofSubtype,
  ofType,
  OPPONENTS,
  ownerOf,
  plusCounters,
  statistic,
  topOf,
  when,
  YOU,
} from '../../../model/definition/shorthand.ts';
import type { Color, ZoneName } from '../../../model/words.ts';
import type { Things } from '../../parser/scope.ts';
import { Scope } from '../../parser/scope.ts';
import { acting } from '../nouns/objects.ts';
import { declare, ONE } from '../nouns/targets.ts';
import { predefinedToken } from './predefined-tokens.ts';

/** CR 701: the keyword actions that take several effects, written out. */

export function creatureToken(subtypes: string[], colors: Color[], size: number): CardFace {
  const name = `${subtypes.join(' ')} Token`;
  return {
    name,
    colors,
    supertypes: [],
    types: ['creature'],
    subtypes,
    power: size,
    toughness: size,
    abilities: [],
  };
}

export function reported(action: string, player: Selector, subject?: Selector): Effect {
  return { effect: 'report', action, player, ...(subject && { subject }) };
}

export function creaturesOf(player: Selector, ...filter: Filter): Selector {
  return all([inZone('battlefield'), ofType('creature'), controlledBy(player), ...filter]);
}

export function creates(name: string, count: Amount, scope: Scope, arrival: Arrival = {}): Effect {
  const token = predefinedToken(name, scope)!;
  return scope.produced(
    { effect: 'createTokens', player: scope.actor, count, token, ...arrival },
    'created',
    ['permanent', 'token', 'artifact'],
    count !== 1,
  );
}

/** CR 701.47a. */
export function amass(subtype: string, count: Amount, scope: Scope): Effect[] {
  const player = scope.actor;
  const armies = creaturesOf(player, ofSubtype('Army'));
  const token = { face: creatureToken([subtype, 'Army'], ['black'], 0) };
  const pick = scope.produced(
    { effect: 'pick', what: chosenFrom(armies, player) },
    'amassed',
    ['permanent', 'army', 'creature'],
    false,
  );
  const army = bound(pick.as!);
  scope.setAside();
  return [
    when(negated(exists(armies)), [{ effect: 'createTokens', player, count: 1, token }]),
    pick,
    plusCounters(army, count, player),
    modify(
      among(army, [not(ofSubtype(subtype))]),
      [{ change: 'addTypes', subtypes: [subtype] }],
      'forever',
    ),
  ];
}

/** CR 701.57a, 702.85a. A card that is not cast goes to `otherwise`, or stays with the rest. */
export function exileUntilCastable(
  limit: Test,
  player: Selector,
  scope: Scope,
  otherwise?: ZoneName,
): Effect[] {
  const [exiled, found] = [scope.newRef(), scope.newRef()];
  const stillExiled = (ref: Ref): Selector => among(bound(ref), [inZone('exile')]);
  const cast: Effect = { effect: 'cast', player, what: bound(found), cost: {}, spell: [limit] };
  const kept: Effect[] = otherwise
    ? [{ effect: 'move', what: stillExiled(found), to: otherwise }]
    : [];
  return [
    {
      effect: 'dig',
      player,
      verb: 'exile',
      filter: [not(ofType('land')), limit],
      count: 1,
      found,
      as: exiled,
    },
    { effect: 'may', player, effects: [cast] },
    ...kept,
    {
      effect: 'move',
      what: stillExiled(exiled),
      to: 'library',
      position: 'bottom',
      randomOrder: true,
    },
  ];
}

/** CR 701.40a, 701.58a. */
export function manifest(
  what: Selector,
  faceDown: 'manifested' | 'cloaked',
  plural: boolean,
  scope: Scope,
): Effect {
  const effect: Effect = {
    effect: 'move',
    what,
    to: 'battlefield',
    controller: scope.actor,
    faceDown,
  };
  return scope.produced(effect, 'put into battlefield', ['permanent', 'creature'], plural);
}

/** CR 701.62a. */
export function manifestDread(scope: Scope): Effect[] {
  const player = scope.actor;
  const seen = scope.newRef();
  const entry = manifest(chosenFrom(bound(seen), player), 'manifested', false, scope);
  return [
    { effect: 'look', player, what: topOf(player, 2), as: seen },
    entry,
    { effect: 'move', what: among(bound(seen), [inZone('library')]), to: 'graveyard' },
    reported('manifest dread', player),
  ];
}

/** CR 701.66a. */
export function earthbend(count: Amount, scope: Scope): Effect[] {
  scope.require(scope.actor.select === 'you', "targets are their controller's choice");
  const filter = [inZone('battlefield'), ofType('land'), controlledBy(YOU)];
  const { selector: land } = declare(
    // In "where X is that creature's power" it is not a creature yet.
    {
      filter,
      nouns: ['permanent', 'land', ...(typeof count === 'number' ? ['creature'] : [])],
      plural: false,
    },
    ONE,
    undefined,
    scope,
  );
  scope.setAside();
  const leaves = (to: ZoneName): EventPattern => ({
    on: 'move',
    subject: land,
    from: 'battlefield',
    to,
  });
  const comeBack: Effect = {
    effect: 'move',
    what: land,
    to: 'battlefield',
    controller: YOU,
    tapped: true,
  };
  return [
    modify(
      land,
      [
        { change: 'addTypes', types: ['land', 'creature'] },
        { change: 'base', power: 0, toughness: 0 },
        gaining('haste'),
      ],
      'forever',
    ),
    plusCounters(land, count),
    {
      effect: 'delay',
      trigger: {
        ability: 'triggered',
        events: [leaves('graveyard'), leaves('exile')],
        effects: [comeBack],
      },
    },
    reported('earthbend', YOU),
  ];
}

/** CR 701.65a. */
export function airbend(things: Things, scope: Scope): Effect[] {
  const exile = scope.acted(
    { effect: 'move', what: acting(things, scope, 'permanent', 'spell'), to: 'exile' },
    things,
    'exiled',
    ['card'],
  );
  const ref = scope.newRef();
  const permit: Static = {
    static: 'permit',
    player: ownerOf(bound(ref)),
    what: bound(ref),
    verb: 'cast',
    instead: { mana: '{2}' },
    label: 'airbend',
  };
  return [
    exile,
    {
      effect: 'forEach',
      of: bound(exile.as!),
      ref,
      effects: [{ effect: 'apply', statics: [permit], until: 'forever' }],
    },
    when(did(exile.as!), [reported('airbend', scope.actor)]),
  ];
}

/** CR 701.30. */
export function clash(scope: Scope, opponent = chosenFrom(OPPONENTS, YOU)): Effect[] {
  const [rival, own, theirs, each] = [
    scope.newRef(),
    scope.newRef(),
    scope.newRef(),
    scope.newRef(),
  ];
  const clashing = all([{ test: 'player' }, is({ select: 'union', of: [YOU, bound(rival)] })]);
  const burial: Effect = {
    effect: 'move',
    what: topOf(bound(each)),
    to: 'library',
    position: 'bottom',
  };
  const beats = (card: Ref, other: Ref): Condition => {
    const isHigher = comparing(
      statistic('manaValue', bound(card)),
      '>',
      statistic('manaValue', bound(other)),
    );
    return { check: 'all', of: [did(card), { check: 'any', of: [isHigher, negated(did(other))] }] };
  };
  scope.mention({ selector: bound(rival), nouns: ['player'], plural: false });
  return [
    { effect: 'pick', what: opponent, as: rival },
    { effect: 'reveal', what: topOf(YOU), as: own },
    { effect: 'reveal', what: topOf(bound(rival)), as: theirs },
    // CR 701.30c: they decide in APNAP order, and the cards move together.
    {
      effect: 'forEach',
      of: clashing,
      ref: each,
      effects: [{ effect: 'may', player: bound(each), effects: [burial] }],
    },
    when(beats(theirs, own), [reported('win clash', bound(rival))]),
    { ...when(beats(own, theirs), [reported('win clash', YOU)]), as: scope.counted('won') },
  ];
}

/** CR 701.60c. */
export function suspect(things: Things, scope: Scope): Effect[] {
  const marking = scope.acted(
    { effect: 'mark', what: acting(things, scope, 'permanent'), mark: 'suspected' },
    things,
    'suspected',
  );
  const ref = scope.newRef();
  const abilities = scope.context.written('Menace', "This creature can't block.");
  const until = { while: exists(among(bound(ref), [marked('suspected')])) };
  return [
    marking,
    {
      effect: 'forEach',
      of: bound(marking.as!),
      ref,
      effects: [modify(bound(ref), [{ change: 'gain', abilities }], until)],
    },
  ];
}

/** CR 701.19a: a shield for each. */
export function regenerate(things: Things, scope: Scope): Effect[] {
  const shield = (what: Selector): Effect => {
    const effects: Effect[] = [
      { effect: 'heal', what },
      { effect: 'tap', what },
      { effect: 'removeFromCombat', what },
    ];
    const event: EventPattern = { on: 'destroy', subject: what };
    return {
      effect: 'apply',
      statics: [
        {
          static: 'replace',
          event,
          once: true,
          regenerates: true,
          with: { replace: 'effects', effects },
        },
      ],
      until: 'endOfTurn',
    };
  };
  return forEachOf(things, scope, (one) => [shield(one)]);
}

/** The effects for each of the things, which are fixed now. */
export function forEachOf(
  things: Things,
  scope: Scope,
  effectsFor: (one: Selector) => Effect[],
): Effect[] {
  const of = acting(things, scope, 'permanent');
  if (!things.plural && (of.select === 'self' || of.select === 'bound')) return effectsFor(of);
  const ref = scope.newRef();
  return [{ effect: 'forEach', of, ref, effects: effectsFor(bound(ref)) }];
}

export function ruling(what: Selector, rule: NamedRule): Static {
  return { static: 'rule', what, rule };
}

/** CR 701.43a. */
export function exert(what: Selector): Effect[] {
  return [
    { effect: 'apply', statics: [ruling(what, 'doesNotUntap')], until: { untapOf: YOU } },
    reported('exert', YOU, what),
  ];
}
