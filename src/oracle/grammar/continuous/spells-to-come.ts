/** Effects on spells that are yet to be cast. */
import type {
  Ability,
  AlternativeCost,
  Cost,
  EventPattern,
} from '../../../model/definition/index.ts';
import {
  all,
  among,
  CANDIDATE,
  comparing,
  controllerOf,
  exists,
  inZone,
  is,
  not,
  ofType,
  such,
  YOU,
} from '../../../model/definition/shorthand.ts';
import { contains } from '../../../model/definition/walk.ts';
import { literal, oneOf, Phrase, phrase, rule } from '../../parser/phrase.ts';
import { Scope, type Things, isSame } from '../../parser/scope.ts';
import { costAction } from '../costs.ts';
import { granted } from '../keywords/index.ts';
import {
  anyOf,
  anywhere,
  filterOf,
  narrowed,
  plural,
  singular,
  type Description,
} from '../nouns/descriptions.ts';
import { group } from '../nouns/objects.ts';
import { agreeWith } from '../nouns/players.ts';
import type { Continuous } from './replacements.ts';
import { restriction, type StaticsFor } from './restrictions.ts';

/** "The next Giant spell you cast": those before which as many were cast this turn as have been now. */
export const nextSpell: Phrase<Things> = rule(() =>
  phrase`the next ${singular}`.map(([described], scope) => {
    const filter = filterOf(described, scope);
    const event: EventPattern = { on: 'cast', subject: all(filter) };
    const [soFar, as] = [{ measure: 'history', event, of: 'events' } as const, scope.newRef()];
    scope.preludes = [
      ...scope.preludes,
      { effect: 'pickNumber', player: YOU, min: soFar, max: soFar, as },
    ];
    const isNext = such(
      comparing({ ...soFar, before: CANDIDATE }, '=', { measure: 'bound', ref: as }),
    );
    return { selector: all([...filter, isNext]), nouns: described.nouns, plural: false };
  }),
);

export const spellsThisTurn: Phrase<Continuous> = rule(() => {
  const spells = oneOf<Things>(nextSpell, group).map((things, scope) => {
    scope.require(
      things.nouns[0] === 'spell' && contains(things.selector, ({ test }) => test === 'cast'),
      'these must be spells that a player casts',
    );
    agreeWith(things, scope);
    return things;
  });
  const quickly = literal('can be cast as though it|they had flash').means<StaticsFor>(
    ({ selector }) => [{ static: 'flash', what: selector }],
  );
  return phrase`${spells} this turn ${oneOf(restriction, quickly)}`.map(([things, said], scope) => {
    const statics = said(things, scope);
    const isOfCasting = statics.every((one) => one.static === 'cost' || one.static === 'flash');
    scope.require(isOfCasting || things.plural, 'this lasts longer than the casting');
    return { statics, until: 'endOfTurn' };
  });
});

/** CR 118.9: an alternative cost for other spells, which the cards have wherever they could be cast from. */
export const otherCosts: Phrase<Continuous> = rule(() =>
  oneOf<[Cost, Description]>(
    phrase`you may ${costAction} rather than pay the mana cost for ${plural}`,
    phrase`you may cast ${plural} without paying their mana costs`.map(([spells]) => [
      {},
      narrowed(spells, { test: 'cast', by: YOU }),
    ]),
  ).map(([cost, spells], scope) => {
    const casting = spells.filter.filter((test) => test.test === 'cast');
    scope.require(
      scope.kind === 'static' && isSame(casting, [{ test: 'cast', by: YOU }]),
      'these must be any such spells that you cast',
    );
    return givingCosts(spells, [{ ability: 'alternativeCost', label: 'other cost', cost }], scope);
  }),
);

/** "Creature spells you cast have emerge": ways to cast them, which the cards have wherever they are. */
export const grantedCosts: Phrase<Continuous> = rule(() => {
  const spells = oneOf(
    plural,
    phrase`each ${singular}`.map(([described]) => described),
  );
  const abilities = oneOf<Ability[]>(
    granted,
    literal('emerge for its mana cost').means([
      { ability: 'alternativeCost', label: 'emerge', cost: { emerge: true }, plusManaCost: true },
    ]),
  );
  return phrase`${spells} has|have ${abilities}`.map(([described, given], scope) => {
    const ways = given.flatMap((one) => ('means' in one ? one.means : [one]));
    const costs = ways
      .filter((one) => one.ability === 'alternativeCost')
      .filter(({ zone, guise }) => (zone ?? guise) === undefined);
    const isPlain =
      costs.length > 0 &&
      costs.length === ways.length &&
      !costs.some(({ label }) => label === 'overload' || label === 'cleave' || label === 'awaken');
    scope.require(isPlain && described.nouns[0] === 'spell', '"have" does not agree with this');
    return givingCosts(
      described,
      costs.map((cost) => ({ label: 'other cost', ...cost })),
      scope,
    );
  });
});

function givingCosts(
  spells: Description,
  costs: readonly AlternativeCost[],
  scope: Scope,
): Continuous {
  const casting = spells.filter.filter((test) => test.test === 'cast');
  scope.require(
    scope.kind === 'static' &&
      (casting.length === 0 || isSame(casting, [{ test: 'cast', by: YOU }])),
    'these must be any such spells',
  );
  const qualities = anywhere(filterOf(spells, scope)).filter(({ test }) => test !== 'cast');
  const zones = anyOf(
    (['hand', 'library', 'graveyard', 'exile', 'command'] as const).map((zone) => [inZone(zone)]),
  );
  const isYours = exists(among(YOU, [is(controllerOf({ select: 'giver' }))]));
  const abilities = costs.map((cost): Ability => {
    if (casting.length === 0) return cost;
    return { ...cost, if: cost.if ? { check: 'all', of: [isYours, cost.if] } : isYours };
  });
  return {
    statics: [
      {
        static: 'modify',
        what: all([...zones, not(ofType('land')), ...qualities]),
        changes: [{ change: 'gain', abilities }],
      },
    ],
  };
}
