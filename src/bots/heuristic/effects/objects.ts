/** Effects on objects. */
import type { CardFace, EffectOf } from '../../../model/definition/index.ts';
import { contains } from '../../../model/definition/walk.ts';
import type { ObjectView } from '../../../model/view.ts';
import { FLAG_KEYWORDS, isOneOf, type FlagKeyword } from '../../../model/words.ts';
import { Timing, isBeforeAttack, isObject, type BotBoard } from '../reading/board.ts';
import { profileOf } from '../reading/profile.ts';
import { UNSEEN, sum, ValueScope } from '../reading/scope.ts';
import { over } from '../value/choices.ts';
import { makesTooMany } from '../value/enough.ts';
import {
  counterValue,
  countersValue,
  damageValue,
  deathValue,
  turningGain,
} from '../value/objects.ts';
import { attachedValue } from '../value/statics.ts';
import { tapPrice, untapWorth } from '../value/tricks.ts';
import { CARD, WIN, arrivalWorth, bodyWorth, worthOf } from '../value/worth.ts';
import {
  NEUTRAL,
  SMALL,
  flat,
  gain,
  harm,
  overObjects,
  sizeOf,
  type EffectEntry,
  type Entries,
} from './entry.ts';
import { discardValue, movesValue } from './moving.ts';
import { yieldOf } from './table.ts';
import { triggerValue } from '../value/effects.ts';

/** The value of making tokens that are of no use, and that bring the game near its limits. */
const FLOOD = -WIN / 4;

// eslint-disable-next-line @typescript-eslint/explicit-function-return-type -- its keys are its type
export function objectEntries() {
  const turning: EffectEntry<EffectOf<'transform' | 'turnFaceUp'>> = {
    role: 'growth',
    typical: 0,
    value: (scope, { what, as }) =>
      overObjects(
        scope,
        what,
        as,
        (one) => scope.board.side(one) * Math.max(1, turningGain(scope.board, one)),
      ),
  };
  return {
    damage: {
      role: 'damage',
      typical: ({ parts }) => 0.5 * sizeOf(parts[0]?.amount ?? 0),
      value: dealingValue,
    },
    move: {
      role: ({ to }) =>
        to === 'hand' || to === 'battlefield' ? 'cards' : to === 'exile' ? 'removal' : 'selection',
      typical: ({ to, what }) => {
        if (to === 'exile' && what.select === 'self') return 0;
        return to === 'hand' || to === 'battlefield' ? 2.4 : SMALL;
      },
      value: movesValue,
    },
    destroy: {
      role: 'removal',
      typical: 2.8,
      value: (scope, { what, as }) =>
        overObjects(scope, what, as, (one) =>
          one.keywords.includes('indestructible') ? 0 : deathValue(scope.board, one),
        ),
    },
    sacrifice: {
      role: ({ player }) => (player.select === 'you' ? 'other' : 'removal'),
      typical: ({ player }) => harm(player, 2),
      value: (scope, { what, as }) =>
        overObjects(
          scope,
          what,
          as,
          (one) => deathValue(scope.board, one) + sacrificePayoff(scope.board, one),
        ),
    },
    discard: {
      role: 'discard',
      typical: ({ what }) => (what.select === 'choice' ? harm(what.by, 1.8) : -1.8),
      value: discardValue,
    },
    counter: {
      role: 'counterspell',
      typical: 2.8,
      value: (scope, { what, as }) =>
        overObjects(scope, what, as, (spell) => counterValue(scope.board, spell)),
    },
    tap: {
      role: 'other',
      typical: SMALL,
      value: (scope, { what, as }) =>
        overObjects(scope, what, as, (object) => {
          const { board } = scope;
          if (board.side(object) < 0 && !board.isMyTurn) board.timing |= Timing.BeforeCombat;
          const bonus = object.tapped ? 0 : profileOf(object).tapYield;
          return board.side(object) * (bonus - tapPrice(board, object));
        }),
    },
    untap: {
      role: 'other',
      typical: SMALL,
      value: (scope, { what, as }) =>
        overObjects(scope, what, as, (one) => scope.board.side(one) * untapWorth(scope.board, one)),
    },
    transform: turning,
    turnFaceUp: turning,
    turnFaceDown: {
      role: 'removal',
      typical: SMALL,
      value: (scope, { what, as }) => overObjects(scope, what, as, (one) => -scope.board.side(one)),
    },
    attach: { role: 'growth', typical: SMALL, value: attachValue },
    fight: { role: 'removal', typical: SMALL, value: fightValue },
    takeFromNeighbor: {
      role: 'removal',
      typical: SMALL,
      value: (scope, { what }) =>
        sum(
          scope.objects(what).map((one) => -2 * scope.board.side(one) * worthOf(scope.board, one)),
        ),
    },
    exchangeControl: {
      role: 'removal',
      typical: SMALL,
      value: (scope, { first, second }) => {
        const swapped = [...scope.objects(first), ...scope.objects(second)];
        return sum(swapped.map((one) => -2 * scope.board.side(one) * worthOf(scope.board, one)));
      },
    },
    putCounters: {
      role: 'growth',
      // Counters on every creature are worth several on one.
      typical: ({ on }) => (on.select === 'all' ? 3.5 : 1.3),
      value: (scope, { on, as, counters }) =>
        overObjects(scope, on, as, (object) =>
          sum(
            counters.map(({ counter, count }) =>
              countersValue(scope.board, object, counter, scope.amount(count)),
            ),
          ),
        ),
    },
    removeCounters: {
      ...NEUTRAL,
      value: (scope, effect) =>
        overObjects(scope, effect.from, effect.as, (one) => removalValue(scope, one, effect)) +
        (effect.onto
          ? overObjects(scope, effect.onto, undefined, (one) => scope.board.side(one))
          : 0),
    },
    copyCounters: {
      role: 'growth',
      typical: SMALL,
      value: (scope, { on, from, as }) =>
        overObjects(scope, on ?? from, as, (one) => 2 * scope.board.side(one)),
    },
    createTokens: {
      role: 'tokens',
      typical: ({ count, token }) =>
        sizeOf(count) * ('copyOf' in token ? 3 : faceWorth(token.face)),
      value: (scope, effect) =>
        makesTooMany(scope, effect)
          ? FLOOD
          : gain(scope, effect.player, scope.amount(effect.count) * tokenWorth(scope, effect)),
    },
    copy: {
      role: 'cards',
      typical: 2.8,
      value: (scope, { what, as, player }) =>
        overObjects(scope, what, as, (model) => scope.board.side(model) * copyWorth(model)) ||
        gain(scope, player, CARD),
    },
    cast: flat('cards', CARD),
    mark: {
      role: ({ mark }) => (mark === 'monarch' ? 'cards' : 'other'),
      typical: ({ mark }) => (mark === 'monarch' ? 2 * CARD : SMALL),
      value: (scope, { mark, what, as }) =>
        mark === 'monarch'
          ? gain(scope, what, 2 * CARD)
          : overObjects(
              scope,
              what,
              as,
              (one) => scope.board.side(one) * markWorth(scope, one, mark),
            ),
    },
    unlock: { role: 'other', typical: SMALL, value: () => CARD },
    heal: NEUTRAL,
    pair: {
      role: 'growth',
      typical: SMALL,
      value: (scope, { what, as }) => overObjects(scope, what, as, () => 1),
    },
    unattach: NEUTRAL,
    removeFromCombat: NEUTRAL,
    phaseOut: NEUTRAL,
    note: NEUTRAL,
    noteNumber: NEUTRAL,
    keepSecret: NEUTRAL,
    secretNumbers: NEUTRAL,
    revealSecret: NEUTRAL,
    apportion: NEUTRAL,
    // With a third player to send it at, an attack on the bot is turned away.
    reselect: {
      role: 'other',
      typical: SMALL,
      value: (scope, { what, as }) =>
        overObjects(scope, what, as, (one) =>
          scope.board.side(one) < 0 && scope.board.view.players.length > 2 ? 0.5 * one.power : 0,
        ),
    },
    // A text box is taken from the best creature of an opponent's.
    exchangeText: {
      role: 'removal',
      typical: CARD,
      value: (scope, effect) =>
        overObjects(
          scope,
          effect.with,
          effect.as,
          (other) => -0.5 * scope.board.side(other) * worthOf(scope.board, other),
        ),
    },
    meld: { role: 'growth', typical: MELDING, value: () => MELDING },
    controlSpell: {
      role: 'counterspell',
      typical: 2 * CARD,
      value: (scope, { what, as }) =>
        overObjects(scope, what, as, (spell) =>
          spell.controller === scope.board.me ? 0 : 2 * CARD,
        ),
    },
    retarget: NEUTRAL,
  } satisfies Partial<Entries>;
}

function dealingValue(scope: ValueScope, { source, parts }: EffectOf<'damage'>): number {
  const isDeadly = scope.objects(source)[0]?.keywords.includes('deathtouch');
  let value = 0;
  for (const { amount, to } of parts) {
    const dealt = scope.times * scope.amount(amount);
    value += over(scope, to, (found) =>
      found === UNSEEN ? 0 : damageValue(scope.board, found, dealt, isDeadly),
    );
  }
  return value;
}

function copyWorth({ kind, abilities: [ability] }: ObjectView): number {
  return kind === 'ability' && ability && 'effects' in ability
    ? yieldOf(ability.effects ?? [])
    : CARD;
}

function attachValue(scope: ValueScope, effect: EffectOf<'attach'>): number {
  const [attachment] = scope.objects(effect.what);
  const [host] = scope.objects(effect.to);
  if (!attachment || !host) return 0;
  const old = scope.board.hostOf(attachment);
  if (old === host) return 0;
  // The margin keeps Equipment from being passed back and forth.
  const lost = old !== undefined && isObject(old) ? attachedValue(scope, attachment, old) + 0.5 : 0;
  return attachedValue(scope, attachment, host) - lost;
}

function fightValue(scope: ValueScope, effect: EffectOf<'fight'>): number {
  // The fighters may be yet to be made, and are taken to beat half of the others.
  if (effect.inPairs)
    return 0.5 * sum(scope.objects(effect.second!).map((one) => deathValue(scope.board, one)));
  const [first, partner] = scope.objects(effect.first);
  const second = effect.second ? scope.objects(effect.second)[0] : partner;
  if (!first || !second) return 0;
  const hit = (dealer: ObjectView, victim: ObjectView): number => {
    const amount =
      scope.stat(dealer, 'power') - (scope.stat(victim, 'toughness') - victim.toughness);
    return damageValue(scope.board, victim, amount, dealer.keywords.includes('deathtouch'));
  };
  return hit(first, second) + hit(second, first);
}

function removalValue(
  scope: ValueScope,
  object: ObjectView,
  effect: EffectOf<'removeCounters'>,
): number {
  const { count } = effect;
  let left = count === 'all' || count === 'any' ? Infinity : scope.amount(count);
  let value = 0;
  for (const [counter, held] of Object.entries(object.counters)) {
    if (effect.counter !== undefined && effect.counter !== counter) continue;
    const removed = Math.min(left, held);
    const gain = countersValue(scope.board, object, counter, -removed);
    if (count === 'any' && gain < 0) continue;
    value += gain;
    left -= removed;
  }
  return value;
}

function tokenWorth(scope: ValueScope, { token }: EffectOf<'createTokens'>): number {
  if ('copyOf' in token) {
    const [model] = scope.objects(token.copyOf);
    if (model === undefined) return CARD;
    if (!contains(token.except, ({ effect }) => effect === 'sacrifice'))
      return arrivalWorth(scope.board, model);
    // It is gone after one attack.
    const { enters, deathYield } = profileOf(model);
    const attack = isBeforeAttack(scope.board) || model.attacking ? 0.5 * model.power : 0;
    return attack + deathYield + sum(enters.map(({ effects }) => yieldOf(effects)));
  }
  return faceWorth(token.face);
}

function faceWorth({ power, toughness, abilities }: CardFace): number {
  if (typeof power !== 'number' || typeof toughness !== 'number') return 1.1;
  const keywords: FlagKeyword[] = [];
  for (const ability of abilities) {
    if (ability.ability === 'keyword' && isOneOf(FLAG_KEYWORDS, ability.keyword))
      keywords.push(ability.keyword);
  }
  return bodyWorth(power, toughness, keywords);
}

/** What the bot's triggers yield if it sacrifices this. */
function sacrificePayoff(board: BotBoard, object: ObjectView): number {
  if (board.side(object) < 0 || board.isCrowded) return 0;
  let total = 0;
  for (const source of board.view.battlefield) {
    for (const { filter, each } of board.side(source) > 0 ? profileOf(source).sacrificeYields : [])
      if (source !== object && new ValueScope(board, source).matches(filter, object)) total += each;
  }
  return total;
}

/** A mark, such as a Class's level, is worth the abilities that wait for it. */
function markWorth(scope: ValueScope, object: ObjectView, mark: string): number {
  let worth = 1;
  for (const { rule, while: condition } of profileOf(object).statics) {
    if (!contains(condition, (node) => node.mark === mark)) continue;
    const gains =
      rule.static === 'modify' ? rule.changes.filter((one) => one.change === 'gain') : [];
    if (gains.length === 0) worth += 1.5;
    for (const gained of gains) {
      const once = gained.abilities
        .filter((one) => one.ability === 'triggered')
        .filter(({ events }) => events[0]?.action === mark);
      worth +=
        once.length > 0
          ? sum(once.map((one) => triggerValue(scope, one))) - 1
          : 2 * profileOf(gained).lasting;
    }
  }
  return worth;
}

/** What a melded permanent is worth, which must outweigh the two that are exiled for it. */
const MELDING = 20;
