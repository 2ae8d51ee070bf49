/** What follows "if", "as long as" and "while". */
import type { Amount, Comparison, Condition, Filter } from '../../model/definition/index.ts';
import {
  ATTACHED,
  OPPONENTS,
  SELF,
  YOU,
  all,
  among,
  bound,
  controlledBy,
  did,
  exists,
  is,
  negated,
  ownedBy,
} from '../../model/definition/shorthand.ts';
import { contains } from '../../model/definition/walk.ts';
import {
  listOf,
  literal,
  oneOf,
  optional,
  phrase,
  rule,
  series,
  words,
  type Phrase,
} from '../parser/phrase.ts';
import type { Scope, Things } from '../parser/scope.ts';
import { amount, comparison, countOf, countable, counted, lifeChanged } from './amounts.ts';
import { enteredThisTurn, threshold } from './amounts.ts';
import { counters, manaTypes, ordinal } from './lexicon.ts';
import {
  adjective,
  anyOf,
  anywhere,
  everyOne,
  filterOf,
  narrowed,
  singular,
} from './nouns/descriptions.ts';
import { attached, self } from './nouns/objects.ts';
import { objectPossessor, player } from './nouns/players.ts';
import { participle, pronoun } from './nouns/pronouns.ts';
import { bearing, chosenQuality, place } from './nouns/qualifiers.ts';

type Limit = readonly [Comparison, Amount];

const AT_LEAST_ONE: Limit = ['>=', 1];

function compare(left: Amount, [relation, right]: Limit): Condition {
  const isCount = typeof left === 'object' && left.measure === 'count';
  if (isCount && relation === '>=' && right === 1) return exists(left.of);
  return { check: 'compare', left, is: relation, right };
}

/** "A", "no", "three or more". A bare "five" is met by more as well. */
const howMany: Phrase<Limit> = rule(() =>
  oneOf<Limit>(
    literal('a|an?').means(AT_LEAST_ONE),
    literal('no').means(['=', 0]),
    threshold.map(([relation, limit]) => [relation === '=' ? '>=' : relation, limit]),
  ),
);

/** The things that a condition can be about. */
const topic: Phrase<Things> = rule(() => oneOf(self, attached, pronoun));

function holds(things: Things, filter: Filter): Condition {
  return exists(among(things.selector, filter));
}

/** Of one player; "an opponent controls three" would need each to be counted separately. */
const onePlayer = rule(() =>
  player.map((who, scope) => {
    scope.require(!who.plural, 'this must be one player');
    return who.selector;
  }),
);

const presence: Phrase<Condition> = rule(() =>
  oneOf<Condition>(
    phrase`${onePlayer} control|controls ${howMany} ${counted}`.map(
      ([who, limit, described], scope) =>
        compare(countOf(narrowed(described, controlledBy(who)), scope), limit),
    ),
    phrase`an opponent controls a|an ${singular}`.map(([described], scope) =>
      exists(everyOne(narrowed(described, controlledBy(OPPONENTS)), scope)),
    ),
    // CR 611.2b: this looks at the battlefield, never at last known information.
    phrase`you control ${self}`.map(() =>
      exists(all([{ test: 'zone', zone: 'battlefield' }, is(SELF), controlledBy(YOU)])),
    ),
    phrase`there is|are|'s ${howMany} ${countable}`.map(([limit, number]) =>
      compare(number, limit),
    ),
    phrase`${onePlayer} have|has ${threshold} life`.map(([of, limit]) =>
      compare({ measure: 'life', of }, limit),
    ),
    phrase`a|an ${singular} is attacking you`.map(([described], scope) =>
      exists(everyOne(narrowed(described, { test: 'attacking', defender: YOU }), scope)),
    ),
  ),
);

const qualities: Phrase<Condition> = rule(() => {
  const predicate = oneOf<Filter>(
    listOf(phrase`a|an ${singular}`, 'or').map((kinds, scope) =>
      anyOf(kinds.map(([described]) => anywhere(filterOf(described, scope)))),
    ),
    adjective.map((test) => [test]),
    chosenQuality.map((quality) => [{ test: 'chosen', quality }]),
    literal('kicked').means([{ test: 'paid', cost: 'kicker' }]),
  );
  const copula = words({ "is|was|'s": true, "isn't|wasn't": false, "is|was|'s not": false });
  return oneOf<Condition>(
    phrase`${topic} ${copula} ${predicate}`.map(([things, affirmed, filter], scope) => {
      scope.require(filter.length > 0 && !things.plural, 'this says nothing about one object');
      // After "create a token", "it" in a question is seldom that token.
      scope.require(!things.nouns.includes('token'), 'it is unclear what this is asked of');
      return affirmed ? holds(things, filter) : negated(holds(things, filter));
    }),
    phrase`${topic} has|had ${bearing}`.map(([things, filter]) => holds(things, filter)),
    phrase`${self} is attached to a|an ${singular}`.map(([, described], scope) =>
      exists(among(ATTACHED, filterOf(described, scope))),
    ),
    phrase`${amount} is ${oneOf<Limit>(threshold, phrase`${comparison} ${amount}`)}`.map(
      ([left, limit]) => compare(left, limit),
    ),
  );
});

/** How a spell, or the spell that a permanent was, was cast (CR 400.7d). */
const casting: Phrase<Condition> = rule(() =>
  oneOf<Condition>(
    phrase`${objectPossessor} additional cost was paid`.map(([things], scope) => {
      scope.require(things.selector.select === 'self', 'only its own cost is known');
      return holds(things, [{ test: 'paid', cost: 'additional' }]);
    }),
    phrase`${manaTypes} was spent to cast ${topic}`.map(([types, things], scope) => {
      scope.require(things.selector.select === 'self', 'only its own mana is remembered');
      const spent = [...new Set(types)].map((mana): Filter[number] => {
        return { test: 'spent', mana, count: types.filter((type) => type === mana).length };
      });
      return holds(things, spent);
    }),
    phrase`you cast ${topic}`.map(([things]) => holds(things, [{ test: 'cast', by: YOU }])),
    phrase`you didn't cast ${topic}`.map(([things]) =>
      negated(holds(things, [{ test: 'cast', by: YOU }])),
    ),
    phrase`you cast ${topic} from ${place}`.map(([things, [where, ...whose]], scope) => {
      const from = where?.test === 'zone' ? where.zone : scope.reject('this is no zone');
      return holds(things, [{ test: 'cast', by: YOU, from }, ...whose]);
    }),
    phrase`${topic} entered or was|were cast from ${words({ 'a graveyard': 'graveyard', exile: 'exile' })}`.map(
      ([things, zone], scope) => {
        const came = anyOf([[{ test: 'cameFrom', zone }], [{ test: 'cast', from: zone }]]);
        // From here on, "them" are those that did.
        return exists(
          scope.mention({ ...things, selector: among(things.selector, came) }).selector,
        );
      },
    ),
  ),
);

/** CR 608.2i. */
const history: Phrase<Condition> = rule(() =>
  oneOf<Condition>(
    phrase`you ${lifeChanged} ${optional(threshold)} life this turn`.map(([life, limit]) =>
      compare(life, limit ?? AT_LEAST_ONE),
    ),
    phrase`${howMany} ${counted} entered the battlefield under your control this turn`.map(
      ([limit, described], scope) => compare(enteredThisTurn(described, scope), limit),
    ),
    phrase`you attacked ${optional(phrase`with ${howMany} ${counted}`)} this turn`.map(
      ([using], scope) => {
        const subject = using && { subject: all(filterOf(using[1], scope)) };
        const event = { on: 'attack', player: YOU, ...subject } as const;
        return compare({ measure: 'history', event, of: 'subjects' }, using?.[0] ?? AT_LEAST_ONE);
      },
    ),
    phrase`you put a|an ${counters} on a|an ${singular} this turn`.map(
      ([counter, described], scope) => {
        const subject = all(filterOf(described, scope));
        const event = {
          on: 'putCounters',
          player: YOU,
          subject,
          ...(counter && { counter }),
        } as const;
        return compare({ measure: 'history', event, of: 'subjects' }, AT_LEAST_ONE);
      },
    ),
    phrase`a|an ${singular} died this turn`.map(([described], scope) => {
      const subject = all(filterOf(described, scope));
      const event = { on: 'move', subject, from: 'battlefield', to: 'graveyard' } as const;
      return compare({ measure: 'history', event, of: 'subjects' }, AT_LEAST_ONE);
    }),
    phrase`this is the ${ordinal} time this ability has resolved this turn`.map(([nth]) =>
      compare({ measure: 'resolutions' }, ['=', nth]),
    ),
  ),
);

/** Some of what an earlier effect acted on fits; those are then what "it" means. */
function thisWay(verb: string, filter: Filter, scope: Scope): Condition {
  const { result, nouns, plural } = scope.recall(`${verb} this way`, (one) => one.verb === verb);
  const selector = among(bound(result!), anywhere(filter));
  scope.mention({ selector, nouns: [...nouns, 'spell'], plural, supposed: true });
  return exists(selector);
}

const results: Phrase<Condition> = rule(() => {
  const described = phrase`a|an ${singular}`.map(([one], scope) => filterOf(one, scope));
  const verb = words({
    'discard|discarded': 'discarded',
    'exile|exiled': 'exiled',
    'sacrifice|sacrificed': 'sacrificed',
    'mill|milled': 'milled',
    'reveal|revealed': 'revealed',
  });
  const destination = words({
    'onto the battlefield': 'put into battlefield',
    'into your hand': 'put into hand',
    'into your graveyard': 'put into graveyard',
  });
  return oneOf<Condition>(
    phrase`${described} is|was ${participle} this way`.map(([filter, done], scope) =>
      thisWay(done, filter, scope),
    ),
    phrase`you ${verb} ${described} this way`.map(([done, filter], scope) => {
      const several = contains(
        scope.effects,
        ({ effect, select }) => effect === 'forEach' || select === 'all',
      );
      const yours = done === 'sacrificed' ? controlledBy(YOU) : ownedBy(YOU);
      const mayBeOthers = done === 'exiled' || done === 'revealed';
      scope.require(
        !mayBeOthers || !contains(scope.effects, ({ effect }) => effect === 'forEach'),
        'it is unclear whose these are',
      );
      return thisWay(done, several && !mayBeOthers ? [...filter, yours] : filter, scope);
    }),
    phrase`you put ${described} ${destination} this way`.map(([filter, done], scope) =>
      thisWay(done, filter, scope),
    ),
    phrase`you don't put ${pronoun} ${destination}`.map(([, done], scope) =>
      negated(did(scope.recall(done, (one) => one.verb === done).result!)),
    ),
  );
});

/** "Your turn", "an opponent's turn", "your main phase". */
export const period: Phrase<Condition> = rule(() =>
  words<Condition>({
    'your turn': { check: 'turn', of: YOU },
    "an opponent 's turn": { check: 'turn', of: OPPONENTS },
    "your opponents 's turns": { check: 'turn', of: OPPONENTS },
    "each opponent 's turn": { check: 'turn', of: OPPONENTS },
    'turns other than yours': { check: 'turn', of: OPPONENTS },
    'your main phase': { check: 'turn', of: YOU, mainPhase: true },
  }),
);

const timing: Phrase<Condition> = rule(() =>
  oneOf(
    phrase`it is|'s ${period}`.map(([now]) => now),
    phrase`it ${oneOf(literal("isn't"), literal("is|'s not"))} ${period}`.map(([, now]) =>
      negated(now),
    ),
  ),
);

const simple: Phrase<Condition> = rule(() =>
  oneOf(presence, qualities, casting, history, results, timing),
);

export const condition: Phrase<Condition> = rule(() =>
  oneOf<Condition>(
    simple,
    series(simple, 'and').map((of) => ({ check: 'all', of })),
    series(simple, 'or').map((of) => ({ check: 'any', of })),
  ),
);
