import { filterOf, plural, someOne } from './nouns/descriptions.ts';
import { contains } from '../../model/definition/walk.ts';
import type { Ability, ActivatedAbility } from '../../model/definition/abilities.ts';
import type { Cost } from '../../model/definition/effects.ts';
import { type Amount, type Selector } from '../../model/definition/index.ts';
import type { Condition } from '../../model/definition/references.ts';
import {
  among,
  bound,
  comparing,
  controlledBy,
  CREATURES_YOU_CONTROL,
  exists,
  negated,
  not,
  SELF,
  selfIs,
  statistic,
  YOU,
} from '../../model/definition/shorthand.ts';
import { COLORS, MANA_TYPES } from '../../model/words.ts';
import {
  Phrase,
  here,
  listOf,
  literal,
  oneOf,
  optional,
  phrase,
  rule,
  words,
} from '../parser/phrase.ts';
import { Scope } from '../parser/scope.ts';
import { amount, forEach, times } from './amounts.ts';
import { condition } from './conditions.ts';
import { genericMana, priceChange } from './continuous/restrictions.ts';
import { color, number, stat } from './lexicon.ts';
import { noun } from './nouns/pronouns.ts';
import { period } from './periods.ts';
import { whole } from './static-abilities.ts';

/** Sentences that limit or reprice the ability before them. */

/** Changes the ability that the line's first sentence began. */
export function amend(
  scope: Scope,
  kind: Scope['kind'],
  change: (ability: Ability) => Ability,
): void {
  scope.require(scope.kind === kind, 'this sentence does not go with this kind of ability');
  const shell = scope.shell!;
  scope.shell = (instructions, zone) => shell(instructions, zone).map(change);
  // A change that does not fit is rejected now, while another reading can still be tried.
  scope.shell({ effects: [] }, scope.zone);
}

type Limits = Pick<
  ActivatedAbility,
  'sorcery' | 'oncePerTurn' | 'onlyIf' | 'once' | 'perTurn' | 'anyPlayer' | 'instant'
>;

/** CR 602.5. */
const activationLimit: Phrase<Limits> = rule(() =>
  oneOf<Limits>(
    words<Limits>({
      'as a sorcery': { sorcery: true },
      'as an instant': { instant: true },
      'once each turn': { oncePerTurn: true },
      'twice each turn': { perTurn: 2 },
      once: { once: true },
    }),
    oneOf(phrase`if ${condition}`, phrase`during ${period}`).map(([onlyIf]) => ({ onlyIf })),
  ),
);

const limits: Phrase<Limits[]> = rule(() =>
  listOf(phrase`only ${activationLimit}`, 'and').map((all) => all.flat()),
);

export function limit(given: readonly Limits[], scope: Scope): void {
  amend(scope, 'activated', (ability) =>
    given.reduce<ActivatedAbility>((limited, { onlyIf, ...others }) => {
      const both: Condition | undefined =
        onlyIf && limited.onlyIf ? { check: 'all', of: [limited.onlyIf, onlyIf] } : onlyIf;
      return { ...limited, ...others, ...(both && { onlyIf: both }) };
    }, ability as ActivatedAbility),
  );
}

function turnsFaceUp(ability: Ability): ability is ActivatedAbility {
  return ability.ability === 'activated' && ability.special === 'faceDown';
}

/** A sentence after "Equip {3}" is about the ability that the keyword stands for (CR 702.6a). */
const afterEquip: Phrase<void> = rule(() =>
  here((scope) => {
    const [equip, ...others] =
      scope.kind === 'static' ? scope.shell!({ effects: [] }, undefined) : [];
    if (equip?.ability !== 'keyword' || equip.keyword !== 'equip' || others.length > 0) return;
    const ref = scope.newRef();
    scope.kind = 'activated';
    scope.targets = [{ ref, filter: CREATURES_YOU_CONTROL, min: 1, max: 1 }];
    scope.effects = [{ effect: 'attach', what: SELF, to: bound(ref) }];
    scope.shell = (instructions) => [
      { ability: 'activated', label: 'equip', cost: equip.cost, sorcery: true, ...instructions },
    ];
  }),
);

export const rider: Phrase<unknown> = rule(() => phrase`${afterEquip} ${amendment}`);
const amendment: Phrase<void> = rule(() =>
  oneOf(
    phrase`activate this? ability? ${limits}`.map(([given], scope) => {
      limit(given, scope);
    }),
    phrase`activate no more than ${oneOf(
      literal('twice').means(2),
      phrase`${number} times`.map(([often]) => often),
    )} each turn`.map(([perTurn], scope) => {
      limit([{ perTurn }], scope);
    }),
    phrase`you can't activate this ability during ${period}`.map(([time], scope) => {
      limit([{ onlyIf: negated(time) }], scope);
    }),
    phrase`only your opponents may activate this ability ${optional(phrase`and ${limits}`)}`.map(
      ([given], scope) => {
        limit(
          [{ anyPlayer: true, onlyIf: selfIs(not(controlledBy(YOU))) }, ...(given?.[0] ?? [])],
          scope,
        );
      },
    ),
    // CR 602.1b.
    phrase`any player may activate this ability ${optional(phrase`but ${limits}`)}`.map(
      ([given], scope) => {
        limit([{ anyPlayer: true }, ...(given?.[0] ?? [])], scope);
      },
    ),

    literal("this ability can't be copied").map((_, scope) => {
      amend(scope, 'activated', (ability) =>
        ability.ability === 'activated' ? { ...ability, uncopyable: true } : ability,
      );
    }),
    // CR 107.3k: the text gives the X of the cost its value, so nobody announces it.
    phrase`x is ${amount}`.map(([change], scope) => {
      scope.require(
        !contains([scope.effects, scope.targets], ({ measure }) => measure === 'x'),
        'this X is not only in the cost',
      );
      scope.require(
        !contains(change, ({ test }) => test === 'opponent'),
        'it is unclear which opponent this is',
      );
      amend(scope, 'activated', (ability) => {
        const { cost } = ability as ActivatedAbility;
        scope.require(
          cost.mana === '{X}' && cost.change === undefined,
          'only a cost of {X} can be defined',
        );
        return { ...ability, cost: { ...cost, mana: '{0}', change } } as Ability;
      });
    }),
    literal('this ability triggers only twice each turn').map((_, scope) => {
      amend(scope, 'triggered', (ability) =>
        ability.ability === 'triggered'
          ? { ...ability, twicePerTurn: { giver: { select: 'giver' } } }
          : ability,
      );
    }),
    literal('this ability triggers only once each turn').map((_, scope) => {
      amend(scope, 'triggered', (ability) => ({ ...ability, oncePerTurn: true }));
    }),
    phrase`this ability costs ${priceChange('activate')} ${optional(oneOf(phrase`if ${condition}`, phrase`during ${period}`))}`.map(
      ([then, holds], scope) => {
        const change: Amount = holds
          ? { measure: 'if', condition: holds[0], then, otherwise: 0 }
          : then;
        scope.require(
          !contains(change, ({ select }) => select === 'targets'),
          'it is unclear whose targets these are',
        );
        repriceAbility(scope, change);
      },
    ),
    phrase`this ability costs ${priceChange('activate')} if it targets ${someOne}`.map(
      ([then, kind], scope) => {
        const targets: Selector = {
          select: 'union',
          of: scope.targets.map(({ ref }) => bound(ref)),
        };
        scope.require(scope.targets.length > 0, 'it has no targets');
        repriceAbility(scope, {
          measure: 'if',
          condition: exists(among(targets, filterOf(kind, scope))),
          then,
          otherwise: 0,
        });
      },
    ),
    phrase`this ability costs ${priceChange('activate')} if it targets ${number} ${plural}`.map(
      ([then, least, kind], scope) => {
        const targets: Selector = {
          select: 'union',
          of: scope.targets.map(({ ref }) => bound(ref)),
        };
        scope.require(scope.targets.length === least, 'it has another number of targets');
        const count: Amount = { measure: 'count', of: among(targets, filterOf(kind, scope)) };
        repriceAbility(scope, {
          measure: 'if',
          condition: comparing(count, '=', least),
          then,
          otherwise: 0,
        });
      },
    ),
    phrase`this ability costs {x} less to activate, where x is the ${stat} of the creature it targets`.map(
      ([name], scope) => {
        scope.require(scope.targets.length === 1, 'it is unclear which target this is');
        repriceAbility(scope, times(-1, statistic(name, bound(scope.targets[0]!.ref)), scope));
      },
    ),
    // CR 702.168d.
    phrase`this cost is reduced by {1} ${forEach}`.map(([each], scope) => {
      const [keyword, ...others] = scope.shell!({ effects: [] }, undefined);
      if (
        keyword === undefined ||
        others.length > 0 ||
        !('means' in keyword) ||
        !keyword.means.some(turnsFaceUp)
      )
        return scope.reject('only the cost of turning it face up can be reduced so');
      const change = times(-1, each, scope);
      const means = keyword.means.map((one) =>
        turnsFaceUp(one) ? { ...one, cost: { ...one.cost, change } } : one,
      );
      const terms = { ...keyword.terms, cost: { ...keyword.terms!.cost, change } };
      amend(scope, 'static', () => ({ ...keyword, terms, means }));
    }),
    literal('note the type of mana spent to pay this activation cost').map((_, scope) => {
      amend(scope, 'activated', (ability) => {
        scope.require(
          ability.ability === 'activated' && ability.cost.mana === '{1}',
          'only one mana can be noted',
        );
        return {
          ...ability,
          cost: { ...(ability as ActivatedAbility).cost, notesMana: true },
        } as Ability;
      });
      scope.effects = [
        ...scope.effects,
        { effect: 'choose', player: YOU, quality: 'color', spent: true },
      ];
    }),
    literal('this ability still resolves if its target becomes illegal').map((_, scope) => {
      amend(scope, 'triggered', (ability) =>
        ability.ability === 'triggered' ? { ...ability, resolvesAnyway: true } : ability,
      );
    }),
    literal('spend only mana of the chosen color to activate this ability').map((_, scope) => {
      amend(scope, 'activated', (ability) =>
        ability.ability === 'activated'
          ? { ...ability, cost: { ...ability.cost, inChosenColor: true } }
          : ability,
      );
    }),
    phrase`spend only ${color} mana on x`.map(([hue], scope) => {
      const xIn = MANA_TYPES[COLORS.indexOf(hue)]!;
      amend(scope, 'activated', (ability) =>
        ability.ability === 'activated' ? { ...ability, cost: { ...ability.cost, xIn } } : ability,
      );
    }),
    phrase`this spell costs ${genericMana} less to cast for each ${noun} exiled|sacrificed|tapped|revealed this way`.map(
      ([size], scope) => {
        const [extra] = scope.shell!({ effects: [] }, undefined);
        scope.require(
          extra?.ability === 'additionalCost' && extra.repeats,
          'nothing is paid any number of times',
        );
        const amount = times(
          times(-1, size, scope),
          { measure: 'paid', cost: 'additional' },
          scope,
        );
        scope.earlier = [extra!];
        whole(scope, {
          ability: 'static',
          zone: 'stack',
          statics: [{ static: 'cost', what: SELF, amount }],
        });
      },
    ),
    literal("x can't be 0").map((_, scope) => {
      const [keyword] = scope.kind === 'static' ? scope.shell!({ effects: [] }, undefined) : [];
      if (keyword !== undefined && 'means' in keyword && keyword.name === 'suspend') {
        const means = keyword.means.map((one) =>
          one.ability === 'activated' ? { ...one, cost: { ...one.cost, xAtLeast: 1 } } : one,
        );
        const cost = { ...keyword.terms!.cost, xAtLeast: 1 };
        return amend(scope, 'static', () => ({
          ...keyword,
          terms: { ...keyword.terms, cost },
          means,
        }));
      }
      if (keyword?.ability === 'keyword' && keyword.keyword === 'kicker')
        return amend(scope, 'static', () => ({
          ...keyword,
          cost: { ...keyword.cost, xAtLeast: 1 },
        }));
      amend(scope, 'activated', (ability) =>
        ability.ability === 'activated'
          ? { ...ability, cost: { ...ability.cost, xAtLeast: 1 } }
          : ability,
      );
    }),
    phrase`x can't be greater than ${amount}`.map(([xAtMost], scope) => {
      const capped = (price: Cost): Cost => ({ ...price, xAtMost });
      amend(scope, scope.kind === 'activated' ? 'activated' : 'cost', (ability) => {
        if (ability.ability === 'activated') return { ...ability, cost: capped(ability.cost) };
        return ability.ability === 'additionalCost'
          ? { ...ability, options: ability.options.map(capped) }
          : ability;
      });
    }),
  ),
);

function repriceAbility(scope: Scope, change: Amount): void {
  amend(scope, 'activated', (ability) =>
    ability.ability === 'activated' ? { ...ability, cost: { ...ability.cost, change } } : ability,
  );
  scope.require(!scope.usesX, 'X has no value here');
}
