/** Modal spells and abilities (CR 700.2). */
import type { EffectOf } from '../../model/definition/index.ts';
import { YOU } from '../../model/definition/shorthand.ts';
import { numberWord } from './amounts.ts';
import { conditionText } from './conditions.ts';
import { costText } from './costs.ts';
import { cardinal, sentence, words } from './english.ts';
import { paragraphText } from './instructions.ts';
import type { PrintScope } from './scope.ts';
import { withChoices } from './targets.ts';

export function modesText(scope: PrintScope, effect: EffectOf<'modes'>): string {
  const { modes, instead } = effect;
  let opening = words(
    effect.orNone && 'you may',
    'choose',
    effect.most === undefined
      ? howMany(effect, modes.length)
      : `up to ${numberWord(scope, effect.most)}`,
    effect.random && 'at random',
  );
  if (effect.fresh)
    opening += ` that hasn't been chosen${effect.fresh === 'turn' ? ' this turn' : ''}`;
  if (effect.pawprints) opening += ' {P} worth of modes';
  if (effect.costs) opening += ', paying the additional cost of each';
  if (instead === undefined) {
    opening += ' —';
  } else {
    const condition = conditionText(scope, instead.condition);
    opening += `. If ${condition}, choose ${howMany(instead, modes.length)} instead.`;
  }
  if (effect.entangled)
    opening = `${opening.replace(' —', '.')} Each mode must target a different player.`;
  const { copies = 1 } = effect;
  if (copies > 1)
    opening = `${opening.replace(' —', '.')} You may choose the same mode more than once.`;
  const bullets = modes.flatMap((effects, index) => {
    if (index % copies !== 0) return [];
    const targets = [...scope.targets.values()].filter(({ mode }) => mode === index);
    for (const target of effect.entangled ? targets : []) {
      const filter = target.filter.filter(
        (test) => !(test.test === 'not' && test.of.test === 'is' && test.of.one.select === 'bound'),
      );
      scope.targets.set(target.ref, { ...target, filter });
    }
    const cost = effect.costs ? `${costText(scope, effect.costs[index]!)} — ` : '';
    scope.lastActor = YOU;
    return scope.branch(
      () =>
        `• ${effect.pawprints ? `${'{P}'.repeat(effect.pawprints[index]!)} — ` : cost}${sentence(paragraphText(scope, withChoices(targets, effects)))}`,
    );
  });
  return [opening, ...bullets].join('\n');
}

function howMany({ min, max }: { min: number; max: number }, modes: number): string {
  const most = max === 2 && modes === 2 ? 'both' : cardinal(max);
  if (min === max) return most;
  if (min === 0) return max === modes ? 'any number' : `up to ${most}`;
  if (max === modes && modes > 2) return `${cardinal(min)} or more`;
  return `${cardinal(min)} ${max === min + 1 ? 'or' : 'to'} ${most}`;
}
