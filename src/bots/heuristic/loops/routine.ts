/** One ability, activated over and over because other permanents give back what it costs. */
import type { Action, Decision } from '../../../model/decisions.ts';
import { contains } from '../../../model/definition/walk.ts';
import { asObject, type BotBoard } from '../reading/board.ts';
import { Progress, meansOf } from './progress.ts';

export interface RoutinePlan {
  /** The name of the permanent, and the position of its ability. */
  readonly name: string;
  readonly ability: number;
  /** The name of the permanent that the ability is to target or sacrifice. */
  readonly partner: string | undefined;
  /** Whether the triggers that it sets off are aimed back at the permanent. */
  readonly aimsBack: boolean;
}

export class Routine {
  rounds = 0;
  private readonly plan: RoutinePlan;
  /** As they were after the first round, which may cost something once. */
  private start: { means: readonly number[]; progress: Progress } | undefined = undefined;

  constructor(plan: RoutinePlan) {
    this.plan = plan;
  }

  /** The option that starts the next round, or -1 if there is none or the last gained nothing. */
  nextRound(board: BotBoard, options: readonly Action[]): number {
    if (this.rounds === 1) this.start = { means: meansOf(board), progress: new Progress(board) };
    else if (this.start) {
      const { means, progress } = this.start;
      const isPoorer = meansOf(board).some((amount, index) => amount < means[index]!);
      if (isPoorer || !progress.advances(board)) return -1;
    }
    const { name, ability } = this.plan;
    const position = options.findIndex(
      (option) => option.type === 'activate' && option.name === name && option.ability === ability,
    );
    if (position >= 0) this.rounds++;
    return position;
  }

  /** The option that the plan calls for in a choice of permanents or players, or -1. */
  pick(board: BotBoard, { source, options, effects, kind }: Decision): number {
    // Milling is a small gain for either player, but without end it is a loss.
    if (kind === 'target' && contains(effects, ({ effect }) => effect === 'mill'))
      return options.findIndex((option) => option.type === 'player' && option.player !== board.me);
    const { name, partner, aimsBack } = this.plan;
    const isOwnQuestion = source?.name === name;
    if (!isOwnQuestion && !aimsBack) return -1;
    const wanted = isOwnQuestion ? partner : name;
    return options.findIndex(
      (option) =>
        option.type === 'object' &&
        option.name === wanted &&
        asObject(board.thing(option))?.controller === board.me,
    );
  }
}
