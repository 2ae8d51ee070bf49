/** A seat's queries and the worlds of its lookahead, which must owe nothing to hidden cards. */
import { expect, test } from 'vitest';
import { heuristicBot } from '../../src/bots/heuristic/index.ts';
import { BotBoard } from '../../src/bots/heuristic/reading/board.ts';
import { ValueScope } from '../../src/bots/heuristic/reading/scope.ts';
import { inputsOf } from '../../src/bots/learned/features.ts';
import { dealAfresh } from '../../src/engine/worlds/deal.ts';
import { Random, seedRandom } from '../../src/state/random.ts';
import { all, inZone, ofType, PLAYERS, topOf } from '../../src/model/definition/shorthand.ts';
import { tableAt } from './position.ts';

/** What `read` makes of the first seat's first decision of that kind. */
function atFirst(kind, setup, read) {
  let result;
  const bot = heuristicBot();
  const watcher = {
    decide: (situation) => {
      if (situation.kind === kind) result ??= read(situation);
      return bot.decide(situation);
    },
  };
  tableAt(setup, [watcher, heuristicBot()]).playTurns(1, 0);
  return result;
}

/** Twins: the same cards, hidden in other places. */
const TWINS = [
  ['Forest, Craw Wurm, Shock', 'Giant Growth', 'Craw Wurm, Forest, Forest'],
  ['Shock, Forest, Craw Wurm', 'Craw Wurm', 'Forest, Giant Growth, Forest'],
].map(
  ([own, hand, library]) => `
    A: { battlefield: [Mountain, Hill Giant], hand: [Shock], library: [${own}] }
    B: { battlefield: [Forest, Grizzly Bears], hand: [${hand}], library: [${library}] }`,
);

test('the rules answer what the bot asks of public cards', () => {
  const amounts = atFirst('priority', TWINS[0], (situation) => {
    const scope = new ValueScope(new BotBoard(situation.queries()), undefined);
    return ['red', 'green'].map((color) => scope.amount({ measure: 'devotion', colors: [color] }));
  });
  expect(amounts).toEqual([1, 0]);
});

test('no query tells twin games apart', () => {
  const [one, other] = TWINS.map((setup) =>
    atFirst('priority', setup, (situation) => {
      const seat = situation.queries();
      const scope = new ValueScope(new BotBoard(seat), undefined);
      const selectors = [
        topOf(PLAYERS, 2),
        ...['hand', 'library'].flatMap((zone) => [
          all([inZone(zone)]),
          all([inZone(zone), ofType('creature')]),
        ]),
      ];
      const answers = selectors.map((of) => [
        seat.select(scope, of).map((found) => found.name ?? found),
        scope.amount({ measure: 'stat', stat: 'manaValue', of, combine: 'sum' }),
      ]);
      return { answers, unseen: seat.unseen().map(({ name }) => name), inputs: inputsOf(seat) };
    }),
  );
  expect(other).toEqual(one);
  expect(one.answers[1]).toEqual([['Shock', 'unseen'], 1]);
  expect(one.unseen).toEqual(['Craw Wurm', 'Forest', 'Shock']);
});

test('worlds in the middle of an announcement do not tell them apart either', () => {
  const [one, other] = TWINS.map((setup) =>
    atFirst('target', setup, (situation) =>
      [1, 2, 3, 4, 5, 6, 7, 8].map((seed) => {
        const end = situation.sample(seed).playOn([heuristicBot(), heuristicBot()], 1);
        return end.players[1].graveyard.map(({ name }) => name).join();
      }),
    ),
  );
  expect(other).toEqual(one);
  expect(new Set(one).size).toBeGreaterThan(1);
});

test('against a person, a world holds only cards that they have shown', () => {
  const { state } = tableAt(TWINS[0], [heuristicBot(), heuristicBot()]).game;
  const names = [1, 2, 3].flatMap((seed) =>
    dealAfresh(
      state,
      state,
      { player: 0, knowsDecks: false, guesses: [] },
      new Random(seedRandom(seed)),
    )
      .objects.filter((card) => card?.owner === 1)
      .map(({ base }) => base.name),
  );
  expect(new Set(names)).toEqual(new Set(['Forest', 'Grizzly Bears']));
});
