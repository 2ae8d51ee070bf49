/** What events show of costs and of mana, as counts that do not depend on order or on handles. */
import { Tally } from '../support/failures.ts';
import { symbolsOf } from './mana.ts';

export const LIFE_LOST = 'player 0 loses life';

/** The causes that state-based actions give their moves (CR 704.5). */
const STATE_BASED = /^(toughness|aura|legend rule|loyalty|destroy)/;

export function isStateBased(event) {
  return event.type === 'move' && STATE_BASED.test(event.cause);
}

export function manaAdded(events) {
  return events.filter(({ type, player }) => type === 'addMana' && player === 0);
}

export function tracesOf(events) {
  const traces = new Tally();
  const nameOf = (recipient) => recipient.name ?? `player ${recipient.player}`;
  for (const event of events) {
    switch (event.type) {
      case 'tap':
      case 'untap':
        traces.add(`${event.permanent.name} ${event.type}s`);
        break;
      case 'move':
        if (isSpending(event)) traces.add(`${event.card?.name} leaves ${event.from}`);
        break;
      case 'addMana':
        for (const type of symbolsOf(event.mana)) traces.add(`${nameOf(event)} adds {${type}}`);
        break;
      case 'putCounters':
        traces.add(`${nameOf(event.on)} gains ${event.counter}`, event.amount);
        break;
      case 'removeCounters':
        traces.add(`${nameOf(event.on)} loses ${event.counter}`, event.amount);
        break;
      case 'gainLife':
        traces.add(`${nameOf(event)} gains life`, event.amount);
        break;
      case 'loseLife':
        traces.add(`${nameOf(event)} loses life`, event.amount);
        break;
    }
  }
  return traces;
}

function isSpending(move) {
  const isBetweenZones = [move.from, move.to].every((zone) => zone !== null && zone !== 'stack');
  return isBetweenZones && !isStateBased(move);
}

/** What is left of `whole`, or `undefined` if `part` has something that it lacks. */
export function without(whole, part) {
  const rest = new Tally(whole);
  for (const [trace, count] of part) {
    if (rest.add(trace, -count).count(trace) < 0) return undefined;
  }
  return rest;
}

export function isMana(trace) {
  return trace.includes(' adds {');
}

/**
 * What is left of a payment's traces after one activation, or `undefined` if it has no room for it.
 * A payment may show a source being tapped without an event for the mana that is spent at once.
 */
export function afterActivation(traces, events) {
  const shown = tracesOf(events);
  if (events.some(({ type }) => type === 'tap')) {
    for (const [trace, count] of shown) {
      if (isMana(trace)) shown.set(trace, Math.min(count, traces.count(trace)));
    }
  }
  return without(traces, shown);
}
