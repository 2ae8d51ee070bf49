/** The step `expect`. */
import { NO_OBJECT, type ObjectId, type PlayerId } from '../model/ids.ts';
import { Type } from '../state/characteristics.ts';
import { Flag, countCounters, hasFlag } from '../state/objects.ts';
import { parseZone, zoneName } from '../state/zones.ts';
import { showPool, tally, winnerOf, zoneOf } from './board.ts';
import { splitCount } from './cards.ts';
import { PLAYER_ZONES, SEATS, playerAt, seatOf } from './format/scenario.ts';
import type { CardExpectation, Expectation, PlayerExpectation } from './format/scenario.ts';
import type { PlayerZone, ZoneExpectation } from './format/scenario.ts';
import { hasKeyword, hasQuality } from './naming/qualities.ts';
import { failure, type Path } from './problems.ts';
import type { Table } from './table.ts';

type Figure = string | number | boolean;

interface Mismatch {
  /** Below the `expect`. */
  readonly path: readonly string[];
  readonly expected: Figure;
  readonly found: Figure;
}

export function checkExpectation(table: Table, expectation: Expectation, path: Path): void {
  const { game } = table;
  const mismatches = [
    ...compare(['winner'], expectation.winner, winnerOf(game)),
    ...compare(['turn'], expectation.turn, game.state.turn),
    ...compare(['step'], expectation.step, game.step.name),
    ...checkStack(table, expectation.stack),
    ...SEATS.flatMap((seat) => {
      const wanted = expectation[seat];
      return wanted ? under(seat, checkPlayer(table, playerAt(seat), wanted)) : [];
    }),
    ...Object.entries(expectation.cards ?? {}).flatMap(([name, wanted]) =>
      under('cards', under(name, checkCard(table, name, wanted))),
    ),
  ];
  if (mismatches.length === 0) return;
  const sentences = mismatches.map(({ path: keys, expected, found }) => {
    const subject = keys.filter((key) => key !== 'cards').join(' ');
    return `${subject}: expected ${expected}, found ${found}`;
  });
  throw failure(sentences.join('. '), [...path, ...mismatches[0]!.path]);
}

function compare(path: string[], expected: Figure | undefined, found: Figure): Mismatch[] {
  return expected === undefined || expected === found ? [] : [{ path, expected, found }];
}

function under(key: string, mismatches: readonly Mismatch[]): Mismatch[] {
  return mismatches.map((mismatch) => ({ ...mismatch, path: [key, ...mismatch.path] }));
}

function checkStack(table: Table, wanted: Expectation['stack']): Mismatch[] {
  if (wanted === undefined) return [];
  const { game, names } = table;
  const stack = game.stack.toReversed();
  const found = `${stack.length} (${names.list(stack)})`;
  if (typeof wanted === 'number') {
    return wanted === stack.length ? [] : [{ path: ['stack'], expected: wanted, found }];
  }
  if (wanted.length === stack.length && startsWith(table, stack, wanted)) return [];
  return [{ path: ['stack'], expected: wanted.join(', ') || 'nothing', found }];
}

function startsWith(
  { names }: Table,
  ids: readonly ObjectId[],
  wanted: readonly string[],
): boolean {
  return (
    wanted.length <= ids.length && wanted.every((name, index) => names.fits(name, ids[index]!))
  );
}

function checkPlayer(table: Table, player: PlayerId, wanted: PlayerExpectation): Mismatch[] {
  const { life, counters, pool } = table.game.player(player);
  const { mana } = wanted;
  return [
    ...compare(['life'], wanted.life, life),
    ...compare(['poison'], wanted.poison, countCounters(counters, 'poison')),
    ...(Array.isArray(mana)
      ? compare(['mana'], showPool(mana), showPool(pool.map(({ type }) => type)))
      : compare(['mana'], mana, pool.length)),
    ...PLAYER_ZONES.flatMap((zone) => under(zone, checkZone(table, player, zone, wanted[zone]))),
  ];
}

function checkZone(
  table: Table,
  player: PlayerId,
  zone: PlayerZone,
  wanted: ZoneExpectation | undefined,
): Mismatch[] {
  if (wanted === undefined) return [];
  const { game, names } = table;
  const ids = zoneOf(game, player, zone);
  const contents = tally(ids.map((id) => names.describe(id)));
  if (typeof wanted === 'number') {
    const found = `${ids.length} (${contents})`;
    return wanted === ids.length ? [] : [{ path: [], expected: wanted, found }];
  }
  if (!Array.isArray(wanted)) {
    return Object.entries(wanted).flatMap(([name, count]) =>
      compare([name], count, names.matching(name, ids).length),
    );
  }
  const listed = wanted.flatMap((written) => {
    if (ids.some((id) => names.fits(written, id))) return [written];
    const { count, name } = splitCount(written);
    return Array<string>(Math.min(count, ids.length + 1)).fill(name);
  });
  const expected = wanted.join(', ') || 'nothing';
  if (zone === 'library' && listed.length > 0) {
    const top = ids.toReversed().slice(0, listed.length);
    return startsWith(table, top, listed) ? [] : [{ path: [], expected, found: names.list(top) }];
  }
  const isExact = listed.length === ids.length && names.assign(listed, ids) !== undefined;
  return isExact ? [] : [{ path: [], expected, found: contents }];
}

/** Reports on the object that comes closest. */
function checkCard(table: Table, name: string, wanted: CardExpectation): Mismatch[] {
  const { names } = table;
  const named = names.objects(name);
  const zone = wanted.zone ?? 'battlefield';
  const candidates = names.labelled(name)
    ? named
    : named.filter((object) => object.zone === parseZone(zone));
  if (candidates.length === 0) {
    const zones = new Set(named.map((object) => zoneName(object.zone)));
    const found = zones.size === 0 ? 'none anywhere' : `it only in: ${[...zones].join(', ')}`;
    return [{ path: [], expected: `it in: ${zone}`, found }];
  }
  return candidates
    .map(({ id }) => checkObject(table, id, wanted))
    .reduce((closest, other) => (other.length < closest.length ? other : closest));
}

function checkObject(table: Table, id: ObjectId, wanted: CardExpectation): Mismatch[] {
  const { game } = table;
  const object = game.object(id);
  const traits = game.traits(object);
  const size = traits.types & Type.Creature ? `${traits.power}/${traits.toughness}` : 'no creature';
  const words = (
    key: 'has' | 'lacks' | 'is' | 'isNot',
    holds: (word: string) => boolean,
  ): Mismatch[] => (wanted[key] ?? []).flatMap((word) => compare([key, word], true, holds(word)));
  return [
    ...compare(['zone'], wanted.zone, zoneName(object.zone) ?? 'none'),
    ...compare(['controller'], wanted.controller, seatOf(object.controller)),
    ...compare(['owner'], wanted.owner, seatOf(object.owner)),
    ...compare(['pt'], wanted.pt, size),
    ...compare(['tapped'], wanted.tapped, hasFlag(object, Flag.Tapped)),
    ...compare(['damage'], wanted.damage, object.damage),
    ...compare(['blocking'], wanted.blocking, hasFlag(object, Flag.Blocking)),
    ...compare(['token'], wanted.token, hasFlag(object, Flag.Token)),
    ...compare(['transformed'], wanted.transformed, hasFlag(object, Flag.Transformed)),
    ...Object.entries(wanted.counters ?? {}).flatMap(([counter, count]) =>
      compare(['counters', counter], count, countCounters(object.counters, counter.toLowerCase())),
    ),
    ...checkHost(table, id, wanted.attachedTo),
    ...checkAttack(table, id, wanted.attacking),
    ...words('has', (word) => hasKeyword(traits, word)),
    ...words('lacks', (word) => !hasKeyword(traits, word)),
    ...words('is', (word) => hasQuality(traits, word)),
    ...words('isNot', (word) => !hasQuality(traits, word)),
  ];
}

function checkHost({ game, names }: Table, id: ObjectId, wanted?: string | null): Mismatch[] {
  if (wanted === undefined) return [];
  const host = game.object(id).attachedTo;
  const isAttached = host !== NO_OBJECT;
  if (wanted === null ? !isAttached : isAttached && names.fits(wanted, host)) return [];
  const found = isAttached ? names.describe(host) : 'none';
  return [{ path: ['attachedTo'], expected: wanted ?? 'none', found }];
}

function checkAttack({ game, names }: Table, id: ObjectId, wanted?: boolean | string): Mismatch[] {
  const isAttacking = hasFlag(game.object(id), Flag.Attacking);
  if (typeof wanted !== 'string' || !isAttacking)
    return compare(['attacking'], wanted, isAttacking);
  const { against } = game.state.attacks.findLast(({ creature }) => creature === id)!;
  if (names.fits(wanted, against)) return [];
  return [{ path: ['attacking'], expected: wanted, found: names.describe(against) }];
}
