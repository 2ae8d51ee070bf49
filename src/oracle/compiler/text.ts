/** Reads a face's rules text, line by line. A line is one ability, or part of a spell's (CR 113.2c). */
import type { Ability, EffectOf, Unread } from '../../model/definition/index.ts';
import { contains } from '../../model/definition/walk.ts';
import { continuation, instruction, opening } from '../grammar/abilities.ts';
import type { Phrase } from '../parser/phrase.ts';
import { readSentence, type Failure } from '../parser/read.ts';
import { Rejection, Scope, type Context } from '../parser/scope.ts';
import { splitSentences, tokenize } from '../parser/tokens.ts';
import { findBindingFault } from './bindings.ts';
import { tidyRefs } from './refs.ts';

/** A line, and the bulleted modes that follow it. */
interface Paragraph {
  readonly line: string;
  readonly modes: string[];
}

function paragraphsOf(text: string): Paragraph[] {
  const paragraphs: Paragraph[] = [];
  for (const line of text.split(/\r\n|[\r\n]/).map((one) => one.trim())) {
    const last = paragraphs.at(-1);
    if (line.startsWith('•') && last !== undefined) last.modes.push(line);
    else if (tokenize(line, []).length > 0) paragraphs.push({ line, modes: [] });
  }
  return paragraphs;
}

/** Of two ways to read a line that both fail, the one that reaches further says more. */
type Miss = Unread & { reach?: number };

function unreadAt(line: string, { offset, end, reason, reach }: Failure): Miss {
  return { line, words: line.slice(offset, end), offset, reason, reach };
}

function further(one: Miss, other: Scope | Miss): Unread {
  const isOther = !(other instanceof Scope) && (other.reach ?? Infinity) > (one.reach ?? Infinity);
  const { line, words, offset, reason } = isOther ? other : one;
  return { line, words, offset, reason };
}

export function wholeLine(line: string, reason: string): Unread {
  return { line, words: line, offset: 0, reason };
}

export class TextReader {
  readonly unread: Unread[] = [];
  private readonly context: Context;
  private readonly names: readonly string[];

  constructor(face: Context['face'], names: readonly string[], lookup: Context['lookup']) {
    this.names = names;
    this.context = { face, lookup, quoted: (text) => this.readQuoted(text) };
  }

  /** The abilities of the lines that could be read. The others are in `unread`. */
  read(text: string): Ability[] {
    const { types, subtypes, manaCost } = this.context.face;
    const isSpell = types.includes('instant') || types.includes('sorcery');
    // An Aura spell's target has ref 0.
    const firstRef = subtypes.includes('Aura') ? 1 : 0;
    const abilities: Ability[] = [];
    const costs: Ability[] = [];
    let spell = new Scope(this.context);
    spell.hasX = manaCost?.includes('X') === true;

    for (const paragraph of paragraphsOf(text)) {
      const own = this.readParagraph(paragraph, opening, new Scope(this.context));
      const found = own instanceof Scope ? this.abilitiesOf(own) : [];
      if (own instanceof Scope && isSpell && own.kind === 'cost' && costs.length === 0) {
        // The instructions may refer to what the cost took, and to its X.
        costs.push(...found);
        spell.refs = own.refs;
        spell.mentions = own.mentions.map((mention) => ({ ...mention, aside: true }));
        spell.hasX ||= own.hasX;
      } else if (own instanceof Scope && (!isSpell || found.every(worksOnSpell))) {
        abilities.push(...this.finish(found, own.kind === 'cost' ? firstRef : 0, paragraph.line));
      } else if (isSpell) {
        const before = Object.assign(spell.copy(), { kind: 'spell', open: false, shell: () => [] });
        const after = this.readParagraph(paragraph, instruction, before);
        if (after instanceof Scope) spell = after;
        else this.unread.push(further(after, own));
      } else {
        this.unread.push(further(own as Miss, own));
      }
    }
    if (spell.zone !== undefined)
      this.unread.push(wholeLine(text, 'a spell resolves on the stack'));
    spell.shell = (instructions) => [{ ability: 'spell', ...instructions }];
    const instructions = spell.effects.length > 0 ? this.abilitiesOf(spell) : [];
    return [...abilities, ...this.finish([...costs, ...instructions], 0, text)];
  }

  private finish(abilities: Ability[], firstRef: number, text: string): Ability[] {
    const tidied = tidyRefs(abilities, firstRef);
    const fault = findBindingFault(tidied);
    if (fault !== undefined) this.unread.push(wholeLine(text.replaceAll('\n', ' '), fault));
    return tidied;
  }

  private abilitiesOf(scope: Scope): Ability[] {
    const targets = scope.targets.length > 0 ? { targets: [...scope.targets] } : {};
    return scope.shell!({ ...targets, effects: [...scope.effects] }, scope.zone);
  }

  private readQuoted(text: string): Ability[] {
    // Inside the marks, "this creature" is whatever has the ability, but a name is still this card.
    if (tokenize(text, this.names).some((token) => token.text === '~')) {
      throw new Rejection('a granted ability that names its giver is not implemented');
    }
    const face = { ...this.context.face, types: ['creature' as const], manaCost: '' };
    const scope = this.readLine(text, opening, new Scope({ ...this.context, face }));
    if (!(scope instanceof Scope)) throw new Rejection(`in "${scope.words}": ${scope.reason}`);
    const abilities = this.abilitiesOf(scope);
    if (contains(abilities, ({ effect }) => effect === 'modes'))
      throw new Rejection('the modes are missing');
    const tidied = tidyRefs(abilities, 0);
    const fault = findBindingFault(tidied);
    if (fault !== undefined) throw new Rejection(fault);
    return tidied;
  }

  private readLine(line: string, first: Phrase<unknown>, start: Scope): Scope | Unread {
    let scope = start;
    const tokens = tokenize(line, this.names);
    const sentences = splitSentences(tokens[0]?.text === '•' ? tokens.slice(1) : tokens);
    if (sentences.length === 0) return wholeLine(line, 'there are no words here');
    for (const [index, sentence] of sentences.entries()) {
      const result = readSentence(sentence, index === 0 ? first : continuation, scope);
      if (!(result instanceof Scope)) return unreadAt(line, result);
      scope = result;
    }
    // CR 113.6: "this card" is not on the battlefield, so the text must say where it is.
    const isAstray = scope.isCard && scope.zone === undefined && !scope.leaves;
    return isAstray ? wholeLine(line, 'the text does not say which zone this card is in') : scope;
  }

  private readParagraph(
    { line, modes }: Paragraph,
    first: Phrase<unknown>,
    start: Scope,
  ): Scope | Unread {
    const header = this.readLine(line, first, start);
    if (!(header instanceof Scope)) return header;
    const modal = header.effects.at(-1);
    const isModal = modal?.effect === 'modes' && modal.modes.length === 0;
    if (!isModal) {
      const stranded = contains(
        header.effects,
        (node) => node.effect === 'modes' && (node.modes as []).length === 0,
      );
      if (stranded) return wholeLine(line, 'the modes must follow directly');
      return modes.length === 0 ? header : wholeLine(modes[0]!, 'nothing says to choose a mode');
    }
    if (modes.length < Math.max(2, modal.min)) return wholeLine(line, 'there are too few modes');
    return this.readModes(header, modal, modes);
  }

  /** CR 700.2: each mode has its own targets, and refers to nothing in the others. */
  private readModes(
    header: Scope,
    modal: EffectOf<'modes'>,
    lines: readonly string[],
  ): Scope | Unread {
    let scope = header;
    const modes: EffectOf<'modes'>['modes'] = [];
    for (const [mode, line] of lines.entries()) {
      const { mentions, lastAction } = header;
      const start = Object.assign(scope.copy(), {
        mode,
        mentions,
        lastAction,
        effects: [],
        open: false,
      });
      const result = this.readLine(line, instruction, start);
      if (!(result instanceof Scope)) return result;
      modes.push([...result.effects]);
      scope = result;
    }
    const limited = <Counts extends { max: number }>(counts: Counts): Counts => ({
      ...counts,
      max: Math.min(counts.max, modes.length),
    });
    const effect = {
      ...limited(modal),
      ...(modal.instead && { instead: limited(modal.instead) }),
      modes,
    };
    return Object.assign(scope, {
      mode: undefined,
      mentions: header.mentions,
      effects: [effect],
      open: false,
    });
  }
}

/** CR 113.6: of an instant's or sorcery's lines, those that are not its instructions. */
function worksOnSpell(ability: Ability): boolean {
  if (
    ability.ability === 'static' ||
    ability.ability === 'triggered' ||
    ability.ability === 'activated'
  ) {
    return ability.zone !== undefined;
  }
  return true;
}
