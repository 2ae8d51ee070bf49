/** CR 611.2a, 611.2b: how long an effect lasts. */
import type { Duration } from '../../../model/definition/index.ts';
import { all, bound, exists, inZone, is, SELF } from '../../../model/definition/shorthand.ts';
import { oneOf, phrase, rule, words, type Phrase } from '../../parser/phrase.ts';
import { aside } from '../amounts.ts';
import { condition } from '../conditions.ts';
import { self } from '../nouns/objects.ts';
import { possessor } from '../nouns/players.ts';

export const duration: Phrase<Duration> = rule(() =>
  oneOf<Duration>(
    words({
      'until end of turn': 'endOfTurn',
      'this turn': 'endOfTurn',
      'until end of combat': 'endOfCombat',
      'for the rest of the game': 'forever',
      'this combat': 'endOfCombat',
      'until your next turn': 'yourNextTurn',
      'until your next end step': 'yourNextEndStep',
      'until the end of your next turn': 'endOfYourNextTurn',
    }),
    phrase`until ${aside(self)} leaves the battlefield`.map(() => ({
      while: exists(all([inZone('battlefield'), is(SELF)])),
    })),
    phrase`until you exile another card with ${aside(self)}`.map((_, scope) => {
      const { result } = scope.recall('another card', ({ verb }) => verb === 'exiled');
      return {
        while: exists(all([inZone('exile'), is(bound(result!)), { test: 'linked', last: true }])),
      };
    }),
    phrase`until the end of ${aside(possessor)} next turn`.map(([player], scope) => {
      // An owner stays the same, and takes the card along on leaving the game (CR 800.4a).
      scope.require(
        player.select === 'owner' && player.of.select === 'bound',
        'only the owner of a card can be meant',
      );
      return { endOfNextTurnOf: player };
    }),
    phrase`for as long as ${condition}`.map(([holds]) => ({ while: holds })),
  ),
);
