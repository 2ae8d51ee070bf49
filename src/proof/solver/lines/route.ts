/** A strategy as bare numbers, which can pass between threads, and as the lines that they stand for. */
import type { Question } from '../../../rules/question.ts';
import type { Rules } from '../../../rules/rules.ts';
import type { GameState } from '../../../state/state.ts';
import type { Arena } from '../game/arena.ts';
import type { Heard } from './heard.ts';

export interface Route {
  /** From the start of the puzzle: the place of each option taken, or -1 where all had to be. */
  readonly choices: readonly number[];
  /** The first of them that is not in the route from which this one forks. */
  readonly from: number;
  readonly forks: Route[];
  /** The places of the winner's details that are not known to make no difference. */
  crucial: number[];
}

/** A choice that a person would mention only if it made a difference. */
export function isDetail({ kind, reason }: Question): boolean {
  const isOfMana = reason === 'addMana' || reason === 'spend';
  return isOfMana || reason === 'order' || kind === 'payment' || kind === 'assignDamage';
}

/** A route, with a note in place of each choice. */
export interface Line<Note = Heard> {
  readonly heard: readonly Note[];
  readonly from: number;
  readonly forks: Line<Note>[];
}

export function retrace<Note>(
  arena: Arena,
  state: GameState,
  { choices, from, forks, crucial }: Route,
  note: (game: Rules, question: Question, choice: number, isCrucial: boolean) => Note,
): Line<Note> {
  const heard: Note[] = [];
  const answers = choices.filter((choice) => choice >= 0);
  arena.replay(state, answers, (...said) =>
    heard.push(note(...said, crucial.includes(heard.length))),
  );
  return { heard, from, forks: forks.map((fork) => retrace(arena, state, fork, note)) };
}

/** The main line, and then each fork. */
export function flatten<Tree extends { readonly forks: readonly Tree[] }>(main: Tree): Tree[] {
  return [main, ...main.forks.flatMap((fork) => flatten(fork))];
}
