/** One spell or ability as the bot imagines it resolving. The rules say what its words refer to. */
import { UNSEEN, type Found, type Supposition } from '../../../engine/seat/queries.ts';
import type {
  Amount,
  Condition,
  Filter,
  Selector,
  Target,
} from '../../../model/definition/index.ts';
import type { ObjectView } from '../../../model/view.ts';
import { sum } from '../../sum.ts';
import type { BotBoard, Thing } from './board.ts';

export { UNSEEN, type Found };

export const isSeenObject = (found: Found): found is ObjectView => typeof found === 'object';

const NOTHING: readonly Found[] = [];
const MOST_UNSEEN = 10;

export class ValueScope implements Supposition {
  readonly board: BotBoard;
  readonly source: ObjectView | undefined;
  readonly you: number;
  isCast = false;
  bound: (readonly Found[] | undefined)[] = [];
  readonly declined: boolean[] = [];
  targets: readonly Target[] = [];
  /** The answer that is being tried for the next `choice`. */
  chosen: readonly Found[] | undefined = undefined;
  host: Thing | undefined = undefined;
  /** A boost given earlier in the same resolution. */
  pumped: { creature: ObjectView; power: number; toughness: number } | undefined = undefined;
  x = 0;
  paid = false;
  /** How often an ability is activated before any of that resolves. */
  times = 1;
  /** The mana that has yet to be paid for it. */
  unpaid = 0;
  /** Whether it has drawn the bot cards, which could then be the ones to go. */
  hasDrawn = false;
  /** It is judged as part of another appraisal, and starts none of its own. */
  isNested = false;

  constructor(board: BotBoard, source: ObjectView | undefined, you = board.me) {
    this.board = board;
    this.source = source;
    this.you = you;
  }

  static casting(board: BotBoard, card: ObjectView): ValueScope {
    const scope = new ValueScope(board, card);
    scope.isCast = true;
    return scope;
  }

  get likelyType(): string {
    return this.board.commonestType;
  }

  /** What the bot has imagined itself, and any choice, is not for the rules to work out. */
  select(selector: Selector): readonly Found[] {
    switch (selector.select) {
      case 'self':
        return this.source === undefined ? NOTHING : [this.source];
      case 'you':
        return [this.you];
      case 'bound':
        return this.bound[selector.ref] ?? NOTHING;
      case 'among':
        return this.among(this.select(selector.of), selector.filter);
      case 'choice':
        return this.select(selector.from).slice(0, this.amount(selector.max ?? Infinity));
      case 'union':
        return selector.of.flatMap((part) => this.select(part));
      default:
        return this.board.seat.select(this, selector);
    }
  }

  /** Of unseen cards, as many pass as would on average from the bot's own library. */
  private among(things: readonly Found[], filter: Filter): Found[] {
    const passing = things.filter((one) => one !== UNSEEN && this.matches(filter, one));
    const hidden = things.filter((one) => one === UNSEEN).length;
    if (hidden === 0) return passing;
    const share = this.inLibrary(filter).length / Math.max(1, this.board.seat.unseen().length);
    return [...passing, ...unseen(Math.round(hidden * share))];
  }

  /** The cards that the bot has yet to see of its own deck, and that pass. */
  inLibrary(filter: Filter): ObjectView[] {
    let last: ObjectView | undefined;
    let passes = false;
    return this.board.seat.unseen().filter((card) => {
      if (card !== last) passes = this.matches(filter, (last = card));
      return passes;
    });
  }

  players(selector: Selector): number[] {
    return this.select(selector).filter((found) => typeof found === 'number');
  }

  objects(selector: Selector): ObjectView[] {
    return this.select(selector).filter(isSeenObject);
  }

  everything(filter: Filter): Thing[] {
    return this.board.seat.list(this, filter).filter((found) => found !== UNSEEN);
  }

  matches(filter: Filter, thing: Thing): boolean {
    return this.board.seat.matches(this, filter, thing);
  }

  canTarget(thing: Thing): boolean {
    return this.board.seat.canTarget(this, thing);
  }

  holds(condition: Condition | undefined): boolean {
    return condition === undefined || this.board.seat.holds(this, condition);
  }

  amount(amount: Amount): number {
    if (typeof amount === 'number') return amount;
    if (amount.measure === 'share') {
      const target = this.targets.find(({ divide }) => divide?.shares === amount.ref);
      const sharers = target && this.bound[target.ref]?.length;
      return sharers ? Math.floor(this.amount(target.divide!.total) / sharers) : 1;
    }
    const real = this.board.seat.amount(this, amount);
    const { pumped } = this;
    if (pumped === undefined || amount.measure !== 'stat' || amount.stat === 'manaValue')
      return real;
    return real + (this.select(amount.of).includes(pumped.creature) ? pumped[amount.stat] : 0);
  }

  stat(object: ObjectView, stat: 'power' | 'toughness'): number {
    return object[stat] + (this.pumped?.creature === object ? this.pumped[stat] : 0);
  }
}

export function unseen(count: number): Found[] {
  return new Array<Found>(Math.max(0, Math.min(count, MOST_UNSEEN))).fill(UNSEEN);
}

export { sum };

export function countersOn({ counters }: ObjectView, counter: string | undefined): number {
  return counter === undefined ? sum(Object.values(counters)) : (counters[counter] ?? 0);
}
