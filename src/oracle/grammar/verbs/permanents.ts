/** Verbs that act on permanents where they are, and verbs that only choose. */
import type {
  Amount,
  Duration,
  Effect,
  EffectOf,
  Selector,
  Stat,
  Static,
} from '../../../model/definition/index.ts';
import {
  all,
  chosenFrom,
  controlledBy,
  is,
  modify,
  not,
  SELF,
  statistic,
  YOU,
} from '../../../model/definition/shorthand.ts';
import { contains } from '../../../model/definition/walk.ts';
import { CREATURE_TYPES, SUBTYPE_SETS } from '../../../model/subtypes.ts';
import { CARD_TYPES, COLORS } from '../../../model/words.ts';
import {
  listOf,
  literal,
  oneOf,
  optional,
  phrase,
  rule,
  series,
  words,
  type Phrase,
} from '../../parser/phrase.ts';
import type { Things } from '../../parser/scope.ts';
import { lasting } from '../clauses.ts';
import { duration } from '../continuous/durations.ts';
import { continuous } from '../continuous/index.ts';
import { cardType, color, NONBASIC_LAND_TYPES, number, subtype } from '../lexicon.ts';
import {
  anywhere,
  description,
  everyOne,
  filterOf,
  narrowed,
  plural,
  singular,
} from '../nouns/descriptions.ts';
import {
  acting,
  firstOperand,
  group,
  indefinite,
  objects,
  patients,
  scaledChoice,
  self,
} from '../nouns/objects.ts';
import { objectPossessor, player } from '../nouns/players.ts';
import { target } from '../nouns/targets.ts';
import { forEachOf } from './action-effects.ts';
import { MOST_REPEATS } from './counters.ts';
import { oneOfEach } from './one-of-each.ts';
import { keywordName } from '../keywords/index.ts';

function simple(verb: 'tap' | 'untap' | 'transform'): Phrase<Effect[]> {
  return phrase`${literal(`${verb}[s]`)} ${oneOf(patients, scaledChoice)}`.map(
    ([, things], scope) => {
      const what = acting(things, scope, 'permanent');
      const effect: Effect = { effect: verb, what };
      // "Tap all Elves. They get ..." means all of them, and not just those that were untapped.
      // "All tapped Elves" describes others afterwards, so there it does mean those that changed.
      const isByState = contains(what, ({ status }) => status === 'tapped');
      if (what.select === 'choice' || (what.select === 'all' && isByState))
        return [scope.acted(effect, things, `${verb}ped`)];
      const as = scope.counted(`${verb}ped`);
      scope.mention(things);
      return [{ ...effect, as }];
    },
  );
}

type Choosable = Pick<EffectOf<'choose'>, 'quality' | 'options' | 'among'>;

const choosable: Phrase<Choosable> = rule(() =>
  oneOf<Choosable>(
    words<Choosable>({
      'a creature type': { quality: 'creatureType' },
      'a color': { quality: 'color' },
      'a basic land type': { quality: 'landType' },
      'a card type': { quality: 'cardType' },
      'a nonbasic land type': { quality: 'landType', options: NONBASIC_LAND_TYPES },
      'a player': { quality: 'player' },
      'an opponent': { quality: 'player', among: [{ test: 'opponent' }] },
    }),
    words<Choosable>({
      'odd or even': { quality: 'word', options: ['odd', 'even'] },
      'land or nonland': { quality: 'word', options: ['land', 'nonland'] },
    }),
    literal('a number').means({ quality: 'number' }),
    phrase`two abilities from among ${series(keywordName, 'and')}`.map(([names]) => ({
      quality: 'word',
      options: names.flatMap((one, index) =>
        names.slice(index + 1).map((other) => `${one} and ${other}`),
      ),
    })),
    phrase`a number between ${number} and ${number}`.map(([least, most], scope) => {
      scope.require(least <= most && most <= MOST_REPEATS, 'these numbers are too many');
      return {
        quality: 'number',
        options: Array.from({ length: most - least + 1 }, (_, step) => String(least + step)),
      };
    }),
    phrase`a card name other than a|an ${singular} name`.map(([described], scope) => ({
      quality: 'name',
      among: [not({ test: 'any', of: [anywhere(filterOf(described, scope))] })],
    })),
    phrase`a color other than ${color}`.map(([barred]) => ({
      quality: 'color',
      options: COLORS.filter((one) => one !== barred),
    })),
    phrase`a creature type other than ${listOf(subtype, 'or')}`.map(([barred]) => ({
      quality: 'creatureType',
      options: CREATURE_TYPES.filter((type) => !barred.some(({ word }) => word === type)),
    })),
    phrase`a card type other than ${listOf(cardType, 'or')}`.map(([barred]) => ({
      quality: 'cardType',
      options: CARD_TYPES.filter((type) => !barred.some(({ word }) => word === type)),
    })),
    series(color, 'or').map((options) => ({ quality: 'color', options })),
    series(cardType, 'or').map((types) => ({
      quality: 'cardType',
      options: types.map(({ word }) => word),
    })),
    phrase`a|an|any ${singular} name`.map(([described], scope) => {
      scope.require(described.nouns[0] === 'card', 'only a card has a name to choose');
      return { quality: 'name', among: anywhere(filterOf(described, scope)) };
    }),
  ),
);

/** CR 701.10b, 701.10c. It yields the effects for a duration. */
const doubling: Phrase<(until: Duration) => Effect[]> = rule(() => {
  const stats = words<Stat[]>({
    power: ['power'],
    toughness: ['toughness'],
    'power and toughness': ['power', 'toughness'],
  });
  const what = oneOf(
    phrase`${objectPossessor} ${stats}`,
    phrase`the ${stats} of ${objects}`.map(([names, things]): [Things, Stat[]] => [things, names]),
  );
  return phrase`${words({ 'double[s]': 1, 'triple[s]': 2 })} ${what}`.map(
    ([more, [things, names]], scope) => {
      if (things.selector.select === 'all') scope.mention(things);
      return (until: Duration) =>
        forEachOf(things, scope, (one) => {
          // A negative value counts too (CR 701.10c, 701.11c), so it is added and not multiplied.
          const boost = (name: Stat): Amount => {
            if (!names.includes(name)) return 0;
            const value = statistic(name, one);
            return more === 1 ? value : { measure: 'sum', of: [value, value] };
          };
          return [
            modify(
              one,
              [{ change: 'boost', power: boost('power'), toughness: boost('toughness') }],
              until,
            ),
          ];
        });
    },
  );
});

/** "Until end of turn, double its power and it gains trample". */
export const doublingAndMore: Phrase<Effect[]> = rule(() =>
  phrase`${duration}, ${doubling} and ${continuous}`.map(([until, double, more], scope) => [
    ...double(until),
    ...lasting(more, until, scope),
  ]),
);

/** Both groups are fixed before either changes hands (CR 608.2f). */
export const swappingGroups: Phrase<Effect[]> = rule(() =>
  phrase`you and ${player} each gain control of all ${plural} the other controls ${duration}`.map(
    ([other, described, until], scope) => {
      scope.require(!other.plural, 'this must be one player');
      const taking = (taker: Selector, giver: Selector): Static => ({
        static: 'modify',
        what: all([...filterOf(described, scope), controlledBy(giver)]),
        changes: [{ change: 'control', player: taker }],
      });
      const statics = [taking(YOU, other.selector), taking(other.selector, YOU)];
      return [scope.produced({ effect: 'apply', statics, until }, 'taken', described.nouns, true)];
    },
  ),
);

const choosing: Phrase<Effect[]> = rule(() =>
  oneOf<Effect[]>(
    words<Effect>({
      'secretly choose an opponent': { effect: 'keepSecret' },
      'reveal the player you chose': { effect: 'revealSecret' },
    }).map((effect, scope) => {
      scope.require(scope.actor === YOU, 'only you can be meant');
      return [effect];
    }),
    phrase`choose[s] ${choosable}`.map(([choice], scope) => {
      if (choice.quality === 'player')
        scope.mention({ selector: { select: 'chosenPlayer' }, nouns: ['player'], plural: false });
      return [{ effect: 'choose', player: scope.actor, ...choice }];
    }),
    phrase`choose[s] ${words({ 'a|an': false, another: true })} ${singular}`.map(
      ([isOther, { picking, ...kind }], scope) => {
        scope.require(
          kind.nouns[0] === 'player' && (picking === undefined || 'random' in picking),
          'this is not a player',
        );
        scope.require(
          !isOther || !scope.mentions.some(({ nouns }) => nouns[0] === 'player'),
          'it is unclear which player is left out',
        );
        const what = {
          ...chosenFrom(
            everyOne(isOther ? narrowed(kind, not(is(YOU))) : kind, scope),
            scope.actor,
          ),
          ...picking,
        };
        return [scope.produced({ effect: 'pick', what }, 'chosen', ['player'], false)];
      },
    ),
    oneOfEach,
    phrase`choose[s] ${group}`.map(([things], scope) => {
      scope.require(!things.bare && !things.each, 'this needs "all"');
      return [scope.acted({ effect: 'pick', what: acting(things, scope) }, things, 'chosen')];
    }),
    // After cards were looked at or exiled, "one" is one of them.
    phrase`choose[s] one`.map((_, scope) => {
      const { selector, nouns } = scope.recall('one', ({ pile }) => pile === true);
      return [
        scope.acted(
          { effect: 'pick', what: chosenFrom(selector, scope.actor) },
          { selector: chosenFrom(selector, scope.actor), nouns, plural: false },
          'chosen',
        ),
      ];
    }),
    phrase`choose[s] ${series(target, 'and')}`.map((_, scope) => {
      scope.require(scope.actor.select === 'you', "targets are their controller's choice");
      return [];
    }),
    phrase`choose[s] ${series(subtype, 'or')}`.map(([kinds], scope) => {
      const options = kinds.map(({ word }) => word);
      scope.require(
        options.every((word) => SUBTYPE_SETS.get(word) === 'creature'),
        'these are not creature types',
      );
      return [{ effect: 'choose', player: scope.actor, quality: 'creatureType', options }];
    }),
    // The targets are chosen as the spell is cast, so there is nothing left to do.
    phrase`choose[s] ${target}`.map(([things], scope) => {
      scope.require(scope.actor.select === 'you', "targets are their controller's choice");
      scope.mention({ ...things, verb: 'chosen' });
      return [];
    }),
    phrase`choose[s] ${optional(literal('exactly'))} ${indefinite}`.map(
      ([exactly, things], scope) => {
        const effect: Effect = {
          effect: 'pick',
          what: acting(things, scope),
          ...(exactly ? { exactly: true } : {}),
        };
        return [scope.acted(effect, things, 'chosen')];
      },
    ),
    phrase`behold[s] ${oneOf(literal('a|an').means(1), number)} ${description}`.map(
      ([count, described], scope) => {
        scope.require(described.nouns[0] === 'permanent', 'only a quality can be beheld');
        const filter = anywhere(filterOf(described, scope));
        const effect: Effect = { effect: 'behold', player: scope.actor, filter, count };
        return [scope.produced(effect, 'beheld', ['card', 'permanent'], count > 1)];
      },
    ),
  ),
);

export const permanentVerbs: Phrase<Effect[]> = rule(() =>
  oneOf<Effect[]>(
    simple('tap'),
    simple('untap'),
    simple('transform'),
    // CR 701.28a.
    phrase`convert[s] ${objects}`.map(([things], scope) => [
      {
        effect: 'transform',
        what: acting(things, scope, 'permanent'),
        as: scope.counted('converted'),
      },
    ]),
    phrase`switch[es] the power and toughness of ${objects} ${duration}`.map(
      ([things, until], scope) => [
        modify(acting(things, scope, 'permanent'), [{ change: 'switch' }], until),
      ],
    ),
    phrase`${doubling} ${duration}`.map(([double, until]) => double(until)),
    phrase`tap or untap ${objects}`.map(([things], scope) => {
      const what = acting(things, scope, 'permanent');
      scope.require(!things.plural, 'each could be chosen separately');
      return [
        {
          effect: 'oneOf',
          player: scope.actor,
          options: [[{ effect: 'tap', what }], [{ effect: 'untap', what }]],
        },
      ];
    }),
    phrase`turn[s] ${patients} face ${words({ up: 'turnFaceUp', down: 'turnFaceDown' })}`.map(
      ([things, effect], scope) => [{ effect, what: acting(things, scope, 'permanent') }],
    ),
    phrase`unattach[es] ${objects}`.map(([things], scope) => {
      const isHost = things.selector.select === 'bound' && !things.nouns.includes('equipment');
      scope.require(!isHost, 'it is unclear what is unattached');
      return [{ effect: 'unattach', what: acting(things, scope, 'permanent') }];
    }),
    phrase`note[s] ${patients}`.map(([things], scope) => [
      { effect: 'note', what: acting(things, scope, 'permanent') },
    ]),
    phrase`remove[s] ${objects} from combat`.map(([things], scope) => [
      { effect: 'removeFromCombat', what: acting(things, scope, 'permanent') },
    ]),
    phrase`attach ${self} to ${player}`.map(([, host], scope) => {
      scope.require(!host.plural, 'it can be attached to only one thing');
      return [{ effect: 'attach', what: SELF, to: host.selector }];
    }),
    phrase`attach[es] ${firstOperand(patients)} to ${patients}`.map(([things, host], scope) => {
      scope.operand = undefined;
      scope.require(!host.plural, 'it can be attached to only one thing');
      return [
        {
          effect: 'attach',
          what: acting(things, scope, 'permanent'),
          to: acting(host, scope, 'permanent', 'player'),
        },
      ];
    }),
    phrase`attach[es] ${self} to ${player}`.map(([aura, host], scope) => {
      scope.require(!host.plural, 'it can be attached to only one thing');
      return [{ effect: 'attach', what: aura.selector, to: host.selector }];
    }),
    phrase`gain[s] control of ${objects} ${optional(duration)}`.map(([things, until], scope) => {
      const what = acting(things, scope, 'permanent');
      const changes = [{ change: 'control', player: scope.actor } as const];
      const effect: Effect = {
        effect: 'apply',
        statics: [{ static: 'modify', what, changes }],
        until: until ?? 'forever',
      };
      return [scope.acted(effect, things, 'taken')];
    }),
    phrase`switch[es] ${objectPossessor} power and toughness ${duration}`.map(
      ([things, until], scope) => {
        const what = acting(things, scope, 'permanent');
        return [
          {
            effect: 'apply',
            statics: [{ static: 'modify', what, changes: [{ change: 'switch' }] }],
            until,
          },
        ];
      },
    ),
    phrase`exchange[s] its|his|her text box and ${indefinite} 's`.map(([other], scope) => {
      scope.require(
        scope.kind === 'entering' && !other.plural,
        'only a permanent that is entering can do this',
      );
      return [{ effect: 'exchangeText', with: acting(other, scope, 'permanent') }];
    }),
    phrase`exchange[s] control of ${objects} and ${objects}`.map(([one, other], scope) => {
      scope.require(!one.plural && !other.plural, 'an exchange is of two permanents');
      const [first, second] = [acting(one, scope, 'permanent'), acting(other, scope, 'permanent')];
      return [{ effect: 'exchangeControl', first, second }];
    }),
    phrase`have each player gain control of ${objects} from the next player in the direction of your choice`.map(
      ([things], scope) => {
        const what = acting(things, scope, 'permanent');
        scope.require(what.select === 'all', 'only a whole group can be passed on');
        const options = (['left', 'right'] as const).map((side): Effect[] => [
          { effect: 'takeFromNeighbor', what, side },
        ]);
        return [{ effect: 'oneOf', player: YOU, options }];
      },
    ),
    choosing,
  ),
);
