import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { parseDeck } from '../src/decks/index.ts';
import { botRandom } from '../src/engine/index.ts';
import { Env, LAYOUT } from '../src/env/index.ts';
import type { Work } from './timing.ts';

const MULLIGAN = LAYOUT.globals.indexOf('kind.mulligan');
const PYTHON = 'python/.venv/bin/python';

/** Both seats play as the random bot does, and every step writes an observation. */
export function envSteps(path: string): Work {
  const deck = parseDeck(readFileSync(path, 'utf8'));
  const env = Env.create({ decks: [deck, deck] });
  const random = botRandom(0, 0);
  return (seed) => {
    let steps = 0;
    for (let step = env.reset(seed); !step.terminated && !step.truncated; steps++) {
      const { globals, mask } = step.observation;
      const legal = mask.lastIndexOf(1) + 1;
      step = env.step(globals[MULLIGAN] ? 0 : random.below(legal));
    }
    return steps;
  };
}

/** The same from Python, with 64 environments. The first call installs the Python package. */
export function pythonStepsPerSecond(path: string): number {
  if (!existsSync(PYTHON)) execFileSync('npm', ['run', 'python:install']);
  const env = { ...process.env, APNAP_COMMAND: 'node dist/cli.js' };
  return Number(execFileSync(PYTHON, ['python/bench.py', path], { env, encoding: 'utf8' }));
}
