/** Runs a scenario's steps. */
import type { CardPool } from '../../cards/index.ts';
import type { PlayerId } from '../../model/ids.ts';
import { showAnswer, type Queued } from '../answers/queue.ts';
import { showBoard } from '../board.ts';
import { Hands, type Journal, type Move } from '../by-hand/hands.ts';
import { checkExpectation } from '../expectations.ts';
import { showFigures } from '../figures.ts';
import { isCombat, playerAt, seatOf } from '../format/scenario.ts';
import type { ActionStep, Actor, ScenarioStep } from '../format/scenario.ts';
import { failure, mismatch, type Path } from '../problems.ts';
import type { BoardReport } from '../results.ts';
import type { ScenarioGame } from '../scenario-game.ts';
import { useOf } from '../trail.ts';
import { takeCardAction } from './card-actions.ts';
import { makeChoices, nameIn } from './choices.ts';
import { declare, defendingPlayer } from './combat.ts';
import { goTo, resolve } from './passing.ts';
import { rehearse, type Rehearsal } from './readings.ts';

/** A step that has begun and not ended. */
export interface OpenStep {
  readonly title: string;
  readonly path: Path;
}

export class ScenarioRun {
  /** From the outermost group to the step itself. An exception leaves it as it stood. */
  readonly open: OpenStep[] = [];
  readonly #mainBoards: BoardReport[] = [];
  readonly #forkBoards: BoardReport[] = [];
  /** The titles of the forks that are open. */
  readonly #forks: string[] = [];
  /** For each line, where its completeness is to be checked. */
  readonly #lastByHand = new Map<ScenarioGame, Path>();
  readonly #cards: CardPool;
  readonly #journal: Journal;
  readonly #figures: readonly string[] | undefined;

  constructor(cards: CardPool, journal: Journal, figures: readonly string[] | undefined) {
    this.#cards = cards;
    this.#journal = journal;
    this.#figures = figures;
  }

  /** The main line's first. */
  get boards(): BoardReport[] {
    return [...this.#mainBoards, ...this.#forkBoards];
  }

  mainLine(table: ScenarioGame, steps: readonly ScenarioStep[]): void {
    this.#steps(table, steps, ['steps'], this.#mainBoards);
    checkAnswersUsed(table, []);
    this.#endLine(table);
  }

  #endLine(table: ScenarioGame): void {
    table.trails?.end(table.lastRest, table.game);
    const path = this.#lastByHand.get(table);
    if (path) this.#journal.assume('No defence up to here was looked for', path);
  }

  #steps(
    table: ScenarioGame,
    steps: readonly ScenarioStep[],
    path: Path,
    boards: BoardReport[],
  ): void {
    steps.forEach((step, index) => {
      const place = [...path, index];
      this.open.push({ title: titleOf(step), path: place });
      if (table.trails) table.trails.path = place;
      const explainer = isGroup(step) ? undefined : table.explainer;
      explainer?.begin(table.game, titleOf(step), this.#forks);
      if (step.verb === 'fork') this.#fork(table, step, place);
      else if (step.verb === 'illegal') checkIllegal(table, step, step.action, place);
      else this.#step(table, step, place, boards);
      explainer?.end(table.game);
      this.open.pop();
    });
  }

  #step(table: ScenarioGame, step: ScenarioStep, path: Path, boards: BoardReport[]): void {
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
        table.explainer?.showLayers(table.game, Object.keys(step.expectation.cards ?? {}));
        return checkExpectation(table, step.expectation, [...path, 'expect']);
      case 'step':
      case 'fork':
        if (step.manual && 'choices' in step.manual) return makeChoices(table, step.manual.choices);
        if (step.manual) return this.#byHand(table, player, step.manual.moves, [...path, 'byHand']);
        this.#steps(table, step.steps, [...path, 'do'], boards);
        boards.push(this.#report(table, step.title));
        return;
      default:
        return act(table, player, step as ActionStep);
    }
  }

  #report(table: ScenarioGame, title: string): BoardReport {
    const text = this.#figures ? showFigures(table, this.#figures) : showBoard(table);
    return this.#forks.length === 0 ? { title, text } : { title, text, forks: this.#forks.slice() };
  }

  /** No search can come upon a move by hand, so the check of completeness starts after it. */
  #byHand(table: ScenarioGame, player: PlayerId, moves: readonly Move[], path: Path): void {
    table.resume();
    new Hands(table, this.#cards, this.#journal, player).make(moves, path);
    if (table.trails === undefined) return;
    this.#lastByHand.set(table, path);
    table.lastRest = table.isOver ? undefined : table.trails.after(undefined, table.game);
  }

  #fork(table: ScenarioGame, step: ScenarioStep & { title: string }, path: Path): void {
    const fork = table.copy();
    fork.game.observer = table.game.observer;
    fork.trails = table.trails;
    fork.explainer = table.explainer;
    fork.lastRest = table.lastRest;
    this.#forks.push(step.title);
    this.#step(fork, step, path, this.#forkBoards);
    this.#forks.pop();
    this.#endLine(fork);
    // Answers from before the fork may be meant for the main line alone.
    checkAnswersUsed(fork, table.queue.entries);
  }
}

function isGroup(step: ScenarioStep): boolean {
  return (step.verb === 'step' || step.verb === 'fork') && step.manual === undefined;
}

function titleOf(step: ScenarioStep): string {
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
      return step.manual ? step.title : `${step.verb} "${step.title}"`;
    default:
      return `${step.verb} ${step.name}`;
  }
}

function playerOf({ game }: ScenarioGame, { by, verb }: ScenarioStep): PlayerId {
  if (by !== undefined) return playerAt(by);
  return verb === 'block' ? defendingPlayer(game) : game.state.active;
}

function attemptOf(player: PlayerId, action: ActionStep, judging: boolean): Rehearsal {
  return (table, reading) => {
    if (isCombat(action)) declare(table, reading, player, action);
    else takeCardAction(table, reading, player, action, judging);
  };
}

function act(table: ScenarioGame, player: PlayerId, action: ActionStep): void {
  const attempt = attemptOf(player, action, false);
  const mayWait = (): boolean =>
    !table.strict && !isCombat(action) && !table.isOver && table.game.stack.length > 0;
  let verdict = rehearse(table, attempt);
  while (verdict.is === 'refused' && mayWait()) {
    table.passAll();
    verdict = rehearse(table, attempt);
  }
  if (verdict.is === 'refused') {
    const { finding, message } = verdict.refusal;
    throw mismatch(finding!, `refused. ${message}`);
  }
  if (verdict.is === 'cancelled') {
    table.queue.entries = verdict.answers;
    return;
  }
  if (table.trails && !isCombat(action)) {
    for (const { id } of table.names.objects(action.name.split(': ')[0]!))
      table.trails.commitments.add(useOf(player, nameIn(table.game, id)));
  }
  attempt(table, verdict.reading);
  table.settle();
}

function checkIllegal(table: ScenarioGame, outer: Actor, action: ActionStep, path: Path): void {
  const trial = table.copy();
  const player = playerOf(trial, { ...action, by: action.by ?? outer.by });
  trial.queue.add(player, [...(outer.answers ?? []), ...(action.answers ?? [])], path);
  const verdict = rehearse(trial, attemptOf(player, action, true));
  if (verdict.is !== 'refused') {
    const rule = { attack: '508.1', block: '509.1' }[action.verb as string] ?? '117.1';
    throw mismatch(
      { expected: 'a refusal', found: 'a legal action', rule },
      `expected a refusal, but the rules allow it (CR ${rule})`,
    );
  }
  table.explainer?.hearRefusal(verdict.refusal.finding!);
}

function checkAnswersUsed({ strict, queue }: ScenarioGame, excused: readonly Queued[]): void {
  const unused = queue.entries.find(({ path }) => !excused.some((entry) => entry.path === path));
  if (!strict || unused === undefined) return;
  const { player, answer, path } = unused;
  throw failure(`no question took ${seatOf(player)}'s answer ${showAnswer(answer)}`, path);
}
