/** One page that needs no other file, no network and no script. */
import { escape } from 'html-escaper';
import { chartOf } from './charts.ts';
import type { Remarks, Report, Row, Section } from './report.ts';

const STYLE = `
body { font: 15px/1.5 system-ui, sans-serif; max-width: 800px; margin: 2em auto; padding: 0 1em; }
h1, h2, td { overflow-wrap: anywhere; }
h2 { margin: 2em 0 0; }
p { margin: 0.3em 0; color: #444; }
table { border-collapse: collapse; margin-top: 0.8em; font-variant-numeric: tabular-nums; }
th, td { padding: 0.15em 0.8em; border-bottom: 1px solid #ddd; text-align: left; }
.figure { text-align: right; white-space: nowrap; }
.caution { color: #b42318; }
summary { cursor: pointer; color: #2b6cb0; }`;

const CAUTION =
  'But for a forecast, the figures describe how the bots play these cards, which is not how ' +
  'people do. Their intervals are 95%, and cover only the luck of the games.';

/** A longer table is folded away under its chart. */
const LONGEST_OPEN_TABLE = 12;

export function makePage({ title, facts, remarks, sections }: Report): string {
  return [
    '<!doctype html>',
    '<html lang="en">',
    '<meta charset="utf-8">',
    '<meta name="viewport" content="width=device-width, initial-scale=1">',
    `<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">`,
    element('title', title),
    `<style>${STYLE}</style>`,
    element('h1', title),
    ...[...facts, CAUTION].map((fact) => element('p', fact)),
    ...remarks.flatMap(remarkLines),
    ...sections.flatMap(sectionLines),
    '</html>\n',
  ].join('\n');
}

function element(tag: string, text: string, isFigure = false): string {
  return `<${tag}${isFigure ? ' class="figure"' : ''}>${escape(text)}</${tag}>`;
}

function sectionLines(section: Section): string[] {
  const chart = chartOf(section);
  const table = tableOf(section);
  const isFolded =
    chart !== '' &&
    section.rows.length > LONGEST_OPEN_TABLE &&
    !section.rows.some(({ caution }) => caution);
  return [
    element('h2', section.title),
    element('p', section.note),
    chart,
    isFolded ? `<details><summary>The figures</summary>\n${table}</details>` : table,
  ];
}

function remarkLines({ title, rows }: Remarks): string[] {
  if (rows.length === 0) return [];
  const items = rows.map(({ deck, item }) =>
    element('li', deck === '' ? item : `${deck}: ${item}`),
  );
  const open = rows.length > LONGEST_OPEN_TABLE ? '' : ' open';
  return [
    `<details${open}>${element('summary', `${title} (${rows.length})`)}<ul>`,
    ...items,
    '</ul></details>',
  ];
}

function tableOf(section: Section): string {
  const { rows, item, table, counts = ['Games', 'Wins'], confidence = '95%' } = section;
  const hasSeries = rows.some(({ series }) => series !== undefined);
  const showsDeck =
    !hasSeries && table !== 'cards' && table !== 'turns' && rows.some(({ deck }) => deck !== '');
  const line = (tag: string, row: Partial<Row>, figures: readonly string[]): string => {
    const names = [showsDeck ? row.deck : undefined, item && row.item, row.series];
    const cells = [
      ...names.filter((name) => name !== undefined).map((name) => element(tag, name)),
      ...figures.map((figure) => element(tag, figure, true)),
      row.caution ? `<td class="caution">${escape(row.caution)}</td>` : '',
    ];
    return `<tr>${cells.join('')}</tr>`;
  };
  const headings = { deck: 'Deck', item, series: hasSeries ? '' : undefined };
  return [
    '<table>',
    line('th', headings, [...counts, 'Rate', `${confidence} interval`]),
    ...rows.map((row) => line('td', row, figuresOf(row))),
    '</table>',
  ].join('\n');
}

function figuresOf({ games, wins, rate, interval }: Row): string[] {
  const percent = (fraction: number): string => `${(100 * fraction).toFixed(1)}%`;
  const counts = [games, wins].map((count) => count.toLocaleString('en-US'));
  if (rate === null) return [...counts, '-', '-'];
  return [...counts, percent(rate), interval.map(percent).join(' to ')];
}
