/** An estimate of the mana at hand. The rules decide what can really be paid. */
import { ALL_COLORS, manaBit, manaValueOf, parseManaCost } from '../../../model/mana.ts';
import type { ObjectView } from '../../../model/view.ts';
import { isCreature, isLand, isReady, type BotBoard } from './board.ts';
import { profileOf } from './profile.ts';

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
  if (!isLand(object)) return profile.produces;
  let mask = profile.produces;
  for (const subtype of object.subtypes) mask |= LAND_TYPE_MANA.get(subtype) ?? 0;
  return mask === 0 && profile.fetchesLand ? ALL_COLORS : mask;
}

/** A mask for each of the bot's sources of mana. */
export function sourcesOf(board: BotBoard, which: 'all' | 'untapped'): readonly number[] {
  if (which === 'all') return (board.allSources ??= findSources(board, which));
  return (board.untappedSources ??= findSources(board, which));
}

function findSources(board: BotBoard, which: 'all' | 'untapped'): number[] {
  const sources: number[] = [];
  for (const object of board.view.battlefield) {
    if (object.controller !== board.me) continue;
    if (which === 'untapped' && (isCreature(object) ? !isReady(object) : object.tapped)) continue;
    const mask = manaOf(object);
    if (mask !== 0) sources.push(mask);
  }
  return sources;
}

export function manaAtHand(board: BotBoard): number {
  return sourcesOf(board, 'untapped').length + priceOf(board.self.mana).total;
}

/** How many of a cost's coloured symbols the sources cannot pay. */
export function missingPips({ pips }: Price, sources: readonly number[]): number {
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
  const sources = sourcesOf(board, 'all');
  const more = [...sources, mask];
  let need = sources.some((source) => (source & mask) === mask) ? 0 : 0.3;
  for (const card of board.self.hand) {
    const price = priceOf(card.manaCost);
    const helped = missingPips(price, sources) - missingPips(price, more);
    need += helped / Math.max(1, price.total - sources.length);
    if (price.pips.some((pip) => (pip & mask) !== 0)) need += 0.03;
  }
  return need;
}

/** The most mana that the hand could spend from these sources, on up to two spells. */
export function spendable(
  board: BotBoard,
  sources: readonly number[],
  limit = sources.length,
): number {
  const costs = board.self.hand
    .filter((card) => card.manaValue <= limit && !profileOf(card).pumps)
    .filter((card) => missingPips(priceOf(card.manaCost), sources) === 0)
    .map(({ manaValue }) => manaValue);
  let most = 0;
  costs.forEach((cost, index) => {
    most = Math.max(most, cost);
    for (const other of costs.slice(0, index)) {
      if (cost + other <= limit) most = Math.max(most, cost + other);
    }
  });
  return most;
}

/** Whether paying this much now would leave the bot able to cast less in its own turn. */
export function isManaNeeded(board: BotBoard, amount: number): boolean {
  if (!board.isMyTurn || board.view.step === 'end') return false;
  const sources = sourcesOf(board, 'untapped').slice();
  const land = board.self.landsPlayed === 0 ? board.self.hand.find(isLand) : undefined;
  if (land) sources.push(manaOf(land));
  return spendable(board, sources, sources.length - amount) < spendable(board, sources);
}
