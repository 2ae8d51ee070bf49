/** Changes to characteristics, as verb phrases: "get +1/+1 and gain flying". */
import type { Ability, Amount, CardFace, Change } from '../../model/definition/index.ts';
import { COLORS, type Color } from '../../model/words.ts';
import { grantedText } from './abilities.ts';
import { amountText, factorize, forEach, isTally, numeral } from './amounts.ts';
import { inflect, list, pluralOf, withArticle, words } from './english.ts';
import { same, type Noun, type PrintScope } from './scope.ts';
import { noun, whose } from './selectors.ts';

type ChangeOf<Name> = Extract<Change, { change: Name }>;

/** Whether an effect makes a change once ("gains", "becomes") or a state holds ("has", "is"). */
export type ChangeKind = 'event' | 'state';

type Subject = Pick<Noun, 'head' | 'plural'>;

export function changePhrases(
  scope: PrintScope,
  given: readonly Change[],
  subject: Subject,
  aspect: ChangeKind,
): string[] {
  const changes = mergeAdditions(given);
  const phrases: string[] = [];
  const said = new Set<Change>();
  changes.forEach((change, index) => {
    if (said.has(change)) return;
    const identity = identityAt(changes, index);
    for (const part of identity) said.add(part);
    if (identity.length > 1) phrases.push(identityPhrase(scope, identity, subject, aspect));
    else phrases.push(changePhrase(scope, change, subject, aspect));
  });
  return phrases.length > 0 ? phrases : ['be unchanged'];
}

/** CR 707.9. */
export function exceptions(
  scope: PrintScope,
  changes: Change[] | undefined,
  plural: boolean,
  head: string,
): string {
  if (changes === undefined) return '';
  const phrases = changePhrases(scope, changes, { head, plural }, 'state');
  const text = list(phrases.map((phrase) => inflect(phrase, { plural })));
  return `, except ${plural ? 'they' : 'it'} ${text}`;
}

/** Types that are added one after another are added together. */
function mergeAdditions(changes: readonly Change[]): Change[] {
  const merged: Change[] = [];
  for (const change of changes) {
    const last = merged.at(-1);
    const joins = last?.change === 'addTypes' && change.change === 'addTypes';
    const overlaps = joins && Object.keys(change).some((key) => key !== 'change' && key in last);
    if (joins && !overlaps) merged[merged.length - 1] = { ...last, ...change };
    else merged.push(change);
  }
  return merged;
}

function halfText({
  name,
  supertypes,
  types,
  subtypes,
  power,
  toughness,
  abilities,
}: CardFace): string {
  const size = power !== undefined && `${power}/${toughness}`;
  const kind = withArticle(words(...supertypes, size, ...subtypes, ...types));
  return words(`${name},`, kind, abilities.length > 0 && `with ${grantedText(abilities, name)}`);
}

function changePhrase(
  scope: PrintScope,
  change: Change,
  subject: Subject,
  aspect: ChangeKind,
): string {
  const be = aspect === 'event' ? 'become' : 'be';
  switch (change.change) {
    case 'copy': {
      const copy = `${be} ${subject.plural ? 'copies' : 'a copy'} of ${noun(scope, change.of).text}`;
      return copy + exceptions(scope, change.except, subject.plural, subject.head);
    }
    case 'control':
      return `${aspect === 'event' ? 'come' : 'be'} under ${whose(scope, change.player)} control`;
    case 'addTypes':
    case 'setTypes':
    case 'setSubtypes':
      return identityPhrase(scope, [change], subject, aspect);
    case 'removeTypes':
      return `${be} no longer ${list([...(change.supertypes ?? []), ...(change.types ?? []).map(withArticle)], 'or')}`;
    case 'chosenSubtype':
      return words(be, 'the chosen type', change.keeps && 'in addition to its other types');
    case 'name':
      return `${be} named ${change.name}`;
    case 'noLandTypes':
      return 'have no land types';
    case 'creatureTypesOf':
      return `have the creature types of ${noun(scope, change.of).text}`;
    case 'merge':
      return `have merged with a creature spell ${change.onTop ? 'on top' : 'underneath'}`;
    case 'flip':
      return `flip into ${halfText(change.face!)}`;
    case 'textBox':
      return 'have another text box';
    case 'loyalty':
      return `have starting loyalty ${numeral(scope, change.amount)}`;
    case 'noManaCost':
      return 'have no mana cost';
    case 'creatureTypes':
      if (change.to === 'none') return 'lose all creature types';
      return `${aspect === 'event' ? 'gain' : 'be'} all creature types`;
    case 'setColors':
      return words(
        be,
        change.colors === 'chosen' ? 'the chosen color' : colorsText(change.colors),
        change.keeps && 'in addition to its other colors',
      );
    case 'gain':
      return `${aspect === 'event' ? 'gain' : 'have'} ${abilitiesText(change.abilities, subject)}`;
    case 'borrow':
      return `have all ${change.keyword ? `"${change.keyword}"` : 'activated'} abilities of ${noun(scope, change.from, { quantity: 'all' }).text}${change.oncePerTurn ? ' (each only once each turn)' : ''}`;
    case 'keepAbility':
      return 'have this ability';
    case 'lose':
      return `lose ${change.keywords === 'all' ? 'all abilities' : list(change.keywords)}${change.barred ? ` and can't have or gain ${list([change.keywords].flat(), 'or')}` : ''}`;
    case 'base':
      return `have ${baseText(scope, change)}`;
    case 'boost':
      return `get ${boostText(scope, change)}`;
    case 'switch':
      return `have ${subject.plural ? 'their' : 'its'} power and toughness switched`;
  }
}

export function colorsText(colors: readonly Color[]): string {
  if (COLORS.every((color) => colors.includes(color))) return 'all colors';
  // Pairs are named clockwise around the colour wheel, by the shorter way.
  const ordered = COLORS.filter((color) => colors.includes(color));
  const [first, second] = ordered.map((color) => COLORS.indexOf(color));
  const wraps = ordered.length === 2 && second! - first! > 2;
  return list(wraps ? ordered.toReversed() : ordered) || 'colorless';
}

function abilitiesText(abilities: readonly Ability[], { head }: Subject): string {
  return grantedText(abilities, `this ${head}`) || 'no abilities';
}

/** The changes from `index` on that one noun phrase can say: "a 2/2 green Elk creature". */
function identityAt(changes: readonly Change[], index: number): Change[] {
  const run: Change[] = [];
  for (const change of changes.slice(index)) {
    const fits =
      isTypeChange(change) ||
      change.change === 'base' ||
      (change.change === 'setColors' && change.colors !== 'chosen' && !change.keeps);
    if (!fits || run.some((earlier) => clash(earlier, change))) break;
    run.push(change);
  }
  return run.some(isTypeChange) ? run : [];
}

function isTypeChange({ change }: Change): boolean {
  return change === 'addTypes' || change === 'setTypes' || change === 'setSubtypes';
}

/** One phrase either adds types or sets them. */
function clash(first: Change, second: Change): boolean {
  if (first.change === second.change) return true;
  const adds = first.change === 'addTypes' || second.change === 'addTypes';
  return adds && isTypeChange(first) && isTypeChange(second);
}

function identityPhrase(
  scope: PrintScope,
  parts: Change[],
  subject: Subject,
  aspect: ChangeKind,
): string {
  const find = <Name extends Change['change']>(name: Name): ChangeOf<Name> | undefined =>
    parts.find((part): part is ChangeOf<Name> => part.change === name);
  const added = find('addTypes');
  const colors = find('setColors')?.colors;
  const base = find('base');
  const nouns = [
    ...(added?.subtypes ?? find('setSubtypes')?.subtypes ?? []),
    ...(added?.types ?? find('setTypes')?.types ?? []),
  ];
  // What is made a creature has its size first, as a token has.
  const isAnimated = added?.types?.includes('creature') === true;
  const isSized =
    isAnimated && typeof base?.power === 'number' && typeof base.toughness === 'number';
  const kind = words(
    ...(added?.supertypes ?? []),
    isSized && `${numeral(scope, base.power!)}/${numeral(scope, base.toughness!)}`,
    Array.isArray(colors) && colorsText(colors),
    ...nouns.map((one, at) => (subject.plural && at === nouns.length - 1 ? pluralOf(one) : one)),
  );
  return words(
    aspect === 'event' ? 'become' : 'be',
    subject.plural || nouns.length === 0 ? kind || 'typeless' : withArticle(kind),
    base && !isSized && `with ${baseText(scope, base)}`,
    added && `in addition to ${subject.plural ? 'their' : 'its'} other types`,
  );
}

function baseText(scope: PrintScope, { power, toughness }: ChangeOf<'base'>): string {
  const value = (amount: Amount): string =>
    words(typeof amount === 'object' && 'equal to', amountText(scope, amount));
  if (power === undefined) {
    return `base toughness ${toughness === undefined ? 'unchanged' : value(toughness)}`;
  }
  if (toughness === undefined) return `base power ${value(power)}`;
  if (typeof power === 'object' && power.measure !== 'x' && same(power, toughness)) {
    return `base power and base toughness each ${value(power)}`;
  }
  return `base power and toughness ${numeral(scope, power)}/${numeral(scope, toughness)}`;
}

function boostText(scope: PrintScope, change: ChangeOf<'boost'>): string {
  const sides = [factorize(change.power), factorize(change.toughness)];
  // A zero takes the sign of the other side: -2/-0.
  const zeroSign = sides.some(({ factor }) => factor < 0) ? '-' : '+';
  const signOf = (factor: number): string => (factor === 0 ? zeroSign : factor < 0 ? '-' : '+');
  const unit = sides.find((side) => side.unit !== undefined)?.unit;
  const shareUnit = sides.every((side) => side.factor === 0 || same(side.unit, unit));
  if (unit !== undefined && shareUnit && isTally(unit)) {
    const each = sides.map(({ factor }) => `${signOf(factor)}${Math.abs(factor)}`);
    return `${each.join('/')} ${forEach(scope, unit)}`;
  }
  const texts = sides.map(({ factor, unit: own }) => {
    const size = Math.abs(factor);
    if (own === undefined) return `${signOf(factor)}${size}`;
    return `${signOf(factor)}${size === 1 ? '' : size}${numeral(scope, own)}`;
  });
  return texts.join('/');
}
