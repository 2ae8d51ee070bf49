/** A player who was chosen in secret for a permanent. No view shows such a mark, and only revealing it reads it. */
import type { ObjectId, PlayerId } from '../../model/ids.ts';
import type { Rules } from '../rules.ts';
import { notedBy, noteEntity, prefixFor } from './notes.ts';
import type { GameState } from '../../state/state.ts';
import { copyMemory, copyObject } from '../../state/objects.ts';

function wordFor(chooser: PlayerId): string {
  return `secret of ${chooser}`;
}

export function keepSecret(
  game: Rules,
  source: ObjectId,
  chooser: PlayerId,
  chosen: PlayerId,
): void {
  noteEntity(game, source, chosen, wordFor(chooser));
}

export function secretOf(game: Rules, source: ObjectId, chooser: PlayerId): PlayerId | undefined {
  return notedBy(game.find(source), wordFor(chooser)).at(-1) as PlayerId | undefined;
}

/** For a world that a player imagines: the others' secrets are made up afresh. `below` is a random source. */
export function guessSecrets(
  state: GameState,
  viewer: PlayerId,
  below: (limit: number) => number,
): void {
  const seats = state.players.map((_, seat) => seat as PlayerId);
  const guess = (mark: string): string => {
    const chooser = seats.find(
      (seat) => seat !== viewer && mark.startsWith(prefixFor(wordFor(seat))),
    );
    if (chooser === undefined) return mark;
    const opponents = seats.filter((seat) => seat !== chooser);
    return prefixFor(wordFor(chooser)) + opponents[below(opponents.length)]!;
  };
  state.objects.forEach((object, slot) => {
    if (!object?.memory.marks.some((mark) => mark.includes('secret of'))) return;
    const copy = copyObject(object);
    copy.memory = Object.assign(copyMemory(object.memory), {
      marks: object.memory.marks.map(guess),
    });
    state.objects[slot] = copy;
  });
}
