/** Costs (CR 118). */
import type { Cost } from '../../model/definition/index.ts';
import { contains } from '../../model/definition/walk.ts';
import { amountText, withVariables } from './amounts.ts';
import { capitalize, words } from './english.ts';
import { clauseOf } from './instructions.ts';
import type { PrintScope } from './scope.ts';

/** An action on what an earlier one chose is part of it: "behold an Elf and exile it". */
function actionTexts(scope: PrintScope, { actions = [] }: Cost): string[] {
  const texts: string[] = [];
  actions.forEach((action, index) => {
    const text = withVariables(scope, clauseOf(scope, action).command);
    const earlier = actions[index - 1];
    const continues =
      earlier?.effect === 'choose' ||
      (earlier?.as !== undefined && contains(action, ({ ref }) => ref === earlier.as));
    texts.push(continues ? `${texts.pop()} and ${text}` : text);
  });
  return texts;
}

function loyaltyText(loyalty: number): string {
  return loyalty > 0 ? `+${loyalty}` : String(loyalty).replace('-', '−');
}

function limitText(scope: PrintScope, cost: Cost): string {
  const { xAtMost, xAtLeast, xIn, change } = cost;
  if (cost.inChosenColor) return ' (spend only mana of the chosen color)';
  if (xIn !== undefined) return ` (spend only {${xIn}} on X)`;
  if (xAtLeast !== undefined) return ` (X is at least ${xAtLeast})`;
  if (change !== undefined) return ` (its generic mana changes by ${amountText(scope, change)})`;
  return xAtMost === undefined ? '' : ` (X can't be greater than ${amountText(scope, xAtMost)})`;
}

/** As it stands before a colon: "{2}, {T}, Sacrifice this artifact". */
export function costText(scope: PrintScope, cost: Cost): string {
  if (cost.loyalty === 0 && cost.actions) return '−X';
  const parts = [
    cost.loyalty !== undefined && loyaltyText(cost.loyalty),
    cost.mana,
    cost.manaCostAgain && 'Its mana cost',
    cost.waterbend && `Waterbend ${cost.waterbend}`,
    cost.tap && '{T}',
    cost.untap && '{Q}',
    ...actionTexts(scope, cost).map(capitalize),
  ];
  return (parts.filter(Boolean).join(', ') || '{0}') + limitText(scope, cost);
}

/** As things to do: "pay {2}", "blight 1". */
export function costActions(scope: PrintScope, cost: Cost): string[] {
  if (cost.assisted) return ['choose another player, who may pay any of the generic mana'];
  const actions: string[] = [];
  if (cost.loyalty !== undefined) actions.push(`pay ${loyaltyText(cost.loyalty)} loyalty`);
  if (cost.mana) actions.push(`pay ${cost.mana}`);
  if (cost.manaCostAgain)
    actions.push(
      words('pay its mana cost', cost.reducedBy !== undefined && `reduced by {${cost.reducedBy}}`),
    );
  if (cost.waterbend) actions.push(`waterbend ${cost.waterbend}`);
  if (cost.tap) actions.push('pay {T}');
  actions.push(...actionTexts(scope, cost));
  actions.push((actions.pop() ?? 'pay {0}') + limitText(scope, cost));
  return actions;
}

export function isFree(cost: Cost): boolean {
  return Object.keys(cost).length === 0;
}
