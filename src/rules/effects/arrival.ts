/** How an effect has an object arrive in its zone. */

import type { Arrival, Counters, Effect, Selector } from '../../model/definition/index.ts';
import { modify, SELF } from '../../model/definition/shorthand.ts';
import { NO_OBJECT, type Entity } from '../../model/ids.ts';
import type { Printing } from '../../state/characteristics.ts';
import type { Command, Placement } from '../../state/command.ts';
import type { Frame } from '../../state/frame.ts';
import { NONE } from '../../state/lists.ts';
import { Flag } from '../../state/objects.ts';
import { Zone } from '../../state/zones.ts';
import { canAttach } from '../attachments.ts';
import { DISGUISED, FACE_DOWN, FACE_DOWN_IN_EXILE } from '../faces.ts';
import { copyWith, loadChange } from '../layers/changes.ts';
import { loadCount } from '../references/amounts.ts';
import type { Purpose } from '../references/choice.ts';
import { loadSelector } from '../references/selectors.ts';
import { present } from '../references/subjects.ts';
import { foresee } from '../replacement/entering.ts';
import type { Rules } from '../rules.ts';

export function loadCounters(
  counters: readonly Counters[] | undefined,
): (game: Rules, frame: Frame) => Placement['counters'] {
  if (counters === undefined) return () => NONE;
  const piles = counters.map(({ counter, count }) => ({ counter, count: loadCount(count) }));
  return (game, frame) =>
    piles.map(({ counter, count }) => ({ counter, count: count(game, frame) }));
}

/** Fills in a placement, and says whether the object can arrive like that at all. */
export type Arrange = (game: Rules, frame: Frame, command: Command, printing: Printing) => boolean;

export function loadArrival(arrival: Arrival & Effect): Arrange {
  const counters = loadCounters(arrival.counters);
  const types = arrival.counters?.some(({ ifType }) => ifType) ? arrival.counters : undefined;
  const defenders = arrival.against && loadSelector(arrival.against).select;
  const hosts = arrival.attachedTo && loadHosts(arrival.attachedTo, arrival);
  const { faceDown, mark } = arrival;
  // CR 708.2a: what the effect lists are a face-down permanent's own characteristics.
  const listed = faceDown && arrival.becomes?.map((change) => loadChange(change));
  const becomes = arrival.becomes && !faceDown ? [modify(SELF, arrival.becomes, 'forever')] : null;
  const marks = [mark, faceDown && faceDown !== 'plain' ? 'manifested' : undefined].filter(
    (one) => one !== undefined,
  );
  return (game, frame, command, { front, back }) => {
    const placement = command.placement!;
    placement.tapped = arrival.tapped === true;
    placement.attacking = arrival.attacking === true;
    placement.counters = counters(game, frame);
    if (types)
      placement.counters = placement.counters.map((pile, index) => ({
        ...pile,
        ifType: types[index]!.ifType,
      }));
    placement.marks = marks;
    placement.becomes = becomes;
    if (defenders) placement.defender = defenders(game, frame)[0] ?? NO_OBJECT;
    if (faceDown) {
      const onBattlefield = faceDown === 'cloaked' ? DISGUISED : FACE_DOWN;
      placement.face = command.to === Zone.Exile ? FACE_DOWN_IN_EXILE : onBattlefield;
      if (listed) placement.face = copyWith(game, frame, FACE_DOWN, listed);
      placement.flags = Flag.FaceDown;
    }
    if (arrival.transformed) {
      // CR 712.14a.
      if (back === null) return false;
      placement.face = back;
      placement.flags = Flag.Transformed;
    }
    if (!hosts) return true;
    placement.attachTo = present(game, frame, hosts(game, frame, command))[0] ?? NO_OBJECT;
    // CR 303.4i.
    return placement.attachTo !== NO_OBJECT || !(placement.face ?? front).subtypes.includes('Aura');
  };
}

/** CR 608.2d: a host that is chosen must be one that the arriving object can be attached to. */
function loadHosts(
  selector: Selector,
  effect: Effect,
): (game: Rules, frame: Frame, command: Command) => readonly Entity[] {
  const { select } = loadSelector(selector, { effect });
  if (selector.select !== 'choice') return (game, frame) => select(game, frame);
  return (game, frame, command) => {
    const arriving = foresee(game, command);
    const eligible: Purpose['eligible'] = (_game, _frame, { id }) => canAttach(game, arriving, id);
    return loadSelector(selector, { effect, eligible }).select(game, frame);
  };
}
