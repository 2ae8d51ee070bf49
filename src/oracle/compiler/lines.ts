import type { Unread } from '../../model/definition/card.ts';
import type { Cost, Effect, EffectOf } from '../../model/definition/effects.ts';
import type { Amount } from '../../model/definition/references.ts';
import { comparing, when } from '../../model/definition/shorthand.ts';
import { contains } from '../../model/definition/walk.ts';
import { parseManaCost } from '../../model/mana.ts';
import { continuation, instruction } from '../grammar/abilities.ts';
import { Phrase } from '../parser/phrase.ts';
import type { Failure } from '../parser/read.ts';
import { readSentence } from '../parser/read.ts';
import { Scope } from '../parser/scope.ts';
import { normalize, splitSentences, tokenize } from '../parser/tokens.ts';
import type { Paragraph, Span } from './paragraphs.ts';
import { afterFlavorWord, DIE_ROW, heading } from './paragraphs.ts';

/** Reads one paragraph with the grammar: its sentences, and its modes or table. */

/** Of two ways to read a line that both fail, the one that reaches further says more. */
export type Miss = Unread & { reach?: number };

export type Reading = Scope | Miss;

function unreadAt(line: string, { offset, end, reason, reach }: Failure): Miss {
  return { line, words: line.slice(offset, end), offset, reason, reach };
}

export function further(one: Miss, other: Reading): Miss {
  const isOther = !(other instanceof Scope) && (other.reach ?? Infinity) > (one.reach ?? Infinity);
  return isOther ? other : one;
}

export function wholeLine(line: string, reason: string): Unread {
  return { line, words: line, offset: 0, reason };
}

function resumed(scope: Scope, changes: Partial<Scope>): Scope {
  return Object.assign(scope.copy(), changes);
}

export class LineReader {
  private readonly names: readonly string[];

  constructor(names: readonly string[]) {
    this.names = names;
  }

  line(span: Span, first: Phrase<unknown>, start: Scope): Reading {
    const plain = this.sentences(span, first, start);
    const rest = plain instanceof Scope ? undefined : afterFlavorWord(span);
    if (plain instanceof Scope || rest === undefined) return plain;
    const flavored = this.sentences(rest, first, start);
    return flavored instanceof Scope ? flavored : further(flavored, plain);
  }

  private sentences({ line, from }: Span, first: Phrase<unknown>, start: Scope): Reading {
    let scope = start;
    const sentences = splitSentences(
      tokenize(line, this.names).filter(({ offset }) => offset >= from),
    );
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

  paragraph(paragraph: Paragraph, first: Phrase<unknown>, start: Scope): Reading {
    const { line, rows } = paragraph;
    const header = this.line(paragraph, first, start);
    if (!(header instanceof Scope)) return header;
    if (DIE_ROW.test(normalize(rows[0] ?? ''))) return this.results(header, rows);
    const modal = header.effects.at(-1);
    if (modal?.effect !== 'modes' || modal.modes.length > 0) {
      const stranded = contains(
        header.effects,
        (node) => node.effect === 'modes' && (node.modes as []).length === 0,
      );
      if (stranded) return wholeLine(line, 'the modes must follow directly');
      return rows.length === 0 ? header : wholeLine(rows[0]!, 'nothing says to choose a mode');
    }
    if (rows.length < Math.max(2, modal.copies ? 0 : modal.min))
      return wholeLine(line, 'there are too few modes');
    return this.modes(header, modal, rows);
  }

  /** CR 700.2: each mode has its own targets, and refers to nothing in the others. */
  private modes(header: Scope, modal: EffectOf<'modes'>, rows: readonly string[]): Reading {
    let scope = header;
    const modes: Effect[][] = [];
    const costs: Cost[] = [];
    const { mentions, lastAction, amount } = header;
    const copies = rows.flatMap((line) => Array<string>(modal.copies ?? 1).fill(line));
    for (const [mode, line] of copies.entries()) {
      // CR 702.172a, 702.183a.
      const bullet = modal.costs ? /^(?:\+ |• [^—{]+ — )((?:\{[^{}]*\})+) — / : /^•\s*/;
      const start = heading({ line, from: 0 }, modal.pawprints ? /^(?:\{P\})+ — / : bullet);
      const [mana] = start?.found ?? [];
      if (start === undefined || (mana !== undefined && !parseManaCost(mana)))
        return wholeLine(line, 'this is not set out as the other modes are');
      if (mana !== undefined) costs.push({ mana });
      const result = this.line(
        start.rest,
        instruction,
        resumed(scope, { mode, mentions, lastAction, amount, effects: [], open: false }),
      );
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
      ...(modal.costs && { costs }),
      ...(modal.pawprints && { pawprints: copies.map((line) => line.split('{P}').length - 1) }),
    };
    const whole = resumed(scope, {
      mode: undefined,
      mentions,
      effects: header.effects.with(-1, effect),
      open: false,
      afterModes: undefined,
    });
    header.afterModes?.(whole);
    return whole;
  }

  /** CR 706.3a. */
  private results(header: Scope, rows: readonly string[]): Reading {
    const roll = header.effects.at(-1);
    if (roll?.effect !== 'roll')
      return wholeLine(rows[0]!, 'the table must follow the roll directly');
    const result: Amount = { measure: 'bound', ref: roll.as! };
    let scope = header;
    const effects = [...header.effects];
    for (const line of rows) {
      const start = heading({ line, from: 0 }, DIE_ROW);
      if (start === undefined) return wholeLine(line, 'this is not a result of the roll');
      const [least, most = least, orMore] = start.found;
      const row = this.line(
        start.rest,
        instruction,
        resumed(scope, { mentions: header.mentions, effects: [], open: false }),
      );
      if (!(row instanceof Scope)) return row;
      const reached = comparing(result, '>=', Number(least));
      effects.push(
        when(
          orMore ? reached : { check: 'all', of: [reached, comparing(result, '<=', Number(most))] },
          [...row.effects],
        ),
      );
      scope = row;
    }
    return resumed(scope, { mentions: header.mentions, effects, open: false });
  }
}
