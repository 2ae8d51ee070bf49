/** Amounts: "three", "X", "the number of Elves you control", "for each Elf you control". */
import type { Amount, Comparison, Counters, Selector, Stat } from '../../model/definition/index.ts';
import type { Variety } from '../../model/definition/references.ts';
import { conditionText } from './conditions.ts';
import { cardinal, list, pluralOf, possessive, withArticle, words } from './english.ts';
import { historyAmount } from './history.ts';
import { same, type PrintScope } from './scope.ts';
import { noun, whose } from './selectors.ts';

type AmountOf<Name> = Extract<Amount, { measure: Name }>;

export const STAT_NAMES: Record<Stat, string> = {
  power: 'power',
  toughness: 'toughness',
  manaValue: 'mana value',
};

const VARIETIES: Record<Variety, string> = {
  cardType: 'card types',
  landType: 'basic land types',
  creatureType: 'creature types',
  name: 'different names',
  counter: 'kinds of counters',
  typeWord: 'supertypes, card types, and subtypes',
  power: 'different powers',
  manaValue: 'different mana values',
};

const FIGURES = {
  speed: 'speed',
  turns: 'number of turns taken',
  unspentMana: 'unspent mana',
  startingLife: 'starting life total',
  spellsCast: 'number of spells cast this game',
  minimumDeck: 'minimum deck size',
  identityColors: "number of colors in commanders' color identity",
};

/** An amount as a noun phrase. */
export function amountText(scope: PrintScope, amount: Amount): string {
  if (typeof amount === 'number') return String(amount);
  // "That creature's power" mentions the creature, as "the number of Elves" does not the Elves.
  if (amount.measure === 'stat' && amount.of.select !== 'all') return statText(scope, amount);
  return scope.aside(() => measureText(scope, amount));
}

function measureText(scope: PrintScope, amount: Exclude<Amount, number>): string {
  switch (amount.measure) {
    case 'x':
      return 'X';
    case 'bound': {
      const head = scope.referents.get(amount.ref)?.head ?? '';
      return /^(other result|number of highest results)$/.test(head)
        ? `the ${head}`
        : 'that number';
    }
    case 'count':
      return `the number of ${counted(scope, amount.of, true)}`;
    case 'stat':
      return statText(scope, amount);
    case 'colors':
      return `the number of colors among ${group(scope, amount.among)}`;
    case 'life':
      return `${whose(scope, amount.of, 'all')} life total`;
    case 'counters':
      return words('the number of', amount.counter, 'counters on', group(scope, amount.on));
    case 'history':
      return historyAmount(scope, amount);
    case 'kinds':
      return `the number of ${VARIETIES[amount.variety]} among ${group(scope, amount.among)}`;
    case 'devotion':
      return `your devotion to ${list(amount.colors) || 'that color'}`;
    case 'if':
      return `${amountText(scope, amount.then)} if ${conditionText(scope, amount.condition)}, and otherwise ${amountText(scope, amount.otherwise)}`;
    case 'commanderCasts':
      return `the number of times ${group(scope, amount.of)} has been cast from the command zone this game`;
    case 'greatest':
      if (typeof amount.of === 'object' && amount.of.measure === 'share')
        return `the number of votes for ${group(scope, amount.among)}`;
      return `the ${amount.least ? 'least' : 'greatest'}, for any of ${group(scope, amount.among)}, of ${amountText(scope, amount.of)}`;
    case 'asCast':
      return `${amountText(scope, amount.of)} as you cast this spell`;
    case 'mutations':
      return 'the number of times this creature has mutated';
    case 'symbols':
      return `the number of ${amount.color} mana symbols in the mana cost of ${group(scope, amount.of)}`;
    case 'xOf':
      return `the value of X for ${group(scope, amount.of)}`;
    case 'chosenNumber':
      return 'the chosen number';
    case 'basePower':
      return `${possessive(group(scope, amount.of))} base ${amount.toughness ? 'toughness' : 'power'}`;
    case 'exponential':
      return `2 to the power of ${amountText(scope, amount.of)}`;
    case 'commonType':
      return `the greatest number of ${noun(scope, amount.among, { quantity: 'bare' }).text} that have a creature type in common`;
    case 'party':
      return 'the number of creatures in your party';
    case 'spent':
      return `the ${amount.colors ? 'number of colors' : 'amount'} of mana ${amount.origin ? `from ${amount.origin} sources ` : ''}spent to cast ${group(scope, amount.on)}`;
    case 'paid':
      return `the number of times its ${amount.cost} cost was paid`;
    case 'secretNumber':
      return `the ${amount.least ? 'lowest' : 'highest'} number chosen by ${group(scope, amount.of)}`;
    case 'share':
      return "each one's share";
    case 'player':
      if (amount.figure === 'playersOut') return 'the number of players who have lost the game';
      return amount.figure === 'mostLife'
        ? 'the highest life total'
        : `${whose(scope, amount.of, 'all')} ${FIGURES[amount.figure]}`;
    case 'half':
      return `half of ${amountText(scope, amount.of)}, rounded ${amount.up ? 'up' : 'down'}`;
    case 'quotient':
      return `${amountText(scope, amount.of)} divided by ${amountText(scope, amount.by)}, rounded ${amount.up ? 'up' : 'down'}`;
    case 'activations':
      return 'the number of times this ability has been activated this turn';
    case 'resolutions':
      return 'the number of times this ability has resolved this turn';
    case 'sum':
      return amount.of.map((term) => amountText(scope, term)).join(' plus ') || '0';
    case 'times': {
      const isSum = typeof amount.of === 'object' && amount.of.measure === 'sum';
      const of = words(
        isSum && amount.factor !== 1 && 'the total of',
        amountText(scope, amount.of),
      );
      if (amount.factor === 1) return of;
      return amount.factor === 2 ? `twice ${of}` : `${cardinal(amount.factor)} times ${of}`;
    }
    case 'difference': {
      const terms = amount.between.map((term) => amountText(scope, term));
      return `the difference between ${list(terms)}`;
    }
  }
}

function group(scope: PrintScope, selector: Selector): string {
  return noun(scope, selector, { quantity: 'bare' }).text;
}

function statText(scope: PrintScope, { stat, of, combine }: AmountOf<'stat'>): string {
  const name = STAT_NAMES[stat];
  const { text, many } = noun(scope, of, { quantity: 'bare' });
  if (combine === 'spread') {
    return `the difference between the greatest and least ${name} among ${text}`;
  }
  if (!many) return text.endsWith(')') ? `the ${name} of ${text}` : `${possessive(text)} ${name}`;
  return combine === 'sum'
    ? `the total ${name} of ${text}`
    : `the ${combine} ${name} among ${text}`;
}

/** What follows "the number of" or "for each". */
function counted(scope: PrintScope, selector: Selector, plural: boolean): string {
  const referent = selector.select === 'bound' ? scope.referents.get(selector.ref) : undefined;
  if (referent?.participle !== undefined) {
    return `${plural ? pluralOf(referent.head) : referent.head} ${referent.participle} this way`;
  }
  const { text } = noun(scope, selector, { quantity: plural ? 'bare' : 'each', named: true });
  if (plural) return text;
  return text.startsWith('each ') ? text.slice('each '.length) : `of ${text}`;
}

/** Digits, or a letter that the sentence goes on to define. */
export function numeral(scope: PrintScope, amount: Amount): string {
  if (typeof amount === 'number') return String(amount);
  if (amount.measure === 'x' || same(amount, scope.definedX)) return 'X';
  return scope.letterFor(amount);
}

export function numberWord(scope: PrintScope, amount: Amount): string {
  if (typeof amount === 'number') return cardinal(amount);
  return amount.measure === 'bound' && amountText(scope, amount) === 'that number'
    ? 'that many'
    : numeral(scope, amount);
}

/** "A card", "two cards", "X cards". */
export function quantified(scope: PrintScope, amount: Amount, thing: string): string {
  return amount === 1 ? withArticle(thing) : `${numberWord(scope, amount)} ${pluralOf(thing)}`;
}

/** "3 life", "that much life", "life equal to its power". */
export function quantityOf(scope: PrintScope, amount: Amount, stuff: string): string {
  if (typeof amount === 'number' || amount.measure === 'x') {
    return `${numeral(scope, amount)} ${stuff}`;
  }
  if (amount.measure === 'bound') return `that much ${stuff}`;
  const { factor, unit } = factorize(amount);
  if (stuff === 'life' && isTally(unit)) return `${factor} life ${forEach(scope, unit!)}`;
  return `${stuff} equal to ${amountText(scope, amount)}`;
}

export function countersText(scope: PrintScope, counters: readonly Counters[]): string {
  const piles = counters.map(({ counter, count, ifType }) =>
    words(
      quantified(scope, count, `${counter} counter`),
      ifType && `(if it's ${withArticle(ifType)})`,
    ),
  );
  return list(piles) || 'no counters';
}

/** An amount as a whole number times something that varies, if anything does. */
export function factorize(amount: Amount): { factor: number; unit?: Amount } {
  if (typeof amount === 'number') return { factor: amount };
  if (amount.measure !== 'times') return { factor: 1, unit: amount };
  const isPlain = typeof amount.of === 'number' || amount.of.measure === 'times';
  return isPlain ? { factor: 1, unit: amount } : { factor: amount.factor, unit: amount.of };
}

/** Whether `forEach` can say it. */
export function isTally(amount: Amount | undefined): boolean {
  if (typeof amount !== 'object') return false;
  if (amount.measure === 'sum') return amount.of.length > 0 && amount.of.every(isTally);
  return amount.measure === 'count' || amount.measure === 'colors' || amount.measure === 'counters';
}

/** "For each Elf you control", for a tally. */
export function forEach(scope: PrintScope, amount: Amount): string {
  return `for ${scope.aside(() => each(scope, amount))}`;
}

function each(scope: PrintScope, amount: Amount): string {
  if (typeof amount === 'object' && amount.measure === 'sum') {
    return list(amount.of.map((term) => each(scope, term)));
  }
  if (typeof amount === 'object' && amount.measure === 'count') {
    return `each ${counted(scope, amount.of, false)}`;
  }
  return amountText(scope, amount).replace(/^the number of (.*?(color|counter))s/, 'each $1');
}

const RELATIONS: Record<Comparison, string> = {
  '<': 'less than',
  '<=': 'less than or equal to',
  '=': 'equal to',
  '>=': 'greater than or equal to',
  '>': 'greater than',
};

/** "3 or less", "greater than its power". */
export function comparedTo(scope: PrintScope, is: Comparison, amount: Amount): string {
  const text = amountText(scope, amount);
  if (typeof amount === 'number' || amount.measure === 'x') {
    if (is === '=') return text;
    if (is === '<=') return `${text} or less`;
    if (is === '>=') return `${text} or greater`;
  }
  return `${RELATIONS[is]} ${text}`;
}

/** Ends a sentence's text by defining the letters that it used. */
export function withVariables(scope: PrintScope, text: string): string {
  const definitions: string[] = [];
  // A definition may itself use a further letter, which the loop then reaches.
  for (const { letter, amount } of scope.variables) {
    definitions.push(`${letter} is ${amountText(scope, amount)}`);
  }
  scope.variables = [];
  return definitions.length === 0 ? text : `${text}, where ${list(definitions)}`;
}
