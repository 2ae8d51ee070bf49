import { countCards, isUsualSize } from './count.ts';
import { LineError, type CardLine } from './line.ts';

/** Cards with no blank line among them. A heading joins its cards to the block before. */
export type Block = CardLine[];

/** CR 100.4a. */
const SIDEBOARD_SIZE = 15;
const SMALLEST_DECK = 40;
const CONSTRUCTED_DECK = 60;
const COMMANDER_DECK = 100;

/** CR 702.124: partners make two. */
export const MAX_COMMANDERS = 2;

const BASIC_LAND = /^(snow-covered )?(plains|island|swamp|mountain|forest|wastes)$/i;

/** MTGO, XMage and Moxfield write the commanders last, where a sideboard would be. */
export function completesCommanderDeck(main: readonly CardLine[], last: Block): boolean {
  const count = countCards(last);
  if (count !== last.length || count > MAX_COMMANDERS) return false;
  return countCards(main) + count === COMMANDER_DECK;
}

/**
 * How many of the blocks are the main deck, in a list that marks no sideboard. A blank line can
 * start the sideboard or only group the cards, and the sizes tell which.
 */
export function countMainBlocks(blocks: readonly Block[], commanders: number): number {
  if (blocks.length < 2) return blocks.length;
  const last = blocks.at(-1)!;
  const earlier = blocks.slice(0, -1).flat();
  const before = commanders + countCards(earlier);
  const after = countCards(last);
  const total = before + after;

  if (commanders === 0 && completesCommanderDeck(earlier, last)) return blocks.length - 1;
  if (isUsualSize(before) && isUsualSize(total)) {
    // Forty spells and twenty lands, or a limited deck and the rest of its pool.
    const onlyLastHasLands = hasBasicLand(last) && !hasBasicLand(earlier);
    const onlyFirstHasLands = hasBasicLand(blocks[0]!) && !hasBasicLand(last);
    if (onlyLastHasLands || (blocks.length > 2 && onlyFirstHasLands)) return blocks.length;
    throw unclearGap(last);
  }
  if (isUsualSize(total)) return blocks.length;
  if (isUsualSize(before)) return blocks.length - 1;
  if (total === CONSTRUCTED_DECK + SIDEBOARD_SIZE) {
    let size = 0;
    const lastOfMain = blocks.findIndex(
      (block) => (size += countCards(block)) === CONSTRUCTED_DECK,
    );
    if (lastOfMain >= 0) return lastOfMain + 1;
  }
  if (hasBasicLand(last) && !hasBasicLand(earlier) && before < CONSTRUCTED_DECK)
    return blocks.length;
  if (blocks.length === 2 && after <= SIDEBOARD_SIZE && after < before) return 1;
  if (total < SMALLEST_DECK || (before < after && before < SMALLEST_DECK)) return blocks.length;
  throw unclearGap(last);
}

function hasBasicLand(cards: readonly CardLine[]): boolean {
  return cards.some((card) => BASIC_LAND.test(card.name));
}

function unclearGap(block: Block): LineError {
  return new LineError(
    block[0]!.line,
    'the blank line above could start the sideboard or only group the cards. ' +
      'Write "Sideboard" where the sideboard starts, or remove the blank lines.',
  );
}
