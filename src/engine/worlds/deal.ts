/** Deals afresh the cards that a player does not know: from the true decks, or from a guess. */
import type { CardDefinition } from '../../model/definition/index.ts';
import { InputError } from '../../model/errors.ts';
import { slotOf, type ObjectId, type PlayerId } from '../../model/ids.ts';
import { knows } from '../../rules/knowledge.ts';
import { loadCard } from '../../rules/turn/setup.ts';
import type { Printing } from '../../state/characteristics.ts';
import { Flag, copyObject, hasFlag, type GameObject } from '../../state/objects.ts';
import { makeBlankPrinting } from '../../state/printing.ts';
import type { Random } from '../../state/random.ts';
import type { GameState } from '../../state/state.ts';
import { Zone } from '../../state/zones.ts';
import type { Guess } from '../bot.ts';
import { byOwner, redeal } from '../sample.ts';
import { checkSeat } from '../setup.ts';
import { guessSecrets } from '../../rules/designations/secrets.ts';

const BLANK = makeBlankPrinting('');

export interface Belief {
  readonly player: PlayerId;
  /** Without the decks, an opponent's unseen cards are taken to be copies of those seen. */
  readonly knowsDecks: boolean;
  readonly guesses: readonly Guess[];
}

/** The state `then`, with the cards dealt afresh that the player knew neither then nor now, but for the `kept`. */
export function dealAfresh(
  then: GameState,
  now: GameState,
  { player, knowsDecks, guesses }: Belief,
  random: Random,
  kept: ReadonlySet<ObjectId> = new Set(),
): GameState {
  const unknown: GameObject[] = [];
  for (const zone of then.zones) {
    for (const id of zone) {
      const card = then.objects[slotOf(id)]!;
      const later = now.objects[slotOf(id)];
      if (!knows(player, card) && later && !knows(player, later) && !kept.has(id))
        unknown.push(card);
    }
  }
  // The player knows which cards a jumble holds, if not their order.
  const jumbles = then.jumbles.filter(({ knownBy }) => knownBy & (1 << player));
  const isJumbled = ({ id }: GameObject): boolean =>
    jumbles.some(({ cards }) => cards.includes(id));
  const [dealt, made] = partition(
    unknown,
    (card) => knowsDecks || card.owner === player || isJumbled(card),
  );
  const state = redeal(then, dealt, byOwner(then, player), random);
  guessSecrets(state, player, (limit) => random.below(limit));
  if (!knowsDecks) {
    const seen = cardsSeen(now, player);
    for (const card of made) {
      const models = seen.filter(({ owner }) => owner === card.owner);
      reprint(state, card, models[random.below(models.length)]?.printing ?? BLANK);
    }
  }
  for (const guess of guesses) {
    const owner = checkSeat(guess.player, state.players.length);
    const [jumbled, open] = partition(
      unknown.filter((card) => card.owner === owner),
      isJumbled,
    );
    const seen = [...cardsSeen(now, player).filter((card) => card.owner === owner), ...jumbled];
    if (guess.deck) dealFromList(state, open, unseenOf(state, guess.deck, seen), random);
    if (guess.hand) fillHand(state, open, now, guess.hand, random);
  }
  return state;
}

function partition<Item>(items: Item[], test: (item: Item) => boolean): [Item[], Item[]] {
  return [items.filter(test), items.filter((item) => !test(item))];
}

/** Sorted, since the order of a zone may tell of hidden cards. */
function cardsSeen(state: GameState, player: PlayerId): GameObject[] {
  return state.zones
    .flat()
    .map((id) => state.objects[slotOf(id)]!)
    .filter((card) => !hasFlag(card, Flag.NotCard) && knows(player, card))
    .sort(
      (one, other) =>
        Number(one.base.name > other.base.name) - Number(one.base.name < other.base.name),
    );
}

function reprint(state: GameState, card: GameObject, printing: Printing): void {
  const copy = copyObject(card);
  copy.printing = printing;
  if (!hasFlag(card, Flag.FaceDown)) copy.base = printing.front;
  state.objects[slotOf(card.id)] = copy;
}

/** The game must from now on keep track of what this card may ask about. */
function admit(state: GameState, card: CardDefinition): Printing {
  const { printing, remembers, graveyardHears } = loadCard(card);
  state.remembers |= remembers;
  state.graveyardHears |= graveyardHears;
  return printing;
}

/** What is left of a list without the cards that were seen. If nothing is, it is the whole list. */
function unseenOf(
  state: GameState,
  deck: readonly CardDefinition[],
  seen: readonly GameObject[],
): Printing[] {
  if (deck.length === 0) throw new InputError('The deck of a guess has no cards.');
  const whole = deck.map((card) => admit(state, card));
  const left = whole.slice();
  for (const { printing } of seen) {
    const position = left.findIndex(({ front }) => front.name === printing.front.name);
    if (position >= 0) left.splice(position, 1);
  }
  return left.length > 0 ? left : whole;
}

/** A list that is too short is dealt again. */
function dealFromList(
  state: GameState,
  cards: readonly GameObject[],
  list: readonly Printing[],
  random: Random,
): void {
  let pile: Printing[] = [];
  for (const card of random.shuffled(cards)) {
    if (pile.length === 0) pile = random.shuffled(list);
    reprint(state, card, pile.pop()!);
  }
}

/** Each card comes from among its owner's other unknown ones, if a copy is there. */
function fillHand(
  state: GameState,
  unknown: readonly GameObject[],
  now: GameState,
  hand: readonly CardDefinition[],
  random: Random,
): void {
  const printingOf = ({ id }: GameObject): Printing => state.objects[slotOf(id)]!.printing;
  const free = random.shuffled(unknown);
  for (const printing of hand.map((card) => admit(state, card))) {
    const place = free.find(({ id }) => now.objects[slotOf(id)]!.zone === Zone.Hand);
    if (place === undefined) return;
    const copy = free.find((card) => printingOf(card).front.name === printing.front.name);
    if (copy !== undefined) reprint(state, copy, printingOf(place));
    reprint(state, place, printing);
    free.splice(free.indexOf(place), 1);
  }
}
