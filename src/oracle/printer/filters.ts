/** Filters as noun phrases without a determiner: "attacking Goblin you control". */
import type { Filter, Selector, Test } from '../../model/definition/index.ts';
import { not, ofType, status } from '../../model/definition/shorthand.ts';
import { CARD_TYPES, type ZoneName } from '../../model/words.ts';
import { inflect, list, pluralOf, words } from './english.ts';
import { isOwned, within, zoneName } from './places.ts';
import {
  chosenQuality,
  linkedPhrase,
  possession,
  predicate,
  STATUS_NOUNS,
  STATUS_POSSESSIONS,
  statusName,
  type TestOf,
} from './predicates.ts';
import { same, type PrintScope } from './scope.ts';
import { players, whose } from './selectors.ts';

export interface Wording {
  plural?: boolean;
  /** Joins alternatives. */
  conjunction?: string;
  /** "From your graveyard", rather than "in your graveyard". */
  from?: boolean;
  /** What the context takes the thing to be, such as a spell, when the filter does not say. */
  head?: string;
  /** The zone that the context gives, which therefore goes unsaid. */
  zone?: ZoneName;
}

export interface PrintedFilter {
  text: string;
  /** It leaves out the source, so its determiner needs "other". */
  other: boolean;
  head: string;
  zone?: ZoneName;
  owner?: Selector;
}

/** The places before the noun, in order. */
enum Slot {
  State,
  Supertype,
  Color,
  Exclusion,
  Subtype,
  Type,
}

interface Adjective {
  slot: Slot;
  text: string;
  /** Its plural, if it can stand as the noun. */
  plural?: string;
}

export function findTest<Name extends Test['test']>(
  filter: Filter,
  name: Name,
): TestOf<Name> | undefined {
  return filter.find((test): test is TestOf<Name> => test.test === name);
}

export function withoutTest(filter: Filter, unwanted: Test | undefined): Filter {
  return filter.filter((test) => test !== unwanted);
}

function isOther(test: Test): boolean {
  return test.test === 'not' && test.of.test === 'is' && test.of.one.select === 'self';
}

/** Stands for "not a spell" in a filter of things on the stack (CR 405.1). */
const ABILITY = not(status('spell'));

/** The test that says what class of thing it is: a card, a spell, a player. */
function classOf(test: Test): string | undefined {
  if (test.test === 'player' || test.test === 'opponent') return test.test;
  if (test === ABILITY) return 'ability';
  return test.test === 'status' ? STATUS_NOUNS[test.status] : undefined;
}

/** Whether a test's alternatives are different classes of thing, or in different zones. */
function isFork(test: Test): test is TestOf<'any'> {
  if (test.test !== 'any' || adjectiveOf(test, 'or') !== undefined) return false;
  const isNominal = (one: Test): boolean =>
    one.test === 'zone' || classOf(one) !== undefined || adjectiveOf(one, 'or') !== undefined;
  return test.of.some((option) => option.some((one) => isNominal(one) || isFork(one)));
}

export function describe(scope: PrintScope, filter: Filter, wording: Wording = {}): PrintedFilter {
  const other = filter.some(isOther);
  const isOnStack = findTest(filter, 'zone')?.zone === 'stack';
  const tests = filter
    .filter((test) => !isOther(test))
    .map((test) => (isOnStack && same(test, ABILITY) ? ABILITY : test));
  const fork = tests.find(isFork);
  if (fork === undefined) return { ...describePlain(scope, tests, wording), other };

  const shared = withoutTest(tests, fork);
  const options = fork.of.map((option) => describe(scope, [...option, ...shared], wording));
  const texts = options.map((option) => words(option.other && 'other', option.text));
  const heads = new Set(options.map(({ head }) => head));
  const head =
    heads.has('player') && heads.size > 1 ? 'permanent or player' : list([...heads], 'or');
  return { text: list(texts, wording.conjunction ?? 'or'), other, head };
}

function describePlain(
  scope: PrintScope,
  filter: Filter,
  wording: Wording,
): Omit<PrintedFilter, 'other'> {
  const { plural = false, conjunction = 'or' } = wording;
  const zoneTest = findTest(filter, 'zone');
  const zone = zoneTest?.zone ?? wording.zone;
  const ownerTest = findTest(filter, 'owner');
  // A spell that its owner cast from a hand was cast from that player's hand.
  const origin = filter.find((test): test is TestOf<'cast'> => {
    return (
      ownerTest !== undefined &&
      test.test === 'cast' &&
      !test.by &&
      !!test.from &&
      isOwned(test.from)
    );
  });
  const isPlaced = zoneTest !== undefined && isOwned(zoneTest.zone) && zone !== wording.zone;
  // CR 400.11: only the engine keeps such cards in the command zone.
  const outside = filter.find((test) => same(test, status('outside')));

  const adjectives: Adjective[] = [];
  const classes: string[] = [];
  const trailing: Test[] = [];
  for (const test of filter) {
    if (test === zoneTest || test === origin || test === outside) continue;
    if (test === ownerTest && (isPlaced || origin)) continue;
    const adjective = adjectiveOf(test, conjunction);
    const kind = classOf(test);
    if (kind !== undefined) classes.push(kind);
    else if (adjective !== undefined) adjectives.push(adjective);
    else trailing.push(test);
  }
  adjectives.sort((first, second) => first.slot - second.slot);

  const last = adjectives.at(-1);
  const nouns = nounsFor(classes, zone, wording.head, last?.plural !== undefined);
  const leading = [...adjectives.map(({ text }) => text), ...nouns];
  if (plural) {
    const final = leading.pop()!;
    leading.push(nouns.length > 0 ? pluralOf(final) : last!.plural!);
  }
  const type = CARD_TYPES.findLast((one) => filter.some((test) => same(test, ofType(one))));
  const head = nouns.at(-1) ?? type ?? 'permanent';

  trailing.sort((first, second) => rankOf(first) - rankOf(second));
  const qualifiers = scope.aside(() => qualify(scope, trailing, plural));
  const owner = (): string | undefined => ownerTest && whose(scope, ownerTest.player, 'a');
  const castFrom = origin?.from && `cast from ${zoneName(origin.from, owner())}`;
  const isSaid = zoneTest !== undefined && !goesUnsaid(zoneTest.zone, head, filter, wording);
  const place = isSaid && placeText(zoneTest.zone, isPlaced ? owner() : undefined, wording);
  return {
    text: words(...leading, qualifiers, castFrom, outside ? 'from outside the game' : place),
    head: head === 'opponent' ? 'player' : head.replace(/.* ability/, 'ability'),
    zone,
    owner: ownerTest?.player,
  };
}

function placeText(zone: ZoneName, owner: string | undefined, { from, plural }: Wording): string {
  if (plural && owner === undefined && isOwned(zone))
    return `${from ? 'from' : 'in'} ${pluralOf(zone)}`;
  return from ? `from ${zoneName(zone, owner)}` : within(zone, owner);
}

const CLASS_ORDER = ['permanent', 'token', 'card', 'spell'];

/** CR 109.2: a type alone means a permanent; in other zones the noun says what is meant. */
function nounsFor(
  classes: string[],
  zone: ZoneName | undefined,
  head: string | undefined,
  hasType: boolean,
): string[] {
  const nouns = classes.toSorted((a, b) => CLASS_ORDER.indexOf(a) - CLASS_ORDER.indexOf(b));
  if (nouns.some((one) => one !== 'permanent')) return nouns;
  if (head !== undefined) return [...nouns, head];
  if (zone === 'stack') return [...nouns, hasType ? 'spell' : 'spell or ability'];
  if (zone !== undefined && zone !== 'battlefield') return [...nouns, 'card'];
  return hasType || nouns.length > 0 ? nouns : ['permanent'];
}

function goesUnsaid(zone: ZoneName, head: string, filter: Filter, wording: Wording): boolean {
  if (zone === wording.zone) return true;
  if (zone === 'battlefield') return head !== 'card' && head !== 'source';
  if (zone === 'stack') return /spell|ability/.test(head);
  return zone === 'exile' && findTest(filter, 'linked') !== undefined;
}

export function adjectiveOf(test: Test, conjunction: string): Adjective | undefined {
  switch (test.test) {
    case 'type':
      // Types stand in the order of a type line.
      return {
        slot: Slot.Type + CARD_TYPES.indexOf(test.type),
        text: test.type,
        plural: pluralOf(test.type),
      };
    case 'subtype':
      return { slot: Slot.Subtype, text: test.subtype, plural: pluralOf(test.subtype) };
    case 'supertype':
      return { slot: Slot.Supertype, text: test.supertype };
    case 'color':
      return { slot: Slot.Color, text: test.color };
    case 'status':
      if (classOf(test) !== undefined || test.status in STATUS_POSSESSIONS) return undefined;
      return {
        slot: test.status.includes('color') ? Slot.Color : Slot.State,
        text: statusName(test.status),
      };
    case 'not':
      return oppositeOf(test.of);
    case 'any':
      return alternativesOf(test.of, conjunction);
    default:
      return undefined;
  }
}

function oppositeOf(test: Test): Adjective | undefined {
  if (test.test === 'subtype') return { slot: Slot.Exclusion, text: `non-${test.subtype}` };
  if (test.test === 'status') {
    if (test.status === 'token') return { slot: Slot.State, text: 'nontoken' };
    if (test.status === 'tapped') return { slot: Slot.State, text: 'untapped' };
    if (test.status === 'faceUp') return { slot: Slot.State, text: 'face-down' };
  }
  const adjective = test.test === 'any' || test.test === 'not' ? undefined : adjectiveOf(test, '');
  return (
    adjective && { slot: Math.min(adjective.slot, Slot.Exclusion), text: `non${adjective.text}` }
  );
}

/** "Artifact or enchantment", "attacking or blocking". */
function alternativesOf(options: Filter[], conjunction: string): Adjective | undefined {
  const adjectives = options.flatMap(([test, ...others]) => {
    return (test && others.length === 0 && adjectiveOf(test, conjunction)) || [];
  });
  if (adjectives.length === 0 || adjectives.length < options.length) return undefined;
  const texts = adjectives.map(({ text }) => text);
  const plurals = adjectives.flatMap(({ plural }) => plural ?? []);
  const slot = Math.min(...adjectives.map((adjective) => adjective.slot));
  if (plurals.length < options.length) return { slot, text: list(texts, 'or') };
  return { slot, text: list(texts, conjunction), plural: list(plurals, conjunction) };
}

/** Who controls it comes first, then what it has, and then whole clauses. */
function rankOf(whole: Test): number {
  const { test } = whole.test === 'not' ? whole.of : whole;
  const order = 'controller owner cast named chosen is keyword compare counter'.split(' ');
  return order.includes(test) ? order.indexOf(test) : order.length;
}

function qualify(scope: PrintScope, tests: Test[], plural: boolean): string {
  const phrases = tests.map((test) => qualifier(scope, test, plural));
  const joined = phrases.map((phrase, index) => {
    const opening = /^(with|that) /.exec(phrase)?.[0];
    const repeats = opening !== undefined && phrases[index - 1]?.startsWith(opening);
    return repeats ? phrase.replace(opening, 'and ') : phrase;
  });
  return words(...joined);
}

function qualifier(scope: PrintScope, test: Test, plural: boolean): string {
  const negated = test.test === 'not';
  const inner = negated ? test.of : test;
  const clause = (player: Selector, verb: string): string => {
    const subject = players(scope, player, { quantity: plural ? 'bare' : 'a', subject: true });
    return `${subject.text} ${inflect(verb, { plural: subject.plural, negated })}`;
  };
  if (inner.test === 'controller') return clause(inner.player, 'control');
  if (inner.test === 'owner') return clause(inner.player, 'own');
  if (inner.test === 'keyword' || inner.test === 'counter') {
    return `${negated ? 'without' : 'with'} ${possession(scope, inner, plural)}`;
  }
  if (test.test === 'compare') return `with ${possession(scope, test, plural)}`;
  if (test.test === 'chosen') return `of ${chosenQuality(test.quality)}`;
  if (test.test === 'linked') return linkedPhrase(scope, test);
  if (test.test === 'cast' && (test.by ?? test.from) !== undefined) {
    return words(
      test.by ? clause(test.by, 'cast') : 'cast',
      test.from && `from ${zoneName(test.from)}`,
    );
  }
  return `that ${predicate(scope, test, { plural })}`
    .replace(/^that (is|are) (?=named |attacking |blocking |attached |such that )/, '')
    .replace(/^that (has|have) /, 'with ')
    .replace(/^that (isn't|aren't) (?=th(is|at|e|ose) |enchanted |equipped |you$)/, 'other than ');
}

/** Each way to pass a filter, as a filter without alternatives. */
function expand(filter: Filter): Filter[] {
  const choice = findTest(filter, 'any');
  if (choice === undefined) return [filter];
  return choice.of.flatMap((option) => expand([...option, ...withoutTest(filter, choice)]));
}

/** CR 115.4. */
export function isAnyTarget(test: Test): boolean {
  const nameOf = (one: Test): string => Object.values(one).join(' ');
  const ways = expand([test]).map((way) => way.map(nameOf).sort().join(', '));
  const types = ['battle', 'creature', 'planeswalker'];
  const wanted = ['player', ...types.map((type) => `type ${type}, zone battlefield`)];
  return ways.sort().join() === wanted.join();
}
