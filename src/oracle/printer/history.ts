/** What has happened this turn (CR 608.2i), as amounts and conditions. */
import type { Amount, EventPattern } from '../../model/definition/index.ts';
import { words } from './english.ts';
import { happening, tell, type Happening } from './events.ts';
import type { Scope } from './scope.ts';
import type { Quantity } from './selectors.ts';

type History = Extract<Amount, { measure: 'history' }>;

/** The events that have an amount and no subject. */
const UNITS: Partial<Record<EventPattern['on'], string>> = {
  draw: 'number',
  createTokens: 'number',
  gainLife: 'amount',
  loseLife: 'amount',
};

function past(scope: Scope, event: EventPattern, quantity: Quantity): Happening {
  const told = happening(scope, event, quantity);
  const verb = told.verb === 'enter' ? 'enter the battlefield' : told.verb;
  return { ...told, verb, rest: words(told.rest, 'this turn') };
}

export function historyAmount(scope: Scope, { event, of }: History): string {
  const unit = UNITS[event.on];
  if ((unit === undefined) === (of === 'amount')) {
    const what = of === 'amount' ? 'total amount' : 'number of different subjects';
    return `the ${what} of the times ${tell(past(scope, event, 'a'), 'past')}`;
  }
  const told = past(scope, event, 'bare');
  const { agent, object } = told;
  if (told.roles.subject === agent || object === undefined) {
    const relative = { ...agent, text: `${agent.text} that` };
    return `the number of ${tell({ ...told, agent: relative }, 'past')}`;
  }
  return `the ${unit ?? 'number'} of ${object} ${tell({ ...told, object: undefined }, 'past')}`;
}

/** "You gained life this turn", where the event's own clause can hold the quantity. */
export function historyCondition(
  scope: Scope,
  { event, of }: History,
  quantity: Quantity,
): string | undefined {
  const isCountable = (UNITS[event.on] === undefined) === (of === 'subjects');
  const isDefinite = event.subject !== undefined && event.subject.select !== 'all';
  if (quantity !== 'a' && (!isCountable || isDefinite)) return undefined;
  return scope.aside(() => tell(past(scope, event, quantity), 'past'));
}
