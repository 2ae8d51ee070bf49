/** What an ability would add to a mana pool, as far as that can be told beforehand. */
import type {
  Amount,
  Effect,
  EffectOf,
  ManaOutput,
  ManaRestriction,
  StaticOf,
} from '../../model/definition/index.ts';
import { contains } from '../../model/definition/walk.ts';
import type { PlayerId } from '../../model/ids.ts';
import { ALL_COLORS, ALL_MANA, manaBit, manaLetter } from '../../model/mana.ts';
import type { ManaType } from '../../model/words.ts';
import type { Frame } from '../../state/frame.ts';
import { bitsOf, collect } from '../../state/lists.ts';
import type { GameObject } from '../../state/objects.ts';
import { abilitiesOf } from '../abilities/ability-set.ts';
import { objectHas, rulesOn } from '../abilities/statics.ts';
import { loadColorsAmong, loadCount, loadInspected } from '../references/amounts.ts';
import { loadCondition } from '../references/conditions.ts';
import { loadPlayers } from '../references/selectors.ts';
import type { Rules } from '../rules.ts';

/** One entry for each mana: the types that it could be. */
export type Units = readonly number[];

type Alternatives = (game: Rules, frame: Frame) => readonly Units[];

export interface Production {
  /** The player picks one of these. */
  readonly alternatives: Alternatives;
  /** The alternatives, where nothing in the game can change them. */
  readonly constant: readonly Units[] | null;
  /** Whether it is always the ability's X mana. */
  readonly isX: boolean;
  readonly only: ManaRestriction | null;
  readonly players: (game: Rules, frame: Frame) => PlayerId[];
}

/** "Add {C}. If ..., add {C}{C} instead." */
function loadBranches({ condition, then, otherwise = [] }: EffectOf<'if'>): Production | null {
  const [one, other] = [loadProduction(then), loadProduction(otherwise)];
  if (one === null || other === null || one.only !== null || other.only !== null) return null;
  const holds = loadCondition(condition);
  return {
    ...one,
    constant: null,
    isX: false,
    alternatives: (game, frame) => (holds(game, frame) ? one : other).alternatives(game, frame),
  };
}

/** `null` unless the effects add mana once and first. */
export function loadProduction(effects: readonly Effect[]): Production | null {
  const [first, second] = effects;
  if (first?.effect === 'if' && second === undefined) return loadBranches(first);
  const defineX = first?.effect === 'defineX' ? loadCount(first.amount) : null;
  const adding = defineX === null ? first : second;
  const additions = effects.filter(({ effect }) => effect === 'addMana');
  if (adding?.effect !== 'addMana' || additions.length > 1) return null;
  const { mana } = adding;
  const alternatives = loadOutput(mana);
  return {
    alternatives(game, frame) {
      return alternatives(game, defineX ? { ...frame, x: defineX(game, frame) } : frame);
    },
    constant: constantOf(mana),
    isX: defineX === null && addsX(mana),
    only: adding.only ?? null,
    players: loadPlayers(adding.player),
  };
}

function addsX(mana: ManaOutput): boolean {
  const isX = (amount: Amount): boolean => typeof amount !== 'number' && amount.measure === 'x';
  if (mana.output === 'combination') return isX(mana.count);
  return (
    mana.output === 'options' && isX(mana.times) && mana.options.every(({ length }) => length === 1)
  );
}

function repeated(mana: Extract<ManaOutput, { output: 'options' }>, times: number): Units[] {
  // A choice among single mana is one mana with several possible types.
  if (times === 1 && mana.options.every((types) => types.length === 1))
    return [[mana.options.reduce((mask, [type]) => mask | manaBit(type!), 0)]];
  if (times === 0) return [[]];
  return mana.options.map((types) => {
    const once = types.map(manaBit);
    const units: number[] = [];
    for (let time = 0; time < times; time++) units.push(...once);
    return units;
  });
}

function combined(
  { types }: Extract<ManaOutput, { output: 'combination' }>,
  count: number,
): Units[] {
  const unit = types.reduce((mask, type) => mask | manaBit(type), 0);
  return [Array<number>(count).fill(unit)];
}

function constantOf(mana: ManaOutput): readonly Units[] | null {
  if (mana.output === 'options' && typeof mana.times === 'number')
    return repeated(mana, mana.times);
  if (mana.output !== 'combination' || typeof mana.count !== 'number') return null;
  return combined(mana, mana.count);
}

export function loadOutput(mana: ManaOutput): Alternatives {
  switch (mana.output) {
    case 'options': {
      const times = loadCount(mana.times);
      const constant = constantOf(mana);
      return (game, frame) => constant ?? repeated(mana, times(game, frame));
    }
    case 'combination': {
      const count = loadCount(mana.count);
      return (game, frame) => combined(mana, count(game, frame));
    }
    case 'chosenColor': {
      const count = loadCount(mana.times ?? 1);
      return (game, frame) => {
        const types = frame.chosenColor | (mana.or ? manaBit(mana.or) : 0);
        if (types === 0) return [[]];
        const times = count(game, frame);
        return times === 1
          ? [[types]]
          : bitsOf(types).map((type) => Array<number>(times).fill(type));
      };
    }
    case 'oneAmong': {
      const objects = loadInspected(mana.among);
      const allowed = mana.could === 'type' ? ALL_MANA : ALL_COLORS;
      const { times = 1 } = mana;
      return (game, frame) => {
        const masks = objects(game, frame).map((one) =>
          mana.could ? couldProduce(game, one) : game.traits(one).colors,
        );
        const types = masks.reduce((all, mask) => all | mask, 0) & allowed;
        if (types === 0) return [[]];
        return times === 1
          ? [[types]]
          : bitsOf(types).map((type) => Array<number>(times).fill(type));
      };
    }
    case 'identity':
      return (game, frame) => {
        const { identity } = game.player(frame.controller);
        return [identity === 0 ? [] : [identity]];
      };
    case 'colorsAmong': {
      const colors = loadColorsAmong(mana.among);
      return (game, frame) => [bitsOf(colors(game, frame))];
    }
    case 'produced':
      return ({ context }) => {
        const types = context.produced?.types ?? 0;
        return [types === 0 ? [] : [types]];
      };
  }
}

/** CR 106.7. An ability that itself depends on what others could produce adds nothing here. */
export function couldProduce(game: Rules, permanent: GameObject): number {
  let types = 0;
  for (const { ability } of abilitiesOf(game.traits(permanent)).mana) {
    const production = ability.mana!.production;
    if (production === null || contains(ability.definition, (node) => 'could' in node)) continue;
    for (const unit of production.alternatives(game, game.frameOf(permanent)).flat()) types |= unit;
  }
  return types;
}

/** CR 106.12b: what a permanent produces when it is tapped for these, once effects have changed that. */
export function asProduced(
  game: Rules,
  source: GameObject,
  printed: readonly Units[],
): readonly Units[] {
  const changed = withEffects(game, source, printed);
  // An effect can make several choices the same.
  const keys = changed.map((units) => units.join());
  return changed.filter((_, position) => keys.indexOf(keys[position]!) === position);
}

function withEffects(game: Rules, source: GameObject, printed: readonly Units[]): readonly Units[] {
  const alternatives = recolored(game, source, printed);
  let times = 1;
  for (const { rule, frame } of rulesOn(game, 'multipliesMana', source))
    times *= rule.amount(game, frame);
  const isDamped = objectHas(game, 'dampensMana', source);
  if (times === 1 && !isDamped) return alternatives;
  return collect(alternatives, (units) => {
    const colorless = manaBit('C');
    // CR 616.1: with both effects the player picks their order, and multiplying last gives the most.
    if (isDamped && units.length > 1) return [Array<number>(times).fill(colorless)];
    if (isDamped && units.length === 1 && times > 1) return [[colorless]];
    if (times === 1) return [units];
    return withTypesSettled(units).map((settled) => Array<Units>(times).fill(settled).flat());
  });
}

/** CR 616.1: of several such effects, the player picks the one that applies last. */
function recolored(
  game: Rules,
  source: GameObject,
  alternatives: readonly Units[],
): readonly Units[] {
  const rules = rulesOn(game, 'recolorsMana', source);
  if (rules.length === 0) return alternatives;
  const isSingle = rules.some(({ rule }) => (rule.definition as StaticOf<'rule'>).count === 1);
  return rules.flatMap(({ rule, frame }) => {
    const { label } = rule.definition as StaticOf<'rule'>;
    const recolor = (unit: number): number =>
      label
        ? manaBit(label as ManaType)
        : (unit & ~ALL_COLORS) | (unit & ALL_COLORS ? frame.chosenColor : 0);
    return alternatives.map((units) => (isSingle ? units.slice(0, 1) : units).map(recolor));
  });
}
/** Each different way to give every mana one of its types. */
function withTypesSettled(units: Units): Units[] {
  let ways: Units[] = [[]];
  for (const unit of units) {
    const longer = collect(ways, (way) =>
      bitsOf(unit).map((type) => [...way, type].sort((one, other) => one - other)),
    );
    ways = [...new Map(longer.map((way) => [way.join(), way])).values()];
  }
  return ways;
}

export function symbolsOf(types: Units): string {
  return types.map((type) => `{${manaLetter(type)}}`).join('');
}
