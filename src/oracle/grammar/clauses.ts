/** A subject and what it does. */
import type {
  Amount,
  Change,
  Duration,
  Effect,
  EffectOf,
  Selector,
} from '../../model/definition/index.ts';
import { OPPONENTS, YOU, bound } from '../../model/definition/shorthand.ts';
import { contains, walk, type DefinitionNode } from '../../model/definition/walk.ts';
import {
  here,
  listOf,
  literal,
  many,
  oneOf,
  optional,
  phrase,
  rule,
  type Phrase,
} from '../parser/phrase.ts';
import { isSame, type Scope, type Things } from '../parser/scope.ts';
import { count, equalTo, forEach, times } from './amounts.ts';
import { duration } from './continuous/durations.ts';
import { continuous, predicates, subject, type Continuous } from './continuous/index.ts';
import { manner } from './continuous/replacements.ts';
import { requirementThisTurn } from './continuous/restrictions.ts';
import { acting, firstOperand, objects, recipients, self } from './nouns/objects.ts';
import { agreeWith, player } from './nouns/players.ts';
import { extraPhases } from './verbs/game.ts';
import { exceptions } from './verbs/tokens.ts';
import { actions, andThen, oneAction } from './verbs/index.ts';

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
      scope.verbForm = 'third';
      return { everyone: scope.actor, ref: undefined, prelude };
    }),
    here((scope) => {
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

export function performedBy(verbs: Phrase<Effect[]>): Phrase<Effect[]> {
  return phrase`${doer} ${verbs}`.map(([who, effects], scope) => forEveryone(who, effects, scope));
}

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
  return [{ effect: 'apply', statics, until: time ?? 'forever' }];
}

type Part = EffectOf<'damage'>['parts'][number];

const victims: Phrase<Selector> = rule(() =>
  recipients.map((things, scope) => {
    const to = acting(things, scope, 'permanent', 'player');
    if (things.selector.select === 'all' && things.nouns[0] !== 'player') scope.mention(things);
    return to;
  }),
);

export const damageParts: Phrase<Part[]> = rule(() =>
  listOf(
    oneOf<Part>(
      phrase`${count} damage to ${victims} ${optional(forEach)}`.map(([base, to, each], scope) => ({
        amount: each === undefined ? base : times(base, each, scope),
        to,
      })),
      phrase`damage ${equalTo} to ${victims}`.map(([amount, to]) => ({ amount, to })),
      phrase`damage to ${victims} ${equalTo}`.map(([to, amount]: [Selector, Amount]) => ({
        amount,
        to,
      })),
    ),
    'and',
  ),
);

const oneObject: Phrase<Things> = rule(() =>
  objects.map((things, scope) => {
    scope.require(!things.plural, 'only one object can do this');
    scope.verbForm = 'third';
    return things;
  }),
);

/** What an object does. */
const objectClause: Phrase<Effect[]> = rule(() =>
  oneOf<Effect[]>(
    phrase`${firstOperand(oneObject)} deals ${damageParts}`.map(([source, parts], scope) => {
      const as = scope.counted('damaged');
      return [{ effect: 'damage', source: acting(source, scope), parts, as }];
    }),
    phrase`${objects} fight each other`.map(([pair], scope) => {
      const { selector } = pair;
      const target = scope.targets.find(({ ref }) => isSame(selector, bound(ref)));
      scope.require(target?.max === 2, 'just two creatures can fight each other');
      return [{ effect: 'fight', first: acting(pair, scope, 'permanent') }];
    }),
    phrase`${firstOperand(oneObject)} fights ${oneObject}`.map(([one, other], scope) => [
      {
        effect: 'fight',
        first: acting(one, scope, 'permanent'),
        second: acting(other, scope, 'permanent'),
      },
    ]),
    phrase`${oneOf<unknown>(literal('it'), self)} enters ${manner}`.map(([, effect], scope) => {
      scope.require(scope.kind === 'entering', 'nothing is entering');
      return [effect];
    }),
  ).map((effects, scope) => {
    scope.operand = undefined;
    return effects;
  }),
);

type Timed = readonly [(things: Things, scope: Scope) => Continuous, Duration];

/** What is said of a subject, with a duration of its own after it or in the middle of it. */
const timedPredicates: Phrase<Timed> = rule(() =>
  oneOf<Timed>(
    phrase`${predicates} ${duration}`,
    requirementThisTurn.map((required) => [
      (things, scope) => ({ statics: required(things, scope) }),
      'endOfTurn',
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
  oneOf(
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
  oneOf(objectClause, lastingClause, performedBy(oneAction), extraPhases),
);

export const clauses: Phrase<Effect[]> = rule(() => {
  const clause = oneOf(objectClause, lastingClause, performedBy(actions), extraPhases);
  return many(clause, andThen).map((lists, scope) => {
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
