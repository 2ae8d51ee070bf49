import { FEWEST_GAMES_A_WORKER } from '../../sim/limits.ts';
import { DEFAULT_GAMES, type LabOptions, type MatchOptions } from './flags.ts';

/**
 * Starting a thread would be much of the time of a run that is too small for a second one. So that
 * thread starts while the command loads its code and reads its decks.
 */
export async function withHeadStart(
  { games = DEFAULT_GAMES, redis, replay, bestOf }: LabOptions & MatchOptions,
  command: () => Promise<void>,
): Promise<void> {
  const isSmall = bestOf === undefined && games < 2 * FEWEST_GAMES_A_WORKER;
  if (!isSmall || redis !== undefined || replay !== undefined) return command();
  const { withSpareThread } = await import('../../sim/runners/threads.ts');
  return withSpareThread(command);
}
