/** Follows the answers that a save of version 1 holds, where a segment was under way. */
import { optionKey, type Option } from '../../rules/question.ts';
import { NONE, without } from '../../state/lists.ts';
import { copyState } from '../../state/state.ts';
import {
  BY_HAND,
  isStep,
  proceed,
  ReplayError,
  restore,
  snapshotOf,
  type Environment,
  type GivenAnswer,
  type Position,
  type Start,
} from '../position.ts';
import { markOf } from './mark.ts';

/** Few answers are ever in doubt, so a search this long has gone astray. */
const MOST_TRIES = 1000;

/** A filter that was picked may be fed by a chain of so many others. */
const MOST_FEEDERS = 3;

/** A source of mana, or an object for its cost. */
const PICK = /^(ability|object):/;
/** The end of the picks, or a colour of mana, which now stays open until the mana is spent. */
const AFTER_PICKS = /^(done|option):/;

/** Fewer sources are asked about now, so a save that stopped at one may have to finish that payment by hand. */
export function followOldAnswers(
  environment: Environment,
  start: Start,
  answers: readonly string[],
  reached: string,
): Position | undefined {
  const follow = (first: Position, rest: readonly string[]): Position | undefined =>
    new Follower(environment, reached, rest.length).from(first, rest);
  const asGiven = follow(restore(environment, start, NONE, null), answers);
  if (asGiven !== undefined) return asGiven;
  // A quick game would skip a payment that has only one source left to offer.
  const state = copyState(start.state);
  state.quick = false;
  try {
    // The step would be forgotten at a rest, so the first answer goes with it.
    const opening = [BY_HAND, ...answers.slice(0, 1)];
    const byHand = follow(restore(environment, snapshotOf(state), opening, null), answers.slice(1));
    return byHand && proceed(environment, byHand, 'quick 1', null);
  } catch (error) {
    if (error instanceof ReplayError) return undefined;
    throw error;
  }
}

class Follower {
  readonly #environment: Environment;
  readonly #reached: string;
  readonly #seen = new Set<string>();
  #tries: number;

  constructor(environment: Environment, reached: string, answers: number) {
    this.#environment = environment;
    this.#reached = reached;
    this.#tries = MOST_TRIES + answers;
  }

  /**
   * Some details of a payment are asked now that were not, and others no longer are. So this tries the
   * answers as they stand, then with a detail's default put in or a payment's answer left out.
   */
  from(position: Position, rest: readonly string[]): Position | undefined {
    const { question } = position;
    const [answer, ...later] = rest;
    if (answer === undefined && markOf(position) === this.#reached) return position;
    if (question === undefined || --this.#tries < 0) return undefined;
    const after = (next: GivenAnswer, left: readonly string[]): Position | undefined =>
      this.from(proceed(this.#environment, position, next, null), left);
    if (question.reason === 'openingHand')
      return answer === undefined ? position : after(...openingPick(position, rest));
    const fits =
      answer !== undefined &&
      (isStep(answer) || question.options.some((option) => optionKey(option) === answer));
    const isPayment = question.kind === 'payment';
    const hasDefault = question.isDetail || (!fits && (isPayment || question.options.length === 1));
    const isLastPayment =
      isPayment &&
      question.picked === 0 &&
      !question.isDetail &&
      rest.length > 0 &&
      rest.every((key) => PICK.test(key) || AFTER_PICKS.test(key));
    if (isLastPayment && markOf(position) === this.#reached)
      return this.#withAllPicks(position, rest);
    return (
      (fits ? after(answer, later) : undefined) ??
      (hasDefault ? after(question.options[0]!, rest) : undefined) ??
      (isLastPayment ? this.#withAllPicks(position, rest) : undefined) ??
      (/^(ability|done):/.test(answer ?? '') ? this.from(position, later) : undefined)
    );
  }

  /**
   * The sources that were picked used to wait for the end of the payment, and are now activated at
   * once. So they need an order that works, and a filter may take one of them for its own cost.
   */
  #withAllPicks(position: Position, picks: readonly string[]): Position | undefined {
    for (let feeders = 0; feeders <= MOST_FEEDERS; feeders++) {
      const found = this.#withPicks(position, picks, feeders);
      if (found !== undefined) return found;
    }
    return undefined;
  }

  /** So many `feeders` may be activated that the player had not picked yet. */
  #withPicks(position: Position, picks: readonly string[], feeders: number): Position | undefined {
    const { question, answers } = position;
    if (question === undefined || answers.length === 0 || --this.#tries < 0) return undefined;
    const after = (option: Option, left = feeders): Position | undefined =>
      this.#withPicks(
        proceed(this.#environment, position, option, null),
        without(picks, optionKey(option)),
        left,
      );
    const { options, kind, isDetail } = question;
    if (!picks.some((key) => PICK.test(key))) {
      const isThere = kind !== 'option' || !isDetail || markOf(position) === this.#reached;
      return isThere ? position : (after(options[0]!) ?? position);
    }
    if (kind === 'payment' && !isDetail && !this.#isNew(position, picks, feeders)) return undefined;
    const isPicked = (option: Option): boolean =>
      option.type !== 'done' && picks.includes(optionKey(option));
    const placeOf = (option: Option): number => picks.indexOf(optionKey(option));
    const inTurn = options.filter(isPicked).sort((one, other) => placeOf(one) - placeOf(other));
    for (const option of inTurn) {
      const found = after(option);
      if (found !== undefined) return found;
    }
    // Another ability of a source that was picked would use it up.
    const isTaken = ({ entity }: Option): boolean =>
      picks.some((key) => key.startsWith(`ability:${entity}:`));
    const others = options.filter((option) => !isPicked(option) && !isTaken(option));
    const added = feeders > 0 ? others.filter(({ type }) => type !== 'done') : NONE;
    for (const option of isDetail ? others : added) {
      const found = after(option, isDetail ? feeders : feeders - 1);
      if (found !== undefined) return found;
    }
    return undefined;
  }

  /** Many orders of the same sources come to the same. */
  #isNew(position: Position, picks: readonly string[], feeders: number): boolean {
    const { pool } = position.live.player(position.question!.player);
    const key = [markOf(position), pool.map(({ type }) => type).sort(), picks, feeders].join(' ');
    if (this.#seen.has(key)) return false;
    this.#seen.add(key);
    return true;
  }
}

/** A card that may begin the game on the battlefield had a yes or a no of its own. */
function openingPick(
  { question }: Position,
  answers: readonly string[],
): [Option, readonly string[]] {
  const [done, ...cards] = question!.options as [Option, ...Option[]];
  const own = answers.slice(0, cards.length);
  const taken = own.findIndex((answer) => answer.startsWith('yes'));
  return taken < 0
    ? [done, answers.slice(own.length)]
    : [cards[taken]!, answers.toSpliced(taken, 1)];
}
