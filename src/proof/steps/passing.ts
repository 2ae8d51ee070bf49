/** The steps `resolve` and `goto`. Both do nothing once the game is over. */
import { Stage } from '../../state/state.ts';
import type { Destination } from '../format/scenario.ts';
import { mismatch } from '../problems.ts';
import { placeOfStep, type Moment, type ScenarioGame } from '../scenario-game.ts';

export function resolve(table: ScenarioGame, what: string): void {
  const { game, names } = table;
  if (game.state.stage !== Stage.Resolve) table.resume();
  if (what.toLowerCase() === 'all') {
    while (!table.isOver && game.stack.length > 0) table.passAll();
    return;
  }
  if (table.isOver) return;
  const top = game.stack.at(-1);
  if (top === undefined) {
    const finding = { expected: 'something on the stack', found: 'nothing', rule: '405.5' };
    throw mismatch(finding, 'the stack is empty (CR 405.5)');
  }
  if (what.toLowerCase() !== 'top' && !names.fits(what, top)) {
    const expected = `${what} on top of the stack`;
    throw mismatch({ expected, found: names.describe(top), rule: '405.5' });
  }
  table.passAll();
}

export function goTo(table: ScenarioGame, { turn, step: name }: Destination): void {
  const { game } = table;
  const { steps } = game.ruleset;
  const step = placeOfStep(game.ruleset, name);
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
    const finding = { expected: `turn ${turn}, ${name}`, found: now, rule: '500.1' };
    throw mismatch(finding, `${finding.expected} is over. The game is at ${now} (CR 500.1)`);
  }
  while (!table.isOver) {
    const endsStep = game.stack.length === 0;
    table.passAll();
    if (endsStep && (isThere() || wasSkipped())) return;
    if (turn !== undefined && game.state.turn > turn) {
      const finding = { expected: `turn ${turn}, ${name}`, found: 'a later turn', rule: '500.1' };
      throw mismatch(finding, `turn ${turn} had no further ${name} step (CR 500.1)`);
    }
  }
}

function hasPassed(moment: Moment, turn: number, step: number): boolean {
  return moment.turn > turn || (moment.turn === turn && moment.resumeStep > step);
}

/** A turn may still come back to a step, in an added phase. */
function isBehind(table: ScenarioGame, turn: number, step: number): boolean {
  const { state, stack } = table.game;
  const mayReturn = stack.length > 0 || [...state.extraPhases, ...state.extraSteps].includes(step);
  return state.turn > turn || (hasPassed(table.now, turn, step) && !mayReturn);
}
