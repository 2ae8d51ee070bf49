/** The positions from which episodes begin, where those are not the openings of games. */
import { Game } from '../engine/game.ts';
import { restore, snapshotOf, type Environment, type Position } from '../engine/position.ts';
import { samplePosition } from '../engine/sample.ts';
import { InputError } from '../model/errors.ts';
import { copyPlayer } from '../state/players.ts';
import { copyState } from '../state/state.ts';

export type Start = Environment & Position;

export function checkStarts(given: Game | readonly Game[]): Start[] {
  const games = [given].flat();
  if (games.length === 0 || !games.every((game) => game instanceof Game))
    throw new InputError('start must be a game, or a list of games.');
  const starts = games.map((game) => Game.inside(game));
  if (starts.some(({ question }) => question === undefined))
    throw new InputError('An episode cannot start from a game that is over.');
  if (new Set(starts.map(({ live }) => live.state.players.length)).size > 1)
    throw new InputError('The games to start from must all have the same number of players.');
  return starts;
}

export interface Opening {
  readonly seed: number;
  readonly fullControl: readonly number[];
  /** Whether what the player to act cannot know is dealt afresh. */
  readonly redeal: boolean;
}

/** The same position as a quick game, with the luck to come from the seed. */
export function openAt(environment: Environment, from: Start, opening: Opening): Position {
  const { seed, fullControl, redeal } = opening;
  const { start, answers } = redeal
    ? samplePosition(from, from, from.question!.player, seed)
    : from;
  const state = copyState(start.state);
  // The answers of an action under way fit only the questions that were asked then.
  if (answers.length === 0) {
    state.players.forEach((player, seat) => {
      const asking = { alwaysAsked: false, fullControl: fullControl.includes(seat) };
      state.players[seat] = Object.assign(copyPlayer(player), asking);
    });
  }
  return restore(environment, snapshotOf(state), [...answers, `reseed ${seed}`, 'quick 1'], null);
}
