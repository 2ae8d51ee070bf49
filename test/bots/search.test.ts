import { expect, test } from 'vitest';
import { heuristicBot } from '../../src/bots/heuristic/index.ts';
import { searchBot } from '../../src/bots/search/index.ts';
import { playOut } from '../../src/engine/play-out.ts';
import { BUNDLED, randomPiles } from '../support/piles.ts';
import { tableAt } from './position.ts';

/** What the worlds that are sampled at the first decision come to, and the search bot's choice. */
function firstDecision(setup) {
  const seen = {};
  const watcher = {
    decide: (situation) => {
      seen.ends ??= [1, 2, 3, 4, 5, 6].map((seed) =>
        situation.sample(seed).playOn([heuristicBot(), heuristicBot()], 2),
      );
      seen.choice ??= searchBot().decide(situation);
      return 0;
    },
  };
  tableAt(setup, [watcher, heuristicBot()]).playTurns(1, 0);
  return seen;
}

test('sampled worlds owe nothing to where the hidden cards really are', () => {
  const hiding = (hand, library) =>
    firstDecision(`
      A: { battlefield: [Hill Giant] }
      B: { battlefield: [Forest, Grizzly Bears], hand: [${hand}], library: [${library}] }`);
  const withTrick = hiding('Giant Growth', 'Forest, Craw Wurm, 2 Giant Growth, Forest');
  const without = hiding('Forest', '3 Giant Growth, Forest, Craw Wurm');
  const outline = ({ players, battlefield }) =>
    JSON.stringify([
      players.map(({ life, graveyard }) => [life, graveyard.map(({ name }) => name)]),
      battlefield.map(({ name }) => name),
    ]);
  expect(without.ends.map(outline)).toEqual(withTrick.ends.map(outline));
  expect(without.choice).toBe(withTrick.choice);
  expect(new Set(without.ends.map(outline)).size).toBeGreaterThan(1);
});

test('a face-down creature stays one in sampled worlds, and may be any unseen card', () => {
  const morph = (name, power) => ({
    name,
    mana_cost: '{9}',
    type_line: 'Creature — Ox',
    oracle_text: 'Morph {0}',
    power,
    toughness: '9',
  });
  const cards = [morph('Small Ox', '3'), morph('Large Ox', '7')];
  const sizesSeen = (hand, library) => {
    const before = [];
    const after = [];
    const idle = { decide: () => 0 };
    const eager = { decide: ({ kind, count }) => (kind === 'priority' ? count - 1 : 0) };
    const caster = {
      decide: (situation) =>
        situation.view().battlefield.length === 4 && situation.view().stack.length === 0
          ? eager.decide(situation)
          : 0,
    };
    const watcher = {
      decide: (situation) => {
        if (situation.step !== 'main2' || before.length > 0) return 0;
        const sizeAfter = (seed, bot) =>
          situation.sample(seed).playOn([bot, idle], 1).battlefield.at(-1).power;
        for (let seed = 0; seed < 12; seed++) {
          before.push(sizeAfter(seed, idle));
          after.push(sizeAfter(seed, eager));
        }
        return 0;
      },
    };
    const setup = `
      A: { battlefield: [3 Forest], hand: [${hand}], library: [${library}] }
      B: { battlefield: [Mountain], hand: [Shock] }`;
    tableAt(setup, [caster, watcher], cards).playTurns(1, 0);
    return { before, after };
  };
  const seen = sizesSeen('Small Ox', 'Large Ox');
  expect(new Set(seen.before)).toEqual(new Set([2]));
  expect(new Set(seen.after)).toEqual(new Set([3, 7]));
  expect(sizesSeen('Large Ox', 'Small Ox')).toEqual(seen);
});

test('games of random piles end, and play the same a second time', () => {
  const play = (seed) => {
    const setup = randomPiles(seed, BUNDLED);
    const bots = setup.decks.map((_, seat) => (seat === 0 ? searchBot() : heuristicBot()));
    return playOut(setup, bots);
  };
  for (let seed = 0; seed < 4; seed++) {
    const { result, course } = play(seed);
    expect(result.winner).not.toBeNull();
    expect(play(seed).course).toBe(course);
  }
});

test('sampling leaves the real game as it was', () => {
  const sampler = () => {
    const bot = heuristicBot();
    return {
      decide: (situation) => {
        if (situation.kind === 'attack')
          situation.sample(1).playOn(setup.decks.map(heuristicBot), 1);
        return bot.decide(situation);
      },
    };
  };
  const setup = randomPiles(1, BUNDLED);
  const plain = playOut(setup, setup.decks.map(heuristicBot));
  expect(playOut(setup, setup.decks.map(sampler)).course).toBe(plain.course);
});
