/**
 * Bundles a program as the package is bundled, so that the benchmark times the code that users run,
 * and runs it with the remaining arguments.
 */
import { spawnSync } from 'node:child_process';
import { build } from 'esbuild';
import { BUNDLING } from './bundling.ts';

const [entry, ...parameters] = process.argv.slice(2) as [string, ...string[]];
const outfile = `node_modules/.cache/apnap/${entry.replaceAll('/', '-')}.current.mjs`;

await build({ ...BUNDLING, entryPoints: [entry], outfile });
const run = spawnSync(process.execPath, [outfile, ...parameters], { stdio: 'inherit' });
process.exitCode = run.status ?? 1;
