/** The shapes of choice that many rules share. */
import type { Effect } from '../model/definition/index.ts';
import { type Entity, NO_OBJECT, type ObjectId, type PlayerId } from '../model/ids.ts';
import { NONE } from '../state/lists.ts';
import {
  DONE,
  entityOption,
  makeQuestion,
  NO,
  numberOption,
  type Option,
  type Question,
  YES,
} from './question.ts';
import type { Rules } from './rules.ts';

/** Who is asked, and what for. */
export interface Prompt {
  readonly player: PlayerId;
  readonly reason: string;
  readonly source: ObjectId;
  readonly effects?: readonly Effect[];
  /** For a choice of targets. */
  readonly ref?: number;
  /** As in a `Question`. */
  readonly isDetail?: true;
  readonly isPrivate?: boolean;
}

/** CR 608.2d: an impossible action cannot be chosen. */
export function confirm(game: Rules, prompt: Prompt, possible = true): boolean {
  const options = possible ? [NO, YES] : [NO];
  const question = makeQuestion(prompt.player, 'confirm', prompt.reason, prompt.source, options);
  question.effects = prompt.effects ?? NONE;
  question.isPrivate = true;
  return game.ask(question);
}

export function chooseOption<Payload>(
  game: Rules,
  prompt: Prompt,
  options: readonly Option<Payload>[],
): Payload {
  const question = makeQuestion(prompt.player, 'option', prompt.reason, prompt.source, options);
  question.effects = prompt.effects ?? NONE;
  question.isDetail = prompt.isDetail === true;
  question.isPrivate = prompt.isPrivate === true;
  return game.ask(question);
}

export function numberOptions(least: number, most: number): Option<number>[] {
  const options: Option<number>[] = [];
  for (let value = least; value <= most; value++) options.push(numberOption(value));
  return options;
}

export function chooseNumber(
  game: Rules,
  prompt: Prompt,
  least: number,
  most: number,
  subject = NO_OBJECT,
): number {
  const question = makeQuestion(
    prompt.player,
    'number',
    prompt.reason,
    prompt.source,
    numberOptions(least, most),
  );
  question.effects = prompt.effects ?? NONE;
  question.subject = subject;
  return game.ask(question);
}

/** Whether the player is asked even where they have no choice, so that the others cannot tell. */
export function mustAsk(
  { state }: Rules,
  { isPrivate }: { readonly isPrivate?: boolean },
): boolean {
  return isPrivate === true && !state.quick;
}

const ANY_NUMBER = 1_000_000;

function pickQuestion<Payload>(
  prompt: Prompt,
  options: readonly Option<Payload>[],
  picked: number,
  most: number,
): Question<Payload> {
  const kind = prompt.ref === undefined ? 'choose' : 'target';
  const question = makeQuestion(prompt.player, kind, prompt.reason, prompt.source, options);
  question.effects = prompt.effects ?? NONE;
  question.ref = prompt.ref ?? -1;
  question.picked = picked;
  question.isDetail = prompt.isDetail === true;
  question.isPrivate = prompt.isPrivate === true;
  // One `Infinity` would make V8 keep this field as a float, and convert every later question.
  question.most = most < ANY_NUMBER ? most : ANY_NUMBER;
  return question;
}

/**
 * A choice of many, as a series of single picks. `offer` lists what may be picked next, and must
 * list only what leaves the choice possible to finish.
 */
export function chooseSeries<Picked extends Entity>(
  game: Rules,
  prompt: Prompt,
  least: number | ((picked: readonly Picked[]) => boolean),
  most: number,
  offer: (picked: readonly Picked[]) => readonly Picked[],
): Picked[] {
  const picked: Picked[] = [];
  while (picked.length < most) {
    const isEnough = typeof least === 'number' ? picked.length >= least : least(picked);
    const options: Option<Picked | undefined>[] = isEnough ? [DONE] : [];
    for (const entity of offer(picked)) options.push(entityOption(entity));
    if (options.length === 0 && !mustAsk(game, prompt)) break;
    if (options.length === 0) options.push(DONE);
    const pick = game.ask(pickQuestion(prompt, options, picked.length, most));
    if (pick === undefined) break;
    picked.push(pick);
  }
  return picked;
}

/** Takes as many as there are when there are fewer than `least` (CR 609.3). */
export function chooseSome<Picked extends Entity>(
  game: Rules,
  prompt: Prompt,
  candidates: readonly Picked[],
  least: number,
  most: number,
): Picked[] {
  if (least === 1 && most === 1 && candidates.length > 0)
    return [game.ask(pickQuestion(prompt, candidates.map(entityOption), 0, most))];
  if (candidates.length > 1 && candidates.length <= least && !mustAsk(game, prompt)) {
    game.asker.skipped?.(pickQuestion(prompt, candidates.map(entityOption), 0, most));
    return candidates.slice();
  }
  return chooseSeries<Picked>(game, prompt, least, most, (picked) =>
    picked.length === 0 ? candidates : candidates.filter((entity) => !picked.includes(entity)),
  );
}

export function chooseOne<Picked extends Entity>(
  game: Rules,
  prompt: Prompt,
  candidates: readonly Picked[],
): Picked | undefined {
  return chooseSome(game, prompt, candidates, 1, 1)[0];
}

/** The player arranges the cards, naming the topmost first. */
export function chooseOrder(game: Rules, prompt: Prompt, cards: readonly ObjectId[]): ObjectId[] {
  const rest = cards.slice();
  const order: ObjectId[] = [];
  while (rest.length > 0 && cards.length > 1) {
    const next = game.ask(pickQuestion(prompt, rest.map(entityOption), order.length, cards.length));
    order.push(next);
    rest.splice(rest.indexOf(next), 1);
  }
  return [...order, ...rest];
}
