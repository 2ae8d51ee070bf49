/** CR 702: keyword abilities, as they are printed and as they are granted. */
import type { Ability, Cost, Filter } from '../../model/definition/index.ts';
import { OPPONENTS, SELF, controlledBy, not, status } from '../../model/definition/shorthand.ts';
import { COST_KEYWORDS, FLAG_KEYWORDS, SHORTHAND_KEYWORDS } from '../../model/words.ts';
import {
  listOf,
  literal,
  many,
  oneOf,
  phrase,
  rule,
  token,
  words,
  type Phrase,
} from '../parser/phrase.ts';
import { cost } from './costs.ts';
import { SUBTYPE_FORMS, color, manaSymbols } from './lexicon.ts';
import { anyOf, anywhere, filterOf, plural, singular } from './nouns/descriptions.ts';

const keywordCost: Phrase<Cost> = rule(() =>
  oneOf<Cost>(
    manaSymbols.map((mana) => ({ mana })),
    phrase`— ${cost}`.map(([parts]) => parts),
  ),
);

/** What something can have protection or hexproof from (CR 702.16a). */
const quality: Phrase<Filter> = rule(() =>
  oneOf<Filter>(
    color.map((word) => [{ test: 'color', color: word }]),
    words<Filter>({
      multicolored: [status('multicolored')],
      monocolored: [status('monocolored')],
      'each|all color|colors': [not(status('colorless'))],
      'the chosen color': [{ test: 'chosen', quality: 'color' }],
      'each of its colors': [{ test: 'shares', quality: 'color', with: SELF }],
      'each of your opponents': [controlledBy(OPPONENTS)],
    }),
    plural.map((described, scope) => {
      scope.require(described.nouns[0] === 'permanent', 'only a type can be meant here');
      return anywhere(filterOf(described, scope));
    }),
  ),
);

/** CR 702.29e: "Forestcycling", "basic landcycling". */
const cycledType: Phrase<Filter> = rule(() =>
  oneOf<Filter>(
    literal('basic landcycling').means([
      { test: 'supertype', supertype: 'basic' },
      { test: 'type', type: 'land' },
    ]),
    token('typecycling', ({ text }): Filter | undefined => {
      const found = text.endsWith('cycling') ? SUBTYPE_FORMS.get(text.slice(0, -7)) : undefined;
      return found && [{ test: 'subtype', subtype: found.word }];
    }),
  ),
);

function named<Word extends string>(all: readonly Word[]): Phrase<Word> {
  return oneOf(...all.map((keyword) => literal(keyword).means(keyword)));
}

export const keyword: Phrase<Ability> = rule(() => {
  const qualities = many(quality, literal(',? and from')).map(anyOf);
  return oneOf<Ability>(
    named([...FLAG_KEYWORDS, ...SHORTHAND_KEYWORDS]).map((word) => ({
      ability: 'keyword',
      keyword: word,
    })),
    phrase`${named(COST_KEYWORDS)} ${keywordCost}`.map(([word, price], scope) => {
      scope.require(
        !price.tap && price.loyalty === undefined,
        'this cost needs an activated ability',
      );
      const isOwnCost = word === 'ward' || word === 'plot';
      scope.require(!isOwnCost || !price.mana?.includes('X'), 'X has no value here');
      return { ability: 'keyword', keyword: word, cost: price };
    }),
    phrase`${cycledType} ${keywordCost}`.map(([filter, price]) => ({
      ability: 'keyword',
      keyword: 'cycling',
      cost: price,
      filter,
    })),
    phrase`protection from ${qualities}`.map(([filter]) => ({
      ability: 'keyword',
      keyword: 'protection',
      filter,
    })),
    phrase`hexproof from ${qualities}`.map(([filter]) => ({
      ability: 'keyword',
      keyword: 'hexproof from',
      filter,
    })),
    phrase`enchant ${singular}`.map(([described], scope) => {
      scope.require(described.nouns[0] === 'permanent', 'only a permanent can be enchanted');
      return { ability: 'keyword', keyword: 'enchant', filter: filterOf(described, scope) };
    }),
    phrase`affinity for ${plural}`.map(([described], scope) => {
      scope.require(described.nouns[0] === 'permanent', 'only permanents can be counted');
      return { ability: 'keyword', keyword: 'affinity', filter: filterOf(described, scope) };
    }),
  );
});

/** Abilities that an effect gives: keywords, and whole abilities in quotation marks. */
export const granted: Phrase<Ability[]> = rule(() => {
  const quoted = token('an ability in quotation marks', ({ text, raw }) =>
    text === '"' ? raw : undefined,
  );
  const one = oneOf(
    keyword.map((ability) => [ability]),
    quoted.map((text, scope) => scope.context.quoted(text)),
  );
  return listOf(one, 'and').map((lists) => lists.flat());
});
