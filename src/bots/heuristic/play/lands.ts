/** Opening hands, and which land to play. */
import type { Action } from '../../../model/decisions.ts';
import type { FaceView, ObjectView } from '../../../model/view.ts';
import { isLand, type BotBoard } from '../reading/board.ts';
import { LAND_TYPE_MANA, colorNeed, manaOf, sourcesOf, spendable } from '../reading/mana.ts';
import { profileOf } from '../reading/profile.ts';
import { readWay } from '../reading/ways.ts';

const LANDS_WANTED = 5;

function isModalLand({ types, part }: FaceView): boolean {
  return part === 'back' && types.includes('land');
}

export function keepsHand(board: BotBoard): boolean {
  const { hand, mulligans } = board.self;
  const lands = hand.filter((card) => isLand(card) || card.faces.some(isModalLand)).length;
  const spells = hand.length - lands;
  if (hand.length <= 4 || mulligans >= 3) return true;
  if (hand.length === 5) return lands >= 1 && spells >= 1;
  if (lands !== 2 || hand.length < 7) return lands >= 2 && spells >= (hand.length < 7 ? 1 : 2);
  return hand.some((card) => !isLand(card) && card.manaValue <= 3);
}

function landValue(board: BotBoard, land: ObjectView): number {
  const { entersTapped, fetchesLand, produces } = profileOf(land);
  const isSlow = entersTapped || (fetchesLand && produces === 0);
  const untapped = sourcesOf(board, 'untapped');
  const sources = isSlow ? untapped : [...untapped, manaOf(land)];
  const isHeld = board.self.hand.some(({ id }) => id === land.id);
  return (
    2 * spendable(board, sources) +
    colorNeed(board, manaOf(land)) +
    (isSlow ? 1.5 : 0) +
    (isHeld ? 0 : 3)
  );
}

/** The position of a basic land, if no other kind of land can be played, or -1. It needs no view. */
export function onlyLand(options: readonly Action[]): number {
  const position = options.findIndex(({ type }) => type === 'play');
  const first = options[position];
  if (first?.type !== 'play' || !LAND_TYPE_MANA.has(first.name)) return -1;
  const isOnly = options.every((other) => other.type !== 'play' || other.name === first.name);
  return isOnly ? position : -1;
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
