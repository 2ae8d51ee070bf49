/** `--best-of`: the decks' sideboards, and their plans from files or from trials. */
import { basename } from 'node:path';
import { nameKey } from '../../cards/names.ts';
import type { CardPool } from '../../cards/pool.ts';
import { MAX_DECK_TEXT } from '../../decks/index.ts';
import type { Deck } from '../../model/deck.ts';
import { InputError } from '../../model/errors.ts';
import type { Remarks } from '../../report/report.ts';
import type { DeckList, Match } from '../../sim/index.ts';
import { commandersOf } from '../../sim/match.ts';
import * as planFile from '../../sim/matches/plan-file.ts';
import { checkPlan, type CardChange, type SideboardPlan } from '../../sim/matches/sideboarding.ts';
import * as trials from '../../sim/matches/trials.ts';
import { printError } from '../output.ts';
import { labelOf, readEach, readText } from '../read-text.ts';
import type { Findings, Preparation } from './experiment.ts';
import { playableOf, type NamedDeck } from './files.ts';
import type { MatchOptions } from './flags.ts';
import { points } from './run-text.ts';

type Plan = SideboardPlan & Partial<trials.FoundPlan>;

/** For all of a run's plans together, unless there are so many that each would get too few. */
const DEFAULT_PLAN_GAMES = 8000;

/** `undefined` for a run of single games. */
export async function readSideboards(
  decks: readonly NamedDeck[],
  pool: CardPool,
  { bestOf = 1, sideboard: paths = [], planGames }: MatchOptions,
): Promise<Preparation | undefined> {
  if (bestOf === 1) {
    if (paths.length === 0 && planGames === undefined) return undefined;
    throw new InputError('Sideboards are used between the games of a match. Add --best-of 3.');
  }
  const known = {
    decks: decks.flatMap(({ name, path }) => [name, basename(path)]),
    isCard: (name: string) => pool.fullName(name) !== undefined,
  };
  const read = async (path: string): Promise<planFile.WrittenPlan[]> =>
    planFile.parsePlans(await readText(path, MAX_DECK_TEXT / 1e6), labelOf(path), known);
  const written = (await readEach(paths, read)).flat();
  const playable = decks.map(({ list }) => playableOf(list.sideboard, pool));
  const sideboards = playable.map(({ cards }) => cards);

  return async (unprepared, stages) => {
    let match: Match = { ...unprepared, sideboards };
    const given = givenPlans(match, decks, written, pool);
    match = { ...match, plans: given };
    const open = trials.unplanned(match).length;
    const games = planGames ?? trials.gamesAPlan(open, DEFAULT_PLAN_GAMES);
    const found =
      games === 0 || open === 0
        ? []
        : await stages.search(open * games, (play) => trials.findPlans(match, games, play));
    const plans = [...given, ...found].sort((one, other) => one.deck - other.deck);
    const leftOut = playable.map((one) => one.leftOut);
    return { match: { ...match, plans }, findings: findingsOf(match.names!, plans, leftOut) };
  };
}

function givenPlans(
  match: Match,
  decks: readonly NamedDeck[],
  written: readonly planFile.WrittenPlan[],
  pool: CardPool,
): SideboardPlan[] {
  const namesOf = decks.map(({ name, path }, deck) => [name, basename(path), match.names![deck]!]);
  // A plan that names no deck is for the first one, which in a comparison has two forms.
  const firstDecks = match.design.kind === 'compare' ? 2 : 1;
  const isFor = ({ deck: name }: planFile.WrittenPlan, deck: number): boolean =>
    name === undefined ? deck < firstDecks : planFile.isNameOf(name, namesOf[deck]!);
  const used = new Set<planFile.WrittenPlan>();
  const plans = trials.pairingsOf(match).flatMap(({ deck, against }) => {
    const own = written.filter((plan) => isFor(plan, deck));
    const plan = planFile.planAgainst(own, namesOf[against]!);
    if (plan === undefined) return [];
    used.add(plan);
    const place = `${plan.place}, for ${match.names![deck]}`;
    const changes = plan.changes.map((change) => {
      const name = fullNameOf(change, decks[deck]!.list, pool, place);
      if (pool.find(name)?.supported) return { name, count: change.count };
      throw new InputError(
        `${place}: "${name}" is not supported. Change the plan, or add --stand-ins.`,
      );
    });
    const cards: [DeckList, DeckList] = [match.decks[deck]!, match.sideboards![deck]!];
    checkPlan(...cards, changes, commandersOf(match), place);
    return { deck, against, changes, draws: plan.draws };
  });
  if (written.length > 0 && used.size === 0) {
    throw new InputError(
      `${written[0]!.place}: no plan is for decks of this run. Use these names: ${match.names!.join(', ')}.`,
    );
  }
  for (const plan of written) {
    const isAny = planFile.isForAnyOpponent(plan);
    const strangers = planFile.strangersIn(isAny ? '' : plan.against, namesOf.flat());
    if (plan.deck !== undefined && !planFile.isNameOf(plan.deck, namesOf.flat())) {
      printError(`${plan.place}: the plan is not used, since no deck is named "${plan.deck}".`);
    } else if (!used.has(plan) && !isAny) {
      printError(`${plan.place}: the plan against "${plan.against}" is not used in this run.`);
    } else if (strangers.length > 0) {
      printError(`${plan.place}: no deck of this run is named "${strangers.join('" or "')}".`);
    }
  }
  return plans;
}

/** Some whole words of a name stand for the one card that has them, as "Bolt" does. */
function fullNameOf(
  { name, count }: CardChange,
  list: Deck,
  pool: CardPool,
  place: string,
): string {
  const [where, entries] = count < 0 ? ['main deck', list.main] : ['sideboard', list.sideboard];
  const names = [...new Set(entries.map((entry) => pool.fullName(entry.name) ?? entry.name))];
  const wordsOf = (text: string): string => ` ${nameKey(text).replace(/[,/]\s?/g, ' ')} `;
  const fullName = pool.fullName(name);
  const fitting = names.filter((one) => wordsOf(one).includes(wordsOf(name)));
  const found = fullName ?? (fitting.length === 1 ? pool.fullName(fitting[0]!) : undefined);
  if (found !== undefined) return found;
  const likely =
    fitting.length > 1 ? fitting : pool.near(name).filter((one) => names.includes(one));
  const advice = likely.length > 0 ? `Did you mean "${likely.join('" or "')}"?` : 'Check the name.';
  throw new InputError(`${place}: "${name}" is not a known card of the ${where}. ${advice}`);
}

function describeSource({ gain }: Plan): string {
  if (gain === undefined) return 'as given';
  if (gain === null) return 'no change helped in the trials';
  return `${points(gain.difference)} points a game in the trials (${gain.interval.map(points).join(' to ')})`;
}

/** The lines are a plan file. */
function findingsOf(
  names: readonly string[],
  plans: readonly Plan[],
  leftOut: readonly string[][],
): Findings {
  const stepsOf = ({ changes, draws }: Plan): string[] => [
    ...changes.map(planFile.describeChange),
    ...(draws ? ['draw'] : []),
  ];
  const lines = plans.flatMap((plan, index) => [
    ...(plans[index - 1]?.deck === plan.deck ? [] : [`Deck: ${names[plan.deck]}`]),
    `vs ${names[plan.against]}  # ${describeSource(plan)}`,
    ...stepsOf(plan).map((step) => `  ${step}`),
  ]);
  const planned: Remarks = {
    table: 'plans',
    title: 'Sideboard plans',
    rows: plans.map((plan) => ({
      deck: names[plan.deck]!,
      item: `against ${names[plan.against]}: ${stepsOf(plan).join(', ') || 'no change'}`,
    })),
  };
  return {
    json: { plans: plans.map((plan) => ({ ...plan, isFound: plan.gain !== undefined })), leftOut },
    lines:
      lines.length === 0
        ? []
        : ['', '# Sideboard plans. Save these lines to give them to --sideboard.', ...lines],
    sections: [],
    remarks: [planned],
    warnings: [
      {
        table: 'leftOut',
        title: 'Sideboard cards that cannot be played, and stayed out (see --stand-ins)',
        rows: leftOut.flatMap((cards, deck) => cards.map((item) => ({ deck: names[deck]!, item }))),
      },
    ],
  };
}
