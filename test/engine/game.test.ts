import { describe, expect, test } from 'vitest';
import {
  Game,
  IllegalActionError,
  InputError,
  UnplayableDeckError,
  parseDeck,
} from '../../src/index.ts';
import { bundledCards } from '../../src/cards/index.ts';
import { gameAt } from '../support/set-up.ts';

const BURN = parseDeck('20 Mountain\n20 Lightning Bolt');
const BEARS = parseDeck('20 Forest\n20 Grizzly Bears');

function start(options = {}) {
  return Game.start({ decks: [BURN, BEARS], seed: 3, first: 0, quick: true, ...options });
}

function act(game, wanted) {
  const { player, options } = game.pending;
  const fits = (option) => Object.entries(wanted).every(([key, value]) => option[key] === value);
  return game.apply(player, options.find(fits) ?? wanted).events;
}

/** Takes the first option until a decision fits. */
function runUntil(game, fits) {
  while (!fits(game.pending, game.view(0)))
    game.apply(game.pending.player, game.pending.options[0]);
  return game;
}

const inMainPhase = (_, view) => view.step === 'main1';

function castingBolt() {
  const game = runUntil(start(), inMainPhase);
  act(game, { type: 'play' });
  act(game, { type: 'cast' });
  return game;
}

function refusal(game, player, action) {
  const before = game.save();
  let thrown;
  try {
    game.apply(player, action);
  } catch (error) {
    thrown = error;
  }
  expect(thrown).toBeInstanceOf(IllegalActionError);
  expect(game.save()).toBe(before);
  return thrown.rule;
}

describe('a game', () => {
  test('is the same for the same seed, and differs for another', () => {
    expect(start().save()).toBe(start().save());
    expect(start({ seed: 4 }).save()).not.toBe(start().save());
  });

  test('ends when everyone only ever takes the first option', () => {
    const game = runUntil(start(), (pending) => pending === null);
    // CR 103.8a: the second player has drawn one card more, and so runs out first.
    expect(game.result).toEqual({ winner: 0, reason: 'library' });
    expect(game.legalActions(0)).toEqual([]);
    expect(refusal(game, 0, { type: 'pass' })).toBe('104.1');
  });

  test('refuses a deck with an unknown card, a lone deck and a seed that is no integer', () => {
    expect(() => start({ decks: [BURN, parseDeck('40 Grizly Bears')] })).toThrow(
      UnplayableDeckError,
    );
    expect(() => start({ decks: [BURN] })).toThrow(InputError);
    expect(() => start({ seed: 0.5 })).toThrow(InputError);
    expect(() => start().view(2)).toThrow(InputError);
  });

  test('plays a card that is given as text', () => {
    const cards = [
      { name: 'Boon', type_line: 'Instant', mana_cost: '{0}', oracle_text: 'You gain 6 life.' },
    ];
    const game = start({ decks: [parseDeck('40 Boon'), BEARS], cards });
    runUntil(game, ({ kind }) => kind === 'priority');
    act(game, { type: 'cast' });
    act(game, { type: 'pass' });
    expect(game.view(1).players[0].life).toBe(26);
  });
});

describe('103.5: the London mulligan', () => {
  test('draws seven again and puts one more card on the bottom each time', () => {
    const game = start();
    for (const [taken, opponent] of [
      [1, ['keep']],
      [2, []],
    ]) {
      act(game, { type: 'mulligan' });
      for (const type of opponent) act(game, { type });
      expect(game.pending).toMatchObject({ player: 0, kind: 'choose', reason: 'bottom' });
      expect(game.pending.options).toHaveLength(7);
      for (let card = 0; card < taken; card++) act(game, { type: 'object' });
    }
    act(game, { type: 'keep' });
    const [own] = game.view(0).players;
    expect(own).toMatchObject({ handSize: 5, librarySize: 35, mulligans: 2 });
    expect(own.library.map(({ depth }) => depth)).toEqual([33, 34]);
    expect(game.view(1).players[0].library).toEqual([]);
  });

  test('103.5c, 103.8c: with three players the first one is free, and the first player draws', () => {
    const game = start({ decks: [BURN, BEARS, BEARS] });
    for (const type of ['mulligan', 'keep', 'keep', 'keep']) act(game, { type });
    expect(runUntil(game, inMainPhase).view(0).players[0].handSize).toBe(8);
  });

  test('103.6a: a card may begin the game on the battlefield', () => {
    const game = start({ decks: [BURN, parseDeck('40 Leyline of the Void')] });
    runUntil(game, ({ reason }) => reason === 'openingHand');
    act(game, { type: 'object' });
    runUntil(game, inMainPhase);
    expect(game.view(0).battlefield).toMatchObject([
      { name: 'Leyline of the Void', controller: 1 },
    ]);
  });
});

describe('an illegal action gives its rule and changes nothing', () => {
  test('out of turn, malformed, unaffordable, mistimed or repeated', () => {
    const game = runUntil(start(), inMainPhase);
    const inHand = (name) => game.view(0).players[0].hand.find((card) => card.name === name).id;
    const bolt = { type: 'cast', object: inHand('Lightning Bolt'), way: 'normal' };
    expect(refusal(game, 1, { type: 'pass' })).toBe('117.1');
    for (const junk of [null, 7, {}, { type: 'fly' }]) expect(refusal(game, 0, junk)).toBe('117.1');
    expect(refusal(game, 0, bolt)).toBe('601.2h');
    expect(refusal(game, 0, { ...bolt, object: 99_999 })).toBe('400.7');
    expect(refusal(game, 0, { type: 'cancel' })).toBe('733.1');
    act(game, { type: 'play' });
    const land = { type: 'play', object: inHand('Mountain'), way: 'normal' };
    expect(refusal(game, 0, land)).toBe('305.2');
    act(game, { type: 'pass' });
    expect(refusal(game, 0, land)).toBe('305.1');
    game.apply(0, bolt);
    expect(refusal(game, 0, { type: 'player', player: 5 })).toBe('115.1');
  });
});

describe('in the middle of casting', () => {
  test('a fork and a loaded save each go their own way', () => {
    const game = castingBolt();
    const [fork, loaded] = [game.fork(), Game.load(game.save())];
    act(game, { type: 'player', player: 1 });
    act(fork, { type: 'player', player: 0 });
    const lives = (one) => one.view(0).players.map(({ life }) => life);
    expect([lives(game), lives(fork), lives(loaded)]).toEqual([
      [20, 17],
      [17, 20],
      [20, 20],
    ]);
    expect(loaded.pending).toMatchObject({ kind: 'target', source: { name: 'Lightning Bolt' } });
  });

  test('733.1: cancelling returns to the moment before', () => {
    const game = runUntil(start(), inMainPhase);
    act(game, { type: 'play' });
    const before = game.save();
    act(game, { type: 'cast' });
    expect(game.pending.cancellable).toBe(true);
    expect(game.apply(0, { type: 'cancel' }).events).toEqual([{ type: 'cancel', player: 0 }]);
    expect(game.save()).toBe(before);
  });

  test('104.3a: the other player may concede', () => {
    const game = castingBolt();
    game.apply(1, { type: 'concede' });
    expect(Game.load(game.save()).result).toEqual({ winner: 0, reason: 'concession' });
  });
});

describe('hidden cards', () => {
  test('a draw names its card only to the player who drew it', () => {
    const draws = (viewer) =>
      start()
        .events(viewer)
        .filter(({ cause, owner }) => cause === 'draw' && owner === 0);
    expect(draws(0).map(({ card }) => typeof card.name)).toEqual(Array(7).fill('string'));
    expect(draws(1).map(({ card }) => card)).toEqual(Array(7).fill(null));
    expect(JSON.stringify(start().view(1))).not.toMatch(/Mountain|Lightning/);
  });

  test('the handles in a hand do not depend on which cards they are', () => {
    const handles = (seed) =>
      start({ seed })
        .view(0)
        .players[0].hand.map(({ id }) => id);
    expect(handles(1)).toEqual(handles(2));
  });

  test('a sample owes nothing to the true order of the library', () => {
    const game = start();
    const names = (one) => one.view(1).players[1].hand.map(({ name }) => name);
    expect(names(game.sample(0, 1).sample(0, 9))).toEqual(names(game.sample(0, 2).sample(0, 9)));
  });
});

describe('full control', () => {
  test('plain mana abilities are offered only to a player who asks for it', () => {
    for (const fullControl of [[], [0]]) {
      const game = runUntil(start({ fullControl }), inMainPhase);
      act(game, { type: 'play' });
      const offered = game.legalActions(0).some(({ type }) => type === 'activate');
      expect(offered).toBe(fullControl.length > 0);
    }
  });
});

describe('a save', () => {
  test.each([
    ['cut off', (save) => save.slice(0, -20), /cut off/],
    ['edited', (save) => save.replace('"life":20', '"life":99'), /changed or damaged/],
    ['newer', (save) => save.replace(/"version":\d+/, '"version":99'), /Update apnap/],
    ['something else', () => 'null', /not a save/],
  ])('that is %s is refused with the cause', (_, damage, message) => {
    expect(() => Game.load(damage(start().save()))).toThrow(message);
  });
});

test('mana whose colour waits for the end of a payment is in the view', () => {
  const setup = { A: { battlefield: ['3 Glass Petal'], hand: ['Grizzly Bears'] }, B: {} };
  const petal = {
    name: 'Glass Petal',
    type_line: 'Artifact',
    oracle_text: 'Sacrifice this artifact: Add one mana of any color.',
  };
  const game = gameAt(setup, bundledCards().with([petal]), { fullControl: true });
  act(game, { type: 'cast' });
  act(game, { type: 'ability' });
  expect(game.view(1).players[0]).toMatchObject({
    mana: '',
    undecidedMana: ['{W} or {U} or {B} or {R} or {G}'],
  });
});
