/**
 * CR 508.1c, 508.1d: where only so many creatures can attack, the choice for one creature must leave a
 * legal declaration that obeys as many requirements as any could.
 */
import { isPlayer, type Entity, type ObjectId } from '../../model/ids.ts';
import { rulesOn, rulesOnPlayer, type Rule } from '../abilities/statics.ts';
import type { Active } from '../board/board.ts';
import type { Rules } from '../rules.ts';

/** One way for a creature to be declared. Without `against`, it stays home. */
export interface AttackChoice {
  readonly against: Entity | undefined;
  /** The requirements that it obeys. */
  readonly met: number;
  readonly isTaxed: boolean;
  readonly needsCompany: boolean;
}

/** The part of a declaration that the other creatures' choices depend on. */
interface Tally {
  readonly limits: readonly Active<Rule>[];
  /** Up to two are counted. */
  readonly attackers: number;
  readonly needsCompany: boolean;
}

const NO_ATTACKERS: Tally = { limits: [], attackers: 0, needsCompany: false };

function limitsOn(game: Rules, defender: Entity): readonly Active<Rule>[] {
  return isPlayer(defender)
    ? rulesOnPlayer(game, 'mostAttackers', defender)
    : rulesOn(game, 'mostAttackers', game.object(defender));
}

/** `limits` has each limit once for every attacker that counts towards it. */
function withChoice(game: Rules, tally: Tally, choice: AttackChoice): Tally | undefined {
  if (choice.against === undefined) return tally;
  const limits = [...tally.limits, ...limitsOn(game, choice.against)];
  const isPassed = (limit: Active<Rule>): boolean =>
    limits.filter((one) => one === limit).length > limit.rule.amount(game, limit.frame);
  if (limits.some(isPassed)) return undefined;
  const needsCompany = tally.needsCompany || choice.needsCompany;
  return { limits, attackers: Math.min(2, tally.attackers + 1), needsCompany };
}

/** The choices of the first undeclared creature that lead to such a declaration. */
export function withinLimits(
  game: Rules,
  choicesOf: (creature: ObjectId) => readonly AttackChoice[],
  everyone: readonly ObjectId[],
): readonly AttackChoice[] {
  const { declared, undeclared } = game.state;
  let [tally, met] = [NO_ATTACKERS, 0];
  for (const { creature, against } of declared) {
    const choice = choicesOf(creature).find((one) => one.against === against);
    tally = (choice && withChoice(game, tally, choice)) ?? tally;
    met += choice?.met ?? 0;
  }
  // Nobody has to pay a cost to obey a requirement.
  const free = (ids: readonly ObjectId[]): AttackChoice[][] =>
    ids.map((id) => choicesOf(id).filter(({ isTaxed }) => !isTaxed));
  const due = mostMet(game, free(everyone), NO_ATTACKERS);
  const rest = free(undeclared.slice(1));
  const choices = choicesOf(undeclared[0]!);
  const scores = choices.map((choice) => {
    const next = withChoice(game, tally, choice);
    return next === undefined ? -Infinity : met + choice.met + mostMet(game, rest, next);
  });
  const enough = Math.min(due, Math.max(...scores));
  return enough === -Infinity
    ? choices.slice(0, 1)
    : choices.filter((_, index) => scores[index]! >= enough);
}

function mostMet(
  game: Rules,
  creatures: readonly (readonly AttackChoice[])[],
  start: Tally,
): number {
  const keyOf = ({ limits, attackers, needsCompany }: Tally): string =>
    [limits.map((one) => game.board.rules.indexOf(one)).sort(), attackers, needsCompany].join(' ');
  let best = [{ tally: start, met: 0 }];
  for (const choices of creatures) {
    const next = new Map<string, { tally: Tally; met: number }>();
    for (const before of best) {
      for (const choice of choices) {
        const [tally, met] = [withChoice(game, before.tally, choice), before.met + choice.met];
        if (tally && met > (next.get(keyOf(tally))?.met ?? -1))
          next.set(keyOf(tally), { tally, met });
      }
    }
    best = [...next.values()];
  }
  const legal = best.filter(({ tally }) => !tally.needsCompany || tally.attackers > 1);
  return Math.max(...legal.map(({ met }) => met));
}
