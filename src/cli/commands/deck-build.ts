import { DECK_SIZE, SPELLS, buildDecks, type BuiltDeck } from '../../bots/limited/build.ts';
import { rateCard } from '../../bots/limited/rating.ts';
import type { CardPool } from '../../cards/pool.ts';
import { describeProblems, findProblems, resolveDeck } from '../../cards/resolve.ts';
import { standInsAmong } from '../../cards/stand-ins.ts';
import { entriesOf } from '../../decks/count.ts';
import type { Deck, DeckEntry } from '../../model/deck.ts';
import { InputError } from '../../model/errors.ts';
import type { DeckList } from '../../sim/index.ts';
import { basicLands } from '../../sim/limited/sets.ts';
import { Exit } from '../exit.ts';
import { readDeck, readPool } from '../inputs.ts';
import type { CardOptions } from '../options.ts';
import { printError, type CommandOutput } from '../output.ts';
import { labelOf } from '../read-text.ts';
import { indented } from '../text.ts';

export interface BuildOptions extends CardOptions {
  readonly colors?: string;
}

const RUNNERS_UP = 2;
/** With fewer spells than this, more than half of the deck would be lands. */
const FEWEST_SPELLS = DECK_SIZE / 2;

export async function deckBuild(path: string, options: BuildOptions): Promise<CommandOutput> {
  const known = await readPool(options);
  const file = labelOf(path);
  const { pool, unsupported } = resolvePool(await readDeck(path), known, file);
  const builds = buildDecks(pool, basicLands(known));
  const build = chooseBuild(builds, options.colors);
  const { colors, spells, lands } = build;
  if (spells.length < FEWEST_SPELLS) {
    throw new InputError(
      `${file}: only ${spells.length} of its spells can be cast in ${colors.name}, and a deck ` +
        `wants ${SPELLS}. Give the whole pool${options.colors ? ', or other colours' : ''}.`,
    );
  }

  const byCost = spells.toSorted(
    (one, other) => rateCard(one).manaValue - rateCard(other).manaValue,
  );
  const main = entriesOf([...byCost, ...lands]);
  const left = pool.slice();
  for (const card of [...spells, ...lands]) {
    if (left.includes(card)) left.splice(left.indexOf(card), 1);
  }
  const sideboard = entriesOf(left.filter(({ faces }) => !faces[0].supertypes.includes('basic')));
  const scores = builds.map((one) => ({ colors: one.colors.name, score: one.score }));
  const others = builds.filter((one) => one !== build).slice(0, RUNNERS_UP);
  const creatures = spells.filter((card) => rateCard(card).isCreature).length;
  const standIns = standInsAmong(pool);
  const lineOf = ({ name, count }: DeckEntry): string => `${count} ${name}`;
  return {
    exit: Exit.Done,
    json: { colors: colors.name, main, sideboard, scores, unsupported, standIns },
    lines: [
      `// ${colors.name}: ${creatures} creatures, ${spells.length - creatures} other spells and ${lands.length} lands.`,
      `// For another build, try ${others.map((one) => `--colors ${one.colors.name}`).join(' or ')}.`,
      ...standIns.map((name) => `// Judged as a stand-in: ${name}`),
      'Deck',
      ...main.map(lineOf),
      ...(sideboard.length > 0 ? ['', 'Sideboard', ...sideboard.map(lineOf)] : []),
    ],
  };
}

/** Every part of the list is in the pool. A card that cannot be played is left out, and named. */
function resolvePool(
  { main, sideboard, commanders }: Deck,
  known: CardPool,
  file: string,
): { pool: DeckList; unsupported: string[] } {
  const entries = [...main, ...sideboard, ...commanders];
  const usable = entries.filter(({ name }) => known.find(name)?.supported !== false);
  const pool = resolveDeck({ main: usable, sideboard: [], commanders: [] }, known, file);
  const problems = findProblems(entries, known);
  if (problems.unsupported.length > 0) {
    const lines = describeProblems(problems).map(indented);
    printError([`${file}: these cards were not considered:`, ...lines].join('\n'));
  }
  return { pool, unsupported: problems.unsupported.map(({ name }) => name) };
}

function chooseBuild(builds: readonly BuiltDeck[], letters: string | undefined): BuiltDeck {
  const sorted = (text: string): string => [...text.toUpperCase()].sort().join('');
  const build = builds.find(
    ({ colors }) => letters === undefined || sorted(colors.name) === sorted(letters),
  );
  if (build) return build;
  throw new InputError(`--colors is "${letters}". Give two of the letters W, U, B, R and G.`);
}
