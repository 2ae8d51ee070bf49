/** CR 104, 800.4: ending the game, and leaving one that goes on. */
import type { GameResult } from '../../model/decisions.ts';
import type { PlayerId } from '../../model/ids.ts';
import { Zone } from '../../state/zones.ts';
import { Aspect } from '../aspects.ts';
import { passTitles } from '../designations/inherent.ts';
import { settleEffects } from '../layers/lasting.ts';
import { move } from '../pipeline/commands.ts';
import { note, perform } from '../pipeline/perform.ts';
import { removeObject } from '../pipeline/zone-change.ts';
import type { Rules } from '../rules.ts';

export interface Loss {
  readonly player: PlayerId;
  readonly reason: GameResult['reason'];
}

/** These players lose at the same time. */
export function loseGame(game: Rules, losses: readonly Loss[]): void {
  if (losses.length === 0) return;
  for (const { player, reason } of losses) {
    game.editPlayer(player, Aspect.Board).lost = true;
    note(game, `lose ${reason}`, player, player);
  }
  // CR 104.2a, 104.4a.
  const left = game.apnap();
  if (left.length <= 1) {
    game.state.result ??= { winner: left[0] ?? null, reason: losses.at(-1)!.reason };
    return;
  }
  for (const { player } of losses) leaveGame(game, player);
}

/** CR 800.4a. State-based actions then exile the permanents that the player still controls. */
function leaveGame(game: Rules, player: PlayerId): void {
  passTitles(game, player);
  const owned = game.state.objects.flatMap((object) => (object?.owner === player ? [object] : []));
  for (const object of owned) if (object.zone !== Zone.Battlefield) removeObject(game, object);
  game.changed(Aspect.Board);
  const permanents = owned.filter(({ zone }) => zone === Zone.Battlefield);
  const departures = permanents.map((permanent) => move(permanent, Zone.Nowhere, 'leave'));
  perform(game, departures);
  settleEffects(game);
  const spells = game.stack.map((id) => game.object(id)).filter((one) => one.controller === player);
  const exiles = spells.map((spell) => move(spell, Zone.Exile));
  perform(game, exiles);
  game.indexes.unsettled = true;
}
