/** Loads continuous effects, and finds those that change the rules of the game (CR 613.11). */
import type {
  CombatRule,
  Condition,
  Cost,
  NamedRule,
  Selector,
  Static,
  StaticAbility,
  StaticOf,
} from '../../model/definition/index.ts';
import { contains } from '../../model/definition/walk.ts';
import type { PlayerId } from '../../model/ids.ts';
import { parseManaCost, type ManaCost } from '../../model/mana.ts';
import type { Frame } from '../../state/frame.ts';
import { appended, grown, NONE } from '../../state/lists.ts';
import type { GameObject } from '../../state/objects.ts';
import { aspectsRead } from '../aspects.ts';
import type { Active } from '../board/board.ts';
import { loadModifier, type Modifier } from '../layers/modifiers.ts';
import { memoize } from '../memo.ts';
import { loadCost, type LoadedCost } from '../payment/costs.ts';
import { loadPattern, type Pattern } from '../pipeline/patterns.ts';
import { loadAmount, type Measure } from '../references/amounts.ts';
import { loadOptionalCondition, type Check } from '../references/conditions.ts';
import { loadFilter, type Matcher } from '../references/filters.ts';
import { loadSelector, type Selection } from '../references/selectors.ts';
import { loadReplacer, type Replacer } from '../replacement/replacers.ts';
import type { Rules } from '../rules.ts';
import { keyOf } from './key.ts';
import { RuleKind } from './rule-kinds.ts';

type RuleStatic = Exclude<Static, { static: 'modify' | 'replace' | 'forbid' }>;

/** One shape for every kind of rule; a kind leaves unused what it does not need. */
export interface Rule {
  readonly is: 'rule';
  readonly kind: RuleKind;
  readonly definition: RuleStatic;
  readonly key: string;
  /** For the kind `Named`. */
  readonly name: NamedRule | null;
  readonly reads: number;
  /** Checked when the rule is consulted, so the board need not be derived again for it. */
  readonly condition: Check | null;
  readonly what: Selection;
  readonly player: Selection;
  /** Whether `player` is just "you". */
  readonly isYours: boolean;
  /** The other creature in a rule about blocking, or the spells that a permit covers. */
  readonly by: Matcher | null;
  readonly amount: Measure;
  readonly cost: LoadedCost | null;
  /** A permit's cost in place of the mana cost, and its condition. */
  readonly instead: LoadedCost | null;
  readonly onlyIf: Check | null;
  readonly grantsFlash: boolean;
  /** The event that a rule about triggering is limited to. */
  readonly cause: Pattern | null;
  /** What a spell costs under it depends on the spell's targets. */
  readonly readsTargets: boolean;
  readonly symbols: ManaCost | null;
  readonly life: number;
  /** The most generic mana that it can take off a cost, and whether only its controller gains by that. */
  readonly mostOff: number;
  readonly isForYourSpells: boolean;
}

export type LoadedStatic = Modifier | Replacer | Rule;

const KINDS: Record<CombatRule | Exclude<RuleStatic['static'], 'combat'>, RuleKind> = {
  cantAttack: RuleKind.CantAttack,
  cantAttackAlone: RuleKind.CantAttackAlone,
  cantBlock: RuleKind.CantBlock,
  unpreventable: RuleKind.Unpreventable,
  cantBeBlocked: RuleKind.CantBeBlocked,
  mostBlockers: RuleKind.MostBlockers,
  mustAttack: RuleKind.MustAttack,
  mustBlock: RuleKind.MustBlock,
  mustBeBlocked: RuleKind.MustBeBlocked,
  assignsToughness: RuleKind.AssignsToughness,
  cost: RuleKind.Cost,
  rule: RuleKind.Named,
  flash: RuleKind.Flash,
  permit: RuleKind.Permit,
  extraLands: RuleKind.ExtraLands,
  triggerAgain: RuleKind.TriggerAgain,
  noTrigger: RuleKind.NoTrigger,
};

export const NO_COST: Cost = {};
const NOTHING: Selector = { select: 'union', of: [] };

function loadRule(definition: RuleStatic, holds: Condition | undefined): Rule {
  const symbols = definition.static === 'cost' ? definition.symbols : undefined;
  const count = 'count' in definition ? (definition.count ?? 0) : 0;
  const permit = definition.static === 'permit' ? definition : undefined;
  const what = ('what' in definition ? definition.what : undefined) ?? NOTHING;
  const additional = permit?.additional;
  const by = 'rule' in definition ? definition.by : permit?.spell;
  const offered = definition.static === 'rule' ? definition.cost : undefined;
  const instead = permit?.free ? NO_COST : (permit?.instead ?? offered);
  return {
    is: 'rule',
    kind: KINDS[definition.static === 'combat' ? definition.rule : definition.static],
    definition,
    key: keyOf(definition),
    name: definition.static === 'rule' ? definition.rule : null,
    reads: aspectsRead([definition, holds]),
    mostOff: definition.static === 'cost' ? mostOff(definition) : 0,
    isForYourSpells: isOnlyYours(what),
    life: definition.static === 'cost' ? (definition.life ?? 0) : 0,
    condition: loadOptionalCondition(holds),
    readsTargets: contains([definition, holds], (node) => node.select === 'targets'),
    symbols: symbols === undefined ? null : parseManaCost(symbols)!,
    what: loadSelector(what),
    player: loadSelector('player' in definition ? definition.player : NOTHING),
    isYours: 'player' in definition && definition.player.select === 'you',
    by: by === undefined ? null : loadFilter(by),
    amount: loadAmount('amount' in definition ? definition.amount : (permit?.discount ?? count)),
    cost: additional === undefined ? null : loadCost(additional),
    instead: instead === undefined ? null : loadCost(instead),
    onlyIf: loadOptionalCondition(permit?.if),
    grantsFlash: permit?.flash === true,
    cause: 'cause' in definition && definition.cause ? loadPattern(definition.cause) : null,
  };
}

/** More than any cost. */
export const UNBOUNDED = 1 << 20;

function mostOff({ amount }: StaticOf<'cost'>): number {
  return typeof amount === 'number' ? Math.max(0, -amount) : UNBOUNDED;
}

function isOnlyYours(what: Selector): boolean {
  return (
    what.select === 'all' &&
    what.filter.some((test) => test.test === 'controller' && test.player.select === 'you')
  );
}

function loadStatic(definition: Static, ability: StaticAbility | null): LoadedStatic {
  switch (definition.static) {
    case 'modify':
      return loadModifier(definition, ability);
    case 'replace':
    case 'forbid':
      return loadReplacer(definition, ability);
    default:
      return loadRule(definition, ability?.while);
  }
}

export const loadStaticAbility = memoize((ability: StaticAbility): LoadedStatic[] =>
  ability.statics.map((definition) => loadStatic(definition, ability)),
);

/** A continuous effect that a resolving spell or ability creates. */
export const loadLasting = memoize((definition: Static) => loadStatic(definition, null));

export function isInForce(game: Rules, rule: { condition: Check | null }, frame: Frame): boolean {
  return rule.condition === null || rule.condition(game, frame);
}

/** The rules of one kind that are in force. */
export function rulesOf(game: Rules, kind: RuleKind): readonly Active<Rule>[] {
  const { board } = game;
  if ((board.ruleKinds & kind) === 0) return NONE;
  let rules: readonly Active<Rule>[] = NONE;
  for (const active of board.rules) {
    const { rule, frame } = active;
    if (rule.kind === kind && isInForce(game, rule, frame)) rules = appended(rules, active);
  }
  return rules;
}

/** The rules of one kind that are in force for an object. */
export function rulesFor(game: Rules, kind: RuleKind, object: GameObject): readonly Active<Rule>[] {
  const { board } = game;
  if ((board.ruleKinds & kind) === 0) return NONE;
  let rules: readonly Active<Rule>[] = NONE;
  for (const active of board.rules) {
    if (active.rule.kind === kind && concerns(game, active, object)) rules = grown(rules, active);
  }
  return rules;
}

/** Most rules are about their own source, which is quicker to see than whether a condition holds. */
function concerns(game: Rules, { rule, frame }: Active<Rule>, object: GameObject): boolean {
  return rule.what.object(game, frame, object) && isInForce(game, rule, frame);
}

export function rulesOn(game: Rules, name: NamedRule, object: GameObject): readonly Active<Rule>[] {
  const { board } = game;
  if (board.named.length === 0) return NONE;
  let rules: readonly Active<Rule>[] = NONE;
  for (const active of board.rules) {
    if (active.rule.name === name && concerns(game, active, object)) rules = grown(rules, active);
  }
  return rules;
}

export function objectHas(game: Rules, name: NamedRule, object: GameObject): boolean {
  return rulesOn(game, name, object).length > 0;
}

export function rulesOnPlayer(
  game: Rules,
  name: NamedRule,
  player: PlayerId,
): readonly Active<Rule>[] {
  const { board } = game;
  if (!board.named.includes(name)) return NONE;
  return board.rules.filter(
    ({ rule, frame }) =>
      rule.name === name && rule.what.player(game, frame, player) && isInForce(game, rule, frame),
  );
}

export function playerHas(game: Rules, name: NamedRule, player: PlayerId): boolean {
  return rulesOnPlayer(game, name, player).length > 0;
}
