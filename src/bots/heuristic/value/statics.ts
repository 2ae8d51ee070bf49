/** What continuous effects are worth to the bot, for a turn or for good. */
import type {
  Ability,
  Change,
  Duration,
  EventPattern,
  Selector,
  Static,
} from '../../../model/definition/index.ts';
import { contains } from '../../../model/definition/walk.ts';
import type { ObjectView } from '../../../model/view.ts';
import { COLORS, FLAG_KEYWORDS, isOneOf } from '../../../model/words.ts';
import { weakestOpponent } from '../combat/attacks.ts';
import { Timing, isBeforeAttack, isCreature, isReady, type BotBoard } from '../reading/board.ts';
import { totalOver } from '../reading/crowd.ts';
import { manaAtHand, manaOf } from '../reading/mana.ts';
import { profileOf, type Pump } from '../reading/profile.ts';
import { sum, type ValueScope } from '../reading/scope.ts';
import { deathValue, growthValue } from './objects.ts';
import { tapPrice, trickWorth } from './tricks.ts';
import { CARD, keywordWorth, lifePrice, worthOf, bodyWorth } from './worth.ts';

/** The guess for an effect that helps its controller in a way that is not modelled. */
const MINOR = 0.6;

/** A `round` reaches through the opponents' next turns. */
export type Span = 'turn' | 'round' | 'lasting';

export function spanOf(until: Duration): Span {
  if (until === 'forever') return 'lasting';
  if (typeof until === 'object') return 'while' in until ? 'lasting' : 'round';
  return until === 'endOfTurn' || until === 'endOfCombat' ? 'turn' : 'round';
}

export function staticValue(scope: ValueScope, rule: Static, span: Span): number {
  const { board } = scope;
  const lasts = span === 'lasting';
  const each = (what: Selector, value: (object: ObjectView) => number): number =>
    totalOver(scope.objects(what), value);
  switch (rule.static) {
    case 'modify':
      return each(rule.what, (object) => changesValue(scope, object, rule.changes, span));
    case 'combat':
      return each(rule.what, (object) => {
        const side = board.side(object);
        if (rule.rule === 'cantAttack' || rule.rule === 'cantBlock') {
          if (lasts) return lockValue(board, object) * (rule.rule === 'cantAttack' ? 0.6 : 0.35);
          return -side * tapPrice(board, object);
        }
        if (rule.rule === 'mustAttack' || rule.rule === 'mustBlock') return -side * 0.2;
        const attacks =
          board.isMyTurn && (isBeforeAttack(board) ? isReady(object) : object.attacking !== null);
        if (attacks) board.timing |= Timing.BeforeCombat;
        return side * (lasts || attacks ? 0.4 * object.power : 0.01);
      });
    case 'forbid': {
      const { on, subject } = rule.event;
      if (on !== 'untap' || subject === undefined) return 0;
      return each(subject, (object) => lockValue(board, object) * (lasts ? 0.9 : 0.25));
    }
    case 'rule':
      if (rule.rule !== 'doesNotUntap') return MINOR;
      return each(rule.what, (object) => lockValue(board, object) * (lasts ? 0.9 : 0.25));
    case 'replace':
      return !lasts && rule.with.replace === 'prevent' && isForAllOrMe(rule.event)
        ? fogWorth(board)
        : MINOR;
    case 'permit': {
      // What can be played only this turn takes mana that is left, or a land drop.
      const spare = manaAtHand(board) - scope.unpaid;
      const hasLandDrop = board.isMyTurn && board.self.landsPlayed === 0;
      const use = span === 'turn' ? Math.min(0.8, 0.3 * spare + 0.3 * Number(hasLandDrop)) : 0.8;
      return use * CARD * Math.min(3, scope.select(rule.what).length);
    }
    default:
      return MINOR;
  }
}

function isForAllOrMe({ subject, source }: EventPattern): boolean {
  return (
    source?.select !== 'bound' &&
    (subject === undefined || contains(subject, ({ select }) => select === 'you'))
  );
}

/** The damage of an attack on the bot, once blockers are known. */
function fogWorth(board: BotBoard): number {
  if (board.isMyTurn || board.view.step !== 'declareBlockers') return 0;
  const unblocked = board
    .creaturesOf(board.view.active)
    .filter(({ attacking }) => attacking?.blocked === false);
  board.timing |= Timing.Urgent;
  return lifePrice(board.self.life, sum(unblocked.map(({ power }) => Math.max(0, power))));
}

function lockValue(board: BotBoard, object: ObjectView): number {
  return board.isLocked(object) ? 0 : deathValue(board, object);
}

function changesValue(
  scope: ValueScope,
  object: ObjectView,
  changes: readonly Change[],
  span: Span,
): number {
  const { board } = scope;
  const lasts = span === 'lasting';
  const side = board.side(object);
  const boost: Pump = { power: 0, toughness: 0, keywords: [] };
  let value = 0;
  for (const change of changes) {
    switch (change.change) {
      case 'boost':
        boost.power += scope.amount(change.power);
        boost.toughness += scope.amount(change.toughness);
        break;
      case 'base':
        boost.power += scope.amount(change.power ?? object.power) - object.power;
        boost.toughness += scope.amount(change.toughness ?? object.toughness) - object.toughness;
        break;
      case 'addTypes':
        // A view does not show a Vehicle's size, so that is guessed from its cost.
        if (change.types?.includes('creature') && changes.length === 1 && !isCreature(object)) {
          boost.power = boost.toughness = object.manaValue + 1;
        }
        break;
      case 'gain':
        value += side * gainWorth(change.abilities, boost) * (lasts ? 1 : 0.3);
        break;
      case 'lose':
        if (lasts) value -= side * (profileOf(object).lasting + 0.6 * object.keywords.length);
        break;
      case 'control':
        if (side > 0) break;
        if (lasts) value += 2 * worthOf(board, object);
        else if (board.isMyTurn && isBeforeAttack(board)) value += 0.7 * object.power;
        break;
      case 'setColors':
        // CR 702.11d: with hexproof from its own colours, more colours are more protection.
        if (
          change.colors.length === COLORS.length &&
          board.creaturesOf(object.controller).some(grantsHexproofFrom)
        ) {
          boost.keywords.push('hexproof');
        }
        break;
      case 'copy': {
        const [model] = scope.objects(change.of);
        const gain = model ? worthOf(board, model) - worthOf(board, object) : 0;
        if (isCreature(object)) value += side * gain * (lasts ? 1 : 0.2);
        break;
      }
      default:
        break;
    }
  }
  if (!isCreature(object)) {
    const comesAlive =
      lasts && changes.some((one) => one.change === 'addTypes' && one.types?.includes('creature'));
    return (
      value +
      side *
        (comesAlive
          ? bodyWorth(boost.power, boost.toughness, boost.keywords) + 0.2 * Number(isReady(object))
          : animationWorth(scope, object, boost))
    );
  }
  scope.pumped = { creature: object, power: boost.power, toughness: boost.toughness };
  if (span === 'round' && side < 0 && !board.isLocked(object)) {
    value += 0.4 * Math.min(object.power, -boost.power);
  }
  if (!lasts) return value + side * trickWorth(board, object, boost);
  if (side > 0 && boost.power > 0 && board.isMyTurn) board.timing |= Timing.BeforeCombat;
  for (const keyword of boost.keywords) {
    const isNew = !object.keywords.includes(keyword) || isAttached(scope, object);
    if (isNew) value += side * keywordWorth(keyword, object.power + boost.power);
  }
  // Of two carriers that gain as much, the better creature makes more of it.
  const preference = boost.power >= 0 && side > 0 ? 0.03 * worthOf(board, object) : 0;
  return value + growthValue(board, object, boost.power, boost.toughness) + preference;
}

function grantsHexproofFrom({ abilities }: ObjectView): boolean {
  return contains(abilities, ({ keyword }) => keyword === 'hexproof from');
}

/** A permanent that becomes a creature of this size is worth an attack that it would survive. */
function animationWorth({ board, unpaid }: ValueScope, object: ObjectView, size: Pump): number {
  const attacks = board.isMyTurn && isBeforeAttack(board) && isReady(object);
  // Its own mana cannot pay for it, since it has to stay untapped.
  if (size.power <= 0 || !attacks || (manaOf(object) !== 0 && unpaid >= manaAtHand(board)))
    return 0;
  const isMatched = board.view.battlefield.some(
    (one) =>
      board.side(one) < 0 &&
      isCreature(one) &&
      !one.tapped &&
      (!object.keywords.includes('flying') || one.keywords.includes('flying')) &&
      !board.isLocked(one) &&
      (one.power >= size.toughness || one.toughness > size.power),
  );
  if (isMatched) return 0;
  board.timing |= Timing.BeforeCombat;
  return lifePrice(board.life(weakestOpponent(board)), size.power) + profileOf(object).tapYield;
}

function isAttached({ board, source }: ValueScope, object: ObjectView): boolean {
  return source !== undefined && board.hostOf(source) === object;
}

/** Adds the keywords to the boost, and returns the worth of the other abilities. */
function gainWorth(abilities: readonly Ability[], boost: Pump): number {
  let worth = 0;
  for (const ability of abilities) {
    if (ability.ability === 'keyword' && isOneOf(FLAG_KEYWORDS, ability.keyword)) {
      boost.keywords.push(ability.keyword);
    } else {
      worth += 1;
    }
  }
  return worth;
}

/** What an Aura or Equipment does for the bot while it is on this host. */
export function attachedValue(scope: ValueScope, attachment: ObjectView, host: ObjectView): number {
  const outer = scope.host;
  scope.host = host;
  let value = 0;
  for (const { rule } of profileOf(attachment).statics) {
    const isOnHost =
      rule.static === 'forbid' || ('what' in rule && rule.what?.select === 'attached');
    if (isOnHost) value += staticValue(scope, rule, 'lasting');
  }
  scope.host = outer;
  return value === 0 ? scope.board.side(host) * MINOR : value;
}
