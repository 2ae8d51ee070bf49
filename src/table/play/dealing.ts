/** Makes the game that was asked for. */
import { Game } from '../../engine/game.ts';
import { gameSeed } from '../../sim/match.ts';
import type { Random } from '../../state/random.ts';
import type { Shelf } from '../shelf.ts';
import type { Arrangement, GameRequest, SeriesPast } from './arrangement.ts';

export interface Deal {
  save: string;
  arrangement: Arrangement;
}

/**
 * With `later`, it is a match's second game or one after that. With `secret`, it is an online game,
 * which is shuffled by that. The seed is then only for its bots.
 */
export async function deal(
  shelf: Shelf,
  request: GameRequest,
  later?: { series: SeriesPast; first: number },
  secret?: Random,
): Promise<Deal> {
  const { seats, format, bestOf = 1 } = request;
  const lists = later?.series.lists ?? seats.map(({ deck }) => deck.text);
  await shelf.tryImported();
  const decks = [];
  for (const [seat, text] of lists.entries()) {
    decks.push(await shelf.resolve({ ...seats[seat]!.deck, text }, format));
  }
  const ruleset = shelf.ruleset(format);
  const seed = later ? gameSeed(request.seed, later.series.winners.length) : request.seed;
  const isOnline = secret !== undefined;
  const scripts = shelf.scriptsFor(format);
  const game = Game.begin({
    modules: await shelf.sandboxes?.modulesOf(scripts),
    decks,
    seed,
    ruleset,
    first: later?.first,
    quick: !isOnline,
    chance: secret,
  });
  const series = later?.series ?? { winners: [], opener: game.view(0).active, lists };
  return {
    save: game.save(),
    arrangement: {
      seats: seats.map(({ name, bot }) => ({ name, bot })),
      seed,
      steps: ruleset.steps.map(({ name }) => name),
      faces: [...new Set(decks.flat())].flatMap((card) => shelf.facesOf(card)),
      request,
      ...(scripts && { scripts }),
      series: bestOf > 1 ? series : undefined,
      ...(isOnline && { isOnline }),
    },
  };
}
