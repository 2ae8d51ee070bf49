/**
 * CR 509.1b, 509.1c: a creature may make a block, or none, only if the declaration can then be
 * finished so that it obeys every restriction and as many requirements as possible.
 *
 * Creatures that are alike are counted, not told apart. A flow gives the best score if an attacker
 * could be blocked by too few, and the search branches on how many are blocked where that happens.
 */
import type { Work } from '../rules.ts';
import { NO_ROUTE, transport, type Places } from './transport.ts';

export interface AttackerLimits {
  /** How many creatures it takes to block it at all, and how many may. */
  readonly least: number;
  readonly most: number;
  /** The requirements that are obeyed if it is blocked. */
  readonly requirements: number;
}

export const NO_BLOCK = -1;
/** For one pick. Past it the best declaration found so far stands for the best there is. */
export const MOST_BLOCK_NODES = 500;
const IMPOSSIBLE = -Infinity;
/** The worth of a place that must be filled, which outweighs any number of requirements. */
const COMPULSORY = 2 ** 20;

/** The attackers of one kind, in the middle of a declaration. */
interface AttackerGroup extends AttackerLimits {
  /** How many have no blocker yet, and the fewest and the most of those that are to get some. */
  readonly open: number;
  readonly low: number;
  readonly high: number;
  /** How many more blockers those that have one must get, and may. */
  readonly due: number;
  readonly room: number;
}

/** Gives equal keys one number. Returns each item's number, and the first item with each. */
function classify(keys: readonly string[]): { kindOf: number[]; firsts: number[] } {
  const kinds = new Map<string, number>();
  const firsts: number[] = [];
  const kindOf = keys.map((key, index) => {
    if (!kinds.has(key)) kinds.set(key, firsts.push(index) - 1);
    return kinds.get(key)!;
  });
  return { kindOf, firsts };
}

export class BlockSearch {
  private readonly attackers: readonly AttackerLimits[];
  private readonly attackerKinds: readonly number[];
  private readonly blockerKinds: readonly number[];
  private readonly hasRequirements: boolean;
  /** For each kind of blocker, whether it can't block alone (CR 506.5). */
  private readonly shy: readonly boolean[];
  private readonly limits: readonly AttackerLimits[];
  private readonly worths: readonly (readonly number[])[];

  /** `obeyed[blocker][attacker]` is how many requirements that block obeys, or `NO_ROUTE`. */
  constructor(
    attackers: readonly AttackerLimits[],
    obeyed: readonly (readonly number[])[],
    shy: readonly boolean[] = [],
  ) {
    const rows = classify(obeyed.map((row, blocker) => row.join() + (shy[blocker] ? '!' : '')));
    this.shy = rows.firsts.map((blocker) => shy[blocker] === true);
    const columns = classify(
      attackers.map(({ least, most, requirements }, attacker) => {
        return [least, most, requirements, rows.firsts.map((row) => obeyed[row]![attacker])].join();
      }),
    );
    this.attackers = attackers;
    this.hasRequirements =
      attackers.some(({ requirements }) => requirements > 0) ||
      obeyed.some((row) => row.some((worth) => worth > 0));
    this.attackerKinds = columns.kindOf;
    this.blockerKinds = rows.kindOf;
    this.limits = columns.firsts.map((attacker) => attackers[attacker]!);
    this.worths = rows.firsts.map((row) =>
      columns.firsts.map((attacker) => obeyed[row]![attacker]!),
    );
  }

  /** The picks that are open to a blocker. Those before it have given each attacker `counts` blockers. */
  picksFor(
    blocker: number,
    counts: readonly number[],
    work: Pick<Work, 'blockNodes'>,
    needsCompany = false,
  ): number[] {
    const { attackers, attackerKinds, blockerKinds, worths } = this;
    const supply = worths.map(() => 0);
    for (const kind of blockerKinds.slice(blocker + 1)) supply[kind]!++;
    const known = new Map<string, number>();
    const scoreOf = (pick: number): number => {
      if (pick === NO_BLOCK) return this.bestInCompany(supply, counts, work, needsCompany);
      const worth = worths[blockerKinds[blocker]!]![attackerKinds[pick]!]!;
      const { least, most } = attackers[pick]!;
      if (worth === NO_ROUTE || counts[pick]! >= most || least > most) return IMPOSSIBLE;
      const key = `${attackerKinds[pick]} ${Math.min(counts[pick]!, least)}`;
      if (!known.has(key))
        known.set(
          key,
          worth +
            this.bestInCompany(
              supply,
              counts.with(pick, counts[pick]! + 1),
              work,
              this.isAlone(blockerKinds[blocker]!, counts),
            ),
        );
      return known.get(key)!;
    };
    const picks = [NO_BLOCK, ...attackers.keys()];
    const scores = picks.map(scoreOf);
    const top = scores.reduce((best, score) => Math.max(best, score));
    return top === IMPOSSIBLE ? [NO_BLOCK] : picks.filter((_, index) => scores[index] === top);
  }

  private isAlone(kind: number, counts: readonly number[]): boolean {
    return this.shy[kind]! && counts.every((count) => count === 0);
  }

  /** Until there are two blockers, or one that can block alone, each next block is tried. */
  private bestInCompany(
    supply: readonly number[],
    counts: readonly number[],
    work: Pick<Work, 'blockNodes'>,
    needsCompany: boolean,
  ): number {
    const isOpen =
      this.hasRequirements && this.shy.includes(true) && counts.every((count) => count === 0);
    if (!needsCompany && !isOpen) return this.bestScore(supply, counts, work);
    let best = needsCompany ? IMPOSSIBLE : 0;
    supply.forEach((left, kind) => {
      this.attackers.forEach(({ least, most }, pick) => {
        const worth = this.worths[kind]![this.attackerKinds[pick]!]!;
        if (left === 0 || worth === NO_ROUTE || counts[pick]! >= most || least > most) return;
        const rest = this.bestInCompany(
          supply.with(kind, left - 1),
          counts.with(pick, counts[pick]! + 1),
          work,
          this.isAlone(kind, counts),
        );
        best = Math.max(best, worth + rest);
      });
    });
    return best;
  }
  private bestScore(
    supply: readonly number[],
    counts: readonly number[],
    work: Pick<Work, 'blockNodes'>,
  ): number {
    const groups = this.limits.map((limits) => ({
      least: limits.least,
      most: limits.most,
      requirements: limits.requirements,
      open: 0,
      low: 0,
      high: 0,
      due: 0,
      room: 0,
    }));
    let settled = 0;
    counts.forEach((count, attacker) => {
      const group = groups[this.attackerKinds[attacker]!]!;
      if (count === 0) {
        if (group.least <= group.most) group.high = ++group.open;
        return;
      }
      settled += group.requirements;
      group.due += Math.max(0, group.least - count);
      group.room += group.most - count;
    });
    if (!this.hasRequirements && groups.every(({ due }) => due === 0)) return 0;
    let best = IMPOSSIBLE;
    const pending: (readonly AttackerGroup[])[] = [groups];
    for (let nodes = 0; pending.length > 0 && nodes < MOST_BLOCK_NODES; nodes++) {
      work.blockNodes++;
      const node = pending.pop()!;
      const { gain, received } = transport(supply, this.worths, node.map(placesAt));
      if (node.some((group, kind) => received[kind]! < compulsoryAt(group))) continue;
      const assured = node.reduce(
        (sum, group) => sum + group.low * group.requirements - COMPULSORY * compulsoryAt(group),
        0,
      );
      const bound = Math.floor(gain + assured + 1e-4);
      if (bound <= best) continue;
      const kind = node.findIndex((group, index) => !isWhole(group, received[index]!));
      if (kind < 0) {
        best = bound;
        continue;
      }
      const group = node[kind]!;
      const blocked = blockedIn(group, received[kind]!);
      pending.push(
        node.with(kind, { ...group, low: blocked + 1 }),
        node.with(kind, { ...group, high: blocked }),
      );
    }
    return settled + best;
  }
}

function compulsoryAt({ due, low, least }: AttackerGroup): number {
  return due + low * least;
}

/** The most blockers that a group takes if so many of its open attackers are blocked. */
function roomAt({ room, most }: AttackerGroup, blocked: number): number {
  return blocked === 0 ? room : room + blocked * most;
}

/** An attacker's requirements are spread over the blockers that it takes to block it. */
function placesAt(group: AttackerGroup): Places[] {
  const { due, low, high, least, requirements } = group;
  return [
    { count: compulsoryAt(group), worth: COMPULSORY },
    { count: (high - low) * least, worth: requirements / least },
    { count: roomAt(group, high) - due - high * least, worth: 0 },
  ];
}

function blockedIn({ due, least, high }: AttackerGroup, received: number): number {
  return Math.min(high, Math.floor((received - due) / least));
}

/** Whether that many blockers can be shared out legally, and earn all that the flow gave for them. */
function isWhole(group: AttackerGroup, received: number): boolean {
  const blocked = blockedIn(group, received);
  const earnsAll =
    group.requirements === 0 ||
    blocked === group.high ||
    (received - group.due) % group.least === 0;
  return earnsAll && received <= roomAt(group, blocked);
}
