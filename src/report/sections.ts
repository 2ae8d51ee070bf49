/** Arranges each kind of run's figures as sections of a report. */
import { rated } from '../sim/index.ts';
import type {
  CardFigures,
  DeckComparison,
  DeckFigures,
  LimitedFigures,
  Split,
} from '../sim/index.ts';
import type { Row, Section } from './report.ts';

const IN_HAND =
  'The win rate in games in which a copy was in the hand that was kept, or came to the hand later.';

function rowOf(deck: string, item: string, split: Split): Row {
  return { deck, item, ...rated(split), rate: split.games === 0 ? null : split.wins / split.games };
}

function cardSection(deck: string, cards: readonly CardFigures[]): Section {
  return {
    table: 'cards',
    title: deck === '' ? 'Win rate in hand' : `Win rate in hand: ${deck}`,
    note: IN_HAND,
    item: 'Card',
    chart: 'rates',
    rows: cards.map(({ name, gamesInHand: games, winRateInHand }) =>
      rowOf(deck, name, { games, wins: Math.round(games * (winRateInHand ?? 0)) }),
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

export function deckSections(decks: readonly string[], figures: DeckFigures): Section[] {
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
  sections.push({
    table: 'decks',
    title: 'Win rates',
    note: 'A draw counts as a game not won.',
    chart: goldfish ? 'none' : 'rates',
    rows: decks.map((deck, index) =>
      rowOf(deck, '', { games: gamesOf(index), wins: wins[index]! }),
    ),
  });
  if (matchups) {
    sections.push({
      table: 'matchups',
      title: 'Matchups',
      note: "Each row's win rate against each column.",
      item: 'Opponent',
      chart: decks.length > 2 ? 'matrix' : 'none',
      rows: matchups.flatMap((cells, row) =>
        cells.flatMap((cell, column) => (cell ? rowOf(decks[row]!, decks[column]!, cell) : [])),
      ),
    });
  }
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

/** `decks` are the base, the variant and then the opponents, and `cards` has lists for the two. */
export function comparisonSections(
  decks: readonly string[],
  comparison: DeckComparison,
  cards: readonly CardFigures[][],
): Section[] {
  const [base, variant, ...opponents] = decks as [string, string, ...string[]];
  const parts = [
    { item: 'all opponents', ...comparison },
    ...comparison.against.map((part, index) => ({ item: opponents[index]!, ...part })),
  ];
  return [
    {
      table: 'difference',
      title: `${variant} less ${base}`,
      note: 'The difference in wins and in win rate. Above zero, the change helps.',
      item: 'Against',
      chart: 'differences',
      rows: parts.map(({ item, pairs, gained, lost, difference, interval }) => ({
        deck: '',
        item,
        games: pairs,
        wins: gained - lost,
        rate: difference,
        interval,
      })),
    },
    {
      table: 'matchups',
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
