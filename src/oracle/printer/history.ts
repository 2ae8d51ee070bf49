/** What has happened this turn (CR 608.2i), as amounts and conditions. */
import type { Amount, EventPattern } from '../../model/definition/index.ts';
import { words } from './english.ts';
import { happening, tell, type PrintedEvent } from './events.ts';
import type { PrintScope } from './scope.ts';
import type { Quantity } from './selectors.ts';
import { noun } from './selectors.ts';

type HistoryAmount = Extract<Amount, { measure: 'history' }>;

/** The events that have an amount and no subject. */
const UNITS: Partial<Record<EventPattern['on'], string>> = {
  draw: 'number',
  createTokens: 'number',
  gainLife: 'amount',
  loseLife: 'amount',
};

/** The events that happen only once to a subject, so that to count them is to count subjects. */
const ONCE_EACH = ['move', 'cast', 'sacrifice', 'discard', 'draw'];

function past(scope: PrintScope, event: EventPattern, quantity: Quantity): PrintedEvent {
  const told = happening(scope, event, quantity);
  const verb = told.verb === 'enter' ? 'enter the battlefield' : told.verb;
  return { ...told, verb, rest: words(told.rest, 'this turn') };
}

function inPeriod(
  scope: PrintScope,
  text: string,
  { lastTurn, thisCombat, before }: HistoryAmount,
): string {
  return words(
    text.replace(/this turn$/, lastTurn ? 'last turn' : thisCombat ? 'this combat' : '$&'),
    before && `before ${noun(scope, before).text}`,
  );
}

export function historyAmount(scope: PrintScope, history: HistoryAmount): string {
  return inPeriod(scope, thisTurnAmount(scope, history), history);
}

function thisTurnAmount(scope: PrintScope, { event, of }: HistoryAmount): string {
  if (of === 'greatest')
    return `the greatest amount of the times ${tell(past(scope, event, 'a'), 'past')}`;
  const unit = UNITS[event.on];
  if (of === 'sources')
    return `the number of different sources among the times ${tell(past(scope, event, 'a'), 'past')}`;
  if (of === 'events' && !ONCE_EACH.includes(event.on))
    return `the number of times ${tell(past(scope, event, 'a'), 'past')}`;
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
  scope: PrintScope,
  history: HistoryAmount,
  quantity: Quantity,
): string | undefined {
  const { event, of } = history;
  if (of === 'sources') return undefined;
  const isCountable =
    of === 'events'
      ? ONCE_EACH.includes(event.on)
      : (UNITS[event.on] === undefined) === (of === 'subjects');
  const isDefinite = event.subject !== undefined && event.subject.select !== 'all';
  if (quantity !== 'a' && (!isCountable || isDefinite)) return undefined;
  return scope.aside(() => inPeriod(scope, tell(past(scope, event, quantity), 'past'), history));
}
