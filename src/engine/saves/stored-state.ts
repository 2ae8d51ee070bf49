/**
 * The state as a save holds it. A save may be older than some of the state's fields, so each record
 * is read over a blank one: what it lacks has the value that it has in a new game.
 */
import { NO_OBJECT, NO_PLAYER } from '../../model/ids.ts';
import type { ManaCost } from '../../model/mana.ts';
import { memoize, shareByContent } from '../../rules/memo.ts';
import { loadCard } from '../../rules/turn/setup.ts';
import { copyTraits, makeText } from '../../state/characteristics.ts';
import type { Characteristics, Printing, RulesText } from '../../state/characteristics.ts';
import { Kind, makeCommand, makePlacement, type Command } from '../../state/command.ts';
import { copyFrame, makeFrame, type Frame } from '../../state/frame.ts';
import { copyMemory, copyObject, makeObject, NO_MEMORY } from '../../state/objects.ts';
import type { Announcement, CastRecord, CounterPile, GameObject } from '../../state/objects.ts';
import { copyPlayer, makePlayer, type Mana, type Restriction } from '../../state/players.ts';
import { blankFace, makeBlankPrinting } from '../../state/printing.ts';
import type * as State from '../../state/state.ts';
import { copyState, makeState, Stage, type GameState } from '../../state/state.ts';
import { Zone } from '../../state/zones.ts';

export interface StoredState {
  /** Each distinct record of characteristics. The state refers to these by position. */
  readonly characteristics: readonly Characteristics[];
  readonly state: GameState;
}

/** `true` while the fields are all there, and any other is optional. */
type Keeps<Record, Fields extends keyof Record> =
  object extends Omit<Record, Fields> ? true : 'a new field of this record must be optional';
type All<Checks extends true[]> = Checks;

/** These records have no blank one. The compiler holds them to the fields that saves have. */
type _RecordsWithoutABlank = All<
  [
    Keeps<Announcement, 'ability' | 'frame'>,
    Keeps<CastRecord, 'spell' | 'by' | 'from' | 'paid' | 'spent' | 'taken' | 'x'>,
    Keeps<CounterPile, 'counter' | 'count' | 'timestamp'>,
    Keeps<Mana, 'type' | 'restriction'>,
    Keeps<ManaCost, 'text' | 'generic' | 'xs' | 'pips' | 'flexible'>,
    Keeps<Restriction, 'only' | 'frame'>,
    Keeps<State.Banishment, 'source' | 'object' | 'from'>,
    Keeps<State.DelayedTrigger, 'ability' | 'frame' | 'until' | 'repeats'>,
    Keeps<State.Engagement, 'creature' | 'against' | 'defendingPlayer'>,
    Keeps<State.Fingerprint, 'position' | 'lives'>,
    Keeps<
      State.LastingEffect,
      'static' | 'frame' | 'affected' | 'measured' | 'timestamp' | 'turn' | 'until'
    >,
    Keeps<State.PhasedOut, 'object' | 'player'>,
    Keeps<State.Use, 'object' | 'key'>,
    Keeps<State.WaitingTrigger, 'ability' | 'frame'>,
  ]
>;

const BLANK_PRINTING = makeBlankPrinting('');

function isCharacteristics(value: unknown): value is Characteristics {
  return typeof value === 'object' && value !== null && 'allCreatureTypes' in value;
}

/** Stores equal records once, so that a save does not depend on which were shared in memory. */
class CharacteristicsList {
  readonly rows: string[] = [];
  private readonly positions = new Map<Characteristics | string, number>();

  refer(traits: Characteristics): { $: number } {
    const { positions } = this;
    if (!positions.has(traits)) {
      const row = JSON.stringify({
        ...traits,
        copiable: traits.copiable && this.refer(traits.copiable),
        halves: traits.halves?.map((half) => this.refer(half)) ?? null,
      });
      if (!positions.has(row)) positions.set(row, this.rows.push(row) - 1);
      positions.set(traits, positions.get(row)!);
    }
    return { $: positions.get(traits)! };
  }
}

/** The JSON of a `StoredState`. It leaves out the modules' data, which may look like anything. */
export function makeStoredState(state: GameState): string {
  const table = new CharacteristicsList();
  const encoded = JSON.stringify({ ...state, modules: {} }, (_, value: unknown) =>
    isCharacteristics(value) ? table.refer(value) : value,
  );
  return `{"characteristics":[${table.rows.join()}],"state":${encoded}}`;
}

function parseTraits(row: Characteristics, table: readonly Characteristics[]): Characteristics {
  const traits = copyTraits({ ...BLANK_PRINTING.front, ...row });
  traits.copiable = decode(traits.copiable, table) as Characteristics | null;
  traits.halves = decode(traits.halves, table) as Characteristics['halves'];
  traits.text = makeText(traits.text.abilities);
  return traits;
}

const sharedTraits = shareByContent((row: Characteristics) => parseTraits(row, []));

/** Records are copied by the usual literals, so that they share their hidden classes. */
export function parseStoredState(stored: StoredState): GameState {
  const table: Characteristics[] = [];
  for (const row of stored.characteristics) {
    const refersToOthers = Boolean(row.copiable ?? row.halves);
    table.push(refersToOthers ? parseTraits(row, table) : sharedTraits(row));
  }
  const saved = decode(stored.state, table) as GameState;
  // The rules would wait for ever in a stage that they do not know.
  if (typeof saved.stage !== 'number' || !(saved.stage in Stage))
    throw new RangeError('It has no stage');
  const state = copyState({
    ...makeState(saved.players.length, 0, saved.random),
    ...saved,
    objects: saved.objects.map((object) => object && completeObject(object)),
    players: saved.players.map((player) => copyPlayer({ ...makePlayer(0), ...player })),
    lastKnown: saved.lastKnown.map(completeObject),
    history: saved.history.map(completeCommand),
    lastTurn: saved.lastTurn.map(completeCommand),
  });
  listenAsToday(state, table);
  return state;
}

/** Puts the characteristics back in place of their positions, and completes the frames. */
function decode(value: unknown, table: readonly Characteristics[]): unknown {
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map((item) => decode(item, table));
  if ('$' in value) return table[value.$ as number];
  const record = value as Record<string, unknown>;
  for (const key of Object.keys(record)) record[key] = decode(record[key], table);
  if (record.frame) {
    record.frame = copyFrame({ ...makeFrame(NO_OBJECT, NO_PLAYER), ...(record.frame as Frame) });
  }
  return record;
}

/** A card with one face has one printing, however many copies and games there are. */
const printingWith = memoize((front: Characteristics): Printing => ({ ...BLANK_PRINTING, front }));

function completePrinting(stored: Printing): Printing {
  const printing = { ...BLANK_PRINTING, ...stored };
  const { front, back, layout, parts } = printing;
  const isPlain = layout === BLANK_PRINTING.layout && back === null && parts.length === 0;
  return isPlain ? printingWith(front) : printing;
}

function completeObject(stored: GameObject): GameObject {
  const printing = completePrinting(stored.printing);
  const blank = makeObject(stored.id, printing, stored.owner, Zone.Nowhere, stored.timestamp);
  const memory = copyMemory({ ...NO_MEMORY, ...stored.memory });
  return copyObject({ ...blank, ...stored, printing, memory });
}

function completeCommand(stored: Command): Command {
  const { before, after, placement } = stored;
  const command = Object.assign(makeCommand(Kind.Note, NO_OBJECT, NO_PLAYER), stored);
  command.before = before && completeObject(before);
  command.after = after && completeObject(after);
  command.placement = placement && Object.assign(makePlacement(NO_PLAYER), placement);
  return command;
}

/** The present rules may need more kinds of event for these cards than the save's rules did. */
function listenAsToday(state: GameState, table: readonly Characteristics[]): void {
  for (const { text } of table) {
    const needs = needsOf(text);
    state.remembers |= needs.remembers;
    state.graveyardHears |= needs.graveyardHears;
  }
}

const needsOf = memoize(({ abilities }: RulesText) =>
  loadCard({ name: '', layout: 'normal', faces: [blankFace('', [...abilities])] }),
);
