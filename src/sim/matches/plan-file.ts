/** Sideboard plans as text: a line for the opponents, and under it what comes in and goes out. */
import { nameKey } from '../../cards/names.ts';
import { MAX_DECK_CARDS, MAX_DECK_TEXT, MAX_LINE_LENGTH } from '../../decks/limits.ts';
import { tidy } from '../../decks/lines.ts';
import { InputError } from '../../model/errors.ts';
import type { CardChange } from './sideboarding.ts';

export interface WrittenPlan {
  /** Whose plan it is, if the file says. */
  readonly deck?: string;
  /** One name, or several with commas between. `*` is any opponent that has no plan of its own. */
  readonly against: string;
  readonly changes: CardChange[];
  draws: boolean;
  /** The file and the line of its heading. */
  readonly place: string;
}

const ANY_OPPONENT = /^(\*|all|any|others?|default|everyone( else)?|the rest)$/i;
const DECK = /^deck\s*:\s*(.+)$/i;
const OPPONENT = /^(?:(?:vs\.?|versus|against)[\s:]+(.+?):?|\[(.+)\])$/i;
const DIRECTION = /^(in|out)(?:\s*:\s*|\s+(?=\d)|$)(.*)$/i;
const ORDER = /^(?:choose )?(?:to |the )?(play|draw)(?: first)?$/i;
const CARD = /^([+\-−–])?\s*(?:(\d+)x?\s+)?(\D.*)$/i;
/** A comma within a card's name has no count after it. */
const BETWEEN_CARDS = /\s*;\s*|,\s*(?=[+\-−–]?\s*\d)|\s+(?=[+\-−–]\d)/;

export function parsePlans(text: string, file = 'The plan'): WrittenPlan[] {
  if (text.length > MAX_DECK_TEXT) {
    throw new InputError(`${file}: it is larger than the limit of 1 MB. Check the path.`);
  }
  const plans: WrittenPlan[] = [];
  let deck: string | undefined;
  let plan: WrittenPlan | undefined;
  let sign = 0;
  for (const [index, row] of text.split(/\r\n|[\r\n]/).entries()) {
    const place = `${file}, line ${index + 1}`;
    if (/^\s*(\/\/|#|$)/.test(tidy(row))) continue;
    if (row.length > MAX_LINE_LENGTH) {
      throw new InputError(
        `${place}: it is longer than the limit of ${MAX_LINE_LENGTH} characters.`,
      );
    }
    const line = tidy(row.replace(/\s#.*/, ''));
    const opponent = OPPONENT.exec(line);
    const direction = DIRECTION.exec(line);
    if (DECK.test(line)) {
      deck = DECK.exec(line)![1];
      plan = undefined;
    } else if (opponent) {
      plan = { deck, against: (opponent[1] ?? opponent[2])!, changes: [], draws: false, place };
      plans.push(plan);
      sign = 0;
    } else if (plan === undefined) {
      throw new InputError(
        `${place}: no opponent has been named. Write "vs NAME" or "vs *" above.`,
      );
    } else if (ORDER.test(line)) {
      plan.draws = /draw/i.test(line);
    } else {
      if (direction) sign = /in/i.test(direction[1]!) ? 1 : -1;
      const cards = (direction?.[2] ?? line).split(BETWEEN_CARDS).filter((card) => card !== '');
      plan.changes.push(...cards.map((card) => readChange(card, sign, place)));
    }
  }
  if (plans.length > 0) return plans;
  throw new InputError(`${file}: it has no plan. Write "vs NAME", then "+2 Card" and "-2 Card".`);
}

/** `sign` is that of the "In" or "Out" above, or 0. */
function readChange(text: string, sign: number, place: string): CardChange {
  const [, written, digits = '1', name] = CARD.exec(text) ?? [];
  const count = Number(digits);
  // Under "In", a dash and a space are a bullet.
  const isBullet = sign !== 0 && /^[-–]\s/.test(text);
  const direction = written === undefined || isBullet ? sign : written === '+' ? 1 : -1;
  if (name === undefined || direction === 0 || count < 1 || count > MAX_DECK_CARDS) {
    throw new InputError(
      `${place}: "${text}" is not clear. Write "+2 Card" to bring two in, or "-2 Card" to take two out.`,
    );
  }
  return { name: name.trim(), count: direction * count };
}

/** A deck is known by its title and by its file's name, however their words are separated. */
export function isNameOf(written: string, names: readonly string[]): boolean {
  const key = (name: string): string => nameKey(name).replace(/\.(\w{3}|mwdeck)$|[\s_-]/g, '');
  const parts = [written, ...written.split(',')].map(key);
  return names.some((name) => parts.includes(key(name)));
}

export function isForAnyOpponent({ against }: WrittenPlan): boolean {
  return ANY_OPPONENT.test(against);
}

/** The last of one deck's plans that names the opponent, or else its plan for any opponent. */
export function planAgainst(
  plans: readonly WrittenPlan[],
  opponent: readonly string[],
): WrittenPlan | undefined {
  return (
    plans.findLast(({ against }) => isNameOf(against, opponent)) ?? plans.findLast(isForAnyOpponent)
  );
}

export function describeChange({ name, count }: CardChange): string {
  return `${count > 0 ? '+' : ''}${count} ${name}`;
}
