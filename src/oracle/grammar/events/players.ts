import type { EventPattern, Selector, Test } from '../../../model/definition/references.ts';
import {
  all,
  among,
  ATTACHED,
  bound,
  CANDIDATE,
  controlledBy,
  controllerOf,
  exists,
  inZone,
  is,
  ofType,
  OPPONENTS,
  ownedBy,
  PLAYERS,
  SELF,
  status,
  such,
  YOU,
} from '../../../model/definition/shorthand.ts';
import { contains } from '../../../model/definition/walk.ts';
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
import { isSame, Scope } from '../../parser/scope.ts';
import { aside, counted } from '../amounts.ts';
import { counters, number, ordinal } from '../lexicon.ts';
import { singular } from '../nouns/descriptions.ts';
import { self } from '../nouns/objects.ts';
import { period } from '../periods.ts';
import { attackOnPlayer } from './attacks.ts';
import type { Role } from './roles.ts';
import { kindOf, refer, referToAmount, referToPlayer, role } from './roles.ts';

/** What players do: "you cast a spell", "an opponent draws a card". */

const actor: Phrase<Selector> = rule(() =>
  words({
    you: YOU,
    'a player': PLAYERS,
    'an opponent': OPPONENTS,
    'another player': OPPONENTS,
    'enchanted player|opponent': ATTACHED,
    'the chosen player': { select: 'chosenPlayer' },
  }).map((who, scope) => {
    if (who !== YOU) referToPlayer(scope);
    return who;
  }),
);

function actsOn(on: EventPattern['on'], kind: string, things: Role, scope: Scope): EventPattern {
  scope.require(things.nouns[0] === kind, `only a ${kind} can be meant here`);
  refer(things, 'subject', scope);
  return { on, subject: things.selector, ...(things.plural && { batch: true }) };
}

function withAmount(pattern: EventPattern, scope: Scope): EventPattern {
  referToAmount(scope);
  return pattern;
}

/** The event's subject is the ability on the stack. */
function activation(kind: string, source: Role | undefined, scope: Scope): EventPattern {
  const filter = source
    ? [such(exists(among({ select: 'source', of: CANDIDATE }, [is(source.selector)])))]
    : [];
  // CR 602.2b, 701.3d: a creature that was sacrificed as the cost is no longer equipped.
  if (source?.selector.select === 'attached')
    filter.push(such(exists(all([inZone('battlefield'), is(source.selector)]))));
  const ability: Role = { selector: all(filter), nouns: ['ability'], plural: false, open: true };
  return { ...actsOn('action', 'ability', ability, scope), action: `activate ${kind}` };
}

/** The names under which the rules report what a player has done. */
const KEYWORD_ACTIONS = {
  'commit|commits a crime': 'crime',
  'forage|forages': 'forage',
  'collect evidence': 'collect evidence',
  'manifest dread': 'manifest dread',
  discover: 'discover',
  'complete a dungeon': 'complete a dungeon',
  waterbend: 'waterbend',
  earthbend: 'earthbend',
  firebend: 'firebend',
  airbend: 'airbend',
  'give a gift': 'gift',
  'foretell a card': 'foretell',
  'become|becomes the monarch': 'monarch',
  'win|wins a coin flip': 'win flip',
  'lose|loses a coin flip': 'lose flip',
  'roll one or more dice': 'roll',
  'search|searches your|their library': 'search',
  'shuffle|shuffles your|their library': 'shuffle',
  'activate an exhaust ability': 'activate exhaust',
  'activate a boast ability': 'activate boast',
  'activate a ninjutsu ability': 'activate ninjutsu',
  'lose|loses the game': 'lose the game',
  "roll a die 's highest natural result": 'roll highest',
  'clash and win': 'win clash',
  'win a clash': 'win clash',
  'activate a power-up ability': 'activate power-up',
};

export const exceptInDrawStep: Phrase<unknown> = rule(() =>
  literal('except the first one you|they draw in each of your|their draw steps'),
);

const YOUR_PLANESWALKERS = all([inZone('battlefield'), ofType('planeswalker'), controlledBy(YOU)]);
const deed: Phrase<EventPattern> = rule(() =>
  oneOf<EventPattern>(
    phrase`cast|casts ${role}`.map(([spell], scope) => {
      if (spell.selector.select === 'self') scope.zone = 'stack';
      if (
        contains(spell.selector, ({ status }) => status === 'commander') &&
        spell.nouns[0] !== 'spell' &&
        !contains(spell.selector, ({ test }) => test === 'zone')
      )
        return actsOn('cast', 'spell', { ...spell, nouns: ['spell', 'card'] }, scope);
      return actsOn('cast', 'spell', spell, scope);
    }),
    phrase`cast|casts your|their ${ordinal} ${singular} ${oneOf(
      literal('each turn').means({}),
      phrase`during ${period}`.map(([time]) => ({ while: time })),
    )}`.map(([nth, described, time], scope) => ({
      ...actsOn('cast', 'spell', kindOf(described, false, scope), scope),
      nth,
      ...time,
    })),
    phrase`sacrifice|sacrifices ${role}`.map(([things], scope) => {
      return actsOn('sacrifice', 'permanent', things, scope);
    }),
    // CR 702.29c, 702.29d: to cycle a card is to discard it.
    phrase`${words({ 'discard|discards': {}, 'cycle|cycles or discard|discards': {}, 'cycle|cycles': { action: 'cycle' } })} ${role}`.map(
      ([how, card], scope) => {
        if (card.selector.select !== 'self')
          return { ...actsOn('discard', 'card', card, scope), ...how };
        scope.zone = 'hand';
        return { on: 'discard', subject: SELF, ...how };
      },
    ),
    phrase`play|plays ${role}`.map(([land], scope) => {
      scope.require(land.nouns.includes('land'), 'only the playing of a land is watched');
      return { ...actsOn('move', 'permanent', land, scope), to: 'battlefield', action: 'play' };
    }),
    phrase`play|plays ${role} from ${words({ exile: 'exile', 'your graveyard': 'graveyard' })}`.map(
      ([land, from], scope) => {
        scope.require(land.nouns.includes('land'), 'only the playing of a land is watched');
        return {
          ...actsOn('move', 'permanent', land, scope),
          from,
          to: 'battlefield',
          action: 'play',
        };
      },
    ),
    phrase`don't|doesn't pay ${aside(self)} 's cumulative upkeep`.means({
      on: 'action',
      action: 'leave unpaid',
      subject: SELF,
    }),
    phrase`create|creates ${role}`.map(([made], scope) => ({
      ...actsOn('move', 'permanent', made, scope),
      to: 'battlefield',
      action: 'create',
    })),
    phrase`${words({ 'exert|exerts': 'exert', 'fully unlock': 'fully unlock' })} ${role}`.map(
      ([action, things], scope) => ({ ...actsOn('action', 'permanent', things, scope), action }),
    ),
    phrase`turn ${role} face up`.map(([things], scope) => ({
      ...actsOn('action', 'permanent', things, scope),
      action: 'turn face up',
    })),
    // CR 709.5h.
    literal('unlock this door').map((_, scope) => ({
      on: 'action',
      action: `unlock ${scope.context.face.name}`,
      subject: SELF,
    })),
    literal('get one or more {e}').map((_, scope) =>
      withAmount({ on: 'putCounters', subject: YOU, counter: 'energy' }, scope),
    ),
    phrase`activate|activates an ability ${optional(phrase`of ${role}`)} ${oneOf(literal("that isn't a mana ability"), literal(", if it isn't a mana ability"))}`.map(
      ([of], scope) => activation('nonmana', of?.[0], scope),
    ),
    // CR 605.3b: mana abilities count, and the source is seen as it was before the cost was paid.
    phrase`activate|activates an ability of ${role} ${optional(literal('they control'))}`.map(
      ([{ selector }, own], scope) => {
        scope.require(
          !contains(selector, ({ select }) => select === 'bound'),
          'it is unclear whose this is',
        );
        const action = own === undefined ? 'activate with source' : 'activate with own source';
        return { on: 'action', action, subject: selector };
      },
    ),
    phrase`activate|activates a loyalty ability ${optional(phrase`of ${role}`)}`.map(
      ([of], scope) => activation('loyalty', of?.[0], scope),
    ),
    literal('activate an ability with {x} in its activation cost').map((_, scope) => ({
      ...activation('with x', undefined, scope),
      subject: undefined,
    })),
    phrase`copy|copies ${role}`.map(([spell], scope) => ({
      ...actsOn('action', 'spell', spell, scope),
      action: 'copy',
    })),
    phrase`expend ${number}`.map(([reaches]) => ({ on: 'action', action: 'expend', reaches })),
    words(KEYWORD_ACTIONS).map((action) => ({ on: 'action', action })),
    phrase`tap|taps ${role} for mana`.map(([land], scope) =>
      actsOn('tapForMana', 'permanent', land, scope),
    ),
    phrase`tap|taps ${role} for {c}`.map(([source], scope) => ({
      ...actsOn('tapForMana', 'permanent', source, scope),
      mana: 'C',
    })),
    // CR 701.17c.
    phrase`mill|mills ${role}`.map(([cards], scope) => ({
      ...actsOn('move', 'card', cards, scope),
      action: 'mill',
    })),
    // CR 508.3e.
    literal('attacks you').means({ on: 'attack', source: YOU, batch: true }),
    phrase`gain|gains life`.map((_, scope) => withAmount({ on: 'gainLife' }, scope)),
    phrase`lose|loses life`.map((_, scope) => withAmount({ on: 'loseLife' }, scope)),
    literal('draw|draws a card').means({ on: 'draw' }),
    phrase`draw|draws a card ${exceptInDrawStep}`.means({ on: 'draw', exceptDrawStep: true }),
    phrase`cast|casts ${role} other than your|their first spell each turn`.map(
      ([spell], scope) => ({ ...actsOn('cast', 'spell', spell, scope), nth: 2, orLater: true }),
    ),
    attackOnPlayer,
    phrase`draw|draws your|their ${ordinal} card ${oneOf(literal('each'), literal('in a'))} turn`.map(
      ([nth]) => ({ on: 'draw', nth }),
    ),
    phrase`attack|attacks with ${role}`.map(([attackers], scope) => {
      scope.require(
        contains(attackers.selector, ({ status }) => status === 'commander'),
        '"attack" does not agree with this',
      );
      return { ...actsOn('attack', 'permanent', attackers, scope), batch: true };
    }),
    // CR 508.3e.
    phrase`attack|attacks a player with ${role}`.map(([attackers], scope) => ({
      ...actsOn('attack', 'permanent', attackers, scope),
      source: PLAYERS,
      batch: true,
      per: 'source',
    })),
    phrase`attack|attacks ${oneOf(literal('you').means(YOU), literal('enchanted player').means(ATTACHED), literal('a planeswalker you control').means(YOUR_PLANESWALKERS))} with ${number} or more ${counted}`.map(
      ([source, atLeast, described], scope) => ({
        ...actsOn('attack', 'permanent', kindOf(described, true, scope), scope),
        source,
        per: 'source',
        ...(atLeast > 1 && { atLeast }),
      }),
    ),
    literal('attack|attacks you and/or one or more planeswalkers you control').means({
      on: 'attack',
      source: { select: 'union', of: [YOU, YOUR_PLANESWALKERS] },
      batch: true,
    }),
    // CR 508.3d.
    literal('attack|attacks').means({ on: 'attack', batch: true }),
    phrase`attack|attacks with ${oneOf(phrase`${number} or more`, phrase`at least ${number}`).map(([least]) => least)} ${counted}`.map(
      ([atLeast, described], scope) => ({
        ...actsOn('attack', 'permanent', kindOf(described, true, scope), scope),
        ...(atLeast > 1 && { atLeast }),
      }),
    ),
    literal('attack|attacks with creatures').map((_, scope) =>
      actsOn(
        'attack',
        'permanent',
        {
          selector: all([inZone('battlefield'), ofType('creature')]),
          nouns: ['permanent', 'creature'],
          plural: true,
          open: true,
        },
        scope,
      ),
    ),
    phrase`scry and look at any number of cards that way`.map((_, scope) =>
      withAmount({ on: 'scry' }, scope),
    ),
    words<EventPattern>({
      'scry|scries': { on: 'scry' },
      'surveil|surveils': { on: 'surveil' },
      'proliferate|proliferates': { on: 'proliferate' },
    }),
    phrase`put|puts a ${counters} on ${role}`.map(([counter, bearer], scope) => ({
      ...actsOn('putCounters', 'permanent', bearer, scope),
      ...(counter && { counter }),
      eachOne: true,
    })),
    phrase`put|puts one or more ${counters} on ${role}`.map(([counter, bearer], scope) => {
      const pattern = actsOn('putCounters', 'permanent', bearer, scope);
      return withAmount(
        {
          ...pattern,
          ...(counter === undefined
            ? { batch: true, ...(!bearer.plural && { per: 'subject' }) }
            : { counter }),
        },
        scope,
      );
    }),
  ),
);

const deeds: Phrase<EventPattern[]> = rule(() =>
  oneOf<EventPattern[]>(
    listOf(deed, 'or'),
    // CR 603.10d. A permanent that leaves the battlefield has no controller (CR 109.4).
    phrase`lose control of ${self}`.map(() => [
      { on: 'move', subject: SELF, from: 'battlefield' },
      { on: 'action', action: 'lose control of', subject: SELF },
    ]),
    phrase`cast|casts or copy|copies ${role}`.map(([spell], scope) => [
      actsOn('cast', 'spell', spell, scope),
      { on: 'action', action: 'copy', subject: spell.selector },
    ]),
    phrase`create or sacrifice ${role}`.map(([made], scope) => [
      actsOn('sacrifice', 'permanent', made, scope),
      { on: 'move', subject: made.selector, to: 'battlefield', action: 'create' },
    ]),
    literal('play|plays a card').means([
      { on: 'cast', subject: all([status('card')]) },
      { on: 'move', to: 'battlefield', action: 'play' },
    ]),
    literal('play|plays a card from exile').means([
      { on: 'cast', subject: all([status('card'), { test: 'cast', from: 'exile' }]) },
      { on: 'move', from: 'exile', to: 'battlefield', action: 'play' },
    ]),
    literal('gain|gains or lose|loses life').means([{ on: 'gainLife' }, { on: 'loseLife' }]),
  ),
);

const firstTime: Phrase<Partial<EventPattern>> = rule(() =>
  words<Partial<EventPattern>>({
    'for the first time each turn': { nth: 1 },
    'for the first time during each of your turns': { nth: 1, while: { check: 'turn', of: YOU } },
  }),
);

/** "Next" is for a delayed trigger, which triggers once anyway. */
export const playerEvents: Phrase<EventPattern[]> = rule(() =>
  phrase`${actor} ${optional(literal('next'))} ${deeds} ${optional(firstTime)}`.map(
    ([player, next, patterns, limit], scope) => {
      scope.require(
        next === undefined || scope.shell !== undefined,
        '"next" needs a delayed trigger',
      );
      scope.require(
        limit === undefined || patterns.length === 1,
        'the first of several events is not implemented',
      );
      // Within the event, "their" is whoever controls what it happens to.
      const doer = bound(scope.bindings.player ?? -1);
      const isDoer = (node: unknown): boolean => isSame(node, doer);
      const isComparison = (node: unknown): node is Extract<Test, { test: 'shares' }> =>
        (node as Test | null)?.test === 'shares' && contains(node, isDoer);
      const compared = JSON.stringify(patterns, (_, node: unknown) =>
        isComparison(node) ? sharingWithOwn(node, scope) : node,
      );
      const own = JSON.parse(compared, (_, node: unknown) => {
        if (isDoer(node)) return controllerOf(CANDIDATE);
        return isSame<unknown>(node, OWNED_BY_CONTROLLER) ? inScope(OWNED_BY_CONTROLLER) : node;
      }) as EventPattern[];
      return (contains(patterns, isDoer) ? own : patterns).map((pattern) => ({
        ...pattern,
        player,
        ...(isForEachPlayer(pattern, player) && { per: 'player' }),
        ...limit,
      }));
    },
  ),
);

const OWNED_BY_CONTROLLER: Test = { test: 'owner', player: controllerOf(CANDIDATE) };

/** A test that speaks of the candidate needs a `holds` around it, which puts that in scope. */
function inScope(test: Test): Test {
  return { test: 'holds', condition: exists(among(CANDIDATE, [test])) };
}

/** "With the same name as a card in their graveyard": the owner is the candidate's controller. */
function sharingWithOwn(test: Extract<Test, { test: 'shares' }>, scope: Scope): Test {
  const filter = test.with.select === 'all' ? test.with.filter : [];
  const others = filter.filter((one) => one.test !== 'owner');
  scope.require(
    others.length < filter.length && !contains(others, ({ select }) => select === 'bound'),
    'a comparison with cards of that player is not implemented',
  );
  const owner = controllerOf({ select: 'union', of: [CANDIDATE] });
  return inScope({ ...test, with: all([...others, ownedBy(owner)]) });
}

/** CR 603.2c: when several players mill, discard or sacrifice at once, each of them has done so. */
function isForEachPlayer({ on, action, batch }: EventPattern, player: Selector): boolean {
  return (
    batch === true &&
    player.select === 'all' &&
    (on === 'discard' || on === 'sacrifice' || action === 'mill')
  );
}
