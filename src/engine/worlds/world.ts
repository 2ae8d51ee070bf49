/** The search interface: a position that can be stepped, forked, sampled and played out. */
import type { Decision } from '../../model/decisions.ts';
import { IllegalActionError, InputError } from '../../model/errors.ts';
import type { PlayerId } from '../../model/ids.ts';
import type { View } from '../../model/view.ts';
import type { Rules } from '../../rules/rules.ts';
import { NONE } from '../../state/lists.ts';
import { BotDriver, botRandom } from '../bot-driver.ts';
import type { Bot, Guess, World } from '../bot.ts';
import { consult } from '../consult.ts';
import { describeQuestion, optionAt } from '../decisions.ts';
import { proceed, type Environment, type Position } from '../position.ts';
import type { SeatQueries } from '../seat/queries.ts';
import { Seat, seatsAt } from '../seat/seat.ts';
import { checkSeat } from '../setup.ts';
import { informationKey, stateHash } from './keys.ts';
import { quickened, sampleAlong, trailOf, type Trail } from './sampling.ts';
import { firstTwins } from './twins.ts';

/** What a world has in common with its forks. */
interface Family {
  readonly environment: Environment;
  /** The seat that sampled it. */
  readonly viewer: PlayerId;
  /** They remember how each object looked, which saves most of the work of a view. */
  readonly seats: Seat[];
}

/** 1 for a win, −1 for a loss, and 0 for a draw or a game that goes on. */
export function returnOf({ state: { result, players } }: Rules, seat: number): number {
  if (result?.winner === seat) return 1;
  const isDecided = result !== null && result.reason !== 'limit';
  // CR 104.4a: those who lose together as the last players have drawn.
  if (isDecided) return result.winner === null ? 0 : -1;
  return players[seat]!.lost ? -1 : 0;
}

class SearchWorld implements World {
  readonly #family: Family;
  #position: Position;
  /** Of the bots' generators. It moves on with each action. */
  #seed: number;

  constructor(family: Family, position: Position, seed: number) {
    this.#family = family;
    this.#position = position;
    this.#seed = seed;
  }

  get player(): number | null {
    return this.#position.question?.player ?? null;
  }

  decision(): Decision | null {
    const { live, question } = this.#position;
    return question ? describeQuestion(live, question, false) : null;
  }

  legalActions(): number[] {
    return firstTwins(this.#position).filter((first, own) => first === own);
  }

  apply(action: number | string): void {
    const option = optionAt(this.#pending().question, action);
    this.#position = proceed(this.#family.environment, this.#position, option, null);
    this.#seed++;
  }

  fork(): World {
    return new SearchWorld(this.#family, this.#position, this.#seed);
  }

  sample(seed: number, guesses?: readonly Guess[]): World {
    return sampleWorld(this.#family.environment, this.#pending(), seed, true, guesses);
  }

  returns(): number[] {
    const { live } = this.#position;
    return live.state.players.map((_, seat) => returnOf(live, seat));
  }

  view(player: number): View {
    return this.queries(player).view();
  }

  informationKey(player: number): string {
    const decision = this.player === player ? this.decision() : null;
    return informationKey(this.#family.environment, this.#position, this.view(player), decision);
  }

  hash(): string {
    return stateHash(this.#position);
  }

  suggest(bot: Bot): number {
    const { player } = this.#pending().question;
    return consult(bot, botRandom(this.#seed, player), this.#family.environment, this.#position);
  }

  play(bots: readonly Bot[], turns = Infinity): void {
    const { environment, seats } = this.#family;
    if (bots.length !== seats.length)
      throw new InputError(`${seats.length} seats need ${seats.length} bots, not ${bots.length}.`);
    if (this.player === null) return;
    this.#position = BotDriver.playFrom(environment, this.#position, turns, {
      bots,
      seed: this.#seed++,
      seats,
    });
  }

  playOn(bots: readonly Bot[], turns: number): View {
    const copy = this.fork();
    copy.play(bots, turns);
    return copy.view(this.#family.viewer);
  }

  queries(player: number): SeatQueries {
    const { seats } = this.#family;
    const { live, question } = this.#position;
    return Seat.turnTo(seats[checkSeat(player, seats.length)]!, live, question);
  }

  #pending(): Trail {
    if (this.player === null) throw new IllegalActionError('The game is over', '104.1');
    return trailOf(this.#position);
  }
}

function unwatched({ ruleset }: Environment): Environment {
  return { ruleset, isUnwatched: true };
}

function worldAt(
  environment: Environment,
  position: Position,
  seed: number,
  seats = seatsAt(position.live),
): World {
  const viewer = position.question?.player ?? (0 as PlayerId);
  return new SearchWorld({ environment, viewer, seats }, position, seed);
}

/** The game as it really is. */
export function trueWorld(watched: Environment, position: Position): World {
  const environment = unwatched(watched);
  return worldAt(environment, quickened(environment, position), 0);
}

/** For the player who is to act. Worlds with the same decks may share their `seats`. */
export function sampleWorld(
  watched: Environment,
  trail: Trail,
  seed: number,
  knowsDecks: boolean,
  guesses: readonly Guess[] = NONE,
  seats?: Seat[],
): World {
  if (!Number.isSafeInteger(seed))
    throw new InputError(`The seed must be a whole number, but it is ${seed}.`);
  const environment = unwatched(watched);
  const belief = { player: trail.question.player, knowsDecks, guesses };
  const position = sampleAlong(environment, trail, belief, seed);
  return worldAt(environment, position, seed, seats);
}
