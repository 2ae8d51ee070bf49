/**
 * Adds a rewording, or replaces the one for the same paragraphs.
 * Usage: npm run cards:reword -- CARDS_FILE "Card Name" FIRST[-LAST] "text"
 * Paragraphs are counted from 1, through all faces. In the text, ~ is the card's name.
 */
import { readFileSync, writeFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import type { OracleCard } from '../src/model/definition/index.ts';
import { namesOf, readFrame } from '../src/oracle/compiler/frame.ts';
import { paragraphsOf } from '../src/oracle/compiler/paragraphs.ts';
import { hashParagraph, REWORDINGS } from '../src/oracle/compiler/rewordings.ts';

const [file, name, range, text] = process.argv.slice(2);
if (text === undefined)
  throw new Error('Give a file of cards (.jsonl.gz), a name, the paragraphs and the text.');
const lines = gunzipSync(readFileSync(file!)).toString().trim().split('\n');
const card = lines.map((line) => JSON.parse(line) as OracleCard).find((one) => one.name === name);
if (card === undefined) throw new Error(`There is no card named "${name}".`);

const hashes = (card.card_faces ?? [card]).flatMap((face) => {
  const names = namesOf(readFrame(face, []));
  return paragraphsOf(face.oracle_text ?? '').map((paragraph) => hashParagraph(paragraph, names));
});
const [first = 1, last = first] = range!.split('-').map(Number);
const printed = hashes.slice(first - 1, last);
if (printed.length === 0) throw new Error(`${name} has ${hashes.length} paragraphs.`);

const others = REWORDINGS.filter((one) => one.printed[0] !== printed[0]);
const all = [...others, { card: card.name, printed, text }].sort((one, other) =>
  one.card.localeCompare(other.card, 'en'),
);
writeFileSync(
  new URL('../src/oracle/compiler/rewordings.json', import.meta.url),
  JSON.stringify(all, null, 2) + '\n',
);
