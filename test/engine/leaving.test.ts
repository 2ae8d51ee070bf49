/** CR 800.4: a player who concedes leaves at once, whatever is under way. */
import { expect, test } from 'vitest';
import { Game as RunningGame } from '../../src/engine/index.ts';
import { bundledCards, Game } from '../../src/index.ts';
import { playOn, randomMoves } from '../frozen/support.ts';
import { BUNDLED, randomPiles } from '../support/piles.ts';
import { gameAt } from '../support/set-up.ts';
import { card, take } from './support.ts';

const CARDS = bundledCards().with([
  card(
    'Tribute',
    'Sorcery',
    'Target opponent chooses a creature you control. Destroy that creature.',
  ),
  card('Toll', 'Sorcery', 'You gain 3 life unless target opponent pays 1 life.'),
  card('Cull', 'Sorcery', 'Each player sacrifices a creature.'),
  card('Sift', 'Sorcery', 'Scry 2, then draw a card.'),
]);

function casting(spell, target) {
  const side = { battlefield: ['Grizzly Bears', 'Serra Angel'] };
  const game = gameAt({ A: { ...side, hand: [spell] }, B: side, C: side, D: side }, CARDS);
  take(game, { type: 'cast' });
  if (target !== undefined) take(game, { type: 'player', player: target });
  return game;
}

const ownersOf = (game) => game.view(0).battlefield.map(({ owner }) => owner);

test("800.4g the spell's controller names another opponent to choose for one who has left", () => {
  const game = casting('Tribute', 1);
  expect(game.pending).toMatchObject({ player: 1, kind: 'choose' });
  game.apply(1, { type: 'concede' });
  expect(ownersOf(game)).not.toContain(1);
  expect(game.pending).toMatchObject({
    player: 0,
    reason: 'substitute',
    options: [{ player: 2 }, { player: 3 }],
  });
  const twin = Game.load(game.save());
  take(twin, { player: 3 });
  expect(twin.pending.player).toBe(3);
  take(twin, { name: 'Serra Angel' });
  expect(twin.view(0).players[0].graveyard.map(({ name }) => name)).toEqual([
    'Serra Angel',
    'Tribute',
  ]);
});

test('800.4f a player who has left pays no cost', () => {
  const game = casting('Toll', 2);
  game.apply(2, { type: 'concede' });
  expect(game.view(0).players[0].life).toBe(23);
});

test('800.4a what a player picked before they left goes with them, and the others go on choosing', () => {
  const game = casting('Cull');
  take(game, { name: 'Grizzly Bears' });
  take(game, { name: 'Grizzly Bears' });
  game.apply(1, { type: 'concede' });
  expect(game.pending.player).toBe(2);
  take(game, { name: 'Grizzly Bears' });
  take(game, { name: 'Grizzly Bears' });
  expect(ownersOf(game)).toEqual([0, 2, 3]);
});

test('800.4a, 800.4j the caster may leave in the middle of their own spell', () => {
  const game = casting('Sift');
  game.apply(0, { type: 'concede' });
  expect(game.view(1)).toMatchObject({
    stack: [],
    result: null,
    players: [{ lost: true, handSize: 0 }, {}, {}, {}],
  });
});

test('733.1 an announcement starts over when one of its targets may have left', () => {
  const game = casting('Toll');
  game.apply(3, { type: 'concede' });
  expect(game.pending).toMatchObject({ player: 0, kind: 'priority' });
  take(game, { type: 'cast' });
  expect(game.pending.options).toMatchObject([{ player: 1 }, { player: 2 }]);
});

test('a concession at any decision of a four-player game leaves a game that can be played out', () => {
  let conceded = 0;
  for (let seed = 0; seed < 6; seed++) {
    const decks = [0, 1].flatMap((half) => randomPiles(2 * seed + half, BUNDLED).decks.slice(0, 2));
    let moves = 0;
    for (const game of randomMoves(RunningGame.begin({ decks, seed, quick: true }), seed)) {
      if (++moves > 400 || game.view(0).players.filter(({ lost }) => !lost).length < 3) break;
      const { kind, player } = game.pending;
      if (kind === 'priority' ? moves % 40 !== 0 : moves % 3 !== 0) continue;
      const fork = game.fork();
      const leaver =
        moves % 2 === 0 ? player : game.view(0).players.findLastIndex(({ lost }) => !lost);
      fork.apply(leaver, { type: 'concede' });
      const view = fork.view(0);
      expect(
        [...view.battlefield, ...view.stack, ...view.exile].filter(({ owner }) => owner === leaver),
      ).toEqual([]);
      expect(fork.pending?.player).not.toBe(leaver);
      playOn(fork, 25);
      conceded++;
    }
  }
  expect(conceded).toBeGreaterThan(150);
});
