/**
 * Ctrl-C and SIGTERM. Left alone, they end the process at once, whatever it is doing. Once they are
 * caught, they are heard only while this thread is idle. So a command catches them only while it
 * has results to lose, and meanwhile runs no rules and no user's code on this thread.
 */
import { setTimeout } from 'node:timers/promises';
import { MILLISECONDS_TO_CLOSE } from '../sim/abort.ts';
import { Exit } from './exit.ts';

const STATUSES = { SIGINT: Exit.Interrupted, SIGTERM: Exit.Terminated };
type SignalName = keyof typeof STATUSES;

/** npx passes on a Ctrl-C that the terminal has already sent. A later one is the user's. */
const ECHO_MILLISECONDS = 1000;

let first: { readonly name: SignalName; readonly time: number } | undefined;

let liveThreads = 0;
process.on('worker', (thread) => {
  liveThreads++;
  thread.once('exit', () => liveThreads--);
});

/**
 * Runs `work` with a signal that Ctrl-C and SIGTERM abort. The work should then end promptly, with
 * what it has so far.
 */
export async function catchingSignals<Result>(
  work: (signal: AbortSignal) => Promise<Result>,
): Promise<Result> {
  const controller = new AbortController();
  const hear = (name: SignalName): void => {
    first ??= { name, time: performance.now() };
    if (performance.now() - first.time > ECHO_MILLISECONDS) dieOf(name);
    controller.abort();
  };
  process.on('SIGINT', hear).on('SIGTERM', hear);
  try {
    return await work(controller.signal);
  } finally {
    // After a signal they stay, so that its echo cannot cut off the output.
    if (first === undefined) {
      process.off('SIGINT', hear).off('SIGTERM', hear);
    }
  }
}

/** If a signal was caught, ends the process once its output is out, whatever is still under way. */
export async function exitIfSignalled(): Promise<void> {
  if (first === undefined) return;
  for (const stream of [process.stdout, process.stderr]) {
    await new Promise((resolve) => stream.write('', resolve));
  }
  if (liveThreads > 0) await setTimeout(MILLISECONDS_TO_CLOSE);
  // `process.exit` would wait for a thread that is held in a call to the system.
  if (liveThreads > 0) dieOf(first.name);
  process.exit(STATUSES[first.name]);
}

function dieOf(name: SignalName): void {
  process.removeAllListeners(name);
  process.kill(process.pid, name);
}
