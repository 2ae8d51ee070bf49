/** Choices and memories that concern hidden cards. */
import { expect, test } from 'vitest';
import { bundledCards, Game } from '../../src/index.ts';
import { gameAt } from '../support/set-up.ts';
import { card, take } from './support.ts';

const CARDS = bundledCards().with([
  card(
    'Probe',
    'Sorcery',
    'Choose a nonland card name. Target opponent reveals their hand and discards all cards with that name.',
  ),
  card(
    'Bury',
    'Sorcery',
    'Look at the top three cards of your library. Put one of them into your hand and the rest on the bottom of your library in a random order.',
  ),
  card(
    'Sink',
    'Sorcery',
    "Create a 1/1 white Soldier creature token. Put all creatures on the bottom of their owners' libraries.",
  ),
  card(
    'Survey',
    'Sorcery',
    'Search your library for up to two basic land cards, reveal those cards, put one onto the battlefield tapped and the other into your hand, then shuffle.',
  ),
  card('Gamble Stone', 'Artifact', '{T}: Flip a coin. If you win the flip, add {R}.'),
]);

const namesOf = (objects) => objects.map(({ name }) => name);

function naming(hand, name) {
  const game = gameAt({ A: { hand: ['Probe'], battlefield: ['Swamp'] }, B: { hand } }, CARDS);
  take(game, { type: 'cast' });
  const { pending } = game;
  const { events } = game.apply(0, { type: 'option', value: name });
  return { game, pending, events };
}

test('201.4 a card that has not been seen can be named, and is not listed', () => {
  const { game, pending } = naming(['Serra Angel', 'Shock'], 'serra angel');
  expect(pending).toMatchObject({
    anyName: true,
    options: [{ value: 'another name' }, { value: 'Probe' }],
  });
  expect(namesOf(game.view(0).players[1].graveyard)).toEqual(['Serra Angel']);
});

test('201.4a a name that the effect rules out is refused if the card is in sight, and else matches nothing', () => {
  expect(() => naming(['Swamp'], 'Swamp')).toThrow(/201\.4a/);
  const { game, events } = naming(['Forest'], 'Forest');
  expect(events).toContainEqual({ type: 'choose', player: 0, choice: 'Forest' });
  expect(game.view(0).players[1].graveyard).toEqual([]);
});

test('401.4 a player remembers which cards they put on the bottom in a random order', () => {
  const library = ['Shock', 'Serra Angel', 'Grizzly Bears', '10 Forest'];
  const game = gameAt({ A: { hand: ['Bury'], library } }, CARDS);
  take(game, { type: 'cast' });
  take(game, { name: 'Shock' });
  const { jumbled, librarySize } = Game.load(game.save()).view(0).players[0];
  expect(jumbled).toEqual([{ depth: librarySize - 2, names: ['Grizzly Bears', 'Serra Angel'] }]);
  expect(game.view(1).players[0].jumbled).toEqual([]);
  expect(game.sample(0, 5).view(0).players[0].jumbled).toEqual(jumbled);
});

test('704.5d a token that went to the bottom with cards is not remembered among them', () => {
  const game = gameAt(
    { A: { hand: ['Sink'], battlefield: ['Serra Angel', 'Grizzly Bears'] } },
    CARDS,
  );
  take(game, { type: 'cast' });
  while (game.pending.kind !== 'priority') game.apply(0, game.legalActions(0)[0]);
  const [{ names }] = game.view(1).players[0].jumbled;
  expect(names).toEqual(['Grizzly Bears', 'Serra Angel']);
});

test('733.1 a payment that a coin spoils is undone whole, and the offer does not foretell the coin', () => {
  const outcomes = new Set();
  for (let seed = 0; seed < 12; seed++) {
    const game = gameAt(
      { A: { hand: ['Goblin Piker'], battlefield: ['Gamble Stone', 'Forest'] } },
      CARDS.with([card('Goblin Piker', 'Artifact', '', { mana_cost: '{1}{R}' })]),
    ).sample(0, seed);
    const events = take(game, { type: 'cast' });
    const { battlefield, players } = game.view(0);
    const isUndone = events.some(({ type }) => type === 'cancel');
    outcomes.add(isUndone);
    if (!isUndone) continue;
    expect(namesOf(players[0].hand)).toEqual(['Goblin Piker']);
    expect(battlefield.filter(({ tapped }) => tapped)).toEqual([]);
  }
  expect([...outcomes].sort()).toEqual([false, true]);
});

test('701.23e nobody is shown how deep in the library a found card lay', () => {
  const shown = (library) => {
    const game = gameAt({ A: { hand: ['Survey'], library } }, CARDS);
    take(game, { type: 'cast' });
    take(game, { name: 'Forest' });
    take(game, { name: 'Island' });
    expect(namesOf(game.pending.options)).toEqual(['Forest', 'Island']);
    return [game.pending, game.view(0), game.view(1), game.events(0), game.events(1)];
  };
  const first = shown(['Forest', 'Shock', 'Shock', 'Island', 'Shock']);
  expect(shown(['Shock', 'Island', 'Forest', 'Shock', 'Shock'])).toEqual(first);
});
