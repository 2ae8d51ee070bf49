/** The steps `resolve` and `goto`. Both do nothing once the game is over. */
import type { Destination } from '../format/scenario.ts';
import { failure } from '../problems.ts';
import type { Moment, Table } from '../table.ts';

export function resolve(table: Table, what: string): void {
  const { game, names } = table;
  if (what.toLowerCase() === 'all') {
    while (!table.isOver && game.stack.length > 0) table.passAll();
    return;
  }
  if (table.isOver) return;
  const top = game.stack.at(-1);
  if (top === undefined) throw failure('the stack is empty');
  if (what.toLowerCase() !== 'top' && !names.fits(what, top)) {
    throw failure(`expected ${what} on top of the stack, found ${names.describe(top)}`);
  }
  table.passAll();
}

export function goTo(table: Table, { turn, step: name }: Destination): void {
  const { game } = table;
  const { steps } = game.ruleset;
  const step = steps.findIndex((one) => one.name === name);
  const isThere = (): boolean =>
    game.state.step === step && (turn ?? game.state.turn) === game.state.turn;

  /** Whether the step did not happen, or gave nobody priority, just before this one. */
  const wasSkipped = (): boolean => {
    const { before, now } = table;
    const isBetween = (inTurn: number): boolean =>
      (turn ?? inTurn) === inTurn &&
      !hasPassed(before, inTurn, step) &&
      hasPassed(now, inTurn, step);
    // An added phase leaves `resumeStep` as it is.
    const inOnePhase = before.turn === now.turn && steps[before.step]!.phase === game.step.phase;
    const inAddedPhase = inOnePhase && before.step < step && step < now.step;
    return (
      isBetween(before.turn) ||
      isBetween(now.turn) ||
      (inAddedPhase && (turn ?? now.turn) === now.turn)
    );
  };

  if (table.isOver || isThere() || (turn !== undefined && wasSkipped())) return;
  if (turn !== undefined && isBehind(table, turn, step)) {
    const now = `turn ${game.state.turn}, ${game.step.name}`;
    throw failure(`turn ${turn}, ${name} is over. The game is at ${now}`);
  }
  while (!table.isOver) {
    const endsStep = game.stack.length === 0;
    table.passAll();
    if (endsStep && (isThere() || wasSkipped())) return;
    if (turn !== undefined && game.state.turn > turn) {
      throw failure(`turn ${turn} had no further ${name} step`);
    }
  }
}

function hasPassed(moment: Moment, turn: number, step: number): boolean {
  return moment.turn > turn || (moment.turn === turn && moment.resumeStep > step);
}

/** A turn may still come back to a step, in an added phase. */
function isBehind(table: Table, turn: number, step: number): boolean {
  const { state, stack } = table.game;
  const mayReturn = stack.length > 0 || [...state.extraPhases, ...state.extraSteps].includes(step);
  return state.turn > turn || (hasPassed(table.now, turn, step) && !mayReturn);
}
