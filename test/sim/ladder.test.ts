import { expect, test } from 'vitest';
import { matchOf } from '../../src/sim/index.ts';
import { pairingsOf } from '../../src/sim/ladder/design.ts';
import { ratingsOf, scoreAt } from '../../src/sim/ladder/elo.ts';
import { testSequentially } from '../../src/sim/ladder/sequential.ts';
import { Standings } from '../../src/sim/ladder/standings.ts';
import { seatingOf } from '../../src/sim/seating.ts';
import { Random, seedRandom } from '../../src/state/random.ts';
import { card } from '../support/piles.ts';

/** A round between bots of known strength. In half of the deals, the luck is the same from both sides. */
function playRound(standings, elos, random) {
  const roll = () => random.below(2 ** 20) / 2 ** 20;
  const [luck, isShared] = [roll(), roll() < 0.5];
  for (const [one, other] of pairingsOf(elos.length)) {
    for (const lead of [elos[one] - elos[other], elos[other] - elos[one]])
      standings.add({ winner: (isShared ? luck : roll()) < scoreAt(lead) ? 0 : 1 });
  }
}

test('every two bots play each deal from both sides', () => {
  const decks = ['Forest', 'Island', 'Swamp'].map((name) => Array(40).fill(card(name)));
  const design = { kind: 'ladder', mirrors: false };
  const match = matchOf({ design, decks, bots: ['random', 'heuristic', 'search'] });
  const games = Array.from({ length: 12 }, (_, game) => seatingOf(match, game));
  const deal = ({ seed, first, seats }) => [seed, first, ...seats.map((one) => one.entrant)].join();
  const bots = games.slice(0, 6).map(({ seats }) => seats.map(({ bot }) => bot).join(''));
  expect(bots).toEqual(['01', '10', '02', '20', '12', '21']);
  expect(new Set(games.slice(0, 6).map(deal)).size).toBe(1);
  expect(deal(games[6])).not.toBe(deal(games[0]));
});

test('three points of four are 191 Elo, and a round with a failed game is left out', () => {
  const standings = new Standings(2);
  for (let count = 0; count < 2000; count++)
    for (const winner of [0, 1, 0, 0]) standings.add({ winner });
  for (const outcome of [{ winner: 1 }, null]) standings.add(outcome);
  expect(standings.pairings[0]).toMatchObject({ wins: 6000, losses: 2000 });
  expect(ratingsOf(standings)[0].elo).toBeCloseTo(400 * Math.log10(3), 0);
});

test('about 95% of the intervals hold the true rating', () => {
  const random = new Random(seedRandom(1));
  const elos = [150, -60, 0];
  let held = 0;
  for (let run = 0; run < 300; run++) {
    const standings = new Standings(3);
    for (let round = 0; round < 60; round++) playRound(standings, elos, random);
    ratingsOf(standings).forEach(({ interval: [low, high] }, bot) => {
      held += Number(bot < 2 && low < elos[bot] && elos[bot] < high);
    });
  }
  expect(held / 600).toBeGreaterThan(0.92);
  expect(held / 600).toBeLessThan(0.98);
});

test.each([
  [0, 'high'],
  [50, 'low'],
])('with a true lead of %i, the sequential test errs about once in 20', (lead, wrong) => {
  const random = new Random(seedRandom(2));
  let errors = 0;
  for (let run = 0; run < 300; run++) {
    const standings = new Standings(2);
    const verdict = () => testSequentially(standings.pairings[0], [0, 50]).accepted;
    while (verdict() === null) playRound(standings, [lead, 0], random);
    errors += Number(verdict() === wrong);
  }
  expect(errors / 300).toBeLessThan(0.08);
});
