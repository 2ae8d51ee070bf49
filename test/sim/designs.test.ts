import { describe, expect, test } from 'vitest';
import { botNamed } from '../../src/bots/index.ts';
import { firstShuffle } from '../../src/engine/play-out.ts';
import { loadDealer, matchOf, rerun, runMatch } from '../../src/sim/index.ts';
import { evenShares } from '../../src/sim/field/seating.ts';
import { seatingOf } from '../../src/sim/seating.ts';
import { card } from '../support/piles.ts';
import { BEARS, CUBS, LANDS, creature, land, simulate, sum, withoutSpeed } from './fixtures.ts';

const many = (count, one) => Array(count).fill(one);
const GIANT = creature('Giant', '{R}', 20);
const GIANTS = [...many(16, land), ...many(24, GIANT)];
/** Plays what it can, attacks with everything and never blocks, so its games are short. */
const eagerly = ({ kind, count }) => (kind === 'mulligan' || kind === 'block' ? 0 : count - 1);
const EAGER = { name: 'eager', make: () => ({ decide: eagerly }) };
const QUICK = { bots: [EAGER] };

describe('a matrix', () => {
  test('plays each pairing equally often, on the play and on the draw', async () => {
    const run = await simulate({ decks: [CUBS, GIANTS, BEARS, LANDS], games: 48, workers: 1 });
    const games = run.matchups.map((row) => row.map((cell) => cell?.games ?? 0));
    expect(games).toEqual([0, 1, 2, 3].map((row) => many(4, 8).with(row, 0)));
    expect(run.onThePlay.map((split) => split.games)).toEqual(many(4, 12));
    expect(run.matchups.map((row) => sum(row.map((cell) => cell?.wins ?? 0)))).toEqual(run.wins);
    // Ten lands run out of cards before any other deck does.
    expect(run.matchups.map((row) => row[3]?.wins)).toEqual([8, 8, 8, undefined]);
  });

  test("a deck's interval against itself holds one half in about 95% of runs", async () => {
    const deck = [...many(2, land), ...many(18, GIANT)];
    let covered = 0;
    for (let seed = 0; seed < 200; seed++) {
      const { interval } = await simulate({ ...QUICK, decks: [deck, deck], games: 40, seed });
      if (interval[0] <= 0.5 && 0.5 <= interval[1]) covered++;
    }
    expect(covered / 200).toBeGreaterThan(0.91);
    expect(covered / 200).toBeLessThan(0.99);
  });
});

describe('a precision', () => {
  const RUN = { ...QUICK, decks: [CUBS, CUBS], games: 5000, precision: 0.06 };

  test('stops at the first check that meets it, whatever the batches', async () => {
    const run = await simulate({ ...RUN, batchSize: 70 });
    // Near one half, 200 games give 6.9 points and 300 give 5.6.
    expect(run).toMatchObject({ games: 300, stopped: 'precision' });
    expect(withoutSpeed(await simulate({ ...RUN, batchSize: 1000 }))).toEqual(withoutSpeed(run));
    expect((await simulate({ ...RUN, games: 300, precision: undefined })).digest).toBe(run.digest);
  });

  test('that is not met within the games says so', async () => {
    expect(await simulate({ ...RUN, games: 150 })).toMatchObject({ games: 150, stopped: 'games' });
  });
});

test('an aborted run gives the figures of the games so far', async () => {
  const stop = new AbortController();
  const onProgress = (games) => games >= 20 && stop.abort();
  // A bot that is a function keeps the games on this thread.
  const bots = [{ name: 'random', make: botNamed('random') }];
  const options = { ...QUICK, bots, decks: [CUBS, BEARS], batchSize: 10 };
  const run = await simulate({ ...options, games: 1000, signal: stop.signal, onProgress });
  const { digest, wins } = await simulate({ ...options, games: 20 });
  expect(run).toMatchObject({ games: 20, stopped: 'interrupt', digest, wins });
});

test('win rate in hand and mulligans agree with the events of the replayed games', async () => {
  const plan = { decks: [[GIANT, ...CUBS.slice(6)], BEARS], seed: 5 };
  const run = await simulate({ ...plan, games: 60, workers: 1 });
  const dealer = await loadDealer(matchOf(plan));
  const games = Array.from({ length: 60 }, (_, game) => {
    const { events, result } = rerun(dealer.record(game), { hears: ['move', 'mulligan', 'step'] });
    const start = events.findIndex(({ type }) => type === 'step');
    const moves = (list) => list.filter((event) => event.card?.name === 'Giant');
    const isKept = moves(events.slice(0, start)).at(-1)?.to === 'hand';
    return {
      won: result.winner === 0,
      held: isKept || moves(events.slice(start)).some(({ to }) => to === 'hand'),
      mulligans: events.filter(({ type, player }) => type === 'mulligan' && player === 0).length,
    };
  });
  const split = (some) => ({ games: some.length, wins: some.filter(({ won }) => won).length });
  const held = split(games.filter((game) => game.held));
  expect(run.cards[0].find(({ name }) => name === 'Giant')).toMatchObject({
    gamesInHand: held.games,
    winRateInHand: held.wins / held.games,
  });
  expect(run.mulligans[0].length).toBeGreaterThan(1);
  expect(run.mulligans[0]).toEqual(
    run.mulligans[0].map((_, count) => split(games.filter((game) => game.mulligans === count))),
  );
});

describe('a goldfish', () => {
  const goldfish = async (deck) => {
    const bots = [EAGER];
    const run = await simulate({ decks: [deck], design: { kind: 'goldfish' }, bots, games: 10 });
    return run.goldfish[0];
  };

  test("is beaten on the deck's own turn, whoever went first", async () => {
    // Seven free 1/1s come down on turn 1 (eight on the draw), and one more on each later turn.
    const { turns, meanTurn, noWin } = await goldfish(many(40, creature('Mite', '{0}', 1)));
    expect({ meanTurn, noWin }).toEqual({ meanTurn: 4, noWin: 0 });
    expect(turns).toMatchObject([{ turn: 4, wins: 10, byThen: 1 }]);
  });

  test('that only runs out of cards has not been beaten', async () => {
    expect(await goldfish(many(100, land))).toMatchObject({ turns: [], meanTurn: null, noWin: 10 });
  });
});

describe('a comparison', () => {
  const design = { kind: 'compare' };
  const compare = async (decks, games, more = {}) => {
    const options = { decks, design, games, workers: 1, ...more };
    const { tally } = await runMatch(matchOf(options), options);
    return tally.pairs.figures(evenShares(decks.length - 2));
  };
  const libraryOf = (match, game) => {
    const { seats, seed } = seatingOf(match, game);
    const decks = seats.map(({ deck }) => deck);
    return firstShuffle({ decks, seed }).map((position) => decks[0][position].name);
  };
  const SINGLES = Array.from({ length: 30 }, (_, n) => creature(`Cub ${n}`, '{R}', 1));

  test('of a deck with itself, however it is listed, finds no difference', async () => {
    const found = await compare([CUBS, CUBS.toReversed(), BEARS, CUBS], 80);
    expect(found).toMatchObject({ pairs: 40, gained: 0, lost: 0, difference: 0 });
    expect(found.interval[0]).toBeLessThan(0);
    expect(found.against.map(({ pairs }) => pairs)).toEqual([20, 20]);
  });

  test('puts a new card where the old one was', () => {
    const match = matchOf({ decks: [SINGLES, [GIANT, ...SINGLES.toSpliced(9, 1)], CUBS], design });
    const swapped = libraryOf(match, 6).map((name) => (name === 'Cub 9' ? 'Giant' : name));
    expect(libraryOf(match, 7)).toEqual(swapped);
    expect(libraryOf(match, 8)).not.toEqual(libraryOf(match, 6));
  });

  test('of decks of two sizes keeps the order of the cards that they share', () => {
    const match = matchOf({ decks: [SINGLES, [GIANT, GIANT, ...SINGLES], CUBS], design });
    expect(libraryOf(match, 1).filter((name) => name !== 'Giant')).toEqual(libraryOf(match, 0));
  });

  test('finds that a far better card helps, with fewer games than unpaired ones', async () => {
    const found = await compare([CUBS, [...CUBS.slice(0, -2), GIANT, GIANT], CUBS], 400);
    expect(found.interval[0]).toBeGreaterThan(0);
    expect(found.difference).toBeCloseTo((found.variant.wins - found.base.wins) / 200);
    expect(found.pairingGain).toBeGreaterThan(1.5);
  });

  test('of two decks that are equal but differ in each game covers zero in about 95% of runs', async () => {
    const green = { ...GIANT, name: 'Green', faces: [{ ...GIANT.faces[0], manaCost: '{G}' }] };
    const spells = [...many(1, GIANT), ...many(1, green)];
    const mostly = (one, other) => [...spells, ...many(9, one), ...many(1, other)];
    const decks = [mostly(land, card('Forest')), mostly(card('Forest'), land), mostly(land, land)];
    const runs = [];
    for (let seed = 0; seed < 100; seed++) runs.push(await compare(decks, 80, { ...QUICK, seed }));
    expect(runs.every(({ gained, lost }) => gained + lost > 0)).toBe(true);
    const covered = runs.filter(({ interval: [low, high] }) => low <= 0 && 0 <= high).length;
    expect(covered).toBeGreaterThan(90);
    expect(covered).toBeLessThan(100);
  });
});

test('what a bot never takes is listed, and so is what it was never offered', async () => {
  const deck = [
    ...many(20, card('Mountain')),
    ...many(19, card('Lightning Bolt')),
    card('Craw Wurm'),
  ];
  const landsOnly = (situation) =>
    Math.max(
      0,
      situation.decision().options.findIndex(({ type }) => type === 'play'),
    );
  const bots = [{ name: 'lands', make: () => ({ decide: landsOnly }) }];
  const options = { decks: [deck, deck], bots, games: 2, watchesUse: true };
  const { tally } = await runMatch(matchOf(options), options);
  expect(tally.uses.unused(deck)).toEqual([
    { name: 'Craw Wurm', action: 'cast', offered: 0 },
    { name: 'Lightning Bolt', action: 'cast', offered: 2 },
  ]);
});
