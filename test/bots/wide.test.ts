/** The bot's work is counted as its reads of the objects in its views. */
import { expect, test } from 'vitest';
import { heuristicBot } from '../../src/bots/heuristic/index.ts';
import { tableAt } from './position.ts';

function playCounting(setup) {
  let reads = 0;
  const counting = {
    get: (object, key) => {
      reads++;
      return object[key];
    },
  };
  const proxies = new WeakMap();
  const watched = (one) => {
    if (Array.isArray(one)) return one.map(watched);
    return proxies.get(one) ?? one;
  };
  const counted = (bot) => ({
    decide: (situation) => {
      const seat = situation.queries();
      const real = seat.view();
      for (const one of real.battlefield) proxies.set(one, new Proxy(one, counting));
      const view = { ...real, battlefield: watched(real.battlefield) };
      const get =
        (_, query) =>
        (...given) =>
          query === 'view' ? view : watched(seat[query](...given));
      const queries = new Proxy({}, { get });
      return bot.decide({ ...situation, view: () => view, queries: () => queries });
    },
  });
  const end = tableAt(setup, [counted(heuristicBot()), counted(heuristicBot())]).playTurns(1, 0);
  return { reads, end };
}

test.each([
  [
    'attacks and blocks',
    (n) => `
      A: { battlefield: [${n} Hill Giant, ${n} Serra Angel] }
      B: { life: ${5 * n}, battlefield: [${n} Grizzly Bears, ${n} Savannah Lions] }`,
  ],
  [
    'targets and tricks',
    (n) => `
      A: { battlefield: [${n} Craw Wurm, 3 Mountain, 3 Forest], hand: [Shock, Giant Growth] }
      B: { life: ${2 * n}, battlefield: [${n} Grizzly Bears, ${n} Savannah Lions] }`,
  ],
])('four times the creatures take about four times the work for %s', (_, setupFor) => {
  const [narrow, wide] = [50, 200].map((size) => playCounting(setupFor(size)).reads);
  expect(narrow).toBeGreaterThan(0);
  expect(wide / narrow).toBeLessThan(6);
});

test('a crowd attacks for the win past a crowd of blockers', () => {
  const { end } = playCounting(`
    A: { battlefield: [120 Grizzly Bears] }
    B: { life: 40, battlefield: [100 Wall of Stone] }`);
  expect(end.result).toEqual({ winner: 0, reason: 'life' });
});

test('a crowd blocks enough to survive', () => {
  const { end } = playCounting(`
    A: { battlefield: [100 Craw Wurm] }
    B: { life: 7, battlefield: [99 Savannah Lions] }`);
  expect(end.result).toBeNull();
  expect(end.players[1].life).toBeGreaterThan(0);
});

test('removal finds the one great threat in a crowd', () => {
  const { end } = playCounting(`
    A: { battlefield: [60 Wall of Stone, 3 Plains], hand: [Pacifism] }
    B: { life: 200, battlefield: [60 Savannah Lions, Serra Angel, 60 Grizzly Bears] }`);
  const named = (name) => end.battlefield.find((one) => one.name === name);
  expect(named('Pacifism').attachedTo).toEqual({ object: named('Serra Angel').id });
});
