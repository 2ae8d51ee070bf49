/**
 * Sequences the game's segments. Priority, mulligans and combat declarations are resting points
 * between segments, so a game stops at those without a throw or a replay.
 */
import { NO_OBJECT, type Entity, type ObjectId, type PlayerId } from '../../model/ids.ts';
import { NONE } from '../../state/lists.ts';
import { Stage } from '../../state/state.ts';
import { attackQuestion, declareAttacker, finishAttack } from '../combat/attackers.ts';
import { blockQuestion, declareBlocker, finishBlocks } from '../combat/blockers.ts';
import { completeDungeons } from '../designations/dungeons.ts';
import { showOpenZones, showOpenCards } from '../knowledge.ts';
import { makeQuestion, type Option, type Question } from '../question.ts';
import type { Rules } from '../rules.ts';
import { resolveTop } from '../stack/resolve.ts';
import { stackNextTrigger } from '../triggers/stacking.ts';
import { priorityOptions, takeAction } from './actions.ts';
import { addressed } from './control.ts';
import { watchForLoops } from './loops.ts';
import { deal, declareMulligan, mulliganQuestion, redraw } from './mulligans.ts';
import { performStateBasedActions } from './state-based-actions.ts';
import { endStep } from './steps.ts';
import { beginStep, stepMayAsk } from './turn-based-actions.ts';
import type { PriorityOption } from './uses.ts';

/** Runs on to the next resting point where a player has a choice, or to the end of the game. */
export function advance(game: Rules): Question | undefined {
  const { state, asker } = game;
  while (state.result === null) {
    switch (state.stage) {
      case Stage.Priority: {
        const question = passUntilChoice(game);
        if (question !== undefined) return addressed(game, question);
        break;
      }
      case Stage.Settle:
        settle(game);
        break;
      case Stage.BeginStep:
        if (asker.checkpoint && stepMayAsk(game)) asker.checkpoint();
        beginStep(game);
        break;
      case Stage.EndStep:
        endStep(game);
        break;
      case Stage.Resolve:
        asker.checkpoint?.();
        if (watchForLoops(game)) resolveTop(game);
        finishResolution(game);
        break;
      case Stage.Announce:
        throw new Error('A game cannot go on from the middle of an announcement');
      case Stage.Deal:
        deal(game);
        break;
      case Stage.Redraw:
        redraw(game);
        break;
      case Stage.Mulligan:
      case Stage.Attack:
      case Stage.Block: {
        const question = declarationQuestion(game);
        if (question === undefined) break;
        if (question.options.length > 1) return addressed(game, question);
        asker.skipped?.(question);
        take(game, question.options[0]!);
      }
    }
  }
  return undefined;
}

/** Passes for each player in turn who is not to be asked. */
function passUntilChoice(game: Rules): Question | undefined {
  const { state } = game;
  const asksAll = !state.quick || game.asker.holdsPriority === true;
  while (state.stage === Stage.Priority) {
    const player = state.priority;
    const options = priorityOptions(game, player);
    const { fullControl, alwaysAsked } = game.player(player);
    if (options.length > 1 || asksAll || fullControl || alwaysAsked)
      return makeQuestion(player, 'priority', 'priority', NO_OBJECT, options);
    pass(game);
  }
  return undefined;
}

/** Acts on an option of the question that `advance` returned. */
export function take(game: Rules, option: Option): void {
  const { state } = game;
  if (state.stage === Stage.Mulligan) {
    declareMulligan(game, option.payload as boolean | ObjectId);
  } else if (state.stage === Stage.Attack) {
    declareAttacker(game, option.payload as Entity | undefined);
  } else if (state.stage === Stage.Block) {
    declareBlocker(game, option.payload as ObjectId | undefined);
  } else if (option.type === 'pass') {
    pass(game);
  } else {
    if (option.type !== 'play' && option.type !== 'plot') state.stage = Stage.Announce;
    takeAction(game, state.priority, option as PriorityOption);
    state.unprompted = 0;
    // CR 117.3c.
    givePriority(game, state.priority);
  }
}

/** Finishes a declaration once every creature has been asked about. */
function declarationQuestion(game: Rules): Question | undefined {
  const { state } = game;
  if (state.stage === Stage.Mulligan) return mulliganQuestion(game);
  const attacking = state.stage === Stage.Attack;
  if (state.undeclared.length > 0) return attacking ? attackQuestion(game) : blockQuestion(game);
  if (attacking) finishAttack(game);
  else finishBlocks(game);
  state.stage = game.step.priority ? Stage.Settle : Stage.EndStep;
  return undefined;
}

export function isAnnouncing({ state }: Rules): boolean {
  return state.stage === Stage.Announce;
}

/** CR 117.3b, unless the resolution has ended the turn (CR 724.1). */
function finishResolution(game: Rules): void {
  const { state } = game;
  const hasEndedTurn = state.stage === Stage.EndStep;
  givePriority(game, state.active);
  if (hasEndedTurn) state.stage = Stage.EndStep;
}

function givePriority(game: Rules, player: PlayerId): void {
  const { state } = game;
  state.stage = Stage.Settle;
  state.priority = player;
  state.passes = 0;
}

/** CR 117.5: state-based actions, then a round of triggers, until neither has anything to do. */
function settle(game: Rules): void {
  const { state } = game;
  if (state.stacking.length > 0) {
    game.asker.checkpoint?.();
    stackNextTrigger(game);
    return;
  }
  if (state.dungeon !== null) completeDungeons(game);
  if (game.board.awaitsStack) game.indexes.unsettled = true;
  const mayApply = game.indexes.unsettled || game.ruleset.extension !== null;
  if (mayApply && performStateBasedActions(game)) state.passes = 0;
  if (state.triggered.length > 0 && game.step.triggers) {
    state.stacking = state.triggered;
    state.triggered = NONE;
    return;
  }
  if (game.board.named.length > 0) showOpenCards(game);
  if (game.ruleset.openZones.length > 0) showOpenZones(game);
  // CR 800.4a, 800.4j.
  if (game.player(state.priority).lost) state.priority = game.nextPlayer(state.priority);
  state.stage = Stage.Priority;
}

/** CR 117.3d, 117.4. */
function pass(game: Rules): void {
  const { state } = game;
  let playing = 0;
  for (const { lost } of state.players) if (!lost) playing++;
  if (++state.passes < playing) state.priority = game.nextPlayer(state.priority);
  else state.stage = game.stack.length > 0 ? Stage.Resolve : Stage.EndStep;
}
