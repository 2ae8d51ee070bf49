/** The later sentences of a static ability. */
import type { Static } from '../../model/definition/continuous.ts';
import type {
  Ability,
  Amount,
  Change,
  Condition,
  Effect,
  Filter,
} from '../../model/definition/index.ts';
import {
  all,
  ATTACHED,
  CANDIDATE,
  comparing,
  controlledBy,
  controllerOf,
  exists,
  happened,
  inZone,
  is,
  negated,
  not,
  ofSubtype,
  PLAYERS,
  SELF,
  such,
  wasPaid,
  YOU,
} from '../../model/definition/shorthand.ts';
import { type DefinitionNode, contains, walk } from '../../model/definition/walk.ts';
import { ZONES } from '../../model/words.ts';
import { literal, oneOf, optional, phrase, rule, type Phrase } from '../parser/phrase.ts';
import { isSame, type Scope } from '../parser/scope.ts';
import { times } from './amounts.ts';
import { substituteX } from './blocks.ts';
import { castThisWay } from './continuous/more-permissions.ts';
import { permitRider } from './continuous/permissions.ts';
import { manner } from './continuous/replacements.ts';
import { genericMana } from './continuous/restrictions.ts';
import { costAction } from './costs.ts';
import { alternative, onceEntered } from './keywords/casting-parts.ts';
import { tidyCost } from './keywords/index.ts';
import { onEntry, onEvent } from './keywords/permanents.ts';
import { anyOf, filterOf, plural } from './nouns/descriptions.ts';
import { self } from './nouns/objects.ts';
import { keepingTypes, ownCost, stillA } from './revisions.ts';
import { whereX } from './sentences.ts';
import { hasXInCost, whole } from './static-abilities.ts';
import { manaSymbols } from './lexicon.ts';

/** Sentences that say more of the static ability before them. */
export const afterStatic: Phrase<void> = rule(() => {
  const revise = (
    scope: Scope,
    kind: Static['static'],
    change: (one: Static) => Static,
    ...added: Ability[]
  ): void => {
    scope.require(
      contains(scope.earlier, (node) => node.static === kind),
      'the sentence before this one does not fit it',
    );
    scope.earlier = scope.earlier.map((one) =>
      one.ability === 'static' ? { ...one, statics: one.statics.map(change) } : one,
    );
    whole(scope, ...added);
  };
  return oneOf(
    // CR 116.2d.
    phrase`any player may pay ${manaSymbols} for that player to ignore this effect until end of turn`.map(
      ([mana], scope) => {
        const hasPaid = happened({
          on: 'action',
          action: 'ignore',
          subject: SELF,
          player: CANDIDATE,
        });
        revise(
          scope,
          'rule',
          (one) =>
            one.static === 'rule' && isSame(one.what, PLAYERS)
              ? { ...one, what: all([{ test: 'player' }, such(negated(hasPaid))]) }
              : scope.reject('this is not a rule for all players'),
          {
            ability: 'activated',
            special: 'anyTime',
            anyPlayer: true,
            cost: { mana },
            effects: [{ effect: 'report', action: 'ignore', player: YOU, subject: SELF }],
          },
        );
      },
    ),
    stillA.map((_, scope) => {
      revise(scope, 'modify', keepingTypes);
    }),
    ownCost.map((label, scope) => {
      scope.require(
        contains(scope.earlier, (node) => node.label === label),
        `nothing has ${label}`,
      );
      whole(scope);
    }),
    phrase`the escape cost is equal to the card 's mana cost plus ${costAction}`.map(
      ([cost], scope) => {
        const withCost = (_: string, node: DefinitionNode | null): unknown =>
          node?.ability === 'alternativeCost' ? { ...node, cost: tidyCost(cost) } : node;
        revise(scope, 'modify', (one) => JSON.parse(JSON.stringify(one), withCost) as Static);
      },
    ),
    castThisWay.map((terms, scope) => {
      revise(scope, 'permit', (one) => (one.static === 'permit' ? { ...one, ...terms } : one));
    }),
    phrase`this effect can't reduce the amount of mana this spell costs by more than ${genericMana}`.map(
      ([most], scope) => {
        const floor = times(-1, most, scope);
        revise(scope, 'cost', (one) =>
          one.static === 'cost' && one.symbols === undefined
            ? {
                ...one,
                amount: {
                  measure: 'if',
                  condition: comparing(one.amount, '<', floor),
                  then: floor,
                  otherwise: one.amount,
                },
              }
            : scope.reject('no generic mana is taken off'),
        );
      },
    ),
    // CR 601.2b: the number of counters is announced, as an X is.
    phrase`this spell costs ${genericMana} less to cast for each counter removed this way`.map(
      ([size], scope) => {
        const [extra] = scope.earlier;
        const [removal] =
          extra?.ability === 'additionalCost' ? (extra.options[0]!.actions ?? []) : [];
        if (removal?.effect !== 'removeCounters' || removal.count !== 'any' || hasXInCost(scope))
          return scope.reject('no number of counters is chosen');
        const count: Amount = { measure: 'x' };
        scope.earlier = [
          { ability: 'additionalCost', options: [{ actions: [{ ...removal, count }] }] },
        ];
        const amount = times(times(-1, size, scope), count, scope);
        whole(scope, {
          ability: 'static',
          zone: 'stack',
          statics: [{ static: 'cost', what: SELF, amount }],
        });
      },
    ),
    phrase`this spell costs ${genericMana} less to cast this way ${whereX}`.map(
      ([size, x], scope) => {
        scope.require(
          scope.earlier.length === 1 &&
            contains(scope.earlier, ({ keyword }) => keyword === 'flashback'),
          'there is no way to cast it',
        );
        scope.hasX ||= x !== undefined;
        const amount = times(-1, x === undefined ? size : substituteX(size, x), scope);
        whole(scope, {
          ability: 'static',
          zone: 'stack',
          statics: [{ static: 'cost', what: SELF, amount }],
          while: wasPaid('flashback'),
        });
      },
    ),
    phrase`the same is true for ${plural} and ${plural} that aren't on the battlefield`.map(
      ([spells, cards], scope) => {
        const [first] = scope.earlier;
        const [given] = first?.ability === 'static' && !first.while ? first.statics : [];
        if (given?.static !== 'modify' || spells.nouns[0] !== 'spell' || cards.nouns[0] !== 'card')
          return scope.reject('the sentence before this one does not fit it');
        const elsewhere = anyOf(
          ZONES.filter((zone) => zone !== 'battlefield').map((zone) => [inZone(zone)]),
        );
        whole(scope, {
          ability: 'static',
          statics: [filterOf(spells, scope), [...elsewhere, ...filterOf(cards, scope)]].map(
            (filter) => ({ ...given, what: all(filter) }),
          ),
        });
      },
    ),
    permitRider.map((rider, scope) => {
      revise(scope, 'permit', (one) => (one.static === 'permit' ? { ...one, rider } : one));
    }),
    literal("the copy isn't legendary and has starting loyalty x").map((_, scope) => {
      scope.require(
        contains(
          scope.earlier,
          ({ name, terms }) => name === 'casualty' && isSame(terms, { words: 'X' }),
        ),
        'nothing is copied',
      );
      const except: Change[] = [
        { change: 'removeTypes', supertypes: ['legendary'] },
        { change: 'loyalty', amount: { measure: 'x' } },
      ];
      scope.earlier = JSON.parse(
        JSON.stringify(scope.earlier),
        (_key, node: DefinitionNode | null) =>
          node?.effect === 'copy' ? { ...node, except } : node,
      ) as Ability[];
      whole(scope);
    }),
    literal('you may activate each of those abilities only once each turn').map((_, scope) => {
      revise(scope, 'modify', (one) => {
        const [change, ...others] = one.static === 'modify' ? one.changes : [];
        if (one.static !== 'modify' || change?.change !== 'borrow' || others.length > 0)
          return scope.reject('no abilities are borrowed');
        return { ...one, changes: [{ ...change, oncePerTurn: true }] };
      });
    }),
    literal('this effect reduces only the amount of colored mana you pay').map((_, scope) => {
      revise(scope, 'cost', (one) =>
        one.static === 'cost' && /^(\{[WUBRG]\})+$/.test(one.symbols ?? '')
          ? { ...one, onlyColored: true }
          : scope.reject('no colored mana is taken off'),
      );
    }),
    literal('mana of any type can be spent to cast those spells').map((_, scope) => {
      revise(scope, 'permit', (one) => (one.static === 'permit' ? { ...one, anyMana: true } : one));
    }),
    // CR 702.16n, 702.16p.
    phrase`this effect doesn't remove ${oneOf<Filter>(literal('this aura').means([is(SELF)]), literal('auras').means([ofSubtype('Aura')]), literal('auras and equipment you control that are already attached to it').means([controlledBy(YOU)]))}`.map(
      ([spared], scope) => {
        const qualities: Filter[] = [];
        walk(scope.earlier, (node) => {
          if (node.keyword === 'protection') qualities.push(node.filter as Filter);
        });
        scope.require(
          qualities.length === 1 && contains(scope.earlier, ({ select }) => select === 'attached'),
          'nothing is given protection',
        );
        whole(scope, {
          ability: 'static',
          statics: [
            {
              static: 'rule',
              what: ATTACHED,
              rule: 'keepsAttachments',
              by: [...qualities[0]!, ...spared],
            },
          ],
        });
      },
    ),
    phrase`this effect can't reduce the mana in that ${optional(literal("ability 's activation"))} cost to less than one mana`.map(
      (_, scope) => {
        revise(scope, 'rule', (one) => {
          if (one.static !== 'rule' || one.by || one.label || !one.rule.startsWith('abilityCost'))
            return scope.reject('no cost is reduced');
          return {
            ...one,
            rule: one.rule === 'abilityCost' ? 'abilityCostToOne' : 'abilityCostToOneButMana',
          };
        });
      },
    ),
    // CR 514.3a. It applies only to a spell that needed this permission.
    literal(
      "if you cast it any time a sorcery couldn't have been cast , the controller of the permanent it becomes sacrifices it at the beginning of the next cleanup step",
    ).map((_, scope) => {
      scope.require(
        scope.earlier.length === 1 && contains(scope.earlier, (node) => node.static === 'flash'),
        'it has no such permission',
      );
      scope.earlier = [];
      const isSorceryTime: Condition = {
        check: 'all',
        of: [
          { check: 'turn', of: YOU, mainPhase: true },
          negated(exists(all([inZone('stack'), not(is(SELF))]))),
        ],
      };
      const sacrifice: Effect = { effect: 'sacrifice', player: controllerOf(SELF), what: SELF };
      whole(
        scope,
        alternative('flash', {}, { flash: true, plusManaCost: true, if: negated(isSorceryTime) }),
        onceEntered('flash', {
          effect: 'delay',
          trigger: onEvent({ on: 'step', step: 'cleanup' }, [sacrifice]),
        }),
      );
    }),
    phrase`if you do, ${oneOf<unknown>(literal('it'), self)} enters ${manner}`.map(
      ([, effect], scope) => {
        scope.require(scope.zone === 'graveyard', 'this card is not cast from a graveyard');
        revise(
          scope,
          'permit',
          (one) => (one.static === 'permit' ? { ...one, label: 'graveyard' } : one),
          onEntry([effect], wasPaid('graveyard')),
        );
      },
    ),
  );
});
