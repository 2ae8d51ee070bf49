/** The ways in which the scout changes a line of the winner's. */
import type { Random } from '../../../state/random.ts';
import { pickByWeight, pickOne } from './odds.ts';
import { isAction, Plan, type Intention } from './plan.ts';
import type { Decision, PlayedLine, Variation } from './playout.ts';

/** How much it is worth changing a choice of this kind, as against an action. */
const INTEREST: Partial<Record<Intention['kind'], number>> = {
  payment: 0.15,
  trigger: 0.3,
  assignDamage: 0.1,
  attack: 0.4,
};
const DARING = [0, 0, 0.1, 0.5];
/** How often a stretch of a line is repeated, as a loop. */
const REPEATS = [1, 1, 2, 4, 8, 30];
const MOST_INTENTIONS = 1500;

export function interestOf({ intention, alternatives }: Decision): number {
  if (intention.kind !== 'priority') return INTEREST[intention.kind] ?? 1;
  return Math.min(intention.sort === 'float' ? 0.3 : 1.5, alternatives ** 0.6);
}

export function planOf({ decisions }: PlayedLine, from: number): Intention[] {
  return decisions.slice(from).flatMap(({ intention }) => (intention.isWinners ? intention : []));
}

/** What the defenders did other than their usual choices. */
export function defenceOf({ decisions }: PlayedLine, from: number): Intention[] {
  return decisions.slice(from).flatMap(({ intention }) => (intention.isDeviation ? intention : []));
}

/** What a change has to work with: the plan from the point of change on, and that of some other line. */
interface Material {
  readonly random: Random;
  readonly rest: readonly Intention[];
  readonly other: () => readonly Intention[];
}

interface Change {
  readonly plan: readonly Intention[];
  /** Whether the first choice must be another. */
  readonly differs: boolean;
  readonly daring?: number;
  readonly floats?: Variation['floats'];
}

function chooseAnother({ rest }: Material): Change {
  return { plan: rest, differs: true };
}

function startAfresh(): Change {
  return { plan: [], differs: true, daring: 0.5 };
}

function borrow({ rest, other }: Material): Change {
  return { plan: [...other(), ...rest], differs: false };
}

/** An action is dropped, to pay for the change or as the only change. */
function dropAnAction({ random, rest }: Material): Change | undefined {
  const actions = rest.filter(isAction);
  if (actions.length === 0) return undefined;
  const isFirst = actions[0] === rest[0] && random.below(2) === 0;
  const dropped = isFirst ? rest[0]! : pickOne(random, actions);
  return {
    plan: rest.filter((one) => one !== dropped),
    differs: !isFirst || random.below(2) === 0,
  };
}

/** The first action is put off until some later moment of the line. */
function postpone({ random, rest }: Material): Change | undefined {
  const [first, ...others] = rest;
  const moments = others.filter(({ kind }) => kind === 'priority' || kind === 'attack');
  if (!isAction(first!) || moments.length === 0) return undefined;
  const later = pickOne(random, moments);
  const { time, top, depth } = later;
  const place = others.indexOf(later) + Number(isAction(later));
  return { plan: others.toSpliced(place, 0, { ...first!, time, top, depth }), differs: false };
}

/** The stretch from the first action up to a later one is made a loop. */
function repeat({ random, rest }: Material): Change | undefined {
  if (!isAction(rest[0]!)) return undefined;
  const ends = rest.flatMap((one, index) => (index > 0 && isAction(one) ? index : []));
  const end = pickOne(random, [...ends.slice(0, 5), rest.length]);
  const stretch = rest.slice(0, end);
  if (!stretch.some((one) => isAction(one) && one.sort === 'other')) return undefined;
  const times = Math.min(pickOne(random, REPEATS), Math.floor(MOST_INTENTIONS / end));
  return { plan: [...Array<Intention[]>(times).fill(stretch).flat(), ...rest], differs: false };
}

/** Mana is floated before an action, which may untap its sources or take them away. */
function floatMana({ random, rest }: Material): Change | undefined {
  if (!isAction(rest[0]!) || !rest[0]!.couldFloat) return undefined;
  return { plan: rest, differs: false, floats: pickOne(random, ['all', 'creatures'] as const) };
}

const CHANGES: [weight: number, change: (material: Material) => Change | undefined][] = [
  [30, chooseAnother],
  [10, startAfresh],
  [10, borrow],
  [30, dropAnAction],
  [20, postpone],
  [15, repeat],
  [15, floatMana],
];
const WEIGHTS = CHANGES.map(([weight]) => weight);

/** The decisions before `from` are seldom changed. Returns nothing if the winner has none. */
export function vary(
  random: Random,
  line: PlayedLine,
  from: number,
  other: () => PlayedLine,
): Variation | undefined {
  const weights = line.decisions.map((decision, index) => {
    if (!decision.intention.isWinners) return 0;
    const emphasis = index === from && from > 0 ? 3 : 1;
    return interestOf(decision) * (index < from ? 0.1 : emphasis);
  });
  if (!weights.some((weight) => weight > 0)) return undefined;
  const at = pickByWeight(random, weights);
  const material = { random, rest: planOf(line, at), other: () => planOf(other(), 0) };
  const [, change] = CHANGES[pickByWeight(random, WEIGHTS)]!;
  const {
    plan,
    differs,
    floats,
    daring = pickOne(random, DARING),
  } = change(material) ?? chooseAnother(material);
  return {
    at,
    differs,
    plan: new Plan(plan),
    defence: new Plan(defenceOf(line, at)),
    daring,
    floats,
  };
}
