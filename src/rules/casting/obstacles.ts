import type { Rule } from '../abilities/statics.ts';
import type { Active } from '../board/board.ts';
import type { Bill } from '../payment/bill.ts';
import type { Rules } from '../rules.ts';

/** The first thing that stands in the way of an action. `why/uses.ts` puts it into words. */
export type Obstacle =
  | {
      readonly kind:
        /** It can be done only when a sorcery could be cast. */
        | 'timing'
        | 'splitSecond'
        | 'noManaCost'
        | 'noLandPlay'
        /** A plotted card waits for a later turn. */
        | 'tooSoon'
        /** A condition of the ability, of the alternative cost or of the permit does not hold. */
        | 'condition'
        | 'zone'
        | 'tapped'
        | 'summoningSick'
        | 'usedUp'
        | 'targets'
        /** A plain mana ability is left to automatic payment. */
        | 'automatic';
    }
  | { readonly kind: 'forbidden'; readonly by: Active<Rule> }
  /** `game` is the game as the bill was worked out in it. */
  | { readonly kind: 'cost'; readonly game: Rules; readonly bill: Bill };
