/** Verbs that add and pay mana (CR 106). */
import type { Effect, ManaOutput, ManaRestriction } from '../../../model/definition/index.ts';
import type { ManaType } from '../../../model/words.ts';
import {
  listOf,
  literal,
  oneOf,
  optional,
  phrase,
  rule,
  series,
  type Phrase,
} from '../../parser/phrase.ts';
import { counted, equalTo, forEach } from '../amounts.ts';
import { manaSymbols, manaTypes, numeral, x } from '../lexicon.ts';
import { anywhere, filterOf } from '../nouns/descriptions.ts';
import { pronoun } from '../nouns/pronouns.ts';

const COLORED: ManaType[] = ['W', 'U', 'B', 'R', 'G'];
const EACH_COLOR = COLORED.map((type) => [type]);

const output: Phrase<ManaOutput> = rule(() =>
  oneOf<ManaOutput>(
    phrase`${listOf(manaTypes, 'or')} ${optional(forEach)}`.map(([options, each], scope) => {
      scope.require(options.length === 1 || each === undefined, 'each could be chosen separately');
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
    literal('one mana of any color').means({ output: 'options', options: EACH_COLOR, times: 1 }),
    phrase`${numeral} mana of any one color`.map(([times]) => ({
      output: 'options',
      options: EACH_COLOR,
      times,
    })),
    phrase`${numeral} mana in any combination of ${oneOf(
      literal('colors').means(COLORED),
      series(manaTypes, 'and/or').map((types) => types.flat()),
    )}`.map(([count, types]) => ({ output: 'combination', types, count })),
    phrase`one mana of ${oneOf(literal('the chosen'), literal('that'))} color`.map(() => ({
      output: 'chosenColor',
    })),
    phrase`one mana of any type ${pronoun} produced`.map((_, scope) => {
      scope.require(scope.followsMana, 'no mana was produced');
      return { output: 'produced' };
    }),
  ),
);

export const manaVerbs: Phrase<Effect[]> = rule(() =>
  oneOf<Effect[]>(
    phrase`add[s] ${optional(literal('an additional'))} ${output}`.map(([, mana], scope) => [
      { effect: 'addMana', player: scope.actor, mana },
    ]),
    phrase`pay[s] ${manaSymbols}`.map(([mana], scope) => {
      // An X that is announced only as the ability resolves is not implemented.
      if (mana.includes('X')) x(scope);
      return [{ effect: 'payMana', player: scope.actor, mana }];
    }),
  ),
);

/** CR 106.6: "to cast Elf spells or activate abilities of Elf sources". */
export const manaRestriction: Phrase<ManaRestriction> = rule(() => {
  const kind = (noun: string[]): Phrase<ManaRestriction['spells']> =>
    phrase`a|an? ${counted}`.map(([described], scope) => {
      scope.require(noun.includes(described.nouns[0]!), `only a ${noun[0]} can be meant here`);
      const filter = filterOf(described, scope);
      return described.nouns[0] === 'spell' ? anywhere(filter) : filter;
    });
  const use = oneOf<ManaRestriction>(
    phrase`to? cast ${kind(['spell'])}`.map(([spells]) => ({ spells })),
    phrase`to? activate an? ability|abilities of ${kind(['source', 'permanent'])}`.map(
      ([abilitiesOf]) => ({ abilitiesOf }),
    ),
  );
  return listOf(use, 'or').map((uses, scope) => {
    const only = Object.assign({}, ...uses) as ManaRestriction;
    scope.require(Object.keys(only).length === uses.length, 'one use is given twice');
    return only;
  });
});
