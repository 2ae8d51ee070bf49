import fc from 'fast-check';
import { expect, test } from 'vitest';
import { BOTS } from '../../src/bots/index.ts';
import { damaged } from '../support/damage.ts';
import { DECKS, connect, request } from './client.ts';

const FAULT = -32603;
const keep = { type: 'keep' };

/** Game 1, at revision 2, waits for player 1's mulligan. */
function started(options = {}) {
  const client = connect(options);
  client.call('new', { decks: DECKS, seed: 1, first: 0 });
  client.call('apply', { game: 1, player: 0, revision: 1, action: keep });
  return { ...client, snapshot: () => JSON.stringify(client.call('save', { game: 1 })) };
}

const apply = (change) =>
  request('apply', { game: 1, player: 1, revision: 2, action: keep, ...change });

test.each([
  ['cut off', apply({}).slice(0, -1), -32700, /not JSON/],
  ['not an object', '7', -32600, /request/],
  ['an empty batch', '[]', -32600, /empty/],
  ['of another version', apply({}).replace('2.0', '1.0'), -32600, /jsonrpc/],
  ['with an inexact id', apply({}).replace('"id":1', '"id":9007199254740993'), -32600, /id/],
  ['for no method', request('constructor', {}), -32601, /no "constructor"/],
  ['with params that are text', request('view', 'all'), -32600, /params/],
  ['with params that are null', request('view', null), -32600, /params/],
  ['with params by position', request('view', [1, 0]), -32602, /by name/],
  ['with a mistyped param', apply({ acton: 1 }), -32602, /params.acton is not known/],
  ['without a revision', apply({ revision: undefined }), -32602, /revision is missing/],
  ['with a seat as text', apply({ player: '1' }), -32602, /params.player/],
  ['for no game', apply({ game: 9 }), 1, /no game 9/],
  ['stale', apply({ revision: 1 }), 2, /revision 2, not 1/],
  ['stale, for a bot', request('bot', { game: 1, player: 1, revision: 1 }), 2, /revision 2/],
  ['for events to come', request('events', { game: 1, player: 1, since: 3 }), 2, /0 to 2/],
  ['out of turn', apply({ player: 0 }), 3, /waiting for player 1/],
  ['out of turn, for a bot', request('bot', { game: 1, player: 0, revision: 2 }), 3, /player 1/],
  ['illegal', apply({ action: { type: 'pass' } }), 4, /CR 103.5/],
  ['for no seat', apply({ player: 2 }), 5, /no player 2/],
  ['for no bot', request('bot', { game: 1, player: 1, revision: 2, bot: './b.js' }), 5, /no bot/],
  ['with one deck', request('new', { decks: ['40 Forest'] }), 5, /2 to 16 decks/],
  ['with an unknown card', request('new', { decks: ['4 Forrest', '4 Forest'] }), 5, /"Forest"\?/],
  ['with a broken save', request('load', { save: '{"format"' }), 5, /cut off/],
])('a request that is %s gets an error, and changes nothing', (_, text, code, message) => {
  const { send, snapshot } = started();
  const before = snapshot();
  expect(send(text).error).toMatchObject({ code, message: expect.stringMatching(message) });
  expect(snapshot()).toBe(before);
  expect(send(apply({})).result.revision).toBe(3);
});

test('a bot that throws gets an error, and changes nothing', () => {
  const bots = new Map([...BOTS, ['wild', () => ({ decide: () => 99 })]]);
  const { send, snapshot } = started({ bots });
  const before = snapshot();
  const { error } = send(request('bot', { game: 1, player: 1, revision: 2, bot: 'wild' }));
  expect(error).toMatchObject({ code: FAULT, message: expect.stringContaining('chose 99') });
  expect(snapshot()).toBe(before);
});

test('a batch is answered in order, and a notification is carried out in silence', () => {
  const { send, call } = started();
  const notification = apply({}).replace('"id":1,', '');
  const replies = send(`[${request('info', {}, 'a')},${notification},1,${apply({})}]`);
  expect(replies.map(({ id, error }) => [id, error?.code])).toEqual([
    ['a', undefined],
    [null, -32600],
    [1, 2],
  ]);
  expect(send(`[${notification}]`)).toBeNull();
  expect(call('view', { game: 1, player: 0 }).revision).toBe(3);
});

test('deep nesting and long names get short replies', () => {
  const { send } = started();
  const nested = '['.repeat(200_000) + ']'.repeat(200_000);
  const texts = [
    apply({ action: 'NEST' }).replace('"NEST"', nested),
    apply({ action: { type: 'cast', object: 'NEST' } }).replace('"NEST"', nested),
    request('x'.repeat(1_000_000), {}),
  ];
  for (const reply of texts.map(send)) {
    expect(reply.error.code).not.toBe(FAULT);
    expect(JSON.stringify(reply).length).toBeLessThan(5000);
  }
});

test('damaged requests get a result or a typed error, and an error changes no game', () => {
  const { send, call, play } = connect();
  const middle = play(call('new', { decks: DECKS, seed: 3 }), 'heuristic', 45);
  const { revision, pending } = middle;
  const { player } = pending;
  const { save } = call('save', { game: 1 });
  // Each run forks the game, and its number takes the place of this one.
  const game = 777;
  const { actions } = call('legalActions', { game: 1, player });
  const calls = [
    ['new', { decks: ['4 Forest\n4 Lightning Bolt', '9 Island'], seed: 1, fullControl: [0] }],
    ...actions.map((action) => ['apply', { game, player, revision, action }]),
    ['bot', { game, player, revision, bot: 'random' }],
    ['view', { game, player }],
    ['legalActions', { game, player }],
    ['events', { game, player, since: 3 }],
    ['fork', { game }],
    ['load', { save }],
  ];
  const samples = calls.map(([method, params]) => request(method, params));
  const withValue = fc
    .tuple(fc.constantFrom(...calls), fc.nat(), fc.jsonValue(), fc.boolean())
    .map(([[method, params], place, value, isInner]) => {
      const changed = structuredClone(params);
      const holder = (isInner && changed.action) || changed;
      const keys = Object.keys(holder);
      holder[keys[place % keys.length]] = value;
      return request(method, changed);
    });
  const codes = new Set();
  const texts = fc.oneof(damaged([...samples, `[${samples.slice(0, 3)}]`]), withValue);
  const property = fc.property(texts, (text) => {
    const fork = call('fork', { game: 1 }).game;
    const replies = [send(text.replaceAll(`:${game},`, `:${fork},`)) ?? []].flat();
    for (const reply of replies) {
      expect(Object.keys(reply).join()).toMatch(/^jsonrpc,id,(result|error)$/);
      expect(reply.error?.code, reply.error?.message).not.toBe(FAULT);
      codes.add(reply.error?.code ?? 0);
    }
    // A damaged id makes a notification, which may act without a reply.
    if (/^\{"jsonrpc":"2.0","id":1,/.test(text) && replies[0]?.error) {
      expect(call('save', { game: fork })).toMatchObject({ revision, save });
    }
    call('close', { game: fork });
  });
  fc.assert(property, { seed: 9, numRuns: 2000 });
  expect([...codes]).toEqual(expect.arrayContaining([0, 4, 5, -32700, -32600, -32601, -32602]));
});
