/** CR 702.155. */
import type { Ability, EventPattern, TriggeredAbility } from '../../../model/definition/index.ts';
import { comparing, not, SELF, selfIs, status, YOU } from '../../../model/definition/shorthand.ts';
import { Rejection } from '../../parser/scope.ts';
import { onEntry } from './permanents.ts';

/** The Saga's abilities, with its read ahead written out and its chapters held to it. */
export function readingAhead(abilities: readonly Ability[]): Ability[] {
  const isChapter = (one: Ability): one is TriggeredAbility =>
    one.ability === 'triggered' && one.label === 'chapter';
  const last = Math.max(
    0,
    ...abilities.filter(isChapter).flatMap(({ events }) => events.map(({ reaches }) => reaches!)),
  );
  if (last === 0) throw new Rejection('read ahead needs chapters');
  const entry = onEntry([
    { effect: 'pickNumber', player: YOU, min: 1, max: last, as: 0 },
    { effect: 'enter', counters: [{ counter: 'lore', count: { measure: 'bound', ref: 0 } }] },
  ]);
  return abilities.map((ability) => {
    if (isChapter(ability)) return { ...ability, events: ability.events.map(unlessSkipped) };
    return 'means' in ability && ability.name === 'read ahead'
      ? { ...ability, means: [entry] }
      : ability;
  });
}

function unlessSkipped(event: EventPattern): EventPattern {
  const isExact = comparing(
    { measure: 'counters', on: SELF, counter: 'lore' },
    '=',
    event.reaches!,
  );
  return { ...event, while: { check: 'any', of: [isExact, selfIs(not(status('new')))] } };
}
