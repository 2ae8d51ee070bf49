/** One line of a sideboard plan: the cards that come in and go out, however people list them. */
import { readCardLine } from '../../decks/card-line.ts';
import { MAX_DECK_CARDS } from '../../decks/limits.ts';
import { InputError } from '../../model/errors.ts';
import type { CardChange } from './sideboarding.ts';

/** 1 after "In", -1 after "Out", and 0 before either. */
export type Direction = -1 | 0 | 1;

const VERB = '(?:(?:side|board|bring|take)\\s)?';
const TOTAL = '(?:\\s?\\([+-]?\\d+\\))?';
/** The word may be part of a card's name. Only at the start of a line can it do without a colon. */
const LABEL = new RegExp(
  `(?:^|[\\s,;/|](?=${VERB}\\w+${TOTAL}\\s*:))${VERB}(in|out)${TOTAL}(?:\\s*:|\\s+-(?=\\s)|\\s+(?=[+-]?\\d)|$)`,
  'i',
);
/** A comma or an "and" within a card's name has no count after it. */
const BETWEEN_CARDS = /[;|]|(?:,|\s(?:and|&|\/))\s*(?=[+-]?\s?\d)|(?<!^[+-]\d*)\s(?=[+-]\d+x?\s)/;
const BULLET = /^(?:[*•]\s*|-\s+(?=[+-]))/;
const COUNT = /^[+-]?\s?\d+x?\s/;
const SIGN_FIRST = /^([+-])\s*(.*)$/;
const SIGN_LAST = /^(\D.*?):?\s\(?([+-])(\d+)\)?$/;
/** Such as the reason for a change. */
const REMARK = /\s\([^()]*\)$|\s\/\/.*|\s-\s.*/;
const MOST_PARTS_OF_A_NAME = 4;
const NOTHING = /^(-*|none|nothing|n\/a|no (changes?|sideboarding))\.?$/i;

function plainOf(line: string): string {
  return line.replace(/[−–—]/g, '-').replace(/\s+/g, ' ');
}

/** Whether the line starts as only a list of changes does. */
export function startsWithChanges(line: string): boolean {
  const text = plainOf(line).replace(BULLET, '');
  return /^[+-]/.test(text) || LABEL.exec(text)?.index === 0 || NOTHING.test(text);
}

/** As a bare "In:" does. */
export function endsWithLabel(line: string): boolean {
  return plainOf(line).split(LABEL).at(-1) === '';
}

/** `direction` is that of the lines above. The one that is returned holds for the lines below. */
export function readChanges(
  line: string,
  direction: Direction,
  isCard: (name: string) => boolean,
): { changes: CardChange[]; direction: Direction } {
  const changes: CardChange[] = [];
  // The parts are lists and labels in turn.
  for (const [index, part] of plainOf(line).split(LABEL).entries()) {
    if (index % 2 === 1) direction = /in/i.test(part) ? 1 : -1;
    else changes.push(...readList(part, direction, isCard));
  }
  return { changes, direction };
}

function readList(
  text: string,
  direction: Direction,
  isCard: (name: string) => boolean,
): CardChange[] {
  const list = text.trim().replace(BULLET, '');
  // A name may have numbers and signs of its own.
  if (direction !== 0 && isCard(list)) return [{ name: list, count: direction }];
  const isOneCard =
    isCard(list.replace(COUNT, '')) || (SIGN_LAST.test(list) && !/\d.*[,;]/.test(list));
  return (isOneCard ? [list] : list.split(BETWEEN_CARDS))
    .map((item) => item.replace(/^[\s,]+|[\s,/]+$/g, ''))
    .filter((item) => !NOTHING.test(item))
    .flatMap((item) => readItem(item, direction, isCard));
}

/** Cards without counts have only commas between them, and so do the parts of some names. */
function readItem(
  item: string,
  direction: Direction,
  isCard: (name: string) => boolean,
): CardChange[] {
  const whole = readChange(item, direction, isCard);
  if (isCard(whole.name)) return [whole];
  const parts = item.split(/,\s*/);
  for (let length = Math.min(parts.length - 1, MOST_PARTS_OF_A_NAME); length > 0; length--) {
    const first = readChange(parts.slice(0, length).join(', '), direction, isCard);
    if (!isCard(first.name) && length > 1) continue;
    const rest = parts.slice(length).join(', ');
    return [first, ...readItem(rest, first.count > 0 ? 1 : -1, isCard)];
  }
  return [whole];
}

function readChange(
  item: string,
  direction: Direction,
  isCard: (name: string) => boolean,
): CardChange {
  const signed = item.replace(SIGN_LAST, '$2$3 $1');
  const [, sign, unsigned = signed] = SIGN_FIRST.exec(signed) ?? [];
  // Under "In", a dash and a space are a bullet.
  const isBullet = direction !== 0 && signed.startsWith('- ');
  const way = sign === undefined || isBullet ? direction : sign === '+' ? 1 : -1;
  const card = cardIn(unsigned);
  if (card === undefined || way === 0 || card.count > MAX_DECK_CARDS) {
    throw new InputError(
      `"${item}" is not clear. Write "+2 Card" to bring two in, or "-2 Card" to take two out. ` +
        'Start a note with #.',
    );
  }
  const readings = [card.name, card.name.replace(REMARK, '').replace(/\.$/, '')];
  return { name: readings.find(isCard) ?? readings[1]!, count: way * card.count };
}

function cardIn(text: string): CardChange | undefined {
  try {
    return readCardLine(text.replace(/^(\d+)(?=[A-WYZ])/, '$1 '), 0);
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}
