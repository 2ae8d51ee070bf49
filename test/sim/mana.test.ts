import { expect, test } from 'vitest';
import { bundledCards, resolveDeck } from '../../src/cards/index.ts';
import { parseDeck } from '../../src/decks/index.ts';
import { matchOf, runMatch } from '../../src/sim/index.ts';
import { gamesOfMana, planMana } from '../../src/sim/mana/design.ts';

const POOL = bundledCards().with([
  { name: 'Slow Wood', type_line: 'Land', oracle_text: 'This land enters tapped.\n{T}: Add {G}.' },
  {
    name: 'Trailhead',
    type_line: 'Land',
    oracle_text:
      '{T}, Sacrifice this land: Search your library for a Forest card, put it onto the battlefield, then shuffle.',
  },
  { name: 'Free Rock', type_line: 'Artifact', mana_cost: '{0}', oracle_text: '{T}: Add {G}.' },
]);

async function manaOf(list, games, question = {}) {
  const deck = resolveDeck(parseDeck(list), POOL);
  const plan = planMana(deck, { turns: 4, mulligans: 0, sweep: 0, ...question });
  const options = { games: gamesOfMana(plan.decks.length, games), workers: 1 };
  return (await runMatch(matchOf(plan), options)).tally.mana.figures();
}

/** The chance of a land for each turn, card by card, without the engine. */
function everyDrop(lands, size, turn, drawsFirst) {
  let chances = [1];
  for (let seen = 1; seen <= 6 + turn + Number(drawsFirst); seen++) {
    const next = Array(seen + 1).fill(0);
    chances.forEach((chance, held) => {
      const isLand = (lands - held) / (size - seen + 1);
      next[held + 1] += chance * isLand;
      next[held] += chance * (1 - isLand);
    });
    chances = next.map((chance, held) => (held >= seen - 6 - Number(drawsFirst) ? chance : 0));
  }
  return chances.reduce((sum, chance) => sum + chance);
}

const onCurve = ({ spells }, name) => spells.find((spell) => spell.name === name).onThePlay.rate;

test('land drops of a plain deck are the hypergeometric ones', async () => {
  const { landDrops, colorScrew } = await manaOf('16 Forest\n24 Grizzly Bears', 3000);
  for (const [order, chances] of Object.entries(landDrops)) {
    chances.forEach(({ rate, games }, index) => {
      const exact = everyDrop(16, 40, index + 1, order === 'onTheDraw');
      expect(Math.abs(rate - exact)).toBeLessThan(3.5 * Math.sqrt((exact * (1 - exact)) / games));
    });
  }
  expect(colorScrew.onThePlay.map(({ hits }) => hits)).toEqual([0, 0, 0, 0]);
});

test('a tapped land is a turn late, and a fetch land is not', async () => {
  const late = await manaOf('30 Slow Wood\n10 Giant Growth', 120);
  const fetched = await manaOf('25 Trailhead\n10 Forest\n5 Giant Growth', 120);
  expect([late, fetched].map((figures) => onCurve(figures, 'Giant Growth'))).toEqual([0, 1]);
});

test('rocks and creatures pay for spells where lands cannot', async () => {
  expect(onCurve(await manaOf('36 Free Rock\n4 Grizzly Bears', 120), 'Grizzly Bears')).toBe(1);
  const slow = '30 Slow Wood\n4 Serra Angel\n4 Craw Wurm\n';
  const wurm = async (more) => onCurve(await manaOf(slow + more, 240, { turns: 6 }), 'Craw Wurm');
  expect(await wurm('22 Giant Growth')).toBe(0);
  expect(await wurm('22 Llanowar Elves')).toBeGreaterThan(0.8);
});

test('enough mana of the wrong colour is colour screw, and nothing but lands is flood', async () => {
  const screwed = await manaOf('20 Island\n20 Giant Growth', 120);
  expect(screwed.colorScrew.onTheDraw[3].rate).toBe(1);
  expect(onCurve(screwed, 'Giant Growth')).toBe(0);
  expect((await manaOf('39 Forest\n1 Giant Growth', 60)).flood.onThePlay[3].rate).toBe(1);
});

test('mulligans save land drops, and a sweep has more of them with each land', async () => {
  const list = '14 Forest\n26 Grizzly Bears';
  const kept = await manaOf(list, 600);
  const { landDrops, sweep } = await manaOf(list, 600, { mulligans: 2, sweep: 1 });
  expect(landDrops.onThePlay[1].rate).toBeGreaterThan(kept.landDrops.onThePlay[1].rate + 0.05);
  expect(sweep.map(({ lands }) => lands)).toEqual([13, 14, 15]);
  expect(sweep[2].landDrops[3].rate).toBeGreaterThan(sweep[0].landDrops[3].rate);
});
