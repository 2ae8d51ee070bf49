/** Draws the README's chart: the first one of a report of the built command. */
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const folder = mkdtempSync(join(tmpdir(), 'apnap-chart-'));
const report = join(folder, 'mana.html');
const args = ['deck', 'mana', 'data/decks/black-green-elves.txt', '--report', report];
execFileSync(process.execPath, ['dist/cli.js', ...args], { stdio: 'inherit' });
const [chart] = /<svg[^]*?<\/svg>/.exec(readFileSync(report, 'utf8'))!;
rmSync(folder, { recursive: true });

// Alone, a picture needs its namespace, and a ground that a dark page does not show through.
const alone = chart.replace(
  /<svg([^>]*)>/,
  '<svg xmlns="http://www.w3.org/2000/svg"$1><rect width="100%" height="100%" fill="white"/>',
);
writeFileSync('docs/mana.svg', `${alone}\n`);
