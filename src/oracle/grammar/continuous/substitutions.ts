/** CR 614.1a: "if ... would ..., do this instead", where the event is replaced by other effects. */
import type { Effect, EventPattern, Selector } from '../../../model/definition/index.ts';
import { OPPONENTS, PLAYERS, YOU } from '../../../model/definition/shorthand.ts';
import { contains } from '../../../model/definition/walk.ts';
import {
  here,
  literal,
  oneOf,
  optional,
  Phrase,
  phrase,
  rule,
  words,
} from '../../parser/phrase.ts';
import { markTargets } from '../blocks.ts';
import { clauses } from '../clauses.ts';
import { condition } from '../conditions.ts';
import { exceptInDrawStep } from '../events/players.ts';
import { refer, referToAmount, referToPlayer, role } from '../events/roles.ts';
import { number } from '../lexicon.ts';
import { damageKind } from '../nouns/relatives.ts';
import type { Continuous } from './replacements.ts';

/** Effects that a replacement carries out. They have no targets, and their results are their own. */
export const inPlace: Phrase<Effect[]> = rule(() =>
  phrase`${markTargets} ${clauses}`.map(([first, effects], scope) => {
    scope.require(scope.targets.length === first, 'a replacement effect cannot target');
    scope.require(
      !contains(effects, ({ effect }) => effect === 'may'),
      'declining this would have to leave the event',
    );
    return effects;
  }),
);

const who: Phrase<Selector> = rule(() =>
  words({ you: YOU, 'a player': PLAYERS, 'an opponent': OPPONENTS }).map((player, scope) => {
    if (player !== YOU) referToPlayer(scope);
    return player;
  }),
);

/** The event has refs of its own. It yields the ones that were in force. */
const beginBindings = here((scope) => {
  const outer = scope.bindings;
  scope.bindings = {};
  return outer;
});

const threatened: Phrase<EventPattern> = rule(() =>
  oneOf<EventPattern>(
    phrase`${who} would draw a card ${optional(exceptInDrawStep)} ${optional(phrase`while ${condition}`)}`.map(
      ([player, except, holds]) => ({
        on: 'draw',
        player,
        ...(except ? { exceptDrawStep: true } : {}),
        ...(holds && { while: holds[0] }),
      }),
    ),
    // CR 121.2a.
    phrase`${who} would draw ${number} or more cards`.map(([player, atLeast]) => ({
      on: 'draw',
      player,
      batch: true,
      atLeast,
    })),
    literal('you would scry a number of cards').map((_, scope) => {
      referToAmount(scope);
      return { on: 'scry', player: YOU };
    }),
    literal('you would lose the game').map((_, scope) => {
      // CR 704.3: its controller would choose whether a creature that dies at the same time is exiled.
      scope.require(
        !scope.context.face.types.includes('creature'),
        'this is not implemented for a creature',
      );
      return { on: 'action', action: 'lose the game', player: YOU };
    }),
    phrase`${who} would gain life`.map(([player], scope) => {
      referToAmount(scope);
      return { on: 'gainLife', player };
    }),
    phrase`${role} would deal ${damageKind} damage to ${role}`.map(
      ([dealer, kind, victim], scope) => {
        refer(victim, 'subject', scope);
        referToAmount(scope);
        return { on: 'damage', source: dealer.selector, subject: victim.selector, ...kind };
      },
    ),
  ),
);

/** CR 615.5: a prevention whose sequel is about what would have been dealt the damage. */
export const preventionWithSequel: Phrase<Continuous> = rule(() =>
  phrase`if ${beginBindings} ${threatened}, prevent that damage and ${inPlace}`.map(
    ([outer, event, then], scope) => {
      const { amount, ...bind } = scope.bindings;
      scope.require(
        event.on === 'damage' && !contains(then, ({ ref }) => ref === amount),
        'this is not about what is dealt damage',
      );
      scope.bindings = outer;
      return { statics: [{ static: 'replace', event, bind, with: { replace: 'prevent', then } }] };
    },
  ),
);

export const substitution: Phrase<Continuous> = rule(() => {
  const nothing = oneOf(
    literal('that player gains no life instead'),
    literal('skip that draw instead'),
    literal('that player skips that draw instead'),
  );
  const outcome = oneOf<Effect[]>(
    oneOf(
      phrase`${inPlace} instead`,
      phrase`instead ${inPlace}`,
      phrase`instead that player skips that draw and ${inPlace}`,
    ).map(([effects]) => effects),
    nothing.map(() => []),
  );
  const offer = oneOf<[Effect[], boolean]>(
    outcome.map((effects) => [effects, false]),
    phrase`you may instead ${inPlace}`.map(([effects]) => [effects, true]),
  );
  return phrase`if ${beginBindings} ${threatened}, ${offer}`.map(
    ([outer, event, [effects, isOptional]], scope) => {
      // "It deals that much damage plus one instead" changes the event, and is read elsewhere.
      scope.require(
        !effects.some(({ effect }) => effect === event.on && effect !== 'draw'),
        'this changes the event itself',
      );
      const bind = scope.bindings;
      scope.bindings = outer;
      return {
        statics: [
          {
            static: 'replace',
            event,
            bind,
            ...(isOptional && { optional: true }),
            with: { replace: 'effects', effects },
          },
        ],
      };
    },
  );
});
