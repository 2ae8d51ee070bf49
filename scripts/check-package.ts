/** Installs the package as users do, from a tarball and from a git URL, and tries each copy. */
import assert from 'node:assert/strict';
import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, mkdirSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { pathToFileURL } from 'node:url';
import manifest from '../package.json' with { type: 'json' };

const PATIENCE = 60_000;
const STRICT = ['--strict', '--module', 'nodenext', '--target', 'es2023', '--resolveJsonModule'];

function run(cwd: string, command: string, ...args: string[]): string {
  try {
    return execFileSync(command, args, { cwd, encoding: 'utf8', stdio: ['ignore', 'pipe', 2] });
  } catch (error) {
    console.error((error as { stdout: string }).stdout);
    throw error;
  }
}

function checkSim(folder: string): void {
  const output = run(folder, 'npx', '--no-install', 'apnap', 'sim', '--json');
  const { games, errors } = JSON.parse(output) as Record<string, unknown>;
  assert.deepEqual({ games, errors }, { games: 1000, errors: 0 });
}

async function checkSite(folder: string, ...command: string[]): Promise<void> {
  const args = ['--no-install', 'apnap', ...command, '--port', '0', '--json'];
  // It has a process group of its own, since stopping npx alone would leave the server running.
  const server = spawn('npx', args, { cwd: folder, detached: true, stdio: ['ignore', 'pipe', 2] });
  try {
    const signal = AbortSignal.timeout(PATIENCE);
    const [line] = (await once(createInterface(server.stdout!), 'line', { signal })) as [string];
    const { url } = JSON.parse(line) as { url: string };
    const page = await (await fetch(url)).text();
    const parts = [...page.matchAll(/(?:src|href)="(\.\/[^"]+)"/g)].map((match) => match[1]!);
    assert(parts.some((part) => part.endsWith('.js')));
    for (const part of parts) assert.equal((await fetch(new URL(part, url))).status, 200, part);
  } finally {
    process.kill(-server.pid!);
  }
}

/** It needs the native module, which it is then lent from this checkout. */
async function checkHost(folder: string): Promise<void> {
  const command = ['host', '--data', 'tables'];
  const options = { cwd: folder, encoding: 'utf8', timeout: PATIENCE } as const;
  const { stderr } = spawnSync(
    'npx',
    ['--no-install', 'apnap', ...command, '--port', '0'],
    options,
  );
  assert.match(stderr, /needs the package better-sqlite3/);
  const native = 'node_modules/better-sqlite3';
  rmSync(join(folder, native), { recursive: true, force: true });
  symlinkSync(resolve(native), join(folder, native), 'junction');
  await checkSite(folder, ...command);
}

/** The compiler checks the package's declarations too, and has no types of Node's to lean on. */
function checkProgram(folder: string): void {
  copyFileSync('test/package/program.mts', join(folder, 'program.mts'));
  run(folder, resolve('node_modules/typescript/bin/tsc'), ...STRICT, 'program.mts');
  run(folder, process.execPath, 'program.mjs');
}

/** A value that the types declare and the code lacks would compile, and then fail. */
async function checkDeclaredValues(folder: string): Promise<void> {
  for (const entry of Object.values(manifest.exports)) {
    if (typeof entry === 'string') continue;
    const installed = join(folder, 'node_modules/apnap');
    const types = readFileSync(join(installed, entry.types), 'utf8');
    const values = types.matchAll(/^export declare (?:class|function|const) (\w+)/gm);
    const code = (await import(pathToFileURL(join(installed, entry.default)).href)) as object;
    assert.deepEqual([...values].map((match) => match[1]).sort(), Object.keys(code).sort());
  }
}

async function checkInstalled(folder: string, source: string): Promise<void> {
  mkdirSync(folder);
  writeFileSync(join(folder, 'package.json'), '{}');
  run(folder, 'npm', 'install', '--engine-strict', '--no-audit', '--no-fund', source);
  checkSim(folder);
  await checkSite(folder, 'play', '--no-open');
  await checkHost(folder);
  checkProgram(folder);
  await checkDeclaredValues(folder);
  console.log(`Installed from ${source}, sim, play, host and a typed program work.`);
}

// As on a machine for which there is no build of better-sqlite3, and no compiler.
Object.assign(process.env, { npm_config_build_from_source: 'true', CC: 'false', CXX: 'false' });

const scratch = mkdtempSync(join(tmpdir(), 'apnap-package-'));
try {
  run('.', 'npm', 'pack', '--silent', '--pack-destination', scratch);
  const tarball = join(scratch, `${manifest.name}-${manifest.version}.tgz`);
  console.log(run('.', 'npx', '--no-install', 'publint', '--strict', tarball));
  await checkInstalled(join(scratch, 'packed'), tarball);
  const commit = run('.', 'git', 'rev-parse', 'HEAD').trim();
  await checkInstalled(join(scratch, 'cloned'), `git+${pathToFileURL('.').href}#${commit}`);
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
