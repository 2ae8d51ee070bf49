import { contains, type DefinitionNode } from '../../../model/definition/walk.ts';

/** Makes a test of whether a piece of a definition has such a node. Each piece is looked through once. */
export function mentions(
  matches: (node: DefinitionNode) => boolean,
): (piece: object | undefined) => boolean {
  const answers = new WeakMap<object, boolean>();
  return (piece) => {
    if (piece === undefined) return false;
    let answer = answers.get(piece);
    if (answer === undefined) answers.set(piece, (answer = contains(piece, matches)));
    return answer;
  };
}
