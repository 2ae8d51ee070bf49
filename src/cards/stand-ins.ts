/** A stand-in is a card without the abilities that could not be read. Nobody gets one unasked. */
import type {
  CardDefinition,
  Compiled,
  OracleCard,
  OracleFace,
} from '../model/definition/index.ts';
import { BASIC_LAND_TYPES } from '../model/subtypes.ts';
import { COLORS, MANA_TYPES } from '../model/words.ts';

type Compile = (card: OracleCard) => Compiled;

/** A mode, or a row of a die's table, belongs to the line above it. */
const PART_OF_ABOVE = /^([•*-] |\+ \{|(\{P\})+ —|\d+([—–-]\d+)? \|)/;
/** The abilities under such a line apply only from that level on. */
const LEVEL = /^(LEVEL|STATION) \d|: Level \d$/;

/** `undefined` if not even the card's cost and types can be read. */
export function standInFor(card: OracleCard, compile: Compile): CardDefinition | undefined {
  const front = { ...(card.card_faces?.[0] ?? card), layout: 'normal', card_faces: undefined };
  for (const form of [card, front]) {
    const definition = withReadableText(form, compile);
    if (definition === undefined) continue;
    return { ...definition, name: card.name, identity: identityOf(card), standIn: true };
  }
  return undefined;
}

export function standInsAmong(cards: readonly CardDefinition[]): string[] {
  return [...new Set(cards.filter(({ standIn }) => standIn).map(({ name }) => name))].sort();
}

/** CR 903.4: the symbols of the dropped abilities still count. */
function identityOf(card: OracleCard): CardDefinition['identity'] {
  const faces = card.card_faces ?? [card];
  const text = faces.map((face) => `${face.mana_cost ?? ''} ${face.oracle_text ?? ''}`).join(' ');
  const symbols = text.replace(/\([^()]*\)/g, '').match(/\{[^{}]*\}/g) ?? [];
  const types = faces.flatMap(({ type_line: line }) => line.split(' '));
  return COLORS.filter(
    (_, index) =>
      symbols.join().includes(MANA_TYPES[index]!) || types.includes(BASIC_LAND_TYPES[index]!),
  );
}

function abilitiesOf({ oracle_text: text = '' }: OracleFace): string[] {
  const abilities: string[] = [];
  let isInLevel = false;
  for (const line of text.split('\n')) {
    const startsLevel = LEVEL.test(line);
    const continues = !startsLevel && (isInLevel || PART_OF_ABOVE.test(line));
    isInLevel ||= startsLevel;
    abilities.push(continues && abilities.length > 0 ? `${abilities.pop()}\n${line}` : line);
  }
  return abilities;
}

/** In "Flying, banding" the first keyword stays though the second is not read. */
function keywordsIn(ability: string): string[] {
  const line = ability.replace(/ ?\([^()]*\)/g, '');
  return /[.:—"\n]/.test(line) ? [] : line.split(/[,;] /);
}

/** CR 208.2a: a power or toughness that nothing defines is 0. */
function withText(face: OracleFace, abilities: readonly string[], isBare: boolean): OracleFace {
  const worded = { ...face, oracle_text: abilities.join('\n') };
  if (!isBare) return worded;
  const plain = (value: string | undefined): string | undefined =>
    value === undefined ? undefined : `${Number.parseInt(value) || 0}`;
  return {
    ...worded,
    power: plain(face.power),
    toughness: plain(face.toughness),
    loyalty: plain(face.loyalty),
    type_line: face.type_line
      .replace(/( —)? (Aura|Saga)\b(?= |$)/, (_, dash = '') => `${dash}`)
      .replace(/ —$/, ''),
  };
}

/** Starts from blank faces, and puts each ability back if the card can then still be read. */
function withReadableText(card: OracleCard, compile: Compile): CardDefinition | undefined {
  const faces = card.card_faces ?? [card];
  const kept = faces.map((): string[] => []);
  const bare = faces.map(() => true);
  const read = (): CardDefinition | undefined => {
    const worded = faces.map((face, index) => withText(face, kept[index]!, bare[index]!));
    const compiled = compile(card.card_faces ? { ...card, card_faces: worded } : worded[0]!);
    return compiled.supported ? compiled.definition : undefined;
  };
  if (read() === undefined) return undefined;

  faces.forEach((face, index) => {
    const keeps = (ability: string): boolean => {
      const wasBare = bare[index]!;
      kept[index]!.push(ability);
      for (const isBare of wasBare ? [false, true] : [false]) {
        bare[index] = isBare;
        if (read() !== undefined) return true;
      }
      kept[index]!.pop();
      return false;
    };
    for (const ability of abilitiesOf(face)) {
      if (!keeps(ability)) keywordsIn(ability).forEach(keeps);
    }
    if (kept[index]!.length === 0) keeps('');
  });
  return read();
}
