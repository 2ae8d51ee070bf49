/** The shape of what `expect` takes. */
import type { OptionalSchema } from 'valibot';
import { ZONES } from '../../model/words.ts';
import { isKeyword, isQuality } from '../naming/qualities.ts';
import { names } from './answers.ts';
import { named } from './json-schema.ts';
import { SEATS, type PlayerZone, type ZoneExpectation } from './scenario.ts';
import { about, bySeat, checked, count, either, fields, flag, life, listOf } from './values.ts';
import { manaPool, mapOf, mapped, nothing, oneOf, optional, seat, stepName } from './values.ts';
import { text, textLike, type Shape } from './values.ts';

export function byZone<Value>(
  shape: Shape<Value>,
): Record<PlayerZone, OptionalSchema<Shape<Value>, undefined>> {
  const zone = optional(shape);
  return { hand: zone, battlefield: zone, graveyard: zone, exile: zone, library: zone };
}

function wordsThatAre(test: (word: string) => boolean, what: string): Shape<string[]> {
  return listOf(checked(text, test, (word) => `has "${word}", which is not ${what}`));
}

const keywords = wordsThatAre(isKeyword, 'a supported keyword');
const qualities = wordsThatAre(isQuality, 'a type, a subtype, a supertype or a colour');

export const size = textLike(/^-?\d{1,7}\/-?\d{1,7}$/, '3/3');

const host = either<string | null>({
  null: nothing,
  boolean: mapped(
    checked(
      flag,
      (value) => !value,
      () => 'must be a name or none',
    ),
    () => null,
  ),
  other: mapped(text, (name) => (name === 'none' ? null : name)),
});

export const flagOrName = either<boolean | string>({ boolean: flag, other: text });

const cardExpectation = fields({
  zone: optional(oneOf(ZONES)),
  gone: optional(about('Nothing of this name is on the battlefield, or in `zone`.', flag)),
  controller: optional(seat),
  owner: optional(seat),
  pt: optional(about('Power and toughness, as in 3/3.', size)),
  tapped: optional(flag),
  damage: optional(count),
  counters: optional(about('Kinds that are left out are not checked.', mapOf(count))),
  attachedTo: optional(about('A name, or none.', host)),
  attacking: optional(about('true, false or the defender.', flagOrName)),
  blocking: optional(flag),
  token: optional(flag),
  transformed: optional(flag),
  faceDown: optional(flag),
  has: optional(about('Keywords that it has.', keywords)),
  lacks: optional(about('Keywords that it does not have.', keywords)),
  is: optional(about('Its types, subtypes, supertypes and colours.', qualities)),
  isNot: optional(qualities),
});

const zoneExpectation = about(
  'A count, counts by name, or a list of all that it holds.',
  either<ZoneExpectation>({ map: mapOf(count), list: names, other: count }),
);

function countOr<Other>(other: Shape<Other>): Shape<number | Other> {
  return either<number | Other>({ number: count, other });
}

const zoneCheck = named('zoneCheck', zoneExpectation);

const playerExpectation = fields({
  life: optional(life),
  poison: optional(count),
  mana: optional(about('The mana pool, or how much is in it.', countOr(manaPool))),
  sorceryTiming: optional(about('Whether the player could cast a sorcery now.', flag)),
  ...byZone(zoneCheck),
  command: optional(zoneCheck),
  sideboard: optional(zoneCheck),
});

export const expectation = fields({
  winner: optional(oneOf([...SEATS, 'draw', 'none'])),
  turn: optional(count),
  step: optional(stepName),
  stack: optional(about('A count, or every name from the top.', countOr(names))),
  cards: optional(about('By name: what one such object is like.', mapOf(cardExpectation))),
  ...bySeat(named('playerCheck', playerExpectation)),
});
