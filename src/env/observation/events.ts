/** The rows of the recent events. */
import type { Handle } from '../../model/decisions.ts';
import type { GameEvent, Named, Recipient } from '../../model/view.ts';
import { clamp } from './columns.ts';
import { EVENT } from './layout.ts';
import type { Roster } from './roster.ts';
import type { Sight } from './sight.ts';
import type { Vocabulary } from './vocabulary.ts';

/** Who or what an event is of, and at whom or what it is aimed. */
function partiesOf(event: GameEvent): [subject?: Named | null, other?: Recipient | null] {
  switch (event.type) {
    case 'move':
      return [event.card];
    case 'target':
      return [event.source, event.target];
    case 'attack':
      return [event.attacker, event.defender];
    case 'block':
      return [event.blocker, event.attacker];
    case 'attach':
      return [event.permanent, event.to];
    case 'damage':
      return [event.source, event.to];
    case 'putCounters':
    case 'removeCounters':
      return [null, event.on];
    case 'action':
      return [null, event.subject];
    default:
      if ('permanent' in event) return [event.permanent];
      return 'source' in event ? [event.source] : [];
  }
}

function wordOf(event: GameEvent): string | undefined {
  if ('cause' in event) return event.cause;
  if ('counter' in event) return event.counter;
  if ('what' in event) return event.what;
  return 'choice' in event ? event.choice : undefined;
}

/** What an event's row holds for every seat that knows of it, for as long as it is shown. */
export interface EncodedEvent {
  readonly turn: number;
  /** Each column, followed by its value. */
  readonly cells: readonly number[];
  readonly player: number | undefined;
  readonly object: Handle | undefined;
  readonly other: Recipient | null;
}

export function encodeEvent(event: GameEvent, turn: number, vocabulary: Vocabulary): EncodedEvent {
  const [subject, other = null] = partiesOf(event);
  const word = wordOf(event);
  const cells = [EVENT.type.find(event.type)!, 1];
  if (word) cells.push(EVENT.word.of(word), 1);
  if ('amount' in event) cells.push(EVENT.amount, clamp(event.amount));
  if (subject) cells.push(EVENT.card, vocabulary.numberOf(subject.name));
  if (other && 'name' in other) cells.push(EVENT.otherCard, vocabulary.numberOf(other.name));
  if (event.type === 'reveal') cells.push(EVENT.card, vocabulary.numberOf(event.name));
  let player = 'player' in event ? event.player : undefined;
  if (event.type === 'move') {
    player = event.owner;
    if (event.from) cells.push(EVENT.from.find(event.from) ?? EVENT.from.of('other'), 1);
    if (event.to) cells.push(EVENT.to.find(event.to) ?? EVENT.to.of('other'), 1);
  }
  return { turn, cells, player, object: subject?.object, other };
}

/** The cells must hold 0. Returns the number of rows. */
export function writeEvents(table: Int16Array, sight: Sight, roster: Roster): number {
  const { events, view } = sight;
  events.forEach(({ turn, cells, player, object, other }, row) => {
    const start = row * EVENT.width;
    for (let at = 0; at < cells.length; at += 2) table[start + cells[at]!] = cells[at + 1]!;
    table[start + EVENT.turnsAgo] = clamp(view.turn - turn);
    if (player !== undefined) table[start + EVENT.playerRow] = roster.offsetOf(player) + 1;
    if (object !== undefined) table[start + EVENT.objectRow] = roster.rowOf(object);
    if (other !== null) table[start + EVENT.other] = roster.linkTo(other);
  });
  return events.length;
}
