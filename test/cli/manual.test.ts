/** Runs the worked examples of docs/README.md. */
import { spawnSync } from 'node:child_process';
import { readFileSync, readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { buildPackage } from './package.ts';

const { write, folder, command } = await buildPackage({
  cli: 'src/cli/main.ts',
  index: 'src/index.ts',
  env: 'src/env/index.ts',
});

const MANUAL = readFileSync('docs/README.md', 'utf8');
const PARTS = MANUAL.split(/^## /m).slice(1);

test.each(PARTS.map((part) => [part.split('\n')[0], part]))(
  'the example for the reader "%s" prints what the manual shows',
  (_, part) => {
    const block = (language) => new RegExp(`\`\`\`${language}\n([^]*?)\`\`\``).exec(part)?.[1];
    const [, file] = /Save\s+this as `(.*?)`/.exec(part) ?? [];
    if (file) write(file, block('(?:yaml|js)'));
    const [program, ...args] = block('sh').trim().split(' ');
    const words = program === 'node' ? args : [command, ...args.slice(1)];
    const { stdout } = spawnSync(process.execPath, words, { cwd: folder, encoding: 'utf8' });
    expect(stdout).toContain(block('text'));
  },
);

test('the manual lists every page', () => {
  const pages = readdirSync('docs').filter((name) => /^[a-z].*\.md$/.test(name));
  expect(pages.filter((page) => !MANUAL.includes(`](${page})`))).toEqual([]);
});
