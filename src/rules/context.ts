/**
 * What the running code is in the middle of. A context is never changed: `game.within` gives a
 * game with a narrower one, which is passed to the code that it concerns.
 */
import type { ActivatedAbility, Effect, TriggeredAbility } from '../model/definition/index.ts';
import { NO_PLAYER, type ObjectId, type PlayerId } from '../model/ids.ts';
import type { Command } from '../state/command.ts';
import type { Frame } from '../state/frame.ts';
import { NONE } from '../state/lists.ts';
import type { GameObject } from '../state/objects.ts';
import type { ProposedSpell } from './casting/proposal.ts';
import type { Debt } from './payment/debt.ts';
import type { Option, Question } from './question.ts';

/** Effects that are to follow the batch under way (CR 615.5). */
export interface Sequel {
  readonly effects: readonly Effect[];
  readonly frame: Frame;
}

/** Damage that is dealt at once, or tokens that are created at once. A replacement effect may add to it. */
export interface DamageBatch {
  readonly commands: Command[];
  /** The effects that have added something, and do so only once. */
  readonly addedBy: Frame[];
  readonly sequels: Sequel[];
  readonly preventions: Command[];
}

export interface LibrarySearch {
  readonly player: PlayerId;
  readonly owner: PlayerId;
  readonly cards: readonly ObjectId[];
}

export interface Resolution {
  readonly controller: PlayerId;
  /** Names the ability, if it counts its own resolutions. */
  readonly key: string;
  /** Receives the copies that it puts on the stack. */
  readonly copies: ObjectId[];
  /** Receives the cards that each player has looked through, until that library is shuffled (CR 701.23h). */
  searches?: LibrarySearch[];
  readonly ability?: ActivatedAbility | TriggeredAbility | null;
}

/** The objects that were picked beforehand for one action of a cost. */
export interface CostPicks {
  readonly effect: Effect;
  readonly ids: readonly ObjectId[];
}

/** What the mana ability under way has added, for the abilities that it triggers. */
export interface Produced {
  types: number;
  /** Whether the ability has finished, so that further mana is that of its triggers. */
  readonly isComplete: boolean;
  /** Whether something reads the colour, which must then be chosen at once. */
  readonly isColorRead: boolean;
  /** Whether it is the ability's own mana, and its source was tapped for it. */
  readonly isTapped?: boolean;
}

/** Settles a question that has several options, in place of simply asking it. */
export type Guide = (question: Question) => Option;

export interface Context {
  /** What `{select: 'candidate'}` yields. */
  readonly candidate: GameObject | null;
  readonly candidatePlayer: PlayerId;
  /** The defending player of an attack that is being considered. */
  readonly defendingPlayer: PlayerId;
  /** A card as the spell that it would be, while its casting is being considered. */
  readonly proposed: ProposedSpell | null;
  /** The choices made so far for `proposed`, while its cost is being worked out. */
  readonly proposedFrame: Frame | null;
  /** The spell or ability whose effect is under way. */
  readonly resolution: Resolution | null;
  /** Whether the running effect is one that its player chose to do. */
  readonly isOptional: boolean;
  /** The replacement effects whose own effects are under way, and so cannot apply (CR 614.5). */
  readonly replacing: readonly string[];
  readonly batch: DamageBatch | null;
  /** The move that an entering replacement is changing. */
  readonly entering: Command | null;
  readonly picks: CostPicks | null;
  /** The payment for which a mana ability is being activated. */
  readonly paying: Debt | null;
  readonly guide: Guide | null;
  readonly produced: Produced | null;
  /** Whether the power and toughness of a card off the battlefield are being worked out. */
  readonly isSizingCard: boolean;
  /** How many calls of modules are under way, one within another. */
  readonly moduleDepth: number;
}

export const NO_CONTEXT = copyContext({
  candidate: null,
  candidatePlayer: NO_PLAYER,
  defendingPlayer: NO_PLAYER,
  proposed: null,
  proposedFrame: null,
  resolution: null,
  isOptional: false,
  replacing: NONE,
  batch: null,
  entering: null,
  picks: null,
  paying: null,
  guide: null,
  produced: null,
  isSizingCard: false,
  moduleDepth: 0,
});

/** One literal, not a spread, keeps every context in one hidden class. */
export function copyContext(from: Context): { -readonly [Key in keyof Context]: Context[Key] } {
  return {
    candidate: from.candidate,
    candidatePlayer: from.candidatePlayer,
    defendingPlayer: from.defendingPlayer,
    proposed: from.proposed,
    proposedFrame: from.proposedFrame,
    resolution: from.resolution,
    isOptional: from.isOptional,
    replacing: from.replacing,
    batch: from.batch,
    entering: from.entering,
    picks: from.picks,
    paying: from.paying,
    guide: from.guide,
    produced: from.produced,
    isSizingCard: from.isSizingCard,
    moduleDepth: from.moduleDepth,
  };
}
