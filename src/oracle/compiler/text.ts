import type { Ability } from '../../model/definition/abilities.ts';
import type { Unread } from '../../model/definition/card.ts';
import type { Condition, EventPattern } from '../../model/definition/references.ts';
import { marked, selfIs, YOU } from '../../model/definition/shorthand.ts';
import { parseManaCost } from '../../model/mana.ts';
import { instruction, opening } from '../grammar/abilities.ts';
import { onEntry } from '../grammar/keywords/permanents.ts';
import { atMaxSpeed } from '../grammar/player-states.ts';
import type { FaceContext } from '../parser/scope.ts';
import { Rejection, Scope } from '../parser/scope.ts';
import { findBindingFault } from './bindings.ts';
import { completeKeywords } from './completion.ts';
import type { Miss, Reading } from './lines.ts';
import { further, LineReader, wholeLine } from './lines.ts';
import type { Paragraph } from './paragraphs.ts';
import { heading, paragraphsOf, plainText } from './paragraphs.ts';
import { tidyRefs } from './refs.ts';
import type { Body } from './sections.ts';
import {
  atLevel,
  canBeGated,
  changing,
  chapterEvents,
  CHAPTERS,
  gated,
  hasCounters,
  levelBar,
} from './sections.ts';

/** Reads a face's rules text, line by line. A line is one ability, or part of a spell's (CR 113.2c). */

/** Headings that put a condition on their own line (CR 719.3c, 702.178a, 702.186b). */
const CONDITIONS = new Map<string, Condition>([
  ['Solved', selfIs(marked('solved'))],
  ['Max speed', atMaxSpeed(YOU)],
  ['∞', selfIs(marked('harnessed'))],
]);

/** The compiler's own wordings come out the same for every card. */
const WRITTEN = new Map<string, string>();

export class TextReader {
  readonly unread: Unread[] = [];
  private readonly context: FaceContext;
  private readonly reader: LineReader;
  private readonly isSpell: boolean;
  private readonly abilities: Ability[] = [];
  /** An instant's or sorcery's additional cost and instructions, which share their refs. */
  private readonly costs: Ability[] = [];
  private spell: Scope;
  /** What must hold for the lines under the latest level or station symbol. */
  private section: Condition | undefined = undefined;

  constructor(face: FaceContext['face'], names: readonly string[], lookup: FaceContext['lookup']) {
    this.reader = new LineReader(names);
    this.context = {
      face,
      lookup,
      isQuoted: false,
      quoted: (text) => this.readQuoted(text),
      written: (...lines) => lines.flatMap((line) => this.readWritten(line)),
    };
    this.isSpell = face.types.includes('instant') || face.types.includes('sorcery');
    this.spell = new Scope(this.context);
    this.spell.hasX = face.manaCost?.includes('X') === true;
  }

  /** The abilities of the lines that could be read. The others are in `unread`. `body` is a station card's. */
  read(text: string, body?: Body): Ability[] {
    for (const paragraph of paragraphsOf(text)) {
      if (this.isSpell) this.readSpellLine(paragraph);
      else this.readPermanentLine(paragraph);
    }
    if (body !== undefined) this.addStationBody(body, text);
    const { spell } = this;
    if (spell.zone !== undefined) this.refuse(wholeLine(text, 'a spell resolves on the stack'));
    spell.shell = (instructions) => [{ ability: 'spell', ...instructions }];
    const instructions = spell.effects.length > 0 ? abilitiesOf(spell) : [];
    const abilities = [
      ...this.abilities,
      ...this.finish([...this.costs, ...instructions], 0, text),
    ];
    try {
      return this.unread.length > 0
        ? abilities
        : completeKeywords(abilities, this.isSpell, this.context.face.name);
    } catch (error) {
      if (!(error instanceof Rejection)) throw error;
      this.refuse(wholeLine(text.replaceAll('\n', ' '), error.message));
      return abilities;
    }
  }

  private refuse({ line, words, offset, reason }: Miss): void {
    this.unread.push({ line, words, offset, reason });
  }

  private readSpellLine(paragraph: Paragraph): void {
    const readOwn = (isTrial: boolean): Reading =>
      this.reader.paragraph(
        paragraph,
        opening,
        Object.assign(new Scope(this.context), { isTrial }),
      );
    const own = readOwn(true);
    const found = own instanceof Scope ? abilitiesOf(own) : [];
    if (own instanceof Scope && own.kind === 'cost' && this.costs.length === 0) {
      // The instructions may refer to what the cost took, and to its X.
      this.costs.push(...found);
      this.spell.refs = own.refs;
      this.spell.mentions = own.mentions.map((mention) => ({ ...mention, aside: true }));
      this.spell.hasX ||= own.hasX;
    } else if (own instanceof Scope && found.every(worksOnSpell)) {
      // CR 107.3a: an X in a madness cost is the spell's.
      this.spell.hasX ||= found.some(
        (one) =>
          'cost' in one &&
          'keyword' in one &&
          one.keyword === 'madness' &&
          one.cost.mana?.includes('X'),
      );
      this.abilities.push(...this.finish(found, 0, paragraph.line));
      // CR 107.3a: an X in an alternative cost is the spell's too.
      this.spell.hasX ||= found.some(
        (one) => 'means' in one && one.name === 'foretell' && one.terms?.cost?.mana?.includes('X'),
      );
    } else {
      const before = Object.assign(this.spell.copy(), {
        kind: 'spell',
        open: false,
        shell: () => [],
      });
      const after = this.reader.paragraph(paragraph, instruction, before);
      if (after instanceof Scope) this.spell = after;
      else this.refuse(further(after, readOwn(false)));
    }
  }

  private readPermanentLine(paragraph: Paragraph): void {
    const text = plainText(paragraph);
    const [, mana, level] = /^((?:\{[^{}]*\})+): Level ([2-9])$/.exec(text) ?? [];
    const [, least, most] = /^LEVEL (\d{1,2})(?:-(\d{1,2})|\+)$/.exec(text) ?? [];
    const [, power, toughness] = /^(\d{1,2})\/(\d{1,2})$/.exec(text) ?? [];
    const anchors = /^As [^,]+ enters, choose (\p{Lu}\p{L}+) or (\p{Lu}\p{L}+)\.$/u
      .exec(text)
      ?.slice(1);
    const chapter = heading(paragraph, CHAPTERS);
    const station = heading(paragraph, /^(\d{1,2})\+ \| /);
    const conditional = heading(paragraph, /^(Solved|Max speed|∞) — /);

    if (mana !== undefined && parseManaCost(mana)) {
      this.abilities.push(levelBar(mana, Number(level)));
      this.section = atLevel(Number(level));
    } else if (least !== undefined) {
      this.section = hasCounters(
        'level',
        Number(least),
        most === undefined ? undefined : Number(most),
      );
    } else if (power !== undefined && this.section !== undefined) {
      this.abilities.push(
        changing(
          [{ change: 'base', power: Number(power), toughness: Number(toughness) }],
          this.section,
        ),
      );
    } else if (anchors !== undefined && paragraph.rows.length === anchors.length) {
      this.readAnchored(anchors, paragraph.rows);
    } else if (chapter !== undefined) {
      this.readChapter(chapterEvents(chapter.found[0]!), chapter.rest);
    } else if (conditional !== undefined) {
      this.readAbility(conditional.rest, CONDITIONS.get(conditional.found[0]!));
    } else {
      if (station !== undefined) this.section = hasCounters('charge', Number(station.found[0]));
      this.readAbility(station?.rest ?? paragraph, this.section);
    }
  }

  private readAbility(paragraph: Paragraph, holds: Condition | undefined): void {
    const scope = this.reader.paragraph(paragraph, opening, new Scope(this.context));
    if (!(scope instanceof Scope)) {
      this.refuse(scope);
      return;
    }
    // An Aura spell's target has ref 0.
    const firstRef = Number(scope.kind === 'cost' && this.context.face.subtypes.includes('Aura'));
    const found = this.finish(abilitiesOf(scope), firstRef, paragraph.line);
    if (holds !== undefined && !found.every(canBeGated))
      this.refuse(wholeLine(paragraph.line, 'such an ability cannot depend on its heading'));
    this.abilities.push(...gated(found, holds));
  }

  private readChapter(events: EventPattern[], paragraph: Paragraph): void {
    const start = new Scope(this.context);
    start.kind = 'triggered';
    start.shell = (instructions) => [
      { ability: 'triggered', label: 'chapter', events, ...instructions },
    ];
    const scope = this.reader.paragraph(paragraph, instruction, start);
    if (scope instanceof Scope)
      this.abilities.push(...this.finish(abilitiesOf(scope), 0, paragraph.line));
    else this.refuse(scope);
  }

  /** CR 614.12c. */
  private readAnchored(options: string[], rows: readonly string[]): void {
    this.abilities.push(onEntry([{ effect: 'choose', player: YOU, quality: 'word', options }]));
    rows.forEach((line, index) => {
      const word = options[index]!;
      const start = heading({ line, from: 0, rows: [] }, new RegExp(`^• ${word} — `));
      if (start === undefined) this.refuse(wholeLine(line, `this must begin with "${word}"`));
      else this.readAbility(start.rest, { check: 'chose', word });
    });
  }

  /** CR 721.2b: the power and toughness box belongs to the last station symbol. */
  private addStationBody([power, toughness]: Body, text: string): void {
    if (this.section === undefined || typeof power !== 'number' || typeof toughness !== 'number') {
      this.refuse(
        wholeLine(
          text.replaceAll('\n', ' '),
          'no station symbol gives it this power and toughness',
        ),
      );
      return;
    }
    this.abilities.push(
      changing(
        [
          { change: 'addTypes', types: ['creature'] },
          { change: 'base', power, toughness },
        ],
        this.section,
      ),
    );
  }

  private finish(abilities: Ability[], firstRef: number, text: string): Ability[] {
    const tidied = tidyRefs(abilities, firstRef);
    const fault = findBindingFault(tidied);
    if (fault !== undefined) this.refuse(wholeLine(text.replaceAll('\n', ' '), fault));
    return tidied;
  }

  /** Inside the marks, "this creature" is whatever has the ability, but a name is still this card. */
  private readQuoted(text: string): Ability[] {
    const face = { ...this.context.face, types: ['creature' as const], manaCost: '' };
    // A quotation within a quotation has single marks.
    const line = text.replace(/(?<=\s)'([\p{Lu}{].*?)'(?=$|[.,]| and )/gu, '"$1"');
    return readAlone(this.reader, line, { ...this.context, face, isQuoted: true });
  }

  private readWritten(line: string): Ability[] {
    let known = WRITTEN.get(line);
    if (known === undefined) {
      const face = {
        name: '',
        colors: [],
        supertypes: [],
        types: ['creature' as const],
        subtypes: [],
      };
      known = JSON.stringify(
        readAlone(new LineReader([]), line, { ...this.context, face, isQuoted: false }),
      );
      WRITTEN.set(line, known);
    }
    return JSON.parse(known) as Ability[];
  }
}

function abilitiesOf(scope: Scope): Ability[] {
  const targets = scope.targets.length > 0 ? { targets: [...scope.targets] } : {};
  return scope.shell!({ ...targets, effects: [...scope.effects] }, scope.zone);
}

/** Reads a line within another, or throws a `Rejection`. */
function readAlone(reader: LineReader, line: string, context: FaceContext): Ability[] {
  const scope = reader.paragraph({ line, from: 0, rows: [] }, opening, new Scope(context));
  if (!(scope instanceof Scope)) throw new Rejection(`in "${scope.words}": ${scope.reason}`);
  const tidied = tidyRefs(abilitiesOf(scope), 0);
  const fault = findBindingFault(tidied);
  if (fault !== undefined) throw new Rejection(fault);
  return tidied;
}

/** CR 113.6: of an instant's or sorcery's lines, those that are not its instructions. */
function worksOnSpell(ability: Ability): boolean {
  if (ability.ability === 'static' && ability.defining) return true;
  const needsZone =
    ability.ability === 'static' ||
    ability.ability === 'triggered' ||
    ability.ability === 'activated';
  return !needsZone || ability.zone !== undefined;
}
