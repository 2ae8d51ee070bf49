/** What decided a game of `sim`: enough to play it again, and small enough to send from a worker. */
import type { Ruleset } from '../../model/ruleset.ts';
import type { Fault } from '../fault.ts';
import { packDecks, type PackedDecks } from '../match.ts';
import type { Seating } from '../seating.ts';

interface Course {
  /** Its number in its run. */
  readonly game: number;
  readonly bots: readonly string[];
  /** By seat: the decks'. */
  readonly names?: readonly string[];
  /** Every answer that was given. */
  readonly choices: readonly number[];
  /** What the game threw, if it did. */
  readonly error: Fault | null;
  readonly ruleset?: Ruleset;
  /** The names of the modules that were passed. */
  readonly modules?: readonly string[];
}

export interface Transcript extends Course, PackedDecks {
  /** The game's own seed, not its run's. */
  readonly seed: number;
  readonly first: number;
}

export function transcriptOf({ seats, seed, first }: Seating, course: Course): Transcript {
  return { ...course, seed, first, ...packDecks(seats.map(({ deck }) => deck)) };
}
