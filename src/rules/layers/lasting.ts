/** Begins and ends the continuous effects of resolved spells and abilities (CR 611.2). */
import type { Duration, Selector, Static } from '../../model/definition/index.ts';
import { contains } from '../../model/definition/walk.ts';
import { isPlayer, type Entity, type ObjectId } from '../../model/ids.ts';
import { boundEntities, copyFrame, follow, noteMove, type Frame } from '../../state/frame.ts';
import { joined, NONE } from '../../state/lists.ts';
import type { DelayedTrigger, LastingEffect, Measured } from '../../state/state.ts';
import { Zone } from '../../state/zones.ts';
import { loadLasting } from '../abilities/statics.ts';
import { Aspect } from '../aspects.ts';
import { memoize } from '../memo.ts';
import { loadCondition } from '../references/conditions.ts';
import { existing, playersAmong } from '../references/subjects.ts';
import type { Rules } from '../rules.ts';
import { Layer } from './layer.ts';
import { settleEffects } from './settle.ts';

const loadWhile = memoize(loadCondition);

export function hasLapsed(game: Rules, frame: Frame, until: Duration): boolean {
  return typeof until === 'object' && 'while' in until && !loadWhile(until.while)(game, frame);
}

/** Works out an effect without beginning it, so that several can begin at once. */
export function prepareEffect(
  game: Rules,
  frame: Frame,
  definition: Static,
  until: Duration,
): LastingEffect | undefined {
  // CR 611.2b.
  if (hasLapsed(game, frame, until)) return undefined;
  const loaded = loadLasting(definition);
  let affected: readonly Entity[] = NONE;
  let measured: readonly Measured[] = NONE;
  if (loaded.is === 'modifier') {
    const selected = loaded.what.select(game, frame);
    const found: Entity[] = playersAmong(game, selected);
    for (const { id, zone } of existing(game, frame, selected)) {
      if (zone === Zone.Battlefield || zone === Zone.Stack || worksOnCards(definition))
        found.push(id);
    }
    affected = found;
    if (affected.length === 0) return undefined;
    measured = loaded.changes.map((change) => change.measure(game, frame));
    // CR 609.3: where there is nothing to copy, nothing happens.
    const [first] = loaded.changes;
    if (first?.layer === Layer.Copy && first.strips && measured[0] === null) return undefined;
  }
  const kept = copyFrame(frame);
  kept.since = game.tick();
  const { turn } = game.state;
  return {
    static: definition,
    frame: kept,
    affected,
    measured,
    timestamp: kept.since,
    turn,
    until,
  };
}

/** Other changes are meant for a permanent or a spell, and do nothing to the card that it has become. */
function worksOnCards(definition: Static): boolean {
  return contains(
    definition,
    (node) =>
      node.ability !== undefined &&
      node.ability !== 'static' &&
      node.zone !== 'stack' &&
      node.zone !== undefined,
  );
}

export function beginEffects(game: Rules, effects: readonly LastingEffect[]): void {
  if (effects.length === 0) return;
  game.state.effects = joined(game.state.effects, effects);
  for (const effect of effects) game.changed(aspectsOf(effect));
  game.observer?.rule?.(game, { is: 'effectsBegin', effects });
  settleEffects(game);
}

export function endEffects(game: Rules, ends: (effect: LastingEffect) => boolean): void {
  const { state } = game;
  if (state.effects.length === 0 || !state.effects.some(ends)) return;
  const kept: LastingEffect[] = [];
  let aspects = 0;
  for (const effect of state.effects) {
    if (ends(effect)) aspects |= aspectsOf(effect);
    else kept.push(effect);
  }
  const all = state.effects;
  state.effects = kept;
  game.changed(aspects);
  game.observer?.rule?.(game, {
    is: 'effectsEnd',
    effects: all.filter((effect) => !kept.includes(effect)),
  });
  settleEffects(game);
}

/** CR 603.7b: a delayed trigger can have a duration too. */
export function endDelayed(game: Rules, ends: (trigger: DelayedTrigger) => boolean): void {
  const { state } = game;
  if (state.delayed.length === 0 || !state.delayed.some(ends)) return;
  state.delayed = state.delayed.filter((trigger) => !ends(trigger));
  game.changed(Aspect.Lasting);
}

/** Whether everything that an effect concerns is gone for good, so that it can be dropped. */
export function isSpent(game: Rules, effect: LastingEffect): boolean {
  const concerned = concernedBy(effect);
  if (concerned === undefined || concerned.some(isPlayer)) return false;
  return concerned.every((id) => game.find(follow(effect.frame, id as ObjectId)) === undefined);
}

function concernedBy(effect: LastingEffect): readonly Entity[] | undefined {
  const definition = effect.static;
  if (definition.static === 'modify') return effect.affected;
  let selector: Selector | undefined;
  if ('what' in definition) selector = definition.what;
  if ('event' in definition) selector = definition.event.subject;
  return selector?.select === 'bound' ? boundEntities(effect.frame, selector.ref) : undefined;
}

/** CR 400.7a: effects on a permanent spell go on applying to the permanent. */
export function carryEffects(game: Rules, spell: ObjectId, permanent: ObjectId): void {
  const { state } = game;
  // CR 609.7a: so does a shield against the spell's damage.
  const isShield = ({ static: definition, frame }: LastingEffect): boolean =>
    definition.static === 'replace' &&
    contains(
      definition.event.source,
      ({ select, ref }) =>
        select === 'bound' && boundEntities(frame, ref as number).includes(spell),
    );
  const concerns = (effect: LastingEffect): boolean =>
    effect.affected.includes(spell) || isShield(effect);
  if (!state.effects.some(concerns)) return;
  state.effects = state.effects.map((effect) => {
    if (!concerns(effect)) return effect;
    const frame = copyFrame(effect.frame);
    noteMove(frame, spell, permanent);
    return {
      ...effect,
      frame,
      affected: effect.affected.map((entity) => (entity === spell ? permanent : entity)),
    };
  });
  game.changed(Aspect.Board);
}

/** The untap step looks for its own effects, which apply at no other time. */
export function waitsForUntap({ until }: LastingEffect): boolean {
  return typeof until === 'object' && 'untapOf' in until;
}

/** What changes when the effect begins or ends. */
function aspectsOf({ static: definition, until }: LastingEffect): number {
  if (loadLasting(definition).is !== 'modifier') return Aspect.Lasting;
  return typeof until === 'object' ? Aspect.Layers | Aspect.Lasting : Aspect.Layers;
}
