/**
 * Finds an ability by the start of its text. Authors quote the official text and we have only our
 * printer's, so the comparison forgives differences of templating.
 */
import { nameKey } from '../../cards/index.ts';
import type { Ability, CardFace } from '../../model/definition/index.ts';
import { walk } from '../../model/definition/walk.ts';
import { CARD_TYPES } from '../../model/words.ts';
import { printAbility } from '../../oracle/index.ts';

/** The lines that a scenario's own cards give for their abilities. */
export type Wordings = ReadonlyMap<Ability, string>;

const NONE = 0;
/** Between these two, a score counts the leading words that agree. */
const PART_OF_A_WORD = 1000;
const WHOLE_WORDS = 1001;

const OBJECT_NOUNS = [...CARD_TYPES, 'permanent', 'card', 'spell', 'token', 'aura', 'equipment'];
const THIS_OBJECT = new RegExp(`\\bthis (${OBJECT_NOUNS.join('|')})\\b`, 'g');

function withoutAsides(text: string): string {
  return text.replace(/\([^)]*\)/g, '').replace(/^[\p{L}' ]+ [—–-] /u, '');
}

function wordsOf(text: string, cardName: string): string[] {
  const name = nameKey(cardName);
  let plain = nameKey(withoutAsides(text)).replaceAll('−', '-');
  for (const own of name === '' ? [] : [name, name.split(',')[0]!]) {
    plain = plain.replaceAll(own, '~');
  }
  return plain
    .replace(THIS_OBJECT, '~')
    .replaceAll('enters the battlefield', 'enters')
    .replaceAll('whenever', 'when')
    .split(/[\s,.:[\]]+/)
    .filter((word) => word !== '');
}

function isFigure(word: string): boolean {
  return /^[{+\-\d]/.test(word);
}

function compare(wanted: readonly string[], text: readonly string[]): number {
  const agreeing = wanted.findIndex((word, index) => word !== text[index]);
  if (agreeing < 0) return wanted.length > 0 ? WHOLE_WORDS : NONE;
  const word = wanted[agreeing]!;
  const other = text[agreeing] ?? '';
  const isCutShort = agreeing === wanted.length - 1 && other.startsWith(word) && !/\d$/.test(word);
  if (isCutShort) return PART_OF_A_WORD;
  // Templating changes words, never symbols and numbers.
  return isFigure(word) && isFigure(other) ? NONE : agreeing;
}

function score(start: string, ability: Ability, cardName: string, wordings?: Wordings): number {
  const wanted = wordsOf(start, cardName);
  if ('label' in ability && ability.label !== undefined) {
    const label = wordsOf(ability.label, '');
    const isNamed = wanted
      .slice(0, label.length + 1)
      .join(' ')
      .includes(label.join(' '));
    return isNamed ? WHOLE_WORDS : NONE;
  }
  if (ability.ability === 'keyword' && wanted.join(' ') === ability.keyword) return WHOLE_WORDS;
  const texts = [printAbility(ability, cardName), wordings?.get(ability) ?? ''];
  return Math.max(...texts.map((text) => compare(wanted, wordsOf(text, cardName))));
}

/** Whether the ability's text starts so, with no word amiss. */
export function startsLike(start: string, ability: Ability, cardName: string): boolean {
  return score(start, ability, cardName) >= PART_OF_A_WORD;
}

/** Those that fit wholly, or else the one that agrees for longer than any other. */
export function abilitiesStarting(
  start: string,
  abilities: readonly Ability[],
  cardName: string,
  wordings: Wordings,
): Ability[] {
  const distinct = [...new Set(abilities)];
  const scores = distinct.map((ability) => score(start, ability, cardName, wordings));
  const best = Math.max(NONE, ...scores);
  const fitting = distinct.filter((_, index) => scores[index] === best);
  return best >= PART_OF_A_WORD || (best > NONE && fitting.length === 1) ? fitting : [];
}

/** Every activated ability that these have or grant. */
export function activatedAbilities(definitions: readonly object[]): Ability[] {
  const abilities = new Set<Ability>();
  walk(definitions, (node) => {
    const isActivated = node.ability === 'activated' || (node.ability === 'keyword' && node.cost);
    if (isActivated) abilities.add(node as unknown as Ability);
  });
  return [...abilities];
}

/** Pairs a face's triggered and activated abilities with the lines that they were read from. */
export function wordingsOf(face: CardFace, oracleText: string): [Ability, string][] {
  const lines = oracleText.split('\n').map(withoutAsides);
  const triggered = lines.filter((line) => /^(when|whenever|at) /i.test(line));
  const activated = lines.filter((line) => !triggered.includes(line) && /^[^"“]*:/.test(line));
  return Object.entries({ triggered, activated }).flatMap(([kind, ofKind]) => {
    const abilities = face.abilities.filter(({ ability }) => ability === kind);
    if (abilities.length !== ofKind.length) return [];
    return abilities.map((ability, index): [Ability, string] => [ability, ofKind[index]!]);
  });
}
