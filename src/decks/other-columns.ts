/** A column that no heading explains is judged by its cells, so that none changes a deck unseen. */
import { cellAt, isYesOrNo, type Columns } from './columns.ts';
import { sectionNamed } from './headings.ts';
import { LineError } from './line.ts';

/** What collection sites and cube lists say of a card, which has no bearing on a deck. */
const HARMLESS = new RegExp(
  '^(set|edition|expansion|printing|collector|cardnumber|condition|language|foil$|finish|rarity|' +
    'colou?r|cmc|mv$|mana|converted|power|toughness|loyalty|year|date|last|format|legal|binder|folder|' +
    'artist|signed|altered|alter$|misprint|promo|proxy|textless|premium|trade|rank|elo|rating|image)|' +
    '(id|price|cost|value|url|code)$|price',
);
const OF_A_PART = /side|main|maybe|board|commander|companion|^(sb|md)/;
const OF_A_COUNT = /qty|quantit|count|copies|amount/;
const MAY_HOLD_PARTS = /^(type|cardtype|group|part|list|location|role|kind|slot|deck|where)$/;

function isNumber(cell: string): boolean {
  return /^[x×]? ?\d+([.,]0+)? ?[x×]?$/i.test(cell);
}

function isOutsideMain(cell: string): boolean {
  const section = sectionNamed(cell);
  return section !== undefined && section !== 'main';
}

/** The columns, with any that turns out to name the parts of the deck. `line` is the header's. */
export function settleColumns(columns: Columns, rows: readonly string[][], line: number): Columns {
  const { titles, headings, total: _total, ...known } = columns;
  const cards = rows.filter(
    (row) =>
      row.filter((cell) => cell !== '').length > 1 &&
      cellAt(row, columns.name) !== headings[columns.name],
  );
  const settled = { ...columns };
  titles.forEach((title, column) => {
    if (Object.values(known).includes(column)) return;
    const cells = cards.map((row) => cellAt(row, column)).filter((cell) => cell !== '');
    if (isHarmless(title, cells, columns)) return;
    const refuse = (cause: string, fix: string): never => {
      const named = headings[column] ? `the column "${headings[column]}"` : `column ${column + 1}`;
      throw new LineError(line, `${named} ${cause}. ${fix}, or remove it.`);
    };
    if (cells.length === 0) return;
    const namesParts = cells.some(isOutsideMain);
    const isOnlyParts = cells.every((cell) => sectionNamed(cell) !== undefined);
    const isSpokenFor = settled.board !== undefined || settled.part !== undefined;
    if (namesParts && !isSpokenFor && (isOnlyParts || MAY_HOLD_PARTS.test(title))) {
      settled.part = column;
    } else if ((namesParts && !isSpokenFor) || saysPart(title, cells)) {
      refuse(
        'may say which part of the deck a card is in',
        'Head it "Board", with main or sideboard in each cell',
      );
    } else if (mayCount(title, cells, columns)) {
      refuse('may be the number of copies', 'Head the one column of counts "Count"');
    }
  });
  return settled;
}

/** The heading says so, and neither it nor the cells also suggest the parts or the count. */
function isHarmless(title: string, cells: readonly string[], { count }: Columns): boolean {
  const splitsDeck =
    cells.some(isOutsideMain) && cells.some((cell) => sectionNamed(cell) === 'main');
  const mayBeTheCount = count === undefined && OF_A_COUNT.test(title);
  return HARMLESS.test(title) && !splitsDeck && !mayBeTheCount;
}

function saysPart(title: string, cells: readonly string[]): boolean {
  const letters = new Set(cells.map((cell) => cell.toUpperCase()));
  if (letters.size === 2 && letters.has('M') && letters.has('S')) return true;
  return OF_A_PART.test(title) && cells.some((cell) => isYesOrNo(cell) !== false);
}

function mayCount(title: string, cells: readonly string[], { count, titles }: Columns): boolean {
  const numbers = cells.filter(isNumber);
  if (count === undefined) return numbers.length >= cells.length / 2;
  // Beside a total, other counts are its parts.
  const addsCopies = OF_A_COUNT.test(title) && !titles[count]!.startsWith('total');
  return addsCopies && numbers.some((cell) => /[1-9]/.test(cell));
}
