/** An estimate of the mana at hand. The rules decide what can really be paid. */
import { ALL_COLORS, manaBit, manaValueOf, parseManaCost } from '../../../model/mana.ts';
import type { ObjectView } from '../../../model/view.ts';
import { COLORS } from '../../../model/words.ts';
import { isLand, isPermanent, type BotBoard } from './board.ts';
import { profileOf } from './profile.ts';
import { ValueScope } from './scope.ts';
import { sacrifices } from './signs.ts';
import { roleMask } from '../effects/entry.ts';

/** CR 305.6. */
export const LAND_TYPE_MANA: ReadonlyMap<string, number> = new Map([
  ['Plains', manaBit('W')],
  ['Island', manaBit('U')],
  ['Swamp', manaBit('B')],
  ['Mountain', manaBit('R')],
  ['Forest', manaBit('G')],
]);

export interface Price {
  readonly total: number;
  readonly pips: readonly number[];
  readonly xs: number;
}

const prices = new Map<string, Price>();

export function priceOf(symbols = ''): Price {
  let price = prices.get(symbols);
  if (price === undefined) {
    const cost = parseManaCost(symbols);
    price = { total: cost ? manaValueOf(cost) : 0, pips: cost?.pips ?? [], xs: cost?.xs ?? 0 };
    prices.set(symbols, price);
  }
  return price;
}

export function manaOf(object: ObjectView): number {
  const profile = profileOf(object);
  const color = object.chosen?.color;
  let mask =
    color && profile.produces ? profile.fixedMana | (1 << COLORS.indexOf(color)) : profile.produces;
  if (!isLand(object)) return mask;
  for (const subtype of object.subtypes) mask |= LAND_TYPE_MANA.get(subtype) ?? 0;
  return mask === 0 && (profile.fetchesLand || profile.choosesType) ? ALL_COLORS : mask;
}

/** Without the types that wait for a condition, such as another land's being there. */
export function usableManaOf(board: BotBoard, object: ObjectView): number {
  let usable = manaOf(object);
  for (const { mask, condition } of profileOf(object).manaWhile) {
    if (usable !== mask && !new ValueScope(board, object).holds(condition)) usable &= ~mask;
  }
  return usable;
}

/** A mask for each mana that the bot could make now, or once everything has untapped. */
export function sourcesOf(board: BotBoard, which: 'all' | 'untapped'): readonly number[] {
  return which === 'all' ? (board.allSources ??= findSources(board)) : board.seat.mana();
}

function findSources(board: BotBoard): number[] {
  const sources: number[] = [];
  for (const object of board.view.battlefield) {
    const mask = object.controller === board.me ? usableManaOf(board, object) : 0;
    if (mask === 0) continue;
    sources.push(mask);
    for (let more = profileOf(object).manaAmount; more > 1; more--) sources.push(mask);
  }
  return sources;
}

export function manaAtHand(board: BotBoard): number {
  return board.seat.mana().length;
}

/** What a card in the bot's hand costs now. */
export function costOf(board: BotBoard, card: ObjectView): number {
  return profileOf(card).isDiscounted ? board.seat.priceInHand(card) : card.manaValue;
}

/** How many of a cost's coloured symbols the sources cannot pay. */
export function missingPips({ pips }: Price, sources: readonly number[]): number {
  if (pips.length === 0) return 0;
  if (pips.length === 1) return sources.some((mask) => mask & pips[0]!) ? 0 : 1;
  const left = sources.slice();
  let missing = 0;
  for (const pip of pips) {
    let index = left.indexOf(pip);
    if (index < 0) index = left.findIndex((mask) => (mask & pip) !== 0);
    if (index < 0) missing++;
    else left[index] = 0;
  }
  return missing;
}

/** How much one more source of these types would help to cast the hand. */
export function colorNeed(board: BotBoard, mask: number): number {
  let need = board.colorNeeds.get(mask);
  if (need === undefined) board.colorNeeds.set(mask, (need = findNeed(board, mask)));
  return need;
}

function findNeed(board: BotBoard, mask: number): number {
  const sources = sourcesOf(board, 'all');
  const more = [...sources, mask];
  let need = 0;
  // The colours that the rest of the deck will ask for, and that the bot has few sources of.
  board.deck.colors.forEach((share, color) => {
    const bit = 1 << color;
    if (mask & bit) need += share / (1 + 2 * sources.filter((source) => source & bit).length);
  });
  for (const card of board.self.hand) {
    const price = priceOf(card.manaCost);
    const helped = missingPips(price, sources) - missingPips(price, more);
    need += helped / Math.max(1, price.total - sources.length);
    if (price.pips.some((pip) => (pip & mask) !== 0)) need += 0.03;
  }
  return need;
}

/** Whether there is anything to cast the card for, as far as that is quickly told. */
function hasUse(board: BotBoard, card: ObjectView): boolean {
  const { pumps, removes, counters, digs, additional } = profileOf(card);
  if (additional.some((cost) => !cost.optional && sacrifices(cost)))
    return board.view.battlefield.some((one) => one.controller === board.me && !isLand(one));
  if (isPermanent(card) || digs || counters) return !isLand(card);
  if (pumps || profileOf(card).onceRoles === roleMask('mana')) return false;
  return !removes || board.playersBut(board.me).some((seat) => board.creaturesOf(seat).length > 0);
}

/** The most mana that the hand could spend from these sources, on up to two spells. */
export function spendable(
  board: BotBoard,
  sources: readonly number[],
  most = Infinity,
  without?: ObjectView,
): number {
  const limit = Math.min(most, sources.length);
  const costs: number[] = [];
  let best = 0;
  for (const card of [...board.self.hand, ...board.view.command]) {
    const cost =
      card.id === without?.id || card.owner !== board.me ? Infinity : costOf(board, card);
    if (cost > limit || !hasUse(board, card) || missingPips(priceOf(card.manaCost), sources) > 0)
      continue;
    best = Math.max(best, cost);
    for (const other of costs) if (cost + other <= limit) best = Math.max(best, cost + other);
    costs.push(cost);
  }
  return best;
}

/** Whether paying this much now would leave the bot able to cast less in its own turn. */
export function isManaNeeded(board: BotBoard, amount: number): boolean {
  if (!board.isMyTurn || board.view.step === 'end') return false;
  const sources = sourcesOf(board, 'untapped').slice();
  const land = board.self.landsPlayed === 0 ? board.self.hand.find(isLand) : undefined;
  if (land) sources.push(manaOf(land));
  return spendable(board, sources, sources.length - amount) < spendable(board, sources);
}
