/** A worker process: takes jobs from the queue and plays them on its threads. */
import { Worker, type Job } from 'bullmq';
import { hostname } from 'node:os';
import { setTimeout } from 'node:timers/promises';
import type { Batch } from '../batch.ts';
import type { CodeFile } from '../code-files.ts';
import type { BotFile } from '../players.ts';
import { startThreads, type Threads } from '../runners/threads.ts';
import { SECONDS_BEFORE_NOTICE, startPulse } from './pulse.ts';
import {
  ALIVE_SECONDS,
  QUEUE,
  REFUSED,
  addressOf,
  connect,
  runKey,
  workerKey,
  type JobData,
} from './queue.ts';
import { engineVersion } from '../version.ts';

export interface ServiceOptions {
  readonly threads: number;
  /** The users' bots and modules that jobs may ask for. */
  readonly bots: readonly BotFile[];
  readonly modules: readonly CodeFile[];
  readonly onNotice: (message: string) => void;
}

/** Games run on other threads, so a live worker renews its locks in time. */
const LOCK_MILLISECONDS = 6000;
const STALL_CHECK_MILLISECONDS = 2000;
/** A job is not to blame when its workers are killed. */
const MOST_STALLS = 100;
/** A worker that refuses is slow about it, so that those who can play get most of the jobs. */
const REFUSAL_MILLISECONDS = 1000;

export class Service {
  readonly version = engineVersion();
  jobs = 0;
  games = 0;
  refused = 0;
  private readonly options: ServiceOptions;
  private lastNotice = '';
  private isLeaving = false;

  constructor(options: ServiceOptions) {
    this.options = options;
  }

  /** Serves until `stopped` settles. The jobs in hand then go back to the other workers. */
  async serve(url: string, onReady: () => void, stopped: Promise<unknown>): Promise<void> {
    const connection = await connect(url, Infinity);
    const threads = startThreads(this.options.threads);
    const worker = new Worker<JobData, Batch | null>(
      QUEUE,
      async (job) => {
        const isWanted = (await connection.exists(runKey(job.data.run))) > 0;
        return isWanted ? this.play(job, threads).catch((error: Error) => this.fail(error)) : null;
      },
      {
        connection,
        name: `${this.version}@${encodeURIComponent(hostname())}/${process.pid}`,
        concurrency: this.options.threads,
        lockDuration: LOCK_MILLISECONDS,
        stalledInterval: STALL_CHECK_MILLISECONDS,
        maxStalledCount: MOST_STALLS,
      },
    );
    worker.on('error', (error) => this.notice(`Redis: ${error.message || error.name}`));
    // The job of a run that nobody waits for is dropped. The run adds it again if it is resumed.
    worker.on('completed', (job, batch) => {
      if (batch === null) job.remove().catch(() => undefined);
    });
    const stopPulse = startPulse(
      () => connection.set(workerKey(this.version), '', 'EX', ALIVE_SECONDS),
      (seconds) => {
        if (seconds !== SECONDS_BEFORE_NOTICE) return;
        this.options.onNotice(`Redis at ${addressOf(url)} does not answer. Waiting for it.`);
      },
    );
    await worker.waitUntilReady();
    onReady();
    await stopped;
    this.isLeaving = true;
    stopPulse();
    await worker.close(true);
    await threads.close();
    connection.disconnect();
  }

  private fail(error: Error): Promise<never> {
    // A job that was cut off has not failed. It is left unsettled, and its lock runs out.
    if (this.isLeaving) return new Promise(() => undefined);
    this.notice(error.message);
    return Promise.reject(error);
  }

  private async play({ data }: Job<JobData>, threads: Threads): Promise<Batch> {
    if (data.version !== this.version) {
      await this.refuse(
        `has version ${this.version}, but the run has ${data.version}. ` +
          'Install the same build of apnap on both.',
      );
    }
    const bots: (string | BotFile)[] = [];
    for (const bot of data.bots) {
      if (typeof bot === 'string') {
        bots.push(bot);
        continue;
      }
      const file = this.options.bots.find(({ digest }) => digest === bot.digest);
      if (file) bots.push({ ...file, name: bot.name });
      else await this.refuse(`lacks the bot ${bot.name}. Give it the same file with --bots.`);
    }
    const modules: CodeFile[] = [];
    for (const { name, digest } of data.modules) {
      const file = this.options.modules.find((one) => one.digest === digest);
      modules.push(
        file ??
          (await this.refuse(
            `lacks the module ${name}. Give it the same file with --module or --script.`,
          )),
      );
    }
    const batch = await threads.run({ match: data.match, bots, modules, range: data.range });
    this.jobs++;
    this.games += batch.outcomes.length;
    return batch;
  }

  private async refuse(why: string): Promise<never> {
    this.refused++;
    await setTimeout(REFUSAL_MILLISECONDS);
    throw new Error(`${REFUSED}the worker on ${hostname()} ${why}`);
  }

  private notice(message: string): void {
    if (message !== this.lastNotice) this.options.onNotice(message);
    this.lastNotice = message;
  }
}
