import type { Batch, GameRange } from '../batch.ts';

/** Plays a match's batches, here or elsewhere. */
export interface Runner {
  /** How many batches may usefully be under way at once. */
  readonly capacity: number;
  /** The threads that have played. */
  readonly workers: number;
  play(range: GameRange): Promise<Batch>;
  /** The first games of a batch that is under way, as far as they are known to have ended. */
  finishedOf?(range: GameRange): Batch | undefined;
  /** `isFinished` is false when the run was cut short, and may be resumed. */
  close(isFinished: boolean): Promise<void>;
}
