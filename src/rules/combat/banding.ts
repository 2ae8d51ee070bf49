/** CR 702.22: attacking in bands. */
import type { ObjectId } from '../../model/ids.ts';
import type { Engagement } from '../../state/state.ts';
import { objectHas } from '../abilities/statics.ts';
import { chooseSeries } from '../choices.ts';
import type { Rules } from '../rules.ts';
import { isEngaged } from './combat.ts';

export function hasBanding(game: Rules, id: ObjectId): boolean {
  return objectHas(game, 'bands', game.object(id));
}

/** CR 702.22c, 702.22d: each creature with banding that is in no band yet may gather one. */
export function declareBands(game: Rules, attacks: readonly Engagement[]): readonly Engagement[] {
  const bands = new Map<ObjectId, number>();
  const banders = attacks.map(({ creature }) => creature).filter((id) => hasBanding(game, id));
  for (const [band, { creature: source, against }] of attacks.entries()) {
    if (!banders.includes(source) || bands.has(source)) continue;
    const free = attacks
      .filter(
        (one) => one.against === against && one.creature !== source && !bands.has(one.creature),
      )
      .map(({ creature }) => creature);
    const offer = (picked: readonly ObjectId[]): ObjectId[] => {
      const hasRoom = picked.every((id) => banders.includes(id));
      return free.filter((id) => !picked.includes(id) && (hasRoom || banders.includes(id)));
    };
    const prompt = { player: game.state.active, reason: 'band', source };
    const members = chooseSeries(game, prompt, 0, free.length, offer);
    for (const id of members.length === 0 ? [] : [source, ...members]) bands.set(id, band);
  }
  return attacks.map((one) =>
    bands.has(one.creature) ? { ...one, band: bands.get(one.creature)! } : one,
  );
}

/** CR 702.22f, 702.22h: with each block, one of each other member of the attacker's band. */
export function withBands(game: Rules, blocks: readonly Engagement[]): readonly Engagement[] {
  const { attacks } = game.state;
  if (attacks.every(({ band }) => band === undefined)) return blocks;
  const banded = attacks.filter((one) => one.band !== undefined && isEngaged(game, one));
  const all = blocks.slice();
  for (const block of blocks) {
    const { band } = banded.find(({ creature }) => creature === block.against) ?? {};
    for (const { creature: against } of banded.filter((one) => one.band === band)) {
      const isBlocking = all.some(
        (one) => one.creature === block.creature && one.against === against,
      );
      if (!isBlocking) all.push({ ...block, against });
    }
  }
  return all;
}
