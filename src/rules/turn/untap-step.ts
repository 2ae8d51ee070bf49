/** CR 502: phasing, day and night, and untapping. */

import type { ObjectId } from '../../model/ids.ts';
import { Keyword } from '../../state/characteristics.ts';
import { NONE } from '../../state/lists.ts';
import { Flag, type GameObject, hasFlag } from '../../state/objects.ts';
import type { LastingEffect } from '../../state/state.ts';
import { loadLasting, objectHas, rulesOnPlayer, type Rule } from '../abilities/statics.ts';
import type { Active } from '../board/board.ts';
import { chooseSeries, confirm } from '../choices.ts';
import { checkDaytime } from '../designations/daytime.ts';
import { endEffects } from '../layers/lasting.ts';
import { untapAll } from '../pipeline/tapping.ts';
import { loadSelector } from '../references/selectors.ts';
import type { Rules } from '../rules.ts';
import { phaseInAndOut } from './phasing.ts';
import { skips } from './steps.ts';

export function untapStep(game: Rules): void {
  const { state } = game;
  if (state.effects.length > 0 && skips(game, 'skipsUntap', state.active)) return;
  if (state.phasedOut.length > 0 || game.board.watched & Keyword.Phasing) phaseInAndOut(game);
  if (state.daytime !== 'neither') checkDaytime(game);
  const due: readonly LastingEffect[] =
    state.effects.length === 0 ? NONE : state.effects.filter((effect) => isDue(game, effect));
  const isRuled = due.length > 0 || game.board.named.length > 0;
  const untapping: ObjectId[] = [];
  for (const id of game.battlefield) {
    const permanent = game.object(id);
    if (!hasFlag(permanent, Flag.Tapped)) continue;
    if (isRuled ? untaps(game, permanent, due) : permanent.controller === state.active)
      untapping.push(id);
  }
  untapAll(game, isRuled ? withinLimits(game, untapping) : untapping);
  if (due.length > 0) endEffects(game, (effect) => due.includes(effect));
}

/** Whether an effect was waiting for this untap step. */
function isDue(game: Rules, { until, frame }: LastingEffect): boolean {
  if (typeof until !== 'object' || !('untapOf' in until)) return false;
  return loadSelector(until.untapOf).player(game, frame, game.state.active);
}

/** CR 502.3. */
function untaps(game: Rules, permanent: GameObject, due: readonly LastingEffect[]): boolean {
  const player = permanent.controller;
  if (player !== game.state.active) return objectHas(game, 'untapsWithOthers', permanent);
  const isHeld = due.some((effect) =>
    (loadLasting(effect.static) as Rule).what.object(game, effect.frame, permanent),
  );
  if (isHeld || objectHas(game, 'doesNotUntap', permanent)) return false;
  return (
    !objectHas(game, 'mayStayTapped', permanent) ||
    confirm(game, { player, reason: 'untap', source: permanent.id })
  );
}

/** CR 502.3: where only so many may untap, the player picks as many as they can. */
function withinLimits(game: Rules, permanents: readonly ObjectId[]): readonly ObjectId[] {
  const player = game.state.active;
  const limits = rulesOnPlayer(game, 'untapsAtMost', player);
  if (limits.length === 0) return permanents;
  const isLimitedBy = ({ rule, frame }: Active<Rule>, id: ObjectId): boolean =>
    game.object(id).controller === player && rule.by!.object(game, frame, game.object(id));
  const limited = permanents.filter((id) => limits.some((limit) => isLimitedBy(limit, id)));
  const fits = (ids: readonly ObjectId[]): boolean =>
    limits.every(
      (limit) =>
        ids.filter((id) => isLimitedBy(limit, id)).length <= limit.rule.amount(game, limit.frame),
    );
  if (fits(limited)) return permanents;
  const offer = (picked: readonly ObjectId[]): ObjectId[] =>
    limited.filter((id) => !picked.includes(id) && fits([...picked, id]));
  const chosen = chooseSeries(
    game,
    { player, reason: 'untap', source: limits[0]!.frame.source },
    limited.length,
    limited.length,
    offer,
  );
  return permanents.filter((id) => !limited.includes(id) || chosen.includes(id));
}
