/** What the browser keeps for play over a network. */
import type { LimitedEvent } from '../../src/table/limited/pod.ts';
import type { RoomKind } from '../../src/table/online.ts';
import { storedFields, storedList } from '../app/store.ts';

export interface KeptTable {
  title: string;
  /** The name and the deck with which the player last sat down, as JSON. */
  seated?: string;
  /** The game from which the player has gone on to their cards. */
  leftGame?: string;
  /** A pod's deck as it is being built. */
  build?: { session: number; counts: LimitedEvent['counts'] };
}

/** The tables that were visited, by their ids. */
export const tables = storedList<KeptTable>('table');

interface Profile {
  token: string;
  name: string;
  /** The ids of the decks that were last chosen. */
  duelDeck: string;
  commanderDeck: string;
  /** Of the last table that was made. A clock of 0 is none. */
  kind: RoomKind;
  minutes: number;
}

export const profile = storedFields<Profile>('online', {
  token: '',
  name: '',
  duelDeck: '',
  commanderDeck: '',
  kind: 'duel',
  minutes: 0,
});

export function randomHex(bytes: number): string {
  const values = [...crypto.getRandomValues(new Uint8Array(bytes))];
  return values.map((byte) => byte.toString(16).padStart(2, '0')).join('');
}

/** It holds this browser's seats, and goes nowhere but into the first message of a connection. */
export function ownToken(): string {
  if (profile.get().token === '') profile.set({ token: randomHex(32) });
  return profile.get().token;
}
