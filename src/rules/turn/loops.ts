/** Ends games that would otherwise never end. */
import { hashText } from '../../model/hash.ts';
import { NONE, appended } from '../../state/lists.ts';
import type { GameObject } from '../../state/objects.ts';
import type { Fingerprint } from '../../state/state.ts';
import { keyOf } from '../abilities/key.ts';
import type { Rules } from '../rules.ts';

/** Real games stay far below these. Past one, the game ends with the reason `limit`. */
const MOST_RESOLUTIONS_A_TURN = 5000;
export const MOST_TURNS = 2000;

/** Looking for repeats is slow, so it starts only once a chain is longer than any ordinary one. */
const LONG_CHAIN = 24;

/** A loop that only gains life might yet reach a total that some card waits for, up to here. */
const ENDLESS_CHAIN = 1000;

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
    state.fingerprints = NONE;
  } else if (state.objects.length < CROWD || state.unprompted % STRIDE_IN_A_CROWD === 0) {
    const print = { position: fingerprint(game), lives: state.players.map(({ life }) => life) };
    const isLong = state.unprompted > ENDLESS_CHAIN;
    const repeats = ({ position, lives }: Fingerprint): boolean =>
      position === print.position &&
      lives.every(
        (life, player) => life === print.lives[player] || (isLong && life < print.lives[player]!),
      );
    // CR 104.4b, 732.4: the position has come round again with nothing but passes in between.
    if (state.fingerprints.some(repeats)) state.result = { winner: null, reason: 'loop' };
    state.fingerprints = appended(state.fingerprints, print);
  }
  return state.result === null;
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
    players.map(({ counters, pool }) => [counters.map((pile) => pile.count), pool.length]),
    effects.length,
    delayed.length,
    random,
  ]);
  return `${hashText(text)} ${hashText(text, 1)}`;
}
