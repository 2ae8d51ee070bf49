import type { Static } from '../../model/definition/continuous.ts';
import type { ManaRestriction } from '../../model/definition/effects.ts';
import type { Effect } from '../../model/definition/index.ts';
import { bound, not, ownedBy, status, YOU } from '../../model/definition/shorthand.ts';
import { literal, oneOf, optional, Phrase, phrase, rule, words } from '../parser/phrase.ts';
import { Scope } from '../parser/scope.ts';
import { reviseAll } from './blocks.ts';
import { clauses } from './clauses.ts';
import {
  anywhere,
  description,
  filterOf,
  someOne,
  type Description,
} from './nouns/descriptions.ts';
import { manaRestriction } from './verbs/mana.ts';

/** Sentences that say how the mana of the sentence before may be spent. */

export const manaTerms: Phrase<void> = rule(() => {
  const opening = words({
    'when that mana is spent to cast': true,
    'if that|this mana is spent on': false,
    'when you spend this mana to cast': true,
    'if you spend this mana to cast': false,
  });
  const riding =
    phrase`${opening} ${oneOf<Description>(someOne, literal('your commander').means({ filter: [status('commander'), ownedBy(YOU)], nouns: ['spell', 'card'], plural: false }))}`.map(
      ([isTrigger, described], scope) => {
        scope.require(described.nouns[0] === 'spell', 'mana is followed only to a spell');
        const ref = scope.newRef();
        // CR 400.7a: what a spell gains, the permanent that it becomes has.
        scope.mention({
          selector: bound(ref),
          nouns: isTrigger ? described.nouns : ['permanent', ...described.nouns],
          plural: false,
        });
        return { isTrigger, spells: anywhere(filterOf(described, scope)), ref };
      },
    );
  const restrict = (only: ManaRestriction, scope: Scope): void => {
    reviseAll(scope, 'addMana', (effect) => ({ ...effect, only }));
  };
  return oneOf(
    phrase`spend this mana only ${manaRestriction} ${optional(literal(", and that spell can't be countered"))}`.map(
      ([only, isSure], scope) => {
        const ref = scope.newRef();
        const statics: Static[] = [
          { static: 'forbid', event: { on: 'counter', subject: bound(ref) } },
        ];
        restrict(
          isSure
            ? {
                ...only,
                rider: {
                  spells: [],
                  ref,
                  effects: [{ effect: 'apply', statics, until: 'forever' }],
                },
              }
            : only,
          scope,
        );
      },
    ),
    // CR 106.6.
    phrase`${riding}, ${clauses}`.map(([{ isTrigger, spells, ref }, effects], scope) => {
      const rider = {
        spells,
        ref,
        effects: isTrigger ? [{ effect: 'reflexive' as const, effects }] : effects,
      };
      scope.require(scope.targets.length === 0, 'mana cannot target');
      restrict({ spells: [], abilitiesOf: [], otherCosts: true, rider }, scope);
    }),
    literal(
      'when you spend this mana to cast a spell or activate an ability , copy it with new targets if you choose',
    ).map((_, scope) => {
      const [ref, as] = [scope.newRef(), scope.newRef()];
      const copying: Effect[] = [
        { effect: 'copy', player: YOU, what: bound(ref), as },
        {
          effect: 'may',
          player: YOU,
          effects: [{ effect: 'retarget', player: YOU, what: bound(as) }],
        },
      ];
      const effects: Effect[] = [{ effect: 'reflexive', effects: copying }];
      restrict(
        {
          spells: [],
          abilitiesOf: [],
          otherCosts: true,
          rider: { spells: [], abilities: true, ref, effects },
        },
        scope,
      );
    }),
    literal("this mana can't be spent to pay generic mana costs").map((_, scope) => {
      restrict({ spells: [], abilitiesOf: [], otherCosts: true, notGeneric: true }, scope);
    }),
    phrase`this mana can't be spent to cast a|an? ${description}`.map(([described], scope) => {
      const [barred, ...others] = anywhere(filterOf(described, scope));
      if (barred === undefined || others.length > 0)
        return scope.reject('only one kind of spell can be barred');
      restrict({ spells: [not(barred)], abilitiesOf: [], otherCosts: true }, scope);
    }),
    phrase`${words({ 'until end of turn': 'endOfTurn', 'until end of combat': 'endOfCombat' })}, you don't lose this mana as steps and? phases? end`.map(
      ([lasts], scope) => {
        reviseAll(scope, 'addMana', (effect) => ({ ...effect, lasts }));
      },
    ),
  );
});
