/** Positions for worlds: at any decision, even in the middle of a resolution. */
import { isPlayer, slotOf, type ObjectId } from '../../model/ids.ts';
import { Aspect } from '../../rules/aspects.ts';
import { Indexes } from '../../rules/indexes.ts';
import { knows } from '../../rules/knowledge.ts';
import type { Question } from '../../rules/question.ts';
import type { Rules } from '../../rules/rules.ts';
import { NONE } from '../../state/lists.ts';
import { Random, seedRandom } from '../../state/random.ts';
import { copyState, type GameState } from '../../state/state.ts';
import { isHidden, zoneIndex } from '../../state/zones.ts';
import { describeOptions } from '../decisions.ts';
import {
  proceed,
  ReplayError,
  restore,
  snapshotOf,
  type Adapter,
  type Environment,
  type GivenAnswer,
  type Position,
  type Redeal,
} from '../position.ts';
import { dealAfresh, type Belief } from './deal.ts';
import { guessingSecrets } from './secret-answers.ts';

const DEAL_STREAM = -2;
/** A deal can fail where what happened earlier in the segment depended on a hidden card. */
const ATTEMPTS = 8;

/** How a game came to its present question from the last state that could be copied. */
export interface Trail {
  readonly state: GameState;
  readonly answers: readonly GivenAnswer[];
  readonly live: Rules;
  readonly question: Question;
}

export function trailOf({ start, answers, live, question }: Position): Trail {
  return { state: start.state, answers, live, question: question! };
}

/** The same position, from which questions with one option are no longer asked. */
export function quickened(environment: Environment, position: Position): Position {
  const { start, live, question } = position;
  if (question === undefined || live.state.quick) return position;
  if (start.state !== live.state) return proceed(environment, position, 'quick 1', null);
  return restingAt(environment, copyState(live.state), question);
}

/** No option depends on a card that its player does not know, so the question stands in any deal. */
function restingAt(environment: Environment, state: GameState, question: Question): Position {
  state.quick = true;
  return restore(environment, { state, indexes: Indexes.empty(state), question }, NONE, null);
}

export function sampleAlong(
  environment: Environment,
  trail: Trail,
  belief: Belief,
  seed: number,
): Position {
  const { live, question } = trail;
  const random = new Random(seedRandom(seed, DEAL_STREAM));
  if (trail.state === live.state) {
    const state = dealAfresh(live.state, live.state, belief, random);
    state.random = seedRandom(seed);
    return restingAt(environment, state, question);
  }
  // The past needs the old generator. The future must owe nothing to it.
  const future = [`reseed ${seed}`, 'quick 1'];
  const earlier = mayDealEarlier(trail) && dealEarlier(environment, trail, belief, random, future);
  if (earlier) return earlier;
  const answers = [...trail.answers, dealInPlace(trail, belief, random), ...future];
  return restore(
    environment,
    snapshotOf(trail.state),
    answers,
    null,
    guessingSecrets(question, random),
  );
}

/** Not if the segment has shown the player which cards lie in a jumble, or was dealt in place before. */
function mayDealEarlier({ state, live, answers, question }: Trail): boolean {
  const hasNewJumble = live.state.jumbles.some(
    (jumble) => jumble.knownBy & (1 << question.player) && !state.jumbles.includes(jumble),
  );
  return !hasNewJumble && answers.every((answer) => typeof answer !== 'function');
}

/**
 * Deals before the segment, so that all of it has happened with the new cards. There is no position
 * if no deal was found that leads to the same decision.
 */
function dealEarlier(
  environment: Environment,
  trail: Trail,
  belief: Belief,
  random: Random,
  future: readonly string[],
): Position | undefined {
  const { live, question } = trail;
  const answers = [...trail.answers, ...future];
  const expected = appearanceOf(live, question);
  const adapt = guessingSecrets(question, random) ?? searchesAgain(trail);
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    const start = snapshotOf(dealAfresh(trail.state, live.state, belief, random));
    try {
      const position = restore(environment, start, answers, null, adapt);
      if (position.question && appearanceOf(position.live, position.question) === expected)
        return position;
    } catch (error) {
      if (!(error instanceof ReplayError)) throw error;
    }
  }
  return undefined;
}

/**
 * Lets the segment happen as it did, and deals at the question itself, which cannot fail. The rules
 * may hold a list of the cards in a zone that is being searched, so those change only their order.
 */
function dealInPlace({ live, question }: Trail, belief: Belief, random: Random): Redeal {
  const searched = question.options.flatMap(({ entity }) => {
    const card = isPlayer(entity) ? undefined : live.find(entity);
    return card && !knows(belief.player, card) && isHidden(card.zone)
      ? [zoneIndex(card.zone, card.owner)]
      : [];
  });
  const { zones, jumbles } = live.state;
  const kept = new Set(searched.flatMap((index) => zones[index]!));
  const dealt = dealAfresh(live.state, live.state, belief, random, kept);
  const isLoose = (id: ObjectId): boolean =>
    !knows(belief.player, live.object(id)) && !jumbles.some(({ cards }) => cards.includes(id));
  for (const index of new Set(searched)) {
    const loose = random.shuffled(zones[index]!.filter(isLoose).sort((one, other) => one - other));
    dealt.zones[index] = zones[index]!.map((id) => (isLoose(id) ? loose.pop()! : id));
  }
  return (game) => {
    const { objects, zones: lists, remembers, graveyardHears } = copyState(dealt);
    Object.assign(game.state, { remembers, graveyardHears });
    Object.assign(game.state.objects, objects);
    Object.assign(game.state.zones, lists);
    game.changed(Aspect.All);
  };
}

/** The cards that a search shows lie elsewhere in another deal, so they go by their names. */
function appearanceOf(game: Rules, question: Question): string {
  const options = describeOptions(game, question).map((option) =>
    question.reason === 'search' ? { ...option, object: 0 } : option,
  );
  return JSON.stringify([question.player, question.kind, options]);
}

function searchesAgain({ state, question: { player } }: Trail): Adapter {
  return (world, question, answer) => {
    if (question.reason !== 'search' || typeof answer === 'string' || answer.type !== 'object')
      return answer;
    if (question.options.some(({ entity }) => entity === answer.entity)) return answer;
    // A search offers one card of each name, and here that name is on another card.
    const name = state.objects[slotOf(answer.entity as ObjectId)]?.base.name;
    const isKnown = question.player === player;
    // What another player has found is not known, so it may be anything.
    const found = question.options.findLast(
      ({ entity }) => !isKnown || (!isPlayer(entity) && world.find(entity)?.base.name === name),
    );
    return found ?? answer;
  };
}
