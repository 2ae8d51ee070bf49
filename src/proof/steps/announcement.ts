/** Answers the questions of casting and activating (CR 601.2) from the keys of a step. */
import type { DecisionKind } from '../../model/decisions.ts';
import type { Entity, ObjectId } from '../../model/ids.ts';
import { abilitiesOf } from '../../rules/abilities/ability-set.ts';
import { EXTRA } from '../../rules/payment/activating.ts';
import type { LoadedCost } from '../../rules/payment/costs.ts';
import type { SourceUse } from '../../rules/payment/debt.ts';
import type { Option, Question } from '../../rules/question.ts';
import { asksForHelper, doneOf, entitiesOf, numberOf, optionFor } from '../answers/asking.ts';
import type { CardAction } from '../format/scenario.ts';
import { namesCost, showCost } from '../naming/cost-words.ts';
import { oldestFirst } from '../naming/names.ts';
import { RefusedStep } from '../problems.ts';
import type { ScenarioGame } from '../scenario-game.ts';
import { distinctBy, type Reading } from './readings.ts';

/** The order in which the rules ask. Every other question comes while the cost is paid. */
const ORDER: readonly DecisionKind[] = ['cost', 'number', 'mode', 'target'];

export class Announcer {
  readonly #table: ScenarioGame;
  readonly #reading: Reading;
  /** Under `illegal` a list of targets is judged as it stands. */
  readonly #literal: boolean;
  // What the step gives and no question has taken yet. What it leaves out is left to the answers.
  readonly #using: string[];
  #x: number | undefined;
  readonly #modes: number[] | undefined;
  readonly #targets: string[] | undefined;
  readonly #pay: string[] | undefined;
  readonly #targeted: Entity[] = [];
  #paidFor: ObjectId | undefined;
  /** What `using` could have held: the ways to cast, and the costs that were offered since. */
  readonly #onOffer: Set<string>;

  constructor(
    table: ScenarioGame,
    reading: Reading,
    action: CardAction,
    literal: boolean,
    ways: readonly string[] = [],
  ) {
    this.#onOffer = new Set(ways);
    this.#table = table;
    this.#reading = reading;
    this.#literal = literal;
    this.#using = action.using?.slice() ?? [];
    this.#x = action.x;
    this.#modes = action.modes?.slice();
    this.#targets = action.targets?.slice();
    this.#pay = action.pay?.slice();
  }

  /** Crosses off a word of `using` that names one of the verbs, and says whether there was one. */
  use(verbs: readonly string[]): boolean {
    const index = this.#using.findIndex((word) => verbs.some((verb) => namesCost(word, verb)));
    if (index >= 0) this.#using.splice(index, 1);
    return index >= 0;
  }

  respond(question: Question, forced: boolean): Option | undefined {
    // The opponent who is to choose a target is picked among the targets (CR 601.7).
    if (question.reason === 'pick' && question.effects.length === 0) return undefined;
    const stage = ORDER.indexOf(question.kind);
    this.#checkTaken(stage < 0 ? ORDER.length : stage);
    switch (question.kind) {
      case 'cost':
        return this.#cost(question);
      case 'number':
        return question.reason === 'x' ? this.#valueOfX(question) : undefined;
      case 'mode':
        return this.#mode(question, forced);
      case 'target':
        return this.#target(question, forced);
      case 'payment':
        return this.#source(question);
      case 'option':
        return this.#manaDetail(question);
      default:
        return asksForHelper(this.#table.answerer, question) ? this.#helper(question) : undefined;
    }
  }

  finish(): void {
    this.#checkTaken(ORDER.length);
    if (this.#pay?.length)
      throw new RefusedStep(`The cost has no use for ${this.#pay[0]}`, '601.2h');
  }

  /** Refuses what was given for the first so many kinds of question, and was not asked for. */
  #checkTaken(kinds: number): void {
    const [word] = this.#using;
    if (kinds > 0 && word !== undefined) {
      const offer = this.#onOffer.size > 0 ? `. On offer: ${[...this.#onOffer].join(', ')}` : '';
      throw new RefusedStep(`There is no ${word} cost that can be paid${offer}`, '601.2b');
    }
    // CR 107.3b: X is 0 where it is not chosen.
    if (kinds > 1 && this.#x) throw new RefusedStep('There is no X to choose', '107.3a');
    if (kinds > 2 && this.#modes?.length) {
      throw new RefusedStep(`Mode ${this.#modes[0]} cannot be chosen too`, '700.2');
    }
    if (kinds > 3 && this.#targets?.length) {
      throw new RefusedStep(
        `${this.#targets[0]} is not a legal target, or is one too many`,
        '601.2c',
      );
    }
  }

  #cost(question: Question): Option {
    const options = question.options as readonly Option<LoadedCost | undefined>[];
    for (const { label, payload } of options) if (payload) this.#onOffer.add(showCost(label));
    const named = options.find(({ label, payload }) => payload && this.use([label, payload.verb]));
    const plain = named ?? doneOf(question) ?? options.find(({ label }) => label === 'mana');
    if (plain !== undefined) return plain;
    // What is left needs no entry only if the card gives no way around it.
    const { additional } = abilitiesOf(
      this.#table.game.traits(this.#table.game.object(question.source)),
    );
    const cost = additional.find((one) => one.options.includes(options[0]!.payload!))!;
    if (cost.optional || (cost.options.length > 1 && cost.options.some(isMana))) {
      throw new RefusedStep(`It cannot be cast without using ${options[0]!.label}`, '601.2b');
    }
    return this.#reading.choose(options);
  }

  #valueOfX(question: Question): Option | undefined {
    const x = this.#x;
    if (x === undefined) return undefined;
    this.#x = undefined;
    const option = numberOf(question, x);
    if (option === undefined) throw new RefusedStep(`X cannot be ${x}`, '601.2b');
    return option;
  }

  #mode(question: Question, forced: boolean): Option | undefined {
    const modes = this.#modes;
    if (modes === undefined) return undefined;
    const taken = modes.splice(0, forced ? question.options.length : 1);
    const barred = taken.find(
      (mode, index) => !numberOf(question, mode) || taken.indexOf(mode) < index,
    );
    if (barred !== undefined) throw new RefusedStep(`Mode ${barred} cannot be chosen`, '700.2a');
    const option = taken.length === 0 ? doneOf(question) : numberOf(question, taken[0]);
    const isShort = forced && taken.length > 0 && taken.length < question.options.length;
    if (option === undefined || isShort)
      throw new RefusedStep('More modes must be chosen', '700.2');
    return option;
  }

  #target(question: Question, forced: boolean): Option | undefined {
    const targets = this.#targets;
    const { names } = this.#table;
    const offered = entitiesOf(question);
    const done = doneOf(question);
    if (targets === undefined) {
      const isLeftOut = question.picked === 0 && !this.#isAnswered(question);
      return isLeftOut ? done : undefined;
    }
    if (targets.length === 0) {
      if (done !== undefined) return done;
      if (!this.#literal && (forced || this.#isAnswered(question))) return undefined;
      throw new RefusedStep('More targets must be chosen', '601.2c');
    }
    if (forced && offered.length > 1) {
      const given = targets.splice(0, offered.length);
      if (given.length === offered.length && names.assign(given, offered)) {
        this.#targeted.push(...offered);
        return question.options[0];
      }
      throw new RefusedStep(`The only legal targets are ${names.list(offered)}`, '601.2c');
    }
    const fitting = names.matching(targets[0]!, offered);
    const again = fitting.filter((entity) => this.#targeted.includes(entity));
    const fresh = fitting.filter((entity) => !again.includes(entity));
    const picks = [...distinctBy(fresh, (entity) => names.likeness(entity)), ...again];
    const options = [
      ...picks.map((entity) => optionFor(question, entity)!),
      ...(done ? [done] : []),
    ];
    if (options.length === 0)
      throw new RefusedStep(`${targets[0]} is not a legal target`, '601.2c');
    const option = this.#reading.choose(options);
    if (option !== done) {
      targets.shift();
      this.#targeted.push(option.entity);
    }
    return option;
  }

  #isAnswered(question: Question): boolean {
    const { names, queue } = this.#table;
    return queue.of(question.player).some((answer) => {
      if (answer.kind !== 'names') return false;
      if (answer.names.length === 0) return doneOf(question) !== undefined;
      return names.assign(answer.names, entitiesOf(question)) !== undefined;
    });
  }

  /** One option for each different thing that the name could mean. */
  #optionsNamed(name: string, { options }: Question): Option[] {
    const { names } = this.#table;
    const fitting = options.filter(
      ({ type, entity, label }) => type !== 'done' && label !== EXTRA && names.fits(name, entity),
    );
    const byAge = fitting.toSorted((a, b) => a.entity - b.entity);
    return distinctBy(byAge, ({ entity, value }) => `${names.likeness(entity)} ${value}`);
  }

  #source(question: Question): Option | undefined {
    const pay = this.#pay;
    if (pay === undefined) return undefined;
    const done = doneOf(question);
    const offered = [...new Set(pay)].filter(
      (name) => this.#optionsNamed(name, question).length > 0,
    );
    // Which of the sources pays for a filter, and which comes first, can decide whether they all pay.
    const isForFilter = question.source !== (this.#paidFor ??= question.source);
    const commutes = question.options.every(
      ({ payload }) => (payload as SourceUse | undefined)?.way?.isCounted ?? true,
    );
    const names = !isForFilter && commutes ? offered.slice(0, 1) : offered;
    const choices = isForFilter && done ? [...names, undefined] : names;
    const name = choices.length === 0 ? undefined : this.#reading.choose(choices);
    if (name !== undefined) {
      pay.splice(pay.indexOf(name), 1);
      return this.#reading.choose(this.#optionsNamed(name, question));
    }
    if (pay.length > 0 && !isForFilter)
      throw new RefusedStep(`${pay[0]} cannot be a part of this payment`, '601.2h');
    if (done === undefined) throw new RefusedStep('That does not pay the whole cost', '601.2h');
    return done;
  }

  /** The colours that the listed sources make are whichever let them pay, unless an answer says. */
  #manaDetail(question: Question): Option | undefined {
    const isOpen = question.isDetail && this.#table.queue.of(question.player).length === 0;
    return isOpen && this.#pay?.length ? this.#reading.choose(question.options) : undefined;
  }

  /** `pay` may list the creature that a source taps. It may also need that creature elsewhere. */
  #helper(question: Question): Option | undefined {
    const pay = this.#pay;
    if (pay === undefined) return undefined;
    const { names, queue } = this.#table;
    const offered = entitiesOf(question);
    const forced = offered.length === 1;
    const answered = queue.takeHead(
      question.player,
      forced,
      (name) => names.matching(name, offered)[0],
    );
    const isListed = (entity: Entity): boolean => pay.some((name) => names.fits(name, entity));
    const candidates = distinctBy(oldestFirst(offered), (entity) => names.likeness(entity));
    const listedFirst = candidates.sort((a, b) => Number(isListed(b)) - Number(isListed(a)));
    const helper = answered ?? this.#reading.choose(listedFirst);
    const index = pay.findIndex((name) => names.fits(name, helper));
    if (index >= 0 && this.#reading.choose([true, false])) pay.splice(index, 1);
    return optionFor(question, helper);
  }
}

function isMana({ verb }: LoadedCost): boolean {
  return verb === 'mana';
}
