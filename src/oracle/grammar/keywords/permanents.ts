/** The keywords that are abilities of a permanent, written out (CR 702). */

import type {
  Ability,
  Amount,
  Condition,
  Effect,
  EventPattern,
  Filter,
  Selector,
  Static,
  TriggeredAbility,
} from '../../../model/definition/index.ts';
import {
  all,
  ATTACHED,
  bound,
  cardsIn,
  chosenFrom,
  comparing,
  controlledBy,
  CREATURES_YOU_CONTROL,
  did,
  exists,
  gaining,
  inZone,
  is,
  marked,
  modify,
  negated,
  not,
  ofType,
  OPPONENTS,
  PLAYERS,
  plusCounters,
  SELF,
  selfIs,
  statistic,
  status,
  when,
  YOU,
} from '../../../model/definition/shorthand.ts';
import type { Scope } from '../../parser/scope.ts';
import { entering } from '../continuous/replacements.ts';
import { creatureToken, reported } from '../verbs/action-effects.ts';

const EQUIP_TOKEN = (token: string): string[] => [
  `When this Equipment enters, create a ${token} creature token. Attach this Equipment to that token.`,
];

const VANISHING = [
  'At the beginning of your upkeep, if this permanent has a time counter on it, remove one time counter from it.',
  'When the last time counter is removed from this permanent, sacrifice this permanent.',
];
/** Those without a parameter. */
export const PLAIN: Record<string, string[]> = {
  // CR 702.22a.
  banding: ['This creature can attack in a band.'],
  // CR 702.36b, 702.13b, 702.31b, 702.28b, 702.118b.
  fear: ["This creature can't be blocked by nonartifact, nonblack creatures."],
  intimidate: [
    "This creature can't be blocked by nonartifact creatures that don't share a color with this creature.",
  ],
  horsemanship: ["This creature can't be blocked by creatures without horsemanship."],
  shadow: [
    "This creature can't be blocked by creatures without shadow.",
    "This creature can't block creatures without shadow.",
  ],
  skulk: [
    "This creature can't be blocked by creatures with power greater than this creature's power.",
  ],
  // CR 702.25a.
  flanking: [
    'Whenever a creature without flanking blocks this creature, that creature gets -1/-1 until end of turn.',
  ],
  // CR 702.91a.
  'battle cry': [
    'Whenever this creature attacks, other attacking creatures get +1/+0 until end of turn.',
  ],
  // CR 702.134a.
  mentor: [
    'Whenever this creature attacks, put a +1/+1 counter on target attacking creature with lesser power.',
  ],
  // CR 702.149a.
  training: [
    "Whenever this creature attacks while a creature with power greater than this creature's power is attacking, put a +1/+1 counter on this creature.",
  ],
  // CR 702.105a.
  dethrone: [
    'Whenever this creature attacks a player with the most life or tied for most life, put a +1/+1 counter on this creature.',
  ],
  // CR 702.39a.
  provoke: [
    'Whenever this creature attacks, you may have target creature defending player controls block this creature this combat if able. If you do, untap that creature.',
  ],
  // CR 702.147a.
  decayed: [
    "This creature can't block.",
    'Whenever this creature attacks, sacrifice this creature at end of combat.',
  ],
  // CR 702.115a.
  ingest: [
    'Whenever this creature deals combat damage to a player, exile the top card of their library.',
  ],
  // CR 702.100a.
  evolve: [
    "Whenever a creature you control enters, if its power is greater than this creature's power or that creature's toughness is greater than this creature's toughness, put a +1/+1 counter on this creature.",
  ],
  // CR 702.191a.
  increment: [
    "Whenever you cast a spell, if the amount of mana spent to cast that spell is greater than this creature's power or the amount of mana spent to cast that spell is greater than this creature's toughness, put a +1/+1 counter on this creature.",
  ],
  // CR 702.101a.
  extort: [
    'Whenever you cast a spell, you may pay {W/B}. If you do, each opponent loses 1 life and you gain life equal to the life lost this way.',
  ],
  // CR 702.98a.
  unleash: [
    'You may have this creature enter with a +1/+1 counter on it.',
    "As long as this creature has a +1/+1 counter on it, it can't block.",
  ],
  // CR 702.92a, 702.163a, 702.182a.
  'living weapon': EQUIP_TOKEN('0/0 black Phyrexian Germ'),
  'for mirrodin !': EQUIP_TOKEN('2/2 red Rebel'),
  'job select': EQUIP_TOKEN('1/1 colorless Hero'),
  // CR 702.150a. The rules apply it as the permanent enters.
  compleated: [],
  // CR 702.161a, 702.121a, 702.63b.
  'living metal': ['During your turn, this permanent is an artifact creature.'],
  melee: [
    'Whenever this creature attacks, it gets +1/+1 for each opponent you attacked this combat until end of turn.',
  ],
  vanishing: VANISHING,
  // CR 702.184a.
  station: [
    "Tap another untapped creature you control: Put X charge counters on this permanent, where X is the tapped creature's power. Activate only as a sorcery.",
  ],
};

const ENTERS_WITH = (count: number, counter: string): string =>
  `This permanent enters with ${count} ${counter} counters on it.`;

function devouring(kind: string): (n: number) => string[] {
  return (n) => [
    `As this permanent enters, sacrifice any number of other ${kind}s. It enters with ${n} +1/+1 counters on it for each ${kind} sacrificed this way.`,
  ];
}
/** Those with a number. */
export const NUMBERED: Record<string, (n: number) => string[]> = {
  // CR 702.23a.
  rampage: (n) => [
    `Whenever this creature becomes blocked, it gets +${n}/+${n} for each creature blocking it beyond the first until end of turn.`,
  ],
  // CR 702.130a.
  afflict: (n) => [`Whenever this creature becomes blocked, the defending player loses ${n} life.`],
  // CR 702.86a.
  annihilator: (n) => [
    `Whenever this creature attacks, the defending player sacrifices ${n} permanent${n === 1 ? '' : 's'}.`,
  ],
  // CR 702.68a.
  frenzy: (n) => [
    `Whenever this creature attacks and isn't blocked, this creature gets +${n}/+0 until end of turn.`,
  ],
  // CR 702.70a.
  poisonous: (n) => [
    `Whenever this creature deals combat damage to a player, they get ${n} poison counters.`,
  ],
  // CR 702.46a.
  soulshift: (n) => [
    `When this permanent dies, you may put target Spirit card with mana value ${n} or less from your graveyard into your hand.`,
  ],
  // CR 702.135a.
  afterlife: (n) => [
    `When this permanent dies, create ${n} 1/1 white and black Spirit creature tokens with flying.`,
  ],
  // CR 702.123a.
  fabricate: (n) => [
    `When this permanent enters, create ${n} 1/1 colorless Servo artifact creature tokens unless you put ${n} +1/+1 counters on this permanent.`,
  ],
  // CR 702.54a.
  bloodthirst: (n) => [
    `This permanent enters with ${n} +1/+1 counters on it if an opponent was dealt damage this turn.`,
  ],
  // CR 702.43a.
  modular: (n) => [
    ENTERS_WITH(n, '+1/+1'),
    'When this permanent dies, you may put its +1/+1 counters on target artifact creature.',
  ],
  // CR 702.58a.
  graft: (n) => [
    ENTERS_WITH(n, '+1/+1'),
    'Whenever another creature enters, if this permanent has a +1/+1 counter on it, you may move one +1/+1 counter from this permanent onto that creature.',
  ],
  // CR 702.32a.
  fading: (n) => [
    ENTERS_WITH(n, 'fade'),
    "At the beginning of your upkeep, remove a fade counter from this permanent. If you can't, sacrifice it.",
  ],
  // CR 702.63a.
  vanishing: (n) => [ENTERS_WITH(n, 'time'), ...VANISHING],
  // CR 702.82a.
  devour: devouring('creature'),
  // CR 702.60a.
  ripple: (n) => [
    `When you cast this spell, you may reveal the top ${n} cards of your library. If you do, do the following: you may cast any number of spells with the same name as this spell from among them without paying their mana costs; put the rest on the bottom of your library in any order.`,
  ],
  // CR 702.82c.
  ...Object.fromEntries(
    ['artifact', 'land', 'Food'].map((kind) => [`devour ${kind.toLowerCase()}`, devouring(kind)]),
  ),
  // CR 702.75a.
  hideaway: (n) => [
    `When this permanent enters, look at the top ${n} cards of your library. Exile one of them face down. Put the rest on the bottom of your library in a random order.`,
  ],
  // CR 702.38a.
  amplify: (n) => [
    `As this permanent enters, reveal any number of cards that share a creature type with this permanent from your hand. It enters with ${n} +1/+1 counters on it for each card revealed this way.`,
  ],
  // CR 702.122a.
  crew: (n) => [
    `Tap any number of other untapped creatures you control with total power ${n} or more: Until end of turn, this permanent is an artifact creature.`,
  ],
  // CR 702.171a.
  saddle: (n) => [
    `Tap any number of other untapped creatures you control with total power ${n} or more: This permanent becomes saddled. Activate only as a sorcery.`,
  ],
};

export function onEntry(effects: Effect[], holds?: Condition): Ability {
  return { ability: 'static', statics: [entering(SELF, effects)], ...(holds && { while: holds }) };
}

export function onEvent(
  event: EventPattern,
  effects: Effect[],
  holds?: Condition,
): TriggeredAbility {
  return { ability: 'triggered', events: [event], effects, ...(holds && { if: holds }) };
}

export const ENTERS: EventPattern = { on: 'move', subject: SELF, to: 'battlefield' };
export const YOUR_UPKEEP: EventPattern = { on: 'step', step: 'upkeep', player: YOU };
const ATTACKS: EventPattern = { on: 'attack', subject: SELF };

export function atNextEndStep(...effects: Effect[]): Effect {
  return { effect: 'delay', trigger: onEvent({ on: 'step', step: 'end' }, effects) };
}

/** CR 508.1g: an optional cost to attack, and what is triggered when it is paid. */
function asItAttacks(effects: Effect[]): Ability {
  return { ...onEvent(ATTACKS, [{ effect: 'may', player: YOU, effects }]), atOnce: true };
}

function yourCreature(...filter: Filter): Selector {
  return chosenFrom(all([...CREATURES_YOU_CONTROL, ...filter]), YOU);
}

/** Those that no wording of the grammar's would say. */
export const BUILT: Record<string, (scope: Scope) => Ability[]> = {
  // CR 702.110.
  exploit: () => {
    // It is reported first, so that a creature which exploits itself still sees that.
    const sacrifice: Effect = { effect: 'sacrifice', player: YOU, what: yourCreature() };
    const offer: Effect = {
      effect: 'may',
      player: YOU,
      effects: [reported('exploit', YOU, SELF), sacrifice],
    };
    return [onEvent(ENTERS, [when(exists(all(CREATURES_YOU_CONTROL)), [offer])])];
  },
  // CR 702.136a.
  riot: () => [
    onEntry([
      {
        effect: 'may',
        player: YOU,
        effects: [{ effect: 'enter', counters: [{ counter: '+1/+1', count: 1 }] }],
        as: 0,
      },
      when(negated(did(0)), [{ effect: 'enter', becomes: [gaining('haste')] }]),
    ]),
  ],
  // CR 702.44a.
  sunburst: ({ context }) => [
    onEntry([counterForEachColor(context.face.types.includes('creature') ? '+1/+1' : 'charge')]),
  ],
  // CR 702.154a.
  enlist: () => {
    const what = yourCreature(not(status('tapped')), not(status('attacking')), not(status('sick')));
    const boost = modify(
      SELF,
      [{ change: 'boost', power: statistic('power', bound(0)), toughness: 0 }],
      'endOfTurn',
    );
    return [
      asItAttacks([
        { effect: 'tap', what, as: 0 },
        reported('enlist', YOU, SELF),
        { effect: 'reflexive', effects: [boost] },
      ]),
    ];
  },
  // CR 702.116a.
  myriad: () => {
    const theirs = all([inZone('battlefield'), ofType('planeswalker'), controlledBy(bound(0))]);
    const against = chosenFrom({ select: 'union', of: [bound(0), theirs] }, YOU);
    const copying: Effect = {
      effect: 'createTokens',
      player: YOU,
      count: 1,
      token: { copyOf: SELF },
      tapped: true,
      attacking: true,
      against,
      as: 1,
    };
    const others = all([{ test: 'opponent' }, not(is({ select: 'defending', of: SELF }))]);
    const exile = onEvent({ on: 'step', step: 'endCombat' }, [
      { effect: 'move', what: bound(1), to: 'exile' },
    ]);
    return [
      onEvent(ATTACKS, [
        {
          effect: 'forEach',
          of: others,
          ref: 0,
          effects: [{ effect: 'may', player: YOU, effects: [copying] }],
        },
        when(did(1), [{ effect: 'delay', trigger: exile }]),
      ]),
    ];
  },
  // CR 702.95a.
  soulbond: () => {
    const isFree = not(marked('paired'));
    const others = all([...CREATURES_YOU_CONTROL, not(is(SELF)), isFree]);
    const isReady = exists(all([...CREATURES_YOU_CONTROL, is(SELF), isFree]));
    const pairing = (what: Selector): Effect[] => [
      { effect: 'may', player: YOU, effects: [{ effect: 'pair', what }] },
    ];
    const arrives: EventPattern = {
      on: 'move',
      subject: all([ofType('creature'), controlledBy(YOU), not(is(SELF))]),
      to: 'battlefield',
    };
    const isOpen = exists(all([...CREATURES_YOU_CONTROL, is(bound(0)), isFree]));
    return [
      onEvent(ENTERS, pairing(chosenFrom(others, YOU)), {
        check: 'all',
        of: [isReady, exists(others)],
      }),
      {
        ...onEvent(arrives, pairing(bound(0)), { check: 'all', of: [isReady, isOpen] }),
        bind: { subject: 0 },
      },
    ];
  },
  // CR 702.156a.
  ravenous: () => [
    onEntry([{ effect: 'enter', counters: [{ counter: '+1/+1', count: { measure: 'x' } }] }]),
    onEvent(
      ENTERS,
      [{ effect: 'draw', player: YOU, count: 1 }],
      comparing({ measure: 'x' }, '>=', 5),
    ),
  ],
  // CR 702.89a.
  'umbra armor': () => {
    const effects: Effect[] = [
      { effect: 'heal', what: ATTACHED },
      { effect: 'destroy', what: SELF },
    ];
    return [
      {
        ability: 'static',
        statics: [
          {
            static: 'replace',
            event: { on: 'destroy', subject: ATTACHED },
            with: { replace: 'effects', effects },
          },
        ],
      },
    ];
  },
};

/** Those whose number may be an X that the card defines. */
export const MEASURED: Record<string, (count: Amount) => Ability[]> = {
  // CR 702.189.
  firebending: (times) => [
    onEvent(ATTACKS, [
      {
        effect: 'addMana',
        player: YOU,
        mana: { output: 'options', options: [['R']], times },
        lasts: 'endOfCombat',
      },
      reported('firebend', YOU),
    ]),
  ],
  // CR 702.45a.
  bushido: (size) => [
    {
      ability: 'triggered',
      events: [
        { on: 'block', subject: SELF },
        { on: 'blocked', subject: SELF },
      ],
      effects: [modify(SELF, [{ change: 'boost', power: size, toughness: size }], 'endOfTurn')],
    },
  ],
  // CR 702.181a.
  mobilize: (count) => {
    const token = { face: creatureToken(['Warrior'], ['red'], 1) };
    return [
      onEvent(ATTACKS, [
        { effect: 'createTokens', player: YOU, count, token, tapped: true, attacking: true, as: 0 },
        atNextEndStep({ effect: 'sacrifice', player: YOU, what: bound(0) }),
      ]),
    ];
  },
  // CR 702.104a.
  tribute: (count) => {
    const effects: Effect[] = [
      { effect: 'enter', counters: [{ counter: '+1/+1', count }], mark: 'tribute paid' },
    ];
    return [onEntry([{ effect: 'may', player: chosenFrom(OPPONENTS, YOU), effects }])];
  },
  // CR 702.112a.
  renown: (count) => [
    onEvent(
      { on: 'damage', source: SELF, subject: PLAYERS, combat: true },
      [plusCounters(SELF, count), { effect: 'mark', what: SELF, mark: 'renowned' }],
      selfIs(not(marked('renowned'))),
    ),
  ],
  // CR 702.52a.
  dredge: (count) => {
    const effects: Effect[] = [
      { effect: 'mill', player: YOU, count },
      { effect: 'move', what: SELF, to: 'hand' },
    ];
    const statics: Static[] = [
      {
        static: 'replace',
        event: { on: 'draw', player: YOU },
        optional: true,
        with: { replace: 'effects', effects },
      },
    ];
    return [
      {
        ability: 'static',
        zone: 'graveyard',
        statics,
        while: comparing({ measure: 'count', of: cardsIn('library', YOU) }, '>=', count),
      },
    ];
  },
};

/** CR 702.14c. */
export function landwalk(kind: Filter): Ability[] {
  const lands = all([
    inZone('battlefield'),
    ofType('land'),
    ...kind,
    controlledBy({ select: 'defending', of: SELF }),
  ]);
  return [
    {
      ability: 'static',
      statics: [{ static: 'combat', what: SELF, rule: 'cantBeBlocked' }],
      while: exists(lands),
    },
  ];
}

/** CR 310.12b. */
export function siegeAbility(): Ability {
  const cast: Effect = { effect: 'cast', player: YOU, what: SELF, cost: {}, transformed: true };
  const effects: Effect[] = [
    { effect: 'move', what: SELF, to: 'exile' },
    { effect: 'may', player: YOU, effects: [cast] },
  ];
  return {
    ...onEvent({ on: 'removeCounters', subject: SELF, counter: 'defense', reaches: 0 }, effects),
    label: 'defeated',
  };
}

export function counterForEachColor(counter: string): Effect {
  return {
    effect: 'enter',
    counters: [{ counter, count: { measure: 'spent', on: SELF, colors: true } }],
  };
}
