/** A whole card, in a frame of our own. Its size is set by `--card`, its width. */
import type { ReactNode } from 'react';
import type { Card, Face } from '../../src/table/scene.ts';
import { frameStyle, huesOf } from './frames.ts';
import { creditOf, Picture, useImages } from './images.tsx';
import { landscapeOf } from './landscape.ts';
import { hasPortrait } from './portrait.ts';
import { Glyph, WithSymbols } from './Symbols.tsx';

const EMBLEMS = [
  'creature',
  'planeswalker',
  'battle',
  'land',
  'instant',
  'sorcery',
  'artifact',
  'enchantment',
] as const;

function emblemOf(face: Face | Card): string | undefined {
  if ('faceDown' in face && face.faceDown) return 'ability-morph';
  if (face.supertypes.includes('basic') && face.makes.length === 1) {
    return huesOf(face)[0].toLowerCase();
  }
  return EMBLEMS.find((type) => face.types.includes(type));
}

export function Art({ face }: { face: Face }): ReactNode {
  const emblem = hasPortrait(face) ? undefined : emblemOf(face);
  const images = useImages(face);
  return (
    <span className="art" style={{ backgroundImage: landscapeOf(face) }}>
      {emblem && <Glyph name={emblem} />}
      {images && <Picture className="painting" address={images.art} />}
    </span>
  );
}

/** A Room with no door unlocked has no name either (CR 709.5), nor has an ability without a source. */
export function titleOf(face: Face | Card): string {
  if (face.name !== '') return face.name;
  if ('kind' in face && face.kind === 'ability') return 'Ability';
  if ('kind' in face && face.kind === 'emblem') return 'Emblem';
  return face.subtypes.includes('Room') ? 'Locked Room' : 'Face down';
}

/** The text shrinks as it grows, to stay in its box. The hand measures it, and sets `--fitted`. */
function textSize({ text }: Face): string {
  const length = text.reduce((sum, paragraph) => sum + paragraph.length + 22, 0);
  return `${Math.min(1.04, Math.max(0.5, Math.sqrt(190 / length)))}em`;
}

export function CardFace({ face }: { face: Face | Card }): ReactNode {
  const images = useImages(face);
  const nameSize = Math.min(1.12, 23 / (face.name.length + face.manaCost.length * 0.85));
  const isPlainLand =
    face.supertypes.includes('basic') && face.makes.length === 1 && face.text.length <= 1;
  const isLegend = face.supertypes.includes('legendary');
  return (
    <span className={`face ${isLegend ? 'legend' : ''}`} style={frameStyle(face)}>
      <span className="face-title">
        <b style={{ fontSize: `${Math.max(0.66, nameSize)}em` }}>{titleOf(face)}</b>
        <span className="cost">
          <WithSymbols text={face.manaCost} />
        </span>
      </span>
      <Art face={face} />
      <span className="face-type">
        <span style={{ fontSize: `${Math.min(0.9, 26 / face.typeLine.length)}em` }}>
          {face.typeLine}
        </span>
      </span>
      <span className="face-text" style={{ fontSize: `var(--fitted, ${textSize(face)})` }}>
        {(isPlainLand ? [] : face.text).map((paragraph, index) => (
          <span key={index}>
            <WithSymbols text={paragraph} />
          </span>
        ))}
        {isPlainLand && (
          <span className="face-mana">
            <WithSymbols text={face.makes.map((letter) => `{${letter}}`).join('')} />
          </span>
        )}
      </span>
      {images && <small className="face-credit">{creditOf(images)}</small>}
      {face.corner !== null && <span className="face-corner">{face.corner}</span>}
    </span>
  );
}
