/** CR 118: costs, loaded. */
import type { Cost, EffectOf } from '../../model/definition/index.ts';
import { all, controlledBy, inZone, YOU } from '../../model/definition/shorthand.ts';
import { contains } from '../../model/definition/walk.ts';
import { manaBit, parseManaCost, type ManaCost } from '../../model/mana.ts';
import { Claim, type Need } from '../effects/behaviour.ts';
import { verbOf } from '../effects/flow.ts';
import { loadEffects, type LoadedEffect } from '../effects/load.ts';
import { Gain, wantsOf } from '../mana/gains.ts';
import { memoize } from '../memo.ts';
import { loadAmount, loadCount, type Measure } from '../references/amounts.ts';
import { loadSelector, type Select } from '../references/selectors.ts';

/** One action of a cost, and the objects that are picked for it beforehand. */
export interface CostAction {
  readonly step: LoadedEffect;
  readonly need: Need | null;
  /** It takes objects away, so it is paid after the actions that may need them. */
  readonly last: boolean;
}

export interface LoadedCost {
  readonly definition: Cost;
  readonly mana: ManaCost | null;
  readonly waterbend: ManaCost | null;
  readonly harmonize: boolean;
  readonly emerge: boolean;
  /** What may be sacrificed for that, if not any creature. */
  readonly host: Select | null;
  readonly untap: boolean;
  /** Less mana than its symbols say may pay it. */
  readonly isNegotiable: boolean;
  readonly tap: boolean;
  readonly loyalty: number | null;
  /** A creature type or colour that is chosen before the other actions, which depend on it. */
  readonly choose: EffectOf<'choose'> | null;
  readonly actions: readonly CostAction[];
  readonly needs: readonly Need[];
  /** What mana abilities could leave behind that would help to pay it. */
  readonly wants: number;
  /** The actions whose needs do not say whether they are possible. */
  readonly checks: readonly LoadedEffect[];
  readonly life: Measure | null;
  readonly energy: Measure | null;
  readonly usesX: boolean;
  /** It takes something that fits X, so a greater X may be payable where a lesser one is not. */
  readonly picksByX: boolean;
  readonly readsTargets: boolean;
  /** The one type of mana that can be spent on X, or 0. */
  readonly xIn: number;
  readonly xAtMost: Measure | null;
  readonly change: Measure | null;
  /** The word that players know it by. */
  readonly verb: string;
}

export const loadCost = memoize((definition: Cost): LoadedCost => {
  const mana = definition.mana === undefined ? null : parseManaCost(definition.mana)!;
  const waterbend =
    definition.waterbend === undefined ? null : parseManaCost(definition.waterbend)!;
  const loaded = loadEffects(definition.actions ?? []);
  const choose = definition.actions?.find((action) => action.effect === 'choose') ?? null;
  const steps = loaded.filter((step) => step.definition !== choose);
  const refs = steps.map((step) => step.definition.as);
  // As in "behold a Goblin and exile it": the second action takes what the first one picked.
  const followsUp = (step: LoadedEffect): boolean =>
    contains(
      step.definition,
      ({ select, ref }) => select === 'bound' && refs.includes(ref as number),
    );
  const actions = steps.map((step, index): CostAction => {
    const next = steps[index + 1];
    const removed = next !== undefined && followsUp(next) && next.need?.claim === Claim.Remove;
    if (followsUp(step)) return { step, need: null, last: true };
    if (step.need === null) return { step, need: null, last: false };
    const claim = removed ? Claim.Remove : step.need.claim;
    // What must be untapped cannot be tapped for mana first.
    const readsTapped = contains(step.definition, ({ status }) => status === 'tapped');
    const need = { ...step.need, claim: readsTapped ? claim | Claim.Tap : claim };
    return { step, need, last: claim === Claim.Remove };
  });
  const lifePayment = definition.actions?.find((action) => action.effect === 'payLife');
  const energyPayment = definition.actions?.find((action) => action.effect === 'payEnergy');
  const needs = actions.flatMap(({ need }) => need ?? []);
  return {
    definition,
    mana,
    waterbend,
    harmonize: definition.harmonize === true,
    emerge: definition.emerge === true,
    host:
      definition.host === undefined
        ? null
        : loadSelector(all([inZone('battlefield'), controlledBy(YOU), ...definition.host])).select,
    untap: definition.untap === true,
    isNegotiable: Boolean(
      definition.harmonize ??
      definition.emerge ??
      definition.powerUp ??
      definition.inChosenColor ??
      definition.change !== undefined,
    ),
    tap: definition.tap === true,
    loyalty: definition.loyalty ?? null,
    choose,
    actions,
    needs,
    wants: wantsOf(definition.actions) | (definition.untap ? Gain.Tapped | Gain.TappedLand : 0),
    checks: steps.filter(
      (step) => !followsUp(step) && (!step.need || step.definition.effect === 'removeCounters'),
    ),
    life: lifePayment === undefined ? null : loadCount(lifePayment.amount),
    energy: energyPayment === undefined ? null : loadCount(energyPayment.amount),
    usesX:
      (mana?.xs ?? 0) + (waterbend?.xs ?? 0) > 0 ||
      contains(definition.actions, (node) => node.measure === 'x'),
    picksByX: contains(
      definition.actions,
      (node) => node.test === 'compare' && contains(node, ({ measure }) => measure === 'x'),
    ),
    readsTargets: contains(definition.actions, ({ select }) => select === 'targets'),
    xIn: definition.xIn === undefined ? 0 : manaBit(definition.xIn),
    xAtMost: definition.xAtMost === undefined ? null : loadCount(definition.xAtMost),
    change: definition.change === undefined ? null : loadAmount(definition.change),
    verb:
      steps.length === 0
        ? waterbend
          ? 'waterbend'
          : 'mana'
        : verbOf(steps.map((step) => step.definition)),
  };
});
