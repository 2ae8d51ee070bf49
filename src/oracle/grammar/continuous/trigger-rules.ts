/** Effects that make abilities trigger again (CR 603.2d), or not at all. */
import type { EventPattern, Static } from '../../../model/definition/index.ts';
import { YOU } from '../../../model/definition/shorthand.ts';
import { literal, oneOf, optional, Phrase, phrase, rule, words } from '../../parser/phrase.ts';
import { DIES } from '../events/objects.ts';
import { role } from '../events/roles.ts';
import { everyOne, plural } from '../nouns/descriptions.ts';
import { group, objects } from '../nouns/objects.ts';
import type { Continuous } from './replacements.ts';
import { otherCause } from './trigger-causes.ts';

/** "A creature entering". */
const cause: Phrase<EventPattern> = rule(() => {
  const things = oneOf(
    role.map(({ selector }) => selector),
    plural.map((described, scope) => everyOne(described, scope)),
  );
  const event = words<EventPattern>({
    'entering the? battlefield?': { on: 'move', to: 'battlefield' },
    dying: DIES,
    attacking: { on: 'attack' },
  });
  return phrase`${things} ${event}`.map(([subject, pattern]) => ({ ...pattern, subject }));
});

export const triggerRules: Phrase<Continuous> = rule(() => {
  const again = phrase`${oneOf(literal('it'), literal('that ability'))} triggers an additional time`;
  const magecraft =
    phrase`if you casting or copying ${role} causes a triggered ability of ${role} to trigger, ${again}`.map(
      ([{ selector: subject }, source]) => {
        const causes: EventPattern[] = [
          { on: 'cast', player: YOU, subject },
          { on: 'action', action: 'copy', player: YOU, subject },
        ];
        return {
          statics: causes.map((one): Static => ({
            static: 'triggerAgain',
            what: source.selector,
            cause: one,
          })),
        };
      },
    );
  const single = oneOf<Static>(
    phrase`if a|an triggered? ability of ${role} triggers, ${again}`.map(([source]) => ({
      static: 'triggerAgain',
      what: source.selector,
    })),
    phrase`if ${oneOf(cause, otherCause)} causes a triggered ability of ${role} to trigger, ${again}`.map(
      ([event, source]) => ({ static: 'triggerAgain', what: source.selector, cause: event }),
    ),
    phrase`${cause} don't cause abilities ${optional(phrase`of ${group}`)} to trigger`.map(
      ([event, of]) => ({ static: 'noTrigger', cause: event, ...(of && { what: of[0].selector }) }),
    ),
    literal('room abilities of dungeons you own trigger an additional time').means({
      static: 'rule',
      what: YOU,
      rule: 'repeatsRooms',
    }),
    phrase`ward abilities of ${objects} don't trigger`.map(([{ selector }]) => ({
      static: 'noTrigger',
      what: selector,
      label: 'ward',
    })),
  ).map((one) => ({ statics: [one] }));
  return oneOf<Continuous>(single, magecraft);
});
