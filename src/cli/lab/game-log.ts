/** `--games-csv`: a line for each game, written as the run goes. */
import { createWriteStream, type WriteStream } from 'node:fs';
import { finished } from 'node:stream/promises';
import { makeCsvHeader, makeCsvLines, type Cell } from '../../report/csv.ts';
import type { GameOutcome } from '../../sim/index.ts';

export class GameLog {
  private readonly path: string;
  private readonly names: readonly string[];
  private readonly seats: number;
  private stream: WriteStream | undefined;

  /** `names` are the entrants'. */
  constructor(path: string, names: readonly string[], seats: number) {
    this.path = path;
    this.names = names;
    this.seats = seats;
  }

  add(game: number, outcome: GameOutcome | null): void {
    const cells: Cell[] = [game, outcome?.reason ?? 'error'];
    cells.push(outcome?.winner ?? null, outcome?.first ?? null, outcome?.turns ?? null);
    for (let index = 0; index < this.seats; index++) {
      const seat = outcome?.seats[index];
      cells.push(seat ? (this.names[seat.entrant] ?? 'goldfish') : null, seat?.mulligans ?? null);
    }
    this.opened().write(makeCsvLines([cells]));
  }

  async close(): Promise<void> {
    await finished(this.opened().end());
  }

  /** A run that fails to start leaves an earlier file as it was. */
  private opened(): WriteStream {
    if (this.stream === undefined) {
      const seats = Array.from({ length: this.seats }, (_, n) => [`deck${n}`, `mulligans${n}`]);
      // `close` reports the error.
      this.stream = createWriteStream(this.path).on('error', () => undefined);
      this.stream.write(
        makeCsvHeader(['game', 'ending', 'winner', 'first', 'turns', ...seats.flat()]),
      );
    }
    return this.stream;
  }
}
