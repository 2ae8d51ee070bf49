/** `--games-csv`: a line for each game, written as the run goes. */
import { createWriteStream, type WriteStream } from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import { finished } from 'node:stream/promises';
import { draftOf, identify, isDevice } from '../../cards/node/write-whole.ts';
import type { CardDefinition } from '../../model/definition/index.ts';
import { makeCsvHeader, makeCsvLines, type Cell } from '../../report/csv.ts';
import { standInsAmong } from '../../cards/stand-ins.ts';
import type { GameOutcome, Match } from '../../sim/index.ts';
import { cardsOf } from '../../sim/match.ts';
import { gamesOfTrial } from '../../sim/outcome.ts';
import { seatingOf } from '../../sim/seating.ts';

export class GameLog {
  private readonly path: string;
  /** Where the lines go until the run is over. */
  private readonly draft: string;
  private readonly match: Match;
  private readonly seats: number;
  private readonly cards: readonly CardDefinition[];
  private readonly hasStandIns: boolean;
  private readonly stream: WriteStream;

  static async open(path: string, match: Match): Promise<GameLog> {
    if (await isDevice(path)) return new GameLog(path, path, match);
    const target = await identify(path);
    return new GameLog(target, draftOf(target), match);
  }

  private constructor(path: string, draft: string, match: Match) {
    this.path = path;
    this.draft = draft;
    this.match = match;
    this.seats = match.design.kind === 'limited' ? 2 : seatingOf(match, 0).seats.length;
    this.cards = cardsOf(match);
    this.hasStandIns = standInsAmong(this.cards).length > 0;
    const seats = Array.from({ length: this.seats }, (_, n) => [`deck${n}`, `mulligans${n}`]);
    const columns = ['game', 'ending', 'winner', 'first', 'turns', ...seats.flat()];
    if (match.bestOf !== undefined) columns.push('gameOfMatch');
    if (this.hasStandIns) columns.push('standIns');
    // `close` reports the error.
    this.stream = createWriteStream(draft).on('error', () => undefined);
    this.stream.write(makeCsvHeader(columns));
  }

  add(trial: number, outcome: GameOutcome | null): void {
    const games = outcome === null ? [null] : gamesOfTrial(outcome);
    this.stream.write(makeCsvLines(games.map((game, index) => this.lineOf(trial, index, game))));
  }

  /** A run that fails, or a file that cannot be finished, leaves an earlier file as it was. */
  async close(isKept: boolean): Promise<void> {
    try {
      await finished(this.stream.end());
      if (isKept && this.draft !== this.path) await rename(this.draft, this.path);
    } finally {
      if (this.draft !== this.path) await rm(this.draft, { force: true });
    }
  }

  private lineOf(trial: number, index: number, outcome: GameOutcome | null): Cell[] {
    const { names = [], bestOf } = this.match;
    const cells: Cell[] = [trial, outcome?.reason ?? 'error'];
    cells.push(outcome?.winner ?? null, outcome?.first ?? null, outcome?.turns ?? null);
    for (let place = 0; place < this.seats; place++) {
      const seat = outcome?.seats[place];
      cells.push(seat ? (names[seat.entrant] ?? 'goldfish') : null, seat?.mulligans ?? null);
    }
    if (bestOf !== undefined) cells.push(outcome && index + 1);
    if (this.hasStandIns) {
      const held = outcome?.seats.flatMap((seat) => seat.held) ?? [];
      cells.push(standInsAmong(held.map((card) => this.cards[card]!)).join('; '));
    }
    return cells;
  }
}
