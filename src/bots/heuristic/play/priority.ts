/** What to do with priority. */
import type { Situation } from '../../../engine/bot.ts';
import type { Action } from '../../../model/decisions.ts';
import type { ObjectView } from '../../../model/view.ts';
import { findRoutine, type Decide } from '../loops/rehearsal.ts';
import type { Routine } from '../loops/routine.ts';
import { BotBoard } from '../reading/board.ts';
import { CROWD, shortlist } from '../reading/crowd.ts';
import { manaAtHand } from '../reading/mana.ts';
import { profileOf } from '../reading/profile.ts';
import { activatePlay, plotPlay, specialPlay } from './abilities.ts';
import { heldPlays } from './holding.ts';
import { chooseLand } from './lands.ts';
import type { Memory } from './memory.ts';
import { chooseModuleAction } from './module-actions.ts';
import { isMain, mayMatter, momentOf, suits, type Moment } from './moments.ts';
import { PASS, castPlay, revised, type Play } from './plays.ts';
import { bestSet, placeInTurn, ranked, withFollowUps } from './spending.ts';

/** How much worse than the chosen land any other is taken to be. */
const OTHER_LAND = 1;

export function takePriority(situation: Situation, memory: Memory, decide: Decide): number {
  if (memory.repeats > 0) return repeat(situation, memory);
  const moment = momentOf(situation);
  if (moment === undefined) return PASS;
  const { options } = situation.decision();
  const board = new BotBoard(situation.queries());
  const round = isMain(moment) ? routinePlay(situation, board, memory, decide) : -1;
  const choice = round >= 0 ? round : choosePlay(board, options, moment, memory);
  if (choice === PASS && (isMain(moment) || moment === 'theirEnd'))
    return chooseModuleAction(situation, memory, decide);
  memory.note(options[choice]!, board);
  return choice;
}

function repeat(situation: Situation, memory: Memory): number {
  const position = situation
    .decision()
    .options.findIndex((one) => one.type === 'activate' && one.object === memory.played?.id);
  memory.repeats = position < 0 ? 0 : memory.repeats - 1;
  return Math.max(PASS, position);
}

/** The option that goes on with a loop of activations or starts one, or -1. */
function routinePlay(
  situation: Situation,
  board: BotBoard,
  memory: Memory,
  decide: Decide,
): number {
  const { options } = situation.decision();
  const watch = memory.loops(board);
  const next = (routine: Routine | undefined): number => {
    const position = routine?.nextRound(board, options) ?? -1;
    const goesOn = position >= 0 && watch.allows(options[position]!);
    memory.routine = goesOn ? routine : undefined;
    return goesOn ? position : -1;
  };
  const position = next(memory.routine);
  return position >= 0 ? position : next(findRoutine(situation, board, memory, decide));
}

function choosePlay(
  board: BotBoard,
  options: readonly Action[],
  moment: Moment,
  memory: Memory,
): number {
  const values = options.map(({ type }): number => (type === 'play' ? -OTHER_LAND : -Infinity));
  memory.weigh = () => values;
  const land = chooseLand(board, options);
  if (land >= 0) {
    values[land] = 0;
    return Math.max(0, beforeLand(board, options)) || land;
  }

  const watch = memory.loops(board);
  const plays: Play[] = [];
  const casts: [{ name: string; way: string }, Play][] = [];
  for (const option of worthWeighing(board, options)) {
    const action = options[option]!;
    let play: Play | undefined;
    if (!mayMatter(board, action, moment) || !watch.allows(action)) continue;
    const mana = manaAtHand(board);
    if (action.type === 'cast') {
      const object = board.find(action.object);
      const twin = casts.find(
        ([other]) => other.name === action.name && other.way === action.way,
      )?.[1];
      const isTwin = twin && object && board.zoneOf(object) === board.zoneOf(twin.object);
      play = isTwin
        ? revised(twin, twin.value, option, object)
        : castPlay(board, action, option, mana);
      if (play) casts.push([action, play]);
    } else if (action.type === 'activate') {
      play = activatePlay(board, action, option, mana);
    } else if (action.type === 'special') {
      play = specialPlay(board, action, option, mana);
    } else if (action.type === 'plot') {
      play = plotPlay(board, board.find(action.object)!, option);
    }
    if (play) values[option] = play.value;
    if (play && play.value > 0) plays.push(play);
  }
  if (plays.length === 0) return PASS;
  if (isMain(moment)) plays.push(...heldPlays(board));
  // A main phase sets mana aside even for the plays that it leaves until later.
  const weighed = isMain(moment)
    ? plays.map((play) => ranked(board, play))
    : plays.filter((play) => suits(board, play, moment));
  memory.weigh = () => {
    const later = weighed.filter((one) => one.option === PASS || !suits(board, one, moment));
    const mana = manaAtHand(board);
    return withFollowUps(values, weighed, mana).with(PASS, bestSet(later, mana).value);
  };
  const due = bestSet(weighed, manaAtHand(board)).taken.filter(
    (one) => one.option !== PASS && suits(board, one, moment),
  );
  if (due.length > 1)
    due.sort((first, second) => placeInTurn(board, first) - placeInTurn(board, second));
  memory.repeats = (due[0]?.times ?? 1) - 1;
  return due[0]?.option ?? PASS;
}

/** The position of a permanent that rewards a land and can be cast before it, or -1. */
function beforeLand(board: BotBoard, options: readonly Action[]): number {
  return options.findIndex((action, option) => {
    const card =
      action.type === 'cast' && action.way === 'normal' ? board.find(action.object) : undefined;
    if (card === undefined || !profileOf(card).payoffs?.land) return false;
    const mana = manaAtHand(board);
    const isLandNeeded = board.self.hand.some(({ manaValue }) => manaValue === mana + 1);
    return (
      !isLandNeeded &&
      castPlay(board, action as Extract<Action, { way: string }>, option, mana)!.value > 0
    );
  });
}

/** Positions among the options. In a crowd, a few permanents of each kind stand for the rest. */
function worthWeighing(board: BotBoard, options: readonly Action[]): number[] {
  const positions = options.map((_, position) => position);
  if (options.length <= CROWD) return positions;
  const objectAt = (position: number): ObjectView | undefined => {
    const action = options[position]!;
    return action.type === 'activate' ? board.find(action.object) : undefined;
  };
  const weighed = new Set(shortlist([...new Set(positions.map(objectAt))], (object) => object));
  return positions.filter((position) => weighed.has(objectAt(position)));
}
