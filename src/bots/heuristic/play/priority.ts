/** What to do with priority: which plays suit the moment, and how to spend the mana on them. */
import type { Situation } from '../../../engine/bot.ts';
import type { Action } from '../../../model/decisions.ts';
import type { ObjectView } from '../../../model/view.ts';
import { findRoutine, type Decide } from '../loops/rehearsal.ts';
import type { Routine } from '../loops/routine.ts';
import {
  BotBoard,
  asObject,
  isCreature,
  isLand,
  isReady,
  lacksLandDrop,
} from '../reading/board.ts';
import { CROWD, shortlist } from '../reading/crowd.ts';
import { roleMask } from '../effects/entry.ts';
import { manaAtHand, priceOf } from '../reading/mana.ts';
import { profileOf } from '../reading/profile.ts';
import { activatePlay, plotPlay, specialPlay } from './abilities.ts';
import { chooseLand } from './lands.ts';
import type { Memory } from './memory.ts';
import { TEMPO, castPlay, type Play } from './plays.ts';
import { heldPlays } from './holding.ts';
import { battleLines } from '../combat/declarations.ts';
import { canBlock, clash, fighterOf, damageOf } from '../combat/fighter.ts';
import { sum } from '../reading/scope.ts';

const PASS = 0;
const MOST_WEIGHED = 8;
/** An ability that gains this much is not put off. */
const STRONG = 3;
/** How much worse than the chosen land any other is taken to be. */
const OTHER_LAND = 1;

/** The share of its value that counts for a play that does nothing for the board now. */
const WAITING = 0.4;
const ANSWER_FIRST = 2.5;
/** With this much less power than the opponents, the board comes first. */
const PRESSURE = 3;

const MAKING_MANA = roleMask('mana');
const HARMING = roleMask('removal', 'damage', 'growth');
const IN_COMBAT = HARMING | roleMask('tokens', 'life', 'other');

export type Moment =
  | 'main1'
  | 'main2'
  | 'response'
  | 'ownTrigger'
  | 'theirCombat'
  | 'attackers'
  | 'blockers'
  | 'theirEnd';

function momentOf(situation: Situation): Moment | undefined {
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
  if (step === 'declareAttackers')
    return situation.view().battlefield.some(({ attacking }) => attacking)
      ? 'attackers'
      : undefined;
  return step === 'end' ? 'theirEnd' : undefined;
}

export function takePriority(situation: Situation, memory: Memory, decide: Decide): number {
  if (memory.repeats > 0) return repeat(situation, memory);
  const moment = momentOf(situation);
  if (moment === undefined) return PASS;
  const { options } = situation.decision();
  const board = new BotBoard(situation.queries());
  const round = isMain(moment) ? routinePlay(situation, board, memory, decide) : -1;
  const choice = round >= 0 ? round : choosePlay(board, options, moment, memory);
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

function isMain(moment: Moment): boolean {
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
      play = isTwin ? { ...twin, option, object } : castPlay(board, action, option, mana);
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

/** Mana comes first, then the search for a land, and what rewards the plays after it. */
function placeInTurn(board: BotBoard, { card, isSpell, mana, isUrgent }: Play): number {
  const { digs, payoffs, onceRoles } = profileOf(card);
  if (!isSpell || isUrgent) return isLand(card) ? 0 : 3;
  if (mana < 0 || onceRoles & MAKING_MANA) return 0;
  if (digs && lacksLandDrop(board)) return 1;
  if (payoffs !== undefined) return 2;
  // Convoke comes last, or it would use up the lands that the other plays need.
  return card.keywords.includes('convoke') ? 4 : 3;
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

/** A cheap test that spares the appraisal of most options in most steps. */
function mayMatter(board: BotBoard, action: Action, moment: Moment): boolean {
  const object = 'object' in action ? board.find(action.object) : undefined;
  if (object === undefined) return false;
  const faces = [object, ...object.faces];
  const isCast = action.type === 'cast';
  const has = (roles: number): boolean =>
    faces.some((face) => profileOf(face)[isCast ? 'onceRoles' : 'lastingRoles'] & roles);
  if (moment === 'response' || moment === 'ownTrigger') {
    if (faces.some((face) => profileOf(face).counters)) return moment === 'response' || !isCast;
    const targets = moment === 'response' ? board.view.stack.at(-1)?.announced?.targets : undefined;
    return (targets ?? []).some((target) => {
      const thing = asObject(board.thing(target));
      return thing !== undefined && (board.side(thing) > 0 || has(HARMING));
    });
  }
  if (moment === 'blockers') return isCreature(object) || has(IN_COMBAT);
  if (moment === 'theirCombat') return (!isCast || isCreature(object)) && has(IN_COMBAT);
  if (isCast && faces.length === 1 && isMereTrick(object)) return false;
  return moment !== 'attackers' || (isCast && (isCreature(object) || has(HARMING)));
}

/** How a play ranks against the others that want a main phase's mana. */
function ranked(board: BotBoard, play: Play): Play {
  const { card, isSpell, isForCombat, isUrgent, option, value } = play;
  const { removes, digs, onceRoles } = profileOf(card);
  // Its value is net of what it would be worth later, but a threat does harm meanwhile.
  if (isSpell && removes) return { ...play, value: value + ANSWER_FIRST };
  if (option === PASS || removes || isCreature(card) || isLand(card)) return play;
  const isPressed =
    sum(board.view.battlefield.map((one) => -board.side(one) * one.power)) >= PRESSURE;
  const isSlow = isPressed && !(onceRoles & roleMask('tokens'));
  // Mana that is kept for an opponent's turn adds nothing to the board, and may go unspent.
  const waits =
    isSpell && isHeldBack(play) && !isForCombat && !isUrgent && !(digs && lacksLandDrop(board));
  return isSlow || waits ? { ...play, value: WAITING * value } : play;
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
  if (isMain(moment) && isSpell && profileOf(object).digs && lacksLandDrop(board)) return true;
  if (moment === 'main1' && isSpell && digsEarly(board, play)) return true;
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
      return play.isForCombat;
    case 'attackers':
      return isSpell && (removes || (isCreature(object) && ambushes(board, object)));
    case 'blockers':
      return isSpell ? removes : value >= STRONG;
    case 'theirEnd':
    case 'ownTrigger':
      return true;
    case 'response':
      return false;
  }
}

/** Whether a creature with flash could block at no loss, or is needed against a large attack. */
function ambushes(board: BotBoard, creature: ObjectView): boolean {
  const blocker = fighterOf(board, creature);
  const { attackers } = battleLines(board);
  if (2 * sum(attackers.map(damageOf)) >= board.self.life) return true;
  return attackers.some(
    (attacker) => canBlock(blocker, attacker) && clash(attacker, [blocker]).material <= 0,
  );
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

/** By option: its value, with the best that the rest of the mana could do after it. */
function withFollowUps(values: readonly number[], plays: readonly Play[], mana: number): number[] {
  return values.map((value, option) => {
    const play = plays.find((one) => one.option === option);
    if (play === undefined || option === PASS) return value;
    const others = plays.filter(({ object }) => object !== play.object);
    return gainOf(play) + bestSet(others, mana - play.mana).value;
  });
}

/** Cheap cards are easier to fit into later turns, so mana spent counts too. */
function gainOf({ value, isSpell, mana }: Play): number {
  return value + (isSpell ? TEMPO * mana : 0);
}

/** The plays that together make the most of the mana, the best first. */
function bestSet(plays: Play[], mana: number): { value: number; taken: Play[] } {
  // What makes more mana than it takes comes first, so that the others can count on it.
  plays.sort(
    (first, second) =>
      Number(second.mana < 0) - Number(first.mana < 0) || second.value - first.value,
  );
  const search = (from: number, left: number, taken: Play[]): { value: number; taken: Play[] } => {
    const play = plays[from];
    if (play === undefined || from >= MOST_WEIGHED) return { value: 0, taken };
    const without = search(from + 1, left, taken);
    const isTaken = taken.some(({ object }) => object === play.object);
    if (play.mana > left || isTaken) return without;
    const rest = search(from + 1, left - play.mana, [...taken, play]);
    const value = rest.value + gainOf(play);
    return value > without.value ? { value, taken: rest.taken } : without;
  };
  return search(0, mana, []);
}

/** What is drawn now can be cast with the mana that is left, unless that is kept for a counterspell. */
function digsEarly(board: BotBoard, { card, mana }: Play): boolean {
  const holdsCounter = board.self.hand.some(
    (one) => profileOf(one).counters && !profileOf(one).isNarrow,
  );
  return profileOf(card).digs && !isCreature(card) && !holdsCounter && manaAtHand(board) > mana;
}
