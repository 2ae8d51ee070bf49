/** What the Python package asks. It checks no setting itself, so all are checked here. */
import * as v from 'valibot';
import { InputError } from '../../model/errors.ts';

const number = v.optional(v.number());
const deck = v.object({ text: v.string(), name: v.string() });
const batch = v.number();
const actions = v.array(v.union([v.number(), v.string()]));
const words = v.optional(v.array(v.string()));

const SETTINGS = v.strictObject({
  decks: v.optional(v.array(v.array(deck))),
  start: v.optional(v.array(deck)),
  redeal: v.optional(v.boolean()),
  cards: words,
  ruleset: v.optional(v.string()),
  modules: words,
  scripts: words,
  vocabulary: words,
  maxEvents: number,
  opponent: v.optional(v.string()),
  first: number,
  fullControl: v.optional(v.array(v.number())),
  maxOptions: number,
  maxObjects: number,
  maxTurns: number,
  maxSteps: number,
  shaping: v.optional(v.record(v.string(), v.number())),
  illegal: v.optional(v.picklist(['throw', 'ignore'])),
});

const CALL = v.variant('do', [
  v.object({ do: v.literal('open'), size: v.number(), settings: SETTINGS }),
  v.object({
    do: v.literal('reset'),
    batch,
    seeds: v.array(v.nullable(v.number())),
    only: v.optional(v.array(v.boolean())),
  }),
  v.object({ do: v.literal('check'), batch, actions }),
  v.object({ do: v.literal('step'), batch, actions }),
  v.object({ do: v.literal('render'), batch }),
  v.object({ do: v.literal('save'), batch }),
  v.object({ do: v.literal('load'), batch, saves: v.array(v.nullable(v.string())) }),
  v.object({ do: v.literal('observe'), batch, player: number }),
  v.object({ do: v.literal('describe'), batch, player: v.number() }),
  v.object({ do: v.literal('fork'), batch }),
  v.object({ do: v.literal('sample'), batch, seed: v.number() }),
  v.object({ do: v.literal('record'), batch, seed: v.number(), bots: v.array(v.string()) }),
]);

/** `release` lists the batches that Python has let go of since its last request. */
const REQUEST = v.object({ call: CALL, release: v.array(batch) });

export type PipeSettings = v.InferOutput<typeof SETTINGS>;
export type Call = v.InferOutput<typeof CALL>;

export function parseRequest(line: string): v.InferOutput<typeof REQUEST> {
  let json: unknown;
  try {
    json = JSON.parse(line);
  } catch {
    throw new InputError('The request is not JSON. Only the Python package can use this command.');
  }
  const { success, output, issues } = v.safeParse(REQUEST, json, { abortEarly: true });
  if (success) return output;
  const path = v.getDotPath(issues[0])?.replace(/^call\.(settings\.)?/, '') ?? 'The request';
  throw new InputError(`${path}: ${issues[0].message}.`);
}
