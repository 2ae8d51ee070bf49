import { DEFAULT_BOT } from '../../bots/index.ts';
import type { CardPool } from '../../cards/pool.ts';
import { resolveDeck } from '../../cards/resolve.ts';
import { entriesOf } from '../../decks/count.ts';
import { makeArenaDeck } from '../../decks/index.ts';
import type { Deck, DeckEntry } from '../../model/deck.ts';
import { startOfLibrary } from '../../model/definition/outside.ts';
import { comparisonSections, type Compared } from '../../report/sections.ts';
import { deckFigures, type DeckList } from '../../sim/index.ts';
import { basicLands } from '../../sim/limited/sets.ts';
import { commandersOf } from '../../sim/match.ts';
import { describeChange } from '../../sim/matches/plan-file.ts';
import { changesBetween, type CardChange } from '../../sim/matches/sideboarding.ts';
import { candidatesFor } from '../../sim/tuning/candidates.ts';
import { findSwaps, type SearchResult } from '../../sim/tuning/search.ts';
import { readDeck, readPool } from '../inputs.ts';
import { comparisonTable } from '../lab/comparison-text.ts';
import { conduct, type Preparation } from '../lab/experiment.ts';
import { readField, seatsFor } from '../lab/field.ts';
import { distinctNames, playableOf, readDecks, type NamedDeck } from '../lab/files.ts';
import { DEFAULT_MOST_GAMES, DEFAULT_TUNING_GAMES, type LabOptions } from '../lab/flags.ts';
import { TUNED_DECK_MARK } from '../lab/outputs.ts';
import { points } from '../lab/run-text.ts';
import type { CommandOutput } from '../output.ts';
import { readRuleset } from '../read-ruleset.ts';
import { labelOf } from '../read-text.ts';
import { indented, percent } from '../text.ts';

export interface TuneOptions extends LabOptions {
  readonly against: readonly string[];
  readonly candidates?: string;
  readonly pool?: string;
  readonly table?: boolean;
}

/** Of `--games`. The rest confirm what the search found. */
const SEARCH_SHARE = 0.8;

export async function deckTune(path: string, options: TuneOptions): Promise<CommandOutput> {
  const { games = DEFAULT_TUNING_GAMES, precision } = options;
  const { paths, shares, tables } = await readField(options.against);
  const ruleset = await readRuleset(options);
  const pool = await readPool(options);
  const decks = await readDecks([path, path, ...paths], pool, ruleset);
  const base = decks[0]!;
  const names = [
    base.name,
    `${base.name}, tuned`,
    ...distinctNames(decks.slice(2).map(({ name }) => name)),
  ];
  const seats = seatsFor(paths.length, options.table ?? ruleset?.deck.commander ?? false, ruleset);
  const offered = await readOffered(base, pool, options);
  const candidates = candidatesFor(base.cards, offered.cards, basicLands(pool), ruleset?.deck);
  const leftOut = [
    ...offered.leftOut.map((name) => ({ name, reason: 'it cannot be played' })),
    ...candidates.leftOut,
  ];

  let search: SearchResult = { deck: base.cards, steps: [], isStopped: false };
  const prepare: Preparation = async (match, stages) => {
    const [own, , ...opponents] = match.decks as [DeckList, DeckList, ...DeckList[]];
    const budget = Math.round(SEARCH_SHARE * games);
    const bots = [match.bots[0]!, ...opponents.map(() => match.bots[1]!)];
    const question = { ...match, decks: [own, ...opponents], bots, shares, seats, budget };
    search = await stages.search(budget, (play) =>
      findSwaps({ ...question, candidates: candidates.cards, goal: 'deck' }, play),
    );
    return { match: { ...match, decks: match.decks.with(1, search.deck) } };
  };
  const pairs =
    precision === undefined
      ? Math.ceil(((1 - SEARCH_SHARE) * games) / 2 - 1e-9)
      : DEFAULT_MOST_GAMES;

  return conduct(
    {
      title: `Tuning ${base.name}`,
      plan: {
        ruleset,
        decks: decks.map(({ cards }) => cards),
        design: { kind: 'compare', shares, seats },
        sideboards: [candidates.cards],
        names,
      },
      decks,
      inputs: [...tables, options.candidates ?? '', options.pool ?? ''],
      bot: DEFAULT_BOT,
      prepare,
      trials: () => 2 * pairs,
      findings: ({ tally }, cautions) => {
        const changes = changesBetween(base.cards, search.deck);
        const comparison = tally.pairs.figures(shares);
        const compared = {
          names,
          changes,
          comparison,
          field: tally.field(),
          cautions,
          isOfMatches: false,
        };
        const tuned = tunedList(base, search.deck, commandersOf({ ruleset }), changes, pool);
        const rows = changes.map(({ name, count }) => ({
          deck: '',
          item: `${count > 0 ? 'in' : 'out'}: ${Math.abs(count)} ${name}`,
        }));
        return {
          json: {
            decks: names,
            changes,
            ...comparison,
            field: compared.field,
            main: tuned.main,
            steps: search.steps,
            leftOut,
          },
          lines: describeTuning(compared, search),
          sections: comparisonSections(compared, deckFigures(tally).cards),
          remarks: [{ table: 'changes', title: 'Changes', rows }],
          warnings: [
            {
              table: 'leftOut',
              title: 'Not tried',
              rows: leftOut.map(({ name, reason }) => ({ deck: reason, item: name })),
            },
          ],
          deck: `${TUNED_DECK_MARK}\n${makeArenaDeck(tuned, { cards: pool })}`,
        };
      },
    },
    options,
  );
}

/** The candidates, the rest of a pool, or else the sideboard. */
async function readOffered(
  base: NamedDeck,
  pool: CardPool,
  options: TuneOptions,
): Promise<ReturnType<typeof playableOf>> {
  const path = options.candidates ?? options.pool;
  if (path === undefined) return playableOf(base.list.sideboard, pool);
  const { main, sideboard, commanders } = await readDeck(path);
  const entries = [...main, ...sideboard, ...commanders];
  if (options.candidates !== undefined) {
    const cards = resolveDeck(
      { main: entries, sideboard: [], commanders: [] },
      pool,
      labelOf(path),
    );
    return { cards, leftOut: [] };
  }
  const { cards, leftOut } = playableOf(entries, pool);
  const rest = [...cards];
  for (const card of base.cards) if (rest.includes(card)) rest.splice(rest.indexOf(card), 1);
  return { cards: rest, leftOut };
}

/** A card that came in from the sideboard leaves it, and the cards that went out take the places. */
function tunedList(
  { list }: NamedDeck,
  deck: DeckList,
  commanders: number,
  changes: readonly CardChange[],
  pool: CardPool,
): Deck {
  const copiesOf = (entries: readonly DeckEntry[]): { name: string }[] =>
    entries.flatMap(({ name, count }) =>
      Array.from({ length: Math.abs(count) }, () => ({ name: pool.fullName(name) ?? name })),
    );
  const sideboard = copiesOf(list.sideboard);
  const removed = copiesOf(changes.filter(({ count }) => count < 0));
  for (const { name } of copiesOf(changes.filter(({ count }) => count > 0))) {
    const position = sideboard.findIndex((card) => card.name === name);
    if (position >= 0) sideboard[position] = removed.shift()!;
  }
  return {
    ...list,
    main: entriesOf(deck.slice(startOfLibrary(deck, commanders))),
    sideboard: entriesOf(sideboard),
  };
}

function describeTuning(compared: Compared, { steps }: SearchResult): string[] {
  const { names, changes, comparison, field, cautions } = compared;
  const tried = steps.map(({ changes: swaps, gain, isKept }) => {
    const outcome = `${isKept ? 'kept' : 'dropped'} at ${points(gain.difference)}`;
    return indented(`${swaps.map(describeChange).join(', ')}: ${outcome}`);
  });
  const log = tried.length === 0 ? [] : ['', 'The winner of each pass of the search:', ...tried];
  const [before, after] = field.map(({ winRate }) => percent(winRate ?? NaN));
  if (changes.length === 0) {
    if (comparison.pairs === 0)
      return ['The run was stopped before any swap was shown to help.', ...log];
    return [
      `No swap was shown to help ${names[0]}, which wins ${before}.  ${cautions[0]}`.trimEnd(),
      ...log,
    ];
  }
  const { pairs, difference, interval } = comparison;
  const gain = `${points(difference)} points (${interval.map(points).join(' to ')})`;
  let verdict = `On fresh shuffles they gain ${gain}, from ${before} to ${after}.`;
  if (interval[0] <= 0)
    verdict = `Fresh shuffles did not confirm a gain: ${gain}. More --games would tell.`;
  if (pairs === 0) verdict = 'The run was stopped before they were confirmed.';
  return [
    `Changes to ${names[0]}:`,
    ...changes.map((change) => indented(describeChange(change))),
    `${verdict}  ${cautions[0] || cautions[1]}`.trimEnd(),
    '',
    ...comparisonTable(compared),
    ...log,
  ];
}
