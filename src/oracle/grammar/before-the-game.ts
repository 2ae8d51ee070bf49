/** The lines that apply before the game begins (CR 103.6, 113.6n). */
import type { Ability, Condition, Effect } from '../../model/definition/index.ts';
import { OPPONENTS, SELF } from '../../model/definition/shorthand.ts';
import { literal, oneOf, Phrase, phrase, rule } from '../parser/phrase.ts';
import { Scope } from '../parser/scope.ts';
import { self } from './nouns/objects.ts';
import { whole } from './static-abilities.ts';
import { withCounters } from './verbs/counters.ts';
import { actions } from './verbs/index.ts';

const simple: Phrase<void> = rule(() =>
  oneOf<Ability>(
    phrase`if ${self} is in your opening hand, you may begin the game with it on the battlefield`.means(
      { ability: 'openingHand' },
    ),
    literal('~ can be your commander').means({ ability: 'canBeCommander' }),
    literal('a deck can have any number of cards named ~').means({ ability: 'anyNumberInDeck' }),
  ).map((ability, scope) => {
    scope.isCard = false;
    whole(scope, ability);
  }),
);

/** The sentences that follow are instructions, and "if you do" holds for all of them. */
function beginWith(effect: Effect, scope: Scope, holds?: Condition): void {
  scope.kind = 'triggered';
  scope.leaves = true;
  scope.lastAction = scope.newRef();
  scope.effects = [{ ...effect, as: scope.lastAction }];
  scope.shell = ({ effects }) => [{ ability: 'openingHand', ...(holds && { if: holds }), effects }];
}

export const beforeTheGame: Phrase<void> = rule(() =>
  oneOf(
    simple,
    phrase`any time you could mulligan and ${self} is in your hand, you may ${actions}`.map(
      ([, effects], scope) => {
        scope.isCard = false;
        whole(scope, { ability: 'atMulligan', effects });
      },
    ),
    // CR 103.6b.
    phrase`you may reveal ${self} from your opening hand`.map((_, scope) => {
      beginWith({ effect: 'reveal', what: SELF }, scope);
    }),
    phrase`if ${self} is in your opening hand and you're not the starting player, you may begin the game with ${self} on the battlefield ${withCounters}`.map(
      ([, , counters], scope) => {
        beginWith({ effect: 'move', what: SELF, to: 'battlefield', counters }, scope, {
          check: 'turn',
          of: OPPONENTS,
        });
      },
    ),
  ),
);
