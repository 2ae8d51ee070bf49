/** CR 702.124: which two cards can be commanders together. */
import type { DefinedKeyword } from './abilities.ts';
import type { CardDefinition, CardFace } from './card.ts';

function keywordsOf({ abilities }: CardFace): DefinedKeyword[] {
  return abilities.filter((ability) => 'means' in ability);
}

export function isBackground({ supertypes, subtypes }: CardFace): boolean {
  return supertypes.includes('legendary') && subtypes.includes('Background');
}

function isDoctor({ supertypes, subtypes }: CardFace): boolean {
  return supertypes.includes('legendary') && subtypes.join(' ') === 'Time Lord Doctor';
}

function invites(face: CardFace, other: CardFace): boolean {
  const otherHas = (name: string, words: string | undefined): boolean =>
    keywordsOf(other).some((keyword) => keyword.name === name && keyword.terms?.words === words);
  return keywordsOf(face).some(({ name, terms }) => {
    // CR 702.124h, 702.124i.
    if (name === 'partner') return otherHas(name, terms?.words);
    // CR 702.124j.
    if (name === 'partner with') return terms?.words === other.name && otherHas(name, face.name);
    // CR 702.124k, 702.124m.
    if (name === 'choose a background') return isBackground(other);
    return name === "doctor's companion" && isDoctor(other);
  });
}

export function canCommandTogether(one: CardDefinition, other: CardDefinition): boolean {
  return invites(one.faces[0], other.faces[0]) || invites(other.faces[0], one.faces[0]);
}
