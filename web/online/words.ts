import type { MatchView, RoomKind, RoomView } from '../../src/table/online.ts';

export const KINDS: Record<RoomKind, { title: string; blurb: string; seats: number[] }> = {
  duel: { title: 'Duel', blurb: 'One game', seats: [2] },
  match: { title: 'Best of three', blurb: 'With sideboards', seats: [2] },
  commander: { title: 'Commander', blurb: 'Up to six players', seats: [4, 2, 3, 5, 6] },
  draft: { title: 'Draft', blurb: 'A pod of up to eight', seats: [8, 2, 4, 6] },
  sealed: { title: 'Sealed', blurb: 'Six boosters each', seats: [8, 2, 4, 6] },
};

export function namesOf({ players }: RoomView, seats: readonly number[]): string {
  return new Intl.ListFormat('en-GB').format(seats.map((seat) => players[seat]!.name));
}

/** Such as "Duel: Ann and Ben". */
export function titleOf(room: RoomView): string {
  const people = room.players.flatMap((player, seat) => (player?.isBot === false ? [seat] : []));
  return KINDS[room.kind].title + (people.length > 0 ? `: ${namesOf(room, people)}` : '');
}

export function ownMatch({ matches, you }: RoomView): MatchView | undefined {
  return matches.find(({ seats }) => you !== null && seats.includes(you));
}

export function isWaitedFor({ waitingFor, you }: RoomView): boolean {
  return you !== null && waitingFor.includes(you);
}

/** Such as "4:05". */
export function minutesOf(milliseconds: number): string {
  const seconds = Math.max(0, Math.ceil(milliseconds / 1000));
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}
