/** CR 508.3: attacks on a particular player. */
import type { Condition, EventPattern, Selector } from '../../../model/definition/index.ts';
import {
  all,
  ATTACHED,
  CANDIDATE,
  controlledBy,
  exists,
  inZone,
  marked,
  negated,
  ofType,
  OPPONENTS,
  PLAYERS,
  such,
  YOU,
} from '../../../model/definition/shorthand.ts';
import { literal, oneOf, phrase, rule, words, type Phrase } from '../../parser/phrase.ts';
import { Scope } from '../../parser/scope.ts';
import { counted } from '../amounts.ts';
import { number } from '../lexicon.ts';
import { everyOne } from '../nouns/descriptions.ts';
import { playerState, type PlayerState } from '../player-states.ts';
import { refer } from './roles.ts';

function orTheirPlaneswalkers(player: Selector): Selector {
  const theirs = all([inZone('battlefield'), ofType('planeswalker'), controlledBy(player)]);
  return { select: 'union', of: [player, theirs] };
}

/** Once for each player who is attacked, whom "that player" then means. */
function onEach(source: Selector, scope: Scope): EventPattern {
  refer({ selector: source, nouns: ['player'], plural: false, open: true }, 'source', scope);
  return { on: 'attack', source, batch: true, per: 'source' };
}

/** What follows the attacking player. */
export const attackOnPlayer: Phrase<EventPattern> = rule(() =>
  oneOf<EventPattern>(
    phrase`attack|attacks ${words({
      'a player': PLAYERS,
      'another? one of your opponents': OPPONENTS,
      'the player who has the initiative': all([{ test: 'player' }, marked('initiative')]),
    })}`.map(([source], scope) => onEach(source, scope)),
    phrase`attack|attacks ${words({
      'enchanted player|opponent or a planeswalker they control': ATTACHED,
      'you or a planeswalker you control': YOU,
    })}`.map(([player]) => ({ on: 'attack', source: orTheirPlaneswalkers(player), batch: true })),
  ),
);

export const groupAttack: Phrase<EventPattern[]> = rule(() =>
  phrase`${number} or more ${counted} attack a player`.map(([atLeast, described], scope) => [
    { ...onEach(PLAYERS, scope), subject: everyOne(described, scope), atLeast },
  ]),
);

function isAttacked(player: Selector): Condition {
  return exists(all([inZone('battlefield'), { test: 'attacking', defender: player }]));
}

export const attackState: Phrase<PlayerState> = rule(() =>
  oneOf<PlayerState>(
    literal('attacked you during their last turn').means<PlayerState>((by) => ({
      check: 'attackedLastTurn',
      by,
      whom: YOU,
    })),
    literal("aren't|isn't attacking you").means<PlayerState>((who) =>
      negated(
        exists(
          all([inZone('battlefield'), controlledBy(who), { test: 'attacking', defender: YOU }]),
        ),
      ),
    ),
  ),
);

export const attackedPlayers: Phrase<Condition> = rule(() =>
  phrase`one or more players being attacked ${playerState}`.map(([state]) =>
    exists(all([{ test: 'player' }, such(isAttacked(CANDIDATE)), such(state(CANDIDATE))])),
  ),
);
