/** Programs that take turns at the same work, so that each is timed while the other is idle. */
import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import { botRandom } from '../src/engine/bot-driver.ts';
import type { Order, Report } from './side/main.ts';
import type { Workload } from './side/workloads.ts';
import { CURRENT } from './trees.ts';

/** A child process that answers each line of JSON with one. */
export interface Talker {
  readonly ask: <Answer>(message: unknown) => Promise<Answer>;
  readonly stop: () => void;
}

export function talkTo(
  tree: string,
  program: string,
  parameters: readonly string[],
  env = process.env,
): Talker {
  const child = spawn(program, parameters, { cwd: tree, env, stdio: ['pipe', 'pipe', 'inherit'] });
  const lines = createInterface(child.stdout)[Symbol.asyncIterator]();
  return {
    async ask<Answer>(message: unknown) {
      child.stdin.write(`${JSON.stringify(message)}\n`);
      const line = await lines.next();
      if (line.done) throw new Error(`${program} ${parameters[0]} ended early`);
      return JSON.parse(line.value) as Answer;
    },
    stop: () => child.stdin.end(),
  };
}

export interface Side {
  readonly play: (order: Order) => Promise<Report>;
  readonly stop: () => void;
}

/** Each tree bundles the program as it bundles its package. */
export function engineSide(tree: string, workload: Workload): Side {
  const parameters = ['scripts/run-bundled.ts', 'bench/side/main.ts', JSON.stringify(workload)];
  const { ask, stop } = talkTo(tree, 'node_modules/.bin/tsx', parameters);
  return { play: ask, stop };
}

/** Each tree's own Python package, with this checkout's script and interpreter. */
export function pythonSide(tree: string, python: string, list: string): Side {
  const env = {
    ...process.env,
    APNAP_COMMAND: `node ${tree}/dist/cli.js`,
    PYTHONPATH: `${tree}/python/src:${tree}/python`,
  };
  const { ask, stop } = talkTo(CURRENT, python, ['-P', 'python/bench.py', list], env);
  return { play: ask, stop };
}

interface Status {
  readonly game: number;
  readonly revision: number;
  readonly pending: { readonly player: number; readonly kind: string } | null;
  readonly actions: readonly unknown[];
}

/** A client of `apnap serve` that asks for the legal actions and takes one at random. */
export function serveSide(tree: string, deck: string): Side {
  const { ask, stop } = talkTo(tree, process.execPath, ['dist/cli.js', 'serve']);
  const call = async (method: string, params: object): Promise<Status> =>
    (await ask<{ result: Status }>({ jsonrpc: '2.0', id: 1, method, params })).result;
  const random = botRandom(0, 0);
  let seed = 0;
  async function playGame(): Promise<number> {
    const quick = tree === CURRENT ? { quick: true } : {};
    let status = await call('new', { decks: [deck, deck], seed: seed++, ...quick });
    let made = 0;
    for (; status.pending !== null; made++) {
      const { game, revision, pending } = status;
      const { actions } = await call('legalActions', { game, player: pending.player });
      const action = actions[pending.kind === 'mulligan' ? 0 : random.below(actions.length)];
      status = await call('apply', { game, revision, player: pending.player, action });
    }
    await call('close', { game: status.game });
    return made;
  }
  async function play(order: Order): Promise<Report> {
    const started = performance.now();
    let [actions, games] = [0, 0];
    for (; 'milliseconds' in order && performance.now() - started < order.milliseconds; games++)
      actions += await playGame();
    const seconds = (performance.now() - started) / 1000;
    return { unitsPerSecond: actions / seconds, gamesPerSecond: games / seconds, times: [] };
  }
  return { play, stop };
}
