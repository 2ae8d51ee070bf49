/** CR 702.155: read ahead, whether a Saga has it printed or is given it. */
import type { Effect } from '../../model/definition/index.ts';
import { YOU } from '../../model/definition/shorthand.ts';
import type { ObjectId } from '../../model/ids.ts';
import { hasKeyword } from '../../state/characteristics.ts';
import { countCounters, type GameObject } from '../../state/objects.ts';
import { abilitiesOf } from '../abilities/ability-set.ts';
import { chooseNumber } from '../choices.ts';
import { isNew } from '../references/qualities.ts';
import type { Rules } from '../rules.ts';

/** CR 714.3a, 714.3b: how many lore counters a Saga enters with, given how it will be there. */
export function chooseFirstChapter(game: Rules, { id, base, controller }: GameObject): number {
  const max = abilitiesOf(base).finalChapter;
  if (max <= 1 || !hasKeyword(base, 'read ahead')) return 1;
  const effects: Effect[] = [{ effect: 'pickNumber', player: YOU, min: 1, max, as: 0 }];
  return chooseNumber(game, { player: controller, reason: 'amount', source: id, effects }, 1, max);
}

/** CR 702.155a. */
export function isChapterSkipped(game: Rules, id: ObjectId, chapter?: number): boolean {
  const saga = game.recall(id);
  return (
    saga !== undefined &&
    isNew(game, saga) &&
    hasKeyword(game.traits(saga), 'read ahead') &&
    countCounters(saga.counters, 'lore') !== chapter
  );
}
