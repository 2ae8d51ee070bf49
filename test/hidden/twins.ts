/**
 * Plays two games that differ only in hidden cards of one seat, by the same public choices. After
 * each action, every other seat must have been given the same in both (CR 400.2).
 */
import { Dice } from '../support/dice.ts';
import { Failure } from '../support/failures.ts';
import { pickOption } from './choices.ts';
import { HIDER, areNeighbours, deckTexts } from './decks.ts';

/** Text that can let a player see another's card without its being revealed to all. */
const LETS_SEE =
  /[Ll]ooks? at|[Ss]earch (target|that|its|each)|revealed|(gain|exchange) control|[Yy]ou control (enchanted|target)/;

const DECLINING = ['pass', 'done', 'no'];
const FACE_DOWN_WAY = /morph|disguise/;

export class Twins {
  /** The number of actions that have been compared. */
  actions = 0;
  /** Every card that the hiding seat has played or cast. */
  played = new Set();
  #recent = [];
  #lastView;

  /** `options` are those of `Game.start`. */
  constructor(Table, catalogue, deal, options = {}) {
    const { decks, swaps, seed } = deal;
    if (!swaps.every(([_, one, other]) => areNeighbours(decks[HIDER], one, other))) {
      throw new Error('The swap would move other cards');
    }
    this.catalogue = catalogue;
    this.dice = new Dice(seed, 1);
    this.watchers = [...decks.keys()].filter((seat) => seat !== HIDER);
    this.tables = [0, 1].map(
      (twin) => new Table({ ...options, seed, decks: deckTexts(deal, twin) }, catalogue.pool),
    );
    const fullNames = swaps.flatMap(([_, ...names]) => names);
    this.secrets = new Set(fullNames.flatMap((name) => [name, ...name.split(' // ')]));
  }

  /** Returns why the comparison ended. */
  play(mostActions) {
    for (; this.actions < mostActions; this.actions++) {
      if (this.#compare() === 'shown') return 'a differing card is shown';
      const decisions = this.tables.map((table) => table.decision);
      if (decisions.every((decision) => decision === null)) return 'the game is over';
      if (decisions[0]?.player !== decisions[1]?.player) {
        throw this.#failure('another player is waited for', '');
      }
      const actions = this.#choose(decisions);
      if (actions === undefined) return 'no choice is in both games';
      const { player, kind } = decisions[0];
      const { type, name = '', value = '' } = actions[0];
      if (player === HIDER && (type === 'play' || type === 'cast')) this.played.add(name);
      this.#recent = [
        ...this.#recent.slice(-3),
        `${player} ${kind} ${type} ${name}${value}`.trim(),
      ];
      this.#apply(player, actions);
    }
    return 'the last action is reached';
  }

  #apply(player, actions) {
    try {
      this.tables.forEach((table, twin) => table.apply(player, actions[twin]));
    } catch (error) {
      throw this.#failure(`an offered action throws "${error.message}"`, error.stack);
    }
  }

  #choose(decisions) {
    const [one, other] = decisions;
    if (one.kind !== other.kind || one.reason !== other.reason) {
      // Nobody else can tell yet. Whether they can after the answers is still to be seen.
      const declined = decisions.map(({ options }) =>
        options.find(({ type }) => DECLINING.includes(type)),
      );
      return declined.includes(undefined) ? undefined : declined;
    }
    const pairs = one.options.flatMap((option) => {
      const twin = other.options.find((candidate) => this.#isSame(option, candidate));
      return twin === undefined ? [] : [[option, twin]];
    });
    const isFaceDown = ({ type, way }) => type === 'cast' && FACE_DOWN_WAY.test(way);
    const discreet = pairs.filter(
      ([option]) => !this.secrets.has(option.name) || isFaceDown(option),
    );
    if (pairs.length === 0) return undefined;
    return pickOption(this.dice, discreet.length > 0 ? discreet : pairs, ([option]) => option.type);
  }

  #isSame(option, other) {
    if (
      option.name !== other.name &&
      !(this.secrets.has(option.name) && this.secrets.has(other.name))
    ) {
      return false;
    }
    // A face-down permanent has no name, and what it can do depends on the card.
    if (option.name === '' && option.type !== 'object') return false;
    const fields = ['type', 'object', 'player', 'value', 'way', 'ability', 'index'];
    return fields.every((field) => option[field] === other[field]);
  }

  #compare() {
    const given = this.watchers.map((seat) => this.tables.map((table) => table.givenTo(seat)));
    const lastView = this.#lastView;
    this.#lastView = given[0][0].view;
    const differences = given.map(([one, other]) => firstDifference(one, other));
    const index = differences.findIndex(Boolean);
    if (index < 0) return 'same';
    const [{ path, values }, twins] = [differences[index], given[index]];
    const names = twins.map((one) => this.#secretsIn(one));
    const shown = names.flat().filter((name) => !names.every((list) => list.includes(name)));
    const seat = this.watchers[index];
    if (shown.length === 0) {
      const detail = `seat ${seat} has ${values.map(abridge).join(' or ')} at ${path.join('.')}`;
      throw this.#failure(this.#kindOf(twins, path), detail);
    }
    if (twins.some((one) => this.#hasRightToSee(one, shown, lastView))) return 'shown';
    throw this.#failure('a hidden card is named', `seat ${seat} is given ${shown.join(', ')}`);
  }

  #secretsIn(given) {
    const text = JSON.stringify(given, (key, value) => (key === 'abilities' ? undefined : value));
    return [...this.secrets].filter((name) => text.includes(JSON.stringify(name)));
  }

  #hasRightToSee({ view, events }, names, lastView = view) {
    const isPublic = (event) =>
      event.type === 'reveal'
        ? names.includes(event.name)
        : event.to === 'graveyard' && names.includes(event.card?.name);
    const faceUp = [...view.battlefield, ...view.stack, ...view.exile].filter(
      (one) => !one.faceDown,
    );
    if (events.some(isPublic) || faceUp.some(({ name }) => names.includes(name))) return true;
    // CR 708.9.
    const wasFaceDown = (id) =>
      [...lastView.battlefield, ...lastView.stack].some((one) => one.id === id && one.faceDown);
    if (events.some(({ type, previous }) => type === 'lose' || wasFaceDown(previous))) return true;
    const moved = events.filter(({ to }) => ['battlefield', 'stack', 'exile'].includes(to));
    const staysFaceDown = ({ card }) =>
      [...view.battlefield, ...view.stack, ...view.exile].some(
        ({ id, faceDown }) => id === card.object && faceDown,
      );
    if (moved.some((move) => names.includes(move.card?.name) && !staysFaceDown(move))) return true;
    const sources = events.flatMap(({ source }) => source ?? []);
    const atWork = [...faceUp, ...lastView.battlefield, ...lastView.stack, ...sources];
    return atWork.some(({ name }) => LETS_SEE.test(this.catalogue.textOf(name)));
  }

  #kindOf(twins, path) {
    const [one, other] = this.tables.map(({ decision }) => decision);
    const asked = (decision) => `${decision?.player} ${decision?.kind}`;
    const isSameMoment = ['turn', 'step'].every((key) => twins[0].view[key] === twins[1].view[key]);
    if (
      asked(one) === asked(other) &&
      isSameMoment &&
      twins[0].events.length === twins[1].events.length
    ) {
      return `what is given differs at ${path.filter((key) => !/^\d+$/.test(key)).join('.')}`;
    }
    // The game that has fewer events is the one that stopped to ask.
    const stopped = [one, other].filter(
      (_, twin) => twins[twin].events.length <= twins[1 - twin].events.length,
    );
    const question = stopped.find((decision) => decision && decision.kind !== 'priority');
    if (question) return `a question shows the hidden cards (${question.kind}, ${question.reason})`;
    return 'who gets priority shows the hidden cards';
  }

  #failure(kind, detail) {
    const twins = this.tables.map((table) => {
      const { player, kind: asked, reason, source } = table.decision ?? {};
      const hand = table.viewOf(HIDER).players[HIDER].hand.map(({ name }) => name);
      const differing = hand.filter((name) => this.secrets.has(name)).join('; ') || 'neither card';
      const from = source ? ` of ${source.name}` : '';
      return `  With ${differing} in hand, ${player} is asked ${asked} (${reason}${from}).`;
    });
    const after = `  After ${this.actions} actions, ending in: ${this.#recent.join(' | ')}`;
    return new Failure(kind, [detail, after, ...twins].join('\n'));
  }
}

function abridge(value) {
  return String(JSON.stringify(value)).slice(0, 120);
}

function firstDifference(one, other) {
  if (one === other) return undefined;
  if ([one, other].some((value) => value === null || typeof value !== 'object')) {
    return { path: [], values: [one, other] };
  }
  const keys = Object.keys(one);
  if (keys.join() !== Object.keys(other).join()) return { path: [], values: [one, other] };
  for (const key of keys) {
    const inner = firstDifference(one[key], other[key]);
    if (inner) return { ...inner, path: [key, ...inner.path] };
  }
  return undefined;
}
