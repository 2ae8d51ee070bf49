import { expect, test } from 'vitest';
import { InputError, Match, parseDeck } from '../../src/index.ts';
import { startingIn } from '../../src/model/definition/outside.ts';
import { parseShareTable } from '../../src/sim/field/share-table.ts';
import { TrialTally } from '../../src/sim/figures/field.ts';
import { loadDealer, matchOf } from '../../src/sim/index.ts';
import { parsePlans, planAgainst } from '../../src/sim/matches/plan-file.ts';
import { checkPlan } from '../../src/sim/matches/sideboarding.ts';
import { findPlans } from '../../src/sim/matches/trials.ts';
import { gamesOfTrial } from '../../src/sim/outcome.ts';
import { Random, seedRandom } from '../../src/state/random.ts';
import { BEARS, CUBS, creature } from './fixtures.ts';

test('CR 103.1: the loser of a game starts the next, unless its plan is to draw', async () => {
  const plans = [{ deck: 1, against: 0, changes: [], draws: true }];
  const plan = { decks: [BEARS, BEARS], bots: ['random'], bestOf: 3 };
  for (const [more, starterAfter] of [
    [{}, (winner) => 1 - winner],
    [{ plans }, () => 0],
  ]) {
    const dealer = await loadDealer(matchOf({ ...plan, ...more }));
    for (const outcome of dealer.playBatch({ start: 0, end: 12 }).outcomes) {
      const games = gamesOfTrial(outcome);
      expect(games.slice(1).map(({ first }) => first)).toEqual(
        games.slice(0, -1).map(({ winner }) => starterAfter(winner)),
      );
      expect(games.filter(({ winner }) => winner === outcome.rest.winner)).toHaveLength(2);
      expect(games.at(-1).winner).toBe(outcome.rest.winner);
    }
  }
});

test('a plan changes the deck from the second game on', async () => {
  const changes = [
    { name: 'Cub', count: -1 },
    { name: 'Giant', count: 1 },
  ];
  const sideboards = [[creature('Giant', '{R}', 9)], []];
  const plans = [{ deck: 0, against: 1, changes }];
  const dealer = await loadDealer(matchOf({ decks: [CUBS, BEARS], bestOf: 3, sideboards, plans }));
  const hasGiant = (nth) => dealer.record(0, nth).cards.some(({ name }) => name === 'Giant');
  expect([hasGiant(1), hasGiant(2)]).toEqual([false, true]);
});

test('a search that is stopped does not claim that no change helps', async () => {
  const sideboards = [[creature('Giant', '{R}', 9)], []];
  const match = matchOf({ decks: [CUBS, BEARS], bestOf: 3, sideboards });
  expect(await findPlans(match, 600, async () => [])).toEqual([]);
});

const JACE = 'Jace, the Mind Sculptor';
const KNOWN = { decks: ['burn.txt'], isCard: (name) => ['Duress', 'Shock', JACE].includes(name) };
const plansIn = (text) => parsePlans(text, 'plan.txt', KNOWN);

test.each([
  `vs Burn\n+2 Duress\n-1 Shock\n-1 ${JACE}`,
  `Against Burn:\r\nIn: 2 Duress\r\nOut: 1 Shock, 1 ${JACE}\r\n`,
  `# Notes\n[burn]\nIN\n- 2x Duress\nOUT\nShock\n${JACE}  # too slow`,
  `vs Zoo, Burn: +2 Duress, -1 Shock -1 ${JACE}`,
  `Burn: In: Duress x2 / Out: Shock, ${JACE}`,
  `My guide\n\nZoo\nNo changes\n-----\nBurn\nSide in (2): 2 Duress\nSide out (2): 1 Shock and 1 ${JACE}.`,
  `# Guide\n## Zoo\n+1 Duress\n\n## Burn\n### In\n* 2 Duress (M21) 96\n**Out:**\n• Shock (too slow)\n• ${JACE}`,
  `vs Burn\nDuress +2\nShock −1\n— 1 ${JACE}\n## vs Zoo\n+1 Duress`,
  `vs Burn\n# for their spells\n+2 Duress\n\n# too slow\n-1 Shock\n-1 ${JACE}\n# vs Zoo\n# +1 Duress`,
])('a plan is read as people write it: %j', (text) => {
  expect(planAgainst(plansIn(text), ['burn.txt']).changes).toEqual([
    { name: 'Duress', count: 2 },
    { name: 'Shock', count: -1 },
    { name: JACE, count: -1 },
  ]);
});

test.each(['Snuff Out', 'Out of Time', 'Against All Odds', 'Borrowing 100,000 Arrows', '+2 Mace'])(
  'a plan keeps the name %s whole',
  (name) => {
    const known = { decks: [], isCard: (one) => one === name };
    const [{ changes }] = parsePlans(`vs *\n+2 ${name}\nOut:\n${name}`, 'plan.txt', known);
    expect(changes).toEqual([2, -1].map((count) => ({ name, count })));
  },
);

test('a plan that is commented out is no plan', () => {
  expect(plansIn('vs *\n+1 Duress\n# vs Burn\n# +1 Shock\nvs Zoo')).toMatchObject([
    { against: '*', changes: [{ name: 'Duress' }] },
    { against: 'Zoo', changes: [] },
  ]);
});

test.each([
  ['vs Burn\n2 Duress', /plan.txt, line 2: "2 Duress" is not clear/],
  ['vs Burn\n\nKeep your removal\n+1 Duress', /line 3: .* Start a note with #/],
  ['vs Burn (on the draw)\n+1 Duress', /line 1: a plan is the same on the play and on the draw/],
  ['vs Burn\nPlay\n+1 Duress\nDraw\n+1 Shock', /line 4: a plan is the same/],
])('an unclear plan is refused with its line: %j', (text, message) => {
  expect(() => plansIn(text)).toThrow(message);
});

test('CR 100.2b: cards outside the game do not count towards the size of a sideboarded deck', () => {
  const giant = creature('Giant', '{R}', 9);
  const companion = {
    ...giant,
    faces: [{ ...giant.faces[0], abilities: [{ ability: 'companion' }] }],
  };
  const cubs = new Array(40).fill(CUBS.at(-1));
  const deck = [startingIn(companion, 'sideboard'), ...cubs];
  const changes = [{ name: cubs[0].name, count: -1 }];
  expect(() => checkPlan(deck, [companion], changes, 0, 'plan.txt')).toThrow(/leaves 39 cards/);
});

test('the library hosts a match, with sideboarding only between games', () => {
  const deck = parseDeck('20 Mountain\n20 Lightning Bolt\n\nSideboard\n2 Shock');
  const match = Match.start({ decks: [deck, deck], chooser: 1 });
  const swap = [
    { name: 'Lightning Bolt', count: -2 },
    { name: 'shock', count: 2 },
  ];
  expect(() => match.sideboard(0, swap)).toThrow(InputError);
  expect(match.nextGame().view(0).active).toBe(1);
  expect(() => match.nextGame()).toThrow(/under way/);
  match.game.apply(0, { type: 'concede' });
  expect([match.wins, match.chooser, match.result]).toEqual([[0, 1], 0, null]);
  expect(() => match.sideboard(0, [{ name: 'Shock', count: 3 }])).toThrow(/2 are there/);
  match.sideboard(0, swap);
  expect(match.deckOf(0).sideboard).toEqual([{ name: 'Lightning Bolt', count: 2 }]);
  match.nextGame().apply(0, { type: 'concede' });
  expect(match.result).toEqual({ winner: 1 });
});

test("a field's interval holds the weighted truth in about 95% of runs", () => {
  const [shares, rates] = [
    [0.7, 0.2, 0.1],
    [0.4, 0.55, 0.9],
  ];
  const random = new Random(seedRandom(1));
  let covered = 0;
  for (let run = 0; run < 1000; run++) {
    const tally = new TrialTally();
    for (let game = 0; game < 150; game++) {
      const winner = Number(random.below(100) >= 100 * rates[game % 3]);
      tally.add({ winner, seats: [{ entrant: 0 }, { entrant: 1 + (game % 3) }] });
    }
    const [low, high] = tally.field(0, shares, 1).interval;
    covered += Number(low <= 0.48 && 0.48 <= high);
  }
  expect(covered).toBeGreaterThan(930);
  expect(covered).toBeLessThan(980);
});

test.each([
  'deck,lists,share_percent\nburn,30,12.5\n',
  '\r\nArchetype;Meta share\r\n"burn";12,5 %\r\n;\r\n',
  'My meta\n\nDeck\tShare (%)\nburn\t12.5\nTotal\t12.5',
])('shares are read from %j', (text) => {
  expect(parseShareTable(text, 'meta.csv')).toMatchObject([{ deck: 'burn', share: 12.5 }]);
});
