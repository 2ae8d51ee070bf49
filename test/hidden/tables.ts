/**
 * Two ways to host a game, with one interface. `givenTo(seat)` is all that the seat has been given
 * since the last action, with its `view` and `events` among it.
 */
import { Game, parseDeck } from '../../src/index.ts';
import { connect, request } from '../serve/client.ts';

export class LibraryTable {
  /** `decks` are texts. */
  constructor({ decks, ...options }, cards) {
    this.game = Game.start({ ...options, decks: decks.map((text) => parseDeck(text)), cards });
  }

  get decision() {
    return this.game.pending;
  }

  viewOf(seat) {
    return this.game.view(seat);
  }

  apply(seat, action) {
    this.game.apply(seat, action);
  }

  givenTo(seat) {
    const { game } = this;
    return {
      view: game.view(seat),
      events: game.events(seat),
      decision: game.pending?.player === seat ? game.pending : null,
      actions: game.legalActions(seat),
      refusal: game.whyNot({ type: 'pass' }, seat),
      result: game.result,
    };
  }
}

/** Each seat goes by the revisions in its own replies. */
export class ServedTable {
  #revisions = new Map();
  #replies = new Map();

  constructor(options, cards) {
    this.server = connect({ cards });
    this.game = this.server.call('new', options).game;
    this.seats = [...options.decks.keys()];
  }

  #call(method, player, params) {
    return this.server.call(method, { game: this.game, player, ...params });
  }

  get decision() {
    for (const seat of this.seats) {
      const { decision, actions } = this.#call('legalActions', seat);
      if (decision) return { ...decision, options: actions };
    }
    return null;
  }

  viewOf(seat) {
    return this.#call('view', seat).view;
  }

  apply(seat, action) {
    const { revision } = this.#call('legalActions', seat);
    this.#replies = new Map([[seat, this.#call('apply', seat, { revision, action })]]);
  }

  givenTo(seat) {
    const { view, ...viewReply } = this.#call('view', seat);
    const since = this.#revisions.get(seat) ?? 0;
    const { events, ...eventsReply } = this.#call('events', seat, { since });
    this.#revisions.set(seat, eventsReply.revision);
    const legalActions = this.#call('legalActions', seat);
    // No decision has a negative number among its options.
    const action = { type: 'number', value: -1 };
    const params = { game: this.game, player: seat, revision: legalActions.revision, action };
    const refusal = this.server.send(request('apply', params));
    const applyReply = this.#replies.get(seat);
    return { view, events, legalActions, viewReply, eventsReply, applyReply, refusal };
  }
}
