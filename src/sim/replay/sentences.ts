/** Tells a game's events in English, a line each. */
import type { GameEvent, Recipient } from '../../model/view.ts';

/** Those of `replay --json`. Tapping, untapping and mana would bury the rest. */
export const NARRATED = [
  'step',
  'move',
  'cast',
  'activate',
  'trigger',
  'resolve',
  'copy',
  'transform',
  'target',
  'attack',
  'block',
  'attach',
  'control',
  'damage',
  'gainLife',
  'loseLife',
  'putCounters',
  'removeCounters',
  'reveal',
  'choose',
  'mulligan',
  'lose',
] as const satisfies readonly GameEvent['type'][];

/** By the cause of a move. */
const VERBS: Record<string, string> = {
  draw: 'draws',
  play: 'plays',
  discard: 'discards',
  mill: 'mills',
  plot: 'plots',
};

/** What becomes of a card that goes to a graveyard, by the cause. CR 608.2b and 704.5. */
const ENDS: Record<string, string> = {
  destroy: 'is destroyed',
  sacrifice: 'is sacrificed',
  counter: 'is countered',
  fail: 'does not resolve, since it has no legal target',
  toughness: 'dies, with no toughness',
  loyalty: 'dies, with no loyalty',
  'legend rule': 'goes to the graveyard by the legend rule',
  aura: 'goes to the graveyard, since it enchants nothing',
};

/** `names` are the players'. */
export function sentenceOf(event: GameEvent, names: readonly string[]): string | undefined {
  const nameOf = (entity: Recipient): string =>
    'player' in entity ? names[entity.player]! : entity.name;
  switch (event.type) {
    case 'move':
      return describeMove(event, names[event.owner]!);
    case 'cast':
      return `${names[event.player]} casts ${event.source.name}`;
    case 'activate':
      return `${names[event.player]} activates ${event.source.name}`;
    case 'copy':
      return `${names[event.player]} copies ${event.source.name}`;
    case 'trigger':
      return `${event.source.name} triggers`;
    case 'resolve':
      return `${event.source.name} resolves`;
    case 'transform':
      return `${event.permanent.name} transforms`;
    case 'target':
      return `${event.source.name} targets ${nameOf(event.target)}`;
    case 'attack':
      return `${event.attacker.name} attacks ${nameOf(event.defender)}`;
    case 'block':
      return `${event.blocker.name} blocks ${event.attacker.name}`;
    case 'attach':
      return `${event.permanent.name} is attached to ${event.to ? nameOf(event.to) : 'nothing'}`;
    case 'control':
      return `${names[event.player]} gains control of ${event.permanent.name}`;
    case 'damage':
      return `${event.source.name} deals ${event.amount} damage to ${nameOf(event.to)}`;
    case 'gainLife':
      return `${names[event.player]} gains ${event.amount} life`;
    case 'loseLife':
      return `${names[event.player]} loses ${event.amount} life`;
    case 'putCounters':
      return `${nameOf(event.on)} gets ${countersOf(event)}`;
    case 'removeCounters':
      return `${nameOf(event.on)} loses ${countersOf(event)}`;
    case 'reveal':
      return `${names[event.player]} reveals ${event.name}`;
    case 'choose':
      return `${names[event.player]} chooses ${event.choice}`;
    case 'action':
      return `${nameOf(event.subject)}: ${event.what}`;
    case 'mulligan':
      return `${names[event.player]} takes a mulligan`;
    case 'lose':
      return `${names[event.player]} loses the game (${event.reason})`;
    default:
      return undefined;
  }
}

function countersOf({ amount, counter }: { amount: number; counter: string }): string {
  return amount === 1 ? `one ${counter} counter` : `${amount} ${counter} counters`;
}

function describeMove(
  event: Extract<GameEvent, { type: 'move' }>,
  player: string,
): string | undefined {
  const { from, to, cause } = event;
  const name = event.card?.name ?? 'a card';
  // The cast and the resolution have events of their own.
  if (cause === 'cast' || (cause === 'resolve' && to !== 'exile')) return undefined;
  if (Object.hasOwn(VERBS, cause)) return `${player} ${VERBS[cause]} ${name}`;
  if (to === 'graveyard' && Object.hasOwn(ENDS, cause)) return `${name} (${player}) ${ENDS[cause]}`;
  if (from === null) return `${name} is created for ${player}`;
  if (to === null && from === 'stack') return `an ability of ${name} is countered`;
  // A token has been seen to leave the battlefield already.
  if (to === null) return undefined;
  const why = cause === 'effect' || cause === 'resolve' ? '' : ` (${cause})`;
  return `${name} (${player}) goes from ${from} to ${to}${why}`;
}
