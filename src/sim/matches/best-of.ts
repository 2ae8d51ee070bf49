/** The games of one best-of match between bots. */
import { commandersOf, gameSeed, type DeckList, type Match } from '../match.ts';
import type { GameOutcome } from '../outcome.ts';
import type { Seat, Seating } from '../seating.ts';
import { MatchScore } from './score.ts';
import { sideboarded, type SideboardPlan } from './sideboarding.ts';

const sideboardedDecks = new WeakMap<SideboardPlan, DeckList>();

function planOf(match: Match, seats: readonly Seat[], seat: number): SideboardPlan | undefined {
  const [own, other] = [seats[seat]!.entrant, seats[1 - seat]!.entrant];
  return match.plans?.find(({ deck, against }) => deck === own && against === other);
}

function deckUnder(plan: SideboardPlan, match: Match): DeckList {
  if (!sideboardedDecks.has(plan)) {
    const { deck, changes } = plan;
    const sideboard = match.sideboards?.[deck] ?? [];
    sideboardedDecks.set(
      plan,
      sideboarded(match.decks[deck]!, sideboard, changes, commandersOf(match)),
    );
  }
  return sideboardedDecks.get(plan)!;
}

/** `opening` is the first game. Returns its outcome, with the rest of the match in it. */
export function playBestOf(
  match: Match,
  opening: Seating,
  play: (seating: Seating) => GameOutcome,
): GameOutcome {
  const score = new MatchScore(match.bestOf ?? 1, opening.first);
  const plans = opening.seats.map((_, seat) => planOf(match, opening.seats, seat));
  const seats = opening.seats.map((seat, index) => {
    const plan = plans[index];
    return plan ? { ...seat, deck: deckUnder(plan, match) } : seat;
  });
  const firstGame = play(opening);
  score.add(firstGame.winner);
  const games: GameOutcome[] = [];
  while (!score.isOver) {
    const first = plans[score.chooser]?.draws ? 1 - score.chooser : score.chooser;
    const game = play({ seats, seed: gameSeed(opening.seed, score.games), first });
    score.add(game.winner);
    games.push(game);
  }
  return { ...firstGame, rest: { games, winner: score.leader } };
}
