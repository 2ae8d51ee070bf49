/** Runs a scenario's steps. */
import type { PlayerId } from '../../model/ids.ts';
import { showAnswer, type Queued } from '../answers/queue.ts';
import { showBoard, type BoardReport } from '../board.ts';
import { checkExpectation } from '../expectations.ts';
import { isCombat, playerAt, seatOf } from '../format/scenario.ts';
import type { ActionStep, Actor, Step } from '../format/scenario.ts';
import { failure, type Path } from '../problems.ts';
import type { Table } from '../table.ts';
import { takeCardAction } from './card-actions.ts';
import { declare, defendingPlayer } from './combat.ts';
import { goTo, resolve } from './passing.ts';
import { rehearse, type Attempt } from './readings.ts';

/** A step that has begun and not ended. */
export interface OpenStep {
  readonly title: string;
  readonly path: Path;
}

export class Run {
  /** From the outermost group to the step itself. An exception leaves it as it stood. */
  readonly open: OpenStep[] = [];
  readonly #mainBoards: BoardReport[] = [];
  readonly #forkBoards: BoardReport[] = [];

  /** The main line's first. */
  get boards(): BoardReport[] {
    return [...this.#mainBoards, ...this.#forkBoards];
  }

  mainLine(table: Table, steps: readonly Step[]): void {
    this.#steps(table, steps, ['steps'], this.#mainBoards);
    checkAnswersUsed(table, []);
  }

  #steps(table: Table, steps: readonly Step[], path: Path, boards: BoardReport[]): void {
    steps.forEach((step, index) => {
      const place = [...path, index];
      this.open.push({ title: titleOf(step), path: place });
      if (step.verb === 'fork') this.#fork(table, step, place);
      else if (step.verb === 'illegal') checkIllegal(table, step, step.action, place);
      else this.#step(table, step, place, boards);
      this.open.pop();
    });
  }

  #step(table: Table, step: Step, path: Path, boards: BoardReport[]): void {
    const player = playerOf(table, step);
    table.queue.add(player, step.answers ?? [], [...path, 'answers']);
    switch (step.verb) {
      case 'resolve':
        return resolve(table, step.what);
      case 'goto':
        return goTo(table, step.destination);
      case 'answer':
        return table.queue.addForEach(step.queued, [...path, 'answer']);
      case 'expect':
        return checkExpectation(table, step.expectation, [...path, 'expect']);
      case 'step':
      case 'fork':
        this.#steps(table, step.steps, [...path, 'do'], boards);
        boards.push({ title: step.title, text: showBoard(table) });
        return;
      default:
        return act(table, player, step as ActionStep);
    }
  }

  #fork(table: Table, step: Step, path: Path): void {
    const fork = table.copy();
    fork.game.observer = table.game.observer;
    this.#step(fork, step, path, this.#forkBoards);
    // Answers from before the fork may be meant for the main line alone.
    checkAnswersUsed(fork, table.queue.entries);
  }
}

function titleOf(step: Step): string {
  switch (step.verb) {
    case 'attack':
    case 'block':
      return `${step.verb} with ${step.pairings.map(([name]) => name).join(', ') || 'nothing'}`;
    case 'resolve':
      return `resolve ${step.what}`;
    case 'goto':
      return `goto ${step.destination.step}`;
    case 'answer':
    case 'expect':
      return step.verb;
    case 'illegal':
      return `illegal ${titleOf(step.action)}`;
    case 'step':
    case 'fork':
      return `${step.verb} "${step.title}"`;
    default:
      return `${step.verb} ${step.name}`;
  }
}

function playerOf({ game }: Table, { by, verb }: Step): PlayerId {
  if (by !== undefined) return playerAt(by);
  return verb === 'block' ? defendingPlayer(game) : game.state.active;
}

function attemptOf(player: PlayerId, action: ActionStep, judging: boolean): Attempt {
  return (table, reading) => {
    if (isCombat(action)) declare(table, reading, player, action);
    else takeCardAction(table, reading, player, action, judging);
  };
}

function act(table: Table, player: PlayerId, action: ActionStep): void {
  const attempt = attemptOf(player, action, false);
  const mayWait = (): boolean =>
    !table.strict && !isCombat(action) && !table.isOver && table.game.stack.length > 0;
  let verdict = rehearse(table, attempt);
  while (verdict.is === 'refused' && mayWait()) {
    table.passAll();
    verdict = rehearse(table, attempt);
  }
  if (verdict.is === 'refused') throw failure(`refused. ${verdict.refusal.message}`);
  if (verdict.is === 'cancelled') {
    table.queue.entries = verdict.answers;
    return;
  }
  attempt(table, verdict.reading);
  table.settle();
}

function checkIllegal(table: Table, outer: Actor, action: ActionStep, path: Path): void {
  const trial = table.copy();
  const player = playerOf(trial, { ...action, by: action.by ?? outer.by });
  trial.queue.add(player, [...(outer.answers ?? []), ...(action.answers ?? [])], path);
  const verdict = rehearse(trial, attemptOf(player, action, true));
  if (verdict.is !== 'refused') throw failure('expected a refusal, but the rules allow it');
}

function checkAnswersUsed({ strict, queue }: Table, excused: readonly Queued[]): void {
  const unused = queue.entries.find(({ path }) => !excused.some((entry) => entry.path === path));
  if (!strict || unused === undefined) return;
  const { player, answer, path } = unused;
  throw failure(`no question took ${seatOf(player)}'s answer ${showAnswer(answer)}`, path);
}
