/** Worlds for the built-in search: at any decision, even in the middle of a resolution. */
import { isPlayer, slotOf, type PlayerId } from '../model/ids.ts';
import { knows } from '../rules/knowledge.ts';
import type { Question } from '../rules/question.ts';
import type { Rules } from '../rules/rules.ts';
import { Flag, copyObject, type GameObject } from '../state/objects.ts';
import { makeBlankPrinting } from '../state/printing.ts';
import { Random, seedRandom } from '../state/random.ts';
import type { GameState } from '../state/state.ts';
import { keyOfAnswer, type GivenAnswer } from './position.ts';
import { byOwner, redeal } from './sample.ts';

const DEAL_STREAM = -2;
const BLANK = makeBlankPrinting('');

/** How a game came to its present question from the last state that could be copied. */
export interface Trail {
  readonly state: GameState;
  readonly answers: readonly GivenAnswer[];
}

/** The state with the cards dealt afresh that the player knew neither then nor now. */
export function dealAfresh(
  then: GameState,
  now: GameState,
  player: PlayerId,
  seed: number,
  knowsDecks: boolean,
): GameState {
  const unknown: GameObject[] = [];
  for (const zone of then.zones) {
    for (const id of zone) {
      const card = then.objects[slotOf(id)]!;
      const later = now.objects[slotOf(id)];
      if (!knows(player, card) && later && !knows(player, later)) unknown.push(card);
    }
  }
  const random = new Random(seedRandom(seed, DEAL_STREAM));
  const dealt = knowsDecks ? unknown : unknown.filter(({ owner }) => owner === player);
  const state = redeal(then, dealt, byOwner(then, player), random);
  if (knowsDecks) return state;
  // An opponent's unseen cards are taken to be further copies of those that have been seen.
  const seen = now.zones
    .flat()
    .map((id) => now.objects[slotOf(id)]!)
    .filter((card) => !(card.flags & Flag.NotCard) && knows(player, card))
    .sort(
      (one, other) =>
        Number(one.base.name > other.base.name) - Number(one.base.name < other.base.name),
    );
  for (const card of unknown) {
    if (card.owner === player) continue;
    const models = seen.filter(({ owner }) => owner === card.owner);
    const guess = copyObject(card);
    guess.printing = models[random.below(models.length)]?.printing ?? BLANK;
    if (!(card.flags & Flag.FaceDown)) guess.base = guess.printing.front;
    state.objects[slotOf(card.id)] = guess;
  }
  return state;
}

/** The position of an earlier answer among the options that a sampled world offers, or -1. */
export function findAgain(
  world: Rules,
  question: Question,
  answer: GivenAnswer,
  trail: Trail,
  seat: PlayerId,
): number {
  const key = keyOfAnswer(answer);
  const position = question.options.findIndex((option) => keyOfAnswer(option) === key);
  if (question.reason !== 'search' || typeof answer === 'string' || answer.type !== 'object')
    return position;
  // What another player has found is not known, so it may be anything.
  if (question.player !== seat) return question.options.length - 1;
  // A search offers one card of each name, and here that name is on another card.
  const name = trail.state.objects[slotOf(answer.entity as GameObject['id'])]?.base.name;
  return question.options.findIndex(
    ({ entity }) => !isPlayer(entity) && world.find(entity)?.base.name === name,
  );
}
