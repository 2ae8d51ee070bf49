/** Verbs that make tokens and emblems (CR 111, 114). */
import type {
  Amount,
  Arrival,
  CardFace,
  Change,
  Effect,
  Token,
} from '../../../model/definition/index.ts';
import { COLORS, type Color } from '../../../model/words.ts';
import {
  listOf,
  literal,
  many,
  oneOf,
  optional,
  phrase,
  rule,
  token,
  words,
} from '../../parser/phrase.ts';
import type { Phrase } from '../../parser/phrase.ts';
import type { Scope } from '../../parser/scope.ts';
import { count, equalTo, forEach, times } from '../amounts.ts';
import { identity } from '../continuous/changes.ts';
import { granted } from '../keywords.ts';
import { cardType, color, size, subtype, supertype } from '../lexicon.ts';
import { acting, patients } from '../nouns/objects.ts';
import { predefinedToken } from './predefined-tokens.ts';

export const colors: Phrase<Color[]> = rule(() =>
  oneOf<Color[]>(
    literal('colorless').means([]),
    listOf(color, 'and').map((listed) => COLORS.filter((one) => listed.includes(one))),
  ),
);

/** CR 111.3, 111.4. */
const describedToken: Phrase<CardFace> = rule(() =>
  phrase`${many(supertype)} ${optional(size)} ${colors} ${many(subtype)} ${many(cardType)} token|tokens ${optional(phrase`with ${granted}`)}`.map(
    ([supertypes, body, hues, kinds, typed, abilities], scope) => {
      const subtypes = kinds.map(({ word }) => word);
      const types = typed.map(({ word }) => word);
      scope.require(types.length > 0 && subtypes.length > 0, 'a token needs a type and a subtype');
      scope.require(
        types.includes('creature') === (body !== undefined),
        'just a creature has a power',
      );
      const [power, toughness] = body ?? [];
      if (typeof power === 'object' || typeof toughness === 'object') {
        return scope.reject("a token's size must be a fixed number");
      }
      const name = `${subtypes.join(' ')} Token`;
      const face = {
        name,
        colors: hues,
        supertypes,
        types,
        subtypes,
        ...(body && { power, toughness }),
      };
      return { ...face, abilities: abilities?.[0] ?? [] };
    },
  ),
);

/** CR 111.10, 111.11: a name is that of a predefined token, or else that of a card. */
const namedToken: Phrase<CardFace> = rule(() => {
  const word = token('a name', ({ raw }) => (/^\p{Lu}\p{Ll}/u.test(raw) ? raw : undefined));
  return phrase`${word} ${many(word)} token|tokens`.map(([first, rest], scope) => {
    const name = [first, ...rest].join(' ');
    const face = predefinedToken(name) ?? scope.context.lookup(name)?.faces[0];
    return face ?? scope.reject(`there is no token or supported card named ${name}`);
  });
});

/** CR 707.9a, 707.9b. */
export const exceptions: Phrase<{ except?: Change[] }> = rule(() => {
  const copula = oneOf(literal("it 's|is"), literal("they're"), literal('is|are'));
  const one = oneOf<Change[]>(
    phrase`it|they? has|have ${granted}`.map(([abilities]) => [{ change: 'gain', abilities }]),
    phrase`${copula} ${size}`.map(([, [power, toughness]]) => [
      { change: 'base', power, toughness },
    ]),
    phrase`${copula} ${identity}`.map(([, changes]) => changes),
  );
  return optional(phrase`,? except ${listOf(one, 'and')}`).map((given) =>
    given ? { except: given[0].flat() } : {},
  );
});

const copyToken: Phrase<Token> = rule(() => {
  const copies = oneOf(literal("token that 's a copy of"), literal('tokens that are copies of'));
  return phrase`${copies} ${patients} ${exceptions}`.map(([, things, except], scope) => ({
    copyOf: acting(things, scope, 'permanent', 'card'),
    ...except,
  }));
});

export const anyToken: Phrase<Arrival & { token: Token }> = rule(() => {
  const state = words<Arrival>({
    tapped: { tapped: true },
    'tapped and attacking': { tapped: true, attacking: true },
  });
  const made = oneOf<Token>(
    oneOf(describedToken, namedToken).map((face) => ({ face })),
    copyToken,
  );
  const after = optional(phrase`that are|'s ${state}`);
  return phrase`${optional(state)} ${made} ${after}`.map(([arriving, model, later]) => ({
    token: model,
    ...arriving,
    ...later?.[0],
  }));
});

function create(many: Amount, made: Arrival & { token: Token }, scope: Scope): Effect[] {
  const effect: Effect = { effect: 'createTokens', player: scope.actor, count: many, ...made };
  const types = 'face' in made.token ? made.token.face.types : ['creature'];
  return [scope.produced(effect, 'created', ['permanent', 'token', ...types], many !== 1)];
}

export const tokenVerbs: Phrase<Effect[]> = rule(() =>
  oneOf<Effect[]>(
    phrase`create[s] ${count} ${anyToken} ${optional(forEach)}`.map(([base, made, each], scope) =>
      create(each === undefined ? base : times(base, each, scope), made, scope),
    ),
    phrase`create[s] a number of ${anyToken} ${equalTo}`.map(([made, total], scope) =>
      create(total, made, scope),
    ),
    phrase`create[s] ${count} of those tokens`.map(([total], scope) => {
      const earlier = scope.effects.at(-1);
      if (earlier?.effect !== 'createTokens')
        return scope.reject('nothing earlier is "those tokens"');
      const { token: model, tapped, attacking } = earlier;
      return create(total, { token: model, tapped, attacking }, scope);
    }),
    phrase`get[s] an emblem with ${granted}`.map(([abilities], scope) => {
      const works = abilities.every(
        ({ ability }) => ability === 'static' || ability === 'triggered',
      );
      scope.require(works, 'an emblem has only static and triggered abilities');
      return [{ effect: 'emblem', player: scope.actor, abilities }];
    }),
  ),
);
