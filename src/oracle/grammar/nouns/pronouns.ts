/** Words that point back: "it", "that creature", "the exiled card", "the rest". */
import { contains } from '../../../model/definition/walk.ts';
import type { Filter, Selector } from '../../../model/definition/index.ts';
import {
  all,
  among,
  bound,
  CANDIDATE,
  inZone,
  is,
  not,
  ownedBy,
  such,
  happened,
  YOU,
} from '../../../model/definition/shorthand.ts';
import {
  literal,
  oneOf,
  optional,
  phrase,
  type Phrase,
  rule,
  token,
  words,
} from '../../parser/phrase.ts';
import { isSame, type Mention, type Scope, type Things } from '../../parser/scope.ts';
import { DIES } from '../events/objects.ts';
import { cardType, type Inflected, subtype, SUBTYPE_FORMS, TYPE_FORMS } from '../lexicon.ts';

const OTHER_NOUNS = ['card', 'spell', 'permanent', 'token', 'source', 'emblem'];

/** The noun by which something is pointed at. */
export const noun: Phrase<Inflected<string>> = rule(() =>
  oneOf<Inflected<string>>(
    token('a noun', ({ text }) => {
      const word = OTHER_NOUNS.find((one) => text === one || text === `${one}s`);
      if (word !== undefined) return { word, plural: text !== word };
      const typed = TYPE_FORMS.get(text) ?? SUBTYPE_FORMS.get(text);
      return typed && { word: typed.word.toLowerCase(), plural: typed.plural };
    }),
    phrase`${oneOf<Inflected<string>>(cardType, subtype)} ${words({ card: false, cards: true })}`.map(
      ([{ word }, plural]) => ({ word: word.toLowerCase(), plural }),
    ),
    words({
      'permanent card': { word: 'permanent card', plural: false },
      'permanent cards': { word: 'permanent card', plural: true },
      ability: { word: 'ability', plural: false },
      'creature or planeswalker': { word: 'planeswalker', plural: false },
      'mount or vehicle': { word: 'vehicle', plural: false },
      'player or planeswalker': { word: 'planeswalker', plural: false },
      'spell or ability': { word: 'ability', plural: false },
      'permanent or player': { word: 'player', plural: false },
      pile: { word: 'pile', plural: true },
      copy: { word: 'copy', plural: false },
      copies: { word: 'copy', plural: true },
    }),
  ),
);

/** What an earlier effect did, as `Scope.acted` records it. */
export const participle: Phrase<string> = rule(() =>
  oneOf<string>(
    token('a participle', ({ text }) => (PARTICIPLES.includes(text) ? text : undefined)),
    literal("returned to its|their owner|owners 's hand|hands").means('put into hand'),
    literal('dealt damage').means('damaged'),
    literal('put into a|their graveyard').means('put into graveyard'),
    literal('put into your graveyard').means(INTO_YOUR_GRAVEYARD),
    literal('returned').means('returned'),
    literal('that had a counter put on them').means('given counters'),
    literal('shuffled into your library').means('put into library'),
    literal('put onto the battlefield').means('put into battlefield'),
  ),
);

const INTO_YOUR_GRAVEYARD = 'put into your graveyard';

const PARTICIPLES = `exiled milled revealed discarded sacrificed destroyed countered blighted chosen
  tapped drawn created beheld found amassed`.split(/\s+/);

function isObject({ nouns }: Mention): boolean {
  return nouns[0] !== 'player' || nouns.includes('planeswalker');
}

/** The pronoun makes its thing the topic again. */
function point(mention: Mention, scope: Scope): Things {
  const { selector, nouns, plural, supposed } = mention;
  return scope.mention({ selector, nouns, plural, supposed, restated: selector.select === 'all' });
}

export function it(scope: Scope, passedOver?: Selector): Things {
  const fits = (mention: Mention): boolean =>
    isObject(mention) && !mention.plural && !mention.aside && !isSame(mention.selector, passedOver);
  return point(scope.recall('it', fits), scope);
}

export function them(scope: Scope): Things {
  const fits = (mention: Mention): boolean => isObject(mention) && mention.plural && !mention.aside;
  return point(scope.recall('them', fits), scope);
}

/** A card never calls itself "that creature". */
function that(word: string, plural: boolean, scope: Scope): Things {
  const fits = (mention: Mention): boolean =>
    mention.nouns.includes(word) &&
    mention.selector.select !== 'self' &&
    (mention.selector !== CANDIDATE ||
      !scope.mentions.some(
        (other) => other.selector.select === 'bound' && other.nouns.includes(word),
      ));
  const isLike = (mention: Mention): boolean => fits(mention) && mention.plural === plural;
  // "Any target" is "that creature" only where nothing surely is a creature.
  const isSure = ({ counted, nouns }: Mention): boolean =>
    !counted && !(word === 'creature' && nouns.includes('player'));
  const latest =
    scope.mentions.findLast((mention) => isLike(mention) && isSure(mention)) ??
    scope.mentions.findLast((mention) => isLike(mention) && !mention.counted) ??
    scope.mentions.findLast(isLike);
  if (latest !== undefined) {
    const hasEntered = ({ verb, selector }: Mention): boolean =>
      verb === 'put into battlefield' && isSame(selector, latest.selector);
    const isCard = word === 'card' && scope.mentions.some(hasEntered);
    const exiled = scope.mentions.findLast(
      ({ verb, selector, nouns }) =>
        verb === 'exiled' && nouns.includes('permanent') && isSame(selector, latest.selector),
    );
    const result = word === 'card' ? exiled?.result : undefined;
    return {
      ...point(latest, scope),
      isCard,
      ...(result !== undefined && { inExile: bound(result) }),
    };
  }
  // "Those spells" can also gather things that were mentioned one by one.
  const singles = plural
    ? scope.mentions.filter((mention) => fits(mention) && !mention.counted)
    : [];
  const of = [
    ...new Map(singles.map(({ selector }) => [JSON.stringify(selector), selector])).values(),
  ];
  scope.require(
    of.length > 1,
    `nothing earlier is ${plural ? `"those ${word}s"` : `"that ${word}"`}`,
  );
  return scope.mention({ selector: { select: 'union', of }, nouns: singles[0]!.nouns, plural });
}

/** Whether a mention is of what was done so. A card that is milled or destroyed is put into a graveyard too. */
export function isDoneBy(mention: Mention, verb: string): boolean {
  const done = mention.verb;
  if (verb === INTO_YOUR_GRAVEYARD) return isDoneBy(mention, 'put into graveyard');
  if (verb === 'returned') return done === 'put into hand' || done === 'put into battlefield';
  return (
    done === verb || (verb === 'put into graveyard' && (done === 'milled' || done === 'destroyed'))
  );
}

/** CR 701.17c, 614.6: what was milled or destroyed may have gone elsewhere, or to another's graveyard. */
export function arrival(verb: string, earlier: Mention): Filter {
  if (verb === INTO_YOUR_GRAVEYARD)
    return [...arrival('put into graveyard', earlier), ownedBy(YOU)];
  if (verb !== 'put into graveyard' || earlier.verb === verb) return [];
  return [
    earlier.verb === 'destroyed'
      ? such(happened({ ...DIES, subject: CANDIDATE }))
      : inZone('graveyard'),
  ];
}

function done(verb: string, { word, plural }: Inflected<string>, scope: Scope): Things {
  const earlier = scope.mentions.findLast(
    (one) =>
      isDoneBy(one, verb) && (one.nouns.includes(word) || (verb === 'drawn' && word === 'card')),
  );
  if (earlier !== undefined) {
    const selector = earlier.result === undefined ? earlier.selector : bound(earlier.result);
    const nouns = earlier.nouns.length > 0 ? earlier.nouns : [word];
    return scope.mention({
      selector,
      nouns,
      plural: plural ?? earlier.plural,
      ...(verb === 'drawn' && { pile: true }),
    });
  }
  // CR 607.2a: with no exiling earlier in this ability, it means a linked one.
  scope.require(verb === 'exiled' && word === 'card', `nothing earlier is "the ${verb} ${word}"`);
  const selector = all([inZone('exile'), { test: 'linked' }]);
  return { selector, nouns: ['card'], plural: plural === true };
}

const described: Phrase<Things> = rule(() =>
  phrase`the ${participle} ${noun}`.map(([verb, word], scope) => done(verb, word, scope)),
);

/** Cards that were looked at, revealed or milled together. */
export const pile: Phrase<Things> = rule(() =>
  oneOf(
    oneOf(literal('them'), literal('those|the cards'), literal('those exiled cards')).map(
      (_, scope) => scope.recall('them', (mention) => mention.pile === true),
    ),
    described,
    phrase`the? cards ${participle} this way`.map(([verb], scope) =>
      done(verb, { word: 'card', plural: true }, scope),
    ),
  ),
);

/** Those of some cards that no effect has moved since they were first mentioned. */
export function remaining(cards: Selector, scope: Scope): Selector {
  const first = scope.mentions.findIndex(({ selector }) => isSame(selector, cards));
  // Cards that were chosen first are left out even if their move was replaced.
  const wasChosen = (moving: Selector): boolean =>
    scope.mentions.some(({ verb, selector }) => verb === 'chosen' && isSame(selector, moving));
  // So is a card that this very sentence has named and sent somewhere, even if it could not go.
  const isJustSent = ({ verb, result }: Mention): boolean =>
    verb!.startsWith('put into') && result! >= scope.firstRefOfSentence;
  const moved = scope.mentions
    .slice(first + 1)
    .filter(({ verb }) => verb === 'exiled' || verb === 'cast' || verb?.startsWith('put into'))
    .filter(({ selector }) => !isSame(selector, cards))
    .map((one) =>
      not(is(wasChosen(one.selector) || isJustSent(one) ? one.selector : bound(one.result!))),
    );
  return first < 0 ? cards : among(cards, moved);
}

function rest(cards: Things | undefined, scope: Scope): Things {
  // With no cards in hand, it is the rest of those that the last choice was among.
  const choice = scope.mentions.findLast(({ among }) => among !== undefined);
  const isMoved = ({ selector }: Mention): boolean =>
    scope.mentions.some(
      (one) => one.verb?.startsWith('put into') && isSame(one.selector, selector),
    );
  const piles = scope.mentions.filter((mention) => mention.pile);
  const whole = cards ?? piles.find((pile) => !isMoved(pile)) ?? piles[0];
  if (whole === undefined && choice !== undefined)
    return { ...choice, selector: among(choice.among!, [not(is(choice.selector))]), plural: true };
  const selector = whole && remaining(whole.selector, scope);
  const isOfChoice = contains(choice?.among, (node) => isSame<unknown>(node, selector));
  if (selector === whole?.selector && choice !== undefined && isOfChoice)
    return {
      selector: among(selector!, [not(is(choice.selector))]),
      nouns: ['card'],
      plural: true,
    };
  scope.require(selector !== whole?.selector, 'there are no cards for this to be the rest of');
  return { selector: selector!, nouns: ['card'], plural: true };
}

export const pronoun: Phrase<Things> = rule(() =>
  oneOf(
    // A verb's other operand would be "itself".
    literal('it').map((_, scope) => it(scope, scope.operand)),
    oneOf(literal('them|they'), literal('each of them')).map((_, scope) => them(scope)),
    phrase`that|the ${noun}`.map(([{ word, plural }], scope) => that(word, plural === true, scope)),
    phrase`${optional(literal('each of'))} those ${noun}`.map(([, { word }], scope) =>
      that(word, true, scope),
    ),
    // As the subject of a singular verb. Only a pair is sure not to be "it" later in the sentence.
    literal('each of those creatures').map((_, scope) => {
      const pair = that('creature', true, scope);
      scope.require(
        contains(pair.selector, ({ select }) => select === 'paired'),
        'they must do this one by one',
      );
      return { ...pair, each: true };
    }),
    described,
    literal('either|any of those creatures').map((_, scope) => ({
      ...that('creature', true, scope),
      plural: false,
    })),
    literal('the spell you cast').map((_, scope) =>
      point(
        scope.recall(
          'the spell you cast',
          ({ nouns, selector }) =>
            nouns[0] === 'spell' && isSame(selector, bound(scope.bindings.subject ?? -1)),
        ),
        scope,
      ),
    ),
    literal('both creatures').map((_, scope) => that('creature', true, scope)),
    literal('the other|others cards?').map((_, scope) => {
      const pile = scope.mentions.findLast(({ verb }) => verb === 'left over');
      return pile ? point(pile, scope) : rest(undefined, scope);
    }),
    phrase`all other cards ${participle} this way`.map(([verb], scope) =>
      rest(done(verb, { word: 'card', plural: true }, scope), scope),
    ),
    phrase`the player or planeswalker ${words({ "it 's": true })} attacking`.map((_, scope) => ({
      selector: { select: 'attacked', of: scope.attacker ?? scope.reject('nothing is attacking') },
      nouns: ['permanent', 'player'],
      plural: false,
    })),
    literal("the exiled cards that weren't cast this way").map((_, scope) => {
      scope.recall('cast this way', ({ verb }) => verb === 'cast');
      const { result } = scope.recall('the exiled cards', ({ verb }) => verb === 'exiled');
      return { selector: among(bound(result!), [inZone('exile')]), nouns: ['card'], plural: true };
    }),
    literal('the rest of the cards').map((_, scope) => rest(undefined, scope)),
    phrase`the ${noun} ${participle} this way`.map(([word, verb], scope) =>
      done(verb, word, scope),
    ),
    literal('itself').map(
      (_, scope) =>
        scope.mentions.findLast(({ selector }) => isSame(selector, scope.operand)) ??
        scope.reject('nothing earlier is "itself"'),
    ),
    phrase`the rest ${optional(phrase`of ${described}`)}`.map(([of], scope) =>
      rest(of?.[0], scope),
    ),
  ),
);
