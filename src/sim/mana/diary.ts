/** Notes what a deck's mana did in one game, in the deck's own turns. */
import type { Listener } from '../../engine/listener.ts';
import type { Action } from '../../model/decisions.ts';
import type { GameEvent } from '../../model/view.ts';
import { ownTurn } from '../outcome.ts';
import type { DeckGuide } from './guide.ts';
import { ANY_COLOR } from './probes.ts';

/** The first turn on which each held, or 0. */
export type SpellRecord = [name: string, inHand: number, enoughMana: number, castable: number];

export interface ManaRecord {
  /** Every land drop was made up to this turn. */
  readonly drops: number;
  /** The turns on which a spell lacked only colours. */
  readonly colorScrew: readonly number[];
  readonly flood: readonly number[];
  readonly spells: readonly SpellRecord[];
}

interface Arrival {
  readonly name: string;
  readonly turn: number;
  /** The first turn on which all of the deck's mana was there for it. */
  readonly usableFrom: number;
}

export class ManaDiary implements Listener {
  readonly hears = ['move'] as const;
  private readonly guide: DeckGuide;
  private readonly first: number;
  private readonly seats: number;
  private readonly arrivals: Arrival[] = [];
  private readonly landPlays: number[] = [];
  /** By turn: the spells for which there was enough mana, and those that could be cast. */
  private readonly affordable: (Set<string> | undefined)[] = [];
  private readonly castable: (Set<string> | undefined)[] = [];
  /** Spells that were played as lands or cycled. */
  private readonly spent = new Set<string>();
  private lastTurnOfPaying = -1;

  constructor(guide: DeckGuide, first: number, seats: number) {
    this.guide = guide;
    this.first = first;
    this.seats = seats;
  }

  turnAt(turns: number): number {
    return ownTurn({ turns, first: this.first }, this.seats);
  }

  onEvent(event: GameEvent, turns: number): void {
    if (event.type !== 'move' || event.owner !== 0 || event.card === null) return;
    const { from, to, cause } = event;
    const name = this.guide.cards.get(event.card.name)?.name;
    if (name === undefined) return;
    const turn = this.turnAt(turns);
    if (cause === 'play') this.landPlays.push(turn);
    if (from === 'library' && (to === 'hand' || to === 'battlefield')) {
      const usableFrom = turn === this.lastTurnOfPaying ? turn + 1 : Math.max(1, turn);
      this.arrivals.push({ name, turn, usableFrom });
    } else if (from === 'hand' && to === 'library') {
      const index = this.arrivals.findLastIndex((arrival) => arrival.name === name);
      if (index >= 0) this.arrivals.splice(index, 1);
    } else if (from === 'hand' && cause !== 'cast') {
      this.spent.add(name);
    }
  }

  /** Hears that mana is about to be spent. What it then cannot pay for is no fault of the deck. */
  notePaying(turn: number): void {
    this.lastTurnOfPaying = turn;
  }

  noteOptions(turn: number, options: readonly Action[]): void {
    for (const option of options) {
      const name = option.type === 'cast' ? this.guide.cards.get(option.name)?.name : undefined;
      if (option.type !== 'cast' || name === undefined) continue;
      const isReal = !option.way.includes(ANY_COLOR);
      if (isReal) (this.castable[turn] ??= new Set()).add(name);
      if (isReal || turn !== this.lastTurnOfPaying) (this.affordable[turn] ??= new Set()).add(name);
    }
  }

  wasCastable(name: string): boolean {
    return this.castable.some((names) => names?.has(name));
  }

  record(lastTurn: number): ManaRecord {
    const turns = Array.from({ length: lastTurn }, (_, index) => index + 1);
    const playedBy = (turn: number): number => this.landPlays.filter((on) => on <= turn).length;
    const missed = turns.find((turn) => playedBy(turn) < turn);
    const lacksColor = (turn: number): boolean =>
      [...(this.affordable[turn] ?? [])].some((name) => !this.castable[turn]?.has(name));
    return {
      drops: missed === undefined ? lastTurn : missed - 1,
      colorScrew: turns.filter(lacksColor),
      flood: turns.filter((turn) => this.isFlooded(turn)),
      spells: this.spellRecords(turns),
    };
  }

  /** A player who cast a spell on each turn from the second would now have none left. */
  private isFlooded(turn: number): boolean {
    const cards = this.arrivals.filter((arrival) => arrival.turn <= turn);
    const spells = cards.filter(({ name }) => !this.guide.cards.get(name)!.isLand).length;
    return spells < turn - 1 && spells < cards.length / 2;
  }

  private spellRecords(turns: readonly number[]): SpellRecord[] {
    const inHand = new Map(this.guide.commanders.map((name) => [name, 1]));
    for (const { name, usableFrom } of this.arrivals) {
      if (!this.guide.cards.get(name)!.isLand && !inHand.has(name)) inHand.set(name, usableFrom);
    }
    return [...inHand].flatMap(([name, from]): SpellRecord[] => {
      const firstIn = (sets: readonly (Set<string> | undefined)[]): number =>
        turns.find((turn) => sets[turn]?.has(name)) ?? 0;
      const castable = firstIn(this.castable);
      const isGone = this.spent.has(name) && castable === 0;
      return isGone ? [] : [[name, from, firstIn(this.affordable), castable]];
    });
  }
}
