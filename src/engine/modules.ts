/** Modules add rules from outside the kernel. They are pure, and keep their data in the state. */
import type { Handle } from '../model/decisions.ts';
import { serialOf, type PlayerId } from '../model/ids.ts';
import type { GameEvent, View } from '../model/view.ts';
import { isOneOf, ZONES, type ZoneName } from '../model/words.ts';
import * as commands from '../rules/pipeline/commands.ts';
import { perform } from '../rules/pipeline/perform.ts';
import type { Rules } from '../rules/rules.ts';
import type { Command } from '../state/command.ts';
import type { GameObject } from '../state/objects.ts';
import { parseZone } from '../state/zones.ts';
import { checkSeat } from './setup.ts';
import { makeView } from './view.ts';

export type ModuleCommand =
  | { command: 'draw'; player: number }
  | { command: 'gainLife' | 'loseLife'; player: number; amount: number }
  | { command: 'tap' | 'untap'; object: Handle }
  | { command: 'putCounters' | 'removeCounters'; object: Handle; counter: string; amount: number }
  | { command: 'move'; object: Handle; to: ZoneName }
  /** Replaces the module's data, which must be JSON. */
  | { command: 'store'; data: unknown };

export interface ModuleContext {
  /** What the module last stored in this game. It must not be changed. */
  readonly data: unknown;
  view(player: number): View;
}

export interface RulesModule {
  readonly name: string;
  readonly hears: readonly GameEvent['type'][];
  /** The commands go one by one through the same pipeline as any card's. */
  onEvent(context: ModuleContext, event: GameEvent): readonly ModuleCommand[];
}

/** A module threw, or returned something that is not a command. The game is unchanged. */
export class ModuleError extends Error {
  override name = 'ModuleError';
  readonly module: string;

  constructor(module: string, cause: unknown) {
    const reason = cause instanceof Error ? cause.message : String(cause);
    super(`The module "${module}" failed: ${reason}`, { cause });
    this.module = module;
  }
}

/** Runs a module's own code. No question is asked in there, so the catch swallows no pause. */
function guarded<Result>(module: RulesModule, run: () => Result): Result {
  try {
    return run();
  } catch (cause) {
    throw new ModuleError(module.name, cause);
  }
}

export function deliver(game: Rules, module: RulesModule, event: GameEvent): void {
  const { state } = game;
  const context: ModuleContext = {
    data: state.modules[module.name],
    view: (player) => makeView(game, checkSeat(player, state.players.length), undefined),
  };
  for (const wanted of guarded(module, () => [...module.onEvent(context, event)])) {
    const command = guarded(module, () => translate(game, module, wanted));
    if (command !== undefined) perform(game, [command]);
  }
}

function translate(game: Rules, module: RulesModule, wanted: ModuleCommand): Command | undefined {
  const { state } = game;
  const seat = (player: number): PlayerId => checkSeat(player, state.players.length);
  const find = (handle: Handle): GameObject => {
    const object = state.objects.find((one) => one !== null && serialOf(one.id) === handle);
    if (!object) throw new Error(`there is no object ${handle}`);
    return object;
  };
  if ('amount' in wanted && !(Number.isSafeInteger(wanted.amount) && wanted.amount >= 0)) {
    throw new Error(`the amount ${wanted.amount} is not a whole number of 0 or more`);
  }
  switch (wanted.command) {
    case 'draw':
      return commands.draw(seat(wanted.player));
    case 'gainLife':
    case 'loseLife':
      return commands[wanted.command](seat(wanted.player), wanted.amount);
    case 'tap':
    case 'untap':
      return commands[wanted.command](find(wanted.object));
    case 'putCounters':
    case 'removeCounters': {
      const { id, controller } = find(wanted.object);
      return commands[wanted.command](id, wanted.counter, wanted.amount, controller);
    }
    case 'move':
      if (!isOneOf(ZONES, wanted.to) || wanted.to === 'stack') {
        throw new Error(`an object cannot be moved to "${wanted.to}"`);
      }
      return commands.move(find(wanted.object), parseZone(wanted.to));
    case 'store': {
      const data: unknown = JSON.parse(JSON.stringify(wanted.data));
      state.modules = { ...state.modules, [module.name]: data };
      return undefined;
    }
    default:
      throw new Error(`${JSON.stringify(wanted)} is not a command`);
  }
}
