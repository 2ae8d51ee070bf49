/** What a card does for a deck's mana, read from its definition. It only guides choices. */
import type { CardDefinition, CardFace, Effect } from '../../model/definition/index.ts';
import { contains, walk, type DefinitionNode } from '../../model/definition/walk.ts';
import { ALL_COLORS, SNOW, manaBit } from '../../model/mana.ts';
import { BASIC_LAND_TYPES } from '../../model/subtypes.ts';
import { MANA_TYPES } from '../../model/words.ts';
import type { DeckList } from '../match.ts';

/** CR 305.6. */
export function colorOfLandType(subtype: string): number {
  const index = BASIC_LAND_TYPES.indexOf(subtype);
  return index < 0 ? 0 : manaBit(MANA_TYPES[index]!);
}

export function isLand({ faces }: CardDefinition): boolean {
  return faces[0].types.includes('land');
}

/** The face as which the card can be played as a land: its front, or the back of a modal card. */
export function landFaceOf({ faces, layout }: CardDefinition): CardFace | undefined {
  const playable = layout === 'modal' ? faces : [faces[0]];
  return playable.find(({ types }) => types.includes('land'));
}

function namesLand({ test, type, subtype }: DefinitionNode): boolean {
  if (test === 'subtype') return colorOfLandType(subtype as string) !== 0;
  return test === 'type' && type === 'land';
}

function isLandSearch({ effect, keyword, filter }: DefinitionNode): boolean {
  if (effect !== 'search' && keyword !== 'cycling') return false;
  return contains(filter, namesLand) && !contains(filter, ({ test }) => test === 'not');
}

/** Whether a piece of a definition searches for a land. Landcycling does (CR 702.29e). */
export function searchesForLand(piece: unknown): boolean {
  return contains(piece, isLandSearch);
}

/** The mana of a Treasure that it may make some day does not count. */
export function colorsOfFace({ subtypes, supertypes, abilities }: CardFace): number {
  let mask = subtypes.reduce((colors, subtype) => colors | colorOfLandType(subtype), 0);
  const own = abilities.filter((ability) => !contains(ability, (node) => 'token' in node));
  walk(own, (node) => {
    if (node.change === 'chosenSubtype') mask |= ALL_COLORS;
    if (node.effect !== 'addMana') return;
    const { mana } = node as unknown as Extract<Effect, { effect: 'addMana' }>;
    if (mana.output === 'options') for (const type of mana.options.flat()) mask |= manaBit(type);
    else if (mana.output === 'combination') for (const type of mana.types) mask |= manaBit(type);
    else mask |= ALL_COLORS;
  });
  return mask !== 0 && supertypes.includes('snow') ? mask | SNOW : mask;
}

/** The types of mana that a card makes, or that the lands which it finds in this deck make. */
export function colorsMadeBy(card: CardDefinition, deck: DeckList): number {
  const face = landFaceOf(card) ?? card.faces[0];
  let mask = colorsOfFace(face);
  walk(face.abilities, (node) => {
    if (node.effect !== 'search' || !isLandSearch(node)) return;
    const { filter } = node;
    const wantsBasic = contains(filter, ({ supertype }) => supertype === 'basic');
    const wantsType = contains(filter, ({ test }) => test === 'subtype');
    for (const { faces } of new Set(deck.filter(isLand))) {
      const { supertypes, subtypes } = faces[0];
      const hasType = contains(filter, ({ subtype }) => subtypes.includes(subtype as string));
      if ((wantsBasic && !supertypes.includes('basic')) || (wantsType && !hasType)) continue;
      mask |= colorsOfFace(faces[0]);
    }
  });
  return mask;
}

/** Whether a land gives mana on the turn that it is played. For `depends`, only the rules can say. */
export function speedOf({ abilities }: CardFace): 'untapped' | 'tapped' | 'depends' {
  const tapping = abilities.find((ability) =>
    contains(ability, ({ effect, tapped }) => effect === 'enter' && tapped === true),
  );
  if (tapping === undefined) {
    const makesMana = contains(abilities, ({ effect }) => effect === 'addMana');
    const fetchesTapped = contains(
      abilities,
      ({ effect, tapped }) => effect === 'move' && !!tapped,
    );
    return fetchesTapped && !makesMana ? 'tapped' : 'untapped';
  }
  if (contains(tapping, ({ effect }) => effect === 'payLife')) return 'untapped';
  return contains(tapping, (node) => 'check' in node) ? 'depends' : 'tapped';
}
