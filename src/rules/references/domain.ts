/** Lists whatever passes a filter. */
import type { Filter } from '../../model/definition/index.ts';
import { NO_OBJECT, SLOTS, type Entity, type ObjectId, type PlayerId } from '../../model/ids.ts';
import { Type } from '../../state/characteristics.ts';
import type { Frame } from '../../state/frame.ts';
import { grown, NONE } from '../../state/lists.ts';
import { isShared, parseZone, Zone } from '../../state/zones.ts';
import type { Rules } from '../rules.ts';
import { loadFilter, type Matcher } from './filters.ts';
import { QuickFilter } from './quick-filter.ts';

function placesOf(filter: Filter): { players: boolean; zones: Zone[] } {
  let players = false;
  const zones = new Set<Zone>();
  for (const test of filter) {
    if (test.test === 'player' || test.test === 'opponent') players = true;
    if (test.test === 'zone') zones.add(parseZone(test.zone));
    if (test.test !== 'any') continue;
    for (const inner of test.of.map(placesOf)) {
      players ||= inner.players;
      for (const zone of inner.zones) zones.add(zone);
    }
  }
  return { players, zones: [...zones] };
}

/** A filter, and the places where things that pass it can be. */
export class Domain {
  readonly matcher: Matcher;
  private readonly players: boolean;
  private readonly zones: readonly Zone[];
  private readonly quick: QuickFilter;
  private readonly rest: Matcher | null;

  constructor(filter: Filter) {
    const { players, zones } = placesOf(filter);
    this.matcher = loadFilter(filter);
    this.players = players;
    this.zones = zones;
    this.quick = new QuickFilter(filter);
    this.rest = this.quick.rest.length === 0 ? null : loadFilter(this.quick.rest);
  }

  /** The objects of a zone, or just those that could pass where an index has them. */
  private objectsIn(game: Rules, zone: Zone, owner: PlayerId): readonly ObjectId[] {
    // In the middle of a pass through the layers there is no board.
    const { board } = game.indexes;
    const takesCreatures = zone === Zone.Battlefield && this.quick.isOfType(Type.Creature);
    return board !== null && takesCreatures ? board.creatures : game.zone(zone, owner);
  }

  /** Players first, in APNAP order, then objects, oldest first in each zone. It stops at `enough`. */
  list(game: Rules, frame: Frame, enough = SLOTS): readonly Entity[] {
    const { quick, rest } = this;
    let found: readonly Entity[] = NONE;
    if (this.players) {
      for (const player of game.apnap()) {
        if (this.matcher.player(game, frame, player)) found = grown(found, player);
      }
      if (found.length >= enough) return found;
    }
    // A card whose casting is being considered counts as on the stack already (CR 601.2a).
    const absent = game.context.proposed?.id ?? NO_OBJECT;
    for (const zone of this.zones) {
      const lists = isShared(zone) ? 1 : game.state.players.length;
      for (let owner = 0; owner < lists; owner++) {
        if (quick.isYours && !isShared(zone) && owner !== frame.controller) continue;
        for (const id of this.objectsIn(game, zone, owner as PlayerId)) {
          const object = game.object(id);
          if (id === absent || !quick.passes(game, frame, object)) continue;
          if (rest !== null && !rest.object(game, frame, object)) continue;
          found = grown(found, id);
          if (found.length >= enough) return found;
        }
      }
    }
    return found;
  }
}
