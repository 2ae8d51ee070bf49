/** The keywords that say what may stand beside a deck: second commanders, and companions. */
import type {
  Ability,
  Condition,
  Effect,
  Filter,
  Selector,
  Target,
} from '../../../model/definition/index.ts';
import {
  all,
  bound,
  comparing,
  exists,
  inZone,
  marked,
  negated,
  not,
  ownedBy,
  SELF,
  selfIs,
  status,
  YOU,
} from '../../../model/definition/shorthand.ts';
import { listOf, literal, oneOf, Phrase, phrase, rule, words } from '../../parser/phrase.ts';
import { number, properName } from '../lexicon.ts';
import { anyOf, anywhere, description, filterOf } from '../nouns/descriptions.ts';
import { complement, doing } from '../nouns/relatives.ts';
import { defined } from './index.ts';
import { ENTERS, onEvent } from './permanents.ts';

/** CR 702.124. The rules for decks read these by their names. */
export const partnering: Phrase<Ability> = rule(() => {
  const kind = words({
    'character select': 'Character select',
    'father &|" son': 'Father & son',
    'friends forever': 'Friends forever',
    survivors: 'Survivors',
  });
  return oneOf<Ability>(
    words({
      partner: 'partner',
      'choose a background': 'choose a background',
      "doctor 's companion": "doctor's companion",
    }).map((name) => defined(name, [])),
    phrase`partner — ${kind}`.map(([text]) => defined('partner', [], { words: text })),
    // CR 702.124j.
    phrase`partner with ${properName}`.map(([name]) => {
      const player = bound(0);
      const effects: Effect[] = [
        { effect: 'search', player, filter: [{ test: 'named', name }], count: 1, as: 1 },
        { effect: 'reveal', what: bound(1) },
        { effect: 'move', what: bound(1), to: 'hand' },
        { effect: 'shuffle', player },
      ];
      const targets: Target[] = [{ ref: 0, filter: [{ test: 'player' }], min: 1, max: 1 }];
      return defined(
        'partner with',
        [{ ...onEvent(ENTERS, [{ effect: 'may', player, effects }]), targets }],
        { words: name },
      );
    }),
  );
});

/** CR 103.2a, 702.139b: before the hands are drawn, it is the library and the commanders. */
function startingDeck(...filter: Filter): Selector {
  const places = anyOf([[inZone('library')], [inZone('command'), status('commander')]]);
  return all([...places, ownedBy(YOU), ...filter]);
}

function none(...filter: Filter): Condition {
  return negated(exists(startingDeck(...filter)));
}

const deckCondition: Phrase<Condition> = rule(() => {
  const cards = description.map((described, scope) => anywhere(filterOf(described, scope)));
  return oneOf<Condition>(
    phrase`your starting deck contains at least ${number} cards more than the minimum deck size`.map(
      ([more]) =>
        comparing({ measure: 'count', of: startingDeck() }, '>=', {
          measure: 'sum',
          of: [{ measure: 'player', figure: 'minimumDeck', of: YOU }, more],
        }),
    ),
    phrase`your starting deck contains only ${listOf(cards, 'and')}`.map(([kinds]) =>
      none(not({ test: 'any', of: kinds })),
    ),
    phrase`each ${cards} in your starting deck ${oneOf(
      doing,
      phrase`is ${complement}`.map(([filter]) => filter),
    )}`.map(([kind, filter]) => none(...kind, not({ test: 'any', of: [filter] }))),
    literal(
      'no card in your starting deck has more than one of the same mana symbol in its mana cost',
    ).means(none(status('repeatsSymbol'))),
    phrase`each ${cards} in your starting deck has a different name`.map(([kind]) =>
      comparing({ measure: 'kinds', variety: 'name', among: startingDeck(...kind) }, '=', {
        measure: 'count',
        of: startingDeck(...kind),
      }),
    ),
  );
});

/** CR 702.139a, 116.2g. */
export const companion: Phrase<Ability> = rule(() =>
  phrase`companion — ${deckCondition}`.map(([holds]) =>
    defined('companion', [
      { ability: 'companion', if: holds },
      {
        ability: 'activated',
        special: 'anyTime',
        zone: 'command',
        sorcery: true,
        cost: { mana: '{3}' },
        onlyIf: selfIs(marked('companion')),
        effects: [{ effect: 'move', what: SELF, to: 'hand' }],
      },
    ]),
  ),
);
