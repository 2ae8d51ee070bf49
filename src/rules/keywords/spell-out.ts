/** Most keywords are shorthand (CR 702.1). This writes them out as ordinary abilities. */
import type {
  Ability,
  Cost,
  DefinedKeyword,
  Effect,
  EventPattern,
  Filter,
  KeywordAbility,
  Selector,
} from '../../model/definition/index.ts';
import {
  all,
  among,
  bound,
  controlledBy,
  controllerOf,
  CREATURES_YOU_CONTROL,
  did,
  exists,
  inZone,
  negated,
  not,
  ofType,
  OPPONENTS,
  ownerOf,
  paymentOf,
  SELF,
  status,
  wasPaid,
  YOU,
} from '../../model/definition/shorthand.ts';
import type { DefinitionNode } from '../../model/definition/walk.ts';

/** `earlier` is the number of instances of the same keyword before this one. */
export function spellOut(ability: KeywordAbility, earlier: number): Ability[] {
  const label = ability.keyword;
  switch (ability.keyword) {
    case 'persist':
      return [returnWithCounter(label, '-1/-1')];
    case 'undying':
      return [returnWithCounter(label, '+1/+1')];
    case 'prowess': {
      // CR 702.108a.
      const subject = all([not(ofType('creature'))]);
      const events: EventPattern[] = [{ on: 'cast', player: YOU, subject }];
      return [{ ability: 'triggered', label, events, effects: [boost(SELF)] }];
    }
    case 'exalted': {
      // CR 702.83a.
      const events: EventPattern[] = [{ on: 'attack', player: YOU, alone: true }];
      const effects = [boost(bound(0))];
      return [{ ability: 'triggered', label, events, bind: { subject: 0 }, effects }];
    }
    case 'conspire':
      // CR 702.78b: each instance is paid for, and triggers, by itself.
      return conspire(earlier === 0 ? label : `${label} ${earlier + 1}`);
    case 'equip':
      return [equip(ability.cost)];
    case 'ward':
      return [ward(ability.cost)];
    case 'kicker':
      // CR 702.33a.
      return [{ ability: 'additionalCost', label, options: [ability.cost], optional: true }];
    case 'flashback':
      // CR 702.34a. The label is what exiles it afterwards.
      return [{ ability: 'alternativeCost', label, zone: 'graveyard', cost: ability.cost }];
    case 'madness':
      return [madness(ability.cost)];
    case 'evoke':
      return evoke(ability.cost);
    case 'cycling':
      return [cycling(ability.cost, ability.filter)];
    case 'affinity':
      return [affinity(ability.filter)];
    default:
      return [ability];
  }
}

function boost(what: Selector): Effect {
  return {
    effect: 'apply',
    statics: [{ static: 'modify', what, changes: [{ change: 'boost', power: 1, toughness: 1 }] }],
    until: 'endOfTurn',
  };
}

/** CR 702.79a, 702.93a. */
function returnWithCounter(label: string, counter: string): Ability {
  return {
    ability: 'triggered',
    label,
    events: [{ on: 'move', subject: SELF, from: 'battlefield', to: 'graveyard' }],
    if: exists(among(SELF, [not({ test: 'counter', counter })])),
    effects: [{ effect: 'move', what: SELF, to: 'battlefield', counters: [{ counter, count: 1 }] }],
  };
}

/** CR 702.78a. */
function conspire(label: string): Ability[] {
  const helpers = all([
    ...CREATURES_YOU_CONTROL,
    not(status('tapped')),
    { test: 'shares', quality: 'color', with: SELF },
  ]);
  const what: Selector = { select: 'choice', by: YOU, from: helpers, min: 2, max: 2 };
  const retarget: Effect = { effect: 'retarget', player: YOU, what: bound(0) };
  return [
    {
      ability: 'additionalCost',
      label,
      options: [{ actions: [{ effect: 'tap', what }] }],
      optional: true,
    },
    {
      ability: 'triggered',
      label: 'conspire',
      zone: 'stack',
      events: [{ on: 'cast', subject: SELF }],
      if: wasPaid(label),
      effects: [
        { effect: 'copy', player: YOU, what: SELF, as: 0 },
        { effect: 'may', player: YOU, effects: [retarget] },
      ],
    },
  ];
}

/** CR 702.6a. */
function equip(cost: Cost): Ability {
  return {
    ability: 'activated',
    label: 'equip',
    cost,
    sorcery: true,
    targets: [{ ref: 0, filter: CREATURES_YOU_CONTROL, min: 1, max: 1 }],
    effects: [{ effect: 'attach', what: SELF, to: bound(0) }],
  };
}

/** CR 702.21a. The cost's "you" is the player who targeted. */
function ward(cost: Cost): Ability {
  const [spell, payer, paid] = [0, 1, 2];

  const payment = JSON.parse(
    JSON.stringify(paymentOf(cost), (_, node: Selector | undefined) =>
      node?.select === 'you' ? bound(payer) : node,
    ),
  ) as Effect[];
  const counter: Effect = { effect: 'counter', what: bound(spell) };
  return {
    ability: 'triggered',
    label: 'ward',
    events: [{ on: 'target', subject: among(SELF, [inZone('battlefield')]), player: OPPONENTS }],
    bind: { source: spell, player: payer },
    effects: [
      { effect: 'may', player: bound(payer), effects: payment, as: paid },
      { effect: 'if', condition: negated(did(paid)), then: [counter] },
    ],
  };
}

/** CR 702.35a. */
function madness(cost: Cost): Ability {
  const owner = ownerOf(SELF);
  const cast: Effect = { effect: 'cast', player: owner, what: SELF, cost, label: 'madness' };
  const discard: Effect = { effect: 'move', what: SELF, to: 'graveyard' };
  const effects: Effect[] = [
    { effect: 'may', player: owner, effects: [cast], as: 0 },
    { effect: 'if', condition: negated(did(0)), then: [discard] },
  ];
  return {
    ability: 'static',
    zone: 'hand',
    statics: [
      {
        static: 'replace',
        event: { on: 'discard', subject: SELF, to: 'graveyard' },
        with: { replace: 'zone', to: 'exile', then: [{ effect: 'reflexive', effects }] },
      },
    ],
  };
}

/** CR 702.74a. */
function evoke(cost: Cost): Ability[] {
  return [
    { ability: 'alternativeCost', label: 'evoke', cost },
    {
      ability: 'triggered',
      label: 'evoke',
      events: [{ on: 'move', subject: SELF, to: 'battlefield' }],
      if: wasPaid('evoke'),
      effects: [{ effect: 'sacrifice', player: controllerOf(SELF), what: SELF }],
    },
  ];
}

/** CR 702.29a, 702.29e. */
function cycling(cost: Cost, filter: Filter | undefined): Ability {
  const draw: Effect[] = [{ effect: 'draw', player: YOU, count: 1 }];
  const search: Effect[] | undefined = filter && [
    { effect: 'search', player: YOU, filter, count: 1, as: 0 },
    { effect: 'reveal', what: bound(0) },
    { effect: 'move', what: bound(0), to: 'hand' },
    { effect: 'shuffle', player: YOU },
  ];
  return {
    ability: 'activated',
    label: 'cycling',
    zone: 'hand',
    cost: {
      ...cost,
      actions: [...(cost.actions ?? []), { effect: 'discard', what: SELF, cycling: true }],
    },
    effects: search ?? draw,
  };
}

/** CR 702.41a. */
function affinity(filter: Filter): Ability {
  const of = all([...filter, controlledBy(YOU)]);
  return {
    ability: 'static',
    zone: 'stack',
    statics: [
      {
        static: 'cost',
        what: SELF,
        amount: { measure: 'times', factor: -1, of: { measure: 'count', of } },
      },
    ],
  };
}

const PAID_APART = ['casualty', 'replicate', 'offspring'];

/** CR 702.153b, 702.56b, 702.175b: each instance of these is paid, and triggers, by itself. */
export function meaningOf({ name, means }: DefinedKeyword, earlier: number): Ability[] {
  if (earlier === 0 || !PAID_APART.includes(name)) return means;
  const label = `${name} ${earlier + 1}`;
  return JSON.parse(JSON.stringify(means), (_, node: DefinitionNode | null) => {
    if (node?.cost === name) return { ...node, cost: label };
    return node?.ability === 'additionalCost' ? { ...node, label } : node;
  }) as Ability[];
}
