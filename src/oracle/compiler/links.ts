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
  if (abilities.some(isUnheard)) return 'such a trigger in that zone is not implemented';
  if (has(borrowsLink)) return "an ability that it gives refers to this card's choices or exiles";
  return (['power', 'toughness'] as const)
    .filter((stat) => face[stat] === '*' && !abilities.some((one) => defines(one, stat)))
    .map((stat) => `nothing defines its ${stat}`)[0];
}

/** Off the battlefield, the rules listen only from a graveyard, and never look back. */
function isUnheard(ability: Ability): boolean {
  if (ability.ability !== 'triggered' || ability.zone === undefined) return false;
  const looksBack = ability.events.some(
    ({ on, from }) => from !== undefined || on === 'sacrifice' || on === 'counter',
  );
  return ability.zone === 'hand' || looksBack;
}

/** A granted keyword is given the choice (CR 607.2d); any other ability would read its bearer's. */
function borrowsLink(node: DefinitionNode): boolean {
  if (node.change !== 'gain' && !('face' in node)) return false;
  const given = ('face' in node ? (node.face as CardFace).abilities : node.abilities) as Ability[];
  const others = given.filter(({ ability }) => ability !== 'keyword' || 'face' in node);
  const readsLink = contains(
    others,
    ({ test, output }) => test === 'chosen' || test === 'linked' || output === 'chosenColor',
  );
  return readsLink && !contains(others, ({ effect }) => effect === 'choose');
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
