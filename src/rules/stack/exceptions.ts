/** CR 707.9, 707.10: a copy of a spell that differs from the original. */
import type { Change } from '../../model/definition/index.ts';
import type { ObjectId } from '../../model/ids.ts';
import type { Frame } from '../../state/frame.ts';
import { Aspect } from '../aspects.ts';
import { copyWith, loadChange } from '../layers/changes.ts';
import { Rules } from '../rules.ts';

export function loadExceptions(
  except: readonly Change[],
): (game: Rules, frame: Frame, copy: ObjectId) => void {
  const changes = except.map((change) => loadChange(change));
  return (game, frame, id) => {
    const copy = game.edit(id, Aspect.Stack | Aspect.Board | Aspect.Layers);
    const face = copyWith(game, frame, copy.base, changes);
    // CR 608.3f: the token that it may become has the same values.
    if (copy.base.name === copy.printing.front.name)
      copy.printing = { ...copy.printing, front: face };
    copy.base = face;
  };
}
