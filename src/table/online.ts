/** What the page and the server of `apnap host` say to each other. All of it is JSON. */
import type { Operation } from 'fast-json-patch';
import type { LimitedEvent, Pod } from './limited/pod.ts';
import type { PodStanding } from './limited/swiss.ts';
import type { Answer, Habits, Handle, Hit } from './scene.ts';
import type { DeckText } from './shelf.ts';

export type RoomKind = 'duel' | 'match' | 'commander' | LimitedEvent['kind'];

export interface RoomSettings {
  kind: RoomKind;
  seats: number;
  /** Each player's time for a game, or `null` for no clock. */
  minutes: number | null;
  /** The bot that takes the empty seats. */
  bot: string;
  /** For a pod: a set's code, or a cube's list. */
  cards?: string | DeckText;
}

export type RoomStage = 'seating' | 'drafting' | 'building' | 'playing' | 'over';

export interface SeatView {
  name: string;
  isBot: boolean;
  isHere: boolean;
  /** What everyone may know of the deck. */
  deck: string;
}

export interface MatchView {
  /** The room's seats, in the order of the game's. */
  seats: number[];
  /** The id of its latest game. */
  game: string;
  wins: number[];
  stage: 'playing' | 'sideboarding' | 'over';
}

export interface ChatLine {
  id: number;
  /** `null` for a notice of the server's. */
  name: string | null;
  isSpectator?: boolean;
  text: string;
}

/** A room as one visitor may know it. */
export interface RoomView extends Omit<RoomSettings, 'cards'> {
  id: string;
  /** What a pod is made from. */
  cards: string | null;
  stage: RoomStage;
  /** The ruleset's name. */
  format: string;
  /** By seat. An empty one is `null`. */
  players: (SeatView | null)[];
  /** The visitor's seat. A spectator has none. */
  you: number | null;
  isOwner: boolean;
  spectators: number;
  /** The seats that have yet to pick, build, sideboard or ask for a rematch. */
  waitingFor: number[];
  /** Milliseconds until the server picks, builds or sideboards for them. */
  deadline: number | null;
  /** Counts the times that play has begun here. */
  session: number;
  matches: MatchView[];
  /** The game whose scenes the visitor is sent. */
  shown: string | null;
  /** The visitor's own pack and pool, as if theirs were seat 0, with their pick and last deck. */
  pod: (Pod & { picked: string | null; counts: LimitedEvent['counts'] }) | null;
  standings: PodStanding[];
  /** From 0. */
  round: number;
  rounds: number;
  /** The visitor's games that may be watched again. */
  replays: { game: string; title: string }[];
}

export interface ClockView {
  /** Milliseconds, by seat of the game. */
  left: number[];
  running: number | null;
}

export interface SceneChange {
  /** A JSON Patch (RFC 6902) to the last scene. The first replaces the whole of it. */
  patch: Operation[];
  /** These are told once, and are not in the patch. */
  beats: number;
  hits: Hit[];
  remark: string | null;
}

export type GameMove =
  | { type: 'answer'; prompt: number; answer: Answer }
  | { type: 'takeOver'; what: 'loop' | 'questions' }
  | { type: 'concede' }
  | { type: 'askUndo' }
  | { type: 'voteUndo'; request: number; agrees: boolean };

/** A change to a room. */
export type RoomChange =
  | { type: 'sit'; name: string; deck?: DeckText }
  /** Gives up one's own seat, or that of a player who has gone. */
  | { type: 'vacate'; seat: number }
  /** `botDecks` has a deck for each empty seat, unless it is a pod. */
  | { type: 'start'; botDecks: DeckText[] }
  /** `taken` is the size of the player's pool before this pick. */
  | { type: 'pick'; taken: number; card: string }
  | { type: 'build'; round: number; counts: Record<string, number> }
  | { type: 'nextGame'; game: string; list?: string; playsFirst: boolean }
  | { type: 'rematch'; session: number }
  | { type: 'chat'; name: string; text: string };

/** An `id` is new for each request, and the same when that is sent again, so it is made once. */
export type ClientRequest =
  | { type: 'create'; id: string; settings: RoomSettings }
  | { type: 'enter'; room: string; habits: Habits }
  | { type: 'change'; id: string; change: RoomChange }
  | { type: 'close' }
  | { type: 'habits'; habits: Habits }
  /** Which of a pod's matches to be shown. */
  | { type: 'watch'; match: number }
  | { type: 'move'; id: string; game: string; move: GameMove }
  | { type: 'reasons'; game: string; handle: Handle }
  | { type: 'intermission' }
  | { type: 'replay'; game: string };

export type ServerReply = { value?: unknown } | { error: string };

export interface ClientEvents {
  /** The text of a `ClientRequest`. The reply comes once its effect is stored. */
  request: (text: string, reply: (reply: ServerReply) => void) => void;
}

export interface ServerEvents {
  room: (room: RoomView) => void;
  chat: (lines: ChatLine[]) => void;
  /** The text of a `SceneChange`. */
  scene: (game: string, change: string) => void;
  clock: (game: string, clock: ClockView) => void;
  /** The room is gone, and why. */
  closed: (reason: string) => void;
}
