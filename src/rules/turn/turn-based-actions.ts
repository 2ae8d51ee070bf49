/** CR 703: what happens as each step begins, before anyone has priority. */
import { NO_OBJECT, type PlayerId } from '../../model/ids.ts';
import { Kind, makeCommand } from '../../state/command.ts';
import { collect } from '../../state/lists.ts';
import { Stage } from '../../state/state.ts';
import { Zone } from '../../state/zones.ts';
import { finalChapterOf } from '../abilities/ability-set.ts';
import { type Rule, objectHas, rulesOnPlayer } from '../abilities/statics.ts';
import { Aspect } from '../aspects.ts';
import type { Active } from '../board/board.ts';
import { chooseSome } from '../choices.ts';
import { possibleAttackers } from '../combat/attackers.ts';
import { possibleBlockers } from '../combat/blockers.ts';
import { dealCombatDamage } from '../combat/damage.ts';
import { removeMark } from '../designations/marks.ts';
import { cardsToDraw } from '../effects/library.ts';
import { endDelayed, endEffects, isSpent } from '../layers/lasting.ts';
import { discard, draw, putCounters } from '../pipeline/commands.ts';
import { isHeard, perform, report } from '../pipeline/perform.ts';
import { loadPlayers } from '../references/selectors.ts';
import { endPassingCopies } from '../layers/passing-copies.ts';
import type { Rules } from '../rules.ts';
import { StepKind } from './ruleset.ts';
import { performStateBasedActions } from './state-based-actions.ts';
import { untapStep } from './untap-step.ts';

export function beginStep(game: Rules): void {
  const { state, step } = game;
  const { active } = state;
  if (step.kind === StepKind.End && state.effects.length > 0) endUntilEndStep(game, active);
  if (step.kind === StepKind.Upkeep) beginUpkeep(game);
  if (isHeard(game, Kind.Step))
    report(game, [makeCommand(Kind.Step, active, active, 0, step.name)]);

  let stage = step.priority ? Stage.Settle : Stage.EndStep;
  switch (step.kind) {
    case StepKind.Untap:
      untapStep(game);
      break;
    case StepKind.Main1:
      if (game.board.hears & Kind.PutCounters) advanceSagas(game);
      break;
    case StepKind.Draw:
      // CR 504.1, 800.4j.
      if (game.player(active).lost) break;
      for (let left = cardsToDraw(game, active, 1); left > 0; left--) perform(game, [draw(active)]);
      break;
    case StepKind.DeclareAttackers:
      state.undeclared = possibleAttackers(game);
      stage = Stage.Attack;
      break;
    case StepKind.DeclareBlockers:
      state.undeclared = possibleBlockers(game);
      stage = Stage.Block;
      break;
    case StepKind.FirstStrikeDamage:
    case StepKind.CombatDamage:
      dealCombatDamage(game, step.kind === StepKind.FirstStrikeDamage);
      break;
    case StepKind.Cleanup:
      cleanUp(game);
      // CR 514.3a: if anything happened, players get priority and another cleanup step follows.
      state.repeatStep = performStateBasedActions(game) || state.triggered.length > 0;
      if (state.repeatStep) stage = Stage.Settle;
      break;
    default:
      break;
  }
  // CR 117.3a.
  state.stage = stage;
  state.priority = active;
  state.passes = 0;
}

function beginUpkeep(game: Rules): void {
  const draft = game.editPlayer(game.state.active, Aspect.Step);
  draft.previousUpkeepBegan = draft.upkeepBegan;
  draft.upkeepBegan = game.state.clock;
}

/** CR 500.4. */
function endUntilEndStep(game: Rules, player: PlayerId): void {
  endEffects(
    game,
    ({ until, frame }) => until === 'yourNextEndStep' && frame.controller === player,
  );
}

/** Whether the step's turn-based actions are likely to ask a question. */
export function stepMayAsk(game: Rules): boolean {
  const { kind } = game.step;
  if (kind === StepKind.Cleanup) return handExcess(game) > 0;
  const dealsDamage = kind === StepKind.CombatDamage || kind === StepKind.FirstStrikeDamage;
  return dealsDamage && game.state.blocks.length > 0;
}

/** CR 714.3c. */
function advanceSagas(game: Rules): void {
  const { active } = game.state;
  const sagas = game.battlefield.filter((id) => {
    const permanent = game.object(id);
    return permanent.controller === active && finalChapterOf(game.traits(permanent)) > 0;
  });
  perform(
    game,
    sagas.map((id) => putCounters(id, 'lore', 1, active)),
  );
}

function handExcess(game: Rules): number {
  const { active } = game.state;
  return game.zone(Zone.Hand, active).length - maximumHand(game, active);
}

/** CR 402.2, 613.11: effects apply in the order of their timestamps. */
function maximumHand(game: Rules, player: PlayerId): number {
  let size = game.ruleset.definition.maximumHand;
  if (game.board.named.length === 0) return size;
  const timeOf = ({ frame }: Active<Rule>): number =>
    frame.since || game.object(frame.source).timestamp;
  const effects = collect(['noMaximumHand', 'handSize', 'handSizeChange'] as const, (name) =>
    rulesOnPlayer(game, name, player),
  );
  for (const { rule, frame } of effects.sort((one, other) => timeOf(one) - timeOf(other))) {
    if (rule.name === 'noMaximumHand') size = Infinity;
    else size = rule.amount(game, frame) + (rule.name === 'handSize' ? 0 : size);
  }
  return Math.max(0, size);
}

/** CR 514.1, 514.2. */
function cleanUp(game: Rules): void {
  const { state } = game;
  const excess = handExcess(game);
  if (excess > 0) discardExcess(game, excess);
  for (const id of game.battlefield) {
    const { damage, memory } = game.object(id);
    if (damage > 0 && !objectHas(game, 'keepsDamage', game.object(id)))
      game.edit(id, Aspect.Other).damage = 0;
    // CR 702.171b.
    if (memory.marks.length > 0) removeMark(game, id, 'saddled');
  }
  if (state.delayed.length + state.effects.length > 0) endWithTurn(game);
}

function discardExcess(game: Rules, excess: number): void {
  const player = game.state.active;
  const prompt = { player, reason: 'discard', source: NO_OBJECT };
  const cards = chooseSome(game, prompt, game.zone(Zone.Hand, player), excess, excess);
  const discards = cards.map((id) => discard(game.object(id)));
  perform(game, discards);
}

function endWithTurn(game: Rules): void {
  const { state } = game;
  const player = state.active;
  if (game.board.named.includes('endsBeingACopy')) endPassingCopies(game);
  endDelayed(game, ({ until }) => until === 'endOfTurn' || until === 'endOfCombat');
  endEffects(game, (effect) => {
    const { until, frame, turn } = effect;
    const isTheirNextTurn = frame.controller === player && turn < state.turn;
    if (until === 'endOfYourNextTurn' && isTheirNextTurn) return true;
    if (typeof until === 'object' && 'endOfNextTurnOf' in until && turn < state.turn) {
      if (loadPlayers(until.endOfNextTurnOf)(game, frame).includes(player)) return true;
    }
    return until === 'endOfTurn' || until === 'endOfCombat' || isSpent(game, effect);
  });
}
