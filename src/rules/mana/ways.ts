/** The ways in which one object can be used for mana right now. */
import type { ObjectId } from '../../model/ids.ts';
import { ALL_MANA, SNOW } from '../../model/mana.ts';
import { Supertype, Type, type Characteristics } from '../../state/characteristics.ts';
import { Kind } from '../../state/command.ts';
import { copyFrame, type Frame } from '../../state/frame.ts';
import { appended, countBits, joined, NONE } from '../../state/lists.ts';
import { countCounters, Flag, hasFlag, type GameObject } from '../../state/objects.ts';
import type { Restriction } from '../../state/players.ts';
import { Zone } from '../../state/zones.ts';
import { abilitiesOf, type Listed } from '../abilities/ability-set.ts';
import type { Activated } from '../abilities/activated.ts';
import { Aspect } from '../aspects.ts';
import { activationBill, activationFrame, banOnActivating, usesLeft } from '../casting/activate.ts';
import { Claim } from '../effects/behaviour.ts';
import { memoize } from '../memo.ts';
import { allowedFor, isLifePaymentBanned } from '../payment/bans.ts';
import { typesPayableWithLife } from '../payment/life-for-mana.ts';
import { canPayFixed } from '../payment/needs.ts';
import { bindEvents } from '../pipeline/patterns.ts';
import type { Rules } from '../rules.ts';
import { countRepeats } from '../triggers/notice.ts';
import { isLandManaWatched } from '../triggers/reports.ts';
import { tapForMana } from './abilities.ts';
import { Gain } from './gains.ts';
import { asProduced, type Units } from './production.ts';
import { makeSource, type ManaSource } from './sources.ts';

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

type WayDraft = { -readonly [Key in keyof ManaWay]: ManaWay[Key] };

/** A way that must be tried, and of which nothing is known yet. */
function draftWay({ ability, index }: Listed, gains: number): WayDraft {
  const { isAutomatic, wants } = ability.mana!;
  return {
    ability,
    index,
    isCounted: false,
    isSimple: false,
    isPlayersChoice: !isAutomatic,
    units: NONE,
    own: 0,
    restriction: null,
    gains,
    wants,
    price: NONE,
    times: 1,
    helpers: NONE,
    yields: null,
  };
}

function countAs(way: WayDraft, units: Units, own: number): void {
  way.isCounted = true;
  way.units = units;
  way.own = own;
  way.isSimple =
    way.ability.mana!.isPlain &&
    units.length === 1 &&
    way.restriction === null &&
    !way.isPlayersChoice;
}

function snowBitOf({ supertypes }: Characteristics): number {
  return supertypes & Supertype.Snow ? SNOW : 0;
}

/** Tapping anything but a land may be worth a trigger, which makes it the player's choice. */
export function isTappingWatched({ board }: Rules, types: number): boolean {
  return !(types & Type.Land) && (board.hears & Kind.Tap) !== 0;
}

function gainsFrom({ mana }: Activated, { types }: Characteristics, isToken: boolean): number {
  let { gains } = mana!;
  if (types & Type.Land && gains & Gain.Tapped) gains |= Gain.TappedLand;
  // A token is no card for a graveyard to use.
  const buriesOnlyItself = mana!.isCountable && isToken;
  return buriesOnlyItself ? gains & ~Gain.Graveyard : gains;
}

/** By `SNOW` and whether it is a land. Nearly every source is one of these. */
const simpleWays = memoize<Listed, (readonly ManaWay[] | undefined)[]>(() => []);

/** For a permanent whose mana abilities are all simple. */
export function simpleSource(id: ObjectId, traits: Characteristics): ManaSource {
  const listed = abilitiesOf(traits).simpleMana!;
  const snow = snowBitOf(traits);
  const variant = (snow === 0 ? 0 : 2) + (traits.types & Type.Land ? 1 : 0);
  const known = simpleWays(listed);
  if (known[variant] === undefined) {
    const units = [listed.ability.mana!.production!.constant![0]![0]! | snow];
    const way = draftWay(listed, gainsFrom(listed.ability, traits, false));
    way.yields = [units];
    countAs(way, units, 1);
    known[variant] = [way];
  }
  return makeSource(id, known[variant]);
}

/** The counted ways come first. Using one of those rules out the others. */
export function manaWaysOf(
  game: Rules,
  object: GameObject,
  traits: Characteristics,
  canTap: boolean,
): readonly ManaWay[] {
  const { simpleMana, otherMana } = abilitiesOf(traits);
  if (banOnActivating(game, object.controller, object, true)) return NONE;
  const counted: ManaWay[] = [];
  const tried: ManaWay[] = [];
  for (const listed of simpleMana === null ? otherMana : [simpleMana, ...otherMana]) {
    const { zone, sorcery, cost, definition } = listed.ability;
    if (zone !== object.zone || sorcery || definition.instant || (cost.tap && !canTap)) continue;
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
  const { production, isConstant, isCountable } = ability.mana!;
  const frame = activationFrame(game, object.controller, object, ability.leastX);
  if (usesLeft(game, frame, ability) === 0) return undefined;
  if (game.board.barsAbilities && isLifePaymentBanned(game, frame, ability.cost, true))
    return undefined;
  const way = draftWay(listed, gainsFrom(ability, traits, hasFlag(object, Flag.Token)));
  const bill = activationBill(game, frame, object, ability);
  const { pips, generic } = bill;
  const byLife = pips.length === 0 ? 0 : typesPayableWithLife(game, bill);
  way.price = byLife === 0 ? pips : pips.filter((pip) => !(pip & byLife));
  for (let left = generic; left > 0; left--) way.price = appended(way.price, ALL_MANA);
  way.isPlayersChoice ||= ability.cost.tap && isTappingWatched(game, traits.types);
  way.helpers = helpersOf(game, frame, ability);
  if (way.helpers.length > 0 && !isCountable && mayFreeSources(game, way.helpers))
    way.gains |= Gain.Sources | Gain.Other;
  const isOpen = (ability.onlyIf?.(game, frame) ?? true) && canPayFixed(game, frame, ability.cost);
  way.times = isOpen ? timesPossible(game, frame, ability, way.helpers) : 0;
  if (production?.only) way.restriction = { only: production.only, frame };
  if (!isConstant && !isCountable) return way;
  const printed = production!.alternatives(game, frame);
  const own =
    ability.cost.tap && game.board.changesMana ? asProduced(game, object, printed) : printed;
  way.own = Math.min(...own.map(({ length }) => length));
  way.yields = foresee(game, object, way, own, snowBitOf(traits));
  if (
    way.yields?.length !== 1 ||
    way.times === 0 ||
    way.price.length > 0 ||
    !canCount(game, object, ability)
  )
    return way;
  const units = way.yields[0]!;
  const { length } = own[0]!;
  if (length === 0) way.times = 0;
  else if (rival === undefined || (length === 1 && isRival(rival, ability, units)))
    countAs(way, units, length);
  return way;
}

/** Whether taking one of them away could lift a ban, or put a source of mana into a graveyard. */
function mayFreeSources(game: Rules, helpers: readonly Helpers[]): boolean {
  const frees = (id: ObjectId): boolean => {
    const { manaIn, rules, modifiers } = abilitiesOf(game.traits(game.object(id)));
    if (manaIn & (1 << Zone.Graveyard) || modifiers.some(({ strips }) => strips)) return true;
    return rules.some((rule) => rule.name === 'cantActivate');
  };
  return helpers.some(({ candidates, claim }) => claim & Claim.Remove && candidates.some(frees));
}

/** Two ways count as one source if they exclude each other, and differ only in their first mana. */
function isRival(counted: ManaWay, { cost }: Activated, units: Units): boolean {
  if (
    !cost.tap ||
    !counted.ability.cost.tap ||
    counted.own !== 1 ||
    counted.units.length !== units.length
  )
    return false;
  return units.every((unit, position) => position === 0 || unit === counted.units[position]);
}

/** Whether nothing in this game makes more of the ability than its text says. */
function canCount(game: Rules, object: GameObject, ability: Activated): boolean {
  const { isCountable, isConstant, life, claim } = ability.mana!;
  const { reads } = game.layers;
  const { replaces } = game.board;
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
    candidates: allowedFor(game, frame, need),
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
  way: ManaWay,
  alternatives: readonly Units[],
  snow: number,
): readonly Units[] | null {
  if (!way.ability.cost.tap && isLandManaWatched(game, object)) return null;
  const isWatched = way.ability.cost.tap && (game.board.hears & Kind.TapForMana) !== 0;
  if (!isWatched && snow === 0) return alternatives;
  const withSnow = (units: Units): Units => units.map((unit) => unit | snow);
  if (!isWatched) return alternatives.map(withSnow);
  const yields: Units[] = [];
  for (const own of alternatives) {
    const types = own.reduce((mask, unit) => mask | unit, 0);
    const extra = types === 0 ? NONE : triggeredMana(game, object, types);
    if (extra === null) return null;
    // Where a trigger reads the type, a choice of types is a choice of all that is added, and is made at once.
    // A filter is tried anyway, and this then bounds it.
    const isChosen = own.some((unit) => countBits(unit) > 1);
    const isBounded = way.price.length > 0 && extra.length === 0;
    if (game.board.copiesMana && isChosen && !isBounded) return null;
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
    const times = delayed === null ? 1 + countRepeats(game, game.board, frame, [event]) : 1;
    for (let time = 0; time < times; time++)
      extra.push(...alternatives[0]!.map((unit) => unit | snow));
  }
  return extra;
}
