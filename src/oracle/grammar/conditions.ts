/** What follows "if", "as long as" and "while". */
import type { Condition, Filter, Selector, Test } from '../../model/definition/index.ts';
import {
  all,
  among,
  bound,
  CANDIDATE,
  controlledBy,
  exists,
  inZone,
  is,
  marked,
  negated,
  not,
  ownedBy,
  SELF,
  selfIs,
  statistic,
  status,
  wasPaid,
  YOU,
} from '../../model/definition/shorthand.ts';
import { contains, walk } from '../../model/definition/walk.ts';
import { COLORS, MANA_TYPES, type ZoneName } from '../../model/words.ts';
import {
  literal,
  oneOf,
  optional,
  phrase,
  type Phrase,
  rule,
  series,
  token,
  words,
} from '../parser/phrase.ts';
import { isSame, Scope, type Things } from '../parser/scope.ts';
import {
  amount,
  asCast,
  aside,
  compare,
  comparison,
  counted,
  countOf,
  howMany,
  threshold,
  type Limit,
} from './amounts.ts';
import { castingCondition } from './casting-facts.ts';
import { countable } from './countable.ts';
import { pastEvent } from './history.ts';
import { color, manaSymbols, manaTypes, number, stat, subtype } from './lexicon.ts';
import { anyOf, everyOne, narrowed, singular } from './nouns/descriptions.ts';
import { acting, attached, group, narrowedPronoun, self, topCards } from './nouns/objects.ts';
import { objectPossessor } from './nouns/players.ts';
import { pronoun } from './nouns/pronouns.ts';
import { place } from './nouns/qualifiers.ts';
import { complement, copula, doing } from './nouns/relatives.ts';
import { timing } from './periods.ts';
import { playerCondition } from './player-states.ts';
import { rareResult } from './rare-results.ts';
import { results } from './results.ts';
import { holdsPair } from './verbs/melding.ts';
import { votingResult } from './voting.ts';
import { keywordName } from './keywords/index.ts';

/** The things that a condition can be about. */
const topic: Phrase<Things> = rule(() => oneOf(self, attached, pronoun, narrowedPronoun, topCards));

function holds(things: Things, filter: Filter): Condition {
  return exists(among(things.selector, filter));
}

const presence: Phrase<Condition> = rule(() =>
  oneOf<Condition>(
    playerCondition,
    holdsPair,
    phrase`there is|are|'s ${howMany} ${countable}`.map(([limit, number]) =>
      compare(number, limit),
    ),
    phrase`there are five ${countable}`.map(([number], scope) => {
      const isOfFive = contains(
        number,
        (node) => node.measure === 'colors' || node.variety === 'landType',
      );
      scope.require(isOfFive, 'say "or more" or "exactly"');
      return compare(number, ['>=', 5]);
    }),
    phrase`there is|'s a|an ${singular} and a|an ${singular} in your graveyard`.map(
      (both, scope) => ({
        check: 'all',
        of: both.map((described) =>
          exists(everyOne(narrowed(described, inZone('graveyard'), ownedBy(YOU)), scope)),
        ),
      }),
    ),
    phrase`${howMany} ${counted} is|are ${oneOf<Filter>(
      complement,
      phrase`in ${place}`.map(([where]) => where),
      literal('on the battlefield').means([]),
    )}`.map(([limit, described, filter], scope) =>
      compare(countOf(narrowed(described, ...filter), scope), limit),
    ),
    phrase`${howMany} of ${pronoun} is|are ${complement}`.map(([limit, things, filter], scope) => {
      scope.require(things.plural, 'only several things can be counted');
      return compare({ measure: 'count', of: among(things.selector, filter) }, limit);
    }),
    phrase`${aside(group)} have total ${stat} ${threshold}`.map(([things, name, limit], scope) =>
      compare(statistic(name, acting(things, scope)), limit),
    ),
    // CR 113.6b.
    phrase`${self} is in your graveyard`.map((_, scope) => {
      scope.zone = 'graveyard';
      return exists(all([inZone('graveyard'), is(SELF)]));
    }),
    phrase`${self} is ${words<ZoneName[]>({ exiled: ['exile'], 'in the command zone or on the battlefield': ['command', 'battlefield'], 'on the stack': ['stack'], 'in the command zone': ['command'] })}`.map(
      ([, zones], scope) => {
        scope.zone = zones[0];
        return exists(all([...anyOf(zones.map((zone) => [inZone(zone)])), is(SELF)]));
      },
    ),
    phrase`${topic} entered from your ${words({ graveyard: 'graveyard', library: 'library', hand: 'hand' })}`.map(
      ([things, zone]) => holds(things, [{ test: 'cameFrom', zone }, ownedBy(YOU)]),
    ),
    literal('both targets are still legal').map((_, scope) => {
      scope.require(scope.targets.length === 2, 'there are not two targets');
      return { check: 'all', of: scope.targets.map(({ ref }) => exists(bound(ref))) };
    }),
    phrase`${topic} ${words({ "is|'s|remains|remain on the battlefield": 'battlefield', 'remains|remain exiled': 'exile' })}`.map(
      ([{ selector }, zone]) => exists(all([inZone(zone), is(selector)])),
    ),
    phrase`a|an ${singular} is exiled with ${self}`.map(([described], scope) =>
      exists(everyOne(narrowed(described, inZone('exile'), { test: 'linked' }), scope)),
    ),
    phrase`${topic} entered under your control`.map((_, scope) => {
      const { result } = scope.recall('it', ({ verb }) => verb === 'put into battlefield');
      return exists(among(bound(result!), [controlledBy(YOU)]));
    }),
    phrase`${topic} is|was exiled with ${self}`.map(([things]) =>
      holds(things, [inZone('exile'), { test: 'linked' }]),
    ),
    phrase`${color} isn't in your commander 's color identity`.map(([hue]) => ({
      check: 'outsideIdentity',
      color: hue,
    })),
    // CR 508.5.
    literal("you're the defending player").map((_, scope) => {
      const of = scope.attacker ?? scope.reject('nothing is attacking');
      return exists(among(YOU, [is({ select: 'defending', of })]));
    }),
    phrase`none of ${pronoun} ${doing}`.map(([things, filter], scope) => {
      scope.require(things.plural, 'only several things can be counted');
      return negated(holds(things, filter));
    }),
    phrase`a|an ${singular} has ${keywordName}`.map(([described, keyword], scope) =>
      exists(everyOne(narrowed(described, { test: 'keyword', keyword }), scope)),
    ),
    phrase`you controlled a|an ${singular} as you cast this spell`.map(([described], scope) =>
      compare(
        asCast(
          { measure: 'count', of: everyOne(narrowed(described, controlledBy(YOU)), scope) },
          scope,
        ),
        ['>=', 1],
      ),
    ),
    phrase`${keywordName} is one of the chosen abilities`.map(([word]) => ({
      check: 'chose',
      word,
    })),
    literal("tribute wasn't paid").means(selfIs(not(marked('tribute paid')))),
    phrase`${topic} remains tapped`.map(([{ selector }]) =>
      exists(all([inZone('battlefield'), is(selector), status('tapped')])),
    ),
    words<Condition>({
      "it 's|is day": { check: 'daytime', is: 'day' },
      "it 's|is night": { check: 'daytime', is: 'night' },
      "it 's|is neither day nor night": { check: 'daytime', is: 'neither' },
    }),
  ),
);

const qualities: Phrase<Condition> = rule(() => {
  const limit = oneOf<Limit>(
    threshold,
    phrase`${comparison} ${amount}`,
    phrase`exactly ${number}`.map(([value]) => ['=', value]),
    phrase`at least ${number} greater than ${amount}`.map(([more, base]) => [
      '>=',
      { measure: 'sum', of: [base, more] },
    ]),
  );
  return oneOf<Condition>(
    phrase`${topic} ${copula} ${complement}`.map(([things, affirmed, filter], scope) => {
      scope.require(filter.length > 0 && !things.plural, 'this says nothing about one object');
      // After "create a token", "it" in a question is seldom that token.
      const isOfEvent = isSame(things.selector, bound(scope.bindings.subject ?? -1));
      scope.require(
        isOfEvent || !things.nouns.includes('token'),
        'it is unclear what this is asked of',
      );
      return affirmed ? holds(things, filter) : negated(holds(things, filter));
    }),
    phrase`${topic} ${doing}`.map(([things, filter], scope) => {
      scope.require(!things.plural, 'this says nothing about one object');
      return holds(things, filter);
    }),
    phrase`${amount} is|was ${limit}`.map(([left, right], scope) => {
      scope.require(!isSame(left, right[1]), 'it is unclear what is compared');
      return compare(left, right);
    }),
  );
});

/** How a spell, or the spell that a permanent was, was cast (CR 400.7d). */
const casting: Phrase<Condition> = rule(() =>
  oneOf<Condition>(
    phrase`${objectPossessor} ${costName} cost was paid`.map(([things, cost], scope) => {
      scope.require(
        cost !== 'additional' || things.selector.select === 'self',
        'only its own cost is known',
      );
      return holds(things, [{ test: 'paid', cost }]);
    }),
    phrase`${topic} ${copula} ${oneOf<Test>(
      phrase`cast ${oneOf(phrase`for its ${costName} cost`, phrase`using ${costName}`)}`.map(
        ([[cost]]) => ({ test: 'paid', cost }),
      ),
      words<Test>({
        bargained: { test: 'paid', cost: 'bargain' },
        foretold: { test: 'paid', cost: 'foretell' },
        cast: { test: 'cast' },
        'cast from a|your graveyard': { test: 'cast', from: 'graveyard' },
        'cast from exile': { test: 'cast', from: 'exile' },
        'cast from your library': {
          test: 'any',
          of: [[{ test: 'cast', from: 'library' }, ownedBy(YOU)]],
        },
        'cast from your hand': { test: 'cast', from: 'hand' },
        'cast from anywhere other than your hand': {
          test: 'any',
          of: [[{ test: 'cast' }, not({ test: 'cast', from: 'hand' })]],
        },
      }),
    )}`.map(([things, affirmed, test]) => holds(things, [affirmed ? test : not(test)])),
    phrase`${objectPossessor} ${costName} cost was paid this turn`.map(([things, cost]) =>
      holds(things, [{ test: 'paid', cost }, status('new')]),
    ),
    phrase`${topic} was kicked with its ${manaSymbols} kicker`.map(([things, mana]) =>
      holds(things, [{ test: 'paid', cost: `kicker ${mana}` }]),
    ),
    phrase`no colored mana was spent to cast ${topic}`.map(([{ selector }]) =>
      compare({ measure: 'spent', on: selector, colors: true }, ['=', 0]),
    ),
    phrase`the ${manaSymbols} cost was paid`.map(([mana]) => wasPaid(mana)),
    phrase`${topic} escaped`.map(([things]) => holds(things, [{ test: 'paid', cost: 'escape' }])),
    words({
      'the gift was promised': wasPaid('gift'),
      "the gift wasn't promised": negated(wasPaid('gift')),
      'evidence was collected': wasPaid('additional'),
    }),
    phrase`a|an ${subtype} was beheld`.means(wasPaid('additional')),
    phrase`${howMany} ${optional(color)} mana was spent to cast ${topic}`.map(
      ([limit, hue, things], scope) => {
        if (hue === undefined) return compare({ measure: 'spent', on: things.selector }, limit);
        const [relation, count] = limit;
        if (relation !== '>=' || typeof count !== 'number' || things.selector.select !== 'self')
          return scope.reject('only its own mana is remembered');
        return holds(things, [{ test: 'spent', mana: MANA_TYPES[COLORS.indexOf(hue)]!, count }]);
      },
    ),
    phrase`you cast ${oneOf(self, pronoun)} during your main phase`.map(
      ([{ selector }], scope): Condition => {
        scope.require(
          selector === SELF && (scope.kind === 'spell' || scope.shell === undefined),
          'a spell resolves in the phase that it was cast in',
        );
        return {
          check: 'all',
          of: [selfIs({ test: 'cast', by: YOU }), { check: 'turn', of: YOU, mainPhase: true }],
        };
      },
    ),
    phrase`${manaTypes} was spent to cast ${topic}`.map(([types, things], scope) => {
      scope.require(things.selector.select === 'self', 'only its own mana is remembered');
      const spent = [...new Set(types)].map((mana): Filter[number] => {
        return { test: 'spent', mana, count: types.filter((type) => type === mana).length };
      });
      return holds(things, spent);
    }),
    phrase`you cast ${topic}`.map(([things]) => holds(things, [{ test: 'cast', by: YOU }])),
    phrase`you cast them`.map((_, scope) => {
      scope.require(scope.context.face.name.includes(' and '), 'this card is not "them"');
      return selfIs({ test: 'cast', by: YOU });
    }),
    phrase`you didn't cast ${topic}`.map(([things]) =>
      negated(holds(things, [{ test: 'cast', by: YOU }])),
    ),
    phrase`you didn't cast ${topic} from your hand`.map(([things]) =>
      negated(holds(things, [{ test: 'cast', by: YOU, from: 'hand' }, ownedBy(YOU)])),
    ),
    phrase`you cast ${topic} from anywhere other than your hand`.map(([things]) =>
      holds(things, [{ test: 'cast', by: YOU }, not({ test: 'cast', from: 'hand' })]),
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

const costName = token('the name of a cost', ({ text }) =>
  COST_NAMES.includes(text) ? text : undefined,
);

const COST_NAMES =
  'additional kicker madness surge spectacle dash blitz warp sneak mayhem web-slinging teamwork impending offspring prowl freerunning'.split(
    ' ',
  );

const simple: Phrase<Condition> = rule(() =>
  oneOf(
    results,
    rareResult,
    castingCondition,
    presence,
    qualities,
    casting,
    pastEvent,
    timing,
    votingResult,
  ),
);

export const condition: Phrase<Condition> = rule(() =>
  oneOf<Condition>(
    simple,
    series(simple, 'and').map((of) => ({ check: 'all', of })),
    phrase`${simple} and if ${simple}`.map((of) => ({ check: 'all', of })),
    phrase`${simple} or if ${simple}`.map((of) => ({ check: 'any', of })),
    series(simple, 'or').map((of) => ({ check: 'any', of })),
  ),
);

/** A condition that "the difference" can refer to. */
export const comparedCondition: Phrase<Condition> = rule(() =>
  condition.map((holds, scope) => {
    noteCounters(holds, scope);
    if (holds.check === 'compare')
      scope.difference = { measure: 'difference', between: [holds.left, holds.right] };
    return holds;
  }),
);

/** After "if there are three or more tide counters on it", those are "them". */
function noteCounters(holds: Condition, scope: Scope): void {
  const bearer = holds.check === 'exists' && holds.of.select === 'among' ? holds.of.of : undefined;
  walk(holds, (node) => {
    const on = node.on === CANDIDATE ? bearer : (node.on as Selector);
    if (node.measure === 'counters' && typeof node.counter === 'string' && on)
      scope.counters = { on, counter: node.counter };
  });
}
