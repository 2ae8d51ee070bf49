/** Shows a position to people. */
import { NO_OBJECT, type ObjectId, type PlayerId } from '../model/ids.ts';
import { SIDEBOARD, zoneNameOf } from '../rules/added-zones.ts';
import { symbolsOf } from '../rules/mana/production.ts';
import type { Rules } from '../rules/rules.ts';
import { Type } from '../state/characteristics.ts';
import { Flag, countCounters, hasFlag } from '../state/objects.ts';
import { parseZone } from '../state/zones.ts';
import { seatOf, type SetupZone } from './format/scenario.ts';
import type { ScenarioGame } from './scenario-game.ts';

/** The battlefield goes by controller, and the other zones by owner. */
export function zoneOf(game: Rules, player: PlayerId, zone: SetupZone): ObjectId[] {
  return game.zone(parseZone(zone === SIDEBOARD ? 'command' : zone), player).filter((id) => {
    const object = game.object(id);
    if (zoneNameOf(object) !== zone) return false;
    return (zone === 'battlefield' ? object.controller : object.owner) === player;
  });
}

export function winnerOf({ state: { result } }: Rules): string {
  if (result === null) return 'none';
  return result.winner === null ? 'draw' : seatOf(result.winner as PlayerId);
}

export function showPool(types: readonly number[]): string {
  return symbolsOf(types.toSorted((a, b) => a - b)) || 'none';
}

/** Equal items are counted, as in `3 Forest`. */
export function tally(items: readonly string[]): string {
  const counts = new Map<string, number>();
  for (const item of items) counts.set(item, (counts.get(item) ?? 0) + 1);
  const parts = [...counts].map(([item, count]) => (count === 1 ? item : `${count} ${item}`));
  return parts.join('; ') || 'nothing';
}

export function showBoard(table: ScenarioGame): string {
  const { game, names } = table;
  const { turn, active, players, result } = game.state;
  const lines = [`Turn ${turn} (${seatOf(active)}), ${game.step.name}`];
  if (result !== null) lines.push(`Winner: ${winnerOf(game)}`);
  if (game.stack.length > 0)
    lines.push(`Stack, from the top: ${names.list(game.stack.toReversed())}`);
  return [...lines, ...players.flatMap((_, seat) => showPlayer(table, seat as PlayerId))].join(
    '\n',
  );
}

function showPlayer(table: ScenarioGame, player: PlayerId): string[] {
  const { game, names } = table;
  const { life, counters, pool } = game.player(player);
  const poison = countCounters(counters, 'poison');
  const figures = [
    `${life} life`,
    poison > 0 && `${poison} poison`,
    pool.length > 0 && `mana ${showPool(pool.map(({ type }) => type))}`,
    `${zoneOf(game, player, 'library').length} in library`,
  ];
  const lines = [`${seatOf(player)}: ${figures.filter(Boolean).join(', ')}`];
  for (const zone of [
    'battlefield',
    'hand',
    'graveyard',
    'exile',
    'command',
    'sideboard',
  ] as const) {
    const shown = zoneOf(game, player, zone).map((id) =>
      zone === 'battlefield' ? showPermanent(table, id) : names.frontOf(id),
    );
    if (shown.length > 0) lines.push(`  ${zone}: ${tally(shown)}`);
  }
  return lines;
}

export function showPermanent({ game, names }: ScenarioGame, id: ObjectId): string {
  const permanent = game.object(id);
  const { types, power, toughness } = game.traits(permanent);
  const name = names.frontOf(id);
  const notes = [
    hasFlag(permanent, Flag.FaceDown) && 'face down',
    (types & Type.Creature) !== 0 && `${power}/${toughness}`,
    hasFlag(permanent, Flag.Tapped) && 'tapped',
    hasFlag(permanent, Flag.Attacking) && 'attacking',
    hasFlag(permanent, Flag.Blocking) && 'blocking',
    permanent.damage > 0 && `${permanent.damage} damage`,
    ...permanent.counters.map(({ counter, count }) => `${counter}: ${count}`),
    permanent.attachedTo !== NO_OBJECT && `on ${names.describe(permanent.attachedTo)}`,
  ].filter(Boolean);
  return notes.length === 0 ? name : `${name} (${notes.join(', ')})`;
}
