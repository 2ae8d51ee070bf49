/** A position as it would be if some of its cards had never been there. */
import { slotOf, type ObjectId, type PlayerId } from '../../../model/ids.ts';
import { Aspect } from '../../../rules/aspects.ts';
import { settleEffects } from '../../../rules/layers/settle.ts';
import { Rules } from '../../../rules/rules.ts';
import type { CompiledRuleset } from '../../../rules/turn/ruleset.ts';
import { copyObject, Flag } from '../../../state/objects.ts';
import { copyState, Stage, type GameState } from '../../../state/state.ts';
import { Zone } from '../../../state/zones.ts';

const IN_SIGHT = [Zone.Hand, Zone.Battlefield, Zone.Graveyard, Zone.Exile];

/** The player's cards and tokens outside the library, by name and zone. */
export function groupsOfCards({ objects }: GameState, player: PlayerId): ObjectId[][] {
  const groups = new Map<string, ObjectId[]>();
  for (const object of objects) {
    if (object?.controller !== player || !IN_SIGHT.includes(object.zone)) continue;
    const key = `${object.zone} ${object.base.name}`;
    const group = groups.get(key) ?? [];
    // A tapped one is the likeliest to be spare.
    groups.set(key, object.flags & Flag.Tapped ? [object.id, ...group] : [...group, object.id]);
  }
  return [...groups.values()];
}

/** Nothing triggers, and nothing that they had exiled comes back. */
export function without(
  ruleset: CompiledRuleset,
  from: GameState,
  ids: readonly ObjectId[],
): GameState {
  const state = copyState(from);
  const stays = (id: ObjectId): boolean => !ids.includes(id);
  state.zones.forEach((zone, index) => (state.zones[index] = zone.filter(stays)));
  for (const id of ids) {
    const object = copyObject(state.objects[slotOf(id)]!);
    object.zone = Zone.Nowhere;
    object.flags &= ~Flag.InCombat;
    state.objects[slotOf(id)] = object;
  }
  state.attacks = state.attacks.filter(({ creature }) => stays(creature));
  state.blocks = state.blocks.filter(({ creature }) => stays(creature));
  state.declared = state.declared.filter(({ creature }) => stays(creature));
  state.undeclared = state.undeclared.filter(stays);
  state.banished = state.banished.filter(({ source, object }) => stays(source) && stays(object));
  if (state.stage === Stage.Priority) state.stage = Stage.Settle;
  const game = new Rules(state, ruleset, { answer: () => 0 });
  game.changed(Aspect.Board);
  settleEffects(game);
  return state;
}
