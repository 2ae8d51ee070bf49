/** Which way to cast a card the words of `using` mean. */
import type { ObjectId } from '../../model/ids.ts';
import { abilitiesOf } from '../../rules/abilities/ability-set.ts';
import { shownAs, type Way } from '../../rules/casting/ways.ts';
import type { Option } from '../../rules/question.ts';
import type { Rules } from '../../rules/rules.ts';
import { namesCost, showCost, wordsOfCost } from '../naming/cost-words.ts';

/** The ways to cast that need no entry in `using` when the card has no normal way. */
const GRANTED_WAYS = ['free', 'plot', 'graveyard', 'aftermath'];

function namesOf({ name }: Way): string[] {
  return name.split(', ');
}

/** The parts of its alternative cost, but for words that an additional cost of the card goes by. */
export function costWordsOf(game: Rules, card: ObjectId, way: Way): string[] {
  if (way.alternative === null) return [];
  const { additional } = abilitiesOf(game.traits(shownAs(game.object(card), way)));
  const taken = additional.flatMap(({ options }) => options.map(({ verb }) => verb));
  const words = wordsOfCost(way.alternative.definition, way.keepsCost);
  // Where there is a choice, a bare `pay` means mana.
  if (words.includes('payLife') && !taken.includes('mana')) words.push('pay');
  return words.filter((word) => !taken.includes(word));
}

/** A way's own name comes before a word of its cost. */
export function waysNamed(
  game: Rules,
  card: ObjectId,
  ways: readonly Way[],
  using: readonly string[],
): Way[] {
  const isUsed = (verb: string): boolean => using.some((word) => namesCost(word, verb));
  const named = ways.filter((way) => namesOf(way).some(isUsed));
  return named.length > 0 ? named : ways.filter((way) => costWordsOf(game, card, way).some(isUsed));
}

export function castsMeant(
  game: Rules,
  card: ObjectId,
  options: readonly Option[],
  using: readonly string[],
): Option[] {
  const ways = options.map(({ payload }) => payload as Way);
  const unnamed = ways.filter((way) => namesOf(way)[0] === 'normal');
  const forManaCost = unnamed.filter(({ alternative }) => alternative === null);
  const normal = forManaCost.length > 0 ? forManaCost : unnamed;
  const granted = ways.filter((way) => GRANTED_WAYS.includes(namesOf(way)[0]!));
  const named = waysNamed(game, card, ways, using);
  const isFree = using.some((word) => namesCost(word, 'free'));
  const meant = named.length > 0 ? named : normal.length > 0 && !isFree ? normal : granted;
  return options.filter(({ payload }) => meant.includes(payload as Way));
}

/** The words that pick these ways to cast, as a message lists them. */
export function wordsOnOffer(game: Rules, casts: readonly Option[]): string[] {
  const words = casts.flatMap(({ entity, payload }) => {
    const way = payload as Way;
    const [name] = namesOf(way);
    const parts = costWordsOf(game, entity as ObjectId, way).filter((word) => word !== 'pay');
    const isByKeyword = name !== way.alternative?.verb;
    return isByKeyword || parts.length === 0 ? [name!] : parts;
  });
  return [...new Set(words.map(showCost))];
}
