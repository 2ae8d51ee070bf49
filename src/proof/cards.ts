/** Finds the cards of a scenario's setup. */
import { parseCardRecords, type CardPool } from '../cards/index.ts';
import type { Ability, CardDefinition, Compiled, OracleCard } from '../model/definition/index.ts';
import { InputError } from '../model/errors.ts';
import type { PlayerId } from '../model/ids.ts';
import { COLORS, MANA_TYPES } from '../model/words.ts';
import { playerAt, SEATS, SETUP_ZONES, type SetupZone } from './format/scenario.ts';
import type { Entry, Scenario, Setup, StandIn } from './format/scenario.ts';
import { MOST_CARDS } from './limits.ts';
import { wordingsOf, type Wordings } from './naming/ability-text.ts';
import { Problem, invalid, suggest, type Path } from './problems.ts';

const DEFAULT_LIBRARY: Entry[] = [{ card: 'Wastes', count: 30 }];

/** One entry of a zone. */
export interface Lot {
  readonly player: PlayerId;
  readonly zone: SetupZone | 'stack';
  readonly entry: Entry;
  readonly definition: CardDefinition;
  readonly count: number;
  readonly path: Path;
}

export interface SetupCards {
  readonly players: number;
  /** In the order written, A's first. */
  readonly lots: readonly Lot[];
  /** With the scenario's own cards. */
  readonly pool: CardPool;
  readonly wordings: Wordings;
}

/** Reads `3 Name`. */
export function splitCount(text: string): { count: number; name: string } {
  const [, count, name] = /^(\d+)x?\s+(.+)$/.exec(text) ?? [];
  return name === undefined ? { count: 1, name: text } : { count: Number(count), name };
}

/** Returns its name, with a number if another stand-in has that name and is not the same. */
export function addStandIn(standIns: StandIn[], wanted: StandIn): string {
  for (let count = 1; ; count++) {
    const name = count === 1 ? wanted.name : `${wanted.name} ${count}`;
    const standIn = { ...wanted, name };
    const other = standIns.find((one) => one.name === name);
    if (other === undefined) standIns.push(standIn);
    if (other === undefined || JSON.stringify(other) === JSON.stringify(standIn)) return name;
  }
}

function* entriesOf(setup: Setup, players: number): Generator<Omit<Lot, 'definition' | 'count'>> {
  for (const seat of SEATS.slice(0, players)) {
    for (const zone of SETUP_ZONES) {
      const entries = setup[seat]?.[zone] ?? (zone === 'library' ? DEFAULT_LIBRARY : []);
      for (const [index, entry] of entries.entries())
        yield { player: playerAt(seat), zone, entry, path: ['setup', seat, zone, index] };
    }
  }
  for (const [index, entry] of setup.stack.entries()) {
    if (entry.ability !== undefined) continue;
    const player = playerAt(entry.owner ?? entry.by ?? setup.active);
    yield { player, zone: 'stack', entry, path: ['setup', 'stack', index] };
  }
}

export function findCards(scenario: Scenario, base: CardPool): SetupCards {
  const standIns = scenario.standIns.map(cardFor);
  const custom = [...parseCustomCards(scenario.cards), ...standIns];
  const pool = custom.length === 0 ? base : base.with(custom);
  const { setup } = scenario;
  const players = Math.max(2, SEATS.findLastIndex((seat) => setup[seat] !== undefined) + 1);
  const lots: Lot[] = [];
  const unsupported = new Map<string, { sentence: string; path: Path }>();
  let total = 0;
  for (const { player, zone, entry, path } of entriesOf(setup, players)) {
    const written = pool.find(entry.card) ? { count: 1, name: entry.card } : splitCount(entry.card);
    const found = pool.find(written.name);
    if (found === undefined) {
      const near = suggest(pool.near(written.name));
      throw invalid(`there is no card named "${written.name}"${near}`, path);
    }
    const count = entry.count ?? written.count;
    total += count;
    if (total > MOST_CARDS) throw invalid(`a setup is limited to ${MOST_CARDS} cards`, path);
    if (found.supported)
      lots.push({ player, zone, entry, definition: found.definition, count, path });
    else unsupported.set(found.name, { sentence: notSupported(found), path });
  }
  // A stand-in that is in no zone may still be created as a token.
  standIns.forEach(({ name }, index) => {
    const [found, path] = [pool.find(name)!, ['standIns', index]];
    if (!found.supported) throw invalid(`the stand-in ${notSupported(found)}`, path);
    const { definition } = found;
    lots.push({
      player: playerAt('A'),
      zone: 'exile',
      entry: { card: name },
      definition,
      count: 0,
      path,
    });
  });
  const refusals = [...unsupported.values()];
  if (refusals.length > 0) {
    const message = refusals.map(({ sentence }) => sentence).join('. ');
    throw new Problem('unsupported', message, refusals[0]!.path);
  }
  return { players, lots, pool, wordings: new Map(custom.flatMap((card) => wordings(card, pool))) };
}

function notSupported({ name, unread }: Extract<Compiled, { supported: false }>): string {
  const parts = unread.map(({ words, reason }) => (words ? `"${words}"` : reason));
  return `"${name}" is not supported. Not read: ${parts.join('; ')}`;
}

export function cardFor({
  name,
  types,
  cost,
  colors,
  pt,
  loyalty,
  keywords,
  effects,
}: StandIn): OracleCard {
  const [power, toughness] = pt?.split('/') ?? [];
  return {
    name,
    type_line: types,
    mana_cost: cost,
    oracle_text: [...keywords, ...effects].join('\n'),
    colors: colors?.map((color) => MANA_TYPES[COLORS.indexOf(color)]!),
    power,
    toughness,
    loyalty: loyalty?.toString(),
  };
}

function parseCustomCards(records: readonly unknown[]): OracleCard[] {
  try {
    return parseCardRecords(records, (index) => `custom card ${index + 1}`);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const position = Number(/^custom card (\d+)/.exec(error.message)?.[1] ?? 1);
    throw invalid(error.message.replace(/\.$/, ''), ['cards', position - 1]);
  }
}

function wordings(card: OracleCard, pool: CardPool): [Ability, string][] {
  const found = pool.find(card.name);
  if (!found?.supported) return [];
  const texts = (card.card_faces ?? [card]).map((face) => face.oracle_text ?? '');
  return found.definition.faces.flatMap((face, index) => wordingsOf(face, texts[index] ?? ''));
}
