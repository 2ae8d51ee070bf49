/** Drafts, pods, matches and the stored game, without a browser. */
import { expect, test } from 'vitest';
import { openHost } from './hosting.ts';

const KEEP = { type: 'act', action: { type: 'keep' } };
const MULLIGAN = { type: 'act', action: { type: 'mulligan' } };

function duel(text, bestOf) {
  const seats = ['Ann', 'Ben'].map((name) => ({ name, bot: null, deck: { name, text } }));
  return { seats, format: 'constructed', seed: 1, bestOf };
}

test('packs go left, right and left, every card is picked once, and no two players meet twice', async () => {
  const { limited } = await openHost();
  let pod = await limited.open('draft', 'ecl', 1);
  const opened = [...pod.packs, ...pod.unopened.flat()].flat();
  while (pod.packs.length > 0) {
    const { packs, pack, pick } = pod;
    pod = await limited.pick(pod, packs[0][0]);
    if (pick === 1) expect(pod.packs[pack === 2 ? 7 : 1]).toEqual(packs[0].slice(1));
  }
  expect(pod.pools.flat().sort()).toEqual(opened.sort());

  for (const round of [0, 1, 2]) pod = await limited.finishRound(pod, round, [2, 1], 'limited');
  const { standings, rival } = await limited.buildTable(pod);
  expect(new Set(pod.rounds.flat().map(({ seats }) => seats.join())).size).toBe(12);
  expect(standings.map(({ matches: [won] }) => won)).toEqual([3, 2, 2, 2, 1, 1, 1, 0]);
  expect([standings[0].name, rival]).toEqual(['You', null]);
});

test('a cube with unknown cards gives the advice, and unsupported cards are left out', async () => {
  const odd = { name: 'Odd Rite', type_line: 'Sorcery', oracle_text: 'Juggle three eggs.' };
  const { limited } = await openHost({}, undefined, [odd]);
  const cube = (more) => limited.open('draft', { name: 'Cube', text: `50 Shock\n1 ${more}` }, 1);
  await expect(cube('Nonsuch')).rejects.toThrow(/"Nonsuch".*"Get all cards"/);
  expect((await cube('Odd Rite')).note).toContain('"Odd Rite"');
});

test('100.4 sideboarding only moves cards, and keeps the deck large enough', async () => {
  const host = await openHost();
  const list = (main, sideboard) => `Deck\n${main}\n\nSideboard\n${sideboard}`;
  await host.start(duel(list('60 Forest', '2 Shock'), 3));
  await expect(host.table.nextGame({}, true)).rejects.toThrow('No match is waiting');
  const { board, series } = await host.table.concede();
  const loser = board.viewer;
  expect(series).toMatchObject({ game: 1, isOver: false, winner: 1 - loser });
  const next = (text) => host.table.nextGame({ [loser]: text }, true);
  await expect(next(list('60 Island', '2 Shock'))).rejects.toThrow('CR 100.4');
  await expect(next(list('59 Forest', '2 Shock\n1 Forest'))).rejects.toThrow('at least 60');
  const second = await next(list('60 Forest\n1 Shock', '1 Shock'));
  expect([second.series.game, second.board.active]).toEqual([2, loser]);
  expect(second.board.seats[loser].librarySize).toBe(54);
});

test('a move from a tab that has fallen behind overwrites nothing', async () => {
  const store = {};
  const [one, other] = [await openHost(store), await openHost(store)];
  const first = await one.start(duel('60 Forest'));
  const stale = await other.table.resume();
  await one.table.answer(first.prompt.id, MULLIGAN);
  const entries = structuredClone(store.game.entries);
  const { remark } = await other.table.answer(stale.prompt.id, KEEP);
  expect(remark).toMatch('another tab');
  expect(store.game.entries).toEqual(entries);
});
