/** CR 701.42: the ability that melds a pair of cards. */
import type { Condition, Effect } from '../../../model/definition/index.ts';
import {
  SELF,
  YOU,
  all,
  chosenFrom,
  controlledBy,
  exists,
  inZone,
  is,
  ownedBy,
} from '../../../model/definition/shorthand.ts';
import { phrase, rule, type Phrase } from '../../parser/phrase.ts';
import { properName } from '../lexicon.ts';
import { everyOne, narrowed, singular } from '../nouns/descriptions.ts';
import { self } from '../nouns/objects.ts';
import { pronoun } from '../nouns/pronouns.ts';

/** The two are then "them". */
export const holdsPair: Phrase<Condition> = rule(() =>
  phrase`you both own and control ${self} and a|an ${singular}`.map(([, described], scope) => {
    const yours = [ownedBy(YOU), controlledBy(YOU)];
    const partners = everyOne(narrowed(described, ...yours), scope);
    scope.mention({
      selector: { select: 'union', of: [SELF, chosenFrom(partners, YOU)] },
      nouns: ['permanent'],
      plural: true,
    });
    scope.partner = described.filter.find((test) => test.test === 'named')?.name;
    return {
      check: 'all',
      of: [exists(all([inZone('battlefield'), is(SELF), ...yours])), exists(partners)],
    };
  }),
);

export const melding: Phrase<Effect[]> = rule(() =>
  phrase`meld ${pronoun} into ${properName}`.map(([{ selector }, name], scope) => {
    const { partner, context } = scope;
    const face = context.lookup(name)?.faces[0];
    if (partner === undefined) return scope.reject('no second card is named');
    if (face === undefined) return scope.reject(`there is no supported card named ${name}`);
    return [{ effect: 'meld', what: selector, pair: [context.face.name, partner], face }];
  }),
);
