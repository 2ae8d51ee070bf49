/** Goes through the layers once more, and takes down what each effect does to one object. */
import type { Entity, PlayerId } from '../../model/ids.ts';
import { copyTraits, type Characteristics } from '../../state/characteristics.ts';
import type { GameObject } from '../../state/objects.ts';
import { Zone } from '../../state/zones.ts';
import { Layer } from '../layers/layer.ts';
import { lastingModifiers, Layers, sourcesInForce } from '../layers/layers.ts';
import type { Applying } from '../layers/modifiers.ts';
import { traitsOffBattlefield } from '../layers/off-battlefield.ts';
import { applyLayers, Pass } from '../layers/pass.ts';
import type { Rules } from '../rules.ts';

/** The object just after an effect has applied in a layer. */
export interface LayerStage {
  readonly layer: Layer;
  /** `null` for the counters that change power and toughness. */
  readonly effect: Applying | null;
  readonly traits: Characteristics;
  readonly controller: PlayerId;
}

class TracedPass extends Pass {
  readonly stages: LayerStage[] = [];
  readonly #object: GameObject;
  /** A test for a dependency applies an effect to a copy of these, and then undoes it. */
  readonly #drafts = this.layers.traits;

  constructor(game: Rules, layers: Layers, object: GameObject) {
    super(game, layers);
    this.#object = object;
  }

  override apply(effect: Applying, affected: readonly Entity[], layer: Layer): void {
    super.apply(effect, affected, layer);
    const isTrial = this.layers.traits !== this.#drafts;
    if (!isTrial && affected.includes(this.#object.id)) this.#note(layer, effect);
  }

  override applyLayer(layer: Layer): void {
    const hasSizeCounters = this.#object.counters.some(({ counter }) => counter.includes('/'));
    if (layer === Layer.Switch && hasSizeCounters) this.#note(Layer.Boost, null);
    super.applyLayer(layer);
  }

  #note(layer: Layer, effect: Applying | null): void {
    const object = this.#object;
    const traits = copyTraits(this.game.traits(object));
    const isEarly = layer === Layer.Copy;
    const controller = isEarly ? object.defaultController : this.game.controllerOf(object);
    this.stages.push({ layer, effect, traits, controller });
  }
}

/** Works on a copy of the game. */
export function traceLayers(original: Rules, object: GameObject): LayerStage[] {
  const game = original.fork();
  if (object.zone !== Zone.Battlefield) {
    const stages: LayerStage[] = [];
    traitsOffBattlefield(game, object, (layer, effect, draft) => {
      stages.push({ layer, effect, traits: copyTraits(draft), controller: object.controller });
    });
    return stages;
  }
  const layers = (game.indexes.layers = new Layers());
  game.indexes.board = null;
  const sources = sourcesInForce(game);
  const pass = new TracedPass(game, layers, object);
  applyLayers(pass, sources, lastingModifiers(game));
  return pass.stages;
}
