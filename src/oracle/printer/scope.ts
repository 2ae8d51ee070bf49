/** What the text of one ability has said so far, which decides how it refers to things. */
import type { Amount, Cost, Effect, Ref, Selector, Target } from '../../model/definition/index.ts';
import { YOU } from '../../model/definition/shorthand.ts';
import type { ZoneName } from '../../model/words.ts';
import { ordinal, pluralOf, words, type Tense } from './english.ts';

/** What is known of something that the text mentions. */
export interface Thing {
  /** The same for every mention of it. */
  key: string;
  /** The noun that it is called by: "creature", "card", "player". */
  head: string;
  many: boolean;
  zone?: ZoneName;
  owner?: Selector;
}

export interface Noun extends Thing {
  text: string;
  /** Whether its verb is plural. "Each creature" is many, but not plural. */
  plural: boolean;
}

export interface Referent extends Thing {
  /** What was done to it, for the result of an effect: "exiled". */
  participle?: string;
}

/** An effect that a condition may ask about. */
export interface Deed {
  actor: Selector;
  verb: string;
}

/** How the text names the object that has the ability. */
export interface Bearer {
  /** "This creature", or a name. */
  self: string;
  /** "Enchanted creature". */
  attached: string;
  /** The card's additional costs. Its spell ability may refer to what they chose. */
  costs?: readonly Cost[];
}

/** Definitions are JSON, and the compiler writes each kind of node's fields in one order. */
export function same(first: unknown, second: unknown): boolean {
  return JSON.stringify(first) === JSON.stringify(second);
}

export class PrintScope {
  readonly bearer: Bearer;
  /** Where the ability functions, until the text has said so. */
  unsaidZone: ZoneName | undefined = undefined;
  readonly zone: ZoneName | undefined;
  /** The targets that have not been mentioned yet. */
  readonly targets = new Map<Ref, Target>();
  referents = new Map<Ref, Referent>();
  readonly deeds = new Map<Ref, Deed>();
  /** The effect that "if you do" would mean. */
  latestDeed: Ref | undefined = undefined;
  /** The player who carries out the instruction that is being printed. */
  actor: Selector = YOU;
  /** The player who carried out the instruction before it. */
  lastActor: Selector = YOU;
  /** While a filter's comparison is printed, the pronoun for what it tests. */
  candidate: 'it' | 'them' | undefined = undefined;
  /** An ability that looks back in time (CR 603.10a) asks how things were. */
  tense: Tense = 'present';
  /** The effect that comes straight after a trigger event, where "if" has a meaning of its own. */
  firstAfterTrigger: Effect | undefined = undefined;
  /** The amount that X was last defined as. */
  definedX: Amount | undefined = undefined;
  /** Letters that the current sentence uses and must define. */
  variables: { letter: string; amount: Amount }[] = [];

  private readonly letters: string[];
  private current = new Set<string>();
  private previous = new Set<string>();
  private anonymous = 0;

  constructor(bearer: Bearer, usesX: boolean, zone?: ZoneName) {
    this.bearer = bearer;
    this.letters = usesX ? ['Y', 'Z'] : ['X', 'Y', 'Z'];
    this.zone = zone;
    this.unsaidZone = zone;
  }

  newKey(): string {
    return `thing ${this.anonymous++}`;
  }

  nextClause(): void {
    if (this.current.size === 0) return;
    this.previous = this.current;
    this.current = new Set();
  }

  /** Notes a mention of an object, and says whether a pronoun could mean only that object. */
  mention(key: string): boolean {
    const recent = this.current.size > 0 ? this.current : this.previous;
    const isClear = this.candidate === undefined && recent.size === 1 && recent.has(key);
    this.current.add(key);
    return isClear;
  }

  /** Makes something the one thing that a pronoun would mean, or else rules pronouns out. */
  focus(key?: string): void {
    this.previous = new Set(key === undefined ? [] : [key]);
    this.current = new Set();
  }

  /** Prints a phrase whose nouns a later pronoun would not be taken to mean. */
  aside<Result>(print: () => Result): Result {
    const before = new Set(this.current);
    const result = print();
    this.current = before;
    return result;
  }

  /** Prints one of several branches, whose referents the others cannot mention. */
  branch<Result>(print: () => Result): Result {
    const before = new Map(this.referents);
    const result = print();
    this.referents = before;
    this.focus();
    return result;
  }

  /** "That creature", "the exiled cards", or "the second creature" if there are several. */
  nameOf(referent: Referent): string {
    const { head, many, participle } = referent;
    const alike = [...this.referents.values()].filter((other) => {
      return other.head === head && other.many === many && other.participle === participle;
    });
    const keys = [...new Set(alike.map(({ key }) => key))];
    const noun = many ? pluralOf(head) : head;
    if (keys.length > 1) {
      return words('the', ordinal(keys.indexOf(referent.key) + 1), participle, noun);
    }
    if (head === 'copy') return `the ${noun}`;
    if (participle === undefined) return `${many ? 'those' : 'that'} ${noun}`;
    const follows = /^(put|cast)$| /.test(participle);
    return follows ? `the ${noun} ${participle} this way` : `the ${participle} ${noun}`;
  }

  /** The letter that stands for an amount until the sentence ends. */
  letterFor(amount: Amount): string {
    const known = this.variables.find((variable) => same(variable.amount, amount));
    if (known) return known.letter;
    const taken = this.variables.map(({ letter }) => letter);
    const letter = this.letters.find((one) => !taken.includes(one)) ?? `N${taken.length}`;
    this.variables.push({ letter, amount });
    return letter;
  }
}
