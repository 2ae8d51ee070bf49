/** Numbers that depend on the game. */
import { castingAmount } from './casting-facts.ts';
import { countable } from './countable.ts';
import { it, pronoun } from './nouns/pronouns.ts';
import type {
  Amount,
  Comparison,
  Condition,
  Selector,
  Stat,
} from '../../model/definition/index.ts';
import {
  all,
  among,
  bound,
  CANDIDATE,
  comparing,
  controlledBy,
  exists,
  OPPONENTS,
  ownedBy,
  PLAYERS,
  SELF,
  statistic,
  YOU,
} from '../../model/definition/shorthand.ts';
import { contains } from '../../model/definition/walk.ts';
import {
  here,
  listOf,
  literal,
  many,
  oneOf,
  optional,
  phrase,
  rule,
  words,
  type Phrase,
} from '../parser/phrase.ts';
import type { Scope, Things } from '../parser/scope.ts';
import { color, energy, number, numeral, stat, x } from './lexicon.ts';
import {
  description,
  everyOne,
  filterOf,
  narrowed,
  type Description,
} from './nouns/descriptions.ts';
import { acting, attached, group, self, yourCommanders } from './nouns/objects.ts';
import { another, other } from './nouns/other.ts';
import { objectPossessor, player, possessor } from './nouns/players.ts';
import { target } from './nouns/targets.ts';
import { rareAmount } from './rare-results.ts';
import { otherResult, rollResult } from './verbs/chance.ts';
import { extremeNumber } from './secret-numbers.ts';

export function times(factor: Amount, of: Amount, scope: Scope): Amount {
  if (typeof factor !== 'number') return scope.reject('only a fixed number can be multiplied');
  if (typeof of === 'number') return factor * of || 0;
  if (factor === 0) return 0;
  // After "draw a card for each", "that many" is the cards drawn.
  const drawing = scope.mentions.findLast(({ verb }) => verb !== undefined);
  if (drawing?.verb === 'drawn') scope.amount = { measure: 'bound', ref: drawing.result! };
  return factor === 1 ? of : { measure: 'times', factor, of };
}

/** CR 107.1b: a calculation uses a negative power or life total as it is. */
function subtracted(of: Amount, scope: Scope): Amount {
  const mayBeNegative = contains(
    of,
    ({ measure, stat }) => measure === 'life' || stat === 'power' || stat === 'toughness',
  );
  return mayBeNegative ? { measure: 'times', factor: -1, of, signed: true } : times(-1, of, scope);
}

/** CR 601.2i: it is measured once the spell has become cast. */
export function asCast(of: Amount, scope: Scope): Amount {
  scope.require(scope.kind === 'spell', 'only a spell keeps this');
  return { measure: 'asCast', of };
}

export function sum(terms: Amount[]): Amount {
  return terms.length === 1 ? terms[0]! : { measure: 'sum', of: terms };
}

export function countOf(described: Description, scope: Scope): Amount {
  const differ = described.picking !== undefined && 'differentNames' in described.picking;
  const selector = everyOne(differ ? { ...described, picking: undefined } : described, scope);
  const of = acting({ selector, nouns: described.nouns, plural: true }, scope);
  // Only "those creatures" finds what was counted.
  scope.mention({ selector: of, nouns: described.nouns, plural: true, aside: true, counted: true });
  return differ ? { measure: 'kinds', variety: 'name', among: of } : { measure: 'count', of };
}

/** A description that may begin with "other". */
export const counted: Phrase<Description> = rule(() =>
  phrase`${optional(oneOf(other, another))} ${description}`.map(
    ([differs, described]) => differs?.(described) ?? described,
  ),
);

export const placedGroup: Phrase<Selector> = rule(() =>
  oneOf<Selector>(
    oneGroup,
    phrase`${oneGroup} and|and/or ${oneGroup}`.map((of, scope) => {
      const [first] = of;
      scope.require(
        contains(first, ({ test }) => test === 'controller' || test === 'owner'),
        'it is unclear which nouns the last words belong to',
      );
      return { select: 'union', of };
    }),
  ),
);

const oneGroup: Phrase<Selector> = rule(() =>
  oneOf(
    oneOf(group, yourCommanders).map((things, scope) => acting(things, scope)),
    phrase`${counted} you've cast this turn`.map(([described], scope): Selector => {
      scope.require(described.nouns[0] === 'spell', 'only spells are cast');
      return {
        select: 'past',
        event: { on: 'cast', player: YOU, subject: all(filterOf(described, scope)) },
      };
    }),
  ),
);

/** "For each creature you control and each creature card in your graveyard". */
export const forEach: Phrase<Amount> = rule(() =>
  aside(phrase`for ${listOf(phrase`each ${countable}`, 'and')}`).map(([terms]) =>
    sum(terms.flat()),
  ),
);

/** What is only counted or measured does not become what "it" refers to. */
export function aside<Value>(inner: Phrase<Value>): Phrase<Value> {
  const enter = here((scope) => {
    const { mentions, operand } = scope;
    scope.operand = undefined;
    return { before: mentions, operand };
  });
  return phrase`${enter} ${inner}`.map(([{ before, operand }, value], scope) => {
    scope.operand = operand;
    const added = scope.mentions
      .slice(before.length)
      .filter(({ nouns, counted }) => nouns[0] === 'player' || counted);
    scope.mentions = [...before, ...added];
    return value;
  });
}

/** The damage of the last effect that deals any, which is asked to keep count. */
export function damageResult(field: 'dealt' | 'excess', scope: Scope): Amount {
  const mention = scope.recall('this way', ({ verb }) => verb === field);
  return { measure: 'bound', ref: mention.result! };
}

/** CR 608.2h: "that card's" reads the card as it was, though it has become a permanent since. */
function statisticOf(name: Stat, { selector, isCard }: Things): Amount {
  if (!isCard) return statistic(name, selector);
  return { measure: 'stat', stat: name, of: selector, combine: 'sum', asCard: true };
}

const term: Phrase<Amount> = rule(() =>
  oneOf<Amount>(
    numeral,
    rareAmount,
    castingAmount,
    literal('the difference').map(
      (_, scope) => scope.difference ?? scope.reject('nothing was compared'),
    ),
    phrase`${objectPossessor} loyalty`.map(([{ selector }]) => ({
      measure: 'counters',
      on: selector,
      counter: 'loyalty',
    })),
    phrase`the total? amount of damage dealt to ${oneOf(self, pronoun, player)} this turn`.map(
      ([{ selector }]) => ({
        measure: 'history',
        event: { on: 'damage', subject: selector },
        of: 'amount',
      }),
    ),
    phrase`the number of times ${self} has mutated`.map(() => ({ measure: 'mutations' })),
    literal('the chosen number').means({ measure: 'chosenNumber' }),
    literal('the amount of unspent mana you have').means({
      measure: 'player',
      figure: 'unspentMana',
      of: YOU,
    }),
    literal('the amount of {e} you have').means({
      measure: 'counters',
      on: YOU,
      counter: 'energy',
    }),
    phrase`the greatest number of ${counted} ${words({ 'a player': PLAYERS, 'an opponent': OPPONENTS })} controls`.map(
      ([described, players], scope) => ({
        measure: 'greatest',
        among: players,
        of: countOf(narrowed(described, controlledBy(CANDIDATE)), scope),
      }),
    ),
    phrase`the difference between ${player} 's life totals`.map(([{ selector, plural }], scope) => {
      scope.require(plural, 'this must be several players');
      const most: Amount = {
        measure: 'greatest',
        among: selector,
        of: { measure: 'life', of: CANDIDATE },
      };
      return { measure: 'difference', between: [most, { ...most, least: true }] };
    }),
    phrase`the difference between ${term} and ${term}`.map((between) => ({
      measure: 'difference',
      between,
    })),
    literal('the greatest number of cards an opponent has drawn this turn').means({
      measure: 'greatest',
      among: OPPONENTS,
      of: { measure: 'history', event: { on: 'draw', player: CANDIDATE }, of: 'events' },
    }),
    rollResult,
    otherResult,
    phrase`the greatest number of ${description} a player controls`.map(([described], scope) => ({
      measure: 'greatest',
      among: PLAYERS,
      of: { measure: 'count', of: everyOne(narrowed(described, controlledBy(CANDIDATE)), scope) },
    })),
    phrase`the value of x for ${pronoun}`.map(([{ selector }]) => ({
      measure: 'xOf',
      of: selector,
    })),
    phrase`${objectPossessor} base power`.map(([{ selector }]) => ({
      measure: 'basePower',
      of: selector,
    })),
    literal('the total of those results').map((_, scope) => ({
      measure: 'bound',
      ref: scope.recall('those results', ({ verb }) => verb === 'rolled').result!,
    })),
    phrase`the total ${stat} of the permanents this spell targets`.map(([name]) =>
      statistic(name, { select: 'union', of: [{ select: 'targets', of: SELF }] }),
    ),
    literal('your devotion to that color').means({ measure: 'devotion', colors: [] }),
    phrase`the total? amount of ${oneOf<unknown>(energy, literal('life|mana'))} paid this way`.map(
      (_, scope) => ({
        measure: 'bound',
        ref: scope.recall('paid this way', ({ verb }) => verb === 'paid').result!,
      }),
    ),
    literal('the greatest number of cards a player discarded this way').map((_, scope) => {
      const { result } = scope.recall('discarded this way', ({ verb }) => verb === 'discarded');
      scope.require(
        contains(scope.effects, ({ as }) => as === result),
        'not all of them have discarded yet',
      );
      return {
        measure: 'greatest',
        among: PLAYERS,
        of: { measure: 'count', of: among(bound(result!), [ownedBy(CANDIDATE)]) },
      };
    }),
    phrase`the total? number of ${countable}`.map(([counting]) => counting),
    phrase`${objectPossessor} ${stat}`.map(([things, name], scope) => {
      scope.require(!things.plural, 'each of them has its own');
      // "Any target" may be a player, so "its power" is that of what was named before.
      return statisticOf(
        name,
        things.nouns.includes('player') ? it(scope, things.selector) : things,
      );
    }),
    phrase`the ${stat} of ${oneOf(self, attached, pronoun, target)}`.map(
      ([name, things], scope) => {
        scope.require(!things.plural, 'each of them has its own');
        return statisticOf(name, things);
      },
    ),
    phrase`your devotion to ${listOf(color, 'and')}`.map(([colors]) => ({
      measure: 'devotion',
      colors,
    })),
    phrase`${possessor} ${words({ speed: 'speed', 'starting life total': 'startingLife' })}`.map(
      ([of, figure]) => ({ measure: 'player', figure, of }),
    ),
    phrase`the amount of mana spent to cast ${oneOf(self, pronoun)}`.map(([{ selector }]) => ({
      measure: 'spent',
      on: selector,
    })),
    phrase`the amount? of? damage dealt this way`.map((_, scope) => damageResult('dealt', scope)),
    phrase`the amount? of? excess damage dealt ${optional(phrase`to ${pronoun}`)} this way`.map(
      (_, scope) => damageResult('excess', scope),
    ),
    oneOf(
      literal('that much|many'),
      literal('that number|amount'),
      literal('the amount of damage dealt'),
      literal('the damage prevented this way'),
      literal('the amount of life you gained'),
    ).map((_, scope) => scope.amount ?? scope.reject('nothing earlier is "that much"')),
    extremeNumber,
    phrase`the total? amount of life ${player} ${words({ gained: 'gainLife', lost: 'loseLife' })} this turn`.map(
      ([{ selector }, on]) => ({
        measure: 'history',
        event: { on, player: selector },
        of: 'amount',
      }),
    ),
    literal('the lowest life total among all? players').means({
      measure: 'greatest',
      least: true,
      among: PLAYERS,
      of: { measure: 'life', of: CANDIDATE },
    }),
    literal('the highest life total among all? players').means({
      measure: 'player',
      figure: 'mostLife',
      of: YOU,
    }),
    oneOf(literal('that damage'), literal('the damage')).map((_, scope) => {
      scope.require(
        (scope.bindings.amount !== undefined && scope.bindings.source !== undefined) ||
          contains(scope.shell?.({ effects: [] }, undefined), ({ on }) => on === 'damage'),
        'no damage was dealt',
      );
      return scope.amount ?? scope.reject('no damage was dealt');
    }),
    phrase`${possessor} life total`.map(([of]) => ({ measure: 'life', of })),
    phrase`the greatest number of ${placedGroup} that have a creature type in common`.map(
      ([things]) => ({ measure: 'commonType', among: things }),
    ),
    phrase`the greatest ${stat} among ${group} as you cast this spell`.map(
      ([name, things], scope) =>
        asCast(
          { measure: 'stat', stat: name, of: acting(things, scope), combine: 'greatest' },
          scope,
        ),
    ),
    literal(
      'the greatest amount of damage dealt by a source to a permanent or player this turn',
    ).means({
      measure: 'history',
      event: { on: 'damage' },
      of: 'greatest',
    }),
    phrase`the greatest ${stat} among ${placedGroup}`.map(([name, of]) => ({
      measure: 'stat',
      stat: name,
      of,
      combine: 'greatest',
    })),
    phrase`the total ${stat} of ${oneOf(
      placedGroup,
      pronoun.map(({ selector }) => selector),
      phrase`the ${placedGroup}`.map(([things]) => things),
    )}`.map(([name, of]) => statistic(name, of)),
    phrase`${objectPossessor} total ${stat}`.map(([{ selector }, name]) =>
      statistic(name, selector),
    ),
    phrase`the difference between ${objectPossessor} ${stat} and ${stat}`.map(
      ([{ selector }, one, another]) => ({
        measure: 'difference',
        between: [statistic(one, selector), statistic(another, selector)],
      }),
    ),
    phrase`the difference between ${objectPossessor} ${words({ powers: 'power', toughnesses: 'toughness' })}`.map(
      ([{ selector }, name]) => ({ measure: 'stat', stat: name, of: selector, combine: 'spread' }),
    ),
    phrase`the amount? of? life lost this way`.map((_, scope) => {
      const { result } = scope.recall('lost this way', ({ verb }) => verb === 'lost');
      return { measure: 'bound', ref: result! };
    }),
  ),
);

export const amount: Phrase<Amount> = rule(() =>
  oneOf(
    many(term, literal('plus')).map(sum),
    phrase`twice ${term}`.map(([of], scope) => times(2, of, scope)),
    phrase`${number} times ${term}`.map(([factor, of], scope) => times(factor, of, scope)),
    phrase`${term} minus ${term}`.map(([one, less], scope) => sum([one, subtracted(less, scope)])),
    phrase`half ${possessor} starting life total`.map(([of]) => ({
      measure: 'half',
      of: { measure: 'player', figure: 'startingLife', of },
    })),
    phrase`${term} or ${term}, whichever is greater`.map(([then, otherwise]) => ({
      measure: 'if',
      condition: comparing(then, '>', otherwise),
      then,
      otherwise,
    })),
    phrase`half ${term} ${rounding}`.map(([of, up]) => ({ measure: 'half', of, ...up })),
  ),
);

export const rounding: Phrase<{ up?: true }> = rule(() =>
  words<{ up?: true }>({ ', rounded up': { up: true }, ', rounded down': {} }),
);

/** An amount that is only a measure in passing, such as that of damage. */
export const equalTo: Phrase<Amount> = rule(() =>
  aside(phrase`equal to ${amount}`).map(([value]) => value),
);

/** How many, before a noun: "a", "three", "X", "that many". */
export const count: Phrase<Amount> = rule(() =>
  oneOf<Amount>(
    literal('a|an').means(1),
    numeral,
    literal('2ˣ').map((_, scope) => ({ measure: 'exponential', of: x(scope) })),
    phrase`twice ${numeral}`.map(([of], scope) => times(2, of, scope)),
    phrase`${number} times ${numeral}`.map(([factor, of], scope) => times(factor, of, scope)),
    phrase`${oneOf(thatMany, numeral)} plus ${number}`.map(sum),
    phrase`twice ${thatMany}`.map(([of], scope) => times(2, of, scope)),
    thatMany,
  ),
);

const thatMany: Phrase<Amount> = rule(() =>
  literal('that many|much').map(
    (_, scope) => scope.amount ?? scope.reject('nothing earlier is "that many"'),
  ),
);

/** A count with its noun: "two cards", "cards equal to its power", "a card for each Elf". */
export function quantityOf(noun: string): Phrase<Amount> {
  const unit = literal(`additional? ${noun}`);
  return oneOf<Amount>(
    phrase`half ${numeral} ${unit} ${rounding}`.map(([of, , up]) => ({
      measure: 'half',
      of,
      ...up,
    })),
    phrase`${thatMany} ${unit} plus ${number}`.map(([base, , more]) => sum([base, more])),
    phrase`${count} ${unit} ${optional(forEach)}`.map(([base, , each], scope) =>
      each === undefined ? base : times(base, each, scope),
    ),
    phrase`${optional(literal('a number of'))} ${unit} ${equalTo}`.map(([, , value]) => value),
  );
}

/** "3 or less", "four or more", "2". */
export const threshold: Phrase<readonly [Comparison, Amount]> = rule(() =>
  phrase`${oneOf(numeral, phrase`${numeral} plus ${number}`.map(sum))} ${optional(words({ 'or less|fewer': '<=', 'or more|greater': '>=' }))}`.map(
    ([limit, is]) => [is ?? '=', limit],
  ),
);

/** "A", "no", "three or more". A bare "five" could mean at least or exactly that many. */
export const howMany: Phrase<Limit> = rule(() =>
  oneOf<Limit>(
    literal('a|an|any?').means(AT_LEAST_ONE),
    literal('no').means(['=', 0]),
    threshold.map((limit, scope) =>
      limit[0] === '=' ? scope.reject('say "or more" or "exactly"') : limit,
    ),
    phrase`${words({ 'at least': '>=', exactly: '=', 'more than': '>', 'fewer|less than': '<' })} ${numeral}`,
  ),
);

export type Limit = readonly [Comparison, Amount];

export const AT_LEAST_ONE: Limit = ['>=', 1];

export function compare(left: Amount, [relation, right]: Limit): Condition {
  const isCount = typeof left === 'object' && left.measure === 'count';
  if (isCount && relation === '>=' && right === 1) return exists(left.of);
  return { check: 'compare', left, is: relation, right };
}

export const comparison: Phrase<Comparison> = rule(() =>
  words({
    'less than': '<',
    'less than or equal to': '<=',
    'equal to': '=',
    'greater than or equal to': '>=',
    'greater than': '>',
  }),
);
