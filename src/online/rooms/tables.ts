/** The open games of a room, and which visitor is shown which of them as which viewer. */
import { QUICK_BOTS } from '../../bots/index.ts';
import type { GameResult } from '../../model/decisions.ts';
import type { GameCommand, GameNews } from '../games/messages.ts';
import type { GameThreads } from '../games/threads.ts';
import { gameOf, matchOf, seatOf, type MatchRecord, type RoomRecord } from './record.ts';
import type { Visitor } from './visitor.ts';

export interface TablesListener {
  onResult(game: string, result: GameResult): void;
  onLost(): void;
}

/** It changes whenever a room's matches are replaced by others. */
export function roundKeyOf({ matches }: RoomRecord): string {
  return matches[0]?.games[0] ?? '';
}

/** A player's own match, or else one that has a person in it, unless they want another. */
function matchFor(room: RoomRecord, { key, wanted }: Visitor): MatchRecord | undefined {
  const chosen = wanted?.round === roundKeyOf(room) ? room.matches[wanted.match] : undefined;
  const hasPerson = ({ seats }: MatchRecord): boolean =>
    seats.some((seat) => room.seats[seat]!.key);
  const own = matchOf(room, seatOf(room, key));
  if (own?.result === null) return own;
  return chosen ?? own ?? room.matches.find(hasPerson) ?? room.matches[0];
}

/** The visitor's seat in the match's games, or the number that stands for spectators. */
export function viewerIn(room: RoomRecord, { seats }: MatchRecord, key: string): number {
  const place = seats.findIndex((seat) => room.seats[seat]!.key === key);
  return place < 0 ? seats.length : place;
}

export class Tables {
  readonly #threads: GameThreads;
  readonly #visitors: ReadonlySet<Visitor>;
  readonly #listener: TablesListener;
  /** For each open game: the viewers that its thread knows of, and the seats it was told have gone. */
  readonly #open = new Map<string, { viewers: string; gone: number }>();

  constructor(threads: GameThreads, visitors: ReadonlySet<Visitor>, listener: TablesListener) {
    this.#threads = threads;
    this.#visitors = visitors;
    this.#listener = listener;
  }

  /** Opens the games that are under way or looked at, and closes the others. */
  arrange(room: RoomRecord): void {
    const newcomers = new Set<Visitor>();
    for (const visitor of this.#visitors) {
      const match = matchFor(room, visitor);
      const next = match && { game: gameOf(match), viewer: viewerIn(room, match, visitor.key) };
      const { shown } = visitor;
      if (shown?.game === next?.game && shown?.viewer === next?.viewer) continue;
      visitor.shown = next && { ...next, hasScene: false };
      newcomers.add(visitor);
    }
    const wanted = room.matches.filter(
      (match) => match.result === null || this.#watchersOf(gameOf(match)).length > 0,
    );
    for (const game of this.#open.keys()) {
      if (wanted.some((match) => gameOf(match) === game)) continue;
      this.#open.delete(game);
      this.#threads.close(game);
    }
    for (const match of wanted) this.#seat(match, room.settings.minutes, newcomers);
  }

  /** Gives `false` if the game is not open, which means that it is over. */
  async ask(game: string, command: GameCommand): Promise<unknown> {
    return this.#open.has(game) && this.#threads.ask(game, command);
  }

  async checkpoint(): Promise<void> {
    await Promise.allSettled(
      [...this.#open.keys()].map((game) => this.ask(game, { type: 'checkpoint' })),
    );
  }

  close(): void {
    for (const game of this.#open.keys())
      this.#threads.close(game, { error: 'The table is closed.' });
    this.#open.clear();
  }

  #watchersOf(game: string): Visitor[] {
    return [...this.#visitors].filter(({ shown }) => shown?.game === game);
  }

  /** For a command that nobody waits for. If the game is lost, `onLost` says so. */
  #tell(game: string, command: GameCommand): void {
    this.ask(game, command).catch(() => undefined);
  }

  #seat(match: MatchRecord, minutes: number | null, newcomers: ReadonlySet<Visitor>): void {
    const game = gameOf(match);
    if (!this.#open.has(game)) this.#openGame(match, minutes);
    const known = this.#open.get(game)!;
    const arrivals = this.#watchersOf(game).filter((visitor) => newcomers.has(visitor));
    for (const { shown, habits } of arrivals) {
      const seat = shown!.viewer;
      if (seat < match.seats.length) this.#tell(game, { type: 'habits', seat, habits });
    }
    this.#admit(game, arrivals);
    for (const seat of match.gone.slice(known.gone)) {
      this.#tell(game, { type: 'move', seat, id: 'has gone', move: { type: 'concede' } });
    }
    known.gone = match.gone.length;
  }

  #admit(game: string, arrivals: readonly Visitor[]): void {
    const viewersOf = (visitors: readonly Visitor[]): number[] => [
      ...new Set(visitors.map(({ shown }) => shown!.viewer)),
    ];
    const viewers = viewersOf(this.#watchersOf(game));
    const known = this.#open.get(game)!;
    if (arrivals.length === 0 && known.viewers === viewers.join()) return;
    known.viewers = viewers.join();
    this.#tell(game, { type: 'watch', viewers, newcomers: viewersOf(arrivals) });
  }

  #openGame(match: MatchRecord, minutes: number | null): void {
    const game = gameOf(match);
    const isSlow = match.soFar.request!.seats.some(
      ({ bot }) => bot !== null && !QUICK_BOTS.includes(bot),
    );
    let isOver = match.result !== null;
    this.#open.set(game, { viewers: '', gone: 0 });
    this.#threads.open(game, minutes, isSlow && !isOver, {
      onNews: (news) => {
        this.#sendNews(game, news);
        if (news.result !== null && !isOver) this.#listener.onResult(game, news.result);
        isOver ||= news.result !== null;
      },
      onMoved: () => {
        const watchers = this.#watchersOf(game);
        for (const { shown } of watchers) shown!.hasScene = false;
        this.#admit(game, watchers);
      },
      onLost: () => this.#listener.onLost(),
    });
  }

  #sendNews(game: string, { scenes, clock }: GameNews): void {
    for (const { shown, send } of this.#watchersOf(game)) {
      const hadScene = shown!.hasScene;
      for (const { viewer, isWhole, change } of scenes) {
        if (viewer !== shown!.viewer || isWhole === shown!.hasScene) continue;
        shown!.hasScene = true;
        send('scene', game, change);
      }
      if (clock && shown!.hasScene && (clock.isSwitched || !hadScene)) {
        send('clock', game, { left: clock.left, running: clock.running });
      }
    }
  }
}
