import { spawnSync } from 'node:child_process';
import { build } from 'esbuild';
import { BUNDLING } from './bundling.ts';

const outfile = 'node_modules/.cache/apnap/bench.mjs';

await build({ ...BUNDLING, entryPoints: ['bench/main.ts'], outfile });
const run = spawnSync(process.execPath, [outfile, ...process.argv.slice(2)], { stdio: 'inherit' });
process.exitCode = run.status ?? 1;
