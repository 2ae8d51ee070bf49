/**
 * The move that last settled a position for its player, by what the position looked like to them.
 * Most defences change little, so the answer to one is tried first against the next.
 */
import { mix } from '../../../model/hash.ts';
import { isPlayer, slotOf } from '../../../model/ids.ts';
import type { Question } from '../../../rules/question.ts';
import type { Rules } from '../../../rules/rules.ts';
import { Flag } from '../../../state/objects.ts';
import { Zone } from '../../../state/zones.ts';
import { moveOf, timeOf, topicOf } from '../scout/plan.ts';
import { hashOfName, hashOfTop } from './features.ts';

const SIZE = 1 << 14;

/** What a choice looks like: hashes of its situation from the closest likeness to the loosest, and of its moves. */
export interface Likeness {
  readonly situations: readonly number[];
  readonly moves: readonly number[];
}

export function likenessOf(game: Rules, question: Question, moves: readonly number[]): Likeness {
  const { player, options, picked, source, kind } = question;
  const { state } = game;
  let [hand, own, others] = [0, 0, 0];
  for (const id of game.zone(Zone.Hand, player)) hand += hashOfName(game, id);
  for (const id of game.battlefield) {
    const { controller, flags, counters } = game.object(id);
    let status = flags & (Flag.Tapped | Flag.InCombat);
    for (const { count } of counters) status = mix(status, count);
    const hash = mix(hashOfName(game, id), status);
    if (controller === player) own += hash;
    else others += hash;
  }
  const creature = kind === 'attack' || kind === 'block' ? slotOf(source) : 0;
  const asked = mix(mix(topicOf(game, question), creature + 64 * picked), player);
  const loose = mix(mix(asked, timeOf(state)), mix(hand | 0, hashOfTop(game)));
  const close = mix(mix(loose, own | 0), game.player(player).pool.length + 64 * game.stack.length);
  return {
    situations: [mix(close, others | 0), close, loose],
    moves: moves.map((move) => {
      const option = options[move]!;
      const isCard = option.entity >= 0 && !isPlayer(option.entity);
      const flags = isCard ? (game.find(option.entity)?.flags ?? 0) : 0;
      return mix(moveOf(game, question, option), flags & (Flag.Tapped | Flag.InCombat)) | 1;
    }),
  };
}

export class Killers {
  readonly #situations = new Int32Array(SIZE);
  readonly #moves = new Int32Array(SIZE);

  note({ situations, moves }: Likeness, chosen: number): void {
    for (const situation of situations) {
      this.#situations[situation & (SIZE - 1)] = situation;
      this.#moves[situation & (SIZE - 1)] = moves[chosen]!;
    }
  }

  /** The place of the move to try first and how loose the likeness is, if there is one. */
  suggest({ situations, moves }: Likeness): [move: number, looseness: number] | undefined {
    for (const [looseness, situation] of situations.entries()) {
      if (this.#situations[situation & (SIZE - 1)] !== (situation | 0)) continue;
      const move = moves.indexOf(this.#moves[situation & (SIZE - 1)]!);
      if (move >= 0) return [move, looseness];
    }
    return undefined;
  }
}
