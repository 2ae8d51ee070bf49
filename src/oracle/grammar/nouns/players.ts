/** Noun phrases for players. */
import type { Filter, Selector, Test } from '../../../model/definition/index.ts';
import {
  all,
  ATTACHED,
  bound,
  CANDIDATE,
  controllerOf,
  is,
  marked,
  not,
  OPPONENTS,
  ownerOf,
  PLAYERS,
  SELF,
  such,
  YOU,
} from '../../../model/definition/shorthand.ts';
import { literal, oneOf, phrase, type Phrase, rule, words } from '../../parser/phrase.ts';
import { isSame, type Mention, type Scope, type Things } from '../../parser/scope.ts';
import { aside } from '../amounts.ts';
import { playerState } from '../player-states.ts';
import { attached, type Group, mentionSelf, self } from './objects.ts';
import { it, pronoun, them } from './pronouns.ts';
import { target } from './targets.ts';
import { notedPlayers } from '../sides.ts';

function onePlayer(selector: Selector, scope: Scope): Things {
  return scope.mention({ selector, nouns: ['player'], plural: false });
}

/** After "a creature an opponent controls", "that player" is its controller. */
export function mentionController(controller: () => Selector, filter: Filter, scope: Scope): void {
  const isNamed = filter.some((test) => test.test === 'controller' && test.player === OPPONENTS);
  const isOnly = !scope.mentions.some(isOtherPlayer);
  if (isNamed && isOnly) onePlayer(controller(), scope);
}

/** "You" is never "that player" or "they". */
function isOtherPlayer({ nouns, selector }: Mention): boolean {
  return nouns[0] === 'player' && selector.select !== 'you';
}

/** In an instruction, "they" after "each player" is each of them alone. */
export function they(word: string, scope: Scope): Mention {
  const who = scope.recall(word, isOtherPlayer);
  if (who.selector.select !== 'all' || scope.kind === 'static') return who;
  scope.eachOf ??= { everyone: who.selector, ref: scope.newRef() };
  return { ...who, selector: bound(scope.eachOf.ref) };
}

/** Whose: "its", "that creature's", "enchanted land's". */
export const objectPossessor: Phrase<Things> = rule(() =>
  oneOf(
    literal('its').map((_, scope) => it(scope)),
    literal('his|her').map((_, scope) => mentionSelf(scope)),
    namedPossessor,
  ),
);

const namedPossessor: Phrase<Things> = rule(() =>
  oneOf(
    literal('their').map((_, scope) => them(scope)),
    phrase`${oneOf(self, attached, pronoun, target)} 's`.map(([things], scope) => {
      scope.require(things.nouns[0] !== 'player', 'a player is not an object');
      return things;
    }),
  ),
);

const relation = rule(() =>
  words({ controller: controllerOf, controllers: controllerOf, owner: ownerOf, owners: ownerOf }),
);

export const player: Phrase<Group> = rule(() =>
  oneOf<Group>(
    literal('you').means({ selector: YOU, nouns: ['player'], plural: false }),
    literal('each other opponent').map((_, scope) => {
      const named = scope.recall('other', (one) => isOtherPlayer(one) && !one.plural);
      return scope.mention({
        selector: all([{ test: 'opponent' }, not(is(named.selector))]),
        nouns: ['player'],
        plural: true,
        each: true,
      });
    }),
    words({
      'each player': PLAYERS,
      'each opponent': OPPONENTS,
      'each of your opponents': OPPONENTS,
    }).map((selector, scope) =>
      scope.mention({ selector, nouns: ['player'], plural: true, each: true }),
    ),
    oneOf(
      phrase`each player other than ${aside(player)}`.map(([{ selector }]): Filter => [
        { test: 'player' },
        not(is(selector)),
      ]),
      literal('each other player').map((_, scope): Filter => {
        const named = scope.mentions.findLast(isOtherPlayer);
        scope.require(!named?.plural, 'it is unclear which player is left out');
        return [{ test: 'player' }, not(is(named?.selector ?? YOU))];
      }),
      phrase`each ${words<Test>({ player: { test: 'player' }, opponent: { test: 'opponent' } })} who ${playerState}`.map(
        ([kind, state]): Filter => [kind, such(state(CANDIDATE))],
      ),
    ).map((filter, scope) =>
      scope.mention({ selector: all(filter), nouns: ['player'], plural: true, each: true }),
    ),
    words<Selector>({
      'the last? chosen player|opponent': { select: 'chosenPlayer' },
      'the active|attacking player': { select: 'activePlayer' },
      'that attacking player': { select: 'activePlayer' },
      'the monarch': all([{ test: 'player' }, marked('monarch')]),
      'the player to your left': { select: 'neighbor', side: 'left' },
      'the player to your right': { select: 'neighbor', side: 'right' },
    }).map(onePlayer),
    literal('those players|opponents').map((_, scope) => ({
      ...scope.recall(
        'those players',
        (one) => isOtherPlayer(one) && one.plural && one.selector.select === 'bound',
      ),
      each: false,
    })),
    phrase`each ${words({ friend: true, foe: false })}`.map(([isFriend], scope) => {
      const friends = is(scope.recall('friend', ({ verb }) => verb === 'befriended').selector);
      const selector = all([{ test: 'player' }, isFriend ? friends : not(friends)]);
      return scope.mention({ selector, nouns: ['player'], plural: true, each: true });
    }),
    phrase`the controller of ${objectPossessor} target`.map(([{ selector }]) => ({
      selector: controllerOf({ select: 'targets', of: selector }),
      nouns: ['player'],
      plural: false,
    })),
    notedPlayers,
    literal('the damaged player').map((_, scope) => {
      const victim = bound(scope.bindings.subject ?? -1);
      return scope.recall(
        'the damaged player',
        (one) => isOtherPlayer(one) && isSame(one.selector, victim),
      );
    }),
    literal('the voter').map((_, scope) =>
      scope.recall('the voter', ({ nouns }) => nouns.includes('voter')),
    ),
    literal('enchanted player|opponent').map((_, scope) => onePlayer(ATTACHED, scope)),
    words({ players: PLAYERS, 'your opponents': OPPONENTS }).map((selector, scope) =>
      scope.mention({ selector, nouns: ['player'], plural: true }),
    ),
    target.map((things, scope) => {
      const onlyPlayers = things.nouns.every((noun) => noun === 'player' || noun === 'opponent');
      scope.require(onlyPlayers, 'this target need not be a player');
      return things;
    }),
    oneOf<Things>(
      phrase`you and ${player} each`.map(([{ selector }]) => ({
        selector: { select: 'union', of: [YOU, selector] },
        nouns: ['player'],
        plural: true,
      })),
      phrase`${target} each`.map(([things], scope) => {
        scope.require(
          things.plural && things.nouns.every((noun) => noun === 'player' || noun === 'opponent'),
          'these must be several players',
        );
        return things;
      }),
    ),
    // CR 508.5.
    literal('the? defending player').map((_, scope) => {
      const of = scope.attacker ?? SELF;
      return onePlayer({ select: 'defending', of }, scope);
    }),
    // A card would say "you" of its own controller.
    phrase`its ${relation}`.map(([of], scope) => {
      const passedOver = scope.operand?.select === 'self' ? scope.operand : undefined;
      return onePlayer(of(it(scope, passedOver).selector), scope);
    }),
    phrase`that|the ${words({ player: false, opponent: true })}`.map(([isOpponent], scope) => {
      const named = scope.mentions.filter((mention) => isOtherPlayer(mention) && !mention.plural);
      // "The attacking player" may be you, so "that opponent" is rather someone else.
      const one =
        named.findLast(({ selector }) => isOpponent && selector.select !== 'activePlayer') ??
        named.at(-1);
      return one ?? { ...they('that player', scope), plural: false, each: true };
    }),
    // Its verb is plural even when it means one player.
    literal('they').map((_, scope) => ({ ...they('they', scope), each: false })),
    phrase`${namedPossessor} ${relation}`.map(([things, of], scope) =>
      onePlayer(of(things.selector), scope),
    ),
    phrase`the ${relation} of ${oneOf(target, pronoun)}`.map(([of, things], scope) =>
      onePlayer(of(things.selector), scope),
    ),
    phrase`that player or that permanent|planeswalker 's controller`.map((_, scope) => {
      const either = scope.recall(
        'that player',
        ({ nouns }) => nouns.includes('player') && nouns.length > 1,
      );
      return onePlayer(controllerOf(either.selector), scope);
    }),
  ),
);

/** Whose: "your", "their", "target opponent's". */
export const possessor: Phrase<Selector> = rule(() =>
  oneOf(
    literal('your').means(YOU),
    literal('their').map((_, scope) => they('their', scope).selector),
    literal("an opponent 's").means(OPPONENTS),
    phrase`${player} 's`.map(([{ selector }]) => selector),
  ),
);

/** Makes the verbs that follow agree with their subject. */
export function agreeWith(subject: Group, scope: Scope): void {
  const isThird = subject.each ?? (!subject.plural && subject.selector.select !== 'you');
  scope.verbForm = isThird && !scope.causative ? 'third' : 'base';
  scope.causative = false;
}
