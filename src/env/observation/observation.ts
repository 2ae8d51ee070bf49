/** The arrays of an observation, and the writing of one. */
import { optionsOnPage, pageCount } from '../paging.ts';
import { clamp } from './columns.ts';
import { writeEvents } from './events.ts';
import { writeGlobals, writePlayers } from './figures.ts';
import { EVENT, GLOBAL, LIBRARY, OBJECT, OPTION, PLAYER } from './layout.ts';
import { writeLibrary, type Remaining } from './library.ts';
import { ObjectTable } from './objects.ts';
import { writeOption } from './options.ts';
import { Roster } from './roster.ts';
import type { Sight } from './sight.ts';
import type { Vocabulary } from './vocabulary.ts';

/** Tables are stored row after row, and `LAYOUT` names their columns. Unused rows hold 0. */
export interface Observation {
  readonly globals: Int16Array;
  /** The observer first, then the others in turn order. */
  readonly players: Int16Array;
  readonly objects: Int16Array;
  /** Row `i` describes action `i`. */
  readonly options: Int16Array;
  /** 1 for each legal action. Those are always the first few. */
  readonly mask: Int8Array;
  /** For each row of `objects`, the number of its name in the vocabulary. */
  readonly cards: Int16Array;
  /** A row for each different card that is left in the observer's library. */
  readonly library: Int16Array;
  /** Newest first. */
  readonly events: Int16Array;
}

/** How many rows each table has. */
export interface Shape {
  readonly players: number;
  readonly objects: number;
  readonly options: number;
  readonly library: number;
  readonly events: number;
}

export interface Encoding {
  readonly shape: Shape;
  readonly vocabulary: Vocabulary;
}

/** Room for that many observations, end to end. */
export function allocate(shape: Shape, count: number): Observation {
  return {
    globals: new Int16Array(count * GLOBAL.width),
    players: new Int16Array(count * shape.players * PLAYER.width),
    objects: new Int16Array(count * shape.objects * OBJECT.width),
    options: new Int16Array(count * shape.options * OPTION.width),
    mask: new Int8Array(count * shape.options),
    cards: new Int16Array(count * shape.objects),
    library: new Int16Array(count * shape.library * LIBRARY.width),
    events: new Int16Array(count * shape.events * EVENT.width),
  };
}

/** One of the `count` observations that were allocated together. It shares their memory. */
export function partOf(all: Observation, index: number, count: number): Observation {
  const bounds = ({ length }: ArrayLike<number>): [number, number] => {
    return [(index * length) / count, ((index + 1) * length) / count];
  };
  return {
    globals: all.globals.subarray(...bounds(all.globals)),
    players: all.players.subarray(...bounds(all.players)),
    objects: all.objects.subarray(...bounds(all.objects)),
    options: all.options.subarray(...bounds(all.options)),
    mask: all.mask.subarray(...bounds(all.mask)),
    cards: all.cards.subarray(...bounds(all.cards)),
    library: all.library.subarray(...bounds(all.library)),
    events: all.events.subarray(...bounds(all.events)),
  };
}

/** Writes one observation after another into the same arrays. */
export class Writer {
  readonly observation: Observation;
  /** The rows in use. Only those need clearing, or sending to another process. */
  objectRows = 0;
  optionRows = 0;
  libraryRows = 0;
  eventRows = 0;
  private library: Remaining | undefined = undefined;
  private readonly vocabulary: Vocabulary;
  private readonly shape: Shape;
  private readonly objects: ObjectTable;

  constructor({ shape, vocabulary }: Encoding, observation = allocate(shape, 1)) {
    this.vocabulary = vocabulary;
    this.shape = shape;
    this.observation = observation;
    this.objects = new ObjectTable(observation.objects);
  }

  write(sight: Sight, page: number): void {
    const { globals, players, options, mask } = this.observation;
    const { decision } = sight;
    const slots = this.shape.options;
    const offered = decision ? optionsOnPage(decision.options, page, slots) : [];
    const roster = new Roster(sight, offered, this.shape.objects);
    globals.fill(0);
    players.fill(0);
    options.fill(0, 0, this.optionRows * OPTION.width);
    this.writeKnowledge(sight, roster);
    this.objectRows = roster.rows.length;
    this.optionRows = offered.length;

    writeGlobals(globals, sight, roster);
    writePlayers(players, sight.view, roster);
    this.objects.write(roster, sight);
    if (decision) {
      offered.forEach((option, row) => {
        writeOption(options, row * OPTION.width, option, decision, roster);
      });
      const pages = pageCount(decision.options.length, slots);
      globals[GLOBAL.page] = clamp(page);
      globals[GLOBAL.pages] = clamp(pages);
      if (pages > 1) options[this.optionRows++ * OPTION.width + OPTION.type.of('nextPage')] = 1;
    }
    mask.fill(1, 0, this.optionRows).fill(0, this.optionRows);
  }

  /** The tables that name cards. */
  private writeKnowledge(sight: Sight, roster: Roster): void {
    const { vocabulary } = this;
    const { cards, library, events } = this.observation;
    cards.fill(0, roster.rows.length, this.objectRows);
    roster.rows.forEach(({ object }, row) => {
      // A face-down card has another face only for those who may look at it.
      const name = object.faceDown ? (object.faces[0]?.name ?? '') : object.name;
      cards[row] = vocabulary.numberOf(name);
    });
    const remaining = sight.library;
    if (remaining !== this.library) {
      library.fill(0, 0, this.libraryRows * LIBRARY.width);
      this.libraryRows = writeLibrary(library, remaining, vocabulary);
      this.library = remaining;
    }
    events.fill(0, 0, this.eventRows * EVENT.width);
    this.eventRows = writeEvents(events, sight, roster);
  }
}
