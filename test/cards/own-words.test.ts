/** A designer's subtypes and keywords. Each is checked against the same card in the rules' own words. */
import { describe, expect, test } from 'vitest';
import { stringify } from 'yaml';
import { nearMisses } from '../../src/cards/custom/own-words.ts';
import { parseCardFile } from '../../src/cards/import/card-file.ts';
import { readListings } from '../../src/cards/node/read-card-file.ts';
import { bundledCards } from '../../src/index.ts';
import { printCard } from '../../src/oracle/index.ts';
import { prove } from '../../src/proof/library.ts';

async function read(file) {
  const chunks = (async function* () {
    yield Buffer.from(stringify(file));
  })();
  const cards = (await parseCardFile(chunks, 'set.yaml')).map(({ card }) => card);
  return { cards, pool: bundledCards().with(cards) };
}

const fox = (name, text, type = 'Creature - Fox') => ({ name, cost: '0', type, pt: '1/1', text });

async function expectProved(cards, setup, steps) {
  const { pool } = await read(cards);
  const [result] = prove(stringify({ name: 'Own words', setup, steps }), { cards: pool });
  expect(result.message).toBe('');
}

describe('a subtype', () => {
  const CARDS = [
    fox('Cog', '', 'Artifact Creature - Gearling'),
    fox('Foreman', 'Other Gearlings you control get +1/+1.\nGadgets you control get +0/+3.'),
    {
      name: 'Widget',
      cost: '0',
      type: 'Artifact - Gadget',
      text: 'T: Create a 1/1 colorless Gearling creature token.',
    },
    fox('Mimic', 'Changeling', 'Creature - Shapeshifter'),
  ];

  test("of one card's type line is known to the others, and a changeling has only the creature types", async () => {
    const battlefield = ['Cog', 'Foreman', 'Mimic', 'Grizzly Bears'];
    const after = {
      Cog: { pt: '2/2' },
      Mimic: { pt: '2/2' },
      'Grizzly Bears': { pt: '2/2' },
      Foreman: { pt: '1/1' },
    };
    await expectProved(CARDS, { A: { battlefield } }, [{ expect: { cards: after } }]);
  });

  test('is printed as it was written', async () => {
    const { pool } = await read(CARDS);
    const text = printCard(pool.find('Widget').definition);
    expect(text).toContain('Artifact — Gadget');
    expect(text).toContain('1/1 colorless Gearling creature token');
  });

  test('that no type line has is refused, in the words of the card', async () => {
    const { pool } = await read([
      fox('Cog', 'Gearlings and Sprockets get +1/+1.', 'Creature - Gearling'),
    ]);
    const [{ line, offset }] = pool.find('Cog').unread;
    expect(line.slice(offset)).toBe('Sprockets get +1/+1.');
    expect(line).toMatch(/^Gearlings/);
  });

  test.each([
    ['Gobiln', ['"Gobiln" is taken as a new creature type. Did you mean Goblin?']],
    ['Wizzard', ['"Wizzard" is taken as a new creature type. Did you mean Wizard?']],
    ['Gearling', []],
    ['goblin', []],
  ])('%s gets the notes %j', async (word, notes) => {
    const { cards, pool } = await read([fox('Cog', '', `Creature - ${word}`)]);
    expect([nearMisses(cards[0]), pool.find('Cog').supported]).toEqual([notes, true]);
  });
});

describe('a keyword', () => {
  const DEFINED = [
    { keyword: 'Spark N', text: 'When this creature dies, it deals N damage to any target.' },
    { keyword: 'Overclock COST', text: 'COST: This creature gets +2/+0 until end of turn.' },
    { keyword: 'Deep roots', text: "This creature can't attack." },
    { keyword: 'Study N', text: 'Draw N cards, then discard a card.' },
    fox('First', 'Rally cry 2 (Whenever this creature attacks, it gets +2/+2 until end of turn.)'),
    fox('Second', 'Tinker 2 (When this creature enters, put two +1/+1 counters on it.)'),
    fox('Third', 'Mend {1}{G} ({1}{G}: You gain 1 life.)'),
    fox('Fourth', 'Tithe 2 (When this creature enters, you gain 2 life and draw two cards.)'),
  ];
  const compiled = async (text, others = DEFINED) =>
    (await read([...others, fox('Tried', text)])).pool.find('Tried');

  test.each([
    ['Spark 3', 'When this creature dies, it deals 3 damage to any target.'],
    [
      'Flying, spark 1, haste',
      'Flying\nWhen this creature dies, it deals 1 damage to any target.\nHaste',
    ],
    ['Overclock {1}{R}', '{1}{R}: This creature gets +2/+0 until end of turn.'],
    ['Overclock 1R', '{1}{R}: This creature gets +2/+0 until end of turn.'],
    [
      'Overclock—Sacrifice a land.',
      'Sacrifice a land: This creature gets +2/+0 until end of turn.',
    ],
    ['Deep roots (It stays home.)', "This creature can't attack."],
    [
      'When this creature enters, study 2.',
      'When this creature enters, draw two cards, then discard a card.',
    ],
    [
      'Other Foxes you control have spark 2.',
      'Other Foxes you control have "When this creature dies, it deals 2 damage to any target."',
    ],
    [
      '{T}: Target creature gains deep roots until end of turn.',
      '{T}: Target creature gains "This creature can\'t attack" until end of turn.',
    ],
    [
      'Whenever you gain life, study 1.',
      'Whenever you gain life, draw a card, then discard a card.',
    ],
    ['Rally cry 3', 'Whenever this creature attacks, it gets +3/+3 until end of turn.'],
    ['Tinker 1', 'When this creature enters, put a +1/+1 counter on it.'],
    ['Mend {W}', '{W}: You gain 1 life.'],
    ['Tithe 2', 'When this creature enters, you gain 2 life and draw two cards.'],
  ])('in "%s" means its text', async (text, meaning) => {
    const expected = await compiled(meaning, []);
    expect(expected.supported).toBe(true);
    expect(await compiled(text)).toEqual(expected);
  });

  test.each(['Tithe 3', 'Spark', 'Sparkle 2', 'Creatures with study get +1/+1.'])(
    'is not guessed at in "%s"',
    async (text) => expect((await compiled(text)).supported).toBe(false),
  );

  test('is asked about, whether it is printed or granted, and can be lost', async () => {
    const sorcery = (name, text) => ({ name, cost: '0', type: 'Sorcery', text });
    const cards = [
      ...DEFINED,
      fox('Fuse', 'Haste, spark 2 (It goes out with a bang.)'),
      fox('Elder', 'Deep roots'),
      fox(
        'Foreman',
        'Creatures you control with spark get +2/+0.\nCreatures without deep roots get +0/+1.',
      ),
      sorcery('Kindle', 'Target creature gains spark 3 until end of turn.'),
      sorcery('Douse', 'Target creature loses spark until end of turn.'),
      sorcery('Purge', 'Destroy all creatures with spark or flying.'),
    ];
    const cast = (name, ...targets) => [{ cast: name, targets }, { resolve: 'all' }];
    const sizes = (Fuse, Elder) => ({
      expect: { cards: { Fuse: { pt: Fuse }, Elder: { pt: Elder } } },
    });
    const setup = {
      A: { battlefield: ['Fuse', 'Elder', 'Foreman'], hand: ['Kindle', 'Douse', 'Purge'] },
    };
    await expectProved(cards, setup, [
      sizes('3/2', '1/1'),
      { illegal: { attack: ['Elder'] } },
      {
        fork: 'As printed',
        do: [{ answer: { A: ['B'] } }, ...cast('Purge'), { expect: { B: { life: 18 } } }],
      },
      ...cast('Kindle', 'Elder'),
      ...cast('Douse', 'Fuse'),
      sizes('1/2', '3/1'),
      { answer: { A: ['B'] } },
      ...cast('Purge'),
      { expect: { A: { battlefield: ['Fuse', 'Foreman'] }, B: { life: 17 } } },
    ]);
    const { pool } = await read(cards);
    expect(printCard(pool.find('Fuse').definition)).toContain('Spark 2 (When this creature dies,');
  });

  test('may ask about itself, and keeps its cost and its subtypes', async () => {
    const cards = [
      ...DEFINED,
      fox('Ghost', "Veil (This creature can't be blocked except by creatures with veil.)"),
      fox('Seer', 'Veil\nOverclock—Sacrifice a Gearling.'),
      fox('Cog', 'Creatures with overclock get +0/+4.', 'Creature - Gearling'),
    ];
    await expectProved(
      cards,
      { A: { battlefield: ['Ghost'] }, B: { battlefield: ['Seer', 'Cog'] } },
      [
        { expect: { cards: { Seer: { pt: '1/5' }, Ghost: { pt: '1/1' } } } },
        { attack: ['Ghost'] },
        { illegal: { block: { Cog: 'Ghost' } } },
        { block: { Seer: 'Ghost' } },
        { by: 'B', activate: 'Seer' },
        { resolve: 'all' },
        { expect: { cards: { Seer: { pt: '3/1' } } } },
      ],
    );
  });

  test("may stand for another keyword, and name one of the file's subtypes", async () => {
    const others = [
      ...DEFINED,
      { keyword: 'Muse', text: 'Whenever a Gearling enters, study 1.' },
      fox('Cog', '', 'Creature - Gearling'),
    ];
    const meaning = 'Whenever a Gearling enters, draw a card, then discard a card.';
    expect((await compiled('Muse', others)).definition).toEqual(
      (await compiled(meaning, others)).definition,
    );
    expect((await compiled('Muse', others)).supported).toBe(true);
  });

  test('can also be defined in a table above the cards', async () => {
    const keywords = { 'Spark N': DEFINED[0].text };
    const { pool } = await read({ keywords, cards: [fox('Tried', 'Spark 3')] });
    expect(pool.find('Tried')).toEqual(await compiled('Spark 3'));
  });

  test.each([
    [{ keyword: 'Flying', text: 'Haste' }, 'the rules have a keyword of this name'],
    [{ keyword: 'Spark N', text: 'Haste' }, 'where the number goes'],
    [{ keyword: 'Spark 2', text: 'Haste' }, 'N or COST'],
    [{ keyword: 'Spark' }, 'it needs `text`'],
  ])('that is badly defined is refused: %j', async (entry, message) => {
    await expect(read([entry, fox('Tried', '')])).rejects.toThrow(message);
  });

  test('that stands for itself is refused, and soon', async () => {
    const loop = [{ keyword: 'Echoing', text: 'Echoing\nEchoing' }];
    expect((await compiled('Echoing', loop)).supported).toBe(false);
  });
});

test('122.1h cards that return with a finality counter are exiled when they would die', async () => {
  const text =
    'Return any number of target creature cards from your graveyard to the battlefield. Each of them enters with a finality counter on it.';
  await expectProved(
    [{ name: 'Last Call', cost: '0', type: 'Sorcery', text }],
    {
      A: { hand: ['Last Call', 'Shock'], battlefield: ['Mountain'], graveyard: ['Grizzly Bears'] },
    },
    [
      { cast: 'Last Call', targets: ['Grizzly Bears'] },
      { resolve: 'all' },
      { cast: 'Shock', targets: ['Grizzly Bears'] },
      { resolve: 'all' },
      { expect: { A: { exile: ['Grizzly Bears'] } } },
    ],
  );
});

test('ten ordinary custom cards all compile', async () => {
  const cards = (await readListings('test/cases/files/custom-set.yaml')).map(({ card }) => card);
  const pool = bundledCards().with(cards);
  expect(cards.map(({ name }) => pool.find(name).supported)).toEqual(Array(10).fill(true));
});

test('205.3m a new creature type can be chosen', async () => {
  const text =
    'As this creature enters, choose a creature type.\nOther creatures of the chosen type get +1/+1.';
  await expectProved(
    [fox('Banner', text), fox('Cog', '', 'Creature - Gearling')],
    { A: { hand: ['Banner'], battlefield: ['Cog'] } },
    [
      { cast: 'Banner' },
      { answer: { A: ['Gearling'] } },
      { resolve: 'all' },
      { expect: { cards: { Cog: { pt: '2/2' } } } },
    ],
  );
});
