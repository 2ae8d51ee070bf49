/** What is asked for when a game is set up, and what is stored with it. */
import type { Script } from '../../mods/sandbox/machine.ts';
import type { FoundFace } from '../draw/cards.ts';
import type { PuzzleNotes } from '../puzzles/notes.ts';
import type { PodMatch } from '../scene.ts';
import type { DeckText } from '../shelf.ts';

export interface SeatRequest {
  name: string;
  /** `null` for a person. */
  bot: string | null;
  deck: DeckText;
}

export interface GameRequest {
  seats: SeatRequest[];
  format: string;
  seed: number;
  /** The player chose the seed, so "Play again" keeps to it. */
  isSeeded?: boolean;
  /** With more than 1, it is a match between two seats. */
  bestOf?: number;
  pod?: PodMatch;
}

/** How far a match had come when one of its games began. */
export interface SeriesPast {
  /** Of the earlier games. It is `null` for a draw. */
  winners: (number | null)[];
  /** The seat that started the first game. */
  opener: number;
  /** Each seat's list, as it was sideboarded for this game. */
  lists: string[];
}

/** What does not change in a game. It is stored, to resume the game. */
export interface Arrangement {
  /** `bot` is `null` for a person. */
  seats: { name: string; bot: string | null }[];
  seed: number;
  steps: string[];
  /** Of the cards in it, so that it needs no card file to go on. */
  faces: FoundFace[];
  puzzle?: { name: string; lastTurn: number } & PuzzleNotes;
  /** A game that began from a position has none. */
  request?: GameRequest;
  series?: SeriesPast;
  /** So that it needs no mod to go on. */
  scripts?: readonly Script[];
  /** It is played on a server, so each player sees who is waited for. */
  isOnline?: boolean;
}
