/**
 * Hashes the records of a state apart from their ids and timestamps, which differ between two
 * ways of reaching one position. A field that is not named here is hashed as it stands, so a new
 * one can keep two positions apart, but never merge them.
 */
import { hashText } from '../../model/hash.ts';
import { SLOTS, slotOf, type ObjectId } from '../../model/ids.ts';
import { NONE } from '../../state/lists.ts';
import type { GameState } from '../../state/state.ts';

/** 96 bits, in three lanes that are mixed differently. */
export class Hash {
  a = 0;
  b = 0;
  c = 0;

  feed(a: number, b = a, c = a): void {
    const first = Math.imul(this.a ^ a, 0x9e3779b1);
    const second = Math.imul(this.b ^ b, 0x85ebca6b);
    const third = Math.imul(this.c ^ c, 0xc2b2ae35);
    this.a = (Math.imul(first ^ (first >>> 15), 0x2c1b3c6d) + 0x6d2b79f5) | 0;
    this.b = (Math.imul(second ^ (second >>> 13), 0x297a2d39) + 0x1b873593) | 0;
    this.c = (Math.imul(third ^ (third >>> 16), 0x7feb352d) + 0x165667b1) | 0;
    this.a ^= this.c >>> 14;
    this.b ^= this.a >>> 16;
    this.c ^= this.b >>> 15;
  }

  feedHash({ a, b, c }: Hash): void {
    this.feed(a, b, c);
  }

  /** Unlike feeding, adding does not depend on the order. */
  add({ a, b, c }: Hash): void {
    this.a = (this.a + a) | 0;
    this.b = (this.b + b) | 0;
    this.c = (this.c + c) | 0;
  }

  toKey(): string {
    const { a, b, c } = this;
    return String.fromCharCode(a, a >>> 16, b, b >>> 16, c, c >>> 16);
  }
}

/** A record's contents, and the objects that it mentions, in the order of its fields. */
export class Shape extends Hash {
  mentions: readonly ObjectId[] = NONE;
}

enum FieldRole {
  Plain,
  Ignored,
  Ids,
  /** A frame's values: numbers, and lists of ids. */
  Values,
  /** A list whose order means nothing. */
  Bag,
}

function inRole(role: FieldRole, fields: readonly string[]): [string, FieldRole][] {
  return fields.map((field) => [field, role]);
}

/** `identity.ts` hashes what these decide: summoning sickness, and the order of effects. */
const TIMES = [
  'timestamp',
  'since',
  'controlledSince',
  'transformedAt',
  'turnBegan',
  'upkeepBegan',
  'previousUpkeepBegan',
  'link',
  'exileLink',
];
const ID_FIELDS = ['source', 'subject', 'moved', 'affected', 'spell', 'exiledBy', 'attachedTo'];

const ROLES = new Map<string, FieldRole>([
  ...inRole(FieldRole.Ignored, [
    ...TIMES,
    'id',
    'knownBy',
    'applied',
    'fullControl',
    'alwaysAsked',
  ]),
  ...inRole(FieldRole.Ids, [...ID_FIELDS, 'object', 'creature', 'against']),
  ...inRole(FieldRole.Values, ['values']),
  ...inRole(FieldRole.Bag, ['pool', 'counters']),
]);

enum Mark {
  Nothing = 0x51ed270b,
  True,
  False,
  Id,
  List,
  Large,
}

export class Shapes {
  readonly #shapes = new WeakMap<object, Shape>();
  readonly #libraries = [new WeakMap<object, Hash>(), new WeakMap<object, Hash>()];
  readonly #words = new Map<string, Hash>();
  readonly #readsSpentMana: boolean;

  /** Unless some card asks, the mana that was spent on a spell is left out. */
  constructor(readsSpentMana: boolean) {
    this.#readsSpentMana = readsSpentMana;
  }

  /** The record must never change afterwards. */
  of(record: object): Shape {
    let shape = this.#shapes.get(record);
    if (shape === undefined) {
      shape = new Shape();
      const fields = record as Record<string, unknown>;
      for (const field in fields) {
        const role = ROLES.get(field) ?? FieldRole.Plain;
        if (role === FieldRole.Ignored || (field === 'spent' && !this.#readsSpentMana)) continue;
        shape.feedHash(this.#word(field));
        this.#feed(shape, fields[field], role);
      }
      this.#shapes.set(record, shape);
    }
    return shape;
  }

  /** A card in a library is as it is printed, and a zone's list never changes. */
  ofLibrary(ids: readonly ObjectId[], objects: GameState['objects'], shuffled: boolean): Hash {
    const known = this.#libraries[Number(shuffled)]!;
    let hash = known.get(ids);
    if (hash === undefined) {
      hash = new Hash();
      for (const id of ids) {
        const card = this.of(objects[slotOf(id)]!.printing);
        if (shuffled) hash.add(card);
        else hash.feedHash(card);
      }
      known.set(ids, hash);
    }
    return hash;
  }

  feed(shape: Shape, value: unknown): void {
    this.#feed(shape, value, FieldRole.Plain);
  }

  #feed(shape: Shape, value: unknown, role: FieldRole): void {
    if (typeof value === 'number') feedNumber(shape, value, role);
    else if (typeof value === 'boolean') shape.feed(value ? Mark.True : Mark.False);
    else if (typeof value === 'string') shape.feedHash(this.#word(value));
    else if (typeof value !== 'object' || value === null) shape.feed(Mark.Nothing);
    else if (Array.isArray(value)) this.#feedList(shape, value, role);
    else this.#feedRecord(shape, value);
  }

  #feedList(shape: Shape, list: readonly unknown[], role: FieldRole): void {
    shape.feed(Mark.List + list.length);
    const sorts = role === FieldRole.Bag && list.length > 1 && typeof list[0] === 'object';
    const items = sorts
      ? (list as readonly object[]).toSorted((one, other) => this.of(one).a - this.of(other).a)
      : list;
    for (const item of items) {
      this.#feed(
        shape,
        item,
        role === FieldRole.Values && Array.isArray(item) ? FieldRole.Ids : role,
      );
    }
  }

  #feedRecord(shape: Shape, record: object): void {
    const inner = this.of(record);
    shape.feedHash(inner);
    if (inner.mentions.length > 0) shape.mentions = shape.mentions.concat(inner.mentions);
    // An object as it was at the time of an event.
    if ('id' in record) this.#feed(shape, record.id, FieldRole.Ids);
  }

  #word(word: string): Hash {
    let hash = this.#words.get(word);
    if (hash === undefined) {
      hash = new Hash();
      hash.feed(hashText(word, 1), hashText(word, 2), hashText(word, 3));
      this.#words.set(word, hash);
    }
    return hash;
  }
}

/** A large number in any other field may be an id too, so it counts both as one and as it is. */
function feedNumber(shape: Shape, value: number, role: FieldRole): void {
  if (value < SLOTS) {
    shape.feed(value);
    return;
  }
  if (role === FieldRole.Ids) shape.feed(Mark.Id);
  else shape.feed(value, Mark.Large, value / 2 ** 32);
  shape.mentions = [...shape.mentions, value as ObjectId];
}
