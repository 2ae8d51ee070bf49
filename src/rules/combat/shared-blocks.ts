/**
 * CR 509.1b, 509.1c, where a creature can block several attackers or only so many creatures can block. The flow
 * of `block-search.ts` cannot say either, so this goes through the blocks one by one, and keeps the best
 * score for each way in which they can have left things.
 */
import { countBits } from '../../state/lists.ts';
import type { Work } from '../rules.ts';
import type { AttackerLimits } from './block-search.ts';
import { NO_ROUTE } from './transport.ts';

/** For one block. Past it only the best ways so far are followed. */
const MOST_WAYS = 500;

export interface BlockerTerms {
  /** How many attackers it can block. */
  readonly most: number;
  readonly needsCompany: boolean;
  /** By attacker: how many requirements of the attacker's that block obeys, or `NO_ROUTE`. */
  readonly lured: readonly number[];
  /** By attacker: a bit for each of the blocker's own requirements that the block obeys. */
  readonly duties: readonly number[];
}

export interface BlockTerms {
  readonly attackers: readonly AttackerLimits[];
  readonly blockers: readonly BlockerTerms[];
  readonly mostBlockers: number;
}

/** The attackers that a creature blocks, and whether it may still block more. */
export interface Blocking {
  readonly attackers: readonly number[];
  readonly isOpen: boolean;
}

/** What the blocks so far leave for the later ones. */
interface Way {
  readonly score: number;
  /** By attacker, up to the number past which it makes no difference. */
  readonly counts: readonly number[];
  readonly blockers: number;
  readonly needsCompany: boolean;
  /** Of the creature whose blocks are being gone through. */
  readonly blocks: number;
  readonly duties: number;
}

/** The most requirements that a legal declaration with these blocks obeys, or `-Infinity` if there is none. */
export function bestScore(
  terms: BlockTerms,
  made: readonly Blocking[],
  work: Pick<Work, 'blockNodes'>,
): number {
  const counts = terms.attackers.map(() => 0);
  let ways: Way[] = [{ score: 0, counts, blockers: 0, needsCompany: false, blocks: 0, duties: 0 }];
  const needsAny = terms.blockers.some(({ needsCompany }) => needsCompany);
  terms.blockers.forEach((blocker, index) => {
    const { attackers: own, isOpen } = made[index]!;
    for (const attacker of own)
      ways = ways.flatMap((way) => withBlock(terms, way, blocker, attacker));
    for (const attacker of isOpen ? terms.attackers.keys() : []) {
      const isStarted = made.some((other) => other.attackers.includes(attacker));
      const { least, requirements } = terms.attackers[attacker]!;
      const worth = requirements + blocker.lured[attacker]! + blocker.duties[attacker]!;
      const mayHelp = worth > 0 || needsAny || (least > 1 && (isStarted || hasRequirements(terms)));
      if (own.includes(attacker) || blocker.lured[attacker] === NO_ROUTE || !mayHelp) continue;
      work.blockNodes++;
      ways = distinctWays([
        ...ways,
        ...ways.flatMap((way) => withBlock(terms, way, blocker, attacker)),
      ]);
    }
    ways = distinctWays(ways.map((way) => ({ ...way, blocks: 0, duties: 0 })));
  });
  return Math.max(...ways.filter((way) => isLegal(terms, way)).map(({ score }) => score));
}

function hasRequirements({ blockers }: BlockTerms): boolean {
  return blockers.some(({ lured, duties }) => [...lured, ...duties].some((worth) => worth > 0));
}

function withBlock(terms: BlockTerms, way: Way, blocker: BlockerTerms, attacker: number): Way[] {
  const { least, most, requirements } = terms.attackers[attacker]!;
  const count = way.counts[attacker]!;
  const blockers = way.blockers + Number(way.blocks === 0);
  if (way.blocks >= blocker.most || count >= most || blockers > terms.mostBlockers) return [];
  const newDuties = countBits(blocker.duties[attacker]! & ~way.duties);
  const isCounted = most < Infinity || least > 1 || requirements > 0;
  const counted = Math.min(count + 1, most < Infinity ? most : least);
  return [
    {
      score: way.score + blocker.lured[attacker]! + newDuties + (count === 0 ? requirements : 0),
      counts: isCounted ? way.counts.with(attacker, counted) : way.counts,
      blockers: terms.mostBlockers < Infinity ? blockers : Math.min(2, blockers),
      needsCompany: way.needsCompany || blocker.needsCompany,
      blocks: way.blocks + 1,
      duties: way.duties | blocker.duties[attacker]!,
    },
  ];
}

function distinctWays(ways: readonly Way[]): Way[] {
  const best = new Map<string, Way>();
  for (const way of ways.toSorted((one, other) => other.score - one.score)) {
    const key = [way.counts, way.blockers, way.needsCompany, way.blocks, way.duties].join(' ');
    if (!best.has(key) && best.size < MOST_WAYS) best.set(key, way);
  }
  return [...best.values()];
}

function isLegal({ attackers }: BlockTerms, { counts, blockers, needsCompany }: Way): boolean {
  const areEnough = counts.every((count, index) => count === 0 || count >= attackers[index]!.least);
  return areEnough && (!needsCompany || blockers > 1);
}
