/** Seats bots at a running game, and passes the rules' questions to them. */
import type { Decision, DecisionKind } from '../model/decisions.ts';
import type { View } from '../model/view.ts';
import { type Question } from '../rules/question.ts';
import { NONE } from '../state/lists.ts';
import { Random, seedRandom } from '../state/random.ts';
import { copyState, type GameState } from '../state/state.ts';
import type { Bot, Guess, Situation, World } from './bot.ts';
import { describeQuestion } from './decisions.ts';
import { Driver, WAIT } from './driver.ts';
import { giveAgain, type Environment, type GivenAnswer, type Position } from './position.ts';
import { Recorder } from './recorder.ts';
import type { SeatQueries } from './seat/queries.ts';
import { Seat, seatsAt } from './seat/seat.ts';
import { stepOf } from './view.ts';
import { sampleWorld } from './worlds/world.ts';

const FIRST_BOT_STREAM = 1000;

/** The generator that the bot in a seat is given. */
export function botRandom(seed: number, seat: number): Random {
  return new Random(seedRandom(seed, FIRST_BOT_STREAM + seat));
}

type Readers = Pick<Situation, 'decision' | 'view' | 'sample' | 'queries'>;

/** A bot holds only this, so it cannot reach the game's state. */
class SeatSituation implements Situation {
  player = 0;
  kind: DecisionKind = 'priority';
  count = 0;
  step = '';
  active = 0;
  stackSize = 0;
  random: Random;
  readonly decision: Situation['decision'];
  readonly view: Situation['view'];
  readonly sample: Situation['sample'];
  readonly queries: Situation['queries'];

  constructor(random: Random, readers: Readers) {
    this.random = random;
    this.decision = readers.decision;
    this.view = readers.view;
    this.sample = readers.sample;
    this.queries = readers.queries;
  }
}

export class BotDriver extends Driver {
  /** Whether the bots get priority where they can only pass. */
  private stopsEverywhere = false;
  /** The game stops when this turn begins. */
  private lastTurn = Infinity;
  private readonly environment: Environment;
  private readonly bots: readonly Bot[];
  private readonly seats: Seat[];
  private seatsOfWorlds: Seat[] | undefined = undefined;
  private readonly situations: SeatSituation[];
  private question: Question | undefined = undefined;

  private decision: Decision | undefined = undefined;
  /** Where the run began, the answers that it gives before the bots take over, and theirs. */
  private readonly origin: GameState;
  private first: Question | undefined = undefined;
  private lead: readonly GivenAnswer[] = NONE;
  private followed = 0;
  private readonly chosen: number[] = [];
  /** The last state between two segments, kept from the time that a bot first needs one. */
  private trail: { state: GameState; answers: GivenAnswer[] } | undefined = undefined;
  checkpoint: (() => void) | undefined = undefined;

  constructor(
    environment: Environment,
    state: GameState,
    bots: readonly Bot[],
    seed: number,
    seats?: Seat[],
  ) {
    const { ruleset } = environment;
    super(ruleset, state);
    if (ruleset.extension !== null)
      this.game.observer = new Recorder(null, ruleset.extension.hears);
    this.environment = environment;
    this.origin = copyState(state);
    this.bots = bots;
    this.seats = seats ?? seatsAt(this.game);
    const readers: Readers = {
      decision: () => (this.decision ??= describeQuestion(this.game, this.question!, false)),
      view: () => this.seats[this.question!.player]!.view(),
      queries: () => this.seats[this.question!.player]!,
      sample: (dealSeed, guesses) => this.sample(dealSeed, guesses),
    };
    this.situations = bots.map((_, seat) => new SeatSituation(botRandom(seed, seat), readers));
  }

  /** The position once that many more turns have begun. */
  static playFrom(
    environment: Environment,
    { start, answers, live }: Position,
    turns: number,
    { bots, seed, seats }: { bots: readonly Bot[]; seed: number; seats: Seat[] },
  ): Position {
    const driver = new BotDriver(environment, copyState(start.state), bots, seed, seats);
    driver.first = start.question;
    driver.lead = answers;
    driver.lastTurn = live.state.turn + turns;
    const question = driver.run(start.question);
    const { game } = driver;
    const { state, indexes } = game;
    return {
      start: { state, indexes, question },
      answers: NONE,
      live: game,
      question,
      seen: 0,
      verdicts: NONE,
    };
  }

  /** Plays until that many more turns have begun, and returns what the seat then sees. */
  playTurns(turns: number, seat: number): View {
    this.stopsEverywhere = true;
    return this.advanceTurns(turns, seat).view();
  }

  /** Stops at the first priority of that later turn, and gives the seat's queries there. */
  advanceTurns(turns: number, seat: number): SeatQueries {
    this.lastTurn = this.game.state.turn + turns;
    return this.queriesOf(seat, this.run());
  }

  queriesOf(seat: number, question?: Question): SeatQueries {
    return Seat.turnTo(this.seats[seat]!, this.game, question);
  }

  /** Every line of play is cut off at the same point, though nobody has a choice there. */
  get holdsPriority(): boolean {
    return this.stopsEverywhere || this.game.state.turn >= this.lastTurn;
  }

  protected choose(question: Question): number {
    const isResting = question === this.resting;
    if (this.followed < this.lead.length) {
      const answer = this.lead[this.followed++]!;
      this.trail?.answers.push(answer);
      return giveAgain(this.game, question, answer, isResting) ?? this.choose(question);
    }
    if (isResting && this.game.state.turn >= this.lastTurn) return WAIT;
    if (isResting) this.checkpoint?.();
    const choice = question.options.length === 1 && this.stopsEverywhere ? 0 : this.ask(question);
    if (choice === WAIT) return WAIT;
    this.chosen.push(choice);
    this.trail?.answers.push(question.options[choice]!);
    return choice;
  }

  private ask(question: Question): number {
    const { player, kind, options } = question;
    this.question = question;
    this.decision = undefined;
    Seat.turnTo(this.seats[player]!, this.game, question);
    const situation = this.situations[player]!;
    situation.player = player;
    situation.kind = kind;
    situation.count = options.length;
    situation.step = stepOf(this.game);
    situation.active = this.game.state.active;
    situation.stackSize = this.game.stack.length;
    return askChecked(this.bots[player]!, situation);
  }

  private sample(seed: number, guesses: readonly Guess[] | undefined): World {
    const { game: live, environment } = this;
    const question = this.question!;
    const since =
      question === this.resting
        ? { state: live.state, answers: NONE }
        : (this.trail ?? this.retrace());
    const seats = guesses === undefined ? (this.seatsOfWorlds ??= seatsAt(live)) : undefined;
    return sampleWorld(environment, { live, question, ...since }, seed, true, guesses, seats);
  }

  /** Most games need no trail, so the first one is found by playing the game again. */
  private retrace(): NonNullable<BotDriver['trail']> {
    const again = new BotDriver(this.environment, copyState(this.origin), NONE, 0, this.seats);
    again.lead = this.lead;
    again.lastTurn = this.lastTurn;
    again.stopsEverywhere = this.stopsEverywhere;
    again.ask = () => this.chosen[again.chosen.length] ?? WAIT;
    again.keepTrail();
    again.run(this.first);
    this.keepTrail();
    return (this.trail = again.trail!);
  }

  private keepTrail(): void {
    this.checkpoint = () => (this.trail = { state: copyState(this.game.state), answers: [] });
    this.checkpoint();
  }
}

export function askChecked(bot: Bot, situation: Situation): number {
  const { player, count } = situation;
  const choice = bot.decide(situation);
  if (!Number.isInteger(choice) || choice < 0 || choice >= count) {
    throw new Error(`The bot of player ${player} chose ${choice} of ${count} options`);
  }
  return choice;
}
