/** Events that the text tells by what brought them about. */
import type { EventPattern, Selector } from '../../../model/definition/index.ts';
import {
  all,
  among,
  bound,
  ofType,
  OPPONENTS,
  PLAYERS,
  SELF,
  YOU,
} from '../../../model/definition/shorthand.ts';
import { OWN_ATTACK_TRIGGER } from '../../../model/words.ts';
import { literal, oneOf, phrase, rule, type Phrase } from '../../parser/phrase.ts';
import { counterKind } from '../lexicon.ts';
import { everyOne, singular } from '../nouns/descriptions.ts';
import { self } from '../nouns/objects.ts';
import { bindRole, refer, referToAmount, referToPlayer, role } from './roles.ts';

/** CR 701.8b. The event's source is the controller of what destroys. */
export function destroyedByOpponent(subject: Selector): EventPattern {
  return { on: 'move', from: 'battlefield', action: 'destroy', subject, source: OPPONENTS };
}

export const causedEvents: Phrase<EventPattern[]> = rule(() =>
  oneOf<EventPattern[]>(
    phrase`a spell or ability an opponent controls destroys ${role}`.map(([victim], scope) => {
      refer(victim, 'subject', scope);
      refer({ selector: OPPONENTS, nouns: ['player'], plural: false, open: true }, 'source', scope);
      return [destroyedByOpponent(victim.selector)];
    }),
    literal('a spell or ability causes its controller to shuffle their library').map((_, scope) => {
      referToPlayer(scope);
      return [{ on: 'action', action: 'shuffle by own effect', player: PLAYERS }];
    }),
    literal("a land 's ability causes you to add one or more mana of the chosen color").means<
      EventPattern[]
    >([
      { on: 'tapForMana', subject: all([ofType('land')]), player: YOU, mana: 'chosen' },
      { on: 'action', action: 'add mana untapped', player: YOU, mana: 'chosen' },
    ]),
    phrase`${role} is tapped for mana of the chosen color`.map(([source], scope) => {
      refer(source, 'subject', scope);
      return [{ on: 'tapForMana', subject: source.selector, mana: 'chosen' }];
    }),
    phrase`${self} enters attached to a|an ${singular}`.map(([, described], scope) => {
      const host = everyOne(described, scope);
      scope.mention({
        selector: bound(bindRole('host', scope)),
        nouns: described.nouns,
        plural: false,
      });
      return [
        { on: 'move', to: 'battlefield', subject: among(SELF, [{ test: 'attachedTo', host }]) },
      ];
    }),
    phrase`you gain control of ${self} from another player`.means<EventPattern[]>([
      { on: 'action', action: 'gain control of', subject: SELF, player: YOU },
    ]),
    phrase`you remove a ${counterKind} counter from ${self} while it 's exiled`.map(
      ([counter], scope) => {
        scope.zone = 'exile';
        return [{ on: 'removeCounters', subject: SELF, player: YOU, counter, eachOne: true }];
      },
    ),
    // CR 702.100b.
    phrase`${self} evolves`.means<EventPattern[]>([
      { on: 'putCounters', subject: SELF, counter: '+1/+1', byAbility: 'evolve' },
    ]),
    // CR 615.13.
    literal('damage that would be dealt to you is prevented').map((_, scope) => {
      referToAmount(scope);
      return [{ on: 'action', action: 'prevent', subject: YOU, batch: true, per: 'source' }];
    }),
    phrase`the final chapter ability of ${role} resolves`.map(([saga], scope) => {
      refer(saga, 'subject', scope);
      return [{ on: 'action', action: 'final chapter', subject: saga.selector }];
    }),
    // CR 603.3b.
    phrase`${role} attacking causes a triggered ability of that creature to trigger`.map(
      ([{ selector, plural }], scope) => {
        scope.mention({ selector: bound(bindRole('subject', scope)), nouns: ['ability'], plural });
        return [{ on: 'action', action: OWN_ATTACK_TRIGGER, subject: selector }];
      },
    ),
    // CR 603.2e: what enters attached has become attached too.
    phrase`${role} becomes attached to ${role}`.map(([{ selector }, { selector: host }]) => [
      { on: 'attach', subject: selector, source: host },
      { on: 'move', to: 'battlefield', subject: among(selector, [{ test: 'attachedTo', host }]) },
    ]),
  ),
);
