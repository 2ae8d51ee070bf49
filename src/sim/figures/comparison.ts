/** The figures of two decks that played the same opponents on the same shuffles. */
import { winnerOfTrial, type GameOutcome } from '../outcome.ts';
import { rated, type Rated } from './record.ts';
import { pairedInterval, weigh, widened, type Interval, type Pairs } from './statistics.ts';

interface PairCounts extends Pairs {
  /** The pairs that both decks won. */
  both: number;
}

export interface Difference extends Pairs {
  base: Rated;
  variant: Rated;
  /** The variant's win rate less the base's, and its 95% interval. */
  difference: number;
  interval: Interval;
}

/** `difference` and `interval` are weighted by the opponents' shares, and the counts are not. */
export interface DeckComparison extends Difference {
  /** How many times as many games would give this precision without the pairing. */
  pairingGain: number | null;
  /** For each opponent. */
  against: Difference[];
}

const FIRST_OPPONENT = 2;

function noPairs(): PairCounts {
  return { pairs: 0, gained: 0, lost: 0, both: 0 };
}

/** A pair in which either game threw is left out. */
export class PairTally {
  private readonly all = noPairs();
  private readonly byOpponent: (PairCounts | undefined)[] = [];
  private base: GameOutcome | null = null;

  add(game: number, outcome: GameOutcome | null): void {
    if (game % 2 === 0) this.base = outcome;
    if (game % 2 === 0 || this.base === null || outcome === null) return;
    const baseWon = winnerOfTrial(this.base) === 0;
    const variantWon = winnerOfTrial(outcome) === 0;
    const opponent = outcome.seats[1]!.entrant - FIRST_OPPONENT;
    for (const counts of [this.all, (this.byOpponent[opponent] ??= noPairs())]) {
      counts.pairs++;
      if (baseWon && variantWon) counts.both++;
      else if (variantWon) counts.gained++;
      else if (baseWon) counts.lost++;
    }
  }

  /** `shares` has an entry for each opponent. */
  figures(shares: readonly number[]): DeckComparison {
    const overall = differenceOf(this.all);
    const against = shares.map((_, at) => differenceOf(this.byOpponent[at] ?? noPairs()));
    const { weights, trials, unmet } = weigh(
      against.map(({ pairs }, at) => ({ share: shares[at]!, games: pairs })),
    );
    const shareOf = (key: 'gained' | 'lost'): number =>
      against.reduce((sum, part, at) => sum + (weights[at]! * part[key]) / (part.pairs || 1), 0);
    const [gained, lost] = [shareOf('gained'), shareOf('lost')];
    const interval = pairedInterval({
      pairs: trials,
      gained: gained * trials,
      lost: lost * trials,
    });
    return {
      ...overall,
      difference: gained - lost,
      interval: widened(interval, unmet, [-1, 1]),
      pairingGain: gainOf(overall),
      against,
    };
  }
}

function differenceOf(counts: PairCounts): Difference {
  const { pairs, gained, lost, both } = counts;
  return {
    pairs,
    gained,
    lost,
    base: rated({ games: pairs, wins: both + lost }),
    variant: rated({ games: pairs, wins: both + gained }),
    difference: pairs === 0 ? 0 : (gained - lost) / pairs,
    interval: pairedInterval(counts),
  };
}

/** The variance of a difference of independent games, over that of a difference within a pair. */
function gainOf({ pairs, gained, lost, base, variant, difference }: Difference): number | null {
  const paired = (gained + lost) / pairs - difference ** 2;
  const variance = ({ wins }: Rated): number => (wins / pairs) * (1 - wins / pairs);
  return paired > 0 ? (variance(base) + variance(variant)) / paired : null;
}
