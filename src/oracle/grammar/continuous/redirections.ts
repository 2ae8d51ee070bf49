/** Damage that goes elsewhere (CR 614.9), and shields that name their time in the middle. */
import type { Amount, Duration, EventPattern, Selector } from '../../../model/definition/index.ts';
import { all, controlledBy, YOU } from '../../../model/definition/shorthand.ts';
import { literal, oneOf, optional, Phrase, phrase, rule } from '../../parser/phrase.ts';
import { isSame } from '../../parser/scope.ts';
import { numeral } from '../lexicon.ts';
import { filterOf, plural } from '../nouns/descriptions.ts';
import { objects, recipients } from '../nouns/objects.ts';
import { damageKind } from '../nouns/relatives.ts';
import { replacing, type Continuous } from './replacements.ts';
import { chosenSource } from './damage.ts';

interface Threat {
  readonly event: EventPattern;
  /** With "the next". */
  readonly next: Amount | undefined;
  readonly until: Duration | undefined;
}

/** "All damage that would be dealt to you this turn by attacking creatures". */
const threat: Phrase<Threat> = rule(() => {
  const size = oneOf<[Amount?]>(literal('all').means([]), phrase`the next ${numeral}`);
  const turn = optional(literal('this turn'));
  const dealer = optional(phrase`by ${oneOf(objects, chosenSource)}`);
  return phrase`${size} ${damageKind} damage that would be dealt ${turn} to ${recipients} ${turn} ${dealer} ${turn}`.map(
    ([[next], kind, early, to, middle, by, late], scope) => {
      scope.require(!to.restated && !by?.[0].restated, 'the group would have to be fixed first');
      scope.require(
        next === undefined || (scope.kind !== 'static' && !to.plural),
        'a shield is made once, for one thing',
      );
      const event: EventPattern = {
        on: 'damage',
        subject: to.selector,
        ...(by && { source: by[0].selector }),
        ...kind,
      };
      return { event, next, until: (early ?? middle ?? late) ? 'endOfTurn' : undefined };
    },
  );
});

const guarded: Phrase<Selector> = rule(() =>
  phrase`you and/or ${plural}`.map(([described], scope) => {
    const filter = filterOf(described, scope);
    scope.require(
      filter.some((test) => isSame(test, controlledBy(YOU))),
      'only one player can share out a shield',
    );
    return { select: 'union', of: [YOU, all(filter)] };
  }),
);

export const redirection: Phrase<Continuous> = rule(() =>
  oneOf<Continuous>(
    phrase`${threat} is dealt to ${recipients} instead`.map(
      ([{ event, next, until }, to], scope) => {
        scope.require(!to.plural, 'damage can be redirected to only one thing');
        return {
          statics: [
            {
              static: 'replace',
              event,
              with: { replace: 'redirect', to: to.selector, ...(next !== undefined && { next }) },
            },
          ],
          until,
        };
      },
    ),
    // CR 615.7: one shield serves all of them.
    phrase`the next ${numeral} damage that ${chosenSource} would deal to ${guarded} this turn is dealt to ${recipients} instead`.map(
      ([next, source, subject, to], scope) => {
        scope.require(!to.plural, 'damage can be redirected to only one thing');
        return replacing(
          { on: 'damage', source: source.selector, subject },
          { replace: 'redirect', to: to.selector, next },
          'endOfTurn',
        );
      },
    ),
    phrase`prevent ${threat}`.map(([{ event, next, until }]) => ({
      statics: [
        {
          static: 'replace',
          event,
          with: { replace: 'prevent', ...(next !== undefined && { next }) },
        },
      ],
      until,
    })),
  ),
);
