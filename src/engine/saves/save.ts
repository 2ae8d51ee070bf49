/**
 * A save holds the position between two segments, with the definitions of its cards. In the middle
 * of a segment it also holds the answers given in it, and a mark of where they led.
 */
import { DEFINITION_VERSION, upgradeDefinitions } from '../../model/definition/upgrade.ts';
import { InputError } from '../../model/errors.ts';
import type { PlayerId } from '../../model/ids.ts';
import type { RulesModule } from '../../model/modules.ts';
import type { Ruleset } from '../../model/ruleset.ts';
import { NONE } from '../../state/lists.ts';
import type { GameState } from '../../state/state.ts';
import { ModuleError } from '../modules/errors.ts';
import {
  isStep,
  keyOfAnswer,
  proceed,
  ReplayError,
  restore,
  snapshotOf,
  type Environment,
  type Position,
  type Start,
} from '../position.ts';
import { findModule, loadRules } from '../rulesets/load.ts';
import { makeView } from '../view.ts';
import { makeEnvelope, parseEnvelope, type StoredFormat } from './envelope.ts';
import { markOf } from './mark.ts';
import { followOldAnswers } from './old-answers.ts';
import { makeStoredState, parseStoredState, type StoredState } from './stored-state.ts';
import { concessionsIn, upgradeRooms, upgradeState } from './version-1.ts';

export const SAVE_FORMAT: StoredFormat = { noun: 'save', version: 2, mostMegabytes: 50 };

export interface LoadOptions {
  /** A game that had modules needs the same ones. */
  readonly modules?: readonly RulesModule[];
  /** Is told if a change of the rules keeps the game from opening at the very same decision. */
  readonly onNote?: (note: string) => void;
  /** As in `Game.start`. Without it, the game goes on as it was started. */
  readonly quick?: boolean;
  /** @internal Recorded moves will follow, so a game of version 1 stays quick. */
  readonly isReplayed?: boolean;
}

interface SaveContents {
  readonly position: StoredState;
  readonly definitionVersion: number;
  readonly ruleset: Ruleset;
  readonly modules: readonly string[];
  readonly data: GameState['modules'];
  readonly answers: readonly string[];
  readonly reached: string;
}

const STARTS_OVER =
  'The rules have changed since this was saved, so the action or resolution that was under way ' +
  'starts over.';
const GOES_ON =
  'The rules have changed since this was saved, so the game waits for another decision than it did.';

export function makeSave({ ruleset }: Environment, position: Position): string {
  const { state } = position.start;
  const rest: Omit<SaveContents, 'position'> = {
    definitionVersion: DEFINITION_VERSION,
    ruleset: ruleset.definition,
    modules: ruleset.extension?.names ?? [],
    data: state.modules,
    answers: position.answers.map(keyOfAnswer),
    reached: markOf(position),
  };
  const contents = `{"position":${makeStoredState(state)},${JSON.stringify(rest).slice(1)}`;
  return makeEnvelope(SAVE_FORMAT, contents);
}

export function parseSave(text: string, options: LoadOptions = {}): [Environment, Position] {
  const envelope = parseEnvelope(SAVE_FORMAT, text);
  const contents = envelope.contents as SaveContents;
  try {
    const modules = contents.modules.map((name) =>
      findModule(name, options.modules ?? NONE, 'This save'),
    );
    const environment = { ruleset: loadRules(contents.ruleset, modules) };
    const { position, isExact } = open(environment, contents, envelope.version);
    checkViews(position);
    if (!isExact) options.onNote?.(contents.answers.every(isStep) ? GOES_ON : STARTS_OVER);
    // Version 1 was always quick, though nobody had asked for that.
    const isKept = envelope.version > 1 || options.isReplayed === true;
    const quick = options.quick ?? (isKept && position.live.state.quick);
    const isSame = quick === position.live.state.quick || position.question === undefined;
    return [
      environment,
      isSame ? position : proceed(environment, position, `quick ${Number(quick)}`, null),
    ];
  } catch (error) {
    if (error instanceof InputError || error instanceof ModuleError) throw error;
    const message = `This save is damaged: the rules cannot run its position (${String(error)}).`;
    throw new InputError(message, { cause: error });
  }
}

/** A checksum can be made to fit. A position that cannot be shown fails here, and not later. */
function checkViews({ live, question }: Position): void {
  live.state.players.forEach((_, seat) => makeView(live, seat as PlayerId, question));
}

interface OpenedSave {
  readonly position: Position;
  /** Whether it is the very decision at which the game was saved. */
  readonly isExact: boolean;
}

function open(environment: Environment, contents: SaveContents, version: number): OpenedSave {
  const { definitionVersion, reached } = contents;
  const stored = upgradeDefinitions(contents.position, definitionVersion);
  const concessions = version === 1 ? concessionsIn(stored) : NONE;
  const state = parseStoredState(version === 1 ? upgradeState(stored) : stored);
  if (version === 1) upgradeRooms(state);
  state.modules = contents.data;
  const start = snapshotOf(state);
  const answers = [...concessions, ...contents.answers];
  const resumed =
    version === 1
      ? followOldAnswers(environment, start, answers, reached)
      : follow(environment, start, answers, reached);
  if (resumed !== undefined) return { position: resumed, isExact: true };
  // Answers that lead elsewhere may be taken for those of other questions, so none is kept.
  return { position: restore(environment, start, answers.filter(isStep), null), isExact: false };
}

function follow(
  environment: Environment,
  start: Start,
  answers: readonly string[],
  reached: string,
): Position | undefined {
  try {
    const position = restore(environment, start, answers, null);
    return markOf(position) === reached ? position : undefined;
  } catch (error) {
    if (error instanceof ReplayError) return undefined;
    throw error;
  }
}
