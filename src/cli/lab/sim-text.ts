/** The results of `sim`, for people. */
import {
  together,
  type DeckFigures,
  type Goldfish,
  type MatchFigures,
  type Split,
} from '../../sim/index.ts';
import { wilsonInterval } from '../../sim/figures/statistics.ts';
import { LAST_GOLDFISH_TURN } from '../../sim/limits.ts';
import { counted, percent, table, whole, withRemarks } from '../text.ts';
import { describeForecasts } from './forecast-text.ts';
import { cardTable, marginOf, rangeOf, rateOf } from './run-text.ts';

export interface SimFigures extends DeckFigures {
  decks: readonly string[];
  bots: readonly string[];
  /** The words to put next to each deck's win rate. */
  cautions: readonly string[];
}

const LONGEST_BAR = 30;

/** Against a field, only the first `tested` decks are of interest, and their rates have been given. */
export function describeDecks(figures: SimFigures, showsCards: boolean, tested?: number): string[] {
  const { goldfish, cards, matches, cautions } = figures;
  const decks = figures.decks.slice(0, tested);
  const parts: string[][] = [];
  if (goldfish) {
    goldfish.forEach((one, deck) =>
      parts.push(turnTable(decks[deck]!, one, cautions[deck]!), ...castTable(one)),
    );
  } else if (tested === undefined) {
    if (matches) parts.push(matchTable(figures, matches));
    parts.push(withRemarks(deckTable(figures), matches ? [] : cautions));
    const matchups = matches?.matchups ?? figures.matchups;
    if (matchups && decks.length > 2)
      parts.push(matrix(decks, matchups, matches ? 'Matches won' : 'Win rate'));
  }
  const forecasts = describeForecasts(figures.decks, figures);
  if (forecasts.length > 0) parts.push(forecasts);
  parts.push(mulliganTable({ ...figures, decks }));
  if (showsCards) parts.push(...decks.map((name, deck) => cardTable(name, cards[deck]!)));
  else parts.push(["--by-card adds each card's win rate in hand."]);
  return parts.flatMap((part, index) => (index === 0 ? part : ['', ...part]));
}

function matchTable({ decks, cautions }: SimFigures, matches: MatchFigures): string[] {
  const rows = decks.map((name, deck) => {
    const split = { games: matches.played[deck]!, wins: matches.wins[deck]! };
    return [
      name,
      whole(split.games),
      whole(split.wins),
      rateOf(split),
      rangeOf(matches.intervals[deck]!),
    ];
  });
  return withRemarks(
    table([['Deck', 'Matches', 'Won', 'Rate', '95% interval'], ...rows], 1),
    cautions,
  );
}

/** The turns of a goldfish game for which the casts are printed. */
const CAST_TURNS = [1, 2, 3, 4, 5, 6, 7, 8];

function castTable({ firstCasts }: Goldfish): string[][] {
  const rows = firstCasts.map(({ name, turns, meanTurn, never }) => [
    name,
    ...CAST_TURNS.map((by) => percent(turns.findLast(({ turn }) => turn <= by)?.byThen ?? 0)),
    percent(turns.at(-1)?.byThen ?? 0),
    marginOf(
      turns.length === 0 ? [wilsonInterval(0, never)] : turns.map(({ interval }) => interval),
    ),
    meanTurn?.toFixed(2) ?? '-',
  ]);
  const heading = ['First cast by turn', ...CAST_TURNS.map(String), 'Ever', '95%', 'Mean turn'];
  return rows.length === 0 ? [] : [table([heading, ...rows], 1)];
}

function deckTable(figures: SimFigures): string[] {
  const rows = figures.decks.map((name, deck) => {
    const splits = [figures.onThePlay[deck]!, figures.onTheDraw[deck]!];
    return [
      name,
      figures.bots[deck]!,
      whole(figures.wins[deck]!),
      rateOf(together(splits)),
      rangeOf(figures.intervals[deck]!),
      ...splits.map(rateOf),
    ];
  });
  return table(
    [
      [
        figures.matches ? 'In games' : 'Deck',
        'Bot',
        'Wins',
        'Rate',
        '95% interval',
        'Play',
        'Draw',
      ],
      ...rows,
    ],
    2,
  );
}

function matrix(
  decks: readonly string[],
  matchups: readonly (Split | null)[][],
  title: string,
): string[] {
  const rows = matchups.map((cells, deck) => [
    `${deck + 1}`,
    decks[deck]!,
    ...cells.map((cell) => (cell ? rateOf(cell) : '')),
  ]);
  const heading = ['', `${title} against`, ...decks.map((_, deck) => `${deck + 1}`)];
  return table([heading, ...rows], 2).map((line) => line.trimEnd());
}

function mulliganTable({ decks, mulligans }: SimFigures): string[] {
  const rows = decks.map((name, deck) => {
    const [kept, ...taken] = mulligans[deck]!;
    const share = together(taken).games / together([kept, ...taken]).games;
    return [name, percent(share), rateOf(together([kept])), rateOf(together(taken))];
  });
  return table([['Mulligans', 'Took one', 'Won without', 'Won after'], ...rows], 1);
}

function turnTable(
  name: string,
  { turns, meanTurn, medianTurn, noWin }: Goldfish,
  caution: string,
): string[] {
  const games = turns.reduce((sum, { wins }) => sum + wins, noWin);
  const most = Math.max(...turns.map(({ wins }) => wins));
  const rows = turns.map(({ turn, wins, byThen, interval }) => [
    `${turn}`,
    percent(wins / games),
    percent(byThen),
    rangeOf(interval),
  ]);
  const [heading, ...lines] = table([['Turn', 'Won', 'By then', '95% interval'], ...rows], 0);
  const bar = (row: number): string =>
    '#'.repeat(Math.round((LONGEST_BAR * turns[row]!.wins) / most));
  const unwon =
    `${counted(noWin, 'game')} not won by turn ${LAST_GOLDFISH_TURN}  ${caution}`.trimEnd();
  if (meanTurn === null) return [`${name}: ${unwon}`];
  return [
    `${name}: wins on turn ${meanTurn.toFixed(2)} on average, median ${medianTurn ?? '-'}; ${unwon}`,
    heading!,
    ...lines.map((line, row) => `${line}  ${bar(row)}`.trimEnd()),
  ];
}
