/** The lab's runs, a few games at a time. They are the games of the command line for the same seed. */
import { botNamed } from '../../bots/index.ts';
import type { Match } from '../../sim/match.ts';
import type { GameOutcome } from '../../sim/outcome.ts';
import { Dealer } from '../../sim/portable.ts';

export class LabRun {
  readonly total: number;
  played = 0;
  /** The games that threw. They are in no figure. */
  errors = 0;
  readonly #dealer: Dealer;

  constructor(match: Match, bot: string, total: number) {
    this.#dealer = new Dealer(
      match,
      match.bots.map(() => ({ name: bot, make: botNamed(bot) })),
    );
    this.total = total;
  }

  /** Plays on for about so long. */
  play(milliseconds: number, count: (outcome: GameOutcome, game: number) => void): void {
    const deadline = performance.now() + milliseconds;
    while (this.played < this.total && performance.now() < deadline) {
      const start = this.played++;
      const [outcome] = this.#dealer.playBatch({ start, end: start + 1 }).outcomes;
      if (outcome) count(outcome, start);
      else this.errors++;
    }
  }
}
