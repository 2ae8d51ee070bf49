/** Choices that players face, or that sort them into sides. */
import type { Effect, Selector } from '../../model/definition/index.ts';
import {
  all,
  among,
  bound,
  chosenFrom,
  exists,
  is,
  not,
  OPPONENTS,
  PLAYERS,
  when,
  YOU,
} from '../../model/definition/shorthand.ts';
import { here, literal, oneOf, phrase, rule, series, words } from '../parser/phrase.ts';
import type { Phrase } from '../parser/phrase.ts';
import { clauses } from './clauses.ts';
import { everyOne, singular } from './nouns/descriptions.ts';
import { acting } from './nouns/objects.ts';
import type { PlayerState } from './player-states.ts';
import { choiceWord } from './voting.ts';
import type { Group } from './nouns/objects.ts';

/** CR 701.55a. Neither option can refer to what the other does. */
export const villainousChoice: Phrase<Effect[]> = rule(() => {
  const enter = here(({ actor, verbForm, mentions, amount }) => ({
    actor,
    verbForm,
    mentions,
    amount,
  }));
  const option = phrase`${enter} ${clauses}`.map(([before, effects], scope) => {
    Object.assign(scope, before);
    return effects;
  });
  return phrase`face[s] a villainous choice — ${option}, or ${option}`.map((options, scope) => [
    { effect: 'oneOf', player: scope.actor, options, villainous: true },
  ]);
});

export const takingSides: Phrase<Effect[]> = rule(() =>
  oneOf<Effect[]>(
    literal('choose a first player and a second player').map((_, scope): Effect[] => {
      scope.require(scope.kind === 'entering', 'only a permanent keeps them in mind');
      const first = scope.newRef();
      const others = all([{ test: 'player' }, not(is(bound(first)))]);
      return [
        { effect: 'note', what: chosenFrom(PLAYERS, YOU), word: 'first', as: first },
        { effect: 'note', what: chosenFrom(others, YOU), word: 'second' },
      ];
    }),
    literal('for each player , choose friend or foe').map((_, scope) => [
      {
        effect: 'pick',
        what: { select: 'choice', by: YOU, from: PLAYERS, min: 0 },
        as: scope.counted('befriended'),
      },
    ]),
    phrase`each ${words({ player: PLAYERS, opponent: OPPONENTS })} chooses ${series(choiceWord, 'or')}`.map(
      ([of, options], scope) => {
        const ref = scope.newRef();
        const joining = options.map((word) =>
          when({ check: 'chose', word }, [
            // A permanent's other abilities ask about the sides (CR 607.2d).
            scope.kind === 'entering'
              ? { effect: 'note', what: bound(ref), word }
              : { effect: 'pick', what: bound(ref), as: scope.counted(`chose ${word}`) },
          ]),
        );
        const choosing: Effect = { effect: 'choose', player: bound(ref), quality: 'word', options };
        return [{ effect: 'forEach', of, ref, effects: [choosing, ...joining] }];
      },
    ),
    phrase`starting with the next opponent in turn order, each opponent chooses ${oneOf(
      phrase`a different ${singular}`,
      phrase`a|an ${singular} that hasn't been chosen`,
    )}`.map(([[described]], scope) => {
      const from = everyOne(described, scope);
      const what: Selector = {
        select: 'choice',
        by: OPPONENTS,
        from,
        min: 1,
        max: 1,
        inTurn: true,
      };
      const things = { selector: what, nouns: described.nouns, plural: true };
      return [scope.acted({ effect: 'pick', what: acting(things, scope) }, things, 'chosen')];
    }),
  ),
);

/** "Chose fame". */
export const tookSide: Phrase<PlayerState> = rule(() =>
  phrase`chose ${choiceWord}`.map(([word], scope) => {
    const side = scope.recall(word, ({ verb }) => verb === `chose ${word}`).selector;
    return (who: Selector) => exists(among(who, [is(side)]));
  }),
);

/** Those whom a permanent noted as it entered. */
export const notedPlayers: Phrase<Group> = rule(() =>
  oneOf(
    phrase`players who chose ${choiceWord}`.map(([word]) => ({ word, plural: true })),
    phrase`the ${words({ first: 'first', second: 'second' })} chosen player`.map(([word]) => ({
      word,
      plural: false,
    })),
  ).map(({ word, plural }, scope) => {
    scope.require(scope.kind === 'static', 'only a static ability asks about them');
    return { selector: { select: 'noted', word }, nouns: ['player'], plural };
  }),
);
