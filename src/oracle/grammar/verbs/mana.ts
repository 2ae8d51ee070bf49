/** Verbs that add and pay mana (CR 106). */
import type {
  Amount,
  Effect,
  ManaOutput,
  ManaRestriction,
} from '../../../model/definition/index.ts';
import type { ManaType } from '../../../model/words.ts';
import {
  type Phrase,
  listOf,
  literal,
  oneOf,
  optional,
  phrase,
  rule,
  series,
  token,
  words,
} from '../../parser/phrase.ts';
import { count, counted, equalTo, forEach, times } from '../amounts.ts';
import { genericMana } from '../continuous/restrictions.ts';
import { manaSymbols, manaTypes, number, numeral, x } from '../lexicon.ts';
import {
  alternatives,
  anywhere,
  everyOne,
  filterOf,
  plural,
  someOne,
} from '../nouns/descriptions.ts';
import { acting, group, self } from '../nouns/objects.ts';
import { objectPossessor } from '../nouns/players.ts';
import { pronoun } from '../nouns/pronouns.ts';

const COLORED: ManaType[] = ['W', 'U', 'B', 'R', 'G'];
const EACH_COLOR = COLORED.map((type) => [type]);
const COLOR_PAIRS = COLORED.flatMap((one, index) =>
  COLORED.slice(index + 1).map((other) => [one, other]),
);

const output: Phrase<ManaOutput> = rule(() =>
  oneOf<ManaOutput>(
    phrase`${listOf(manaTypes, 'or')} ${optional(forEach)}`.map(([options, each], scope) => {
      if (options.length > 1 && each !== undefined) {
        scope.require(
          options.every((types) => types.length === 1),
          'each could be chosen separately',
        );
        return { output: 'combination', types: options.flat(), count: each };
      }
      return { output: 'options', options, times: each ?? 1 };
    }),
    listOf(phrase`${numeral} ${manaTypes}`, 'or').map((options, scope) => {
      const counts = new Set(options.map(([many]) => JSON.stringify(many)));
      scope.require(counts.size === 1, 'the amounts differ');
      return {
        output: 'options',
        options: options.map(([, types]) => types),
        times: options[0]![0],
      };
    }),
    phrase`an amount of ${manaTypes} ${equalTo}`.map(([types, times]) => ({
      output: 'options',
      options: [types],
      times,
    })),
    literal("one mana of any color in your commander 's color identity").means({
      output: 'identity',
    }),
    phrase`one mana of any color ${forEach}`.map(([count]) => ({
      output: 'combination',
      types: COLORED,
      count,
    })),
    oneOf(
      phrase`an amount of mana of that color ${equalTo}`,
      phrase`one mana of that color ${forEach}`,
    ).map(([times]) => ({ output: 'chosenColor', times })),
    series(manaTypes, 'and').map((types) => ({
      output: 'options',
      options: [types.flat()],
      times: 1,
    })),
    literal('two mana of different colors').means({
      output: 'options',
      options: COLOR_PAIRS,
      times: 1,
    }),
    phrase`${number} mana of any one color and ${number} mana of any other color`.map(
      ([many, more], scope) => {
        scope.require(many === more, 'the amounts differ');
        return { output: 'options', options: COLOR_PAIRS, times: many };
      },
    ),
    phrase`one mana of ${self} 's last noted type`.means({ output: 'chosenColor' }),
    phrase`one mana of any type ${pronoun} could produce`.map(([{ selector }]) => ({
      output: 'oneAmong',
      among: selector,
      could: 'type',
    })),
    literal('one mana of any color').means({ output: 'options', options: EACH_COLOR, times: 1 }),
    phrase`${count} mana of any one color`.map(([times]) => ({
      output: 'options',
      options: EACH_COLOR,
      times,
    })),
    phrase`${count} mana in any combination of ${oneOf(
      literal('colors').means(COLORED),
      series(manaTypes, 'and/or').map((types) => types.flat()),
    )}`.map(([count, types]) => ({ output: 'combination', types, count })),
    phrase`${optional(phrase`${manaTypes} or`)} ${number} mana of ${oneOf(literal('the chosen'), literal('that'))} color`.map(
      ([other, many], scope) => {
        scope.require(
          other === undefined || (other[0].length === 1 && many === 1),
          'the amounts differ',
        );
        return {
          output: 'chosenColor',
          ...(other && { or: other[0][0] }),
          ...(many !== 1 && { times: many }),
        };
      },
    ),
    phrase`${number} mana of the chosen color ${forEach}`.map(([many, each], scope) => ({
      output: 'chosenColor',
      times: times(many, each, scope),
    })),
    phrase`${number} mana of any one type that ${someOne} could produce`.map(
      ([many, described], scope) => ({
        output: 'oneAmong',
        among: everyOne(described, scope),
        could: 'type',
        times: many,
      }),
    ),
    phrase`that much|many ${manaTypes}`.map(([types], scope) => ({
      output: 'options',
      options: [types],
      times: scope.amount ?? scope.reject('nothing earlier is "that much"'),
    })),
    phrase`one mana of any ${words({ color: 'color', type: 'type' })} that ${someOne} could produce`.map(
      ([could, described], scope) => ({
        output: 'oneAmong',
        among: everyOne(described, scope),
        could,
      }),
    ),
    oneOf(
      phrase`one mana of any color among ${group}`,
      phrase`one mana of any of ${objectPossessor} colors`,
    ).map(([things], scope) => ({ output: 'oneAmong', among: acting(things, scope) })),
    phrase`one mana of any type ${pronoun} produced`.map((_, scope) => {
      scope.require(scope.followsMana, 'no mana was produced');
      return { output: 'produced' };
    }),
  ),
);

export const manaVerbs: Phrase<Effect[]> = rule(() =>
  oneOf<Effect[]>(
    phrase`pay[s] ${objectPossessor} mana cost ${optional(phrase`reduced by ${token('a generic cost', ({ text }) => /^\{\d\}$/.exec(text)?.[0])}`)}`.map(
      ([{ selector }, [mana] = ['{0}']], scope) => [
        { effect: 'payMana', player: scope.actor, mana, costOf: selector },
      ],
    ),
    literal('pay[s] any amount of mana').map((_, scope) => [
      {
        effect: 'payMana',
        player: scope.actor,
        mana: '{1}',
        upTo: 'any',
        as: scope.counted('paid'),
      },
    ]),
    phrase`pay[s] any amount of ${manaTypes}`.map(([[type, ...more]], scope) => {
      scope.require(more.length === 0, 'this must be one mana');
      const as = scope.counted('paid');
      scope.amount = { measure: 'bound', ref: as };
      return [{ effect: 'payMana', player: scope.actor, mana: `{${type}}`, upTo: 'any', as }];
    }),
    phrase`pay[s] mana ${equalTo}`.map(([times], scope) => [
      { effect: 'payMana', player: scope.actor, mana: '{1}', times },
    ]),
    phrase`pay[s] ${genericMana} plus an additional {1} ${forEach}`.map(([base, each], scope) => [
      {
        effect: 'payMana',
        player: scope.actor,
        mana: '{1}',
        times: { measure: 'sum', of: [base, each] },
      },
    ]),
    phrase`pay[s] ${manaSymbols} ${oneOf<Amount | 'any'>(
      literal('any number of times').means('any'),
      phrase`up to ${count} times`.map(([most]) => most),
    )}`.map(([mana, upTo], scope) => {
      scope.require(!mana.includes('X'), 'X has no value here');
      const as = scope.counted('paid');
      scope.amount = { measure: 'bound', ref: as };
      return [{ effect: 'payMana', player: scope.actor, mana, upTo, as }];
    }),
    phrase`add[s] ${optional(literal('an additional'))} ${output}`.map(([, mana], scope) => [
      { effect: 'addMana', player: scope.actor, mana },
    ]),
    phrase`pay[s] ${manaSymbols} ${optional(forEach)} ${optional(phrase`and ${numeral} life`)}`.map(
      ([mana, each, life], scope) => {
        const payment: Effect = {
          effect: 'payMana',
          player: scope.actor,
          mana,
          ...(each && { times: each }),
        };
        // CR 107.3f: an X that nothing has given a value is announced now, unless a "where" follows.
        if (mana.includes('X')) x(scope);
        return life
          ? [payment, { effect: 'payLife', player: scope.actor, amount: life[0] }]
          : [payment];
      },
    ),
  ),
);

/** CR 106.6: "to cast Elf spells or activate abilities of Elf sources". */
export const manaRestriction: Phrase<ManaRestriction> = rule(() => {
  const kind = (noun: string[]): Phrase<ManaRestriction['spells']> =>
    oneOf(
      phrase`a|an? ${counted}`.map(([described]) => described),
      someOne,
      series(plural, 'or').map(alternatives),
    ).map((described, scope) => {
      scope.require(noun.includes(described.nouns[0]!), `only a ${noun[0]} can be meant here`);
      const filter = filterOf(described, scope);
      return described.nouns[0] === 'spell' ? anywhere(filter) : filter;
    });
  const use = oneOf<ManaRestriction>(
    phrase`to? cast ${kind(['spell'])}`.map(([spells]) => ({ spells })),
    phrase`to? activate an? ability|abilities of ${kind(['source', 'permanent'])}`.map(
      ([abilitiesOf]) => ({ abilitiesOf }),
    ),
    literal('to? activate an? ability|abilities').means({ abilitiesOf: [] }),
    words<ManaRestriction>({
      'on costs that contain {x}': { xCosts: true },
      // CR 716.2c.
      'to? gain a class level': { labels: ['level 2', 'level 3'] },
      'to? foretell cards': { labels: ['foretell'] },
      'to? activate an? equip ability|abilities': { labels: ['equip'] },
    }),
  );
  return listOf(use, 'or').map((uses, scope) => {
    const only = Object.assign({}, ...uses) as ManaRestriction;
    scope.require(Object.keys(only).length === uses.length, 'one use is given twice');
    return only;
  });
});
