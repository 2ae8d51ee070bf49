/** A script as a module: each hook hands over to the sandbox. */
import * as v from 'valibot';
import { KINDS_OF_EVENT } from '../engine/events.ts';
import { checkModules } from '../engine/modules/errors.ts';
import { REPLACEABLE } from '../engine/modules/proposals.ts';
import { InputError } from '../model/errors.ts';
import type {
  ModuleCommand,
  ModuleCommands,
  ModuleContext,
  NamedEffect,
  RulesModule,
} from '../model/modules.ts';
import { Answers } from './sandbox/answers.ts';
import { HOOKS } from './sandbox/guest.ts';
import { Machine, type Allowance, type Script } from './sandbox/machine.ts';

export const MOST_SCRIPT_TEXT = 1_000_000;
/** Of actions, or of notes. */
const MOST_LISTED = 1000;

const DESCRIPTION = v.object({
  name: v.pipe(v.string(), v.nonEmpty(), v.maxLength(100)),
  hears: v.optional(v.array(v.picklist(Object.keys(KINDS_OF_EVENT)))),
  replaces: v.optional(v.array(v.picklist(Object.keys(REPLACEABLE)))),
  hooks: v.array(v.picklist(HOOKS)),
  effects: v.array(v.string()),
});

/** `wasm` is QuickJS's. Throws an `InputError` that names the file. */
export async function loadScript(script: Script, wasm: Uint8Array): Promise<RulesModule> {
  const { file, source } = script;
  if (source.length > MOST_SCRIPT_TEXT)
    throw new InputError(`${file}: a script is limited to 1 MB.`);
  const answers = new Answers();
  let machine: Machine;
  let described: unknown;
  try {
    machine = await Machine.load(wasm, { file: `/${file}`, source }, answers.within());
    described = machine.call(['describe'], answers.within(), { spent: 0 });
  } catch (error) {
    throw new InputError(`${file}: the script could not be loaded: ${(error as Error).message}.`);
  }
  const { success, output, issues } = v.safeParse(DESCRIPTION, described);
  if (!success) {
    const field = v.getDotPath(issues[0])?.split('.')[0] ?? 'name';
    const fix = 'Its default export must be an object with a name';
    throw new InputError(
      `${file}: this is not a module. ${field === 'name' ? fix : `\`${field}\`: ${issues[0].message}`}.`,
    );
  }
  const module = moduleOf(output, new Caller(machine, answers, file));
  checkModules([module]);
  return module;
}

function moduleOf(description: v.InferOutput<typeof DESCRIPTION>, caller: Caller): RulesModule {
  const { hooks, effects, ...lists } = description;
  const hookNamed =
    (hook: (typeof HOOKS)[number]) =>
    (context: ModuleContext, ...given: unknown[]): unknown => {
      if (hook === 'forbids') return caller.call(context, ['forbids', ...given]) === true;
      if (hook === 'actions' || hook === 'notes') return caller.list(context, [hook, ...given]);
      return caller.commands(context, 'hook', [hook, ...given]);
    };
  const effectNamed =
    (name: string): NamedEffect =>
    (context, use) =>
      caller.commands(context, 'effect', [name, use]);
  return {
    ...(lists as Pick<RulesModule, 'name' | 'hears' | 'replaces'>),
    ...Object.fromEntries(hooks.map((hook) => [hook, hookNamed(hook)])),
    effects: Object.fromEntries(effects.map((name) => [name, effectNamed(name)])),
  };
}

class Caller {
  readonly #machine: Machine;
  readonly #answers: Answers;
  readonly #file: string;
  #generators = 0;

  constructor(machine: Machine, answers: Answers, file: string) {
    this.#machine = machine;
    this.#answers = answers;
    this.#file = file;
  }

  call(context: ModuleContext, request: unknown[], allowance: Allowance = { spent: 0 }): unknown {
    try {
      return this.#machine.call(request, this.#answers.within(context), allowance);
    } catch (cause) {
      throw new Error(`${(cause as Error).message} (${this.#file})`, { cause });
    }
  }

  list(context: ModuleContext, request: unknown[]): unknown[] {
    const list = this.call(context, ['list', ...request]);
    if (Array.isArray(list) && list.length <= MOST_LISTED) return list;
    throw new Error(`\`${String(request[0])}\` must give a list of at most ${MOST_LISTED}`);
  }

  commands(context: ModuleContext, kind: 'hook' | 'effect', request: unknown[]): ModuleCommands {
    const allowance = { spent: 0 };
    const number = this.#generators++;
    const begun = this.call(context, [kind, number, ...request], allowance);
    if (Array.isArray(begun)) return begun.map((command) => this.#resolved(command, allowance));
    return begun === undefined ? undefined : this.#follow(context, number, allowance);
  }

  *#follow(
    context: ModuleContext,
    number: number,
    allowance: Allowance,
  ): Generator<ModuleCommand, void, unknown> {
    const { restarts } = this.#machine;
    let result: unknown;
    try {
      for (;;) {
        const step = this.call(context, ['next', number, result], allowance) as unknown[];
        if (step.length === 0) return;
        result = yield this.#resolved(step[0], allowance);
      }
    } finally {
      if (restarts === this.#machine.restarts) this.call(context, ['drop', number]);
    }
  }

  /** The engine checks the rest of a command, as it does any module's. */
  #resolved(command: unknown, allowance: Allowance): ModuleCommand {
    const wanted = command as ModuleCommand;
    if (wanted?.command !== 'create') return wanted;
    return { ...wanted, card: this.#answers.definitionOf(wanted.card, allowance) };
  }
}
