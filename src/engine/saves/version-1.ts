/** Brings a save of version 1 up to date: its state, and the answers of a segment that was under way. */
import { withDoors } from '../../rules/faces.ts';
import { optionKey, type Option } from '../../rules/question.ts';
import { copyTraits } from '../../state/characteristics.ts';
import { NONE } from '../../state/lists.ts';
import { copyObject, Flag, hasFlag, type GameObject } from '../../state/objects.ts';
import type { Player } from '../../state/players.ts';
import { halvesOfRoom } from '../../state/printing.ts';
import type { GameState, LastingEffect } from '../../state/state.ts';
import { Zone } from '../../state/zones.ts';
import {
  isStep,
  keyOfAnswer,
  proceed,
  ReplayError,
  restore,
  type Environment,
  type GivenAnswer,
  type Position,
  type Start,
} from '../position.ts';
import { markOf } from './mark.ts';
import type { StoredState } from './stored-state.ts';

interface OldPlayer extends Player {
  readonly previousTurnBegan: number;
  readonly conceded: boolean;
}

/** A concession in the middle of a segment used to wait for the segment's end. */
export function concessionsIn({ state }: StoredState): string[] {
  const players = state.players as OldPlayer[];
  return players.flatMap(({ conceded, lost }, seat) =>
    conceded && !lost ? [`concede ${seat}`] : [],
  );
}

export function upgradeState({ characteristics, state }: StoredState): StoredState {
  // Echo counted turns, where it now counts upkeeps.
  const players = (state.players as OldPlayer[]).map((player) => ({
    ...player,
    upkeepBegan: player.turnBegan,
    previousUpkeepBegan: player.previousTurnBegan,
  }));
  const objects = state.objects.map((object) => object && withExileLink(object, state.effects));
  return { characteristics, state: { ...state, players, objects } };
}

/** A lasting copy effect used to clear its permanent's links, so those that are left are the copy's. */
function withExileLink(card: GameObject, effects: readonly LastingEffect[]): GameObject {
  const copying = effects.findLast(({ static: definition, until, affected }) => {
    const copies =
      definition.static === 'modify' && definition.changes.some(({ change }) => change === 'copy');
    return copies && until === 'forever' && affected.includes(card.memory.exiledBy);
  });
  return copying ? { ...card, memory: { ...card.memory, exileLink: copying.timestamp } } : card;
}

/** A Room's doors were a part of its card only, and are now among its copiable values. */
export function upgradeRooms({ objects }: GameState): void {
  objects.forEach((object, slot) => {
    if (object?.printing.layout !== 'room') return;
    const room = copyObject(object);
    const front = copyTraits(object.printing.front);
    front.halves = halvesOfRoom(object.printing.front, object.printing.parts);
    room.printing = { ...object.printing, front };
    const isPermanent = object.zone === Zone.Battlefield || hasFlag(object, Flag.PhasedOut);
    if (isPermanent && !hasFlag(object, Flag.FaceDown)) room.base = withDoors(front, room.flags);
    else if (object.base === object.printing.front) room.base = front;
    objects[slot] = room;
  });
}

const BY_HAND = 'byHand 1';

/** Few answers are ever in doubt, so a search this long has gone astray. */
const MOST_TRIES = 400;

/** Plain filters are no longer asked about, so a save that stopped at one finishes that payment by hand. */
export function followOldAnswers(
  environment: Environment,
  start: Start,
  answers: readonly string[],
  reached: string,
): Position | undefined {
  const asGiven = follow(environment, restore(environment, start, NONE, null), answers, reached);
  if (asGiven !== undefined || answers.length === 0) return asGiven;
  try {
    // The step would be forgotten at a rest, so the first answer goes with it.
    const byHand = restore(environment, start, [BY_HAND, answers[0]!], null);
    return follow(environment, byHand, answers.slice(1), reached);
  } catch (error) {
    if (error instanceof ReplayError) return undefined;
    throw error;
  }
}

/**
 * Some details of a payment are asked now that were not, and others no longer are. So this tries the
 * answers as they stand, then with a detail's default put in or a payment's answer left out.
 */
function follow(
  environment: Environment,
  first: Position,
  answers: readonly string[],
  reached: string,
): Position | undefined {
  let tries = MOST_TRIES + answers.length;
  const from = (
    position: Position,
    rest: readonly string[],
    isWhole: boolean,
  ): Position | undefined => {
    const { question } = position;
    const [answer, ...later] = rest;
    if (answer === undefined && markOf(position) === reached) return position;
    if (question === undefined || --tries < 0) return undefined;
    // A source that was picked used to wait for the end of the payment, and is now activated at once.
    if (answer === undefined && isWhole && question.kind === 'payment' && question.picked > 0)
      return position;
    const after = (next: GivenAnswer, left: readonly string[]): Position | undefined =>
      from(proceed(environment, position, next, null), left, isWhole);
    if (question.reason === 'openingHand')
      return answer === undefined ? position : after(...openingPick(position, rest));
    const fits =
      answer !== undefined &&
      (isStep(answer) || question.options.some((option) => optionKey(option) === answer));
    const hasDefault = question.isDetail || (question.kind === 'payment' && !fits);
    return (
      (fits ? after(answer, later) : undefined) ??
      (hasDefault ? after(question.options[0]!, rest) : undefined) ??
      (answer !== undefined && /^(ability|done):/.test(answer)
        ? from(position, later, false)
        : undefined) ??
      (answer === undefined && isWhole && asksAboutSource(position) ? position : undefined) ??
      (isWhole && isAtColours(position, rest) ? position : undefined)
    );
  };
  return from(first, answers, true);
}

/** Whether the question is about the cost of the source of mana that was picked last. */
function asksAboutSource({ question, answers }: Position): boolean {
  return question!.isDetail && keyOfAnswer(answers.at(-1) ?? '').startsWith('ability:');
}

/** The colours of a filter's mana were asked after all the picks, and now wait until the mana is spent. */
function isAtColours({ question, answers }: Position, rest: readonly string[]): boolean {
  const isOfColours = rest.every((answer) => /^(done|option):/.test(answer));
  return answers[0] === BY_HAND && question!.kind === 'payment' && isOfColours;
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
