/** Tokens, copies, and how permanents arrive. */
import type { Arrival } from '../../model/definition/effects.ts';
import type { CardFace, EffectOf } from '../../model/definition/index.ts';
import { grantedText } from './abilities.ts';
import { countersText, forEach, isTally, numberWord } from './amounts.ts';
import { changePhrases, colorsText, exceptions } from './changes.ts';
import { list, withArticle, words } from './english.ts';
import { blockText } from './instructions.ts';
import { into } from './places.ts';
import type { PrintScope } from './scope.ts';
import { noun } from './selectors.ts';

export function createPhrase(scope: PrintScope, effect: EffectOf<'createTokens'>): string {
  const { token, count, counters } = effect;
  const plural = count !== 1 && !isTally(count);
  const number = plural && numberWord(scope, count);
  const states = list(
    [effect.tapped && 'tapped', effect.attacking && 'attacking'].flatMap((one) => one ?? []),
  );
  let kind: string;
  if ('face' in token) {
    kind = tokenText(token.face, plural) + exceptions(scope, token.except, plural, 'token');
  } else {
    const model = noun(scope, token.copyOf).text;
    const copies = plural ? 'tokens that are copies' : "token that's a copy";
    kind = `${copies} of ${model}${exceptions(scope, token.except, plural, 'token')}`;
  }
  const tokens = words(states, kind);
  return words(
    'create',
    number ? `${number} ${tokens}` : withArticle(tokens),
    counters && `with ${countersText(scope, counters)} on ${plural ? 'each' : 'it'}`,
    effect.attachedTo && `attached to ${noun(scope, effect.attachedTo).text}`,
    effect.against && `attacking ${noun(scope, effect.against).text}`,
    effect.blocking && `blocking ${noun(scope, effect.blocking).text}`,
    isTally(count) && forEach(scope, count),
  );
}

function tokenText(face: CardFace, plural: boolean): string {
  const { name, power, toughness, subtypes } = face;
  // CR 111.4: a token that is given no name is named for its subtypes.
  const isNamed = name !== words(...subtypes, 'Token') && name !== words(...subtypes);
  const traits = [
    face.manaCost !== undefined && `mana cost ${face.manaCost}`,
    face.loyalty !== undefined && `starting loyalty ${face.loyalty}`,
    grantedText(face.abilities, 'this token'),
  ].filter((trait): trait is string => Boolean(trait));
  return words(
    ...face.supertypes,
    (power ?? toughness) !== undefined && `${power ?? '-'}/${toughness ?? '-'}`,
    colorsText(face.colors),
    ...subtypes,
    ...face.types,
    plural ? 'tokens' : 'token',
    isNamed && `named ${name}`,
    traits.length > 0 && `with ${list(traits)}`,
  );
}

/** What follows "enters". */
export function entryPhrase(scope: PrintScope, effect: EffectOf<'enter'>, plural: boolean): string {
  const { tapped, counters, copyOf, except } = effect;
  const text = words(
    tapped !== undefined && (tapped ? 'tapped' : 'untapped'),
    effect.mark,
    effect.controller && `under the control of ${noun(scope, effect.controller).text}`,
    effect.against && `attacking ${noun(scope, effect.against).text}`,
    effect.elsewhere && `${into(effect.elsewhere, "its owner's")} instead`,
    effect.then && `and then ${blockText(scope, effect.then)}`,
    counters && `with ${countersText(scope, counters)} on ${plural ? 'them' : 'it'}`,
    copyOf && `as a copy of ${noun(scope, copyOf).text}`,
    effect.thisTurn && 'until end of turn',
    effect.becomes &&
      `to ${list(changePhrases(scope, effect.becomes, { head: 'permanent', plural: false }, 'state'))}`,
  );
  return (text || 'as usual') + exceptions(scope, except, plural, 'permanent');
}

/** "Tapped and attacking", "face down". */
export function arrivalText(
  scope: PrintScope,
  { tapped, attacking, against, attachedTo, transformed, faceDown, mark, becomes }: Arrival,
): string {
  const states = [
    tapped && 'tapped',
    attacking && words('attacking', against && noun(scope, against).text),
    transformed && 'transformed',
    faceDown && (faceDown === 'plain' ? 'face down' : faceDown),
    mark,
    attachedTo && `attached to ${noun(scope, attachedTo).text}`,
    becomes &&
      `to ${list(changePhrases(scope, becomes, { head: 'permanent', plural: false }, 'state'))}`,
  ];
  return list(states.flatMap((state) => state ?? []));
}
