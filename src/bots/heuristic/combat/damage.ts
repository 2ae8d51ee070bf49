/** Divides an attacker's combat damage among its blockers. */
import type { Situation } from '../../../engine/bot.ts';
import type { Decision, Handle } from '../../../model/decisions.ts';
import { BotBoard } from '../reading/board.ts';
import { worthOf } from '../value/worth.ts';
import { fighterOf } from './fighter.ts';

/** Bounds the search for the best blockers to kill. */
const MOST_WEIGHED = 8;

/** A board that serves a whole assignment, since no damage is dealt until its end (CR 510.2). */
export interface Assignment {
  readonly board: BotBoard;
  /** The blockers asked about so far. One that comes up again belongs to a later assignment. */
  readonly asked: Set<Handle>;
}

export function assignmentAt(situation: Situation, last: Assignment | undefined): Assignment {
  const { source, subject } = situation.decision();
  const blocker = subject!.object;
  const goesOn =
    last?.board.isCrowded === true &&
    last.board.view.step === situation.step &&
    last.board.find(blocker)?.blocking === source!.object &&
    !last.asked.has(blocker);
  const assignment = goesOn
    ? last
    : { board: new BotBoard(situation.queries()), asked: new Set<Handle>() };
  assignment.asked.add(blocker);
  return assignment;
}

/** Lethal damage to this blocker, unless the same damage would kill more among the later ones. */
export function assignDamage(board: BotBoard, decision: Decision): number {
  const amounts = decision.options.map((option) => (option.type === 'number' ? option.value : 0));
  const left = amounts.at(-1)!;
  const lethal = decision.lethal ?? left;
  const attacker = board.find(decision.source!.object);
  const blockers = board.blockersOf(decision.source!.object);
  const position = blockers.findIndex(({ id }) => id === decision.subject?.object);
  const subject = blockers[position];
  const isDeadly = attacker?.keywords.includes('deathtouch') === true;
  const later = blockers.slice(position + 1, position + 1 + MOST_WEIGHED);

  const mostKilled = (from: number, damage: number): number => {
    const blocker = later[from];
    if (blocker === undefined) return 0;
    const needed = isDeadly ? 1 : fighterOf(board, blocker).health;
    const spared = mostKilled(from + 1, damage);
    if (needed > damage || blocker.keywords.includes('indestructible')) return spared;
    return Math.max(spared, worthOf(board, blocker) + mostKilled(from + 1, damage - needed));
  };
  const worth = subject ? worthOf(board, subject) : 0;
  const kills = lethal <= left && worth + mostKilled(0, left - lethal) >= mostKilled(0, left);
  return kills ? Math.max(0, amounts.indexOf(lethal)) : 0;
}
