/** Numbers that depend on the game. */
import type { Amount, Comparison, Selector } from '../../model/definition/index.ts';
import { YOU, all } from '../../model/definition/shorthand.ts';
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
} from '../parser/phrase.ts';
import type { Phrase } from '../parser/phrase.ts';
import type { Scope } from '../parser/scope.ts';
import { counters, numeral, stat } from './lexicon.ts';
import { description, everyOne, filterOf, type Description } from './nouns/descriptions.ts';
import { acting, definite, group } from './nouns/objects.ts';
import { objectPossessor, possessor } from './nouns/players.ts';
import { another, other } from './nouns/other.ts';

export function times(factor: Amount, of: Amount, scope: Scope): Amount {
  if (typeof factor !== 'number') return scope.reject('only a fixed number can be multiplied');
  if (typeof of === 'number') return factor * of || 0;
  if (factor === 0) return 0;
  return factor === 1 ? of : { measure: 'times', factor, of };
}

function sum(terms: Amount[]): Amount {
  return terms.length === 1 ? terms[0]! : { measure: 'sum', of: terms };
}

export function countOf(described: Description, scope: Scope): Amount {
  const things = { selector: everyOne(described, scope), nouns: described.nouns, plural: true };
  return { measure: 'count', of: acting(things, scope) };
}

/** A description that may begin with "other". */
export const counted: Phrase<Description> = rule(() =>
  phrase`${optional(oneOf(other, another))} ${description}`.map(
    ([differs, described]) => differs?.(described) ?? described,
  ),
);

/** CR 608.2i: how many such permanents entered under your control this turn. */
export function enteredThisTurn(described: Description, scope: Scope): Amount {
  const subject = all(filterOf(described, scope));
  const event = { on: 'move', subject, player: YOU, to: 'battlefield' } as const;
  return { measure: 'history', event, of: 'subjects' };
}

/** "Gained" or "lost", as the amount of life that you did this turn. */
export const lifeChanged: Phrase<Amount> = rule(() =>
  words({ gained: 'gainLife', lost: 'loseLife' }).map((on) => ({
    measure: 'history',
    event: { on, player: YOU },
    of: 'amount',
  })),
);

const placedGroup: Phrase<Selector> = rule(() =>
  group.map((things, scope) => acting(things, scope)),
);

/** What can follow "the number of" or "for each". */
export const countable: Phrase<Amount> = rule(() =>
  oneOf<Amount>(
    counted.map(countOf),
    phrase`color|colors among ${placedGroup}`.map(([among], scope) => {
      scope.colorsAmong = among;
      return { measure: 'colors', among };
    }),
    phrase`counter|counters removed this way`.map((_, scope) => {
      const { result } = scope.recall('removed this way', ({ verb }) => verb === 'removed');
      return { measure: 'bound', ref: result! };
    }),
    phrase`${counters} on ${definite}`.map(([counter, things], scope) => ({
      measure: 'counters',
      on: acting(things, scope),
      ...(counter === undefined ? {} : { counter }),
    })),
    phrase`${counted} that entered the battlefield under your control this turn`.map(
      ([described], scope) => enteredThisTurn(described, scope),
    ),
  ),
);

/** "For each creature you control and each creature card in your graveyard". */
export const forEach: Phrase<Amount> = rule(() =>
  aside(phrase`for ${listOf(phrase`each ${countable}`, 'and')}`).map(([terms]) =>
    sum(terms.flat()),
  ),
);

/** What is only counted or measured does not become what "it" refers to. */
function aside<Value>(inner: Phrase<Value>): Phrase<Value> {
  const enter = here((scope) => {
    const { mentions, operand } = scope;
    scope.operand = undefined;
    return { before: mentions, operand };
  });
  return phrase`${enter} ${inner}`.map(([{ before, operand }, value], scope) => {
    scope.operand = operand;
    const added = scope.mentions.slice(before.length).filter(({ nouns }) => nouns[0] === 'player');
    scope.mentions = [...before, ...added];
    return value;
  });
}

function statOf(name: 'power' | 'toughness' | 'manaValue', of: Selector): Amount {
  return { measure: 'stat', stat: name, of, combine: 'sum' };
}

const term: Phrase<Amount> = rule(() =>
  oneOf<Amount>(
    numeral,
    phrase`the number of ${countable}`.map(([counting]) => counting),
    phrase`${objectPossessor} ${stat}`.map(([things, name], scope) => {
      scope.require(!things.plural, 'each of them has its own');
      return statOf(name, things.selector);
    }),
    phrase`${possessor} life total`.map(([of]) => ({ measure: 'life', of })),
    phrase`the greatest ${stat} among ${placedGroup}`.map(([name, of]) => ({
      measure: 'stat',
      stat: name,
      of,
      combine: 'greatest',
    })),
    phrase`the total ${stat} of ${placedGroup}`.map(([name, of]) => statOf(name, of)),
    phrase`the difference between ${objectPossessor} ${stat} and ${stat}`.map(
      ([{ selector }, one, another]) => ({
        measure: 'difference',
        between: [statOf(one, selector), statOf(another, selector)],
      }),
    ),
    phrase`the difference between ${objectPossessor} ${words({ powers: 'power', toughnesses: 'toughness' })}`.map(
      ([{ selector }, name]) => ({ measure: 'stat', stat: name, of: selector, combine: 'spread' }),
    ),
    phrase`the amount? of? life lost this way`.map((_, scope) => {
      const { result } = scope.recall('lost this way', ({ verb }) => verb === 'lost');
      return { measure: 'bound', ref: result! };
    }),
    phrase`the amount of life you ${lifeChanged} this turn`.map(([life]) => life),
  ),
);

export const amount: Phrase<Amount> = rule(() =>
  oneOf(
    many(term, literal('plus')).map(sum),
    phrase`twice ${term}`.map(([of], scope) => times(2, of, scope)),
  ),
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
    literal('that many|much').map(
      (_, scope) => scope.amount ?? scope.reject('nothing earlier is "that many"'),
    ),
  ),
);

/** A count with its noun: "two cards", "cards equal to its power", "a card for each Elf". */
export function quantityOf(noun: string): Phrase<Amount> {
  const unit = literal(noun);
  return oneOf(
    phrase`${count} ${unit} ${optional(forEach)}`.map(([base, , each], scope) =>
      each === undefined ? base : times(base, each, scope),
    ),
    phrase`${optional(literal('a number of'))} ${unit} ${equalTo}`.map(([, , value]) => value),
  );
}

/** "3 or less", "four or more", "2". */
export const threshold: Phrase<readonly [Comparison, Amount]> = rule(() =>
  phrase`${numeral} ${optional(words({ 'or less|fewer': '<=', 'or more|greater': '>=' }))}`.map(
    ([limit, is]) => [is ?? '=', limit],
  ),
);

export const comparison: Phrase<Comparison> = rule(() =>
  words({
    'less than': '<',
    'less than or equal to': '<=',
    'equal to': '=',
    'greater than or equal to': '>=',
    'greater than': '>',
  }),
);
