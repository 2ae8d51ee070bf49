/** "The same is true for flying and trample": the sentence before, once more for each keyword. */
import type { Ability, Effect } from '../../model/definition/index.ts';
import { walk } from '../../model/definition/walk.ts';
import type { DefinitionNode } from '../../model/definition/walk.ts';
import { phrase, rule, series } from '../parser/phrase.ts';
import type { Phrase } from '../parser/phrase.ts';
import type { Scope } from '../parser/scope.ts';
import { keyword as anyKeyword } from './keywords/index.ts';
import { all, exists, modify, when } from '../../model/definition/shorthand.ts';

/** CR 702.11d: "hexproof from" is a variant of hexproof, and is passed on as it is. */
function withVariants([test]: readonly Effect[], scope: Scope): Effect {
  const models =
    test?.effect === 'if' && test.condition.check === 'exists' ? test.condition.of : undefined;
  const [grant] = test?.effect === 'if' ? test.then : [];
  const [given] = grant?.effect === 'apply' ? grant.statics : [];
  if (models?.select !== 'all' || grant?.effect !== 'apply' || given?.static !== 'modify')
    return scope.reject('it is unclear whose variants of hexproof are meant');
  const keyword = 'hexproof from';
  const from = all(
    models.filter.map((one) => (one.test === 'keyword' ? { ...one, keyword } : one)),
  );
  return when(exists(from), [
    modify(given.what, [{ change: 'borrow', from, keyword }], grant.until),
  ]);
}

/** `said` must ask about one keyword, and grant just that. */
function restated(said: readonly Effect[], others: readonly Ability[], scope: Scope): Effect[] {
  const named: DefinitionNode[] = [];
  walk(said, (node) => {
    if (node.keyword !== undefined) named.push(node);
  });
  const isPair =
    named.length === 2 &&
    named[0]!.keyword === named[1]!.keyword &&
    named.some(({ test }) => test === 'keyword');
  scope.require(isPair, 'it is unclear what is the same');
  return others.flatMap((other) => {
    if (other.ability !== 'keyword' || 'filter' in other || 'cost' in other)
      return scope.reject('only a plain keyword can be asked about');
    const name = 'means' in other ? other.name : other.keyword;
    const swap = (_: string, node: DefinitionNode | null): unknown => {
      if (node?.keyword === undefined) return node;
      return node.test === 'keyword' ? { ...node, keyword: name } : other;
    };
    const same = JSON.parse(JSON.stringify(said), swap) as Effect[];
    return name === 'hexproof' ? [...same, withVariants(same, scope)] : same;
  });
}

const others: Phrase<Ability[]> = rule(() =>
  phrase`the same is true for ${series(anyKeyword, 'and')}`.map(([keywords]) => keywords),
);

export const sameForKeywords: Phrase<void> = rule(() =>
  others.map((keywords, scope) => {
    const sentence = scope.effects.slice(scope.lastSentence.effects);
    scope.effects = [...scope.effects, ...restated(sentence, keywords, scope)];
  }),
);
