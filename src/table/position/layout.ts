/** A position as the page edits it: the parts of a scenario, with each card on its own. */
import {
  playerAt,
  SEATS,
  type Entry,
  type PlayerSetup,
  type Seat,
  type SetupZone,
  type StackEntry,
} from '../../proof/format/scenario.ts';

export type PlacedZone = SetupZone | 'stack';

/** What a scenario says of a card, but its count. */
export type Details = Omit<Entry, 'count'> & StackEntry;

export interface PlacedCard {
  /** It stays the same while the position is edited. */
  id: number;
  /** Its controller on the battlefield and the stack, and its owner elsewhere. */
  seat: number;
  zone: PlacedZone;
  details: Details;
}

export interface PlacedPlayer extends Omit<PlayerSetup, SetupZone | 'mana'> {
  /** Such as `{R}{R}`. */
  mana?: string;
  /** How many Wastes lie under the library's placed cards. */
  blanks: number;
}

export interface Layout {
  name: string;
  turn: number;
  active: number;
  step: string;
  /** How many turns the first seat has to win in, counting everyone's. */
  turns: number;
  players: PlacedPlayer[];
  /** In the order of a scenario, so a library and the stack begin at the top. */
  cards: PlacedCard[];
  /** What an opened scenario holds besides, at its top level and in its setup. */
  others: Record<string, unknown>;
  otherSetup: Record<string, unknown>;
}

/** The same position, with the seats turned so that this one is the first. */
export function seenFrom(first: number, layout: Layout): Layout {
  const { players, active } = layout;
  const turned = (seat: number): number => (seat - first + players.length) % players.length;
  const renamed = <Name>(name: Name): Name =>
    SEATS.includes(name as Seat) ? (SEATS[turned(playerAt(name as Seat))] as Name) : name;
  const cards = layout.cards.map(({ details, ...card }) => {
    const { owner, attachedTo, attacking } = details;
    const links = {
      owner: renamed(owner),
      attachedTo: renamed(attachedTo),
      attacking: renamed(attacking),
    };
    return { ...card, seat: turned(card.seat), details: { ...details, ...links } };
  });
  return {
    ...layout,
    active: turned(active),
    players: [...players.slice(first), ...players.slice(0, first)],
    cards,
  };
}
