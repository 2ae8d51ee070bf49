/**
 * Gives a position a key that it shares with those that differ only in the names of their objects.
 * Objects are numbered as they are first mentioned, and those that nothing mentions are counted.
 */
import { type ObjectId, type PlayerId, serialOf, slotOf } from '../../model/ids.ts';
import { Flag, hasFlag, type GameObject } from '../../state/objects.ts';
import type { GameState } from '../../state/state.ts';
import { Zone, zoneIndex } from '../../state/zones.ts';
import { Hash, Shape, type Shapes } from './shapes.ts';
import { orderedEffects } from './timestamps.ts';

/** Lists whose order means nothing, with the one that tells objects apart best first. */
const BAGS: readonly (keyof GameState)[] = [
  'declared',
  'blocks',
  'undeclared',
  'attacks',
  'effects',
  'delayed',
  'triggered',
  'stacking',
  'banished',
  'uses',
  'history',
  'lastTurn',
];

/** These are hashed in another way, or decide nothing but when a loop is cut short. */
const APART = new Set<string>([
  ...BAGS,
  ...['objects', 'zones', 'lastKnown', 'firstFreeSlot', 'random', 'clock'],
  ...['unprompted', 'fingerprints', 'stocks', 'jumbles', 'quick', 'work'],
]);

/** Whether it came to its zone this turn, and since when it is controlled (CR 302.6, 702.30a). */
export function newnessOf(
  { players, active }: GameState,
  { id, zone, controller, controlledSince }: GameObject,
): number {
  const isNew = Number(serialOf(id) > players[active]!.turnBegan);
  if (zone !== Zone.Battlefield) return isNew;
  const { turnBegan, upkeepBegan, previousUpkeepBegan } = players[controller]!;
  const turns = [turnBegan, upkeepBegan, previousUpkeepBegan].filter(
    (time) => controlledSince > time,
  ).length;
  return isNew + 2 * turns;
}

export class Identity {
  readonly key: string;
  readonly #state: GameState;
  readonly #shapes: Shapes;
  readonly #hash = new Hash();
  /** In the order of their numbers. */
  readonly #mentioned: ObjectId[] = [];
  #described = 0;

  /** `shuffled` has a bit for each player whose library is in an unknown order. */
  constructor(state: GameState, shuffled: number, shapes: Shapes) {
    this.#state = state;
    this.#shapes = shapes;
    this.#feedFields();
    for (const id of state.zones[zoneIndex(Zone.Stack, 0 as PlayerId)]!) this.#feedId(id);
    this.#describeMentioned();
    for (const field of BAGS) this.#feedBag(state[field] as readonly (object | ObjectId)[]);
    this.#feedOrderOfEffects();
    this.#feedOtherObjects();
    this.#feedLibraries(shuffled);
    this.key = this.#hash.toKey();
  }

  /** Equal in two positions of one key if even their twins are the same way round. */
  get arrangement(): string {
    const { objects, firstFreeSlot } = this.#state;
    const cards = objects.slice(0, firstFreeSlot).map((card) => card && this.#shapes.of(card).a);
    const tokens = objects.slice(firstFreeSlot).flatMap((token) => token ?? []);
    const byAge = tokens
      .sort((one, other) => one.id - other.id)
      .map((token) => this.#shapes.of(token).a);
    return JSON.stringify([cards, byAge, this.#mentioned.map(slotOf)]);
  }

  /** Whether exchanging the two objects would leave the position as it is. */
  areTwins(first: ObjectId, second: ObjectId): boolean {
    const [one, other] = [this.#find(first), this.#find(second)];
    if (one === undefined || other === undefined || one.zone === Zone.Library) return false;
    if (this.#mentioned.includes(first) || this.#mentioned.includes(second)) return false;
    const [shape, otherShape] = [this.#shapes.of(one), this.#shapes.of(other)];
    return (
      shape.toKey() === otherShape.toKey() &&
      newnessOf(this.#state, one) === newnessOf(this.#state, other)
    );
  }

  #find(id: ObjectId): GameObject | undefined {
    const object = this.#state.objects[slotOf(id)];
    return object?.id === id ? object : undefined;
  }

  #feedId(id: ObjectId): void {
    const number = this.#mentioned.indexOf(id);
    this.#hash.feed(number < 0 ? this.#mentioned.push(id) - 1 : number);
  }

  #feedShape(shape: Shape): void {
    this.#hash.feedHash(shape);
    for (const id of shape.mentions) this.#feedId(id);
  }

  #feedFields(): void {
    const shape = new Shape();
    const fields = this.#state as unknown as Record<string, unknown>;
    for (const field in fields) if (!APART.has(field)) this.#shapes.feed(shape, fields[field]);
    this.#feedShape(shape);
  }

  /** Describing one object may mention more. */
  #describeMentioned(): void {
    const { lastKnown, objects } = this.#state;
    this.#hash.feed(-1);
    while (this.#described < this.#mentioned.length) {
      const id = this.#mentioned[this.#described++]!;
      const object = this.#find(id) ?? lastKnown.findLast((one) => one.id === id);
      const card = objects[slotOf(id)];
      if (object !== undefined) {
        this.#feedShape(this.#shapes.of(object));
        this.#hash.feed(newnessOf(this.#state, object));
        if (object.announced !== null) this.#feedOutdated(object.announced);
      } else if (card && !hasFlag(card, Flag.NotCard)) {
        this.#hash.feedHash(this.#shapes.of(card.printing));
        this.#hash.feed(card.owner);
      } else {
        this.#hash.feed(-2);
      }
    }
  }

  /** CR 701.27f: whether an ability's source has transformed since the ability came to be. */
  #feedOutdated(holder: object): void {
    if (!('frame' in holder)) return;
    const { source, since } = holder.frame as { source: ObjectId; since: number };
    if ((this.#find(source)?.memory.transformedAt ?? 0) > since) this.#hash.feed(-3);
  }

  /** Sorts like things the same way in two positions. A tie only costs a chance to merge them. */
  #rankOf(item: object | ObjectId): number {
    const shape = typeof item === 'number' ? undefined : this.#shapes.of(item);
    let rank = shape?.a ?? 0;
    for (const id of shape?.mentions ?? [item as ObjectId]) {
      const number = this.#mentioned.indexOf(id);
      const object = number < 0 ? this.#find(id) : undefined;
      rank = (Math.imul(rank, 31) + (object ? this.#shapes.of(object).a : number)) | 0;
    }
    return rank;
  }

  #sorted<Item extends object | ObjectId>(items: readonly Item[]): readonly Item[] {
    if (items.length < 2) return items;
    return items
      .map((item) => ({ item, rank: this.#rankOf(item) }))
      .sort((one, other) => one.rank - other.rank)
      .map(({ item }) => item);
  }

  #feedBag(items: readonly (object | ObjectId)[]): void {
    this.#hash.feed(items.length);
    if (items.length === 0) return;
    for (const item of this.#sorted(items)) {
      if (typeof item === 'number') {
        this.#feedId(item);
      } else {
        this.#feedShape(this.#shapes.of(item));
        this.#feedOutdated(item);
      }
    }
    this.#describeMentioned();
  }

  #feedOrderOfEffects(): void {
    for (const { effect, object, counter } of orderedEffects(this.#state)) {
      const shape = new Shape();
      this.#shapes.feed(shape, effect ?? counter);
      this.#feedShape(shape);
      if (object !== undefined) this.#feedId(object.id);
    }
    this.#describeMentioned();
  }

  #feedOtherObjects(): void {
    const others: GameObject[] = [];
    const linked: GameObject[] = [];
    for (const object of this.#state.objects) {
      if (object === null || object.zone === Zone.Library) continue;
      (this.#shapes.of(object).mentions.length > 0 ? linked : others).push(object);
    }
    for (const { id } of this.#sorted(linked)) if (!this.#mentioned.includes(id)) this.#feedId(id);
    this.#describeMentioned();
    const byNewness = Array.from({ length: 8 }, () => new Hash());
    for (const object of others) {
      if (this.#mentioned.includes(object.id)) continue;
      byNewness[newnessOf(this.#state, object)]!.add(this.#shapes.of(object));
    }
    for (const sum of byNewness) this.#hash.feedHash(sum);
  }

  #feedLibraries(shuffled: number): void {
    const { players, zones, objects } = this.#state;
    this.#hash.feed(shuffled);
    for (let player = 0; player < players.length; player++) {
      const ids = zones[zoneIndex(Zone.Library, player as PlayerId)]!;
      this.#hash.feedHash(this.#shapes.ofLibrary(ids, objects, (shuffled & (1 << player)) !== 0));
      for (const id of this.#mentioned) {
        if (this.#find(id)?.zone === Zone.Library) this.#hash.feed(ids.indexOf(id));
      }
    }
  }
}
