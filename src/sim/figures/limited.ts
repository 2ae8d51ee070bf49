/** The figures of a set: its cards over all decks, and its colour pairs. */
import { COLOR_PAIRS } from '../../bots/limited/colors.ts';
import { GAMES_A_POD } from '../limited/pods.ts';
import type { GameOutcome } from '../outcome.ts';
import { byWinRateInHand, cardFigures, together } from './record.ts';
import type { CardFigures, Rated, Split } from './record.ts';
import { GroupedTrials } from './statistics.ts';
import type { Tally } from './tally.ts';

export interface ColorPairFigures extends Rated {
  /** Two letters, such as `WU`. */
  colors: string;
  winRate: number | null;
}

export interface LimitedFigures {
  /** The best first, without basic lands. */
  cards: CardFigures[];
  /** The best first. A game counts once for each of its two decks. */
  colorPairs: ColorPairFigures[];
  /** By the number of mulligans, from 0. */
  mulligans: Split[];
}

/** A pod's games share its eight decks, so they are not independent. Pods are. */
export class PodTally {
  /** By the card's position, and by the colour pair's. */
  readonly cards: (GroupedTrials | undefined)[] = [];
  readonly pairs: (GroupedTrials | undefined)[] = [];

  add(game: number, { seats, winner }: GameOutcome): void {
    const pod = Math.floor(game / GAMES_A_POD);
    seats.forEach(({ entrant, held }, seat) => {
      (this.pairs[entrant] ??= new GroupedTrials()).add(pod, winner === seat);
      for (const card of held) (this.cards[card] ??= new GroupedTrials()).add(pod, winner === seat);
    });
  }
}

function ratedByPods({ games, wins, interval } = new GroupedTrials()): Rated {
  return { games, wins, interval };
}

export function limitedFigures(tally: Tally): LimitedFigures {
  const records = COLOR_PAIRS.map((_, pair) => tally.recordOf(pair));
  const cards = tally.match.decks[0]!.flatMap(({ name, faces }, position) => {
    if (faces[0].supertypes.includes('basic')) return [];
    return cardFigures(name, ratedByPods(tally.pods.cards[position]));
  });
  const colorPairs = records.map(({ total }, pair) => ({
    colors: COLOR_PAIRS[pair]!.name,
    ...ratedByPods(tally.pods.pairs[pair]),
    winRate: total.games === 0 ? null : total.wins / total.games,
  }));
  const length = Math.max(...records.map(({ mulligans }) => mulligans.length));
  return {
    cards: cards.sort(byWinRateInHand),
    colorPairs: colorPairs.sort((one, other) => (other.winRate ?? -1) - (one.winRate ?? -1)),
    mulligans: Array.from({ length }, (_, count) =>
      together(records.map(({ mulligans }) => mulligans[count])),
    ),
  };
}
