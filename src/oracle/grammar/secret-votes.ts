/** CR 701.38: secret votes, the votes that each thing got, and who voted alike. */
import type {
  Amount,
  Effect,
  EffectOf,
  EventPattern,
  Filter,
  Ref,
  Selector,
} from '../../model/definition/index.ts';
import {
  among,
  bound,
  comparing,
  exists,
  is,
  OPPONENTS,
  YOU,
} from '../../model/definition/shorthand.ts';
import { contains } from '../../model/definition/walk.ts';
import { literal, oneOf, phrase, rule, words, type Phrase } from '../parser/phrase.ts';
import { Scope } from '../parser/scope.ts';
import { bindRole } from './events/roles.ts';
import { everyOne, singular, type Description } from './nouns/descriptions.ts';
import { player } from './nouns/players.ts';
import { pronoun } from './nouns/pronouns.ts';
import type { PlayerState } from './player-states.ts';
import { voters, wordsToVoteFor } from './voting.ts';

type Vote = EffectOf<'vote'>;

function amongThings(described: Description, terms: Partial<Vote>, scope: Scope): Effect {
  const ballots = scope.counted('ballots');
  const effect: Effect = { effect: 'vote', among: everyOne(described, scope), ...terms, ballots };
  return scope.produced(effect, 'voted for', described.nouns, true);
}

export const secretVote: Phrase<Effect[]> = rule(() =>
  phrase`each player secretly votes for ${oneOf<Effect>(
    phrase`${words<Partial<Vote>>({ 'a|an': {}, 'up to one': { upTo: true }, another: { forOthers: true } })} ${singular}`.map(
      ([terms, described], scope) => {
        const [kind] = described.nouns;
        scope.require(
          kind === 'player' || (kind === 'permanent' && !terms.forOthers),
          'this cannot be voted for',
        );
        return amongThings(described, terms, scope);
      },
    ),
    wordsToVoteFor,
  )}, then those votes are revealed`.map(([effect]) => [{ ...effect, secret: true } as Effect]),
);

function ballotsOf(scope: Scope): Ref {
  return scope.recall('votes', ({ verb }) => verb === 'ballots').result!;
}

function votesOf(among: Selector, scope: Scope): Amount {
  return { measure: 'greatest', among, of: { measure: 'share', ref: ballotsOf(scope) } };
}

/** "Vote they received". */
export const votesReceived: Phrase<Amount> = rule(() =>
  phrase`vote|votes ${oneOf(player, pronoun)} received`.map(([{ selector, plural }], scope) => {
    scope.require(!plural, 'each of them has its own');
    return votesOf(selector, scope);
  }),
);

/** What follows "that": "got votes". */
export const gotVotes: Phrase<Filter> = rule(() =>
  literal('got votes').map((_, scope) => [is(bound(ballotsOf(scope)))]),
);

export const votedAlike: Phrase<PlayerState> = rule(() =>
  oneOf<PlayerState>(
    literal('received no votes').map((_, scope) => (who) => comparing(votesOf(who, scope), '=', 0)),
    phrase`chose ${voters}`.map(
      ([choosers]) =>
        (who) =>
          exists(among(who, [is(choosers)])),
    ),
    // The rules report the voters in these roles.
    phrase`voted for a choice you ${words({ 'voted for': 'subject', "didn't vote for": 'source' })}`.map(
      ([role], scope) => {
        const ref = scope.bindings[role];
        const trigger = scope.shell?.({ effects: [] }, undefined);
        scope.require(
          contains(trigger, ({ action }) => action === 'finish voting'),
          'nobody has voted',
        );
        return (who) => exists(among(who, [is(bound(ref!))]));
      },
    ),
  ),
);

export const votingEnds: Phrase<EventPattern[]> = rule(() =>
  literal('players finish voting').map((_, scope) => {
    bindRole('subject', scope);
    bindRole('source', scope);
    return [{ on: 'action', action: 'finish voting', player: YOU, batch: true }];
  }),
);

export const secretChoice: Phrase<Effect[]> = rule(() =>
  phrase`each opponent secretly chooses ${wordsToVoteFor}, then the choices are revealed`.map(
    ([effect]) => [{ ...effect, secret: true, choosers: OPPONENTS } as Effect],
  ),
);
