/** CR 113.3: the first sentence of a line says what kind of ability the line is. */
import type { Static } from '../../model/definition/continuous.ts';
import type {
  Ability,
  ActivatedAbility,
  Condition,
  Effect,
  Filter,
  TriggeredAbility,
} from '../../model/definition/index.ts';
import type { EventPattern } from '../../model/definition/references.ts';
import {
  ATTACHED,
  SELF,
  YOU,
  all,
  comparing,
  controlledBy,
  controllerOf,
  exists,
  happened,
  inZone,
  is,
  marked,
  negated,
  not,
  ofSubtype,
  selfIs,
  wasPaid,
  when,
} from '../../model/definition/shorthand.ts';
import { type DefinitionNode, contains, walk } from '../../model/definition/walk.ts';
import type { ZoneName } from '../../model/words.ts';
import { ZONES } from '../../model/words.ts';
import {
  here,
  literal,
  many,
  oneOf,
  optional,
  phrase,
  type Phrase,
  rule,
  words,
} from '../parser/phrase.ts';
import type { Scope } from '../parser/scope.ts';
import { beforeTheGame } from './before-the-game.ts';
import { isAllOrNothing, substituteX } from './blocks.ts';
import { comparedCondition, condition } from './conditions.ts';
import { permitRider } from './continuous/permissions.ts';
import { afterPrevention } from './continuous/prevention-riders.ts';
import { manner } from './continuous/replacements.ts';
import { cost, costAction, loyaltyCost } from './costs.ts';
import { triggerEvents } from './events/index.ts';
import { alternative, onceEntered } from './keywords/casting-parts.ts';
import { keyword, tidyCost } from './keywords/index.ts';
import { onEntry, onEvent } from './keywords/permanents.ts';
import { abilityWord } from './lexicon.ts';
import { anyOf, filterOf, plural } from './nouns/descriptions.ts';
import { self } from './nouns/objects.ts';
import { pronoun } from './nouns/pronouns.ts';
import { during, onYourTurn } from './periods.ts';
import { keepingTypes, ownCost, stillA } from './revisions.ts';
import { amend, rider } from './riders.ts';
import { sentence } from './sentences.ts';
import {
  alsoOnBattlefield,
  castingCost,
  defining,
  hasXInCost,
  offBattlefield,
  standing,
  whole,
} from './static-abilities.ts';
import { exert } from './verbs/action-effects.ts';
import { oneAction } from './verbs/index.ts';
import { payingItsValue } from './verbs/spells.ts';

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

/** Where a card is when it is cast or discarded. */
function ownZone({ on, subject, from, to }: EventPattern): ZoneName | undefined {
  if (subject?.select !== 'self') return undefined;
  // CR 603.6c: "from anywhere" is never a leaves-the-battlefield ability.
  if (on === 'move' && to === 'graveyard' && from !== 'battlefield') return 'graveyard';
  return on === 'cast' ? 'stack' : on === 'discard' ? 'hand' : undefined;
}

/** CR 603.1, 603.4. */
const triggered: Phrase<unknown> = rule(() => {
  const intervening = optional(phrase`if ${comparedCondition},`);
  const head = phrase`${triggerEvents}, ${intervening}`.map(
    ([{ patterns, bind }, holds], scope) => {
      const ownMove = patterns.some(
        ({ on, subject }) => on === 'move' && subject?.select === 'self',
      );
      scope.kind = 'triggered';
      // CR 400.7f.
      const hostLeaves = patterns.every(
        ({ from, subject }) => from === 'battlefield' && subject?.select === 'attached',
      );
      scope.leaves = ownMove || (hostLeaves && scope.context.face.subtypes.includes('Aura'));
      scope.followsMana = patterns.every(({ on }) => on === 'tapForMana');
      // CR 107.3m: an enters ability knows the X of the spell that its permanent was.
      const knowsX = patterns.every(
        ({ on, to, subject }) =>
          subject?.select === 'self' && (to === 'battlefield' || on === 'cast'),
      );
      // CR 107.3n.
      const isCycled = patterns.every(
        ({ action, subject }) => action === 'cycle' && subject?.select === 'self',
      );
      // CR 701.37c, 702.37f: the event carries the X of the action.
      const isToldX = patterns.every(
        ({ action, subject }) =>
          (action === 'monstrous' || action === 'turn face up') && subject?.select === 'self',
      );
      const amount = isToldX ? scope.newRef() : undefined;
      scope.hasX = isCycled || isToldX || (hasXInCost(scope) && knowsX);
      scope.shell = (written, named) => {
        const readsEvent =
          amount !== undefined &&
          contains(written, ({ measure }) => measure === 'x') &&
          !contains(written, ({ effect }) => effect === 'defineX');
        const instructions = readsEvent
          ? substituteX(written, { measure: 'bound', ref: amount })
          : written;
        // CR 113.6m: an ability that triggers on its own card's move works from where the card was.
        const usual = ownMove || hostLeaves ? undefined : named;
        const zones = patterns.map(
          (pattern) => ownZone(pattern) ?? (patterns.some(ownZone) ? undefined : usual),
        );
        // CR 113.6k: each event is watched from its own zone.
        const abilities = [...new Set(zones)].map((zone): TriggeredAbility => ({
          ability: 'triggered',
          events: patterns.filter((_, index) => zones[index] === zone),
          bind: readsEvent ? { ...bind, amount } : bind,
          ...instructions,
          ...(zone && { zone }),
          ...(holds && { if: holds[0] }),
        }));
        return abilities.flatMap(alsoOnBattlefield);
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
    scope.require(
      scope.gate === undefined,
      'it is unclear whether the condition before holds here too',
    );
    scope.kind = 'entering';
    scope.hasX = hasXInCost(scope);
    const { earlier } = scope;
    scope.shell = ({ effects }) => [...earlier, onEntry(effects)];
  };
  const itself = pronoun.map((things, scope) => {
    scope.require(things.selector.select === 'self', 'only this permanent can be meant');
    return things;
  });
  return oneOf<unknown>(
    phrase`as ${oneOf(self, itself)} enters ${optional(literal('the battlefield'))}, ${here(begin)} ${sentence}`,
    // CR 702.138c.
    phrase`${self} escapes ${here(begin)} ${manner}`.map(([, , effect], scope) => {
      scope.effects = [when(wasPaid('escape'), [effect])];
      scope.leaves = true;
    }),
    // CR 614.12a.
    phrase`if ${self} would enter, ${here(begin)} you? ${oneAction} instead`.map(
      ([, , effects], scope) => {
        const [payment] = effects;
        const as = scope.newRef();
        const what = 'what' in payment! ? payment.what : undefined;
        const isSeveral =
          what?.select === 'choice' &&
          typeof what.min === 'number' &&
          what.min > 1 &&
          what.min === what.max;
        scope.require(
          effects.length === 1 && (isSeveral || isAllOrNothing(payment!)),
          'this must be done in full or not at all',
        );
        const paying = [{ ...payment!, as }];
        scope.effects = isSeveral
          ? [when(comparing({ measure: 'count', of: what.from }, '>=', what.min), paying)]
          : paying;
        scope.lastAction = as;
      },
    ),
    // CR 731.1.
    phrase`if it 's neither day nor night, it becomes day as ${self} enters ${here(begin)}`.map(
      (_, scope) => {
        scope.effects = [
          when({ check: 'daytime', is: 'neither' }, [{ effect: 'daytime', to: 'day' }]),
        ];
      },
    ),
    phrase`you may have ${self} enter ${here(begin)} ${manner}`.map(([, , effect], scope) => {
      scope.effects = [{ effect: 'may', player: YOU, effects: [effect] }];
    }),
  );
});

/** CR 702.142a, 702.177a, 702.193a, 702.57b: keywords that stand in front of an activated ability. */
const limited: Phrase<void> = rule(() => {
  const kinds = words<Partial<ActivatedAbility>>({
    boast: { label: 'boast', oncePerTurn: true, onlyIf: happened({ on: 'attack', subject: SELF }) },
    exhaust: { label: 'exhaust', once: true },
    'power-up': { label: 'power-up', once: true },
    forecast: { label: 'forecast', oncePerTurn: true, onlyIf: onYourTurn(during('upkeep')) },
  });
  return phrase`${kinds} — ${activated}`.map(([terms], scope) => {
    amend(scope, 'activated', (ability) => {
      const { cost: price } = ability as ActivatedAbility;
      return {
        ...ability,
        ...terms,
        cost: terms.label === 'power-up' ? { ...price, powerUp: true } : price,
      } as Ability;
    });
  });
});

/** CR 719.3a. */
const toSolve: Phrase<void> = rule(() =>
  phrase`to solve — ${condition}`.map(([holds], scope) => {
    const isDue: Condition = { check: 'all', of: [holds, selfIs(not(marked('solved')))] };
    whole(scope, {
      ...onEvent(
        { on: 'step', step: 'end', player: YOU },
        [{ effect: 'mark', what: SELF, mark: 'solved' }],
        isDue,
      ),
      label: 'to solve',
    });
  }),
);

/** CR 701.43d. A "when you do" that follows is a reflexive trigger. */
const exertion: Phrase<void> = rule(() =>
  phrase`you may exert ${self} as it|he|she attacks`.map((_, scope) => {
    scope.kind = 'triggered';
    scope.lastAction = scope.newRef();
    scope.effects = [{ effect: 'may', player: YOU, effects: exert(SELF), as: scope.lastAction }];
    scope.shell = (instructions) => [
      {
        ability: 'triggered',
        label: 'exert',
        events: [{ on: 'attack', subject: SELF }],
        atOnce: true,
        ...instructions,
      },
    ];
  }),
);

/** CR 614.1c: it is part of the transforming, so it does not use the stack. */
const asTransforms: Phrase<unknown> = rule(() => {
  const head = phrase`as ${self} transforms into ~,`.map((_, scope) => {
    scope.kind = 'entering';
    scope.shell = ({ effects }) => [
      { ...onEvent({ on: 'transform', subject: SELF }, effects), atOnce: true },
    ];
  });
  return phrase`${head} ${sentence}`;
});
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
      limited,
      toSolve,
      exertion,
      triggered,
      asEnters,
      asTransforms,
      castingCost,
      defining,
      offBattlefield,
      beforeTheGame,
      standing,
    ),
  ),
);

/** The first sentence of a line of instructions. */
export const instruction: Phrase<unknown> = rule(() => afterAbilityWord(sentence));

/** Sentences that say more of the static ability before them. */
const afterStatic: Phrase<void> = rule(() => {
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
    phrase`if you cast a spell this way, pay ${payingItsValue} rather than pay its mana cost`.map(
      ([instead], scope) => {
        revise(scope, 'permit', (one) => (one.static === 'permit' ? { ...one, instead } : one));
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
    literal("this effect can't reduce the mana in that cost to less than one mana").map(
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

/** Any sentence of a line but the first. */
export const continuation: Phrase<unknown> = rule(() => {
  const instructs = here((scope) => {
    scope.require(
      scope.kind !== 'static' && scope.kind !== 'cost',
      'this ability has no instructions',
    );
  });
  const states = here((scope) => {
    scope.require(scope.kind === 'static', 'this is not a static ability');
    scope.earlier = scope.shell!({ effects: [] }, scope.zone);
  });
  return oneOf<unknown>(
    rider,
    phrase`${instructs} ${sentence}`,
    phrase`${states} ${oneOf<unknown>(afterStatic, standing, asEnters, afterPrevention)}`,
  );
});
