/** Opening hands, and which land to play. */
import type { Action } from '../../../model/decisions.ts';
import { ALL_COLORS } from '../../../model/mana.ts';
import type { FaceView, ObjectView } from '../../../model/view.ts';
import { isLand, type BotBoard } from '../reading/board.ts';
import { ValueScope } from '../reading/scope.ts';
import {
  colorNeed,
  manaOf,
  missingPips,
  priceOf,
  sourcesOf,
  spendable,
  usableManaOf,
} from '../reading/mana.ts';
import { profileOf } from '../reading/profile.ts';
import { readWay } from '../reading/ways.ts';
import { FEW_LANDS } from '../reading/deck.ts';
import { isKey } from '../reading/keys.ts';
import { paysLife } from '../reading/signs.ts';

const LANDS_WANTED = 5;

function isModalLand({ types, part }: FaceView): boolean {
  return part === 'back' && types.includes('land');
}

/** The mana that an opening hand can count on: its lands, and what finds or replaces one early. */
function earlyMana(hand: readonly ObjectView[]): { lands: number[]; helpers: number } {
  const lands = hand.flatMap((card) => {
    if (isLand(card)) return [manaOf(card)];
    const { seeksLand, alternatives } = profileOf(card);
    const isFree = seeksLand && alternatives.some(({ cost }) => cost.mana === undefined);
    return isFree || card.faces.some(isModalLand) ? [ALL_COLORS] : [];
  });
  let helpers = 0;
  for (const card of hand) {
    if (isLand(card)) continue;
    if (profileOf(card).landPrice <= lands.length) helpers++;
    const cheap = [card, ...card.faces].filter(({ manaCost }) => {
      const price = priceOf(manaCost);
      return manaCost !== '' && price.total <= lands.length && missingPips(price, lands) === 0;
    });
    const profiles = cheap.map(profileOf);
    if (profiles.some(({ seeksLand }) => seeksLand)) helpers++;
    else if (profiles.some(({ digs, manaAmount }) => digs || manaAmount > 0)) helpers += 0.5;
  }
  return { lands, helpers };
}

export function keepsHand(board: BotBoard): boolean {
  const { hand, mulligans } = board.self;
  // A deck of nothing but lands has no better hand.
  if (hand.length <= 4 || mulligans >= 3 || board.deck.lands === 1) return true;
  const { lands, helpers } = earlyMana(hand);
  const spells = hand.filter((card) => !isLand(card));
  if (lands.length === 0 || spells.length === 0) return false;
  if (hand.length === 5) return true;
  if (lands.length + helpers < 2) return false;
  if (hand.length < 7) return true;
  if (board.deck.digsOut) return hand.some((card) => isKey(board, card) || profileOf(card).digs);
  if (spells.length < (board.deck.lands < FEW_LANDS ? 3 : 2)) return false;
  // Seven cards must do something with the colours that they have, and one land more.
  const reach = lands.length + Math.max(1, helpers);
  return (
    helpers >= 1 ||
    spells.some((card) => {
      const price = priceOf(card.manaCost);
      return (
        (price.total <= reach || profileOf(card).isDiscounted) &&
        missingPips(price, lands) <= (lands.length > 2 ? 1 : 0)
      );
    })
  );
}

function landValue(board: BotBoard, land: ObjectView): number {
  const { tappedWhile, fetchesLand, produces } = profileOf(land);
  const scope = new ValueScope(board, land);
  const isSlow =
    tappedWhile.some((condition) => scope.holds(condition)) || (fetchesLand && produces === 0);
  const untapped = sourcesOf(board, 'untapped');
  const mana = usableManaOf(board, land);
  const sources = isSlow ? untapped : [...untapped, mana];
  const isHeld = board.self.hand.some(({ id }) => id === land.id);
  return (
    3 * spendable(board, sources) +
    Math.min(3, colorNeed(board, mana)) +
    (isSlow ? 2.6 : 0) +
    (isHeld ? 0 : 5) -
    // Of two lands that would do, the one that asks for life can wait.
    (paysLife(land.abilities) ? 0.6 : 0)
  );
}

/** The position of the best land to play, or -1. */
export function chooseLand(board: BotBoard, options: readonly Action[]): number {
  if (!options.some(({ type }) => type === 'play')) return -1;
  const plays = options.filter((option) => 'way' in option).filter(({ type }) => type === 'play');
  // A spell with a land on its back is played as that only when no other land will do.
  const fronts = plays.filter(
    ({ way, object }) => !way.endsWith('back') || isLand(board.find(object)!),
  );
  const lands = fronts.length > 0 || board.lands >= LANDS_WANTED ? fronts : plays;
  if (lands.length === 0) return -1;
  const distinct = lands.filter(
    ({ name }, index) => lands.findIndex((one) => one.name === name) === index,
  );
  if (distinct.length === 1) return options.indexOf(distinct[0]!);
  const values = distinct.map(({ object, way }) => {
    const land = board.find(object);
    return land ? landValue(board, readWay(land, way).card) : 0;
  });
  return options.indexOf(distinct[values.indexOf(Math.max(...values))]!);
}

/** Whether a land that may enter untapped at a price would let the bot cast more this turn. */
export function needsUntapped(board: BotBoard, land: ObjectView): boolean {
  const sources = sourcesOf(board, 'untapped');
  return board.isMyTurn && spendable(board, [...sources, manaOf(land)]) > spendable(board, sources);
}
