import { UnplayableDeckError } from '../cards/index.ts';
import { IllegalActionError, InputError } from '../model/errors.ts';

/** The negative codes are JSON-RPC's own. */
export enum Code {
  NotJson = -32700,
  InvalidRequest = -32600,
  UnknownMethod = -32601,
  InvalidParams = -32602,
  Fault = -32603,
  UnknownGame = 1,
  Stale = 2,
  OutOfTurn = 3,
  IllegalAction = 4,
  BadInput = 5,
  Limit = 6,
}

export interface Failure {
  code: number;
  message: string;
  data?: Record<string, unknown>;
}

export class Refusal extends Error {
  readonly code: Code;
  readonly data: Failure['data'];

  constructor(code: Code, message: string, data?: Failure['data']) {
    super(message);
    this.code = code;
    this.data = data;
  }
}

/** A message may quote the request, which may be huge. */
const MOST_CHARACTERS = 4000;

export function failureOf(error: unknown): Failure {
  const { code, message, data } = refusalOf(error);
  const isLong = message.length > MOST_CHARACTERS;
  return { code, message: isLong ? `${message.slice(0, MOST_CHARACTERS)}…` : message, data };
}

function refusalOf(error: unknown): Refusal {
  if (error instanceof Refusal) return error;
  if (error instanceof IllegalActionError) {
    return new Refusal(Code.IllegalAction, error.message, { rule: error.rule });
  }
  if (error instanceof UnplayableDeckError) {
    const unknown = error.unknown.map(({ name }) => name);
    const unsupported = error.unsupported.map(({ name }) => name);
    return new Refusal(Code.BadInput, error.message, { unknown, unsupported });
  }
  if (error instanceof InputError) return new Refusal(Code.BadInput, error.message);
  const stack = error instanceof Error ? error.stack : undefined;
  return new Refusal(Code.Fault, `This is a bug in apnap or a bot: ${String(error)}`, { stack });
}
