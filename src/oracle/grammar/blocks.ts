/** Where a sentence's effects go: after the others, or inside the last one. */
import type { EffectOf } from '../../model/definition/effects.ts';
import type { Amount, Effect, Instructions, Target } from '../../model/definition/index.ts';
import type { Condition } from '../../model/definition/references.ts';
import type { DefinitionNode } from '../../model/definition/walk.ts';
import { contains, walk } from '../../model/definition/walk.ts';
import { here } from '../parser/phrase.ts';
import type { Scope } from '../parser/scope.ts';

/** How many targets there are at this point in the text. */
export const markTargets = here((scope) => scope.targets.length);

function withTargets(targets: readonly Target[], effects: Effect[]): Instructions {
  // A nested ability has no modes, whichever mode it is written in.
  const own = targets.map(({ mode: _mode, ...target }) => target);
  return own.length > 0 ? { targets: own, effects } : { effects };
}

/** The instructions of a nested ability, which takes the targets from `first` on as its own. */
export function instructions(scope: Scope, first: number, effects: Effect[]): Instructions {
  const targets = scope.targets.slice(first);
  scope.targets = scope.targets.slice(0, first);
  return withTargets(targets, effects);
}

function extended(
  nested: Instructions,
  scope: Scope,
  first: number,
  effects: Effect[],
): Instructions {
  const added = instructions(scope, first, effects).targets ?? [];
  return withTargets([...(nested.targets ?? []), ...added], [...nested.effects, ...effects]);
}

/** Whether the effects refer to something that comes to be only inside `block`. */
function dependsOn(effects: readonly Effect[], block: unknown): boolean {
  const declared: unknown[] = [];
  walk(block, (node) => {
    declared.push(
      node.as,
      node.found,
      ...Object.values((node.bind ?? {}) as Record<string, number>),
    );
    if ('filter' in node && 'ref' in node) declared.push(node.ref);
  });
  return contains(effects, ({ ref }) => ref !== undefined && declared.includes(ref));
}

/** "If you do, tap target land. It doesn't untap": the target matters only under the condition. */
function isAboutItsTargets(
  effects: readonly Effect[],
  test: EffectOf<'if'>,
  scope: Scope,
): boolean {
  if (test.condition.check !== 'did' || effects[0]?.effect === 'if') return false;
  const outside = scope.effects.slice(0, -1);
  return scope.targets.some(({ ref }) => {
    const usesIt = (part: unknown): boolean => contains(part, (node) => node.ref === ref);
    return usesIt(effects) && usesIt(test.then) && !usesIt(outside);
  });
}

function nestedInto(
  last: Effect,
  scope: Scope,
  first: number,
  effects: Effect[],
): Effect | undefined {
  const [inner] = last.effect === 'if' ? last.then : [];
  if (last.effect === 'if' && inner?.effect === 'reflexive') {
    const [test] = inner.effects;
    // CR 603.4: an intervening "if" governs all of the ability.
    if (last.condition.check === 'all' && test?.effect === 'if') {
      const { effects: then, ...targets } = extended(
        { ...inner, effects: test.then },
        scope,
        first,
        effects,
      );
      return { ...last, then: [{ effect: 'reflexive', ...targets, effects: [{ ...test, then }] }] };
    }
    return { ...last, then: [{ effect: 'reflexive', ...extended(inner, scope, first, effects) }] };
  }
  if (
    last.effect === 'if' &&
    last.otherwise === undefined &&
    isAboutItsTargets(effects, last, scope)
  )
    return { ...last, then: [...last.then, ...effects] };
  // What follows "if you do, at the beginning of your upkeep, look at ..." is part of that trigger.
  const later =
    last.effect === 'if' && inner?.effect === 'delay' && last.then.length === 1
      ? nestedInto(inner, scope, first, effects)
      : undefined;
  if (last.effect === 'if' && later !== undefined) return { ...last, then: [later] };
  if (last.effect === 'delay' && dependsOn(effects, last)) {
    return {
      ...last,
      trigger: { ...last.trigger, ...extended(last.trigger, scope, first, effects) },
    };
  }
  // What is said of an optional action's result is void if the action is declined.
  const isAftermath = effects.every(({ effect }) => effect === 'apply' || effect === 'delay');
  if (last.effect === 'may' && isAftermath && dependsOn(effects, last.effects)) {
    return { ...last, effects: [...last.effects, ...effects] };
  }
  return undefined;
}

const ALL_OR_NOTHING = [
  'may',
  'payMana',
  'payEnergy',
  'addMana',
  'search',
  'createTokens',
  'mill',
  'report',
  'putCounters',
  'exchangeControl',
  'roll',
  'surveil',
];

/** "If you do" can ask about an option, or about an action that is all or nothing. */
export function isAllOrNothing(effect: Effect): boolean {
  if (ALL_OR_NOTHING.includes(effect.effect)) return true;
  if (effect.effect === 'forEach')
    return (
      effect.effects.length === 1 &&
      effect.effects[0]!.effect === 'may' &&
      effect.effects[0]!.as !== undefined
    );
  if (effect.effect === 'removeCounters') return effect.count === 1;
  if (!('what' in effect) || effect.effect === 'pick') return false;
  const { what } = effect;
  return what.select === 'choice' ? what.max === 1 && what.min === 1 : what.select !== 'all';
}

/** Gives the sentence's last action a ref, for "if you do". */
function withLastAction(scope: Scope, effects: Effect[]): Effect[] {
  const last = effects.at(-1);
  if (last === undefined) return effects;
  if (last.effect === 'if') {
    // "If you do, ... If you don't, ..." both ask about the same action.
    const isOutcome = contains(last.condition, ({ check }) => check === 'did');
    if (isOutcome && last.then.at(-1)?.effect !== 'may') return effects;
    return effects.with(-1, { ...last, then: withLastAction(scope, last.then) });
  }
  const [debt, ...more] = last.effect === 'delay' ? last.trigger.effects : [];
  if (last.effect === 'delay' && debt?.effect === 'payMana' && more.length === 0) {
    // CR 118.3c: nobody has to make the mana, so the payment is in effect a choice.
    scope.lastAction = scope.newRef();
    const offer: Effect = {
      effect: 'may',
      player: debt.player,
      effects: [debt],
      as: scope.lastAction,
    };
    return effects.with(-1, { ...last, trigger: { ...last.trigger, effects: [offer] } });
  }
  if (last.effect === 'forEach' && isAllOrNothing(last)) {
    // "If a player does" asks about the option within, for all of them together.
    scope.lastAction = last.effects[0]!.as;
    return effects;
  }
  scope.lastAction = isAllOrNothing(last) ? (last.as ?? scope.newRef()) : undefined;
  const isOfLibrary = (node: DefinitionNode): boolean =>
    node.effect === 'search' && node.inLibrary === undefined;
  if (last.effect === 'may' && contains(last, isOfLibrary)) scope.lastSearch = scope.lastAction;
  return scope.lastAction === undefined
    ? effects
    : effects.with(-1, { ...last, as: scope.lastAction });
}

/** `first` is the number of targets that there were before the sentence. */
export function append(scope: Scope, first: number, sentence: Effect[]): void {
  const effects = withLastAction(scope, sentence);
  const last = scope.open ? scope.effects.at(-1) : undefined;
  const nested = last && nestedInto(last, scope, first, effects);
  const delays = last?.effect === 'if' ? last.then.at(-1) : last;
  const pointsBack = contains(effects, ({ select }) => select === 'bound' || select === 'self');
  scope.require(
    nested || delays?.effect !== 'delay' || !pointsBack,
    'it is unclear whether this happens now or later',
  );
  scope.effects = nested ? scope.effects.with(-1, nested) : [...scope.effects, ...effects];
  scope.open = true;
}

/** A copy in which X is the given amount. Granted abilities keep their own X. */
export function substituteX<Node>(node: Node, x: Amount): Node {
  if (typeof node !== 'object' || node === null) return node;
  if (Array.isArray(node)) return node.map((item: unknown) => substituteX(item, x)) as Node;
  if ('measure' in node && node.measure === 'x') return x as Node;
  const entries = Object.entries(node).map(([key, value]): [string, unknown] => [
    key,
    key === 'abilities' || key === 'means' ? value : substituteX(value, x),
  ]);
  return Object.fromEntries(entries) as Node;
}

/** Whether a condition is settled before targets are chosen (CR 601.2b, 601.2c). */
export function isAnnounced(holds: Condition, scope: Scope): boolean {
  return scope.kind === 'spell' && contains(holds, ({ test }) => test === 'paid');
}

export function lastOf<Name extends Effect['effect']>(
  scope: Scope,
  name: Name,
): EffectOf<Name> & Effect {
  const last = scope.effects.at(-1);
  scope.require(last?.effect === name, 'the sentence before this one does not fit it');
  return last as EffectOf<Name> & Effect;
}

export function replaceLast(scope: Scope, effect: Effect): void {
  scope.effects = scope.effects.with(-1, effect);
}

/** Changes each effect of a kind in the sentence before, however deep it lies. */
export function reviseAll<Name extends Effect['effect']>(
  scope: Scope,
  name: Name,
  revise: (effect: EffectOf<Name>) => Effect,
): void {
  const { effects: from } = scope.lastSentence;
  const sentence = scope.effects.slice(from);
  scope.require(
    contains(sentence, ({ effect }) => effect === name),
    'the sentence before this one does not fit it',
  );
  const revised = JSON.parse(JSON.stringify(sentence), (_, node: DefinitionNode | null) =>
    node?.effect === name ? revise(node as EffectOf<Name>) : node,
  ) as Effect[];
  scope.effects = [...scope.effects.slice(0, from), ...revised];
}
