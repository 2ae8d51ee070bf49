/** Reads selectors, filters, amounts and conditions against a view. It guesses what is hidden. */
import type {
  Amount,
  Comparison,
  Condition,
  Filter,
  Quality,
  Selector,
  Status,
  Target,
  Test,
} from '../../../model/definition/index.ts';
import { manaBit } from '../../../model/mana.ts';
import type { ObjectView } from '../../../model/view.ts';
import type { ZoneName } from '../../../model/words.ts';
import { isObject, isPermanent, type BotBoard, type Thing } from './board.ts';
import { sourcesOf } from './mana.ts';
import { TYPICAL_AMOUNT } from './yield.ts';

/** Stands for a card that the bot cannot see. It passes every test. */
export const UNSEEN = 'unseen';
export type Found = Thing | typeof UNSEEN;

export const isSeenObject = (found: Found): found is ObjectView => typeof found === 'object';

const NOTHING: readonly Found[] = [];
const MOST_UNSEEN = 10;

/** One spell or ability, as the bot imagines it resolving. */
export class ValueScope {
  readonly board: BotBoard;
  readonly source: ObjectView | undefined;
  readonly you: number;
  bound: (readonly Found[] | undefined)[] = [];
  readonly declined: boolean[] = [];
  targets: readonly Target[] = [];
  /** The answer that is being tried for the next `choice`. */
  chosen: readonly Found[] | undefined;
  /** What the source is being tried on, as an Aura or Equipment. */
  host: Thing | undefined;
  /** A boost given earlier in the same resolution. */
  pumped: { creature: ObjectView; power: number; toughness: number } | undefined;
  x = 0;
  paid = false;
  /** The mana that has yet to be paid for it. */
  unpaid = 0;
  private candidate: Found | undefined;

  constructor(board: BotBoard, source: ObjectView | undefined, you = board.me) {
    this.board = board;
    this.source = source;
    this.you = you;
  }

  select(selector: Selector): readonly Found[] {
    switch (selector.select) {
      case 'self':
        return listOf(this.source);
      case 'you':
        return [this.you];
      case 'bound':
        return this.bound[selector.ref] ?? NOTHING;
      case 'all':
        return this.everything(selector.filter);
      case 'among':
        return this.select(selector.of).filter((one) => this.matches(selector.filter, one));
      case 'choice':
        return this.select(selector.from).slice(0, this.amount(selector.max ?? Infinity));
      case 'controller':
      case 'owner': {
        const role = selector.select;
        return this.select(selector.of)
          .filter(isSeenObject)
          .map((object) => object[role]);
      }
      case 'defending':
        return this.board.playersBut(this.board.view.active).slice(0, 1);
      case 'attached':
        return listOf(this.host ?? (this.source && this.board.hostOf(this.source)));
      case 'activePlayer':
        return [this.board.view.active];
      case 'chosenPlayer':
        return this.board.playersBut(this.you).slice(0, 1);
      case 'targets':
      case 'attacked':
      case 'source':
      case 'paidWith':
      case 'giver':
        return NOTHING;
      case 'top':
        return unseen(this.amount(selector.count));
      case 'union':
        return selector.of.flatMap((part) => this.select(part));
      case 'candidate':
        return listOf(this.candidate);
    }
  }

  players(selector: Selector): number[] {
    return this.select(selector).filter((found) => typeof found === 'number');
  }

  everything(filter: Filter): Thing[] {
    const { board } = this;
    const { place, zone, isForPlayers } = searchFor(filter);
    let pool: readonly Thing[];
    if (zone !== undefined) pool = board.zone(zone);
    else pool = isForPlayers ? board.players : board.inPlay;
    const things: Thing[] = [];
    for (const thing of pool) if (this.matches(filter, thing, place)) things.push(thing);
    return things;
  }

  /** The test at `known` is taken to hold. */
  matches(filter: Filter, found: Found, known = -1): boolean {
    if (found === UNSEEN) return true;
    const outer = this.candidate;
    this.candidate = found;
    let passes = true;
    for (let index = 0; passes && index < filter.length; index++) {
      passes = index === known || this.passes(filter[index]!, found);
    }
    this.candidate = outer;
    return passes;
  }

  private passes(test: Test, thing: Thing): boolean {
    switch (test.test) {
      case 'player':
        return !isObject(thing);
      case 'opponent':
        return !isObject(thing) && thing !== this.you;
      case 'not':
        return !this.passes(test.of, thing);
      case 'any':
        return test.of.some((filter) => this.matches(filter, thing));
      case 'is':
        return this.select(test.one).includes(thing);
      case 'compare':
        return compare(this.amount(test.left), test.is, this.amount(test.right));
      case 'holds':
        return this.holds(test.condition);
      case 'marked':
        return (isObject(thing) ? thing : this.board.view.players[thing]!).marks.includes(
          test.mark,
        );
      default:
        return isObject(thing) && this.objectPasses(test, thing);
    }
  }

  private objectPasses(test: Test, object: ObjectView): boolean {
    switch (test.test) {
      case 'zone':
        return this.board.isIn(test.zone, object);
      case 'type':
        return object.types.includes(test.type);
      case 'supertype':
        return object.supertypes.includes(test.supertype);
      case 'subtype':
        return object.allCreatureTypes || object.subtypes.includes(test.subtype);
      case 'color':
        return object.colors.includes(test.color);
      case 'keyword':
        return (
          (object.keywords as readonly string[]).includes(test.keyword) ||
          object.abilities.some((one) => 'means' in one && one.name === test.keyword)
        );
      case 'named':
        return object.name === test.name;
      case 'status':
        return this.hasStatus(object, test.status);
      case 'controller':
      case 'owner':
        if (test.player.select === 'you') return object[test.test] === this.you;
        return this.select(test.player).includes(object[test.test]);
      case 'attacking':
        return object.attacking !== null;
      case 'counter':
        return countersOn(object, test.counter) > 0;
      case 'shares':
        return this.objects(test.with).some((other) => shares(test.quality, object, other));
      case 'chosen': {
        if (test.quality !== 'creatureType' || object.allCreatureTypes) return true;
        const type = this.source?.chosen?.creatureType ?? this.board.commonestType;
        return object.subtypes.includes(type);
      }
      case 'attachedTo':
        return this.select(test.host).some((host) => host === this.board.hostOf(object));
      case 'bears':
        return this.objects(test.attachment).some((one) => this.board.hostOf(one) === object);
      case 'blocks':
        return this.objects(test.attacker).some(({ id }) => id === object.blocking);
      case 'blockedBy':
        return this.objects(test.blocker).some(({ blocking }) => blocking === object.id);
      case 'paid':
        return this.paid;
      case 'spent': {
        const bit = manaBit(test.mana);
        return sourcesOf(this.board, 'all').filter((mask) => mask & bit).length >= test.count;
      }
      default:
        // The view does not show how an object came to be where it is.
        return true;
    }
  }

  private hasStatus(object: ObjectView, status: Status): boolean {
    switch (status) {
      case 'tapped':
        return object.tapped;
      case 'attacking':
      case 'blocking':
        return object[status] !== null;
      case 'blocked':
        return object.attacking?.blocked === true;
      case 'token':
      case 'card':
        return object.kind === status;
      case 'permanent':
        return isPermanent(object);
      case 'spell':
        return object.announced !== null && object.kind !== 'ability';
      case 'activatedAbility':
      case 'triggeredAbility':
        return object.kind === 'ability';
      case 'colorless':
        return object.colors.length === 0;
      case 'monocolored':
        return object.colors.length === 1;
      case 'multicolored':
        return object.colors.length > 1;
      case 'singleTarget':
        return object.announced?.targets.length === 1;
      case 'faceUp':
        return !object.faceDown;
      case 'unblocked':
        return object.attacking?.blocked === false;
      case 'new':
      case 'recent':
      case 'sick':
        return object.sick;
      case 'modified':
        return countersOn(object, undefined) > 0;
      case 'commander':
        return object.supertypes.includes('legendary');
      case 'hasAdventure':
        return object.faces.some(({ part }) => part === 'inset');
    }
  }

  amount(amount: Amount): number {
    if (typeof amount === 'number') return amount;
    switch (amount.measure) {
      case 'x':
        return this.x;
      case 'count':
        return this.select(amount.of).length;
      case 'stat': {
        const values = this.objects(amount.of).map((object) => this.stat(object, amount.stat));
        if (amount.combine === 'sum' || values.length === 0) return sum(values);
        if (amount.combine === 'greatest') return Math.max(...values);
        return amount.combine === 'least'
          ? Math.min(...values)
          : Math.max(...values) - Math.min(...values);
      }
      case 'colors':
        return new Set(this.objects(amount.among).flatMap(({ colors }) => colors)).size;
      case 'life':
        return sum(this.players(amount.of).map((player) => this.board.life(player)));
      case 'counters':
        return sum(this.objects(amount.on).map((object) => countersOn(object, amount.counter)));
      case 'sum':
        return sum(amount.of.map((part) => this.amount(part)));
      case 'times':
        return amount.factor * Math.max(0, this.amount(amount.of));
      case 'difference':
        return Math.abs(this.amount(amount.between[0]) - this.amount(amount.between[1]));
      case 'half':
        return (amount.up ? Math.ceil : Math.floor)(this.amount(amount.of) / 2);
      case 'bound':
      case 'kinds':
      case 'devotion':
      case 'party':
      case 'spent':
      case 'player':
        return TYPICAL_AMOUNT;
      case 'share': {
        const target = this.targets.find(({ divide }) => divide?.shares === amount.ref);
        const sharers = target && this.bound[target.ref]?.length;
        return sharers ? Math.floor(this.amount(target.divide!.total) / sharers) : 1;
      }
      case 'paid':
        return Number(this.paid);
      case 'history':
      case 'resolutions':
        return 1;
    }
  }

  stat(object: ObjectView, stat: 'power' | 'toughness' | 'manaValue'): number {
    if (stat === 'manaValue' || this.pumped?.creature !== object) return object[stat];
    return object[stat] + this.pumped[stat];
  }

  objects(selector: Selector): ObjectView[] {
    return this.select(selector).filter(isSeenObject);
  }

  holds(condition: Condition | undefined): boolean {
    if (condition === undefined) return true;
    switch (condition.check) {
      case 'compare':
        return compare(this.amount(condition.left), condition.is, this.amount(condition.right));
      case 'exists':
        return this.select(condition.of).length > 0;
      case 'did':
        return this.declined[condition.ref] !== true;
      case 'turn':
        return this.select(condition.of).includes(this.board.view.active);
      case 'step':
        return (condition.steps as readonly string[]).includes(this.board.view.step);
      case 'daytime':
        return (this.board.view.daytime ?? 'neither') === condition.is;
      case 'chose':
        return this.source?.chosen?.word === condition.word;
      case 'not':
        return !this.holds(condition.of);
      case 'all':
        return condition.of.every((part) => this.holds(part));
      case 'any':
        return condition.of.some((part) => this.holds(part));
    }
  }
}

/** Where to look for what passes a filter. `place` is the position of its test of the zone. */
interface Search {
  readonly place: number;
  readonly zone: ZoneName | undefined;
  readonly isForPlayers: boolean;
}

const searches = new WeakMap<Filter, Search>();

function searchFor(filter: Filter): Search {
  let search = searches.get(filter);
  if (search === undefined) {
    const first = filter[0]?.test;
    const place = filter.findIndex(({ test }) => test === 'zone');
    const test = filter[place];
    const zone = test?.test === 'zone' ? test.zone : undefined;
    search = { place, zone, isForPlayers: first === 'player' || first === 'opponent' };
    searches.set(filter, search);
  }
  return search;
}

export function unseen(count: number): Found[] {
  return new Array<Found>(Math.max(0, Math.min(count, MOST_UNSEEN))).fill(UNSEEN);
}

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

export function countersOn({ counters }: ObjectView, counter: string | undefined): number {
  return counter === undefined ? sum(Object.values(counters)) : (counters[counter] ?? 0);
}

function shares(quality: Quality, one: ObjectView, other: ObjectView): boolean {
  if (quality === 'color') return one.colors.some((color) => other.colors.includes(color));
  if (one.allCreatureTypes || other.allCreatureTypes) return true;
  return one.subtypes.some((subtype) => other.subtypes.includes(subtype));
}

function listOf(found: Found | undefined): readonly Found[] {
  return found === undefined ? NOTHING : [found];
}

function compare(left: number, is: Comparison, right: number): boolean {
  if (left === right) return is.includes('=');
  return is.includes(left < right ? '<' : '>');
}
