/** Noun phrases for objects: a determiner and a description, the card itself, or a pronoun. */
import { contains } from '../../../model/definition/walk.ts';
import type { Amount, Filter, Selector } from '../../../model/definition/index.ts';
import {
  all,
  among,
  ATTACHED,
  bound,
  cardsIn,
  chosenFrom,
  controlledBy,
  inZone,
  not,
  OPPONENTS,
  ownedBy,
  SELF,
  status,
  STILL_IN_GRAVEYARD,
  YOU,
} from '../../../model/definition/shorthand.ts';
import { ZONES } from '../../../model/words.ts';
import {
  literal,
  oneOf,
  optional,
  phrase,
  type Phrase,
  rule,
  series,
  words,
} from '../../parser/phrase.ts';
import type { Scope, Things } from '../../parser/scope.ts';
import { isSame } from '../../parser/scope.ts';
import { amount, aside, count, forEach, rounding } from '../amounts.ts';
import { number, numeral, subtype } from '../lexicon.ts';
import { YOUR_RING_BEARER } from '../verbs/ring.ts';
import { mostVoted } from '../voting.ts';
import {
  alternatives,
  anyOf,
  anywhere,
  description,
  everyOne,
  filterOf,
  narrowed,
  plural,
  singular,
  type Description,
  type Picking,
} from './descriptions.ts';
import { another, other, type Other } from './other.ts';
import { player, possessor } from './players.ts';
import { noun, pronoun, remaining } from './pronouns.ts';
import { checkNumber, declare, hasPlace, ONE, range, target, type Range } from './targets.ts';

export function mentionSelf(scope: Scope, word?: string): Things {
  const { types } = scope.context.face;
  const isSpell = word === 'spell' || types.includes('instant') || types.includes('sorcery');
  const nouns = isSpell ? ['spell', 'card'] : ['permanent', 'card', ...types];
  return scope.mention({ selector: SELF, nouns, plural: false });
}

/** CR 201.5: the card's name, or "this creature", means just this object. */
export const self: Phrase<Things> = rule(() =>
  oneOf(
    literal('~').map((_, scope) => {
      if (!scope.context.isQuoted) return mentionSelf(scope);
      // CR 201.5a.
      return scope.mention({
        selector: { select: 'giver' },
        nouns: ['permanent', 'card'],
        plural: false,
      });
    }),
    literal('he|she|him|her').map((_, scope) => mentionSelf(scope)),
    // CR 201.5c: a short name that is also a subtype, such as a planeswalker's.
    subtype.map(({ word, plural: many }, scope) => {
      const { face, isQuoted } = scope.context;
      const isShortName =
        face.supertypes.includes('legendary') && face.name.split(/,? /)[0] === word;
      scope.require(
        isShortName && many === false && !isQuoted,
        `"${word}" does not agree with the sentence`,
      );
      return mentionSelf(scope);
    }),
    phrase`this ${noun}`.map(([{ word, plural: many }], scope) => {
      scope.require(!many, '"this" takes a singular');
      scope.isCard ||= word === 'card';
      return mentionSelf(scope, word);
    }),
  ),
);

/** CR 113.6m: naming the zone that the card is in makes the ability work there. */
const selfElsewhere: Phrase<Things> = rule(() =>
  phrase`${self} from ${words({ 'your graveyard': 'graveyard', 'your hand': 'hand', exile: 'exile', 'the command zone': 'command' })}`.map(
    ([things, zone], scope) => {
      scope.require(
        zone !== 'command' || scope.kind === 'activated',
        'only an activated ability works from there alone',
      );
      scope.zone = zone;
      return { ...things, nouns: ['card'] };
    },
  ),
);

/** CR 303.4m, 301.5f. */
export const attached: Phrase<Things> = rule(() =>
  phrase`enchanted|equipped ${noun}`.map(([{ word, plural: many }], scope) => {
    scope.require(many === false, 'only what this is attached to can be meant');
    return scope.mention({ selector: ATTACHED, nouns: ['permanent', word], plural: false });
  }),
);

function libraryTop(size: Amount, of: Selector): Things {
  const several = size !== 1 || of.select === 'all';
  return { selector: { select: 'top', count: size, of }, nouns: ['card'], plural: several };
}

export const topCards: Phrase<Things> = rule(() => {
  const size = oneOf<Amount>(
    literal('card').means(1),
    phrase`${numeral} cards`.map(([cards]) => cards),
  );
  const library = phrase`${possessor} library`.map(([owner]) => owner);
  return oneOf(
    phrase`the top ${size} of ${library}`.map(([cards, owner]) => libraryTop(cards, owner)),
    phrase`the top ${size}`.map(([cards], scope) => {
      const earlier = scope.effects.at(-1);
      const same = earlier && 'what' in earlier ? earlier.what : undefined;
      return libraryTop(
        cards,
        (same?.select === 'top' ? same.of : scope.shuffled) ?? scope.reject('of which library?'),
      );
    }),
    phrase`${count} card|cards from the top of ${library}`.map(([cards, owner]) =>
      libraryTop(cards, owner),
    ),
    phrase`the top half of ${library} ${rounding}`.map(([owner, up]) =>
      libraryTop(
        { measure: 'half', of: { measure: 'count', of: cardsIn('library', owner) }, ...up },
        owner,
      ),
    ),
    phrase`all but the bottom ${number} cards of ${library}`.map(([kept, owner]) =>
      libraryTop(
        { measure: 'sum', of: [{ measure: 'count', of: cardsIn('library', owner) }, -kept] },
        owner,
      ),
    ),
    phrase`cards equal to ${aside(amount)} from the top of ${library}`.map(([cards, owner]) =>
      libraryTop(cards, owner),
    ),
    phrase`${optional(literal('a number of'))} cards from the top of ${library} equal to ${amount}`.map(
      ([, owner, cards]) => libraryTop(cards, owner),
    ),
  );
});

/** A group also says whether its verb is singular, as after "each". */
export interface Group extends Things {
  readonly each?: boolean;
  /** It is a plural with no "all" of its own. */
  readonly bare?: boolean;
}

function groupOf(described: Description, differs: Other | undefined, scope: Scope): Things {
  const selector = everyOne(differs?.(described) ?? described, scope);
  return { selector, nouns: described.nouns, plural: true };
}

/** "Each creature", "all other Elves", "lands you control". */
export const group: Phrase<Group> = rule(() =>
  oneOf<Group>(
    phrase`each ${optional(other)} ${singular}`.map(([extra, described], scope) => ({
      ...groupOf(described, extra, scope),
      each: true,
    })),
    phrase`${optional(literal('all the?'))} ${optional(other)} ${plural}`.map(
      ([every, extra, described], scope) => ({
        ...groupOf(described, extra, scope),
        bare: every === undefined,
      }),
    ),
  ),
);

/** A whole zone, as in "reveals their hand". */
const wholeZone: Phrase<Things> = rule(() =>
  oneOf<Things>(
    literal("an opponent 's hand").map((_, scope) => {
      const as = scope.newRef();
      scope.preludes = [
        ...scope.preludes,
        { effect: 'pick', what: chosenFrom(OPPONENTS, YOU), as },
      ];
      return {
        selector: all([inZone('hand'), ownedBy(bound(as))]),
        nouns: ['card', 'hand'],
        plural: true,
      };
    }),
    phrase`${possessor} ${words({ 'hand|hands': 'hand', 'graveyard|graveyards': 'graveyard' })}`.map(
      ([owner, zone]) => ({
        selector: all([inZone(zone), ownedBy(owner)]),
        nouns: ['card', zone],
        plural: true,
      }),
    ),
    phrase`${possessor} hand and graveyard`.map(([owner]) => ({
      selector: all([...anyOf([[inZone('hand')], [inZone('graveyard')]]), ownedBy(owner)]),
      nouns: ['card'],
      plural: true,
    })),
    phrase`all cards from ${possessor} library`.map(([owner]) => ({
      selector: cardsIn('library', owner),
      nouns: ['card'],
      plural: true,
    })),
    literal("all opponents 's graveyards").means({
      selector: cardsIn('graveyard', OPPONENTS),
      nouns: ['card'],
      plural: true,
    }),
    literal("all cards from all opponents 's hands and graveyards").means({
      selector: all([...anyOf([[inZone('hand')], [inZone('graveyard')]]), ownedBy(OPPONENTS)]),
      nouns: ['card'],
      plural: true,
    }),
    literal('all graveyards').means({
      selector: all([inZone('graveyard')]),
      nouns: ['card'],
      plural: true,
    }),
  ),
);

/** "The chosen creature they control", or "the creature you control" for one of two targets. */
export const narrowedPronoun: Phrase<Things> = rule(() =>
  phrase`${pronoun} ${oneOf<Pick<Things, 'selector'>>(player, literal('an opponent').means({ selector: OPPONENTS }))} ${optional(literal("don't"))} control|controls`.map(
    ([things, { selector }, denied], scope) => {
      const test = denied ? not(controlledBy(selector)) : controlledBy(selector);
      const isTarget = scope.targets.some(({ ref }) => isSame(things.selector, bound(ref)));
      if (!isTarget || things.plural)
        return { ...things, selector: among(things.selector, [test]) };
      const named = scope.targets.filter(({ filter }) => filter.some((one) => isSame(one, test)));
      scope.require(named.length === 1, 'it is unclear which target this is');
      return scope.mention({ ...things, selector: bound(named[0]!.ref) });
    },
  ),
);

/** What a player owns as a commander, wherever it is (CR 903.3d). */
export const yourCommanders: Phrase<Things> = rule(() =>
  words({ 'your commander': false, 'your commanders': true }).map((plural) => ({
    selector: all([
      ...anyOf(ZONES.map((zone) => [inZone(zone)])),
      status('commander'),
      ownedBy(YOU),
    ]),
    nouns: ['card'],
    plural,
  })),
);

const topOfGraveyard: Phrase<Things> = rule(() =>
  phrase`the ${words({ top: {}, bottom: { bottom: true } })} ${optional(number)} ${description} of ${possessor} graveyard`.map(
    ([end, many = 1, described, of], scope) => {
      scope.require(described.nouns[0] === 'card', 'only a card can be in a graveyard');
      const filter = [status('card'), ...anywhere(filterOf(described, scope))];
      return {
        selector: { select: 'topOfGraveyard', count: many, of, filter, ...end },
        nouns: described.nouns,
        plural: many > 1,
      };
    },
  ),
);

/** In "this card and target land card from your graveyard", the zone is that of both. */
const selfWithTarget: Phrase<Things> = rule(() =>
  phrase`this card and ${target}`.map(([other], scope) => {
    const isInGraveyard = contains(scope.targets.at(-1), ({ zone }) => zone === 'graveyard');
    const isYours = contains(scope.targets.at(-1), (test) => isSame<unknown>(test, ownedBy(YOU)));
    scope.require(isInGraveyard && isYours, 'the text does not say which zone this card is in');
    scope.zone = 'graveyard';
    return {
      selector: { select: 'union', of: [SELF, other.selector] },
      nouns: ['card'],
      plural: true,
    };
  }),
);

/** CR 607.2d. */
export const noted: Phrase<Things> = rule(() =>
  phrase`the noted ${noun}`.map(([{ word, plural: many }], scope) =>
    scope.mention({
      selector: { select: 'noted' },
      nouns: ['permanent', word],
      plural: many === true,
    }),
  ),
);
/** One noun phrase, with no "and". */
export const definite: Phrase<Group> = rule(() =>
  oneOf<Group>(
    self,
    selfElsewhere,
    selfWithTarget,
    attached,
    pronoun,
    narrowedPronoun,
    // The card is where the event put it, or else it is a new object that nothing finds (CR 400.7).
    phrase`${pronoun} from your|their|a graveyard`.map(([things], scope) => {
      scope.require(things.nouns.includes('card'), 'only a card can be in a graveyard');
      // A discarded or sacrificed card may have gone elsewhere instead.
      if (things.selector.select !== 'bound' || things.nouns[0] !== 'card') return things;
      return { ...things, selector: among(things.selector, [STILL_IN_GRAVEYARD]) };
    }),
    target,
    phrase`each of ${target}`.map(([things]) => things),
    topCards,
    topOfGraveyard,
    mostVoted,
    noted,
    group,
    wholeZone,
    literal('your ring-bearer').means({
      selector: YOUR_RING_BEARER,
      nouns: ['permanent', 'creature'],
      plural: false,
    }),
  ),
);

function isQualified({ selector }: Things): boolean {
  const plain = ['zone', 'type', 'subtype', 'status', 'not', 'any'];
  return selector.select !== 'all' || selector.filter.some(({ test }) => !plain.includes(test));
}

function union(parts: readonly Group[], scope: Scope): Things {
  // In "creatures and lands you control", the last words belong to both.
  const isShared = parts.some((part, index) => {
    const next = parts[index + 1];
    return next?.bare && isQualified(next) && !isQualified(part);
  });
  scope.require(!isShared, 'it is unclear which nouns the last words belong to');
  const of = parts.map(({ selector }) => selector);
  return {
    selector: { select: 'union', of },
    nouns: parts.flatMap(({ nouns }) => nouns),
    plural: true,
  };
}

/** "Elf spells and Goblin spells you cast": a repeated noun takes the last one's qualifiers. */
export const sharedQualifier: Phrase<Group> = rule(() =>
  phrase`${plural} and ${plural}`.map(([first, second], scope) => {
    const isSpells = first.nouns[0] === 'spell' && second.nouns[0] === 'spell';
    const casters = second.filter.filter(({ test }) => test === 'cast');
    const isBare = !first.filter.some(({ test }) => test === 'cast');
    scope.require(
      isSpells && isBare && casters.length === 1 && second.filter.at(-1) === casters[0],
      'it is unclear which nouns the last words belong to',
    );
    return union(
      [groupOf(narrowed(first, ...casters), undefined, scope), groupOf(second, undefined, scope)],
      scope,
    );
  }),
);

/** Objects that nobody has to choose as the effect happens. */
export const objects: Phrase<Group> = rule(() => {
  const one = definite.map((things, scope) => {
    scope.require(things.nouns[0] !== 'player', 'a player is not an object');
    return things;
  });
  const optionalTargets = series(target, 'and/or').map((parts, scope) => {
    scope.require(
      scope.targets.slice(-parts.length).every(({ min }) => min === 0),
      'it is unclear how many targets there are',
    );
    return union(parts, scope);
  });
  return oneOf<Group>(one, series(one, 'and').map(union), optionalTargets);
});

/** Objects or players, such as what damage is dealt to. */
export const recipients: Phrase<Group> = rule(() => {
  const one = oneOf<Group>(player, definite);
  return oneOf<Group>(one, series(one, 'and').map(union));
});

function choice(
  from: Selector,
  size: Range,
  nouns: readonly string[],
  scope: Scope,
  picking?: Picking,
): Things {
  scope.require(
    picking === undefined || !('sharing' in picking),
    'only a search can be for such a set of cards',
  );
  scope.require(
    picking === undefined || !('total' in picking) || size.max === undefined,
    'a total is for any number',
  );
  return {
    selector: { select: 'choice', by: scope.actor, from, ...size, ...picking },
    nouns,
    plural: size.max !== 1,
  };
}

/** "A creature", "up to two cards", "one of them": the acting player picks (CR 608.2d). */
export const indefinite: Phrase<Things> = rule(() => {
  const size = oneOf<[Range, Other | undefined]>(
    literal('a|an|any').map(() => [ONE, undefined]),
    another.map((differs) => [ONE, differs]),
    phrase`${range} ${optional(other)}`,
    phrase`that many`.map((_, scope) => {
      const many = scope.amount ?? scope.reject('nothing earlier is "that many"');
      return [{ min: many, max: many }, undefined];
    }),
  );
  const part = oneOf(
    phrase`${range} of`.map(([many]) => many),
    literal('any number of').means<Range>({ min: 0 }),
  );
  return oneOf(
    phrase`${size} ${description}`.map(([[many, extra], described], scope) => {
      checkNumber(described, many, scope);
      scope.require(described.nouns[0] !== 'player', 'a player is not an object');
      const { picking, ...kind } = extra?.(described) ?? described;
      if (kind.group === 'differentManaValues' && many.min === 0 && picking === undefined) {
        const from = everyOne({ ...kind, group: undefined }, scope);
        return {
          selector: { select: 'choice', by: scope.actor, from, ...many, differentManaValues: true },
          nouns: kind.nouns,
          plural: true,
        };
      }
      return choice(everyOne(kind, scope), many, described.nouns, scope, picking);
    }),
    series(phrase`a|an ${singular}`, 'or').map((options, scope) => {
      const kind = alternatives(options.flat(), scope);
      return choice(everyOne(kind, scope), ONE, kind.nouns, scope);
    }),
    phrase`${another} ${singular} or a|an ${singular}`.map(([differs, first, second], scope) => {
      scope.require(
        second.filter.every(({ test }) => test !== 'controller'),
        'it is unclear which nouns the last words belong to',
      );
      const kind = alternatives([differs(first), second], scope);
      return choice(everyOne(kind, scope), ONE, kind.nouns, scope);
    }),
    phrase`a|an ${singular} or ${oneOf(topCards, pronoun, attached)}`.map(
      ([described, one], scope) => {
        scope.require(!one.plural && hasPlace(described.filter), 'it is unclear what "or" joins');
        const from: Selector = { select: 'union', of: [everyOne(described, scope), one.selector] };
        return choice(from, ONE, [...described.nouns, ...one.nouns], scope);
      },
    ),
    phrase`a ${words({ third: 3, tenth: 10 })} of the ${plural} ${rounding}`.map(
      ([by, { picking, ...kind }, up], scope) => {
        const from = everyOne(kind, scope);
        const part: Amount = { measure: 'quotient', of: { measure: 'count', of: from }, by, ...up };
        return choice(from, { min: part, max: part }, kind.nouns, scope, picking);
      },
    ),
    phrase`half the ${plural} ${rounding}`.map(([{ picking, ...kind }, up], scope) => {
      const from = everyOne(kind, scope);
      const half: Amount = { measure: 'half', of: { measure: 'count', of: from }, ...up };
      return choice(from, { min: half, max: half }, kind.nouns, scope, picking);
    }),
    // Each is a choice of up to one, and the last words belong to all of them.
    phrase`${series(phrase`a|an ${singular}`, 'and/or')}`.map(([options], scope) => {
      const kinds = options.flat();
      const last = kinds.at(-1)!;
      const where = last.filter.filter(({ test }) => test === 'zone' || test === 'owner');
      scope.require(
        last.among ??
          (hasPlace(where) &&
            kinds
              .slice(0, -1)
              .every(({ nouns, filter }) => nouns[0] === 'card' && !hasPlace(filter))),
        'it is unclear which nouns the last words belong to',
      );
      const cards = last.among ?? all([status('card'), ...where]);
      const of = kinds.map(
        ({ filter }) =>
          choice(among(cards, anywhere(filter)), { min: 0, max: 1 }, ['card'], scope).selector,
      );
      return { selector: { select: 'union', of }, nouns: ['card'], plural: true };
    }),
    literal('one').map((_, scope) => {
      const { selector, nouns } = scope.recall(
        'one',
        ({ plural: many, verb }) => many && ['found', 'revealed', 'seen'].includes(verb!),
      );
      return choice(remaining(selector, scope), ONE, nouns, scope);
    }),
    phrase`${part} ${pronoun} ${optional(literal('chosen? at random'))}`.map(
      ([many, things, random], scope) => {
        scope.require(things.plural, 'only several things can be chosen among');
        return choice(
          remaining(things.selector, scope),
          many,
          things.nouns,
          scope,
          random ? { random: true } : undefined,
        );
      },
    ),
  );
});

/** What a verb acts on. */
export const patients: Phrase<Things> = rule(() =>
  oneOf<Things>(
    objects,
    indefinite,
    targetsInOnePlace,
    phrase`${indefinite} and ${wholeZone}`.map(union),
    phrase`${self} and ${indefinite}`.map(union),
    phrase`each of ${indefinite}`.map(([things]) => things),
  ),
);

/** Until the verb's meaning clears it, "it" is something else. */
export function firstOperand(inner: Phrase<Things>): Phrase<Things> {
  return inner.map((things, scope) => {
    scope.operand = things.selector;
    return things;
  });
}

/** Adds what a verb implies: one discards from one's own hand. */
export function implying(things: Things, tests: Filter): Things {
  const narrow = (selector: Selector): Selector => {
    if (selector.select === 'choice') return { ...selector, from: narrow(selector.from) };
    if (selector.select === 'union') return { ...selector, of: selector.of.map(narrow) };
    if (selector.select !== 'all') return selector;
    const known = selector.filter.map((test) => JSON.stringify(test));
    return all([
      ...selector.filter,
      ...tests.filter((test) => !known.includes(JSON.stringify(test))),
    ]);
  };
  return { ...things, selector: narrow(things.selector) };
}

function isPlaced(selector: Selector): boolean {
  if (selector.select === 'choice') return isPlaced(selector.from);
  if (selector.select === 'union') return selector.of.every(isPlaced);
  return selector.select !== 'all' || hasPlace(selector.filter);
}

/** The selector of things that a verb can act on: one of the `kinds`, in a known zone. */
export function acting(things: Things, scope: Scope, ...kinds: string[]): Selector {
  const fits = kinds.length === 0 || kinds.some((kind) => things.nouns.includes(kind));
  scope.require(fits, `this can be done only to a ${kinds.join(' or ')}`);
  scope.require(isPlaced(things.selector), 'the text does not say which zone those are in');
  return things.selector;
}

/** "A land for each card in your hand". */
export const scaledChoice: Phrase<Things> = rule(() =>
  phrase`${indefinite} ${forEach}`.map(([things, each], scope) => {
    const { selector } = things;
    if (selector.select !== 'choice' || selector.min !== 1 || selector.max !== 1)
      return scope.reject('only one thing can be taken for each');
    return { ...things, selector: { ...selector, min: each, max: each }, plural: true };
  }),
);

/** "Target instant card and target sorcery card from your graveyard". */
const targetsInOnePlace: Phrase<Things> = rule(() =>
  series(phrase`${optional(range)} target ${description}`, 'and').map((parts, scope) => {
    const place = parts.at(-1)![1].filter.filter(({ test }) => test === 'zone' || test === 'owner');
    const earlier = parts.slice(0, -1);
    scope.require(
      earlier.every(([, { nouns, filter }]) => nouns[0] === 'card' && !hasPlace(filter)),
      'these have places of their own',
    );
    const targets = parts.map(([many = ONE, kind], index) =>
      declare(index < earlier.length ? narrowed(kind, ...place) : kind, many, undefined, scope),
    );
    return union(targets, scope);
  }),
);
