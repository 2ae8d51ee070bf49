import {
  copyTraits,
  intrinsicAbilities,
  Keyword,
  type Characteristics,
} from '../../state/characteristics.ts';
import { extendText } from '../abilities/ability-set.ts';
import { memoize } from '../memo.ts';

const onTopOf = memoize((top: Characteristics) =>
  memoize((under: Characteristics): Characteristics => {
    const whole = copyTraits(top);
    // CR 305.6: the abilities of basic land types go with those types.
    const intrinsic = intrinsicAbilities(under.subtypes);
    const abilities = under.text.abilities.filter((one) => !intrinsic.includes(one));
    whole.text = extendText(top, abilities);
    whole.keywords |= under.keywords;
    whole.allCreatureTypes ||= (under.keywords & Keyword.Changeling) !== 0;
    if (under.keywords & Keyword.Devoid) whole.colors = 0;
    whole.copiable = null;
    return whole;
  }),
);

/** CR 702.140e: the top component, with the abilities of what lies under it. */
export function merged(top: Characteristics, under: Characteristics): Characteristics {
  return onTopOf(top)(under);
}
