/** What is said of an object's part in the rules: "can't block", "costs {1} less to cast". */
import type {
  Amount,
  CombatRule,
  EventPattern,
  Selector,
  Static,
} from '../../../model/definition/index.ts';
import {
  listOf,
  literal,
  oneOf,
  optional,
  phrase,
  rule,
  token,
  words,
  type Phrase,
} from '../../parser/phrase.ts';
import type { Scope, Things } from '../../parser/scope.ts';
import { forEach, times } from '../amounts.ts';
import { counters, number, x } from '../lexicon.ts';
import { filterOf, plural } from '../nouns/descriptions.ts';

export type Restriction = (subject: Things, scope: Scope) => Static[];

function about(kind: string, make: (what: Selector) => Static): Restriction {
  return (subject, scope) => {
    scope.require(subject.nouns.includes(kind), `this is said only of a ${kind}`);
    return [make(subject.selector)];
  };
}

function combat(name: CombatRule, details: object = {}): Restriction {
  return about('permanent', (what) => ({ static: 'combat', what, rule: name, ...details }));
}

function forbid(kind: string, on: EventPattern['on']): Restriction {
  return about(kind, (who) => ({
    static: 'forbid',
    event: kind === 'player' ? { on, player: who } : { on, subject: who },
  }));
}

const prohibition: Phrase<Restriction> = rule(() => {
  const creatures = plural.map((described, scope) => filterOf(described, scope));
  return oneOf<Restriction>(
    words<Restriction>({
      attack: combat('cantAttack'),
      'attack alone': combat('cantAttackAlone'),
      block: combat('cantBlock'),
      'be blocked': combat('cantBeBlocked'),
      'become untapped': forbid('permanent', 'untap'),

      'be countered': forbid('spell', 'counter'),
      'draw cards': forbid('player', 'draw'),
      'gain life': forbid('player', 'gainLife'),
    }),
    phrase`have ${counters} put on it|them`.map(([counter]) =>
      about('permanent', (subject) => ({
        static: 'forbid',
        event: { on: 'putCounters', subject, ...(counter && { counter }) },
      })),
    ),
    phrase`block ${creatures}`.map(([by]) => combat('cantBlock', { by })),
    phrase`be blocked by ${creatures}`.map(([by]) => combat('cantBeBlocked', { by })),
    phrase`be blocked by more than ${number} creature|creatures`.map(([count]) =>
      combat('mostBlockers', { count }),
    ),
  );
});

/** CR 601.2f: "{1} less to cast for each Elf". Only generic mana is implemented. */
export function priceChange(verb: string): Phrase<Amount> {
  const generic = token('a generic cost', ({ text }) => /^\{(\d{1,2}|x)\}$/.exec(text)?.[1]).map(
    (symbol, scope): Amount => (symbol === 'x' ? x(scope) : Number(symbol)),
  );
  return phrase`${generic} ${words({ less: -1, more: 1 })} to ${literal(verb)} ${optional(forEach)}`.map(
    ([size, sign, , each], scope) => {
      const signed = times(sign, size, scope);
      return each === undefined ? signed : times(signed, each, scope);
    },
  );
}

/** These have their duration in the middle. */
export const requirementThisTurn: Phrase<Restriction> = rule(() =>
  words<Restriction>({
    'attack[s] this turn if able': combat('mustAttack'),
    'block[s] this turn if able': combat('mustBlock'),
    'must be blocked this turn if able': combat('mustBeBlocked'),
  }),
);

export const restriction: Phrase<Restriction> = rule(() =>
  oneOf<Restriction>(
    phrase`can't ${listOf(prohibition, 'or')}`.map(
      ([all]) =>
        (subject, scope) =>
          all.flatMap((one) => one(subject, scope)),
    ),
    words<Restriction>({
      'attack[s] each combat if able': combat('mustAttack'),
      'block[s] each combat if able': combat('mustBlock'),
      'must be blocked if able': combat('mustBeBlocked'),
      'assign[s] combat damage equal to its|their toughness rather than its|their power':
        combat('assignsToughness'),
    }),
    phrase`cost[s] ${priceChange('cast')}`.map(([amount]) =>
      about('spell', (what) => ({ static: 'cost', what, amount })),
    ),
  ),
);
