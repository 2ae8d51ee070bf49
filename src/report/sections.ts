/** Arranges each kind of run's figures as sections of a report. */
import { rated, together } from '../sim/index.ts';
import type {
  CardFigures,
  DeckComparison,
  DeckFigures,
  FieldFigures,
  Goldfish,
  Interval,
  MatchFigures,
  LimitedFigures,
  Split,
} from '../sim/index.ts';
import type { CardChange } from '../sim/matches/sideboarding.ts';
import type { Row, Section } from './report.ts';

const IN_HAND =
  'The win rate in games in which a copy was in the hand that was kept, or came to the hand later.';

function rowOf(deck: string, item: string, split: Split & { interval?: Interval }): Row {
  const { games, wins, interval = rated(split).interval } = split;
  return { deck, item, games, wins, interval, rate: games === 0 ? null : wins / games };
}

function cardSection(deck: string, cards: readonly CardFigures[]): Section {
  return {
    table: 'cards',
    title: deck === '' ? 'Win rate in hand' : `Win rate in hand: ${deck}`,
    note: IN_HAND,
    item: 'Card',
    chart: 'rates',
    rows: cards.map(({ name, gamesInHand: games, winRateInHand, interval }) =>
      rowOf(deck, name, { games, interval, wins: Math.round(games * (winRateInHand ?? 0)) }),
    ),
  };
}

function mulliganSection(decks: readonly string[], mulligans: readonly Split[][]): Section {
  return {
    table: 'mulligans',
    title: 'Mulligans',
    note: 'The win rate by the number of mulligans taken.',
    item: 'Mulligans',
    chart: 'none',
    rows: decks.flatMap((deck, index) =>
      mulligans[index]!.map((split, count) => rowOf(deck, `${count}`, split)),
    ),
  };
}

/** `noun` is what was counted: games or matches. */
export function fieldSections(
  decks: readonly string[],
  field: readonly FieldFigures[],
  cautions: readonly string[],
  noun: string,
): Section[] {
  if (field.length === 0) return [];
  const counts = [noun, 'Wins'] as const;
  const overall = field.map(({ winRate: rate, interval, matchups }, deck) => {
    return {
      deck: decks[deck]!,
      item: '',
      ...together(matchups),
      rate,
      interval,
      caution: cautions[deck],
    };
  });
  const byOpponent = field.map(({ matchups }, deck): Section => ({
    table: 'fieldMatchups',
    title: `Matchups: ${decks[deck]}`,
    note: `The field is ${matchups.map(({ opponent, share }) => `${(100 * share).toFixed(1)}% ${decks[opponent]}`).join(', ')}.`,
    item: 'Opponent',
    counts,
    chart: 'rates',
    rows: matchups.map((one) => ({
      ...rowOf(decks[deck]!, decks[one.opponent]!, one),
      caution: cautions[one.opponent],
    })),
  }));
  return [
    {
      table: 'field',
      title: 'Against the field',
      note: 'Each opponent counts by its share, whatever number of times it was played.',
      counts,
      chart: field.length > 1 ? 'rates' : 'none',
      rows: overall.sort((one, other) => (other.rate ?? 0) - (one.rate ?? 0)),
    },
    ...byOpponent,
  ];
}

function firstCastSections(deck: string, { firstCasts }: Goldfish, games: number): Section[] {
  return firstCasts.map(({ name, turns }) => ({
    table: 'firstCasts',
    title: `First cast: ${name}, in ${deck}`,
    note: 'The games in which it had been cast by this turn.',
    item: 'Turn',
    counts: ['Games', 'Of them'],
    chart: 'lines',
    rows: turns.map(({ turn, byThen }) => ({
      ...rowOf(deck, `${turn}`, { games, wins: Math.round(byThen * games) }),
      series: name,
    })),
  }));
}

function matchSections(
  decks: readonly string[],
  matches: MatchFigures,
  cautions: readonly string[],
): Section[] {
  const { played, wins, matchups } = matches;
  const counts = ['Matches', 'Wins'] as const;
  return [
    {
      table: 'matches',
      title: 'Matches',
      note: 'The sections below count the games of these matches.',
      counts,
      chart: 'rates',
      rows: decks.map((name, deck) => ({
        ...rowOf(name, '', { games: played[deck]!, wins: wins[deck]! }),
        caution: cautions[deck],
      })),
    },
    {
      ...matchupSection(decks, matchups),
      table: 'matchMatchups',
      title: 'Matchups in matches',
      counts,
    },
  ];
}

function matchupSection(decks: readonly string[], matchups: readonly (Split | null)[][]): Section {
  return {
    table: 'matchups',
    title: 'Matchups',
    note: "Each row's win rate against each column.",
    item: 'Opponent',
    chart: decks.length > 2 ? 'matrix' : 'none',
    rows: matchups.flatMap((cells, row) =>
      cells.flatMap((cell, column) => (cell ? rowOf(decks[row]!, decks[column]!, cell) : [])),
    ),
  };
}

function forecastSections(decks: readonly string[], { matchups = [] }: DeckFigures): Section[] {
  const rows = matchups.flatMap((cells, row) =>
    cells.flatMap((cell, column) =>
      cell?.forecast && row < column
        ? { ...rowOf(decks[row]!, decks[column]!, cell), ...cell.forecast }
        : [],
    ),
  );
  const section: Section = {
    table: 'forecasts',
    title: 'Forecast for games between people',
    note: 'Bots exaggerate a matchup. This rate and its 80% interval allow for their measured error.',
    item: 'Opponent',
    counts: ['Games of bots', 'Their wins'],
    confidence: '80%',
    chart: 'none',
    rows,
  };
  return rows.length === 0 ? [] : [section];
}

export function deckSections(
  decks: readonly string[],
  figures: DeckFigures,
  cautions: readonly string[],
): Section[] {
  const { wins, onThePlay, onTheDraw, matchups, goldfish } = figures;
  const gamesOf = (deck: number): number => onThePlay[deck]!.games + onTheDraw[deck]!.games;
  const sections: Section[] = (goldfish ?? []).map(({ turns }, index) => ({
    table: 'turns',
    title: `Winning turn: ${decks[index]}`,
    note: 'Against an opponent who does nothing. Wins and rates count this turn and earlier ones.',
    item: 'Turn',
    chart: 'turns',
    rows: turns.map(({ turn, byThen }) => {
      const games = gamesOf(index);
      return rowOf(decks[index]!, `${turn}`, { games, wins: Math.round(byThen * games) });
    }),
  }));
  goldfish?.forEach((one, deck) =>
    sections.push(...firstCastSections(decks[deck]!, one, gamesOf(deck))),
  );
  if (figures.matches) sections.push(...matchSections(decks, figures.matches, cautions));
  sections.push({
    table: 'decks',
    title: 'Win rates',
    note: 'A draw counts as a game not won.',
    chart: goldfish ? 'none' : 'rates',
    rows: decks.map((deck, index) => ({
      ...rowOf(deck, '', {
        games: gamesOf(index),
        wins: wins[index]!,
        interval: figures.intervals[index],
      }),
      caution: cautions[index],
    })),
  });
  if (matchups) sections.push(matchupSection(decks, matchups), ...forecastSections(decks, figures));
  sections.push({
    table: 'order',
    title: 'Play and draw',
    note: 'The win rate when the deck went first, and when it did not.',
    item: 'Order',
    chart: 'none',
    rows: decks.flatMap((deck, index) => [
      rowOf(deck, 'play', onThePlay[index]!),
      rowOf(deck, 'draw', onTheDraw[index]!),
    ]),
  });
  return [
    ...sections,
    mulliganSection(decks, figures.mulligans),
    ...decks.map((deck, index) => cardSection(deck, figures.cards[index]!)),
  ];
}

/** Two decks that played one field on the same shuffles. */
export interface Compared {
  /** The base's, the variant's and then the opponents'. So are the cautions. */
  readonly names: readonly string[];
  readonly cautions: readonly string[];
  readonly changes: readonly CardChange[];
  readonly comparison: DeckComparison;
  readonly field: readonly FieldFigures[];
  readonly isOfMatches: boolean;
}

export function comparisonSections(
  { names, comparison, field, cautions, isOfMatches }: Compared,
  cards: readonly CardFigures[][],
): Section[] {
  const [base, variant, ...opponents] = names as [string, string, ...string[]];
  const noun = isOfMatches ? 'Matches' : 'Games';
  const parts = [
    { item: 'all opponents', caution: undefined, ...comparison },
    ...comparison.against.map((part, index) => {
      return { item: opponents[index]!, caution: cautions[2 + index], ...part };
    }),
  ];
  return [
    {
      table: 'difference',
      title: `${variant} less ${base}`,
      note: 'The difference in wins and in win rate. Above zero, the change helps.',
      item: 'Against',
      counts: [noun, 'Wins'],
      chart: 'differences',
      rows: parts.map(({ item, caution, pairs, gained, lost, difference, interval }) => ({
        deck: '',
        item,
        caution,
        games: pairs,
        wins: gained - lost,
        rate: difference,
        interval,
      })),
    },
    ...fieldSections(names, field, cautions, noun).slice(0, 1),
    {
      table: 'matchups',
      counts: [noun, 'Wins'],
      title: 'Win rates',
      note: 'The two decks had the same luck, so these intervals may overlap when they differ.',
      item: 'Against',
      chart: 'none',
      rows: parts.flatMap((part) => [
        rowOf(base, part.item, part.base),
        rowOf(variant, part.item, part.variant),
      ]),
    },
    cardSection(base, cards[0]!),
    cardSection(variant, cards[1]!),
  ];
}

export function limitedSections({ colorPairs, mulligans, cards }: LimitedFigures): Section[] {
  return [
    {
      table: 'colorPairs',
      title: 'Colour pairs',
      note: 'A game counts once for each of its two decks.',
      item: 'Colours',
      chart: 'rates',
      rows: colorPairs.map((pair) => rowOf('', pair.colors, pair)),
    },
    cardSection('', cards),
    mulliganSection([''], [mulligans]),
  ];
}
