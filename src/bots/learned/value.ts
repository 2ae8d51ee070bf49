/** Judges positions, by the general weights or by those practised on a match's decks. */
import type { World } from '../../engine/bot.ts';
import { FEATURES, PLACES, inputsOf, type Familiar } from './features.ts';

import { Network, chanceOf, generalNetwork, type StoredWeights } from './network.ts';

/** The seat's chance of winning, as a turn begins or once the game is over. */
export type PositionValue = (world: World, player: number) => number;

/** What practice has learned. It is JSON. */
export interface Practice {
  /** The names of the faces that have rows of their own. */
  readonly cards: readonly string[];
  readonly decks: number;
  readonly weights: StoredWeights;
}

/** A game that goes on is rated short of a win and of a loss, by these log odds. */
const SUREST = 7;
const OVER = 9;

export function valueBy(network: Network, familiar?: Familiar): PositionValue {
  return (world, player) => {
    const seat = world.queries(player);
    const { result, viewer, players } = seat.view();
    if (players[viewer]!.lost) return chanceOf(-OVER);
    if (result)
      return result.winner === null
        ? 1 / players.length
        : chanceOf(result.winner === viewer ? OVER : -OVER);
    const logOdds = network.judge(inputsOf(seat, familiar));
    // Squeezed and not cut off, so that a lead is still worth widening.
    return chanceOf(SUREST * Math.tanh(logOdds / SUREST));
  };
}

/** The learned value: a seat's chance of winning, from what it knows as a turn begins. */
export function winChance(world: World, player: number): number {
  return valueBy(generalNetwork())(world, player);
}

/** A network with rows for the cards and the decks of one match. */
export class PractisedNetwork {
  readonly network: Network;
  private readonly cards: ReadonlyMap<string, number>;
  private readonly firstDeckRow: number;

  constructor({ cards, decks, weights }: Practice) {
    const rows = (prefix: string, count: number): string[] =>
      Array.from({ length: count }, (_, index) => `${prefix} ${index}`);
    const names = [...FEATURES, ...rows('card', cards.length * PLACES), ...rows('deck', 2 * decks)];
    this.network = new Network(names, weights);
    this.cards = new Map(cards.map((name, index) => [name, FEATURES.length + index * PLACES]));
    this.firstDeckRow = FEATURES.length + cards.length * PLACES;
  }

  /** `entrants` has each seat's deck. */
  familiarAt(entrants: readonly number[], seat: number): Familiar {
    const decks = entrants.map(
      (deck, other) => this.firstDeckRow + 2 * deck + Number(other !== seat),
    );
    return { cards: this.cards, decks };
  }

  valueAt(entrants: readonly number[], seat: number): PositionValue {
    return valueBy(this.network, this.familiarAt(entrants, seat));
  }
}
