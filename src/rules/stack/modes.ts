/** CR 700.2: modes, which can be chosen only with legal targets. */
import type { EffectOf } from '../../model/definition/index.ts';
import { isPlayer, NO_OBJECT, type Entity } from '../../model/ids.ts';
import { copyFrame, type Frame } from '../../state/frame.ts';
import { NONE } from '../../state/lists.ts';
import { rulesOn } from '../abilities/statics.ts';
import { addMark } from '../designations/marks.ts';
import { randomOrder } from '../knowledge.ts';
import { DONE, makeOption, makeQuestion, type Option } from '../question.ts';
import { loadCount } from '../references/amounts.ts';
import type { Rules } from '../rules.ts';
import { countUses, noteUse } from '../uses.ts';
import type { Program } from './program.ts';
import {
  chooseTargets,
  hasAcceptedTargets,
  hasTargets,
  targetsIn,
  type Accept,
} from './targets.ts';

function modeCounts(game: Rules, frame: Frame, program: Program): { min: number; max: number } {
  const modal = program.modal as EffectOf<'modes'>;
  if (modal.most !== undefined) return { min: modal.min, max: loadCount(modal.most)(game, frame) };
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

/** With it, a mode is offered only if the targets of all the chosen modes can go together. */
const ANY_TARGETS: Accept = { allows: () => true, termsOf: () => '' };

/** CR 601.2b to 601.2d. */
export function announce(game: Rules, frame: Frame, program: Program, accept?: Accept): void {
  if (program.modal !== null)
    chooseModes(game, frame, program, accept ?? (program.modal.entangled && ANY_TARGETS));
  const isChosenFreely = !('events' in program.definition);
  const demand = isChosenFreely ? demandedTargets(game, frame, program, accept) : undefined;
  chooseTargets(game, frame, program, demand ?? accept);
}

/** CR 601.2c: where an effect says that something must be targeted, and it can be, the choices that obey it. */
function demandedTargets(
  game: Rules,
  frame: Frame,
  program: Program,
  accept: Accept | undefined,
): Accept | undefined {
  if (!game.board.named.includes('drawsTargets')) return undefined;
  const isDemanded = (target: Entity): boolean =>
    !isPlayer(target) &&
    rulesOn(game, 'drawsTargets', game.object(target)).some(
      (one) => one.frame.controller !== frame.controller,
    );
  const hasDemanded = (trial: Frame): boolean => targetsIn(trial, program).some(isDemanded);
  const obeys: Accept = {
    allows: (trial) => hasDemanded(trial) && (accept?.allows(trial) ?? true),
    termsOf: (trial) => `${hasDemanded(trial)} ${accept?.termsOf(trial)}`,
  };
  return hasAcceptedTargets(game, frame, program, obeys) ? obeys : undefined;
}

/** Modes are numbered from 1 in the question. */
export function chooseModes(game: Rules, frame: Frame, program: Program, accept?: Accept): void {
  const modal = program.modal!;
  const { min, max } = modeCounts(game, frame, program);
  const legal = legalModes(game, frame, program);
  const chosen: number[] =
    legal.length === min && !modal.orNone
      ? legal
      : modal.random && !program.modalInstead?.(game, frame)
        ? randomOrder(game, legal).slice(0, max)
        : [];
  const ask = (options: Option<number | undefined>[]): ReturnType<typeof makeQuestion> => {
    const question = makeQuestion(frame.controller, 'mode', 'mode', frame.source, options);
    question.effects = [modal];
    question.picked = chosen === legal ? 0 : chosen.length;
    question.most = max;
    question.isPrivate = accept !== undefined;
    return question;
  };
  // Of a mode that can be chosen again, only the next copy is offered.
  const { copies = 1 } = modal;
  const isNext = (mode: number): boolean =>
    !chosen.includes(mode) && (mode % copies === 0 || chosen.includes(mode - 1));
  const optionFor = (mode: number): Option<number> =>
    makeOption('number', NO_OBJECT, Math.floor(mode / copies) + 1, mode);
  const paws = (modes: readonly number[]): number =>
    modes.reduce((total, mode) => total + (modal.pawprints?.[mode] ?? 0), 0);
  const isOpen = (mode: number): boolean =>
    isNext(mode) &&
    paws([...chosen, mode]) <= max &&
    (accept === undefined || canComplete(game, frame, program, [...chosen, mode], accept));
  if (chosen === legal) game.asker.skipped?.(ask(legal.map(optionFor)));
  while (chosen.length < Math.min(max, legal.length)) {
    const options = legal.filter(isOpen).map(optionFor);
    const isShort = chosen.length < min && !(modal.orNone && chosen.length === 0);
    const mode = game.ask(ask(isShort ? options : [DONE, ...options]));
    if (mode === undefined) break;
    chosen.push(mode as number);
  }
  frame.modes = chosen.sort((first, second) => first - second);
  for (const mode of modal.fresh === undefined ? NONE : chosen) {
    if (modal.fresh === 'turn') noteUse(game, frame.source, program.modeKeys[mode]!);
    else if (game.find(frame.source)) addMark(game, frame.source, program.modeKeys[mode]!);
  }
}
