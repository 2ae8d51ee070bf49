/** The moments at which the bot considers a play, and which plays suit each. */
import type { Situation } from '../../../engine/bot.ts';
import type { Action } from '../../../model/decisions.ts';
import type { ObjectView } from '../../../model/view.ts';
import { isOneOf, STEPS } from '../../../model/words.ts';
import { battleLines } from '../combat/declarations.ts';
import { canBlock, clash, damageOf, fighterOf } from '../combat/fighter.ts';
import { roleMask } from '../effects/entry.ts';
import {
  asObject,
  isCreature,
  isLand,
  isReady,
  lacksLandDrop,
  type BotBoard,
} from '../reading/board.ts';
import { manaAtHand, priceOf } from '../reading/mana.ts';
import { profileOf } from '../reading/profile.ts';
import { sum } from '../reading/scope.ts';
import type { Play } from './plays.ts';

/** An ability that gains this much is not put off. */
const STRONG = 3;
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
  if (active === viewer) {
    if (step === 'main1' || step === 'main2') return step;
    // A ruleset's own step may be the only one in which to act.
    return isOneOf(STEPS, step) ? undefined : 'main2';
  }
  if (step === 'beginCombat') return 'theirCombat';
  if (step === 'declareAttackers')
    return situation.view().battlefield.some(({ attacking }) => attacking)
      ? 'attackers'
      : undefined;
  return step === 'end' ? 'theirEnd' : undefined;
}

export function isMain(moment: Moment): boolean {
  return moment === 'main1' || moment === 'main2';
}

/** A cheap test that spares the appraisal of most options in most steps. */
export function mayMatter(board: BotBoard, action: Action, moment: Moment): boolean {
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

/** It does nothing before blockers are known that it could not do after. */
function isMereTrick(card: ObjectView): boolean {
  const { pump } = profileOf(card);
  if (pump === undefined || !card.types.includes('instant')) return false;
  return !pump.keywords.includes('flying') && !pump.keywords.includes('haste');
}

export function suits(board: BotBoard, play: Play, moment: Moment): boolean {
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
export function isHeldBack({ card: object }: Play): boolean {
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

/** What is drawn now can be cast with the mana that is left, unless that is kept for a counterspell. */
function digsEarly(board: BotBoard, { card, mana }: Play): boolean {
  const holdsCounter = board.self.hand.some(
    (one) => profileOf(one).counters && !profileOf(one).isNarrow,
  );
  return profileOf(card).digs && !isCreature(card) && !holdsCounter && manaAtHand(board) > mana;
}
