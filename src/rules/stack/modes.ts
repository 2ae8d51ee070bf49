/** CR 700.2: modes, which can be chosen only with legal targets. */
import type { EffectOf } from '../../model/definition/index.ts';
import type { Frame } from '../../state/frame.ts';
import { DONE, makeQuestion, numberOption, type Option } from '../question.ts';
import type { Rules } from '../rules.ts';
import type { Program } from './program.ts';
import { hasTargets } from './targets.ts';

function modeCounts(game: Rules, frame: Frame, program: Program): { min: number; max: number } {
  const modal = program.modal as EffectOf<'modes'>;
  return program.modalInstead?.(game, frame) ? modal.instead! : modal;
}

function legalModes(game: Rules, frame: Frame, program: Program): number[] {
  const modes = program.modal!.modes.map((_, mode) => mode);
  return modes.filter((mode) => hasTargets(game, frame, program, mode));
}

/** Whether modes and targets can be chosen in full (CR 601.2b, 601.2c). */
export function canAnnounce(game: Rules, frame: Frame, program: Program): boolean {
  if (!hasTargets(game, frame, program, undefined)) return false;
  if (program.modal === null) return true;
  return legalModes(game, frame, program).length >= modeCounts(game, frame, program).min;
}

/** Modes are numbered from 1 in the question. */
export function chooseModes(game: Rules, frame: Frame, program: Program): void {
  if (program.modal === null) return;
  const { min, max } = modeCounts(game, frame, program);
  const legal = legalModes(game, frame, program);
  const chosen: number[] = legal.length === min ? legal : [];
  const ask = (options: Option<number | undefined>[]): ReturnType<typeof makeQuestion> => {
    const question = makeQuestion(frame.controller, 'mode', 'mode', frame.source, options);
    question.effects = [program.modal!];
    question.picked = chosen === legal ? 0 : chosen.length;
    question.most = max;
    return question;
  };
  if (chosen === legal) game.asker.skipped?.(ask(legal.map((mode) => numberOption(mode + 1))));
  while (chosen.length < Math.min(max, legal.length)) {
    const left = legal.filter((mode) => !chosen.includes(mode));
    const options = left.map((mode) => numberOption(mode + 1));
    const number = game.ask(ask(chosen.length < min ? options : [DONE, ...options]));
    if (number === undefined) break;
    chosen.push((number as number) - 1);
  }
  frame.modes = chosen.sort((first, second) => first - second);
}
