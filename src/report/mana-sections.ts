/** Arranges the figures of `deck mana` as sections of a report. */
import { chanceOf, type SweepFigures } from '../sim/figures/mana.ts';
import type { ByOrder, Chance, ManaFigures } from '../sim/index.ts';
import type { Row, Section } from './report.ts';

interface SweepColumn {
  readonly title: string;
  readonly chanceOf: (figures: SweepFigures) => Chance;
}

export const COLOR_SCREW = 'There is enough mana for a spell in hand, but not of its colours.';
export const FLOOD = 'Mostly lands have come, and not a spell for each turn from the second.';

const KEY_TURN = 4;

function opposite({ games, hits }: Chance): Chance {
  return chanceOf({ games, wins: games - hits });
}

/** The figures that show what a land more or less does. */
export function sweepColumns({ landDrops }: ManaFigures): SweepColumn[] {
  const last = landDrops.onThePlay.length;
  const turn = Math.min(KEY_TURN, last);
  return [
    { title: 'Mulligan', chanceOf: ({ mulligan }) => mulligan },
    { title: `Missed drop by turn ${turn}`, chanceOf: (one) => opposite(one.landDrops[turn - 1]!) },
    { title: `Screw on turn ${turn}`, chanceOf: ({ colorScrew }) => colorScrew[turn - 1]! },
    { title: `Flood on turn ${last}`, chanceOf: ({ flood }) => flood[last - 1]! },
  ];
}

export function manaSections(deck: string, figures: ManaFigures): Section[] {
  const rowOf = (series: string, item: string, { hits: wins, ...chance }: Chance): Row => ({
    deck,
    series,
    item,
    wins,
    ...chance,
  });
  const byTurn = (
    table: string,
    title: string,
    note: string,
    chances: ByOrder<Chance[]>,
  ): Section => ({
    ...{ table, title, note, item: 'Turn', counts: ['Games', 'Of them'], chart: 'lines' },
    rows: [
      ...chances.onThePlay.map((chance, index) => rowOf('play', `${index + 1}`, chance)),
      ...chances.onTheDraw.map((chance, index) => rowOf('draw', `${index + 1}`, chance)),
    ],
  });
  return [
    {
      table: 'sweep',
      title: 'More and fewer lands',
      note: `The deck has ${figures.lands}. Half of the games are on the play.`,
      item: 'Lands',
      counts: ['Games', 'Of them'],
      chart: 'lines',
      rows: sweepColumns(figures).flatMap((column) =>
        figures.sweep.map((one) => rowOf(column.title, `${one.lands}`, column.chanceOf(one))),
      ),
    },
    byTurn('landDrops', 'Land drops', 'A land was played on every turn so far.', figures.landDrops),
    byTurn('colorScrew', 'Colour screw', COLOR_SCREW, figures.colorScrew),
    byTurn('flood', 'Flood', FLOOD, figures.flood),
    ...figures.commanders.map((one) =>
      byTurn('commander', one.name, 'It could be cast by this turn.', one),
    ),
    {
      table: 'spells',
      title: 'Spells on curve',
      note: 'It could be cast by the turn of its mana value, in the games in which it was in hand by then.',
      item: 'Spell',
      counts: ['Games', 'Of them'],
      chart: 'chances',
      rows: figures.spells.flatMap(({ name, onThePlay, onTheDraw }) => [
        rowOf('play', name, onThePlay),
        rowOf('draw', name, onTheDraw),
      ]),
    },
  ];
}
