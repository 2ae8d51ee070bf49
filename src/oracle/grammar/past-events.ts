/** CR 608.2i: what has happened this turn to particular objects, to counters and in combat. */
import type {
  Amount,
  Condition,
  EventPattern,
  Filter,
  Selector,
} from '../../model/definition/index.ts';
import {
  all,
  bound,
  CANDIDATE,
  comparing,
  controlledBy,
  happened,
  is,
  not,
  OPPONENTS,
  ownedBy,
  SELF,
  status,
  such,
  YOU,
} from '../../model/definition/shorthand.ts';
import { literal, oneOf, phrase, rule, words, type Phrase } from '../parser/phrase.ts';
import { isSame } from '../parser/scope.ts';
import { compare, howMany } from './amounts.ts';
import { attackedPlayers } from './events/attacks.ts';
import { destroyedByOpponent } from './events/causes.ts';
import { FROM_HAND_OR_LIBRARY } from './events/objects.ts';
import { counterKind, counters, number } from './lexicon.ts';
import { everyOne, narrowed, plural, singular } from './nouns/descriptions.ts';
import { self } from './nouns/objects.ts';
import { possessor } from './nouns/players.ts';
import { damageKind, partner, underwent } from './nouns/relatives.ts';
import type { PlayerState } from './player-states.ts';

function total(event: EventPattern, of: 'amount' | 'events' | 'sources'): Amount {
  return { measure: 'history', event, of };
}

const FROM_LIBRARY: Filter = [status('new'), { test: 'cameFrom', zone: 'library' }];

/** What follows "that". */
export const objectPast: Phrase<Filter> = rule(() =>
  oneOf<Filter>(
    words<Filter>({
      'was|were put there from a|their library this turn': FROM_LIBRARY,
      'was|were put there from libraries this turn': FROM_LIBRARY,
      'was|were put there from anywhere other than the battlefield this turn': [
        status('new'),
        not({ test: 'cameFrom', zone: 'battlefield' }),
      ],
      'was discarded or put there from a library this turn': [
        { test: 'any', of: [underwent({ on: 'discard' }), FROM_LIBRARY] },
      ],
      'was|were milled this turn': underwent({ on: 'move', action: 'mill' }),
      'was|were turned face up this turn': underwent({ on: 'action', action: 'turn face up' }),
      // "Entered" is left to the count that includes what has left since.
      'arrived under your control this turn': underwent({
        on: 'move',
        to: 'battlefield',
        player: YOU,
      }),
    }),
    literal('was|were exiled this way').map((_, scope) => [
      is(bound(scope.recall('exiled this way', ({ verb }) => verb === 'exiled').result!)),
    ]),
  ),
);

function energyLost(subject: Selector): Amount {
  return total({ on: 'removeCounters', subject, counter: 'energy' }, 'amount');
}

/** What a player has done or undergone, without "this turn". */
export const playerPast: Phrase<PlayerState> = rule(() =>
  oneOf<PlayerState>(
    phrase`paid or lost ${howMany} {e}`.map(
      ([limit]) =>
        (who) =>
          compare(energyLost(who), limit),
    ),
    literal('activated an ability of a card in a graveyard').means<PlayerState>((player) =>
      happened({ on: 'action', action: 'activate from graveyard', player }),
    ),
    literal('activate|activated a loyalty ability of a planeswalker').means<PlayerState>((player) =>
      happened({ on: 'action', action: "activate a planeswalker's loyalty ability", player }),
    ),
    phrase`was|were attacked by ${partner}`.map(
      ([subject]) =>
        (source) =>
          happened({ on: 'attack', subject, source }),
    ),
    phrase`was|were dealt ${damageKind} damage by ${self} or a|an ${singular}`.map(
      ([kind, , described], scope) => {
        const source: Selector = { select: 'union', of: [SELF, everyOne(described, scope)] };
        return (subject) => happened({ on: 'damage', subject, ...kind, source });
      },
    ),
    phrase`was|were dealt ${damageKind} damage by ${number} or more ${plural}`.map(
      ([kind, least, described], scope) => {
        const source = everyOne(described, scope);
        return (subject) =>
          comparing(total({ on: 'damage', subject, ...kind, source }, 'sources'), '>=', least);
      },
    ),
  ),
);

/** What follows "the number of" or "for each". */
export const pastCount: Phrase<Amount> = rule(() =>
  oneOf<Amount>(
    literal("{e} you've paid or lost this turn").means(energyLost(YOU)),
    phrase`card|cards that? was|were? put into ${possessor} graveyard from ${words<Filter>({
      anywhere: [],
      'your hand or library': FROM_HAND_OR_LIBRARY,
    })} this turn`.map(([owner, origin]) =>
      total(
        { on: 'move', to: 'graveyard', subject: all([status('card'), ownedBy(owner), ...origin]) },
        'events',
      ),
    ),
    phrase`${counterKind} counter|counters you've put on ${plural} under your control this turn`.map(
      ([counter, described], scope) => {
        const subject = everyOne(narrowed(described, controlledBy(YOU)), scope);
        return total({ on: 'putCounters', player: YOU, subject, counter }, 'amount');
      },
    ),
    literal('opponent|opponents you attacked this turn').means({
      measure: 'count',
      of: all([
        { test: 'opponent' },
        such(happened({ on: 'attack', player: YOU, source: CANDIDATE })),
      ]),
    }),
    literal('opponents dealt damage this way').map((_, scope) => {
      const victims = bound(scope.bindings.subject ?? -1);
      scope.recall('this way', (one) => isSame(one.selector, victims) && one.nouns[0] === 'player');
      return { measure: 'count', of: victims };
    }),
  ),
);

export const pastCondition: Phrase<Condition> = rule(() =>
  oneOf<Condition>(
    phrase`a ${counters} was put on ${self} this turn`.map(([counter]) =>
      happened({ on: 'putCounters', subject: SELF, ...(counter && { counter }) }),
    ),
    // CR 120.10.
    phrase`a|an ${singular} an opponent controlled was dealt excess damage this turn`.map(
      ([described], scope) => {
        const subject = everyOne(narrowed(described, controlledBy(OPPONENTS)), scope);
        return happened({ on: 'damage', subject, inExcess: true });
      },
    ),
    phrase`a|an ${singular} under your control was destroyed this turn by a spell or ability an opponent controlled`.map(
      ([described], scope) =>
        happened(destroyedByOpponent(everyOne(narrowed(described, controlledBy(YOU)), scope))),
    ),
    phrase`${self} has dealt ${howMany} damage this turn`.map(([, limit]) =>
      compare(total({ on: 'damage', source: SELF }, 'amount'), limit),
    ),
    attackedPlayers,
  ),
);
