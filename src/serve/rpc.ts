/** JSON-RPC 2.0: from the text of a request or a batch to its reply. */
import * as v from 'valibot';
import { hasTooManyBrackets, TOO_MANY_BRACKETS } from '../engine/brackets.ts';
import { Code, Refusal, failureOf, type Failure } from './errors.ts';
import { LIMITS } from './limits.ts';
import type { Handlers } from './methods.ts';
import { PARAMS, type Method } from './params.ts';

/** A larger number would come back changed. */
const { MAX_SAFE_INTEGER } = Number;
const exact = v.pipe(v.number(), v.minValue(-MAX_SAFE_INTEGER), v.maxValue(MAX_SAFE_INTEGER));
export const ID = v.union([v.string(), exact, v.null()]);

const REQUEST = v.object({
  jsonrpc: v.literal('2.0'),
  id: v.optional(ID),
  method: v.string(),
  // JSON-RPC 2.0, section 4.2: they are a structured value, or are left out.
  params: v.optional(
    v.custom<object>(
      (given) => typeof given === 'object' && given !== null,
      'must be an object or a list',
    ),
  ),
});

type Id = v.InferOutput<typeof ID>;
export type Reply = { jsonrpc: '2.0'; id: Id } & ({ result: unknown } | { error: Failure });

export function errorReply(id: Id, error: unknown): Reply {
  return { jsonrpc: '2.0', id, error: failureOf(error) };
}

/** There is no reply to a notification, or to a batch of nothing else. */
export function answer(text: string, handlers: Handlers): Reply | Reply[] | undefined {
  if (hasTooManyBrackets(text)) {
    return errorReply(null, new Refusal(Code.Limit, `The line has ${TOO_MANY_BRACKETS}.`));
  }
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch (error) {
    const message = `This is not JSON (${(error as Error).message}). Send one request a line.`;
    return errorReply(null, new Refusal(Code.NotJson, message));
  }
  if (!Array.isArray(json)) return answerOne(json, handlers);
  if (json.length === 0) {
    return errorReply(null, new Refusal(Code.InvalidRequest, 'The batch is empty.'));
  }
  if (json.length > LIMITS.batch) {
    const message = `The batch has ${json.length} requests. The limit is ${LIMITS.batch}.`;
    return errorReply(null, new Refusal(Code.Limit, message));
  }
  const replies = json.flatMap((request) => answerOne(request, handlers) ?? []);
  return replies.length > 0 ? replies : undefined;
}

function answerOne(json: unknown, handlers: Handlers): Reply | undefined {
  const parsed = v.safeParse(REQUEST, json, { abortEarly: true });
  if (!parsed.success) {
    const given = (json as { id?: unknown } | null)?.id;
    const refusal = new Refusal(Code.InvalidRequest, explain('request', parsed.issues[0]));
    return errorReply(v.is(ID, given) ? given : null, refusal);
  }
  const { id, method, params } = parsed.output;
  try {
    const result = call(handlers, checkMethod(method), params ?? {});
    return id === undefined ? undefined : { jsonrpc: '2.0', id, result };
  } catch (error) {
    return id === undefined ? undefined : errorReply(id, error);
  }
}

function checkMethod(name: string): Method {
  if (Object.hasOwn(PARAMS, name)) return name as Method;
  const message = `The methods are ${Object.keys(PARAMS).join(', ')}. There is no "${name}".`;
  throw new Refusal(Code.UnknownMethod, message);
}

function call<Name extends Method>(handlers: Handlers, method: Name, params: unknown): unknown {
  if (Array.isArray(params) && params.length > 0) {
    throw new Refusal(Code.InvalidParams, 'Give the params by name, in an object.');
  }
  const parsed = v.safeParse(PARAMS[method], params, { abortEarly: true });
  if (!parsed.success) throw new Refusal(Code.InvalidParams, explain('params', parsed.issues[0]));
  return handlers[method](parsed.output);
}

function explain(root: string, issue: v.BaseIssue<unknown>): string {
  const path = [root, v.getDotPath(issue)].filter(Boolean).join('.');
  if (issue.expected === 'never') return `${path} is not known. Check its spelling.`;
  return issue.input === undefined ? `${path} is missing.` : `${path}: ${issue.message}.`;
}
