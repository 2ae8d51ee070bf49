import type { Amount, Filter } from '../../../model/definition/index.ts';
import type { EventPattern, Selector } from '../../../model/definition/references.ts';
import {
  all,
  among,
  ATTACHED,
  bound,
  comparing,
  controlledBy,
  inZone,
  is,
  marked,
  not,
  ofType,
  OPPONENTS,
  ownedBy,
  PLAYERS,
  SELF,
  selfIs,
  status,
  YOU,
} from '../../../model/definition/shorthand.ts';
import {
  listOf,
  literal,
  oneOf,
  optional,
  Phrase,
  phrase,
  rule,
  words,
} from '../../parser/phrase.ts';
import { Scope } from '../../parser/scope.ts';
import { counted } from '../amounts.ts';
import { counterKind, counters, number, ordinal } from '../lexicon.ts';
import { adjective, anyOf, everyOne, narrowed, singular } from '../nouns/descriptions.ts';
import { attached, implying, self } from '../nouns/objects.ts';
import { possessor } from '../nouns/players.ts';
import { candidateStat } from '../nouns/qualifiers.ts';
import { damageKind } from '../nouns/relatives.ts';
import type { Role } from './roles.ts';
import { bindRole, refer, referToAmount, role } from './roles.ts';

/** What happens to objects: "enters", "deals combat damage to a player". */

export type Happening = (subject: Role, scope: Scope) => EventPattern;

function happens(pattern: EventPattern): Happening {
  return (subject, scope) => {
    refer(subject, 'subject', scope);
    return { ...pattern, subject: subject.selector };
  };
}

export const FROM_HAND_OR_LIBRARY: Filter = [
  {
    test: 'any',
    of: [[{ test: 'cameFrom', zone: 'hand' }], [{ test: 'cameFrom', zone: 'library' }]],
  },
];

export const DIES: EventPattern = { on: 'move', from: 'battlefield', to: 'graveyard' };

/** "Put into your graveyard from anywhere", for what a role describes. */
export const intoGraveyard: Phrase<Happening> = rule(() => {
  const whose = oneOf<Selector | undefined>(
    phrase`${possessor} graveyard`.map(([owner]) => owner),
    words({ 'a graveyard': undefined, graveyards: undefined }),
  );
  const from = words({
    anywhere: undefined,
    'the battlefield': 'battlefield',
    'your|their library': 'library',
  });
  return phrase`put into ${whose} from ${from}`.map(([owner, zone]) => (things, scope) => {
    scope.require(
      owner === undefined ||
        things.selector.select === 'all' ||
        (owner === YOU && things.selector === SELF && zone !== undefined),
      'only a kind of card can be meant',
    );
    const subject =
      owner === undefined ? things : { ...things, ...implying(things, [ownedBy(owner)]) };
    const isOwn = owner !== undefined && things.selector === SELF && zone === 'battlefield';
    return happens({
      on: 'move',
      ...(zone && { from: zone }),
      to: 'graveyard',
      ...(isOwn && { while: selfIs(ownedBy(YOU)) }),
    })(subject, scope);
  });
});

/** An object, or a player who is described or named. */
const party: Phrase<Role> = rule(() =>
  oneOf<Role>(
    role,
    literal('you').means({ selector: YOU, nouns: ['player'], plural: false, open: false }),
    literal('one of your opponents').means({
      selector: OPPONENTS,
      nouns: ['player'],
      plural: false,
      open: true,
    }),
    phrase`one of your opponents or a planeswalker ${oneOf(literal('they control'), literal('an opponent controls'))}`.means(
      {
        selector: {
          select: 'union',
          of: [
            OPPONENTS,
            all([inZone('battlefield'), ofType('planeswalker'), controlledBy(OPPONENTS)]),
          ],
        },
        nouns: [],
        plural: false,
        open: false,
      },
    ),
    literal('one or more of your opponents').means({
      selector: OPPONENTS,
      nouns: ['player'],
      plural: true,
      open: true,
    }),
    literal('the monarch').means({
      selector: all([{ test: 'player' }, marked('monarch')]),
      nouns: ['player'],
      plural: false,
      open: true,
    }),
    literal('enchanted player').means({
      selector: ATTACHED,
      nouns: ['player'],
      plural: false,
      open: true,
    }),
    phrase`you or ${role}`.map(([others]) => ({
      ...others,
      selector: { select: 'union', of: [YOU, others.selector] },
    })),
  ),
);

const damageDealt: Phrase<Happening> = rule(() =>
  oneOf<Happening>(
    phrase`deals|deal ${damageKind} damage ${optional(phrase`to ${party}`)}`.map(
      ([kind, to]) =>
        (dealer, scope) => {
          const [victim] = to ?? [];
          refer(dealer, 'source', scope);
          if (victim) refer(victim, 'subject', scope, true);
          referToAmount(scope);
          const pattern: EventPattern = {
            on: 'damage',
            source: dealer.selector,
            ...(victim && { subject: victim.selector }),
            ...kind,
          };
          // CR 603.2c: a source that damages several things at once deals damage once.
          const isPerSource = !dealer.plural && (victim?.plural ?? true);
          if (isPerSource)
            return { ...pattern, batch: true, ...(dealer.open && { per: 'source' }) };
          return dealer.plural && victim?.plural === false
            ? { ...pattern, per: 'subject' }
            : pattern;
        },
    ),
    phrase`deals ${oneOf<[Pick<EventPattern, 'combat'>, Role, Amount]>(
      phrase`exactly ${number} ${damageKind} damage to ${party}`.map(([exactly, kind, victim]) => [
        kind,
        victim,
        exactly,
      ]),
      phrase`${damageKind} damage to ${party} equal to that creature 's toughness`.map(
        ([kind, victim]) => [kind, victim, candidateStat('toughness')],
      ),
    )}`.map(([[kind, victim, exactly]]) => (dealer, scope) => {
      refer(dealer, 'source', scope);
      refer(victim, 'subject', scope, true);
      return { on: 'damage', source: dealer.selector, subject: victim.selector, ...kind, exactly };
    }),
    phrase`is|are dealt excess ${damageKind} damage`.map(([kind]) => (victim, scope) => {
      scope.require(!victim.nouns.includes('player'), 'only a permanent can be meant');
      refer(victim, 'subject', scope);
      scope.amount = undefined;
      return {
        on: 'damage',
        subject: victim.selector,
        ...kind,
        inExcess: true,
        batch: true,
        ...(victim.open && !victim.plural && { per: 'subject' }),
      };
    }),
    phrase`is|are dealt ${damageKind} damage`.map(([kind]) => (victim, scope) => {
      refer(victim, 'subject', scope);
      referToAmount(scope);
      return {
        on: 'damage',
        subject: victim.selector,
        ...kind,
        batch: true,
        ...(victim.open && !victim.plural && { per: 'subject' }),
      };
    }),
  ),
);

/** An event between the subject and a second thing, which is its source. */
function involving(on: EventPattern['on'], second: Role): Happening {
  return (subject, scope) => {
    refer(subject, 'subject', scope);
    refer(second, 'source', scope, on !== 'block' || second.nouns[0] === 'player');
    return {
      on,
      subject: subject.selector,
      source: second.selector,
      ...(second.plural && { batch: true }),
      // CR 508.3b: once for each player who is attacked.
      ...(on === 'attack' && subject.plural && second.open && !second.plural && { per: 'source' }),
    };
  };
}

/** CR 509.3d. */
function blockedBy(blocker: Role): Happening {
  return (attacker, scope) => {
    refer(attacker, 'source', scope);
    refer(blocker, 'subject', scope);
    return {
      on: 'block',
      subject: blocker.selector,
      source: attacker.selector,
      ...(blocker.plural && { batch: true, per: 'source' }),
    };
  };
}

function action(name: string): EventPattern {
  return { on: 'action', action: name };
}

const happening: Phrase<Happening> = rule(() =>
  oneOf<Happening>(
    words<EventPattern>({
      'enters|enter': { on: 'move', to: 'battlefield' },
      'enters|enter the battlefield': { on: 'move', to: 'battlefield' },
      'enters|enter the? battlefield? under your control': {
        on: 'move',
        to: 'battlefield',
        player: YOU,
      },
      "enters|enter the? battlefield? under an opponent 's control": {
        on: 'move',
        to: 'battlefield',
        player: OPPONENTS,
      },
      'enters|enter from a graveyard': { on: 'move', from: 'graveyard', to: 'battlefield' },
      'enters|enter from exile': { on: 'move', from: 'exile', to: 'battlefield' },
      'dies|die': DIES,
      'dies under your control': { ...DIES, player: YOU },
      'leaves|leave the battlefield': { on: 'move', from: 'battlefield' },
      'is|are put into exile from the battlefield': {
        on: 'move',
        from: 'battlefield',
        to: 'exile',
      },
      'leaves|leave the battlefield without dying': {
        on: 'move',
        from: 'battlefield',
        unless: DIES,
      },
      "enters|enter under an opponent 's control without being played": {
        on: 'move',
        to: 'battlefield',
        player: OPPONENTS,
        unless: { on: 'move', action: 'play' },
      },
      'enters|enter from anywhere other than your hand': {
        on: 'move',
        to: 'battlefield',
        unless: { on: 'move', from: 'hand', subject: all([ownedBy(YOU)]) },
      },
      'is put into the command zone': { on: 'move', from: 'battlefield', to: 'command' },
      'explores a land card': action('explore land'),
      'explores a nonland card': action('explore nonland'),
      'is|are sacrificed': { on: 'sacrifice' },
      'is|are milled': { on: 'move', action: 'mill' },
      'attacks|attack': { on: 'attack' },
      'attacks alone': { on: 'attack', alone: true },
      "attacks and isn't blocked": action('unblocked'),
      "attack and aren't blocked": action('unblocked'),
      'is|are returned to hand': { on: 'move', from: 'battlefield', to: 'hand' },
      "is|are returned to a player 's hand": { on: 'move', from: 'battlefield', to: 'hand' },
      "is|are returned to its|their owner|owners 's hand|hands": {
        on: 'move',
        from: 'battlefield',
        to: 'hand',
      },
      'blocks|block': { on: 'block' },
      'becomes|become blocked': { on: 'blocked' },
      'becomes|become tapped': { on: 'tap' },
      "becomes tapped , if it isn't being declared as an attacker": {
        on: 'tap',
        unless: { on: 'tap', action: 'attack' },
      },
      'becomes|become untapped': { on: 'untap' },
      'is tapped for mana': { on: 'tapForMana' },
      transforms: { on: 'transform' },
      'is turned face up': action('turn face up'),
      'becomes monstrous': action('monstrous'),
      'becomes renowned': action('renowned'),
      'becomes crewed': action('crewed'),
      explores: action('explore'),
      fights: action('fight'),
      mutates: action('mutate'),
      connives: action('connive'),
      'exploits a creature': action('exploit'),
      'phases in': action('phase in'),
      'enlists a creature': action('enlist'),
    }).map(happens),
    phrase`enters|enter from your ${words({ graveyard: 'graveyard', hand: 'hand', library: 'library' })}`.map(
      ([from]) =>
        (subject, scope) => {
          const pattern = happens({ on: 'move', from, to: 'battlefield' })(subject, scope);
          return subject.selector.select === 'self'
            ? { ...pattern, while: selfIs(ownedBy(YOU)) }
            : { ...pattern, subject: among(subject.selector, [ownedBy(YOU)]) };
        },
    ),
    phrase`becomes level ${number}`.map(([level]) => happens(action(`level ${level}`))),
    phrase`${words<EventPattern>({ enters: { on: 'move', to: 'battlefield' }, 'attacks while': { on: 'attack' } })} ${adjective}`.map(
      ([pattern, test]) =>
        (subject, scope) => ({
          ...happens(pattern)(subject, scope),
          subject: among(subject.selector, [test]),
        }),
    ),
    phrase`attacks|attack ${party}`.map(([defender]) => involving('attack', defender)),
    phrase`${words({ crews: 'crew', saddles: 'saddle' })} ${role}`.map(
      ([action, ridden]) =>
        (rider, scope) => ({ ...involving('tap', ridden)(rider, scope), action }),
    ),
    phrase`blocks ${role}`.map(([attacker]) => involving('block', attacker)),
    phrase`becomes blocked by ${role}`.map(([blocker]) => blockedBy(blocker)),
    phrase`becomes|become the target of ${role}`.map(([source], scope) => {
      scope.require(
        ['spell', 'ability'].includes(source.nouns[0]!),
        'only a spell or an ability targets',
      );
      return involving('target', source);
    }),
    literal('is put into a graveyard').means<Happening>((subject, scope) => {
      scope.require(subject.selector.select === 'attached', 'it is unclear where it comes from');
      return happens(DIES)(subject, scope);
    }),
    literal('is put into exile').means<Happening>((subject, scope) => {
      const isPermanent = subject.nouns[0] === 'permanent' && subject.selector.select !== 'self';
      scope.require(isPermanent, 'it is unclear where it comes from');
      return happens({ on: 'move', from: 'battlefield', to: 'exile' })(subject, scope);
    }),
    literal('leaves|leave your graveyard').means<Happening>((cards, scope) =>
      happens({ on: 'move', from: 'graveyard' })(
        { ...cards, ...implying(cards, [ownedBy(YOU)]) },
        scope,
      ),
    ),
    phrase`is put into ${words<Filter>({ 'a graveyard': [], 'your graveyard': [ownedBy(YOU)] })} from anywhere other than the battlefield`.map(
      ([whose]) =>
        (cards, scope) =>
          happens({ on: 'move', to: 'graveyard' })(
            {
              ...cards,
              ...implying(cards, [...whose, not({ test: 'cameFrom', zone: 'battlefield' })]),
            },
            scope,
          ),
    ),
    // CR 701.27e: only the face that it has transformed into has this ability to trigger.
    phrase`transforms into ~`.map(() => (subject, scope) => {
      scope.require(subject.selector.select === 'self', 'only this permanent has this name');
      return { on: 'transform', subject: SELF };
    }),
    phrase`is|are ${intoGraveyard}`.map(([put]) => put),
    literal('is put into your graveyard from your hand or library').means<Happening>(
      (cards, scope) =>
        happens({ on: 'move', to: 'graveyard' })(
          { ...cards, ...implying(cards, [ownedBy(YOU), ...FROM_HAND_OR_LIBRARY]) },
          scope,
        ),
    ),
    damageDealt,
  ),
);

function checked(pattern: EventPattern, subject: Role, scope: Scope): EventPattern {
  const concernsCards =
    pattern.on === 'move' && pattern.to !== 'battlefield' && pattern.from !== 'battlefield';
  const isPermanent = subject.nouns.includes('permanent');
  scope.require(
    isPermanent || concernsCards || pattern.to === 'graveyard' || pattern.on === 'damage',
    'only a permanent does that',
  );
  scope.require(
    !concernsCards ||
      subject.nouns[0] === 'card' ||
      (subject.selector === SELF && pattern.to === 'graveyard'),
    'only a card is watched in every zone',
  );
  return subject.plural ? { ...pattern, batch: true } : pattern;
}

/** The "if" is about the event, so it still holds on resolution whatever has happened since. */
const firstCounters: Phrase<unknown> = rule(() =>
  oneOf<unknown>(
    literal('for the first time each turn'),
    phrase`, if it 's the first time ${counters} have been put on that permanent|creature this turn`,
  ),
);

const ofOneSubject: Phrase<EventPattern[]> = rule(() =>
  phrase`${role} ${listOf(happening, 'or')} ${optional(words<Partial<EventPattern>>({ 'for the first time each turn': {}, 'for the first time during each of your turns': { while: { check: 'turn', of: YOU } } }))}`.map(
    ([subject, happenings, isFirst], scope) => {
      scope.require(
        !isFirst || (happenings.length === 1 && (!subject.plural || subject.nouns[0] === 'card')),
        'the first of several events is not implemented',
      );
      const patterns = happenings.map((happen) => checked(happen(subject, scope), subject, scope));
      const [{ on, action: name }] = patterns as [EventPattern];
      const isAttacker = on === 'attack' || on === 'blocked' || name === 'unblocked';
      if (isAttacker && patterns.length === 1 && !subject.plural)
        scope.attacker = subject.open ? bound(bindRole('subject', scope)) : subject.selector;
      // In "blocks or becomes blocked by a creature", the last words belong to both.
      const areMixed =
        patterns.length > 1 &&
        patterns.some((one) => one.on === 'block' && one.source !== undefined);
      scope.require(!areMixed, 'it is unclear what the last words belong to');
      return isFirst
        ? patterns.map((pattern) => ({
            ...pattern,
            first: subject.plural ? 'ofAll' : true,
            ...isFirst,
          }))
        : patterns;
    },
  ),
);

const exileOrigin: Phrase<Filter> = rule(() =>
  words<Filter>({
    graveyards: [{ test: 'cameFrom', zone: 'graveyard' }],
    'the battlefield': [{ test: 'cameFrom', zone: 'battlefield' }],
    'your library': [{ test: 'cameFrom', zone: 'library' }, ownedBy(YOU)],
    'your graveyard': [{ test: 'cameFrom', zone: 'graveyard' }, ownedBy(YOU)],
  }),
);

export const objectEvents: Phrase<EventPattern[]> = rule(() =>
  oneOf<EventPattern[]>(
    ofOneSubject,
    phrase`${self} blocks or becomes blocked by ${role}`.map(
      ([, { selector, nouns, plural }], scope) => {
        scope.mention({ selector: bound(bindRole('other', scope)), nouns, plural });
        const batch = plural && { batch: true as const };
        return [
          { on: 'block', subject: SELF, source: selector, ...batch },
          { on: 'block', subject: selector, source: SELF, ...batch },
        ];
      },
    ),
    phrase`${oneOf(self, attached)} and at least ${number} ${counted} attack`.map(
      ([{ selector }, least, described], scope) => {
        const others = everyOne(narrowed(described, status('attacking'), not(is(selector))), scope);
        return [
          {
            on: 'attack',
            subject: selector,
            while: comparing({ measure: 'count', of: others }, '>=', least),
          },
        ];
      },
    ),
    phrase`one or more ${counters} are put on ${role} ${optional(firstCounters)}`.map(
      ([counter, bearer, isFirst], scope) => {
        const namesOthers = Array.isArray(isFirst) && isFirst.length > 0 && isFirst[0] !== counter;
        scope.require(!namesOthers, 'the first time must be of the same counters');
        const kinds: Partial<EventPattern> =
          counter === undefined
            ? { batch: true, ...(!bearer.plural && { per: 'subject' }) }
            : { counter };
        const pattern = checked(
          happens({ on: 'putCounters', ...kinds })(bearer, scope),
          bearer,
          scope,
        );
        referToAmount(scope);
        return [isFirst ? { ...pattern, first: true } : pattern];
      },
    ),
    phrase`a ${counters} is put on ${role}`.map(([counter, bearer], scope) => [
      checked(
        happens({ on: 'putCounters', ...(counter && { counter }), eachOne: true })(bearer, scope),
        bearer,
        scope,
      ),
    ]),
    phrase`the last ${counterKind} counter is removed from ${self}`.map(([counter]) => [
      { on: 'removeCounters', subject: SELF, counter, reaches: 0 },
    ]),
    // CR 701.3d: an Equipment that leaves the battlefield becomes unattached too.
    phrase`${self} becomes unattached from a permanent`.map((_, scope) => {
      scope.mention({
        selector: bound(bindRole('host', scope)),
        nouns: ['permanent'],
        plural: false,
      });
      const subject = among(SELF, [{ test: 'attachedTo', host: all([inZone('battlefield')]) }]);
      return [
        { on: 'unattach', subject: SELF },
        { on: 'move', subject, from: 'battlefield' },
      ];
    }),
    literal('the ring tempts you').means([{ ...action('ring tempts'), player: YOU }]),
    literal(
      'one or more cards are put into exile from your hand or a spell or ability you control exiles one or more permanents from the battlefield',
    ).map(() => {
      const subject = all([status('card'), ownedBy(YOU)]);
      return [
        { on: 'move', from: 'hand', to: 'exile', subject, batch: true },
        { on: 'move', from: 'battlefield', to: 'exile', causedBy: YOU, batch: true },
      ];
    }),
    phrase`one or more cards are put into exile from ${listOf(exileOrigin, 'and/or')}`.map(
      ([origins], scope) => {
        referToAmount(scope);
        return [
          {
            on: 'move',
            to: 'exile',
            subject: all([status('card'), ...anyOf(origins)]),
            batch: true,
          },
        ];
      },
    ),
    // CR 508.3b.
    phrase`${party} is attacked`.map(([defender], scope) => {
      refer(defender, 'source', scope);
      return [{ on: 'attack', source: defender.selector, batch: true, per: 'source' }];
    }),
    phrase`the ${ordinal} ${counterKind} counter is put on ${self}`.map(([reaches, counter]) => [
      { on: 'putCounters', subject: SELF, counter, reaches },
    ]),
    phrase`you or ${role} becomes the target of ${role}`.map(([others, source], scope) => [
      involving('target', source)(
        { ...others, selector: { select: 'union', of: [YOU, others.selector] }, open: false },
        scope,
      ),
    ]),
    phrase`you and/or at least one ${singular} becomes the target of ${role}`.map(
      ([described, source], scope) => {
        const subject: Role = {
          selector: { select: 'union', of: [YOU, everyOne(described, scope)] },
          nouns: [],
          plural: false,
          open: false,
        };
        return [{ ...involving('target', source)(subject, scope), batch: true, per: 'source' }];
      },
    ),
    literal('a spell or ability you control counters a spell').means([
      { on: 'counter', subject: all([status('spell')]), causedBy: YOU },
    ]),
    phrase`one or more ${words({ players: PLAYERS, opponents: OPPONENTS })} ${words({ 'discard one or more cards': 'discard', 'lose life': 'loseLife' })}`.map(
      ([player, on]) => [{ on, player, batch: true }],
    ),
    phrase`enchanted player is dealt ${damageKind} damage`.map(([kind], scope) => {
      refer({ selector: ATTACHED, nouns: ['player'], plural: false, open: true }, 'subject', scope);
      referToAmount(scope);
      return [{ on: 'damage', subject: ATTACHED, ...kind, batch: true }];
    }),
    phrase`you're dealt ${damageKind} damage`.map(([kind], scope) => {
      referToAmount(scope);
      return [{ on: 'damage', subject: YOU, ...kind, batch: true }];
    }),
    phrase`you become the target of ${role}`.map(([source], scope) => [
      involving('target', source)(
        { selector: YOU, nouns: ['player'], plural: false, open: false },
        scope,
      ),
    ]),
    phrase`a spell or ability an opponent controls causes you to discard ${self}`.map(
      (_, scope) => {
        scope.zone = 'hand';
        return [{ on: 'discard', subject: SELF, causedBy: OPPONENTS }];
      },
    ),
    literal('day becomes night or night becomes day').means([action('daytime turns')]),
  ),
);
