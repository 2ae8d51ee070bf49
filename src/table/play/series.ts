/** A match at the table: its score, and the sideboarding between its games (CR 100.4). */
import { nameKey } from '../../cards/index.ts';
import { countCards } from '../../decks/count.ts';
import { parseDeck } from '../../decks/parse.ts';
import type { GameResult } from '../../model/decisions.ts';
import type { Deck } from '../../model/deck.ts';
import { InputError } from '../../model/errors.ts';
import { MatchScore } from '../../sim/matches/score.ts';
import type { Intermission, SeriesScore } from '../scene.ts';
import type { Shelf } from '../shelf.ts';
import type { Arrangement, GameRequest, SeriesPast } from './arrangement.ts';

/** CR 100.2a, 100.2b: for a ruleset that has no smallest deck of its own. */
const CONSTRUCTED_SIZE = 60;
const LIMITED_SIZE = 40;

export type MatchSoFar = Pick<Arrangement, 'request' | 'series'>;

function scoreOf({ bestOf = 1 }: GameRequest, { winners, opener }: SeriesPast): MatchScore {
  const score = new MatchScore(bestOf, opener);
  for (const winner of winners) score.add(winner);
  return score;
}

function withResult(series: SeriesPast, result: GameResult | null): SeriesPast {
  return result ? { ...series, winners: [...series.winners, result.winner] } : series;
}

export function drawSeries(
  { request, series }: MatchSoFar,
  result: GameResult | null,
): SeriesScore | null {
  if (request === undefined || series === undefined) return null;
  const { wins, isOver, leader } = scoreOf(request, withResult(series, result));
  return { game: series.winners.length + 1, wins, isOver, winner: leader, pod: request.pod };
}

/** Every card of a list, wherever it lies, as text to compare. */
function contentsOf({ main, sideboard }: Deck): string {
  const names = [...main, ...sideboard].flatMap(({ name, count }) => {
    return new Array<string>(count).fill(nameKey(name));
  });
  return names.sort().join('\n');
}

/** A match whose last game is over, and whose next has not begun. */
export class BetweenGames {
  readonly request: GameRequest;
  readonly #past: SeriesPast;
  /** The seat that chooses who starts. */
  readonly chooser: number;
  readonly #shelf: Shelf;

  constructor({ request, series }: MatchSoFar, result: GameResult | null, shelf: Shelf) {
    const refusal = new InputError('No match is waiting for its next game.');
    if (request === undefined || series === undefined || result === null) throw refusal;
    this.request = request;
    this.#past = withResult(series, result);
    const { isOver, chooser } = scoreOf(request, this.#past);
    if (isOver) throw refusal;
    this.chooser = chooser;
    this.#shelf = shelf;
  }

  describe(): Intermission {
    const { seats, format, seed } = this.request;
    const { lists, winners } = this.#past;
    const sideboards = seats.flatMap(({ bot, deck: registered }, seat) => {
      if (bot !== null) return [];
      const deck = { ...registered, text: lists[seat]! };
      return { seat, deck, format, least: this.#least(seat), choosesOrder: seat === this.chooser };
    });
    return { key: JSON.stringify([seed, winners.length, lists]), sideboards };
  }

  /** A bot keeps its deck, and chooses to play first. */
  next(
    changed: Partial<Record<number, string>>,
    playsFirst: boolean,
  ): { series: SeriesPast; first: number } {
    const { seats } = this.request;
    const lists = this.#past.lists.map((list, seat) => {
      const wanted = seats[seat]!.bot === null ? changed[seat] : undefined;
      if (wanted !== undefined) this.#check(parseDeck(wanted), seat);
      return wanted ?? list;
    });
    const isChooserFirst = playsFirst || seats[this.chooser]!.bot !== null;
    const first = isChooserFirst ? this.chooser : 1 - this.chooser;
    return { series: { ...this.#past, lists }, first };
  }

  #registered(seat: number): Deck {
    return parseDeck(this.request.seats[seat]!.deck.text);
  }

  /** CR 100.2, 100.4a. A list that broke the ruleset's limits from the start may stay as it was. */
  #least(seat: number): number {
    const { min, sideboard: most = Infinity } = this.#shelf.ruleset(this.request.format).deck;
    const { main, sideboard } = this.#registered(seat);
    const size = countCards(main);
    const usual = size >= CONSTRUCTED_SIZE ? CONSTRUCTED_SIZE : LIMITED_SIZE;
    return Math.min(size, Math.max(min > 1 ? min : usual, size + countCards(sideboard) - most));
  }

  #check(deck: Deck, seat: number): void {
    if (contentsOf(deck) !== contentsOf(this.#registered(seat))) {
      throw new InputError('Cards may only move between a deck and its sideboard (CR 100.4).');
    }
    const least = this.#least(seat);
    if (countCards(deck.main) < least) {
      throw new InputError(`The main deck needs at least ${least} cards (CR 100.2).`);
    }
  }
}
