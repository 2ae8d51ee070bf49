import { Script, createContext } from 'node:vm';

/** What a check found. Failures of one `kind` are counted together. */
export class Failure extends Error {
  constructor(kind, detail = '') {
    super(detail === '' ? kind : `${kind}: ${detail}`);
    this.kind = kind;
  }
}

export const HANG = 'it runs past the time limit';

const CALL = new Script('check()');
const sandbox = createContext({});

/** The way in which a check fails, if it does. The time limit only catches a hang. */
export function failureOf(check, seconds = 30) {
  try {
    sandbox.check = check;
    CALL.runInContext(sandbox, { timeout: seconds * 1000 });
    return undefined;
  } catch (error) {
    if (error instanceof Failure) return error;
    if (error.code === 'ERR_SCRIPT_EXECUTION_TIMEOUT') return new Failure(HANG);
    return new Failure(`it throws "${error.message.replace(/\d+/g, 'N')}"`, error.stack);
  }
}

/** Counts by key. */
export class Tally extends Map {
  count(key) {
    return this.get(key) ?? 0;
  }

  add(key, amount = 1) {
    const sum = this.count(key) + amount;
    if (sum === 0) this.delete(key);
    else this.set(key, sum);
    return this;
  }

  /** A line for each key, the most frequent first. */
  toString() {
    const rows = [...this].sort((one, other) => other[1] - one[1]);
    return rows.map(([key, count]) => `${String(count).padStart(8)}  ${key}`).join('\n');
  }
}
