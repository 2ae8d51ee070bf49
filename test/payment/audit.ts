/**
 * Checks a payment that the game has made, given as `{ before, events, after }`: nothing was spent
 * that was not there (CR 118.3), and the whole cost was paid.
 */
import { Failure, Tally } from '../support/failures.ts';
import { MANA_TYPES, canPay, countOf } from './mana.ts';
import { Search, poolOf, usablePayers } from './oracle.ts';
import { waysBesideMana } from './subject.ts';
import { LIFE_LOST, isMana, manaAdded, tracesOf, without } from './traces.ts';

const REPLAY_ACTIONS = 1500;

function overspent(what) {
  return new Failure('something is spent that was not there', what);
}

/** Follows the events from the view before. `mayLoseLife`: an effect can take life, unpaid. */
export function checkLedger({ before, events, after }, mayLoseLife) {
  const player = { ...before.players[0], counters: { ...before.players[0].counters } };
  const permanents = new Map(
    before.battlefield.map((one) => [one.id, { ...one, counters: { ...one.counters } }]),
  );
  const present = (id, name) => {
    if (!permanents.has(id)) throw overspent(`${name} is not on the battlefield`);
    return permanents.get(id);
  };
  let damage = 0;
  for (const event of events) {
    if (event.type === 'tap' || event.type === 'untap') {
      const permanent = present(event.permanent.object, event.permanent.name);
      const tapped = event.type === 'tap';
      if (permanent.tapped === tapped) throw overspent(`${permanent.name} ${event.type}s twice`);
      permanent.tapped = tapped;
    } else if (event.type === 'move' && event.from === 'battlefield') {
      permanents.delete(present(event.previous, event.card?.name).id);
    } else if (event.type === 'move' && event.to === 'battlefield') {
      permanents.set(event.card.object, { name: event.card.name, counters: {} });
    } else if (event.type === 'putCounters' || event.type === 'removeCounters') {
      const { on, counter, amount } = event;
      if (on.player > 0) continue;
      const { counters } = on.player === 0 ? player : present(on.object, on.name);
      const change = event.type === 'putCounters' ? amount : -amount;
      counters[counter] = (counters[counter] ?? 0) + change;
      if (counters[counter] < 0) throw overspent(`a ${counter} counter`);
    } else if (event.type === 'damage' && event.to.player === 0) {
      damage += event.amount;
    } else if (event.type === 'gainLife' && event.player === 0) {
      player.life += event.amount;
    } else if (event.type === 'loseLife' && event.player === 0) {
      const isPaid = damage < event.amount && !mayLoseLife;
      // CR 119.4.
      if (isPaid && event.amount > player.life) {
        throw overspent(`${event.amount} life, at ${player.life}`);
      }
      damage = Math.max(0, damage - event.amount);
      player.life -= event.amount;
    }
  }
  const made = manaAdded(events).map(({ mana }) => mana);
  if (difference(poolOf(before) + made.join(''), poolOf(after)) === undefined) {
    throw overspent(`${poolOf(after)} is left, which is more than was made`);
  }
  const disagrees = (one) => (permanents.get(one.id)?.tapped ?? one.tapped) !== one.tapped;
  if (after.players[0].life !== player.life || after.battlefield.some(disagrees)) {
    throw new Failure('the events and the view disagree');
  }
}

/** The mana that is in one pool and not in another, or `undefined` if the other has more. */
function difference(pool, other) {
  const counts = MANA_TYPES.map((type) => countOf(type, pool) - countOf(type, other));
  if (counts.some((count) => count < 0)) return undefined;
  return MANA_TYPES.map((type, index) => `{${type}}`.repeat(counts[index])).join('');
}

/**
 * Makes the payment's mana again in the oracle's game, by real activations. What the events show
 * beyond those must be the subject's cost, no more and no less. Returns false if it cannot tell.
 */
export function checkReplay({ events, after }, oracleGame, subject, cost) {
  const traces = tracesOf(events);
  const { positions, gaps } = new Search(oracleGame, subject, { actions: REPLAY_ACTIONS, traces });
  if (positions.some((position) => leavesCost(position, subject, cost, poolOf(after)))) return true;
  if (gaps.size > 0) return false;
  const shown = [...traces].map(([trace, count]) => (count > 1 ? `${trace} (${count})` : trace));
  const detail = `${shown.join(', ')}, and ${poolOf(after) || 'no mana'} is left`;
  const hasAllMana = (position) => ![...position.traces.keys()].some(isMana);
  if (positions.some(hasAllMana)) throw new Failure('what is paid is not the cost', detail);
  throw new Failure('mana is made that no real activations make at that price', detail);
}

function leavesCost(position, subject, cost, poolLeft) {
  const spent = difference(poolOf(position.view), poolLeft);
  if (spent === undefined) return false;
  const mana = usablePayers(position, false, spent);
  const total = MANA_TYPES.reduce((sum, type) => sum + countOf(type, spent), 0);
  const life = position.traces.count(LIFE_LOST);
  if (mana.length < total || life > Math.max(0, position.view.players[0].life)) return false;
  return waysBesideMana(subject, position.view).some((way) => {
    const fixed = new Tally().add(LIFE_LOST, life);
    for (const trace of way.traces) fixed.add(trace);
    const rest = without(position.traces, fixed);
    if (rest === undefined) return false;
    const helpers = way.helpers.filter(({ trace }) => rest.has(trace) && rest.add(trace, -1));
    return rest.size === 0 && canPay(cost, [...mana, ...helpers], life - way.life, true);
  });
}
