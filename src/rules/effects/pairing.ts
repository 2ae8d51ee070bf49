/** Pairs each of some creatures with a different one of others. Those that are left over get none. */
import type { Effect } from '../../model/definition/index.ts';
import type { Entity } from '../../model/ids.ts';
import type { Frame } from '../../state/frame.ts';
import { chooseOne } from '../choices.ts';
import { idsOf, permanents } from '../references/subjects.ts';
import type { Rules } from '../rules.ts';
import type { GameObject } from '../../state/objects.ts';
import { Flag, hasFlag } from '../../state/objects.ts';
import { Type } from '../../state/characteristics.ts';

/** New tokens nearly always are, and then it makes no difference which is taken. */
function areAlike(game: Rules, creatures: readonly GameObject[]): boolean {
  const summaries = creatures.map((one) => {
    const { name, power, toughness, keywords } = game.traits(one);
    return JSON.stringify([
      name,
      power,
      toughness,
      keywords,
      one.flags,
      one.controller,
      one.counters,
    ]);
  });
  return creatures.every((one) => hasFlag(one, Flag.Token)) && new Set(summaries).size === 1;
}

export function choosePairs(
  game: Rules,
  frame: Frame,
  effect: Effect,
  first: readonly Entity[],
  second: readonly Entity[],
): GameObject[][] {
  const creatures = (group: readonly Entity[]): GameObject[] =>
    permanents(game, frame, group).filter((one) => game.traits(one).types & Type.Creature);
  const [fighters, rivals] = [creatures(first), creatures(second)];
  const prompt = {
    player: frame.controller,
    reason: 'fight',
    source: frame.source,
    effects: [effect],
  };
  const take = (group: GameObject[], isForced: boolean): GameObject => {
    const id = isForced ? group[0]!.id : chooseOne(game, prompt, idsOf(group));
    return group.splice(
      group.findIndex((one) => one.id === id),
      1,
    )[0]!;
  };
  const pairs: GameObject[][] = [];
  while (fighters.length > 0 && rivals.length > 0) {
    const isFree = areAlike(game, fighters);
    const rival = take(rivals, isFree && fighters.length >= rivals.length);
    pairs.push([take(fighters, isFree), rival]);
  }
  return pairs;
}
