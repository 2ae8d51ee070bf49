/** CR 113.3: the first sentence of a line says what kind of ability the line is. */
import type {
  Ability,
  ActivatedAbility,
  Change,
  Condition,
  Cost,
  StaticAbility,
  Static,
  TriggeredAbility,
} from '../../model/definition/index.ts';
import { SELF, YOU } from '../../model/definition/shorthand.ts';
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
} from '../parser/phrase.ts';
import type { Phrase } from '../parser/phrase.ts';
import type { Scope } from '../parser/scope.ts';
import { amount, equalTo } from './amounts.ts';
import { substituteX } from './blocks.ts';
import { condition, period } from './conditions.ts';
import { continuous } from './continuous/index.ts';
import { entering, manner } from './continuous/replacements.ts';
import { priceChange } from './continuous/restrictions.ts';
import { announcingX, cost, costAction, loyaltyCost } from './costs.ts';
import { triggerEvents } from './events.ts';
import { keyword } from './keywords.ts';
import { abilityWord } from './lexicon.ts';
import { self } from './nouns/objects.ts';
import { sentence, whereX } from './sentences.ts';

/** The line is these abilities, and has no instructions. */
function whole(scope: Scope, ...abilities: Ability[]): void {
  scope.require(scope.hasX || !scope.usesX, 'X has no value here');
  scope.usesX = false;
  scope.shell = () => abilities;
}

/** Changes the ability that the line's first sentence began. */
function amend(scope: Scope, kind: Scope['kind'], change: (ability: Ability) => Ability): void {
  scope.require(scope.kind === kind, 'this sentence does not go with this kind of ability');
  const shell = scope.shell!;
  scope.shell = (instructions, zone) => shell(instructions, zone).map(change);
}

function hasXInCost(scope: Scope): boolean {
  return scope.context.face.manaCost?.includes('X') === true;
}

/** CR 602.1. */
const activated: Phrase<unknown> = rule(() => {
  const head = phrase`${oneOf(cost, loyaltyCost)} :`.map(([price], scope) => {
    scope.kind = 'activated';
    scope.leaves = contains(price, ({ effect, what }) => effect !== 'tap' && what === SELF);
    scope.usesX = false;
    // What the cost took is "the sacrificed creature", but never just "it".
    scope.mentions = scope.mentions.map((one) =>
      one.selector.select === 'self' ? one : { ...one, aside: true },
    );
    scope.shell = (instructions, zone) => [
      { ability: 'activated', cost: price, ...(zone && { zone }), ...instructions },
    ];
  });
  return phrase`${head} ${sentence}`;
});

/** CR 603.1, 603.4. */
const triggered: Phrase<unknown> = rule(() => {
  const intervening = optional(phrase`if ${condition},`);
  const head = phrase`${triggerEvents}, ${intervening}`.map(
    ([{ patterns, bind }, holds], scope) => {
      const ownMove = patterns.some(
        ({ on, subject }) => on === 'move' && subject?.select === 'self',
      );
      scope.kind = 'triggered';
      scope.leaves = ownMove;
      scope.followsMana = patterns.every(({ on }) => on === 'tapForMana');
      // CR 107.3m: an enters ability knows the X of the spell that its permanent was.
      scope.hasX = hasXInCost(scope) && ownMove && patterns.every(({ to }) => to === 'battlefield');
      scope.shell = (instructions, named) => {
        // CR 113.6m: an ability that triggers on its own card's move works from where the card was.
        const zone = ownMove ? undefined : named;
        const ability: TriggeredAbility = {
          ability: 'triggered',
          events: patterns,
          bind,
          ...instructions,
        };
        return [{ ...ability, ...(zone && { zone }), ...(holds && { if: holds[0] }) }];
      };
    },
  );
  const state = phrase`when|whenever ${condition},`.map(([holds], scope) => {
    // CR 603.8: only the present can be a state; "when you cast this" is an event.
    const isEvent = contains(
      holds,
      ({ test, measure }) => test === 'cast' || measure === 'history',
    );
    scope.require(!isEvent, 'this is not a state');
    scope.kind = 'triggered';
    scope.shell = (instructions) => [
      { ability: 'triggered', events: [], state: holds, ...instructions },
    ];
  });
  return phrase`${oneOf(head, state)} ${sentence}`;
});

/** CR 614.1c. */
const asEnters: Phrase<unknown> = rule(() => {
  const begin = (scope: Scope): void => {
    scope.kind = 'entering';
    scope.hasX = hasXInCost(scope);
    scope.shell = ({ effects }) => [{ ability: 'static', statics: [entering(SELF, effects)] }];
  };
  return oneOf<unknown>(
    phrase`as ${self} enters ${optional(literal('the battlefield'))}, ${here(begin)} ${sentence}`,
    phrase`you may have ${self} enter ${here(begin)} ${manner}`.map(([, , effect], scope) => {
      scope.effects = [{ effect: 'may', player: YOU, effects: [effect] }];
    }),
  );
});

/** CR 113.6d, 113.6e, 113.6g: what a spell says about its own casting works on the stack. */
function concernsOwnSpell(one: Static): boolean {
  if (one.static === 'cost' || one.static === 'flash') return one.what.select === 'self';
  return (
    one.static === 'forbid' && one.event.on === 'counter' && one.event.subject?.select === 'self'
  );
}

function staticAbility(
  statics: Static[],
  holds: Condition | undefined,
  scope: Scope,
): StaticAbility {
  const onStack = statics.some(concernsOwnSpell);
  scope.require(!onStack || statics.every(concernsOwnSpell), 'these work in different zones');
  const castsItself =
    scope.zone === 'graveyard' &&
    statics.every((one) => one.static === 'permit' && one.what === SELF);
  scope.require(
    scope.zone === undefined || castsItself,
    'a static ability in that zone is not implemented',
  );
  const zone = onStack ? 'stack' : scope.zone;
  const ownEntry = statics.every(
    (one) => one.static === 'replace' && one.with.replace === 'entering',
  );
  scope.hasX ||= ownEntry && hasXInCost(scope);
  return {
    ability: 'static',
    statics,
    ...(holds && { while: holds }),
    ...(zone && { zone }),
  };
}

/** CR 604.1. */
const standing: Phrase<void> = rule(() => {
  const before = oneOf(phrase`as long as ${condition},`, phrase`during ${period},`);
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
      scope.require(!first || !last, 'there are two conditions');
      scope.require(x === undefined || scope.usesX, 'X is not used');
      scope.require(
        !last?.once || statics.every(({ static: kind }) => kind !== 'modify'),
        '"if" needs an event',
      );
      const holds = first?.[0] ?? last?.holds;
      scope.hasX ||= x !== undefined;
      whole(
        scope,
        staticAbility(x === undefined ? statics : substituteX(statics, x), holds, scope),
      );
    },
  );
});

/** CR 604.3. */
const defining: Phrase<void> = rule(() => {
  const stats = words({
    'power is': ['power'],
    'toughness is': ['toughness'],
    'power and toughness are each': ['power', 'toughness'],
  });
  return phrase`${self} 's ${stats} ${equalTo}`.map(([, names, value], scope) => {
    const { face } = scope.context;
    scope.require(
      names.every((name) => face[name] === '*'),
      'only a * can be defined',
    );
    const change = {
      change: 'base',
      ...Object.fromEntries(names.map((name) => [name, value])),
    } as Change;
    whole(scope, {
      ability: 'static',
      statics: [{ static: 'modify', what: SELF, changes: [change] }],
      defining: true,
    });
  });
});

/** CR 118.8, 118.9. */
const castingCost: Phrase<void> = rule(() => {
  const options = listOf(announcingX(costAction), 'or');
  const instead = phrase`you may ${costAction} rather than pay this spell 's mana cost`;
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
    phrase`${optional(phrase`if ${condition},`)} ${instead}`.map(([holds, [price]], scope) => {
      whole(scope, { ability: 'alternativeCost', cost: price, ...(holds && { if: holds[0] }) });
    }),
  );
});

const beforeTheGame: Phrase<void> = rule(() =>
  oneOf<Ability>(
    phrase`if ${self} is in your opening hand, you may begin the game with it on the battlefield`.means(
      {
        ability: 'openingHand',
      },
    ),
    literal('a deck can have any number of cards named ~').means({ ability: 'anyNumberInDeck' }),
  ).map((ability, scope) => {
    scope.isCard = false;
    whole(scope, ability);
  }),
);

const keywords: Phrase<void> = rule(() =>
  many(keyword, literal(',|;')).map((abilities, scope) => {
    whole(scope, ...abilities);
  }),
);

function afterAbilityWord(inner: Phrase<unknown>): Phrase<unknown> {
  return phrase`${optional(phrase`${abilityWord} —`)} ${inner}`;
}

/** The first sentence of a line that is not part of an instant's or sorcery's instructions. */
export const opening: Phrase<unknown> = rule(() =>
  afterAbilityWord(
    oneOf<unknown>(
      keywords,
      activated,
      triggered,
      asEnters,
      castingCost,
      defining,
      beforeTheGame,
      standing,
    ),
  ),
);

/** The first sentence of a line of instructions. */
export const instruction: Phrase<unknown> = rule(() => afterAbilityWord(sentence));

type Limits = Pick<ActivatedAbility, 'sorcery' | 'oncePerTurn' | 'onlyIf'>;

/** CR 602.5. */
const activationLimit: Phrase<Limits> = rule(() =>
  oneOf<Limits>(
    words<Limits>({ 'as a sorcery': { sorcery: true }, 'once each turn': { oncePerTurn: true } }),
    oneOf(phrase`if ${condition}`, phrase`during ${period}`).map(([onlyIf]) => ({ onlyIf })),
  ),
);

const rider: Phrase<void> = rule(() =>
  oneOf(
    phrase`activate ${listOf(phrase`only ${activationLimit}`, 'and')}`.map(([limits], scope) => {
      const merged = Object.assign({}, ...limits.flat()) as Limits;
      scope.require(Object.keys(merged).length === limits.length, 'there are two conditions');
      amend(scope, 'activated', (ability) => ({ ...ability, ...merged }));
    }),
    literal('this ability triggers only once each turn').map((_, scope) => {
      amend(scope, 'triggered', (ability) => ({ ...ability, oncePerTurn: true }));
    }),
    phrase`this ability costs ${priceChange('activate')}`.map(([change], scope) => {
      amend(scope, 'activated', (ability) =>
        ability.ability === 'activated'
          ? { ...ability, cost: { ...ability.cost, change } }
          : ability,
      );
      scope.require(!scope.usesX, 'X has no value here');
    }),
    phrase`x can't be greater than ${amount}`.map(([xAtMost], scope) => {
      const limit = (price: Cost): Cost => ({ ...price, xAtMost });
      amend(scope, scope.kind === 'activated' ? 'activated' : 'cost', (ability) => {
        if (ability.ability === 'activated') return { ...ability, cost: limit(ability.cost) };
        return ability.ability === 'additionalCost'
          ? { ...ability, options: ability.options.map(limit) }
          : ability;
      });
    }),
  ),
);

/** Any sentence of a line but the first. */
export const continuation: Phrase<unknown> = rule(() => {
  const instructs = here((scope) => {
    scope.require(
      scope.kind !== 'static' && scope.kind !== 'cost',
      'this ability has no instructions',
    );
  });
  return oneOf<unknown>(rider, phrase`${instructs} ${sentence}`);
});
