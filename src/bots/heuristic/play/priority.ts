/** What to do with priority: which plays suit the moment, and how to spend the mana on them. */
import type { Situation } from '../../../engine/bot.ts';
import type { Action } from '../../../model/decisions.ts';
import type { ObjectView } from '../../../model/view.ts';
import { findRoutine, type Decide } from '../loops/rehearsal.ts';
import type { Routine } from '../loops/routine.ts';
import { BotBoard, isCreature, isLand, isReady } from '../reading/board.ts';
import { CROWD, shortlist } from '../reading/crowd.ts';
import { manaAtHand, priceOf } from '../reading/mana.ts';
import { profileOf } from '../reading/profile.ts';
import { activatePlay, specialPlay } from './abilities.ts';
import { chooseLand, onlyLand } from './lands.ts';
import type { Memory } from './memory.ts';
import { castPlay, type Play } from './plays.ts';

const PASS = 0;
const MOST_WEIGHED = 8;
/** An ability that gains this much is not put off. */
const STRONG = 3;
/** What it is worth to have spent one mana on a spell. */
const TEMPO = 0.5;
const WAITING = 0.4;

export type Moment =
  | 'main1'
  | 'main2'
  | 'response'
  | 'ownTrigger'
  | 'theirCombat'
  | 'attackers'
  | 'blockers'
  | 'theirEnd';

export function momentOf(situation: Situation): Moment | undefined {
  const { step, active, player: viewer } = situation;
  if (situation.stackSize > 0) {
    const { stack, battlefield } = situation.view();
    const top = stack.at(-1)!;
    if (top.controller !== viewer) return 'response';
    const actsOnStack = (one: ObjectView): boolean =>
      one.controller === viewer && profileOf(one).counters;
    return top.kind === 'ability' && battlefield.some(actsOnStack) ? 'ownTrigger' : undefined;
  }
  if (step === 'declareBlockers') return 'blockers';
  if (active === viewer) return step === 'main1' || step === 'main2' ? step : undefined;
  if (step === 'beginCombat') return 'theirCombat';
  if (step === 'declareAttackers') return 'attackers';
  return step === 'end' ? 'theirEnd' : undefined;
}

export function takePriority(situation: Situation, memory: Memory, decide: Decide): number {
  const moment = momentOf(situation);
  if (moment === undefined) return PASS;
  const { options } = situation.decision();
  const land = onlyLand(options);
  if (land >= 0) return land;
  const board = new BotBoard(situation.view());
  const round = isMain(moment) ? routinePlay(situation, board, memory, decide) : -1;
  const choice = round >= 0 ? round : choosePlay(board, options, moment, memory);
  memory.note(options[choice]!, board);
  return choice;
}

export function isMain(moment: Moment): boolean {
  return moment === 'main1' || moment === 'main2';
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

export function choosePlay(
  board: BotBoard,
  options: readonly Action[],
  moment: Moment,
  memory: Memory,
): number {
  const land = chooseLand(board, options);
  if (land >= 0) return land;

  const watch = memory.loops(board);
  const plays: Play[] = [];
  for (const option of worthWeighing(board, options)) {
    const action = options[option]!;
    let play: Play | undefined;
    if (!mayMatter(board, action, moment) || !watch.allows(action)) continue;
    const mana = manaAtHand(board);
    if (action.type === 'cast') {
      play = castPlay(board, action, option, mana);
    } else if (action.type === 'activate') {
      play = activatePlay(board, action, option, mana);
    } else if (action.type === 'special') {
      play = specialPlay(board, action, option, mana);
    }
    if (play && play.value > 0) plays.push(play);
  }
  const plot = moment === 'main2' ? options.findIndex(({ type }) => type === 'plot') : -1;
  const idle = Math.max(PASS, plot);
  if (plays.length === 0) return idle;
  // A main phase sets mana aside even for the plays that it leaves until later.
  const weighed = isMain(moment)
    ? plays.map(discounted)
    : plays.filter((play) => suits(board, play, moment));
  const due = bestSet(weighed, manaAtHand(board)).filter((one) => suits(board, one, moment));
  // Convoke comes last, or it would use up the lands that the other plays need.
  const play = due.find(({ object }) => !object.keywords.includes('convoke')) ?? due[0];
  return play?.option ?? idle;
}

/** Positions among the options. In a crowd, a few permanents of each kind stand for the rest. */
export function worthWeighing(board: BotBoard, options: readonly Action[]): number[] {
  const positions = options.map((_, position) => position);
  if (options.length <= CROWD) return positions;
  const objectAt = (position: number): ObjectView | undefined => {
    const action = options[position]!;
    return action.type === 'activate' ? board.find(action.object) : undefined;
  };
  const weighed = new Set(shortlist([...new Set(positions.map(objectAt))], (object) => object));
  return positions.filter((position) => weighed.has(objectAt(position)));
}

/** A cheap test that spares the appraisal of most options in most steps. */
export function mayMatter(board: BotBoard, action: Action, moment: Moment): boolean {
  if (moment === 'theirCombat') return action.type === 'activate';
  if (action.type === 'cast' && moment !== 'blockers' && moment !== 'response') {
    const card = board.find(action.object);
    if (card?.faces.length === 0 && isMereTrick(card)) return false;
  }
  if (moment === 'attackers') return action.type === 'cast';
  if ((moment !== 'response' && moment !== 'ownTrigger') || !('object' in action)) return true;
  const object = board.find(action.object);
  if (moment === 'ownTrigger')
    return action.type === 'activate' && object !== undefined && profileOf(object).counters;
  const targets = board.view.stack.at(-1)?.announced?.targets ?? [];
  if (targets.length > 0) return true;
  return object !== undefined && [object, ...object.faces].some((face) => profileOf(face).counters);
}

/** Mana that is kept for an opponent's turn adds nothing to the board, and may go unspent. */
function discounted(play: Play): Play {
  const waits = play.isSpell && isHeldBack(play) && !profileOf(play.card).removes && !play.isUrgent;
  return waits && !isCreature(play.card) ? { ...play, value: WAITING * play.value } : play;
}

/** It does nothing before blockers are known that it could not do after. */
function isMereTrick(card: ObjectView): boolean {
  const { pump } = profileOf(card);
  if (pump === undefined || !card.types.includes('instant')) return false;
  return !pump.keywords.includes('flying') && !pump.keywords.includes('haste');
}

function suits(board: BotBoard, play: Play, moment: Moment): boolean {
  const { card: object, isSpell, isInstant, isUrgent, value } = play;
  const { removes } = profileOf(object);
  if (isUrgent) return true;
  // Mana that is left in the pool is lost (CR 500.5).
  if (isMain(moment) && play.mana > 0 && priceOf(board.self.mana).total > play.mana) return true;
  switch (moment) {
    case 'main1':
      if (!isSpell)
        return (
          !isInstant || value >= STRONG || isLand(object) || !isCreature(object) || play.isForCombat
        );
      if (
        object.keywords.includes('convoke') &&
        !removes &&
        !play.isForCombat &&
        hasAttackers(board)
      )
        return false;
      if (removes || !isCreature(object))
        return !isInstant || removes || play.isForCombat || !isHeldBack(play);
      return !isInstant && (object.keywords.includes('haste') || !holdsTrick(board));
    case 'main2':
      return isSpell
        ? removes || !isHeldBack(play)
        : !isInstant || !isCreature(object) || value >= STRONG;
    case 'theirCombat':
      return !isSpell && play.isForCombat;
    case 'attackers':
      return isSpell && (removes || isCreature(object));
    case 'blockers':
      return isSpell ? removes : value >= STRONG;
    case 'theirEnd':
    case 'ownTrigger':
      return true;
    case 'response':
      return false;
  }
}

/** What can be cast in an opponent's turn waits for it. */
function isHeldBack({ card: object }: Play): boolean {
  return (
    object.types.includes('instant') || (object.keywords.includes('flash') && isCreature(object))
  );
}

function hasAttackers(board: BotBoard): boolean {
  return board.creaturesOf(board.me).some(isReady);
}

/** Then creatures are cast after combat, so that the mana is there for the trick. */
function holdsTrick(board: BotBoard): boolean {
  const { hand } = board.self;
  return (
    hand.some((card) => card.types.includes('instant') && profileOf(card).pumps) &&
    hasAttackers(board)
  );
}

/** The plays that together make the most of the mana, the best first. */
function bestSet(plays: Play[], mana: number): Play[] {
  plays.sort((first, second) => second.value - first.value);
  const search = (from: number, left: number, taken: Play[]): { value: number; taken: Play[] } => {
    const play = plays[from];
    if (play === undefined || from >= MOST_WEIGHED) return { value: 0, taken };
    const without = search(from + 1, left, taken);
    const isTaken = taken.some(({ object }) => object === play.object);
    if (play.mana > left || isTaken) return without;
    const rest = search(from + 1, left - play.mana, [...taken, play]);
    // Cheap cards are easier to fit into later turns, so mana spent counts too.
    const value = rest.value + play.value + (play.isSpell ? TEMPO * play.mana : 0);
    return value > without.value ? { value, taken: rest.taken } : without;
  };
  return search(0, mana, []).taken;
}
