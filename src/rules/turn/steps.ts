/** CR 500: the order of turns, phases and steps. */
import type { NamedRule, StaticOf } from '../../model/definition/index.ts';
import { NO_OBJECT, type PlayerId } from '../../model/ids.ts';
import type { Frame } from '../../state/frame.ts';
import { NONE } from '../../state/lists.ts';
import { Flag, hasFlag } from '../../state/objects.ts';
import type { Mana } from '../../state/players.ts';
import { Stage, type LastingEffect } from '../../state/state.ts';
import { Zone } from '../../state/zones.ts';
import { playerHas, rulesOnPlayer } from '../abilities/statics.ts';
import { Aspect } from '../aspects.ts';
import { endCombat } from '../combat/combat.ts';
import { hasFirstStrikers } from '../combat/damage.ts';
import { LAST_ATTACKS, noteLastAttacks, noteLastCombat } from '../designations/last-attacks.ts';
import { reportExtraTurn } from '../effects/extra-turns.ts';
import { endDelayed, endEffects } from '../layers/lasting.ts';
import { describeMana } from '../mana/adding.ts';
import { move } from '../pipeline/commands.ts';
import { perform } from '../pipeline/perform.ts';
import { removeObject } from '../pipeline/zone-change.ts';
import { loseUnspentMana } from '../replacement/unspent-mana.ts';
import type { Rules } from '../rules.ts';
import {
  endControlOfCombat,
  endControlOfTurn,
  takeControlOfCombat,
  takeControlOfTurn,
} from './control.ts';
import { MOST_TURNS } from './loops.ts';
import { releasePhasedOut } from './phasing.ts';
import { StepKind } from './ruleset.ts';
import { performStateBasedActions } from './state-based-actions.ts';

export function beginTurn(game: Rules, player: PlayerId): void {
  const { state } = game;
  if (state.turn >= MOST_TURNS) {
    state.result = { winner: null, reason: 'limit' };
    return;
  }
  if (game.player(state.active).marks.length > 0) endControlOfTurn(game);
  if (state.remembers & LAST_ATTACKS) noteLastAttacks(game);
  state.turn++;
  state.active = player;
  if (state.lastKnown.length > 0 && state.triggered.length === 0) forgetDeparted(game);
  state.lastTurn = state.history;
  state.history = NONE;
  if (state.uses.length > 0) game.changed(Aspect.History);
  state.uses = NONE;
  state.work = 0;
  state.step = 0;
  state.resumeStep = 1;
  state.stage = Stage.BeginStep;
  // Summoning sickness ends here, which matters to the same things as untapping does.
  const draft = game.editPlayer(
    player,
    Aspect.Tapped | Aspect.Timing | Aspect.History | Aspect.Step,
  );
  draft.landsPlayed = 0;
  draft.turns++;

  draft.turnBegan = game.tick();
  if (state.delayed.length + state.effects.length > 0) endUntilNextTurn(game, player);
  if (state.effects.length > 0) takeControlOfTurn(game, player);
}

function endUntilNextTurn(game: Rules, player: PlayerId): void {
  endDelayed(game, ({ until, frame }) => until === 'yourNextTurn' && frame.controller === player);
  if (game.state.effects.length === 0) return;
  // CR 800.4m: for a player who has left, every such duration ends when the turn would begin.
  const { lost } = game.player(player);
  const ofTurn = ['yourNextTurn', 'yourNextEndStep', 'endOfYourNextTurn'];
  endEffects(game, ({ until, frame }) => {
    const due = lost ? ofTurn.includes(until as string) : until === 'yourNextTurn';
    return due && frame.controller === player;
  });
}

/** CR 500.7, 800.4k. */
function nextTurn(game: Rules): void {
  const { state } = game;
  for (;;) {
    let player = state.extraTurns.at(-1);
    const waiting = state.extraTurns.length - 1;
    if (player === undefined) {
      player = state.rotation = ((state.rotation + 1) % state.players.length) as PlayerId;
    } else {
      state.extraTurns = state.extraTurns.slice(0, -1);
    }
    if (game.player(player).lost) {
      endUntilNextTurn(game, player);
      releasePhasedOut(game, player);
    } else if (
      !(waiting >= 0 && playerHas(game, 'skipsExtraTurns', player)) &&
      !skips(game, 'skipsTurn', player)
    ) {
      beginTurn(game, player);
      if (waiting >= 0) reportExtraTurn(game, waiting);
      return;
    }
  }
}

/** CR 614.10a: each effect that skips the next of something is used up by one. */
export function skips(game: Rules, name: NamedRule, player: PlayerId): boolean {
  const [skip] = rulesOnPlayer(game, name, player);
  if (skip !== undefined) endEffects(game, ({ timestamp }) => timestamp === skip.frame.since);
  return skip !== undefined;
}

function skipPhase(game: Rules): void {
  const { state, ruleset, step } = game;
  const isLater = (position: number | undefined): boolean =>
    position !== undefined &&
    position > state.step &&
    ruleset.steps[position]?.phase === step.phase;
  while (isLater(state.extraSteps[0] ?? state.resumeStep)) advance(game);
}

export function endStep(game: Rules): void {
  const { state } = game;
  if (state.remembers & LAST_ATTACKS && game.step.kind === StepKind.DeclareAttackers)
    noteLastCombat(game);
  // CR 500.5.
  if (game.step.kind === StepKind.EndCombat) {
    endCombat(game);
    endEffects(game, endsWithCombat);
    if (state.delayed.length > 0) endDelayed(game, ({ until }) => until === 'endOfCombat');
    if (game.player(state.active).marks.length > 0) endControlOfCombat(game);
  }
  for (let player = 0; player < state.players.length; player++) {
    if (state.players[player]!.pool.length > 0) emptyPool(game, player as PlayerId);
  }

  state.unprompted = 0;
  state.stage = Stage.BeginStep;
  if (state.repeatStep) {
    state.repeatStep = false;
    return;
  }
  do {
    if (!advance(game)) {
      nextTurn(game);
      return;
    }
  } while (isSkipped(game));
  game.stepChanged();
}

function endsWithCombat({ until }: LastingEffect): boolean {
  return until === 'endOfCombat';
}

function emptyPool(game: Rules, player: PlayerId): void {
  const kept = rulesOnPlayer(game, 'keepsMana', player).map(
    ({ rule }) => (rule.definition as StaticOf<'rule'>).label,
  );
  const isKept = ({ type }: Mana): boolean =>
    kept.some((color) => color === undefined || color === describeMana([type]));
  loseUnspentMana(game, player, (mana) => outlastsStep(game, mana) || isKept(mana));
}

function outlastsStep({ step }: Rules, { lasts }: Mana): boolean {
  if (lasts === 'endOfCombat') return step.isCombat && step.kind !== StepKind.EndCombat;
  return lasts === 'endOfTurn' && step.kind !== StepKind.Cleanup;
}

/** CR 724.1a to 724.1c, 724.2a to 724.2c. */
function clearStack(game: Rules): void {
  game.state.triggered = NONE;
  const objects = game.stack.map((id) => game.object(id));
  for (const ability of objects.filter((one) => hasFlag(one, Flag.Ability)))
    removeObject(game, ability);
  const spells = objects.filter((one) => !hasFlag(one, Flag.Ability));
  perform(
    game,
    spells.map((spell) => move(spell, Zone.Exile)),
  );
  performStateBasedActions(game);
}

/** CR 724.2. The phase's last step ends without having begun. */
export function endCombatPhase(game: Rules): void {
  if (!game.step.isCombat) return;
  clearStack(game);
  skipPhase(game);
  game.stepChanged();
  game.state.repeatStep = false;
  game.state.stage = Stage.EndStep;
}

/** CR 724.1. */
export function endTurn(game: Rules): void {
  const { state } = game;
  clearStack(game);
  endCombat(game);
  for (const player of game.apnap()) {
    const draft = game.editPlayer(player, Aspect.Mana);
    draft.pool = draft.pool.filter(({ lasts }) => lasts === 'endOfTurn');
  }
  state.extraSteps = state.extraPhases = NONE;
  const { steps } = game.ruleset;
  const cleanup = steps.findLastIndex(({ kind }) => kind === StepKind.Cleanup);
  state.resumeStep = cleanup < 0 ? steps.length : cleanup;
  state.repeatStep = false;
  state.stage = Stage.EndStep;
}

/** Moves to the turn's next step, if it has one. */
function advance(game: Rules): boolean {
  const { state, ruleset } = game;
  if (state.extraPhases.length > 0) {
    const next = state.extraSteps[0] ?? state.resumeStep;
    if (next <= state.step || ruleset.steps[next]?.phase !== game.step.phase) {
      state.extraSteps = [...state.extraPhases, ...state.extraSteps];
      state.extraPhases = NONE;
    }
  }
  if (state.extraSteps.length > 0) {
    state.step = state.extraSteps[0]!;
    state.extraSteps = state.extraSteps.slice(1);
    return true;
  }
  if (state.resumeStep >= ruleset.steps.length) return false;
  state.step = state.resumeStep++;
  return true;
}

function isSkipped(game: Rules): boolean {
  const { state } = game;
  switch (game.step.kind) {
    case StepKind.Draw:
      // CR 103.8a, 103.8c.
      return (
        (state.turn === 1 && state.players.length === 2 && !game.ruleset.definition.firstDraw) ||
        playerHas(game, 'skipsDraw', state.active)
      );
    case StepKind.BeginCombat:
      if (
        !playerHas(game, 'skipsCombatPhases', state.active) &&
        !skips(game, 'skipsCombat', state.active)
      ) {
        if (state.effects.length > 0) takeControlOfCombat(game);
        return false;
      }
      skipPhase(game);
      return true;
    case StepKind.DeclareBlockers:
    case StepKind.CombatDamage:
      // CR 508.8.
      return state.attacks.length === 0;
    case StepKind.FirstStrikeDamage:
      return state.attacks.length === 0 || !hasFirstStrikers(game);
    default:
      return game.step.isMain && playerHas(game, 'skipsMainPhases', state.active);
  }
}

/** Between turns, only delayed triggers and lasting effects can still ask about the past. */
function forgetDeparted(game: Rules): void {
  const { state } = game;
  if (state.delayed.length === 0 && state.effects.length === 0) {
    state.lastKnown = NONE;
    return;
  }
  const mentions = ({ source, values }: Frame, id: number): boolean =>
    source === id || values.some((value) => Array.isArray(value) && value.includes(id));
  const holders = [...state.delayed, ...state.effects];
  state.lastKnown = state.lastKnown.filter(({ id, attachedTo }) =>
    holders.some(
      ({ frame }) =>
        mentions(frame, id) || (attachedTo !== NO_OBJECT && mentions(frame, attachedTo)),
    ),
  );
}
