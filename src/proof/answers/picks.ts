/** Answers that name objects and players. The rules ask for them one pick at a time. */
import type { ObjectId } from '../../model/ids.ts';
import { isPlayer, type Entity } from '../../model/ids.ts';
import type { Option, Question } from '../../rules/question.ts';
import { isHidden } from '../../state/zones.ts';
import type { Answer } from '../format/scenario.ts';
import { oldestFirst } from '../naming/names.ts';
import { failure } from '../problems.ts';
import { asksForHelper, doneOf, entitiesOf, optionFor, type Asking } from './asking.ts';
import { labelsOf, showLabel } from './labels.ts';

type NamesAnswer = Extract<Answer, { kind: 'names' }>;

export class Picks {
  readonly #asking: Asking;
  /** What is left of the list that answers the series under way. */
  #left: string[] | undefined;

  constructor(asking: Asking) {
    this.#asking = asking;
  }

  finish(): void {
    const left = this.#left ?? [];
    this.#left = undefined;
    if (left.length > 0)
      throw failure(`the choice ended before ${left.join(', ')} could be picked`);
  }

  answer(question: Question, forced: boolean): Option {
    if (question.picked === 0) this.finish();
    const listed = this.#fromList(question);
    if (listed !== undefined) return listed;
    if (question.reason === 'order') return this.#arrange(question);
    if (!forced) return this.#afterYesOrNo(question) ?? this.#pick(question);
    this.#useUp(question);
    return question.options[0]!;
  }

  #fromList(question: Question): Option | undefined {
    const left = this.#left;
    if (left === undefined) return undefined;
    if (left.length === 0) return doneOf(question);
    const { names } = this.#asking;
    const offered = entitiesOf(question);
    const [next] = names.assign(left, offered) ?? names.matching(left[0]!, offered);
    if (next === undefined) {
      const labels = labelsOf(names, question).map(showLabel).join(', ');
      throw failure(`${left[0]} cannot be picked with the others. On offer: ${labels}`);
    }
    left.shift();
    return optionFor(question, next);
  }

  /** Cards stay as they lie, unless an answer lists all of them. */
  #arrange(question: Question): Option {
    const { queue, names } = this.#asking;
    if (question.picked === 0) {
      this.#left = queue.take(question.player, false, (answer) => {
        if (answer.kind !== 'names' && answer.kind !== 'order') return undefined;
        const isComplete = answer.names.length === question.most;
        const fits = isComplete && names.assign(answer.names, entitiesOf(question));
        return fits ? answer.names.slice() : undefined;
      });
    }
    return this.#fromList(question) ?? question.options[0]!;
  }

  /** A question with one possible answer uses up what is first in line and names it. */
  #useUp(question: Question): void {
    const { queue, names } = this.#asking;
    const { player } = question;
    let left = entitiesOf(question);
    if (left.length === 0 && question.picked === 0) {
      queue.take(player, true, (answer) => {
        const isNone = answer.kind === 'names' && answer.names.length === 0;
        const isNo = answer.kind === 'boolean' && !answer.value && this.#isUnconfirmed(question);
        return isNone || isNo || undefined;
      });
    }
    while (left.length > 0) {
      const [first] = queue.of(player);
      // A list with a name that is not on offer is for another question, or for several targets.
      const spansQuestions = question.kind === 'target' || question.most > left.length;
      if (first?.kind === 'names' && !spansQuestions && !names.assign(first.names, left)) return;
      const named = queue.takeHead(player, true, (name) => names.matching(name, left)[0]);
      if (named === undefined) return;
      left = left.filter((entity) => entity !== named);
    }
  }

  /** Whether it stands for a "may" that the rules ask as a choice of up to so many. */
  #isUnconfirmed(question: Question): boolean {
    const { kind, reason, picked, source } = question;
    const before = this.#asking.previous?.question;
    if (before?.kind === 'confirm' && before.source === source) return false;
    const sifts = reason === 'scry' || reason === 'surveil';
    return kind === 'choose' && picked === 0 && !sifts && doneOf(question) !== undefined;
  }

  #afterYesOrNo(question: Question): Option | undefined {
    const { queue } = this.#asking;
    const [first, second] = queue.of(question.player);
    if (first?.kind !== 'boolean' || !this.#isUnconfirmed(question)) return undefined;
    const offered = entitiesOf(question);
    const isFollowed = second !== undefined && this.#fit(question, second) !== undefined;
    if (first.value && !isFollowed && offered.length > 1) return undefined;
    queue.take(question.player, true, () => true);
    if (!first.value) return doneOf(question);
    return isFollowed ? undefined : optionFor(question, offered[0]);
  }

  #pick(question: Question): Option {
    const asking = this.#asking;
    const { queue, names } = asking;
    const { player } = question;
    const offered = entitiesOf(question);
    const done = doneOf(question);
    const named = (name: string): Entity | undefined => names.matching(name, offered)[0];
    // A series that could end here goes on only with the very next answer.
    const mayEnd = done !== undefined && question.picked > 0;
    const answer = queue.take(player, mayEnd, (one) => this.#fit(question, one));
    if (answer !== undefined) {
      if (!answer.isList) return optionFor(question, named(answer.names[0]!))!;
      this.#left = answer.names.slice();
      return this.#fromList(question)!;
    }
    if (mayEnd) return done;
    // One list may hold the targets of several instances of the word "target".
    const splits = question.kind === 'target' && (asking.strict || done === undefined);
    const head = splits ? queue.takeHead(player, false, named) : undefined;
    if (head !== undefined) return optionFor(question, head)!;

    const fallback = done ?? optionFor(question, oldestFirst(offered)[0])!;
    if (asksForHelper(asking, question)) return question.options[0]!;
    return !done && this.#areAlike(offered) ? fallback : asking.unanswered(question, fallback);
  }

  #fit(question: Question, answer: Answer): NamesAnswer | undefined {
    if (answer.kind !== 'names' || answer.names.length > question.most - question.picked) {
      return undefined;
    }
    if (answer.names.length === 0) return doneOf(question) && answer;
    const candidates = answer.names.length > 1 ? this.#withTwins(question) : entitiesOf(question);
    return this.#asking.names.assign(answer.names, candidates) && answer;
  }

  /** A search offers one card of each name at a time. */
  #withTwins(question: Question): readonly Entity[] {
    const { game, names } = this.#asking;
    const offered = entitiesOf(question);
    if (question.reason !== 'search') return offered;
    return offered.flatMap((card) => {
      const { zone, owner } = game.object(card as ObjectId);
      return game.zone(zone, owner).filter((id) => names.describe(id) === names.describe(card));
    });
  }

  /** Cards of one name in one hand or library are no choice. */
  #areAlike(entities: readonly Entity[]): boolean {
    const { game } = this.#asking;
    const kinds = entities.map((entity) => {
      const card = isPlayer(entity) ? undefined : game.find(entity);
      return card && isHidden(card.zone) ? `${card.zone} ${card.owner} ${card.base.name}` : entity;
    });
    return new Set(kinds).size === 1;
  }
}
