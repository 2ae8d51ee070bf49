/**
 * What `work` returns, or `undefined` if it is stopped for taking longer than that. It is stopped
 * wherever it is, so whatever it was changing must be thrown away. Only Node can do this: in a
 * browser the work runs to its end.
 */
export function withinTime<Result>(milliseconds: number, work: () => Result): Result | undefined {
  const vm = globalThis.process?.getBuiltinModule?.('node:vm');
  if (vm === undefined) return work();
  const options = { timeout: Math.max(1, Math.ceil(milliseconds)), displayErrors: false };
  try {
    return vm.runInNewContext('work()', { work }, options) as Result;
  } catch (error) {
    const code = (error as { code?: unknown } | null)?.code;
    if (code === 'ERR_SCRIPT_EXECUTION_TIMEOUT') return undefined;
    throw error;
  }
}

/** The search looks at the clock between its steps. A step that overruns this much is cut off. */
export const MILLISECONDS_TO_END_A_STEP = 250;
