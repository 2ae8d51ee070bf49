import type { TriggeredAbility } from '../../model/definition/abilities.ts';
import type { Effect } from '../../model/definition/effects.ts';
import type { Ability, Ref, Static } from '../../model/definition/index.ts';
import type { EventPattern } from '../../model/definition/references.ts';
import { all, bound, OPPONENTS, SELF, when, YOU } from '../../model/definition/shorthand.ts';
import { contains } from '../../model/definition/walk.ts';
import { Phrase, here, literal, oneOf, phrase, rule, words } from '../parser/phrase.ts';
import { isSame, Scope } from '../parser/scope.ts';
import { amount, aside } from './amounts.ts';
import { instructions, markTargets } from './blocks.ts';
import { simpleClause } from './clauses.ts';
import { condition } from './conditions.ts';
import { continuous, predicates } from './continuous/index.ts';
import type { Events } from './events/index.ts';
import { events, stepName } from './events/index.ts';
import { granted } from './keywords/index.ts';
import { onEvent } from './keywords/permanents.ts';
import { filterOf, plural, singular } from './nouns/descriptions.ts';
import { self } from './nouns/objects.ts';
import { player } from './nouns/players.ts';
import { pronoun } from './nouns/pronouns.ts';
import { plain } from './sentences.ts';

/** CR 603.7: delayed triggered abilities. */

const nextSpellOfEach: Phrase<{ ref: Ref; on: Events }> = rule(() =>
  literal('when that player next casts a spell').map((_, scope) => {
    const [ref, subject] = [scope.newRef(), scope.newRef()];
    scope.mention({ selector: bound(ref), nouns: ['player'], plural: false });
    scope.mention({ selector: bound(subject), nouns: ['spell', 'card'], plural: false });
    return { ref, on: { patterns: [{ on: 'cast', player: bound(ref) }], bind: { subject } } };
  }),
);

/** Given at once as the spell becomes cast, such a keyword is in time to trigger. */
function givesCastTrigger(one: Static): boolean {
  const triggersOnStack = (ability: Ability): boolean =>
    'means' in ability &&
    ability.means.every((part) => part.ability === 'triggered' && part.zone === 'stack');
  return (
    one.static === 'modify' &&
    one.changes.every(
      (change) => change.change === 'gain' && change.abilities.every(triggersOnStack),
    )
  );
}

/** The instructions of a delayed ability are those of a triggered one, whatever creates it. */
const triggeredText: Phrase<Effect[]> = rule(() => {
  const enter = here((scope) => {
    const { kind } = scope;
    scope.kind = 'triggered';
    return kind;
  });
  return phrase`${enter} ${plain}`.map(([kind, effects], scope) => {
    scope.kind = kind;
    return effects;
  });
});

/** CR 603.7. */
export const delayed: Phrase<Effect[]> = rule(() => {
  const nextSpell = singular.map((described, scope): Events => {
    const filter = filterOf(described, scope);
    scope.require(
      filter.some(({ test }) => test === 'cast'),
      'this must be a spell that a player casts',
    );
    return { patterns: [{ on: 'cast', subject: all(filter) }], bind: { subject: scope.newRef() } };
  });
  const nextStep = oneOf<EventPattern>(
    phrase`at the beginning of ${words({ the: undefined, your: YOU })} next ${stepName}`.map(
      ([whose, step]) => ({
        on: 'step',
        step,
        ...(whose && { player: whose }),
      }),
    ),
    // Nothing resolves in a turn before its upkeep, so the next first upkeep is the next turn's.
    literal("at the beginning of the next turn 's upkeep").means({
      on: 'step',
      step: 'upkeep',
      nth: 1,
    }),
    words<EventPattern>({
      'at the beginning of the first upkeep': { on: 'step', step: 'upkeep' },
      'at the beginning of your first upkeep': { on: 'step', step: 'upkeep', player: YOU },
      'at the beginning of your first main phase of the game': {
        on: 'step',
        step: 'main1',
        player: YOU,
      },
    }).map((pattern, scope) => {
      scope.require(
        scope.shell?.({ effects: [] }, undefined)[0]?.ability === 'openingHand',
        'the game has begun',
      );
      return pattern;
    }),
    literal('at the beginning of the next cleanup step').means({ on: 'step', step: 'cleanup' }),
    literal('at end of combat').means({ on: 'step', step: 'endCombat' }),
  ).map((pattern): Events => ({ patterns: [pattern], bind: {} }));
  const trigger = (
    { patterns, bind }: Events,
    first: number,
    effects: Effect[],
    scope: Scope,
  ): TriggeredAbility => ({
    ability: 'triggered',
    events: patterns,
    bind,
    ...instructions(scope, first, effects),
  });
  return oneOf<Effect[]>(
    phrase`at the beginning of your next main phase, ${markTargets} ${plain}`.map(
      ([first, effects], scope) => {
        const patterns = (['main1', 'main2'] as const).map((step): EventPattern => ({
          on: 'step',
          step,
          player: YOU,
        }));
        return [
          { effect: 'delay', trigger: trigger({ patterns, bind: {} }, first, effects, scope) },
        ];
      },
    ),
    phrase`for each opponent, ${nextSpellOfEach}, ${markTargets} ${plain}`.map(
      ([{ ref, on }, first, effects], scope) => [
        {
          effect: 'forEach',
          of: OPPONENTS,
          ref,
          effects: [{ effect: 'delay', trigger: trigger(on, first, effects, scope) }],
        },
      ],
    ),
    phrase`${nextStep}, ${markTargets} ${plain}`.map(([at, first, effects], scope) => [
      { effect: 'delay', trigger: trigger(at, first, effects, scope) },
    ]),
    // CR 608.2h: X is worked out as the delayed ability resolves.
    phrase`${oneOf<[Events, 'endOfTurn'?]>(
      nextStep.map((at) => [at]),
      phrase`when ${events} this turn`.map(([on]) => [on, 'endOfTurn']),
    )}, ${markTargets} ${plain}, where x is ${aside(amount)}`.map(
      ([[on, until], first, effects, x], scope) => {
        scope.require(
          !contains(scope.targets.slice(first), ({ measure }) => measure === 'x'),
          'a target cannot wait for this X',
        );
        scope.usesX = false;
        const defined: Effect[] = [{ effect: 'defineX', amount: x }, ...effects];
        return [
          { effect: 'delay', trigger: trigger(on, first, defined, scope), ...(until && { until }) },
        ];
      },
    ),
    phrase`at the beginning of the next main phase this turn, ${markTargets} ${plain}`.map(
      ([first, effects], scope) => {
        const patterns = (['main1', 'main2'] as const).map((step): EventPattern => ({
          on: 'step',
          step,
        }));
        return [
          {
            effect: 'delay',
            trigger: trigger({ patterns, bind: {} }, first, effects, scope),
            until: 'endOfTurn',
          },
        ];
      },
    ),
    // CR 601.2a: the spell is a new object, so it is known by the card's move.
    phrase`when you cast ${pronoun} from a graveyard this turn, ${markTargets} ${triggeredText}`.map(
      ([{ selector: subject }, first, effects], scope) => {
        const patterns: EventPattern[] = [
          { on: 'move', subject, from: 'graveyard', to: 'stack', player: YOU },
        ];
        return [
          {
            effect: 'delay',
            trigger: trigger({ patterns, bind: {} }, first, effects, scope),
            until: 'endOfTurn',
          },
        ];
      },
    ),
    // CR 603.10d.
    phrase`when you lose control of ${pronoun}, ${markTargets} ${plain}`.map(
      ([{ selector: subject }, first, effects], scope) => {
        scope.require(subject.select === 'bound', 'this is an ability of its own');
        const patterns: EventPattern[] = [
          { on: 'action', action: 'lose control of', subject, player: YOU },
          { on: 'move', subject, from: 'battlefield', player: YOU },
        ];
        return [
          { effect: 'delay', trigger: trigger({ patterns, bind: {} }, first, effects, scope) },
        ];
      },
    ),
    phrase`during ${player} 's next turn, ${continuous}`.map(
      ([{ selector }, { statics }], scope) => {
        scope.require(selector !== YOU, 'this must be another player');
        const begin = onEvent({ on: 'step', step: 'untap', player: selector }, [
          { effect: 'apply', statics, until: 'endOfTurn' },
        ]);
        return [{ effect: 'delay', trigger: { ...begin, atOnce: true } }];
      },
    ),
    phrase`the next ${nextSpell} this turn ${here((scope) => void (scope.verbForm = 'third'))} ${predicates}`.map(
      ([{ patterns, bind }, , said], scope) => {
        const { statics } = said(
          { selector: bound(bind.subject!), nouns: ['spell'], plural: false },
          scope,
        );
        scope.require(
          statics.every(
            (one) => one.static === 'forbid' || one.static === 'replace' || givesCastTrigger(one),
          ),
          '"next" does not agree with this',
        );
        const shield = trigger(
          { patterns, bind },
          scope.targets.length,
          [{ effect: 'apply', statics, until: 'forever' }],
          scope,
        );
        return [{ effect: 'delay', trigger: { ...shield, atOnce: true }, until: 'endOfTurn' }];
      },
    ),
    phrase`as you cast ${plural} this turn, they gain ${granted}`.map(
      ([spells, abilities], scope) => {
        const subject = scope.newRef();
        const gain: Static = {
          static: 'modify',
          what: bound(subject),
          changes: [{ change: 'gain', abilities }],
        };
        scope.require(
          spells.nouns[0] === 'spell' && givesCastTrigger(gain),
          'that ability would come too late',
        );
        const cast: EventPattern = {
          on: 'cast',
          player: YOU,
          subject: all(filterOf(spells, scope)),
        };
        const giving = onEvent(cast, [{ effect: 'apply', statics: [gain], until: 'forever' }]);
        return [
          {
            effect: 'delay',
            trigger: { ...giving, bind: { subject }, atOnce: true },
            until: 'endOfTurn',
            repeats: true,
          },
        ];
      },
    ),
    phrase`copy the next ${nextSpell} this turn when you cast it`.map(([on], scope) => {
      const copy = scope.produced(
        { effect: 'copy', player: YOU, what: bound(on.bind.subject!) },
        'copied',
        ['spell', 'copy'],
        false,
      );
      return [
        {
          effect: 'delay',
          trigger: trigger(on, scope.targets.length, [copy], scope),
          until: 'endOfTurn',
        },
      ];
    }),
    // The targets in front of "at the beginning" are those of this ability.
    phrase`${simpleClause} ${markTargets} ${nextStep}`.map(([effects, first, at], scope) => [
      { effect: 'delay', trigger: trigger(at, first, effects, scope) },
    ]),
    phrase`${simpleClause} ${markTargets} ${nextStep} if ${condition}`.map(
      ([effects, first, at, holds], scope) => {
        const subjects = effects.map((effect) => ('what' in effect ? effect.what : undefined));
        const isAboutThem = contains(
          holds,
          ({ of }) => of !== undefined && subjects.some((one) => isSame(one, of)),
        );
        scope.require(
          isAboutThem && contains(holds, ({ test }) => test === 'compare'),
          'it is unclear when this is asked',
        );
        return [{ effect: 'delay', trigger: trigger(at, first, [when(holds, effects)], scope) }];
      },
    ),
    phrase`when ${aside(self)} leaves the battlefield, ${markTargets} ${plain}`.map(
      ([, first, effects], scope) => {
        scope.require(scope.effects.length > 0, 'this is an ability of its own');
        return [
          {
            effect: 'delay',
            trigger: trigger(
              { patterns: [{ on: 'move', subject: SELF, from: 'battlefield' }], bind: {} },
              first,
              effects,
              scope,
            ),
          },
        ];
      },
    ),
    // CR 603.4.
    phrase`${nextStep}, if ${condition}, ${markTargets} ${plain}`.map(
      ([at, holds, first, effects], scope) => [
        { effect: 'delay', trigger: { ...trigger(at, first, effects, scope), if: holds } },
      ],
    ),
    phrase`${words({ when: false, whenever: true })} ${events} this turn, ${markTargets} ${triggeredText}`.map(
      ([repeats, on, first, effects], scope) => [
        {
          effect: 'delay',
          trigger: trigger(on, first, effects, scope),
          until: 'endOfTurn',
          ...(repeats && { repeats }),
        },
      ],
    ),
    phrase`${words({ 'until end of turn': 'endOfTurn', 'until your next turn': 'yourNextTurn' })}, whenever ${events}, ${markTargets} ${plain}`.map(
      ([until, on, first, effects], scope) => [
        { effect: 'delay', trigger: trigger(on, first, effects, scope), until, repeats: true },
      ],
    ),
  );
});
