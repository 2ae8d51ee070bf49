/** The heuristic bot at the questions of opening hands, splices and payments by hand. */
import { describe, expect, test } from 'vitest';
import { botNamed } from '../../src/bots/index.ts';
import { botRandom } from '../../src/engine/bot-driver.ts';
import { Game as RunningGame } from '../../src/engine/game.ts';
import { bundledCards, Game, parseDeck } from '../../src/index.ts';
import { openingOf, sourcesOf } from '../../src/table/puzzles/position.ts';
import { ARCANE, GUIDE, LEYLINE, PRISM, SPLICER } from '../table/cards.ts';

const cards = bundledCards().with([ARCANE, GUIDE, LEYLINE, PRISM, SPLICER]);

/** Bots play until that turn is over. Returns the actions of the first seat. */
function playThrough(game, turn) {
  const bots = [0, 1].map(() => botNamed('heuristic')());
  const actions = [];
  while (game.pending && game.view(0).turn <= turn) {
    const { player } = game.pending;
    const action = RunningGame.suggest(game, bots[player], botRandom(1, player));
    game.apply(player, action);
    if (player === 0) actions.push(action);
    expect(actions.length).toBeLessThan(100);
  }
  return actions;
}

describe.each([true, false])('with quick %s', (quick) => {
  function playTurn(A, fullControl = false) {
    const text = JSON.stringify({ name: 'Position', setup: { A, B: { life: 3 } } });
    const [source] = sourcesOf(text, 'position.yaml', cards);
    const loaded = Game.load(openingOf(source, 'position.yaml', cards).save, { quick });
    const game = RunningGame.attended(loaded, 0, fullControl);
    const actions = playThrough(game, game.view(0).turn);
    const sources = actions.filter(({ type }) => type === 'ability');
    return { view: game.view(0), sources: sources.map(({ name, label }) => `${label} ${name}`) };
  }

  test('103.6a it begins the game with every card that it may', () => {
    const deck = parseDeck(`20 Plains\n20 ${LEYLINE.name}`);
    const game = Game.start({ decks: [deck, deck], cards, seed: 2, quick });
    playThrough(game, 0);
    for (const seat of [0, 1]) {
      const { battlefield, players } = game.view(seat);
      expect(battlefield.filter(({ controller }) => controller === seat)).not.toEqual([]);
      expect(players[seat].hand.map(({ name }) => name)).not.toContain(LEYLINE.name);
    }
  });

  test('702.47a it splices when it has the mana', () => {
    const { view } = playTurn({ hand: [ARCANE.name, SPLICER.name], battlefield: ['2 Mountain'] });
    expect(view.players.map(({ life }) => life)).toEqual([22, 0]);
  });

  test('with full control it makes no extra mana', () => {
    const battlefield = ['2 Island', 'Llanowar Elves', 'Wastes'];
    const { sources } = playTurn({ hand: ['Grizzly Bears'], battlefield }, true);
    expect(sources).toEqual(['mana Island', 'mana Llanowar Elves']);
  });

  test('with full control it does not go round a filter, and keeps its hand', () => {
    const battlefield = [PRISM.name, 'Mountain', 'Llanowar Elves'];
    const { view, sources } = playTurn({ hand: ['Grizzly Bears', GUIDE.name], battlefield }, true);
    expect(sources.toSorted()).toEqual(['mana Llanowar Elves', 'mana Mountain']);
    expect(view.battlefield.map(({ name }) => name)).toContain('Grizzly Bears');
  });

  test('with full control it uses a filter as often as it must', () => {
    const battlefield = [PRISM.name, '5 Mountain'];
    const { view } = playTurn({ hand: ['Serra Angel'], battlefield }, true);
    expect(view.battlefield.map(({ name }) => name)).toContain('Serra Angel');
  });
});
