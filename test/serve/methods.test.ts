import { readFileSync } from 'node:fs';
import { Ajv } from 'ajv';
import { expect, test } from 'vitest';
import { protocolSchema } from '../../scripts/protocol-schema.ts';
import { bundledCards, Game, parseDeck } from '../../src/index.ts';
import { PARAMS } from '../../src/serve/params.ts';
import { NAMER } from '../table/cards.ts';
import { DECKS, connect, request } from './client.ts';

const schema = JSON.parse(readFileSync('schema/protocol.schema.json', 'utf8'));
const json = (value) => JSON.parse(JSON.stringify(value));

test('the published schema is up to date; if not, run "npm run schema"', () => {
  expect(schema).toEqual(json(protocolSchema()));
});

test('every request and reply of whole games fits the published schema', () => {
  const ajv = new Ajv({ strictTypes: false }).addSchema(schema, 'protocol');
  const fits = (name, value) => ajv.validate(`protocol${name && `#/definitions/${name}`}`, value);
  const used = new Set();
  const { call, send, play } = connect({
    watch(text, reply) {
      const { method } = JSON.parse(text);
      used.add(method);
      const name = `${method[0].toUpperCase()}${method.slice(1)}Result`;
      const isValid =
        fits('', JSON.parse(text)) && fits('', reply) && (reply.error || fits(name, reply.result));
      if (!isValid) throw new Error(`${text}: ${ajv.errorsText()}`);
    },
  });
  call('info', undefined);
  for (let seed = 0; seed < 3; seed++) {
    let status = call('new', { decks: DECKS, seed });
    const { game } = status;
    call('apply', { game, revision: 1, player: status.pending.player, action: { type: 'keep' } });
    status = call('view', { game, player: 0 });
    while (status.pending) {
      call('view', { game, player: 0 });
      call('legalActions', { game, player: 0 });
      status = play(status, 'heuristic', 1);
    }
    call('events', { game, player: 1, since: 0 });
    call('fork', { game });
    call('load', { save: call('save', { game }).save });
    call('close', { game });
    expect(send(request('view', { game, player: 0 })).error.code).toBe(1);
  }
  expect([...used].sort()).toEqual(Object.keys(PARAMS).sort());
  expect(fits('', JSON.parse(request('view', { game: 1 })))).toBe(false);
  expect(fits('ViewResult', { game: 1, revision: 1, pending: null, result: null })).toBe(false);
});

test("interleaved games give each player just the library's views, actions and events", () => {
  const { call } = connect();
  const tables = [1, 2, 3].map((seed) => ({
    id: call('new', { decks: DECKS, seed }).game,
    twin: Game.start({ decks: DECKS.map((text) => parseDeck(text)), seed }),
  }));
  for (let revision = 1; tables.some(({ twin }) => twin.pending); revision++) {
    for (const { id: game, twin } of tables.filter(({ twin }) => twin.pending)) {
      for (const player of [0, 1]) {
        const { events } = call('events', { game, player, since: revision - 1 });
        const { actions, decision } = call('legalActions', { game, player });
        expect(JSON.stringify([call('view', { game, player }).view, events, actions])).toBe(
          JSON.stringify([twin.view(player), twin.events(player), twin.legalActions(player)]),
        );
        expect(decision !== null).toBe(twin.pending.player === player);
      }
      const { player, options } = twin.pending;
      const action = options[(revision * 7) % options.length];
      const { events, result } = call('apply', { game, player, revision, action });
      expect([events, result]).toEqual([json(twin.apply(player, action).events), twin.result]);
    }
  }
});

test("a player's replies never name a card that the other has only drawn", () => {
  const { call } = connect();
  const { game } = call('new', { decks: ['40 Forest', '40 Lightning Bolt'], seed: 1, first: 1 });
  const shownTo = (player) =>
    JSON.stringify([
      call('view', { game, player }),
      call('legalActions', { game, player }),
      call('events', { game, player, since: 0 }),
    ]);
  expect(shownTo(0)).not.toContain('Lightning Bolt');
  expect(shownTo(1)).toContain('Lightning Bolt');
});

test('a fork and a loaded save go their own way from the same position', () => {
  const { call, play } = connect();
  const status = play(call('new', { decks: DECKS, seed: 5 }), 'heuristic', 40);
  const { game } = status;
  const { save } = call('save', { game });
  for (const copy of [call('fork', { game }), call('load', { save })]) {
    expect(call('save', { game: copy.game }).save).toBe(save);
    expect(play(copy, 'heuristic').result).not.toBeNull();
    expect(call('save', { game }).save).toBe(save);
  }
});

test('a bot can take over a seat at any decision, and give it back', () => {
  const { call, play } = connect();
  for (let seed = 0; seed < 10; seed++) {
    let status = call('new', { decks: DECKS, seed });
    for (let turn = 0; status.pending; turn++) {
      status = play(status, turn % 2 === 0 ? 'heuristic' : 'random', 1 + (turn % 3));
    }
    expect(status.result.reason).toMatch(/life|library/);
  }
});

test('a player may concede out of turn, and then nothing more can be done', () => {
  const { call, send } = connect();
  const { game } = call('new', { decks: DECKS, first: 0 });
  const { result } = call('apply', { game, player: 1, revision: 1, action: { type: 'concede' } });
  expect(result).toEqual({ winner: 0, reason: 'concession' });
  expect(send(request('bot', { game, player: 0, revision: 2 })).error.code).toBe(3);
});

test('a game without a seed gets its own, which deals it again', () => {
  const { call } = connect();
  const [one, other] = [call('new', { decks: DECKS }), call('new', { decks: DECKS, seed: null })];
  const again = call('new', { decks: DECKS, seed: one.seed });
  expect(one.seed).not.toBe(other.seed);
  expect(call('save', { game: again.game }).save).toBe(call('save', { game: one.game }).save);
});

test('201.4 a decision with anyName takes a name that it does not list', () => {
  const { call, send } = connect({ cards: bundledCards().with([NAMER]) });
  let status = call('new', { decks: [`40 ${NAMER.name}`, '40 Forest'], seed: 1, first: 0 });
  const { game } = status;
  while (status.pending.kind !== 'option') {
    const { player } = status.pending;
    const { actions } = call('legalActions', { game, player });
    const action = actions.find(({ type }) => type === 'cast') ?? actions[0];
    status = call('apply', { game, player, revision: status.revision, action });
  }
  expect(call('legalActions', { game, player: 0 }).decision.anyName).toBe(true);
  const naming = (value) => {
    return { game, player: 0, revision: status.revision, action: { type: 'option', value } };
  };
  for (const bad of ['', 7, 'x'.repeat(1000)])
    expect(send(request('apply', naming(bad))).error.code).toBe(4);
  call('apply', naming('Jötun Grunt'));
  const loaded = call('load', { save: call('save', { game }).save });
  const [namer] = call('view', { game: loaded.game, player: 1 }).view.battlefield;
  expect(namer.chosen.word).toBe('Jötun Grunt');
});

/** All that a person is sent in four turns against a bot with this card and Forests. */
function repliesAgainst(card, quick) {
  const { call } = connect();
  const decks = ['20 Plains\n20 Ornithopter', `20 Forest\n20 ${card}`];
  let status = call('new', { decks, seed: 3, first: 1, quick });
  const { game } = status;
  const replies = [];
  while (call('view', { game, player: 0 }).view.turn <= 4) {
    const { revision, pending } = status;
    const { player } = pending;
    if (player === 1) status = call('bot', { game, player, revision });
    else {
      const { actions } = call('legalActions', { game, player });
      const action = actions.find(({ type }) => type === 'cast') ?? actions[0];
      status = call('apply', { game, player, revision, action });
    }
    replies.push(call('view', { game, player: 0 }));
    replies.push(call('events', { game, player: 0, since: revision }));
  }
  return replies;
}

test('400.2 revisions and replies do not show that a bot holds an instant, unless the game is quick', () => {
  const twins = (quick) => ['Giant Growth', 'Shock'].map((card) => repliesAgainst(card, quick));
  const [holding, other] = twins(false);
  expect(holding).toEqual(other);
  const [quickHolding, quickOther] = twins(true);
  expect(quickHolding.length).toBeGreaterThan(quickOther.length);
});

test('a save is loaded as a quick game if that is asked for', () => {
  const { call, play } = connect();
  const { game } = call('new', { decks: DECKS, seed: 5 });
  const { save } = call('save', { game });
  const [asSaved, quick] = [undefined, true].map(
    (quick) => play(call('load', { save, quick }), 'heuristic').revision,
  );
  expect(quick).toBeLessThan(asSaved);
});
