/** Changes to what players may do, whose sentences do not begin with a plain subject. */
import type { Static } from '../../../model/definition/index.ts';
import {
  CANDIDATE,
  OPPONENTS,
  PLAYERS,
  YOU,
  all,
  controlledBy,
  exists,
  inZone,
  is,
  not,
  such,
} from '../../../model/definition/shorthand.ts';
import {
  listOf,
  literal,
  oneOf,
  optional,
  Phrase,
  phrase,
  rule,
  token,
  words,
} from '../../parser/phrase.ts';
import { number } from '../lexicon.ts';
import { anyOf, everyOne, filterOf, plural, singular } from '../nouns/descriptions.ts';
import { group, objects } from '../nouns/objects.ts';
import { objectPossessor, possessor } from '../nouns/players.ts';
import type { Continuous } from './replacements.ts';
import { ruling } from '../verbs/action-effects.ts';

export const playerRules: Phrase<Continuous> = rule(() =>
  oneOf<Static[]>(
    // CR 402.2.
    phrase`${possessor} maximum hand size is ${number}`.map(([what, count]) => [
      { static: 'rule', what, rule: 'handSize', count },
    ]),
    phrase`${possessor} maximum hand size is ${words({ increased: 1, reduced: -1 })} by ${number}`.map(
      ([what, sign, size]) => [
        { static: 'rule', what, rule: 'handSizeChange', count: sign * size },
      ],
    ),
    phrase`damage that would reduce your life total to less than ${number} reduces it to ${number} instead`.map(
      ([count, same], scope) => {
        scope.require(count === same, 'the amounts differ');
        return [{ static: 'rule', what: YOU, rule: 'lifeFloor', count }];
      },
    ),
    // CR 119.7, 119.8.
    phrase`${possessor} life total can't change`.map(([player]) => [
      { static: 'forbid', event: { on: 'gainLife', player } },
      { static: 'forbid', event: { on: 'loseLife', player } },
    ]),
    phrase`if ${words({ 'an opponent': OPPONENTS, 'a player': PLAYERS })} would begin an extra turn, that player skips that turn instead`.map(
      ([who]) => [ruling(who, 'skipsExtraTurns')],
    ),
    literal('all damage is dealt as though its source had wither').means([
      ruling(all([inZone('battlefield')]), 'withers'),
    ]),
    phrase`spells and abilities your opponents control can't cause you to ${listOf(words({ 'discard cards': 'discard', 'sacrifice permanents': 'sacrifice' }), 'or')}`.map(
      ([events]) =>
        events.map((on) => ({ static: 'forbid', event: { on, player: YOU, causedBy: OPPONENTS } })),
    ),
    literal('players can cast spells and activate abilities only during their own turns').map(
      () => {
        const isWaiting = controlledBy(
          all([{ test: 'player' }, not(is({ select: 'activePlayer' }))]),
        );
        return [
          ruling(all([inZone('stack'), isWaiting]), 'cantBeCast'),
          ruling(all([isWaiting]), 'cantActivate'),
        ];
      },
    ),
    literal('while voting , you may vote an additional time').means([ruling(YOU, 'votesAgain')]),
    phrase`spells and abilities your opponents control can't cause their controller to search their library`.means(
      [ruling(OPPONENTS, 'cantSearchByOwnEffects')],
    ),
    literal("you control your opponents while they're searching their libraries").means([
      ruling(OPPONENTS, 'controlledInSearch'),
    ]),
    literal(
      'while an opponent is searching their library , they exile each card they find , which you may play for as long as it remains exiled , spending mana as though it were mana of any color',
    ).means([ruling(OPPONENTS, 'exilesFinds')]),
    phrase`if an opponent would search a library, that player searches the top ${number} cards of that library instead`.map(
      ([count]) => [{ static: 'rule', what: OPPONENTS, rule: 'searchesTop', count }],
    ),
    phrase`you may activate ${oneOf(phrase`${objectPossessor} loyalty abilities`, phrase`loyalty abilities of ${objects}`)} any time you could cast an instant`.map(
      ([[{ selector }]]) => [
        { static: 'rule', what: selector, rule: 'quickAbilities', label: 'loyalty' },
      ],
    ),
    literal('you may activate equip abilities any time you could cast an instant').means([
      { static: 'rule', what: all([controlledBy(YOU)]), rule: 'quickAbilities', label: 'equip' },
    ]),
    phrase`you may activate abilities of ${group} as though those creatures had haste`.map(
      ([{ selector }]) => [ruling(selector, 'hastyAbilities')],
    ),
    // CR 601.2c.
    phrase`while an opponent is choosing targets as part of casting a spell they control or activating an ability they control, that player must choose at least one ${singular} if able`.map(
      ([described], scope) => [ruling(everyOne(described, scope), 'drawsTargets')],
    ),
    // CR 704.5j.
    phrase`the ${token('"legend rule"', ({ raw }) => raw === 'legend rule' || undefined)} doesn't apply ${optional(phrase`to ${group}`)}`.map(
      ([, things]) => [
        ruling(things?.[0].selector ?? all([inZone('battlefield')]), 'noLegendRule'),
      ],
    ),
    // The card is judged as it is in the zone that it would leave.
    phrase`${plural} in ${listOf(words({ graveyards: 'graveyard', libraries: 'library' }), 'and')} can't enter the battlefield`.map(
      ([described, zones], scope) => {
        const card = all([
          ...anyOf(zones.map((zone) => [inZone(zone)])),
          is(CANDIDATE),
          ...filterOf(described, scope),
        ]);
        return [
          {
            static: 'forbid',
            event: { on: 'move', subject: all([such(exists(card))]), to: 'battlefield' },
          },
        ];
      },
    ),
  ).map((statics) => ({ statics })),
);
