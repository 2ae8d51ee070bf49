/** Adding mana (CR 106). */
import type { EffectOf, ManaOutput, ManaRestriction } from '../../model/definition/index.ts';
import type { ManaType } from '../../model/words.ts';
import { forEach, isTally, numberWord } from './amounts.ts';
import { list, words } from './english.ts';
import { blockText } from './instructions.ts';
import type { PrintScope } from './scope.ts';
import { described, noun } from './selectors.ts';
import { durationText } from './statics.ts';

export function addManaPhrase(
  scope: PrintScope,
  { mana, only, lasts }: EffectOf<'addMana'>,
): string {
  const text = words(
    'add',
    outputText(scope, mana),
    lasts && `that lasts ${durationText(scope, lasts)}`,
  );
  return only ? `${text}. Spend this mana only ${restrictionText(scope, only)}` : text;
}

function symbols(types: readonly ManaType[]): string {
  return types.map((type) => `{${type}}`).join('') || 'no mana';
}

function isEachColor(options: readonly string[]): boolean {
  return options.toSorted().join() === 'B,G,R,U,W';
}

function outputText(scope: PrintScope, mana: ManaOutput): string {
  switch (mana.output) {
    case 'options': {
      const { options, times } = mana;
      if (isEachColor(options.map((option) => option.join('')))) {
        if (times === 1) return 'one mana of any color';
        return `${numberWord(scope, times)} mana of any one color`;
      }
      if (options.length === 1 && isTally(times)) {
        return `${symbols(options[0]!)} ${forEach(scope, times)}`;
      }
      const count = times !== 1 && numberWord(scope, times);
      const choices = options.map((option) => words(count, symbols(option)));
      return list(choices, 'or') || 'no mana';
    }
    case 'combination': {
      const each = mana.types.map((type) => symbols([type]));
      const kinds = isEachColor(mana.types) ? 'colors' : list(each, 'and/or');
      return `${numberWord(scope, mana.count)} mana in any combination of ${kinds}`;
    }
    case 'chosenColor':
      return words(
        mana.or && `{${mana.or}} or`,
        numberWord(scope, mana.times ?? 1),
        'mana of the chosen color',
      );
    case 'oneAmong': {
      const { text } = noun(scope, mana.among, { quantity: 'bare' });
      return mana.could
        ? `${mana.times ? `${numberWord(scope, mana.times)} mana of any one` : 'one mana of any'} ${mana.could} that ${text} could produce`
        : `one mana of any color among ${text}`;
    }
    case 'colorsAmong':
      return `one mana of each color among ${noun(scope, mana.among, { quantity: 'bare' }).text}`;
    case 'identity':
      return "one mana of any color in your commander's color identity";
    case 'produced':
      return 'one mana of any type that permanent produced';
  }
}

function restrictionText(
  scope: PrintScope,
  { spells, abilitiesOf, otherCosts, rider, labels, xCosts, notGeneric }: ManaRestriction,
): string {
  if (notGeneric) return 'on costs that are not generic';
  const uses: string[] = [];
  if (spells) {
    const usage = { quantity: 'bare', head: 'spell', zone: 'stack' } as const;
    uses.push(`cast ${described(scope, spells, usage).text}`);
  }
  if (abilitiesOf) {
    const usage = { quantity: 'bare', head: 'source' } as const;
    uses.push(`activate abilities of ${described(scope, abilitiesOf, usage).text}`);
  }
  if (labels) uses.push(`pay ${list(labels, 'or')} costs`);
  if (xCosts) uses.push('pay costs that contain {X}');
  if (otherCosts) uses.push('pay other costs');
  const text = uses.length > 0 ? `to ${list(uses, 'or')}` : 'on nothing';
  if (rider === undefined) return text;
  const spell = described(scope, rider.spells, { quantity: 'a', head: 'spell', zone: 'stack' });
  scope.referents.set(rider.ref, spell);
  return `${text}. If it's spent on ${spell.text}${rider.abilities ? ' or an ability' : ''}, ${blockText(scope, rider.effects)}`;
}
