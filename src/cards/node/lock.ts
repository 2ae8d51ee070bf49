/** Lets one process at a time change a file. */
import { readFile, rm, stat, writeFile } from 'node:fs/promises';
import { hostname } from 'node:os';
import { setTimeout } from 'node:timers/promises';

const POLL_MILLISECONDS = 50;
/** A change takes seconds, so a lock of this age was left behind. */
const STALE_MILLISECONDS = 120_000;

export async function withLock<Result>(path: string, work: () => Promise<Result>): Promise<Result> {
  const lock = `${path}.lock`;
  while (!(await take(lock))) {
    if (await isLeftBehind(lock)) await rm(lock, { force: true });
    else await setTimeout(POLL_MILLISECONDS);
  }
  try {
    return await work();
  } finally {
    await rm(lock, { force: true });
  }
}

async function take(lock: string): Promise<boolean> {
  try {
    await writeFile(lock, `${process.pid} ${hostname()}`, { flag: 'wx' });
    return true;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'EEXIST') return false;
    throw error;
  }
}

async function isLeftBehind(lock: string): Promise<boolean> {
  const read = (): Promise<string> => readFile(lock, 'utf8').catch(() => '');
  const owner = await read();
  const [pid, host] = owner.split(' ');
  const { mtimeMs } = await stat(lock).catch(() => ({ mtimeMs: Date.now() }));
  const isDead = host === hostname() && !isRunning(Number(pid));
  // The owner may have finished meanwhile, and another have taken the lock.
  return (isDead || Date.now() - mtimeMs > STALE_MILLISECONDS) && (await read()) === owner;
}

function isRunning(pid: number): boolean {
  try {
    // Signal 0 only asks whether there is such a process.
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code !== 'ESRCH';
  }
}
