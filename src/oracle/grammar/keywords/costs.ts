/** The keywords that give a card another cost, or another use, written out (CR 702). */

import type { Token } from '../../../model/definition/effects.ts';
import type {
  Ability,
  ActivatedAbility,
  Amount,
  Condition,
  Cost,
  Counters,
  Effect,
  EffectOf,
  EventPattern,
  Filter,
  Static,
} from '../../../model/definition/index.ts';
import {
  all,
  among,
  ATTACHED,
  bound,
  CANDIDATE,
  controlledBy,
  did,
  exists,
  gaining,
  happened,
  inZone,
  is,
  marked,
  modify,
  negated,
  not,
  ofSubtype,
  ofType,
  OPPONENTS,
  ownedBy,
  ownerOf,
  paymentOf,
  PLAYERS,
  SELF,
  selfIs,
  status,
  wasPaid,
  when,
  YOU,
} from '../../../model/definition/shorthand.ts';
import type { ZoneName } from '../../../model/words.ts';
import type { Scope } from '../../parser/scope.ts';
import { times } from '../amounts.ts';
import { mergeCosts } from '../costs.ts';
import { DIES } from '../events/objects.ts';
import { anyOf } from '../nouns/descriptions.ts';
import { during, onYourTurn } from '../periods.ts';
import { reported } from '../verbs/action-effects.ts';
import {
  alternative,
  asItResolves,
  copying,
  onceEntered,
  optionalCost,
  plus,
  returning,
  whilePaid,
} from './casting-parts.ts';
import { atNextEndStep, ENTERS, onEntry, onEvent, YOUR_UPKEEP } from './permanents.ts';
import { suspending } from './suspend.ts';

type Define = (cost: Cost, label: string, scope: Scope) => Ability[];

/** An activated ability of the compiler's own wording, with the keyword's cost in front of its own. */
function activated(line: string): Define {
  return (cost, label, scope) =>
    scope.context.written(line).map((ability) => {
      const own = (ability as ActivatedAbility).cost;
      const { mana: _free, ...rest } = own;
      return { ...ability, label, cost: mergeCosts([cost, rest], scope) };
    });
}

const SLOWLY = 'Activate only as a sorcery.';
const SELF_EXILE = 'Exile this card from your graveyard:';

/** CR 702.37, 702.168. */
function morph(guise: 'faceDown' | 'disguised', counters?: Counters[]): Define {
  return (cost, label) => [
    alternative(guise === 'faceDown' ? 'morph' : label, { mana: '{3}' }, { guise }),
    {
      ability: 'activated',
      label,
      special: 'faceDown',
      cost,
      effects: [{ effect: 'turnFaceUp', what: SELF, ...(counters && { counters }) }],
    },
  ];
}

/** "Sacrifice it unless you pay". */
export function sacrificeUnless(payment: Effect[]): Effect[] {
  return [
    { effect: 'may', player: YOU, effects: payment, as: 0 },
    when(negated(did(0)), [{ effect: 'sacrifice', player: YOU, what: SELF }]),
  ];
}

const AGE: Amount = { measure: 'counters', on: SELF, counter: 'age' };

function perAge(payment: Effect, scope: Scope): Effect {
  if (payment.effect === 'payMana') return { ...payment, times: AGE };
  if (payment.effect === 'payLife')
    return { ...payment, amount: times(payment.amount, AGE, scope) };
  if ('what' in payment && payment.what.select === 'choice' && payment.what.max === 1)
    return { ...payment, what: { ...payment.what, min: AGE, max: AGE } };
  if (payment.effect === 'move' && payment.what.select === 'top' && payment.what.count === 1)
    return { ...payment, what: { ...payment.what, count: AGE } };
  return scope.reject('this cannot be paid for each age counter');
}

function ninjutsu(cost: Cost, label: string, zone: ZoneName): Ability {
  return {
    ability: 'activated',
    label,
    zone,
    cost: plus(cost, { ...returning(status('unblocked')), as: 0 }),
    effects: [
      {
        effect: 'move',
        what: SELF,
        to: 'battlefield',
        tapped: true,
        attacking: true,
        against: { select: 'attacked', of: bound(0) },
      },
    ],
  };
}

/** A player was dealt combat damage this turn by such a source of yours. */
function hasStruck(...filter: Filter): Condition {
  return happened({
    on: 'damage',
    combat: true,
    subject: PLAYERS,
    source: all([controlledBy(YOU), ...filter]),
  });
}

const MUTATE_TARGET = {
  ref: 0,
  filter: [
    inZone('battlefield'),
    ofType('creature'),
    not(ofSubtype('Human')),
    ownedBy(ownerOf(SELF)),
  ],
  min: 1,
  max: 1,
};

export const WITH_COST: Record<string, Define> = {
  morph: morph('faceDown'),
  megamorph: morph('faceDown', [{ counter: '+1/+1', count: 1 }]),
  disguise: morph('disguised'),
  // CR 702.138a, 702.146a, 702.103a, 702.96a, 702.180a.
  escape: (cost, label) => [alternative(label, cost, { zone: 'graveyard' })],
  disturb: (cost, label) => [alternative(label, cost, { zone: 'graveyard', guise: 'transformed' })],
  // CR 702.162a.
  'more than meets the eye': (cost, label) => [alternative(label, cost, { guise: 'transformed' })],
  bestow: (cost, label) => [alternative(label, cost, { guise: 'bestowed' })],
  // CR 702.140a.
  mutate: (cost, label) => [
    alternative(label, cost),
    { ability: 'spell', with: label, targets: [MUTATE_TARGET], effects: [] },
  ],
  overload: (cost, label) => [alternative(label, cost)],
  harmonize: (cost, label) => [
    alternative(label, { ...cost, harmonize: true }, { zone: 'graveyard' }),
  ],
  // CR 702.119a.
  emerge: (cost, label) => [alternative(label, { ...cost, emerge: true })],
  // CR 702.137a, 702.117a, 702.187b, 702.188a.
  spectacle: (cost, label) => [
    alternative(label, cost, { if: happened({ on: 'loseLife', player: OPPONENTS }) }),
  ],
  surge: (cost, label) => [alternative(label, cost, { if: happened({ on: 'cast', player: YOU }) })],
  mayhem: (cost, label) => [
    alternative(label, cost, { zone: 'graveyard', if: happened({ on: 'discard', subject: SELF }) }),
  ],
  'web-slinging': (cost, label) => [alternative(label, plus(cost, returning(status('tapped'))))],
  // CR 702.76a, 702.173a.
  prowl: (cost, label) => [
    alternative(label, cost, {
      if: hasStruck({ test: 'shares', quality: 'creatureType', with: SELF }),
    }),
  ],
  freerunning: (cost, label) => [
    alternative(label, cost, {
      if: hasStruck(...anyOf([[ofSubtype('Assassin')], [status('commander')]])),
    }),
  ],
  // CR 702.148a, 702.120a. The compiler changes the spell's instructions for these.
  cleave: (cost, label) => [alternative(label, cost)],
  escalate: () => [],
  // CR 702.94a.
  miracle: (cost, label) => {
    const cast: Effect = { effect: 'cast', player: YOU, what: SELF, cost, label };
    const effects: Effect[] = [
      { effect: 'reveal', what: SELF },
      { effect: 'reflexive', effects: [{ effect: 'may', player: YOU, effects: [cast] }] },
    ];
    return [
      {
        ...onEvent({ on: 'draw', subject: SELF, nth: 1 }, [
          { effect: 'may', player: YOU, effects },
        ]),
        zone: 'hand',
        atOnce: true,
      },
    ];
  },
  // CR 702.151a, 702.151b.
  reconfigure: (cost, label, scope) => {
    const isAttached = exists(among(ATTACHED, [ofType('creature')]));
    return [
      ...activated(`{0}: Attach this permanent to another target creature you control. ${SLOWLY}`)(
        cost,
        label,
        scope,
      ),
      {
        ability: 'activated',
        label: 'unattach',
        cost,
        sorcery: true,
        onlyIf: isAttached,
        effects: [{ effect: 'unattach', what: SELF }],
      },
      {
        ability: 'static',
        statics: [
          {
            static: 'modify',
            what: SELF,
            changes: [{ change: 'removeTypes', types: ['creature'] }],
          },
        ],
        while: exists(ATTACHED),
      },
    ];
  },
  // CR 702.141a.
  encore: (cost, label) => {
    const attack: Static = {
      static: 'combat',
      what: bound(1),
      rule: 'mustAttack',
      by: [is(bound(0))],
    };
    const effects: Effect[] = [
      {
        effect: 'forEach',
        of: OPPONENTS,
        ref: 0,
        effects: [
          { effect: 'createTokens', player: YOU, count: 1, token: { copyOf: SELF }, as: 1 },
          { effect: 'apply', statics: [attack], until: 'endOfTurn' },
        ],
      },
      modify(bound(1), [gaining('haste')], 'forever'),
      atNextEndStep({ effect: 'sacrifice', player: YOU, what: bound(1) }),
    ];
    return [
      {
        ability: 'activated',
        label,
        zone: 'graveyard',
        cost: plus(cost, { effect: 'move', what: SELF, to: 'exile' }),
        sorcery: true,
        effects,
      },
    ];
  },
  // CR 702.190.
  sneak: (cost, label) => [
    alternative(label, plus(cost, returning(status('unblocked'))), {
      flash: true,
      if: onYourTurn(during('declareBlockers')),
    }),
    onEntry(
      [
        {
          effect: 'enter',
          tapped: true,
          against: { select: 'attacked', of: { select: 'paidWith' } },
        },
      ],
      wasPaid(label),
    ),
  ],
  // CR 702.109a.
  dash: (cost, label, scope) => [
    alternative(label, cost),
    onceEntered(label, atNextEndStep({ effect: 'move', what: SELF, to: 'hand' })),
    whilePaid(label, scope.context.written('Haste')),
  ],
  // CR 702.152a.
  blitz: (cost, label, scope) => [
    alternative(label, cost),
    onceEntered(label, atNextEndStep({ effect: 'sacrifice', player: YOU, what: SELF })),
    whilePaid(label, scope.context.written('Haste', 'When this permanent dies, draw a card.')),
  ],
  // CR 702.185a.
  warp: (cost, label) => {
    const later = negated(exists(among(CANDIDATE, [status('new')])));
    const permit: Static = {
      static: 'permit',
      player: ownerOf(SELF),
      what: bound(0),
      verb: 'cast',
      if: later,
    };
    const exile: Effect[] = [
      { effect: 'move', what: SELF, to: 'exile', mark: 'warped', as: 0 },
      { effect: 'apply', statics: [permit], until: 'forever' },
    ];
    return [
      alternative(label, cost, { zone: 'hand' }),
      onceEntered(label, atNextEndStep(...exile)),
    ];
  },
  // CR 702.143a.
  foretell: (cost, label) => [
    {
      ability: 'activated',
      label,
      special: 'anyTime',
      zone: 'hand',
      cost: { mana: '{2}' },
      onlyIf: { check: 'turn', of: YOU },
      effects: [
        { effect: 'move', what: SELF, to: 'exile', faceDown: 'plain', mark: 'foretold' },
        reported('foretell', YOU),
      ],
    },
    alternative(label, cost, { zone: 'exile', if: selfIs(marked('foretold'), not(status('new'))) }),
  ],
  // CR 702.27a.
  buyback: (cost, label) => [
    optionalCost(label, cost),
    asItResolves([{ test: 'paid', cost: label }], 'hand'),
  ],
  // CR 702.42a, 702.33c, 702.56a.
  entwine: (cost, label) => [optionalCost(label, cost)],
  multikicker: (cost) => [optionalCost('kicker', cost, { repeats: true })],
  replicate: (cost, label) => [
    optionalCost(label, cost, { repeats: true }),
    copying({ measure: 'paid', cost: label }, wasPaid(label)),
  ],
  // CR 702.175a, 702.157a.
  offspring: (cost, label) => {
    const token: Token = { copyOf: SELF, except: [{ change: 'base', power: 1, toughness: 1 }] };
    return [
      optionalCost(label, cost),
      onEvent(ENTERS, [{ effect: 'createTokens', player: YOU, count: 1, token }], wasPaid(label)),
    ];
  },
  squad: (cost, label) => [
    optionalCost(label, cost, { repeats: true }),
    onEvent(
      ENTERS,
      [
        {
          effect: 'createTokens',
          player: YOU,
          count: { measure: 'paid', cost: label },
          token: { copyOf: SELF },
        },
      ],
      wasPaid(label),
    ),
  ],
  // CR 702.47a.
  'splice onto arcane': (cost) => [optionalCost('splice', cost, { splice: [ofSubtype('Arcane')] })],
  // CR 702.59a.
  recover: (cost) => {
    const dies: EventPattern = { ...DIES, subject: all([ofType('creature'), ownedBy(YOU)]) };
    const fate = when(
      did(0),
      [{ effect: 'move', what: SELF, to: 'hand' }],
      [{ effect: 'move', what: SELF, to: 'exile' }],
    );
    return [
      {
        ...onEvent(dies, [{ effect: 'may', player: YOU, effects: paymentOf(cost), as: 0 }, fate]),
        zone: 'graveyard',
      },
    ];
  },
  // CR 702.30a.
  echo: (cost) => [
    onEvent(YOUR_UPKEEP, sacrificeUnless(paymentOf(cost)), selfIs(status('recent'))),
  ],
  // CR 702.24a.
  'cumulative upkeep': (cost, _, scope) => {
    const age: Effect = {
      effect: 'putCounters',
      player: YOU,
      on: SELF,
      counters: [{ counter: 'age', count: 1 }],
    };
    const [offer, penalty] = sacrificeUnless(
      paymentOf(cost).map((payment) => perAge(payment, scope)),
    ) as [Effect, EffectOf<'if'>];
    const tax = [
      offer,
      { ...penalty, then: [reported('leave unpaid', YOU, SELF), ...penalty.then] },
    ];
    return [onEvent(YOUR_UPKEEP, [age, ...tax], exists(all([inZone('battlefield'), is(SELF)])))];
  },
  // CR 702.49.
  ninjutsu: (cost, label) => [ninjutsu(cost, label, 'hand')],
  'commander ninjutsu': (cost, label) => [
    ninjutsu(cost, label, 'hand'),
    ninjutsu(cost, label, 'command'),
  ],
  // CR 702.84a.
  unearth: (cost, label) => {
    const exile: Static = {
      static: 'replace',
      event: { on: 'move', subject: bound(0), from: 'battlefield' },
      with: { replace: 'zone', to: 'exile' },
    };
    const effects: Effect[] = [
      { effect: 'move', what: SELF, to: 'battlefield', controller: YOU, as: 0 },
      modify(bound(0), [gaining('haste')], 'forever'),
      atNextEndStep({ effect: 'move', what: bound(0), to: 'exile' }),
      { effect: 'apply', statics: [exile], until: 'forever' },
    ];
    return [{ ability: 'activated', label, zone: 'graveyard', cost, sorcery: true, effects }];
  },
  // CR 702.128a, 702.129a, 702.97a, 702.107a, 702.87a, 702.53a.
  embalm: activated(
    `${SELF_EXILE} Create a token that's a copy of this card, except it's white, it has no mana cost, and it's a Zombie in addition to its other types. ${SLOWLY}`,
  ),
  eternalize: activated(
    `${SELF_EXILE} Create a token that's a copy of this card, except it's black, it has no mana cost, and it's a 4/4 Zombie in addition to its other types. ${SLOWLY}`,
  ),
  scavenge: activated(
    `${SELF_EXILE} Put X +1/+1 counters on target creature, where X is this card's power. ${SLOWLY}`,
  ),
  outlast: activated(`{T}: Put one +1/+1 counter on this creature. ${SLOWLY}`),
  'level up': activated(`{0}: Put one level counter on this permanent. ${SLOWLY}`),
  // CR 702.71a.
  transfigure: activated(
    `Sacrifice this permanent: Search your library for a creature card with the same mana value as this permanent and put it onto the battlefield. Then shuffle. ${SLOWLY}`,
  ),
  transmute: activated(
    `Discard this card: Search your library for a card with the same mana value as this card. Reveal it and put it into your hand. Then shuffle. ${SLOWLY}`,
  ),
};

export const WITH_NUMBER_AND_COST: Record<
  string,
  (count: number, cost: Cost, scope: Scope) => Ability[]
> = {
  // CR 702.77a.
  reinforce: (count, cost, scope) =>
    activated(`Discard this card: Put ${count} +1/+1 counters on target creature.`)(
      cost,
      'reinforce',
      scope,
    ),
  // CR 702.113a. What the spell then does is added to its instructions.
  awaken: (_, cost) => [alternative('awaken', cost)],
  suspend: suspending,
  // CR 702.176a.
  impending: (count, cost) => {
    const isWaiting = selfIs(
      { test: 'paid', cost: 'impending' },
      { test: 'counter', counter: 'time' },
    );
    return [
      alternative('impending', cost),
      onEntry([{ effect: 'enter', counters: [{ counter: 'time', count }] }], wasPaid('impending')),
      {
        ability: 'static',
        statics: [
          {
            static: 'modify',
            what: SELF,
            changes: [{ change: 'removeTypes', types: ['creature'] }],
          },
        ],
        while: isWaiting,
      },
      onEvent(
        { on: 'step', step: 'end', player: YOU },
        [{ effect: 'removeCounters', from: SELF, counter: 'time', count: 1 }],
        isWaiting,
      ),
    ];
  },
};
