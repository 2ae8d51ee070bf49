/** Seats a bot at a made-up position, in which it can judge cards outside of any game. */
import type { PlayerId } from '../../model/ids.ts';
import { Rules } from '../../rules/rules.ts';
import { makeFrame } from '../../state/frame.ts';
import { Flag } from '../../state/objects.ts';
import { copyPlayer } from '../../state/players.ts';
import { makePrinting } from '../../state/printing.ts';
import { seedRandom } from '../../state/random.ts';
import { makeState } from '../../state/state.ts';
import { parseZone, zoneIndex } from '../../state/zones.ts';
import { memoize } from '../../rules/memo.ts';
import { loadRules } from '../rulesets/load.ts';
import { Viewer } from '../view.ts';
import type { SeatQueries, StagedCard, Staging } from './queries.ts';
import { Seat } from './seat.ts';

const FIRST = 0 as PlayerId;
const MIDGAME_TURN = 11;
const printingOf = memoize((face: StagedCard['face']) => makePrinting([face]));

export function stagedSeat({ step, active, life, cards }: Staging): SeatQueries {
  const ruleset = loadRules();
  const state = makeState(2, life, seedRandom(0));
  const game = new Rules(state, ruleset, { answer: () => 0 });
  state.turn = MIDGAME_TURN;
  state.active = active as PlayerId;
  state.step = ruleset.steps.findIndex(({ name }) => name === step);
  for (const { face, owner, zone, attacks } of cards) {
    const object = game.create(printingOf(face), owner as PlayerId, parseZone(zone));
    const index = zoneIndex(object.zone, object.owner);
    state.firstFreeSlot = state.objects.length;
    state.zones[index] = [...state.zones[index]!, object.id];
    if (zone === 'hand') object.knownBy = 1 << owner;
    if (zone === 'stack')
      object.announced = { ability: null, frame: makeFrame(object.id, object.owner) };
    if (!attacks) continue;
    object.flags |= Flag.Attacking | Flag.Tapped;
    const attack = { creature: object.id, against: FIRST, defendingPlayer: FIRST };
    state.attacks = [...state.attacks, attack];
  }
  state.players.forEach((player, seat) => {
    state.players[seat] = { ...copyPlayer(player), turnBegan: state.clock, landsPlayed: 1 };
  });
  return Seat.turnTo(new Seat(FIRST, new Viewer(game, FIRST)), game, undefined);
}
