/** Finds the options of a decision that are the same as an earlier one in all but a handle. */
import { isPlayer, NO_OBJECT, type Entity } from '../../model/ids.ts';
import { knows } from '../../rules/knowledge.ts';
import type { Option } from '../../rules/question.ts';
import { NO_MEMORY, type GameObject } from '../../state/objects.ts';
import type { GameState } from '../../state/state.ts';
import { isHidden, Zone } from '../../state/zones.ts';
import { newnessOf } from '../identity/identity.ts';
import { keyOfAnswer, type Position } from '../position.ts';
import { SHAPES } from './keys.ts';

/** These hold every object, or decide nothing. What a history holds depends on the hidden decks. */
const NOT_MENTIONS = new Set([
  ...['objects', 'zones', 'lastKnown', 'random', 'fingerprints', 'stocks'],
  ...['history', 'lastTurn'],
]);

/** For each option of the pending question, the position of its first twin, or else its own. */
export function firstTwins(position: Position): number[] {
  const { live, question } = position;
  if (question === undefined) return [];
  // The first option is as a rule the one that does nothing.
  if (question.options.length === 2 && question.options[0]!.entity === NO_OBJECT) return [0, 1];
  const firsts = new Map<string, { index: number; object: GameObject }[]>();
  let mentioned: Set<Entity> | undefined;
  return question.options.map((option, index) => {
    const { entity } = option;
    const object = entity === NO_OBJECT || isPlayer(entity) ? undefined : live.find(entity);
    if (!object || object.zone === Zone.Library || !knows(question.player, object)) return index;
    const namesakes = firsts.get(object.base.name) ?? [];
    const twin = namesakes.find((first) => {
      if (!isSameUse(question.options[first.index]!, option)) return false;
      if (!areAlike(live.state, first.object, object)) return false;
      mentioned ??= mentionsIn(position);
      return !mentioned.has(first.object.id) && !mentioned.has(object.id);
    });
    if (twin !== undefined) return twin.index;
    namesakes.push({ index, object });
    firsts.set(object.base.name, namesakes);
    return index;
  });
}

function isSameUse(one: Option, other: Option): boolean {
  return one.type === other.type && one.value === other.value && one.label === other.label;
}

function areAlike(state: GameState, one: GameObject, other: GameObject): boolean {
  if (one.zone !== other.zone || one.flags !== other.flags) return false;
  // Two spells are told apart by their order on the stack.
  if (one.zone === Zone.Stack || one.knownBy !== other.knownBy) return false;
  if (one.zone !== Zone.Hand && newnessOf(state, one) !== newnessOf(state, other)) return false;
  const [shape, otherShape] = [SHAPES.of(one), SHAPES.of(other)];
  return (
    shape.toKey() === otherShape.toKey() &&
    shape.mentions.every((id, index) => id === otherShape.mentions[index])
  );
}

/** The objects that something else refers to: a spell, an effect, an Aura, combat or an answer. */
function mentionsIn({ live: { state }, question, answers }: Position): Set<Entity> {
  const mentioned = new Set<Entity>([question!.source, question!.subject]);
  const note = (item: unknown): void => {
    if (typeof item === 'number') mentioned.add(item as Entity);
    else if (typeof item === 'object' && item !== null)
      for (const id of SHAPES.of(item).mentions) mentioned.add(id);
  };
  for (const answer of answers) note(Number(keyOfAnswer(answer).split(':')[1]));
  for (const field in state) {
    const value: unknown = state[field as keyof GameState];
    if (Array.isArray(value) && value.length > 0 && !NOT_MENTIONS.has(field)) value.forEach(note);
  }
  for (const object of state.objects) {
    if (object !== null && !isHidden(object.zone) && mayMention(object)) note(object);
  }
  return mentioned;
}

function mayMention({ memory, attachedTo, announced }: GameObject): boolean {
  return memory !== NO_MEMORY || attachedTo !== NO_OBJECT || announced !== null;
}
