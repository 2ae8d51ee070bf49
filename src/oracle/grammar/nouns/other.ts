/** "Other" and "another": other than what? */
import type { Filter } from '../../../model/definition/index.ts';
import { bound, CANDIDATE, is, not, SELF, YOU } from '../../../model/definition/shorthand.ts';
import { CARD_TYPES, isOneOf } from '../../../model/words.ts';
import { literal, type Phrase, rule } from '../../parser/phrase.ts';
import type { Scope } from '../../parser/scope.ts';
import type { Description } from './descriptions.ts';

/** Narrows the noun that follows, by what had been mentioned before the word. */
export type Other = (described: Description, isTarget?: boolean) => Description;

const GENERAL = ['permanent', 'card'];

/** Whether a thing that was called by those nouns could fit the description. */
function overlaps(nouns: readonly string[], { nouns: wanted }: Description): boolean {
  if (wanted.includes('permanent card')) return nouns.includes('card');
  const specific = wanted.filter((noun) => !GENERAL.includes(noun));
  if (specific.length === 0) return nouns.includes(wanted[0]!);
  const isTribe = !specific.some((noun) => isOneOf(CARD_TYPES, noun)) && wanted[0] === 'permanent';
  return specific.some((noun) => nouns.includes(noun)) || (isTribe && nouns.includes('creature'));
}

/** Not after "each creature gets", nor on a card that is never a creature itself. */
function isOtherThanSelf({ context, mentions }: Scope, { nouns }: Description): boolean {
  if (mentions.some(({ selector }) => selector === CANDIDATE)) return false;
  const { types, subtypes } = context.face;
  const own = [...types, ...subtypes.map((subtype) => subtype.toLowerCase())];
  const canBeCreature = own.includes('vehicle') || own.includes('spacecraft');
  return (
    !nouns.includes('creature') ||
    context.isQuoted ||
    canBeCreature ||
    own.some((noun) => nouns.includes(noun))
  );
}

function exclusions(before: Scope, described: Description, isTarget: boolean): Filter {
  const { mentions, targets, mode, kind } = before;
  before.require(described.among === undefined, 'it is unclear what "other" is other than');
  const candidates = mentions.filter(({ nouns }) => overlaps(nouns, described));
  const rivals = targets.filter(
    ({ ref, mode: own }) =>
      own === mode &&
      candidates.some(({ selector }) => selector.select === 'bound' && selector.ref === ref),
  );
  // CR 115.3: without "other", two targets could be the same.
  if (isTarget && rivals.length > 0) return rivals.map(({ ref }) => not(is(bound(ref))));
  if (described.nouns[0] === 'player') {
    const named = mentions.some(
      ({ nouns, selector }) => nouns[0] === 'player' && selector.select !== 'you',
    );
    before.require(
      !named && !described.nouns.includes('opponent'),
      'it is unclear which player is left out',
    );
    return [not(is(YOU))];
  }
  // "Sacrifices all other creatures" follows a choice, and means those that were not chosen.
  const chosen = mentions.findLast(({ verb }) => verb === 'chosen');
  if (chosen !== undefined && !isTarget && overlaps(chosen.nouns, described))
    return [not(is(chosen.selector))];

  const topic = candidates.findLast(({ selector }) =>
    ['self', 'bound', 'attached'].includes(selector.select),
  );
  // "Each creature gets +1/+1 for each other creature".
  if (kind === 'static' && topic === undefined && candidates.at(-1)?.selector === CANDIDATE)
    return [not(is(CANDIDATE))];
  if (topic === undefined || topic.selector.select === 'self') {
    const inExile = described.filter.some((test) => test.test === 'zone' && test.zone === 'exile');
    const couldBeSelf = kind === 'spell' ? described.nouns[0] === 'spell' : !inExile;
    before.require(couldBeSelf, 'it is unclear what "other" is other than');
    before.require(
      kind !== 'static' || isOtherThanSelf(before, described),
      'it is unclear what "other" is other than',
    );
    return [not(is(SELF))];
  }
  // What has no creature of its own to leave out can mean only the one that it has named.
  const { types } = before.context.face;
  const couldBeOwn =
    overlaps(['permanent', ...types], described) && before.zone === undefined && kind !== 'spell';
  // A token that has just been made, or a card that has just been sacrificed, is what is left out.
  const isFresh = described.nouns.includes('token')
    ? topic.verb === 'created'
    : described.nouns[0] === 'card' && topic.verb === 'sacrificed';
  const isClear =
    isFresh || topic.selector.select === 'attached' || (!couldBeOwn && rivals.length <= 1);
  before.require(isClear, 'it is unclear what "other" is other than');
  return [not(is(topic.selector))];
}

function word(text: string): Phrase<Other> {
  return literal(text).map((_, scope) => {
    const before = scope.copy();
    return (described, isTarget = false) => ({
      ...described,
      filter: [...described.filter, ...exclusions(before, described, isTarget)],
    });
  });
}

export const other = rule(() => word('other'));
export const another = rule(() => word('another'));
