/** A match for a program to host: it starts each game, keeps the score and takes sideboarding. */
import { resolveDeck } from '../../cards/resolve.ts';
import type { CardPool } from '../../cards/pool.ts';
import { Game } from '../../engine/game.ts';
import { findRuleset } from '../../engine/rulesets/load.ts';
import { checkSeat, type GameSetup } from '../../engine/setup.ts';
import type { Deck, DeckEntry } from '../../model/deck.ts';
import { InputError } from '../../model/errors.ts';
import { Random, seedRandom } from '../../state/random.ts';
import { countCards } from '../../decks/count.ts';
import { gameSeed } from '../match.ts';
import { MatchScore } from './score.ts';
import type { CardChange } from './sideboarding.ts';

/** @internal */
export interface HostedMatchSetup extends Omit<GameSetup, 'decks'> {
  readonly decks: readonly Deck[];
  readonly bestOf: number;
}

const CHOOSER_STREAM = -5;

export class HostedMatch {
  readonly #setup: HostedMatchSetup;
  readonly #pool: CardPool;
  readonly #score: MatchScore;
  readonly #decks: Deck[];
  #game: Game | null = null;
  #isCounted = true;

  /** @internal `first` is the seat that chooses who starts the first game. */
  constructor(setup: HostedMatchSetup, pool: CardPool) {
    if (setup.decks.length !== 2) {
      throw new InputError(`A match needs 2 decks, but ${setup.decks.length} were given.`);
    }
    const chooser = setup.first ?? new Random(seedRandom(setup.seed, CHOOSER_STREAM)).below(2);
    this.#setup = setup;
    this.#pool = pool;
    this.#score = new MatchScore(setup.bestOf, checkSeat(chooser, 2));
    this.#decks = [...setup.decks];
    for (const deck of this.#decks) this.#resolve(deck);
  }

  /** The game that is being played, or the last one. It is `null` before the first. */
  get game(): Game | null {
    return this.#game;
  }

  /** The games that each seat has won. */
  get wins(): number[] {
    return [...this.#currentScore().wins];
  }

  /** The seat that chooses who starts the next game (CR 103.1). */
  get chooser(): number {
    return this.#currentScore().chooser;
  }

  /** `null` until the match is over. The winner of a drawn match is `null`. */
  get result(): { winner: number | null } | null {
    const score = this.#currentScore();
    return score.isOver ? { winner: score.leader } : null;
  }

  /** A seat's deck and sideboard as they now are. Show them to that player only. */
  deckOf(player: number): Deck {
    return structuredClone(this.#decks[checkSeat(player, 2)]!);
  }

  /** Moves cards between a deck and its sideboard, between two games. If it throws, none move. */
  sideboard(player: number, changes: readonly CardChange[]): void {
    this.#checkBetweenGames();
    if (this.#game === null) {
      throw new InputError('Sideboards are used between games, not before the first (CR 100.4).');
    }
    const deck = this.deckOf(player);
    for (const { name, count } of changes) {
      const [from, to] = count > 0 ? [deck.sideboard, deck.main] : [deck.main, deck.sideboard];
      this.#move(name, Math.abs(count), from, to);
    }
    this.#checkSize(deck, this.#setup.decks[player]!);
    this.#resolve(deck);
    this.#decks[player] = deck;
  }

  /** Starts the next game. `first` is the chooser's choice, and by default the chooser. */
  nextGame(first: number = this.chooser): Game {
    this.#checkBetweenGames();
    const decks = this.#decks.map((deck) => this.#resolve(deck));
    const seed = gameSeed(this.#setup.seed, this.#score.games);
    this.#game = Game.begin({ ...this.#setup, decks, seed, first });
    this.#isCounted = false;
    return this.#game;
  }

  #currentScore(): MatchScore {
    const result = this.#game?.result;
    if (result && !this.#isCounted) {
      this.#score.add(result.winner);
      this.#isCounted = true;
    }
    return this.#score;
  }

  #checkBetweenGames(): void {
    if (this.result !== null) throw new InputError('The match is over.');
    if (!this.#isCounted) throw new InputError('A game is under way. Play it to its end first.');
  }

  #resolve(deck: Deck): GameSetup['decks'][number] {
    return resolveDeck(deck, this.#pool, undefined, findRuleset(this.#setup.ruleset).deck);
  }

  #move(name: string, count: number, from: DeckEntry[], to: DeckEntry[]): void {
    const fullName = (typed: string): string => this.#pool.fullName(typed) ?? typed;
    const entries = from.filter((entry) => fullName(entry.name) === fullName(name));
    const held = countCards(entries);
    if (!Number.isInteger(count) || count > held) {
      throw new InputError(`${count} of "${name}" cannot be moved, since ${held} are there.`);
    }
    for (const entry of entries) from.splice(from.indexOf(entry), 1);
    if (count < held) from.push({ name, count: held - count });
    if (count > 0) to.push({ name, count });
  }

  /** A list that broke the ruleset's limits from the start may stay as it was. */
  #checkSize(deck: Deck, registered: Deck): void {
    const { min, sideboard = Infinity } = findRuleset(this.#setup.ruleset).deck;
    const fewest = Math.min(min - countCards(deck.commanders), countCards(registered.main));
    if (countCards(deck.main) < fewest) {
      throw new InputError(`The main deck needs at least ${fewest} cards (CR 100.2).`);
    }
    if (countCards(deck.sideboard) > Math.max(sideboard, countCards(registered.sideboard))) {
      throw new InputError(`The sideboard may have at most ${sideboard} cards (CR 100.4a).`);
    }
  }
}
