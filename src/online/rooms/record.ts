/** A room as it is stored, and what follows from that. */
import type { GameResult } from '../../model/decisions.ts';
import { POD_ROUNDS, type Pod } from '../../table/limited/pod.ts';
import type { ChatLine, MatchView, RoomSettings, RoomStage } from '../../table/online.ts';
import { drawSeries, type MatchSoFar } from '../../table/play/series.ts';
import type { DeckText } from '../../table/shelf.ts';
import type { NextGameChoices } from '../desk/jobs.ts';
import { LIMITS } from '../limits.ts';

export interface SeatRecord {
  /** The hash of the token that holds the seat. A bot has none. */
  key: string | null;
  name: string;
  deck: DeckText | null;
  /** What everyone may know of the deck. */
  about: string;
  /** In a pod: the card that is taken from the present pack, and the last build. */
  picked: string | null;
  counts: Record<string, number>;
  /** For the next round of a pod, or for a rematch. */
  isReady: boolean;
}

export interface MatchRecord {
  /** The room's seats, in the order of the game's. */
  seats: number[];
  /** Their ids. The last is on the table. */
  games: string[];
  soFar: MatchSoFar;
  /** Of the last game. */
  result: GameResult | null;
  choices: NextGameChoices;
  /** The game's seats whose players have left, and so given up the match. */
  gone: number[];
}

export interface RoomRecord {
  id: string;
  /** The key of whoever made it. */
  owner: string;
  settings: RoomSettings;
  format: string;
  stage: RoomStage;
  /** Counts the times that play has begun. */
  session: number;
  seats: (SeatRecord | null)[];
  pod: Pod | null;
  matches: MatchRecord[];
  /** Counts the games that were dealt. */
  games: number;
  replays: { game: string; title: string; keys: string[] }[];
  chat: ChatLine[];
  /** The ids of the latest changes. */
  done: string[];
}

export function isPod({ kind }: RoomSettings): boolean {
  return kind === 'draft' || kind === 'sealed';
}

/** Nobody meets an opponent twice. */
export function roundsOf({ seats }: RoomSettings): number {
  return Math.min(POD_ROUNDS, seats - 1);
}

export function seatOf({ seats }: RoomRecord, key: string): number | null {
  const seat = seats.findIndex((one) => one?.key === key);
  return seat < 0 ? null : seat;
}

export function peopleAt({ seats }: RoomRecord): number[] {
  return seats.flatMap((one, seat) => (one?.key ? [seat] : []));
}

export function matchOf({ matches }: RoomRecord, seat: number | null): MatchRecord | undefined {
  return matches.find(({ seats }) => seat !== null && seats.includes(seat));
}

export function gameOf({ games }: MatchRecord): string {
  return games.at(-1)!;
}

export function stageOf({ soFar, result, gone }: MatchRecord): MatchView['stage'] {
  if (result === null) return 'playing';
  return gone.length === 0 && drawSeries(soFar, result)?.isOver === false ? 'sideboarding' : 'over';
}

export function winsOf({ soFar, result, gone, seats }: MatchRecord): number[] {
  const series = drawSeries(soFar, result);
  if (series === null) return seats.map((_, seat) => Number(result?.winner === seat));
  const [loser] = gone;
  if (loser === undefined || result === null) return series.wins;
  const enough = Math.ceil(soFar.request!.bestOf! / 2);
  return series.wins.map((wins, seat) => (seat === loser ? Math.min(wins, enough - 1) : enough));
}

export function sideboardersOf(room: RoomRecord, match: MatchRecord): number[] {
  if (stageOf(match) !== 'sideboarding') return [];
  return match.seats.filter((seat, place) => room.seats[seat]!.key && !match.choices[place]);
}

/** The people who have yet to pick, build, sideboard or ask for a rematch. */
export function waitedFor(room: RoomRecord): number[] {
  switch (room.stage) {
    case 'seating':
      return [];
    case 'drafting':
      return peopleAt(room).filter((seat) => room.seats[seat]!.picked === null);
    case 'playing':
      return room.matches.flatMap((match) => sideboardersOf(room, match));
    case 'building':
    case 'over':
      return peopleAt(room).filter((seat) => !room.seats[seat]!.isReady);
  }
}

/** Those on the tables, those of the matches under way, and those that may be watched again. */
export function gamesToKeep({ matches, replays }: RoomRecord): string[] {
  return [...matches.flatMap(({ games }) => games), ...replays.map(({ game }) => game)];
}

export function say(room: RoomRecord, line: Omit<ChatLine, 'id'>): void {
  const id = (room.chat.at(-1)?.id ?? 0) + 1;
  room.chat = [...room.chat, { id, ...line }].slice(-LIMITS.chatLines);
}
