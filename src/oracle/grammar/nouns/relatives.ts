/** What is said of a thing with a verb: "that's black", "blocking it", "that attacked this turn". */

import type { EventPattern, Filter, Selector } from '../../../model/definition/index.ts';
import {
  all,
  among,
  bound,
  CANDIDATE,
  cardsIn,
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
  ofType,
  OPPONENTS,
  SELF,
  statistic,
  status,
  such,
  YOU,
} from '../../../model/definition/shorthand.ts';
import { contains } from '../../../model/definition/walk.ts';
import {
  listOf,
  literal,
  many,
  oneOf,
  optional,
  type Phrase,
  phrase,
  rule,
  words,
} from '../../parser/phrase.ts';
import type { Things } from '../../parser/scope.ts';
import { aside, compare, howMany } from '../amounts.ts';
import { pastDeed } from '../history.ts';
import { keywordName } from '../keywords/index.ts';
import { manaTypes, number, stat } from '../lexicon.ts';
import { objectPast } from '../past-events.ts';
import { hasMostLife, playerState } from '../player-states.ts';
import { gotVotes } from '../secret-votes.ts';
import { YOUR_RING_BEARER } from '../verbs/ring.ts';
import {
  adjective,
  anyOf,
  anywhere,
  everyOne,
  filterOf,
  narrowed,
  plural,
  predicateOnly,
  singular,
  someOne,
} from './descriptions.ts';
import { attached, definite, group, self, yourCommanders } from './objects.ts';
import { other } from './other.ts';
import { player } from './players.ts';
import { isDoneBy, participle, pronoun } from './pronouns.ts';
import {
  type Qualifier,
  adding,
  bearing,
  candidateStat,
  chosenQuality,
  measured,
  only,
  quality,
} from './qualifiers.ts';
import { target } from './targets.ts';
import { ZONES } from '../../../model/words.ts';

/** It was the subject of such an event this turn. */
export function underwent(event: EventPattern): Filter {
  return [such(happened({ ...event, subject: CANDIDATE }))];
}

/** What can follow "is": "tapped", "an artifact", "black or red". */
export const complement: Phrase<Filter> = rule(() => {
  const single = oneOf(adjective, predicateOnly);
  return oneOf<Filter>(
    listOf(phrase`a|an ${singular}`, 'or').map((kinds, scope) =>
      anyOf(kinds.map(([described]) => beingOne(filterOf(described, scope)))),
    ),
    listOf(single, 'or|and/or').map((tests) => anyOf(tests.map((test) => [test]))),
    phrase`both? ${single} and ${single}`,
    chosenQuality.map((quality) => [{ test: 'chosen', quality }]),
    literal('controlled by the chosen player').means([controlledBy({ select: 'chosenPlayer' })]),
    literal('one or more colors').means([not(status('colorless'))]),
    literal('face down').means([not(status('faceUp'))]),
    // CR 702.95b.
    literal('paired with another creature').map((_, scope) => {
      scope.mention({
        selector: { select: 'union', of: [SELF, { select: 'paired' }] },
        nouns: ['permanent', 'creature'],
        plural: true,
      });
      return [marked('paired')];
    }),
    phrase`exactly ${number} colors`.map(([right]) => [
      { test: 'compare', left: { measure: 'colors', among: CANDIDATE }, is: '=', right },
    ]),
    literal('your ring-bearer').means([is(YOUR_RING_BEARER)]),
    involvement,
  );
});

/** Another thing, where naming it must not change what "it" means. */
export const partner: Phrase<Selector> = rule(() =>
  aside(
    oneOf<Things>(
      self,
      attached,
      pronoun,
      target,
      player,
      anyOfKind,
      yourCommanders,
      literal('one of your opponents').means({
        selector: OPPONENTS,
        nouns: ['player'],
        plural: true,
      }),
      phrase`you or ${anyOfKind}`.map(([others]) => ({
        ...others,
        selector: { select: 'union', of: [YOU, others.selector] },
      })),
    ),
  ).map(({ selector }) => selector),
);

const anyOfKind: Phrase<Things> = rule(() =>
  oneOf(
    someOne,
    phrase`another ${singular}`.map(([described]) => narrowed(described, not(is(SELF)))),
    phrase`one or more ${optional(other)} ${plural}`.map(
      ([differs, described]) => differs?.(described) ?? described,
    ),
  ).map((described, scope) => ({
    selector: everyOne(described, scope),
    nouns: described.nouns,
    plural: true,
  })),
);

const involvement: Phrase<Filter> = rule(() =>
  oneOf<Filter>(
    phrase`attached to ${partner}`.map(([host]) => [{ test: 'attachedTo', host }]),
    phrase`enchanted by ${oneOf(
      partner,
      aside(group).map(({ selector }) => selector),
    )}`.map(([attachment]) => [{ test: 'bears', attachment }]),
    // CR 506.5.
    literal('attacking alone').means([
      status('attacking'),
      such(
        comparing(
          { measure: 'count', of: all([inZone('battlefield'), status('attacking')]) },
          '=',
          1,
        ),
      ),
    ]),
    phrase`blocking ${partner}`.map(([attacker]) => [{ test: 'blocks', attacker }]),
    phrase`blocked by ${partner}`.map(([blocker]) => [{ test: 'blockedBy', blocker }]),
    phrase`blocking or blocked by ${partner}`.map(([one]) =>
      anyOf([[{ test: 'blocks', attacker: one }], [{ test: 'blockedBy', blocker: one }]]),
    ),
    phrase`attacking ${partner}`.map(([defender]) => [{ test: 'attacking', defender }]),
    literal('attacking you and/or|or planeswalkers you control').means([
      {
        test: 'attacking',
        defender: {
          select: 'union',
          of: [YOU, all([inZone('battlefield'), ofType('planeswalker'), controlledBy(YOU)])],
        },
      },
    ]),
    literal('attacking your opponents and/or|or planeswalkers they control').means([
      {
        test: 'attacking',
        defender: {
          select: 'union',
          of: [
            OPPONENTS,
            all([inZone('battlefield'), ofType('planeswalker'), controlledBy(OPPONENTS)]),
          ],
        },
      },
    ]),
    phrase`enchanted by ${howMany} aura|auras`.map(([limit]) => {
      const auras = all([
        inZone('battlefield'),
        ofSubtype('Aura'),
        { test: 'attachedTo', host: CANDIDATE },
      ]);
      return [such(compare({ measure: 'count', of: auras }, limit))];
    }),
    phrase`dealt ${damageKind} damage this turn by ${partner}`.map(([kind, source]) =>
      underwent({ on: 'damage', ...kind, source }),
    ),
    phrase`dealt ${damageKind} damage ${optional(phrase`by ${partner}`)} this turn`.map(
      ([kind, by]) => underwent({ on: 'damage', ...kind, ...(by && { source: by[0] }) }),
    ),
  ),
);

export const damageKind: Phrase<Pick<EventPattern, 'combat'>> = rule(() =>
  optional(words({ combat: { combat: true }, noncombat: { combat: false } })).map(
    (kind) => kind ?? {},
  ),
);

/** A verb phrase that says something of an object. */
export const doing: Phrase<Filter> = rule(() =>
  oneOf<Filter>(
    oneOf(
      literal('entered this turn'),
      literal('entered the battlefield this turn'),
      literal('was|were put there this turn'),
      literal('was|were put there from anywhere this turn'),
    ).means([status('new')]),
    phrase`could produce ${manaTypes}`.map(([types]) =>
      types.map((mana) => ({ test: 'produces', mana })),
    ),
    phrase`convoked ${oneOf(self, pronoun)}`.map(([{ selector }], scope) => {
      scope.require(selector.select === 'self', 'only its own cost is known');
      return [{ test: 'convoked' }];
    }),
    literal('was|were put there from the battlefield this turn').means([
      status('new'),
      { test: 'cameFrom', zone: 'battlefield' },
    ]),
    literal('remain|remains|are still? exiled').means([inZone('exile')]),
    literal("wasn't cast from its owner 's hand").means([
      not({ test: 'any', of: [[{ test: 'cast', from: 'hand' }]] }),
    ]),
    phrase`has dealt ${howMany} damage to ${partner} this turn`.map(([limit, subject]) => [
      such(
        compare(
          { measure: 'history', event: { on: 'damage', source: CANDIDATE, subject }, of: 'amount' },
          limit,
        ),
      ),
    ]),
    phrase`${words({ crewed: 'crew', saddled: 'saddle' })} ${partner} this turn`.map(
      ([action, source]) => underwent({ on: 'tap', action, source }),
    ),
    literal('has|have the chosen name').means([{ test: 'chosen', quality: 'name' }]),
    literal('was|were blocked this turn').means(underwent({ on: 'blocked' })),
    literal("didn't enter the? battlefield? this turn").means([not(status('new'))]),
    literal('attacked this turn').means(underwent({ on: 'attack' })),
    phrase`attacked ${partner} this combat`.map(([source]) => [
      such(
        comparing(
          {
            measure: 'history',
            event: { on: 'attack', subject: CANDIDATE, source },
            of: 'events',
            thisCombat: true,
          },
          '>=',
          1,
        ),
      ),
    ]),
    literal("hasn't been exerted this turn").means(
      underwent({ on: 'action', action: 'exert' }).map(not),
    ),
    literal('has|have one or more targets').means([
      such(exists({ select: 'targets', of: CANDIDATE })),
    ]),
    literal('blocked this turn').means(underwent({ on: 'block' })),
    gotVotes,
    objectPast,
    literal('attacked this combat').means([status('inAttack'), ...underwent({ on: 'attack' })]),
    literal('was|were cast this turn').means([{ test: 'cast' }, status('new')]),
    literal('attacked or blocked this turn').means(
      anyOf([underwent({ on: 'attack' }), underwent({ on: 'block' })]),
    ),
    literal("didn't attack this turn").means(underwent({ on: 'attack' }).map(not)),
    phrase`dealt ${damageKind} damage ${optional(phrase`to ${partner}`)} this turn`.map(
      ([kind, to]) => [
        such(happened({ on: 'damage', source: CANDIDATE, ...kind, ...(to && { subject: to[0] }) })),
      ],
    ),
    // CR 115.9b: a target that has left its zone is ignored.
    literal('targets a permanent or player').means([
      such(
        exists(
          all([
            ...anyOf([[inZone('battlefield')], [{ test: 'player' }]]),
            is({ select: 'targets', of: CANDIDATE }),
          ]),
        ),
      ),
    ]),
    phrase`target|targets ${optional(literal('only'))} ${partner}`.map(([alone, aim]) => {
      const targets: Selector = { select: 'targets', of: CANDIDATE };
      const hits = such(exists(among({ ...targets, remaining: true }, [is(aim)])));
      return alone ? [hits, such(negated(exists(among(targets, [not(is(aim))]))))] : [hits];
    }),
    phrase`target|targets only a single ${singular}`.map(([described], scope) => {
      const targets: Selector = { select: 'targets', of: CANDIDATE };
      return [
        such(comparing({ measure: 'count', of: { select: 'union', of: [targets] } }, '=', 1)),
        such(exists(among({ ...targets, remaining: true }, filterOf(described, scope)))),
      ];
    }),
    phrase`has|have|had ${bearing}`.map(([filter]) => filter),
    phrase`has|have|had ${listOf(keywordName, 'or')}`.map(([names]) =>
      anyOf(names.map((keyword) => [{ test: 'keyword', keyword }])),
    ),
    phrase`doesn't|don't|didn't have ${oneOf<Filter>(
      bearing,
      keywordName.map((keyword) => [{ test: 'keyword', keyword }]),
    )}`.map(([filter]) => filter.map(not)),
    phrase`has greater ${listOf(stat, 'or')} than ${partner}`.map(([names, rival]) =>
      anyOf(
        names.map((name) => [
          { test: 'compare', left: candidateStat(name), is: '>', right: statistic(name, rival) },
        ]),
      ),
    ),
    phrase`doesn't|don't have the same name as ${partner}`.map(([other], scope) => {
      scope.require(
        !contains(other, ({ test }) => test === 'is'),
        'it is unclear what this is other than',
      );
      return [not({ test: 'shares', quality: 'name', with: other })];
    }),
    phrase`has|have|had ${measured}`.map(([filter]) => filter),
    phrase`share|shares ${quality} with ${partner}`.map(([shared, one]) => [
      { test: 'shares', quality: shared, with: one },
    ]),
  ),
);

/** "Is" and its denial. */
export const copula: Phrase<boolean> = rule(() =>
  words({
    "is|was|'s|are|were": true,
    "isn't|wasn't|aren't|weren't": false,
    "is|was|'s|are not": false,
  }),
);

export const relativeClause: Phrase<Qualifier> = rule(() =>
  oneOf<Qualifier>(
    oneOf<Filter>(
      involvement,
      phrase`that ${doing}`.map(([filter]) => filter),
      phrase`that are ${many(plural, literal(','))}, and/or have an adventure`.map(
        ([kinds], scope) =>
          anyOf([
            ...kinds.map((kind) => anywhere(filterOf(kind, scope))),
            [status('hasAdventure')],
          ]),
      ),
      phrase`that ${copula} ${complement}`.map(([affirmed, filter]) =>
        affirmed ? filter : [not(filter.length === 1 ? filter[0]! : { test: 'any', of: [filter] })],
      ),
      phrase`that are ${listOf(plural, 'or|and/or')}`.map(([kinds], scope) => {
        scope.require(
          kinds.every(({ filter }) =>
            filter.every(({ test }) => test !== 'controller' && test !== 'owner'),
          ),
          'it is unclear which nouns the last words belong to',
        );
        return anyOf(kinds.map((kind) => anywhere(filterOf(kind, scope))));
      }),
      phrase`that is ${complement} or ${doing}`.map(anyOf),
      phrase`${aside(pronoun)} targets`.map(([{ selector, nouns }], scope) => {
        scope.require(nouns[0] === 'spell', 'only a spell can be meant here');
        return [is({ select: 'targets', of: selector })];
      }),
      phrase`${partner} 's|is blocking`.map(([blocker]) => [{ test: 'blockedBy', blocker }]),
      phrase`whose controller ${playerState}`.map(([state]) => [
        such(exists(among(controllerOf(CANDIDATE), [such(state(CANDIDATE))]))),
      ]),
      phrase`that wasn't|weren't ${participle} this? way?`.map(([verb], scope) => [
        not(is(bound(scope.recall(verb, (one) => isDoneBy(one, verb)).result!))),
      ]),
    ).map((filter) => adding(...filter)),
    phrase`except for ${listOf(plural, 'and')}`.map(([kinds], scope) =>
      adding(not({ test: 'any', of: kinds.map((kind) => anywhere(filterOf(kind, scope))) })),
    ),
    phrase`other than ${someOne}`.map(([kind], scope) =>
      adding(not({ test: 'any', of: [anywhere(filterOf(kind, scope))] })),
    ),
    phrase`other than ${aside(definite)}`.map(
      ([{ selector }]) =>
        (described) =>
          narrowed(described, not(is(selector))),
    ),
    phrase`other than ${aside(oneOf(self, pronoun))} or ${aside(oneOf(self, pronoun))}`.map(
      (both) => adding(...both.map(({ selector }) => not(is(selector)))),
    ),
    phrase`that? ${aside(pronoun)} could target`.map(([{ selector, nouns }], scope) => {
      scope.require(
        nouns[0] === 'spell' || nouns[0] === 'ability',
        'only a spell or an ability targets',
      );
      return (described) => narrowed(described, { test: 'targetable', by: selector });
    }),
    phrase`other than ${aside(player)}`.map(([{ selector }], scope) => {
      scope.require(
        selector.select !== 'bound',
        'it is unclear which of them a later "that player" is',
      );
      return only(['player'], not(is(selector)));
    }),
    literal("that aren't on the battlefield").means(
      only(
        ['card'],
        ...anyOf(ZONES.filter((zone) => zone !== 'battlefield').map((zone) => [inZone(zone)])),
      ),
    ),
    phrase`that ${aside(self)} didn't attack during your last combat`.map(
      ([{ selector }], scope) => {
        scope.require(selector === SELF, 'only this creature can be meant');
        return only(['player'], such(negated({ check: 'attackedLastCombat', whom: CANDIDATE })));
      },
    ),
    phrase`that ${pastDeed}`.map(([deed]) => only(['player'], such(deed(CANDIDATE)))),
    phrase`with ${howMany} cards in hand`.map(([limit]) =>
      only(['player'], such(compare({ measure: 'count', of: cardsIn('hand', CANDIDATE) }, limit))),
    ),
    phrase`who ${playerState}`.map(([state]) => only(['player'], such(state(CANDIDATE)))),
    literal('with the most life among your opponents').means(
      only(
        ['player'],
        such(
          comparing({ measure: 'life', of: CANDIDATE }, '>=', {
            measure: 'greatest',
            among: OPPONENTS,
            of: { measure: 'life', of: CANDIDATE },
          }),
        ),
      ),
    ),
    phrase`with ${anyOfKind} attached to it|them`.map(([{ selector }]) =>
      only(['permanent'], { test: 'bears', attachment: selector }),
    ),
    literal('with the most life or tied for the? most life').means(
      only(['player'], such(hasMostLife(CANDIDATE))),
    ),
  ),
);

/** "Is a creature card" asks only about the type, but "is a card" has nothing else to ask about. */
function beingOne(filter: Filter): Filter {
  const qualities = anywhere(filter);
  return qualities.length > 0 ? qualities : filter.filter(({ test }) => test !== 'zone');
}
