/** A puzzle's opponent plays a defence that holds, if the solver finds one in time. */
import { Game } from '../../engine/game.ts';
import type { Action } from '../../model/decisions.ts';
import { solverFor, statusAfter } from './search.ts';

/** For each decision. Once that was too little, the next ones do not make the player wait. */
const SECONDS = 3;
const HASTY_SECONDS = 0.3;

/** Defends against one of the player's moves. */
export class Defence {
  #seconds = SECONDS;

  choose(game: Game, lastTurn: number, suggested: Action): Action {
    if (Game.inside(game).ruleset.extension !== null) return suggested;
    const solver = solverFor(game, lastTurn, this.#seconds);
    const options = new Set([suggested, ...game.pending!.options]);
    const holding = [...options].find((action) => statusAfter(solver, game, action) === 'lost');
    if (solver.budget.isSpent()) this.#seconds = HASTY_SECONDS;
    return holding ?? suggested;
  }
}
