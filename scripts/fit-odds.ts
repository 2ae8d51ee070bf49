/** Learns the search bot's weights from draft games between heuristic bots, and prints them. */
import { heuristicBot } from '../src/bots/heuristic/index.ts';
import { featuresOf, WEIGHTS } from '../src/bots/search/odds.ts';
import { bundledCards } from '../src/cards/index.ts';
import { BotDriver } from '../src/engine/bot-driver.ts';
import { prepare } from '../src/engine/setup.ts';
import { findSet } from '../src/sim/limited/sets.ts';
import { matchOf } from '../src/sim/plan.ts';
import { seatingOf } from '../src/sim/seating.ts';

interface Example {
  readonly features: readonly number[];
  readonly won: number;
}

const GAMES = Number(process.argv[2] ?? 3000);
const SWEEPS = 150;

function playGames(): Example[] {
  const { cards, booster } = findSet('ecl', bundledCards());
  const match = matchOf({ decks: [cards], design: { kind: 'limited', format: 'draft', booster } });
  const examples: Example[] = [];
  for (let game = 0; game < GAMES; game++) {
    const { seats, seed, first } = seatingOf(match, game);
    const { state, ruleset } = prepare({ decks: seats.map(({ deck }) => deck), seed, first });
    const table = new BotDriver({ ruleset }, state, seats.map(heuristicBot), seed);
    const seat = Math.floor(game / 2) % 2;
    const positions: number[][] = [];
    for (let view = table.playTurns(3, seat); !view.result; view = table.playTurns(1, seat)) {
      positions.push(Object.values(featuresOf(view)));
    }
    const won = Number(state.result!.winner === seat);
    for (const features of positions) examples.push({ features, won });
  }
  return examples;
}

/** Logistic regression, by a Newton step for one weight at a time. */
function fit(examples: readonly Example[]): number[] {
  const weights = Object.keys(WEIGHTS).map(() => 0);
  const columns = weights.map((_, feature) =>
    Float64Array.from(examples, ({ features }) => features[feature]!),
  );
  const wins = Float64Array.from(examples, ({ won }) => won);
  const logOdds = new Float64Array(examples.length);
  for (let step = 0; step < SWEEPS * weights.length; step++) {
    const feature = step % weights.length;
    const column = columns[feature]!;
    let slope = -weights[feature]!;
    let curvature = 1;
    for (let index = 0; index < column.length; index++) {
      const chance = 1 / (1 + Math.exp(-logOdds[index]!));
      slope += (wins[index]! - chance) * column[index]!;
      curvature += chance * (1 - chance) * column[index]! ** 2;
    }
    weights[feature]! += slope / curvature;
    for (let index = 0; index < column.length; index++) {
      logOdds[index]! += (slope / curvature) * column[index]!;
    }
  }
  return weights;
}

const weights = fit(playGames());
Object.keys(WEIGHTS).forEach((name, index) => {
  console.log(`  ${name}: ${weights[index]!.toFixed(3)},`);
});
