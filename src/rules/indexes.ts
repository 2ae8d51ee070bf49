/** What has been worked out from a state. Each entry says what it read, and a write to that drops it. */
import { NO_PLAYER, type PlayerId } from '../model/ids.ts';
import { NONE } from '../state/lists.ts';
import type { GameState } from '../state/state.ts';
import { Aspect } from './aspects.ts';
import type { Board } from './board/board.ts';
import type { BlockIndex } from './combat/blockers.ts';
import type { Layers } from './layers/layers.ts';
import type { KnownWays, ManaSources } from './mana/sources.ts';
import type { ForeseenToken } from './replacement/entering.ts';
import type { ListedOptions } from './turn/listing.ts';
import type { Playables } from './turn/playables.ts';

/** Something that was worked out for one player. */
export interface PlayerEntry {
  /** The aspects that it read of that player's own things, and of anyone's. */
  readonly readsOwn: number;
  readonly readsAny: number;
}

const CHANGES_BOARD = Aspect.Board | Aspect.Layers | Aspect.Lasting | Aspect.InForce;

export class Indexes {
  layers: Layers | null = null;
  board: Board | null = null;
  /** The board as it last was, if the next one can be made from it. */
  lastBoard: Board | null = null;
  /** Whether state-based actions may have something to do. */
  unsettled = true;
  /** Whether any entry has ever read which step it is. */
  readsStep = false;
  /** While blockers are declared. It reads everything. */
  declaration: BlockIndex | null = null;
  /** The tokens that were last about to enter, and what the layers made of them. It reads everything. */
  foreseen: readonly ForeseenToken[] = NONE;
  /** The ways of the less usual sources of mana, and all that those read. */
  ways: readonly KnownWays[] = NONE;
  waysRead = 0;
  /** By player: their sources of mana, and what they can do without and with a sorcery's timing. */
  readonly sources: (ManaSources | null)[];
  readonly instants: (ListedOptions | null)[];
  readonly sorceries: (ListedOptions | null)[];
  /** By `zoneIndex`. An entry holds for as long as its zone has the same list. */
  readonly playables: (Playables | null)[];

  private constructor(from: Pick<Indexes, 'sources' | 'instants' | 'sorceries' | 'playables'>) {
    this.sources = from.sources.slice();
    this.instants = from.instants.slice();
    this.sorceries = from.sorceries.slice();
    this.playables = from.playables.slice();
  }

  static empty({ players, zones }: GameState): Indexes {
    const none = players.map(() => null);
    return new Indexes({
      sources: none,
      instants: none,
      sorceries: none,
      playables: zones.map(() => null),
    });
  }

  /** The entries never change, so the copy shares them. */
  copy(): Indexes {
    const copy = new Indexes(this);
    copy.layers = this.layers;
    copy.board = this.board;
    copy.lastBoard = this.lastBoard;
    copy.unsettled = this.unsettled;
    copy.readsStep = this.readsStep;
    copy.declaration = this.declaration;
    copy.ways = this.ways;
    copy.waysRead = this.waysRead;
    return copy;
  }

  /** Drops what was derived from these aspects. `player` is given if only their things changed. */
  drop(aspects: number, player: PlayerId): void {
    const { layers, lastBoard, sources, instants, sorceries } = this;
    this.declaration = null;
    this.foreseen = NONE;
    if (layers === null || aspects & (layers.reads | CHANGES_BOARD)) {
      this.dropBoard(aspects);
      return;
    }
    if (aspects & Aspect.Permanents) this.board = null;
    if (lastBoard !== null && aspects & lastBoard.enchantReads) this.unsettled = true;
    if (aspects & this.waysRead) this.dropWays(aspects);
    for (let seat = 0; seat < sources.length; seat++) {
      const isOwn = player === seat || player === NO_PLAYER;
      if (isStale(sources[seat]!, aspects, isOwn)) sources[seat] = null;
      if (isStale(instants[seat]!, aspects, isOwn)) instants[seat] = null;
      if (isStale(sorceries[seat]!, aspects, isOwn)) sorceries[seat] = null;
    }
  }

  /** Is told what a new entry has read. */
  noteReads(aspects: number): void {
    this.readsStep ||= (aspects & Aspect.Step) !== 0;
  }

  /** Every other entry has read the board. */
  private dropBoard(aspects: number): void {
    const { layers, sources, instants, sorceries } = this;
    if (aspects & (Aspect.Board | Aspect.Lasting)) this.lastBoard = null;
    if (layers === null) return;
    if (aspects & layers.reads) this.layers = null;
    this.board = null;
    this.unsettled = true;
    this.ways = NONE;
    this.waysRead = 0;
    for (let seat = 0; seat < sources.length; seat++)
      sources[seat] = instants[seat] = sorceries[seat] = null;
  }

  private dropWays(aspects: number): void {
    this.ways = this.ways.filter(({ reads }) => !(reads & aspects));
    this.waysRead = 0;
    for (const { reads } of this.ways) this.waysRead |= reads;
  }
}

function isStale(entry: PlayerEntry | null, aspects: number, isOwn: boolean): boolean {
  return entry !== null && (aspects & (isOwn ? entry.readsOwn : entry.readsAny)) !== 0;
}
