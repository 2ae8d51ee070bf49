import { readFileSync } from 'node:fs';
import { BOTS } from '../../src/bots/index.ts';
import { bundledCards } from '../../src/cards/index.ts';
import { Methods } from '../../src/serve/methods.ts';
import { answer } from '../../src/serve/rpc.ts';

export const DECKS = ['blue-red-elementals', 'black-green-elves'].map((name) =>
  readFileSync(`data/decks/${name}.txt`, 'utf8'),
);

export function request(method, params, id: unknown = 1) {
  return JSON.stringify({ jsonrpc: '2.0', id, method, params });
}

/** A server in this process. `watch` is shown each request and its reply. */
export function connect({
  cards = bundledCards(),
  bots = BOTS,
  watch = (_request, _reply) => {},
} = {}) {
  const methods = new Methods({ version: '1.2.3', cards, bots });

  function send(text) {
    const reply = JSON.parse(JSON.stringify(answer(text, methods) ?? null));
    watch(text, reply);
    return reply;
  }

  function call(method, params) {
    const { result, error } = send(request(method, params));
    if (error) throw new Error(error.message);
    return result;
  }

  /** Lets a bot act until the game is over, or that many times. */
  function play(status, bot, actions = Infinity) {
    for (let made = 0; made < actions && status.pending; made++) {
      const { game, revision, pending } = status;
      status = call('bot', { game, revision, player: pending.player, bot });
    }
    return status;
  }

  return { send, call, play };
}
