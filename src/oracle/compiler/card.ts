/** Oracle text in, a definition out. Every word is consumed, or the card is refused. */
import type {
  CardDefinition,
  CardFace,
  Compiled,
  OracleCard,
  OracleFace,
  Unread,
} from '../../model/definition/index.ts';
import { namesOf, readFrame } from './frame.ts';
import { findFault, linkExiles } from './links.ts';
import { TextReader, wholeLine } from './text.ts';

type Lookup = (name: string) => CardDefinition | undefined;

/** Several times the longest printed text. */
export const MOST_TEXT = 4000;

function compileFace(
  face: OracleFace,
  hasBack: boolean,
  lookup: Lookup,
  unread: Unread[],
): CardFace {
  const frame = readFrame(face, unread);
  const text = face.oracle_text ?? '';
  if (text.length > MOST_TEXT) {
    unread.push(
      wholeLine(`${text.slice(0, 40)}...`, `the text is over ${MOST_TEXT} characters long`),
    );
    return { ...frame, abilities: [] };
  }
  const reader = new TextReader(frame, namesOf(frame), lookup);
  const compiled = { ...frame, abilities: reader.read(text) };
  unread.push(...reader.unread);
  const fault = reader.unread.length === 0 ? findFault(compiled, hasBack) : undefined;
  if (fault !== undefined) unread.push(wholeLine(text.replaceAll('\n', ' '), fault));
  linkExiles(compiled.abilities);
  return compiled;
}

/** `lookup` finds the card that a token is named after (CR 111.11). */
export function compileCard(card: OracleCard, lookup: Lookup = () => undefined): Compiled {
  const { name, layout = 'normal' } = card;
  const printed = card.card_faces ?? [card];
  const unread: Unread[] = [];
  const faceCount = layout === 'transform' ? 2 : 1;
  if ((layout !== 'normal' && layout !== 'transform') || printed.length !== faceCount) {
    const reason = `a card of this layout with ${printed.length} face(s) is not implemented`;
    return { supported: false, name, unread: [wholeLine(layout, reason)] };
  }
  const faces = printed.map((face) => compileFace(face, faceCount === 2, lookup, unread));
  if (unread.length > 0) return { supported: false, name, unread };
  return { supported: true, definition: { name, layout, faces: faces as CardDefinition['faces'] } };
}
