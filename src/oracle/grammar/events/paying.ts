/** Events of playing, casting and paying. */
import type { EventPattern, Filter } from '../../../model/definition/index.ts';
import {
  all,
  among,
  CANDIDATE,
  exists,
  ownedBy,
  SELF,
  status,
  such,
  YOU,
} from '../../../model/definition/shorthand.ts';
import { literal, oneOf, phrase, Phrase, rule } from '../../parser/phrase.ts';
import { Scope } from '../../parser/scope.ts';
import { filterOf, someOne } from '../nouns/descriptions.ts';
import { mentionSelf } from '../nouns/objects.ts';
import { refer, referToAmount } from './roles.ts';

function activating(action: string, source: Filter, scope: Scope): EventPattern[] {
  const subject = all(
    source.length === 0 ? [] : [such(exists(among({ select: 'source', of: CANDIDATE }, source)))],
  );
  refer({ selector: subject, nouns: ['ability'], plural: false, open: true }, 'subject', scope);
  return [{ on: 'action', action, player: YOU, subject }];
}

/** Each "if" here is about the event itself, so it still holds on resolution (CR 603.4). */
export const payingEvents: Phrase<EventPattern[]> = rule(() =>
  oneOf<EventPattern[]>(
    literal("you play a land , if it wasn't the first land you played this turn").means([
      { on: 'move', to: 'battlefield', action: 'play', player: YOU, nth: 2, orLater: true },
    ]),
    // CR 119.4.
    literal('you pay life').map((_, scope) => {
      referToAmount(scope);
      return [{ on: 'loseLife', action: 'pay', player: YOU }];
    }),
    phrase`you activate an ability of ${someOne} that isn't a mana ability, if one or more permanents were sacrificed to activate it`.map(
      ([source], scope) => activating('activate by sacrifice', filterOf(source, scope), scope),
    ),
    literal(
      "you activate an ability that isn't a mana ability , if life was paid to activate it",
    ).map((_, scope) => {
      referToAmount(scope);
      return activating('activate for life', [], scope);
    }),
    literal("a time counter is removed from this card while it 's exiled").map((_, scope) => {
      mentionSelf(scope);
      scope.zone = 'exile';
      return [{ on: 'removeCounters', subject: SELF, counter: 'time', eachOne: true }];
    }),
    literal('your commander is put into the command zone from anywhere').means([
      { on: 'move', to: 'command', subject: all([status('commander'), ownedBy(YOU)]) },
    ]),
  ),
);
