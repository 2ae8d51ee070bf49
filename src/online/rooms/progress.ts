/** Takes a room on to its next stage whenever nobody is waited for. */
import { DEFAULT_BOT } from '../../bots/index.ts';
import { nextPairings } from '../../table/limited/swiss.ts';
import type { Deal } from '../../table/play/dealing.ts';
import type { Desk } from '../desk/desk.ts';
import { LIMITS, TIMES } from '../limits.ts';
import { gameOf, isPod, peopleAt, roundsOf, sideboardersOf, stageOf } from './record.ts';
import { waitedFor, winsOf, type MatchRecord, type RoomRecord } from './record.ts';

/** A copy of a room that is being changed. It replaces the room only if all of that succeeds. */
export interface Revision {
  readonly room: RoomRecord;
  /** The games that it has dealt, by their ids. */
  readonly deals: Map<string, Deal>;
  readonly desk: Pick<Desk, 'run'>;
}

function withGame(
  { room, deals }: Revision,
  deal: Deal,
  earlier: Pick<MatchRecord, 'seats' | 'games'>,
): MatchRecord {
  const id = `${room.id}-${++room.games}`;
  const { request, series } = deal.arrangement;
  const { seats, games } = earlier;
  deals.set(id, deal);
  const choices = seats.map(() => null);
  return {
    seats,
    games: [...games, id],
    soFar: { request, series },
    result: null,
    choices,
    gone: [],
  };
}

async function beginMatches(revision: Revision, pairings: number[][]): Promise<void> {
  const { room, desk } = revision;
  const { kind, bot } = room.settings;
  const bestOf = kind === 'duel' || kind === 'commander' ? 1 : 3;
  room.matches = [];
  for (const seats of pairings) {
    const players = seats.map((seat) => room.seats[seat]!);
    // The round waits for the matches between bots, so the quick one plays those.
    const pilot = players.some(({ key }) => key !== null) ? bot : DEFAULT_BOT;
    const deal = await desk.run('deal', {
      seats: players.map(({ name, key, deck }) => ({ name, bot: key ? null : pilot, deck: deck! })),
      format: room.format,
      bestOf,
    });
    room.matches.push(withGame(revision, deal, { seats, games: [] }));
  }
  enter(room, 'playing');
}

function enter(room: RoomRecord, stage: RoomRecord['stage']): void {
  room.stage = stage;
  for (const seat of room.seats) Object.assign(seat!, { isReady: false, picked: null });
}

/** Every seat must be taken. */
export async function beginSession(revision: Revision): Promise<void> {
  const { room, desk } = revision;
  const { kind, cards, seats } = room.settings;
  room.session++;
  if (kind !== 'draft' && kind !== 'sealed')
    return beginMatches(revision, [[...room.seats.keys()]]);
  room.pod = await desk.run('openPod', kind, cards!, seats);
  room.matches = [];
  for (const seat of room.seats) Object.assign(seat!, { deck: null, counts: {} });
  enter(room, kind === 'draft' ? 'drafting' : 'building');
}

/** A bot picks for whoever has not. */
async function passPacks({ room, desk }: Revision): Promise<void> {
  const picks = room.seats.map((seat) => seat!.picked);
  room.pod = await desk.run('pick', room.pod!, picks);
  enter(room, room.pod.packs.length > 0 ? 'drafting' : 'building');
}

/** A bot builds for whoever has no deck. */
async function beginRound(revision: Revision): Promise<void> {
  const { room, desk } = revision;
  for (const [place, seat] of room.seats.entries()) {
    seat!.deck ??= { name: 'The deck', text: await desk.run('build', room.pod!, place) };
  }
  const names = room.seats.map((seat) => seat!.name);
  return beginMatches(revision, nextPairings(room.pod!.rounds, names));
}

async function beginNextGame(revision: Revision, match: MatchRecord): Promise<void> {
  const deal = await revision.desk.run('dealNext', match.soFar, match.result!, match.choices);
  Object.assign(match, withGame(revision, deal, match));
}

/** A replay opens every hand and deck, so it is only for a match's players, once that is over. */
function offerReplays(room: RoomRecord, match: MatchRecord): void {
  const players = match.seats.map((seat) => room.seats[seat]!);
  const keys = players.flatMap(({ key }) => key ?? []);
  if (keys.length === 0 || room.replays.some(({ game }) => game === gameOf(match))) return;
  const names = players.map(({ name }) => name).join(' – ');
  const offered = match.games.map((game, index) => {
    return { game, keys, title: match.soFar.series ? `${names}, game ${index + 1}` : names };
  });
  room.replays = [...room.replays, ...offered].slice(-LIMITS.replays);
}

async function playOn(revision: Revision): Promise<void> {
  const { room } = revision;
  for (const match of room.matches) {
    const stage = stageOf(match);
    if (stage === 'over') offerReplays(room, match);
    if (stage === 'sideboarding' && sideboardersOf(room, match).length === 0) {
      await beginNextGame(revision, match);
    }
  }
  if (room.matches.some((match) => stageOf(match) !== 'over')) return;
  if (!isPod(room.settings)) return enter(room, 'over');
  const { rounds } = room.pod!;
  rounds.push(
    room.matches.map((one) => ({ seats: one.seats as [number, number], wins: winsOf(one) })),
  );
  enter(room, rounds.length < roundsOf(room.settings) ? 'building' : 'over');
}

export async function progress(revision: Revision): Promise<void> {
  const { room } = revision;
  if (room.stage === 'playing') await playOn(revision);
  if (waitedFor(room).length > 0 || peopleAt(room).length === 0) return;
  if (room.stage === 'over') await beginSession(revision);
  else if (room.stage === 'drafting') await passPacks(revision);
  else if (room.stage === 'building') await beginRound(revision);
}

/** Something that people are waited for, and what is done if they take too long. */
export interface Wait {
  /** It differs from that of any other wait of the room. */
  readonly key: string;
  readonly seats: readonly number[];
  readonly milliseconds: number;
  readonly giveUp: (revision: Revision) => Promise<void>;
}

/** There are none without a clock. */
export function waitsOf(room: RoomRecord): Wait[] {
  const { settings, stage, session, pod, matches } = room;
  if (settings.minutes === null || waitedFor(room).length === 0) return [];
  const seats = peopleAt(room);
  const key = [session, stage, pod?.pools[0]!.length, pod?.rounds.length].join();
  if (stage === 'drafting') return [{ key, seats, milliseconds: TIMES.pick, giveUp: passPacks }];
  if (stage === 'building') return [{ key, seats, milliseconds: TIMES.build, giveUp: beginRound }];
  return matches.flatMap((match, index) => {
    if (stageOf(match) !== 'sideboarding') return [];
    const giveUp = (revision: Revision): Promise<void> =>
      beginNextGame(revision, revision.room.matches[index]!);
    return { key: gameOf(match), seats: match.seats, milliseconds: TIMES.sideboard, giveUp };
  });
}
