import { countCards, isUsualSize } from './count.ts';
import { LineError, isCard, type CardLine, type Line } from './line.ts';

/** No deck is likely to hold more of one card, and most collector numbers are higher. */
const LARGEST_LIKELY_COUNT = 30;
const MAX_TITLE_LINES = 3;

/** "Ramp (10)" is a heading when ten cards follow it, and "Forest (10)" is ten cards. */
export function settleBracketedCounts(lines: readonly Line[]): Line[] {
  const countsFirst = lines.some((line) => isCard(line) && line.counted === 'plainly');
  return lines.map((line, index) => {
    if (!isCard(line) || line.counted !== 'bracketed') return line;
    const group = groupAfter(lines, index);
    if (countsFirst && countCards(group) === line.count) {
      return { kind: 'heading', line: line.line, text: line.text };
    }
    if (!countsFirst || group.length === 0) return line;
    throw new LineError(
      line.line,
      `"${line.text}" could be a heading or a card. ` +
        `Start the line with // for a heading, or write "${line.count} ${line.name}".`,
    );
  });
}

function groupAfter(lines: readonly Line[], index: number): CardLine[] {
  const group: CardLine[] = [];
  for (let next = index + 1; next < lines.length; next++) {
    const line = lines[next]!;
    if (!isCard(line) || line.counted === 'bracketed') break;
    group.push(line);
  }
  return group;
}

/** In "Forest (ECL) 9" the number is a collector number, unless the list suggests a count. */
export function refuseUnclearNumbers(lines: readonly Line[]): void {
  const cards = lines.filter(isCard);
  if (cards.some((card) => card.counted === 'plainly')) return;
  const numbered = cards.filter((card) => card.collectorNumber !== undefined);
  const [first] = numbered;
  if (first && numbered.every((card) => card.collectorNumber! <= LARGEST_LIKELY_COUNT)) {
    throw new LineError(
      first.line,
      `the number in "${first.text}" could be a count or a collector number. ` +
        'Put the count before the name.',
    );
  }
}

/**
 * The lines at the top that are a title and not cards without a count. `sizeWithout` gives the
 * deck's size when some lines are left out, or `undefined` if its layout is then unclear.
 */
export function findTitle(
  lines: readonly Line[],
  sizeWithout: (left: readonly Line[]) => number | undefined,
): CardLine[] {
  const cards = lines.filter(isCard);
  const countsFirst = cards.some((card) => card.counted === 'plainly');
  const mayBeTitle = (line: Line | undefined): line is CardLine =>
    line?.kind === 'card' &&
    line.section === undefined &&
    (line.counted === 'not' || (line.counted === 'trailing' && countsFirst));

  const start = lines.findIndex((line) => line.kind === 'card' || line.kind === 'heading');
  let end = start;
  while (mayBeTitle(lines[end])) end++;
  const top = lines.slice(start, end).filter(isCard);
  const [first] = top;
  if (!first || top.length === cards.length) return [];

  const next = lines.slice(end).find((line) => line.kind === 'card' || line.kind === 'heading');
  if (next?.kind === 'heading' && next.section === 'main') return top;
  if (isUsualSize(sizeWithout([]) ?? 0)) return [];
  if (isUsualSize(sizeWithout([first]) ?? 0)) return [first];
  if (top.length <= MAX_TITLE_LINES && isUsualSize(sizeWithout(top) ?? 0)) return top;
  // Where other cards have no count either, an unknown name is reported when the deck is used.
  if (top.length > MAX_TITLE_LINES || cards.slice(top.length).some(mayBeTitle)) return [];
  if (top.length === 1 && lines[end]?.kind !== 'card') return top;
  throw new LineError(
    first.line,
    `"${first.text}" could be a title or a card. ` +
      'Start the line with // for a title, or with its count for a card.',
  );
}
