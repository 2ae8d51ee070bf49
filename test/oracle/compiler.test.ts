/** Every sentence here is our own. What compiled cards do is tested by the scenarios. */
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { bundledCards } from '../../src/cards/index.ts';
import { compileCard } from '../../src/oracle/index.ts';
import { readCardFile } from '../support/card-file.ts';
import { describeShared, sharedPath } from '../support/shared.ts';

const SPELL = { type_line: 'Sorcery' };
const CREATURE = { type_line: 'Creature — Newt', power: '1', toughness: '1' };
const BEAST = { ...CREATURE, type_line: 'Creature — Beast' };
const AURA = { type_line: 'Enchantment — Aura' };

function compile(oracle_text, frame = BEAST) {
  return compileCard({ name: 'Sample', mana_cost: '{1}{G}', oracle_text, ...frame });
}

function abilities(text, frame) {
  const compiled = compile(text, frame);
  expect(compiled.unread).toBeUndefined();
  return compiled.definition.faces[0].abilities;
}

const effects = (text, frame = SPELL) => abilities(text, frame).at(-1).effects;
const YOU = { select: 'you' };
const SELF = { select: 'self' };
const bound = (ref) => ({ select: 'bound', ref });

describe('a card is refused, with the words that were not read', () => {
  test('from where reading stopped to the end of the sentence', () => {
    const line = 'Draw six cards, then juggle a Newt. You gain 9 life.';
    expect(compile(line, SPELL).unread).toMatchObject([
      { line, words: 'juggle a Newt', offset: 21 },
    ]);
  });

  test('for each line that has any', () => {
    const { unread } = compile('Reach\nWobble\nThis creature gets +9/+9 on Sundays.');
    expect(unread.map(({ words }) => words)).toEqual(['Wobble', 'on Sundays']);
  });

  test.each([
    'Whenever another creature enters, create a 1/1 green Elf creature token. That token fights that creature.',
    'Whenever this creature deals damage, roll a d6. If the result is greater than the amount of damage dealt, draw a card.',
  ])('where two references would come to the same thing: %s', (line) => {
    expect(compile(line).supported).toBe(false);
  });

  test.each([
    ['an unknown subtype', CREATURE, 'Newt'],
    ['a symbol that is not implemented', { ...BEAST, mana_cost: '{H}' }, '{H}'],
    ['a type with rules of its own', { type_line: 'Artifact — Attraction' }, 'Attraction'],
    ['another layout', { ...BEAST, layout: 'flip' }, 'flip'],
    ['a missing power', { type_line: 'Creature — Beast', toughness: '1' }, 'power'],
  ])('for %s', (_, frame, words) => {
    expect(compile('', frame).unread[0].words).toBe(words);
  });
});

test.each([
  ['X with no value', 'Mill X cards.', SPELL],
  ['a pronoun with nothing before it', 'Untap it and draw six cards.', SPELL],
  ['a verb that does not agree', 'Target opponent mill nine cards.', SPELL],
  ['a card in no zone', 'Exile target Beast card.', SPELL],
  ['a choice that was never made', 'Beasts of the chosen type get +9/+0.', BEAST],
  ['a star that nothing defines', 'Reach', { ...BEAST, power: '*' }],
  ['a target in a static ability', 'Target Beast has reach.', BEAST],
  ['a counter with rules of its own', 'Put nine hone counters on target land.', SPELL],
  [
    'a permission with no end',
    'Exile the top nine cards of your library. You may play them.',
    SPELL,
  ],
  ['a target for each player', 'For each opponent, tap target land that player controls.', SPELL],

  ['a choice that nothing uses', 'Choose a Beast you control. Scry 9.', SPELL],
  ['"other" with nothing to be other than', 'Other Beasts get +9/+0 until end of turn.', SPELL],
  [
    '"each other opponent"',
    'Whenever this creature attacks, each other opponent mills nine cards.',
    BEAST,
  ],
  ['flash for a permanent', 'This creature has flash as long as you control nine lands.', BEAST],
  ['an adjective of one noun or two', 'Tap target red artifact creature or Vehicle.', SPELL],
  ['an optional "instead"', 'Scry 1. If you control a Beast, you may scry 9 instead.', SPELL],
  ['"this card" in no zone', 'Enchant land\nWhen you gain life, exile this card.', AURA],
  ['a partial action before "if you do"', 'Discard nine cards. If you do, scry 9.', SPELL],
  ['a number that may be exact or a least', 'If you control nine Beasts, scry 9.', SPELL],
  [
    'counters of a kind that was not removed',
    'Remove all moss counters from target land. You gain 9 life for each rust counter removed this way.',
    SPELL,
  ],
  ['modes without bullets', 'Choose two —', SPELL],
  ['bullets without modes', 'Scry 9.\n• Mill nine cards.', SPELL],
  [
    'a choice for each player that is read later',
    'Each player chooses a creature type. Destroy all creatures of the chosen type.',
    SPELL,
  ],
  [
    '"your opponents" on a creature that may not be yours',
    'Target Beast gains protection from each of your opponents until end of turn.',
    SPELL,
  ],
  ['one card from each of several zones', 'Exile an Elf card from each graveyard.', SPELL],
  [
    '"instead" that may replace one action or two',
    'Draw a card, then mill a card. If you control an Elf, instead draw four cards.',
    SPELL,
  ],
  ['text past the limit', 'Scry 9. '.repeat(600), SPELL],
  [
    'a target that waits for X',
    '{T}: You may pay {X}. If you do, destroy target creature with mana value X.',
    { type_line: 'Artifact' },
  ],
  [
    '"other" than a whole group',
    'Elves get +1/+1 for each other creature.',
    { type_line: 'Artifact' },
  ],
  [
    'the defending player of a group',
    "Elves can't be blocked as long as defending player controls a Forest.",
    { type_line: 'Artifact' },
  ],
])('words that can be read are still refused for %s', (_, text, frame) => {
  expect(compile(text, frame).supported).toBe(false);
});

describe('what a word refers to', () => {
  test('"it" is never the other operand of its own verb', () => {
    const [damage] = effects('Whenever a Beast enters, this creature deals 9 damage to it.', BEAST);
    expect(damage).toMatchObject({ source: SELF, parts: [{ to: bound(0) }] });
  });

  test('but it can be in a measure of that verb', () => {
    const text =
      'Whenever a Beast dies, this creature deals damage equal to the number of moss counters on it to you.';
    expect(effects(text, BEAST)[0].parts[0].amount.on).toEqual(SELF);
  });

  test('"it" after "copy" is the original', () => {
    const [, counter] = effects('Copy target Beast spell, then counter it.');
    expect(counter.what).toEqual(bound(0));
  });

  test('each "other target" differs from all before it', () => {
    const [{ targets }] = abilities(
      'Tap target land. Untap another target land. Exile another target land.',
      SPELL,
    );
    const excluded = targets.map(
      ({ filter }) => filter.filter(({ test }) => test === 'not').length,
    );
    expect(excluded).toEqual([0, 1, 2]);
  });

  test('"other" on an Aura leaves out whichever of it and its host could be counted', () => {
    const excluded = (noun) => {
      const text = `Enchant creature\nEnchanted creature gets +9/+0 for each other ${noun} you control.`;
      return abilities(text, AURA)[1].statics[0].changes[0].power.of.of.filter.at(-1).of.one;
    };
    expect([excluded('Aura'), excluded('creature')]).toEqual([SELF, { select: 'attached' }]);
  });

  test('a second pick from the same cards leaves out the first', () => {
    const text =
      'Look at the top nine cards of your library. Exile one of them. Put two of them into your hand.';
    const [, exile, take] = effects(text);
    expect(take.what.from.filter).toEqual([
      { test: 'not', of: { test: 'is', one: bound(exile.as) } },
    ]);
  });
});

describe('how far a word reaches', () => {
  test('"may" covers the rest of its verbs, but no other subject', () => {
    expect(effects('You may scry 9, then mill nine cards.')).toMatchObject([
      { effects: { length: 2 } },
    ]);
    expect(effects('You may scry 9 and each opponent mills nine cards.')).toHaveLength(2);
  });

  test('a duration covers every statement before it', () => {
    const text = 'Target Beast gets +9/+0 and target land gains hexproof until your next turn.';
    expect(effects(text)).toMatchObject([{ statics: { length: 2 }, until: 'yourNextTurn' }]);
  });

  test('X is worked out just before its first use, in a cost too', () => {
    const where = ', where X is the number of cards in your hand.';
    const order = (text) => effects(text + where).map(({ effect }) => effect);
    expect(order('Draw nine cards, then scry X')).toEqual(['draw', 'defineX', 'scry']);
    expect(order('Mill nine cards unless you pay {X}')).toEqual(['defineX', 'may', 'if']);
  });
});

test('reminder text, ability words, typography and the name make no difference', () => {
  const plain = abilities(
    'When this creature dies, its owner mills nine cards.\n-1: You gain 9 life.',
  );
  const dressed =
    'Morbid – When Sample dies, its owner mills nine cards. (Ha.)\r\n\r\n−1: You gain 9 life.';
  expect(abilities(dressed)).toEqual(plain);
  expect(plain[1].effects).toEqual([{ effect: 'gainLife', player: YOU, amount: 9 }]);
});

test('any run of words gives a definition or a refusal', () => {
  const vocabulary = `when whenever this creature enters , . : target each you may draw a card two
    control if do instead it that and or then {T} {1} +1/+1 gets until end of turn " ( ) — • \n X
    where is the number of other exile from your graveyard Beast unless they pay`.split(/ +/);
  const texts = fc.array(fc.constantFrom(...vocabulary), { maxLength: 30, size: 'max' });
  const answers = (words, frame) => typeof compile(words.join(' '), frame).supported === 'boolean';
  fc.assert(fc.property(texts, fc.constantFrom(SPELL, BEAST), answers), { seed: 1, numRuns: 3000 });
});

describeShared('Lorwyn Eclipsed', () => {
  const bundled = (name) => bundledCards().find(name)?.definition;
  const read = () => readCardFile(sharedPath('data/cards/ecl.cards.json'));

  test('all 273 cards compile to the bundled definitions', async () => {
    const cards = await read();
    expect(cards).toHaveLength(273);
    for (const card of cards)
      expect(compileCard(card, bundled).definition).toEqual(bundled(card.name));
  });

  test('a nonsense word or another number never leaves a definition as it was', async () => {
    const unnoticed = [];
    for (const card of (await read()).filter(({ card_faces }) => !card_faces)) {
      const text = card.oracle_text.replace(/ ?\([^)]*\)/g, '');
      const original = JSON.stringify(bundled(card.name));
      const mutants = [
        ...[...text.matchAll(/ /g)].map(
          ({ index }) => `${text.slice(0, index)} blorp${text.slice(index)}`,
        ),
        ...[...text.matchAll(/\d/g)].map(
          ({ index }) => `${text.slice(0, index)}9${text.slice(index + 1)}`,
        ),
      ];
      for (const oracle_text of mutants) {
        const { definition } = compileCard({ ...card, oracle_text }, bundled);
        if (JSON.stringify(definition) === original) unnoticed.push(oracle_text);
      }
    }
    expect(unnoticed).toEqual([]);
  }, 120_000);
});
