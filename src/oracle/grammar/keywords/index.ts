/** CR 702: keyword abilities, as they are printed and as they are granted. */
import type {
  Ability,
  Amount,
  Cost,
  DefinedKeyword,
  Effect,
  Filter,
} from '../../../model/definition/index.ts';
import {
  bound,
  controlledBy,
  CREATURES_YOU_CONTROL,
  happened,
  not,
  ofSubtype,
  ofType,
  OPPONENTS,
  SELF,
  statistic,
  status,
  YOU,
} from '../../../model/definition/shorthand.ts';
import { contains, walk, type DefinitionNode } from '../../../model/definition/walk.ts';
import { SUBTYPE_SETS } from '../../../model/subtypes.ts';
import { COST_KEYWORDS, FLAG_KEYWORDS, SHORTHAND_KEYWORDS } from '../../../model/words.ts';
import {
  listOf,
  literal,
  many,
  oneOf,
  optional,
  phrase,
  type Phrase,
  rule,
  token,
  words,
} from '../../parser/phrase.ts';
import { amount, threshold } from '../amounts.ts';
import { cost } from '../costs.ts';
import { cardType, color, manaSymbols, number, size, subtype, SUBTYPE_FORMS } from '../lexicon.ts';
import { anyOf, anywhere, everyOne, filterOf, plural, singular } from '../nouns/descriptions.ts';
import { candidateStat, chosenQuality } from '../nouns/qualifiers.ts';
import { alternative, optionalCost } from './casting-parts.ts';
import { WITH_COST, WITH_NUMBER_AND_COST } from './costs.ts';
import { companion, partnering } from './deck-building.ts';
import { withMaterials } from './materials.ts';
import { BUILT, landwalk, MEASURED, NUMBERED, PLAIN } from './permanents.ts';
import { gift, GIFTS, OF_SPELLS, OF_SPELLS_WITH_NUMBER } from './spells.ts';
import { suspending } from './suspend.ts';

export const keywordCost: Phrase<Cost> = rule(() =>
  oneOf<Cost>(
    manaSymbols.map((mana) => ({ mana })),
    phrase`— ${cost}`.map(([parts]) => parts),
  ),
);

/** What something can have protection or hexproof from (CR 702.16a). */
export const sourceQuality: Phrase<Filter> = rule(() =>
  oneOf<Filter>(
    color.map((word) => [{ test: 'color', color: word }]),
    words<Filter>({
      multicolored: [status('multicolored')],
      monocolored: [status('monocolored')],
      'each|all color|colors': [not(status('colorless'))],
      everything: [],
      colorless: [status('colorless')],
      'the chosen player': [controlledBy({ select: 'chosenPlayer' })],
      'each of its colors': [{ test: 'shares', quality: 'color', with: SELF }],

      'each of your opponents': [controlledBy(OPPONENTS)],
    }),
    phrase`each mana value among ${plural}`.map(([kind], scope) => [
      { test: 'shares', quality: 'manaValue', with: everyOne(kind, scope) },
    ]),
    chosenQuality.map((chosen) => [{ test: 'chosen', quality: chosen }]),
    phrase`mana value ${threshold}`.map(([[is, right]]) => [
      { test: 'compare', left: candidateStat('manaValue'), is, right },
    ]),
    listOf(words({ instants: ofType('instant'), sorceries: ofType('sorcery') }), 'and').map(
      (tests) => anyOf(tests.map((test) => [test])),
    ),
    plural.map((described, scope) => {
      if (described.nouns[0] === 'spell') return filterOf(described, scope);
      scope.require(described.nouns[0] === 'permanent', 'only a type can be meant here');
      return anywhere(filterOf(described, scope));
    }),
  ),
);

/** CR 702.29e: "Forestcycling", "basic landcycling". */
const cycledType: Phrase<Filter> = rule(() =>
  oneOf<Filter>(
    literal('landcycling').means([ofType('land')]),
    literal('artifact landcycling').means([ofType('artifact'), ofType('land')]),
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

function entry<Value>(table: Record<string, Value>): Phrase<[string, Value]> {
  return oneOf(...Object.entries(table).map((pair) => literal(pair[0]).means(pair)));
}

/** An ability that a keyword spells out bears its name, which is how players know it on the stack. */
export function defined(name: string, means: Ability[], terms?: DefinedKeyword['terms']): Ability {
  const labelled = means.map((one) =>
    one.ability === 'triggered' || one.ability === 'activated' ? { label: name, ...one } : one,
  );
  return { ability: 'keyword', keyword: 'defined', name, ...(terms && { terms }), means: labelled };
}

/** CR 702.14a: "islandwalk", "nonbasic landwalk". */
const walking: Phrase<[string, Filter]> = rule(() => {
  const walk = token('landwalk', ({ text }): [string, Filter] | undefined => {
    const kind = text.endsWith('walk') ? SUBTYPE_FORMS.get(text.slice(0, -4))?.word : undefined;
    if (text === 'landwalk') return [text, []];
    return kind !== undefined && SUBTYPE_SETS.get(kind) === 'land'
      ? [text, [ofSubtype(kind)]]
      : undefined;
  });
  const kinds = entry<Filter>({
    snow: [{ test: 'supertype', supertype: 'snow' }],
    legendary: [{ test: 'supertype', supertype: 'legendary' }],
    nonbasic: [not({ test: 'supertype', supertype: 'basic' })],
    artifact: [ofType('artifact')],
  });
  return phrase`${optional(kinds)} ${walk}`.map(([kind, [name, filter]], scope) => {
    scope.require(kind !== undefined || filter.length > 0, 'landwalk needs a kind of land');
    return kind ? [`${kind[0]} ${name}`, [...kind[1], ...filter]] : [name, filter];
  });
});

/** A keyword as it is asked about or lost: "with flying", "loses shadow". */
export const keywordName: Phrase<string> = rule(() => {
  const tables = [PLAIN, NUMBERED, BUILT, MEASURED, WITH_COST, WITH_NUMBER_AND_COST, OF_SPELLS];
  const names = [
    ...FLAG_KEYWORDS,
    ...SHORTHAND_KEYWORDS,
    ...COST_KEYWORDS,
    'toxic',
    ...tables.flatMap((table) => Object.keys(table)),
  ];
  return oneOf(
    named(names),
    walking.map(([name]) => name),
  );
});

const definedKeyword: Phrase<Ability> = rule(() => {
  const measure = oneOf<Amount>(
    number,
    phrase`x, where x is ${amount}`.map(([value]) => value),
  );
  const quality = oneOf<[string, Filter]>(
    cardType.map(({ word }) => [word, [ofType(word)]]),
    subtype.map(({ word }) => [word, [ofSubtype(word)]]),
  );
  return oneOf<Ability>(
    entry(PLAIN).map(([name, lines], scope) =>
      defined(name.replace(' !', '!'), scope.context.written(...lines)),
    ),
    // CR 702.187c.
    literal('mayhem').map(() => {
      const discarded = happened({ on: 'discard', subject: SELF });
      return defined('mayhem', [
        {
          ability: 'static',
          zone: 'graveyard',
          statics: [{ static: 'permit', player: YOU, what: SELF, verb: 'play', if: discarded }],
        },
      ]);
    }),
    entry({ ...BUILT, ...OF_SPELLS }).map(([name, build], scope) => defined(name, build(scope))),
    phrase`${entry(NUMBERED)} ${number}`.map(([[name, lines], n], scope) =>
      defined(
        name,
        scope.context.written(...lines(n)).map((one) => withTotalsNamed(one, name)),
        { amount: n },
      ),
    ),
    phrase`${entry({ ...MEASURED, ...OF_SPELLS_WITH_NUMBER })} ${measure}`.map(
      ([[name, build], n]) => defined(name, build(n), { amount: n }),
    ),
    phrase`${entry(WITH_COST)} ${keywordCost}`.map(([[name, build], price], scope) => {
      scope.require(
        !price.tap && !contains(price, ({ select }) => select === 'bound'),
        'this cost needs an activated ability',
      );
      return defined(name, build(tidyCost(price), name, scope), { cost: price });
    }),
    phrase`${entry(WITH_NUMBER_AND_COST)} ${number} — ${manaSymbols}`.map(
      ([[name, build], n, mana], scope) =>
        defined(name, build(n, { mana }, scope), { amount: n, cost: { mana } }),
    ),
    // CR 702.141a.
    literal('encore {x} , where x is its mana value').map((_, scope) => {
      const price: Cost = { mana: '{0}', change: statistic('manaValue', SELF) };
      return defined('encore', WITH_COST.encore!(price, 'encore', scope), {
        words: '{X}, where X is its mana value',
      });
    }),
    walking.map(([name, kind]) => defined(name, landwalk(kind))),
    partnering,
    companion,
    withMaterials,
    // CR 702.155: the rules for Sagas look for it by name.
    literal('read ahead').map(() => defined('read ahead', [])),
    // CR 702.153a, 107.3a.
    literal('casualty x').map(() =>
      defined('casualty', OF_SPELLS_WITH_NUMBER.casualty!({ measure: 'x' }), { words: 'X' }),
    ),
    // CR 702.62a, 107.3d.
    phrase`suspend x — ${manaSymbols}`.map(([mana], scope) => {
      scope.require(mana.includes('X'), 'X has no value here');
      return defined('suspend', suspending({ measure: 'x' }, { mana }), {
        words: 'X',
        cost: { mana },
      });
    }),
    // CR 702.119b.
    phrase`emerge from ${quality} ${manaSymbols}`.map(([[name, host], mana]) =>
      defined('emerge', [alternative('emerge', { mana, emerge: true, host })], {
        words: `from ${name}`,
        cost: { mana },
      }),
    ),
    // CR 702.48a.
    phrase`${quality} offering`.map(([[name, host]]) => {
      const cost: Cost = { emerge: true, offering: true, host };
      return defined(`${name} offering`, [
        alternative('offering', cost, { flash: true, plusManaCost: true }),
      ]);
    }),
    // CR 702.33b.
    phrase`kicker ${manaSymbols} and/or ${manaSymbols}`.map((prices) =>
      defined(
        'kicker',
        prices.map((mana) => optionalCost(`kicker ${mana}`, { mana })),
        { words: prices.join(' and/or ') },
      ),
    ),
    phrase`gift ${entry(GIFTS)}`.map(([[what, build]], scope) =>
      defined('gift', gift(build(scope)), { words: what }),
    ),
    // CR 702.165a. The abilities that it grants are filled in once they have been read.
    phrase`backup ${number}`.map(([n]) => defined('backup', [], { amount: n })),
    // CR 702.160a.
    phrase`prototype ${manaSymbols} — ${size}`.map(([manaCost, [power, toughness]], scope) => {
      if (typeof power !== 'number' || typeof toughness !== 'number')
        return scope.reject('this must be a number');
      const way: Ability = {
        ability: 'alternativeCost',
        label: 'prototype',
        cost: {},
        plusManaCost: true,
        guise: { manaCost, power, toughness },
      };
      return defined('prototype', [way], { words: `${manaCost} — ${power}/${toughness}` });
    }),
    // CR 702.6c: equip for only some creatures.
    phrase`equip ${singular} ${keywordCost}`.map(([described, price], scope) => {
      const filter = [...CREATURES_YOU_CONTROL, ...anywhere(filterOf(described, scope))];
      const effects: Effect[] = [{ effect: 'attach', what: SELF, to: bound(0) }];
      return {
        ability: 'activated',
        label: 'equip',
        cost: price,
        sorcery: true,
        targets: [{ ref: 0, filter, min: 1, max: 1 }],
        effects,
      };
    }),
    phrase`toxic ${number}`.map(([n]) => ({ ability: 'keyword', keyword: 'toxic', amount: n })),
    literal('start your engines !').means({ ability: 'keyword', keyword: 'start your engines' }),
  );
});

/** A keyword's abilities have refs of their own, so its cost must bind none. */
export function tidyCost(price: Cost): Cost {
  return price.actions
    ? { ...price, actions: price.actions.map(({ as: _unused, ...action }) => action) }
    : price;
}

export const keyword: Phrase<Ability> = rule(() => {
  const qualities = many(sourceQuality, literal(',? and from')).map(anyOf);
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
    definedKeyword,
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
      scope.require(
        ['permanent', 'player'].includes(described.nouns[0]!) ||
          contains(described.filter, ({ zone }) => zone === 'graveyard'),
        'only a permanent, a player or a card in a graveyard can be enchanted',
      );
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
    quoted.map((text, { context, tokenName }) =>
      context.quoted(tokenName ? text.replaceAll(tokenName, 'this token') : text),
    ),
  );
  // A comma inside the closing mark can stand for "and".
  return oneOf(listOf(one, 'and'), phrase`${one}, ${one}`).map((lists) => lists.flat());
});

/** Some effects count a creature's power as greater only for crewing. */
function withTotalsNamed(ability: Ability, label: string): Ability {
  walk(ability, ({ total }) => {
    if (['crew', 'saddle'].includes(label) && total !== undefined)
      (total as DefinitionNode).label = label;
  });
  return ability;
}
