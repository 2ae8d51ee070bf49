/** Makes a match, and refuses here what would otherwise count as an error in every game. */
import { DEFAULT_BOT, botNamed } from '../bots/index.ts';
import { prepare } from '../engine/setup.ts';
import { InputError } from '../model/errors.ts';
import type { RulesModule } from '../model/modules.ts';
import { MOST_DECKS } from './limits.ts';
import type { Match } from './match.ts';
import { alignDecks, seatingOf } from './seating.ts';

export interface MatchPlan {
  readonly decks: Match['decks'];
  /** The default is a matrix. */
  readonly design?: Match['design'];
  /** The default is 0. */
  readonly seed?: number;
  /** As in a match, or one for all. A `CustomBot` keeps the run in this thread. */
  readonly bots?: Match['bots'];
  readonly watchesUse?: boolean;
  readonly ruleset?: Match['ruleset'];
  readonly modules?: Match['modules'];
}

const FEWEST_DECKS = { matrix: 2, table: 2, goldfish: 1, compare: 3, limited: 1 };

/** `loaded` are the plan's modules, once imported. */
export function matchOf(plan: MatchPlan, loaded: readonly RulesModule[] = []): Match {
  const { ruleset, modules } = plan;
  const { design = { kind: 'matrix' }, seed = 0, bots = [DEFAULT_BOT], watchesUse = false } = plan;
  const decks = plan.decks.slice();
  const fewest = FEWEST_DECKS[design.kind];
  if (decks.length < fewest || decks.length > MOST_DECKS) {
    throw new InputError(
      `This run needs ${fewest} to ${MOST_DECKS} decks, but ${decks.length} were given.`,
    );
  }
  // A commander stays at the head of its deck.
  const heads = Number(ruleset?.deck.commander ?? false);
  if (heads > 0 && design.kind === 'limited')
    throw new InputError('Decks from boosters have no commander. Use another ruleset.');
  if (design.kind === 'compare') {
    const aligned = alignDecks(decks[0]!.slice(heads), decks[1]!.slice(heads));
    decks.splice(
      0,
      2,
      ...aligned.map((deck, index) => [...decks[index]!.slice(0, heads), ...deck]),
    );
  }

  const isBySeat = design.kind === 'compare' || design.kind === 'limited';
  const [wanted, place] = isBySeat ? [2, 'seat'] : [decks.length, 'deck'];
  if (bots.length !== 1 && bots.length !== wanted) {
    throw new InputError(
      `There are ${bots.length} bots for ${wanted} ${place}s. ` +
        `Name one for each ${place}, or one for all.`,
    );
  }
  for (const bot of bots) {
    if (typeof bot === 'string') botNamed(bot);
  }
  const seated = Array.from({ length: wanted }, (_, index) => bots[index] ?? bots[0]!);
  const match = { design, decks, seed, bots: seated, watchesUse, ruleset, modules };
  checkTable(match, loaded);
  return match;
}

/** If the largest decks fit at a table, all do. */
function checkTable(match: Match, modules: readonly RulesModule[]): void {
  const largest = match.decks.toSorted((one, other) => other.length - one.length);
  const { seats } = seatingOf({ ...match, decks: largest }, 0);
  prepare({
    decks: seats.map(({ deck }) => deck),
    seed: match.seed,
    ruleset: match.ruleset,
    modules,
  });
}
