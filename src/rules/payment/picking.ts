/** The player picks the objects that a cost takes. Only picks that leave it payable are offered. */
import type { ObjectId } from '../../model/ids.ts';
import { appended, joined, NONE } from '../../state/lists.ts';
import { chooseSeries, chooseSome } from '../choices.ts';
import { sourcesOf } from '../mana/sources.ts';
import { chooseByTotal } from '../references/choice.ts';
import type { Rules } from '../rules.ts';
import { amended, isAvailable, type Debt } from './debt.ts';
import { isContested, reservationsOf, shortfallOf, withPicked, type OpenNeed } from './needs.ts';
import { FEW, Roles } from './roles.ts';
import { movesToPay } from './verdicts.ts';

function withPicks(debt: Debt, position: number, picked: readonly ObjectId[]): Debt {
  const picks = debt.picks.slice();
  while (picks.length < position) picks.push(NONE);
  picks[position] = picked;
  return amended(debt, { picks });
}

/**
 * The picks come before the mana, so that automatic payment can work around them. What only a mana
 * ability brings about, such as a tapped creature, is left for the `last` round.
 */
export function pickObjects(
  game: Rules,
  start: Debt,
  needs: readonly OpenNeed[],
  isLast: boolean,
): Debt {
  let debt = start;
  let openings = needs;
  for (let position = 0; position < openings.length; position++) {
    const opening = openings[position]!;
    const isOpen = isLast ? shortfallOf(game, opening) > 0 : !opening.need.isFixed;
    if (!isOpen) continue;
    debt = withPicks(
      debt,
      position,
      joined(opening.picked, pickFor(game, debt, openings, position)),
    );
    if (position + 1 < openings.length) openings = withPicked(openings, debt);
  }
  return debt;
}

function pickFor(
  game: Rules,
  debt: Debt,
  openings: readonly OpenNeed[],
  position: number,
): readonly ObjectId[] {
  const opening = openings[position]!;
  const { need, candidates, picked: earlier } = opening;
  const { player, frame } = debt.bill;
  const reserved = reservationsOf(game, debt, openings) ?? NONE;
  const short = shortfallOf(game, opening);
  const free = candidates.filter(
    (id) => !earlier.includes(id) && isAvailable(reserved, id, need.claim),
  );
  if (need.isFixed) return free.slice(0, short);
  const isTried = debt.demands.total > 0 && !sourcesOf(game, player).areCounted;
  const offer = (picked: readonly ObjectId[]): ObjectId[] => {
    let roles: Roles | undefined;
    let verdicts: Map<string, boolean> | undefined;
    const leadsOn = (id: ObjectId): boolean =>
      movesToPay(game, withPicks(debt, position, appended(joined(earlier, picked), id))) !==
      undefined;
    return free.filter((id) => {
      if (picked.includes(id) || (need.weigh && need.weigh(game, id) < 0)) return false;
      if (!isTried && !isContested(game, debt, openings, opening, id)) return true;
      if (!isTried && free.length < FEW) return leadsOn(id);
      const role = (roles ??= new Roles(game, debt)).of(id);
      verdicts ??= new Map();
      if (!verdicts.has(role)) verdicts.set(role, leadsOn(id));
      return verdicts.get(role)!;
    });
  };
  const prompt = {
    player,
    reason: need.effect.effect,
    source: frame.source,
    effects: [need.effect],
    isPrivate: true,
  };
  if (need.weigh) return chooseByTotal(game, prompt, need.weigh, short, offer);
  if (short <= 0) return NONE;
  const first = offer(NONE);
  const isAllOrOne = short === 1 || (first.length === short && !isTried);
  return isAllOrOne
    ? chooseSome(game, prompt, first, short, short)
    : chooseSeries(game, prompt, short, short, offer);
}
