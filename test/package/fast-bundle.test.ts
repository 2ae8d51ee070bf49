import { readFileSync, rmSync } from 'node:fs';
import { resolve } from 'node:path';
import { pid } from 'node:process';
import { expect, onTestFinished, test } from 'vitest';
import { fastBundle } from '../../scripts/fast-bundle.ts';
import { courses } from './courses.ts';

test('the rewrites for speed leave every game as it was', async () => {
  const outfile = resolve(`node_modules/.cache/apnap/courses-${pid}.mjs`);
  onTestFinished(() => rmSync(outfile, { force: true }));
  await fastBundle({ entryPoints: ['test/package/courses.ts'], outfile });

  const code = readFileSync(outfile, 'utf8');
  expect(code).toMatch(/^let NONE = /m);
  expect(code).not.toContain('of game.battlefield)');
  expect((await import(outfile)).courses()).toEqual(courses());
});
