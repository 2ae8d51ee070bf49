/** One instance of QuickJS with one script in it. It has no files, network, clock or chance. */
import baseVariant from '@jitl/quickjs-wasmfile-release-sync';
import {
  DefaultIntrinsics,
  newQuickJSWASMModuleFromVariant,
  newVariant,
  type QuickJSContext,
  type QuickJSHandle,
  type QuickJSSyncVariant,
} from 'quickjs-emscripten-core';
import { ENTRY_SOURCE, LINE, LINE_SOURCE, PACKAGE_SOURCE } from './guest.ts';
import { FUEL, STACK_POINTER, withMeter } from './meter.ts';

/** Node's types leave WebAssembly out. */
declare const WebAssembly: {
  Memory: new (pages: { initial: number; maximum: number }) => Memory;
  compile(bytes: Uint8Array): Promise<object>;
  Instance: new (module: object, imports: object) => { exports: Record<string, unknown> };
};

interface Memory {
  readonly buffer: ArrayBuffer;
}

interface Global {
  value: number;
}

/** In turns of the interpreter's loops. It is about a second's work. */
export const MOST_WORK = 200_000_000;
export const MOST_MEGABYTES = 64;
export const MOST_REPLY = 1_000_000;

const PAGES_A_MEGABYTE = 16;
const FIRST_MEGABYTES = 16;
const MOST_STACK_BYTES = 128_000;
/** What a question to the host costs, besides reading its answer. */
const WORK_OF_A_QUESTION = 2000;
/** Enough to hand over an answer, or an error's message. */
const WORK_TO_FINISH = 10_000;

/** Answers the guest. Each unit that it adds to `allowance.spent` is charged as work. */
export type Answerer = (question: unknown[], allowance: Allowance) => unknown;

/** The work of one call of a hook, which all the steps of a generator share. */
export interface Allowance {
  spent: number;
}

export interface Script {
  readonly file: string;
  readonly source: string;
}

function pack(values: readonly unknown[]): string {
  // An object's compiled abilities are large, and no part of the interface.
  const withoutAbilities = (key: string, value: unknown): unknown =>
    key === 'abilities' && Array.isArray(value) && typeof value[0] !== 'string' ? undefined : value;
  const isData = (value: unknown): boolean => typeof value !== 'object' || value instanceof Stored;
  const texts = values.map((value) =>
    JSON.stringify({ value }, isData(value) ? undefined : withoutAbilities),
  );
  return `[${texts.join()}]`;
}

/** A script's own data, which goes back to it whole. */
export class Stored {
  readonly toJSON: () => unknown;

  constructor(data: unknown) {
    this.toJSON = () => data;
  }
}

function unpack(text: string): unknown[] {
  if (text.length > MOST_REPLY) throw new Error(`it gives over ${MOST_REPLY} characters at once`);
  return (JSON.parse(text) as { value?: unknown }[]).map(({ value }) => value);
}

const compiled = new WeakMap<Uint8Array, Promise<object>>();

export class Machine {
  /** How often it has been put back as it was once loaded. */
  restarts = 0;
  readonly #vm: QuickJSContext;
  readonly #memory: Memory;
  readonly #fuel: Global;
  readonly #stackPointer: Global;
  /** One for each call under way. The rules may call a script while it asks them something. */
  readonly #calls: { answer: Answerer; allowance: Allowance }[] = [];
  #entry!: QuickJSHandle;
  #loaded: { bytes: Uint8Array; stackPointer: number } | undefined;
  /** Once it is set, the calls under way only unwind. */
  #failure: Error | undefined;

  private constructor(vm: QuickJSContext, memory: Memory, exports: Record<string, unknown>) {
    this.#vm = vm;
    this.#memory = memory;
    this.#fuel = exports[FUEL] as Global;
    this.#stackPointer = exports[STACK_POINTER] as Global;
  }

  /** `wasm` is QuickJS's. It throws what the script does as it is loaded. */
  static async load(wasm: Uint8Array, script: Script, answer: Answerer): Promise<Machine> {
    if (!compiled.has(wasm)) compiled.set(wasm, WebAssembly.compile(withMeter(wasm)));
    const module = await compiled.get(wasm)!;
    const memory = new WebAssembly.Memory({
      initial: FIRST_MEGABYTES * PAGES_A_MEGABYTE,
      maximum: MOST_MEGABYTES * PAGES_A_MEGABYTE,
    });
    let exports: Record<string, unknown> = {};
    const instantiateWasm = (imports: object, onSuccess: (instance: object) => void): object => {
      const instance = new WebAssembly.Instance(module, imports);
      exports = instance.exports;
      onSuccess(instance);
      return exports;
    };
    const options: object = { wasmMemory: memory, emscriptenModule: { instantiateWasm } };
    const variant = newVariant(baseVariant as unknown as QuickJSSyncVariant, options);
    const runtime = (await newQuickJSWASMModuleFromVariant(variant)).newRuntime();
    runtime.setMaxStackSize(MOST_STACK_BYTES);
    const vm = runtime.newContext({ intrinsics: { ...DefaultIntrinsics, Date: false } });
    const machine = new Machine(vm, memory, exports);
    machine.#start(script, answer);
    return machine;
  }

  /** If the script fails, this throws, and the script is put back as it was once loaded. */
  call(request: readonly unknown[], answer: Answerer, allowance: Allowance): unknown {
    const vm = this.#vm;
    return this.#run(answer, allowance, () => {
      const text = vm.newString(pack(request));
      const reply = this.#unwrap(vm.callFunction(this.#entry, vm.undefined, text));
      text.dispose();
      return unpack(reply.consume((handle) => vm.getString(handle)))[0];
    });
  }

  #start({ file, source }: Script, answer: Answerer): void {
    const vm = this.#vm;
    const sources = new Map([
      ['line', LINE_SOURCE],
      ['apnap', PACKAGE_SOURCE],
      [file, source],
    ]);
    vm.runtime.setModuleLoader(
      (name) =>
        sources.get(name) ?? { error: new Error(`only 'apnap' can be imported, not '${name}'`) },
      (importer, name) => (importer === 'entry' && name === 'script' ? file : name),
    );
    const line = vm.newFunction(LINE, (text) => vm.newString(this.#reply(vm.getString(text))));
    vm.setProp(vm.global, LINE, line);
    this.#run(answer, { spent: 0 }, () => {
      const entry = this.#unwrap(vm.evalCode(ENTRY_SOURCE, 'entry', { type: 'module' }));
      const state = vm.getPromiseState(entry);
      if (state.type === 'pending') throw new Error('a script cannot use `await`');
      this.#entry = vm.getProp(
        this.#unwrap(state.type === 'rejected' ? state : { value: entry }),
        'default',
      );
    });
    const bytes = new Uint8Array(this.#memory.buffer).slice();
    this.#loaded = { bytes, stackPointer: this.#stackPointer.value };
  }

  #run<Result>(answer: Answerer, allowance: Allowance, work: () => Result): Result {
    if (this.#failure) throw this.#failure;
    this.#calls.push({ answer, allowance });
    this.#fuel.value = Math.max(0, MOST_WORK - allowance.spent);
    try {
      const result = work();
      allowance.spent = MOST_WORK - this.#fuel.value;
      if (this.#failure === undefined) return result;
    } catch (error) {
      this.#failure ??= this.#fuel.value < 0 ? tooMuchWork() : (error as Error);
    } finally {
      this.#calls.pop();
    }
    const failure = this.#failure;
    if (this.#calls.length === 0) this.#restart();
    throw failure;
  }

  /** A trap leaves QuickJS in any state, and a script that ran out of memory may still hold it. */
  #restart(): void {
    this.#failure = undefined;
    this.restarts++;
    if (this.#loaded === undefined) return;
    const { bytes, stackPointer } = this.#loaded;
    new Uint8Array(this.#memory.buffer).fill(0, bytes.length).set(bytes);
    this.#stackPointer.value = stackPointer;
  }

  /** An error goes back as a message, for the script to catch or not. */
  #reply(text: string): string {
    if (this.#failure) return pack([undefined, this.#failure.message]);
    const { answer, allowance } = this.#calls.at(-1)!;
    allowance.spent = MOST_WORK - this.#fuel.value + WORK_OF_A_QUESTION;
    let reply: string;
    try {
      reply = pack([answer(unpack(text), allowance)]);
    } catch (error) {
      reply = pack([undefined, (error as Error).message]);
    }
    if (allowance.spent > MOST_WORK - WORK_TO_FINISH) this.#failure ??= tooMuchWork();
    this.#fuel.value = this.#failure ? WORK_TO_FINISH : MOST_WORK - allowance.spent;
    return this.#failure ? pack([undefined, this.#failure.message]) : reply;
  }

  #unwrap(result: { value?: QuickJSHandle; error?: QuickJSHandle }): QuickJSHandle {
    if (result.error === undefined) return result.value!;
    const isFull = this.#memory.buffer.byteLength > (MOST_MEGABYTES - 4) * 2 ** 20;
    const thrown = this.#vm.dump(result.error) as Partial<Error> | string | null;
    // Without memory, QuickJS may not even make the error.
    if ((isFull && !thrown) || (typeof thrown === 'object' && thrown?.message === 'out of memory'))
      throw new Error(`it needs more than ${MOST_MEGABYTES} MB of memory`);
    throw new Error(describe(thrown));
  }
}

function tooMuchWork(): Error {
  return new Error(`it takes more than ${MOST_WORK / 1e6} million steps at once`);
}

const MOST_MESSAGE = 500;

/** With the first line of the script's own in its stack. */
function describe(thrown: Partial<Error> | string | null): string {
  if (typeof thrown !== 'object' || typeof thrown?.message !== 'string')
    return `it threw ${String(JSON.stringify(thrown)).slice(0, MOST_MESSAGE)}`;
  const frames = String(thrown.stack).split('\n');
  const own = frames.find(
    (frame) => /:\d+/.test(frame) && !/[( ](line|entry|apnap):\d/.test(frame),
  );
  const line = /:(\d+)(:\d+)?\)?$/.exec(own ?? '')?.[1];
  return `${thrown.message.slice(0, MOST_MESSAGE)}${line ? `, in line ${line}` : ''}`;
}
