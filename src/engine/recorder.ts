import type { GameEvent } from '../model/view.ts';
import type { Observer, Rules } from '../rules/rules.ts';
import type { Command } from '../state/command.ts';
import { logEvent, type Logged } from './events.ts';

const EVERY_KIND = ~0;

/** Collects a game's events for its players and its modules. */
export class Recorder implements Observer {
  /** How many events have happened since the last checkpoint. */
  seen = 0;
  /** How many of those a replay has already delivered, and so leaves out of the log. */
  delivered = 0;
  readonly hears: number;
  private readonly log: Logged[] | null;
  private readonly unheard: GameEvent[] = [];

  /** A game that is never replayed or watched needs only the events that its modules hear. */
  constructor(log: Logged[] | null, hears: number = EVERY_KIND) {
    this.log = log;
    this.hears = hears;
  }

  see(game: Rules, command: Command): void {
    const isWanted = ++this.seen > this.delivered && this.log !== null;
    const isHeard = ((game.ruleset.extension?.hears ?? 0) & command.bits) !== 0;
    if (!isWanted && !isHeard) return;
    const logged = logEvent(game, command);
    if (logged === undefined) return;
    if (isWanted) this.log.push(logged);
    if (isHeard) this.unheard.push(logged.event);
  }

  react(game: Rules): void {
    if (this.unheard.length === 0) return;
    for (const event of this.unheard.splice(0)) game.ruleset.extension!.hear(game, event);
  }
}
