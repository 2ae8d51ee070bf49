/** Where to look for whatever passes a filter. */
import type { Filter } from '../../model/definition/index.ts';
import type { Entity, ObjectId, PlayerId } from '../../model/ids.ts';
import type { Frame } from '../../state/frame.ts';
import { isShared, parseZone, type Zone } from '../../state/zones.ts';
import type { Rules } from '../rules.ts';
import type { Matcher } from './filters.ts';

export interface Domain {
  readonly players: boolean;
  readonly zones: readonly Zone[];
}

export function domainOf(filter: Filter): Domain {
  let players = false;
  const zones = new Set<Zone>();
  for (const test of filter) {
    if (test.test === 'player' || test.test === 'opponent') players = true;
    if (test.test === 'zone') zones.add(parseZone(test.zone));
    if (test.test !== 'any') continue;
    for (const inner of test.of.map(domainOf)) {
      players ||= inner.players;
      for (const zone of inner.zones) zones.add(zone);
    }
  }
  return { players, zones: [...zones] };
}

/** Players come first, in APNAP order, and then objects, oldest first within each zone. */
export function enumerate(game: Rules, frame: Frame, domain: Domain, matcher: Matcher): Entity[] {
  const found: Entity[] = [];
  if (domain.players) {
    for (const player of game.apnap()) {
      if (matcher.player(game, frame, player)) found.push(player);
    }
  }
  // A card whose casting is being considered counts as on the stack already (CR 601.2a).
  const absent: ObjectId | undefined = game.proposed?.id;
  for (const zone of domain.zones) {
    const lists = isShared(zone) ? 1 : game.state.players.length;
    for (let owner = 0; owner < lists; owner++) {
      for (const id of game.zone(zone, owner as PlayerId)) {
        if (id !== absent && matcher.object(game, frame, game.object(id))) found.push(id);
      }
    }
  }
  return found;
}
