/** Notices the choices that come round again and again in a turn, and says when to stop. */
import type { Action, Decision } from '../../../model/decisions.ts';
import { mix } from '../../../model/hash.ts';
import type { ObjectView } from '../../../model/view.ts';
import type { BotBoard } from '../reading/board.ts';
import { Loop } from './loop.ts';
import { hasHorde } from './progress.ts';

/** Most turns have no more choices than this, and these are not looked at. */
const FEW_CHOICES = 5;
/** A choice is followed once it has come up so often in a turn. With a horde, it is from the first. */
const SUSPICIOUS = 3;
/**
 * A turn's effort counts what the loops put on the stack, and something for each round. These keep
 * a turn within the rules' limit on resolutions, though each waiting trigger may set off more.
 */
const MOST_EFFORT = 1500;
const ROUND_EFFORT = 2;
const MOST_WAITING = 100;

/** How things stood when a question was last asked. */
interface Asking {
  readonly stackSize: number;
  readonly fingerprint: number;
  readonly options: number;
}

interface Choice {
  times: number;
  loop?: Loop;
  last?: Asking;
  /** The stack's least size when it was asked. */
  floor?: number;
}

/** It serves for one turn. */
export class LoopWatch {
  /** Whether any choice is being followed. */
  isAlert = false;
  private readonly choices = new Map<string, Choice>();
  /** The names of the objects whose questions are being followed. */
  private readonly sources: string[] = [];
  private made = 0;
  private effort = 0;
  private stack: readonly ObjectView[] = [];

  /** Whether a play with priority may be made once more. */
  allows(action: Action): boolean {
    const loop = this.isAlert ? this.choices.get(keyOfPlay(action))?.loop : undefined;
    return loop?.isDone !== true;
  }

  notePlay(action: Action, board: BotBoard): void {
    if (this.isEarly(board)) return;
    const loop = this.meet(keyOfPlay(action), board).loop;
    if (loop) this.goRound(loop, board);
  }

  /** Notes a question, and gives the loop that its answer should leave, if there is one. */
  noteQuestion(
    { kind, source, reason, ref, options }: Decision,
    board: BotBoard,
  ): Loop | undefined {
    if (this.isEarly(board)) return undefined;
    const choice = this.meet(`${kind} ${reason} ${ref} ${source?.name}`, board);
    const { loop, last } = choice;
    if (loop === undefined) return undefined;
    if (!last && source) this.sources.push(source.name);
    const stackSize = board.view.stack.length;
    choice.last = { stackSize, fingerprint: fingerprintOf(board), options: options.length };
    choice.floor = Math.min(choice.floor ?? stackSize, stackSize);
    if (last && isNewRound(choice.last, last)) this.goRound(loop, board);
    // What waits on the stack may be enough already, so it is left to resolve first.
    const isPilingUp = kind === 'confirm' && stackSize - choice.floor > MOST_WAITING;
    return loop.isDone || isPilingUp ? loop : undefined;
  }

  /** A loop's own trigger is stacked first, so that the gains resolve before the next round. */
  firstToStack(options: readonly Action[]): number {
    const loops = (option: Action): boolean =>
      'name' in option && this.sources.includes(option.name);
    return Math.max(0, options.findIndex(loops));
  }

  private isEarly(board: BotBoard): boolean {
    return ++this.made <= FEW_CHOICES && !hasHorde(board);
  }

  private meet(key: string, board: BotBoard): Choice {
    let choice = this.choices.get(key);
    if (choice === undefined) this.choices.set(key, (choice = { times: 0 }));
    if (choice.loop === undefined && (++choice.times === SUSPICIOUS || hasHorde(board))) {
      choice.loop = new Loop(board);
      this.isAlert = true;
    }
    if (choice.loop) this.countStack(board.view.stack);
    return choice;
  }

  private goRound(loop: Loop, board: BotBoard): void {
    this.effort += ROUND_EFFORT;
    loop.goRound(board, this.effort > MOST_EFFORT);
  }

  private countStack(stack: readonly ObjectView[]): void {
    let old = stack.length;
    while (old > 0 && stack[old - 1]!.id !== this.stack[old - 1]?.id) old--;
    this.effort += stack.length - old;
    this.stack = stack;
  }
}

/** Whether another answer to a question could end a loop. How a cost is paid could not. */
export function mayLoop({ kind, reason }: Decision): boolean {
  if (kind === 'option') return reason === 'oneOf';
  if (kind === 'choose') return reason !== 'divide';
  return kind === 'confirm' || kind === 'target' || kind === 'mode';
}

/** By name, since a loop may bring its cards back as new objects. */
function keyOfPlay(action: Action): string {
  const name = 'name' in action ? action.name : '';
  return `${action.type} ${name} ${action.type === 'activate' ? action.ability : ''}`;
}

/** A question also repeats while many triggers are stacked or resolve, and in a series of picks. */
function isNewRound(now: Asking, last: Asking): boolean {
  if (now.stackSize < last.stackSize) return false;
  if (now.fingerprint !== last.fingerprint) return true;
  return now.stackSize === last.stackSize && now.options === last.options;
}

/** It tells whether anything has happened between two questions. */
function fingerprintOf({ view }: BotBoard): number {
  let hash = 0;
  for (const { life } of view.players) hash = mix(hash, life);
  for (const { id, toughness } of view.battlefield) hash = mix(mix(hash, id), toughness);
  return hash;
}
