/** CR 113.3: the first sentence of a line says what kind of ability the line is. */
import type {
  Ability,
  ActivatedAbility,
  Condition,
  TriggeredAbility,
} from '../../model/definition/index.ts';
import type { EventPattern } from '../../model/definition/references.ts';
import {
  SELF,
  YOU,
  all,
  among,
  comparing,
  happened,
  marked,
  not,
  ofType,
  selfIs,
  wasPaid,
  when,
} from '../../model/definition/shorthand.ts';
import { contains } from '../../model/definition/walk.ts';
import type { ZoneName } from '../../model/words.ts';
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
import { isSame, type Scope } from '../parser/scope.ts';
import { afterStatic } from './after-static.ts';
import { beforeTheGame } from './before-the-game.ts';
import { isAllOrNothing, substituteX } from './blocks.ts';
import { comparedCondition, condition } from './conditions.ts';
import { afterPrevention } from './continuous/prevention-riders.ts';
import { manner } from './continuous/replacements.ts';
import { cost, loyaltyCost } from './costs.ts';
import { triggerEvents } from './events/index.ts';
import { keyword } from './keywords/index.ts';
import { onEntry, onEvent } from './keywords/permanents.ts';
import { abilityWord } from './lexicon.ts';
import { self } from './nouns/objects.ts';
import { pronoun } from './nouns/pronouns.ts';
import { during, onYourTurn } from './periods.ts';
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
      // CR 107.3m, 702.33a: the X of a kicker cost is the spell's too.
      const isKicked = isSame(holds?.[0], wasPaid('kicker'));
      scope.hasX = isCycled || isToldX || ((hasXInCost(scope) || isKicked) && knowsX);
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
  const state = phrase`when|whenever ${condition}, ${intervening}`.map(([holds, also], scope) => {
    // CR 603.8: only the present can be a state; "when you cast this" is an event.
    const isEvent = contains(
      holds,
      ({ test, measure }) => test === 'cast' || measure === 'history',
    );
    scope.require(!isEvent, 'this is not a state');
    scope.kind = 'triggered';
    scope.shell = (instructions) => [
      {
        ability: 'triggered',
        events: [],
        state: holds,
        ...instructions,
        ...(also && { if: also[0] }),
      },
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
      scope.lastAction = scope.newRef();
      scope.effects = [{ effect: 'may', player: YOU, effects: [effect], as: scope.lastAction }];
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
  phrase`${optional(phrase`if ${condition},`)} you may exert ${oneOf(self, pronoun)} as it|he|she attacks`.map(
    ([holds, { selector }], scope) => {
      scope.require(selector === SELF, 'only this creature can be meant');
      scope.kind = 'triggered';
      scope.lastAction = scope.newRef();
      scope.effects = [{ effect: 'may', player: YOU, effects: exert(SELF), as: scope.lastAction }];
      scope.shell = (instructions) => [
        {
          ability: 'triggered',
          label: 'exert',
          events: [{ on: 'attack', subject: SELF, ...(holds && { while: holds[0] }) }],
          atOnce: true,
          ...instructions,
        },
      ];
    },
  ),
);

/** CR 614.1c: it is part of the turning, so it does not use the stack. */
const asTransforms: Phrase<unknown> = rule(() => {
  const change = words<EventPattern>({
    'transforms into ~': { on: 'transform' },
    'is turned face up': { on: 'action', action: 'turn face up' },
  });
  const head = phrase`as ${self} ${change},`.map(([, event], scope) => {
    scope.kind = 'entering';
    scope.shell = ({ effects }) => [
      { ...onEvent({ ...event, subject: SELF }, effects), atOnce: true },
    ];
  });
  return phrase`${head} ${sentence}`;
});

/** It is part of the attaching, also for an Equipment that enters attached (CR 603.2e). */
const asAttached: Phrase<unknown> = rule(() => {
  const host = all([ofType('creature')]);
  const events: EventPattern[] = [
    { on: 'attach', subject: SELF, source: host },
    { on: 'move', to: 'battlefield', subject: among(SELF, [{ test: 'attachedTo', host }]) },
  ];
  const head = phrase`as ${self} becomes attached to a creature,`.map((_, scope) => {
    scope.kind = 'entering';
    scope.shell = ({ effects }) =>
      events.map((event) => ({ ...onEvent(event, effects), atOnce: true }));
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
      asAttached,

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

/** Any sentence of a line but the first. */
export const continuation: Phrase<unknown> = rule(() => {
  const instructs = here((scope) => {
    scope.require(
      scope.kind !== 'static' && scope.kind !== 'cost',
      'this ability has no instructions',
    );
  });
  const states = here((scope) => {
    scope.require(scope.kind === 'static' || scope.kind === 'cost', 'this is not a static ability');
    // What a cost took is not known to another ability.
    if (scope.kind === 'cost')
      scope.mentions = scope.mentions.filter(({ result }) => result === undefined);
    scope.kind = 'static';
    scope.earlier = scope.shell!({ effects: [] }, scope.zone);
  });
  return oneOf<unknown>(
    rider,
    phrase`${instructs} ${sentence}`,
    phrase`${states} ${oneOf<unknown>(afterStatic, standing, asEnters, afterPrevention)}`,
  );
});
