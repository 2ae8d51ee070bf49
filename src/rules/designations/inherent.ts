/** The triggered abilities that have no source: those of the monarch, the initiative, speed and rad counters. */

import type {
  Amount,
  Effect,
  EventPattern,
  TriggeredAbility,
} from '../../model/definition/index.ts';
import {
  among,
  bound,
  comparing,
  controllerOf,
  not,
  ofType,
  OPPONENTS,
  YOU,
} from '../../model/definition/shorthand.ts';
import { type PlayerId } from '../../model/ids.ts';
import { collect, NONE } from '../../state/lists.ts';
import { countCounters } from '../../state/objects.ts';
import type { Player } from '../../state/players.ts';
import { reportAction } from '../pipeline/perform.ts';
import type { Rules } from '../rules.ts';
import { addMark, removeMark, TITLES } from './marks.ts';

const UPKEEP: EventPattern = { on: 'step', step: 'upkeep', player: YOU };
const HIT: EventPattern = { on: 'damage', combat: true, subject: YOU };
const VENTURE: Effect = { effect: 'venture', player: YOU };

const BY_MARK = new Map<string, TriggeredAbility[]>([
  [
    // CR 725.2.
    'monarch',
    [
      {
        ability: 'triggered',
        label: 'monarch',
        events: [{ on: 'step', step: 'end', player: YOU }],
        effects: [{ effect: 'draw', player: YOU, count: 1 }],
      },
      {
        ability: 'triggered',
        label: 'monarch',
        events: [HIT],
        bind: { source: 0 },
        effects: [{ effect: 'mark', what: controllerOf(bound(0)), mark: 'monarch' }],
      },
    ],
  ],
  [
    // CR 726.2.
    'initiative',
    [
      {
        ability: 'triggered',
        label: 'initiative',
        events: [UPKEEP, { on: 'action', action: 'initiative', player: YOU }],
        effects: [VENTURE],
      },
      {
        ability: 'triggered',
        label: 'initiative',
        events: [{ ...HIT, batch: true }],
        bind: { player: 0 },
        effects: [{ effect: 'initiative', player: bound(0) }],
      },
    ],
  ],
]);

export const MAX_SPEED = 4;

/** CR 702.179d. */
const ACCELERATION: TriggeredAbility = {
  ability: 'triggered',
  label: 'speed',
  events: [{ on: 'loseLife', player: OPPONENTS, batch: true, while: { check: 'turn', of: YOU } }],
  oncePerTurn: true,
  effects: [{ effect: 'accelerate', player: YOU }],
};

const RADS: Amount = { measure: 'counters', on: YOU, counter: 'rad' };
const NONLANDS_MILLED: Amount = { measure: 'count', of: among(bound(0), [not(ofType('land'))]) };

/** CR 728.1. */
const RADIATION: TriggeredAbility = {
  ability: 'triggered',
  label: 'radiation',
  events: [{ on: 'step', step: 'main1', player: YOU }],
  if: comparing(RADS, '>=', 1),
  effects: [
    { effect: 'mill', player: YOU, count: RADS, as: 0 },
    { effect: 'loseLife', player: YOU, amount: NONLANDS_MILLED, cause: 'radiation' },
    { effect: 'removeCounters', from: YOU, counter: 'rad', count: NONLANDS_MILLED },
  ],
};

export function inherentTriggers({
  marks,
  speed,
  counters,
  lost,
}: Player): readonly TriggeredAbility[] {
  if (lost || (marks.length === 0 && speed === 0 && counters.length === 0)) return NONE;
  const byMark = collect(marks, (mark) => BY_MARK.get(mark) ?? NONE);
  const triggers = countCounters(counters, 'rad') > 0 ? [...byMark, RADIATION] : byMark;
  return speed > 0 && speed < MAX_SPEED ? [...triggers, ACCELERATION] : triggers;
}

/** CR 725.4, 726.4: a title passes on when its holder leaves the game. */
export function passTitles(game: Rules, leaver: PlayerId): void {
  const [heir] = game.apnap();
  for (const title of game.player(leaver).marks.filter((mark) => TITLES.includes(mark))) {
    removeMark(game, leaver, title);
    addMark(game, heir!, title);
    reportAction(game, title, heir!);
  }
}
