/** Tells which objects, and which positions, are the same as far as a payment can see. */
import type { ObjectId } from '../../model/ids.ts';
import { SNOW } from '../../model/mana.ts';
import { collect, NONE } from '../../state/lists.ts';
import { Flag, type CounterPile } from '../../state/objects.ts';
import { Zone } from '../../state/zones.ts';
import { abilitiesOf } from '../abilities/ability-set.ts';
import { Claim } from '../effects/behaviour.ts';
import { sourcesOf } from '../mana/sources.ts';
import { affectsOthers, type ManaWay } from '../mana/ways.ts';
import type { Rules } from '../rules.ts';
import { paidByAid } from './aids.ts';
import type { Debt } from './debt.ts';
import { openingsOf, type OpenNeed } from './needs.ts';

export class Roles {
  private readonly game: Rules;
  private readonly debt: Debt;
  private readonly openings: readonly OpenNeed[];
  /** The objects that each need of the bill or of a mana ability could take. */
  private readonly groups: ReadonlySet<ObjectId>[];
  private readonly ways: ReadonlyMap<ObjectId, readonly ManaWay[]>;
  /** Whether what an object is could change how much mana there is. */
  private readonly readsObjects: boolean;
  private readonly roles = new Map<ObjectId, string>();
  /** Roles are numbered, which keeps keys short. */
  private readonly numbers = new Map<string, string>();

  /** The game must stay as it is while this is in use. */
  constructor(game: Rules, debt: Debt) {
    const { all } = sourcesOf(game, debt.bill.player);
    const ways = collect(all, (source) => source.ways);
    this.game = game;
    this.debt = debt;
    this.openings = openingsOf(game, debt);
    const helpers = collect(all, ({ id, ways: own }) =>
      collect(own, (way) => way.helpers).filter(({ candidates }) =>
        candidates.some((one) => one !== id),
      ),
    );
    const lists = new Map(
      [...this.openings, ...helpers].map(({ candidates }) => [candidates.join(), candidates]),
    );
    this.groups = Array.from(lists.values(), (candidates) => new Set(candidates));
    this.ways = new Map(all.map((source) => [source.id, source.ways]));
    const varying = ways.filter(
      ({ ability }) => !ability.mana!.isConstant && !ability.mana!.production?.isX,
    );
    const removes = helpers.some(({ claim }) => claim & Claim.Remove);
    this.readsObjects = varying.some((way) => removes || !way.ability.mana!.isCountable);
  }

  /** The same for objects that can stand in for each other. */
  of(id: ObjectId): string {
    let role = this.roles.get(id);
    if (role === undefined) {
      const description = this.describe(id);
      if (!this.numbers.has(description)) this.numbers.set(description, String(this.numbers.size));
      this.roles.set(id, (role = this.numbers.get(description)!));
    }
    return role;
  }

  private describe(id: ObjectId): string {
    const { game, debt, openings } = this;
    const { bill } = debt;
    const object = game.find(id);
    const isTaken = debt.aids.includes(id) || debt.picks.some((picked) => picked.includes(id));
    if (object === undefined || isTaken || id === bill.frame.source || id === bill.harmonizer)
      return `#${id}`;
    const traits = game.traits(object);
    const ways = this.ways.get(id) ?? NONE;
    const parts: unknown[] = [
      object.zone,
      object.flags & (Flag.Tapped | Flag.NotCard),
      paidByAid(game, bill, id),
      this.groups.map((group) => Number(group.has(id))).join(''),
      openings.map(({ need }) => need.weigh?.(game, id)),
      ways.map(({ ability, yields, times }) => [ability.key, yields?.join('|'), times]),
    ];
    if (ways.some((way) => !way.isCounted || way.restriction !== null) || this.readsObjects)
      parts.push(
        describeCounters(object.counters),
        object.memory.chosenType,
        object.memory.chosenColor,
      );
    if (this.readsObjects)
      parts.push(traits.name, traits.types, traits.colors, traits.power, traits.toughness);
    if (object.zone === Zone.Battlefield && affectsOthers(traits))
      parts.push(traits.name, object.attachedTo, object.memory.chosenType);
    if (abilitiesOf(traits).manaIn & (1 << Zone.Graveyard)) parts.push(traits.name);
    return parts.join(';');
  }

  /** The same for later positions that differ only by objects that can stand in for each other, and by life. */
  keyOf(later: Rules, { aids }: Debt): string {
    const before = this.game.state;
    const { objects, effects, uses } = later.state;
    const changes: string[] = [];
    objects.forEach((object, slot) => {
      const old = before.objects[slot] ?? null;
      if (object === old) return;
      const isThere = object !== null && object.id === old?.id;
      const now = isThere ? `${object.flags} ${describeCounters(object.counters)}` : object?.zone;
      changes.push(`${old === null ? object?.base.name : this.of(old.id)}>${now}`);
    });
    for (const id of aids) changes.push(`${this.of(id)}>aid`);
    for (const { object, key } of uses.slice(before.uses.length))
      changes.push(`${this.of(object)}>${key}`);
    const lasting = effects
      .slice(before.effects.length)
      .map(({ affected, measured }) => JSON.stringify([affected, measured]));
    const { pool, counters } = later.player(this.debt.bill.player);
    const mana = pool.map(({ type, snow, restriction }) => {
      return `${snow ? type | SNOW : type}${restriction === null ? '' : `r${this.of(restriction.frame.source)}`}`;
    });
    return [changes.sort(), [...new Set(lasting)], mana.sort(), describeCounters(counters)].join(
      '/',
    );
  }
}

function describeCounters(piles: readonly CounterPile[]): string {
  return piles
    .map(({ counter, count }) => `${count}${counter}`)
    .sort()
    .join('+');
}

/** With fewer objects than this, it is quicker to ask about each than to find out which are alike. */
export const FEW = 12;
