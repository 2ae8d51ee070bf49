/** CR 309: dungeons. The state holds the rooms of all of them, and a player's marker is in one. */
import { NO_OBJECT, type PlayerId } from '../../model/ids.ts';
import { makeFrame } from '../../state/frame.ts';
import { rulesOnPlayer } from '../abilities/statics.ts';
import { Aspect } from '../aspects.ts';
import { chooseOption } from '../choices.ts';
import { reportAction } from '../pipeline/perform.ts';
import { wordOption } from '../question.ts';
import type { Rules } from '../rules.ts';
import { loadTrigger } from '../triggers/load.ts';
import { trigger } from '../triggers/notice.ts';
import { addMark } from './marks.ts';

const COMPLETED = 'completed a dungeon';

/** CR 701.49, 309.4c. A dungeon that is begun is the initiative's, or else any other (CR 701.49d). */
export function venture(game: Rules, player: PlayerId, isForInitiative: boolean): void {
  const { rooms } = game.state.dungeon!;
  let ahead = rooms[game.player(player).room]?.leadsTo ?? [];
  if (ahead.length === 0) {
    if (game.player(player).room >= 0) complete(game, player);
    const entrances = [...rooms.keys()].filter(
      (room) => !rooms.some(({ leadsTo }) => leadsTo.includes(room)),
    );
    ahead = isForInitiative ? entrances.slice(0, 1) : entrances.slice(1);
  }
  const options = ahead.map((room) => wordOption(rooms[room]!.name, room));
  const room = chooseOption(game, { player, reason: 'room', source: NO_OBJECT }, options);
  game.editPlayer(player, Aspect.Other).room = room;
  // CR 603.2d.
  const times = 1 + rulesOnPlayer(game, 'repeatsRooms', player).length;
  for (let time = 0; time < times; time++)
    trigger(game, loadTrigger(rooms[room]!.abilities[0]), makeFrame(NO_OBJECT, player));
}

/** CR 309.7. */
function complete(game: Rules, player: PlayerId): void {
  const { mark } = game.state.dungeon!.rooms[game.player(player).room]!;
  if (mark !== undefined) addMark(game, player, mark);
  game.editPlayer(player, Aspect.Other).room = -1;
  addMark(game, player, COMPLETED);
  reportAction(game, 'complete a dungeon', player);
}

/** CR 704.5t: a dungeon is completed once the ability of its last room has left the stack. */
export function completeDungeons(game: Rules): void {
  const { dungeon, triggered, stacking } = game.state;
  for (const player of game.apnap()) {
    const room = dungeon!.rooms[game.player(player).room];
    if (room === undefined || room.leadsTo.length > 0) continue;
    const underWay = [
      ...triggered,
      ...stacking,
      ...game.stack.map((id) => game.object(id).announced),
    ];
    const isBusy = underWay.some(
      (one) => one?.frame.controller === player && one.ability?.label === room.name,
    );
    if (!isBusy) complete(game, player);
  }
}
