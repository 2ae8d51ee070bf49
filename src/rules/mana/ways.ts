/** The ways in which one object can be used for mana right now. */
import type { ObjectId } from '../../model/ids.ts';
import { ALL_MANA, SNOW } from '../../model/mana.ts';
import { Supertype, Type, type Characteristics } from '../../state/characteristics.ts';
import { Kind } from '../../state/command.ts';
import { copyFrame, type Frame } from '../../state/frame.ts';
import { countBits, joined, NONE } from '../../state/lists.ts';
import { countCounters, Flag, hasFlag, type GameObject } from '../../state/objects.ts';
import type { Restriction } from '../../state/players.ts';
import { abilitiesOf, type Listed } from '../abilities/ability-set.ts';
import type { Activated } from '../abilities/activated.ts';
import { Aspect } from '../aspects.ts';
import { activationBill, activationFrame, banOnActivating, usesLeft } from '../casting/activate.ts';
import { Claim } from '../effects/behaviour.ts';
import { memoize } from '../memo.ts';
import { canPayFixed, canTapForCost } from '../payment/needs.ts';
import { bindEvents } from '../pipeline/patterns.ts';
import type { Rules } from '../rules.ts';
import { countRepeats } from '../triggers/notice.ts';
import { tapForMana } from './abilities.ts';
import { Gain } from './gains.ts';
import type { Units } from './production.ts';

/** Other objects that an ability's cost takes. */
export interface Helpers {
  readonly candidates: readonly ObjectId[];
  readonly count: number;
  readonly claim: number;
}

export interface ManaWay {
  readonly ability: Activated;
  /** Its position in the object's text. */
  readonly index: number;
  /** Whether a payment may count on `units`. Any other way is known only by trying it. */
  readonly isCounted: boolean;
  /** It is counted, taps for one mana, and nothing restricts, adds to or waits for that. */
  readonly isSimple: boolean;
  /** Using it does something that a card can see, so it is the player's choice. */
  readonly isPlayersChoice: boolean;
  /** What it adds and then what its triggers add (CR 605.4a). Mana from snow has `SNOW` too. */
  readonly units: Units;
  /** How many of those are its own, and so have the restriction. */
  readonly own: number;
  readonly restriction: Restriction | null;
  readonly gains: number;
  readonly wants: number;
  /** The rest only bounds a way that is not counted. The mana in its cost, a mask for each: */
  readonly price: Units;
  /** How often it could be activated. It is 0 for one that something else must make possible. */
  readonly times: number;
  readonly helpers: readonly Helpers[];
  /** Everything that it could add, or `null` where that takes a trial. */
  readonly yields: readonly Units[] | null;
}

function makeWay({ ability, index }: Listed, facts: Partial<ManaWay>): ManaWay {
  const mana = ability.mana!;
  return {
    ability,
    index,
    isCounted: facts.isCounted ?? false,
    isSimple: facts.isSimple ?? false,
    isPlayersChoice: facts.isPlayersChoice ?? !mana.isAutomatic,
    units: facts.units ?? NONE,
    own: facts.own ?? 0,
    restriction: facts.restriction ?? null,
    gains: facts.gains ?? mana.gains,
    wants: facts.wants ?? mana.wants,
    price: facts.price ?? NONE,
    times: facts.times ?? 1,
    helpers: facts.helpers ?? NONE,
    yields: facts.yields ?? null,
  };
}

function snowBitOf({ supertypes }: Characteristics): number {
  return supertypes & Supertype.Snow ? SNOW : 0;
}

/** Tapping anything but a land may be worth a trigger, which makes it the player's choice. */
function isTappingWatched({ board }: Rules, { types }: Characteristics): boolean {
  return !(types & Type.Land) && (board.hears & Kind.Tap) !== 0;
}

function gainsFrom({ mana }: Activated, object: GameObject, { types }: Characteristics): number {
  let { gains } = mana!;
  if (types & Type.Land && gains & Gain.Tapped) gains |= Gain.TappedLand;
  // A token is no card for a graveyard to use.
  const buriesOnlyItself = mana!.isCountable && hasFlag(object, Flag.Token);
  return buriesOnlyItself ? gains & ~Gain.Graveyard : gains;
}

/** By `SNOW` and whether it is a land. Nearly every source is one of these. */
const simpleWays = memoize<Listed, (readonly ManaWay[] | undefined)[]>(() => []);

function simpleWaysOf(
  listed: Listed,
  object: GameObject,
  traits: Characteristics,
): readonly ManaWay[] {
  const snow = snowBitOf(traits);
  const known = simpleWays(listed);
  const variant = (snow === 0 ? 0 : 2) + (traits.types & Type.Land ? 1 : 0);
  if (known[variant] !== undefined) return known[variant];
  const units = [listed.ability.mana!.production!.constant![0]![0]! | snow];
  const gains = gainsFrom(listed.ability, object, traits);
  const way = makeWay(listed, {
    isCounted: true,
    isSimple: true,
    units,
    own: 1,
    gains,
    yields: [units],
  });
  return (known[variant] = [way]);
}

/** The counted ways come first. Using one of those rules out the others. */
export function manaWaysOf(
  game: Rules,
  object: GameObject,
  traits: Characteristics,
): readonly ManaWay[] {
  const { simpleMana, otherMana } = abilitiesOf(traits);
  const canTap = canTapForCost(game, object);
  if ((!canTap && otherMana.length === 0) || banOnActivating(game, object, true)) return NONE;
  const { hears, repricesAbilities } = game.board;
  const isUsual = otherMana.length === 0 && !(hears & Kind.TapForMana) && !repricesAbilities;
  if (isUsual && !isTappingWatched(game, traits)) return simpleWaysOf(simpleMana!, object, traits);
  const counted: ManaWay[] = [];
  const tried: ManaWay[] = [];
  for (const listed of simpleMana === null ? otherMana : [simpleMana, ...otherMana]) {
    const { zone, sorcery, cost } = listed.ability;
    if (zone !== object.zone || sorcery || (cost.tap && !canTap)) continue;
    const way = describeWay(game, object, traits, listed, counted[0]);
    if (way !== undefined) (way.isCounted ? counted : tried).push(way);
  }
  return joined(counted, tried);
}

function describeWay(
  game: Rules,
  object: GameObject,
  traits: Characteristics,
  listed: Listed,
  rival: ManaWay | undefined,
): ManaWay | undefined {
  const { ability } = listed;
  const mana = ability.mana!;
  const player = object.controller;
  const frame = activationFrame(game, player, object, ability.leastX);
  if (usesLeft(game, frame, ability) === 0) return undefined;
  const bill = activationBill(game, frame, object, ability);
  const price = [...bill.pips, ...Array<number>(bill.generic).fill(ALL_MANA)];
  const isPlayersChoice = !mana.isAutomatic || (ability.cost.tap && isTappingWatched(game, traits));
  const gains = gainsFrom(ability, object, traits);
  const helpers = helpersOf(game, frame, ability);
  const isOpen = (ability.onlyIf?.(game, frame) ?? true) && canPayFixed(game, frame, ability.cost);
  const times = isOpen ? timesPossible(game, frame, ability, helpers) : 0;
  const only = mana.production?.only;
  const restriction = only ? { only, frame } : null;
  const isForeseen = mana.isConstant || mana.isCountable;
  const own = isForeseen ? mana.production!.alternatives(game, frame) : null;
  const yields = own && foresee(game, object, ability, own, snowBitOf(traits));
  const facts = { isPlayersChoice, gains, price, times, helpers, restriction, yields };
  if (yields?.length !== 1 || times === 0 || price.length > 0 || !canCount(game, object, ability))
    return makeWay(listed, facts);
  const [units] = yields as [Units];
  const ownCount = own![0]!.length;
  if (ownCount === 0) return makeWay(listed, { ...facts, times: 0 });
  const isSimple = mana.isPlain && units.length === 1 && restriction === null && !isPlayersChoice;
  const way = makeWay(listed, { ...facts, isCounted: true, isSimple, units, own: ownCount });
  return rival === undefined || areRivals(way, rival) ? way : makeWay(listed, facts);
}

/** Two ways count as one source if they exclude each other, and differ only in their first mana. */
function areRivals(one: ManaWay, other: ManaWay): boolean {
  const bothTap = one.ability.cost.tap && other.ability.cost.tap;
  const haveSameRest = one.units.slice(1).join() === other.units.slice(1).join();
  return bothTap && one.own === 1 && other.own === 1 && haveSameRest;
}

/** Whether nothing in this game makes more of the ability than its text says. */
function canCount(game: Rules, object: GameObject, ability: Activated): boolean {
  const { isCountable, isConstant, life, claim } = ability.mana!;
  const { reads, replaces } = game.board;
  if (!isCountable || (!isConstant && reads & (Aspect.Tapped | Aspect.Mana))) return false;
  if (life > 0 && replaces & (Kind.Damage | Kind.LoseLife)) return false;
  return !(claim & Claim.Remove) || !affectsOthers(game.traits(object));
}

/** Whether other sources of mana could be worse off without it. */
export function affectsOthers(traits: Characteristics): boolean {
  const { modifiers, rules, replacers, triggers } = abilitiesOf(traits);
  return (
    modifiers.length + rules.length + replacers.length > 0 ||
    triggers.some(({ production }) => production !== null)
  );
}

function helpersOf(game: Rules, frame: Frame, { cost }: Activated): readonly Helpers[] {
  if (cost.needs.length === 0) return NONE;
  return cost.needs.map((need) => ({
    candidates: need.candidates(game, frame) as readonly ObjectId[],
    count: need.weigh ? 1 : need.count(game, frame),
    claim: need.claim,
  }));
}

/** An upper bound, by each of the things that an activation uses up. */
function timesPossible(
  game: Rules,
  frame: Frame,
  ability: Activated,
  helpers: readonly Helpers[],
): number {
  let times = ability.mana!.claim === 0 ? usesLeft(game, frame, ability) : 1;
  const limit = (stock: number, each: unknown): void => {
    if (typeof each === 'number' && each > 0) times = Math.min(times, Math.floor(stock / each));
  };
  for (const { candidates, count, claim } of helpers) {
    if (claim !== Claim.Keep || candidates.length < count) limit(candidates.length, count);
  }
  const player = game.player(frame.controller);
  for (const action of ability.cost.definition.actions ?? NONE) {
    if (action.effect === 'payLife') limit(Math.max(0, player.life), action.amount);
    if (action.effect === 'payEnergy')
      limit(countCounters(player.counters, 'energy'), action.amount);
    if (action.effect === 'removeCounters' && action.from.select === 'self' && !action.upTo)
      limit(countCounters(game.object(frame.source).counters, action.counter), action.count);
  }
  return times;
}

/** Adds what triggered mana abilities would. It is `null` if only a trial can tell. */
function foresee(
  game: Rules,
  object: GameObject,
  ability: Activated,
  alternatives: readonly Units[],
  snow: number,
): Units[] | null {
  const withSnow = (units: Units): Units => (snow === 0 ? units : units.map((unit) => unit | snow));
  if (!ability.cost.tap || !(game.board.hears & Kind.TapForMana)) return alternatives.map(withSnow);
  const yields: Units[] = [];
  for (const own of alternatives) {
    const types = own.reduce((mask, unit) => mask | unit, 0);
    // Where a trigger copies the type, a choice of types is a choice of all that is added.
    if (game.board.copiesMana && own.some((unit) => countBits(unit) > 1)) return null;
    const extra = types === 0 ? NONE : triggeredMana(game, object, types);
    if (extra === null) return null;
    yields.push([...withSnow(own), ...extra]);
  }
  return yields;
}

function triggeredMana(outer: Rules, object: GameObject, types: number): Units | null {
  const game = outer.within('produced', { types, isComplete: true, isColorRead: false });
  const event = tapForMana(object);
  const extra: number[] = [];
  for (const { rule, frame: listening, delayed } of game.board.triggers) {
    const { production, patterns, definition, intervening } = rule;
    if (!production || !patterns.some((one) => one.matches(game, listening, event))) continue;
    const frame = copyFrame(listening);
    bindEvents(game, frame, definition.bind, [event], false);
    const alternatives = production.alternatives(game, frame);
    const isLimited = definition.oncePerTurn || delayed?.repeats === false || intervening !== null;
    const doesMore = definition.effects.length > 1;
    if (isLimited || doesMore || alternatives.length > 1 || production.only !== null) return null;
    if (production.players(game, frame)[0] !== object.controller) continue;
    const source = game.recall(frame.source);
    const snow = source === undefined ? 0 : snowBitOf(game.traits(source));
    const times = delayed === null ? 1 + countRepeats(game, game.board, frame) : 1;
    for (let time = 0; time < times; time++)
      extra.push(...alternatives[0]!.map((unit) => unit | snow));
  }
  return extra;
}
