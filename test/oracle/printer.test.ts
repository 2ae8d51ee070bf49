import { describe, expect, it } from 'vitest';
import {
  ATTACHED,
  CANDIDATE,
  CREATURES_YOU_CONTROL,
  OPPONENTS,
  PLAYERS,
  SELF,
  YOU,
  all,
  among,
  bound,
  controlledBy,
  controllerOf,
  did,
  exists,
  inZone,
  is,
  negated,
  not,
  ofType,
  ownedBy,
  status,
} from '../../src/model/definition/shorthand.ts';
import { printAbility, printCard } from '../../src/oracle/printer/index.ts';

const CREATURE = [inZone('battlefield'), ofType('creature')];
const OTHER = not(is(SELF));
const ENTERS = { on: 'move', subject: SELF, to: 'battlefield' };

const subtype = (name) => ({ test: 'subtype', subtype: name });
const keyword = (name) => ({ ability: 'keyword', keyword: name });
const target = (ref, filter, range = { min: 1, max: 1 }) => ({ ref, filter, ...range });
const choice = (by, from, count) => ({ select: 'choice', by, from, min: count, max: count });
const stat = (name, of) => ({ measure: 'stat', stat: name, of, combine: 'sum' });
const count = (filter) => ({ measure: 'count', of: all(filter) });
const draw = (number) => ({ effect: 'draw', player: YOU, count: number });
const scry = (number) => ({ effect: 'scry', player: YOU, count: number });
const modify = (what, ...changes) => ({ static: 'modify', what, changes });
const boost = (power, toughness) => ({ change: 'boost', power, toughness });
const gain = (...abilities) => ({ change: 'gain', abilities });
const apply = (until, ...statics) => ({ effect: 'apply', statics, until });

function print(ability, types = ['creature'], subtypes = []) {
  return printAbility(ability, 'Test Card', { types, subtypes });
}

function spell(targets, ...effects) {
  return print({ ability: 'spell', targets, effects }, ['sorcery']);
}

function trigger(events, fields = {}) {
  return print({ ability: 'triggered', events, effects: [scry(4)], ...fields });
}

function rule(...statics) {
  return print({ ability: 'static', statics });
}

describe('noun phrases', () => {
  const untap = (filter, range) =>
    spell([target(0, filter, range)], { effect: 'untap', what: bound(0) });

  it('puts the words of a filter in their natural order, whatever the order of its tests', () => {
    const filter = [
      controlledBy(YOU),
      subtype('Otter'),
      OTHER,
      status('blocking'),
      inZone('battlefield'),
    ];
    expect(untap(filter)).toBe('Untap another target blocking Otter you control.');
    expect(untap(filter.toReversed())).toBe(untap(filter));
  });

  it('makes the noun agree with the number of targets', () => {
    const wolves = [inZone('battlefield'), subtype('Wolf'), OTHER];
    expect(untap(wolves, { min: 0, max: 4 })).toBe('Untap up to four other target Wolves.');
    expect(untap(wolves, { min: 0 })).toBe('Untap any number of other target Wolves.');
    expect(untap(wolves, { min: 2, max: 3 })).toBe('Untap two or three other target Wolves.');
  });

  it('tells a type that is both from a choice of types', () => {
    const types = [ofType('land'), ofType('enchantment')];
    const either = { test: 'any', of: types.map((type) => [type]) };
    expect(untap([inZone('battlefield'), ...types])).toBe('Untap target enchantment land.');
    expect(untap([inZone('battlefield'), either])).toBe('Untap target land or enchantment.');
  });

  it('calls what is in a graveyard a card, and says whose graveyard last', () => {
    const cheap = { test: 'compare', left: stat('manaValue', CANDIDATE), is: '<=', right: 7 };
    const filter = [inZone('graveyard'), ownedBy(YOU), ofType('battle'), cheap];
    expect(spell([target(0, filter)], { effect: 'move', what: bound(0), to: 'hand' })).toBe(
      'Return target battle card with mana value 7 or less from your graveyard to your hand.',
    );
  });

  it("says who gets control of a card that may be another player's", () => {
    const targets = [target(0, [inZone('graveyard'), ofType('battle')])];
    const move = { effect: 'move', what: bound(0), to: 'battlefield' };
    expect(spell(targets, move)).toMatch(/under its owner's control\.$/);
    expect(spell(targets, { ...move, controller: YOU })).toMatch(/under your control\.$/);
  });

  it('says "any target" only for the whole of CR 115.4', () => {
    const hit = (types) => {
      const ways = types.map((type) => [inZone('battlefield'), ofType(type)]);
      const filter = [{ test: 'any', of: [[{ test: 'player' }], ...ways] }];
      const parts = [{ amount: 9, to: bound(0) }];
      return spell([target(0, filter)], { effect: 'damage', source: SELF, parts });
    };
    expect(hit(['creature', 'planeswalker', 'battle'])).toBe(
      'Test Card deals 9 damage to any target.',
    );
    expect(hit(['battle'])).toBe('Test Card deals 9 damage to target player or battle.');
  });
});

describe('references', () => {
  const tap = (ref) => ({ effect: 'tap', what: bound(ref) });

  it('says "target" once, and "it" while nothing else has come between', () => {
    const transform = { effect: 'transform', what: bound(0) };
    expect(spell([target(0, CREATURE)], tap(0), transform)).toBe(
      'Tap target creature. Transform it.',
    );
  });

  it('tells two targets of one kind apart', () => {
    const targets = [target(0, CREATURE), target(1, CREATURE)];
    const fight = { effect: 'fight', first: bound(0), second: bound(1) };
    expect(spell(targets, fight, tap(0))).toMatch(/Tap the first creature\.$/);
    expect(spell(targets, fight, tap(1))).toMatch(/Tap the second creature\.$/);
  });

  it('keeps "its" for the object that a filter is testing', () => {
    const barred = (of) => {
      const test = {
        test: 'compare',
        left: stat('manaValue', CANDIDATE),
        is: '=',
        right: stat('power', of),
      };
      return rule({
        static: 'combat',
        what: SELF,
        rule: 'cantBlock',
        by: [ofType('creature'), test],
      });
    };
    expect(barred(SELF)).toMatch(/with mana value equal to this creature's power\.$/);
    expect(barred(CANDIDATE)).toMatch(/with mana value equal to their power\.$/);
  });

  it('names a target that no effect mentions', () => {
    expect(spell([target(0, CREATURE)], scry(4))).toBe('Choose target creature. Scry 4.');
  });

  it('prints a delayed or reflexive trigger whose refs were bound outside it', () => {
    const effects = [tap(3), { effect: 'mill', player: bound(4), count: 6 }];
    expect(trigger([], { effects })).toBe(
      'When you do, tap that permanent. That player mills six cards.',
    );
  });

  it('begins with the keyword that an ability spells out', () => {
    expect(trigger([ENTERS], { label: 'evoke' })).toMatch(/^Evoke \(When this creature enters,/);
    const equip = { ability: 'activated', label: 'equip', cost: { mana: '{9}' }, effects: [] };
    expect(print(equip)).toMatch(/^Equip \{9\} /);
  });

  it("uses the card's name when its types are not given", () => {
    const ability = { ability: 'triggered', events: [ENTERS], effects: [scry(4)] };
    expect(printAbility(ability, 'Test Card')).toBe('When Test Card enters, scry 4.');
  });
});

describe('instructions', () => {
  const pay = (player) => {
    return { effect: 'may', player, effects: [{ effect: 'payMana', player, mana: '{9}' }], as: 1 };
  };

  it('keeps what a condition governs within its sentence', () => {
    const ifPaid = (...then) => ({ effect: 'if', condition: did(1), then });
    expect(spell([], pay(YOU), ifPaid(scry(4), draw(5)))).toBe(
      'You may pay {9}. If you do, scry 4 and draw five cards.',
    );
    expect(spell([], pay(YOU), ifPaid(scry(4)), draw(5))).toBe(
      'You may pay {9}. If you do, scry 4. Draw five cards.',
    );
  });

  it('CR 118.12a: prints a payment that averts an effect with "unless"', () => {
    const then = [{ effect: 'tap', what: bound(0) }];
    const refusal = { effect: 'if', condition: negated(did(1)), then };
    expect(spell([target(0, CREATURE)], pay(controllerOf(bound(0))), refusal)).toBe(
      'Tap target creature unless its controller pays {9}.',
    );
  });

  it('defines X at the end of the sentence, and counts with "for each"', () => {
    const otters = count([inZone('battlefield'), subtype('Otter'), controlledBy(YOU)]);
    expect(spell([], { effect: 'defineX', amount: otters }, scry({ measure: 'x' }))).toBe(
      'Scry X, where X is the number of Otters you control.',
    );
    expect(spell([], draw(otters))).toBe('Draw a card for each Otter you control.');
  });

  it('makes each player the subject of their own choice', () => {
    const lands = all([inZone('battlefield'), ofType('land'), controlledBy(bound(0))]);
    const sacrifice = { effect: 'sacrifice', player: bound(0), what: choice(bound(0), lands, 7) };
    expect(spell([], { effect: 'forEach', of: OPPONENTS, ref: 0, effects: [sacrifice] })).toBe(
      'Each opponent sacrifices seven lands.',
    );
  });

  it('gives each mode a bullet', () => {
    const modes = { effect: 'modes', min: 1, max: 2, modes: [[scry(4)], [draw(5)]] };
    expect(spell([], modes)).toBe('Choose one or both —\n• Scry 4.\n• Draw five cards.');
  });

  it('makes verbs agree with their subject', () => {
    const changes = [boost(-7, 0), gain(keyword('reach'))];
    const weaken = (what) => apply('endOfCombat', modify(what, ...changes));
    expect(spell([target(0, CREATURE)], weaken(bound(0)))).toBe(
      'Target creature gets -7/-0 and gains reach until end of combat.',
    );
    expect(spell([], weaken(all(CREATURES_YOU_CONTROL)))).toBe(
      'Creatures you control get -7/-0 and gain reach until end of combat.',
    );
  });
});

describe('the beginnings of abilities', () => {
  const spent = exists(among(SELF, [{ test: 'spent', mana: 'C', count: 3 }]));
  const friend = all([...CREATURES_YOU_CONTROL, OTHER]);
  const dies = { on: 'move', subject: friend, from: 'battlefield', to: 'graveyard' };

  it.each([
    ['When this creature enters, if {C}{C}{C} was spent to cast it', [ENTERS], { if: spent }],
    ['Whenever another creature you control dies', [dies]],
    ['Whenever one or more other creatures you control die', [{ ...dies, batch: true }]],
    ['Whenever this creature enters or blocks', [ENTERS, { on: 'block', subject: SELF }]],
    ['At the beginning of your end step', [{ on: 'step', step: 'end', player: YOU }]],
    ['At the beginning of each upkeep', [{ on: 'step', step: 'upkeep' }]],
    ['Whenever you draw your sixth card each turn', [{ on: 'draw', player: YOU, nth: 6 }]],
  ])('%s', (opening, events, fields = {}) => {
    expect(trigger(events, fields)).toBe(`${opening}, scry 4.`);
  });

  it.each([
    ['+1', { loyalty: 1 }],
    ['−3', { loyalty: -3 }],
    ['0', { loyalty: 0 }],
    [
      '{9}, {T}, Sacrifice this artifact',
      { mana: '{9}', tap: true, actions: [{ effect: 'sacrifice', player: YOU, what: SELF }] },
    ],
  ])('%s', (opening, cost) => {
    const ability = { ability: 'activated', cost, effects: [scry(4)] };
    expect(print(ability, ['artifact'])).toBe(`${opening}: Scry 4.`);
  });

  it('CR 603.4: tells an intervening "if" from one that is checked only on resolution', () => {
    const condition = { check: 'turn', of: YOU };
    const effects = [{ effect: 'if', condition, then: [scry(4)] }];
    expect(trigger([ENTERS], { if: condition })).toMatch(/enters, if it's your turn, scry 4\.$/);
    expect(trigger([ENTERS], { effects })).toMatch(/enters, scry 4 if it's your turn\.$/);
  });

  it('says where an ability functions when its words do not', () => {
    const ability = { ability: 'activated', cost: { mana: '{9}' }, zone: 'graveyard' };
    expect(print({ ...ability, effects: [scry(4)] })).toContain('is in your graveyard');
    expect(print({ ...ability, effects: [{ effect: 'move', what: SELF, to: 'exile' }] })).toBe(
      '{9}: Exile this card from your graveyard.',
    );
  });
});

describe('static abilities', () => {
  it('quotes a granted ability, with the full stop inside', () => {
    const granted = { ability: 'activated', cost: { tap: true }, effects: [scry(4)] };
    const statics = [modify(ATTACHED, gain(keyword('reach'), granted))];
    expect(print({ ability: 'static', statics }, ['artifact'], ['Equipment'])).toBe(
      'Equipped creature has reach and "{T}: Scry 4."',
    );
  });

  it('joins prohibitions that have one subject', () => {
    const forbid = (on) => ({ static: 'forbid', event: { on, player: PLAYERS } });
    expect(rule(forbid('loseLife'), forbid('createTokens'))).toBe(
      "Players can't lose life or create tokens.",
    );
  });

  it('prints a replacement with "would" and "instead"', () => {
    const event = { on: 'gainLife', player: OPPONENTS };
    expect(rule({ static: 'replace', event, with: { replace: 'amount', times: 3, plus: 0 } })).toBe(
      'If an opponent would gain life, they gain three times that much life instead.',
    );
  });
});

describe('a whole card', () => {
  it('prints each face, with keywords on one line', () => {
    const front = {
      name: 'Test Otter',
      manaCost: '{8}{U}',
      colors: ['blue'],
      supertypes: ['snow'],
      types: ['creature'],
      subtypes: ['Otter'],
      power: 1,
      toughness: 9,
      abilities: [
        keyword('reach'),
        keyword('infect'),
        { ...keyword('ward'), cost: { mana: '{9}' } },
      ],
    };
    const back = {
      name: 'Test Walker',
      colors: ['red'],
      supertypes: [],
      types: ['planeswalker'],
      subtypes: [],
      loyalty: 2,
      abilities: [],
    };
    const card = { name: 'Test Otter // Test Walker', layout: 'transform', faces: [front, back] };
    expect(printCard(card).split('\n')).toEqual([
      'Test Otter {8}{U}',
      'Snow Creature — Otter',
      'Reach, infect',
      'Ward {9}',
      '1/9',
      '',
      'Test Walker',
      'Planeswalker',
      'Color: red',
      'Loyalty: 2',
    ]);
  });
});
