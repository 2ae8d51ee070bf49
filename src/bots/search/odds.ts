/** Estimates the chance of winning from a view at the start of a turn. */
import type { View } from '../../model/view.ts';
import { Trait, armyOf, canBlock, damageOf, type Fighter } from '../heuristic/combat/fighter.ts';
import { BotBoard, isCreature, isLand } from '../heuristic/reading/board.ts';
import { cardWorth, worthOf } from '../heuristic/value/worth.ts';

/** Log odds for each unit of a lead. `npm run bots:fit` learns them from self-play. */
export const WEIGHTS = {
  turn: 0.589,
  life: 0.012,
  logLife: 0.61,
  creatures: 0.052,
  creatureWorth: 0.104,
  otherWorth: 0.039,
  lands: 0.164,
  earlyLands: 0.67,
  hand: 0.461,
  clock: 0.808,
  evasiveClock: 0.754,
  emptyLibrary: -1.162,
  /** These three are of the viewer's hand alone, since the other is hidden. */
  ownCards: -0.337,
  ownSpellWorth: 0.113,
  ownLandsWanted: 0.291,
};

export type Features = Record<keyof typeof WEIGHTS, number>;

const NAMES = Object.keys(WEIGHTS) as (keyof Features)[];
const EARLY_LANDS = 4;
const ENOUGH_LANDS = 7;
const SHORT_LIBRARY = 6;
const DELAY = 0.01;
/** A game that goes on is rated at least this far from a win and from a loss. */
const MARGIN = 0.04;

/** The viewer's lead over the mean of its opponents. */
export function featuresOf(view: View): Features {
  const board = new BotBoard(view);
  const lead = { ...WEIGHTS };
  for (const name of NAMES) lead[name] = 0;
  const army = armyOf(board, board.me);
  const opponents = board.playersBut(board.me);
  for (const seat of opponents) {
    const opposing = armyOf(board, seat);
    const share = 1 / opponents.length;
    addPlayer(lead, share, board, board.me);
    addPlayer(lead, -share, board, seat);
    addArmy(lead, share, army, opposing, board.life(seat));
    addArmy(lead, -share, opposing, army, board.self.life);
  }
  const { hand } = board.self;
  lead.ownCards = hand.length;
  for (const card of hand) if (!isLand(card)) lead.ownSpellWorth += cardWorth(board, card);
  lead.ownLandsWanted = Math.min(hand.filter(isLand).length, Math.max(0, 5 - board.lands));
  return lead;
}

function addPlayer(lead: Features, sign: number, board: BotBoard, seat: number): void {
  const { life, handSize, librarySize } = board.view.players[seat]!;
  let lands = 0;
  for (const object of board.view.battlefield) {
    if (object.controller !== seat || isCreature(object)) continue;
    if (isLand(object)) lands++;
    else lead.otherWorth += sign * worthOf(board, object);
  }
  lead.turn += sign * Number(board.view.active === seat);
  lead.life += sign * life;
  lead.logLife += sign * Math.log(Math.max(1, life) + 1);
  lead.lands += sign * Math.min(lands, ENOUGH_LANDS);
  lead.earlyLands += sign * Math.min(lands, EARLY_LANDS);
  lead.hand += sign * handSize;
  lead.emptyLibrary += sign * Math.max(0, SHORT_LIBRARY - librarySize);
}

function addArmy(
  lead: Features,
  sign: number,
  army: readonly Fighter[],
  blockers: readonly Fighter[],
  life: number,
): void {
  let damage = 0;
  let evasive = 0;
  for (const fighter of army) {
    lead.creatureWorth += sign * fighter.worth;
    if (fighter.traits & Trait.CantAttack) continue;
    lead.creatures += sign;
    damage += damageOf(fighter);
    if (!blockers.some((blocker) => canBlock(blocker, fighter))) evasive += damageOf(fighter);
  }
  lead.clock += sign * Math.min(2, damage / Math.max(1, life));
  lead.evasiveClock += sign * Math.min(1, evasive / Math.max(1, life));
}

/** A win now beats a later one, and that beats any promise of one. A loss is best put off. */
export function chanceOf(view: View, turnsAhead: number): number {
  const { result, viewer, players } = view;
  const delay = Math.min(MARGIN, DELAY * turnsAhead);
  if (result?.winner === viewer) return 1 - delay;
  if (result?.winner === null) return 0.5;
  if (result || players[viewer]!.lost) return delay;
  const features = featuresOf(view);
  let logOdds = 0;
  for (const name of NAMES) logOdds += WEIGHTS[name] * features[name];
  return MARGIN + (1 - 2 * MARGIN) / (1 + Math.exp(-logOdds));
}
