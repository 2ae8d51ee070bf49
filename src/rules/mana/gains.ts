import type { Cost, Effect } from '../../model/definition/index.ts';
import { contains, walk, type DefinitionNode } from '../../model/definition/walk.ts';

/**
 * Most mana abilities only use things up. These are the things that one can leave more of, which
 * another ability or the rest of a cost may then have a use for.
 */
export enum Gain {
  Mana = 1 << 0,
  Life = 1 << 1,
  Graveyard = 1 << 2,
  Tapped = 1 << 3,
  /** Lands are many, so it pays to know when a tapped one is of no use. */
  TappedLand = 1 << 4,
  /** Any other change, such as of a colour or of counters. */
  Other = 1 << 5,
  /** A new source of mana, or a further use of one. */
  Sources = 1 << 6,
}

function gainOf(effect: Effect): number {
  switch (effect.effect) {
    case 'addMana':
      return Gain.Mana;
    case 'gainLife':
      return Gain.Life;
    case 'sacrifice':
    case 'discard':
    case 'destroy':
      return Gain.Graveyard;
    case 'tap':
      return Gain.Tapped | Gain.TappedLand;
    case 'untap':
    case 'createTokens':
    case 'transform':
      return Gain.Sources | Gain.Other;
    case 'move':
      if (effect.to === 'exile') return 0;
      return effect.to === 'battlefield' ? Gain.Sources | Gain.Other : Gain.Other;
    case 'apply':
      return effect.statics.some((one) => one.static === 'modify') ? Gain.Other : 0;
    case 'removeCounters':
      // Without its -1/-1 counters a creature is larger.
      return effect.counter === undefined || effect.counter.startsWith('-') ? Gain.Other : 0;
    case 'putCounters':
    case 'blight':
    case 'mark':
    case 'named':
      return Gain.Other;
    default:
      return 0;
  }
}

export function gainsOf(cost: Cost, effects: readonly Effect[]): number {
  return effects.reduce(
    (gains, effect) => gains | gainOf(effect),
    (cost.tap ? Gain.Tapped : 0) | (cost.untap ? Gain.Sources : 0),
  );
}

/** The gains that could make a piece of a definition possible, or its amount greater. */
export function wantsOf(definition: unknown): number {
  if (definition === undefined) return 0;
  let wants: number = Gain.Other;
  let tapped = 0;
  walk(definition, (node) => {
    if (node.zone === 'graveyard' || node.measure === 'history') wants |= Gain.Graveyard;
    if (node.effect === 'payLife' || node.measure === 'life') wants |= Gain.Life;
    if (node.figure === 'unspentMana') wants |= Gain.Mana;
    if (node.effect === 'untap' || node.status === 'tapped') tapped++;
    if (node.test === 'not' && (node.of as DefinitionNode).status === 'tapped') tapped--;
  });
  if (tapped === 0) return wants;
  const sparesLands = contains(
    definition,
    ({ type }) => type === 'creature' || type === 'artifact',
  );
  return wants | Gain.Tapped | (sparesLands ? 0 : Gain.TappedLand);
}
