import type { Ability, StaticAbility } from '../../model/definition/abilities.ts';
import type { Change, Static } from '../../model/definition/continuous.ts';
import type { Cost } from '../../model/definition/effects.ts';
import type { TriggeredAbility } from '../../model/definition/index.ts';
import type { Amount, Condition } from '../../model/definition/references.ts';
import {
  comparing,
  happened,
  inZone,
  negated,
  not,
  OPPONENTS,
  SELF,
  selfIs,
  such,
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
  Phrase,
  phrase,
  rule,
  words,
} from '../parser/phrase.ts';
import { Scope } from '../parser/scope.ts';
import { amount, equalTo } from './amounts.ts';
import { substituteX } from './blocks.ts';
import { condition } from './conditions.ts';
import { EVERY_NONBASIC_TYPE, identity } from './continuous/changes.ts';
import { continuous } from './continuous/index.ts';
import { ownZones } from './continuous/more-permissions.ts';
import { announcingX, costAction, costOf, repeatedAction } from './costs.ts';
import { alternative } from './keywords/casting-parts.ts';
import { defined, keywordName } from './keywords/index.ts';
import { number, subtype } from './lexicon.ts';
import { self } from './nouns/objects.ts';
import { during, period } from './periods.ts';
import { firstTurns } from './player-states.ts';
import { whereX } from './sentences.ts';
import { action } from './verbs/index.ts';

/** CR 604: the lines that are simply true. */

/** The line is these abilities, and has no instructions. */
export function whole(scope: Scope, ...abilities: Ability[]): void {
  scope.require(scope.hasX || !scope.usesX, 'X has no value here');
  scope.usesX = false;
  scope.require(scope.preludes.length === 0, 'a static ability makes no choice');
  const { earlier } = scope;
  scope.shell = () => [...earlier, ...abilities];
}

export function hasXInCost(scope: Scope): boolean {
  return scope.context.face.manaCost?.includes('X') === true;
}

/** CR 113.6d, 113.6e, 113.6g: what a spell says about its own casting works on the stack. */
function concernsOwnSpell(one: Static): boolean {
  const isOfCasting =
    one.static === 'rule' && ['cantBeCast', 'anyMana', 'noMana', 'taxedInLife'].includes(one.rule);
  if (one.static === 'cost' || one.static === 'flash' || isOfCasting)
    return one.what.select === 'self';
  return (
    one.static === 'forbid' && one.event.on === 'counter' && one.event.subject?.select === 'self'
  );
}

function staticAbility(
  statics: Static[],
  holds: Condition | undefined,
  scope: Scope,
): StaticAbility {
  if (holds !== undefined && contains(holds, ({ select }) => select === 'defending')) {
    const [only, ...others] = statics;
    if (only?.static !== 'combat' || others.length > 0 || only.what !== SELF)
      return scope.reject('it is unclear which defending player this is');
    // CR 508.5: each player who could be attacked is judged apart.
    if (only.rule === 'cantAttack')
      return staticAbility([{ ...only, by: [...(only.by ?? []), such(holds)] }], undefined, scope);
  }
  const onStack = statics.some(concernsOwnSpell);
  scope.require(!onStack || statics.every(concernsOwnSpell), 'these work in different zones');
  const castsItself =
    scope.zone === 'graveyard' &&
    statics.every((one) => one.static === 'permit' && one.what === SELF);
  const outward = scope.zone !== undefined && !castsItself;
  const isAboutOthers = statics.every(
    (one) =>
      !('what' in one && one.what === SELF) && !('event' in one && one.event.subject === SELF),
  );
  scope.require(
    !outward || (isAboutOthers && holds !== undefined),
    'a static ability in that zone is not implemented',
  );
  const zone = onStack ? 'stack' : scope.zone;
  // CR 604.3a.
  const isDefining =
    holds === undefined &&
    !scope.context.isQuoted &&
    statics.every(
      (one) =>
        one.static === 'modify' &&
        one.what === SELF &&
        one.changes.every(
          (change) =>
            change.change === 'creatureTypes' ||
            change === EVERY_NONBASIC_TYPE ||
            (change.change === 'setColors' && change.colors !== 'chosen'),
        ),
    );
  if (isDefining) return { ability: 'static', statics, defining: true };
  const ownEntry = statics.every(
    (one) => one.static === 'replace' && one.with.replace === 'entering',
  );
  scope.hasX ||= ownEntry && hasXInCost(scope);
  return {
    ability: 'static',
    statics,
    ...(holds && { while: holds }),
    ...(zone && { zone }),
    ...(outward && { outward }),
  };
}

/** CR 113.6: what replaces its own card's move "from anywhere" works wherever the card is. */
function inEveryZone(ability: StaticAbility, scope: Scope): Ability[] {
  const moves = ability.statics.flatMap((one) =>
    one.static === 'replace' && one.event.subject?.select === 'self' ? [one.event] : [],
  );
  if (moves.some(({ on }) => on === 'discard')) {
    scope.zone = 'hand';
    return [{ ...ability, zone: 'hand' }];
  }
  if (!moves.some(({ on, from, to }) => on === 'move' && from === undefined && to === 'graveyard'))
    return alsoOnBattlefield(ability);
  const isSpell = scope.context.face.types.some((type) => type === 'instant' || type === 'sorcery');
  return [
    ...(isSpell ? [] : [ability]),
    ...(['hand', 'library', 'stack', 'exile'] as const).map((zone) => ({ ...ability, zone })),
  ];
}

/** CR 604.1. */
export const standing: Phrase<void> = rule(() => {
  const before = oneOf(
    phrase`as long as ${condition},`.map(([holds]) => ({ holds, once: false })),
    phrase`during ${period},`.map(([holds]) => ({ holds, once: false })),
    phrase`during ${period}, as long as ${condition},`.map((of) => ({
      holds: { check: 'all', of } satisfies Condition,
      once: false,
    })),
    phrase`if ${condition},`.map(([holds]) => ({ holds, once: true })),
    literal('otherwise ,').map((_, scope) => ({
      holds: negated(scope.gate ?? scope.reject('there is no condition before this')),
      once: false,
    })),
  );
  const after = oneOf(
    phrase`as long as ${condition}`.map(([holds]) => ({ holds, once: false })),
    phrase`during ${period}`.map(([holds]) => ({ holds, once: false })),
    phrase`if ${condition}`.map(([holds]) => ({ holds, once: true })),
    phrase`unless ${condition}`.map(([holds]) => ({
      holds: { check: 'not', of: holds } as const,
      once: false,
    })),
  );
  return phrase`${optional(before)} ${continuous} ${whereX} ${optional(after)}`.map(
    ([first, { statics, until }, x, last], scope) => {
      scope.require(until === undefined, 'a static ability has no duration');

      scope.require(x === undefined || scope.usesX, 'X is not used');
      scope.require(
        !(last?.once ?? first?.once) || statics.every(({ static: kind }) => kind !== 'modify'),
        '"if" needs an event',
      );
      const holds: Condition | undefined =
        first && last ? { check: 'all', of: [first.holds, last.holds] } : (first ?? last)?.holds;
      scope.require(
        holds !== undefined || scope.gate === undefined,
        'it is unclear whether the condition before holds here too',
      );
      scope.gate = holds;
      scope.hasX ||= x !== undefined;
      whole(
        scope,
        ...inEveryZone(
          staticAbility(x === undefined ? statics : substituteX(statics, x), holds, scope),
          scope,
        ),
      );
    },
  );
});

/** CR 113.6c: it works in every other zone, as an ability that defines characteristics does. */
export const offBattlefield: Phrase<void> = rule(() =>
  phrase`as long as ${self} isn't on the battlefield, it 's ${identity}`.map(
    ([, changes], scope) => {
      whole(scope, {
        ability: 'static',
        statics: [{ static: 'modify', what: SELF, changes }],
        while: selfIs(not(inZone('battlefield'))),
        defining: true,
      });
    },
  ),
);

/** CR 604.3. */
export const defining: Phrase<void> = rule(() => {
  const stats = words({
    'power is': ['power'],
    'toughness is': ['toughness'],
    'power and toughness are each': ['power', 'toughness'],
  });
  const toughness = optional(
    phrase`and its|his|her toughness is ${oneOf<{ plus: number } | { own: Amount }>(
      phrase`equal to that number plus ${number}`.map(([plus]) => ({ plus })),
      equalTo.map((own) => ({ own })),
    )}`,
  );
  return phrase`${self} 's ${stats} ${equalTo} ${toughness}`.map(
    ([, names, value, second], scope) => {
      const { face } = scope.context;
      const values = Object.fromEntries(names.map((name): [string, Amount] => [name, value]));
      if (second)
        values.toughness =
          'own' in second[0] ? second[0].own : { measure: 'sum', of: [value, second[0].plus] };
      scope.require(
        scope.context.isQuoted ||
          Object.keys(values).every((name) => typeof face[name as 'power'] === 'string'),
        'only a * can be defined',
      );
      const change = { change: 'base', ...values } as Change;
      whole(scope, {
        ability: 'static',
        statics: [{ static: 'modify', what: SELF, changes: [change] }],
        // CR 604.3a: a granted ability defines nothing.
        ...(!scope.context.isQuoted && { defining: true }),
      });
    },
  );
});

/** CR 506.7d: that of the turn's first combat. */
const BEFORE_DAMAGE: Condition = {
  check: 'all',
  of: [
    during('upkeep', 'draw', 'main1', 'beginCombat', 'declareAttackers', 'declareBlockers'),
    negated(happened({ on: 'step', step: 'endCombat' })),
  ],
};
/** CR 503.2: the first upkeep, in a turn that has several. */
const AFTER_THEIR_UPKEEP: Condition = {
  check: 'all',
  of: [
    { check: 'turn', of: OPPONENTS },
    {
      check: 'any',
      of: [
        negated(during('upkeep')),
        comparing(
          { measure: 'history', event: { on: 'step', step: 'upkeep' }, of: 'events' },
          '>=',
          2,
        ),
      ],
    },
  ],
};

/** CR 118.8, 118.9. */
export const castingCost: Phrase<void> = rule(() => {
  const options = listOf(announcingX(costAction), 'or');
  const instead = oneOf<[Cost]>(
    phrase`you may ${announcingX(costAction)} rather than pay this spell 's mana cost`,
    literal('you may cast this spell without paying its mana cost').means([{}]),
    literal('you may cast it without paying its mana cost').means([{}]),
    phrase`rather than pay this spell 's mana cost, you may ${costAction}`,
    phrase`you may ${costAction} to cast this spell`,
  );
  const restraint = oneOf(
    literal('only? before the combat damage step').means<[Condition]>([BEFORE_DAMAGE]),
    literal("only? during an opponent 's turn after their upkeep step").means<[Condition]>([
      AFTER_THEIR_UPKEEP,
    ]),
    phrase`only? if ${condition}`,
    phrase`only? during ${period}`,
  ).map(([holds]) => holds);
  return oneOf(
    phrase`as an additional cost to cast this spell, ${optional(literal('you may'))} ${options}`.map(
      ([may, prices], scope) => {
        scope.kind = 'cost';

        whole(scope, {
          ability: 'additionalCost',
          options: prices,
          ...(may ? { optional: true } : {}),
        });
      },
    ),
    phrase`as an additional cost to cast this spell, you may ${repeatedAction}`.map(
      ([price], scope) => {
        scope.kind = 'cost';
        whole(scope, {
          ability: 'additionalCost',
          options: [price],
          optional: true,
          repeats: true,
        });
      },
    ),
    literal('you may cast this spell without paying its mana cost and as though it had flash').map(
      (_, scope) => {
        whole(scope, { ability: 'alternativeCost', cost: {}, flash: true });
      },
    ),
    phrase`x can't be greater than ${amount}`.map(([xAtMost], scope) => {
      scope.require(hasXInCost(scope), 'X has no value here');
      whole(scope, { ability: 'additionalCost', options: [{ xAtMost }] });
    }),
    literal("this spell can't be copied").map((_, scope) => {
      whole(scope, {
        ability: 'static',
        zone: 'stack',
        statics: [{ static: 'rule', what: SELF, rule: 'cantBeCopied' }],
      });
    }),
    literal("you can't spend mana to cast this spell").map((_, scope) => {
      whole(
        scope,
        staticAbility([{ static: 'rule', what: SELF, rule: 'noMana' }], undefined, scope),
      );
    }),
    phrase`cast this spell only ${listOf(restraint, 'and')}`.map(([limits], scope) => {
      const allowed: Condition = limits.length === 1 ? limits[0]! : { check: 'all', of: limits };
      whole(
        scope,
        staticAbility(
          [{ static: 'rule', what: SELF, rule: 'cantBeCast' }],
          negated(allowed),
          scope,
        ),
      );
    }),
    phrase`you may cast this spell as though it had flash ${oneOf(phrase`if you ${costAction} more? to cast it`, phrase`if you ${costAction} as an additional cost to cast it`)}`.map(
      ([[price]], scope) => {
        whole(scope, {
          ability: 'alternativeCost',
          label: 'flash',
          cost: price,
          flash: true,
          plusManaCost: true,
        });
      },
    ),
    ownZones.map((abilities, scope) => {
      whole(scope, ...abilities);
    }),
    phrase`you may cast this spell as though it had flash by ${payingInstead} in addition to paying its other costs`.map(
      ([price], scope) => {
        whole(scope, alternative('flash', price, { flash: true, plusManaCost: true }));
      },
    ),
    // CR 116.2e.
    literal('you may discard this card any time you could cast an instant').map((_, scope) => {
      whole(scope, {
        ability: 'activated',
        special: 'anyTime',
        zone: 'hand',
        cost: {},
        effects: [{ effect: 'discard', what: SELF }],
      });
    }),
    phrase`${self} has flash as long as ${condition}`.map(([, holds], scope) => {
      whole(scope, staticAbility([{ static: 'flash', what: SELF }], holds, scope));
    }),
    phrase`${self} is also a|an ${listOf(subtype, 'and')}`.map(([, kinds], scope) => {
      const changes: Change[] = [{ change: 'addTypes', subtypes: kinds.map(({ word }) => word) }];
      whole(scope, {
        ability: 'static',
        statics: [{ static: 'modify', what: SELF, changes }],
        defining: true,
      });
    }),
    phrase`you may cast this card|creature from your graveyard by ${payingInstead} rather than paying its mana cost`.map(
      ([price], scope) => {
        whole(scope, { ability: 'alternativeCost', zone: 'graveyard', cost: price });
      },
    ),
    phrase`you can't cast ${self} during your ${firstTurns} turns of the game`.map(
      ([, early], scope) => {
        whole(
          scope,
          staticAbility([{ static: 'rule', what: SELF, rule: 'cantBeCast' }], early, scope),
        );
      },
    ),
    // The compiler finds the cost, once the keyword has been read.
    phrase`you may cast this card from your graveyard using its ${keywordName} ability`.map(
      ([name], scope) => {
        whole(scope, defined('from graveyard', [], { words: name }));
      },
    ),
    phrase`${instead} if ${condition}`.map(([[price], holds], scope) => {
      whole(scope, { ability: 'alternativeCost', cost: price, if: holds });
    }),
    phrase`${optional(oneOf(phrase`if ${condition},`, phrase`as long as ${condition},`))} ${instead}`.map(
      ([holds, [price]], scope) => {
        whole(scope, { ability: 'alternativeCost', cost: price, ...(holds && { if: holds[0] }) });
      },
    ),
  );
});

/** For a text that names the command zone together with the battlefield. */
export function alsoOnBattlefield(ability: StaticAbility | TriggeredAbility): Ability[] {
  const holds = ability.ability === 'static' ? ability.while : ability.if;
  if (ability.zone !== 'command' || !contains(holds, ({ zone }) => zone === 'battlefield'))
    return [ability];
  const { zone: _command, outward: _outward, ...permanents } = ability as StaticAbility;
  return [permanents, ability];
}

const payingInstead: Phrase<Cost> = rule(() => {
  const gerund = here((scope) => {
    scope.actor = YOU;
    scope.verbForm = 'gerund';
  });
  return phrase`${gerund} ${many(action, literal('and'))}`.map(([, effects], scope) =>
    costOf(effects.flat(), scope),
  );
});
