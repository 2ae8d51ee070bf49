/** The searches for payments and blocks, held to counted nodes on boards that make them hard. */
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { botNamed } from '../../src/bots/index.ts';
import { bundledCards } from '../../src/cards/index.ts';
import { Game } from '../../src/engine/index.ts';
import { playOut } from '../../src/engine/play-out.ts';
import { parseDeck } from '../../src/index.ts';
import { POOL_FILE, readCatalogue } from '../support/catalogue.ts';
import { gameAt } from '../support/set-up.ts';
import { describeShared } from '../support/shared.ts';

const read = (name) => readFileSync(`test/cases/games/${name}`, 'utf8');
const FILTERS = [
  'Shimmering Grotto',
  'Azorius Signet',
  'Fire-Lit Thicket',
  'Prophetic Prism',
  'Izzet Signet',
  'Mystic Gate',
];

/** Takes the wanted option and then first ones until `isOver`. Returns the most nodes of any one action. */
function mostNodes(game, counter, pick, isOver) {
  let most = Game.inside(game).live.work[counter];
  do {
    const { player, options } = game.pending;
    game.apply(player, options.find(pick) ?? options[0]);
    most = Math.max(most, Game.inside(game).live.work[counter]);
  } while (game.pending && !isOver(game.view(0)));
  return most;
}

test('601.2c many targets are not tried in every order when the price depends on them', () => {
  const cards = [
    {
      name: 'Wide Net',
      type_line: 'Sorcery',
      mana_cost: '{R}',
      oracle_text: 'Tap ten target creatures.',
    },
    {
      name: 'Toll Wall',
      type_line: 'Enchantment',
      oracle_text:
        'Spells your opponents cast that target a creature you control cost {2} more to cast.',
    },
  ];
  const canCast = (own) => {
    const bears = (count) => Array(count).fill('Grizzly Bears');
    const game = gameAt(
      {
        A: { battlefield: ['Mountain', ...bears(own)], hand: ['Wide Net'] },
        B: { battlefield: ['Toll Wall', ...bears(40)] },
      },
      bundledCards().with(cards),
    );
    return game.legalActions(0).some(({ type }) => type === 'cast');
  };
  expect([canCast(9), canCast(10)]).toEqual([false, true]);
});

describeShared('counted work', () => {
  test('601.2f the modes and targets of a spell are not tried where its least price is too high', async () => {
    const { pool } = await readCatalogue(POOL_FILE);
    const A = {
      battlefield: ['Prismite', 'Azorius Signet', '6 Wastes'],
      hand: ['Unite the Coalition'],
    };
    const B = { battlefield: ['Kopala, Warden of Waves', '3 Merfolk Looter', '3 Memnite'] };
    const game = gameAt({ A, B }, pool, { quick: false });
    expect(game.legalActions(0).filter(({ type }) => type === 'cast')).toEqual([]);
    expect(Game.inside(game).live.work.paymentNodes).toBeLessThan(200);
  });

  test('107.6 a cost with {Q} is not searched for where nothing could tap its source', async () => {
    const { pool } = await readCatalogue(POOL_FILE);
    const battlefield = ['Pili-Pala', 'Forest', 'Vedalken Engineer', ...FILTERS];
    const game = gameAt({ A: { battlefield } }, pool, { fullControl: true });
    expect(game.legalActions(0).filter(({ name }) => name === 'Pili-Pala')).toEqual([]);
    expect(Game.inside(game).live.work.paymentNodes).toBeLessThan(100);
  });

  const DUALS = ['Tundra', 'Badlands', 'Taiga', 'Savannah', 'Scrubland', 'Bayou', 'Plateau'];
  test.each([
    {
      what: 'a cost that untaps creatures, among lands',
      A: { battlefield: ['Halo Fountain', ...DUALS, 'Plains', 'Island', 'Swamp', 'Forest'] },
      offered: [],
    },
    {
      what: 'a filter of X mana, which gains none',
      A: { battlefield: ["Wizard's Rockets", ...DUALS], hand: ['Ulamog, the Infinite Gyre'] },
      offered: ["Wizard's Rockets"],
    },
    {
      what: 'a filter of five mana, where a trigger reads the type',
      A: {
        battlefield: ['Cascading Cataracts', 'Forsaken Monument', ...DUALS],
        hand: ['Ulamog, the Infinite Gyre'],
      },
      offered: ['Cascading Cataracts'],
    },
    {
      what: 'three mana of one colour, for five colours',
      A: {
        battlefield: [
          'Lotus Field',
          'Castle Garenbrig',
          ...Array(3).fill('Forest'),
          'Bayou',
          'Ancient Tomb',
          'Wastes',
          'Plains',
        ],
        hand: ['Sliver Queen'],
      },
      offered: ['Castle Garenbrig', 'Ancient Tomb'],
    },
  ])('601.2g an unpayable cost is not searched for: $what', async ({ A, offered }) => {
    const { pool } = await readCatalogue(POOL_FILE);
    const game = gameAt({ A }, pool, { quick: false });
    const names = game.legalActions(0).flatMap(({ name }) => name ?? []);
    expect(names).toEqual(offered);
    expect(Game.inside(game).live.work.paymentNodes).toBeLessThan(60);
  });

  test('601.2g two sources that take any number of the same creatures share them', async () => {
    const { pool } = await readCatalogue(POOL_FILE);
    const battlefield = ['2 Springjack Pasture', '15 Changeling Outcast', '15 Woodland Changeling'];
    const game = gameAt({ A: { battlefield, hand: ['Blaze'] } }, pool);
    const cast = game.legalActions(0).find(({ type }) => type === 'cast');
    game.apply(0, cast);
    // One land turns 30 Goats into red mana, the other adds {C}, and one mana is not for X.
    expect(game.pending.options.at(-1)).toEqual({ type: 'number', value: 30 });
    expect(Game.inside(game).live.work.paymentNodes).toBeLessThan(5000);
  });

  test('601.2g a creature that a cost taps is not counted on for mana, and no answer repeats a search', async () => {
    const { pool } = await readCatalogue(POOL_FILE);
    const elder = {
      name: 'Busy Elder',
      type_line: 'Creature — Elf',
      power: '2',
      toughness: '2',
      oracle_text:
        'Sacrifice this creature: Add {B}{B}.\n{6}{W}{R}, Tap an untapped creature you control: You gain 1 life.',
    };
    const filters = ['Crossroads Candleguide', 'Terrarion', 'Phyrexian Altar'];
    const rest = ['Island', 'Plains', 'Wastes', 'Llanowar Elves', 'Grizzly Bears', 'Busy Elder'];
    const game = gameAt({ A: { battlefield: [...filters, ...rest] } }, pool.with([elder]), {
      fullControl: true,
    });
    const use = ({ name, ability }) => name === 'Busy Elder' && ability === 1;
    game.apply(0, game.pending.options.find(use));
    let nodes = Game.inside(game).live.work.paymentNodes;
    while (game.pending.kind !== 'priority') {
      game.apply(0, game.pending.options[0]);
      nodes += Game.inside(game).live.work.paymentNodes;
    }
    expect(game.view(0).stack).toHaveLength(1);
    expect(nodes).toBeLessThan(30_000);
  });

  test('choices of mana that an effect makes the same are one choice', async () => {
    const { pool } = await readCatalogue(POOL_FILE);
    const A = { mana: '{U}', battlefield: ['Contamination', 'Mystic Gate'] };
    const game = gameAt({ A }, pool, { fullControl: true });
    game.apply(
      0,
      game.pending.options.findLast(({ type }) => type === 'activate'),
    );
    while (game.pending.kind === 'payment') game.apply(0, game.pending.options[0]);
    expect(game.pending.kind).toBe('priority');
    expect(game.view(0).players[0].mana).toBe('{B}');
  });

  test('with full control, always taking the first option pays past a filter', async () => {
    const { pool } = await readCatalogue(POOL_FILE);
    const battlefield = ['Mountain', 'Llanowar Elves', 'Prismite'];
    const game = gameAt({ A: { battlefield, hand: ['Grizzly Bears'] } }, pool, {
      fullControl: true,
    });
    game.apply(
      0,
      game.pending.options.find(({ type }) => type === 'cast'),
    );
    for (let picks = 0; picks < 8 && game.pending.kind !== 'priority'; picks++)
      game.apply(0, game.pending.options[0]);
    expect(game.pending.kind).toBe('priority');
    expect(game.view(0).stack.map(({ name }) => name)).toEqual(['Grizzly Bears']);
  });
  test.each([1, 2, 4])('a spell is paid for from %i of each of six filters', async (copies) => {
    const { pool } = await readCatalogue(POOL_FILE);
    const spell = copies === 1 ? 'Lightning Helix' : 'Sliver Queen';
    const battlefield = [...FILTERS.map((name) => `${copies} ${name}`), 'Plains'];
    const game = gameAt(
      { A: { battlefield, hand: [spell, 'Progenitus', "Brass's Bounty"] } },
      pool,
    );
    const hasBeenCast = (view) =>
      !view.players[0].hand.some(({ name }) => name === spell) && view.pending.kind === 'priority';
    expect(game.pending.options.map(({ name }) => name)).toContain(spell);
    expect(
      mostNodes(
        game,
        'paymentNodes',
        ({ type, name }) => type === 'cast' && name === spell,
        hasBeenCast,
      ),
    ).toBeLessThan(1500);
  });

  test('games of a deck of filters take few nodes, and reverse no payment', async () => {
    const { pool } = await readCatalogue(POOL_FILE);
    const deck = parseDeck(read('filter-mana.txt')).main.flatMap(({ name, count }) =>
      Array(count).fill(pool.find(name).definition),
    );
    const games = [1, 2, 3, 4].map((seed) =>
      playOut(
        { decks: [deck, deck], seed },
        [0, 1].map(() => botNamed('heuristic')()),
      ),
    );
    const total = (count) => games.reduce((sum, game) => sum + count(game), 0);
    expect(total(({ work }) => work.paymentNodes) / total(({ turns }) => turns)).toBeLessThan(400);
    expect(total(({ work }) => work.reversals)).toBe(0);
  });

  test.each([1, 5])(
    'blocks are declared on %i times the board of wide-block.yaml',
    async (times) => {
      const { pool } = await readCatalogue(POOL_FILE);
      const { setup } = parse(
        read('wide-block.yaml').replace(
          /(\d+) (Prized|Grizzly)/g,
          (_, count, name) => `${count * times} ${name}`,
        ),
      );
      const game = gameAt(setup, pool);
      expect(
        mostNodes(
          game,
          'blockNodes',
          () => false,
          ({ step }) =>
            step !== 'main1' && (game.pending.kind === 'assignDamage' || step === 'main2'),
        ),
      ).toBeLessThan(300);
    },
  );
});
