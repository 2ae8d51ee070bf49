/** Effects that keep one cause from making a player lose life. */
import type { Effect, Static } from '../../../model/definition/index.ts';
import { YOU } from '../../../model/definition/shorthand.ts';
import { literal, oneOf, Phrase, rule } from '../../parser/phrase.ts';
import type { Continuous } from './replacements.ts';

export const lifeRules: Phrase<Continuous> = rule(() =>
  oneOf<Static>(
    // CR 120.3a.
    literal("damage doesn't cause you to lose life").means({
      static: 'replace',
      event: { on: 'loseLife', action: 'damage', player: YOU },
      with: { replace: 'effects', effects: [] },
    }),
    // CR 728.1.
    literal('you gain life rather than lose life from radiation').map((_, scope) => {
      const amount = scope.newRef();
      const gain: Effect = {
        effect: 'gainLife',
        player: YOU,
        amount: { measure: 'bound', ref: amount },
      };
      return {
        static: 'replace',
        event: { on: 'loseLife', action: 'radiation', player: YOU },
        bind: { amount },
        with: { replace: 'effects', effects: [gain] },
      };
    }),
  ).map((one) => ({ statics: [one] })),
);
