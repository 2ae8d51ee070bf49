/** What a coordinator and its workers share: the queue, the shape of a job, and the server. */
import { Redis } from 'ioredis';
import { InputError } from '../../model/errors.ts';
import type { GameRange } from '../batch.ts';

export const QUEUE = 'apnap';

/** A user's bot or module, without its path: a worker never runs code that a job names. */
export interface BotMark {
  readonly name: string;
  readonly digest: string;
}

/** All that a worker needs to play some games. */
export interface JobData {
  readonly version: string;
  /** For `runKey`. */
  readonly run: string;
  /** From `makeMatchText`: the decks, their cards' definitions and the seed. */
  readonly match: string;
  readonly bots: readonly (string | BotMark)[];
  readonly modules: readonly BotMark[];
  readonly range: GameRange;
}

/** Starts the message of a job that a worker would not play. */
export const REFUSED = 'Refused: ';

/** How long a sign of life lasts. Each is renewed every second. */
export const ALIVE_SECONDS = 5;

const CONNECT_MILLISECONDS = 3000;

/** For messages, which must not show a password. */
export function addressOf(url: string): string {
  const parsed = URL.canParse(url) ? new URL(url) : undefined;
  if (!parsed?.host || !/^rediss?:$/.test(parsed.protocol) || !/^(\/\d*)?$/.test(parsed.pathname)) {
    throw new InputError('--redis is not a Redis URL. Give one such as redis://localhost:6379.');
  }
  return parsed.host;
}

/**
 * A connection that is ready, or an error within seconds. If it is lost later, it is tried again
 * that many times, half a second apart.
 */
export async function connect(url: string, retries: number): Promise<Redis> {
  const address = addressOf(url);
  let wasReady = false;
  const redis = new Redis(url, {
    connectTimeout: CONNECT_MILLISECONDS,
    maxRetriesPerRequest: null,
    retryStrategy: (tries) => (wasReady && tries <= retries ? 500 : null),
  });
  let timer: NodeJS.Timeout | undefined;
  try {
    await new Promise((resolve, reject) => {
      timer = setTimeout(() => reject(new Error('it does not answer')), CONNECT_MILLISECONDS);
      redis.on('ready', resolve).on('error', reject);
      redis.on('end', () => reject(new Error('it closed the connection')));
    });
  } catch (error) {
    redis.disconnect();
    const { code, message } = error as NodeJS.ErrnoException;
    throw new InputError(
      `Redis at ${address} cannot be used (${message || code}). ` +
        'Check the URL, and that the server is running.',
    );
  } finally {
    clearTimeout(timer);
  }
  wasReady = true;
  return redis;
}

/** It exists while a run's coordinator is alive. Workers drop the jobs of any other run. */
export function runKey(run: string): string {
  return `${QUEUE}:run:${run}`;
}

/** It exists while a worker of this version is alive. Managed servers forbid `CLIENT LIST`. */
export function workerKey(version: string): string {
  return `${QUEUE}:worker:${version}`;
}
