/**
 * The one loop that runs a game. Rules code asks its questions synchronously, so a driver that has no
 * answer in the middle of a segment abandons the run by a throw. It can replay the segment later.
 */
import type { Indexes } from '../rules/indexes.ts';
import { MOVED_ON, type Asker, type Question } from '../rules/question.ts';
import { Rules } from '../rules/rules.ts';
import { advance, take } from '../rules/turn/machine.ts';
import type { CompiledRuleset } from '../rules/turn/ruleset.ts';
import type { GameState } from '../state/state.ts';

/** From `choose`: stop at this question. */
export const WAIT = -1;

/** Not an `Error`, whose stack trace would double the cost of a paused game. */
const PAUSE = Object.freeze({ pause: true });

export abstract class Driver implements Asker {
  readonly game: Rules;
  /** The last question that was asked between two segments. */
  protected resting: Question | undefined = undefined;
  private paused: Question | undefined = undefined;

  /** The driver changes the state and the indexes, so they must be its own. */
  constructor(ruleset: CompiledRuleset, state: GameState, indexes?: Indexes) {
    this.game = new Rules(state, ruleset, this, indexes);
  }

  /** Returns a position in the question's options, `WAIT` or `MOVED_ON`. */
  protected abstract choose(question: Question): number;

  /** Whether the run was abandoned in the middle of a segment. */
  protected get isMidSegment(): boolean {
    return this.paused !== undefined;
  }

  /** Returns the question that it stopped at, unless the game is over. `first` is the one that is due, if known. */
  run(first?: Question): Question | undefined {
    const { game } = this;
    try {
      for (
        let question = first ?? advance(game);
        question !== undefined;
        question = advance(game)
      ) {
        if (this.paused !== undefined) throw new Error('Rules code caught the signal to pause');
        this.resting = question;
        const choice = this.choose(question);
        if (choice === WAIT) return question;
        if (choice !== MOVED_ON) take(game, question.options[choice]!);
      }
      return undefined;
    } catch (signal) {
      if (signal !== PAUSE) throw signal;
      return this.paused;
    }
  }

  answer(question: Question): number {
    const choice = this.choose(question);
    if (choice !== WAIT) return choice;
    this.paused = question;
    // eslint-disable-next-line @typescript-eslint/only-throw-error -- see PAUSE
    throw PAUSE;
  }
}
