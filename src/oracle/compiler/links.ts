/** Checks what a face's abilities need of each other, and links them (CR 607). */
import type { Ability, CardFace } from '../../model/definition/index.ts';
import { contains, walk, type DefinitionNode } from '../../model/definition/walk.ts';

/** Why the face makes no sense as a whole, if it does not. */
export function findFault(face: CardFace, hasBack: boolean): string | undefined {
  const { abilities, subtypes } = face;
  const has = (matches: (node: DefinitionNode) => boolean): boolean => contains(abilities, matches);
  const hasKeyword = (keyword: string): boolean => has((node) => node.keyword === keyword);
  const chooses = (quality: string): boolean =>
    has((node) => node.effect === 'choose' && node.quality === quality);

  const readsType = has((node) => node.test === 'chosen' && node.quality === 'creatureType');
  if (readsType && !chooses('creatureType')) return 'no creature type is chosen';
  const readsColor = has(
    (node) => (node.test === 'chosen' && node.quality === 'color') || node.output === 'chosenColor',
  );
  const setsColor = chooses('color') || has(({ effect }) => effect === 'forEachColor');
  if (readsColor && !setsColor) return 'no color is chosen';
  const becomesColor = has((node) => node.colors === 'chosen');
  if (becomesColor && !setsColor && !has(({ effect }) => effect === 'addMana'))
    return 'no color is chosen';
  if (has((node) => node.test === 'linked') && !has(isExile))
    return 'nothing is exiled with this card';
  if (has((node) => node.cost === 'kicker') && !hasKeyword('kicker')) return 'it has no kicker';
  const optionalCosts = abilities.filter((one) => one.ability === 'additionalCost' && one.optional);
  if (has((node) => node.cost === 'additional') && optionalCosts.length !== 1) {
    return 'it has no optional additional cost';
  }
  const enchants = abilities.filter(
    (one) => one.ability === 'keyword' && one.keyword === 'enchant',
  );
  if (enchants.length !== Number(subtypes.includes('Aura')))
    return 'just an Aura has one enchant ability';
  const transformsSelf = has(
    (node) => node.effect === 'transform' && (node.what as DefinitionNode).select === 'self',
  );
  if (transformsSelf && !hasBack) return 'it has no other face';
  const outOfPlace = (one: Ability): boolean => one.ability === 'triggered' && one.zone === 'hand';
  if (abilities.some(outOfPlace)) return 'a trigger in a hand is not implemented';
  return (['power', 'toughness'] as const)
    .filter((stat) => face[stat] === '*' && !abilities.some((one) => defines(one, stat)))
    .map((stat) => `nothing defines its ${stat}`)[0];
}

function defines(ability: Ability, stat: string): boolean {
  return (
    ability.ability === 'static' &&
    ability.defining === true &&
    contains(ability, (node) => node.change === 'base' && stat in node)
  );
}

function isExile(node: DefinitionNode): boolean {
  return node.effect === 'move' && node.to === 'exile';
}

/** CR 607.2a: if one ability refers to cards exiled with this, the exiling is marked for it. */
export function linkExiles(abilities: Ability[]): void {
  if (!contains(abilities, (node) => node.test === 'linked')) return;
  walk(abilities, (node) => {
    if (isExile(node)) node.linked = true;
  });
}
