/** Tells the events of one game to code that only watches. Worlds that bots sample are not told. */
import type { GameEvent } from '../model/view.ts';
import type { Observer, Rules } from '../rules/rules.ts';
import type { Command } from '../state/command.ts';
import { KINDS_OF_EVENT, logEvent } from './events.ts';

export interface Listener {
  /** It may be told of other events too. */
  readonly hears: readonly GameEvent['type'][];
  /** Hidden cards are named. `turn` counts every player's turns, and is 0 during mulligans. */
  onEvent(event: GameEvent, turn: number): void;
}

/** `earlier` is the game's observer so far, which goes on hearing all that it did. */
export function withListener(earlier: Observer | null, listener: Listener): Observer {
  const kinds = listener.hears.reduce((mask, type) => mask | KINDS_OF_EVENT[type], 0);
  return {
    hears: kinds | (earlier?.hears ?? 0),
    see(game: Rules, command: Command): void {
      earlier?.see(game, command);
      const logged = (command.bits & kinds) === 0 ? undefined : logEvent(game, command);
      if (logged !== undefined) listener.onEvent(logged.event, game.state.turn);
    },
    react: (game) => earlier?.react(game),
  };
}
