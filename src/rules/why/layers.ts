/** Goes through the layers once more, and takes down what each effect does to one object. */
import type { Entity, PlayerId } from '../../model/ids.ts';
import { copyTraits, type Characteristics } from '../../state/characteristics.ts';
import type { GameObject } from '../../state/objects.ts';
import { Zone } from '../../state/zones.ts';
import { Board } from '../layers/board.ts';
import { indexLastingEffects, sourcesInForce } from '../layers/derive.ts';
import { Layer } from '../layers/layer.ts';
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
  readonly #drafts = this.board.traits;

  constructor(game: Rules, board: Board, object: GameObject) {
    super(game, board);
    this.#object = object;
  }

  override apply(effect: Applying, affected: readonly Entity[], layer: Layer): void {
    super.apply(effect, affected, layer);
    const isTrial = this.board.traits !== this.#drafts;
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
  const board = (game.indexes.board = new Board());
  const sources = sourcesInForce(game);
  const pass = new TracedPass(game, board, object);
  applyLayers(pass, sources, indexLastingEffects(game, board));
  return pass.stages;
}
