/** Draws a section as SVG. Nothing is left for the reader's browser to run. */
import * as Plot from '@observablehq/plot';
import { parseHTML } from 'linkedom';
import type { Row, Section } from './report.ts';

const WIDTH = 760;
const ROW_HEIGHT = 17;
const LETTER_WIDTH = 6.4;
const LONGEST_LABEL = 36;
const INK = '#2b6cb0';

export function chartOf({ chart, rows, item }: Section): string {
  const drawn = rows.filter(({ rate }) => rate !== null);
  if (chart === 'none' || drawn.length === 0) return '';
  // The browser's types are not loaded, since nothing else here may use them.
  const { document } = parseHTML('<html></html>') as unknown as { document: never };
  const options = { rates, chances, lines, differences, matrix, turns }[chart](drawn, item);
  const ariaLabel = 'A chart of the table below';
  const style = { fontSize: '12px' };
  const svg: unknown = Plot.plot({ document, width: WIDTH, ariaLabel, style, ...options });
  return (svg as { outerHTML: string }).outerHTML;
}

function shortened(name: string): string {
  const letters = [...name];
  return letters.length > LONGEST_LABEL ? `${letters.slice(0, LONGEST_LABEL - 1).join('')}…` : name;
}

function marginFor(names: readonly string[]): number {
  return 24 + LETTER_WIDTH * Math.max(...names.map((name) => shortened(name).length));
}

/** A dot and its interval for each row, beside a line to compare them with. */
function dots(rows: readonly Row[], label: string, line: number): Plot.PlotOptions {
  const names = rows.map(
    ({ deck, item, series }) => (item || deck) + (series ? `, ${series}` : ''),
  );
  const y = (_: Row, index: number): number => index;
  return {
    height: 70 + ROW_HEIGHT * rows.length,
    marginLeft: marginFor(names),
    marginTop: 40,
    x: { label, axis: 'top', grid: true, percent: true, nice: true },
    y: { type: 'point', label: null, tickFormat: (index: number) => shortened(names[index]!) },
    marks: [
      Plot.ruleX([line], { strokeOpacity: 0.5 }),
      Plot.ruleY(rows, {
        y,
        x1: ({ interval }: Row) => interval[0],
        x2: ({ interval }: Row) => interval[1],
        stroke: INK,
      }),
      Plot.dot(rows, { y, x: 'rate', fill: INK }),
    ],
  };
}

function rates(rows: readonly Row[]): Plot.PlotOptions {
  const total = (key: 'games' | 'wins'): number => rows.reduce((sum, row) => sum + row[key], 0);
  return dots(rows, 'Win rate (%), with a line at the mean', total('wins') / total('games'));
}

function chances(rows: readonly Row[]): Plot.PlotOptions {
  return dots(rows, 'Chance (%)', 1);
}

/** A line for each series, in a band for its intervals, with the names in the order of their ends. */
function lines(rows: readonly Row[], label?: string): Plot.PlotOptions {
  const x = ({ item }: Row): number => Number(item);
  const [y1, y2] = [0, 1].map((end) => (row: Row) => row.interval[end]);
  const ends = [...new Map(rows.map((row) => [row.series, row])).values()].sort(
    (one, other) => other.rate! - one.rate!,
  );
  return {
    height: 280,
    marginTop: 30,
    marginBottom: 40,
    color: { scheme: 'dark2' },
    marginRight: 30 + marginFor(rows.map(({ series = '' }) => series)),
    x: { label, ticks: [...new Set(rows.map(x))], tickFormat: 'd', labelAnchor: 'center' },
    y: { label: 'Chance (%)', grid: true, percent: true, zero: true, nice: true },
    marks: [
      Plot.areaY(rows, { x, y1, y2, z: 'series', fill: 'series', fillOpacity: 0.2 }),
      Plot.line(rows, { x, y: 'rate', z: 'series', stroke: 'series', marker: 'dot' }),
      ...ends.map((row, index) =>
        Plot.text([row], {
          text: 'series',
          fill: 'series',
          fontWeight: 'bold',
          frameAnchor: 'top-right',
          textAnchor: 'start',
          dx: 12,
          dy: ROW_HEIGHT * index,
        }),
      ),
    ],
  };
}

function differences(rows: readonly Row[]): Plot.PlotOptions {
  return dots(rows, 'Difference (points)', 0);
}

function matrix(rows: readonly Row[]): Plot.PlotOptions {
  const domain = [...new Set(rows.flatMap(({ deck, item }) => [deck, item]))];
  const margin = marginFor(domain);
  const axis = { domain, label: null, tickFormat: shortened };
  const cell = { x: 'item', y: 'deck' };
  return {
    width: 2 * margin + 52 * domain.length,
    height: 0.7 * margin + 32 * domain.length,
    marginLeft: margin,
    marginRight: margin,
    marginTop: 0.7 * margin,
    x: { ...axis, axis: 'top', tickRotate: -35 },
    y: axis,
    color: { type: 'linear', scheme: 'RdBu', domain: [-0.1, 1.1] },
    marks: [
      Plot.cell(rows, { ...cell, fill: 'rate' }),
      Plot.text(rows, { ...cell, text: ({ rate }: Row) => `${Math.round(100 * rate!)}%` }),
    ],
  };
}

/** The rows count wins so far, and the bars each turn's own. */
function turns(rows: readonly Row[]): Plot.PlotOptions {
  const x = ({ item }: Row): number => Number(item);
  const y = ({ rate }: Row, index: number): number => rate! - (rows[index - 1]?.rate ?? 0);
  return {
    height: 280,
    marginTop: 30,
    marginBottom: 40,
    x: { type: 'band', label: 'Turn' },
    y: { label: 'Games won on that turn (%)', grid: true, percent: true },
    marks: [Plot.barY(rows, { x, y, fill: INK }), Plot.ruleY([0])],
  };
}
