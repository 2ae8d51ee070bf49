import { spawnSync } from 'node:child_process';

/** Runs a tree's built command, and returns its JSON and the seconds from start to finish. */
export function command(
  tree: string,
  parameters: readonly string[],
  env = process.env,
): { json: Record<string, number>; seconds: number } {
  const started = performance.now();
  const run = spawnSync(process.execPath, [`${tree}/dist/cli.js`, ...parameters, '--json'], {
    encoding: 'utf8',
    env,
    maxBuffer: 1 << 28,
  });
  if (run.status !== 0) throw new Error(`apnap ${parameters.join(' ')} failed: ${run.stderr}`);
  const seconds = (performance.now() - started) / 1000;
  return { json: JSON.parse(run.stdout) as Record<string, number>, seconds };
}
