/** The creatures that are still free to block. */
import { without } from '../../../state/lists.ts';
import { CROWD, extremesOf, groupAlike } from '../reading/crowd.ts';
import { canBlock, type Fighter } from './fighter.ts';

export class Reserve {
  size: number;
  private few: readonly Fighter[] | undefined = undefined;
  /** A crowd is kept by kind, the smallest of each first. */
  private readonly kinds: Fighter[][] | undefined = undefined;

  constructor(blockers: readonly Fighter[]) {
    this.size = blockers.length;
    if (blockers.length <= CROWD) this.few = blockers;
    else this.kinds = groupAlike(blockers, ({ object }) => object);
  }

  /** Those worth trying. Of a crowd: each kind's extremes, and its smallest to survive or kill. */
  against(attacker: Fighter): Fighter[] {
    const tried = this.few ?? this.kinds!.flatMap((kind) => picksOf(kind, attacker));
    return tried.filter((blocker) => canBlock(blocker, attacker));
  }

  /** Takes out one that has been given an attacker. */
  remove(blocker: Fighter): void {
    this.size--;
    if (this.few) {
      this.few = without(this.few, blocker);
      return;
    }
    for (const kind of this.kinds!) {
      if (kind[0]?.object.name !== blocker.object.name) continue;
      const from = firstWhere(kind, ({ health }) => health >= blocker.health);
      const position = kind.at(-1) === blocker ? kind.length - 1 : kind.indexOf(blocker, from);
      if (position >= 0) kind.splice(position, 1);
    }
  }
}

function picksOf(kind: readonly Fighter[], attacker: Fighter): Fighter[] {
  const picks = extremesOf(kind);
  if (picks.length === kind.length) return picks;
  const survivor = kind[firstWhere(kind, ({ health }) => health > attacker.power)];
  const killer = kind[firstWhere(kind, ({ power }) => power >= attacker.health)];
  for (const one of [survivor, killer]) if (one && !picks.includes(one)) picks.push(one);
  return picks;
}

/** A binary search, for a test that the larger ones pass. It gives the length if none does. */
function firstWhere(kind: readonly Fighter[], passes: (fighter: Fighter) => boolean): number {
  let low = 0;
  let high = kind.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (passes(kind[middle]!)) high = middle;
    else low = middle + 1;
  }
  return low;
}
