/** Oracle text in, a definition out. Every word is consumed, or the card is refused. */
import type { Layout } from '../../model/definition/card.ts';
import type {
  CardDefinition,
  CardFace,
  Compiled,
  OracleCard,
  OracleFace,
  Unread,
} from '../../model/definition/index.ts';
import type { Color } from '../../model/words.ts';
import { COLORS, MANA_TYPES } from '../../model/words.ts';
import { onEntry, siegeAbility } from '../grammar/keywords/permanents.ts';
import { listActivatedApart } from './completion.ts';
import { hasLoyaltyX, namesOf, readFrame, readNumber } from './frame.ts';
import { giveOtherHalf } from './flip-cards.ts';
import { wholeLine } from './lines.ts';
import { findFault, linkChosenType, linkExiles, linkPaidCosts } from './links.ts';
import { reword } from './rewordings.ts';
import type { Body } from './sections.ts';
import { TextReader } from './text.ts';
import { cleavedSpell, cleavedTexts, fuseHalves } from './variants.ts';

type Lookup = (name: string) => CardDefinition | undefined;

/** Several times the longest printed text. */
const MOST_TEXT = 4000;

/** Scryfall's layouts. Those that differ only in how their text is set out are all `normal`. */
const LAYOUTS = new Map<string, Layout>([
  ['normal', 'normal'],
  ['saga', 'normal'],
  ['class', 'normal'],
  ['case', 'normal'],
  ['leveler', 'normal'],
  ['prototype', 'normal'],
  ['mutate', 'normal'],
  ['flip', 'normal'],
  // CR 712.4a: one of the pair has the ability that melds them, and the other needs nothing.
  ['meld', 'normal'],
  ['transform', 'transform'],
  ['battle', 'transform'],
  ['modal_dfc', 'modal'],
  ['adventure', 'adventure'],
  ['split', 'split'],
  ['prepare', 'prepare'],
]);

/** What the faces of a card add to as they are read. */
interface Findings {
  readonly unread: Unread[];
  readonly reworded: string[];
}

function compileFace(
  face: OracleFace,
  layout: Layout,
  lookup: Lookup,
  { unread, reworded }: Findings,
): CardFace {
  const frame = readFrame(face, unread);
  const printed = face.oracle_text ?? '';
  if (printed.length > MOST_TEXT) {
    unread.push(
      wholeLine(`${printed.slice(0, 40)}...`, `the text is over ${MOST_TEXT} characters long`),
    );
    return { ...frame, abilities: [] };
  }
  const hasBody =
    frame.power === undefined && face.power !== undefined && frame.subtypes.includes('Spacecraft');
  const body: Body | undefined = hasBody
    ? [readNumber(face.power, 'power', unread), readNumber(face.toughness, 'toughness', unread)]
    : undefined;
  const names = namesOf(frame);
  const rewording = reword(printed, names);
  reworded.push(...rewording.reworded);
  const [text, cleaved] = cleavedTexts(rewording.text) ?? [rewording.text];
  const reader = new TextReader(frame, names, lookup);
  const compiled = { ...frame, abilities: reader.read(text, body) };
  if (cleaved !== undefined && reader.unread.length === 0) {
    const second = new TextReader(frame, names, lookup);
    compiled.abilities.push(...cleavedSpell(second.read(cleaved)));
    unread.push(...second.unread);
  }
  if (frame.types.includes('battle')) compiled.abilities.push(siegeAbility());
  if (hasLoyaltyX(face))
    compiled.abilities.push(
      onEntry([{ effect: 'enter', counters: [{ counter: 'loyalty', count: { measure: 'x' } }] }]),
    );
  unread.push(...reader.unread);
  linkChosenType(compiled.abilities);
  const fault = reader.unread.length === 0 ? findFault(compiled, layout) : undefined;
  if (fault !== undefined) unread.push(wholeLine(text.replaceAll('\n', ' '), fault));
  linkExiles(compiled.abilities);
  return { ...compiled, abilities: linkPaidCosts(compiled.abilities).flatMap(listActivatedApart) };
}

const BASIC_TYPES = ['Plains', 'Island', 'Swamp', 'Mountain', 'Forest'];

/** CR 903.4, 903.4c, 903.5d: the colours of the symbols outside reminder text, and of basic land types. */
function symbolColors(faces: readonly OracleFace[]): Color[] {
  const texts = faces.map(
    ({ mana_cost = '', oracle_text = '' }) => mana_cost + oracle_text.replace(/\([^()]*\)/g, ''),
  );
  const symbols =
    texts
      .join()
      .toUpperCase()
      .match(/\{[^{}]*\}/g)
      ?.join() ?? '';
  const types = faces.flatMap(({ type_line }) => type_line.split(' '));
  return COLORS.filter(
    (_, index) => symbols.includes(MANA_TYPES[index]!) || types.includes(BASIC_TYPES[index]!),
  );
}

/** `lookup` finds the card that a token is named after (CR 111.11). */
export function compileCard(card: OracleCard, lookup: Lookup = () => undefined): Compiled {
  const { name, layout: given = 'normal' } = card;
  const printed = card.card_faces ?? [card];
  const unread: Unread[] = [];
  const isRoom = given === 'split' && printed.every((face) => /\bRoom\b/.test(face.type_line));
  const layout = isRoom ? 'room' : LAYOUTS.get(given);
  if (
    layout === undefined ||
    printed.length !== (layout === 'normal' && given !== 'flip' ? 1 : 2)
  ) {
    const reason = `a card of this layout with ${printed.length} face(s) is not implemented`;
    return { supported: false, name, unread: [wholeLine(given, reason)] };
  }
  const reworded: string[] = [];
  const faces = printed.map((face) => compileFace(face, layout, lookup, { unread, reworded }));
  if (unread.length > 0) return { supported: false, name, unread };
  const bottom = given === 'flip' ? faces.pop() : undefined;
  if (faces.some((face) => giveOtherHalf(face, bottom)) !== (bottom !== undefined)) {
    const reason = 'only a flip card flips, and by an ability of its own';
    return { supported: false, name, unread: [wholeLine(given, reason)] };
  }
  if (layout === 'split') fuseHalves(faces[0]!, faces[1]!);
  const identity = symbolColors(printed).filter(
    (color) => !faces.some(({ colors }) => colors.includes(color)),
  );
  const definition = {
    name,
    layout,
    ...(identity.length > 0 && { identity }),
    faces: faces as CardDefinition['faces'],
    ...(reworded.length > 0 && { reworded }),
  };
  return { supported: true, definition };
}
