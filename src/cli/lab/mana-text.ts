/** The results of `deck mana`, for people. */
import { COLOR_SCREW, FLOOD, sweepColumns } from '../../report/mana-sections.ts';
import type { ByOrder, Chance, ManaFigures } from '../../sim/index.ts';
import { percent, table, withRemarks } from '../text.ts';
import { marginOf as widest } from './run-text.ts';

function rateOf({ rate }: Chance): string {
  return percent(rate ?? NaN);
}

function marginOf(chances: readonly Chance[]): string {
  return widest(chances.filter(({ games }) => games > 0).map(({ interval }) => interval));
}

export function describeMana(name: string, figures: ManaFigures): string[] {
  const { lands, mulligan } = figures;
  return [
    `${name} has ${lands} lands. It takes a mulligan in ${rateOf(mulligan.onThePlay)} of games on the play, ` +
      `and ${rateOf(mulligan.onTheDraw)} on the draw.`,
    '',
    ...turnTable(figures),
    `Colour screw: ${COLOR_SCREW}`,
    `Flood: ${FLOOD}`,
    ...spellTable(figures),
    ...sweepTable(figures),
  ];
}

function turnTable({ landDrops, colorScrew, flood, commanders }: ManaFigures): string[] {
  const rowsOf = (title: string, { onThePlay, onTheDraw }: ByOrder<Chance[]>): string[][] => [
    [title, 'play', ...onThePlay.map(rateOf), marginOf(onThePlay)],
    ['', 'draw', ...onTheDraw.map(rateOf), marginOf(onTheDraw)],
  ];
  const turns = landDrops.onThePlay.map((_, index) => `${index + 1}`);
  return table(
    [
      ['Turn', '', ...turns, '95%'],
      ...rowsOf('Every land drop', landDrops),
      ...rowsOf('Colour screw', colorScrew),
      ...rowsOf('Flood', flood),
      ...commanders.flatMap((commander) => rowsOf(`Can cast ${commander.name}`, commander)),
    ],
    2,
  );
}

function spellTable({ spells }: ManaFigures): string[] {
  const rows = spells.map(({ name, cost, turn, onThePlay, onTheDraw, withEnoughMana }) => [
    name,
    cost,
    `${turn}`,
    ...[onThePlay, onTheDraw].map(rateOf),
    marginOf([onThePlay, onTheDraw]),
    rateOf(withEnoughMana),
  ]);
  const heading = [
    'On curve, if in hand',
    'Cost',
    'Turn',
    'Play',
    'Draw',
    '95%',
    'Has the colours',
  ];
  return rows.length === 0 ? [] : ['', ...table([heading, ...rows], 2)];
}

function sweepTable(figures: ManaFigures): string[] {
  const { sweep, lands } = figures;
  if (sweep.length < 2) return [];
  const columns = sweepColumns(figures);
  const rows = sweep.map((one) => {
    const chances = columns.map(({ chanceOf }) => chanceOf(one));
    return [`${one.lands}`, ...chances.map(rateOf), marginOf(chances)];
  });
  const lines = table([['Lands', ...columns.map(({ title }) => title), '95%'], ...rows], 0);
  return [
    '',
    ...withRemarks(
      lines,
      sweep.map((one) => (one.lands === lands ? 'as it is' : '')),
    ),
  ];
}
