/** What a visitor may do to a room. A change that the room has gone past does nothing. */
import { InputError } from '../../model/errors.ts';
import type { RoomChange, RoomKind, RoomSettings } from '../../table/online.ts';
import type { DeckText } from '../../table/shelf.ts';
import { TIMES } from '../limits.ts';
import { beginSession, type Revision } from './progress.ts';
import { gameOf, isPod, matchOf, peopleAt, say, seatOf, stageOf } from './record.ts';
import type { RoomRecord, SeatRecord } from './record.ts';

type ChangeOf<Type> = RoomChange & { type: Type };

const SEATS: Record<RoomKind, readonly number[]> = {
  duel: [2],
  match: [2],
  commander: [2, 3, 4, 5, 6],
  draft: [2, 4, 6, 8],
  sealed: [2, 4, 6, 8],
};

/** The game's words take "You" for their reader, and bots are numbered. */
const RESERVED_NAME = /^(you|bot \d+)$/i;

export interface Actor {
  readonly key: string;
  /** Whether the player of a seat has been gone for long enough to lose it. */
  readonly isLongGone: (seat: number) => boolean;
}

export function newRoom(
  id: string,
  owner: string,
  settings: RoomSettings,
  format: string,
): RoomRecord {
  const allowed = SEATS[settings.kind];
  if (!allowed.includes(settings.seats)) {
    const sizes = new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(allowed.map(String));
    throw new InputError(`A table of that kind has ${sizes} seats.`);
  }
  if (isPod(settings) && settings.cards === undefined)
    throw new InputError('Choose a set or a cube.');
  const seats = new Array<null>(settings.seats).fill(null);
  const past = { session: 0, games: 0, pod: null, matches: [], replays: [], chat: [], done: [] };
  return { id, owner, settings, format, stage: 'seating', seats, ...past };
}

async function newSeat(
  { room, desk }: Revision,
  key: string | null,
  name: string,
  list?: DeckText,
): Promise<SeatRecord> {
  const seat = { key, name, deck: null, about: '', picked: null, counts: {}, isReady: false };
  if (isPod(room.settings)) return seat;
  if (list === undefined) throw new InputError(`${name} needs a deck.`);
  return { ...seat, ...(await desk.run('readDeck', list, room.format)) };
}

function checkName(room: RoomRecord, key: string, name: string): void {
  const plain = (text: string): string => text.normalize('NFKC').toLowerCase();
  const isTaken = room.seats.some(
    (one) => one && one.key !== key && plain(one.name) === plain(name),
  );
  if (isTaken || RESERVED_NAME.test(name)) {
    throw new InputError(`The name "${name}" is taken. Choose another.`);
  }
}

/** Whoever is seated already changes their name and deck. */
async function sit(
  revision: Revision,
  key: string,
  { name, deck }: ChangeOf<'sit'>,
): Promise<void> {
  const { room } = revision;
  const own = seatOf(room, key);
  if (room.stage !== 'seating' && (room.stage !== 'over' || own === null)) {
    throw new InputError('Play has begun at this table. You can watch.');
  }
  const seat = own ?? room.seats.indexOf(null);
  if (seat < 0) throw new InputError('Every seat is taken. You can watch.');
  checkName(room, key, name);
  room.seats[seat] = await newSeat(revision, key, name, deck);
  say(room, { name: null, text: `${name} ${own === null ? 'sits down' : 'has made a change'}.` });
}

function vacate(room: RoomRecord, { key, isLongGone }: Actor, seat: number): void {
  const player = room.seats[seat];
  if (!player?.key) return;
  const isOwner = key === room.owner;
  const isAtTable = isOwner || seatOf(room, key) !== null;
  const mayRemove = (isOwner && room.stage === 'seating') || (isAtTable && isLongGone(seat));
  if (player.key !== key && !mayRemove) {
    const minutes = TIMES.absence / 60_000;
    throw new InputError(`The others can take a player's seat only after ${minutes} minutes away.`);
  }
  if (room.stage === 'seating') {
    room.seats[seat] = null;
    return say(room, { name: null, text: `${player.name} has left the seat.` });
  }
  player.key = null;
  const match = matchOf(room, seat);
  if (match && stageOf(match) !== 'over') match.gone.push(match.seats.indexOf(seat));
  say(room, { name: null, text: `${player.name} has left. A bot plays any later match for them.` });
}

async function start(
  revision: Revision,
  key: string,
  botDecks: readonly DeckText[],
): Promise<void> {
  const { room } = revision;
  if (key !== room.owner) throw new InputError('Only the maker of the table can start.');
  if (room.stage !== 'seating') return;
  if (peopleAt(room).length === 0) throw new InputError('Someone must sit down first.');
  const empty = [...room.seats.keys()].filter((seat) => room.seats[seat] === null);
  for (const [index, seat] of empty.entries()) {
    room.seats[seat] = await newSeat(revision, null, `Bot ${index + 1}`, botDecks[index]);
  }
  return beginSession(revision);
}

function pick(room: RoomRecord, seat: number, { taken, card }: ChangeOf<'pick'>): void {
  if (room.stage !== 'drafting' || room.pod!.pools[seat]!.length !== taken) return;
  if (!room.pod!.packs[seat]!.includes(card)) throw new InputError(`${card} is not in the pack.`);
  room.seats[seat]!.picked = card;
}

async function build(
  { room, desk }: Revision,
  seat: number,
  { round, counts }: ChangeOf<'build'>,
): Promise<void> {
  if (room.stage !== 'building' || room.pod!.rounds.length !== round) return;
  const deck = { name: 'The deck', text: await desk.run('build', room.pod!, seat, counts) };
  Object.assign(room.seats[seat]!, { deck, counts, isReady: true });
}

async function sideboard(
  { room, desk }: Revision,
  seat: number,
  { game, list, playsFirst }: ChangeOf<'nextGame'>,
): Promise<void> {
  const match = matchOf(room, seat);
  if (match === undefined || gameOf(match) !== game || stageOf(match) !== 'sideboarding') return;
  const place = match.seats.indexOf(seat);
  const checked =
    list === undefined
      ? list
      : await desk.run('checkSideboarded', match.soFar, match.result!, place, list);
  match.choices[place] = { list: checked, playsFirst };
}

function chat(room: RoomRecord, key: string, { name, text }: ChangeOf<'chat'>): void {
  const seat = seatOf(room, key);
  if (seat !== null) return say(room, { name: room.seats[seat]!.name, text });
  checkName(room, key, name);
  say(room, { name, isSpectator: true, text });
}

export async function applyChange(
  revision: Revision,
  actor: Actor,
  change: RoomChange,
): Promise<void> {
  const { room } = revision;
  const ownSeat = (): number => {
    const seat = seatOf(room, actor.key);
    if (seat === null) throw new InputError('You have no seat at this table.');
    return seat;
  };
  switch (change.type) {
    case 'sit':
      return sit(revision, actor.key, change);
    case 'vacate':
      return vacate(room, actor, change.seat);
    case 'start':
      return start(revision, actor.key, change.botDecks);
    case 'pick':
      return pick(room, ownSeat(), change);
    case 'build':
      return build(revision, ownSeat(), change);
    case 'nextGame':
      return sideboard(revision, ownSeat(), change);
    case 'rematch':
      room.seats[ownSeat()]!.isReady ||= room.stage === 'over' && room.session === change.session;
      return undefined;
    case 'chat':
      return chat(room, actor.key, change);
  }
}
