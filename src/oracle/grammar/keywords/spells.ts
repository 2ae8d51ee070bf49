import type { Ability } from '../../../model/definition/abilities.ts';
import type { Effect } from '../../../model/definition/effects.ts';
import type { Condition, EventPattern, Ref, Selector } from '../../../model/definition/index.ts';
import type { Amount, Test } from '../../../model/definition/references.ts';
import {
  all,
  among,
  bound,
  chosenFrom,
  CREATURES_YOU_CONTROL,
  exists,
  inZone,
  is,
  marked,
  modify,
  not,
  ofType,
  OPPONENTS,
  PLAYERS,
  SELF,
  selfIs,
  statistic,
  status,
  wasPaid,
  when,
  YOU,
} from '../../../model/definition/shorthand.ts';
import { Scope } from '../../parser/scope.ts';
import { DIES } from '../events/objects.ts';
import { anyOf } from '../nouns/descriptions.ts';
import { candidateStat } from '../nouns/qualifiers.ts';
import { creatureToken, exileUntilCastable, reported } from '../verbs/action-effects.ts';
import { predefinedToken } from '../verbs/predefined-tokens.ts';
import {
  alternative,
  asItResolves,
  CAST_FREE,
  copying,
  discarding,
  optionalCost,
  yours,
} from './casting-parts.ts';
import { ENTERS, onEvent, YOUR_UPKEEP } from './permanents.ts';

/** The keywords of spells that name no cost, written out (CR 702). */

/** Those of a spell that have no parameter. */
export const OF_SPELLS: Record<string, (scope: Scope) => Ability[]> = {
  // CR 702.40a.
  storm: () => [copying({ measure: 'history', event: { on: 'cast' }, of: 'events', before: SELF })],
  // CR 702.85a.
  cascade: (scope) => {
    const cheaper: Test = {
      test: 'compare',
      left: candidateStat('manaValue'),
      is: '<',
      right: statistic('manaValue', SELF),
    };
    return [
      {
        ...onEvent(
          { on: 'cast', subject: SELF },
          exileUntilCastable(cheaper, YOU, new Scope(scope.context)),
        ),
        zone: 'stack',
      },
    ];
  },
  // The compiler adds these to the spell's instructions.
  fuse: () => [],
  cipher: () => [],
  paradigm: () => [],
  // CR 702.69a.
  gravestorm: () => [copying({ measure: 'history', event: DIES, of: 'events' })],
  // CR 702.125a.
  undaunted: (scope) =>
    scope.context.written('This spell costs {1} less to cast for each opponent you have.'),
  // CR 702.144a.
  demonstrate: () => {
    const copyingFor = (player: Selector, as: Ref): Effect[] => [
      { effect: 'copy', player, what: SELF, as },
      { effect: 'may', player, effects: [{ effect: 'retarget', player, what: bound(as) }] },
    ];
    const effects: Effect[] = [
      ...copyingFor(YOU, 0),
      { effect: 'pick', what: chosenFrom(OPPONENTS, YOU), as: 1 },
      ...copyingFor(bound(1), 2),
    ];
    return [
      {
        ...onEvent({ on: 'cast', subject: SELF }, [{ effect: 'may', player: YOU, effects }]),
        zone: 'stack',
      },
    ];
  },
  // CR 702.88a.
  rebound: () => [
    asItResolves([{ test: 'cast', from: 'hand', by: YOU }], 'exile', [
      {
        effect: 'delay',
        trigger: onEvent(YOUR_UPKEEP, [{ effect: 'may', player: YOU, effects: [CAST_FREE] }]),
      },
    ]),
  ],
  // CR 702.81a, 702.133a.
  retrace: () => [
    alternative('retrace', discarding(ofType('land')), { zone: 'graveyard', plusManaCost: true }),
  ],
  'jump-start': () => [
    alternative('jump-start', discarding(), { zone: 'graveyard', plusManaCost: true }),
  ],
  // CR 702.127a.
  aftermath: () => [
    alternative('aftermath', {}, { zone: 'graveyard', plusManaCost: true }),
    {
      ability: 'static',
      zone: 'stack',
      statics: [{ static: 'rule', what: SELF, rule: 'cantBeCast' }],
      while: selfIs(not({ test: 'cast', from: 'graveyard' })),
    },
  ],
  // CR 702.132a.
  assist: () => [optionalCost('assist', { assisted: true })],
  // CR 702.166a.
  bargain: () => {
    const what = yours(
      ...anyOf([[ofType('artifact')], [ofType('enchantment')], [status('token')]]),
    );
    return [optionalCost('bargain', { actions: [{ effect: 'sacrifice', player: YOU, what }] })];
  },
};

export const OF_SPELLS_WITH_NUMBER: Record<string, (count: Amount) => Ability[]> = {
  // CR 702.153a.
  casualty: (right) => {
    const what = yours(ofType('creature'), {
      test: 'compare',
      left: candidateStat('power'),
      is: '>=',
      right,
    });
    return [
      optionalCost('casualty', { actions: [{ effect: 'sacrifice', player: YOU, what }] }),
      copying(1, wasPaid('casualty')),
    ];
  },
  // CR 702.194a.
  teamwork: (atLeast) => {
    const from = all([...CREATURES_YOU_CONTROL, not(status('tapped'))]);
    return [
      optionalCost('teamwork', {
        actions: [
          {
            effect: 'tap',
            what: { select: 'choice', by: YOU, from, min: 0, total: { stat: 'power', atLeast } },
          },
        ],
      }),
    ];
  },
};

const RECIPIENT = among({ select: 'paidWith' }, [{ test: 'player' }]);

/** CR 702.174d to 702.174i. */
export const GIFTS: Record<string, (scope: Scope) => Effect> = {
  'a card': () => ({ effect: 'draw', player: RECIPIENT, count: 1 }),
  'an extra turn': () => ({ effect: 'extraTurn', player: RECIPIENT }),
  'a food': (scope) => ({
    effect: 'createTokens',
    player: RECIPIENT,
    count: 1,
    token: predefinedToken('Food', scope)!,
  }),
  'a treasure': (scope) => ({
    effect: 'createTokens',
    player: RECIPIENT,
    count: 1,
    token: predefinedToken('Treasure', scope)!,
  }),
  'a tapped fish': () => ({
    effect: 'createTokens',
    player: RECIPIENT,
    count: 1,
    token: { face: creatureToken(['Fish'], ['blue'], 1) },
    tapped: true,
  }),
  'an octopus': () => ({
    effect: 'createTokens',
    player: RECIPIENT,
    count: 1,
    token: { face: creatureToken(['Octopus'], ['blue'], 8) },
  }),
};

/** CR 702.174a, 702.174b. On an instant or a sorcery, the trigger's effect is moved into the spell. */
export function gift(present: Effect): Ability[] {
  return [
    optionalCost('gift', { actions: [{ effect: 'pick', what: chosenFrom(OPPONENTS, YOU) }] }),
    onEvent(ENTERS, [present, reported('gift', YOU)], wasPaid('gift')),
  ];
}

function castingCopy(of: Selector, ref: Ref): Effect[] {
  return [
    { effect: 'copy', player: YOU, what: of, ofCard: true, as: ref },
    { effect: 'may', player: YOU, effects: [{ ...CAST_FREE, what: bound(ref) } as Effect] },
  ];
}

/** CR 702.99a: what a spell with cipher does last. It uses two refs from `ref` on. */
export function encoding(ref: Ref): Effect[] {
  const [bearer, card] = [ref, ref + 1];
  const hits: EventPattern = { on: 'damage', source: SELF, subject: PLAYERS, combat: true };
  const ability = { ...onEvent(hits, castingCopy({ select: 'giver' }, 0)), label: 'cipher' };
  const isEncoded = exists(all([inZone('exile'), is(bound(card))]));
  const effects: Effect[] = [
    { effect: 'pick', what: yours(ofType('creature')), as: bearer },
    { effect: 'move', what: SELF, to: 'exile', as: card },
    modify(bound(bearer), [{ change: 'gain', abilities: [ability] }], { while: isEncoded }),
  ];
  const isPossible: Condition = {
    check: 'all',
    of: [selfIs(status('card')), exists(all(CREATURES_YOU_CONTROL))],
  };
  return [when(isPossible, [{ effect: 'may', player: YOU, effects }])];
}

/** CR 702.192a. */
export function paradigm(ref: Ref, name: string): Effect[] {
  const mark = `paradigm of ${name}`;
  const trigger = onEvent({ on: 'step', step: 'main1', player: YOU }, castingCopy(SELF, ref));
  return [
    when(exists(among(YOU, [not(marked(mark))])), [
      { effect: 'mark', what: YOU, mark },
      { effect: 'delay', trigger, repeats: true },
    ]),
    { effect: 'move', what: SELF, to: 'exile' },
  ];
}
