/** A real `apnap host`, and players who speak to it as the page does. */
import { spawn } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import jsonPatch from 'fast-json-patch';
import { io } from 'socket.io-client';
import { randomAnswer } from '../table/answers.ts';

/** Those that a new browser has. */
export const HABITS = {
  stops: { own: { main1: 'always', main2: 'able' }, other: { end: 'able' } },
  fullControl: false,
};

/** `output` collects all that it prints. After `kill`, `start` runs it again on the same port. */
export class HostProcess {
  output = '';
  port = 0;

  constructor(command, data, args = []) {
    this.words = [command, 'host', '--data', data, '--json', ...args];
  }

  async start() {
    this.child = spawn(process.execPath, [...this.words, '--port', String(this.port)]);
    this.ended = once(this.child, 'close');
    for (const stream of [this.child.stdout, this.child.stderr]) {
      stream.on('data', (text) => (this.output += text));
    }
    const [line] = await Promise.race([
      once(createInterface(this.child.stdout), 'line'),
      this.ended,
    ]);
    if (typeof line !== 'string') throw new Error(`The host ended with ${line}: ${this.output}`);
    this.url = JSON.parse(line).url;
    this.port = Number(new URL(this.url).port);
    return this;
  }

  async kill(signal = 'SIGKILL') {
    this.child.kill(signal);
    await this.ended;
  }
}

export function newId() {
  return randomBytes(12).toString('hex');
}

let addresses = 0;

/** An address for documentation (RFC 3849), which a player claims to a host with --behind-proxy. */
export function newAddress() {
  return `2001:db8:${(++addresses).toString(16)}::1`;
}

export class Player {
  /** Every message so far, as `[name, ...values]`, if `keepsTraffic`. */
  traffic = [];
  chat = [];
  remarks = [];
  #wake = () => undefined;

  constructor(url, options = {}) {
    const { token = randomBytes(32).toString('hex'), address = newAddress() } = options;
    const { origin = new URL(url).origin, keepsTraffic = true } = options;
    this.token = token;
    this.socket = io(url, {
      transports: ['websocket'],
      auth: { token },
      extraHeaders: { ...(origin && { origin }), 'x-forwarded-for': address },
      forceNew: true,
      reconnection: false,
    });
    this.connected = new Promise((resolve, reject) => {
      this.socket.on('connect', () => resolve(this)).on('connect_error', reject);
    });
    this.socket.onAny((name, ...values) => {
      if (keepsTraffic) this.traffic.push([name, ...values]);
      this.#hear(name, ...values);
      this.#wake();
    });
    this.socket.on('disconnect', () => this.#wake());
  }

  #hear(name, first, second) {
    if (name === 'room' && first.shown !== this.room?.shown) this.scene = undefined;
    if (name === 'room') this.room = first;
    if (name === 'chat') this.chat.push(...first);
    if (name === 'clock') this.clock = second;
    if (name === 'closed') this.closed = first;
    if (name !== 'scene') return;
    const { patch, remark } = JSON.parse(second);
    this.scene = jsonPatch.applyPatch(this.scene ?? {}, patch).newDocument;
    if (remark !== null) this.remarks.push(remark);
  }

  /** Throws the server's refusal. */
  async ask(request) {
    const text = typeof request === 'string' ? request : JSON.stringify(request);
    const reply = await this.socket.emitWithAck('request', text);
    if ('error' in reply) throw new Error(reply.error);
    return reply.value;
  }

  create(settings) {
    const usual = { kind: 'duel', seats: 2, minutes: null, bot: 'heuristic' };
    return this.ask({ type: 'create', id: newId(), settings: { ...usual, ...settings } });
  }

  enter(room, habits = HABITS) {
    return this.ask({ type: 'enter', room, habits });
  }

  change(change, id = newId()) {
    return this.ask({ type: 'change', id, change });
  }

  sit(name, text) {
    return this.change({ type: 'sit', name, deck: text && { name: 'A secret title', text } });
  }

  move(move, id = newId()) {
    return this.ask({ type: 'move', id, game: this.room.shown, move });
  }

  answer(answer, id) {
    return this.move({ type: 'answer', prompt: this.scene.prompt.id, answer }, id);
  }

  act(action) {
    return this.answer({ type: 'act', action });
  }

  /** Resolves to whether the answer was taken. A random declaration may break a rule. */
  answerAtRandom(dice) {
    return this.answer(randomAnswer(this.scene.prompt, dice)).catch((error) => {
      if (!/\(CR \d+/.test(error.message)) throw error;
      return false;
    });
  }

  /** Only one may wait at a time. */
  async until(isMet) {
    while (!isMet(this)) {
      if (this.socket.disconnected) throw new Error('The connection is lost.');
      await new Promise((resolve) => (this.#wake = resolve));
    }
  }

  /** Resolves once all that the server had for this player before now has arrived. */
  async catchUp() {
    await this.ask({ type: 'reasons', game: this.room.shown ?? 'none', handle: 0 });
  }

  leave() {
    this.socket.disconnect();
  }
}

export function connect(url, options) {
  return new Player(url, options).connected;
}

/** Makes a table, seats a player with each list, and starts. A pod's lists are `undefined`. */
export async function seatAll(url, settings, lists, { botDecks = [], ...options } = {}) {
  const players = await Promise.all(lists.map(() => connect(url, options)));
  const id = await players[0].create(settings);
  for (const [seat, player] of players.entries()) {
    await player.enter(id);
    await player.sit(['Ann', 'Ben', 'Cleo', 'Dan', 'Eve', 'Fay', 'Gus', 'Hal'][seat], lists[seat]);
  }
  await players[0].change({
    type: 'start',
    botDecks: botDecks.map((text) => ({ name: 'A list', text })),
  });
  for (const player of players) await player.until(({ scene, room }) => scene || room.pod);
  return players;
}
