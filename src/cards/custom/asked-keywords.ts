/**
 * A designer's keyword that some card asks about, as in "creatures with spark", must stay a keyword.
 * So the card is read with one of the rules' keywords in its place, which is then exchanged for it.
 */
import type {
  Ability,
  CardDefinition,
  Compiled,
  OracleCard,
  OracleFace,
  OwnKeyword,
} from '../../model/definition/index.ts';
import { patternOfName, patternOfUse, REMINDER, rulesFor } from './keywords.ts';

type Compile = (card: OracleCard) => Compiled;

/** Each stands for other abilities, takes nothing, and means nothing to the compiler besides. */
const UNDERSTUDIES = ['horsemanship', 'skulk', 'intimidate', 'fear', 'melee', 'dethrone'];
/** One keyword's text may grant another. */
const MOST_DEPTH = 3;

const ASKING = String.raw`\b(?:with|without|loses?|(?:if|that|unless|as long as)\b[^.,]* ha(?:s|ve|d))`;
const AFTER_A_VERB = /\b(with|without|has|have|had|gains?|loses?|and|or) $/;

/** One way in which a card writes a keyword. */
interface Use {
  readonly keyword: OwnKeyword;
  /** Its number or its cost. */
  readonly given: string | undefined;
  readonly written: string;
  readonly understudy: string;
}

export function asksAbout(text: string, keyword: OwnKeyword): boolean {
  const bare = String.raw`${patternOfName(keyword)}(?! counter| \d| X\b| \{)`;
  return new RegExp(`${ASKING} (?:[a-z ,]{1,60} (?:and|or) )?${bare}`, 'iu').test(text);
}

function withUnderstudies(text: string, keyword: OwnKeyword, uses: Use[], free: string[]): string {
  const pattern = new RegExp(patternOfUse(keyword, true), 'gu');
  const inLine = (line: string): string =>
    line.replace(pattern, (written: string, ...rest: unknown[]) => {
      const at = rest.find((part) => typeof part === 'number')!;
      const given = rest.slice(0, rest.indexOf(at)).find(Boolean) as string | undefined;
      const [before, after] = [line.slice(0, at), line.slice(at + written.length)];
      const isListed = /^$|[,;] $/.test(before) && /^$|^[.,;]/.test(after);
      if (!isListed && (!AFTER_A_VERB.test(before) || after.startsWith(' counter'))) return written;
      const known = uses.find((use) => use.keyword === keyword && use.given === given);
      const understudy = known?.understudy ?? free.shift();
      if (understudy === undefined) return written;
      if (known === undefined) uses.push({ keyword, given, written, understudy });
      return understudy;
    });
  return text.split('\n').map(inLine).join('\n');
}

/** The rules look for these two only among an object's own abilities. */
function mayBeInKeyword(ability: Ability): boolean {
  return ability.ability !== 'keyword' && !(ability.ability === 'static' && ability.defining);
}

class Reader {
  readonly #card: OracleCard;
  readonly #compile: Compile;
  readonly #keywords: readonly OwnKeyword[];

  constructor(card: OracleCard, keywords: readonly OwnKeyword[], compile: Compile) {
    this.#card = card;
    this.#keywords = keywords;
    this.#compile = compile;
  }

  read(card: OracleCard, depth: number): Compiled {
    const uses: Use[] = [];
    const whole = JSON.stringify(card).toLowerCase();
    const free = UNDERSTUDIES.filter((word) => !whole.includes(word));
    const swapped = (face: OracleFace): OracleFace => {
      let text = (face.oracle_text ?? '').replace(new RegExp(` ?${REMINDER}`, 'g'), '');
      for (const keyword of this.#keywords) text = withUnderstudies(text, keyword, uses, free);
      return { ...face, oracle_text: text };
    };
    const faces = card.card_faces ?? [card];
    const compiled = this.#compile(
      card.card_faces ? { ...card, card_faces: faces.map(swapped) } : swapped(card),
    );
    if (!compiled.supported) {
      const inWords = (text: string): string =>
        uses.reduce((sofar, use) => sofar.replaceAll(use.understudy, use.written), text);
      const unread = compiled.unread.map(({ line, words, offset, reason }) => {
        return {
          line: inWords(line),
          words: inWords(words),
          offset: inWords(line.slice(0, offset)).length,
          reason,
        };
      });
      return { ...compiled, unread };
    }
    const failed: Use[] = [];
    const restore = (value: unknown, face?: OracleFace): unknown => {
      const named = (word: unknown): Use | undefined =>
        uses.find(({ understudy }) => understudy === word);
      if (typeof value !== 'object' || value === null) return named(value)?.keyword.name ?? value;
      if (Array.isArray(value)) return value.map((item) => restore(item, face));
      const use = 'means' in value && 'name' in value ? named(value.name) : undefined;
      if (use === undefined)
        return Object.fromEntries(Object.entries(value).map(([key, part]) => [key, restore(part)]));
      return this.#abilityFor(use, face, depth) ?? failed.push(use);
    };
    const restored = compiled.definition.faces.map((face, index) => {
      return { ...face, abilities: restore(face.abilities, faces[index]) as Ability[] };
    });
    if (failed.length === 0)
      return {
        ...compiled,
        definition: { ...compiled.definition, faces: restored as CardDefinition['faces'] },
      };
    const unread = failed.map(({ written }) => {
      return {
        line: written,
        words: written,
        offset: 0,
        reason: 'the text that it stands for was not read',
      };
    });
    return { supported: false, name: card.name, unread };
  }

  /** What a face has for this text or, without one, what a creature is granted by it. */
  abilitiesOf(rules: string, face: OracleFace | undefined, depth: number): Ability[] | undefined {
    const { name, own } = this.#card;
    const bearer = face ?? { name, type_line: 'Creature', power: '1', toughness: '1' };
    const card = { ...bearer, own, layout: undefined, card_faces: undefined, oracle_text: rules };
    const compiled = depth < MOST_DEPTH ? this.read(card, depth + 1) : undefined;
    const abilities = compiled?.supported ? compiled.definition.faces[0].abilities : undefined;
    return abilities?.every(mayBeInKeyword) ? abilities : undefined;
  }

  #abilityFor(
    { keyword, given }: Use,
    face: OracleFace | undefined,
    depth: number,
  ): Ability | undefined {
    const rules = keyword.takes && given === undefined ? null : rulesFor(keyword, given);
    const abilities = rules === null ? undefined : this.abilitiesOf(rules, face, depth);
    if (abilities === undefined) return undefined;
    const words = `${given ?? ''} (${rules!.replaceAll('\n', ' ')})`.trim();
    return {
      ability: 'keyword',
      keyword: 'defined',
      name: keyword.name,
      terms: { words },
      means: abilities,
    };
  }
}

/** An instruction, such as "study 2", is no ability that a card could have. */
function isAbility(card: OracleCard, keyword: OwnKeyword, compile: Compile): boolean {
  const rules = rulesFor(keyword, keyword.only ?? (keyword.takes === 'cost' ? '{1}' : '2'))!;
  const asked = card.own!.keywords.filter(({ isAsked }) => isAsked);
  return new Reader(card, asked, compile).abilitiesOf(rules, undefined, 0) !== undefined;
}

export function compileWithAskedKeywords(card: OracleCard, compile: Compile): Compiled {
  const asked = (card.own?.keywords ?? []).filter(
    (one) => one.isAsked && isAbility(card, one, compile),
  );
  return asked.length === 0 ? compile(card) : new Reader(card, asked, compile).read(card, 0);
}
