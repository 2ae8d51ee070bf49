/** Forge puzzles that were cut off. */
import { readFileSync, readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { solve } from '../../src/proof/library.ts';
import { notesOn } from '../../src/table/puzzles/notes.ts';
import { describeShared, sharedPath } from '../support/shared.ts';
import { openHost } from './hosting.ts';

const WHOLE = readFileSync('examples/puzzles/last-breath.pzl', 'utf8');
const EVERY_ZONE = `${WHOLE}humangraveyard=\nhumanexile=\nhumancommand=\naihand=\n`;

function notesOf(text) {
  return notesOn({ name: 'my.pzl', text });
}

function isOffered(text) {
  try {
    return notesOf(text).doubt === undefined;
  } catch (error) {
    expect(error.message).toMatch(/seems to be cut off|there is no position/);
    return false;
  }
}

function upTo(words) {
  return WHOLE.slice(0, WHOLE.indexOf(words));
}

test.each(['\n', '\r\n'])('no cut of a puzzle is offered as whole, with %j', (lineBreak) => {
  const text = WHOLE.replaceAll('\n', lineBreak);
  const cuts = Array.from({ length: text.trimEnd().length + 1 }, (_, end) => text.slice(0, end));
  expect(cuts.filter(isOffered)).toEqual([]);
  expect(isOffered(text)).toBe(true);
});

test.each([
  ["it does not give the opponent's life", upTo('ailife')],
  ['it lists no card', upTo('humanhand')],
  ['it ends in the middle of "p0precast=Shock->"', `${WHOLE}p0precast=Shock->`],
])('a file is refused if %s', (sign, text) => {
  expect(() => notesOf(text)).toThrow(`my.pzl seems to be cut off: ${sign}.`);
});

test.each([
  ['it does not list your battlefield', upTo('humanbattlefield')],
  ["it does not list the opponent's battlefield", upTo('aibattlefield')],
  ["it does not list p2's battlefield", `${WHOLE}p2life=4\n`],
  ["it does not list the opponent's library, graveyard, exile or command", EVERY_ZONE],
  ['nothing follows its last comment, "# A spell"', `${WHOLE}# A spell\n`],
  ['it gives no goal', WHOLE.slice(WHOLE.indexOf('[state]'))],
])('a file is doubted if %s', (sign, text) => {
  expect(notesOf(text).doubt).toBe(`my.pzl may be cut off: ${sign}.`);
});

test('a file that may have lost its last lines names what it lacks', () => {
  const text = WHOLE.replace('Craw Wurm', 'Craw Wurm|Id:2');
  const zones = "your graveyard or exile; the opponent's hand, library, graveyard or exile";
  expect(notesOf(text).omissions).toBe(
    `Not in the file: ${zones}; any earlier spell or effect; what refers to the Id of Craw Wurm.`,
  );
  expect(notesOf(`${text}p1precast=Giant Growth->2\n`).omissions).toBe(
    `Not in the file: ${zones}.`,
  );
});

test('the doubt stays with the game, and with the verdict of the solver', async () => {
  const text = upTo('aibattlefield');
  const { puzzle } = await (await openHost()).startPuzzle({ name: 'my.pzl', text }, 0);
  expect(puzzle.doubt).toContain("the opponent's battlefield");
  expect(solve(text, { seconds: 0.001 })[0].assumptions).toContainEqual({
    text: "the file is not cut off, although it does not list the opponent's battlefield",
    line: 14,
  });
});

test('unknown cards are listed together, with the advice to get all cards', async () => {
  const host = await openHost();
  const text = WHOLE.replace('Pyroclasm', 'Egg;Juggler;Egg');
  const message =
    'my.pzl, line 12: this cannot be set up: "Egg" and "Juggler", which are not among the cards (use "Get all cards").';
  expect((await host.listPuzzles({ name: 'my.pzl', text }))[0].problem).toBe(message);
  await expect(host.position.read(text, 'my.pzl')).rejects.toThrow(message);
});

describeShared("Forge's own puzzles", () => {
  test('each is offered whole, and a cut only if it lost nothing but earlier effects', () => {
    for (const file of readdirSync(sharedPath('data/puzzles')).filter((one) => /pzl$/.test(one))) {
      const text = readFileSync(sharedPath('data/puzzles', file), 'utf8');
      expect(isOffered(text), file).toBe(true);
      for (const { index } of text.trimEnd().matchAll(/\n/g)) {
        if (!isOffered(text.slice(0, index + 1))) continue;
        expect(text.slice(index + 1), file).toMatch(/^(#.*\n)?(p\dprecast|removesummoning)/);
      }
    }
  });
});
