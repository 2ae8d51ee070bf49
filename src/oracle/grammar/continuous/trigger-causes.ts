/** CR 603.2d: the causes of an additional trigger that are more than a thing and one verb. */
import type { EventPattern } from '../../../model/definition/index.ts';
import { PLAYERS } from '../../../model/definition/shorthand.ts';
import { oneOf, phrase, Phrase, rule, words } from '../../parser/phrase.ts';
import { role } from '../events/roles.ts';

export const otherCause: Phrase<EventPattern> = rule(() =>
  oneOf<EventPattern>(
    phrase`${role} being dealt damage`.map(([{ selector }]) => ({
      on: 'damage',
      subject: selector,
    })),
    phrase`${role} dealing combat damage to a player`.map(([{ selector }]) => ({
      on: 'damage',
      combat: true,
      source: selector,
      subject: PLAYERS,
    })),
    words<EventPattern>({
      'a player drawing a card': { on: 'draw' },
      'turning a face-down permanent face up': { on: 'action', action: 'turn face up' },
    }),
  ),
);
