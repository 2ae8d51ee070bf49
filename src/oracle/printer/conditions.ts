/** Conditions as clauses: "you control a Faerie", "it's your turn". */
import type {
  Amount,
  Comparison,
  Condition,
  Filter,
  Ref,
  Selector,
  Test,
} from '../../model/definition/index.ts';
import { amountText, comparedTo, numberWord } from './amounts.ts';
import { inflect, list, ordinal, possessive, words } from './english.ts';
import { findTest, withoutTest } from './filters.ts';
import { historyCondition } from './history.ts';
import { STEP_NAMES, zoneName } from './places.ts';
import { manaSpent, predicate, predicates } from './predicates.ts';
import { same, type PrintScope } from './scope.ts';
import { described, noun, players, whose, type Quantity } from './selectors.ts';

type ConditionOf<Name> = Extract<Condition, { check: Name }>;

export function conditionText(scope: PrintScope, condition: Condition, negated = false): string {
  switch (condition.check) {
    case 'compare':
      return comparison(scope, condition, negated);
    case 'exists':
      return existence(scope, condition.of, negated);
    case 'did':
      return deed(scope, condition.ref, negated);
    case 'turn':
      return `${negated ? "it isn't" : "it's"} ${turnText(scope, condition)}`;
    case 'step':
      return `${negated ? "it isn't" : "it's"} the ${list(
        condition.steps.map((step) => STEP_NAMES[step]),
        'or',
      )}${condition.attackOnly ? ' of a combat with attackers' : ''}`;
    case 'daytime':
      return `${negated ? "it isn't" : "it's"} ${condition.is === 'neither' ? 'neither day nor night' : condition.is}`;
    case 'rivalCrowned':
      return `${negated ? 'no' : 'an'} opponent has become the monarch in response`;
    case 'outsideIdentity':
      return `${condition.color} ${negated ? 'is' : "isn't"} in your commander's color identity`;
    case 'attackedLastTurn':
      return `${players(scope, condition.by, { quantity: 'a' }).text} ${negated ? "didn't attack" : 'attacked'} ${players(scope, condition.whom, { quantity: 'a' }).text} during their last turn`;
    case 'stepsLeft':
      return `${negated ? "it isn't" : "it's"} that additional phase`;
    case 'attackedLastCombat':
      return `${scope.bearer.self} ${negated ? "didn't attack" : 'attacked'} ${players(scope, condition.whom, { quantity: 'a' }).text} during your last combat`;
    case 'announced':
      return `this spell ${negated ? 'is being cast' : 'has been cast'}`;
    case 'chose':
      return `${condition.word} ${negated ? "wasn't" : 'was'} chosen`;
    case 'not':
      return conditionText(scope, condition.of, !negated);
    case 'all':
    case 'any': {
      const isAll = (condition.check === 'all') !== negated;
      const parts = condition.of.map((part) => {
        const text = conditionText(scope, part, negated);
        return part.check === 'all' || part.check === 'any' ? `(${text})` : text;
      });
      return list(parts, isAll ? 'and' : 'or') || (isAll ? 'anything holds' : 'nothing holds');
    }
  }
}

function turnText(scope: PrintScope, { of, mainPhase }: ConditionOf<'turn'>): string {
  return `${whose(scope, of, 'a')} ${mainPhase ? 'main phase' : 'turn'}`;
}

/** "During your turn", or else the condition after a conjunction such as "as long as". */
export function during(scope: PrintScope, conjunction: string, condition: Condition): string {
  if (condition.check === 'turn') return `during ${turnText(scope, condition)}`;
  return `${conjunction} ${conditionText(scope, condition)}`;
}

function deed(scope: PrintScope, ref: Ref, negated: boolean): string {
  const done = scope.deeds.get(ref);
  if (done === undefined) return negated ? "that wasn't done" : 'that was done';
  const isAntecedent = done.actor.select !== 'you' && same(done.actor, scope.lastActor);
  const { text, plural } = isAntecedent
    ? { text: 'they', plural: true }
    : players(scope, done.actor, { subject: true });
  if (scope.latestDeed === ref) {
    return `${text} ${plural ? 'do' : 'does'}${negated ? "n't" : ''}`;
  }
  return `${text} ${inflect(done.verb, { plural, negated, tense: 'past' })} this way`;
}

const OPPOSITES: Partial<Record<Comparison, Comparison>> = {
  '<': '>=',
  '<=': '>',
  '>=': '<',
  '>': '<=',
};

function comparison(
  scope: PrintScope,
  condition: ConditionOf<'compare'>,
  negated: boolean,
): string {
  const { left, right } = condition;
  const is = negated ? OPPOSITES[condition.is] : condition.is;
  if (is === undefined) return `${amountText(scope, left)} isn't ${comparedTo(scope, '=', right)}`;
  const natural = typeof right === 'number' ? threshold(scope, left, is, right) : undefined;
  return natural ?? `${amountText(scope, left)} is ${comparedTo(scope, is, right)}`;
}

/** The amounts that have a wording of their own when they are compared with a number. */
function threshold(
  scope: PrintScope,
  left: Amount,
  is: Comparison,
  right: number,
): string | undefined {
  if (typeof left === 'number') return undefined;
  const quantity = quantityFor(scope, is, right);
  const word = typeof quantity === 'object' ? quantity.word : 'one or more';
  if (left.measure === 'count' && left.of.select === 'all') {
    return thereAre(scope, left.of.filter, quantity);
  }
  if (left.measure === 'history') return historyCondition(scope, left, quantity);
  if (left.measure === 'resolutions' && is === '=') {
    return `this is the ${ordinal(right)} time this ability has resolved this turn`;
  }
  if (left.measure === 'life' && left.of.select === 'you' && is.endsWith('=') && is !== '=') {
    return `you have ${right} or ${is === '>=' ? 'more' : 'less'} life`;
  }
  if (left.measure === 'colors' || left.measure === 'counters') {
    return amountText(scope, left).replace('the number of', `there are ${word}`);
  }
  return undefined;
}

function quantityFor(scope: PrintScope, is: Comparison, number: number): Quantity {
  if ((is === '>=' && number === 1) || (is === '>' && number === 0)) return 'a';
  if ((is === '<' && number === 1) || (is === '=' && number === 0)) return NO;
  const count = numberWord(scope, number);
  const phrases: Record<Comparison, string> = {
    '<': `fewer than ${count}`,
    '<=': `${count} or fewer`,
    '=': `exactly ${count}`,
    '>=': `${count} or more`,
    '>': `more than ${count}`,
  };
  return { word: phrases[is], plural: number !== 1 || is.length === 2 };
}

const NO: Quantity = { word: 'no', plural: true };

function thereAre(scope: PrintScope, filter: Filter, quantity: Quantity): string {
  return scope.aside(() => {
    const control = findTest(filter, 'controller');
    // "An opponent controls two" would speak of one player, where the filter counts for them all.
    if (control !== undefined && (control.player.select !== 'all' || quantity === 'a')) {
      const player = players(scope, control.player, { quantity: 'a', subject: true });
      const { text } = described(scope, withoutTest(filter, control), { quantity });
      return `${player.text} ${inflect('control', player)} ${text}`;
    }
    const attack = findTest(filter, 'attacking');
    const things = described(scope, withoutTest(filter, attack), { quantity });
    if (attack !== undefined) return `${things.text} ${predicate(scope, attack, things)}`;
    const place = things.zone === 'battlefield' && 'on the battlefield';
    return words('there', inflect('be', things), things.text, place);
  });
}

/** "You control this creature". */
function controlOf(scope: PrintScope, filter: Filter, negated: boolean): string | undefined {
  const one = findTest(filter, 'is')?.one;
  const control = findTest(filter, 'controller');
  const isPlain = filter.length === 3 && findTest(filter, 'zone')?.zone === 'battlefield';
  if (one === undefined || control === undefined || !isPlain) return undefined;
  const { text, plural } = players(scope, control.player, { quantity: 'a', subject: true });
  const permanent = noun(scope, one, { quantity: 'a', named: true }).text;
  return `${text} ${inflect('control', { plural, negated })} ${permanent}`;
}

function existence(scope: PrintScope, selector: Selector, negated: boolean): string {
  if (selector.select === 'all') {
    const { filter } = selector;
    return controlOf(scope, filter, negated) ?? thereAre(scope, filter, negated ? NO : 'a');
  }
  const { of, filter } = selector.select === 'among' ? selector : { of: selector, filter: [] };
  if (of.select === 'attached' && filter.every(({ test }) => test === 'type' || test === 'zone')) {
    const host = scope.aside(() => described(scope, filter, { quantity: 'a' }).text);
    return `${scope.bearer.self} ${negated ? "isn't" : 'is'} attached to ${host}`;
  }
  const [only] = filter;
  const casting = only && filter.length === 1 && howCast(scope, of, only, negated);
  if (casting) return casting;

  const subject = noun(scope, of, { subject: true, quantity: 'bare' });
  const text = subject.many ? `one of ${subject.text.replace(/^they$/, 'them')}` : subject.text;
  const plural = subject.plural && !subject.many;
  if (subject.many && negated) return `n${text} ${statement(scope, filter, plural, false)}`;
  return `${text} ${statement(scope, filter, plural, negated)}`.replace(/^it is /, "it's ");
}

function statement(scope: PrintScope, filter: Filter, plural: boolean, negated: boolean): string {
  return scope.aside(() => {
    const isCard = filter.some((test) => test.test === 'status' && test.status === 'card');
    const hasType = findTest(filter, 'type') ?? findTest(filter, 'subtype');
    if (filter.length < 2 || !(isCard || hasType)) {
      return predicates(scope, filter, { plural, negated, tense: scope.tense });
    }
    const kind = described(scope, filter, { quantity: 'a' }).text;
    return inflect(`be ${kind}`, { plural, negated, tense: scope.tense });
  });
}

/** What was done to cast a spell is said with the cost or the caster as the subject. */
function howCast(
  scope: PrintScope,
  of: Selector,
  test: Test,
  negated: boolean,
): string | undefined {
  const was = negated ? "wasn't" : 'was';
  if (test.test === 'spent')
    return `${manaSpent(test)} ${was} spent to cast ${noun(scope, of).text}`;
  if (test.test === 'paid' && test.cost !== 'kicker') {
    const spell = of.select === 'self' ? 'this spell' : noun(scope, of).text;
    return `${possessive(spell)} ${test.cost} cost ${was} paid`;
  }
  if (test.test === 'cast' && test.by?.select === 'you') {
    const from = test.from && `from ${zoneName(test.from)}`;
    return words(negated ? "you didn't cast" : 'you cast', noun(scope, of).text, from);
  }
  return undefined;
}
