/** CR 605: mana abilities, which resolve at once. */
import type { ActivatedAbility, Cost, Effect, EffectOf } from '../../model/definition/index.ts';
import { contains } from '../../model/definition/walk.ts';
import { Kind, makeCommand, type Command } from '../../state/command.ts';
import type { Frame } from '../../state/frame.ts';
import type { GameObject } from '../../state/objects.ts';
import type { Activated } from '../abilities/activated.ts';
import { Aspect, aspectsRead } from '../aspects.ts';
import { copyContext } from '../context.ts';
import { Claim } from '../effects/behaviour.ts';
import { runEffects } from '../effects/load.ts';
import { isHeardByCards, report } from '../pipeline/perform.ts';
import type { Rules } from '../rules.ts';
import { isLandManaWatched, reportLandMana } from '../triggers/reports.ts';
import { gainsOf, wantsOf } from './gains.ts';
import { loadProduction, type Production } from './production.ts';

/** What a mana ability is like, whatever has it. */
export interface ManaAbility {
  /** What it adds, where its first effect says so. */
  readonly production: Production | null;
  /** It costs only {T}, and does nothing but add mana. */
  readonly isPlain: boolean;
  /** It may cost mana as well. Nobody need be asked before a payment uses it. */
  readonly isAutomatic: boolean;
  /**
   * It costs and does at most this: tapping or sacrificing its source, and a fixed change of life.
   * Such abilities do not get in each other's way, so a payment can count them.
   */
  readonly isCountable: boolean;
  /** What its cost does to its source. */
  readonly claim: number;
  /** The life that a countable one takes. */
  readonly life: number;
  /** What it adds, and whether it can be activated, are the same in every game. */
  readonly isConstant: boolean;
  /** The aspects that its use and its mana depend on, other than its own source. */
  readonly reads: number;
  readonly gains: number;
  readonly wants: number;
  readonly readsItsColor: boolean;
  readonly readsHand: boolean;
}

const LIBRARY_EFFECTS: readonly unknown[] = ['draw', 'mill', 'surveil', 'search', 'dig'];

/** Leaves out the abilities that the effects create or grant, and the tokens that have some. */
function ownEffects(effects: readonly Effect[]): Effect[] {
  return effects.flatMap((effect) => {
    if (effect.effect === 'if')
      return [effect, ...ownEffects([...effect.then, ...(effect.otherwise ?? [])])];
    if (effect.effect === 'oneOf') return [effect, ...ownEffects(effect.options.flat())];
    if (effect.effect === 'modes') return [effect, ...ownEffects(effect.modes.flat())];
    const isNesting =
      effect.effect === 'may' || effect.effect === 'forEach' || effect.effect === 'forEachColor';
    return isNesting ? [effect, ...ownEffects(effect.effects)] : [effect];
  });
}

/** CR 605.1a. */
function isManaAbility({ targets, cost, effects }: ActivatedAbility): boolean {
  const own = ownEffects([...(cost.actions ?? []), ...effects]);
  if (targets !== undefined || cost.loyalty !== undefined) return false;
  if (!own.some(({ effect }) => effect === 'addMana')) return false;
  return !own.some((one) => {
    if (one.effect !== 'move') return LIBRARY_EFFECTS.includes(one.effect);
    return one.to === 'library' || contains(one.what, (node) => node.select === 'top');
  });
}

function claimOnSource(cost: Cost): number {
  let claim: number = cost.tap ? Claim.Tap : 0;
  for (const action of cost.actions ?? []) {
    if (!('what' in action) || action.what.select !== 'self') continue;
    if (action.effect === 'tap') claim |= Claim.Tap;
    if (['sacrifice', 'discard', 'move'].includes(action.effect)) claim |= Claim.Remove;
  }
  return claim;
}

/** The life that an effect takes, or `undefined` if it does anything that cannot be counted. */
function lifeTakenBy(effect: Effect): number | undefined {
  switch (effect.effect) {
    case 'addMana':
    case 'defineX':
      return 0;
    case 'if':
      return [...effect.then, ...(effect.otherwise ?? [])].every((one) => one.effect === 'addMana')
        ? 0
        : undefined;
    case 'gainLife':
      return effect.player.select === 'you' ? 0 : undefined;
    case 'payLife':
    case 'loseLife':
      return typeof effect.amount === 'number' ? effect.amount : undefined;
    case 'damage': {
      const [{ amount, to }, ...more] = effect.parts as [EffectOf<'damage'>['parts'][number]];
      return typeof amount === 'number' && to.select === 'you' && more.length === 0
        ? amount
        : undefined;
    }
    default:
      return undefined;
  }
}

function onlyAdds({ effect }: Effect): boolean {
  return effect === 'addMana' || effect === 'defineX' || effect === 'if';
}

/** What payments themselves change, so that an amount which reads it cannot be counted on. */
const CHANGED_BY_PAYING = Aspect.Tapped | Aspect.Mana | Aspect.Life;

/** What the actions of a cost can use up, or need, without naming it. */
const USED_BY_COSTS =
  Aspect.Permanents | Aspect.Zones | Aspect.Tapped | Aspect.Life | Aspect.History | Aspect.Timing;

/** `null` for any other ability. */
export function loadManaAbility(definition: ActivatedAbility): ManaAbility | null {
  if (!isManaAbility(definition)) return null;
  const { cost, effects, onlyIf } = definition;
  const production = loadProduction(effects);
  const claim = claimOnSource(cost);
  const reads = aspectsRead([effects, onlyIf]);
  const isConstant = production !== null && production.constant !== null && onlyIf === undefined;
  const isLimited = Boolean(definition.once ?? definition.oncePerTurn ?? definition.perTurn);
  const costsOnly = (...keys: string[]): boolean =>
    Object.keys(cost).every((key) => keys.includes(key));
  const isPure = ownEffects(effects).every(onlyAdds) && !production?.only?.rider && !isLimited;
  const isAutomatic = isPure && production !== null && costsOnly('tap', 'mana');
  const lives = [
    ...(cost.actions ?? []).map((action) =>
      action.effect === 'sacrifice' && action.what.select === 'self' ? 0 : lifeTakenBy(action),
    ),
    ...effects.map(lifeTakenBy),
  ];
  const readsHand = contains([cost, effects, onlyIf], (node) => node.zone === 'hand');
  const isSteady =
    isConstant || (claim === Claim.Tap && !(reads & CHANGED_BY_PAYING) && !readsHand);
  const isSimple = costsOnly('tap', 'actions') && claim !== 0 && !lives.includes(undefined);
  const life = lives.reduce<number>((total, one) => total + (one ?? 0), 0);
  const isCountable = production !== null && isSimple && isSteady && !isLimited && !definition.zone;
  const ownReads = (isConstant ? 0 : reads | Aspect.Permanents) | (life > 0 ? Aspect.Life : 0);
  const takesOthers = isLimited || (cost.actions ?? []).length > 0 || !isConstant;
  return {
    production,
    isPlain: isAutomatic && cost.tap === true && cost.mana === undefined,
    isAutomatic,
    isCountable,
    claim,
    life,
    isConstant,
    reads: !isCountable && takesOthers ? reads | aspectsRead(cost) | USED_BY_COSTS : ownReads,
    readsHand,
    gains: gainsOf(cost, ownEffects([...(cost.actions ?? []), ...effects])),
    wants: wantsOf(cost.actions) | (isConstant ? 0 : wantsOf([effects, onlyIf])),
    readsItsColor: contains(
      effects.slice(1),
      (node) => node.colors === 'chosen' || node.test === 'chosen',
    ),
  };
}

export function tapForMana(source: Pick<GameObject, 'id' | 'controller'>): Command {
  return makeCommand(Kind.TapForMana, source.id, source.controller);
}

/** CR 106.12a. The mana has been added. */
export function reportTappedForMana(game: Rules, event: Command, types: number): void {
  if (types === 0 || !isHeardByCards(game, Kind.TapForMana)) return;
  report(game.within('produced', { types, isComplete: true, isColorRead: false }), [event]);
}

/** CR 605.3b. Its cost has been paid. */
export function resolveManaAbility(game: Rules, frame: Frame, ability: Activated): void {
  const { tap } = ability.cost;
  const isWatched = !tap && isLandManaWatched(game, game.recall(frame.source));
  const isColorRead = ability.mana!.readsItsColor || (tap && game.board.copiesMana) || isWatched;
  const produced = { types: 0, isComplete: false, isColorRead, isTapped: tap };
  const context = copyContext(game.context);
  context.produced = produced;
  context.resolution = { controller: frame.controller, key: '', copies: [] };
  runEffects(game.inContext(context), frame, ability.program.effects);
  if (isWatched) reportLandMana(game, frame.source, frame.controller, produced.types);
  if (tap)
    reportTappedForMana(
      game,
      tapForMana({ id: frame.source, controller: frame.controller }),
      produced.types,
    );
}
