/** Turns a layout into a scenario, and a scenario into a layout. */
import type { CardPool } from '../../cards/index.ts';
import { InputError } from '../../model/errors.ts';
import { splitCount } from '../../proof/cards.ts';
import { counted } from '../../proof/format/printing.ts';
import { playerAt, SEATS, SETUP_ZONES, type Entry } from '../../proof/format/scenario.ts';
import { parseScenario } from '../../proof/format/schema.ts';
import { MOST_CARDS } from '../../proof/limits.ts';
import { Problem, type Path } from '../../proof/problems.ts';
import { makeScenario } from '../../proof/saved/export.ts';
import type { Source } from '../../proof/source.ts';
import { inputErrorOf, sourcesOf } from '../puzzles/position.ts';
import type { Details, Layout, PlacedCard, PlacedPlayer, PlacedZone } from './layout.ts';

const BLANK = 'Wastes';
/** What a scenario's library is unless it is given. */
const USUAL_BLANKS = 30;

type Written = Record<string, unknown>;

function cardsIn({ cards }: Layout, zone: PlacedZone, seat?: number): PlacedCard[] {
  return cards.filter((card) => card.zone === zone && (seat ?? card.seat) === card.seat);
}

/** The card that a part of `scenarioOf` stands for, if every card has a label. */
export function cardAt(layout: Layout, [, place, zone, index]: Path): PlacedCard | undefined {
  if (place === 'stack') return cardsIn(layout, 'stack')[zone as number];
  const seat = SEATS.findIndex((one) => one === place);
  return cardsIn(layout, zone as PlacedZone, seat)[index as number];
}

/** The page unsets a detail by making it `undefined`. */
function tidied<Value>(value: Value): Value {
  return JSON.parse(JSON.stringify(value)) as Value;
}

function writePlayer(layout: Layout, seat: number): Written {
  const { blanks, ...figures } = layout.players[seat]!;
  const written: Written = figures;
  for (const zone of SETUP_ZONES.toReversed()) {
    const entries = counted(cardsIn(layout, zone, seat).map(({ details }) => tidied(details)));
    if (entries.length > 0) written[zone] = entries;
  }
  const top = (written.library ?? []) as unknown[];
  if (top.length > 0 || blanks !== USUAL_BLANKS)
    written.library = blanks > 0 ? [...top, `${blanks} ${BLANK}`] : top;
  return written;
}

/** It is not strict, so a choice that the position leaves open gets its first option. */
function scenarioOf(layout: Layout): Written {
  const { name, turn, active, step, turns, players, others, otherSetup } = layout;
  const stack = cardsIn(layout, 'stack').map(({ seat, details }) => ({
    ...details,
    by: SEATS[seat],
  }));
  const setup = {
    turn,
    active: SEATS[active],
    step,
    ...otherSetup,
    ...(stack.length > 0 && { stack }),
    ...Object.fromEntries(players.map((_, seat) => [SEATS[seat]!, writePlayer(layout, seat)])),
  };
  return { name, strict: false, ...others, ...(turns > 1 && { turns }), setup, steps: [] };
}

export function sourceOf(layout: Layout): Source {
  return { name: layout.name, read: () => tidied(scenarioOf(layout)), lineOf: () => 1 };
}

function eachCardOf({ count, ...details }: Entry, pool: CardPool): Details[] {
  const written = pool.find(details.card)
    ? { count: 1, name: details.card }
    : splitCount(details.card);
  const length = Math.min(count ?? written.count, MOST_CARDS + 1);
  return Array.from({ length }, () => ({ ...details, card: written.name }));
}

/** What the page cannot edit is carried along as it was written. */
function omit(written: Written, keys: readonly string[]): Written {
  return Object.fromEntries(
    Object.entries(written).filter(([key, value]) => !keys.includes(key) && value !== null),
  );
}

function readLayout(source: Source, pool: CardPool): Layout {
  const written = source.read() as Written;
  const { name, turns, setup } = parseScenario(written);
  if (setup.save !== undefined)
    return layoutOf(makeScenario(setup.save, { name, plain: true }), name, pool);
  const writtenSetup = (written.setup ?? {}) as Written;
  const cards: PlacedCard[] = [];
  const place = (seat: number, zone: PlacedZone, details: Details): void => {
    if (cards.push({ id: cards.length + 1, seat, zone, details }) > MOST_CARDS)
      throw new InputError(`A position is limited to ${MOST_CARDS} cards.`);
  };
  const count = Math.max(2, SEATS.findLastIndex((seat) => setup[seat] !== undefined) + 1);
  const players = SEATS.slice(0, count).map((letter, seat): PlacedPlayer => {
    const zones = setup[letter] ?? {};
    const library = (zones.library ?? [{ card: BLANK, count: USUAL_BLANKS }]).flatMap((entry) =>
      eachCardOf(entry, pool),
    );
    const placed = library.findLastIndex((one) => one.card !== BLANK || 'as' in one) + 1;
    for (const zone of SETUP_ZONES) {
      const entries = zone === 'library' ? library.slice(0, placed) : (zones[zone] ?? []);
      for (const entry of entries)
        for (const details of eachCardOf(entry, pool)) place(seat, zone, details);
    }
    const blanks = library.length - placed;
    return { ...omit((writtenSetup[letter] ?? {}) as Written, SETUP_ZONES), blanks };
  });
  for (const { by = setup.active, ...details } of setup.stack)
    place(playerAt(by), 'stack', details);
  return {
    name,
    turn: setup.turn,
    active: playerAt(setup.active),
    step: setup.step,
    turns,
    players,
    cards,
    others: omit(written, ['name', 'strict', 'turns', 'setup', 'steps']),
    otherSetup: omit(writtenSetup, ['turn', 'active', 'step', 'stack', ...SEATS]),
  };
}

/** Of a scenario or one of Forge's puzzles. Throws an `InputError` that names the line at fault. */
export function layoutOf(text: string, file: string, pool: CardPool, index = 0): Layout {
  const source = sourcesOf(text, file, pool)[index]!;
  try {
    return readLayout(source, pool);
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    throw inputErrorOf(error, source, file);
  }
}
