/** One choice that keeps coming round, and the ways to answer it differently (CR 732.3). */
import type { Action } from '../../../model/decisions.ts';
import { asObject, type BotBoard } from '../reading/board.ts';
import { WIN } from '../value/worth.ts';
import { Progress, hasHorde } from './progress.ts';

/** The rounds in a row that may gain nothing. A gain can take some rounds to show. */
const PATIENCE = 5;
const PATIENCE_WITH_HORDE = 2;
/** Once in so many idle rounds, an answer that does harm is tried too. */
const DESPAIR = 20;
/** An answer that loses less than this does no harm. */
const SLIGHT = 0.5;

export class Loop {
  private readonly progress: Progress;
  private readonly patience: number;
  private idleRounds = 0;
  /** How often each kind of answer has been tried as a way out. */
  private readonly tries = new Map<string, number>();

  constructor(board: BotBoard) {
    this.progress = new Progress(board);
    this.patience = hasHorde(board) ? PATIENCE_WITH_HORDE : PATIENCE;
  }

  /** It gains nothing, or nothing more that is of use. */
  get isDone(): boolean {
    return this.idleRounds >= this.patience;
  }

  /** With `mustEnd`, it is done whatever it gains. */
  goRound(board: BotBoard, mustEnd: boolean): void {
    if (mustEnd) this.idleRounds = Math.max(this.patience, this.idleRounds + 1);
    else this.idleRounds = this.progress.advances(board) ? 0 : this.idleRounds + 1;
  }

  /** Declines if that does no harm. Otherwise the other answers get a turn each, the best first. */
  wayOut(board: BotBoard, options: readonly Action[], values: readonly number[]): number {
    const best = Math.max(...values);
    const usual = Math.max(0, values.indexOf(best));
    const isDesperate = this.idleRounds > 0 && this.idleRounds % DESPAIR === 0;
    const least = isDesperate ? -WIN / 2 : Math.min(0, best) - SLIGHT;
    const { type } = options[0]!;
    if ((type === 'no' || type === 'done') && (usual === 0 || values[0]! > least)) return 0;

    const kindAt = (position: number): string => kindOfAnswer(board, options[position]!);
    const usualKind = kindAt(usual);
    const others = [...values.keys()]
      .filter((position) => values[position]! > least)
      .map((position) => ({ position, kind: kindAt(position), value: values[position]! }))
      .filter(({ kind }) => kind !== usualKind);
    const triesOf = ({ kind }: { kind: string }): number => this.tries.get(kind) ?? 0;
    others.sort((first, second) => triesOf(first) - triesOf(second) || second.value - first.value);
    const [next] = others;
    if (next === undefined) return usual;
    this.tries.set(next.kind, triesOf(next) + 1);
    return next.position;
  }
}

/** Objects go by name and controller, since their ids may be new in each round. */
function kindOfAnswer(board: BotBoard, option: Action): string {
  if (option.type !== 'object') return JSON.stringify(option);
  return `${option.name} ${asObject(board.thing(option))?.controller}`;
}
