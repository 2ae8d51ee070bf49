/** Whether what a piece of a definition yields may depend on cards that not everyone can see. */
import type { Filter, Ref, Test } from '../../model/definition/index.ts';
import { contains, walk, type DefinitionNode } from '../../model/definition/walk.ts';
import { boundEntities } from '../../state/frame.ts';
import { isSecret } from '../knowledge.ts';
import type { Check } from './conditions.ts';
import { existing } from './subjects.ts';

/** What anyone can tell of a card in a hidden zone. */
function isEvident(test: Test): boolean {
  return (
    test.test === 'zone' ||
    test.test === 'owner' ||
    (test.test === 'status' && test.status === 'card')
  );
}

function judgesHiddenCards({ filter, select }: DefinitionNode): boolean {
  if (!Array.isArray(filter)) return select === 'top';
  const isHiddenZone = contains(
    filter,
    ({ zone, status }) => zone === 'hand' || zone === 'library' || status === 'outside',
  );
  return isHiddenZone && !(filter as Filter).every(isEvident);
}

export function loadSecrecy(definition: unknown): Check {
  if (contains(definition, judgesHiddenCards)) return () => true;
  const refs: Ref[] = [];
  walk(definition, ({ select, ref }) => select === 'bound' && refs.push(ref as Ref));
  // What an earlier effect yielded may have been drawn or looked at.
  return (game, frame) =>
    refs.some((ref) => existing(game, frame, boundEntities(frame, ref)).some(isSecret));
}
