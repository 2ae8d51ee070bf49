/** What each method does. */
import { randomInt } from 'node:crypto';
import { DEFAULT_BOT, type BotMaker } from '../bots/index.ts';
import { resolveDeck, type CardPool } from '../cards/index.ts';
import { parseDeck } from '../decks/index.ts';
import { Game } from '../engine/index.ts';
import { findRuleset } from '../engine/rulesets/load.ts';
import { parseRuleset } from '../engine/rulesets/parse.ts';
import type { Action } from '../model/decisions.ts';
import { InputError } from '../model/errors.ts';
import { Code, Refusal } from './errors.ts';
import { Hosted } from './hosted.ts';
import { LIMITS } from './limits.ts';
import type { Method, Params } from './params.ts';
import type { GameStatus, Results } from './results.ts';

const PROTOCOL_VERSION = 1;

/** All that a server may use. No request can make it open a file. */
export interface Supplies {
  readonly version: string;
  readonly cards: CardPool;
  readonly bots: ReadonlyMap<string, BotMaker>;
}

export type Handlers = { [Name in Method]: (params: Params<Name>) => Results[Name] };

export class Methods implements Handlers {
  readonly #supplies: Supplies;
  readonly #games = new Map<number, Hosted>();
  /** A number is never used again, so a request for a closed game cannot reach another. */
  #opened = 0;

  constructor(supplies: Supplies) {
    this.#supplies = supplies;
  }

  info(): Results['info'] {
    const { version, bots } = this.#supplies;
    return { protocol: PROTOCOL_VERSION, version, bots: [...bots.keys()], limits: LIMITS };
  }

  new(params: Params<'new'>): Results['new'] {
    const given = params.ruleset ?? undefined;
    const ruleset = given?.includes('=') ? parseRuleset(given) : findRuleset(given);
    const notes: string[] = [];
    const decks = params.decks.map((text, seat) => {
      const file = `Deck ${seat}`;
      const deck = parseDeck(text, { file });
      notes.push(...(deck.notes ?? []).map((note) => `${file}, ${note}`));
      return resolveDeck(deck, this.#supplies.cards, file, ruleset.deck);
    });
    const seed = params.seed ?? randomInt(2 ** 48 - 1);
    const first = params.first ?? undefined;
    const game = Game.begin({
      decks,
      seed,
      first,
      ruleset,
      fullControl: params.fullControl ?? [],
      quick: params.quick ?? false,
    });
    return { ...this.#open(new Hosted(game, seed)), seed, notes };
  }

  view({ game, player }: Params<'view'>): Results['view'] {
    return { ...this.#status(game), view: this.#find(game).game.view(player) };
  }

  legalActions({ game, player }: Params<'legalActions'>): Results['legalActions'] {
    const found = this.#find(game).game;
    const actions = found.legalActions(player);
    if (found.pending?.player !== player) return { ...this.#status(game), actions, decision: null };
    const { options: _options, ...decision } = found.pending;
    return { ...this.#status(game), actions, decision };
  }

  apply({ game, player, revision, action }: Params<'apply'>): Results['apply'] {
    const events = this.#find(game).apply(player, revision, action as Action);
    return { ...this.#status(game), events };
  }

  bot({ game, player, revision, bot }: Params<'bot'>): Results['bot'] {
    const { bots } = this.#supplies;
    const make = bots.get(bot ?? DEFAULT_BOT);
    if (make === undefined) {
      throw new InputError(`There is no bot "${bot}". Use one of ${[...bots.keys()].join(', ')}.`);
    }
    const [action, events] = this.#find(game).playBot(player, revision, make);
    return { ...this.#status(game), action, events };
  }

  events({ game, player, since }: Params<'events'>): Results['events'] {
    return { ...this.#status(game), events: this.#find(game).eventsSince(player, since) };
  }

  fork({ game }: Params<'fork'>): Results['fork'] {
    return this.#open(this.#find(game).fork());
  }

  save({ game }: Params<'save'>): Results['save'] {
    return { ...this.#status(game), save: this.#find(game).game.save() };
  }

  load({ save, quick }: Params<'load'>): Results['load'] {
    const notes: string[] = [];
    const game = Game.load(save, { quick: quick ?? undefined, onNote: (note) => notes.push(note) });
    return { ...this.#open(new Hosted(game, 0)), notes };
  }

  close({ game }: Params<'close'>): Results['close'] {
    const status = this.#status(game);
    this.#games.delete(game);
    return status;
  }

  #open(hosted: Hosted): GameStatus {
    if (this.#games.size >= LIMITS.games) {
      const message = `${LIMITS.games} games are open, which is the limit. Close some.`;
      throw new Refusal(Code.Limit, message);
    }
    this.#games.set(++this.#opened, hosted);
    return this.#status(this.#opened);
  }

  #find(game: number): Hosted {
    const hosted = this.#games.get(game);
    if (hosted) return hosted;
    throw new Refusal(Code.UnknownGame, `There is no game ${game}. It may have been closed.`);
  }

  #status(id: number): GameStatus {
    const { game, revision } = this.#find(id);
    const pending = game.pending && { player: game.pending.player, kind: game.pending.kind };
    return { game: id, revision, pending, result: game.result };
  }
}
