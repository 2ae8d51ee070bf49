/** Statements that hold for a time. A static ability makes them, and so can a resolving spell. */
import type { Ability, Change, Selector, Static } from '../../../model/definition/index.ts';
import type { Amount, Filter } from '../../../model/definition/references.ts';
import {
  all,
  bound,
  CANDIDATE,
  comparing,
  inZone,
  OPPONENTS,
  SELF,
  status,
  such,
  YOU,
} from '../../../model/definition/shorthand.ts';
import { contains, type DefinitionNode } from '../../../model/definition/walk.ts';
import { ZONES } from '../../../model/words.ts';
import {
  here,
  listOf,
  literal,
  oneOf,
  phrase,
  rule,
  words,
  type Phrase,
} from '../../parser/phrase.ts';
import { isSame, type Mention, type Scope, type Things } from '../../parser/scope.ts';
import { equalTo } from '../amounts.ts';
import { ordinal } from '../lexicon.ts';
import { anyOf, filterOf, singular } from '../nouns/descriptions.ts';
import { acting, objects, recipients, sharedQualifier, type Group } from '../nouns/objects.ts';
import { agreeWith, objectPossessor } from '../nouns/players.ts';
import { pronoun } from '../nouns/pronouns.ts';
import { LOSES_OTHERS, LOSES_OTHER_TYPES, change } from './changes.ts';
import { costRules } from './cost-rules.ts';
import { groupRules } from './group-rules.ts';
import { lifeRules } from './life-rules.ts';
import { manaRules } from './mana-rules.ts';
import { castingAgain, permission } from './permissions.ts';
import { playerRules } from './player-rules.ts';
import { type Continuous, entering, manner, replacement } from './replacements.ts';
import { restriction, type StaticsFor } from './restrictions.ts';
import { attackRule } from './attack-rules.ts';
import { ruling } from './rulings.ts';
import { grantedCosts, otherCosts, spellsThisTurn } from './spells-to-come.ts';
import { triggerRules } from './trigger-rules.ts';
import { loyaltyRules } from './loyalty.ts';

export type { Continuous };

/** "The second spell you cast each turn". */
export const nthSpell: Phrase<Things> = rule(() => {
  const turns = words<Filter>({
    'each turn': [],
    'during each of your turns': [such({ check: 'turn', of: YOU })],
  });
  return phrase`the ${ordinal} ${singular} ${turns}`.map(([nth, described, time], scope) => {
    const filter = filterOf(described, scope);
    scope.require(
      filter.some(({ test }) => test === 'cast'),
      'this must be a spell that a player casts',
    );
    const earlier: Amount = {
      measure: 'history',
      event: { on: 'cast', subject: all(filter) },
      of: 'events',
      before: CANDIDATE,
    };
    return {
      selector: all([...filter, ...time, such(comparing(earlier, '=', nth - 1))]),
      nouns: described.nouns,
      plural: false,
    };
  });
});

/** After "each creature", "its" is each one's own. */
export const subject: Phrase<Things> = rule(() =>
  oneOf(recipients, sharedQualifier, nthSpell).map((things, scope) => {
    agreeWith(things, scope);
    if ((things as Group).each && things.nouns[0] !== 'player') {
      scope.mention({ selector: CANDIDATE, nouns: things.nouns, plural: false });
    }
    return things;
  }),
);

/** CR 702.11d, 702.16: what protects a player is a rule, since a player has no text. */
function protecting(player: Selector, one: Change): Static[] {
  const abilities = one.change === 'gain' ? one.abilities : [];
  return abilities.flatMap((ability): Static[] => {
    if (
      ability.ability !== 'keyword' ||
      (ability.keyword !== 'protection' && ability.keyword !== 'hexproof from')
    )
      return [];
    return [
      {
        static: 'rule',
        what: player,
        rule: ability.keyword === 'protection' ? 'protection' : 'hexproofFrom',
        by: ability.filter,
      },
    ];
  });
}

function isPlayerKeyword(one: Change): boolean {
  const protective = ['hexproof', 'shroud'];
  return (
    one.change === 'gain' &&
    one.abilities.every(
      (ability) => ability.ability === 'keyword' && protective.includes(ability.keyword),
    )
  );
}

/** The keywords that the rules look for on a spell, and those that they look for nowhere else. */
const ON_SPELLS = [
  'flash',
  'convoke',
  'conspire',
  'affinity',
  'improvise',
  'delve',
  'split second',
  'wither',
  'infect',
  'lifelink',
  'deathtouch',
];
const ONLY_FOR_CASTING = [
  'flash',
  'convoke',
  'conspire',
  'affinity',
  'kicker',
  'flashback',
  'madness',
  'evoke',
  'plot',
  'cycling',
  'enchant',
  'improvise',
  'delve',
];

function worksFromStack(ability: Ability): boolean {
  return ability.ability === 'triggered' && ability.zone === 'stack';
}

function worksOnPermanent(ability: Ability): boolean {
  const isCost = ability.ability === 'additionalCost' || ability.ability === 'alternativeCost';
  return !isCost && !('zone' in ability);
}

/** CR 113.6j: whether the keyword is one that works in the zone that the cards are in. */
function worksOnCards(ability: Ability, { selector }: Things, scope: Scope): boolean {
  const target = scope.targets.find(({ ref }) => isSame(selector, bound(ref)));
  const isIn = (zone: unknown): boolean =>
    contains(target ?? selector, (node) => node.test === 'zone' && node.zone === zone);
  if (ability.ability === 'keyword' && ability.keyword === 'cycling') return isIn('hand');
  if (ability.ability === 'keyword' && ability.keyword === 'flash')
    return isIn('hand') && isIn('stack');
  if (!('means' in ability) || ability.means.length === 0) return false;
  return ability.means.every(
    (one) =>
      (one.ability === 'activated' || ability.name === 'miracle' || ability.name === 'escape') &&
      'zone' in one &&
      !('special' in one) &&
      isIn(one.zone),
  );
}

function isOpponent(node: DefinitionNode): boolean {
  return isSame(node as Selector, OPPONENTS);
}

function isYourControl({ test, player, by }: DefinitionNode): boolean {
  return (test === 'controller' || test === 'cast') && isSame((player ?? by) as Selector, YOU);
}

function modifying(things: Things, changes: Change[], scope: Scope): Static[] {
  if (changes.length === 0) return [];
  if (
    things.nouns[0] === 'card' &&
    changes.every(
      (one) =>
        one.change === 'gain' &&
        one.abilities.every((ability) => worksOnCards(ability, things, scope)),
    )
  )
    return [{ static: 'modify', what: acting(things, scope), changes }];
  const what = acting(things, scope, 'permanent', 'spell', 'player');
  const [first, ...others] = what.select === 'union' ? what.of : [what];
  const shields = first === YOU ? changes.flatMap((one) => protecting(YOU, one)) : [];
  if (
    shields.length > 0 &&
    changes.length === 1 &&
    changes[0]!.change === 'gain' &&
    changes[0].abilities.length === shields.length
  )
    return [
      ...shields,
      ...others.map((permanents): Static => ({ static: 'modify', what: permanents, changes })),
    ];
  scope.require(
    !things.nouns.includes('player') || changes.every(isPlayerKeyword),
    'a player cannot have that',
  );
  const isSpell = things.nouns[0] === 'spell';
  // CR 400.7a: what a creature spell gains, the permanent that it becomes has.
  const willEnter = isSpell && what.select === 'bound' && things.nouns.includes('creature');
  const granted = changes.flatMap((one) => (one.change === 'gain' ? one.abilities : []));
  const works = (ability: Ability): boolean => {
    if (willEnter && ability.ability !== 'keyword') return worksOnPermanent(ability);
    if (willEnter && 'means' in ability && ability.means.every(worksOnPermanent))
      // Its counters depend on the types of the card that has it.
      return ability.name !== 'sunburst';
    if (
      willEnter &&
      'keyword' in ability &&
      !('means' in ability) &&
      !ONLY_FOR_CASTING.includes(ability.keyword)
    )
      return true;
    if ('means' in ability)
      return isSpell
        ? ['casualty', 'rebound'].includes(ability.name) || ability.means.every(worksFromStack)
        : ability.means.every(worksOnPermanent);
    const keyword = ability.ability === 'keyword' ? ability.keyword : '';
    if (keyword === 'enchant' && what === SELF) return true;
    return isSpell ? ON_SPELLS.includes(keyword) : !ONLY_FOR_CASTING.includes(keyword);
  };
  scope.require(granted.every(works), 'that ability would do nothing there');
  // CR 109.5: a keyword reads "your" from its bearer, where the text means its own controller.
  const saysYour = granted.some((one) => one.ability === 'keyword' && contains(one, isOpponent));
  const target = scope.targets.find(({ ref }) => isSame(what, bound(ref)));
  const isYours = /^(self|you)$/.test(what.select) || contains(target ?? what, isYourControl);
  scope.require(!saysYour || isYours, '"your opponents" on what is not yours is not implemented');
  // CR 604.3: but its colours may be defined so.
  const isColor = changes.every(({ change }) => change === 'setColors');
  scope.require(
    !isSpell || what.select !== 'self' || scope.kind !== 'static' || isColor,
    'a spell cannot change itself so',
  );
  const copiesItself = changes.some(
    (one) => one.change === 'copy' && (one.of === CANDIDATE || isSame(one.of, what)),
  );
  scope.require(!copiesItself, 'it is unclear what is copied');
  const perObject = contains(changes, (node) => node.measure === 'stat' && node.of === CANDIDATE);
  scope.require(
    !perObject || scope.kind === 'static',
    'a separate amount for each is not implemented',
  );
  // The layers change permanents and cards in other zones in separate passes.
  const isOfCards = (part: Selector): boolean =>
    part.select === 'all' && part.filter.some((test) => isSame(test, status('card')));
  if (what.select === 'union' && what.of.some(isOfCards))
    return what.of.map((part) => ({ static: 'modify', what: part, changes }));
  return [{ static: 'modify', what, changes }];
}

function withOnlyGivenTypes(changes: Change[]): Change[] {
  if (!changes.includes(LOSES_OTHER_TYPES)) return changes;
  return changes
    .filter((one) => one !== LOSES_OTHER_TYPES)
    .map((one) =>
      one.change === 'addTypes' && one.types && !one.subtypes
        ? { change: 'setTypes', types: one.types }
        : one,
    );
}
/** "Get +1/+1 and can't block". */
export const predicates: Phrase<(things: Things, scope: Scope) => Continuous> = rule(() => {
  const predicate = oneOf<Change[] | StaticsFor>(
    change,
    restriction,
    castingAgain,
    phrase`enter[s] ${manner}`.map(([effect]): StaticsFor => (things, scope) => {
      scope.require(
        things.nouns[0] === 'permanent' ||
          (things.nouns[0] === 'spell' &&
            (things.selector.select === 'bound' ||
              (things.selector === SELF && scope.kind === 'triggered'))),
        'only a permanent enters',
      );
      const hasEntered = ({ verb, selector }: Mention): boolean =>
        (verb === 'created' || verb === 'put into battlefield') &&
        isSame(selector, things.selector);
      scope.require(!scope.mentions.some(hasEntered), 'this has entered already');
      return [entering(things.selector, [effect])];
    }),
  );
  return phrase`each|also? ${listOf(predicate, 'and')}`.map(([said]) => (things, scope) => {
    const changes = withOnlyGivenTypes(said.flatMap((one) => (Array.isArray(one) ? one : []))).sort(
      (one, other) => Number(other === LOSES_OTHERS) - Number(one === LOSES_OTHERS),
    );
    scope.require(
      !changes.includes(LOSES_OTHERS) || changes.some((one) => one.change === 'gain'),
      'it is unclear which abilities stay',
    );
    const rules = said.flatMap((one) => (Array.isArray(one) ? [] : one(things, scope)));
    scope.require(rules.length === 0 || !things.restated, 'the group would have to be fixed first');
    scope.mentions = scope.mentions.filter(({ selector }) => selector !== CANDIDATE);
    if (things.nouns[0] !== 'player') scope.mention(things);
    return { statics: [...modifying(things, changes, scope), ...rules] };
  });
});

const everywhere: Phrase<Continuous> = rule(() =>
  phrase`all cards that aren't on the battlefield, spells, and permanents ${here((scope) => void (scope.verbForm = 'base'))} ${change}`.map(
    ([, changes]) => {
      const elsewhere = ZONES.filter((zone) => zone !== 'battlefield').map((zone) => [
        inZone(zone),
      ]);
      return {
        statics: [[inZone('battlefield')], anyOf(elsewhere)].map((filter) => ({
          static: 'modify',
          what: all(filter),
          changes,
        })),
      };
    },
  ),
);

const statement: Phrase<Continuous> = rule(() =>
  oneOf<Continuous>(
    everywhere,
    phrase`${subject} ${predicates}`.map(([things, said], scope) => said(things, scope)),

    permission,
    replacement,
    ruling,
    attackRule,
    triggerRules,
    manaRules,
    playerRules,
    loyaltyRules,
    phrase`${objectPossessor} base ${words({ power: ['power'], toughness: ['toughness'], 'power and toughness': ['power', 'toughness'] })} each? become|becomes ${equalTo}`.map(
      ([things, names, value], scope) => {
        scope.require(scope.kind !== 'static', 'this happens once');
        return {
          statics: modifying(
            things,
            [{ change: 'base', ...Object.fromEntries(names.map((name) => [name, value])) }],
            scope,
          ),
        };
      },
    ),
    spellsThisTurn,
    otherCosts,
    grantedCosts,
    costRules,
    lifeRules,
    groupRules,
    literal(
      'you may activate an additional loyalty ability of each planeswalker you control',
    ).means({ statics: [{ static: 'rule', what: YOU, rule: 'extraLoyalty' }] }),
    phrase`you can't sacrifice ${pronoun}`.map(([{ selector: subject }], scope) => {
      scope.require(subject.select === 'bound', 'the group would have to be fixed first');
      return { statics: [{ static: 'forbid', event: { on: 'sacrifice', subject, player: YOU } }] };
    }),
    phrase`you control ${objects}`.map(([things], scope) => ({
      statics: modifying(things, [{ change: 'control', player: YOU }], scope),
    })),
  ),
);

/** Statements joined by "and" share any duration that follows them. */
export const continuous: Phrase<Continuous> = rule(() =>
  listOf(statement, 'and').map((parts, scope) => {
    scope.require(
      parts.length === 1 || parts.every(({ until }) => until === undefined),
      'the durations differ',
    );
    return { statics: parts.flatMap(({ statics }) => statics), until: parts[0]!.until };
  }),
);
