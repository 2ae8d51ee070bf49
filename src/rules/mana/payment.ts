/** CR 601.2g, 601.2h: pays the mana of a cost, asking only where a card could see the difference. */
import { NO_OBJECT, type ObjectId } from '../../model/ids.ts';
import { ALL_COLORS, SNOW } from '../../model/mana.ts';
import { Keyword } from '../../state/characteristics.ts';
import { copyFrame } from '../../state/frame.ts';
import { NONE, sortInPlace } from '../../state/lists.ts';
import type { Mana } from '../../state/players.ts';
import { Zone } from '../../state/zones.ts';
import { type Bill, isAided } from '../casting/bill.ts';
import { payActions } from '../casting/billing.ts';
import { chooseOne, chooseOption } from '../choices.ts';
import { Claim } from '../effects/behaviour.ts';
import { move, tap } from '../pipeline/commands.ts';
import { perform } from '../pipeline/perform.ts';
import { DONE, makeOption, makeQuestion, type Option, wordOption } from '../question.ts';
import type { Rules } from '../rules.ts';
import { noteUse } from '../uses.ts';
import { resolveManaAbility } from './abilities.ts';
import { delvable, tappableAids, typesWithConvoke, withAids } from './aids.ts';
import {
  clashes,
  type Entry,
  findPlan,
  hasPlan,
  type Plan,
  type Problem,
  type Reservation,
  type Use,
} from './planner.ts';
import { symbolsOf } from './production.ts';
import { covers, paySimply, withoutReserved } from './simple-payment.ts';
import { rankPool, rankSources, type Sources, sourcesOf } from './sources.ts';
import { narrowings, spend } from './spending.ts';
import { CONVOKE_SHIFT, GENERIC, suppliesOf, WATERBENT, type Yield } from './supplies.ts';

export function isUnrestricted(pool: readonly Mana[]): boolean {
  return pool.length === 0 || pool.every(({ restriction }) => restriction === null);
}

function isSimple(bill: Bill, sources: Sources, pool: readonly Mana[]): boolean {
  return !sources.intricate && !isAided(bill) && !bill.pips.includes(SNOW) && isUnrestricted(pool);
}

export function canPayMana(game: Rules, bill: Bill, reserved: readonly Reservation[]): boolean {
  if (bill.generic + bill.pips.length === 0) return true;
  const sources = sourcesOf(game, bill.player);
  const { pool } = game.player(bill.player);
  // Whatever else there is can only help.
  if (
    covers(
      bill.pips,
      bill.generic,
      isUnrestricted(pool) ? pool : NONE,
      withoutReserved(sources, reserved).types,
    )
  ) {
    return true;
  }
  return !isSimple(bill, sources, pool) && canPayWithHelp(game, bill, reserved);
}

function canPayWithHelp(game: Rules, bill: Bill, reserved: readonly Reservation[]): boolean {
  const amount = bill.generic + bill.pips.length;
  const sources = sourcesOf(game, bill.player);
  const { pool } = game.player(bill.player);
  const helpers = isAided(bill) ? tappableAids(game, bill) : NONE;
  if (amount > sources.capacity + pool.length + helpers.length + delvable(game, bill).length)
    return false;
  const onlyConvokes =
    bill.aids === Number(Keyword.Convoke) && bill.waterbend === 0 && !bill.pips.includes(SNOW);
  const isPlain = isUnrestricted(pool) && bill.convokable === bill.pips && reserved.length === 0;
  const types = onlyConvokes && isPlain ? typesWithConvoke(game, bill.player) : undefined;
  if (types !== undefined) return covers(bill.pips, bill.generic, pool, types);
  return hasPlan(game, makeProblem(game, bill, reserved));
}

/** Returns the types of the mana that was spent. */
export function payMana(game: Rules, bill: Bill, reserved: readonly Reservation[]): number[] {
  if (bill.generic + bill.pips.length === 0) return [];
  const sources = sourcesOf(game, bill.player);
  const { pool, fullControl } = game.player(bill.player);
  const asks = sources.notable || isAided(bill) || fullControl || bill.colorDemands.length > 0;
  if (!asks && isUnrestricted(pool)) {
    const free = withoutReserved(sources, reserved);
    if (isSimple(bill, sources, pool) || covers(bill.pips, bill.generic, pool, free.types))
      return paySimply(game, bill, free);
  }
  const problem = chooseSources(game, bill, ranked(game, bill, makeProblem(game, bill, reserved)));
  const plan = chooseColors(game, bill, problem);
  for (const use of sortInPlace(plan.uses.slice(), (one, other) => turnOf(one) - turnOf(other))) {
    activate(game, use);
  }
  spend(game, bill.player, plan.spent);
  return plan.spent.map(({ type }) => type);
}

export function makeProblem(game: Rules, bill: Bill, reserved: readonly Reservation[]): Problem {
  const { player } = bill;
  const own = suppliesOf(game, player);
  const entries: Entry[] = [];
  for (const supply of isAided(bill) ? withAids(game, bill, own) : own) {
    const clear = ({ claim }: Yield): boolean => !clashes(reserved, supply.id, claim);
    const yields = supply.yields.every(clear) ? supply.yields : supply.yields.filter(clear);
    if (yields.length > 0) entries.push({ supply, yields, chosen: false, helper: NO_OBJECT });
  }
  const demands = bill.pips.map((pip, index) => {
    return pip | (((bill.convokable[index] ?? pip) & ALL_COLORS) << CONVOKE_SHIFT);
  });
  for (let mana = 0; mana < bill.generic; mana++)
    demands.push(mana < bill.waterbend ? GENERIC | WATERBENT : GENERIC);
  return {
    demands,
    purchase: bill.purchase,
    pool: rankPool(game, player),
    entries,
    reserved,
    life: bill.costs.reduce(
      (life, cost) => life - (cost.life?.(game, bill.frame) ?? 0),
      game.player(player).life,
    ),
  };
}

function ranked(game: Rules, bill: Bill, problem: Problem): Problem {
  const { entries } = problem;
  const ids = entries.map(({ supply }) => supply.id);
  const types = entries.map(({ supply }) => supply.types & ALL_COLORS);
  const prices = rankSources(game, bill.player, ids, types);
  const order = sortInPlace(
    entries.map((_, index) => index),
    (a, b) => prices[a]! - prices[b]!,
  );
  return withEntries(
    problem,
    order.map((index) => entries[index]!),
  );
}

function withEntries(
  { demands, purchase, pool, reserved, life }: Problem,
  entries: readonly Entry[],
): Problem {
  return { demands, purchase, pool, entries, reserved, life };
}

function isNotable({ notable }: Yield): boolean {
  return notable;
}

/** The problem that is left when the player picks nothing more. */
function closed(problem: Problem, fullControl: boolean): Problem {
  const entries: Entry[] = [];
  for (const entry of problem.entries) {
    if (entry.chosen || (!fullControl && !entry.yields.some(isNotable))) {
      entries.push(entry);
    } else if (!fullControl && !entry.yields.every(isNotable)) {
      entries.push({ ...entry, yields: entry.yields.filter((way) => !way.notable) });
    }
  }
  return withEntries(problem, entries);
}

function replacing(problem: Problem, old: Entry, entry: Entry): Problem {
  return withEntries(problem, problem.entries.with(problem.entries.indexOf(old), entry));
}

/** The player picks the notable sources one at a time, or with full control every source. */
function chooseSources(game: Rules, bill: Bill, start: Problem): Problem {
  const { player, frame } = bill;
  const { fullControl } = game.player(player);
  let problem = start;
  for (let picked = 0; ; picked++) {
    const picks = sourceOptions(game, problem, fullControl);
    const finished = picks.length === 0 || hasPlan(game, closed(problem, fullControl));
    const options: Option<[Entry, Entry] | undefined>[] = finished ? [DONE, ...picks] : picks;
    const question = makeQuestion(player, 'payment', 'pay', frame.source, options);
    question.picked = picked;
    question.most = problem.entries.length;
    const pick = game.ask(question);
    if (pick === undefined) return closed(problem, fullControl);
    const [old, entry] = pick;
    problem = replacing(problem, old, entry);
    const { helper } = entry.yields[0]!;
    if (helper === null) continue;
    const able = helper.candidates.filter((id) => {
      return hasPlan(game, replacing(problem, entry, { ...entry, helper: id }));
    });
    const { effect } = helper.need;
    const prompt = { player, reason: effect.effect, source: entry.supply.id, effects: [effect] };
    problem = replacing(problem, entry, { ...entry, helper: chooseOne(game, prompt, able)! });
  }
}

function sourceOptions(
  game: Rules,
  problem: Problem,
  fullControl: boolean,
): Option<[Entry, Entry]>[] {
  const options: Option<[Entry, Entry]>[] = [];
  const chosen = problem.entries.filter((entry) => entry.chosen);
  if (chosen.length > 0 && hasPlan(game, { ...problem, pool: NONE, entries: chosen }))
    return options;
  for (const old of problem.entries) {
    if (old.chosen || !(fullControl || old.yields.some(isNotable))) continue;
    for (const [index, yields] of groupWays(old.yields)) {
      const { id } = old.supply;
      if (!fullControl && !yields[0]!.notable) continue;
      if (options.some(({ entity, value }) => entity === id && value === index)) continue;
      const entry = { supply: old.supply, yields, chosen: true, helper: old.helper };
      if (!hasPlan(game, replacing(problem, old, entry))) continue;
      const aid = yields[0]!.claim === Number(Claim.Remove) ? 'delve' : 'convoke';
      const label = yields[0]!.listed === null ? aid : 'mana';
      options.push(makeOption<[Entry, Entry]>('ability', id, index, [old, entry], label));
    }
  }
  return options;
}

/** One option for each notable ability and for convoke, and one for the plain abilities together. */
function groupWays(yields: readonly Yield[]): Map<number, Yield[]> {
  const groups = new Map<number, Yield[]>();
  const plain = yields.find(({ listed }) => listed?.ability.plain)?.listed;
  for (const way of yields) {
    const index = (way.listed?.ability.plain ? plain : way.listed)?.index ?? -1;
    groups.set(index, [...(groups.get(index) ?? []), way]);
  }
  return groups;
}

/** Where the spell asks which colours were spent, the player picks among the outcomes. */
function chooseColors(game: Rules, bill: Bill, problem: Problem): Plan {
  const { colorDemands, player, frame } = bill;
  if (colorDemands.length === 0) return findPlan(game, problem)!;
  const cared = [...new Set(colorDemands.map(({ type }) => type))];
  const outcomes = new Map<string, Plan>();
  for (const demands of narrowings(problem.demands, cared)) {
    const met = colorDemands.filter(
      ({ type, count }) => demands.filter((demand) => demand === type).length >= count,
    );
    const symbols = met.map(({ type, count }) => symbolsOf(Array<number>(count).fill(type)));
    const outcome = symbols.join('') || 'none';
    const plan = outcomes.has(outcome) ? null : findPlan(game, { ...problem, demands });
    if (plan !== null) outcomes.set(outcome, plan);
  }
  const options = [...outcomes]
    .map(([outcome, plan]) => wordOption(outcome, plan))
    .sort((one, other) => String(other.value).length - String(one.value).length);
  return chooseOption(game, { player, reason: 'spend', source: frame.source }, options);
}

/** Sources that stay go first, since others may count them; filters last, in their plan's order. */
function turnOf({ way }: Use): number {
  if (way.price.length > 0) return 2;
  return way.claim & Claim.Remove || way.helper?.need.claim === Claim.Remove ? 1 : 0;
}

function activate(game: Rules, { entry, way, helper, types, price }: Use): void {
  const source = game.object(entry.supply.id);
  if (way.listed === null) {
    perform(game, [
      source.zone === Zone.Graveyard ? move(source, Zone.Exile, 'delve') : tap(source),
    ]);
    return;
  }
  const { ability } = way.listed;
  const frame = copyFrame(game.frameOf(source));
  if (ability.perTurn === 1) noteUse(game, source.id, ability.key);
  spend(game, source.controller, price);
  const picksFor = (need: unknown): ObjectId[] => [need === way.helper?.need ? helper : source.id];
  payActions(game, frame, [ability.cost], picksFor);

  // Mana that was left open takes the type that the plan gave it.
  const planned = types.slice();
  game.plannedMana = way.additions.map((units) =>
    units.map((unit) => (planned[0]! & unit ? planned.shift()! : unit & -unit)),
  );
  resolveManaAbility(game, frame, ability);
  game.plannedMana = null;
}
