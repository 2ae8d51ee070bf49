/** Sideboard plans as text: a line for the opponents, and under it what comes in and goes out. */
import { nameKey } from '../../cards/names.ts';
import { MAX_DECK_TEXT, MAX_LINE_LENGTH } from '../../decks/limits.ts';
import { tidy } from '../../decks/lines.ts';
import { InputError } from '../../model/errors.ts';
import { endsWithLabel, readChanges, startsWithChanges, type Direction } from './plan-changes.ts';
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

/** They tell a heading without "vs" from a card without a count. */
export interface KnownNames {
  readonly decks: readonly string[];
  readonly isCard: (name: string) => boolean;
}

const ANY_OPPONENT = /^(\*|all|any|others?|default|everyone( else)?|the rest)$/i;
const DECK = /^deck\s*:\s*(.+)$/i;
const OPPONENT = /^(?:(?:(?:vs|versus|against)[\s:]|vs?\.)[\s:]*(.+)|\[(.+)\])$/i;
const BETWEEN_OPPONENTS = /[,/&]|\s(?:and|or)\s/;
const ORDER = /^(?:choose )?(?:to |the )?(play|draw)(?: first)?$/i;
const BY_ORDER = /\b(on the (play|draw)|ot[pd])\b|\((play|draw)\)|^(play|draw):/i;
const COMMENT = /^(#+|\/\/)\s*(.*)$/;
/** A rule between plans, or the empty cells of a spreadsheet. */
const BLANK = /^[-=_*~,;\s]*$/;
const ONE_PLAN_FOR_BOTH =
  'a plan is the same on the play and on the draw. Keep one list of changes for each opponent.';

/** A line that names the opponents if changes follow it. */
interface Heading {
  readonly against: string;
  readonly place: string;
  /** The `#`, `##` or `//` before it. */
  readonly mark?: string;
}

class PlanReader {
  readonly plans: WrittenPlan[] = [];
  readonly #known: KnownNames;
  #deck: string | undefined;
  #plan: WrittenPlan | undefined;
  /** That of the open plan's heading. */
  #mark: string | undefined;
  #heading: Heading | undefined;
  #direction: Direction = 0;
  #hasOrder = false;
  #followsBlank = true;
  /** After a heading or a bare "In:", other words are a note or a card, and no new heading. */
  #awaitsCards = false;

  constructor(known: KnownNames) {
    this.#known = known;
  }

  read(row: string, place: string): void {
    const [, mark, text = row] = COMMENT.exec(row) ?? [];
    if (text.length > MAX_LINE_LENGTH) {
      if (mark !== undefined) return;
      throw new InputError(`it is longer than the limit of ${MAX_LINE_LENGTH} characters.`);
    }
    // Without a comment, Markdown's bold type and a spreadsheet's empty cells.
    const line = tidy(text.replace(/\s#(?!\d).*|\*\*(?!\*)|^[\s,;]+|[\s,;]+$/g, ''));
    const isBlank = BLANK.test(line);
    if (mark !== undefined && !isBlank) this.#readComment(line, mark, place);
    else if (!isBlank) this.#readLine(line, place);
    this.#followsBlank = isBlank || (mark !== undefined && this.#followsBlank);
  }

  /** A line that could have been a heading may also be a mistyped card, so it is not dropped. */
  endPlan(): void {
    if (this.#plan && this.#heading && this.#heading.mark === undefined) this.#open(this.#heading);
    this.#heading = undefined;
  }

  /** Markdown's headings look like comments. */
  #readComment(line: string, mark: string, place: string): void {
    if (mark.startsWith('##') && /^(in|out):?$/i.test(line)) return this.#readLine(line, place);
    if (startsWithChanges(line) || (this.#heading && this.#heading.mark === undefined)) return;
    const against = opponentsIn(line) ?? line.replace(/:$/, '');
    const isNamed = OPPONENT.test(line) || isNameOf(against, this.#known.decks);
    const isUnderWay = this.#plan !== undefined && this.#plan.changes.length > 0;
    const isLikely = !this.#plan || (this.#followsBlank && mark === this.#mark);
    const isDeeper = mark.length > (this.#heading?.mark?.length ?? 0);
    if (isNamed ? isUnderWay || isLikely : isLikely && isDeeper) {
      this.#heading = { against, place, mark };
    }
  }

  #readLine(line: string, place: string): void {
    const isListed = this.#direction !== 0 && !this.#followsBlank && this.#known.isCard(line);
    if (isListed && !this.#heading) return this.#readStep(line);
    if (BY_ORDER.test(line)) throw new InputError(ONE_PLAN_FOR_BOTH);
    const [head, rest] = splitHeading(line);
    const against = opponentsIn(head);
    if (DECK.test(line)) {
      this.endPlan();
      [this.#deck, this.#plan, this.#awaitsCards] = [DECK.exec(line)![1], undefined, false];
    } else if (against !== undefined || rest !== undefined) {
      this.endPlan();
      this.#open({ against: against ?? head, place });
      if (rest !== undefined) this.#readStep(rest);
    } else if (this.#isBareHeading(line)) {
      this.endPlan();
      this.#heading = { against: line.replace(/:$/, ''), place };
      this.#awaitsCards = isNameOf(this.#heading.against, this.#known.decks);
    } else {
      if (this.#heading) this.#open(this.#heading);
      this.#readStep(line);
    }
  }

  #isBareHeading(line: string): boolean {
    if (startsWithChanges(line) || ORDER.test(line)) return false;
    const name = line.replace(/:$/, '');
    const { decks, isCard } = this.#known;
    if (isNameOf(name, decks) && (this.#followsBlank || !isCard(name))) return true;
    const isListed = /^[*•]|\d/.test(name) || name.split(/,\s*/).some(isCard) || isCard(name);
    return !isListed && !this.#awaitsCards && (this.#followsBlank || name !== line);
  }

  #open({ against, place, mark }: Heading): void {
    this.#plan = { deck: this.#deck, against, changes: [], draws: false, place };
    this.plans.push(this.#plan);
    this.#awaitsCards = true;
    [this.#mark, this.#heading, this.#direction, this.#hasOrder] = [mark, undefined, 0, false];
  }

  #readStep(line: string): void {
    const plan = this.#plan;
    if (plan === undefined) {
      throw new InputError('no opponent has been named. Write "vs NAME" or "vs *" above.');
    }
    this.#awaitsCards = endsWithLabel(line);
    if (ORDER.test(line)) {
      if (this.#hasOrder) throw new InputError(ONE_PLAN_FOR_BOTH);
      this.#hasOrder = true;
      plan.draws = /draw/i.test(line);
      return;
    }
    const { changes, direction } = readChanges(line, this.#direction, this.#known.isCard);
    plan.changes.push(...changes);
    this.#direction = direction;
  }
}

function opponentsIn(line: string): string | undefined {
  const match = OPPONENT.exec(line);
  return (match?.[1] ?? match?.[2])?.replace(/:$/, '');
}

/** As in "Burn: +2 Duress, -2 Shock". Without such a heading, the line is the only part. */
function splitHeading(line: string): [string, string?] {
  if (startsWithChanges(line) || /^[*•\d]/.test(line)) return [line];
  for (const { index, 0: gap } of line.matchAll(/:\s*|\s[-–—]\s|\s(?=[+\-−–]\d)/g)) {
    const rest = line.slice(index + gap.length);
    if (/\p{L}/u.test(rest) && startsWithChanges(rest)) {
      const head = line.slice(0, index).trim();
      return gap.trim() !== '' || OPPONENT.test(head) ? [head, rest] : [line];
    }
  }
  return [line];
}

export function parsePlans(text: string, file: string, known: KnownNames): WrittenPlan[] {
  if (text.length > MAX_DECK_TEXT) {
    throw new InputError(`${file}: it is larger than the limit of 1 MB. Check the path.`);
  }
  const reader = new PlanReader(known);
  for (const [index, row] of text.split(/\r\n|[\r\n]/).entries()) {
    const place = `${file}, line ${index + 1}`;
    try {
      reader.read(tidy(row), place);
    } catch (error) {
      throw error instanceof InputError ? new InputError(`${place}: ${error.message}`) : error;
    }
  }
  reader.endPlan();
  if (reader.plans.length > 0) return reader.plans;
  throw new InputError(`${file}: it has no plan. Write "vs NAME", then "+2 Card" and "-2 Card".`);
}

function keyOf(name: string): string {
  return nameKey(name).replace(/\.(\w{3}|mwdeck)$|[\s_-]/g, '');
}

/** A deck is known by its title and by its file's name, however their words are separated. */
export function isNameOf(written: string, names: readonly string[]): boolean {
  const parts = [written, ...written.split(BETWEEN_OPPONENTS)].map(keyOf);
  return names.some((name) => parts.includes(keyOf(name)));
}

/** Those of a heading's names that are no deck's. */
export function strangersIn(written: string, names: readonly string[]): string[] {
  if (names.some((name) => keyOf(name) === keyOf(written))) return [];
  const parts = written.split(BETWEEN_OPPONENTS).map((part) => part.trim());
  return parts.filter((part) => part !== '' && !isNameOf(part, names));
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
