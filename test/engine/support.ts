import { Game, parseDeck } from '../../src/index.ts';

export function begin(lists, options = {}) {
  const game = Game.start({
    decks: lists.map((list) => parseDeck(list)),
    seed: 1,
    first: 0,
    quick: true,
    ...options,
  });
  return until(game, ({ kind }) => kind !== 'mulligan');
}

/** Takes the first option, which does least, until the game is over or waits as wanted. */
export function until(game, isWanted) {
  for (
    let step = 0;
    game.pending && !isWanted(game.pending, game.view(game.pending.player));
    step++
  ) {
    if (step > 5000) throw new Error('The game never got there');
    game.apply(game.pending.player, game.pending.options[0]);
  }
  return game;
}

export function offered(game, wanted) {
  return game.pending.options.filter((option) =>
    Object.entries(wanted).every(([key, value]) => option[key] === value),
  );
}

export function take(game, wanted) {
  const [option] = offered(game, wanted);
  if (!option)
    throw new Error(`${JSON.stringify(wanted)} is not among ${JSON.stringify(game.pending)}`);
  return game.apply(game.pending.player, option).events;
}

export function mainPhaseOf(turn) {
  return ({ player, kind }, view) =>
    view.turn === turn &&
    view.step === 'main1' &&
    player === view.active &&
    kind === 'priority' &&
    view.stack.length === 0;
}

export function card(name, type_line, oracle_text = '', more = {}) {
  return { name, type_line, mana_cost: '{0}', oracle_text, ...more };
}
