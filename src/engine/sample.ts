/** Deals afresh the cards that one player cannot know, so that a bot can search without peeking. */
import { slotOf, type ObjectId, type PlayerId } from '../model/ids.ts';
import { knows } from '../rules/knowledge.ts';
import { collect } from '../state/lists.ts';
import { copyObject, Flag, hasFlag, type GameObject } from '../state/objects.ts';
import { Random, seedRandom } from '../state/random.ts';
import { copyState, type GameState } from '../state/state.ts';
import { Zone } from '../state/zones.ts';
import { describeOptions } from './decisions.ts';
import {
  keyOfAnswer,
  ReplayError,
  restore,
  snapshotOf,
  type Environment,
  type Position,
} from './position.ts';
import { makeView } from './view.ts';

/** A deal can fail where what happened earlier in the segment depended on a hidden card. */
const ATTEMPTS = 12;

/** Cards with the same key may trade places. */
type Grouping = (card: GameObject) => unknown;

/** A set of cards that the player knows to lie together stays together. */
export function byOwner({ jumbles }: GameState, player: PlayerId): Grouping {
  const known = jumbles.filter(({ knownBy }) => knownBy & (1 << player));
  return ({ id, owner }) => owner + 8 * (1 + known.findIndex(({ cards }) => cards.includes(id)));
}

/** Exchanges unknown cards within their groups. Ids and positions stay, and so does being face down. */
export function redeal(
  state: GameState,
  unknown: readonly GameObject[],
  groupOf: Grouping,
  random: Random,
): GameState {
  const dealt = copyState(state);
  const groups = groupBy(unknown, groupOf);
  for (const group of [...groups.keys()].sort()) {
    const cards = groups.get(group)!;
    // Sorted first, so that the new deal owes nothing to the true one.
    const byName = groupBy(cards, ({ printing }) => printing.front.name);
    const sorted = collect([...byName.keys()].sort(), (name) => byName.get(name)!);
    const printings = sorted.map(({ printing }) => printing);
    random.shuffled(printings).forEach((printing, index) => {
      const card = copyObject(cards[index]!);
      card.printing = printing;
      if (!hasFlag(card, Flag.FaceDown)) card.base = printing.front;
      dealt.objects[slotOf(card.id)] = card;
    });
  }
  return dealt;
}

function groupBy(cards: readonly GameObject[], keyOf: Grouping): Map<unknown, GameObject[]> {
  const groups = new Map<unknown, GameObject[]>();
  for (const card of cards) {
    const key = keyOf(card);
    const group = groups.get(key);
    if (group === undefined) groups.set(key, [card]);
    else group.push(card);
  }
  return groups;
}

function namedSlots({ answers }: Position): number[] {
  return answers.map((answer) => slotOf(Number(keyOfAnswer(answer).split(':')[1]) as ObjectId));
}

/** Unknown at the snapshot, unknown still, and not named by an answer since. */
function unknownCards(position: Position, player: PlayerId): GameObject[] {
  const { start, live } = position;
  const named = namedSlots(position);
  return start.state.zones
    .flat()
    .map((id) => start.state.objects[slotOf(id)]!)
    .filter((card) => {
      const now = live.state.objects[slotOf(card.id)];
      const stillUnknown = now !== null && now !== undefined && !knows(player, now);
      return !knows(player, card) && stillUnknown && !named.includes(slotOf(card.id));
    });
}

/** A search offers one card of each name. With its twins elsewhere, it might offer another. */
function withoutTwinsOfNamed(position: Position, cards: readonly GameObject[]): GameObject[] {
  const named = namedSlots(position).flatMap((slot) => position.start.state.objects[slot] ?? []);
  const isTwin = (one: GameObject, other: GameObject): boolean =>
    one.zone === other.zone && one.owner === other.owner && one.base.name === other.base.name;
  return cards.filter((card) => !named.some((one) => isTwin(one, card)));
}

function appearance({ live, question }: Position, player: PlayerId): string {
  const options = question?.player === player ? describeOptions(live, question) : null;
  return JSON.stringify([makeView(live, player, question), options]);
}

export function samplePosition(
  environment: Environment,
  position: Position,
  player: PlayerId,
  seed: number,
): Position {
  const random = new Random(seedRandom(seed));

  const expected = appearance(position, player);
  // The answers so far are replayed with the old generator, and only the future is reseeded.
  const answers = [...position.answers, `reseed ${random.below(2 ** 31)}`];
  for (const [unknown, groupOf] of dealsFor(position, player)) {
    for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
      const start = snapshotOf(redeal(position.start.state, unknown, groupOf, random));
      try {
        const sampled = restore(environment, start, answers, null);
        if (appearance(sampled, player) === expected) return sampled;
      } catch (error) {
        if (!(error instanceof ReplayError)) throw error;
      }
    }
  }
  return restore(environment, position.start, answers, null);
}

/** Ever narrower deals, for a segment that has shown the player more than single cards, as a search does. */
function* dealsFor(
  position: Position,
  player: PlayerId,
): Generator<[readonly GameObject[], Grouping]> {
  const { start, live } = position;
  const owner = byOwner(start.state, player);
  const unknown = unknownCards(position, player);
  yield [unknown, owner];
  const unnamed = withoutTwinsOfNamed(position, unknown);
  yield [unnamed, owner];
  const unmoved = unnamed.filter(({ id }) => live.find(id) !== undefined);
  yield [unmoved, owner];
  // What a library holds may be known, and which of its cards were offered. Its order is not.
  const offered = position.question?.options.map(({ entity }) => entity) ?? [];
  const isSeen = (library: number): boolean =>
    unmoved.some(({ id, owner: one }) => one === library && offered.includes(id));
  yield [
    unmoved,
    (card) => `${String(owner(card))} ${card.zone === Zone.Library && isSeen(card.owner)}`,
  ];
  yield [unmoved, (card) => `${String(owner(card))} ${card.zone}`];
  for (let seat = 0; seat < live.state.players.length; seat++) {
    yield [unmoved.filter((card) => card.owner !== seat || card.zone === Zone.Library), owner];
    yield [unmoved.filter((card) => card.owner !== seat), owner];
  }
}
