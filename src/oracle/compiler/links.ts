/** Checks what a face's abilities need of each other, and links them (CR 607). */
import type { Layout } from '../../model/definition/card.ts';
import type { Ability, CardFace } from '../../model/definition/index.ts';
import { wasPaid } from '../../model/definition/shorthand.ts';
import { contains, walk, type DefinitionNode } from '../../model/definition/walk.ts';
import { isSame } from '../parser/scope.ts';

/** Why the face makes no sense as a whole, if it does not. */
export function findFault(face: CardFace, layout: Layout): string | undefined {
  const { abilities, subtypes } = face;
  const nodes: DefinitionNode[] = [];
  walk(abilities, (node) => nodes.push(node));
  const has = (matches: (node: DefinitionNode) => boolean): boolean => nodes.some(matches);
  const hasKeyword = (keyword: string): boolean => has((node) => node.keyword === keyword);
  const chooses = (quality: string): boolean =>
    has((node) => node.effect === 'choose' && node.quality === quality);

  const readsChoice = (quality: string): boolean =>
    has((node) => node.test === 'chosen' && node.quality === quality);
  const unchosen = ['creatureType', 'landType', 'cardType', 'name'].some(
    (quality) => readsChoice(quality) && !chooses(quality),
  );
  const setsSubtype = has(({ change }) => change === 'chosenSubtype');
  if (unchosen || (setsSubtype && !chooses('creatureType') && !chooses('landType')))
    return 'no such type or name is chosen';
  if (has(({ effect }) => effect === 'again') && !has(({ effect }) => effect === 'repeat'))
    return 'it is unclear what is repeated';
  if (nodes.filter(({ measure }) => measure === 'asCast').length > 1)
    return 'only one thing can be measured as it is cast';
  if (
    has(({ effect }) => effect === 'keepSecret') !== has(({ effect }) => effect === 'revealSecret')
  )
    return 'what is secret must be revealed';
  if (readsMissingKickerX(face)) return 'X has no value here';
  if (has(({ measure }) => measure === 'chosenNumber') && !chooses('number'))
    return 'no number is chosen';
  const wordsOf = (matches: (node: DefinitionNode) => boolean): unknown[] =>
    [...new Set(nodes.filter(matches).map(({ word }) => word))].sort();
  if (
    !isSame(
      wordsOf(({ select }) => select === 'noted'),
      wordsOf(({ effect }) => effect === 'note'),
    )
  )
    return 'what is noted must be referred to';
  if (
    has(({ select }) => select === 'chosenPlayer') &&
    !chooses('player') &&
    !has(({ effect }) => effect === 'revealSecret')
  )
    return 'no player is chosen';
  // An object remembers one colour and one other choice.
  if (WORDS.filter(chooses).length > 1) return 'two such choices on one card are not implemented';
  const readsColor = has(
    (node) => (node.test === 'chosen' && node.quality === 'color') || node.output === 'chosenColor',
  );
  const setsColor = chooses('color') || has(({ effect }) => effect === 'forEachColor');
  if (readsColor && !setsColor) return 'no color is chosen';
  const becomesColor = has((node) => node.colors === 'chosen');
  if (becomesColor && !setsColor && !has(({ effect }) => effect === 'addMana'))
    return 'no color is chosen';
  if (
    has(readsExiled) &&
    !has(isExile) &&
    !hasKeyword('delve') &&
    !enchantsWhatItReturns(abilities)
  )
    return 'nothing is exiled with this card';
  if (
    has(
      (node) =>
        node.faceDown !== undefined && node.faceDown !== 'plain' && node.becomes !== undefined,
    )
  )
    return 'a face-down permanent with other characteristics is not implemented';
  if (has(({ effect, as }) => effect === 'search' && as === undefined))
    return 'nothing is done with what is found';
  const costs = abilities.flatMap((one) => ('means' in one ? one.means : [one]));
  const labels = costs.flatMap((one) =>
    one.ability === 'additionalCost' && one.optional ? [one.label ?? 'additional'] : [],
  );
  const asksOwn = (cost: string): boolean =>
    has(
      (node) =>
        (node.of as DefinitionNode | undefined)?.select === 'self' &&
        contains(node.filter, (test) => test.cost === cost),
    );
  if (
    asksOwn('kicker') &&
    !hasKeyword('kicker') &&
    !labels.some((label) => label.startsWith('kicker'))
  )
    return 'it has no kicker';
  const unoffered = ['additional', 'gift', 'bargain'].find(
    (label) => asksOwn(label) && labels.filter((one) => one === label).length !== 1,
  );
  if (unoffered !== undefined) return 'it has no such optional additional cost';
  const namedCosts = nodes.filter(
    ({ test, cost }) => test === 'paid' && String(cost).startsWith('{'),
  );
  if (namedCosts.some(({ cost }) => !abilities.some((one) => isCostOf(one, cost))))
    return 'it has no such alternative cost';
  if (has(isComparedWithItself)) return 'it is unclear what this is compared with';
  const hasChapters = abilities.some(
    (one) => one.ability === 'triggered' && one.label === 'chapter',
  );
  if (hasChapters !== subtypes.includes('Saga')) return 'just a Saga has chapters';
  if (subtypes.includes('Room') !== (layout === 'room')) return 'a Room has two doors';
  const preparesSelf = has(
    (node) =>
      node.mark === 'prepared' &&
      (node.effect === 'enter' || (node.what as DefinitionNode | undefined)?.select === 'self'),
  );
  if (preparesSelf && layout !== 'prepare') return 'it has no prepare spell';
  const enchants = abilities.filter(
    (one) => one.ability === 'keyword' && one.keyword === 'enchant',
  );
  if (enchants.length !== Number(subtypes.includes('Aura')))
    return 'just an Aura has one enchant ability';
  const transformsSelf = has(
    (node) => node.effect === 'transform' && (node.what as DefinitionNode).select === 'self',
  );
  const needsBack =
    transformsSelf && !subtypes.includes('Incubator') && !has(({ back }) => back !== undefined);
  if (
    (needsBack || has(({ guise }) => guise === 'transformed')) &&
    layout !== 'transform' &&
    layout !== 'modal'
  )
    return 'it has no other face';
  if (abilities.some(isUnheard)) return 'such a trigger in that zone is not implemented';
  if (abilities.some((one) => !grantsOnlyItself(one) && contains(one, borrowsLink)))
    return "an ability that it gives refers to this card's choices or exiles";
  return (['power', 'toughness'] as const)
    .filter(
      (stat) => typeof face[stat] === 'string' && !abilities.some((one) => defines(one, stat)),
    )
    .map((stat) => `nothing defines its ${stat}`)[0];
}

function isComparedWithItself({ select, of, filter }: DefinitionNode): boolean {
  const isOfItself = (test: DefinitionNode): boolean =>
    test.test === 'shares' && isSame(test.with, of);
  return select === 'among' && (filter as DefinitionNode[]).some(isOfItself);
}

function isCostOf(ability: Ability, mana: unknown): boolean {
  return ability.ability === 'alternativeCost' && ability.cost.mana === mana;
}

/** CR 607.2d: "the chosen type" is of the kind that the card has had chosen. */
export function linkChosenType(abilities: Ability[]): void {
  const chooses = (kind: string): boolean =>
    contains(abilities, ({ effect, quality }) => effect === 'choose' && quality === kind);
  const kind = ['creatureType', 'cardType', 'landType'].find(chooses);
  walk(abilities, (node) => {
    if (kind && node.test === 'chosen' && node.quality === 'creatureType') node.quality = kind;
  });
}
/** Names an alternative cost by its mana, where the text asks whether that cost was paid. */
export function linkPaidCosts(abilities: readonly Ability[]): Ability[] {
  return abilities.map((ability) => {
    if (ability.ability !== 'alternativeCost') return ability;
    const { mana } = ability.cost;
    const isAsked = contains(abilities, ({ test, cost }) => test === 'paid' && cost === mana);
    return isAsked ? { ...ability, label: mana } : ability;
  });
}

const WORDS = ['creatureType', 'landType', 'cardType', 'name', 'player', 'word', 'number'];

/** In a hand the rules listen only for the card's own discarding, and in exile they never look back. */
function isUnheard(ability: Ability): boolean {
  if (ability.ability !== 'triggered' || ability.zone === undefined) return false;
  const { zone, events } = ability;
  if (zone === 'hand')
    return events.some(({ on, subject }) => on !== 'discard' || subject?.select !== 'self');
  if (zone === 'graveyard')
    return events.some(
      ({ on, from, to }) =>
        on === 'counter' || (to !== 'graveyard' && (from ?? 'battlefield') !== 'battlefield'),
    );
  return events.some(
    ({ on, from }) => from !== undefined || on === 'sacrifice' || on === 'counter',
  );
}

function grantsOnlyItself(ability: Ability): boolean {
  return (
    ability.ability === 'static' &&
    ability.statics.every((one) => one.static === 'modify' && one.what.select === 'self')
  );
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

/** CR 607.2c. */
function enchantsWhatItReturns(abilities: readonly Ability[]): boolean {
  return contains(
    abilities,
    (node) => node.keyword === 'enchant' && contains(node, ({ test }) => test === 'linked'),
  );
}

function readsExiled({ test, created }: DefinitionNode): boolean {
  return test === 'linked' && created === undefined;
}

function isExile(node: DefinitionNode): boolean {
  if (node.effect === 'dig') return node.verb === 'exile';
  return (node.effect === 'move' || node.replace === 'zone') && node.to === 'exile';
}

/** CR 607.2a: if one ability refers to cards exiled with this, the exiling is marked for it. */
export function linkExiles(abilities: Ability[]): void {
  if (contains(abilities, (node) => node.test === 'linked' && node.created === true)) {
    walk(abilities, (node) => {
      if (node.effect === 'createTokens') node.linked = true;
    });
  }
  if (!contains(abilities, readsExiled)) return;
  const isEnchanted = enchantsWhatItReturns(abilities);
  walk(abilities, (node) => {
    if (isExile(node) || (isEnchanted && node.effect === 'move' && node.to === 'battlefield'))
      node.linked = true;
  });
}

/** CR 107.3m: a trigger of a kicked permanent may read X only if one of its costs has an X. */
function readsMissingKickerX({ abilities, manaCost = '' }: CardFace): boolean {
  const readsX = (one: Ability): boolean =>
    one.ability === 'triggered' &&
    isSame(one.if, wasPaid('kicker')) &&
    contains(one, ({ measure }) => measure === 'x') &&
    !contains(one, ({ effect, announcesX }) => effect === 'defineX' || announcesX === true);
  const kickers = abilities.filter((one) => one.ability === 'keyword' && one.keyword === 'kicker');
  return (
    abilities.some(readsX) &&
    !manaCost.includes('X') &&
    !contains(kickers, ({ mana }) => String(mana).includes('X'))
  );
}
