import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { makeEnvelope } from '../../src/engine/saves/envelope.ts';
import { SAVE_FORMAT } from '../../src/engine/saves/save.ts';
import { findDifference, Game, InputError, parseReplay } from '../../src/index.ts';
import { upgradeDefinitions } from '../../src/model/definition/upgrade.ts';
import { REPLAY_FORMAT } from '../../src/sim/replay/format.ts';
import { readFrozen } from '../frozen/support.ts';
import { damaged, withValuesChanged } from '../support/damage.ts';
import { begin, mainPhaseOf, take, until } from './support.ts';

/** The save as a release with other rules or fields might have written it. */
function rewritten(text, change) {
  const { save } = JSON.parse(text);
  change(save);
  return makeEnvelope(SAVE_FORMAT, JSON.stringify(save));
}

function load(text) {
  const notes = [];
  return { game: Game.load(text, { onNote: (note) => notes.push(note) }), notes };
}

const game = begin(['20 Mountain\n20 Lightning Bolt', '40 Island']);
until(game, mainPhaseOf(1));
take(game, { type: 'play' });
const atRest = game.save();
take(game, { type: 'cast' });
const whileCasting = game.save();

describe('a save holds the position', () => {
  test('with no seed and no earlier action, and opens without a note', () => {
    expect(JSON.parse(atRest).save.answers).toEqual([]);
    const { game: loaded, notes } = load(whileCasting);
    expect([loaded.pending.kind, notes]).toEqual(['target', []]);
  });

  test('so what it says of the position is what is loaded', () => {
    const text = rewritten(atRest, ({ position }) => (position.state.players[1].life = 3));
    expect(load(text).game.view(0).players[1].life).toBe(3);
  });

  test("and its own cards, which need not be this version's", () => {
    const text = rewritten(atRest, (save) => {
      save.position = JSON.parse(JSON.stringify(save.position).replace('"amount":3', '"amount":9'));
    });
    const loaded = Game.load(text);
    take(loaded, { type: 'cast' });
    take(loaded, { type: 'player', player: 1 });
    until(loaded, (_, view) => view.stack.length === 0);
    expect(loaded.view(0).players[1].life).toBe(11);
  });

  test('fields that it is too old to have get the values of a new game', () => {
    const text = rewritten(atRest, ({ position: { state } }) => {
      delete state.phasedOut;
      for (const player of state.players) delete player.counters;
      for (const object of state.objects) delete object?.memory.marks;
    });
    expect(Game.load(text).save()).toBe(atRest);
  });

  test.each([
    ['is no longer an option', (save) => (save.answers = ['cast 1 gone'])],
    ['leads elsewhere', (save) => (save.reached = '00000000')],
  ])('if an answer %s, the cast starts over, with a note', (_, change) => {
    const { game: loaded, notes } = load(rewritten(whileCasting, change));
    expect(loaded.view(0)).toEqual(Game.load(atRest).view(0));
    expect(notes).toEqual([expect.stringContaining('starts over')]);
  });
});

test('older definitions go through each later upgrade, and newer ones are refused', () => {
  const rename = (from, to) => (node) => (node.effect === from ? { ...node, effect: to } : node);
  const upgrades = [rename('a', 'b'), rename('b', 'c')];
  const stored = { effects: [{ effect: 'a' }] };
  expect(upgradeDefinitions(stored, 1, upgrades)).toEqual({ effects: [{ effect: 'c' }] });
  expect(upgradeDefinitions(stored, 2, upgrades)).toEqual(stored);
  expect(() => upgradeDefinitions(stored, 4, upgrades)).toThrow('Update apnap');
});

describe.each([
  ['save', SAVE_FORMAT, whileCasting, (text) => Game.load(text).view(0)],
  ['replay', REPLAY_FORMAT, readFrozen('1/replay.json'), (text) => watch(parseReplay(text))],
  ['replay', REPLAY_FORMAT, readFrozen('2/replay.json'), (text) => watch(parseReplay(text))],
])('a damaged %s opens or gives an InputError', (noun, format, sample, open) => {
  function survives(texts, numRuns) {
    const property = fc.property(texts, (text) => {
      try {
        open(text);
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
      }
    });
    fc.assert(property, { seed: 11, numRuns, endOnFailure: true });
  }

  test('with cuts and insertions', () => survives(damaged([sample]), 500));

  test('with other values and a checksum that fits', () => {
    const contents = withValuesChanged(JSON.parse(sample)[noun]);
    survives(
      contents.map((text) => makeEnvelope(format, text)),
      500,
    );
  });
});

function watch(replay) {
  findDifference({ ...replay, frames: replay.frames.slice(0, 5) });
}
