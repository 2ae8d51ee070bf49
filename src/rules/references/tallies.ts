/** The amounts that the rules define by name: devotion, party and the like. */

import type { Figure, Variety } from '../../model/definition/index.ts';
import type { PlayerId } from '../../model/ids.ts';
import { coloredSymbols } from '../../model/mana.ts';
import { BASIC_LAND_TYPES, CREATURE_TYPES } from '../../model/subtypes.ts';
import { CARD_TYPES, SUPERTYPES } from '../../model/words.ts';
import {
  type Characteristics,
  Type,
  creatureTypesOf,
  hasSubtype,
  wordsOf,
} from '../../state/characteristics.ts';
import { collect, countBits, distinct, NONE } from '../../state/lists.ts';
import type { GameObject } from '../../state/objects.ts';
import { match } from '../matching.ts';
import { amountOf } from '../mana/pool.ts';
import type { Rules } from '../rules.ts';
import { statOf } from './amounts.ts';

function kindsOf(
  game: Rules,
  object: GameObject,
  variety: Exclude<Variety, 'cardType'>,
): readonly unknown[] {
  const traits = game.traits(object);
  switch (variety) {
    case 'landType':
      return traits.subtypes.filter((subtype) => BASIC_LAND_TYPES.includes(subtype));
    case 'creatureType':
      return traits.allCreatureTypes ? CREATURE_TYPES : creatureTypesOf(traits);
    // CR 201.2b.
    case 'name':
      return traits.name === '' ? NONE : [traits.name];
    case 'typeWord':
      return [
        ...wordsOf(SUPERTYPES, traits.supertypes),
        ...wordsOf(CARD_TYPES, traits.types),
        ...traits.subtypes,
        ...(traits.allCreatureTypes ? CREATURE_TYPES : []),
      ];
    case 'counter':
      return object.counters.map(({ counter }) => counter);
    default:
      return [statOf(game, object, variety)];
  }
}

export function countKinds(game: Rules, objects: readonly GameObject[], variety: Variety): number {
  if (variety !== 'cardType')
    return distinct(collect(objects, (object) => kindsOf(game, object, variety))).length;
  return countBits(objects.reduce((types, object) => types | game.traits(object).types, 0));
}

export function mostOfOneType(game: Rules, objects: readonly GameObject[]): number {
  const counts = new Map<unknown, number>();
  for (const type of collect(objects, (object) => kindsOf(game, object, 'creatureType')))
    counts.set(type, (counts.get(type) ?? 0) + 1);
  return Math.max(0, ...counts.values());
}

function permanentsOf(game: Rules, player: PlayerId): Characteristics[] {
  return game.battlefield
    .map((id) => game.object(id))
    .filter((permanent) => game.controllerOf(permanent) === player)
    .map((permanent) => game.traits(permanent));
}

/** CR 700.5. */
export function devotionOf(game: Rules, player: PlayerId, colors: number): number {
  return countSymbols(permanentsOf(game, player), colors);
}

/** The mana symbols in their mana costs that are of any of the colours (CR 107.4e). */
export function countSymbols(objects: readonly Characteristics[], colors: number): number {
  const symbols = collect(objects, ({ cost }) => (cost === null ? NONE : coloredSymbols(cost)));
  return symbols.filter((types) => types & colors).length;
}

const PARTY = ['Cleric', 'Rogue', 'Warrior', 'Wizard'];

/** CR 700.8, 700.8b: each creature fills one place, so that the most are filled. */
export function partySize(game: Rules, player: PlayerId): number {
  const creatures = permanentsOf(game, player).filter(({ types }) => types & Type.Creature);
  const filled: string[] = [];
  for (const role of PARTY) {
    const roles = [...filled, role];
    const fits = (creature: number, place: number): boolean =>
      hasSubtype(creatures[creature]!, roles[place]!);
    if (match(roles.length, creatures.length, fits) !== null) filled.push(role);
  }
  return filled.length;
}

export function figureOf(game: Rules, player: PlayerId, figure: Figure): number {
  if (figure === 'mostLife') return Math.max(...game.apnap().map((one) => game.player(one).life));
  if (figure === 'playersOut') return game.state.players.length - game.apnap().length;
  if (figure === 'identityColors') return countBits(game.player(player).identity);

  if (figure === 'minimumDeck') return minimumDeck(game);
  if (figure === 'startingLife') return game.ruleset.definition.startingLife;
  return figure === 'unspentMana'
    ? amountOf(game.player(player).pool)
    : game.player(player)[figure];
}

/** CR 100.2a, 100.2b. A ruleset that asks for less than a limited deck sets no real minimum. */
function minimumDeck({ ruleset }: Rules): number {
  const [limited, constructed] = [40, 60];
  const { min } = ruleset.definition.deck;
  return min < limited ? constructed : min;
}
