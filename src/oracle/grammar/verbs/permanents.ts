/** Verbs that act on permanents where they are, and verbs that only choose. */
import type { Effect } from '../../../model/definition/index.ts';
import { SUBTYPE_SETS } from '../../../model/subtypes.ts';
import { contains } from '../../../model/definition/walk.ts';
import {
  literal,
  oneOf,
  optional,
  phrase,
  rule,
  series,
  words,
  type Phrase,
} from '../../parser/phrase.ts';
import { duration } from '../continuous/durations.ts';
import { number, subtype } from '../lexicon.ts';
import { anywhere, description, filterOf } from '../nouns/descriptions.ts';
import { acting, firstOperand, indefinite, objects, patients } from '../nouns/objects.ts';
import { objectPossessor } from '../nouns/players.ts';
import { target } from '../nouns/targets.ts';

function simple(verb: 'tap' | 'untap' | 'transform'): Phrase<Effect[]> {
  return phrase`${literal(`${verb}[s]`)} ${patients}`.map(([, things], scope) => {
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
  });
}

const choosing: Phrase<Effect[]> = rule(() =>
  oneOf<Effect[]>(
    phrase`choose[s] ${words({ 'a creature type': 'creatureType', 'a color': 'color' })}`.map(
      ([quality], scope) => [{ effect: 'choose', player: scope.actor, quality }],
    ),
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
    phrase`attach[es] ${firstOperand(objects)} to ${patients}`.map(([things, host], scope) => {
      scope.operand = undefined;
      scope.require(!host.plural, 'it can be attached to only one thing');
      return [
        {
          effect: 'attach',
          what: acting(things, scope, 'permanent'),
          to: acting(host, scope, 'permanent'),
        },
      ];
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
    phrase`exchange[s] control of ${objects} and ${objects}`.map(([one, other], scope) => {
      scope.require(!one.plural && !other.plural, 'an exchange is of two permanents');
      const [first, second] = [acting(one, scope, 'permanent'), acting(other, scope, 'permanent')];
      return [{ effect: 'exchangeControl', first, second }];
    }),
    choosing,
  ),
);
