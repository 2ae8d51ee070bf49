/** What players do. */
import type { EffectOf } from '../../../model/definition/index.ts';
import { SELF, statistic } from '../../../model/definition/shorthand.ts';
import { isCreature, isLand } from '../reading/board.ts';
import {
  isManaNeeded,
  manaAtHand,
  manaOf,
  priceOf,
  spendable,
  sourcesOf,
} from '../reading/mana.ts';
import { manaMadeBy, mostManaOf } from '../reading/signs.ts';
import { isSeenObject, sum, unseen, type ValueScope } from '../reading/scope.ts';
import { over } from '../value/choices.ts';
import { burialValue, countersValue, drawValue } from '../value/objects.ts';
import { CARD, WIN, cardWorth, lifeLossValue, worthOf } from '../value/worth.ts';
import {
  NEUTRAL,
  SMALL,
  flat,
  gain,
  harm,
  overPlayers,
  sizeOf,
  type EffectEntry,
  type Entries,
} from './entry.ts';
import { canGoOff } from '../reading/keys.ts';

const MANA = 0.3;
const GOING_OFF = 12;
/** What it is worth to take a land out of a library that the deck means to dig through. */
export const THINNING = 5;
/** The price of mana that a spell in hand is waiting for. */
const NEEDED_MANA = 1.2;

// eslint-disable-next-line @typescript-eslint/explicit-function-return-type -- its keys are its type
export function playerEntries() {
  const sifting: EffectEntry<EffectOf<'scry' | 'surveil'>> = {
    role: 'selection',
    typical: SMALL,
    value: (scope, { player, count }) => gain(scope, player, 0.3 + 0.2 * scope.amount(count)),
  };
  const losing: EffectEntry<EffectOf<'loseLife' | 'payLife'>> = {
    role: ({ player }) => (player.select === 'you' ? 'other' : 'damage'),
    typical: ({ player, amount }) => harm(player, 0.35 * sizeOf(amount)),
    value: (scope, { player, amount }) =>
      overPlayers(scope, player, (one) => lifeLossValue(scope.board, one, scope.amount(amount))),
  };
  const showing: EffectEntry<EffectOf<'look' | 'reveal'>> = {
    ...NEUTRAL,
    value: (scope, { what, as }) => over(scope, what, () => 0, as),
  };
  return {
    draw: {
      role: 'cards',
      typical: ({ count }) => CARD * sizeOf(count),
      value: (scope, { player, count }) =>
        overPlayers(scope, player, (one) => {
          scope.hasDrawn ||= one === scope.board.me;
          return drawValue(scope.board, one, scope.amount(count));
        }),
    },
    mill: {
      role: 'selection',
      typical: 0,
      value: (scope, { player, count, as }) => {
        const milled = scope.amount(count);
        if (as !== undefined) scope.bound[as] = unseen(milled);
        return overPlayers(scope, player, (one) => burialValue(scope.board, one, milled));
      },
    },
    scry: sifting,
    surveil: sifting,
    gainLife: {
      role: 'life',
      typical: ({ amount }) => 0.25 * sizeOf(amount),
      value: (scope, { player, amount }) =>
        overPlayers(
          scope,
          player,
          (one) => 0.7 * lifeLossValue(scope.board, one, -scope.amount(amount)),
        ),
    },
    loseLife: losing,
    // Life that is given away freely is missed later.
    payLife: { ...losing, value: (scope, effect) => 1.6 * losing.value(scope, effect) },
    setLife: {
      role: 'life',
      typical: SMALL,
      value: (scope, { player, amount }) =>
        overPlayers(scope, player, (one) =>
          lifeLossValue(scope.board, one, scope.board.life(one) - scope.amount(amount)),
        ),
    },
    exchangeLife: {
      role: 'life',
      typical: SMALL,
      value: (scope, { between, stat }) => {
        const whole =
          scope.amount({ measure: 'life', of: between }) +
          (stat ? scope.amount(statistic(stat, SELF)) : 0);
        return overPlayers(scope, between, (one) =>
          lifeLossValue(scope.board, one, 2 * scope.board.life(one) - whole),
        );
      },
    },
    payMana: {
      ...NEUTRAL,
      value: (scope, { player, mana }) =>
        overPlayers(scope, player, (one) => paymentValue(scope, one, mana)),
    },
    payEnergy: {
      ...NEUTRAL,
      value: (scope, { player, amount }) => gain(scope, player, -0.2 * scope.amount(amount)),
    },
    addMana: { role: 'mana', typical: 1.3, value: additionValue },
    blight: {
      role: 'other',
      typical: ({ player, count }) => harm(player, sizeOf(count)),
      value: (scope, effect) =>
        overPlayers(scope, effect.player, (one) => blightValue(scope, one, effect)),
    },
    search: { role: 'selection', typical: SMALL, value: search },
    dig: { role: 'selection', typical: SMALL, value: dig },
    look: showing,
    reveal: showing,
    pick: {
      ...NEUTRAL,
      // What is picked is as a rule spared or favoured. The picking itself gains nothing.
      value: (scope, { what, as }) => {
        const { board } = scope;
        over(
          scope,
          what,
          (one) => (isSeenObject(one) ? board.side(one) * worthOf(board, one) : 0),
          as,
        );
        return 0;
      },
    },
    behold: { ...NEUTRAL, value: behold },
    proliferate: flat('growth', 1),
    counterOfKind: {
      role: 'growth',
      typical: 1,
      value: (scope, { on }) => sum(scope.objects(on).map((one) => scope.board.side(one))),
    },
    distribute: {
      role: 'growth',
      typical: 1,
      value: (scope, { count, from }) => (from ? 0.2 : 1) * scope.amount(count),
    },
    emblem: flat('other', 14),
    extraTurn: flat('other', 8),
    extraStep: { role: 'other', typical: SMALL, value: () => SMALL },
    extraPhase: { role: 'other', typical: SMALL, value: () => 2 },
    win: { ...flat('other', WIN), typical: SMALL },
    lose: { ...flat('other', -WIN), typical: SMALL },
    // What a module's effect does is not known, but a card names one to be used.
    named: flat('other', CARD),
    initiative: flat('cards', 2 * CARD),
    piles: flat('cards', CARD),
    flip: NEUTRAL,
    pickNumber: NEUTRAL,
    vote: NEUTRAL,
    roll: NEUTRAL,
    venture: NEUTRAL,
    accelerate: NEUTRAL,
    daytime: NEUTRAL,
    endTurn: NEUTRAL,
    loseMana: NEUTRAL,
    report: NEUTRAL,
    shuffle: NEUTRAL,
    choose: NEUTRAL,
  } satisfies Partial<Entries>;
}

/** The bot knows its own deck, so it finds the best cards that are left there. */
function search(scope: ValueScope, { player, of, filter, count, as }: EffectOf<'search'>): number {
  const { board } = scope;
  const wanted = scope.amount(count);
  if (as === undefined) return 0;
  // A player who is named by an object that has left is the one who is being asked.
  if (of !== undefined || (scope.players(player)[0] ?? board.me) !== board.me) {
    scope.bound[as] = unseen(of === undefined ? wanted : 0);
    // What is found counts as a card of the bot's where it is moved.
    return of === undefined ? -2.2 * CARD * Math.min(wanted, 1) : 0;
  }
  const cards = scope.inLibrary(filter);
  const worths = new Map([...new Set(cards)].map((card) => [card, cardWorth(board, card)]));
  cards.sort((first, second) => worths.get(second)! - worths.get(first)!);
  scope.bound[as] = cards.slice(0, Math.min(wanted, 5));
  return board.deck.digsOut && cards.some(isLand) ? THINNING : 0;
}

function dig(scope: ValueScope, { player, filter, count, as, found }: EffectOf<'dig'>): number {
  const { board } = scope;
  const wanted = scope.amount(count);
  const [owner = board.me] = scope.players(player);
  if (found !== undefined) scope.bound[found] = unseen(wanted);
  if (as !== undefined) scope.bound[as] = [];
  if (found !== undefined) return 0;
  // Cards that are only dug through are as a rule milled.
  const { librarySize } = board.view.players[owner]!;
  const stops = owner === board.me ? scope.inLibrary(filter).length : 0.4 * librarySize;
  if (stops === 0 && canGoOff(board)) return GOING_OFF;
  const depth = Math.min(librarySize, (wanted * (librarySize + 1)) / (stops + 1));
  return burialValue(board, owner, Math.round(depth));
}

/** Mana is worth more where it lets the bot cast more than it could have. */
function additionValue(scope: ValueScope, effect: EffectOf<'addMana'>): number {
  const { board, source, unpaid } = scope;
  if (!scope.isCast || source === undefined || !board.isMyTurn)
    return gain(scope, effect.player, MANA);
  const now = sourcesOf(board, 'untapped');
  const added = new Array<number>(mostManaOf([effect])).fill(manaMadeBy([effect]));
  const later = spendable(board, [...now.slice(unpaid), ...added], Infinity, source);
  return MANA + NEEDED_MANA * Math.max(0, later - spendable(board, now, Infinity, source));
}

function paymentValue({ board, unpaid }: ValueScope, player: number, mana: string): number {
  const { total } = priceOf(mana);
  if (player !== board.me) {
    const open = board.view.battlefield.filter(
      (one) => one.controller === player && !one.tapped && manaOf(one) !== 0,
    );
    // What an opponent cannot pay is the last thing that they would choose.
    return open.length < total ? WIN : MANA * total;
  }
  if (unpaid > 0 && unpaid + total > manaAtHand(board)) return -WIN;
  const isNeeded = unpaid === 0 && isManaNeeded(board, total);
  return -(isNeeded ? NEEDED_MANA * Math.min(2, total) : MANA * total);
}

/** Costs nothing, but what follows may take the card away: the least of them is shown. */
function behold(scope: ValueScope, effect: EffectOf<'behold'>): number {
  if (effect.as === undefined) return 0;
  const { board, chosen, source } = scope;
  const shown = [...board.creaturesOf(board.me), ...board.self.hand]
    .filter((one) => one !== source && scope.matches(effect.filter, one))
    .sort((first, second) => worthOf(board, first) - worthOf(board, second));
  scope.bound[effect.as] = chosen ?? shown.slice(0, effect.count);
  scope.chosen = undefined;
  return 0;
}

/** CR 701.68: the counters go where they hurt their controller least. */
function blightValue(scope: ValueScope, player: number, effect: EffectOf<'blight'>): number {
  const { board, chosen, source } = scope;
  scope.chosen = undefined;
  const count = scope.amount(effect.count);
  const creatures = chosen?.filter(isSeenObject) ?? [...board.creaturesOf(player)];
  const isArriving = !chosen && source && isCreature(source) && board.zoneOf(source) === 'hand';
  if (isArriving && player === board.me) creatures.push(source);
  if (creatures.length === 0) return player === board.me ? -2 * CARD : 0;
  const values = creatures.map((creature) => countersValue(board, creature, '-1/-1', count));
  return player === board.me ? Math.max(...values) : Math.min(...values);
}
