/** Seats bots at a running game, and passes the rules' questions to them. */
import type { Decision, DecisionKind } from '../model/decisions.ts';
import type { PlayerId } from '../model/ids.ts';
import type { View } from '../model/view.ts';
import { Aspect } from '../rules/aspects.ts';
import type { Option, Question } from '../rules/question.ts';
import type { Rules } from '../rules/rules.ts';
import { Random, seedRandom } from '../state/random.ts';
import { copyState, type GameState } from '../state/state.ts';
import type { Bot, Lookahead, Situation, World } from './bot.ts';
import { describeQuestion } from './decisions.ts';
import { Driver, WAIT } from './driver.ts';
import { dealAfresh, findAgain, type Trail } from './lookahead.ts';
import type { Environment } from './position.ts';
import { Recorder } from './recorder.ts';
import type { SeatQueries } from './seat/queries.ts';
import { Seat } from './seat/seat.ts';
import { stepOf, Viewer } from './view.ts';

const FIRST_BOT_STREAM = 1000;

/** The generator that the bot in a seat is given. */
export function botRandom(seed: number, seat: number): Random {
  return new Random(seedRandom(seed, FIRST_BOT_STREAM + seat));
}

type Readers = Pick<Situation, 'decision' | 'view' | 'sample' | 'queries' | 'lookAhead'>;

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
  readonly lookAhead: Situation['lookAhead'];

  constructor(random: Random, readers: Readers) {
    this.random = random;
    this.decision = readers.decision;
    this.view = readers.view;
    this.sample = readers.sample;
    this.queries = readers.queries;
    this.lookAhead = readers.lookAhead;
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
  private readonly situations: SeatSituation[];
  private question: Question | undefined;

  private decision: Decision | undefined;
  /** Kept from the time that a bot first looks ahead. */
  private trail: { state: GameState; answers: Option[] } | undefined;
  checkpoint: (() => void) | undefined;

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
    this.bots = bots;
    this.seats = seats ?? seatsAt(this.game);
    const readers: Readers = {
      decision: () => (this.decision ??= describeQuestion(this.game, this.question!, false)),
      view: () => this.seats[this.question!.player]!.view(),
      queries: () => this.seats[this.question!.player]!,
      lookAhead: (dealSeed) => this.lookAhead(dealSeed),
      sample: (dealSeed: number) => this.sample(dealSeed),
    };
    this.situations = bots.map((_, seat) => new SeatSituation(botRandom(seed, seat), readers));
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
    if (question === this.resting && this.game.state.turn >= this.lastTurn) return WAIT;
    if (question === this.resting) this.checkpoint?.();
    const choice = question.options.length === 1 && this.stopsEverywhere ? 0 : this.ask(question);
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

  private sample(seed: number): World | undefined {
    const { game, question, environment } = this;
    if (question === undefined || question !== this.resting) return undefined;
    return sampleWorld(environment, game, question.player, seed);
  }

  private lookAhead(seed: number): Lookahead | undefined {
    const { game, question, environment } = this;
    if (this.checkpoint === undefined && question === this.resting) {
      this.checkpoint = () => (this.trail = { state: copyState(game.state), answers: [] });
      this.checkpoint();
    }
    return this.trail && lookAhead(environment, this.trail, game, question!, seed, true);
  }
}

function seatsAt(game: Rules): Seat[] {
  return game.state.players.map(
    (_, seat) => new Seat(seat as PlayerId, new Viewer(game, seat as PlayerId)),
  );
}

/** Gives the trail's answers again in a sampled world, and then hands over to the bots. */
class TrailDriver extends BotDriver {
  private hasArrived = false;
  private followed = 0;
  private goal!: { trail: Trail; question: Question; seed: number };

  follow(trail: Trail, question: Question, seed: number, turns: number): SeatQueries | undefined {
    this.goal = { trail, question, seed };
    const end = this.advanceTurns(turns, question.player);
    return this.hasArrived ? end : undefined;
  }

  protected override choose(asked: Question): number {
    if (this.hasArrived) return super.choose(asked);
    const { game } = this;
    const { trail, question, seed } = this.goal;
    const answer = trail.answers[this.followed++];
    if (answer !== undefined) {
      const position = findAgain(game, asked, answer, trail, question.player);
      return position < 0 ? WAIT : position;
    }
    const isSame = asked.player === question.player && asked.kind === question.kind;
    if (!isSame || asked.options.length !== question.options.length) return WAIT;
    this.hasArrived = true;
    // The past needed the old generator. The future must owe nothing to it.
    game.state.random = seedRandom(seed);
    const choice = super.choose(asked);
    if (!game.state.quick) {
      game.state.quick = true;
      game.changed(Aspect.All);
    }
    return choice;
  }
}

export function lookAhead(
  environment: Environment,
  trail: Trail,
  game: Rules,
  question: Question,
  seed: number,
  knowsDecks: boolean,
): Lookahead {
  let state: GameState | undefined;
  // The copies share their seats, which remember how each object looked.
  let seats: Seat[] | undefined;
  return {
    playOn(bots, turns) {
      state ??= dealAfresh(trail.state, game.state, question.player, seed, knowsDecks);
      seats ??= seatsAt(game);
      const driver = new TrailDriver(environment, copyState(state), bots, seed, seats);
      return driver.follow(trail, question, seed, turns + game.state.turn - state.turn);
    },
  };
}

/** For a game that rests between two segments. */
export function sampleWorld(
  environment: Environment,
  game: Rules,
  player: PlayerId,
  seed: number,
): World {
  const state = dealAfresh(game.state, game.state, player, seed, true);
  state.random = seedRandom(seed);
  state.quick = true;
  return {
    playOn: (bots, turns) =>
      new BotDriver(environment, copyState(state), bots, seed).playTurns(turns, player),
  };
}

export function askChecked(bot: Bot, situation: Situation): number {
  const { player, count } = situation;
  const choice = bot.decide(situation);
  if (!Number.isInteger(choice) || choice < 0 || choice >= count) {
    throw new Error(`The bot of player ${player} chose ${choice} of ${count} options`);
  }
  return choice;
}
