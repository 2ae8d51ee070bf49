/** Seats bots at a running game, and passes the rules' questions to them. */
import type { Decision, DecisionKind } from '../model/decisions.ts';
import type { PlayerId } from '../model/ids.ts';
import type { View } from '../model/view.ts';
import { knows } from '../rules/knowledge.ts';
import type { Question } from '../rules/question.ts';
import type { Rules } from '../rules/rules.ts';
import { Random, seedRandom } from '../state/random.ts';
import { copyState, type GameState } from '../state/state.ts';
import type { Bot, Situation, World } from './bot.ts';
import { describeQuestion } from './decisions.ts';
import { Driver, WAIT } from './driver.ts';
import type { Environment } from './position.ts';
import { Recorder } from './recorder.ts';
import { byOwner, redeal } from './sample.ts';
import { stepOf, Viewer } from './view.ts';

const FIRST_BOT_STREAM = 1000;
const DEAL_STREAM = -2;

/** The generator that the bot in a seat is given. */
export function botRandom(seed: number, seat: number): Random {
  return new Random(seedRandom(seed, FIRST_BOT_STREAM + seat));
}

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

  constructor(random: Random, readers: Pick<Situation, 'decision' | 'view' | 'sample'>) {
    this.random = random;
    this.decision = readers.decision;
    this.view = readers.view;
    this.sample = readers.sample;
  }
}

export class BotDriver extends Driver {
  holdsPriority = false;
  /** The game stops when this turn begins. */
  private lastTurn = Infinity;
  private readonly environment: Environment;
  private readonly bots: readonly Bot[];
  private readonly viewers: Viewer[];
  private readonly situations: SeatSituation[];
  private question: Question | undefined;

  private decision: Decision | undefined;
  private view: View | undefined;

  constructor(environment: Environment, state: GameState, bots: readonly Bot[], seed: number) {
    const { ruleset } = environment;
    super(ruleset, state);
    if (ruleset.extension !== null)
      this.game.observer = new Recorder(null, ruleset.extension.hears);
    this.environment = environment;
    this.bots = bots;
    this.viewers = bots.map((_, seat) => new Viewer(this.game, seat as PlayerId));
    const readers = {
      decision: () => (this.decision ??= describeQuestion(this.game, this.question!, false)),
      view: () => (this.view ??= this.viewers[this.question!.player]!.view(this.question)),
      sample: (dealSeed: number) => this.sample(dealSeed),
    };
    this.situations = bots.map((_, seat) => new SeatSituation(botRandom(seed, seat), readers));
  }

  /** Plays until that many more turns have begun, and returns what the seat then sees. */
  playTurns(turns: number, seat: number): View {
    this.lastTurn = this.game.state.turn + turns;
    // Every step then stops, so that each line of play is cut off at the same point.
    this.holdsPriority = true;
    return this.viewers[seat]!.view(this.run());
  }

  protected choose(question: Question): number {
    const { player, kind, options } = question;
    if (question === this.resting && this.game.state.turn >= this.lastTurn) return WAIT;
    if (options.length === 1 && this.holdsPriority) return 0;
    this.question = question;
    this.decision = this.view = undefined;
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
}

/** For a game that rests between two segments. */
export function sampleWorld(
  environment: Environment,
  game: Rules,
  player: PlayerId,
  seed: number,
): World {
  const unknown = game.state.zones
    .flat()
    .map((id) => game.object(id))
    .filter((card) => !knows(player, card));
  const state = redeal(
    game.state,
    unknown,
    byOwner(game.state, player),
    new Random(seedRandom(seed, DEAL_STREAM)),
  );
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
