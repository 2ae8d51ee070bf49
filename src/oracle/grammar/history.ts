/** CR 608.2i: what has happened this turn, as conditions and as counts. */

import type { Amount, Condition, EventPattern, Selector } from '../../model/definition/index.ts';
import {
  OPPONENTS,
  SELF,
  YOU,
  all,
  among,
  comparing,
  exists,
  happened,
  marked,
  negated,
  not,
  ofType,
  ownedBy,
  selfIs,
  status,
} from '../../model/definition/shorthand.ts';
import { contains } from '../../model/definition/walk.ts';
import { literal, oneOf, optional, type Phrase, phrase, rule, words } from '../parser/phrase.ts';
import type { Scope } from '../parser/scope.ts';
import { AT_LEAST_ONE, compare, counted, howMany } from './amounts.ts';
import { DIES } from './events/objects.ts';
import { counters, ordinal } from './lexicon.ts';
import {
  description,
  filterOf,
  narrowed,
  plural,
  singular,
  type Description,
} from './nouns/descriptions.ts';
import { self } from './nouns/objects.ts';
import { player, they } from './nouns/players.ts';
import { pronoun } from './nouns/pronouns.ts';
import { damageKind, partner } from './nouns/relatives.ts';
import { pastCondition, pastCount, playerPast } from './past-events.ts';
import { during } from './periods.ts';

type History = Extract<Amount, { measure: 'history' }>;

function history(event: EventPattern, of: History['of'] = 'events'): History {
  return { measure: 'history', event, of };
}

export function attacksThisCombat(roles: Pick<EventPattern, 'player' | 'source'>): History {
  return { ...history({ on: 'attack', ...roles }), thisCombat: true };
}
function subjectOf(described: Description, kind: string, scope: Scope): Selector {
  scope.require(described.nouns[0] === kind, `only a ${kind} can be meant here`);
  const filter = filterOf(described, scope);
  // A permanent is a new object, so "another spell" would count the one that it was.
  scope.require(
    kind !== 'spell' || !scope.leaves || !contains(filter, ({ test }) => test === 'is'),
    'it is unclear which spell is left out',
  );
  return all(filter);
}

const PAST = {
  cast: ['cast', 'spell'],
  sacrificed: ['sacrifice', 'permanent'],
  discarded: ['discard', 'card'],
} as const;

/** A verb in the past and what it was done to. It yields how often a player did that. */
type Deed = (described: Description, player: Selector, scope: Scope) => History;

const pastVerb: Phrase<Deed> = rule(() =>
  oneOf<Deed>(
    words(PAST).map(
      ([on, kind]) =>
        (described, player, scope) =>
          history({ on, player, subject: subjectOf(described, kind, scope) }),
    ),
    literal('cycled or discarded').means<Deed>((described, player, scope) =>
      history({ on: 'discard', player, subject: subjectOf(described, 'card', scope) }),
    ),
    literal('cycled').means<Deed>((described, player, scope) =>
      history({
        on: 'discard',
        action: 'cycle',
        player,
        subject: subjectOf(described, 'card', scope),
      }),
    ),
    literal('drew|drawn').means<Deed>((described, player, scope) => {
      scope.require(
        described.filter.length === 1 && described.nouns[0] === 'card',
        'what was drawn is hidden',
      );
      return history({ on: 'draw', player });
    }),
    literal('attacked|attack with').means<Deed>((described, player, scope) =>
      history(
        { on: 'attack', player, subject: subjectOf(described, 'permanent', scope) },
        'subjects',
      ),
    ),
    literal('created').means<Deed>((described, player, scope) =>
      history({
        on: 'move',
        player,
        to: 'battlefield',
        action: 'create',
        subject: subjectOf(described, 'permanent', scope),
      }),
    ),
  ),
);

/** CR 700.11. */
function descents(player: Selector): History {
  return history({
    on: 'move',
    to: 'graveyard',
    subject: all([status('card'), status('permanent'), ownedBy(player)]),
  });
}

/** What a player has done this turn. */
export const pastDeed: Phrase<(player: Selector) => Condition> = rule(() => {
  const life = words({ 'gained|gain': 'gainLife', 'lost|lose': 'loseLife' });
  const one = oneOf<(player: Selector) => Condition>(
    phrase`${pastVerb} ${howMany} ${counted}`.map(
      ([deed, limit, described], scope) =>
        (player) =>
          compare(deed(described, player, scope), limit),
    ),
    phrase`${pastVerb} both a|an ${singular} and a|an ${singular}`.map(
      ([deed, ...both], scope) =>
        (player) => ({
          check: 'all',
          of: both.map((described) => compare(deed(described, player, scope), AT_LEAST_ONE)),
        }),
    ),
    phrase`${life} ${optional(howMany)} life`.map(
      ([on, limit]) =>
        (player) =>
          compare(history({ on, player }, 'amount'), limit ?? AT_LEAST_ONE),
    ),
    phrase`gained ${words({ or: 'any', and: 'all' })} lost life`.map(([check]) => (player) => ({
      check,
      of: [happened({ on: 'gainLife', player }), happened({ on: 'loseLife', player })],
    })),
    playerPast,
    literal('descended').means((player: Selector) => compare(descents(player), AT_LEAST_ONE)),
    words<EventPattern>({
      attacked: { on: 'attack' },
      'committed a crime': { on: 'action', action: 'crime' },
      surveilled: { on: 'surveil' },
      'searched your|their library': { on: 'action', action: 'search' },
      'tapped a land for mana': { on: 'tapForMana', subject: all([ofType('land')]) },
      'played a land': { on: 'move', action: 'play' },
      'played a land from anywhere other than your hand': {
        on: 'move',
        action: 'play',
        subject: all([not({ test: 'cameFrom', zone: 'hand' })]),
      },
    }).map((event) => (player) => happened({ ...event, player })),
    phrase`was|were|been dealt ${optional(howMany)} ${damageKind} damage ${optional(phrase`by ${partner}`)}`.map(
      ([limit, kind, by]) =>
        (subject) =>
          compare(
            history({ on: 'damage', subject, ...kind, ...(by && { source: by[0] }) }, 'amount'),
            limit ?? AT_LEAST_ONE,
          ),
    ),
    phrase`had ${howMany} ${counted} enter the battlefield under your|their control`.map(
      ([limit, described], scope) =>
        (player) =>
          compare(
            history(
              {
                on: 'move',
                subject: subjectOf(described, 'permanent', scope),
                player,
                to: 'battlefield',
              },
              'subjects',
            ),
            limit,
          ),
    ),
    phrase`had ${howMany} ${counted} put into your|their graveyard from anywhere`.map(
      ([limit, described], scope) =>
        (player) =>
          compare(
            history({
              on: 'move',
              to: 'graveyard',
              subject: subjectOf(narrowed(described, ownedBy(player)), 'card', scope),
            }),
            limit,
          ),
    ),
    phrase`put ${howMany} ${counters} on ${self}`.map(
      ([limit, counter]) =>
        (player) =>
          compare(
            history(
              { on: 'putCounters', player, subject: SELF, ...(counter && { counter }) },
              'amount',
            ),
            limit,
          ),
    ),
    phrase`put ${howMany} ${counters} on a|an ${singular}`.map(
      ([limit, counter, described], scope) =>
        (player) =>
          compare(
            history(
              {
                on: 'putCounters',
                player,
                subject: subjectOf(described, 'permanent', scope),
                ...(counter && { counter }),
              },
              'amount',
            ),
            limit,
          ),
    ),
  );
  return oneOf<(player: Selector) => Condition>(
    phrase`has|have? ${one} this turn`.map(([deed]) => deed),
    phrase`has|have? ${one} or ${playerPast} this turn`.map((deeds) => (player) => ({
      check: 'any',
      of: deeds.map((deed) => deed(player)),
    })),
    phrase`hasn't|haven't|didn't ${one} this turn`.map(
      ([deed]) =>
        (player) =>
          negated(deed(player)),
    ),
    literal('been attacked this step').means((source: Selector): Condition => ({
      check: 'all',
      of: [during('declareAttackers'), compare(attacksThisCombat({ source }), AT_LEAST_ONE)],
    })),
    literal("didn't attack this turn").means((player: Selector) =>
      negated(happened({ on: 'attack', player })),
    ),
    phrase`cast ${howMany} ${counted} last turn`.map(
      ([limit, described], scope) =>
        (player) =>
          compare(
            {
              ...history({ on: 'cast', player, subject: subjectOf(described, 'spell', scope) }),
              lastTurn: true,
            },
            limit,
          ),
    ),
    phrase`${life} life last turn`.map(
      ([on]) =>
        (player) =>
          compare({ ...history({ on, player }), lastTurn: true }, AT_LEAST_ONE),
    ),
  );
});

/** What has happened to such things this turn. */
const befell: Phrase<(described: Description, scope: Scope) => History> = rule(() => {
  const under = optional(
    words({
      'under your control': YOU,
      "under an opponent 's control": OPPONENTS,
      "under your opponents 's control": OPPONENTS,
    }),
  );
  const moves = words<EventPattern>({
    died: DIES,
    'was|were exiled': { on: 'move', from: 'battlefield', to: 'exile' },
    'entered the battlefield': { on: 'move', to: 'battlefield' },
    entered: { on: 'move', to: 'battlefield' },
    'left the battlefield': { on: 'move', from: 'battlefield' },
    'was|were put into a graveyard from the battlefield': DIES,
    'was|were put into graveyards from the battlefield': DIES,
    attacked: { on: 'attack' },
  });
  const graveyard = words<EventPattern>({
    'left your graveyard': { on: 'move', from: 'graveyard' },
    'was|were put into your graveyard from anywhere': { on: 'move', to: 'graveyard' },
  });
  const anyCard = words<EventPattern>({
    'was|were put into graveyards from anywhere': { on: 'move', to: 'graveyard' },
    'was|were put into exile': { on: 'move', to: 'exile' },
  });
  return oneOf(
    literal('attacked this combat').means((described: Description, scope: Scope) =>
      history(
        {
          on: 'attack',
          subject: subjectOf(narrowed(described, status('inAttack')), 'permanent', scope),
        },
        'subjects',
      ),
    ),
    phrase`${anyCard} this turn`.map(
      ([event]) =>
        (described: Description, scope: Scope) =>
          history({ ...event, subject: subjectOf(described, 'card', scope) }),
    ),
    phrase`${moves} ${under} this turn`.map(
      ([event, player]) =>
        (described: Description, scope: Scope) =>
          history(
            {
              ...event,
              subject: subjectOf(described, 'permanent', scope),
              ...(player && { player }),
            },
            'subjects',
          ),
    ),
    phrase`${graveyard} this turn`.map(
      ([event]) =>
        (described: Description, scope: Scope) =>
          history({
            ...event,
            subject: subjectOf(narrowed(described, ownedBy(YOU)), 'card', scope),
          }),
    ),
  );
});

/** What can be counted: "spell you've cast this turn", "creature that died this turn". */
export const tally: Phrase<Amount> = rule(() => {
  const doer = oneOf<Selector>(
    literal("you've").means(YOU),
    literal("they've").map((_, scope) => they('they', scope).selector),
    phrase`${player} has|have?`.map(([{ selector }]) => selector),
  );
  return oneOf<Amount>(
    phrase`${counted} ${doer} ${pastVerb} this turn`.map(([described, who, deed], scope) =>
      deed(described, who, scope),
    ),
    phrase`other? ${description} ${doer} cast before ${oneOf(self, pronoun)} this turn`.map(
      ([described, who, { selector }], scope) => ({
        ...history({ on: 'cast', player: who, subject: subjectOf(described, 'spell', scope) }),
        before: selector,
      }),
    ),
    phrase`${counted} cast this turn`.map(([described], scope) =>
      history({ on: 'cast', subject: subjectOf(described, 'spell', scope) }),
    ),
    phrase`${counted} that ${befell}`.map(([described, event], scope) => event(described, scope)),
    pastCount,
    literal('time|times you descended this turn').means(descents(YOU)),
  );
});

export function castingMark(name: string, times: number): string {
  return `${times === 1 ? 'first' : 'second'} casting of ${name}`;
}
export const pastEvent: Phrase<Condition> = rule(() =>
  oneOf<Condition>(
    phrase`${howMany} ${counted} ${befell}`.map(([limit, described, event], scope) =>
      compare(event(described, scope), limit),
    ),
    literal("you've cast another spell named ~ this game").map((_, scope) => {
      scope.require(scope.kind === 'spell', 'only a spell can ask this');
      const hasCast = (times: number): Condition =>
        exists(among(YOU, [marked(castingMark(scope.context.face.name, times))]));
      const isNotCounted = selfIs(not({ test: 'cast', by: YOU }));
      return { check: 'any', of: [hasCast(2), { check: 'all', of: [hasCast(1), isNotCounted] }] };
    }),
    pastCondition,
    literal('no spells were cast last turn').means(
      comparing({ ...history({ on: 'cast' }), lastTurn: true }, '=', 0),
    ),
    literal("you've done all four this turn").map((_, scope) => {
      const watched =
        scope
          .shell?.({ effects: [] }, undefined)
          .flatMap((ability) => (ability.ability === 'triggered' ? ability.events : [])) ?? [];
      scope.require(watched.length === 4, 'there are not four things to have done');
      return { check: 'all', of: watched.map(happened) };
    }),

    literal("this spell is the first spell you've cast this game").means(
      comparing({ measure: 'player', figure: 'spellsCast', of: YOU }, '=', 0),
    ),
    phrase`${plural} dealt ${howMany} ${damageKind} damage this turn`.map(
      ([sources, limit, kind], scope) =>
        compare(
          history({ on: 'damage', source: all(filterOf(sources, scope)), ...kind }, 'amount'),
          limit,
        ),
    ),
    phrase`it 's the ${ordinal} time`.map(([nth], scope) => {
      scope.require(
        contains(scope.effects, ({ measure }) => measure === 'resolutions'),
        'nothing has been counted',
      );
      return compare({ measure: 'resolutions' }, ['=', nth]);
    }),
    literal('a spell was warped this turn').means(
      happened({ on: 'cast', subject: all([{ test: 'paid', cost: 'warp' }]) }),
    ),
    phrase`this is the ${ordinal} time this ability has resolved this turn`.map(([nth]) =>
      compare({ measure: 'resolutions' }, ['=', nth]),
    ),
  ),
);
