/** The answers that a scenario has given and no question has taken yet. */
import type { PlayerId } from '../../model/ids.ts';
import { SEATS, playerAt, type Answer, type BySeat } from '../format/scenario.ts';
import type { Path } from '../problems.ts';

export interface Queued {
  readonly player: PlayerId;
  readonly answer: Answer;
  readonly path: Path;
}

/** What an answer comes to for one question, if it fits. */
export type Fit<Reading> = (answer: Answer) => Reading | undefined;

/** The player gives up the spell or ability that they are announcing (CR 733.1). */
export class Cancellation extends Error {}

/** Outside an announcement the word can only be a name. */
const CANCEL_AS_NAME: Answer = { kind: 'names', names: ['cancel'], isList: false };

export class AnswerQueue {
  entries: readonly Queued[] = [];
  /** The player whose `cancel` fits any question now. */
  announcer: PlayerId | undefined;

  copy(): AnswerQueue {
    const copy = new AnswerQueue();
    copy.entries = this.entries;
    return copy;
  }

  add(player: PlayerId, answers: readonly Answer[], path: Path): void {
    const added = answers.map((answer, index) => ({ player, answer, path: [...path, index] }));
    this.entries = [...this.entries, ...added];
  }

  addForEach(queues: BySeat<Answer[]>, path: Path): void {
    for (const seat of SEATS) this.add(playerAt(seat), queues[seat] ?? [], [...path, seat]);
  }

  of(player: PlayerId): Answer[] {
    return this.#entriesOf(player).map(({ answer }) => answer);
  }

  /**
   * Takes the first answer that fits. A question that is not really asked looks only at the first
   * in line.
   */
  take<Reading>(player: PlayerId, onlyFirst: boolean, fit: Fit<Reading>): Reading | undefined {
    return this.#take(player, onlyFirst, fit, () => undefined);
  }

  /** Takes only the first name of a list, and leaves the rest in its place. */
  takeHead<Reading>(
    player: PlayerId,
    onlyFirst: boolean,
    fit: (name: string) => Reading | undefined,
  ): Reading | undefined {
    const namesOf = (answer: Answer): string[] => (answer.kind === 'names' ? answer.names : []);
    return this.#take(
      player,
      onlyFirst,
      (answer) => (namesOf(answer).length > 0 ? fit(namesOf(answer)[0]!) : undefined),
      (answer) => {
        const names = namesOf(answer).slice(1);
        return names.length > 0 ? { kind: 'names', names, isList: true } : undefined;
      },
    );
  }

  #entriesOf(player: PlayerId): Queued[] {
    return this.entries.filter((entry) => entry.player === player);
  }

  #take<Reading>(
    player: PlayerId,
    onlyFirst: boolean,
    fit: Fit<Reading>,
    remainderOf: Fit<Answer>,
  ): Reading | undefined {
    for (const entry of this.#entriesOf(player).slice(0, onlyFirst ? 1 : undefined)) {
      const isCancel = entry.answer.kind === 'cancel';
      const cancels = isCancel && player === this.announcer;
      const reading = fit(isCancel ? CANCEL_AS_NAME : entry.answer);
      if (reading === undefined && !cancels) continue;
      const answer = remainderOf(entry.answer);
      const remainder = answer === undefined ? [] : [{ ...entry, answer }];
      this.entries = this.entries.toSpliced(this.entries.indexOf(entry), 1, ...remainder);
      if (cancels) throw new Cancellation();
      return reading;
    }
    return undefined;
  }
}

export function showAnswer(answer: Answer): string {
  switch (answer.kind) {
    case 'names':
      return answer.isList ? `[${answer.names.join(', ')}]` : answer.names[0]!;
    case 'boolean':
    case 'number':
      return String(answer.value);
    case 'option':
      return answer.word;
    case 'modes':
      return `{modes: [${answer.modes.join(', ')}]}`;
    case 'order':
      return `{order: [${answer.names.join(', ')}]}`;
    case 'divide':
      return `{divide: {${answer.shares.map((share) => share.join(': ')).join(', ')}}}`;
    case 'cancel':
      return 'cancel';
  }
}
