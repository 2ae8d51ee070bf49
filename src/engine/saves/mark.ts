/** A checksum of a position, by which a save can tell that its answers still lead where they did. */
import { Flag, hasFlag } from '../../state/objects.ts';
import type { Position } from '../position.ts';
import { checksumOf } from './envelope.ts';

/** Saves hold this, so what goes into it must stay as it is. */
export function markOf({ live, question }: Position): string {
  const { players, zones } = live.state;
  const cards = zones.map((zone) =>
    zone.map((id) => {
      const object = live.object(id);
      const counters = object.counters.map(({ counter, count }) => [counter, count]);
      return [object.base.name, hasFlag(object, Flag.Tapped), object.damage, counters];
    }),
  );
  const lives = players.map(({ life }) => life);
  return checksumOf(JSON.stringify([question?.player, question?.kind, lives, cards]));
}
