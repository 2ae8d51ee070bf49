/** The sentences of a spell or ability. Each adds to the effects so far, or revises them. */
import type {
  Amount,
  Condition,
  Effect,
  Selector,
  Target,
  Test,
} from '../../model/definition/index.ts';
import type { Ref } from '../../model/definition/references.ts';
import {
  all,
  bound,
  CANDIDATE,
  controllerOf,
  did,
  is,
  negated,
  not,
  OPPONENTS,
  PLAYERS,
  such,
  YOU,
} from '../../model/definition/shorthand.ts';
import type { DefinitionNode } from '../../model/definition/walk.ts';
import { contains } from '../../model/definition/walk.ts';
import {
  type Phrase,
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
import type { Scope, Things } from '../parser/scope.ts';
import { isSame } from '../parser/scope.ts';
import { watchControl } from './after-control.ts';
import { amount, aside, counted, equalTo, forEach, times } from './amounts.ts';
import { afterDrawing } from './after-drawing.ts';
import { append, instructions, isAnnounced, markTargets, substituteX } from './blocks.ts';
import { clauses, doer, forEveryone, lasting, oneByOne, simpleClause } from './clauses.ts';
import { comparedCondition, condition } from './conditions.ts';
import { duration } from './continuous/durations.ts';
import { continuous, predicates, subject } from './continuous/index.ts';
import { delayed } from './delayed.ts';
import { everyOne } from './nouns/descriptions.ts';
import { acting, group } from './nouns/objects.ts';
import { player } from './nouns/players.ts';
import { pronoun } from './nouns/pronouns.ts';
import { target } from './nouns/targets.ts';
import { results } from './results.ts';
import { enteringAs, enteringOrNot, revision, tokenText } from './revisions.ts';
import { forEachKind } from './verbs/counter-kinds.ts';
import { action, bareVerbs, eitherAction } from './verbs/index.ts';
import { repeats } from './verbs/keyword-actions.ts';
import { doublingAndMore } from './verbs/permanents.ts';
import { votesFor } from './voting.ts';
import { takingSides, tookSide } from './sides.ts';
import { counterOfEachColor } from './verbs/one-of-each.ts';
import { waiting } from './waiting.ts';
import { playerState } from './player-states.ts';

function when(holds: Condition, then: Effect[]): Effect[] {
  return [{ effect: 'if', condition: holds, then }];
}

/** CR 701.47b: amassing takes several effects, and is done once there is an Army. */
function lastAmassing({ mentions, effects }: Scope): Ref | undefined {
  const army = mentions.findLast(({ verb }) => verb === 'amassed')?.result;
  return army !== undefined && contains(effects.at(-1), ({ ref }) => ref === army)
    ? army
    : undefined;
}

/** CR 118.12: "you do", "that player doesn't". */
export const outcome: Phrase<Condition> = rule(() =>
  oneOf<[unknown, boolean]>(
    phrase`${oneOf<unknown>(player, literal('a player'))} ${words({ 'do|does|pay': true, 'pay this cost one or more times': true, "don't|doesn't|can't": false })}`,
    literal('no one does').means([undefined, false]),
  ).map(([, done], scope) => {
    const taken = did(
      scope.lastAction ??
        lastAmassing(scope) ??
        watchControl(scope) ??
        scope.reject('there is no single action to have been done'),
    );
    return done ? taken : negated(taken);
  }),
);

/** CR 118.12a. */
export const unless: Phrase<Effect[]> = rule(() =>
  oneOf(
    phrase`${simpleClause} unless ${doer} ${oneOf(action, eitherAction)}`.map(
      ([effects, who, payment], scope): Effect[] => {
        scope.require(
          who.ref === undefined && !who.prelude && scope.eachOf === undefined,
          'each of them would need their own outcome',
        );
        const paid = scope.newRef();
        const offer: Effect = { effect: 'may', player: who.everyone, effects: payment, as: paid };
        // After "counter it unless its controller pays", "if they do" asks about the payment.
        if (effects.every(({ effect }) => effect === 'counter')) scope.lastAction = paid;
        return [offer, ...when(negated(did(paid)), effects)];
      },
    ),
    // Each of several players has their own way out.
    phrase`${doer} ${action} unless ${oneOf<unknown>(phrase`they ${bareVerbs}`, literal('that player'))} ${oneOf(action, eitherAction)}`.map(
      ([who, effects, , payment], scope) => {
        const paid = scope.newRef();
        const offer: Effect = { effect: 'may', player: scope.actor, effects: payment, as: paid };
        scope.require(scope.actor.select !== 'you', 'nobody is "they"');
        return forEveryone(who, [offer, ...when(negated(did(paid)), effects)], scope);
      },
    ),
    phrase`${simpleClause} unless ${condition}`.map(([effects, holds]) =>
      when(negated(holds), effects),
    ),
  ),
);

/** "For each opponent, destroy up to one target creature that player controls". */
function forEachTarget(
  players: Selector,
  player: Ref,
  first: number,
  effects: Effect[],
  scope: Scope,
): Effect[] {
  const [target, ...others] = scope.targets.slice(first) as [Target, ...Target[]];
  const isTheirs = (test: Test): boolean =>
    (test.test === 'controller' || test.test === 'owner') && isSame(test.player, bound(player));
  const isOfEach = target.min === 1 && scope.kind === 'triggered';
  const isPlain =
    others.length === 0 &&
    (target.min === 0 || isOfEach) &&
    target.max === 1 &&
    target.filter.some(isTheirs);
  scope.require(isPlain, 'only "up to one" target of each player is implemented');
  const { max: _one, ...anyNumber } = target;
  const filter = target.filter.map((test) =>
    isTheirs(test) ? { ...test, player: players } : test,
  );
  scope.require(
    !contains(filter, ({ ref }) => ref === player),
    'it is unclear which player this is',
  );
  scope.targets = scope.targets.with(first, {
    ...anyNumber,
    filter,
    min: 0,
    perOpponent: { ref: scope.newRef(), ...(isOfEach && { each: true }) },
  });
  scope.gather(player);
  scope.mentions = scope.mentions
    .filter(({ selector }) => !isSame(selector, bound(player)))
    .map((one) => (isSame(one.selector, bound(target.ref)) ? { ...one, plural: true } : one));
  const each = scope.newRef();
  const forOne = JSON.parse(JSON.stringify(effects), (_, node: unknown) => {
    if (isSame<unknown>(node, bound(player))) return controllerOf(bound(each));
    return isSame<unknown>(node, bound(target.ref)) ? bound(each) : node;
  }) as Effect[];
  return [{ effect: 'forEach', of: bound(target.ref), ref: each, effects: forOne }];
}

const repetition: Phrase<Effect[]> = rule(() => {
  const kind = words<Test>({ player: { test: 'player' }, opponent: { test: 'opponent' } });
  const eachPlayer = oneOf<Selector>(
    words({ player: PLAYERS, opponent: OPPONENTS }),
    phrase`${kind} who ${tookSide}`.map(([test, state]) => all([test, such(state(CANDIDATE))])),
    literal('other opponent').map((_, scope) => {
      const named = scope.recall(
        'other',
        ({ nouns, plural, selector }) => nouns[0] === 'player' && !plural && selector !== YOU,
      );
      return all([{ test: 'opponent' }, not(is(named.selector))]);
    }),
  ).map((of, scope) => {
    const ref = scope.newRef();
    scope.mention({ selector: bound(ref), nouns: ['player'], plural: false });
    return { of, ref };
  });
  const eachObject = oneOf(
    counted.map((described, scope): Things => ({
      selector: everyOne(described, scope),
      nouns: described.nouns,
      plural: true,
    })),
    phrase`of ${oneOf(pronoun, target)}`.map(([things]) => things),
  ).map((things, scope) => {
    scope.require(things.nouns[0] !== 'player', 'a player is not an object');
    const ref = scope.newRef();
    scope.mention({ selector: bound(ref), nouns: things.nouns, plural: false });
    return { of: acting(things, scope), ref };
  });
  const eachVote = votesFor.map((of, scope) => {
    const ref = scope.newRef();
    scope.mention({ selector: bound(ref), nouns: ['player', 'voter'], plural: false });
    return { of, ref };
  });
  const eachColor = oneOf(
    phrase`color among ${group}`.map(([things], scope) => acting(things, scope)),
    literal('of those colors').map(
      (_, scope) => scope.colorsAmong ?? scope.reject('no colors were counted'),
    ),
  );
  return oneOf<Effect[]>(
    phrase`for each ${eachPlayer}, ${markTargets} ${clauses}`.map(
      ([{ of, ref }, first, effects], scope) => {
        if (scope.targets.length > first) return forEachTarget(of, ref, first, effects, scope);
        scope.gather(ref);
        scope.mentions = scope.mentions.filter(
          ({ selector }) => selector.select !== 'bound' || selector.ref !== ref,
        );
        return [{ effect: 'forEach', of, ref, effects }];
      },
    ),
    phrase`for each ${eachPlayer} in turn order, ${markTargets} ${block}`.map(
      ([{ of, ref }, first, effects], scope) => {
        scope.require(scope.targets.length === first, 'a target for each is not implemented');
        return [{ effect: 'forEach', of, ref, effects, inTurn: true }];
      },
    ),
    // CR 601.2c: what let a target be chosen is not asked again as the spell resolves.
    phrase`for each ${eachPlayer} who ${playerState} as you cast this spell, ${markTargets} ${clauses}`.map(
      ([{ of, ref }, state, first, effects], scope) => {
        if (of.select !== 'all' || scope.kind !== 'spell' || scope.targets.length === first)
          return scope.reject('only a target can depend on this');
        const qualifies = such({ check: 'any', of: [state(CANDIDATE), { check: 'announced' }] });
        return forEachTarget(all([...of.filter, qualifies]), ref, first, effects, scope);
      },
    ),
    phrase`for each ${eachObject}, ${markTargets} ${oneOf(clauses, unless)}`.map(
      ([{ of, ref }, first, effects], scope) => {
        scope.require(scope.targets.length === first, 'a target for each is not implemented');
        const [only] = effects;
        const copiesEach =
          effects.length === 1 &&
          only?.effect === 'createTokens' &&
          'copyOf' in only.token &&
          isSame(only.token.copyOf, bound(ref)) &&
          !isSame(only.blocking, bound(ref));
        scope.gather(ref);
        scope.mentions = scope.mentions.filter(({ selector }) => !isSame(selector, bound(ref)));
        // The tokens all enter at once.
        const isTally =
          effects.length === 1 &&
          only?.effect === 'createTokens' &&
          only.count === 1 &&
          !contains(only, (node) => node.ref === ref);
        if (isTally) return [{ ...only, count: { measure: 'count', of } }];
        return copiesEach
          ? [{ ...only, token: { ...only.token, copyOf: of } }]
          : [{ effect: 'forEach', of, ref, effects }];
      },
    ),
    phrase`for each ${eachVote}, ${markTargets} ${clauses}`.map(
      ([{ of, ref }, first, effects], scope) => {
        scope.require(scope.targets.length === first, 'a target for each is not implemented');
        scope.gather(ref);
        scope.mentions = scope.mentions.filter(({ selector }) => !isSame(selector, bound(ref)));
        return [{ effect: 'forEach', of, ref, effects }];
      },
    ),
    phrase`${forEach}, ${simpleClause}`.map(([each, [only, ...others]], scope) => {
      if (
        only?.effect !== 'createTokens' ||
        others.length > 0 ||
        !('face' in only.token) ||
        only.token.except
      )
        return scope.reject('only tokens can be made for each of these');
      scope.gather(only.as! - 1);
      return [{ ...only, count: times(only.count, each, scope) }];
    }),
    phrase`for each ${eachColor}, ${clauses}`.map(([among, effects]) => {
      const [only] = effects;
      // All of the mana is added at once, so that a payment can foresee it.
      const addsEach =
        effects.length === 1 && only?.effect === 'addMana' && only.mana.output === 'chosenColor';
      return addsEach
        ? [{ ...only, mana: { output: 'colorsAmong', among } }]
        : [{ effect: 'forEachColor', among, effects }];
    }),
  );
});

/** "Gets +1/+0, gains trample if it's red, and gains vigilance if it's white". */
const eachWithCondition: Phrase<Effect[]> = rule(() => {
  const part = phrase`${predicates} ${optional(phrase`if ${condition}`)}`;
  return phrase`${duration}, ${subject} ${listOf(part, 'and')}`.map(
    ([until, things, parts], scope) => {
      const conditions = parts.filter(([, holds]) => holds !== undefined);
      scope.require(
        conditions.length > 1 && !things.plural,
        'it is unclear what the condition belongs to',
      );
      return parts.flatMap(([said, holds]) => {
        const effects = lasting(said(things, scope), until, scope);
        return holds === undefined ? effects : when(holds[0], effects);
      });
    },
  );
});
const anyPlayer: Phrase<{ of: Selector; ref: Ref }> = rule(() =>
  words({ 'any opponent': OPPONENTS, 'any player': PLAYERS }).map((of, scope) => {
    const ref = scope.newRef();
    scope.actor = scope.mention({
      selector: bound(ref),
      nouns: ['player'],
      plural: false,
    }).selector;
    scope.verbForm = 'third';
    return { of, ref };
  }),
);

function offerToEach(
  { of, ref }: { of: Selector; ref: Ref },
  effects: Effect[],
  as: Ref,
  scope: Scope,
): Effect {
  scope.mentions = scope.mentions.filter(({ selector }) => !isSame(selector, bound(ref)));
  return {
    effect: 'forEach',
    of,
    ref,
    effects: [{ effect: 'may', player: bound(ref), effects, as }],
  };
}

export const plain: Phrase<Effect[]> = rule(() =>
  oneOf<Effect[]>(
    clauses,
    phrase`${duration}, ${continuous}`.map(([until, what], scope) => lasting(what, until, scope)),
    phrase`${simpleClause} if ${condition}`.map(([effects, holds], scope) => {
      const endsInException = effects.some((one) => one.effect === 'copy' && one.except);
      scope.require(!endsInException, 'it is unclear what the condition belongs to');
      const results = effects.flatMap((effect) => effect.as ?? []);
      const readsOwnResult = contains(holds, ({ ref }) => results.includes(ref as number));
      scope.require(!readsOwnResult, 'the condition is about what has not happened yet');
      return when(holds, effects);
    }),
    takingSides,
    counterOfEachColor,
    doublingAndMore,
    unless,
    repetition,
    eachWithCondition,
    forEachKind,
    phrase`${anyPlayer} may ${bareVerbs} ${action}`.map(([players, , effects], scope) => [
      offerToEach(players, effects, scope.newRef(), scope),
    ]),
    phrase`unless ${anyPlayer} ${action}, ${clauses}`.map(([players, payment, effects], scope) => {
      const paid = scope.newRef();
      return [offerToEach(players, payment, paid, scope), ...when(negated(did(paid)), effects)];
    }),
    phrase`starting with ${words({ you: false, 'the next opponent in turn order': true })}, ${clauses}`.map(
      ([youLast, [loop, ...others]], scope) => {
        if (loop?.effect !== 'forEach' || others.length > 0 || !isSame(loop.of, PLAYERS))
          return scope.reject('each player must do this');
        // "If a player does" asks about an option.
        const effects = loop.effects.map((one) =>
          one.effect === 'may' ? { ...one, as: one.as ?? scope.newRef() } : one,
        );
        return [{ ...loop, effects, inTurn: true, ...(youLast && { youLast }) }];
      },
    ),
    phrase`${simpleClause} unless ${anyPlayer} ${action}`.map(
      ([effects, players, payment], scope) => {
        const paid = scope.newRef();
        return [offerToEach(players, payment, paid, scope), ...when(negated(did(paid)), effects)];
      },
    ),
  ),
);

const body: Phrase<Effect[]> = rule(() =>
  oneOf<Effect[]>(
    plain,
    delayed,
    waiting,
    phrase`if ${oneOf(outcome, comparedCondition)}, also? ${markTargets} ${oneOf(plain, delayed)}`.map(
      ([holds, first, effects], scope) => {
        // CR 601.2c, 702.33g.
        if (isAnnounced(holds, scope))
          scope.targets = scope.targets.map((one, index) =>
            index < first ? one : { ...one, if: holds },
          );
        return when(holds, effects);
      },
    ),
    // CR 603.12.
    phrase`when ${outcome}, if ${condition}, ${markTargets} ${plain}`.map(
      ([done, holds, first, effects], scope) =>
        when({ check: 'all', of: [done, holds] }, [
          { effect: 'reflexive', ...instructions(scope, first, when(holds, effects)) },
        ]),
    ),
    phrase`when ${oneOf(outcome, results)}, ${markTargets} ${plain}`.map(
      ([holds, first, effects], scope) =>
        when(holds, [{ effect: 'reflexive', ...instructions(scope, first, effects) }]),
    ),
    afterDrawing,
    phrase`when you search your library this way, ${markTargets} ${plain}`.map(
      ([first, effects], scope) => {
        const search = scope.effects.findLast(
          (one) => one.effect === 'search' && one.player === YOU && !one.also,
        );
        scope.require(search, 'there may have been no search');
        // CR 603.12: an effect may forbid the search.
        const inLibrary = scope.newRef();
        scope.effects = scope.effects.map((one) => (one === search ? { ...one, inLibrary } : one));
        const reflexive: Effect = { effect: 'reflexive', ...instructions(scope, first, effects) };
        return when({ check: 'did', ref: inLibrary }, [reflexive]);
      },
    ),
  ),
);

export const whereX: Phrase<Amount | undefined> = rule(() =>
  optional(phrase`, where x is ${aside(amount)}`).map((given) => given?.[0]),
);

/** CR 107.3c, 608.2h: X is worked out once for the sentence, and separately for its targets. */
function defining(x: Amount, first: number, effects: Effect[], scope: Scope): Effect[] {
  scope.require(scope.usesX, 'X is not used');
  const isLater = (node: DefinitionNode): boolean =>
    (node.effect === 'delay' || node.effect === 'reflexive') && readsX(node);
  const [only] = effects;
  const [inner] = only?.effect === 'if' && effects.length === 1 ? only.then : [];
  if (only?.effect === 'if' && inner?.effect === 'reflexive') {
    scope.hasX = true;
    const targets = inner.targets && { targets: substituteX(inner.targets, x) };
    return [
      { ...only, then: [{ ...inner, ...targets, effects: withDefinition(x, inner.effects) }] },
    ];
  }
  scope.require(!contains(effects, isLater), 'an X that is worked out later is not implemented');
  scope.targets = scope.targets.map((target, index) =>
    index < first ? target : substituteX(target, x),
  );
  scope.hasX = true;
  return withDefinition(x, effects);
}

function readsX(definition: unknown): boolean {
  return contains(definition, ({ measure, mana }) => {
    return measure === 'x' || (typeof mana === 'string' && mana.includes('X'));
  });
}

/** X is worked out just before its first use, since what comes earlier may change it. */
function withDefinition(amount: Amount, effects: Effect[]): Effect[] {
  const first = effects.findIndex(readsX);
  const user = effects[first];
  if (user === undefined) return effects;
  const isOnlyUser = first === effects.length - 1;
  if (user.effect === 'if' && isOnlyUser && !readsX(user.condition) && !readsX(user.otherwise)) {
    return effects.with(first, { ...user, then: withDefinition(amount, user.then) });
  }
  // CR 701.66a: the land becomes a creature within the action, so X comes before that.
  const isEarthbend = contains(effects[first + 2], ({ action }) => action === 'earthbend');
  return effects.toSpliced(isEarthbend ? first - 1 : first, 0, { effect: 'defineX', amount });
}

/** CR 107.3f: a player who may pay an X that has no value yet picks it then. */
function announcingX(effects: Effect[], scope: Scope): Effect[] {
  const [offer, ...others] = effects;
  const payment = offer?.effect === 'may' ? offer.effects[0] : undefined;
  if (
    scope.hasX ||
    offer?.effect !== 'may' ||
    payment?.effect !== 'payMana' ||
    !payment.mana.includes('X')
  )
    return effects;
  scope.hasX = true;
  return [
    { ...offer, effects: offer.effects.with(0, { ...payment, announcesX: true }) },
    ...others,
  ];
}

/** "Repeat this process" means all of the instructions so far. */
function repeatIfAsked(scope: Scope): void {
  const last = scope.effects.at(-1);
  if (last?.effect === 'repeat' || !contains(last, ({ effect }) => effect === 'again')) return;
  const { result } = scope.recall('this process', ({ verb }) => verb === 'repeated');
  scope.effects = [{ effect: 'repeat', effects: [...scope.effects], while: did(result!) }];
}

/** "Do the following: A; B": several sentences where one clause can stand. Rewordings need it. */
export const block: Phrase<Effect[]> = rule(() => {
  const enter = here((scope) => {
    const { effects, open, lastSentence, refs } = scope;
    Object.assign(scope, { effects: [], open: false });
    return { effects, open, lastSentence, refs };
  });
  const often = oneOf(
    repeats,
    phrase`a number of times ${equalTo}`.map(([count]) => count),
  );
  return phrase`do the following ${optional(often)} : ${enter} ${many(sentence, literal(';'))}`.map(
    ([count, outer], scope) => {
      const effects = [...scope.effects];
      const { refs, ...before } = outer;
      Object.assign(scope, before);
      if (count !== undefined) scope.gather(refs - 1);
      return count === undefined ? effects : [{ effect: 'severalTimes', count, effects }];
    },
  );
});
export const sentence: Phrase<void> = rule(() => {
  return oneOf<void>(
    enteringOrNot,
    enteringAs,
    tokenText,
    phrase`then? ${markTargets} ${body} ${whereX}`.map(([first, effects, x], scope) => {
      const defined = x === undefined ? effects : defining(x, first, effects, scope);
      scope.require(scope.preludes.length === 0, 'it is unclear when this choice is made');
      const before = scope.effects.length;
      append(scope, first, oneByOne(announcingX(defined, scope), scope));
      repeatIfAsked(scope);
      scope.lastSentence = { effects: Math.min(before, scope.effects.length - 1), targets: first };
    }),
    revision,
  ).map((_, scope) => {
    scope.require(scope.hasX || !scope.usesX, 'X has no value here');
    scope.require(
      !readsX(scope.targets) || !contains(scope.effects, ({ announcesX }) => announcesX === true),
      'a target that depends on an X which is picked later is not implemented',
    );
    scope.firstRefOfSentence = scope.refs;
    scope.usesX = false;
    scope.mentions = scope.mentions.filter(({ supposed }) => !supposed);
  });
});
