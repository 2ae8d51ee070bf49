/** The last few events of an episode, which its observations show. */
import { eventsFor, type Logged } from '../engine/events.ts';
import type { GameEvent } from '../model/view.ts';
import { encodeEvent, type EncodedEvent } from './observation/events.ts';
import { EVENT } from './observation/layout.ts';
import type { Encoding } from './observation/observation.ts';

/** It is JSON. */
export interface DatedEvent extends Pick<Logged, 'event' | 'knownBy'> {
  readonly turn: number;
}

export interface RecentEvent extends DatedEvent {
  /** As those see it who know its card, and those who do not. */
  readonly known: EncodedEvent;
  readonly unknown: EncodedEvent;
}

const EVERYONE = ~0;

function isShown(event: GameEvent): boolean {
  // A spell's way to the stack is told by its `cast`.
  return event.type === 'move' ? event.to !== 'stack' : EVENT.type.find(event.type) !== undefined;
}

export function recentEvent(dated: DatedEvent, { vocabulary }: Encoding): RecentEvent {
  const { event, knownBy, turn } = dated;
  const known = encodeEvent(event, turn, vocabulary);
  if (knownBy === EVERYONE) return { event, knownBy, turn, known, unknown: known };
  const [hidden] = eventsFor([{ event, knownBy: 0 }], 0);
  return { event, knownBy, turn, known, unknown: encodeEvent(hidden!, turn, vocabulary) };
}

/** Newest first. `firstTurn` is the one in which the log begins. */
export function withEvents(
  recent: readonly RecentEvent[],
  log: readonly Logged[],
  firstTurn: number,
  encoding: Encoding,
): readonly RecentEvent[] {
  const added: RecentEvent[] = [];
  let turn = firstTurn;
  for (const { event, knownBy } of log) {
    if (event.type === 'step') turn = event.turn;
    else if (isShown(event)) added.push(recentEvent({ event, knownBy, turn }, encoding));
  }
  if (added.length === 0) return recent;
  return added.reverse().concat(recent).slice(0, encoding.shape.events);
}

/** For a fresh deal, in which the cards that this player did not see were other ones. */
export function knownTo(recent: readonly RecentEvent[], player: number): RecentEvent[] {
  return recent.map((one) => (one.knownBy & (1 << player) ? one : { ...one, knownBy: 0 }));
}
