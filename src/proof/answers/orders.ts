/** An `{order}` answers a whole series of questions about triggers or replacement effects. */
import type { Ability } from '../../model/definition/index.ts';
import { keyOf } from '../../rules/abilities/key.ts';
import type { Option, Question } from '../../rules/question.ts';
import { canAnnounce } from '../../rules/stack/modes.ts';
import { loadTrigger } from '../../rules/triggers/load.ts';
import { copyFrame } from '../../state/frame.ts';
import type { WaitingTrigger } from '../../state/state.ts';
import type { Answer } from '../format/scenario.ts';
import { assign } from '../naming/names.ts';
import type { Asking } from './asking.ts';
import { optionLabelled, type Replacing } from './labels.ts';

export class Orders {
  readonly #asking: Asking;
  #triggers: WaitingTrigger[] = [];
  #replacements: string[] = [];
  /** The keys of the replacement effects that were chosen for the event under way. */
  #applied: string[] = [];

  constructor(asking: Asking) {
    this.#asking = asking;
  }

  finish(): void {
    this.#triggers = [];
    this.#replacements = [];
    this.#applied = [];
  }

  trigger(question: Question, forced: boolean): Option {
    const { game, queue } = this.#asking;
    const { player } = question;
    const options = question.options as readonly Option<WaitingTrigger>[];
    // The last of a round goes on the stack without a question.
    const isOwn = (one: WaitingTrigger): boolean =>
      one.frame.controller === player && game.state.stacking.includes(one);
    const isMoot = forced || this.#areAlike(options);
    if (!this.#triggers.some(isOwn)) {
      const plan = (answer: Answer): WaitingTrigger[] | undefined => {
        const listed = this.#listedTriggers(question, answer, isOwn);
        return listed?.some(isOwn) ? listed : undefined;
      };
      this.#triggers = queue.take(player, isMoot, plan) ?? [];
    }
    const index = this.#triggers.findIndex(isOwn);
    if (index < 0) return isMoot ? options[0]! : this.#asking.unanswered(question, options[0]!);
    const next = this.#triggers.splice(index, 1)[0]!;
    const isTwin = ({ payload: { ability, frame } }: Option<WaitingTrigger>): boolean =>
      frame.source === next.frame.source && keyOf(ability) === keyOf(next.ability);
    return options.find(({ payload }) => payload === next) ?? options.find(isTwin)!;
  }

  /** An order may also list other players' triggers, whose place is not this player's choice. */
  #listedTriggers(
    question: Question,
    answer: Answer,
    isOwn: (trigger: WaitingTrigger) => boolean,
  ): WaitingTrigger[] | undefined {
    const { game, names } = this.#asking;
    if (answer.kind !== 'order') return undefined;
    const ownFirst = game.state.stacking.toSorted((a, b) => Number(isOwn(b)) - Number(isOwn(a)));
    const labelled = new Map(
      answer.names.map((name) => [name, optionLabelled(names, question, name)]),
    );
    return assign(
      answer.names,
      ownFirst,
      (name, trigger) =>
        labelled.get(name)?.payload === trigger ||
        names.fitsAbility(name, trigger.frame.source, trigger.ability),
    );
  }

  /** Whether those that will reach the stack (CR 603.3d) have one name and one ability. */
  #areAlike(options: readonly Option<WaitingTrigger>[]): boolean {
    const { game, names } = this.#asking;
    const kinds = options
      .map(({ payload }) => payload)
      .filter(({ frame, ability }) =>
        canAnnounce(game, copyFrame(frame), loadTrigger(ability).program),
      )
      .map(({ frame, ability }) => `${names.describe(frame.source)} ${keyOf(ability)}`);
    return new Set(kinds).size <= 1;
  }

  replacement(question: Question, forced: boolean): Option {
    const { queue, names } = this.#asking;
    const options = question.options as readonly Option<Replacing>[];
    const optionOf = (name: string): Option<Replacing> | undefined =>
      (optionLabelled(names, question, name) as Option<Replacing> | undefined) ??
      options.find(({ payload }) => this.#fitsReplacement(name, payload));
    // CR 614.5: an effect that is offered again has another event before it.
    const isNewEvent = options.some(({ payload }) => this.#applied.includes(payload.key));
    if (isNewEvent || !this.#replacements.some(optionOf)) {
      const fit = (kind: 'order' | 'names') => (answer: Answer) => {
        if (answer.kind !== kind) return undefined;
        // Some of the effects may come to apply only once others have (CR 616.1f).
        const offered = answer.names.filter(optionOf).length;
        const fits = offered > 0 && offered >= Math.min(2, answer.names.length);
        return fits ? answer.names : undefined;
      };
      const given =
        queue.take(question.player, forced, fit('order')) ??
        (forced ? undefined : queue.take(question.player, true, fit('names')));
      this.#replacements = given ?? [];
      this.#applied = [];
    }
    const index = this.#replacements.findIndex(optionOf);
    if (index < 0) return forced ? options[0]! : this.#asking.unanswered(question, options[0]!);
    const option = optionOf(this.#replacements[index]!)!;
    this.#replacements = this.#replacements.slice(index + 1);
    this.#applied.push(option.payload.key);
    return option;
  }

  #fitsReplacement(name: string, { frame, rule }: Replacing): boolean {
    const { game, names } = this.#asking;
    const source = game.recall(frame.source);
    const holdsIt = (ability: Ability): boolean =>
      ability.ability === 'static' && ability.statics.includes(rule.definition);
    const ability = source && game.traits(source).text.abilities.find(holdsIt);
    return names.fitsAbility(name, frame.source, ability);
  }
}
