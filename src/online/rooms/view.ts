/** A room as one visitor may know it. Each field is named, so nothing hidden comes along. */
import { standingsOf } from '../../table/limited/swiss.ts';
import type { RoomView } from '../../table/online.ts';
import { gameOf, roundsOf, seatOf, stageOf, waitedFor, winsOf, type RoomRecord } from './record.ts';

function podFor({ pod, seats }: RoomRecord, seat: number | null): RoomView['pod'] {
  if (pod === null || seat === null) return null;
  const { title, note, pack, pick, packs, pools } = pod;
  const { picked, counts } = seats[seat]!;
  const own = { packs: packs.slice(seat, seat + 1), pools: [pools[seat]!], picked, counts };
  return { title, note, pack, pick, ...own, seed: 0, unopened: [], rounds: [] };
}

/** `present` has the key of each visitor. */
export function viewRoom(
  room: RoomRecord,
  key: string,
  present: ReadonlySet<string>,
): Omit<RoomView, 'shown' | 'deadline'> {
  const { id, stage, format, session, pod, settings } = room;
  const { kind, seats, minutes, bot, cards } = settings;
  const you = seatOf(room, key);
  const players = room.seats.map((seat) => {
    if (seat === null) return null;
    const isHere = seat.key === null || present.has(seat.key);
    return { name: seat.name, isBot: seat.key === null, isHere, deck: seat.about };
  });
  const names = players.map((player) => player?.name ?? '');
  return {
    ...{ id, kind, seats, minutes, bot, stage, format, session, players, you },
    cards: typeof cards === 'object' ? 'a cube' : (cards?.toUpperCase() ?? null),
    isOwner: key === room.owner,
    spectators: [...present].filter((one) => seatOf(room, one) === null).length,
    waitingFor: waitedFor(room),
    matches: room.matches.map((match) => {
      return {
        seats: match.seats,
        game: gameOf(match),
        wins: winsOf(match),
        stage: stageOf(match),
      };
    }),
    pod: podFor(room, you),
    standings: pod === null ? [] : standingsOf(pod.rounds, names),
    round: pod?.rounds.length ?? 0,
    rounds: roundsOf(settings),
    replays: room.replays
      .filter(({ keys }) => keys.includes(key))
      .map(({ game, title }) => ({ game, title })),
  };
}
