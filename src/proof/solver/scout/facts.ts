/** What the scout notices in a position, and how near to a win it takes the end of a line to be. */
import { mix } from '../../../model/hash.ts';
import type { PlayerId } from '../../../model/ids.ts';
import { boundedSourcesOf } from '../../../rules/payment/bound.ts';
import type { Rules } from '../../../rules/rules.ts';
import { Type } from '../../../state/characteristics.ts';
import { countCounters, Flag } from '../../../state/objects.ts';
import { Zone } from '../../../state/zones.ts';
import type { SearchOutcome } from '../game/arena.ts';
import { hashOfWord } from '../search/features.ts';

/** What held at one point of a line. */
export interface Sighting {
  /** Each is a hash, such as that of "a Bear of yours has power 6 before combat". */
  readonly facts: readonly number[];
  /** What the winner had left to go on with, in mana. */
  readonly means: number;
}

const WORTH_OF_A_CARD = 0.6;
const WORTH_OF_A_CREATURE = 0.3;

/** Large numbers that are close count as one. */
function rough(amount: number): number {
  return amount <= 10 ? amount : Math.round(4.35 * Math.log(amount));
}

export function sight(game: Rules, winner: PlayerId): Sighting {
  const { state } = game;
  const phase = mix(hashOfWord(game.step.isCombat ? 'combat' : game.step.name), state.turn);
  const facts: number[] = [];
  const note = (subject: number, kind: number, value: number): void =>
    void facts.push(mix(mix(subject + kind, value), phase));
  const counts = new Map<number, number>();
  let [power, creatures, blockers, blockerNames] = [0, 0, 0, 0];
  for (const id of game.battlefield) {
    const object = game.object(id);
    const traits = game.traits(object);
    const name = mix(hashOfWord(traits.name), object.controller);
    counts.set(name, (counts.get(name) ?? 0) + 1);
    if (!(traits.types & Type.Creature)) continue;
    const isReady = (object.flags & (Flag.Tapped | Flag.Attacking)) !== Flag.Tapped;
    if (object.controller === winner) {
      if (isReady) note(name, 1, mix(rough(traits.power), traits.keywords));
      if (isReady) power += Math.max(0, traits.power);
      creatures++;
    } else {
      note(name, 2, traits.toughness - object.damage);
      if (isReady) [blockers, blockerNames] = [blockers + 1, (blockerNames + name) | 0];
    }
  }
  for (const [name, count] of counts) note(name, 3, rough(count));
  const hand = game.zone(Zone.Hand, winner);
  let held = 0;
  for (const id of hand) held = (held + hashOfWord(game.object(id).base.name)) | 0;
  for (const id of game.zone(Zone.Graveyard, winner))
    note(hashOfWord(game.object(id).base.name), 4, 0);
  const mana = boundedSourcesOf(game, winner).capacity + game.player(winner).pool.length;
  note(held, 5, 0);
  note(blockerNames, 6, 0);
  note(blockers, 7, rough(power));
  note(0, 8, rough(Math.round(lifeLeft(game, winner))));
  note(0, 9, rough(game.zone(Zone.Graveyard, winner).length));
  note(0, 10, state.extraPhases.length + state.extraTurns.length);
  note(0, 11, rough(state.effects.length + state.delayed.length));
  const means =
    Math.min(mana, 40) + WORTH_OF_A_CARD * hand.length + WORTH_OF_A_CREATURE * creatures;
  return { facts, means };
}

/** Of all the winner's opponents together. */
function lifeLeft(game: Rules, winner: PlayerId): number {
  const { poison: poisonToLose = Infinity } = game.ruleset.definition.lose.counters;
  let left = 0;
  game.state.players.forEach(({ life, counters, lost }, player) => {
    if (player === winner) return;
    const health = life * (1 - countCounters(counters, 'poison') / poisonToLose);
    left += lost ? Math.max(-10, Math.min(0, life)) / 4 - 2 : health;
  });
  return left;
}

/** In points of life. */
export function progressOf(game: Rules, winner: PlayerId, outcome: SearchOutcome): number {
  const isSpoilt = outcome === 'chance' || outcome === 'limit' || game.player(winner).lost;
  return -lifeLeft(game, winner) - (isSpoilt ? 6 : 0);
}
