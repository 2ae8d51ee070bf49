/** Saves the replays of the games that threw. */
import { MILLISECONDS_TO_CLOSE, unlessAborted } from '../../sim/abort.ts';
import type { Match, Transcript } from '../../sim/index.ts';
import { saveReplay } from '../../sim/replay/save.ts';
import { startThreads } from '../../sim/runners/threads.ts';
import { printError } from '../output.ts';
import type { FailedGame } from './run-text.ts';

/** After a signal, how long the replays may still take to record. */
const MILLISECONDS_TO_FILM = 500;

export async function saveFailures(
  transcripts: readonly Transcript[],
  modules: Match['modules'],
  folder: string,
  signal: AbortSignal,
): Promise<FailedGame[]> {
  // Recording a game plays it again, which this thread must not do while it listens for signals.
  const thread = startThreads(1);
  const save = async (transcript: Transcript): Promise<string | null> => {
    const filmed = thread.film({ transcript, modules });
    const text = await unlessAborted(filmed, signal, MILLISECONDS_TO_FILM);
    return text === undefined ? null : saveReplay(text, transcript.game, folder);
  };
  const saves = await Promise.allSettled(transcripts.map(save));
  await unlessAborted(thread.close(), signal, MILLISECONDS_TO_CLOSE);

  const refused = saves.find((one) => one.status === 'rejected');
  if (refused) {
    const { message } = refused.reason as Error;
    printError(`Replays could not be saved (${message}). Give another folder with --errors DIR.`);
  }
  if (saves.some((one) => one.status === 'fulfilled' && one.value === null)) {
    printError('There was no time to save every replay. Save one with --replay N --save FILE.');
  }
  return transcripts.map(({ game, error }, index) => {
    const one = saves[index]!;
    return { game, error: error!.message, replay: one.status === 'fulfilled' ? one.value : null };
  });
}
