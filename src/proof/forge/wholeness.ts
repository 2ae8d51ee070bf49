/** A Forge puzzle has no mark at its end, so only what it lacks shows that it was cut off. */
import type { Sections } from './sections.ts';

export interface Cut {
  /** Such as "it does not give your life". */
  readonly sign: string;
  /** If not, a whole file could look the same. */
  readonly isCertain: boolean;
}

/** Forge writes all of these for each player, and authors delete the empty ones. */
const ZONES = ['battlefield', 'hand', 'library', 'graveyard', 'exile', 'command'];

const QUOTED_LENGTH = 40;

/** The prefixes of the players' keys. A puzzle has at least two players. */
function playersOf({ state }: Sections): string[] {
  return [...new Set(['p0', 'p1', ...[...state.keys()].flatMap((key) => /^p\d/.exec(key) ?? [])])];
}

function whose(player: string): string {
  if (player === 'p0') return 'your';
  return player === 'p1' ? "the opponent's" : `${player}'s`;
}

function zonesMissing({ state }: Sections, player: string, zones = ZONES): string[] {
  return zones.filter((zone) => !state.has(player + zone));
}

function either(words: readonly string[]): string {
  return new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(words);
}

function certainSign(sections: Sections): string | undefined {
  const { state, unendedLine: line } = sections;
  const players = playersOf(sections);
  const lifeless = players.find((player) => !state.get(`${player}life`)?.value);
  if (lifeless !== undefined) return `it does not give ${whose(lifeless)} life`;
  if (line !== '' && !line.startsWith('#') && (!/[=:]/.test(line) || /([|:,]|->)$/.test(line)))
    return `it ends in the middle of "${line.slice(-QUOTED_LENGTH)}"`;
  const hasCards = players.some((player) => ZONES.some((zone) => state.get(player + zone)?.value));
  return hasCards ? undefined : 'it lists no card';
}

function likelySign(sections: Sections): string | undefined {
  const { metadata, unendedLine, lastLine } = sections;
  const listsEveryZone = zonesMissing(sections, 'p0').length === 0;
  for (const player of playersOf(sections)) {
    const missing = zonesMissing(sections, player, listsEveryZone ? ZONES : ['battlefield']);
    if (missing.length > 0) return `it does not list ${whose(player)} ${either(missing)}`;
  }
  const end = lastLine.slice(-QUOTED_LENGTH);
  if (unendedLine !== '') return `it ends without a line break, after "${end}"`;
  if (lastLine.startsWith('#')) return `nothing follows its last comment, "${end}"`;
  return metadata.has('goal') ? undefined : 'it gives no goal';
}

export function findCut(sections: Sections): Cut | undefined {
  const certain = certainSign(sections);
  const sign = certain ?? likelySign(sections);
  return sign === undefined ? undefined : { sign, isCertain: certain !== undefined };
}

/** The names of the cards that have an `Id` which nothing refers to. */
function cardsWithUnusedIds({ state }: Sections): string[] {
  const entries = [...state.values()].flatMap(({ value }) => value.split(';'));
  const mentions = entries.flatMap((entry) => entry.match(/(?<!\bId:|\w|=)\d+\b/g) ?? []);
  const used = new Set(mentions);
  return entries.flatMap((entry) => {
    const id = /\|\s*Id:(\d+)/.exec(entry)?.[1];
    return id === undefined || used.has(id) ? [] : entry.split('|')[0]!.trim();
  });
}

/** What further lines could have held. Even a file with no sign of a cut may have lost them. */
export function listOmissions(sections: Sections): string[] {
  const zones = playersOf(sections).flatMap((player) => {
    const missing = zonesMissing(sections, player).filter((zone) => zone !== 'command');
    return missing.length === 0 ? [] : `${whose(player)} ${either(missing)}`;
  });
  const hasEffects = [...sections.state.keys()].some((key) => /(precast|putonstack)$/.test(key));
  const unused = [...new Set(cardsWithUnusedIds(sections))];
  return [
    ...zones,
    ...(hasEffects ? [] : ['any earlier spell or effect']),
    ...(unused.length === 0 ? [] : [`what refers to the Id of ${either(unused)}`]),
  ];
}
