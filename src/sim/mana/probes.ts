/**
 * Makes a deck into one that tests only its mana. Lands and the spells that find or make mana stay
 * as they are. Every other spell keeps its cost and loses the rest, so the rules offer it exactly
 * when it can be paid for, with or without a target.
 */
import type { Ability, CardDefinition, CardFace } from '../../model/definition/index.ts';
import { contains } from '../../model/definition/walk.ts';
import { manaValueOf, parseManaCost } from '../../model/mana.ts';
import type { DeckList } from '../match.ts';
import { isLand, landFaceOf, searchesForLand } from './sources.ts';

/** Each spell gets a way to be cast for generic mana. It is offered when only colours could fail. */
export const ANY_COLOR = 'any colour';

const DEAREST_CANTRIP = 2;
const PAYING_KEYWORDS: readonly string[] = ['convoke', 'improvise', 'delve', 'affinity'];

export function costOf({ manaCost }: CardFace): number | undefined {
  const cost = manaCost === undefined ? undefined : parseManaCost(manaCost);
  return cost && manaValueOf(cost);
}

function makesMana(abilities: readonly Ability[]): boolean {
  return contains(
    abilities,
    (node) =>
      node.effect === 'addMana' ||
      node.static === 'extraLands' ||
      (node.static === 'cost' &&
        (node.amount as number) < 0 &&
        !contains(node.what, ({ select }) => select === 'self')),
  );
}

/** What a player would cast for the sake of their mana: ramp, and cheap spells that draw. */
export function roleOf({ faces: [front] }: CardDefinition): 'ramp' | 'cantrip' | undefined {
  const { abilities, manaCost = '{X}' } = front;
  const spell = abilities.find((ability) => ability.ability === 'spell');
  const needsMore = abilities.some(
    (ability) => ability.ability === 'additionalCost' && !ability.optional,
  );
  if (needsMore || spell?.targets !== undefined || manaCost.includes('X')) return undefined;
  const working = abilities.filter((one) => one.ability !== 'keyword' && !('zone' in one));
  // A ritual's mana would be gone before the turn that is asked about.
  if (searchesForLand(working) || (spell === undefined && makesMana(working))) return 'ramp';
  const draws = spell?.effects.some(({ effect }) => effect === 'draw');
  return draws && costOf(front)! <= DEAREST_CANTRIP ? 'cantrip' : undefined;
}

function bearsOnCost(ability: Ability): boolean {
  if (ability.ability === 'keyword') {
    return PAYING_KEYWORDS.includes(ability.keyword) || searchesForLand(ability);
  }
  return (
    ability.ability === 'static' &&
    ability.statics.every((rule) => rule.static === 'cost' && rule.what.select === 'self')
  );
}

/** As a sorcery it is offered once a turn, and X is 1. */
function costOnly(face: CardFace): CardFace {
  return {
    ...face,
    manaCost: face.manaCost?.replaceAll('{X}', '{1}'),
    types: face.types.map((type) => (type === 'instant' ? 'sorcery' : type)),
    subtypes: face.subtypes.filter((subtype) => subtype !== 'Aura'),
    abilities: face.abilities.filter(bearsOnCost),
  };
}

function probeOf(card: CardDefinition): CardDefinition {
  if (isLand(card)) return card;
  const face = roleOf(card) ? card.faces[0] : costOnly(card.faces[0]);
  const cost = costOf(face);
  const anyColor: Ability[] =
    cost === undefined
      ? []
      : [{ ability: 'alternativeCost', label: ANY_COLOR, cost: { mana: `{${cost}}` } }];
  const front = { ...face, abilities: [...face.abilities, ...anyColor] };
  const land = landFaceOf(card);
  return land ? { ...card, faces: [front, land] } : { ...card, layout: 'normal', faces: [front] };
}

export function probesOf(deck: DeckList): DeckList {
  const probes = new Map([...new Set(deck)].map((card) => [card, probeOf(card)]));
  return deck.map((card) => probes.get(card)!);
}
