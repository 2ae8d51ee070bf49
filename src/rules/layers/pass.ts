/** CR 613: applies every continuous effect to the permanents, layer by layer. */
import { isPlayer, slotOf, type Entity, type ObjectId, type PlayerId } from '../../model/ids.ts';
import { copyTraits, type Traits } from '../../state/characteristics.ts';
import { appended, NONE, sortInPlace } from '../../state/lists.ts';
import { Flag, hasFlag, type GameObject } from '../../state/objects.ts';
import type { Measured } from '../../state/state.ts';
import { Zone } from '../../state/zones.ts';
import { abilitiesOf, isInPlay, outwardParts } from '../abilities/ability-set.ts';
import { isInForce } from '../abilities/statics.ts';
import { Aspect } from '../aspects.ts';
import { faceOfRoom } from '../faces.ts';
import { withCandidate } from '../references/subjects.ts';
import type { Rules } from '../rules.ts';
import { copiableValues, type LoadedChange } from './changes.ts';
import { addSizeCounters, keywordCounterEffects } from './counters.ts';
import { nextIndependent } from './dependency.ts';
import { Layer } from './layer.ts';
import type { Layers } from './layers.ts';
import {
  byTimestamp,
  hasStatic,
  modifiersGranted,
  type Applying,
  type Modifier,
} from './modifiers.ts';

export function applyLayers(
  pass: Pass,
  sources: readonly ObjectId[],
  lasting: readonly Applying[],
): void {
  const { game, layers } = pass;
  for (const effect of lasting) pass.addLasting(effect);
  // Copy effects decide which static abilities there are.
  pass.applyLayer(Layer.Copy);
  pass.applyLayer(Layer.Text);
  const countered: GameObject[] = [];
  let contested = false;
  for (const id of sources) {
    const object = game.object(id);
    if (!isInPlay(object)) {
      for (const part of outwardParts(object))
        if (part.is === 'modifier') pass.addStatic(part, object, object.timestamp);
      continue;
    }
    for (const modifier of abilitiesOf(game.traits(object)).modifiers) {
      pass.addStatic(modifier, object, object.timestamp);
    }
    contested ||= object.controller !== object.defaultController;
    if (object.counters.length === 0) continue;
    countered.push(object);
    for (const effect of keywordCounterEffects(game, object)) pass.addLasting(effect);
  }
  if (contested || pass.used & Layer.Control) pass.applyControl();
  for (let layer = Layer.Type; layer <= Layer.Boost; layer <<= 1) {
    if (pass.used & layer) pass.applyLayer(layer);
  }
  // CR 613.4c.
  for (const object of countered) addSizeCounters(pass.draftOf(object), object);
  pass.applyLayer(Layer.Switch);
  if (layers.offBattlefield.length > 1)
    layers.offBattlefield = layers.offBattlefield.toSorted(byTimestamp);
}

export class Pass {
  readonly game: Rules;
  readonly layers: Layers;
  private readonly entering: GameObject | null;
  private readonly effects: Applying[] = [];
  /** The layers that some effect applies in. */
  used = 0;

  constructor(game: Rules, layers: Layers, entering: GameObject | null = null) {
    this.entering = entering;
    this.game = game;
    this.layers = layers;
    layers.traits = new Array<Traits | undefined>(game.state.objects.length);
  }

  private add(effect: Applying): void {
    this.effects.push(effect);
    this.used |= effect.modifier.layers;
    this.layers.hasEffects = true;
    this.layers.strips ||= effect.modifier.strips;
    if (effect.modifier.bars) this.layers.barring = appended(this.layers.barring, effect);
    this.layers.grantsEntry ||= effect.modifier.grantsEntry;
  }

  addLasting(effect: Applying): void {
    for (const entity of effect.affected!) {
      const zone = isPlayer(entity) ? undefined : this.game.find(entity)?.zone;
      if (zone === undefined || zone === Zone.Battlefield || zone === Zone.Nowhere) continue;
      this.layers.reads |= Aspect.Zones;
      this.addOffBattlefield(effect, zone !== Zone.Stack);
      break;
    }
    this.add(effect);
  }

  private addOffBattlefield(effect: Applying, changesCards: boolean): void {
    const { layers } = this;
    layers.offBattlefield = appended(layers.offBattlefield, effect);
    if (!(effect.modifier.layers & Layer.Ability) && changesCards) return;
    layers.changesCards ||= changesCards;
    layers.changesSpells = true;
  }

  addStatic(modifier: Modifier, source: GameObject, timestamp: number): void {
    const frame = this.game.frameOf(source);
    const effect: Applying = { modifier, frame, timestamp, affected: null, measured: null };
    this.layers.reads |= modifier.reads;
    if (modifier.offBattlefield) {
      this.addOffBattlefield(effect, modifier.changesCards);
    } else {
      this.layers.statics = appended(this.layers.statics, effect);
      this.add(effect);
    }
  }

  /** The permanent's own record in these layers, made on first use. */
  draftOf(object: GameObject): Traits {
    const traits = this.layers.traits!;
    let draft = traits[slotOf(object.id)];
    if (draft === undefined) {
      draft = copyTraits(object.base);
      draft.copiable = copiableValues(object.base);
      traits[slotOf(object.id)] = draft;
    }
    return draft;
  }

  applyControl(): void {
    const controllers: PlayerId[] = [];
    for (const id of this.game.battlefield) {
      controllers[slotOf(id)] = this.game.object(id).defaultController;
    }
    if (this.entering !== null) controllers[slotOf(this.entering.id)] = this.entering.controller;
    this.layers.controllers = controllers;
    this.refreshControllers();
    this.applyLayer(Layer.Control);
  }

  /** CR 109.5: the "you" of a static ability is whoever controls its object now. */
  refreshControllers(): void {
    for (const { modifier, frame } of [...this.effects, ...this.layers.offBattlefield]) {
      if (modifier.ability === null) continue;
      frame.controller = this.game.controllerOf(this.game.object(frame.source));
    }
  }

  applyLayer(layer: Layer): void {
    if (this.used & layer) this.applyEffectsIn(layer);
  }

  private applyEffectsIn(layer: Layer): void {
    const waiting = this.effects.filter(({ modifier }) => modifier.layers & layer);
    sortInPlace(waiting, byTimestamp);
    while (waiting.length > 0) {
      const position = nextIndependent(this, waiting, layer);
      const effect = position === 0 ? waiting.shift()! : waiting.splice(position, 1)[0]!;
      effect.affected = this.affectedBy(effect);
      this.apply(effect, effect.affected, layer);
      if (layer === Layer.Ability) this.addGranted(effect, waiting);
    }
    // CR 113.11: no later effect adds what a permanent can't have.
    for (const effect of layer === Layer.Ability ? this.layers.barring : NONE)
      this.apply(effect, effect.affected!, layer);
  }

  /** CR 613.6: an effect that has begun to apply goes on, even if its ability is gone. */
  affectedBy({ modifier, frame, affected }: Applying): readonly Entity[] {
    if (affected !== null) return affected;
    const { text } = this.game.traits(this.game.object(frame.source));
    const exists = hasStatic(text, modifier.ability!);
    if (!exists || !isInForce(this.game, modifier, frame)) return NONE;
    const { game, entering } = this;
    const selected = modifier.what.select(game, frame);
    const concernsEntering =
      entering !== null &&
      !selected.includes(entering.id) &&
      modifier.what.object(game, frame, entering);
    return concernsEntering ? appended(selected, entering.id) : selected;
  }

  apply(effect: Applying, affected: readonly Entity[], layer: Layer): void {
    if (affected.length === 0) return;
    const { game } = this;
    const { changes } = effect.modifier;
    for (let index = 0; index < changes.length; index++) {
      const change = changes[index]!;
      if (change.layer !== layer) continue;
      const perObject = change.perObject && effect.measured === null;
      let measured = effect.measured?.[index] ?? null;
      if (effect.measured === null && !perObject) measured = change.measure(game, effect.frame);
      for (const entity of affected) {
        if (isPlayer(entity)) {
          this.applyToPlayer(change, entity);
          continue;
        }
        const object = game.find(entity);
        if (object?.zone !== Zone.Battlefield) continue;
        if (perObject) measured = change.measure(withCandidate(game, object), effect.frame);
        if (layer === Layer.Copy) this.applyCopy(object, change, measured, effect.timestamp);
        else this.applyTo(object, change, measured);
      }
    }
    if (layer === Layer.Control) this.refreshControllers();
  }

  /** CR 613.2, 708.10, 709.5: being face down, and a Room's locked doors, modify what is copied. */
  private applyCopy(
    object: GameObject,
    change: LoadedChange,
    measured: Measured,
    timestamp: number,
  ): void {
    if (hasFlag(object, Flag.FaceDown) || (change.strips && measured === null)) return;
    const draft = this.draftOf(object);
    change.apply(draft, measured);
    if (!change.strips) return;
    if (draft.halves !== null) Object.assign(draft, faceOfRoom(draft.copiable!, object.flags));
    draft.link = timestamp;
  }

  private applyTo(object: GameObject, change: LoadedChange, measured: Measured): void {
    if (change.layer !== Layer.Control) {
      change.apply(this.draftOf(object), measured);
      return;
    }
    // CR 800.4b.
    const player = measured as PlayerId;
    if (player >= 0 && !this.game.player(player).lost) {
      this.layers.controllers![slotOf(object.id)] = player;
    }
  }

  /** CR 613.10: a player can have keywords such as hexproof. */
  private applyToPlayer(change: LoadedChange, player: PlayerId): void {
    const keywords = (this.layers.playerKeywords ??= this.game.state.players.map(() => 0));
    const holder = copyTraits(this.game.state.objects.find(Boolean)!.base);
    holder.keywords = keywords[player]!;
    change.apply(holder, null);
    keywords[player] = holder.keywords;
  }

  /** CR 613.7a: a granted static ability applies from here on, with the later timestamp. */
  private addGranted(effect: Applying, waiting: Applying[]): void {
    for (const { grants } of effect.modifier.changes) {
      if (grants.length === 0) continue;
      for (const modifier of modifiersGranted(grants)) this.grant(modifier, effect, waiting);
    }
  }

  private grant(modifier: Modifier, effect: Applying, waiting: Applying[]): void {
    for (const entity of effect.affected!) {
      const holder = isPlayer(entity) ? undefined : this.game.find(entity);
      if (holder?.zone !== Zone.Battlefield) continue;
      this.addStatic(modifier, holder, Math.max(holder.timestamp, effect.timestamp));
      if (modifier.offBattlefield || !(modifier.layers & Layer.Ability)) continue;
      waiting.push(this.effects.at(-1)!);
      waiting.sort(byTimestamp);
    }
  }
}
