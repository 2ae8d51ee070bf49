/**
 * The choices of an earlier line, as intentions. They name cards and moments and not options, so
 * they can still be followed after the line has been changed.
 */
import { mix } from '../../../model/hash.ts';
import { isPlayer, slotOf, type Entity, type ObjectId } from '../../../model/ids.ts';
import type { Option, Question } from '../../../rules/question.ts';
import type { Rules } from '../../../rules/rules.ts';
import type { GameState } from '../../../state/state.ts';
import { Zone } from '../../../state/zones.ts';
import { isFloating } from '../game/arena.ts';
import { hashOfName, hashOfTop, hashOfWord } from '../search/features.ts';

export interface Intention {
  readonly isWinners: boolean;
  readonly kind: Question['kind'];
  /** What was asked, and what was answered. `move` is `PASSING` for a pass. */
  readonly topic: number;
  readonly move: number;
  /** The slots of the object that was chosen and of the one that asked, or -1. */
  readonly slot: number;
  readonly sourceSlot: number;
  /** When: `timeOf` the step, and the top and the size of the stack. */
  readonly time: number;
  readonly top: number;
  readonly depth: number;
  /** For an action: whether it only floats mana, or takes a card from the hand and so cannot be repeated. */
  readonly sort: 'float' | 'fromHand' | 'other';
  /** Whether floating mana was an option. */
  readonly couldFloat: boolean;
  /** A defender's choice that did better than their usual one. */
  readonly isDeviation: boolean;
}

export const PASSING = 0;
const MOST_STEPS = 64;

/** Grows through a game. An added phase lies between the ordinary steps around it. */
export function timeOf({ turn, step, resumeStep }: GameState): number {
  const added = step === resumeStep - 1 ? 0 : step + 1;
  return (turn * MOST_STEPS + resumeStep) * MOST_STEPS + added;
}

function slotIn(entity: Entity): number {
  return entity < 0 || isPlayer(entity) ? -1 : slotOf(entity);
}

export function topicOf(game: Rules, { kind, reason, source, subject, ref }: Question): number {
  if (kind === 'priority' || kind === 'trigger') return hashOfWord(kind);
  const asked = mix(hashOfWord(reason) + ref, hashOfName(game, source));
  return subject < 0 ? asked : mix(asked, hashOfName(game, subject));
}

export function moveOf(game: Rules, { kind }: Question, { type, entity, value }: Option): number {
  if (type === 'pass') return PASSING;
  // A trigger's value is its place in a list.
  const detail = typeof value === 'string' ? hashOfWord(value) : kind === 'trigger' ? 0 : value;
  return mix(hashOfWord(type) + detail, hashOfName(game, entity));
}

function sortOf(game: Rules, option: Option): Intention['sort'] {
  if (isFloating(option)) return 'float';
  const card = option.entity < 0 ? undefined : game.find(option.entity as ObjectId);
  return card?.zone === Zone.Hand ? 'fromHand' : 'other';
}

export function intentionOf(
  game: Rules,
  question: Question,
  option: Option,
  isWinners: boolean,
  isDeviation: boolean,
  couldFloat: boolean,
): Intention {
  return {
    isWinners,
    kind: question.kind,
    topic: topicOf(game, question),
    move: moveOf(game, question, option),
    slot: slotIn(option.entity),
    sourceSlot: slotIn(question.source),
    time: timeOf(game.state),
    top: hashOfTop(game),
    depth: game.stack.length,
    sort: question.kind === 'priority' ? sortOf(game, option) : 'other',
    couldFloat,
    isDeviation,
  };
}

export function isAction({ kind, move }: Intention): boolean {
  return kind === 'priority' && move !== PASSING;
}

/** One side's intentions, each of which is used up as it is followed. */
export class Plan {
  readonly #actions: Intention[];
  /** Actions whose moment came when they could not be taken. They hold up no other. */
  readonly #missed: Intention[] = [];
  readonly #details: Intention[];
  /** By topic, the last answer. It is given again where the plan has run out of them. */
  readonly #habits = new Map<number, Intention>();

  constructor(intentions: readonly Intention[]) {
    this.#actions = intentions.filter(isAction);
    this.#details = intentions.filter(({ kind }) => kind !== 'priority');
  }

  /** One of `moves`, if the plan has a choice for this question. */
  choose(game: Rules, question: Question, moves: readonly number[]): number | undefined {
    return question.kind === 'priority'
      ? this.#chooseAction(game, question, moves)
      : this.#chooseDetail(game, question, moves);
  }

  /** Is told of a choice that was made in place of the plan's. */
  overrule({ kind, topic, move, sourceSlot }: Intention, movesAction: boolean): void {
    const list = kind === 'priority' ? this.#actions : this.#details;
    const index = list.findIndex((one) =>
      kind === 'priority'
        ? movesAction && one.move === move
        : one.topic === topic && one.sourceSlot === sourceSlot,
    );
    if (index >= 0) list.splice(index, 1);
  }

  /** Whether the rest of the plan taps this permanent, to pay, to attack or for its own ability. */
  needs(entity: Entity): boolean {
    const slot = slotIn(entity);
    const isPaid = (one: Intention): boolean =>
      one.kind === 'attack' ? one.sourceSlot === slot : one.kind === 'payment' && one.slot === slot;
    return this.#details.some(isPaid) || this.#actions.some((one) => one.slot === slot);
  }

  #chooseAction(game: Rules, question: Question, moves: readonly number[]): number | undefined {
    const [time, depth] = [timeOf(game.state), game.stack.length];
    const isDue = (action: Intention): boolean =>
      action.time <= time &&
      (depth === 0 || (depth <= action.depth && action.top === hashOfTop(game)));
    for (const [index, action] of this.#missed.entries()) {
      const move = isDue(action) ? findMove(game, question, moves, action) : undefined;
      if (move === undefined) continue;
      this.#missed.splice(index, 1);
      return move;
    }
    while (this.#actions.length > 0 && isDue(this.#actions[0]!)) {
      const action = this.#actions.shift()!;
      const move = findMove(game, question, moves, action);
      if (move !== undefined) return move;
      this.#missed.push(action);
    }
    return undefined;
  }

  #chooseDetail(game: Rules, question: Question, moves: readonly number[]): number | undefined {
    const topic = topicOf(game, question);
    const isOfOneCreature = question.kind === 'attack' || question.kind === 'block';
    const source = slotIn(question.source);
    for (const [index, detail] of this.#details.entries()) {
      if (detail.topic !== topic || (isOfOneCreature && detail.sourceSlot !== source)) continue;
      const move = findMove(game, question, moves, detail);
      if (move === undefined) continue;
      this.#details.splice(index, 1);
      if (question.kind === 'target' || question.kind === 'confirm')
        this.#habits.set(topic, detail);
      return move;
    }
    const habit = question.picked === 0 ? this.#habits.get(topic) : undefined;
    return habit && findMove(game, question, moves, habit);
  }
}

/** The very object if it is on offer, and otherwise one of its name. */
function findMove(
  game: Rules,
  question: Question,
  moves: readonly number[],
  wanted: Intention,
): number | undefined {
  let found: number | undefined;
  for (const move of moves) {
    const option = question.options[move]!;
    if (moveOf(game, question, option) !== wanted.move) continue;
    if (slotIn(option.entity) === wanted.slot) return move;
    found ??= move;
  }
  return found;
}
