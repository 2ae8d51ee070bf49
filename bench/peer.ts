import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';

/** The path of mtg-kernel's `bench_kernel` example, for one who has built it. */
export const PEER = process.env.APNAP_BENCH_PEER;

/** Its benchmark counts no turns. This is from its published 30,300 turns in 1,211 games. */
const TURNS_A_GAME = 30_300 / 1211;

/** What mtg-kernel's own benchmark reports for its Burn mirror with random players. */
export async function peerTurnsPerSecond(program: string): Promise<number> {
  const run = spawn(program, { stdio: ['ignore', 'pipe', 'ignore'] });
  await once(run, 'spawn');
  for await (const line of createInterface(run.stdout)) {
    const rate = /Burn-mirror, random policy:\s+([\d.]+) games/.exec(line)?.[1];
    if (rate === undefined) continue;
    // Its later sections are long, and measure other things.
    run.kill();
    return Number(rate) * TURNS_A_GAME;
  }
  throw new Error(`${program} gave no rate for the Burn mirror`);
}
