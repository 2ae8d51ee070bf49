/** CR 614.1a: effects that add to the tokens that would be created. */
import type { EventPattern, Filter, Static, Token } from '../../../model/definition/index.ts';
import { all, ofSubtype, status, YOU } from '../../../model/definition/shorthand.ts';
import { oneOf, Phrase, phrase, rule, series, words } from '../../parser/phrase.ts';
import { isSame } from '../../parser/scope.ts';
import { subtype } from '../lexicon.ts';
import { anyOf, anywhere, filterOf, plural } from '../nouns/descriptions.ts';
import { predefinedToken } from '../verbs/predefined-tokens.ts';
import { anyToken } from '../verbs/tokens.ts';
import type { Continuous } from './replacements.ts';

function adding(subject: Filter, tokens: Token[], asMany: boolean): Static {
  const event: EventPattern = {
    on: 'createTokens',
    player: YOU,
    ...(subject.length > 0 && { subject: all(subject) }),
  };
  return {
    static: 'replace',
    event,
    with: { replace: 'moreTokens', tokens, ...(asMany && { asMany }) },
  };
}

export const moreTokens: Phrase<Continuous> = rule(() => {
  const kinds = plural.map((described, scope) =>
    anywhere(filterOf(described, scope)).filter((test) => !isSame(test, status('token'))),
  );
  const extra = phrase`those tokens plus ${words({ 'a|an additional?': false, 'that many': true })} ${anyToken}`;
  return oneOf<Continuous>(
    oneOf(
      phrase`if one or more ${kinds} would be created under your control, ${extra} are created instead`,
      phrase`if you would create one or more ${kinds}, instead create ${extra}`,
    ).map(([subject, [asMany, { token, ...arrival }]], scope) => {
      scope.require(
        Object.keys(arrival).length === 0,
        'how they enter is up to the effect that makes them',
      );
      return { statics: [adding(subject, [token], asMany)] };
    }),
    // The token that was to be created is one of them only if it is the predefined one, so it is replaced too.
    phrase`if you would create a ${series(subtype, 'or')} token, instead create one of each`.map(
      ([types], scope) => {
        const [first, ...others] = types.map(
          ({ word }) => predefinedToken(word, scope) ?? scope.reject(`there is no ${word} token`),
        );
        const event: EventPattern = {
          on: 'createTokens',
          player: YOU,
          subject: all(anyOf(types.map(({ word }) => [ofSubtype(word)]))),
        };
        return {
          statics: [
            {
              static: 'replace',
              event,
              with: { replace: 'moreTokens', instead: first, tokens: others, asMany: true },
            },
          ],
        };
      },
    ),
  );
});
