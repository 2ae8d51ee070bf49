/** Verbs that make tokens and emblems (CR 111, 114). */
import type {
  Ability,
  Amount,
  Arrival,
  CardFace,
  Change,
  Effect,
  Token,
} from '../../../model/definition/index.ts';
import {
  all,
  bound,
  chosenFrom,
  controlledBy,
  inZone,
  ofType,
  YOU,
} from '../../../model/definition/shorthand.ts';
import { contains } from '../../../model/definition/walk.ts';
import { BASIC_LAND_TYPES } from '../../../model/subtypes.ts';
import { type Color, COLORS } from '../../../model/words.ts';
import {
  here,
  listOf,
  literal,
  many,
  oneOf,
  optional,
  phrase,
  type Phrase,
  rule,
  series,
  words,
} from '../../parser/phrase.ts';
import { isSame, type Scope } from '../../parser/scope.ts';
import { amount, aside, count, equalTo, forEach, rounding, times } from '../amounts.ts';
import { identity } from '../continuous/changes.ts';
import { granted } from '../keywords/index.ts';
import { cardType, color, numeral, properName, size, subtype, supertype } from '../lexicon.ts';
import { acting, objects, patients } from '../nouns/objects.ts';
import { player } from '../nouns/players.ts';
import { predefinedToken } from './predefined-tokens.ts';

export const colors: Phrase<Color[]> = rule(() =>
  oneOf<Color[]>(
    literal('colorless').means([]),
    listOf(color, 'and').map((listed) => COLORS.filter((one) => listed.includes(one))),
  ),
);

function setsOwnSize(ability: Ability): boolean {
  return (
    ability.ability === 'static' &&
    !ability.while &&
    contains(ability, (node) => node.change === 'base' && 'power' in node && 'toughness' in node)
  );
}

/** CR 111.3, 111.4. */
const describedToken: Phrase<Token> = rule(() => {
  const detail = oneOf<Partial<CardFace>>(
    phrase`with ${granted}`.map(([abilities]) => ({ abilities })),
    phrase`named ${properName}`.map(([name]) => ({ name })),
    literal('that is every basic land type').means({ subtypes: [...BASIC_LAND_TYPES] }),
    literal("that 's all colors").means({ colors: [...COLORS] }),
  );
  return phrase`${many(supertype)} ${optional(size)} ${optional(colors)} ${many(supertype)} ${many(subtype)} ${many(cardType)} token|tokens ${many(detail)}`.map(
    ([early, body, hues, late, kinds, typed, details], scope) => {
      const subtypes = kinds.map(({ word }) => word);
      const types = typed.map(({ word }) => word);
      const given = Object.assign({}, ...details) as Partial<CardFace>;
      scope.require(
        Object.keys(given).length === details.length,
        'something is said twice of this token',
      );
      scope.require(
        types.length > 0 && (subtypes.length > 0 || given.name),
        'a token needs a type, and a subtype or a name',
      );
      scope.require((hues ?? given.colors) !== undefined, 'a token needs a color');
      // CR 604.3a: what a token is created with can define its size.
      const sizing = body === undefined ? given.abilities?.find(setsOwnSize) : undefined;
      if (sizing)
        Object.assign(given, {
          power: '*',
          toughness: '*',
          abilities: given.abilities!.map((one) =>
            one === sizing ? { ...one, defining: true } : one,
          ),
        });
      scope.require(
        (types.includes('creature') || subtypes.includes('Vehicle')) ===
          ((body ?? sizing) !== undefined),
        'just a creature or a Vehicle has a power',
      );
      const [power, toughness] = body ?? [];
      const isFixed = typeof power === 'number' && typeof toughness === 'number';
      const face: CardFace = {
        name: `${subtypes.join(' ')} Token`,
        colors: hues ?? [],
        supertypes: [...early, ...late],
        types,
        subtypes,
        ...(body && (isFixed ? { power, toughness } : { power: 0, toughness: 0 })),
        abilities: [],
        ...given,
      };
      return body && !isFixed ? { face, except: [{ change: 'base', power, toughness }] } : { face };
    },
  );
});

/** CR 111.10, 111.11: a name is that of a predefined token, or else that of a card. */
const namedToken: Phrase<Token> = rule(() =>
  phrase`${properName} token|tokens`.map(([name], scope) => {
    const predefined = predefinedToken(name, scope);
    const face = predefined ? undefined : scope.context.lookup(name)?.faces[0];
    return (
      predefined ??
      (face ? { face } : scope.reject(`there is no token or supported card named ${name}`))
    );
  }),
);

/** CR 707.9a, 707.9b. */
export const exceptions: Phrase<{ except?: Change[] }> = rule(() => {
  const copula = oneOf(
    literal("it|he|she 's|is"),
    literal('the token|copy is'),
    literal("they're"),
    literal('is|are'),
  );
  const one = oneOf<Change[]>(
    oneOf<unknown>(
      phrase`${copula} not legendary`,
      literal("it isn't legendary if the spell is legendary"),
      literal("it|they|the? token|copy? isn't|aren't legendary"),
    ).means([{ change: 'removeTypes', supertypes: ['legendary'] }]),
    phrase`${copula} legendary ${optional(literal('in addition to its other types'))}`.means([
      { change: 'addTypes', supertypes: ['legendary'] },
    ]),
    phrase`${copula} ${colors}`.map(([, hues]) => [{ change: 'setColors', colors: hues }]),
    literal('it|he|she? has this ability').means([{ change: 'keepAbility' }]),
    oneOf(
      phrase`it|he|she has ${granted} ,? and this ability`,
      phrase`it|he|she has this ability and ${granted}`,
    ).map(([abilities]) => [{ change: 'gain', abilities }, { change: 'keepAbility' }]),
    phrase`its|their ${words({ power: 'power', toughness: 'toughness' })} is ${oneOf(aside(amount), equalTo)}`.map(
      ([name, value]) => [{ change: 'base', [name]: value }],
    ),
    literal('it has no mana cost').means([{ change: 'noManaCost' }]),
    phrase`its|his|her name is ${oneOf(
      literal('~').map((_, scope) => scope.context.face.name),
      properName,
    )}`.map(([name]) => [{ change: 'name', name }]),
    phrase`it|they|he|she|the? token? has|have ${granted}`.map(([abilities]) => [
      { change: 'gain', abilities },
    ]),
    phrase`${copula} ${size}`.map(([, [power, toughness]]) => [
      { change: 'base', power, toughness },
    ]),
    phrase`${copula} ${identity}`.map(([, changes]) => changes),
  );
  return optional(phrase`,? except that? ${listOf(one, 'and')}`).map((given) =>
    given ? { except: given[0].flat() } : {},
  );
});

const copyToken: Phrase<Token> = rule(() => {
  const copies = oneOf(literal("token that 's a copy of"), literal('tokens that are copies of'));
  return phrase`${copies} ${patients} ${exceptions}`.map(([, things, except], scope) => {
    const isNew = scope.mentions.some(
      ({ verb, selector }) => verb === 'created' && isSame(selector, things.selector),
    );
    scope.require(!isNew, 'it is unclear whether this is the new token or its original');
    const original = acting(things, scope, 'permanent', 'card');
    // CR 400.7: the card keeps nothing of what the permanent was a copy of.
    return { copyOf: things.inExile ?? original, ...except };
  });
});

export const anyToken: Phrase<Arrival & { token: Token }> = rule(() => {
  const state = words<Arrival>({
    tapped: { tapped: true },
    'tapped and attacking': { tapped: true, attacking: true },
  });
  const made = oneOf<Token>(describedToken, namedToken, copyToken);
  const after = optional(
    oneOf<[Arrival]>(
      phrase`that are|'s ${oneOf(state, literal('attacking').means({ attacking: true }))}`,
      phrase`that are|'s tapped and attacking ${player} ${optional(literal('or a planeswalker they control'))}`.map(
        ([{ selector }, either]) => {
          const theirs = all([
            inZone('battlefield'),
            ofType('planeswalker'),
            controlledBy(selector),
          ]);
          return [
            {
              tapped: true,
              attacking: true,
              against: either
                ? chosenFrom({ select: 'union', of: [selector, theirs] }, YOU)
                : selector,
            },
          ];
        },
      ),
      phrase`that are|'s blocking ${aside(objects)}`.map(([{ selector }]) => [
        { blocking: selector } as Arrival,
      ]),
      phrase`attached to ${aside(patients)}`.map(([host], scope) => [
        { attachedTo: acting(host, scope, 'permanent') },
      ]),
    ),
  );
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
    phrase`create[s] ${properName.map((name, scope) => (scope.tokenName = name))}, a|an ${anyToken}`.map(
      ([name, made], scope) => {
        scope.tokenName = undefined;
        const { token } = made;
        return 'face' in token
          ? create(1, { ...made, token: { ...token, face: { ...token.face, name } } }, scope)
          : scope.reject('a copy has its own name');
      },
    ),
    phrase`create[s] ${series(phrase`${count} ${anyToken}`, 'and')}`.map(([kinds], scope) => {
      const effects = kinds.flatMap(([many, made], index) =>
        create(many, { ...made, ...(index < kinds.length - 1 && { withNext: true }) }, scope),
      );
      scope.mention({
        selector: { select: 'union', of: effects.map(({ as }) => bound(as!)) },
        nouns: ['permanent', 'token'],
        plural: true,
      });
      return effects;
    }),
    phrase`create[s] ${oneOf(
      literal('your choice of'),
      here(() => undefined),
    )} ${series(phrase`${count} ${anyToken}`, 'or')}`.map(([, kinds], scope) => [
      {
        effect: 'oneOf',
        player: scope.actor,
        options: kinds.map(([many, made]) => [
          { effect: 'createTokens', player: scope.actor, count: many, ...made },
        ]),
      },
    ]),
    phrase`create[s] half ${numeral} ${anyToken} ${rounding}`.map(([of, made, up], scope) =>
      create({ measure: 'half', of, ...up }, made, scope),
    ),
    phrase`create[s] a number of ${anyToken} ${equalTo}`.map(([made, total], scope) =>
      create(total, made, scope),
    ),
    phrase`create[s] ${count} of those tokens ${optional(literal('that are tapped and attacking'))}`.map(
      ([total, joins], scope) => {
        const earlier = scope.effects.at(-1);
        if (earlier?.effect !== 'createTokens')
          return scope.reject('nothing earlier is "those tokens"');
        const { token: model, tapped, attacking } = earlier;
        return create(
          total,
          joins
            ? { token: model, tapped: true, attacking: true }
            : { token: model, tapped, attacking },
          scope,
        );
      },
    ),
    phrase`get[s] an emblem with ${granted}`.map(([abilities], scope) => {
      const works = abilities.every(
        ({ ability }) => ability === 'static' || ability === 'triggered' || ability === 'activated',
      );
      scope.require(works, 'an emblem has no keywords');
      // CR 114.4.
      const placed = abilities.map((one) =>
        one.ability === 'activated' ? { ...one, zone: 'command' as const } : one,
      );
      return [{ effect: 'emblem', player: scope.actor, abilities: placed }];
    }),
  ),
);
