import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { MILLISECONDS_TO_CLOSE, unlessAborted } from '../../sim/abort.ts';
import { findModules } from '../../sim/code-files.ts';
import { findBot } from '../../sim/players.ts';
import { addressOf } from '../../sim/redis/queue.ts';
import { Service } from '../../sim/redis/serve.ts';
import { Exit } from '../exit.ts';
import { catchingSignals } from '../interruption.ts';
import type { ModuleOptions, OutputOptions } from '../options.ts';
import { printError, type CommandOutput } from '../output.ts';
import { counted } from '../text.ts';

export interface WorkerOptions extends OutputOptions, ModuleOptions {
  readonly redis: string;
  readonly workers?: number;
  readonly bots?: readonly string[];
}

export async function worker(options: WorkerOptions): Promise<CommandOutput> {
  const { redis, workers: threads = availableParallelism() } = options;
  const address = addressOf(redis);
  const found = await Promise.all((options.bots ?? []).map(findBot));
  const bots = found.filter((bot) => typeof bot !== 'string');
  const service = new Service({
    threads,
    bots,
    modules: await findModules(options),
    onNotice: printError,
  });
  const { version } = service;
  const announce = (): void =>
    printError(`apnap ${version} is taking jobs from ${address} on ${counted(threads, 'thread')}.`);
  await catchingSignals((signal) => {
    const served = service.serve(redis, announce, once(signal, 'abort'));
    return unlessAborted(served, signal, MILLISECONDS_TO_CLOSE);
  });

  const { jobs, games, refused } = service;
  return {
    exit: Exit.Done,
    json: { version, jobs, games, refused },
    lines: [`Played ${counted(games, 'game')} in ${counted(jobs, 'job')}, and refused ${refused}.`],
  };
}
