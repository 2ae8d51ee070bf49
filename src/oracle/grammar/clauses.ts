/** A subject and what it does. */
import type { Change, Duration, Effect, Selector, Static } from '../../model/definition/index.ts';
import {
  ATTACHED,
  bound,
  CANDIDATE,
  modify,
  ofType,
  OPPONENTS,
  SELF,
  selfIs,
  when,
  YOU,
} from '../../model/definition/shorthand.ts';
import { contains, type DefinitionNode, walk } from '../../model/definition/walk.ts';
import {
  here,
  listOf,
  literal,
  many,
  oneOf,
  optional,
  phrase,
  type Phrase,
  rule,
  series,
} from '../parser/phrase.ts';
import { isSame, type Scope, type Things } from '../parser/scope.ts';
import { forEach, times } from './amounts.ts';
import { duration } from './continuous/durations.ts';
import { continuous, type Continuous, predicates, subject } from './continuous/index.ts';
import { requirementThisCombat, requirementThisTurn } from './continuous/restrictions.ts';
import { gainingAbout } from './gaining-about.ts';
import { WITH_NUMBER_AND_COST } from './keywords/costs.ts';
import { defined, granted, keyword } from './keywords/index.ts';
import { counterForEachColor, onEntry } from './keywords/permanents.ts';
import { sizeChange } from './lexicon.ts';
import { acting } from './nouns/objects.ts';
import { agreeWith, player } from './nouns/players.ts';
import { objectClause } from './object-clauses.ts';
import { block } from './sentences.ts';
import { gameClause } from './verbs/game.ts';
import { actions, andThen, oneAction } from './verbs/index.ts';
import { exceptions } from './verbs/tokens.ts';

/** When several players act, the verbs are read for one of them. */
interface Doer {
  readonly everyone: Selector;
  readonly ref: number | undefined;
  /** What must happen first to settle who it is. */
  readonly prelude?: Effect;
}

/** With no subject, a verb is an order to the controller. */
export const doer: Phrase<Doer> = rule(() =>
  oneOf<Doer>(
    player.map((who, scope) => {
      agreeWith(who, scope);
      const ref = who.plural ? scope.newRef() : undefined;
      scope.actor = ref === undefined ? who.selector : bound(ref);
      if (ref !== undefined)
        scope.mention({ selector: scope.actor, nouns: ['player'], plural: false });
      return { everyone: who.selector, ref };
    }),
    literal('an opponent').map((_, scope) => {
      const what: Selector = { select: 'choice', by: YOU, from: OPPONENTS, min: 1, max: 1 };
      const prelude: Effect = { effect: 'pick', what, as: scope.newRef() };
      scope.actor = scope.mention({
        selector: bound(prelude.as!),
        nouns: ['player'],
        plural: false,
      }).selector;
      scope.verbForm = scope.causative ? 'base' : 'third';
      scope.causative = false;
      return { everyone: scope.actor, ref: undefined, prelude };
    }),
    here((scope) => {
      scope.require(!scope.causative, '"have" needs someone to do it');
      scope.actor = YOU;
      scope.verbForm = 'base';
      return { everyone: YOU, ref: undefined };
    }),
  ),
);

/** These take any number of players by themselves. */
const COLLECTIVE = [
  'draw',
  'mill',
  'gainLife',
  'loseLife',
  'blight',
  'dig',
  'createTokens',
  'scry',
];

export function forEveryone(
  { everyone, ref, prelude }: Doer,
  effects: Effect[],
  scope: Scope,
): Effect[] {
  if (ref === undefined) return prelude ? [prelude, ...effects] : effects;
  scope.mentions = scope.mentions.filter(({ selector }) => selector !== scope.actor);
  scope.gather(ref);
  const chooses = contains(effects, ({ effect }) => effect === 'choose');
  scope.require(
    !chooses || contains(effects, ({ test }) => test === 'chosen'),
    'a choice is not kept for each player',
  );
  let uses = 0;
  walk(effects, (node) => {
    if (node.select === 'bound' && node.ref === ref) uses++;
  });
  const simple =
    uses === effects.length && effects.every(({ effect }) => COLLECTIVE.includes(effect));
  if (simple) return effects.map((effect) => ({ ...effect, player: everyone }));
  return [{ effect: 'forEach', of: everyone, ref, effects }];
}

/** "Each player draws a card for each creature they control": each has their own amount. */
export function oneByOne(effects: Effect[], scope: Scope): Effect[] {
  if (scope.eachOf === undefined) return effects;
  const { everyone, ref } = scope.eachOf;
  scope.eachOf = undefined;
  const isOne = (node: DefinitionNode): boolean => node.select === 'bound' && node.ref === ref;
  // Outside an amount, "each creature they control" is the same for all of them together.
  if (!contains(effects, (node) => 'measure' in node && contains(node, isOne))) {
    return JSON.parse(JSON.stringify(effects), (_, node: DefinitionNode | null) =>
      node && isOne(node) ? everyone : node,
    ) as Effect[];
  }
  const [only] = effects;
  if (
    effects.length === 1 &&
    only?.effect === 'damage' &&
    only.parts.every(({ to }) => isSame(to, everyone))
  ) {
    // It is all dealt at once, with each recipient as the candidate.
    return JSON.parse(JSON.stringify(effects), (_, node: DefinitionNode | null) =>
      node && isOne(node) ? CANDIDATE : node,
    ) as Effect[];
  }
  const forOne = effects.map((effect): Effect => {
    if (effect.effect === 'defineX') return effect;
    if ('player' in effect && isSame(effect.player, everyone)) {
      return { ...effect, player: bound(ref) };
    }
    const isToAll =
      effect.effect === 'damage' && effect.parts.every(({ to }) => isSame(to, everyone));
    if (!isToAll) return scope.reject('it is unclear which of the players "they" are');
    return { ...effect, parts: effect.parts.map((part) => ({ ...part, to: bound(ref) })) };
  });
  return [{ effect: 'forEach', of: everyone, ref, effects: forOne }];
}

function performedBy(verbs: Phrase<Effect[]>): Phrase<Effect[]> {
  return phrase`${doer} ${verbs}`.map(([who, effects], scope) =>
    withPreludes(forEveryone(who, effects, scope), scope),
  );
}

function withPreludes(effects: Effect[], scope: Scope): Effect[] {
  const { preludes } = scope;
  scope.preludes = [];
  return [...preludes, ...effects];
}

/** "You may have it fight": the rest is a clause of its own. */
export const causing: Phrase<Effect[]> = rule(() => {
  const enter = here((scope) => {
    const { actor, verbForm } = scope;
    scope.causative = true;
    return { actor, verbForm };
  });
  return phrase`[have|has] ${enter} ${oneOf(objectClause, lastingClause, performedBy(actions))}`.map(
    ([outer, effects], scope) => {
      scope.require(!scope.causative, '"have" needs someone to do it');
      Object.assign(scope, outer);
      return effects;
    },
  );
});

/** CR 611.2a: an effect with no stated duration lasts for the rest of the game. */
export function lasting(
  { statics, until }: Continuous,
  stated: Duration | undefined,
  scope: Scope,
): Effect[] {
  scope.require(until === undefined || stated === undefined, 'there are two durations');
  const time = until ?? stated;
  const onlyModifies = statics.every(
    (one) =>
      one.static === 'modify' ||
      one.static === 'combat' ||
      (one.static === 'rule' && one.rule === 'noMaximumHand') ||
      (one.static === 'replace' &&
        one.event.subject?.select === 'bound' &&
        one.event.on === 'move') ||
      (one.static === 'replace' &&
        one.with.replace === 'entering' &&
        one.event.subject === SELF &&
        scope.zone === 'stack') ||
      (one.static === 'forbid' && one.event.subject?.select === 'bound'),
  );
  scope.require(time !== undefined || onlyModifies, 'this needs a duration');
  const grantsCasting = statics.some(
    (one) =>
      one.static === 'modify' &&
      one.what.select === 'all' &&
      contains(one.what, ({ test }) => test === 'cast'),
  );
  scope.require(!grantsCasting, 'a change to spells that are yet to be cast is not implemented');

  // CR 611.2c: a keyword is given to the cards that are there now, though it comes to a permission.

  // A rule would follow an Aura to another host, where a resolved effect stays (CR 611.2c).
  const followsAura = statics.some(
    (one) => one.static !== 'modify' && contains(one, ({ select }) => select === 'attached'),
  );
  const ref = followsAura ? scope.newRef() : undefined;
  const fixed =
    ref === undefined
      ? statics
      : (JSON.parse(JSON.stringify(statics), (key, node: DefinitionNode | null) =>
          node?.select === 'attached' ? bound(ref) : node,
        ) as Static[]);
  const picks: Effect[] = ref === undefined ? [] : [{ effect: 'pick', what: ATTACHED, as: ref }];
  return withPreludes(
    [...picks, { effect: 'apply', statics: fixed, until: time ?? 'forever' }],
    scope,
  );
}

type Timed = readonly [(things: Things, scope: Scope) => Continuous, Duration];

/** What is said of a subject, with a duration of its own after it or in the middle of it. */
const timedPredicates: Phrase<Timed> = rule(() =>
  oneOf<Timed>(
    phrase`${predicates} ${duration}`,
    requirementThisTurn.map((required) => [
      (things, scope) => ({ statics: required(things, scope) }),
      'endOfTurn',
    ]),
    requirementThisCombat.map((required) => [
      (things, scope) => ({ statics: required(things, scope) }),
      'endOfCombat',
    ]),
    phrase`${predicates} ${duration} ${forEach}`.map(([said, until, each]) => [
      (things, scope) =>
        revised(said(things, scope), scope, (only) => {
          if (only.change !== 'boost') return scope.reject('only a boost can be for each');
          return {
            ...only,
            power: times(only.power, each, scope),
            toughness: times(only.toughness, each, scope),
          };
        }),
      until,
    ]),
    phrase`${predicates} ${duration} ${exceptions}`.map(([said, until, except]) => [
      (things, scope) =>
        revised(said(things, scope), scope, (only) =>
          only.change === 'copy' && !only.except
            ? { ...only, ...except }
            : scope.reject('only a copy has exceptions'),
        ),
      until,
    ]),
  ),
);

/** For words after a duration that belong to the one change before it. */
function revised(
  { statics }: Continuous,
  scope: Scope,
  revise: (only: Change) => Change,
): Continuous {
  const [one] = statics;
  if (statics.length !== 1 || one?.static !== 'modify' || one.changes.length !== 1) {
    return scope.reject('it is unclear what the last words belong to');
  }
  return { statics: [{ ...one, changes: [revise(one.changes[0]!)] }] };
}

const lastingClause: Phrase<Effect[]> = rule(() =>
  oneOf<Effect[]>(
    gainingAbout,
    // CR 608.2d: the keyword is picked as the effect is applied.
    phrase`${subject} gain[s] your choice of ${series(keyword, 'or')} ${duration}`.map(
      ([things, options, until], scope) => {
        const what = acting(things, scope, 'permanent');
        return [
          {
            effect: 'oneOf',
            player: YOU,
            options: options.map((ability) => [
              modify(what, [{ change: 'gain', abilities: [ability] }], until),
            ]),
          },
        ];
      },
    ),
    // CR 702.62a: in exile, only its two triggered abilities matter.
    phrase`${subject} gain[s] suspend`.map(([cards], scope) => {
      scope.require(cards.nouns[0] !== 'spell', 'only a card in exile can be suspended');
      const means = WITH_NUMBER_AND_COST.suspend!(0, {}, scope).slice(1);
      return [
        modify(
          acting(cards, scope, 'card'),
          [{ change: 'gain', abilities: [defined('suspend', means)] }],
          'forever',
        ),
      ];
    }),
    // CR 702.44a, 400.7a: the kind of counter goes by the spell that gains it.
    phrase`${subject} gain[s] sunburst`.map(([spell], scope) => {
      scope.require(
        spell.nouns[0] === 'spell' && spell.selector.select === 'bound',
        'only a spell can gain this',
      );
      const entry = when(
        selfIs(ofType('creature')),
        [counterForEachColor('+1/+1')],
        [counterForEachColor('charge')],
      );
      return [
        modify(
          spell.selector,
          [{ change: 'gain', abilities: [defined('sunburst', [onEntry([entry])])] }],
          'forever',
        ),
      ];
    }),
    // An ability that only lets its card be cast comes to a permission for those cards.
    phrase`${subject} gain[s] ${granted} ${duration}`.map(
      ([cards, [ability, ...others], until], scope) => {
        const [permit] =
          ability?.ability === 'static' && !ability.while && others.length === 0
            ? ability.statics
            : [];
        const isYours = contains(
          [cards.selector, scope.targets],
          ({ test, player }) => test === 'owner' && player === YOU,
        );
        if (permit?.static !== 'permit' || permit.what.select !== 'self' || !isYours)
          return scope.reject('this is no permission for your cards');
        const as = scope.newRef();
        return [
          { effect: 'pick', what: acting(cards, scope, 'card'), as },
          { effect: 'apply', statics: [{ ...permit, what: bound(as) }], until },
        ];
      },
    ),
    phrase`${subject} get[s] ${sizeChange} or ${sizeChange} ${duration}`.map(
      ([things, one, other, until], scope) => {
        const what = acting(things, scope, 'permanent');
        return [
          {
            effect: 'oneOf',
            player: YOU,
            options: [one, other].map(([power, toughness]) => [
              modify(what, [{ change: 'boost', power, toughness }], until),
            ]),
          },
        ];
      },
    ),
    phrase`${continuous} ${optional(duration)}`.map(([what, until], scope) =>
      lasting(what, until, scope),
    ),
    // "It gets +2/+2 until end of turn and can't block this turn".
    phrase`${subject} ${listOf(timedPredicates, 'and')}`.map(([things, parts], scope) =>
      parts.flatMap(([said, until]) => lasting(said(things, scope), until, scope)),
    ),
  ),
);

/** One thing that happens, so that a condition after it plainly belongs to it. */
export const simpleClause: Phrase<Effect[]> = rule(() =>
  oneOf(objectClause, lastingClause, performedBy(oneAction), gameClause),
);

export const clauses: Phrase<Effect[]> = rule(() => {
  const clause = oneOf(objectClause, lastingClause, performedBy(actions), gameClause);
  return oneOf(many(clause, andThen), phrase`${block}`).map((lists, scope) => {
    const effects = lists.flat();
    const times = effects.flatMap((effect) => (effect.effect === 'apply' ? [effect.until] : []));
    // In "A gets +1/+1 and B gets +2/+2 until end of turn", the duration is for both.
    scope.require(
      !times.slice(0, -1).includes('forever') || times.at(-1) === 'forever',
      'the duration is unclear',
    );
    return effects;
  });
});
