/** CR 701.38: votes, and what depends on them. */
import type { Condition, Effect, Selector } from '../../model/definition/index.ts';
import { comparing } from '../../model/definition/shorthand.ts';
import { literal, oneOf, optional, Phrase, phrase, rule, series, token } from '../parser/phrase.ts';
import type { Things } from '../parser/scope.ts';
import { everyOne, someOne } from './nouns/descriptions.ts';
import { acting } from './nouns/objects.ts';
import { noun } from './nouns/pronouns.ts';

export const choiceWord = token('a word to vote for', ({ text }) =>
  /^[a-z]{3,}$/.test(text) ? text : undefined,
);

/** The voters for a word, once for each vote. */
export const voters: Phrase<Selector> = rule(() =>
  choiceWord.map(
    (word, scope) => scope.recall(word, ({ verb }) => verb === `vote ${word}`).selector,
  ),
);

export const wordsToVoteFor: Phrase<Effect> = rule(() =>
  series(choiceWord, 'or').map((choices, scope) => ({
    effect: 'vote',
    words: choices.map((word) => ({ word, as: scope.counted(`vote ${word}`) })),
  })),
);

export const vote: Phrase<Effect[]> = rule(
  () =>
    phrase`starting with you, each player votes for ${oneOf<Effect>(
      someOne.map((described, scope) => {
        scope.require(described.nouns[0] !== 'player', 'a vote for a player is not implemented');
        const candidates = acting(
          { selector: everyOne(described, scope), nouns: described.nouns, plural: true },
          scope,
        );
        return scope.produced(
          { effect: 'vote', among: candidates },
          'voted for',
          described.nouns,
          true,
        );
      }),
      wordsToVoteFor,
    )}`,
);

export const votingResult: Phrase<Condition> = rule(() =>
  phrase`${voters} gets more votes ${optional(literal('or the vote is tied'))}`.map(
    ([own, orTied], scope) => {
      const rivals = scope.mentions.filter(
        ({ verb, selector }) => verb?.startsWith('vote ') && selector !== own,
      );
      scope.require(rivals.length === 1, 'this needs a vote between two words');
      return comparing({ measure: 'count', of: own }, orTied ? '>=' : '>', {
        measure: 'count',
        of: rivals[0]!.selector,
      });
    },
  ),
);

/** What follows "for each". */
export const votesFor: Phrase<Selector> = rule(() =>
  phrase`${voters} vote|votes`.map(([own]) => own),
);

export const mostVoted: Phrase<Things> = rule(() =>
  phrase`each ${noun} with the most votes or tied for most votes`.map((_, scope) =>
    scope.recall('the most votes', ({ verb }) => verb === 'voted for'),
  ),
);
