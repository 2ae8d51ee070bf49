/** A kind of thing, without any determiner: "nonland permanent card from your graveyard". */
import type {
  Amount,
  Filter,
  Quality,
  Selector,
  Stat,
  Target,
  Test,
} from '../../../model/definition/index.ts';
import {
  all,
  among,
  inZone,
  is,
  marked,
  not,
  ofSubtype,
  ofType,
  SELF,
  status,
} from '../../../model/definition/shorthand.ts';
import { contains } from '../../../model/definition/walk.ts';
import { SUBTYPE_SETS } from '../../../model/subtypes.ts';
import { COLORS, isOneOf, SUPERTYPES } from '../../../model/words.ts';
import {
  here,
  literal,
  many,
  oneOf,
  optional,
  phrase,
  rule,
  series,
  token,
  words,
  type Phrase,
} from '../../parser/phrase.ts';
import { isSame, type Scope } from '../../parser/scope.ts';
import {
  cardType,
  color,
  size,
  subtype,
  SUBTYPE_FORMS,
  supertype,
  TYPE_FORMS,
} from '../lexicon.ts';
import { candidateStat, qualifier } from './qualifiers.ts';
import { hasPlace } from './targets.ts';
import { BEARER } from '../verbs/ring.ts';

export interface Description {
  readonly filter: Filter;
  /** The first says what it is: `permanent`, `card`, `spell`, `ability`, `source` or `player`. */
  readonly nouns: readonly string[];
  readonly plural: boolean | undefined;
  /** It is one of these, and not just any in its zone. */
  readonly among?: Selector;
  readonly group?: Target['group'];
  /** "From an opponent's graveyard": several targets must all come from the same one. */
  readonly isInOneZone?: boolean;
  /** How those are picked. Only some phrases can take such a description. */
  readonly picking?: Picking;
}

export type Picking =
  | { readonly by: Selector }
  | { readonly random: true }
  | { readonly total: { stat: Stat | 'cardTypes'; atLeast: Amount } }
  | { readonly budget: { stat: Stat; atMost: Amount } }
  | { readonly sharing: Quality }
  | { readonly differentNames: true }
  | { readonly differentPowers: true };

/** CR 700.6, 700.12. */
const HISTORIC: Test = {
  test: 'any',
  of: [[{ test: 'supertype', supertype: 'legendary' }], [ofType('artifact')], [ofSubtype('Saga')]],
};
const OUTLAW: Test = {
  test: 'any',
  of: ['Assassin', 'Mercenary', 'Pirate', 'Rogue', 'Warlock'].map((subtype) => [
    ofSubtype(subtype),
  ]),
};

function bearsA(subtype: string): Test {
  return { test: 'bears', attachment: all([ofSubtype(subtype)]) };
}

/** What is said with "is", and cannot stand before a noun without meaning the attached one. */
export const predicateOnly: Phrase<Test> = rule(() =>
  words<Test>({ equipped: bearsA('Equipment'), enchanted: bearsA('Aura') }),
);

export function anyOf(options: readonly Filter[]): Filter {
  return options.length === 1 ? options[0]! : [{ test: 'any', of: [...options] }];
}

function negatedWord(text: string): Test | undefined {
  const word = /^non-?(.+)$/.exec(text)?.[1];
  if (word === undefined) return undefined;
  if (word === 'token') return not(status('token'));
  if (word === 'outlaw') return not(OUTLAW);
  if (word === 'historic') return not(HISTORIC);
  if (word === 'attacking' || word === 'blocking') return not(status(word));
  if (isOneOf(COLORS, word)) return not({ test: 'color', color: word });
  if (isOneOf(SUPERTYPES, word)) return not({ test: 'supertype', supertype: word });
  const type = TYPE_FORMS.get(word)?.word;
  if (type !== undefined) return not(ofType(type));
  const kind = SUBTYPE_FORMS.get(word)?.word;
  return kind === undefined ? undefined : not({ test: 'subtype', subtype: kind });
}

/** "1/1 creature". */
const sizeTest: Phrase<Test> = rule(() =>
  size.map(([power, toughness]) => ({
    test: 'any',
    of: [
      [
        { test: 'compare', left: candidateStat('power'), is: '=', right: power },
        { test: 'compare', left: candidateStat('toughness'), is: '=', right: toughness },
      ],
    ],
  })),
);

export const adjective: Phrase<Test> = rule(() =>
  oneOf<Test>(
    color.map((word) => ({ test: 'color', color: word })),
    supertype.map((word) => ({ test: 'supertype', supertype: word })),
    token('non-', ({ text }) => negatedWord(text)),
    sizeTest,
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
      'face-down': not(status('faceUp')),
      unblocked: status('unblocked'),
      modified: status('modified'),
      goaded: status('goaded'),
      historic: HISTORIC,
      'double-faced': status('doubleFaced'),
      foretold: { test: 'any', of: [[marked('foretold')], [{ test: 'paid', cost: 'foretell' }]] },
      commander: status('commander'),
      outlaw: OUTLAW,
      kicked: { test: 'paid', cost: 'kicker' },
      ...Object.fromEntries(
        ['saddled', 'suspected', 'monstrous', 'renowned', 'prepared', 'solved'].map((mark) => [
          mark,
          marked(mark),
        ]),
      ),
    }),
  ),
);

/** On an Aura or an Equipment, "enchanted" and "equipped" mean what it is attached to. */
function refuseAttached(scope: Scope): void {
  const { subtypes } = scope.context.face;
  scope.require(
    !subtypes.includes('Aura') && !subtypes.includes('Equipment'),
    'it is unclear whether this means the attached permanent',
  );
}

const adjectives: Phrase<Filter> = rule(() => {
  const either = series(adjective, 'or|and/or').map((tests) => anyOf(tests.map((test) => [test])));
  // A comma joins only negations, as in "noncreature, nonland".
  const negation = token('non-', ({ text }) => negatedWord(text));
  const listed = phrase`${negation} ,`.map(([test]) => [test]);
  const single = adjective.map((test) => [test]);
  const attachedOnes = phrase`${predicateOnly} ${here(refuseAttached)}`.map(([test]) => [test]);
  return many(oneOf(single, either, listed, attachedOnes)).map((filters) => filters.flat());
});

type NounKind = Pick<Description, 'filter' | 'nouns' | 'plural'>;

const typeWord: Phrase<NounKind> = rule(() =>
  cardType.map(({ word, plural }) => ({ filter: [ofType(word)], nouns: [word], plural })),
);

/** In "each Garruk you control", a planeswalker's short name is its subtype. */
const ownPlaneswalkerType = token('a subtype', ({ text, raw }) =>
  text === '~' && SUBTYPE_SETS.get(raw) === 'planeswalker'
    ? { word: raw, plural: false }
    : undefined,
);

const subtypeWord: Phrase<NounKind> = rule(() =>
  oneOf(subtype, ownPlaneswalkerType).map(({ word, plural }) => ({
    filter: [{ test: 'subtype', subtype: word }],
    // "A Forest" can later be "that land".
    nouns: [word.toLowerCase(), SUBTYPE_SETS.get(word)!].filter((noun) => noun !== 'spell'),
    plural,
  })),
);

function together(kinds: readonly NounKind[], scope: Scope): NounKind {
  const inner = kinds.slice(0, -1);
  scope.require(!inner.some(({ plural }) => plural), 'only the last word of a name can be plural');
  return {
    filter: kinds.flatMap(({ filter }) => filter),
    nouns: kinds.flatMap(({ nouns }) => nouns),
    plural: kinds.at(-1)!.plural,
  };
}

function either(kinds: readonly NounKind[], scope: Scope): NounKind {
  const numbers = new Set(kinds.flatMap(({ plural }) => plural ?? []));
  scope.require(numbers.size <= 1, 'singular and plural are mixed');
  return {
    filter: anyOf(kinds.map(({ filter }) => filter)),
    nouns: kinds.flatMap(({ nouns }) => nouns),
    plural: [...numbers][0],
  };
}

/** "Goblin creature", "artifact or enchantment", "Elves and Faeries". */
const types: Phrase<NounKind> = rule(() => {
  const word = oneOf(typeWord, subtypeWord);
  const subtypes = series(subtypeWord, 'or|and/or').map(either);
  return oneOf(
    phrase`${word} ${many(word)}`.map(([first, rest], scope) => together([first, ...rest], scope)),
    series(word, 'or|and|and/or').map(either),
    phrase`${subtypes} ${typeWord}`.map(together),
    // CR 205.3j: here the card's own short name is a planeswalker type.
    phrase`${token('a planeswalker type', ({ text, raw }) => (text === '~' && SUBTYPE_SETS.get(raw) === 'planeswalker' ? raw : undefined))} planeswalker`.map(
      ([kind]): NounKind => ({
        filter: [ofSubtype(kind), ofType('planeswalker')],
        nouns: ['planeswalker'],
        plural: false,
      }),
    ),
    phrase`${typeWord} or|and/or other ${typeWord}`.map(([first, second], scope) =>
      either([first, { ...second, filter: [...second.filter, not(is(SELF))] }], scope),
    ),
  );
});

const SPELL: Filter = [inZone('stack'), status('spell')];
const ABILITY: Filter = [inZone('stack'), not(status('spell'))];

function head(
  singular: string,
  plural: string,
  filter: Filter,
  ...nouns: string[]
): Phrase<NounKind> {
  return words<NounKind>({
    [singular]: { filter, nouns, plural: false },
    [plural]: { filter, nouns, plural: true },
  });
}

const heads: Phrase<NounKind> = rule(() => {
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
    // CR 702.62b.
    head(
      'suspended card',
      'suspended cards',
      [
        status('card'),
        inZone('exile'),
        { test: 'keyword', keyword: 'suspend' },
        { test: 'counter', counter: 'time' },
      ],
      'card',
      'permanent',
    ),
    head(
      'commander',
      'commanders',
      [inZone('battlefield'), status('commander')],
      'permanent',
      'commander',
    ),
    head(
      'ring-bearer',
      'ring-bearers',
      [inZone('battlefield'), marked(BEARER)],
      'permanent',
      'creature',
    ),
    head('outlaw', 'outlaws', [inZone('battlefield'), OUTLAW], 'permanent', 'creature'),
    head('spell or ability', 'spells and|or abilities', [inZone('stack')], 'spell', 'ability'),
    head('ability', 'abilities', ABILITY, 'ability'),
    head('activated or triggered ability', 'activated and triggered abilities', ABILITY, 'ability'),
    head('triggered ability', 'triggered abilities', triggered, 'ability'),
    head('activated ability', 'activated abilities', activated, 'ability'),
    head(
      'loyalty ability',
      'loyalty abilities',
      [inZone('stack'), status('loyaltyAbility')],
      'ability',
    ),
  );
});

const playerHeads: Phrase<NounKind> = rule(() =>
  oneOf(
    head('player', 'players', [{ test: 'player' }], 'player'),
    head('opponent', 'opponents', [{ test: 'opponent' }], 'player', 'opponent'),
  ),
);

const nominal: Phrase<NounKind> = rule(() =>
  oneOf(
    phrase`${adjectives} ${optional(types)} ${heads}`.map(
      ([tests, kind, noun], scope): NounKind => {
        scope.require(!kind?.plural, 'only the last word of a name can be plural');
        const filter = [...noun.filter, ...tests, ...(kind?.filter ?? [])];
        return { filter, nouns: [...noun.nouns, ...(kind?.nouns ?? [])], plural: noun.plural };
      },
    ),
    // CR 109.2: a type alone means a permanent of that type on the battlefield.
    phrase`${adjectives} ${types}`.map(([tests, kind], scope): NounKind => {
      const isSpellType = kind.nouns.includes('instant') || kind.nouns.includes('sorcery');
      scope.require(!isSpellType, 'an instant or sorcery is never a permanent');
      const filter = [inZone('battlefield'), ...tests, ...kind.filter];
      return { filter, nouns: ['permanent', ...kind.nouns], plural: kind.plural };
    }),
    // "Noncreature or Dragon spell".
    phrase`${adjective} or ${oneOf(typeWord, subtypeWord)} ${heads}`.map(
      ([test, kind, noun]): NounKind => ({
        ...noun,
        filter: [...noun.filter, ...anyOf([[test], kind.filter])],
      }),
    ),
    playerHeads,
    // "A Bird or basic land card": an adjective in a later option belongs to that alone.
    phrase`${many(oneOf(typeWord, subtypeWord), literal(','))} ,? or|and/or ${adjective} ${optional(types)} ${words({ card: false, cards: true })}`.map(
      ([kinds, test, last, isPlural], scope): NounKind => {
        scope.require(
          ![...kinds, last].some((kind) => kind?.plural),
          'only the last word of a name can be plural',
        );
        const options = [...kinds.map(({ filter }) => filter), [test, ...(last?.filter ?? [])]];
        return {
          filter: [status('card'), ...anyOf(options)],
          nouns: ['card', ...kinds.flatMap(({ nouns }) => nouns)],
          plural: isPlural,
        };
      },
    ),
  ),
);

/** "Spell or creature", "player or planeswalker": things that are not all in one place. */
const mixed: Phrase<NounKind> = rule(() =>
  series(nominal, 'or|and|and/or').map((kinds, scope) => {
    const classes = kinds.map(({ nouns }) => nouns[0]);
    const isUniform = new Set(classes).size === 1;
    const hasHead = ({ nouns }: NounKind): boolean =>
      nouns[0] !== 'permanent' || nouns[1] === 'token';
    scope.require(
      !classes.includes('card') || kinds.every(hasHead),
      'it is unclear which words "card" belongs to',
    );
    // In "nontoken artifact creature or Vehicle" the first word may belong to both.
    const hasAdjective = ({ filter }: NounKind): boolean =>
      filter.some(({ test }) => !['zone', 'type', 'subtype'].includes(test));
    const isClear =
      !isUniform || kinds.every(hasHead) || !hasAdjective(kinds[0]!) || kinds.every(hasAdjective);
    scope.require(isClear, 'it is unclear which nouns the first word belongs to');
    // In "Wall card or card with defender", what follows belongs to the last noun alone.
    const isInFirst = (test: Test): boolean => kinds[0]!.filter.some((one) => isSame(one, test));
    scope.require(!kinds.at(-1)!.filter.every(isInFirst), 'the last of these includes the first');
    // In "instant or sorcery spell" the last word belongs to all of them.
    const shared = !isUniform && kinds.at(-1)!.nouns.length > 2 && classes.at(-1) === 'spell';
    scope.require(!shared, 'it is unclear which words "spell" belongs to');
    return either(kinds, scope);
  }),
);

function isOfCreatures(test: Test): boolean {
  return contains(test, (node) => {
    return node.test === 'keyword' || node.stat === 'power' || node.stat === 'toughness';
  });
}

/** In "artifact, enchantment, or creature with flying", only the creature needs to fly. */
function bindingToCreature(kind: NounKind, described: Description): Description {
  const list = kind.filter.at(-1);
  const traits = described.filter.slice(kind.filter.length).filter(isOfCreatures);
  if (list?.test !== 'any' || traits.length === 0) return described;
  const isCreature = (option: Filter): boolean =>
    contains(option, ({ type }) => type === 'creature');
  const last = list.of.at(-1)!;
  if (!isCreature(last) || list.of.slice(0, -1).some(isCreature)) return described;
  const narrowedList: Test = { test: 'any', of: list.of.with(-1, [...last, ...traits]) };
  const filter = described.filter
    .filter((test) => !traits.includes(test))
    .map((test) => (test === list ? narrowedList : test));
  return { ...described, filter };
}

export const description: Phrase<Description> = rule(() =>
  phrase`${oneOf(nominal, mixed)} ${many(qualifier)}`.map(([kind, qualifiers], scope) =>
    bindingToCreature(
      kind,
      qualifiers.reduce<Description>((described, qualify) => qualify(described, scope), kind),
    ),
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

/** "A Swamp", "a basic land card or a Gate card". */
export const someOne: Phrase<Description> = rule(() => {
  const one = phrase`a|an ${singular}`.map(([described]) => described);
  return oneOf(one, series(one, 'or').map(alternatives));
});

export function alternatives(options: readonly Description[], scope: Scope): Description {
  // In "a creature card or a land card from your graveyard", the place is for both.
  const last = options.at(-1)!;
  if (last.among && options.every(({ nouns }) => nouns[0] === 'card'))
    return {
      ...alternatives(options.with(-1, { ...last, among: undefined }), scope),
      among: last.among,
    };
  const where = last.filter.filter(({ test }) => test === 'zone' || test === 'owner');
  const isShared = (option: Description): boolean =>
    option.nouns[0] === 'card' &&
    last.nouns[0] === 'card' &&
    !hasPlace(option.filter) &&
    option !== last &&
    hasPlace(where);
  const filter = anyOf(
    options.map((option) => [...filterOf(option, scope), ...(isShared(option) ? where : [])]),
  );
  return { filter, nouns: options.flatMap(({ nouns }) => nouns), plural: false };
}

export function narrowed(described: Description, ...tests: Filter): Description {
  return { ...described, filter: [...described.filter, ...tests] };
}

/** For a description whose place is given by the verb or by "from among". */
export function anywhere(filter: Filter): Filter {
  const isPlace = (test: Test): boolean =>
    test.test === 'zone' || (test.test === 'status' && ['card', 'spell'].includes(test.status));
  return filter
    .filter((test) => !isPlace(test))
    .map((test) => (test.test === 'any' ? { ...test, of: test.of.map(anywhere) } : test));
}

/** Everything that fits the description. */
export function everyOne(described: Description, scope: Scope): Selector {
  scope.require(described.group === undefined, 'only targets can be required to go together');
  scope.require(described.picking === undefined, 'nothing is picked here');
  const { filter } = described;
  return described.among ? among(described.among, anywhere(filter)) : all(filter);
}

/** A description that is only a test, such as that of what an event happens to. */
export function filterOf(described: Description, scope: Scope): Filter {
  const isPlain =
    described.among === undefined &&
    described.group === undefined &&
    described.picking === undefined;
  scope.require(isPlain, 'this cannot be limited to a group here');
  return described.filter;
}
