/** The figures of a run between given decks. Lists have an entry for each deck. */
import { fieldOf } from '../field/seating.ts';
import { positionsOf, type DeckList } from '../match.ts';
import type { MatchFigures } from './field.ts';
import { forecastOf, isEvidence, type Forecast } from './forecast.ts';
import { byWinRateInHand, cardFigures, noGames, rated } from './record.ts';
import type { CardFigures, EntrantRecord, Rated, Split } from './record.ts';
import { wilsonInterval, type Interval } from './statistics.ts';
import type { Tally } from './tally.ts';

export interface WinningTurn {
  /** The deck's own. */
  turn: number;
  wins: number;
  /** The share of games that were won on this turn or earlier, and its 95% interval. */
  byThen: number;
  interval: Interval;
}

export interface FirstCast {
  name: string;
  /** From the first turn on which it was cast to the last. */
  turns: { turn: number; casts: number; byThen: number; interval: Interval }[];
  /** Over the games in which it was cast. */
  meanTurn: number | null;
  medianTurn: number | null;
  /** The games that ended before it was cast. */
  never: number;
}

export interface Goldfish {
  /** From the first turn with a win to the last. */
  turns: WinningTurn[];
  /** Over the games that were won. */
  meanTurn: number | null;
  /** The turn by which half of all games were won. */
  medianTurn: number | null;
  noWin: number;
  /** For the deck's commander, and the tracked cards that it has. */
  firstCasts: FirstCast[];
}

export interface Matchup extends Rated {
  /** For games between people. There is none for games of three or more. */
  forecast?: Forecast;
}

export interface DeckFigures {
  wins: number[];
  /** The first of `intervals`. */
  interval: Interval;
  /** 95% intervals of the win rates. */
  intervals: Interval[];
  onThePlay: Split[];
  onTheDraw: Split[];
  /** By the number of mulligans, from 0. */
  mulligans: Split[][];
  /** The best first. */
  cards: CardFigures[][];
  /** The row's results against the column, in games of two decks. */
  matchups?: (Matchup | null)[][];
  goldfish?: Goldfish[];
  /** With best-of matches. The other figures count their games. */
  matches?: MatchFigures;
}

export function deckFigures(tally: Tally): DeckFigures {
  const { decks, design } = tally.match;
  const positions = positionsOf(decks);
  const records = decks.map((_, deck) => tally.recordOf(deck));
  const intervals = records.map(({ total }) => rated(total).interval);
  const figures: DeckFigures = {
    wins: records.map(({ total }) => total.wins),
    interval: intervals[0]!,
    intervals,
    onThePlay: records.map(({ play }) => ({ ...play })),
    onTheDraw: records.map(({ draw }) => ({ ...draw })),
    mulligans: records.map((record) => Array.from(record.mulligans, (one) => one ?? noGames())),
    cards: records.map(({ inHand }, deck) =>
      [...new Set(decks[deck])]
        .map((card) => cardFigures(card.name, rated(inHand[positions.get(card)!])))
        .sort(byWinRateInHand),
    ),
  };
  if (design.kind === 'goldfish') {
    const { tracked = [] } = design;
    figures.goldfish = records.map((record, deck) => goldfishOf(record, decks[deck]!, tracked));
  }
  if (design.kind === 'matrix' || design.kind === 'field') {
    const contenders = fieldOf(tally.match)?.contenders;
    const meet = (row: number, column: number): boolean =>
      contenders === undefined ? row !== column : row < contenders !== column < contenders;
    figures.matchups = records.map((_, row) =>
      decks.map((_, column) => (meet(row, column) ? matchupOf(tally, row, column) : null)),
    );
  }
  if (tally.match.bestOf !== undefined) figures.matches = tally.results.matches(decks.length);
  return figures;
}

function matchupOf(tally: Tally, row: number, column: number): Matchup {
  const { bots } = tally.match;
  const own = rated(tally.recordOf(row).against[column]);
  if ((fieldOf(tally.match)?.seats ?? 2) > 2) return own;
  const losses = tally.recordOf(column).against[row]?.wins ?? 0;
  const forecast = isEvidence(bots[row]!, bots[column]!)
    ? forecastOf(own.wins, losses)
    : forecastOf(0, 0);
  return { ...own, forecast };
}

/** How the games are spread over the turns on which something first happened, from turn 1. */
function spreadOf(
  onTurn: readonly (number | undefined)[],
  games: number,
): Omit<FirstCast, 'name' | 'turns'> & { turns: WinningTurn[] } {
  const turns: WinningTurn[] = [];
  let soFar = 0;
  let turnsInAll = 0;
  for (let turn = 1; turn < onTurn.length; turn++) {
    const wins = onTurn[turn] ?? 0;
    soFar += wins;
    turnsInAll += turn * wins;
    if (soFar === 0) continue;
    turns.push({ turn, wins, byThen: soFar / games, interval: wilsonInterval(soFar, games) });
  }
  return {
    turns,
    meanTurn: soFar === 0 ? null : turnsInAll / soFar,
    medianTurn: turns.find(({ byThen }) => byThen >= 0.5)?.turn ?? null,
    never: games - soFar,
  };
}

function goldfishOf(record: EntrantRecord, deck: DeckList, tracked: readonly string[]): Goldfish {
  const { games } = record.total;
  const { never: noWin, ...winning } = spreadOf(record.winsOnTurn, games);
  const firstCasts = tracked.flatMap((name, index) => {
    if (!deck.some((card) => card.name === name)) return [];
    const spread = spreadOf(record.firstCasts[index] ?? [], games);
    const turns = spread.turns.map(({ wins: casts, ...turn }) => ({ ...turn, casts }));
    return { name, ...spread, turns };
  });
  return { ...winning, noWin, firstCasts };
}
