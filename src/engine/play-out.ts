/** Plays a whole game between bots in one call. Nothing is copied, paused or replayed. */
import type { Decision, DecisionKind, GameResult } from '../model/decisions.ts';
import { mix } from '../model/hash.ts';
import type { PlayerId } from '../model/ids.ts';
import type { View } from '../model/view.ts';
import type { Asker, Question } from '../rules/question.ts';
import { Rules, type Work } from '../rules/rules.ts';
import { advance, take } from '../rules/turn/machine.ts';
import { Random, seedRandom } from '../state/random.ts';
import type { Bot, Situation } from './bot.ts';
import { describeQuestion } from './decisions.ts';
import { Recorder } from './recorder.ts';
import { prepare, type GameSetup } from './setup.ts';
import { Viewer, stepOf } from './view.ts';

export interface PlayedGame {
  readonly result: GameResult;
  /** The seat that played first. */
  readonly first: number;
  /** Every player's turns. */
  readonly turns: number;
  /** The decisions that had two or more options. */
  readonly decisions: number;
  /** A 32-bit hash of every decision and of how the game ended. */
  readonly course: number;
  readonly mulligans: readonly number[];
  readonly work: Work;
}

const FIRST_BOT_STREAM = 1000;

/** The generator that `playOut` gives the bot in a seat. */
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
  readonly decision: () => Decision;
  readonly view: () => View;

  constructor(random: Random, decision: () => Decision, view: () => View) {
    this.random = random;
    this.decision = decision;
    this.view = view;
  }
}

class Table implements Asker {
  readonly game: Rules;
  decisions = 0;
  course = 0;
  private readonly bots: readonly Bot[];
  private readonly situations: SeatSituation[];
  private readonly choices: number[] | undefined;
  private question: Question | undefined;
  private decision: Decision | undefined;
  private view: View | undefined;

  constructor(setup: GameSetup, bots: readonly Bot[], choices: number[] | undefined) {
    const { state, ruleset } = prepare(setup);
    this.game = new Rules(state, ruleset, this);
    if (setup.modules?.length) this.game.observer = new Recorder(setup.modules, null);
    this.bots = bots;
    this.choices = choices;
    const decision = (): Decision =>
      (this.decision ??= describeQuestion(this.game, this.question!, false));
    const viewers = bots.map((_, seat) => new Viewer(this.game, seat as PlayerId));
    const view = (): View => (this.view ??= viewers[this.question!.player]!.view(this.question));
    this.situations = bots.map(
      (_, seat) => new SeatSituation(botRandom(setup.seed, seat), decision, view),
    );
  }

  answer(question: Question): number {
    const { player, kind, options } = question;
    this.question = question;
    this.decision = this.view = undefined;
    const situation = this.situations[player]!;
    situation.player = player;
    situation.kind = kind;
    situation.count = options.length;
    situation.step = stepOf(this.game);
    situation.active = this.game.state.active;
    situation.stackSize = this.game.stack.length;
    const choice = this.bots[player]!.decide(situation);
    if (options[choice] === undefined) {
      throw new Error(`The bot of player ${player} chose ${choice} of ${options.length} options`);
    }
    this.choices?.push(choice);
    if (options.length > 1) this.decisions++;
    this.course = mix(mix(this.course, options[choice].entity), choice + (options.length << 12));
    return choice;
  }
}

/** `choices` receives each answer's position as it is given, so it is whole even after a throw. */
export function playOut(setup: GameSetup, bots: readonly Bot[], choices?: number[]): PlayedGame {
  const table = new Table(setup, bots, choices);
  const { game } = table;
  const { state } = game;
  const first = state.active;
  for (let question = advance(game); question !== undefined; question = advance(game)) {
    take(game, question.options[table.answer(question)]!);
  }
  const result = state.result!;
  let course = mix(mix(table.course, state.clock), result.winner ?? -1);
  for (const { life } of state.players) course = mix(course, life);
  return {
    result,
    first,
    turns: state.turn,
    decisions: table.decisions,
    course,
    mulligans: state.players.map(({ mulligans }) => mulligans),
    work: game.work,
  };
}
