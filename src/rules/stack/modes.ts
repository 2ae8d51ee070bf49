/** CR 700.2: modes, which can be chosen only with legal targets. */
import type { EffectOf } from '../../model/definition/index.ts';
import { copyFrame, type Frame } from '../../state/frame.ts';
import { NONE } from '../../state/lists.ts';
import { addMark } from '../designations/marks.ts';
import { DONE, makeQuestion, numberOption, type Option } from '../question.ts';
import type { Rules } from '../rules.ts';
import { countUses, noteUse } from '../uses.ts';
import type { Program } from './program.ts';
import { chooseTargets, hasAcceptedTargets, hasTargets, type Accept } from './targets.ts';

function modeCounts(game: Rules, frame: Frame, program: Program): { min: number; max: number } {
  const modal = program.modal as EffectOf<'modes'>;
  return program.modalInstead?.(game, frame) ? modal.instead! : modal;
}

function isUsedUp(game: Rules, { source }: Frame, program: Program, mode: number): boolean {
  const { fresh } = program.modal!;
  if (fresh === undefined) return false;
  const key = program.modeKeys[mode]!;
  return fresh === 'turn'
    ? countUses(game, source, key) > 0
    : game.recall(source)?.memory.marks.includes(key) === true;
}

function legalModes(game: Rules, frame: Frame, program: Program): number[] {
  const modes = program.modal!.modes.map((_, mode) => mode);
  return modes.filter(
    (mode) => !isUsedUp(game, frame, program, mode) && hasTargets(game, frame, program, mode),
  );
}

/** Whether modes that have been chosen, with more if they are too few, lead to accepted targets. */
function canComplete(
  game: Rules,
  frame: Frame,
  program: Program,
  chosen: readonly number[],
  accept: Accept,
): boolean {
  if (chosen.length >= modeCounts(game, frame, program).min) {
    const trial = copyFrame(frame);
    trial.modes = chosen;
    return hasAcceptedTargets(game, trial, program, accept);
  }
  return legalModes(game, frame, program).some(
    (mode) =>
      !chosen.includes(mode) && canComplete(game, frame, program, [...chosen, mode], accept),
  );
}

/** Whether modes and targets can be chosen in full (CR 601.2b, 601.2c). */
export function canAnnounce(game: Rules, frame: Frame, program: Program, accept?: Accept): boolean {
  if (accept !== undefined) {
    return program.modal === null
      ? hasAcceptedTargets(game, frame, program, accept)
      : canComplete(game, frame, program, NONE, accept);
  }
  if (!hasTargets(game, frame, program, undefined)) return false;
  if (program.modal === null) return true;
  return legalModes(game, frame, program).length >= modeCounts(game, frame, program).min;
}

/** CR 601.2b to 601.2d. */
export function announce(game: Rules, frame: Frame, program: Program, accept?: Accept): void {
  if (program.modal !== null) chooseModes(game, frame, program, accept);
  chooseTargets(game, frame, program, accept);
}

/** Modes are numbered from 1 in the question. */
export function chooseModes(game: Rules, frame: Frame, program: Program, accept?: Accept): void {
  const modal = program.modal!;
  const { min, max } = modeCounts(game, frame, program);
  const legal = legalModes(game, frame, program);
  const chosen: number[] = legal.length === min ? legal : [];
  const ask = (options: Option<number | undefined>[]): ReturnType<typeof makeQuestion> => {
    const question = makeQuestion(frame.controller, 'mode', 'mode', frame.source, options);
    question.effects = [modal];
    question.picked = chosen === legal ? 0 : chosen.length;
    question.most = max;
    question.isPrivate = accept !== undefined;
    return question;
  };
  const isOpen = (mode: number): boolean =>
    !chosen.includes(mode) &&
    (accept === undefined || canComplete(game, frame, program, [...chosen, mode], accept));
  if (chosen === legal) game.asker.skipped?.(ask(legal.map((mode) => numberOption(mode + 1))));
  while (chosen.length < Math.min(max, legal.length)) {
    const options = legal.filter(isOpen).map((mode) => numberOption(mode + 1));
    const number = game.ask(ask(chosen.length < min ? options : [DONE, ...options]));
    if (number === undefined) break;
    chosen.push((number as number) - 1);
  }
  frame.modes = chosen.sort((first, second) => first - second);
  for (const mode of modal.fresh === undefined ? NONE : chosen) {
    if (modal.fresh === 'turn') noteUse(game, frame.source, program.modeKeys[mode]!);
    else if (game.find(frame.source)) addMark(game, frame.source, program.modeKeys[mode]!);
  }
}
