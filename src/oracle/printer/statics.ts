/** Continuous effects (CR 611), from static abilities and from spells that have resolved. */
import type {
  Duration,
  Selector,
  Static,
  StaticAbility,
  StaticOf,
} from '../../model/definition/index.ts';
import { all } from '../../model/definition/shorthand.ts';
import { contains } from '../../model/definition/walk.ts';
import { amountText, factorize, forEach, isTally, numeral, withVariables } from './amounts.ts';
import { changePhrases, type ChangeKind } from './changes.ts';
import { conditionText, during } from './conditions.ts';
import { costActions } from './costs.ts';
import { cardinal, gerund, inflect, list, possessive, sentence, words } from './english.ts';
import { happening, shareAgent, tell, tellTogether } from './events.ts';
import { findTest, withoutTest } from './filters.ts';
import { blockText } from './instructions.ts';
import { ruleText } from './named-rules.ts';
import { replacementText } from './replacements.ts';
import { same, type Noun, type PrintScope } from './scope.ts';
import { described, noun, players, whose, type Usage } from './selectors.ts';

const SPELLS: Usage = { quantity: 'bare', head: 'spell', zone: 'stack' };

export function staticAbilityText(scope: PrintScope, ability: StaticAbility): string {
  const { statics, defining } = ability;
  const sizes = defining && definedSizes(scope, statics);
  const trails = statics.every((one) => one.static === 'cost' || one.static === 'flash');
  const opening = ability.while && !trails && during(scope, 'as long as', ability.while);
  scope.nextClause();
  const body = words(
    sizes || staticsText(scope, statics, 'state'),
    defining && !sizes && 'in every zone',
    ability.while && trails && during(scope, 'if', ability.while),
  );
  return sentence(withVariables(scope, opening ? `${opening}, ${body}` : body));
}

/** CR 604.3: "this creature's power is equal to". */
function definedSizes(scope: PrintScope, [only, ...others]: Static[]): string | undefined {
  if (only?.static !== 'modify' || others.length > 0) return undefined;
  const [change, ...more] = only.changes;
  if (change?.change !== 'base' || more.length > 0) return undefined;
  const owner = possessive(noun(scope, only.what).text);
  if (change.power !== undefined && same(change.power, change.toughness)) {
    return `${owner} power and toughness are each equal to ${amountText(scope, change.power)}`;
  }
  const parts = (['power', 'toughness'] as const).flatMap((stat) => {
    const amount = change[stat];
    return amount === undefined ? [] : `${stat} is equal to ${amountText(scope, amount)}`;
  });
  return `${owner} ${parts.join(' and its ') || 'size is as printed'}`;
}

/** CR 611.2. */
export function lastingText(scope: PrintScope, statics: Static[], until: Duration): string {
  if (until === 'forever') return staticsText(scope, statics, 'event');
  const isOneClause = groupStatics(statics).length === 1;
  const isChange = statics.some((one) => one.static === 'modify');
  const isRule = statics.every((one) => one.static === 'combat' || one.static === 'forbid');
  if (isOneClause && (isChange || isRule)) {
    const text = staticsText(scope, statics, 'event');
    return `${text} ${isRule && until === 'endOfTurn' ? 'this turn' : durationText(scope, until)}`;
  }
  const duration = durationText(scope, until);
  return `${duration}, ${staticsText(scope, statics, 'event')}`;
}

export function durationText(scope: PrintScope, duration: Exclude<Duration, 'forever'>): string {
  switch (duration) {
    case 'endOfTurn':
      return 'until end of turn';
    case 'endOfCombat':
      return 'until end of combat';
    case 'yourNextTurn':
      return 'until your next turn';
    case 'yourNextEndStep':
      return 'until your next end step';
    case 'endOfYourNextTurn':
      return 'until the end of your next turn';
    default:
      if ('endOfNextTurnOf' in duration)
        return `until the end of ${whose(scope, duration.endOfNextTurnOf)} next turn`;
      if ('untapOf' in duration) return `in ${whose(scope, duration.untapOf)} next untap step`;
      return `for as long as ${scope.aside(() => conditionText(scope, duration.while))}`;
  }
}

function isTrait(one: Static): one is StaticOf<'modify' | 'combat'> {
  return one.static === 'modify' || one.static === 'combat';
}

/** Neighbours that have one subject make one clause. */
function groupStatics(statics: readonly Static[]): Static[][] {
  const groups: Static[][] = [];
  for (const one of statics) {
    const last = groups.at(-1)?.[0];
    const joins =
      last !== undefined &&
      ((isTrait(last) && isTrait(one) && same(last.what, one.what)) ||
        (last.static === 'forbid' && one.static === 'forbid' && shareAgent(last.event, one.event)));
    if (joins) groups.at(-1)!.push(one);
    else groups.push([one]);
  }
  return groups;
}

function staticsText(scope: PrintScope, statics: readonly Static[], aspect: ChangeKind): string {
  const clauses = groupStatics(statics).map((group) => groupText(scope, group, aspect));
  return list(clauses) || 'nothing changes';
}

function groupText(scope: PrintScope, group: Static[], aspect: ChangeKind): string {
  const first = group[0]!;
  switch (first.static) {
    case 'modify':
    case 'combat':
      return traitsText(scope, first.what, group.filter(isTrait), aspect);
    case 'forbid': {
      const events = group.flatMap((one) => (one.static === 'forbid' ? one.event : []));
      return tellTogether(scope, events, "can't", 'bare').text;
    }
    case 'rule':
      return ruleText(scope, first);
    case 'replace':
      return replacementText(scope, first);
    case 'cost':
      return costChange(scope, first);
    case 'flash': {
      const { text, plural } = noun(scope, first.what, SPELLS);
      const pronoun = plural ? 'they' : 'it';
      if (first.what.select === 'self') return `you may cast ${text} as though it had flash`;
      return `${text} may be cast as though ${pronoun} had flash`;
    }
    case 'permit':
      return permission(scope, first);
    case 'extraLands': {
      const player = players(scope, first.player, { subject: true }).text;
      const count = cardinal(first.count);
      const lands = first.count === 1 ? 'an additional land' : `${count} additional lands`;
      return `${player} may play ${lands} on each of ${player === 'you' ? 'your' : 'their'} turns`;
    }
    case 'unpreventable':
      return words(
        "damage can't be prevented",
        first.cause && `if ${tell(happening(scope, first.cause), 'would')}`,
      );
    case 'triggerAgain': {
      const source = noun(scope, first.what, { quantity: 'a' }).text;
      const cause = first.cause && `because ${tell(happening(scope, first.cause), 'present')}`;
      return `${words(`if a triggered ability of ${source} triggers`, cause)}, it triggers an additional time`;
    }
    case 'noTrigger':
      return words(
        first.label,
        'abilities',
        first.what && `of ${noun(scope, first.what, { quantity: 'bare' }).text}`,
        "don't trigger",
        first.cause && `because ${tell(happening(scope, first.cause), 'present')}`,
      );
  }
}

function traitsText(
  scope: PrintScope,
  what: Selector,
  traits: StaticOf<'modify' | 'combat'>[],
  aspect: ChangeKind,
): string {
  const changes = traits.flatMap((one) => (one.static === 'modify' ? one.changes : []));
  const [change] = changes;
  if (traits.length === 1 && changes.length === 1 && change?.change === 'control') {
    const player = players(scope, change.player, { subject: true });
    const verb = inflect(aspect === 'event' ? 'gain control of' : 'control', player);
    const isImperative = aspect === 'event' && change.player.select === 'you';
    return words(!isImperative && player.text, verb, noun(scope, what, { quantity: 'all' }).text);
  }

  // A change that measures each object for itself needs a singular for "its" to mean.
  const isSingular = contains(changes, (node) => {
    return node.select === 'candidate' || node.change === 'copy' || node.test === 'shares';
  });
  const subject = noun(scope, what, { quantity: isSingular ? 'each' : 'bare', subject: true });
  // Where "it" is each object that is changed, it can mean nothing else.
  const outer = scope.candidate;
  if (subject.many) scope.candidate = 'it';
  const phrases = scope.aside(() =>
    traits.flatMap((one) => {
      if (one.static === 'combat') return combatPhrase(scope, one, subject);
      return changePhrases(scope, one.changes, subject, aspect);
    }),
  );
  scope.candidate = outer;
  const text = list(phrases.map((phrase) => inflect(phrase, subject)));
  const isUnqualified =
    changes.length > 0 && what.select === 'all' && /^[\w-]+s$/.test(subject.text);
  return words(
    isUnqualified && 'all',
    subject.text,
    text.replace("can't attack and can't block", "can't attack or block"),
  );
}

function combatPhrase(scope: PrintScope, rule: StaticOf<'combat'>, subject: Noun): string {
  const named = rule.by?.length === 1 ? findTest(rule.by, 'is')?.one : undefined;
  const others = named
    ? noun(scope, named, { quantity: 'a', named: true }).text
    : rule.by && described(scope, rule.by, { quantity: 'bare' }).text;
  const by = others && `by ${others}`;
  const its = subject.plural ? 'their' : 'its';
  switch (rule.rule) {
    case 'cantAttack':
      return words("can't attack", others);
    case 'cantAttackAlone':
      return "can't attack alone";
    case 'cantBlock':
      return words("can't block", others);
    case 'cantBeBlocked':
      return words("can't be blocked", by);
    case 'mostBlockers': {
      const count = rule.count ?? 0;
      const blockers = others ?? (count === 1 ? 'creature' : 'creatures');
      return `can't be blocked by more than ${cardinal(count)} ${blockers}`;
    }
    case 'mustAttack':
      return words('attack', others, 'each combat if able');
    case 'mustBlock':
      return words('block', others, 'each combat if able');
    case 'mustBeBlocked':
      return words('must be blocked', by, 'if able');
    case 'assignsToughness':
      return `assign combat damage equal to ${its} toughness rather than ${its} power`;
  }
}

/** A spell's controller is the player who casts it (CR 601.2a). */
function beingCast(what: Selector): Selector {
  const control = what.select === 'all' ? findTest(what.filter, 'controller') : undefined;
  if (what.select !== 'all' || control === undefined) return what;
  return all([...withoutTest(what.filter, control), { test: 'cast', by: control.player }]);
}

function costChange(
  scope: PrintScope,
  { what, amount, symbols, life, onlyColored }: StaticOf<'cost'>,
): string {
  const subject = noun(scope, beingCast(what), { ...SPELLS, subject: true });
  if (life) return `${subject.text} ${inflect('cost', subject)} an additional ${life} life to cast`;
  const { factor, unit } = factorize(amount);
  const size = Math.abs(factor);
  const varies = unit !== undefined && !isTally(unit);
  const mana = varies ? `${size === 1 ? '' : size}${numeral(scope, unit)}` : size;
  return words(
    subject.text,
    inflect('cost', subject),
    symbols === undefined ? `{${mana}}` : words(symbols, mana !== 1 && `${mana} times`),
    `${factor < 0 ? 'less' : 'more'} to cast`,
    unit !== undefined && !varies && forEach(scope, unit),
    onlyColored && '(colored mana only)',
  );
}

function permission(scope: PrintScope, permit: StaticOf<'permit'>): string {
  const player = players(scope, permit.player, { subject: true }).text;
  const quantity = permit.oncePerTurn ? 'a' : 'bare';
  const price = permit.instead && list(costActions(scope, permit.instead).map(gerund));
  const spell = permit.spell && described(scope, permit.spell, { ...SPELLS, quantity });
  const cards = noun(scope, permit.what, {
    quantity: spell ? 'bare' : quantity,
    from: !spell,
    unknown: 'card',
    named: true,
  });
  const { plural } = spell ?? cards;
  const extra = permit.additional && list(costActions(scope, permit.additional).map(gerund));
  let text = words(
    permit.oncePerTurn && 'once each turn,',
    `${player} may ${permit.verb}`,
    spell && `${spell.text} from among`,
    permit.single && 'one of',
    cards.text,
    permit.flash && 'as though with flash',
    permit.discount !== undefined && `for {${numeral(scope, permit.discount)}} less`,
    permit.landsTapped && '(a land enters tapped)',
    price && `by ${price} rather than paying its mana cost`,
    permit.if && `if ${conditionText(scope, permit.if)}`,
    permit.free && `without paying ${plural ? 'their mana costs' : 'its mana cost'}`,
    extra && `by ${extra} in addition to paying ${plural ? 'their' : 'its'} other costs`,
  );
  if (permit.rider) {
    scope.referents.set(permit.rider.ref, { key: scope.newKey(), head: 'spell', many: false });
    text += ` (if a spell is cast this way, ${blockText(scope, permit.rider.effects)})`;
  }
  const spells = plural ? 'those spells' : 'that spell';
  if (permit.anyMana === 'color')
    return `${text}, and you may spend mana as though it were mana of any color to cast ${spells}`;
  return permit.anyMana ? `${text}, and mana of any type can be spent to cast ${spells}` : text;
}
