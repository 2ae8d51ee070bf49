/** Inputs past each stated limit: what it is, the file's contents, the command, and the refusal. */
import { gzipSync } from 'node:zlib';
import { makeEnvelope } from '../../src/engine/saves/envelope.ts';
import { REPLAY_FORMAT } from '../../src/sim/replay/format.ts';

const MB = 1_000_000;
const DECK = 'deck check FILE';
const CARDS = 'cards coverage --cards FILE';
const PROVE = 'prove FILE';

/** Each level names the one before it ten times. */
function aliasBomb(indent) {
  const levels = Array.from({ length: 12 }, (_, level) => {
    const items = Array(10).fill(level === 0 ? 'x' : `*a${level - 1}`);
    return `${indent}a${level}: &a${level} [${items.join(', ')}]\n`;
  });
  return levels.join('');
}

/** A gzip file may have many members, so this is a small file of 500 MB. */
function gzipBomb(start, filler) {
  const member = gzipSync(filler.repeat((10 * MB) / filler.length));
  return Buffer.concat([gzipSync(start), ...Array(50).fill(member)]);
}

function doublingReplay() {
  const rows = [1, ...Array.from({ length: 31 }, (_, row) => [-1, row, row])];
  return makeEnvelope(REPLAY_FORMAT, JSON.stringify({ definitionVersion: 1, rows }));
}

const LAND = JSON.stringify({ name: 'Moor', type_line: 'Land' });
const card = (oracle_text) => JSON.stringify([{ name: 'Rite', type_line: 'Sorcery', oracle_text }]);
const scenario = (setup) => `name: Large\nsteps: []\nsetup: ${setup}\n`;

export const PAST_A_LIMIT = [
  ['a deck file', () => '1 Forest\n'.repeat(5 * MB), DECK, /limit of 1 MB/],
  ["a deck's lines", () => '\n'.repeat(MB / 2), DECK, /limit of 20000 lines/],
  ["a deck's cards", () => '999999999999 Forest', DECK, /limit of 2000 cards/],
  ['single cards of a deck', () => 'Fox\n'.repeat(2001), DECK, /line 2001: .* limit of 2000 cards/],
  ['a line of a deck', () => `1 ${'a '.repeat(MB / 3)}`, DECK, /limit of 500 characters/],
  ['cells in a row', () => `Name,Count\n${','.repeat(MB / 2)}x`, DECK, /limit of 200/],
  ['nesting of XML', () => '<a>'.repeat(MB / 4), DECK, /nested deeper than the limit of 50/],
  ['nesting of JSON cards', () => `[{"name":${'['.repeat(10 * MB)}`, CARDS, /nested deeper/],
  [
    'nesting of YAML cards',
    () => `- name: ${'['.repeat(MB / 5)}`,
    CARDS,
    /line 1: .* 50 levels of nesting/,
  ],
  ['nesting of YAML lists', () => '- '.repeat(400_000), CARDS, /line 1: .* 50 levels of nesting/],
  ['marks in YAML cards', () => `[${','.repeat(900_000)}`, CARDS, /300000 values and marks/],
  ['fields of a YAML card', () => 'key: 1\n'.repeat(100_000), CARDS, /line 20\d: .* 200 fields/],
  [
    'many aliases of cards',
    () => `- &a x\n${'- *a\n'.repeat(100_000)}`,
    CARDS,
    /line 1002: .* 1000 aliases/,
  ],
  ['an alias of itself', () => '- &a { name: Fox, type: Land, text: *a }', CARDS, /must be text/],
  [
    'aliases of cards',
    () => `- name: A\n  type: Land\n${aliasBomb('  ')}`,
    CARDS,
    /aliases expand past/,
  ],
  ['gzip of spaces', () => gzipBomb('[{"name":', ' '), CARDS, /limit of 20 MB/],
  ['gzip of one string', () => gzipBomb('[{"name":"', 'a'), CARDS, /limit of 20 MB/],
  ['gzip of JSON Lines', () => gzipBomb(`${LAND}\n${LAND}\n`, 'a'), CARDS, /limit of 20 MB/],
  ['gzip of YAML', () => gzipBomb('- name: A\n', '# padding\n'), CARDS, /1 MB/],
  ['rules text', () => card('Draw a card. '.repeat(MB / 2)), CARDS, /characters/],
  ['a scenario file', () => `why: ${'x'.repeat(40 * MB)}`, PROVE, /limit of 5 MB/],
  ['nesting of a scenario', () => `steps: ${'['.repeat(MB)}`, PROVE, /200 levels/],
  [
    'marks in a scenario',
    () => `steps: [${'1,'.repeat(200_000)}]`,
    PROVE,
    /300000 values and marks/,
  ],
  ['scenarios in a file', () => '---\n'.repeat(10_001), PROVE, /10000 scenarios/],
  ['many aliases of a scenario', () => `a: &a 1\nb: [${'*a, '.repeat(2000)}]`, PROVE, /aliases/],
  ['aliases of a scenario', () => scenario('{}') + aliasBomb(''), PROVE, /alias/],
  ["a setup's cards", () => scenario('{A: {hand: [999999 Forest]}}'), PROVE, /2,?000/],
  ['a puzzle', () => `[state]\nhumanhand=${'Shock;'.repeat(MB / 2)}`, 'solve FILE', /200 kB/],
  ['a ruleset', () => '# padding\n'.repeat(MB), 'rules FILE', /limit of 0.5 MB/],
  ['nesting of a ruleset', () => `steps = ${'['.repeat(MB / 4)}`, 'rules FILE', /nest/],
  ['a save', () => ' '.repeat(60 * MB), 'scenario FILE', /limit of 50 MB/],
  [
    'nesting of a save',
    () => '['.repeat(20 * MB) + ']'.repeat(20 * MB),
    'scenario FILE',
    /2 million/,
  ],
  ['records of a save', () => `[${'{},'.repeat(15 * MB)}{}]`, 'scenario FILE', /2 million/],
  ["a replay's expansion", doublingReplay, 'replay FILE --json', /far more than a game/],
];
