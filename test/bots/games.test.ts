import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { heuristicBot } from '../../src/bots/heuristic/index.ts';
import { BOTS } from '../../src/bots/index.ts';
import { randomBot } from '../../src/bots/random.ts';
import { bundledCards } from '../../src/cards/index.ts';
import { resolveDeck } from '../../src/cards/resolve.ts';
import { parseDeck } from '../../src/decks/parse.ts';
import { playOut } from '../../src/engine/play-out.ts';
import { BUNDLED, card, randomPiles } from '../support/piles.ts';
import { tableAt } from './position.ts';

const DECKS = ['black-green-elves', 'blue-red-elementals'].map((name) => {
  const text = readFileSync(new URL(`../../data/decks/${name}.txt`, import.meta.url), 'utf8');
  return resolveDeck(parseDeck(text), bundledCards());
});

test('heuristic wins at least 95% of mirror games against random', () => {
  let wins = 0;
  for (let seed = 0; seed < 200; seed++) {
    const deck = DECKS[seed % 2];
    const { result } = playOut({ decks: [deck, deck], seed }, [heuristicBot(), randomBot()]);
    if (result.winner === 0) wins++;
  }
  expect(wins).toBeGreaterThanOrEqual(190);
});

test('games of random piles end with a winner, and play the same a second time', () => {
  const play = (seed) => {
    const setup = randomPiles(seed, BUNDLED);
    return playOut(setup, setup.decks.map(heuristicBot));
  };
  const games = Array.from({ length: 30 }, (_, seed) => play(seed));
  games.forEach(({ result, course }, seed) => {
    expect(result.winner).not.toBeNull();
    expect(play(seed).course).toBe(course);
  });
});

test('a hand of nothing but lands is sent back, though not for ever', () => {
  const deck = [card('Shock'), ...Array.from({ length: 199 }, () => card('Forest'))];
  const { mulligans } = playOut({ decks: [deck, deck], seed: 1 }, [heuristicBot(), randomBot()]);
  expect(mulligans).toEqual([3, 0]);
});

test.each([...BOTS.keys()])('questions with a single option change no game of %s', (name) => {
  const make = BOTS.get(name);
  const forced = ['priority', 'target', 'choose', 'confirm', 'option', 'trigger', 'assignDamage'];
  const pestered = () => {
    const bot = make();
    return {
      decide: (situation) => {
        const isCombat = situation.kind === 'attack' || situation.kind === 'block';
        for (const kind of isCombat ? [] : forced) {
          const single = Object.create(situation, { kind: { value: kind }, count: { value: 1 } });
          expect(bot.decide(single)).toBe(0);
        }
        return bot.decide(situation);
      },
    };
  };
  const setup = { decks: DECKS, seed: 3 };
  const plain = playOut(setup, [make(), make()]);
  expect(playOut(setup, [pestered(), pestered()]).course).toBe(plain.course);
});

test.each(['addMana', 'spend', 'floating'])(
  'a plain question of %s gets the first option',
  (reason) => {
    const answers = [];
    const asker = {
      decide: (situation) => {
        const words = reason === 'addMana' ? ['white', 'green'] : ['{W}', '{G}'];
        const options = words.map((value) => ({ type: 'option', value }));
        const decision = () => ({ player: 0, kind: 'option', reason, cancellable: false, options });
        const question = { ...situation, kind: 'option', count: 2, decision };
        answers.push(heuristicBot().decide(question));
        return 0;
      },
    };
    tableAt('A: { battlefield: [Plains], hand: [Savannah Lions, Craw Wurm] }', [
      asker,
      asker,
    ]).playTurns(1, 0);
    expect(new Set(answers)).toEqual(new Set([0]));
  },
);
