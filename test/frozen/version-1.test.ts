/** Files as the first release stored them. If one stops opening, mend the reader, not the file. */
import { describe, expect, test } from 'vitest';
import { botNamed } from '../../src/bots/index.ts';
import { cardsDiff } from '../../src/cli/commands/cards-diff.ts';
import { showReplay } from '../../src/cli/commands/replay.ts';
import { playOut } from '../../src/engine/index.ts';
import { checkDeck, bundledCards, findDifference, Game } from '../../src/index.ts';
import { parseDeck, parseReplay, parseRuleset } from '../../src/index.ts';
import { upgradeDefinitions } from '../../src/model/definition/upgrade.ts';
import { printCard } from '../../src/oracle/index.ts';
import { prove } from '../../src/proof/library.ts';
import { begin } from '../engine/support.ts';
import { expectProved } from '../proof/support.ts';
import { connect } from '../serve/client.ts';
import { readCardFile } from '../support/card-file.ts';
import { randomPiles } from '../support/piles.ts';
import { playOn, readFrozen, storedCodes, viewsOf } from './support.ts';

const read = (name) => readFrozen(`1/${name}`);
const names = (objects) => objects.map(({ name }) => name).sort();

describe('saves', () => {
  test('the numbers that stand for words keep their meaning', () => {
    expect(storedCodes()).toMatchObject(JSON.parse(read('codes.json')));
  });

  test('a duel has its turn, its life totals and its cards', () => {
    const { turn, step, players } = Game.load(read('save.json')).view(0);
    expect([turn, step, players[0].life, players[1].life]).toEqual([7, 'main2', 7, 16]);
    expect(names(players[0].graveyard)).toEqual(Array(3).fill('Lightning Bolt'));
  });

  test('positions of every kind look as they did, and are played on', () => {
    const positions = JSON.parse(read('positions.json.br'));
    for (const [index, { save, views }] of positions.entries()) {
      const game = Game.load(save, { onNote: (note) => expect.fail(`position ${index}: ${note}`) });
      expect(viewsOf(game), `position ${index}`).toMatchObject(views);
      expect(() => playOn(game, 100), `position ${index}`).not.toThrow();
    }
  });

  test('payments, opening hands and Rooms open at the same decision, and hide hands from there on', () => {
    for (const { save, player, reason } of JSON.parse(read('under-way.json.br'))) {
      const game = Game.load(save, { onNote: (note) => expect.fail(`${reason}: ${note}`) });
      expect(game.pending).toMatchObject({ player, reason });
      expect(Game.load(game.save()).save()).toBe(game.save());
      expect(JSON.parse(playOn(game, 60).save()).save.position.state.quick).toBe(false);
    }
  });

  test('a payment goes on with the filters that were picked, whatever their order', () => {
    for (const { save, player, picked } of JSON.parse(read('picked-filters.json.br'))) {
      const game = Game.load(save, { onNote: (note) => expect.fail(`${picked}: ${note}`) });
      expect(game.pending).toMatchObject({ player, kind: 'payment' });
      const { battlefield, stack } = game.view(player);
      expect(stack).toHaveLength(1);
      expect(names(battlefield.filter(({ tapped }) => tapped))).toEqual(
        expect.arrayContaining(picked),
      );
    }
  });

  test('compiled cards can be printed and played', () => {
    const stored = JSON.parse(read('definitions.json.br'));
    const cards = upgradeDefinitions(stored.cards, stored.version);
    expect(cards.map(printCard).filter((text) => /undefined|\[object/.test(text))).toEqual([]);
    for (let seed = 1; seed <= 40; seed++) {
      const setup = randomPiles(seed, cards);
      const bots = setup.decks.map(() => botNamed('random')());
      expect(playOut(setup, bots).result).not.toBeNull();
    }
  });
});

describe('replays', () => {
  test('a whole game can be watched, and run again from its start', () => {
    const replay = parseReplay(read('replay.json'));
    const { players, frames } = replay;
    expect(players).toEqual(['First', 'Second']);
    expect(frames.at(-1).views[0].result).toEqual({ winner: 1, reason: 'life' });
    expect(frames.at(-1).events[0].at(-1)).toEqual({ type: 'lose', player: 0, reason: 'life' });
    expect(findDifference(replay)).toBeNull();
  });

  test('a game of `sim` that failed is shown with its error', () => {
    const { json, lines } = showReplay(parseReplay(read('failed-game.json.br')), [], []);
    expect(json.recordedError).toBe('Error: Out of ideas');
    expect(json.decks.map((deck) => deck.length)).toEqual([42, 42]);
    expect(lines.length).toBeGreaterThan(20);
  });
});

describe('scenarios and custom cards', async () => {
  const cards = await readCardFile('test/frozen/1/cards.yaml');

  test.each([
    ['scenarios.yaml', 5],
    ['exported.yaml', 1],
    ['exported-plain.yaml', 1],
  ])('%s holds', (name, count) => {
    const results = prove(read(name), { cards });
    expect(results).toHaveLength(count);
    results.forEach(expectProved);
  });

  test('a report of coverage can be compared with the present one', async () => {
    const options = { cards: ['test/frozen/1/cards.yaml'] };
    const { json } = await cardsDiff('test/frozen/1/coverage.json', undefined, options);
    expect(json).toMatchObject({ lost: [], added: [], removed: [] });
  });
});

describe('rulesets', () => {
  test('one that extends another sets the game and the decks', () => {
    const ruleset = parseRuleset(read('house.toml'));
    const view = begin(['40 Forest', '40 Island'], { ruleset }).view(0);
    expect(view).toMatchObject({ turn: 1, step: 'work', zones: [{ name: 'market' }] });
    expect(view.players).toMatchObject([{ life: 7, handSize: 4 }, { life: 7 }]);
    expect(names(view.players[1].hand)).toEqual(Array(3).fill('Island'));
    const isLegal = (list) => checkDeck(parseDeck(list), bundledCards(), ruleset).legal;
    expect(['40 Forest', '39 Forest', '40 Forest\n1 Shock'].map(isLegal)).toEqual([
      true,
      false,
      false,
    ]);
  });

  test('one that extends nothing needs no key that came later', () => {
    expect(parseRuleset(read('commander.toml'))).toMatchObject({
      startingLife: 40,
      modules: ['commander'],
      deck: { min: 100, max: 100, copies: 1, commander: true },
    });
  });
});

test("a client's requests are all still answered", () => {
  const { send, call } = connect();
  const replies = read('requests.jsonl').trim().split('\n').map(send);
  expect(replies.filter(({ error }) => error)).toEqual([]);
  expect(replies[2].result.actions).toEqual([{ type: 'keep' }, { type: 'mulligan' }]);
  expect(call('load', { save: read('save.json') })).toMatchObject({ revision: 1, result: null });
});
