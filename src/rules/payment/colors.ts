/** Where a spell can tell which colours were spent on it, the player picks among the outcomes. */
import type { Ability, Selector } from '../../model/definition/index.ts';
import { walk } from '../../model/definition/walk.ts';
import { ALL_COLORS, manaBit } from '../../model/mana.ts';
import type { ManaType } from '../../model/words.ts';
import { bitsOf, collect, joined, NONE } from '../../state/lists.ts';
import { chooseOption } from '../choices.ts';
import { symbolsOf } from '../mana/production.ts';
import { wordOption, type Option } from '../question.ts';
import type { Rules } from '../rules.ts';
import { amended, type Debt } from './debt.ts';
import { Demands, NOT_GENERIC_SHIFT, type Demand } from './demands.ts';
import { findPlan } from './solver.ts';

/** "If {R}{R} was spent to cast it". Converge and sunburst ask for one of each colour. */
export interface ColorDemand {
  readonly type: number;
  readonly count: number;
  /** Only the number of such demands that are met matters, and not which. */
  readonly isCounted: boolean;
}

export function loadColorDemands(abilities: readonly Ability[]): readonly ColorDemand[] {
  const demands = new Map<string, ColorDemand>();
  const add = (demand: ColorDemand): unknown => demands.set(JSON.stringify(demand), demand);
  walk(abilities, (node) => {
    if (node.test === 'spent')
      add({ type: manaBit(node.mana as ManaType), count: node.count as number, isCounted: false });
    if (node.measure === 'spent' && node.colors && (node.on as Selector).select === 'self')
      for (const type of bitsOf(ALL_COLORS)) add({ type, count: 1, isCounted: true });
  });
  return demands.size === 0 ? NONE : [...demands.values()];
}

/** A way to pay in which so much of each cared-for type is spent: exactly, or for the most, at least. */
interface ColorOutcome {
  readonly fixed: readonly Demand[];
  readonly open: readonly Demand[];
}

/** The ways to make `count` more of the open demands take just this type. */
function narrowings(open: readonly Demand[], type: number, count: number): ColorOutcome[] {
  if (count === 0) return [{ fixed: NONE, open }];
  return open.flatMap((demand, index) => {
    if (demand.count === 0 || !(demand.mask & type)) return [];
    const one = { mask: demand.mask & unitsOfType(type), count: 1 };
    const earlier = open.slice(0, index);
    const later = [{ mask: demand.mask, count: demand.count - 1 }, ...open.slice(index + 1)];
    return narrowings(later, type, count - 1).map((rest) => ({
      fixed: [one, ...rest.fixed],
      open: [...earlier, ...rest.open],
    }));
  });
}

function unitsOfType(type: number): number {
  return type | (type << NOT_GENERIC_SHIFT);
}

function outcomesOf(demands: Demands, cared: readonly ColorDemand[]): ColorOutcome[] {
  let outcomes: ColorOutcome[] = [{ fixed: NONE, open: demands.kinds }];
  for (const type of new Set(cared.map((demand) => demand.type))) {
    const most = Math.max(...cared.map((demand) => (demand.type === type ? demand.count : 0)));
    const counts = Array.from({ length: most + 1 }, (_, fewer) => most - fewer);
    outcomes = collect(outcomes, ({ fixed, open }) =>
      collect(counts, (count) =>
        narrowings(open, type, count).map((rest) => ({
          fixed: joined(fixed, rest.fixed),
          open:
            count === most
              ? rest.open
              : rest.open.map((demand) => ({ ...demand, mask: demand.mask & ~unitsOfType(type) })),
        })),
      ),
    );
  }
  return outcomes;
}

export function chooseColors(game: Rules, debt: Debt): Debt {
  const { colorDemands, player, frame } = debt.bill;
  const options = new Map<string, Option<Debt>>();
  for (const { fixed, open } of outcomesOf(debt.demands, colorDemands)) {
    const met = colorDemands.filter(
      ({ type, count }) => fixed.filter(({ mask }) => mask & type).length >= count,
    );
    const key = met
      .map((demand) => (demand.isCounted ? '+' : colorDemands.indexOf(demand)))
      .sort()
      .join();
    if (options.has(key)) continue;
    const narrowed = amended(debt, { demands: new Demands([...fixed, ...open]) });
    if (findPlan(game, narrowed) === null) continue;
    const symbols = met.map(({ type, count }) => symbolsOf(Array<number>(count).fill(type)));
    options.set(key, wordOption(symbols.join('') || 'none', narrowed));
  }
  if (options.size === 0) return debt;
  const byMost = [...options.values()].sort((one, other) => symbolCount(other) - symbolCount(one));
  return chooseOption(
    game,
    { player, reason: 'spend', source: frame.source, isDetail: true },
    byMost,
  );
}

function symbolCount({ value }: Option): number {
  return String(value).split('{').length;
}
