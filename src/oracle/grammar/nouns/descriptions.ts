/** A kind of thing, without any determiner: "nonland permanent card from your graveyard". */
import type { Filter, Selector, Target, Test } from '../../../model/definition/index.ts';
import { all, among, inZone, not, ofType, status } from '../../../model/definition/shorthand.ts';
import { SUBTYPE_SETS } from '../../../model/subtypes.ts';
import { COLORS, SUPERTYPES, isOneOf } from '../../../model/words.ts';
import { many, oneOf, optional, phrase, rule, series, token, words } from '../../parser/phrase.ts';
import type { Phrase } from '../../parser/phrase.ts';
import type { Scope } from '../../parser/scope.ts';
import { SUBTYPE_FORMS, TYPE_FORMS, cardType, color, subtype, supertype } from '../lexicon.ts';
import { qualifier } from './qualifiers.ts';

export interface Description {
  readonly filter: Filter;
  /** The first says what it is: `permanent`, `card`, `spell`, `ability`, `source` or `player`. */
  readonly nouns: readonly string[];
  readonly plural: boolean | undefined;
  /** It is one of these, and not just any in its zone. */
  readonly among?: Selector;
  readonly group?: Target['group'];
}

export function anyOf(options: readonly Filter[]): Filter {
  return options.length === 1 ? options[0]! : [{ test: 'any', of: [...options] }];
}

function negatedWord(text: string): Test | undefined {
  const word = /^non-?(.+)$/.exec(text)?.[1];
  if (word === undefined) return undefined;
  if (word === 'token') return not(status('token'));
  if (isOneOf(COLORS, word)) return not({ test: 'color', color: word });
  if (isOneOf(SUPERTYPES, word)) return not({ test: 'supertype', supertype: word });
  const type = TYPE_FORMS.get(word)?.word;
  if (type !== undefined) return not(ofType(type));
  const kind = SUBTYPE_FORMS.get(word)?.word;
  return kind === undefined ? undefined : not({ test: 'subtype', subtype: kind });
}

export const adjective: Phrase<Test> = rule(() =>
  oneOf<Test>(
    color.map((word) => ({ test: 'color', color: word })),
    supertype.map((word) => ({ test: 'supertype', supertype: word })),
    token('non-', ({ text }) => negatedWord(text)),
    words<Test>({
      tapped: status('tapped'),
      untapped: not(status('tapped')),
      attacking: status('attacking'),
      blocking: status('blocking'),
      blocked: status('blocked'),
      colorless: status('colorless'),
      monocolored: status('monocolored'),
      multicolored: status('multicolored'),
      'face-up': status('faceUp'),
      exiled: inZone('exile'),
    }),
  ),
);

const adjectives: Phrase<Filter> = rule(() => {
  const either = series(adjective, 'or|and/or').map((tests) => anyOf(tests.map((test) => [test])));
  // A comma joins only negations, as in "noncreature, nonland".
  const negation = token('non-', ({ text }) => negatedWord(text));
  const listed = phrase`${negation} ,`.map(([test]) => [test]);
  const single = adjective.map((test) => [test]);
  return many(oneOf(single, either, listed)).map((filters) => filters.flat());
});

type Kind = Pick<Description, 'filter' | 'nouns' | 'plural'>;

const typeWord: Phrase<Kind> = rule(() =>
  cardType.map(({ word, plural }) => ({ filter: [ofType(word)], nouns: [word], plural })),
);

const subtypeWord: Phrase<Kind> = rule(() =>
  subtype.map(({ word, plural }) => ({
    filter: [{ test: 'subtype', subtype: word }],
    // "A Forest" can later be "that land".
    nouns: [word.toLowerCase(), SUBTYPE_SETS.get(word)!].filter((noun) => noun !== 'spell'),
    plural,
  })),
);

function together(kinds: readonly Kind[], scope: Scope): Kind {
  const inner = kinds.slice(0, -1);
  scope.require(!inner.some(({ plural }) => plural), 'only the last word of a name can be plural');
  return {
    filter: kinds.flatMap(({ filter }) => filter),
    nouns: kinds.flatMap(({ nouns }) => nouns),
    plural: kinds.at(-1)!.plural,
  };
}

function either(kinds: readonly Kind[], scope: Scope): Kind {
  const numbers = new Set(kinds.flatMap(({ plural }) => plural ?? []));
  scope.require(numbers.size <= 1, 'singular and plural are mixed');
  return {
    filter: anyOf(kinds.map(({ filter }) => filter)),
    nouns: kinds.flatMap(({ nouns }) => nouns),
    plural: [...numbers][0],
  };
}

/** "Goblin creature", "artifact or enchantment", "Elves and Faeries". */
const types: Phrase<Kind> = rule(() => {
  const word = oneOf(typeWord, subtypeWord);
  const subtypes = series(subtypeWord, 'or|and/or').map(either);
  return oneOf(
    phrase`${word} ${many(word)}`.map(([first, rest], scope) => together([first, ...rest], scope)),
    series(word, 'or|and|and/or').map(either),
    phrase`${subtypes} ${typeWord}`.map(together),
  );
});

const SPELL: Filter = [inZone('stack'), status('spell')];
const ABILITY: Filter = [inZone('stack'), not(status('spell'))];

function head(singular: string, plural: string, filter: Filter, ...nouns: string[]): Phrase<Kind> {
  return words<Kind>({
    [singular]: { filter, nouns, plural: false },
    [plural]: { filter, nouns, plural: true },
  });
}

const heads: Phrase<Kind> = rule(() => {
  const permanent = status('permanent');
  const triggered = [inZone('stack'), status('triggeredAbility')];
  const activated = [inZone('stack'), status('activatedAbility')];
  return oneOf(
    head('permanent', 'permanents', [inZone('battlefield')], 'permanent'),
    head('token', 'tokens', [inZone('battlefield'), status('token')], 'permanent', 'token'),
    head('card', 'cards', [status('card')], 'card'),
    head(
      'permanent card',
      'permanent cards',
      [status('card'), permanent],
      'card',
      'permanent card',
    ),
    head('spell', 'spells', SPELL, 'spell', 'card'),
    head('permanent spell', 'permanent spells', [...SPELL, permanent], 'spell', 'card'),
    head('source', 'sources', [], 'source'),
    head('ability', 'abilities', ABILITY, 'ability'),
    head('activated or triggered ability', 'activated and triggered abilities', ABILITY, 'ability'),
    head('triggered ability', 'triggered abilities', triggered, 'ability'),
    head('activated ability', 'activated abilities', activated, 'ability'),
  );
});

const playerHeads: Phrase<Kind> = rule(() =>
  oneOf(
    head('player', 'players', [{ test: 'player' }], 'player'),
    head('opponent', 'opponents', [{ test: 'opponent' }], 'player', 'opponent'),
  ),
);

const nominal: Phrase<Kind> = rule(() =>
  oneOf(
    phrase`${adjectives} ${optional(types)} ${heads}`.map(([tests, kind, noun], scope): Kind => {
      scope.require(!kind?.plural, 'only the last word of a name can be plural');
      const filter = [...noun.filter, ...tests, ...(kind?.filter ?? [])];
      return { filter, nouns: [...noun.nouns, ...(kind?.nouns ?? [])], plural: noun.plural };
    }),
    // CR 109.2: a type alone means a permanent of that type on the battlefield.
    phrase`${adjectives} ${types}`.map(([tests, kind], scope): Kind => {
      const isSpellType = kind.nouns.includes('instant') || kind.nouns.includes('sorcery');
      scope.require(!isSpellType, 'an instant or sorcery is never a permanent');
      const filter = [inZone('battlefield'), ...tests, ...kind.filter];
      return { filter, nouns: ['permanent', ...kind.nouns], plural: kind.plural };
    }),
    playerHeads,
  ),
);

/** "Spell or creature", "player or planeswalker": things that are not all in one place. */
const mixed: Phrase<Kind> = rule(() =>
  series(nominal, 'or|and|and/or').map((kinds, scope) => {
    const classes = kinds.map(({ nouns }) => nouns[0]);
    const differ = new Set(classes).size > 1 && !classes.includes('card');
    scope.require(differ, 'these are not different kinds of thing');
    // In "instant or sorcery spell" the last word belongs to all of them.
    const shared = kinds.at(-1)!.nouns.length > 2 && classes.at(-1) === 'spell';
    scope.require(!shared, 'it is unclear which words "spell" belongs to');
    return either(kinds, scope);
  }),
);

export const description: Phrase<Description> = rule(() =>
  phrase`${oneOf(nominal, mixed)} ${many(qualifier)}`.map(([kind, qualifiers], scope) =>
    qualifiers.reduce<Description>((described, qualify) => qualify(described, scope), kind),
  ),
);

function inNumber(plural: boolean): Phrase<Description> {
  return description.map((described, scope) => {
    scope.require(described.plural !== !plural, `this must be ${plural ? 'plural' : 'singular'}`);
    return described;
  });
}

export const singular = rule(() => inNumber(false));
export const plural = rule(() => inNumber(true));

export function narrowed(described: Description, ...tests: Filter): Description {
  return { ...described, filter: [...described.filter, ...tests] };
}

/** For a description whose place is given by the verb or by "from among". */
export function anywhere(filter: Filter): Filter {
  const isPlace = (test: Test): boolean =>
    test.test === 'zone' || (test.test === 'status' && ['card', 'spell'].includes(test.status));
  return filter.filter((test) => !isPlace(test));
}

/** Everything that fits the description. */
export function everyOne(described: Description, scope: Scope): Selector {
  scope.require(described.group === undefined, 'only targets can be required to go together');
  const { filter } = described;
  return described.among ? among(described.among, anywhere(filter)) : all(filter);
}

/** A description that is only a test, such as that of what an event happens to. */
export function filterOf(described: Description, scope: Scope): Filter {
  const isPlain = described.among === undefined && described.group === undefined;
  scope.require(isPlain, 'this cannot be limited to a group here');
  return described.filter;
}
