/** The results of one entrant: a deck, or a colour pair. */
import { ownTurn, type GameOutcome } from '../outcome.ts';
import { wilsonInterval, type Interval } from './statistics.ts';

export interface Split {
  games: number;
  wins: number;
}

export interface Rated extends Split {
  /** 95%, of the win rate. */
  interval: Interval;
}

export interface CardFigures {
  name: string;
  /** The games in which a copy was in the hand that was kept, or came to the hand later. */
  gamesInHand: number;
  /** It is `null` for a card that never was. */
  winRateInHand: number | null;
  interval: Interval;
}

export function noGames(): Split {
  return { games: 0, wins: 0 };
}

export function rated({ games, wins }: Split = noGames()): Rated {
  return { games, wins, interval: wilsonInterval(wins, games) };
}

export function together(splits: readonly (Split | undefined)[]): Split {
  const total = noGames();
  for (const split of splits) {
    total.games += split?.games ?? 0;
    total.wins += split?.wins ?? 0;
  }
  return total;
}

export function cardFigures(name: string, { games, wins, interval }: Rated): CardFigures {
  return { name, gamesInHand: games, winRateInHand: games === 0 ? null : wins / games, interval };
}

export function byWinRateInHand(one: CardFigures, other: CardFigures): number {
  return (other.winRateInHand ?? -1) - (one.winRateInHand ?? -1);
}

export class EntrantRecord {
  readonly play = noGames();
  readonly draw = noGames();
  /** By the number of mulligans. */
  readonly mulligans: (Split | undefined)[] = [];
  /** By the card's position in the match. */
  readonly inHand: (Split | undefined)[] = [];
  /** By the other entrant. */
  readonly against: (Split | undefined)[] = [];
  /** Wins from the first seat, by its own turn. */
  readonly winsOnTurn: (number | undefined)[] = [];
  /** By the card's position: the watched games in which it was held, and in which it was used. */
  readonly watched: ({ held: number; used: number } | undefined)[] = [];
  /** By the tracked card, and then by the own turn on which it was first cast. Turn 0 is never. */
  readonly firstCasts: (number | undefined)[][] = [];
  /** The games that ran out of the work budget. */
  unfinished = 0;

  get total(): Split {
    return together([this.play, this.draw]);
  }

  add(outcome: GameOutcome, seat: number): void {
    const { mulligans, held, idle } = outcome.seats[seat]!;
    const won = Number(outcome.winner === seat);
    const count = (split: Split): void => {
      split.games++;
      split.wins += won;
    };
    count(outcome.first === seat ? this.play : this.draw);
    count((this.mulligans[mulligans] ??= noGames()));
    for (const card of held) count((this.inHand[card] ??= noGames()));
    outcome.seats.forEach(({ entrant }, other) => {
      if (other !== seat && entrant >= 0) count((this.against[entrant] ??= noGames()));
    });
    if (outcome.reason === 'limit') this.unfinished++;
    for (const card of idle ? held : []) {
      const watched = (this.watched[card] ??= { held: 0, used: 0 });
      watched.held++;
      if (!idle!.includes(card)) watched.used++;
    }
    outcome.firstCasts?.forEach((turn, card) => {
      const counts = (this.firstCasts[card] ??= []);
      counts[turn] = (counts[turn] ?? 0) + 1;
    });
    if (won && seat === 0) {
      const turn = ownTurn(outcome);
      this.winsOnTurn[turn] = (this.winsOnTurn[turn] ?? 0) + 1;
    }
  }
}
