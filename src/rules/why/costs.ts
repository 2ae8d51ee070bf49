/** Sets a cost that cannot be paid beside the mana that there is to pay it with. */
import type { PlayerId } from '../../model/ids.ts';
import { ALL_COLORS, manaBit, SNOW } from '../../model/mana.ts';
import { MANA_TYPES } from '../../model/words.ts';
import { NONE } from '../../state/lists.ts';
import { RuleKind } from '../abilities/rule-kinds.ts';
import { rulesFor } from '../abilities/statics.ts';
import { sourcesOf } from '../mana/sources.ts';
import type { Bill } from '../payment/bill.ts';
import { mostFrom } from '../payment/bound.ts';
import { canPay } from '../payment/pay.ts';
import type { Rules } from '../rules.ts';
import { becauseOf } from './blame.ts';
import type { Refusal } from './refusals.ts';

/** A source that makes more than this is told by a number. */
const MOST_SYMBOLS = 8;

function lettersOf(types: number): string[] {
  return MANA_TYPES.filter((type) => types & manaBit(type));
}

function printMana({ generic, pips, flexible }: Bill): string {
  const symbols = [
    ...pips.map((pip) => (pip === SNOW ? 'S' : lettersOf(pip).join('/'))),
    ...flexible.map(({ types, or }) => {
      return (or === 'life' ? [...lettersOf(types), 'P'] : ['2', ...lettersOf(types)]).join('/');
    }),
  ];
  const all = generic > 0 || symbols.length === 0 ? [generic, ...symbols] : symbols;
  return all.map((symbol) => `{${symbol}}`).join('');
}

function printAmount(types: number, count: number): string {
  if ((types & ALL_COLORS) === ALL_COLORS) return `${count} of any colour`;
  const symbols = lettersOf(types).map((letter) => `{${letter}}`);
  const isFew = symbols.length === 1 && count <= MOST_SYMBOLS;
  return isFew ? symbols[0]!.repeat(count) : `${count} of ${symbols.join(' or ')}`;
}

/** The pool, and the most that each source could add. */
function printMeans(game: Rules, player: PlayerId): string {
  const pool = game.player(player).pool.map(({ type }) => ({ types: type, most: 1 }));
  const supplies = [
    ...pool,
    ...sourcesOf(game, player).all.map(({ id }) => mostFrom(game, player, id)),
  ];
  const counts = new Map<number, number>();
  for (const { types, most } of supplies) {
    if (most > 0) counts.set(types, (counts.get(types) ?? 0) + most);
  }
  const amounts = [...counts].map(([types, count]) => printAmount(types, count));
  if (supplies.some(({ most }) => most === Infinity))
    return 'no use of the mana abilities makes that';
  if (amounts.length === 0) return 'no mana can be made';
  return `the mana that can be made is at most ${new Intl.ListFormat('en-GB').format(amounts)}`;
}

/** CR 601.2h. */
export function whyNotPay(game: Rules, what: string, bill: Bill): Refusal {
  const { proposed } = game.context;
  const [repricing] = proposed === null ? NONE : rulesFor(game, RuleKind.Cost, proposed.object);
  const price = `${what} costs ${printMana(bill)}${repricing ? becauseOf(game, repricing) : ''}`;
  const means = printMeans(game, bill.player);
  const isManaAtFault = !canPay(game, { ...bill, costs: NONE });
  const reason = isManaAtFault
    ? `${price} and ${means}, so it cannot be paid`
    : `${price} and ${means}, but the rest of its cost cannot be paid`;
  return [reason, '601.2h'];
}
