/** One action on cards from three zones. */
import type { Effect } from '../../../model/definition/index.ts';
import { phrase, Phrase, rule } from '../../parser/phrase.ts';
import type { Things } from '../../parser/scope.ts';
import { acting, indefinite, topCards } from '../nouns/objects.ts';

export const fromSeveralZones: Phrase<Effect[]> = rule(() =>
  phrase`exile[s] ${topCards}, ${indefinite}, and ${indefinite}`.map((parts, scope) => {
    const of = parts.map((cards) => acting(cards, scope, 'card'));
    const cards: Things = { selector: { select: 'union', of }, nouns: ['card'], plural: true };
    return [scope.acted({ effect: 'move', what: cards.selector, to: 'exile' }, cards, 'exiled')];
  }),
);
