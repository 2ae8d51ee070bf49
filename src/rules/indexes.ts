/** What has been worked out from a state. Each entry says what it read, and a write to that drops it. */
import { NO_PLAYER, type PlayerId } from '../model/ids.ts';
import { NONE } from '../state/lists.ts';
import type { GameState } from '../state/state.ts';
import { Aspect } from './aspects.ts';
import type { BlockIndex } from './combat/blockers.ts';
import type { Board } from './layers/board.ts';
import type { KnownWays, ManaSources } from './mana/sources.ts';
import type { InstantOptions } from './turn/listing.ts';
import type { Playables } from './turn/playables.ts';

/** Something that was worked out for one player. */
export interface PlayerEntry {
  /** The aspects that it read of that player's own things, and of anyone's. */
  readonly readsOwn: number;
  readonly readsAny: number;
}

export class Indexes {
  board: Board | null = null;
  /** Whether state-based actions may have something to do. */
  unsettled = true;
  /** Whether any entry has read which step it is. Few cards do, and steps change often. */
  readsStep = false;
  /** While blockers are declared. It reads everything. */
  declaration: BlockIndex | null = null;
  /** The ways of the less usual sources of mana, and all that those read. */
  ways: readonly KnownWays[] = NONE;
  waysRead = 0;
  /** By player: their sources of mana, and what they can do when they could not cast a sorcery. */
  readonly sources: (ManaSources | null)[];
  readonly instants: (InstantOptions | null)[];
  /** By `zoneIndex`. An entry holds for as long as its zone has the same list. */
  readonly playables: (Playables | null)[];

  constructor(
    sources: Indexes['sources'],
    instants: Indexes['instants'],
    playables: Indexes['playables'],
  ) {
    this.sources = sources;
    this.instants = instants;
    this.playables = playables;
  }

  static empty({ players, zones }: GameState): Indexes {
    return new Indexes(
      players.map(() => null),
      players.map(() => null),
      zones.map(() => null),
    );
  }

  /** The entries never change, so the copy shares them. */
  copy(): Indexes {
    const copy = new Indexes(this.sources.slice(), this.instants.slice(), this.playables.slice());
    copy.board = this.board;
    copy.unsettled = this.unsettled;
    copy.readsStep = this.readsStep;
    copy.declaration = this.declaration;
    copy.ways = this.ways;
    copy.waysRead = this.waysRead;
    return copy;
  }

  /** Drops what was derived from these aspects. `player` is given if only their things changed. */
  drop(aspects: number, player: PlayerId): void {
    const { board, sources, instants } = this;
    this.declaration = null;
    const isBoardStale = board === null || (board.reads & aspects) !== 0;
    if (isBoardStale && board !== null) {
      this.board = null;
      this.unsettled = true;
    }
    if (isBoardStale || aspects & this.waysRead) this.dropWays(isBoardStale ? Aspect.All : aspects);
    for (let seat = 0; seat < sources.length; seat++) {
      const isOwn = player === NO_PLAYER || player === seat;
      if (isBoardStale || isStale(sources[seat]!, aspects, isOwn)) sources[seat] = null;
      if (isBoardStale || isStale(instants[seat]!, aspects, isOwn)) instants[seat] = null;
    }
  }

  private dropWays(aspects: number): void {
    this.ways =
      aspects & Aspect.Timing ? NONE : this.ways.filter(({ reads }) => !(reads & aspects));
    if (this.ways.length === 0) this.waysRead = 0;
  }
}

function isStale(entry: PlayerEntry | null, aspects: number, isOwn: boolean): boolean {
  return entry !== null && (aspects & (isOwn ? entry.readsOwn : entry.readsAny)) !== 0;
}
