/** CR 106.6: what mana may be spent on, and what it does to that. */
import type { ManaRestriction } from '../../model/definition/index.ts';
import type { ObjectId } from '../../model/ids.ts';
import { bind, copyFrame } from '../../state/frame.ts';
import { Flag, hasFlag, type GameObject } from '../../state/objects.ts';
import type { Restriction } from '../../state/players.ts';
import type { Activated } from '../abilities/activated.ts';
import { loadEffects, runEffects } from '../effects/load.ts';
import { memoize } from '../memo.ts';
import { loadFilter } from '../references/filters.ts';
import type { Rules } from '../rules.ts';

/** A spell that is being cast, or the source of an ability that is being activated. */
export interface Purchase {
  readonly id: ObjectId;
  readonly object: GameObject;
  readonly spell: boolean;
  /** The ability, where the rules know it. */
  readonly ability: Activated | null;
}

/** What a restriction can ask about a cost. */
export interface Spending {
  readonly purchase: Purchase | null;
  readonly hasX: boolean;
  /** The label of the ability or special action that it is the cost of. */
  readonly label: string | undefined;
}

const loadRestriction = memoize(({ spells, abilitiesOf, rider }: ManaRestriction) => ({
  ridden: rider && loadFilter(rider.spells),
  spells: spells && loadFilter(spells),
  abilities: abilitiesOf && loadFilter(abilitiesOf),
}));

/** CR 106.6. */
export function allows(
  game: Rules,
  restriction: Restriction | null,
  { purchase, hasX, label }: Spending,
): boolean {
  if (restriction === null) return true;
  const { only, frame } = restriction;
  if ((only.xCosts && hasX) || (label !== undefined && only.labels?.includes(label))) return true;
  const { spells, abilities } = loadRestriction(only);
  const matcher = purchase && (purchase.spell ? spells : abilities);
  return matcher ? matcher.object(game, frame, purchase.object) : only.otherCosts === true;
}

/** CR 106.6: what the mana that was spent on a spell does to it. */
export function runRiders(game: Rules, spell: GameObject, riders: readonly Restriction[]): void {
  for (const { only, frame: made } of riders) {
    const { ref, effects, abilities } = only.rider!;
    if (!abilities && hasFlag(spell, Flag.Ability)) continue;
    if (!loadRestriction(only).ridden!.object(game, made, spell)) continue;
    const frame = copyFrame(made);
    bind(frame, ref, [spell.id]);
    runEffects(game, frame, loadEffects(effects));
  }
}
