/** What the learned value is told of a position: one seat's knowledge, as a turn begins. */
import type { SeatQueries } from '../../engine/seat/queries.ts';
import type { ObjectView } from '../../model/view.ts';
import {
  Trait,
  against,
  armyOf,
  canBlock,
  damageOf,
  type Fighter,
} from '../heuristic/combat/fighter.ts';
import { ROLES } from '../heuristic/effects/entry.ts';
import { BotBoard, isCreature, isLand } from '../heuristic/reading/board.ts';
import { CROWD } from '../heuristic/reading/crowd.ts';
import { costOf, manaOf, missingPips, priceOf, sourcesOf } from '../heuristic/reading/mana.ts';
import { profileOf } from '../heuristic/reading/profile.ts';
import { arrivalWorth, cardWorth, worthOf } from '../heuristic/value/worth.ts';

/** The general features, by their row in the network. */
export const FEATURES: string[] = [];

function named<Name extends string>(prefix: string, names: readonly Name[]): Record<Name, number> {
  const rows = names.map((name) => [name, FEATURES.push(`${prefix} ${name}`) - 1]);
  return Object.fromEntries(rows) as Record<Name, number>;
}

/** The first of a row for each role. */
function byRole(prefix: string): number {
  return named(prefix, ROLES)[ROLES[0]];
}

const GAME = named('game', ['constant', 'ownTurn', 'turn', 'opponents', 'burnDeck', 'threatDeck']);
const OF_PLAYER = [
  ...['life', 'logLife', 'lowLife', 'poison', 'crown', 'hand', 'firstCards', 'shortLibrary'],
  ...['graveyard', 'secondUses', 'exiled', 'lands', 'firstLands', 'middleLands', 'otherMana'],
  ...['openMana', 'creatures', 'anyCreature', 'power', 'toughness', 'creatureWorth', 'bestWorth'],
  ...['tapped', 'abilityWorth', 'otherWorth', 'trinkets', 'loyalty', 'levels', 'triggers'],
  ...['clockNow', 'clockNext', 'evasiveClock', 'lethalNow', 'lethalNext', 'unopposed'],
] as const;
const OWN = { ...named('own', OF_PLAYER), roles: byRole('own permanent') };
const OPPOSING = { ...named('opposing', OF_PLAYER), roles: byRole('opposing permanent') };
const HAND = named('hand', [
  ...['spells', 'worth', 'bodies', 'castable', 'uncastable', 'offColor', 'nextLand', 'wantedLands'],
  ...['burn', 'lethalBurn', 'heldCounter', 'heldInstant', 'answers', 'tricks'],
] as const);
const HAND_ROLES = byRole('hand spell');

type PlayerRows = typeof OWN;

const ASSETS = [
  ...[
    'life',
    'logLife',
    'crown',
    'hand',
    'firstCards',
    'secondUses',
    'exiled',
    'lands',
    'firstLands',
  ],
  ...[
    'middleLands',
    'creatures',
    'power',
    'toughness',
    'creatureWorth',
    'abilityWorth',
    'otherWorth',
  ],
  ...['trinkets', 'loyalty', 'levels', 'clockNow', 'clockNext', 'lethalNow', 'lethalNext'],
] as const;

const ASSET_SLOPE = 0.03;
const SPELL_SLOPE = 0.2;

/**
 * By row: the least that the value must rise with it, or fall if this is negative. Games alone
 * would teach that lands do harm, since a player who has drawn many has drawn few spells, and
 * that spells in hand do, since those that stay there are the ones that found no use.
 */
export const LEAST_SLOPES: readonly number[] = FEATURES.map((_, row) => {
  if (row === HAND.spells) return SPELL_SLOPE;
  const isOfHand = row === HAND.worth || row === HAND.tricks || row >= HAND_ROLES;
  if (isOfHand || ASSETS.some((name) => OWN[name] === row)) return ASSET_SLOPE;
  return ASSETS.some((name) => OPPOSING[name] === row) ? -ASSET_SLOPE : 0;
});

/** Where a card can be, for the weights that practice gives to single cards. */
export enum Place {
  OwnHand,
  OwnBattlefield,
  OwnGraveyard,
  OwnExile,
  OpposingBattlefield,
  OpposingGraveyard,
}
export const PLACES = 6;

/** Sparse: the rows of the network that have an input, and those inputs. */
export interface Inputs {
  readonly rows: Int32Array;
  readonly amounts: Float32Array;
}

/** What a practised network knows of the match. */
export interface Familiar {
  /** The first of a card's rows, one for each `Place`. */
  readonly cards: ReadonlyMap<string, number>;
  /** The rows that stand for the decks of this game. */
  readonly decks: readonly number[];
}

/** An input that is far outside of what training has seen would be given any value. */
const LARGEST_INPUT = 4;

export function inputsOf(seat: SeatQueries, familiar?: Familiar): Inputs {
  const board = new BotBoard(seat);
  const { view, me } = board;
  const general = new Array<number>(FEATURES.length).fill(0);
  const opponents = board.playersBut(me);
  general[GAME.constant] = 1;
  general[GAME.ownTurn] = Number(board.isMyTurn);
  general[GAME.turn] = Math.min(2, view.turn / (8 * view.players.length));
  general[GAME.opponents] = (opponents.length - 1) / 2;
  general[GAME.burnDeck] = 2 * board.deck.burn;
  general[GAME.threatDeck] = board.deck.threats;
  addPlayer(general, OWN, 1, board, me);
  addHand(general, board);
  const army = armyOf(board, me);
  for (const opponent of opponents) {
    const share = 1 / opponents.length;
    const opposing = armyOf(board, opponent);
    addPlayer(general, OPPOSING, share, board, opponent);
    addClock(general, OWN, share, board, against(board, army, opponent), opposing, opponent);
    addClock(general, OPPOSING, share, board, against(board, opposing, me), army, me);
  }
  const rows: number[] = [];
  const amounts: number[] = [];
  for (let row = 0; row < general.length; row++) {
    if (general[row] === 0) continue;
    rows.push(row);
    amounts.push(Math.max(-LARGEST_INPUT, Math.min(LARGEST_INPUT, general[row]!)));
  }
  for (const row of familiar ? [...familiar.decks, ...cardRows(board, familiar)] : []) {
    rows.push(row);
    amounts.push(0.5);
  }
  return { rows: new Int32Array(rows), amounts: new Float32Array(amounts) };
}

function cardRows({ view, me }: BotBoard, { cards }: Familiar): number[] {
  const rows: number[] = [];
  const add = ({ name }: ObjectView, place: Place): void => {
    const row = cards.get(name);
    if (row !== undefined) rows.push(row + place);
  };
  for (const card of view.players[me]!.hand) add(card, Place.OwnHand);
  for (const card of view.exile) if (card.owner === me) add(card, Place.OwnExile);
  for (const one of view.battlefield.slice(0, 2 * CROWD))
    add(one, one.controller === me ? Place.OwnBattlefield : Place.OpposingBattlefield);
  // What is in a graveyard and does nothing there would only stand for having been played.
  view.players.forEach(({ graveyard }, seat) => {
    for (const card of graveyard) {
      if (profileOf(card).likesGraveyard)
        add(card, seat === me ? Place.OwnGraveyard : Place.OpposingGraveyard);
    }
  });
  return rows;
}

function addRoles(general: number[], first: number, roles: number, amount: number): void {
  for (let role = 0; roles >> role !== 0; role++)
    if (roles & (1 << role)) general[first + role]! += amount;
}

function addPlayer(
  general: number[],
  rows: PlayerRows,
  share: number,
  board: BotBoard,
  seat: number,
): void {
  const add = (row: number, amount: number): void => void (general[row]! += share * amount);
  const { life, counters, marks, handSize, librarySize, graveyard } = board.view.players[seat]!;
  const lands = board.landsOf(seat);
  add(rows.life, life / 20);
  add(rows.logLife, Math.log(Math.max(1, life)) - 2.5);
  add(rows.lowLife, Math.max(0, 7 - life) / 4);
  add(rows.poison, (counters.poison ?? 0) / 5);
  add(rows.crown, Number(marks.includes('monarch')) + Number(marks.includes('initiative')));
  add(rows.hand, handSize / 4);
  add(rows.firstCards, Math.min(2, handSize) / 2);
  add(rows.shortLibrary, Math.max(0, 8 - librarySize) / 4);
  add(rows.graveyard, Math.min(20, graveyard.length) / 10);
  for (const card of graveyard) if (profileOf(card).likesGraveyard) add(rows.secondUses, 0.3);
  for (const card of board.view.exile)
    if (card.owner === seat && card.marks.length > 0) add(rows.exiled, 0.5);
  add(rows.lands, lands / 5);
  add(rows.firstLands, Math.min(3, lands) / 2);
  add(rows.middleLands, Math.min(5, lands) / 3);
  let best = 0;
  for (const one of board.view.battlefield) {
    if (one.controller !== seat) continue;
    const { lasting, lastingRoles, manaAmount, payoffs } = profileOf(one);
    if (seat !== board.view.active && !one.tapped && manaAmount > 0) add(rows.openMana, 0.2);
    if (isLand(one) && !isCreature(one)) continue;
    const worth = worthOf(board, one);
    addRoles(general, rows.roles, lastingRoles, 0.4 * share);
    add(rows.otherMana, (lands < 5 ? 0.5 : 0.1) * Math.max(0, manaAmount));
    add(rows.abilityWorth, lasting / 6);
    add(rows.loyalty, (one.counters.loyalty ?? 0) / 4);
    add(rows.levels, one.marks.length / 2);
    if (payoffs !== undefined) add(rows.triggers, 0.5);
    if (isCreature(one)) {
      best = Math.max(best, worth);
      add(rows.creatures, 1 / 3);
      add(rows.power, Math.min(10, one.power) / 8);
      add(rows.toughness, Math.min(10, one.toughness) / 8);
      add(rows.creatureWorth, Math.min(20, worth) / 15);
      if (one.tapped) add(rows.tapped, 1 / 3);
    } else if (one.kind === 'token') add(rows.trinkets, 1 / 3);
    else add(rows.otherWorth, worth / 6);
  }
  add(rows.anyCreature, Number(best > 0));
  add(rows.bestWorth, Math.min(20, best) / 8);
}

/** How near an army is to killing the victim, if each blocker stops the largest attacker that it can. */
function addClock(
  general: number[],
  rows: PlayerRows,
  share: number,
  board: BotBoard,
  army: readonly Fighter[],
  defenders: readonly Fighter[],
  victim: number,
): void {
  const isNow = army[0]?.object.controller === board.view.active;
  const blockers = defenders.filter(({ object }) => !(isNow && object.tapped)).slice(0, CROWD);
  const free = blockers.slice();
  let through = 0;
  let evasive = 0;
  let unopposed = 0;
  for (const attacker of army.toSorted((one, other) => damageOf(other) - damageOf(one))) {
    if (attacker.traits & Trait.CantAttack || board.isLocked(attacker.object)) continue;
    const damage = damageOf(attacker);
    const able = blockers.filter((one) => canBlock(one, attacker));
    if (able.length === 0) evasive += damage;
    if (!able.some(({ power }) => power >= attacker.health)) unopposed += damage;
    const position = free.findIndex((one) => able.includes(one));
    const [blocker] = position < 0 ? [] : free.splice(position, 1);
    if (blocker === undefined) through += damage;
    else if (attacker.traits & Trait.Trample) through += Math.max(0, damage - blocker.health);
  }
  const life = Math.max(1, board.life(victim));
  general[isNow ? rows.clockNow : rows.clockNext]! += share * Math.min(1.5, through / life);
  general[isNow ? rows.lethalNow : rows.lethalNext]! += share * Number(through >= life);
  general[rows.evasiveClock]! += share * Math.min(1.5, evasive / life);
  general[rows.unopposed]! += share * Math.min(1.5, unopposed / life);
}

function addHand(general: number[], board: BotBoard): void {
  const { hand } = board.self;
  const lands = hand.filter(isLand);
  const sources = [...sourcesOf(board, 'all'), ...lands.map(manaOf)];
  const next = sourcesOf(board, 'all').length + Math.min(1, lands.length);
  const open = board.isMyTurn ? [] : sourcesOf(board, 'untapped');
  const opponents = board.playersBut(board.me);
  const victims = opponents.reduce((count, seat) => count + board.creaturesOf(seat).length, 0);
  let burn = 0;
  let answers = 0;
  general[HAND.nextLand] = lands.length > 0 && board.lands < 5 ? 1 : 0;
  general[HAND.wantedLands] = Math.min(lands.length, Math.max(0, 5 - board.lands)) / 2;
  for (const card of hand) {
    if (isLand(card)) continue;
    const profile = profileOf(card);
    const price = priceOf(card.manaCost);
    const cost = costOf(board, card);
    general[HAND.spells]! += 1 / 3;
    general[HAND.worth]! += cardWorth(board, card) / 10;
    if (isCreature(card)) general[HAND.bodies]! += Math.min(12, arrivalWorth(board, card)) / 15;
    if (missingPips(price, sources) > 0) general[HAND.offColor]! += 0.5;
    else if (cost <= next) general[HAND.castable]! += Math.max(1, cost) / 6;
    if (cost > sources.length + 1) general[HAND.uncastable]! += 0.5;
    addRoles(general, HAND_ROLES, profile.onceRoles, 0.4);
    burn += profile.burn;
    if (profile.removes) answers++;
    if (profile.pumps) general[HAND.tricks]! += 0.5;
    const isFast = card.types.includes('instant') || card.keywords.includes('flash');
    if (isFast && cost <= open.length && missingPips(price, open) === 0)
      general[profile.counters ? HAND.heldCounter : HAND.heldInstant] = 1;
  }
  const life = Math.max(1, Math.min(...opponents.map((seat) => board.life(seat))));
  general[HAND.burn] = Math.min(1.5, burn / life);
  general[HAND.lethalBurn] = Number(burn >= life);
  general[HAND.answers] = Math.min(answers, victims) / 2;
}
