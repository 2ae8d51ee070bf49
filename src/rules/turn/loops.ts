/** Ends games that would otherwise never end. */
import { hashText } from '../../model/hash.ts';
import { serialOf, SLOTS } from '../../model/ids.ts';
import { Keyword, Type } from '../../state/characteristics.ts';
import { appended, NONE } from '../../state/lists.ts';
import { countCounters, Flag, hasFlag, type GameObject } from '../../state/objects.ts';
import type { Fingerprint, Stock } from '../../state/state.ts';
import { Zone } from '../../state/zones.ts';
import { keyOf } from '../abilities/key.ts';
import { playerHas } from '../abilities/statics.ts';
import { amountOf } from '../mana/pool.ts';
import type { Rules } from '../rules.ts';

/** Real games stay far below these. Past one, the game ends with the reason `limit`. */
const MOST_RESOLUTIONS_A_TURN = 5000;
export const MOST_TURNS = 2000;

/** Looking for repeats is slow, so it starts only once a chain is longer than any ordinary one. */
const LONG_CHAIN = 24;

/**
 * Each look reads every object, so a crowded game is looked at only once in so many resolutions.
 * A loop still comes round to a position that was seen, after that many rounds at most.
 */
const CROWD = 500;
const STRIDE_IN_A_CROWD = 64;

/** Says whether the game goes on. */
export function checkWorkLimit({ state }: Rules): boolean {
  if (state.work > MOST_RESOLUTIONS_A_TURN) state.result ??= { winner: null, reason: 'limit' };
  return state.result === null;
}

/** Called before each resolution. Says whether the game goes on. */
export function watchForLoops(game: Rules): boolean {
  const { state } = game;
  state.work++;
  if (!checkWorkLimit(game)) return false;
  if (++state.unprompted <= LONG_CHAIN) {
    state.fingerprints = state.stocks = NONE;
  } else if (state.unprompted % STOCKTAKING === 0) {
    takeStock(game);
  } else if (state.objects.length < CROWD || state.unprompted % STRIDE_IN_A_CROWD === 0) {
    const print = { position: fingerprint(game), lives: state.players.map(({ life }) => life) };
    const repeats = ({ position, lives }: Fingerprint): boolean =>
      position === print.position && lives.join() === print.lives.join();
    // CR 104.4b, 732.4: the position has come round again with nothing but passes in between.
    if (state.fingerprints.some(repeats)) state.result = { winner: null, reason: 'loop' };
    state.fingerprints = appended(state.fingerprints, print);
  }
  return state.result === null;
}

/**
 * CR 104.4b: a loop that grows never comes round to a position. It can end only if something runs out,
 * so it is a draw when nothing has gone down in each of two long stretches. A loop that only gains life
 * might yet reach a total that some card waits for, which these stretches leave time for.
 */
const STOCKTAKING = 500;

function takeStock(game: Rules): void {
  const { state } = game;
  const [first, second] = state.stocks;
  const third = stockOf(game, state.stocks[0]?.clock ?? state.clock);
  state.stocks = second === undefined ? appended(state.stocks, third) : [third];
  if (first === undefined || second === undefined || first.random !== third.random) return;
  const isRunningOut = ([name, amount]: [string, number]): boolean => {
    const [then, now] = [second.amounts[name] ?? 0, third.amounts[name] ?? 0];
    return then < amount && now < then;
  };
  if (!Object.entries(first.amounts).some(isRunningOut))
    state.result = { winner: null, reason: 'loop' };
}

/** Everything that could run out. `clock` tells the objects that were on the stack at the first look. */
function stockOf(game: Rules, clock: number): Stock {
  const amounts: Record<string, number> = {};
  const count = (name: string, amount = 1): void =>
    void (amounts[name] = (amounts[name] ?? 0) + amount);
  for (const object of game.state.objects) {
    if (object === null) continue;
    const { id, zone, controller, announced, counters } = object;
    const traits = game.traits(object);
    const name = announced?.ability ? keyOf(announced.ability) : traits.name;
    count(`${zone} ${controller}`);
    count(`${zone} ${controller} ${name} ${hasFlag(object, Flag.Tapped)}`);
    for (const pile of counters) count(`${name} ${pile.counter}`, pile.count);
    if (zone === Zone.Stack && serialOf(id) <= clock) count('waiting');
    const damage = traits.keywords & Keyword.Indestructible ? 0 : object.damage;
    if (zone === Zone.Battlefield && traits.types & Type.Creature)
      count(`toughness ${id}`, traits.toughness - damage);
  }
  for (const player of game.apnap()) {
    const { life, counters, pool } = game.player(player);
    count(`mana ${player}`, amountOf(pool));
    for (const pile of counters) count(`${player} ${pile.counter}`, pile.count);
    if (playerHas(game, 'cantLose', player)) continue;
    count(`life ${player}`, life);
    for (const [counter, most] of game.ruleset.losingCounters)
      count(`${player} until ${counter}`, most - countCounters(counters, counter));
  }
  return { clock, random: game.state.random.join(), amounts };
}

/** The position without life totals, and without ids, which are new in each round of a loop. */
function fingerprint(game: Rules): string {
  const { zones, players, effects, delayed, random } = game.state;
  const describe = ({
    base,
    controller,
    flags,
    damage,
    counters,
    announced,
  }: GameObject): unknown => [
    base.name,
    controller,
    flags,
    damage,
    counters.map(({ counter, count }) => [counter, count]),
    announced?.ability && keyOf(announced.ability),
  ];
  const text = JSON.stringify([
    zones.map((zone) => zone.map((id) => describe(game.object(id)))),
    players.map(({ counters, pool }) => [counters.map((pile) => pile.count), amountOf(pool)]),
    effects.length,
    delayed.length,
    random,
  ]);
  return `${hashText(text)} ${hashText(text, 1)}`;
}

/** Whether a player who went on with a loop of their own could soon end the game at a limit. */
export function isNearALimit(game: Rules): boolean {
  const resolutions = game.state.work + game.stack.length;
  return resolutions > 0.8 * MOST_RESOLUTIONS_A_TURN || game.battlefield.length > SLOTS / 4;
}
