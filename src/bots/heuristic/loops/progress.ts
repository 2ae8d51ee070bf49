/** Measures what a loop gains. Each gain counts only up to the amount that is of use. */
import type { ObjectView } from '../../../model/view.ts';
import { isCreature, type BotBoard } from '../reading/board.ts';
import { manaAtHand, priceOf } from '../reading/mana.ts';
import { profileOf } from '../reading/profile.ts';
import { countersOn, sum } from '../reading/scope.ts';
import { damagePastBlockers, needsOf, type Needs } from '../value/enough.ts';

/** Beyond what two attacks of the opposing creatures would take. */
const SPARE_LIFE = 60;
/** Against an army that calls for more than this, life only puts off the end. */
const MOST_LIFE = 200;
/** An army of this size is enough for a race against an opponent who keeps pace. */
const HORDE = 80;
const ENOUGH_CARDS = 12;
/** Of tokens that are not creatures, and of counters that do not change a creature's size. */
const ENOUGH_STOCK = 40;
/** What one point of damage is taken to cost, where mana can be spent without end. */
const MANA_FOR_DAMAGE = 4;

export function hasHorde(board: BotBoard): boolean {
  return board.isCrowded && board.creaturesOf(board.me).length >= HORDE;
}

/** The best that each gain has reached since a loop began. */
export class Progress {
  /** Fixed at the start, so that an opponent who gains from the loop too cannot prolong it. */
  private readonly needs: Needs;
  /** The bot had a horde before the loop began, and has not won with it. */
  private readonly isStalemate: boolean;
  private best: readonly number[];

  constructor(board: BotBoard) {
    this.needs = needsOf(board);
    this.isStalemate = hasHorde(board);
    this.best = [...gainsOf(board, this.needs), ...armyGainsOf(board, this.needs)];
  }

  /** Whether some gain is greater than ever. They are all bounded, so this comes to an end. */
  advances(board: BotBoard): boolean {
    const { needs, best } = this;
    const gains = gainsOf(board, needs);
    if (!this.isOutpaced(board)) gains.push(...armyGainsOf(board, needs));
    this.best = best.map((most, index) => Math.max(most, gains[index] ?? most));
    return this.best.some((most, index) => most > best[index]!);
  }

  /** Two players who each made enough to beat the other's last army would never stop. */
  private isOutpaced(board: BotBoard): boolean {
    return this.isStalemate || (hasHorde(board) && needsOf(board).damage > this.needs.damage);
  }
}

function gainsOf(board: BotBoard, needs: Needs): number[] {
  const { self, view, me } = board;
  const opponents = view.players.filter((_, seat) => seat !== me);
  const own = view.battlefield.filter(({ controller }) => controller === me);
  const creatures = board.creaturesOf(me);
  const counters = sum(own.map(stockCountersOn)) + (self.counters.energy ?? 0);
  return [
    -sum(opponents.map(({ life }) => life)),
    -sum(opponents.map(({ librarySize }) => librarySize)),
    -sum(opponents.map(({ handSize }) => handSize)),
    sum(opponents.map((player) => player.counters.poison ?? 0)),
    own.length - view.battlefield.length,
    Math.min(self.life, SPARE_LIFE + 2 * needs.opposingPower, MOST_LIFE),
    Math.min(self.handSize, ENOUGH_CARDS),
    Math.min(manaAtHand(board), usefulMana(board, own, needs)),
    Math.min(own.length - creatures.length, ENOUGH_STOCK),
    Math.min(counters, ENOUGH_STOCK),
  ];
}

/** More attackers than blockers, the damage that they deal, and power in any shape. */
function armyGainsOf(board: BotBoard, needs: Needs): number[] {
  const creatures = board.creaturesOf(board.me);
  return [
    Math.min(creatures.length, needs.blockers + 1),
    Math.min(damagePastBlockers(board, needs), needs.damage),
    Math.min(sum(creatures.map(({ power }) => power)), needs.damage + needs.toughestBlocker),
  ];
}

function stockCountersOn(object: ObjectView): number {
  const sizing = countersOn(object, '+1/+1') + countersOn(object, '-1/-1');
  return countersOn(object, undefined) - sizing;
}

function usefulMana(board: BotBoard, own: readonly ObjectView[], needs: Needs): number {
  const prices = board.self.hand.map(({ manaCost }) => priceOf(manaCost));
  const hasSink = prices.some(({ xs }) => xs > 0) || own.some((one) => profileOf(one).sinksMana);
  return sum(prices.map(({ total }) => total)) + (hasSink ? MANA_FOR_DAMAGE * needs.damage : 0);
}

/** What the costs of abilities can use up. A loop that pays for itself lowers none of them. */
export function meansOf(board: BotBoard): number[] {
  const { self, view, me } = board;
  const own = view.battlefield.filter(({ controller }) => controller === me);
  return [
    self.life,
    self.handSize + self.librarySize,
    own.length,
    own.filter(({ tapped }) => !tapped).length,
    sum(own.filter(isCreature).map(({ power, toughness }) => power + toughness)),
    sum(own.map(stockCountersOn)),
  ];
}
