/** Whole tables on a real `apnap host`. */
import { mkdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { brotliDecompressSync } from 'node:zlib';
import Database from 'better-sqlite3';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { Dice } from '../support/dice.ts';
import { buildHost } from './built.ts';
import { connect, HostProcess, newId, seatAll } from './client.ts';

const built = await buildHost();
const data = join(built.folder, 'tables');
const cards = built.write(
  'cards.yaml',
  `- { name: Swarm, cost: '0', type: Sorcery, text: Create 6000 1/1 red Goblin creature tokens with haste. }`,
);
const host = await new HostProcess(built.command, data, [
  '--behind-proxy',
  '--cards',
  join(built.folder, cards),
]).start();
afterAll(() => host.kill());

const listOf = (name) => readFileSync(`data/decks/${name}.txt`, 'utf8');
const DUEL = ['blue-red-elementals', 'black-green-elves'].map(listOf);
const CONCEDE = { type: 'concede' };

const catchUp = (players) => Promise.all(players.map((player) => player.catchUp()));

/** The player who is asked, once one is. */
async function askedOf(players) {
  for (;;) {
    await catchUp(players);
    const asked = players.find(({ scene }) => scene?.prompt);
    if (asked) return asked;
    await new Promise((resolve) => setTimeout(resolve, 50));
  }
}

async function comeBack({ token, room }) {
  const player = await connect(host.url, { token });
  await player.enter(room.id);
  await player.until(({ scene, room: { shown } }) => scene || shown === null);
  return player;
}

test('a killed server loses no acknowledged move, and makes none twice', async () => {
  let players = await seatAll(host.url, {}, DUEL);
  const dice = new Dice(1);
  let last;
  for (let answers = 0; answers < 20; answers++) {
    const player = await askedOf(players);
    last = { seat: players.indexOf(player), prompt: player.scene.prompt.id };
    await player.answerAtRandom(dice);
  }
  const mover = await askedOf(players);
  const { id: prompt, finish, control } = mover.scene.prompt;
  const answer =
    control.type === 'combat'
      ? { type: 'declare', pairings: control.required }
      : { type: 'act', action: (finish ?? control.choices[0]).action };
  const request = {
    type: 'move',
    id: newId(),
    game: mover.room.shown,
    move: { type: 'answer', prompt, answer },
  };
  expect(await mover.ask(request)).toBe(true);
  const scene = structuredClone(mover.scene);
  await host.kill();
  await host.start();
  const seat = players.indexOf(mover);
  players = await Promise.all(players.map(comeBack));
  expect(players[seat].scene).toEqual(scene);
  expect(await players[seat].ask(request)).toBe(false);
  expect(await players[last.seat].move({ ...request.move, prompt: last.prompt })).toBe(false);
  expect(players[seat].scene).toEqual(scene);
});

test('nothing of a deck, a token or the seed reaches another visitor or the log, until the replay', async () => {
  const [ann, ben] = await seatAll(host.url, { kind: 'match' }, [
    '40 Forest',
    '20 Island\n20 Craw Wurm\n\nSideboard\n2 Serra Angel',
  ]);
  const guest = await connect(host.url);
  await guest.enter(ann.room.id);
  await guest.until(({ scene }) => scene);
  await expect(guest.move(CONCEDE)).rejects.toThrow('You have no seat');
  await expect(guest.sit('Gus', '40 Forest')).rejects.toThrow('Play has begun');
  await expect(ben.ask({ type: 'close' })).rejects.toThrow('Only the maker');
  await expect(ann.change({ type: 'vacate', seat: 1 })).rejects.toThrow('5 minutes');
  const game = ann.room.shown;
  await ben.move(CONCEDE);
  await ben.until(({ room }) => room.matches[0].stage === 'sideboarding');
  await expect(ann.ask({ type: 'replay', game })).rejects.toThrow('once their match is over');
  const intermission = await ann.ask({ type: 'intermission' });
  const next = (player, list, playsFirst) =>
    player.change({ type: 'nextGame', game, list, playsFirst });
  await expect(next(ben, '42 Island', true)).rejects.toThrow('CR 100.4');
  await next(ben, '20 Island\n18 Craw Wurm\n2 Serra Angel\n\nSideboard\n2 Craw Wurm', false);
  await next(ann, undefined, false);
  await ann.until(({ scene }) => scene?.series.game === 2);
  expect(ann.scene.board.active).toBe(0);
  await ben.move(CONCEDE);
  await ann.until(({ room }) => room.stage === 'over');
  await guest.catchUp();
  const seen = JSON.stringify([ann.traffic, guest.traffic, intermission]);
  expect(seen).not.toMatch(/Island|Craw Wurm|Serra Angel|secret title|random|"seed/);
  expect(JSON.stringify(guest.traffic)).not.toMatch(/Forest/);

  await expect(guest.ask({ type: 'replay', game })).rejects.toThrow('only for those who played');
  const file = built.write(
    'game.json',
    await ann.ask({ type: 'replay', game: ann.room.replays[1].game }),
  );
  expect(readFileSync(join(built.folder, file), 'utf8')).toContain('Serra Angel');
  expect(JSON.parse(built.apnap(['replay', file, '--json']).stdout).reproduced).toBe(true);
  const stored = ['', '-wal'].map((end) => readFileSync(join(data, `host.sqlite${end}`), 'latin1'));
  for (const text of [host.output, seen, ...stored]) expect(text.includes(ben.token)).toBe(false);
  expect(statSync(join(data, 'host.sqlite')).mode & 0o077).toBe(0);

  await ann.change({ type: 'rematch', session: 1 });
  expect(ann.room).toMatchObject({ stage: 'over', waitingFor: [1] });
  await ben.change({ type: 'rematch', session: 1 });
  expect(ben.room).toMatchObject({ stage: 'playing', session: 2, matches: [{ wins: [0, 0] }] });
});

test('Commander seats six, and goes on when a player leaves', async () => {
  const lists = ['alesha', 'aurelia', 'lathril', 'tatyova'].map((name) =>
    listOf(`commander/${name}`),
  );
  const settings = { kind: 'commander', seats: 6 };
  const [ann, ben] = await seatAll(host.url, settings, lists.slice(0, 2), { botDecks: lists });
  expect(ann.scene.board.seats.map(({ name, life }) => `${name} ${life}`)).toEqual(
    ['Ann', 'Ben', 'Bot 1', 'Bot 2', 'Bot 3', 'Bot 4'].map((name) => `${name} 40`),
  );
  await ben.change({ type: 'vacate', seat: 1 });
  await ben.until(({ scene }) => scene.mode === 'spectator');
  await ann.until(({ scene }) => scene.board.seats[1].lost && scene.prompt);
  expect(ann.scene.outcome).toBeNull();
  await ann.ask({ type: 'close' });
  await ben.until(({ closed }) => closed);
  await expect(ben.enter(ben.room.id)).rejects.toThrow('no such table');
});

test('a draft passes packs that only their holders see, and its rounds are played to the end', async () => {
  const players = await seatAll(host.url, { kind: 'draft', seats: 4, cards: 'ecl' }, [
    undefined,
    undefined,
  ]);
  const [ann, ben] = players;
  const pick = ({ room: { pod } }) => ({
    type: 'pick',
    taken: pod.pools[0].length,
    card: pod.packs[0][0],
  });
  expect(ann.room.pod).toMatchObject({
    seed: 0,
    unopened: [],
    packs: [expect.anything()],
    pools: [[]],
  });
  const [first, passed] = [pick(ann), ann.room.pod.packs[0].slice(1)];
  await expect(ann.change({ ...first, card: 'Black Lotus' })).rejects.toThrow('not in the pack');
  while (ann.room.stage === 'drafting') {
    await Promise.all(players.map((player) => player.change(pick(player))));
    await ann.until(({ room }) => room.pod.picked === null);
    await ben.until(({ room }) => room.pod.picked === null);
    if (ann.room.pod.pools[0].length > 1) continue;
    expect(ben.room.pod.packs[0]).toEqual(passed);
    await ann.change(first);
    expect(ann.room.pod.picked).toBeNull();
  }
  const build = (player, round, counts) => player.change({ type: 'build', round, counts });
  await expect(build(ann, 0, { Forest: 39, [first.card]: 30 })).rejects.toThrow(
    'Your pool does not have',
  );
  await expect(build(ann, 0, { Forest: 39 })).rejects.toThrow('at least 40');
  await ben.change({ type: 'vacate', seat: 1 });
  for (const round of [0, 1, 2]) {
    await ann.until(({ room }) => room.stage === 'building' && room.round === round);
    await build(ann, round, { Forest: 40 });
    await ann.move(CONCEDE);
    await ann.until(({ room }) => room.waitingFor.includes(0));
    await ann.change({ type: 'nextGame', game: ann.room.shown, playsFirst: true });
    await ann.move(CONCEDE);
  }
  await ann.until(({ room }) => room.stage === 'over');
  expect(ann.room.standings.at(-1)).toMatchObject({ name: 'Ann', matches: [0, 3], games: [0, 6] });
  expect(ann.room.replays).toHaveLength(6);
});

test('an idle table expires, and one that is played at does not', async () => {
  const [kept] = await seatAll(host.url, {}, DUEL);
  const [idle] = await seatAll(host.url, {}, DUEL);
  await host.kill('SIGTERM');
  const store = new Database(join(data, 'host.sqlite'));
  const days = store.prepare('SELECT (time - ?) / 864e5 FROM expiries WHERE room = ?').pluck();
  expect(days.get(Date.now(), idle.room.id)).toBeCloseTo(14, 1);
  expect(
    store.prepare('SELECT 1 FROM checkpoints WHERE game = ?').get(kept.room.shown),
  ).toBeDefined();
  store.prepare('UPDATE expiries SET time = 0 WHERE room = ?').run(idle.room.id);
  store.close();
  await host.start();
  await expect(comeBack(idle)).rejects.toThrow('has expired');
  expect((await comeBack(kept)).scene.board).toEqual(kept.scene.board);
});

test('the store of version 1 opens with its draft, its duel, its chat and its replays', async () => {
  const folder = join(built.folder, 'frozen');
  mkdirSync(folder);
  writeFileSync(
    join(folder, 'host.sqlite'),
    brotliDecompressSync(readFileSync('test/frozen/2/host.sqlite.br')),
  );
  const store = new Database(join(folder, 'host.sqlite'));
  store.prepare('UPDATE expiries SET time = ?').run(Date.now() + 1e9);
  store.close();
  const frozen = await new HostProcess(built.command, folder).start();
  onTestFinished(() => frozen.kill());
  const { token, duel, draft } = JSON.parse(readFileSync('test/frozen/2/host.json', 'utf8'));
  const ann = await connect(frozen.url, { token });
  await ann.enter(draft.id);
  expect(ann.room.pod.pools).toEqual(draft.pools);
  await ann.enter(duel.id);
  await ann.until(({ scene }) => scene);
  const { seats, battlefield, turn } = ann.scene.board;
  const names = [seats[0].hand, battlefield].map((cards) => cards.map(({ name }) => name));
  expect({ id: duel.id, turn, names, said: ann.chat.at(-1).text }).toEqual(duel);
  expect(await ann.ask({ type: 'replay', game: ann.room.replays[0].game })).toContain('concede');
});

test('a runaway game stalls no other table', async () => {
  const other = await seatAll(host.url, {}, DUEL);
  const waiting = await askedOf(other);
  const runaway = await seatAll(host.url, {}, ['40 Swarm', '40 Swarm']);
  let stuck;
  // The other table moves while the first Swarm resolves.
  for (let casts = 0; stuck === undefined;) {
    const player = await askedOf(runaway);
    const { kind, control, finish } = player.scene.prompt;
    const cast = control.plays?.[0];
    const isLast = casts === 1 && player.scene.board.stack.length > 0;
    const made = player.act(kind === 'mulligan' ? { type: 'keep' } : (cast ?? finish).action);
    if (cast) casts++;
    if (isLast) stuck = made;
    else await made;
  }
  const meanwhile = waiting.act({ type: 'keep' });
  expect(
    await Promise.race([stuck.then(() => 'the runaway'), meanwhile.then(() => 'the other')]),
  ).toBe('the other');
  await runaway[0].ask({ type: 'close' });
  expect(host.output).not.toContain('fault');
});
