/** What a permit says of the land that is played under it. */
import type { Command } from '../../state/command.ts';
import { bind, copyFrame } from '../../state/frame.ts';
import { Zone } from '../../state/zones.ts';
import type { Rule } from '../abilities/statics.ts';
import type { Active } from '../board/board.ts';
import { termsOf } from '../casting/ways.ts';
import { loadEffects, runEffects } from '../effects/load.ts';
import { perform } from '../pipeline/perform.ts';
import type { Rules } from '../rules.ts';

/** `entry` is the land's move onto the battlefield. */
export function playUnderPermit(game: Rules, permit: Active<Rule>, entry: Command): void {
  const { rider, landsTapped } = termsOf(permit);
  if (landsTapped) entry.placement!.tapped = true;
  perform(game, [entry]);
  if (rider === undefined || entry.after?.zone !== Zone.Battlefield) return;
  const frame = copyFrame(permit.frame);
  bind(frame, rider.ref, [entry.after.id]);
  runEffects(game, frame, loadEffects(rider.effects));
}
