/** Makes a match, and refuses here what would otherwise count as an error in every game. */
import { DEFAULT_BOT, botNamed } from '../bots/index.ts';
import { prepare } from '../engine/setup.ts';
import { startOfLibrary } from '../model/definition/outside.ts';
import { InputError } from '../model/errors.ts';
import type { RulesModule } from '../model/modules.ts';
import { MOST_DECKS } from './limits.ts';
import { commandersOf, type Match } from './match.ts';
import { MatchScore } from './matches/score.ts';
import { seatingOf } from './seating.ts';
import { alignDecks } from './shuffles.ts';

export interface MatchPlan extends Pick<Match, 'names' | 'bestOf' | 'sideboards' | 'plans'> {
  readonly decks: Match['decks'];
  /** The default is a matrix. */
  readonly design?: Match['design'];
  /** The default is 0. */
  readonly seed?: number;
  /** As in a match, or one for all. Against a field, two are the contenders' and the opponents'.
   * A `CustomBot` keeps the run in this thread. */
  readonly bots?: Match['bots'];
  readonly watchesUse?: boolean;
  readonly ruleset?: Match['ruleset'];
  readonly modules?: Match['modules'];
}

const FEWEST_DECKS = {
  matrix: 2,
  table: 2,
  goldfish: 1,
  field: 2,
  compare: 3,
  survey: 2,
  ladder: 1,
  mana: 1,
  limited: 1,
};

/** `loaded` are the plan's modules, once imported. */
export function matchOf(plan: MatchPlan, loaded: readonly RulesModule[] = []): Match {
  const { ruleset, modules, names, bestOf, sideboards, plans } = plan;
  const { design = { kind: 'matrix' }, seed = 0, bots = [DEFAULT_BOT], watchesUse = false } = plan;
  const decks = plan.decks.slice();
  const fewest = FEWEST_DECKS[design.kind];
  if (decks.length < fewest || decks.length > MOST_DECKS) {
    throw new InputError(
      `This run needs ${fewest} to ${MOST_DECKS} decks, but ${decks.length} were given.`,
    );
  }
  // A commander stays at the head of its deck.
  const heads = commandersOf(plan);
  if (heads > 0 && design.kind === 'limited')
    throw new InputError('Decks from boosters have no commander. Use another ruleset.');
  if (design.kind === 'compare') {
    const starts = decks.map((deck) => startOfLibrary(deck, heads));
    const aligned = alignDecks(decks[0]!.slice(starts[0]), decks[1]!.slice(starts[1]));
    decks.splice(
      0,
      2,
      ...aligned.map((deck, index) => [...decks[index]!.slice(0, starts[index]), ...deck]),
    );
  }

  const isBySeat = design.kind === 'compare' || design.kind === 'limited';
  const entrants = design.kind === 'ladder' ? bots.length : decks.length;
  const [wanted, place] = isBySeat ? [2, 'seat'] : [entrants, 'deck'];
  const contenders = design.kind === 'field' && bots.length === 2 ? design.contenders : undefined;
  if (bots.length !== 1 && bots.length !== wanted && contenders === undefined) {
    throw new InputError(
      `There are ${bots.length} bots for ${wanted} ${place}s. ` +
        `Name one for each ${place}, or one for all.`,
    );
  }
  for (const bot of bots) {
    if (typeof bot === 'string') botNamed(bot);
  }
  const seated = Array.from({ length: wanted }, (_, index) =>
    contenders === undefined ? (bots[index] ?? bots[0]!) : bots[Number(index >= contenders)]!,
  );
  const settings = { seed, watchesUse, ruleset, modules, names, bestOf, sideboards, plans };
  const match = { design, decks, bots: seated, ...settings };
  checkTable(match, loaded);
  return match;
}

/** If the largest decks fit at a table, all do. */
function checkTable(match: Match, modules: readonly RulesModule[]): void {
  const largest = match.decks.toSorted((one, other) => other.length - one.length);
  const { seats } = seatingOf({ ...match, decks: largest }, 0);
  if (match.bestOf !== undefined) {
    MatchScore.check(match.bestOf);
    if (seats.length > 2 || match.design.kind === 'goldfish') {
      throw new InputError(
        'A best-of match is between two decks, not at a table or with a goldfish.',
      );
    }
  }
  prepare({
    decks: seats.map(({ deck }) => deck),
    seed: match.seed,
    ruleset: match.ruleset,
    modules,
  });
}
