/** Reads what a browser sends. Nothing else of it reaches the rest of the server. */
import * as v from 'valibot';
import { BOTS } from '../bots/index.ts';
import { InputError } from '../model/errors.ts';
import type { ClientRequest } from '../table/online.ts';
import type { Action } from '../table/scene.ts';
import { LIMITS } from './limits.ts';

/** Only names: a path, which the command line takes for a bot, would load code. */
const BOT_NAMES = [...BOTS.keys()];
const MOST_ITEMS = 2000;

/** Control codes, halves of characters, line breaks, and the marks that reorder text. */
const UNPRINTABLE = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu;

function atMost(most: number, what: string): v.GenericSchema<string> {
  return v.pipe(v.string(), v.maxLength(most, `${what} may have at most ${most} characters.`));
}

function typed(most: number, what: string): v.GenericSchema<string> {
  return v.pipe(
    atMost(most, what),
    v.transform((text) => text.replace(UNPRINTABLE, ' ').trim()),
    v.regex(/[^\s\p{Default_Ignorable_Code_Point}]/u, `${what} cannot be empty.`),
  );
}

function listOf<Item>(item: v.GenericSchema<unknown, Item>): v.GenericSchema<unknown, Item[]> {
  return v.pipe(v.array(item), v.maxLength(MOST_ITEMS));
}

const word = atMost(1000, 'A word');
const whole = v.pipe(v.number(), v.safeInteger());
const count = v.pipe(whole, v.minValue(0));
const id = v.pipe(v.string(), v.regex(/^[\w-]{1,64}$/));
const name = typed(LIMITS.name, 'A name');
const list = atMost(LIMITS.list, 'A list');
const deck = v.object({ name: word, text: list, standIns: v.optional(v.boolean()) });
const entity = v.union([v.object({ player: whole }), v.object({ object: whole })]);

/** The fields of every type of action. The engine then looks for it among its options. */
const action = v.object({
  type: word,
  object: v.exactOptional(whole),
  name: v.exactOptional(word),
  way: v.exactOptional(word),
  ability: v.exactOptional(whole),
  player: v.exactOptional(whole),
  value: v.exactOptional(v.union([whole, word])),
  label: v.exactOptional(atMost(5000, 'A label')),
  index: v.exactOptional(whole),
}) as unknown as v.GenericSchema<unknown, Action>;

const answer = v.variant('type', [
  v.object({
    type: v.literal('act'),
    action,
    byHand: v.optional(v.boolean()),
    always: v.optional(v.boolean()),
  }),
  v.object({ type: v.literal('repeat'), plays: count, times: whole }),
  v.object({
    type: v.literal('declare'),
    pairings: listOf(v.object({ creature: whole, against: entity })),
  }),
  v.object({ type: v.literal('divide'), amounts: listOf(count) }),
  v.object({ type: v.literal('order'), actions: listOf(action) }),
  v.object({ type: v.literal('sift'), top: listOf(action), away: listOf(action) }),
  v.object({ type: v.literal('anyOrder') }),
  v.object({ type: v.literal('payByHand') }),
  v.object({ type: v.literal('passUntil') }),
]);

const move = v.variant('type', [
  v.object({ type: v.literal('answer'), prompt: count, answer }),
  v.object({ type: v.literal('takeOver'), what: v.picklist(['loop', 'questions']) }),
  v.object({ type: v.literal('concede') }),
  v.object({ type: v.literal('askUndo') }),
  v.object({ type: v.literal('voteUndo'), request: count, agrees: v.boolean() }),
]);

const stops = v.pipe(
  v.record(atMost(50, 'A step'), v.picklist(['always', 'able'])),
  v.maxEntries(50),
);
const habits = v.object({
  stops: v.object({ own: stops, other: stops }),
  fullControl: v.boolean(),
});

const CLOCK = 'A clock has 1 to 180 minutes.';
const settings = v.object({
  kind: v.picklist(['duel', 'match', 'commander', 'draft', 'sealed']),
  seats: count,
  minutes: v.nullable(v.pipe(whole, v.minValue(1, CLOCK), v.maxValue(180, CLOCK))),
  bot: v.picklist(BOT_NAMES, `The bots are ${BOT_NAMES.join(', ')}.`),
  cards: v.optional(v.lazy((given) => (typeof given === 'string' ? word : deck))),
});

const change = v.variant('type', [
  v.object({ type: v.literal('sit'), name, deck: v.optional(deck) }),
  v.object({ type: v.literal('vacate'), seat: count }),
  v.object({ type: v.literal('start'), botDecks: listOf(deck) }),
  v.object({ type: v.literal('pick'), taken: count, card: word }),
  v.object({
    type: v.literal('build'),
    round: count,
    counts: v.pipe(v.record(word, count), v.maxEntries(LIMITS.deckCards)),
  }),
  v.object({
    type: v.literal('nextGame'),
    game: id,
    list: v.optional(list),
    playsFirst: v.boolean(),
  }),
  v.object({ type: v.literal('rematch'), session: count }),
  v.object({ type: v.literal('chat'), name, text: typed(LIMITS.chatLine, 'A chat line') }),
]);

const request: v.GenericSchema<unknown, ClientRequest> = v.variant('type', [
  v.object({ type: v.literal('create'), id, settings }),
  v.object({ type: v.literal('enter'), room: word, habits }),
  v.object({ type: v.literal('change'), id, change }),
  v.object({ type: v.literal('close') }),
  v.object({ type: v.literal('habits'), habits }),
  v.object({ type: v.literal('watch'), match: count }),
  v.object({ type: v.literal('move'), id, game: id, move }),
  v.object({ type: v.literal('reasons'), game: id, handle: whole }),
  v.object({ type: v.literal('intermission') }),
  v.object({ type: v.literal('replay'), game: id }),
]);

function notUnderstood(issue: v.BaseIssue<unknown>): string {
  return issue.type === 'parse_json'
    ? 'A request must be JSON.'
    : 'The server does not understand that request. Reload the page.';
}

export function parseRequest(text: unknown): ClientRequest {
  const json = v.pipe(atMost(LIMITS.message, 'A message'), v.parseJson());
  const config = { abortEarly: true, message: notUnderstood };
  const outer = v.safeParse(json, text, config);
  const read = outer.success ? v.safeParse(request, outer.output, config) : outer;
  if (!read.success) throw new InputError(read.issues[0].message);
  return read.output;
}
