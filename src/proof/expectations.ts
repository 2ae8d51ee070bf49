/** The step `expect`. */
import { NO_OBJECT, type ObjectId, type PlayerId } from '../model/ids.ts';
import { amountOf } from '../rules/mana/pool.ts';
import { hasSorceryTiming } from '../rules/turn/uses.ts';
import { Type } from '../state/characteristics.ts';
import { countCounters, Flag, hasFlag } from '../state/objects.ts';
import { parseZone, zoneName } from '../state/zones.ts';
import { showPool, tally, winnerOf, zoneOf } from './board.ts';
import { splitCount } from './cards.ts';
import {
  playerAt,
  seatOf,
  SEATS,
  SETUP_ZONES,
  type CardExpectation,
  type Expectation,
  type PlayerExpectation,
  type SetupZone,
  type ZoneExpectation,
} from './format/scenario.ts';
import { hasKeyword, hasQuality } from './naming/qualities.ts';
import { mismatch, type Path } from './problems.ts';
import type { ScenarioGame } from './scenario-game.ts';

type Figure = string | number | boolean;

interface Mismatch {
  /** Below the `expect`. */
  readonly path: readonly string[];
  readonly expected: Figure;
  readonly found: Figure;
}

/** The rule that decides what each key checks. */
const RULES: Record<string, string> = {
  winner: '104.2',
  turn: '500.1',
  step: '500.1',
  stack: '405.1',
  life: '119.3',
  poison: '122.1',
  mana: '106.4',
  sorceryTiming: '307.1',
  controller: '110.2',
  owner: '108.3',
  pt: '613.4',
  tapped: '110.5',
  damage: '120.6',
  counters: '122.1',
  attachedTo: '701.3a',
  attacking: '508.1',
  blocking: '509.1',
  token: '111.1',
  transformed: '701.27a',
  faceDown: '708.2',
  has: '613.1f',
  lacks: '613.1f',
  is: '613.1',
  isNot: '613.1',
};

/** Every other key says what is in a zone. */
const ZONE_RULE = '400.1';

export function checkExpectation(table: ScenarioGame, expectation: Expectation, path: Path): void {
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
  const findings = mismatches.map(({ path: keys, expected, found }) => {
    const key = keys[keys[0] === 'cards' ? 2 : Math.min(1, keys.length - 1)] ?? '';
    return { expected: String(expected), found: String(found), rule: RULES[key] ?? ZONE_RULE };
  });
  const sentences = findings.map(({ expected, found, rule }, index) => {
    const subject = mismatches[index]!.path.filter((key) => key !== 'cards').join(' ');
    return `${subject}: expected ${expected}, found ${found} (CR ${rule})`;
  });
  throw mismatch(findings[0]!, sentences.join('. '), [...path, ...mismatches[0]!.path]);
}

function compare(path: string[], expected: Figure | undefined, found: Figure): Mismatch[] {
  return expected === undefined || expected === found ? [] : [{ path, expected, found }];
}

function under(key: string, mismatches: readonly Mismatch[]): Mismatch[] {
  return mismatches.map((one) => ({ ...one, path: [key, ...one.path] }));
}

function checkStack(table: ScenarioGame, wanted: Expectation['stack']): Mismatch[] {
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
  { names }: ScenarioGame,
  ids: readonly ObjectId[],
  wanted: readonly string[],
): boolean {
  return (
    wanted.length <= ids.length && wanted.every((name, index) => names.fits(name, ids[index]!))
  );
}

function checkPlayer(table: ScenarioGame, player: PlayerId, wanted: PlayerExpectation): Mismatch[] {
  const { life, counters, pool } = table.game.player(player);
  const { mana } = wanted;
  return [
    ...compare(['life'], wanted.life, life),
    ...compare(['poison'], wanted.poison, countCounters(counters, 'poison')),
    ...(Array.isArray(mana)
      ? compare(['mana'], showPool(mana), showPool(pool.map(({ type }) => type)))
      : compare(['mana'], mana, amountOf(pool))),
    ...compare(['sorceryTiming'], wanted.sorceryTiming, hasSorceryTiming(table.game, player)),
    ...SETUP_ZONES.flatMap((zone) => under(zone, checkZone(table, player, zone, wanted[zone]))),
  ];
}

function checkZone(
  table: ScenarioGame,
  player: PlayerId,
  zone: SetupZone,
  wanted: ZoneExpectation | undefined,
): Mismatch[] {
  if (wanted === undefined) return [];
  const { game, names } = table;
  const ids = zoneOf(game, player, zone);
  const contents = tally(ids.map((id) => names.frontOf(id)));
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
function checkCard(table: ScenarioGame, name: string, wanted: CardExpectation): Mismatch[] {
  const { names } = table;
  const named = names.objects(name);
  const zone = wanted.zone ?? 'battlefield';
  const inZone = named.filter((object) => object.zone === parseZone(zone));
  if (wanted.gone) {
    if (inZone.length === 0) return [];
    return [{ path: ['gone'], expected: `none in: ${zone}`, found: inZone.length }];
  }
  const candidates = names.labelled(name) && wanted.gone === undefined ? named : inZone;
  if (candidates.length === 0) {
    const zones = new Set(named.map((object) => zoneName(object.zone)));
    const found = zones.size === 0 ? 'none anywhere' : `it only in: ${[...zones].join(', ')}`;
    return [{ path: [], expected: `it in: ${zone}`, found }];
  }
  return candidates
    .map(({ id }) => checkObject(table, id, wanted))
    .reduce((closest, other) => (other.length < closest.length ? other : closest));
}

function checkObject(table: ScenarioGame, id: ObjectId, wanted: CardExpectation): Mismatch[] {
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
    ...compare(['faceDown'], wanted.faceDown, hasFlag(object, Flag.FaceDown)),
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

function checkHost(
  { game, names }: ScenarioGame,
  id: ObjectId,
  wanted?: string | null,
): Mismatch[] {
  if (wanted === undefined) return [];
  const host = game.object(id).attachedTo;
  const isAttached = host !== NO_OBJECT;
  if (wanted === null ? !isAttached : isAttached && names.fits(wanted, host)) return [];
  const found = isAttached ? names.describe(host) : 'none';
  return [{ path: ['attachedTo'], expected: wanted ?? 'none', found }];
}

function checkAttack(
  { game, names }: ScenarioGame,
  id: ObjectId,
  wanted?: boolean | string,
): Mismatch[] {
  const isAttacking = hasFlag(game.object(id), Flag.Attacking);
  if (typeof wanted !== 'string' || !isAttacking)
    return compare(['attacking'], wanted, isAttacking);
  const { against } = game.state.attacks.findLast(({ creature }) => creature === id)!;
  if (names.fits(wanted, against)) return [];
  return [{ path: ['attacking'], expected: wanted, found: names.describe(against) }];
}
