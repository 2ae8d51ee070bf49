/** What is known at a point in a card's text: what has been mentioned, and what has been built. */
import type {
  Ability,
  Amount,
  CardDefinition,
  CardFace,
  Condition,
  Effect,
  EventBindings,
  Instructions,
  Ref,
  Selector,
  Target,
} from '../../model/definition/index.ts';
import { bound, YOU } from '../../model/definition/shorthand.ts';
import type { ZoneName } from '../../model/words.ts';

/** The words were read, but this reading of them makes no sense or is not implemented. */
export class Rejection implements Error {
  // It does not extend `Error`, whose stack trace would cost more than the reading.
  readonly name = 'Rejection';
  readonly message: string;

  constructor(message: string) {
    this.message = message;
  }
}

/** What a noun phrase stands for. */
export interface Things {
  readonly selector: Selector;
  /** The words that can refer back to it: `creature`, `card`, `spell`, `player`. */
  readonly nouns: readonly string[];
  /** Whether it is "them" and not "it". */
  readonly plural: boolean;
  /** A pronoun for a group, which stands here as the group's description once more. */
  readonly restated?: boolean;
  /** It is called a card, after it was put onto the battlefield. */
  readonly isCard?: boolean;
  /** It is called a card, after it was exiled from the battlefield or as it died: the card in exile. */
  readonly inExile?: Selector;
}

export interface Mention extends Things {
  /** What was done to it, such as `exiled`, and the ref of those it was really done to. */
  readonly verb?: string;
  readonly result?: Ref;
  /** Cards that "from among them" and "the rest" can draw on. */
  readonly pile?: boolean;
  /** It is not a topic of the text, so "it" passes over it and only "that creature" finds it. */
  readonly aside?: boolean;
  /** A condition introduced it, so it holds only for the rest of its sentence. */
  readonly supposed?: boolean;
  /** What it was chosen from. */
  readonly among?: Selector;
  /** It was only counted. */
  readonly counted?: boolean;
}

export function isSame<Node>(one: Node, other: Node): boolean {
  return JSON.stringify(one) === JSON.stringify(other);
}

/** The face whose text is being read. */
export interface FaceContext {
  readonly face: Omit<CardFace, 'abilities'>;
  readonly lookup: (name: string) => CardDefinition | undefined;
  /** Reads an ability in quotation marks, or throws a `Rejection`. */
  readonly quoted: (text: string) => Ability[];
  /** Reads lines of the compiler's own, which write out a keyword or a token. */
  readonly written: (...lines: string[]) => Ability[];
  /** Whether the text is in quotation marks, where the card's name means whatever grants it. */
  readonly isQuoted: boolean;
}

/** Turns the instructions that have been read into the abilities that the line is. */
export type Shell = (instructions: Instructions, zone: ZoneName | undefined) => Ability[];

/** Lists in here are replaced, never changed, so a shallow copy can try a reading. */
export class Scope {
  readonly context: FaceContext;
  /** Nobody will ask why this reading failed. */
  isTrial = false;
  refs = 0;
  /** The refs from this one on were made in the sentence that is being read. */
  firstRefOfSentence = 0;
  mentions: readonly Mention[] = [];
  /** Who does what the current verb says. */
  actor: Selector = YOU;
  verbForm: 'base' | 'third' | 'gerund' = 'base';
  /** After "have", a verb has no ending whatever its subject. */
  causative = false;
  /** Choices that the clause under way needs made first: "the color of your choice". */
  preludes: readonly Effect[] = [];
  /** The abilities of this line's earlier sentences, and the condition of the last of them. */
  earlier: readonly Ability[] = [];
  gate: Condition | undefined = undefined;
  /** How many effects and targets there were before the last sentence. */
  lastSentence = { effects: 0, targets: 0 };
  /** The first operand of the verb that is being read. */
  operand: Selector | undefined = undefined;
  /** The creature whose "defending player" is meant. */
  attacker: Selector | undefined = undefined;
  /** Several players, of whom "they" means each in turn, and the ref that stands for that one. */
  eachOf: { readonly everyone: Selector; readonly ref: Ref } | undefined = undefined;
  /** What "that many" means. */
  amount: Amount | undefined = undefined;
  /** What "the difference" means. */
  difference: Amount | undefined = undefined;
  /** What "if you do" asks about. */
  lastAction: Ref | undefined = undefined;
  /** What "if you search your library this way" asks about. */
  lastSearch: Ref | undefined = undefined;
  /** The name of the card that this one melds with. */
  partner: string | undefined = undefined;
  /** The name of the token that is being described, which in its abilities means that token. */
  tokenName: string | undefined = undefined;
  /** Is called once the modes that follow have been read. */
  afterModes: ((scope: Scope) => void) | undefined = undefined;
  /** What "those colors" means: the colours among these. */
  colorsAmong: Selector | undefined = undefined;
  /** Whose library "the top card" is of, after a shuffle. */
  shuffled: Selector | undefined = undefined;
  /** What "those counters" means. */
  counters: { readonly on: Selector; readonly counter: string } | undefined = undefined;
  /** The refs of the trigger that is being read, and whether it waits for mana to be made. */
  bindings: EventBindings = {};
  followsMana = false;
  /** Whether X has a value, and whether the current sentence uses it. */
  hasX = false;
  usesX = false;

  kind: 'spell' | 'activated' | 'triggered' | 'entering' | 'cost' | 'static' = 'static';
  shell: Shell | undefined = undefined;
  /** The zone that the text says its own card is in (CR 113.6m). */
  zone: ZoneName | undefined = undefined;
  /** Whether it says "this card", and whether its trigger or cost takes it off the battlefield. */
  isCard = false;
  leaves = false;
  effects: readonly Effect[] = [];
  targets: readonly Target[] = [];
  mode: number | undefined = undefined;
  /** Whether later sentences of this line may belong inside the last effect. */
  open = false;

  constructor(context: FaceContext) {
    this.context = context;
  }

  copy(): Scope {
    return Object.assign(new Scope(this.context), this);
  }

  reject(reason: string): never {
    throw new Rejection(reason);
  }

  require(condition: unknown, reason: string): void {
    if (!condition) this.reject(reason);
  }

  newRef(): Ref {
    return this.refs++;
  }

  mention<Mentioned extends Mention>(things: Mentioned): Mentioned {
    this.mentions = [...this.mentions, things];
    return things;
  }

  /** A ref for a result that only "... this way" finds, and no pronoun. */
  counted(verb: string): Ref {
    const result = this.newRef();
    this.mention({ selector: bound(result), nouns: [], plural: true, aside: true, verb, result });
    return result;
  }

  /** After a loop, each of its results is several things. */
  gather(since: number): void {
    this.mentions = this.mentions.map((mention) =>
      (mention.result ?? -1) > since ? { ...mention, plural: true } : mention,
    );
  }

  /** The latest mention is not what a following "it" means. */
  setAside(): void {
    this.mentions = this.mentions.with(-1, { ...this.mentions.at(-1)!, aside: true });
  }

  /** The latest mention that fits. `words` are what the text called it, for the message. */
  recall(words: string, fits: (mention: Mention) => boolean): Mention {
    return this.mentions.findLast(fits) ?? this.reject(`nothing earlier is "${words}"`);
  }

  /** Lets later text refer to what an effect acts on, by "it" or by "exiled this way". */
  acted(effect: Effect, things: Things, verb: string, nouns: readonly string[] = []): Effect {
    const result = this.newRef();
    // A target stays what it was. A choice or a group is whatever it turned out to be.
    const steady = ['self', 'bound', 'attached'].includes(things.selector.select);
    const { selector } = things;
    const { select } = selector;
    const isUncounted =
      select === 'all' || (select === 'choice' && !isSame(selector.min, selector.max));
    if (isUncounted) this.amount = { measure: 'bound', ref: result };
    this.mention({
      selector: steady ? things.selector : bound(result),
      nouns: [...things.nouns, ...nouns],
      plural: things.plural,
      verb,
      result,
      among: select === 'choice' && verb === 'chosen' ? selector.from : undefined,
      pile: select === 'top' || (things.plural && things.nouns.includes('card')),
    });
    return { ...effect, as: result };
  }

  /** For an effect that yields things which no noun phrase named, such as tokens. */
  produced(effect: Effect, verb: string, nouns: readonly string[], plural: boolean): Effect {
    return this.acted(effect, { selector: { select: 'union', of: [] }, nouns, plural }, verb);
  }
}
