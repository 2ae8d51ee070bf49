/** Verbs that move objects between zones. */
import type { Arrival, Effect, EffectOf, Selector } from '../../../model/definition/index.ts';
import {
  all,
  bound,
  chosenFrom,
  controlledBy,
  inZone,
  negated,
  ofType,
  OPPONENTS,
  ownedBy,
  ownerOf,
  when,
  YOU,
} from '../../../model/definition/shorthand.ts';
import { contains } from '../../../model/definition/walk.ts';
import {
  listOf,
  literal,
  many,
  oneOf,
  optional,
  phrase,
  type Phrase,
  rule,
  words,
} from '../../parser/phrase.ts';
import type { Scope, Things } from '../../parser/scope.ts';
import { isSame } from '../../parser/scope.ts';
import { aside } from '../amounts.ts';
import { onEvent } from '../keywords/permanents.ts';
import { numeral, ordinal } from '../lexicon.ts';
import { acting, implying, patients, scaledChoice, self } from '../nouns/objects.ts';
import { player, possessor } from '../nouns/players.ts';
import { it } from '../nouns/pronouns.ts';
import { withCounters } from './counters.ts';
import { atOnce } from './together.ts';

export type Destination = Omit<EffectOf<'move'>, 'effect' | 'what'>;

/** CR 400.3: a card goes to its owner's hand, library or graveyard, whatever the text calls it. */
const owners = rule(() =>
  oneOf(
    literal('your|their'),
    literal("its|their|his|her owner|owners 's"),
    literal("that player 's"),
  ),
);

/** "Tapped and attacking", "with a stun counter on it". */
export const arrival: Phrase<Arrival> = rule(() =>
  oneOf<Arrival>(
    words<Arrival>({
      tapped: { tapped: true },
      'tapped and attacking': { tapped: true, attacking: true },
      attacking: { attacking: true },
      transformed: { transformed: true },
      'tapped and transformed': { tapped: true, transformed: true },
      'face down': { faceDown: 'plain' },
    }),
    phrase`tapped and attacking ${aside(player)}`.map(([{ selector, plural }], scope) => {
      scope.require(!plural, 'this must be one player');
      return { tapped: true, attacking: true, against: selector };
    }),
    phrase`tapped and attacking ${aside(player)} or a planeswalker they control`.map(
      ([{ selector, plural }], scope) => {
        scope.require(!plural, 'this must be one player');
        const theirs = all([inZone('battlefield'), ofType('planeswalker'), controlledBy(selector)]);
        return {
          tapped: true,
          attacking: true,
          against: chosenFrom({ select: 'union', of: [selector, theirs] }, scope.actor),
        };
      },
    ),
    phrase`attached to ${aside(patients)}`.map(([host], scope) => ({
      attachedTo: acting(host, scope, 'permanent'),
    })),
    withCounters.map((counters) => ({ counters })),
  ),
);

const battlefield: Phrase<Destination> = rule(() => {
  type Detail = Arrival & { controller?: Selector };
  const control = words<Detail>({
    'under your control': { controller: YOU },
    "under an opponent 's control": { controller: chosenFrom(OPPONENTS, YOU) },
    "under its|their|his|her owner|owners 's control": { controller: undefined },
  });
  const theirs = phrase`under ${possessor} control`.map(([controller]): Detail => ({ controller }));
  return phrase`onto|to the battlefield ${many(oneOf<Detail>(arrival, control, theirs))}`.map(
    ([details], scope) => {
      // CR 110.2a: it enters under the control of the player who puts it there.
      const { controller, ...rest } = Object.assign(
        { controller: scope.actor },
        ...details,
      ) as Detail;
      return { to: 'battlefield', ...(controller && { controller }), ...rest };
    },
  );
});

type LibraryPosition = NonNullable<Destination['position']>;

const library: Phrase<Destination[]> = rule(() => {
  const end = words<LibraryPosition>({ 'the? top': 0, 'the bottom': 'bottom', bottom: 'bottom' });
  const depth = oneOf<LibraryPosition>(
    phrase`${ordinal} from the top`.map(([nth]) => nth - 1),
    phrase`on ${end}`.map(([position]) => position),
  );
  const order = oneOf<Partial<Destination>>(
    literal('in any order').map((_, scope) => ({ arranger: scope.actor })),
    literal('in a random order').means({ randomOrder: true }),
  );
  const at = (position: LibraryPosition): Destination => ({ to: 'library', position });
  return oneOf<Destination[]>(
    phrase`back? on ${end} ${optional(oneOf<unknown>(phrase`of ${owners} library|libraries`, literal('of that library')))} ${optional(order)}`.map(
      ([position, , how]) => [{ ...at(position), ...how }],
    ),
    phrase`on the top or bottom of ${owners} library`.means([at(0), at('bottom')]),
    phrase`on your|their choice of ${end} or ${end} of ${owners} library`.map(([one, other]) => [
      at(one),
      at(other),
    ]),
    phrase`into ${owners} library just beneath the top ${numeral} cards of that library`.map(
      ([, beneath]) => [{ to: 'library', beneath }],
    ),
    phrase`into ${owners} library ${many(depth, literal('or'))}`.map(([, positions]) =>
      positions.map(at),
    ),
  );
});

/** Where something goes. If there are several, the acting player picks one. */
export const destination: Phrase<Destination[]> = rule(() =>
  oneOf<Destination[]>(
    phrase`into|to ${owners} hand|hands`.map(() => [{ to: 'hand' }]),
    phrase`into your hand or graveyard`.map(() => [{ to: 'hand' }, { to: 'graveyard' }]),
    phrase`into your hand or onto the battlefield`.map((_, scope) => [
      { to: 'hand' },
      { to: 'battlefield', controller: scope.actor },
    ]),
    phrase`into ${owners} graveyard|graveyards`.map(() => [{ to: 'graveyard' }]),
    literal('into|to the command zone').means([{ to: 'command' }]),
    battlefield.map((where) => [where]),
    library,
  ),
);

function moving(things: Things, places: readonly Destination[], scope: Scope): Effect[] {
  const what = acting(things, scope, 'permanent', 'card', 'spell');
  // CR 401.4: a player arranges their own cards anyway.
  const isForeign =
    !contains(
      [what, scope.targets],
      ({ test, player }) => test === 'owner' && player === scope.actor,
    ) && !contains(scope.effects, ({ select, of }) => select === 'top' && of === scope.actor);
  const moves = places.map(({ arranger, ...where }): Effect => ({
    effect: 'move',
    what,
    ...where,
    ...(arranger && isForeign && { arranger }),
  }));
  if (moves.length > 1)
    return [{ effect: 'oneOf', player: scope.actor, options: moves.map((one) => [one]) }];
  const { to } = places[0]!;
  const nouns = to === 'battlefield' ? ['permanent', 'creature', 'card'] : ['card'];

  const effect = scope.acted(
    moves[0]!,
    things,
    to === 'exile' ? 'exiled' : `put into ${to}`,
    nouns,
  );
  // CR 400.7: the Aura is not attached to what the card becomes.
  if (what.select === 'attached' && to === 'battlefield')
    scope.mention({ selector: bound(effect.as!), nouns, plural: false });
  return [effect];
}

/** "One of them into your hand". A verb can take several: "and the rest on the bottom". */
const transfer: Phrase<Effect[]> = rule(() =>
  phrase`${patients} ${destination}`.map(([things, places], scope) => {
    const effects = moving(things, places, scope);
    // After "to its owner's hand", that owner is "that player".
    const isFirstPlayer = !scope.mentions.some(({ nouns }) => nouns[0] === 'player');
    const isSingle =
      !things.plural && things.selector.select === 'bound' && things.nouns[0] === 'permanent';
    if (isFirstPlayer && isSingle && places[0]!.to === 'hand') {
      scope.mention({ selector: ownerOf(things.selector), nouns: ['player'], plural: false });
    }
    return effects;
  }),
);

const exileTerms: Phrase<Destination> = rule(() =>
  oneOf<Destination>(
    optional(withCounters).map((counters) => ({
      to: 'exile',
      ...(counters && { counters }),
    })),
    literal('face down').means({ to: 'exile', faceDown: 'plain' }),
    // CR 610.3.
    phrase`until ${self} leaves the battlefield`.map(() => ({
      to: 'exile',
      untilSourceLeaves: true,
    })),
  ),
);

export const movingVerbs: Phrase<Effect[]> = rule(() =>
  oneOf<Effect[]>(
    phrase`${oneOf(literal('put[s]'), literal('return[s]'))} ${listOf(transfer, 'and')}`.map(
      ([, moves], scope) => {
        const together = moves
          .flat()
          .filter((one) => one.effect === 'move' && one.to === 'battlefield');
        return together.length <= 1 ? moves.flat() : [atOnce(moves.flat(), scope)];
      },
    ),
    phrase`return[s] ${battlefield} ${patients}`.map(([where, things], scope) =>
      moving(things, [where], scope),
    ),
    phrase`return[s] to ${owners} hand|hands ${patients}`.map(([, things], scope) =>
      moving(things, [{ to: 'hand' }], scope),
    ),
    phrase`exile[s] ${oneOf(patients, scaledChoice)} ${exileTerms}`.map(([things, terms], scope) =>
      moving(things, [terms], scope),
    ),
    // CR 610.3: the return does not use the stack.
    phrase`exile[s] ${patients} until an opponent becomes the monarch`.map(([things], scope) => {
      scope.require(things.nouns[0] === 'permanent', 'only a permanent can be meant');
      const [exile] = moving(things, [{ to: 'exile' }], scope) as [Effect];
      const comeBack: Effect = { effect: 'move', what: bound(exile.as!), to: 'battlefield' };
      const trigger = onEvent({ on: 'action', action: 'monarch', player: OPPONENTS }, [comeBack]);
      const waiting: Effect = { effect: 'delay', trigger: { ...trigger, atOnce: true } };
      scope.require(scope.kind !== 'spell', 'only an ability can wait for this');
      // CR 610.3a, 610.3b.
      return [when(negated({ check: 'rivalCrowned' }), [exile, waiting])];
    }),
    // CR 614.1a: a replacement for the last step of that spell's resolution.
    phrase`exile[s] ${patients} ${exileTerms} instead of putting it into ${owners} graveyard as it resolves`.map(
      ([things, { counters, untilSourceLeaves }], scope) => {
        scope.require(
          things.selector.select === 'bound' && !untilSourceLeaves,
          'this must be one spell',
        );
        const subject = acting(things, scope, 'spell');
        const event = { on: 'move', subject, to: 'graveyard', resolving: true } as const;
        const instead = { replace: 'zone', to: 'exile', ...(counters && { counters }) } as const;
        return [
          {
            effect: 'apply',
            statics: [{ static: 'replace', event, with: instead }],
            until: 'forever',
          },
        ];
      },
    ),
    phrase`destroy[s] ${patients}`.map(([things], scope) => [
      scope.acted(
        { effect: 'destroy', what: acting(things, scope, 'permanent') },
        things,
        'destroyed',
        ['card'],
      ),
    ]),
    phrase`sacrifice[s] ${oneOf(patients, scaledChoice)}`.map(([named], scope) => {
      // Nobody sacrifices "any target", so "it" is what was named before that.
      const isAnyTarget = scope.targets.some(
        ({ ref, filter }) =>
          isSame(named.selector, bound(ref)) && contains(filter, ({ test }) => test === 'player'),
      );
      const things = isAnyTarget ? it(scope, named.selector) : named;
      const what = acting(implying(things, [controlledBy(scope.actor)]), scope, 'permanent');
      return [
        scope.acted({ effect: 'sacrifice', player: scope.actor, what }, things, 'sacrificed', [
          'card',
        ]),
      ];
    }),
    phrase`discard[s] ${patients}`.map(([things], scope) => {
      // CR 113.6j: a card can discard itself only from a hand.
      if (things.selector.select === 'self') scope.zone = 'hand';
      const what = acting(implying(things, [inZone('hand'), ownedBy(scope.actor)]), scope, 'card');
      return [scope.acted({ effect: 'discard', what }, things, 'discarded')];
    }),
  ),
);
