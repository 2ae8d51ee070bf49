/** Selectors and targets as noun phrases. */
import type { Amount, Filter, Ref, Selector, Target } from '../../model/definition/index.ts';
import { YOU, bound, is, not } from '../../model/definition/shorthand.ts';
import { STAT_NAMES, numberWord, numeral } from './amounts.ts';
import { list, pluralOf, possessive, withArticle, words } from './english.ts';
import { describe, findTest, isAnyTarget, withoutTest, type Wording } from './filters.ts';
import { historyAmount } from './history.ts';
import { isOwned } from './places.ts';
import { predicates } from './predicates.ts';
import { same, type Noun, type Referent, type PrintScope, type Thing } from './scope.ts';

type SelectorOf<Name extends Selector['select']> = Extract<Selector, { select: Name }>;

export interface Determiner {
  word: string;
  plural: boolean;
}

/** How to speak of everything that passes a filter. `bare` is a plural with no determiner. */
export type Quantity = 'each' | 'all' | 'bare' | 'a' | Determiner;

export interface Usage extends Pick<Wording, 'from' | 'head' | 'zone'> {
  quantity?: Quantity;
  /** "They", rather than "them". */
  subject?: boolean;
  /** Rules out a pronoun. */
  named?: boolean;
  /** What to call something that another ability bound. */
  unknown?: string;
}

export function noun(scope: PrintScope, selector: Selector, usage: Usage = {}): Noun {
  switch (selector.select) {
    case 'self':
      return known(scope, selfOf(scope), scope.bearer.self, usage);
    case 'attached': {
      const text = scope.bearer.attached;
      const head = text.split(' ').at(-1)!;
      return known(scope, { key: 'attached', head, many: false }, text, usage);
    }
    case 'candidate': {
      const text = scope.candidate ?? 'it';
      return { key: 'candidate', head: 'permanent', many: false, text, plural: text === 'them' };
    }
    case 'you':
      return { key: 'you', head: 'player', many: false, text: 'you', plural: true };
    case 'bound':
      return boundNoun(scope, selector, usage);
    case 'all':
      return described(scope, selector.filter, usage);
    case 'among':
      return amongNoun(scope, selector, usage);
    case 'choice':
      return choiceNoun(scope, selector, usage);
    case 'controller':
    case 'owner':
      return playerBehind(scope, selector, usage);
    case 'defending': {
      const text = `the player that ${noun(scope, selector.of).text} is attacking`;
      return { key: scope.newKey(), head: 'player', many: false, text, plural: false };
    }
    case 'targets':
      return described(scope, [], {
        head: `target of ${noun(scope, selector.of).text}`,
        quantity: 'a',
      });
    case 'attacked':
      return fixed(scope, 'player', `what ${noun(scope, selector.of).text} is attacking`);
    case 'source':
      return fixed(scope, 'permanent', `the source of ${noun(scope, selector.of).text}`);
    case 'paidWith':
      return fixed(scope, 'object', 'what its cost chose');
    case 'activePlayer':
      return fixed(scope, 'player', 'the active player');
    case 'neighbor':
      return fixed(scope, 'player', `the player to your ${selector.side}`);
    case 'paired':
      return fixed(scope, 'creature', `the creature that ${scope.bearer.self} is paired with`);
    case 'past':
      return {
        ...fixed(
          scope,
          selector.event.on === 'cast' ? 'spell' : 'permanent',
          historyAmount(scope, {
            measure: 'history',
            event: selector.event,
            of: 'subjects',
          }).replace('the number of', 'the'),
        ),
        many: true,
        plural: true,
      };
    case 'latest':
      return fixed(
        scope,
        'card',
        `the last of ${noun(scope, selector.of, { quantity: 'bare' }).text}`,
      );
    case 'noted':
      if (selector.word) return fixed(scope, 'player', `a player noted as "${selector.word}"`);
      return fixed(scope, 'permanent', 'the noted permanent');
    case 'chosenPlayer':
      return fixed(scope, 'player', 'the chosen player');
    case 'giver':
      return fixed(scope, 'permanent', 'the permanent that grants this ability');
    case 'top': {
      const many = selector.count !== 1;
      const cards = many ? `${numberWord(scope, selector.count)} cards` : 'card';
      const text = `the top ${cards} of ${whose(scope, selector.of)} library`;
      const thing: Thing = { key: scope.newKey(), head: 'card', many, zone: 'library' };
      scope.mention(thing.key);
      return { ...thing, owner: selector.of, text, plural: many };
    }
    case 'topOfGraveyard': {
      const quantity = {
        word: words(
          selector.bottom ? 'the bottom' : 'the top',
          selector.count > 1 && numberWord(scope, selector.count),
        ),
        plural: selector.count > 1,
      };
      const cards = described(scope, selector.filter, { quantity, zone: 'graveyard' });
      return {
        ...cards,
        owner: selector.of,
        text: `${cards.text} of ${whose(scope, selector.of)} graveyard`,
      };
    }
    case 'union':
      return unionNoun(scope, selector.of, usage);
  }
}

function fixed(scope: PrintScope, head: string, text: string): Noun {
  return { key: scope.newKey(), head, many: false, text, plural: false };
}

export function players(scope: PrintScope, selector: Selector, usage: Usage = {}): Noun {
  return noun(scope, selector, { ...usage, unknown: 'player' });
}

/** "Your", "their", "target opponent's". */
export function whose(scope: PrintScope, selector: Selector, quantity: Quantity = 'each'): string {
  return possessive(players(scope, selector, { quantity }).text);
}

function selfOf(scope: PrintScope): Thing {
  const head = /^this (\w+)$/.exec(scope.bearer.self)?.[1] ?? 'permanent';
  const { zone } = scope;
  return { key: 'self', head, many: false, zone, owner: zone && isOwned(zone) ? YOU : undefined };
}

/** Something that has a name already, or a pronoun where that is clear. */
function known(scope: PrintScope, thing: Thing, name: string, usage: Usage): Noun {
  const isClear = thing.head !== 'player' && scope.mention(thing.key) && !usage.named;
  const pronoun = thing.many ? (usage.subject ? 'they' : 'them') : 'it';
  const { key, head, many, zone, owner } = thing;
  return { key, head, many, zone, owner, text: isClear ? pronoun : name, plural: many };
}

/** One player who is the subject of the clause. */
function isActor(scope: PrintScope, selector: Selector): boolean {
  return same(scope.actor, selector);
}

function they(key: string, usage: Usage): Noun {
  return { key, head: 'player', many: false, text: usage.subject ? 'they' : 'them', plural: true };
}

const ANYTHING = 'permanent or player';

function playerBehind(
  scope: PrintScope,
  selector: SelectorOf<'controller' | 'owner'>,
  usage: Usage,
): Noun {
  const key = scope.newKey();
  if (isActor(scope, selector) || same(scope.lastActor, selector)) return they(key, usage);
  const of = noun(scope, selector.of, { unknown: 'object' });
  const role = of.plural ? pluralOf(selector.select) : selector.select;
  let text = `${possessive(of.text)} ${role}`;
  if (of.text.includes('target')) text = `the ${role} of ${of.text}`;
  else if (of.text === `that ${ANYTHING}`) text = `that player or that permanent's ${role}`;
  return { key, head: 'player', many: of.many, text, plural: of.plural };
}

function boundNoun(scope: PrintScope, selector: SelectorOf<'bound'>, usage: Usage): Noun {
  const { ref } = selector;
  const target = scope.targets.get(ref);
  if (target !== undefined) return introduce(scope, target, usage);
  const referent = scope.referents.get(ref) ?? adopt(scope, ref, usage.unknown ?? 'object');
  if (isActor(scope, selector)) return they(referent.key, usage);
  return known(scope, referent, scope.nameOf(referent), usage);
}

/** A delayed or reflexive trigger refers to things that the ability which made it had bound. */
function adopt(scope: PrintScope, ref: Ref, head: string): Thing {
  const thing = { key: scope.newKey(), head, many: false };
  scope.referents.set(ref, thing);
  return thing;
}

const GROUPS: Record<NonNullable<Target['group']>, string> = {
  differentControllers: 'controlled by different players',
  sameController: 'of a single player',
  sharedCreatureType: 'that share a creature type',
  sharedColor: 'that share a color',
  differentManaValues: 'with different mana values',
  differentNames: 'with different names',
};

/** The first mention of a target. */
function introduce(scope: PrintScope, target: Target, usage: Usage): Noun {
  scope.targets.delete(target.ref);
  const range = rangeOf(scope, target.min, target.max);
  const anything = target.filter.find(isAnyTarget);
  let phrase: Noun;
  if (anything === undefined) {
    const wording = { from: true, zone: usage.zone, quantity: range };
    phrase = described(scope, target.filter, wording, 'target');
  } else {
    phrase = anyTarget(scope, withoutTest(target.filter, anything), range);
  }
  scope.referents.set(target.ref, phrase);
  if (target.random) return { ...phrase, text: `${phrase.text} chosen at random` };
  if (target.divide)
    phrase = {
      ...phrase,
      text: `${phrase.text} (divide ${target.divide.upTo ? 'up to ' : ''}${numeral(scope, target.divide.total)} among them as you choose)`,
    };
  if (target.budget !== undefined)
    return {
      ...phrase,
      text: `${phrase.text} with total ${STAT_NAMES[target.budgetStat ?? 'manaValue']} ${numeral(scope, target.budget)} or less`,
    };
  if (target.chooser)
    return { ...phrase, text: `${phrase.text} of ${whose(scope, target.chooser)} choice` };
  if (target.perOpponent)
    return {
      ...phrase,
      text: `${phrase.text} (${target.perOpponent.each ? '' : 'up to '}one for each player)`,
    };
  if (target.group === undefined) return phrase;
  // What they have in common comes before where they are.
  return { ...phrase, text: phrase.text.replace(/ from |$/, ` ${GROUPS[target.group]}$&`) };
}

function anyTarget(scope: PrintScope, others: Filter, range: Determiner): Noun {
  const { plural } = range;
  const earlier = [...scope.referents.keys()].map((ref) => not(is(bound(ref))));
  const isOther = others.length > 0 && same(others, earlier);
  const text = words(
    range.word === 'a' ? 'any' : range.word,
    isOther && 'other',
    plural ? 'targets' : 'target',
    others.length > 0 && !isOther && `that ${predicates(scope, others, { plural })}`,
  );
  const key = scope.newKey();
  scope.mention(key);
  return { key, head: ANYTHING, many: plural, text, plural };
}

/** "A", "up to two", "one or more". */
export function rangeOf(scope: PrintScope, min: Amount, max: Amount | undefined): Determiner {
  const plural = max !== 1;
  if (max === undefined) {
    return { word: min === 0 ? 'any number of' : `${numberWord(scope, min)} or more`, plural };
  }
  if (same(min, max)) return { word: plural ? numberWord(scope, max) : 'a', plural };
  if (min === 0) return { word: `up to ${numberWord(scope, max)}`, plural };
  const joint = typeof min === 'number' && max === min + 1 ? 'or' : 'to';
  return { word: `${numberWord(scope, min)} ${joint} ${numberWord(scope, max)}`, plural };
}

function determinerOf(quantity: Quantity): Determiner {
  if (typeof quantity === 'object') return quantity;
  return { word: quantity === 'bare' ? '' : quantity, plural: /all|bare/.test(quantity) };
}

/** A filter with its determiner. `marker` is "target", which goes between the two. */
export function described(scope: PrintScope, filter: Filter, usage: Usage, marker?: string): Noun {
  const quantity = usage.quantity ?? 'each';
  const { word, plural } = determinerOf(quantity);
  const isEverything = quantity === 'all' || quantity === 'bare';
  const conjunction = isEverything ? 'and' : plural ? 'and/or' : 'or';
  const { text, other, ...facts } = describe(scope, filter, { ...usage, plural, conjunction });
  let phrase = words(word, other && 'other', marker, text);
  if (word === 'a') {
    phrase = other || marker ? words(other && 'another', marker, text) : withArticle(text);
  } else if (quantity === 'bare' && text === 'opponents') {
    phrase = 'your opponents';
  }
  const key = scope.newKey();
  if (facts.head !== 'player') scope.mention(key);
  return { ...facts, key, many: plural || quantity === 'each', text: phrase, plural };
}

function amongNoun(scope: PrintScope, { of, filter }: SelectorOf<'among'>, usage: Usage): Noun {
  if (of.select === 'all') return described(scope, [...of.filter, ...filter], usage);
  const referent = of.select === 'bound' ? scope.referents.get(of.ref) : undefined;
  const latest = bound([...scope.referents.keys()].at(-1)!);
  if (referent?.many && !usage.from && same(filter, [not(is(latest))])) {
    return theRest(scope, referent);
  }
  if (
    referent?.many &&
    referent.participle !== undefined &&
    usage.quantity !== undefined &&
    !usage.from
  ) {
    const part = described(scope, filter, { ...usage, head: headAmong(referent, filter) });
    const facts = { zone: referent.zone, owner: referent.owner };
    return { ...part, ...facts, text: `${part.text} ${referent.participle} this way` };
  }

  const group = noun(scope, of, { ...usage, quantity: 'all', subject: false });
  if (!group.many) {
    const condition = scope.aside(() => predicates(scope, filter, { plural: false }));
    return { ...group, text: `${group.text} (if it ${condition})` };
  }
  const part = described(scope, filter, { ...usage, head: headAmong(group, filter) });
  const text = `${part.text} ${usage.from ? 'from among' : 'among'} ${group.text}`;
  return { ...part, zone: group.zone, owner: group.owner, text };
}

/** A group without what the latest effect took from it. */
function theRest(scope: PrintScope, group: Referent): Noun {
  const isOnlyGroup = [...scope.referents.values()].filter(({ many }) => many).length === 1;
  const text = isOnlyGroup ? 'the rest' : `the rest of ${scope.nameOf(group)}`;
  const { head, zone, owner } = group;
  const key = scope.newKey();
  scope.mention(key);
  return { key, head, zone, owner, many: true, text, plural: true };
}

/** Creatures among some permanents are just creatures, but among cards they are creature cards. */
function headAmong({ head }: Thing, filter: Filter): string | undefined {
  const hasType = findTest(filter, 'type') ?? findTest(filter, 'subtype');
  return head === 'card' || head === 'spell' || !hasType ? head : undefined;
}

function choiceNoun(scope: PrintScope, selector: SelectorOf<'choice'>, usage: Usage): Noun {
  const { by, from, min, max } = selector;
  const quantity = rangeOf(
    scope,
    selector.total?.stat === 'number' ? selector.total.atLeast : min,
    max,
  );
  let chosen: Noun;
  if (from.select === 'all' || from.select === 'among') {
    chosen = noun(scope, from, { ...usage, quantity, from: true });
  } else {
    const group = noun(scope, from, { ...usage, quantity: 'bare', subject: false });
    const count = quantity.word === 'a' ? 'one' : quantity.word.replace(/ of$/, '');
    const { plural } = quantity;
    chosen = { ...group, key: scope.newKey(), text: `${count} of ${group.text}`, plural };
    scope.mention(chosen.key);
  }
  const { total, budget, random } = selector;
  const chooser = words(
    selector.differentManaValues && 'with different mana values',
    selector.differentNames && 'with different names',
    selector.differentPowers && 'with different powers',
    selector.inTurn && '(a different one for each, starting with the next in turn order)',
    total &&
      total.stat !== 'number' &&
      (total.stat === 'cardTypes'
        ? `with ${numberWord(scope, total.atLeast)} or more card types among them`
        : `with total ${STAT_NAMES[total.stat]} ${numeral(scope, total.atLeast)} or greater`),
    budget && `with total ${STAT_NAMES[budget.stat]} ${numeral(scope, budget.atMost)} or less`,
    random ? 'at random' : !isActor(scope, by) && `of ${whose(scope, by)} choice`,
  );
  return {
    ...chosen,
    many: quantity.plural || selector.inTurn === true,
    text: words(chosen.text, chooser),
  };
}

function unionNoun(scope: PrintScope, selectors: Selector[], usage: Usage): Noun {
  const parts = selectors.map((part) => noun(scope, part, { ...usage, named: true }));
  const isEither = usage.quantity === 'a';
  const texts = parts.map(({ text }) => text);
  const [first] = parts;
  const agree = (field: 'head' | 'zone' | 'owner'): boolean =>
    parts.every((part) => same(part[field], first?.[field]));
  return {
    key: scope.newKey(),
    head: first && agree('head') ? first.head : 'permanent',
    zone: agree('zone') ? first?.zone : undefined,
    owner: agree('owner') ? first?.owner : undefined,
    many: !isEither,
    text: first ? list(texts, isEither ? 'or' : 'and') : 'nothing',
    plural: !isEither && parts.length > 1,
  };
}
