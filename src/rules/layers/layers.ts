/** What the continuous effects have made of the objects and the players (CR 613). This is an index: see `indexes.ts`. */
import { slotOf, type ObjectId, type PlayerId } from '../../model/ids.ts';
import type { Characteristics, Traits } from '../../state/characteristics.ts';
import { WORKS_OUTWARD } from '../../state/command.ts';
import { appended, collect, joined, NONE } from '../../state/lists.ts';
import { Flag, hasFlag, type GameObject } from '../../state/objects.ts';
import { Zone } from '../../state/zones.ts';
import { abilitiesOf } from '../abilities/ability-set.ts';
import { loadLasting } from '../abilities/statics.ts';
import { addedZoneOf } from '../added-zones.ts';
import { Aspect } from '../aspects.ts';
import type { Rules } from '../rules.ts';
import { waitsForUntap } from './lasting.ts';
import type { Applying } from './modifiers.ts';
import { applyLayers, Pass } from './pass.ts';

export class Layers {
  reads: number = Aspect.Board | Aspect.Layers;
  /** By slot. A permanent that no effect touches has no entry, and shares its printed record. */
  traits: (Traits | undefined)[] | null = null;
  /** By slot, when any control-changing effect exists or has just ended. */
  controllers: PlayerId[] | null = null;
  playerKeywords: number[] | null = null;
  /** The effects of the static abilities that change permanents. */
  statics: readonly Applying[] = NONE;
  /** The effects that change objects in other zones, in timestamp order. */
  offBattlefield: readonly Applying[] = NONE;
  /** The effects that say that permanents can't have an ability. */
  barring: readonly Applying[] = NONE;
  /** Whether any effect changes characteristics or control, and whether one removes abilities. */
  hasEffects = false;
  strips = false;
  /** Whether the order of some effects was decided by what they applied to (CR 613.8). */
  hasDependencies = false;
  /** Whether an effect may change how a spell is cast, and whether it gives abilities to other cards. */
  changesSpells = false;
  changesCards = false;
  /** Whether an effect grants an ability that changes how its permanent enters (CR 614.12). */
  grantsEntry = false;

  traitsOf(permanent: GameObject): Characteristics {
    return this.traits?.[slotOf(permanent.id)] ?? permanent.base;
  }
}

const UNTOUCHED = new Layers();

/** CR 113.6, 114.4: in the command zone an emblem's abilities function, and a card's do not. */
export function sourcesInForce(game: Rules): readonly ObjectId[] {
  let sources = game.battlefield;
  for (const id of game.zone(Zone.Command)) {
    if (hasFlag(game.object(id), Flag.Emblem)) sources = appended(sources, id);
  }
  return game.state.graveyardHears & WORKS_OUTWARD
    ? joined(sources, outwardSources(game))
    : sources;
}

function outwardSources(game: Rules): ObjectId[] {
  const buried = collect(game.apnap(), (player) => game.zone(Zone.Graveyard, player));
  return [...buried, ...game.stack, ...game.zone(Zone.Exile), ...game.zone(Zone.Command)].filter(
    (id) => {
      const card = game.object(id);
      return abilitiesOf(card.base).outwardIn & (1 << card.zone) && addedZoneOf(card) === undefined;
    },
  );
}

/** `entering` is a permanent that the layers apply to although it is not on the battlefield (CR 614.12). */
export function deriveLayers(game: Rules, entering: GameObject | null = null): Layers {
  const { indexes } = game;
  const sources =
    entering === null ? sourcesInForce(game) : appended(sourcesInForce(game), entering.id);
  const lasting = lastingModifiers(game);
  indexes.board = null;
  if (lasting.length === 0 && !needLayers(game, sources)) return (indexes.layers = UNTOUCHED);
  game.work.layerPasses++;
  // Effects read the objects as the layers before theirs have left them.
  const layers = (indexes.layers = new Layers());
  applyLayers(new Pass(game, layers, entering), sources, lasting);
  indexes.noteReads(layers.reads);
  return layers;
}

function needLayers(game: Rules, sources: readonly ObjectId[]): boolean {
  for (const id of sources) {
    const { counters, controller, defaultController, base } = game.object(id);
    if (counters.length > 0 || controller !== defaultController) return true;
    const { modifiers, outwardIn } = abilitiesOf(base);
    if (modifiers.length > 0 || outwardIn !== 0) return true;
  }
  return false;
}

/** The effects of resolved spells and abilities that the layers take. */
export function lastingModifiers(game: Rules): readonly Applying[] {
  if (game.state.effects.length === 0) return NONE;
  const modifiers: Applying[] = [];
  for (const effect of game.state.effects) {
    const modifier = loadLasting(effect.static);
    if (modifier.is !== 'modifier' || waitsForUntap(effect)) continue;
    const { frame, timestamp, affected, measured } = effect;
    modifiers.push({ modifier, frame, timestamp, affected, measured });
  }
  return modifiers;
}
