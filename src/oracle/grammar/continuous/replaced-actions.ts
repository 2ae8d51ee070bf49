/** CR 614.1a: effects that change an instruction, such as to mill, to proliferate or to roll dice. */
import type { EventPattern, Replacement } from '../../../model/definition/index.ts';
import { all, inZone, OPPONENTS, PLAYERS, YOU } from '../../../model/definition/shorthand.ts';
import { literal, oneOf, phrase, rule, words, type Phrase } from '../../parser/phrase.ts';
import { role } from '../events/roles.ts';
import { number } from '../lexicon.ts';
import { replacing, type Continuous } from './replacements.ts';

const TWICE: Replacement = { replace: 'amount', times: 2, plus: 0 };
const ONE_MORE: Replacement = { replace: 'amount', times: 1, plus: 1 };

function yours(action: string): EventPattern {
  return { on: 'action', action, player: YOU };
}

export const replacedAction: Phrase<Continuous> = rule(() =>
  oneOf<Continuous>(
    literal('if you would proliferate , proliferate twice instead').means(
      replacing({ on: 'proliferate', player: YOU }, TWICE),
    ),
    literal('if you would flip a coin , instead flip two coins and ignore one').means(
      replacing(yours('flip'), TWICE),
    ),
    literal(
      'if you would roll one or more dice , instead roll that many dice plus one and ignore the lowest roll',
    ).means(replacing(yours('roll'), ONE_MORE)),
    literal('if you would scry a number of cards , scry that many cards plus one instead').means(
      replacing({ on: 'scry', player: YOU }, ONE_MORE),
    ),
    literal(
      'if you would copy a spell one or more times , instead make an additional copy with new targets if you choose',
    ).means(replacing(yours('copy'), ONE_MORE)),
    phrase`if ${role} would explore, instead it explores, then it explores again`.map(
      ([{ selector }]) => replacing({ on: 'action', action: 'explore', subject: selector }, TWICE),
    ),
    phrase`if an opponent would mill one or more cards, they mill ${oneOf<Replacement>(
      literal('twice that many cards').means(TWICE),
      phrase`that many cards plus ${number}`.map(([plus]) => ({
        replace: 'amount',
        times: 1,
        plus,
      })),
    )} instead`.map(([instead]) =>
      replacing({ on: 'action', action: 'mill', player: OPPONENTS }, instead),
    ),
    literal(
      'if an opponent would put one or more counters on a permanent or player , they put half that many of each of those kinds of counters on that permanent or player instead , rounded down',
    ).means(
      replacing(
        {
          on: 'putCounters',
          player: OPPONENTS,
          subject: { select: 'union', of: [all([inZone('battlefield')]), PLAYERS] },
        },
        { replace: 'amount', times: 0.5, plus: 0 },
      ),
    ),
    // CR 616.1b.
    literal(
      "each token that would be created under an opponent 's control this turn is created under your control instead",
    ).means(
      replacing({ on: 'createTokens', player: OPPONENTS }, { replace: 'creator' }, 'endOfTurn'),
    ),
    phrase`if you would lose unspent mana, that mana becomes ${words({ white: 'W', blue: 'U', black: 'B', red: 'R', green: 'G', colorless: 'C' })} instead`.map(
      ([label]) => ({ statics: [{ static: 'rule', what: YOU, rule: 'convertsMana', label }] }),
    ),
  ),
);
