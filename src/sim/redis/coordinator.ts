/**
 * Hands a match's batches to workers through BullMQ. A job's id follows from its content, and its
 * result stays in Redis until the run is over. So a coordinator that starts again finds what was
 * played, and each batch is read once however often it was played.
 */
import { Queue, type Job } from 'bullmq';
import type { Redis } from 'ioredis';
import { createHash } from 'node:crypto';
import { setMaxListeners } from 'node:events';
import { basename } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { InputError } from '../../model/errors.ts';
import { unlessAborted } from '../abort.ts';
import type { Batch, GameRange } from '../batch.ts';
import { makeMatchText, type Match } from '../match.ts';
import type { Runner } from '../runners/runner.ts';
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

/** What a job's data is cut down to once it has been played, to spare the server's memory. */
type SpentTime = Pick<JobData, 'range'>;

type Work = Omit<JobData, 'range' | 'run'>;

const JOBS_UNDER_WAY = 256;
const POLL_MILLISECONDS = 50;
const POLLS_BETWEEN_ROLL_CALLS = 60;
const RECONNECTIONS = 10;
const MOST_SILENT_SECONDS = 10;
const MILLISECONDS_TO_LEAVE = 10_000;
const MOST_REFUSALS = 10;
/** The jobs of a run that is never resumed are dropped after a week. */
const KEPT = { age: 7 * 24 * 60 * 60 };

export async function startCoordinator(
  match: Match,
  url: string,
  onNotice: (message: string) => void = () => undefined,
): Promise<Runner> {
  const bots = match.bots.map((bot) => {
    if (typeof bot === 'string') return bot;
    if ('digest' in bot) return { name: bot.name, digest: bot.digest };
    throw new InputError(`The bot "${bot.name}" is a function, which workers cannot be sent.`);
  });
  const modules = (match.modules ?? []).map(({ name, digest }) => ({
    name: basename(name),
    digest,
  }));
  const work = { version: engineVersion(), match: makeMatchText(match), bots, modules };
  return new Coordinator(work, await connect(url, RECONNECTIONS), addressOf(url), onNotice);
}

class Coordinator implements Runner {
  readonly capacity = JOBS_UNDER_WAY;
  private readonly work: Work;
  private readonly runId: string;
  private readonly redis: Redis;
  private readonly address: string;
  private readonly onNotice: (message: string) => void;
  private readonly queue: Queue<JobData | SpentTime, Batch | null>;
  private readonly jobIds: string[] = [];
  /** By the job's id: those whose results have not been read. */
  private readonly awaited = new Map<string, GameRange>();
  private readonly stopPulse: () => void;
  private readonly players = new Set<string>();
  private readonly noticed = new Set<string>();
  private readonly closing = new AbortController();
  private readonly silence = new AbortController();
  /** Results are taken in order, so only the oldest job is watched. */
  private previous: Promise<unknown> = Promise.resolve();

  constructor(work: Work, redis: Redis, address: string, onNotice: (message: string) => void) {
    this.work = work;
    this.runId = createHash('sha256').update(JSON.stringify(work)).digest('hex').slice(0, 24);
    this.redis = redis;
    setMaxListeners(JOBS_UNDER_WAY + 1, this.silence.signal);
    this.address = address;
    this.onNotice = onNotice;
    this.queue = new Queue(QUEUE, { connection: redis });
    // The command that fails reports it.
    this.queue.on('error', () => undefined);
    this.stopPulse = startPulse(
      () => redis.set(runKey(this.runId), '', 'EX', ALIVE_SECONDS),
      (seconds) => this.hearSilence(seconds),
    );
  }

  /** The worker processes whose results were used. */
  get workers(): number {
    return this.players.size;
  }

  play(range: GameRange): Promise<Batch> {
    const id = `${this.runId}-${range.start}-${range.end}`;
    this.jobIds.push(id);
    this.awaited.set(id, range);
    const result = Promise.all([this.add(id, range), this.previous]).then(() =>
      this.resultOf(id, range),
    );
    const batch = this.unlessSilent(result).catch((error: unknown) => {
      throw this.explained(error);
    });
    this.previous = batch;
    return batch;
  }

  async close(isFinished: boolean): Promise<void> {
    this.closing.abort();
    this.stopPulse();
    // The results are at hand, so a job that cannot be removed is just left to expire.
    const removals = isFinished ? this.jobIds.map((id) => this.queue.remove(id)) : [];
    const left = Promise.allSettled([this.redis.del(runKey(this.runId)), ...removals]);
    if (!this.silence.signal.aborted)
      await unlessAborted(left, AbortSignal.timeout(MILLISECONDS_TO_LEAVE));
    this.redis.disconnect();
  }

  private hearSilence(seconds: number): void {
    if (seconds === SECONDS_BEFORE_NOTICE)
      this.onNotice(`Redis at ${this.address} does not answer. Waiting for it.`);
    if (seconds === MOST_SILENT_SECONDS) this.silence.abort();
  }

  private async unlessSilent(result: Promise<Batch>): Promise<Batch> {
    const batch = await unlessAborted(result, this.silence.signal);
    if (batch !== undefined) return batch;
    throw this.failure(`it has not answered for ${MOST_SILENT_SECONDS} seconds`);
  }

  /** BullMQ ignores a job whose id it already has. */
  private async add(jobId: string, range: GameRange): Promise<void> {
    const options = { jobId, removeOnComplete: KEPT, removeOnFail: KEPT };
    await this.queue.add('games', { ...this.work, run: this.runId, range }, options);
    // BullMQ drops old jobs only as later ones finish, which on an idle server is never.
    await this.expire(jobId, 'wait');
  }

  private async expire(...names: string[]): Promise<void> {
    await Promise.all(names.map((name) => this.redis.expire(this.queue.toKey(name), KEPT.age)));
  }

  private async resultOf(id: string, range: GameRange): Promise<Batch> {
    for (let poll = 1, failures = 0; ; poll++) {
      const state = await this.queue.getJobState(id);
      const job = ['completed', 'failed'].includes(state) ? await this.queue.getJob(id) : undefined;
      if (job?.returnvalue && state === 'completed') {
        this.players.add(job.processedBy ?? '');
        this.awaited.delete(id);
        await job.updateData({ range });
        return job.returnvalue;
      }
      // A worker dropped it while this process was not heard from.
      if (job && state === 'completed') await this.queue.remove(id);
      else if (job) await this.retry(job, ++failures);
      // It was dropped, or another coordinator of the same run has removed it. So may the others be.
      if (state === 'unknown')
        await Promise.all([...this.awaited].map((entry) => this.add(...entry)));
      if (poll % POLLS_BETWEEN_ROLL_CALLS === 0 && !(await this.hasWorker())) {
        this.notice(`Waiting for a worker. Start one with "apnap worker --redis URL".`);
      }
      await setTimeout(POLL_MILLISECONDS, undefined, { signal: this.closing.signal });
    }
  }

  /** The first failure may be from before a restart, so it never ends the run. */
  private async retry(job: Job, failures: number): Promise<void> {
    const { failedReason } = job;
    if (failures >= MOST_REFUSALS || (failures > 1 && !(await this.hasWorker()))) {
      if (!failedReason.startsWith(REFUSED)) throw new Error(`A worker failed: ${failedReason}`);
      throw new InputError(`${failedReason} Then run this command again: it resumes.`);
    }
    await job.retry('failed', { resetAttemptsMade: true });
    if (failures === 1 && (await this.hasWorker())) this.notice(failedReason);
  }

  /** Of this version. */
  private async hasWorker(): Promise<boolean> {
    return (await this.redis.exists(workerKey(this.work.version))) > 0;
  }

  private notice(message: string): void {
    if (!this.noticed.has(message)) this.onNotice(message);
    this.noticed.add(message);
  }

  private explained(error: unknown): unknown {
    const isRefusal = error instanceof Error && error.name === 'ReplyError';
    if (error instanceof InputError || (this.redis.status === 'ready' && !isRefusal)) return error;
    return this.failure(isRefusal ? error.message : 'the connection was lost');
  }

  private failure(cause: string): InputError {
    return new InputError(
      `Redis at ${this.address} failed (${cause}). Fix that and run this command again: it resumes.`,
    );
  }
}
