import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, relative } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { afterAll } from 'vitest';
import { BUNDLING, THREADS } from '../../scripts/bundling.ts';

const ROOT = fileURLToPath(new URL('../../', import.meta.url));

/** The test files of one process share a build. */
const bundles = new Map();

function bundle(entries) {
  const key = JSON.stringify(entries);
  if (!bundles.has(key)) {
    const entryPoints = { ...entries, ...THREADS };
    const inMemory = { outdir: 'dist', write: false, splitting: true, metafile: true };
    bundles.set(key, build({ ...BUNDLING, absWorkingDir: ROOT, entryPoints, ...inMemory }));
  }
  return bundles.get(key);
}

/**
 * Builds the current source into a package in a temporary folder. The checkout's dist/ may be out
 * of date, or in use.
 */
export async function buildPackage(entries = { cli: 'src/cli/main.ts' }) {
  const folder = mkdtempSync(join(tmpdir(), 'apnap-test-'));
  afterAll(() => rmSync(folder, { recursive: true }));
  for (const path of ['package.json', 'data/decks']) {
    cpSync(join(ROOT, path), join(folder, path), { recursive: true });
  }
  symlinkSync(join(ROOT, 'node_modules'), join(folder, 'node_modules'), 'junction');
  const { metafile, outputFiles } = await bundle(entries);
  for (const { path, contents } of outputFiles) {
    const copy = join(folder, relative(ROOT, path));
    mkdirSync(dirname(copy), { recursive: true });
    writeFileSync(copy, contents);
  }
  const command = join(folder, 'dist/cli.js');

  function apnap(args, input = '') {
    const options = { cwd: folder, input, encoding: 'utf8', maxBuffer: Infinity };
    return spawnSync(process.execPath, [command, ...args], options);
  }

  /** Returns the name, since the command runs in that folder. */
  function write(name, text) {
    writeFileSync(join(folder, name), text);
    return name;
  }

  /** The source files and packages that an entry loads before it runs. */
  function loadedBy(entry) {
    const paths = Object.keys(metafile.outputs);
    const chunks = new Set(paths.filter((path) => metafile.outputs[path].entryPoint === entry));
    for (const chunk of chunks) {
      for (const { path, kind } of metafile.outputs[chunk]?.imports ?? []) {
        if (kind === 'import-statement') chunks.add(path);
      }
    }
    return [...chunks].flatMap((chunk) => {
      const output = metafile.outputs[chunk];
      return output ? Object.keys(output.inputs) : chunk;
    });
  }

  return { folder, command, apnap, write, loadedBy };
}
