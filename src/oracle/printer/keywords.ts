/** Keyword abilities (CR 702). */
import type { Cost, Filter, KeywordAbility } from '../../model/definition/index.ts';
import { not, status } from '../../model/definition/shorthand.ts';
import { COLORS } from '../../model/words.ts';
import { numeral } from './amounts.ts';
import { costText } from './costs.ts';
import { list, words } from './english.ts';
import { describe, findTest } from './filters.ts';
import { same, type PrintScope } from './scope.ts';
import { described, players } from './selectors.ts';

/** In lower case, as it stands within a sentence. */
export function keywordText(scope: PrintScope, ability: KeywordAbility): string {
  if (ability.keyword === 'toxic') return `toxic ${ability.amount}`;
  if (ability.keyword === 'defined') {
    const { amount, cost, words: rest } = ability.terms ?? {};
    const name = words(ability.name, amount !== undefined && numeral(scope, amount), rest);
    if (cost === undefined) return name;
    return amount === undefined ? withCost(scope, name, cost) : `${name}—${costText(scope, cost)}`;
  }
  if ('cost' in ability) {
    const kind = ability.filter && typeName(scope, ability.filter);
    return withCost(scope, `${kind ?? ''}${ability.keyword}`, ability.cost);
  }
  if (!('filter' in ability)) return ability.keyword;
  switch (ability.keyword) {
    case 'enchant': {
      const quantity = { word: '', plural: false };
      return `enchant ${described(scope, ability.filter, { quantity }).text}`;
    }
    case 'affinity':
      return `affinity for ${described(scope, ability.filter, { quantity: 'bare' }).text}`;
    case 'protection':
      return `protection from ${qualityText(scope, ability.filter)}`;
    case 'hexproof from':
      return `hexproof from ${qualityText(scope, ability.filter)}`;
  }
}

/** "Equip {2}", but "ward—Pay 2 life". */
function withCost(scope: PrintScope, keyword: string, cost: Cost): string {
  const text = costText(scope, cost);
  return /^(\{[^}]*\})+$/.test(text) ? `${keyword} ${text}` : `${keyword}—${text}`;
}

/** CR 702.29e: the "basic land" of basic landcycling. */
function typeName(scope: PrintScope, filter: Filter): string {
  const { text, other } = describe(scope, filter, { zone: 'library' });
  return (other ? `other ${text}` : text).replace(/ card$/, '');
}

/** CR 702.16a. */
function qualityText(scope: PrintScope, filter: Filter): string {
  const [test, ...others] = filter;
  if (test === undefined) return 'everything';
  if (others.length === 0) {
    const options = test.test === 'any' ? test.of : [filter];
    const colors = options.flatMap((option) => {
      return option.length === 1 ? (findTest(option, 'color')?.color ?? []) : [];
    });
    if (colors.length === options.length) {
      const isAll = COLORS.every((color) => colors.includes(color));
      return isAll ? 'each color' : list(colors, 'and from');
    }
    if (same(test, not(status('colorless')))) return 'each color';
    if (test.test === 'controller') return players(scope, test.player).text;
    if (test.test === 'shares' && test.quality === 'color' && test.with.select === 'self') {
      return 'each of its colors';
    }
  }
  const hasType = findTest(filter, 'type') ?? findTest(filter, 'subtype');
  return described(scope, filter, { quantity: 'bare', head: hasType ? undefined : 'source' }).text;
}
