/** A filter's tests as things said of a subject: "is a Goat", "has flying". */
import type {
  Condition,
  Filter,
  Quality,
  Selector,
  Status,
  Test,
} from '../../model/definition/index.ts';
import { CANDIDATE, not, SELF, STILL_IN_GRAVEYARD } from '../../model/definition/shorthand.ts';
import { STAT_NAMES, amountText, comparedTo } from './amounts.ts';
import { conditionText } from './conditions.ts';
import { inflect, list, pluralOf, withArticle, words, type Agreement } from './english.ts';
import { adjectiveOf } from './filters.ts';
import { within, zoneName } from './places.ts';
import type { PrintScope } from './scope.ts';
import { same } from './scope.ts';
import { noun, players } from './selectors.ts';

export type TestOf<Name extends Test['test']> = Extract<Test, { test: Name }>;

export const QUALITY_NAMES: Record<Quality, string> = {
  creatureType: 'creature type',
  color: 'color',
  landType: 'basic land type',
  cardType: 'card type',
  name: 'name',
  player: 'player',
  word: 'word',
  number: 'number',
};

export function chosenQuality(quality: Quality): string {
  return `the chosen ${QUALITY_NAMES[quality].replace(/.* /, '')}`;
}

export function predicates(scope: PrintScope, filter: Filter, agreement: Agreement): string {
  if (filter.length === 0) return inflect('exist', agreement);
  const said = filter.map((test) => predicate(scope, test, agreement));
  return list(said, agreement.negated ? 'or' : 'and');
}

export function predicate(scope: PrintScope, test: Test, agreement: Agreement): string {
  const { plural, negated } = agreement;
  const be = (rest: string): string => inflect(`be ${rest}`, agreement);
  const beOne = (kind: string): string => be(plural ? pluralOf(kind) : withArticle(kind));
  const was = (rest: string): string => inflect(`be ${rest}`, { ...agreement, tense: 'past' });
  switch (test.test) {
    case 'player':
    case 'opponent':
      return beOne(test.test);
    case 'zone':
      return be(within(test.zone));
    case 'type':
      return beOne(test.type);
    case 'supertype':
      return be(test.supertype);
    case 'subtype':
      return beOne(test.subtype);
    case 'color':
      return be(test.color);
    case 'named':
      return be(`named ${test.name}`);
    case 'status': {
      const kind = STATUS_NOUNS[test.status];
      if (kind !== undefined) return beOne(kind);
      const owned = STATUS_POSSESSIONS[test.status];
      return owned ? inflect(`have ${owned}`, agreement) : be(statusName(test.status));
    }
    case 'controller':
      return be(`controlled by ${players(scope, test.player, { quantity: 'a' }).text}`);
    case 'owner':
      return be(`owned by ${players(scope, test.player, { quantity: 'a' }).text}`);
    case 'is':
      return be(noun(scope, test.one, { quantity: 'a', named: true }).text);
    case 'attacking':
      return be(`attacking ${noun(scope, test.defender, { quantity: 'a' }).text}`);
    case 'blocks':
      return be(`blocking ${noun(scope, test.attacker, { quantity: 'a', named: true }).text}`);
    case 'blockedBy':
      return be(`blocked by ${noun(scope, test.blocker, { quantity: 'a', named: true }).text}`);
    case 'attachedTo':
      return be(`attached to ${noun(scope, test.host, { quantity: 'a', named: true }).text}`);
    case 'bears':
      return inflect(
        `have ${noun(scope, test.attachment, { quantity: 'a', named: true }).text} attached`,
        agreement,
      );
    case 'marked':
      return /^(initiative|city)/.test(test.mark)
        ? inflect(`have the ${test.mark}`, agreement)
        : be(words(test.mark === 'monarch' && 'the', test.mark));
    case 'holds': {
      if (same(test, STILL_IN_GRAVEYARD)) return be('in a graveyard');
      const aim = aimOf(test.condition);
      if (aim !== undefined) {
        const others = words(
          aim.only && 'nothing but',
          noun(scope, aim.at, { quantity: 'a', named: true }).text,
        );
        return inflect(`target ${others}`, agreement);
      }
      const outer = scope.candidate;
      scope.candidate = 'it';
      const text = conditionText(scope, test.condition, negated);
      scope.candidate = outer;
      return inflect(`be such that ${text}`, { plural });
    }
    case 'keyword':
    case 'compare':
    case 'counter':
      return inflect(`have ${possession(scope, test, plural)}`, agreement);
    case 'chosen':
      return be(`of ${chosenQuality(test.quality)}`);
    case 'shares': {
      const other = noun(scope, test.with, { quantity: 'a', named: true }).text;
      return inflect(
        `share a ${test.quality === 'manaValue' ? 'mana value' : QUALITY_NAMES[test.quality]} with ${other}`,
        agreement,
      );
    }
    case 'linked':
      return was(linkedPhrase(scope, test));
    case 'cast': {
      const by = test.by && `by ${players(scope, test.by, { quantity: 'a' }).text}`;
      return was(words('cast', by, test.from && `from ${zoneName(test.from)}`));
    }
    case 'produces':
      return inflect(`be able to produce {${test.mana}}`, agreement);
    case 'manaCost':
      return inflect(`have mana cost ${test.cost}`, agreement);
    case 'material':
      return was(`used to craft ${scope.bearer.self}`);
    case 'targetable':
      return be(`a legal target for ${noun(scope, test.by, { named: true }).text}`);
    case 'convoked':
      return inflect('convoke this spell', { ...agreement, tense: 'past' });
    case 'cameFrom':
      return inflect(`come from ${zoneName(test.zone)}`, { ...agreement, tense: 'past' });
    case 'paid':
      return was(test.cost === 'kicker' ? 'kicked' : `cast with its ${test.cost} cost paid`);
    case 'spent':
      return was(`paid for with ${manaSpent(test)}`);
    case 'not':
      if (test.of.test === 'status' && test.of.status === 'tapped') return be('untapped');
      return predicate(scope, test.of, { ...agreement, negated: !negated });
    case 'any': {
      const kinds = adjectiveOf(test, 'or');
      if (kinds?.plural !== undefined) return be(plural ? kinds.plural : withArticle(kinds.text));
      const values = exactValues(test.of);
      if (values)
        return inflect(
          `have ${ownMeasure(scope, values.first)} ${list(values.all, 'or')}`,
          agreement,
        );
      const options = test.of.map((option) => predicates(scope, option, agreement));
      const isNested = test.of.some((option) => option.length > 1);
      return list(options, negated ? 'and' : isNested ? 'or else' : 'or');
    }
  }
}

/** What follows "has". */
export const STATUS_POSSESSIONS: Partial<Record<Status, string>> = {
  singleTarget: 'a single target',
  hasActivatedAbility: 'an activated ability',
  hasTapAbility: 'an activated ability with {T} in its cost',
  hasManaAbility: 'a mana ability',
  hasNoAbilities: 'no abilities',
  repeatsSymbol: 'more than one of the same mana symbol in its mana cost',
};

export const STATUS_NOUNS: Partial<Record<Status, string>> = {
  token: 'token',
  card: 'card',
  permanent: 'permanent',
  spell: 'spell',
  activatedAbility: 'activated ability',
  loyaltyAbility: 'loyalty ability',
  triggeredAbility: 'triggered ability',
};

export function statusName(status: Status): string {
  const names: Partial<Record<Status, string>> = {
    faceUp: 'face-up',
    new: 'newly arrived',
    recent: 'recently gained',
    sick: 'summoning-sick',
    hasAdventure: 'adventurer',
    outside: 'outside the game',
    doubleFaced: 'double-faced',
    hasX: '{X}-cost',
    inAttack: "this combat's",
  };
  return names[status] ?? status;
}

export function manaSpent({ mana, count }: TestOf<'spent'>): string {
  return count > 0 ? `{${mana}}`.repeat(count) : `any amount of {${mana}}`;
}

export function linkedPhrase(scope: PrintScope, test: TestOf<'linked'>): string {
  const source = noun(scope, SELF, { named: true }).text;
  return words(
    test.last && 'last',
    test.placed ? 'put onto the battlefield with' : `${test.created ? 'created' : 'exiled'} with`,
    source,
    test.thisTurn && 'this turn',
  );
}

/** What follows "with" or "has". */
export function possession(
  scope: PrintScope,
  test: TestOf<'keyword' | 'compare' | 'counter'>,
  plural: boolean,
): string {
  switch (test.test) {
    case 'keyword':
      return test.keyword;
    case 'counter':
      return plural
        ? words(test.counter, 'counters on them')
        : withArticle(words(test.counter, 'counter on it'));
    case 'compare': {
      const outer = scope.candidate;
      scope.candidate = plural ? 'them' : 'it';
      const text = `${ownMeasure(scope, test)} ${comparedTo(scope, test.is, test.right)}`;
      scope.candidate = outer;
      return text;
    }
  }
}

/** "Power", rather than "its power". */
function ownMeasure(scope: PrintScope, { left }: TestOf<'compare'>): string {
  const terms = typeof left === 'object' && left.measure === 'sum' ? left.of : [left];
  const stats = terms.flatMap((term) => {
    if (typeof term !== 'object' || term.measure !== 'stat') return [];
    const isOwn = term.of.select === 'candidate' && term.combine !== 'spread';
    return isOwn ? [STAT_NAMES[term.stat]] : [];
  });
  if (stats.length === 0 || stats.length < terms.length) return amountText(scope, left);
  return words(stats.length > 1 && 'total', list(stats));
}

/** The options of "with mana value 4 or 5". */
function exactValues(
  options: readonly Filter[],
): { first: TestOf<'compare'>; all: string[] } | undefined {
  const first = options[0]?.[0];
  if (first?.test !== 'compare') return undefined;
  const all = options.flatMap(([test, ...others]) =>
    test?.test === 'compare' &&
    others.length === 0 &&
    test.is === '=' &&
    same(test.left, first.left) &&
    typeof test.right === 'number'
      ? [String(test.right)]
      : [],
  );
  return all.length === options.length ? { first, all } : undefined;
}

/** What a condition says that the candidate targets, or that it targets nothing else than. */
function aimOf(condition: Condition): { at: Selector; only: boolean } | undefined {
  const only = condition.check === 'not';
  const inner = only ? condition.of : condition;
  if (inner.check !== 'exists' || inner.of.select !== 'among') return undefined;
  const { of, filter } = inner.of;
  if (of.select !== 'targets' || !same(of.of, CANDIDATE) || filter.length !== 1) return undefined;
  const test = only ? not(filter[0]!) : filter[0]!;
  return test.test === 'is' ? { at: test.one, only } : undefined;
}
