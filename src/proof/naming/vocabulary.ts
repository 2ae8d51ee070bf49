/** Checks a scenario's names before it runs, so that a slip of the pen cannot prove anything. */
import { nameKey, type CardPool } from '../../cards/index.ts';
import { walk } from '../../model/definition/walk.ts';
import type { RulesModule } from '../../model/modules.ts';
import { SUBTYPE_SETS } from '../../model/subtypes.ts';
import { isOneOf } from '../../model/words.ts';
import { splitCount, type SetupCards } from '../cards.ts';
import { SEATS, SETUP_ZONES, isCombat, playerAt } from '../format/scenario.ts';
import type { ActionStep, Actor, Answer, BySeat } from '../format/scenario.ts';
import type { Expectation, Scenario, Seat, ScenarioStep } from '../format/scenario.ts';
import { invalid, suggest, type Path } from '../problems.ts';
import { COMMON_COST_WORDS, costWordsIn, namesCost } from './cost-words.ts';
import { GONE, splitAtColons, splitRank, withoutToken } from './names.ts';
import { isQuality } from './qualities.ts';

const SUBTYPES = new Set([...SUBTYPE_SETS.keys()].map(nameKey));

/** An answer that may be an option's word or a kind of counter, such as `top` or `+1/+1`. */
const OPTION_WORD = /^([a-z{+[\d-]|Top$|Bottom$)/;

export function isCardOrToken(pool: CardPool, name: string): boolean {
  const key = withoutToken(nameKey(name));
  return key.split(' ').every((word) => SUBTYPES.has(word)) || pool.find(key) !== undefined;
}

/** Throws a `Problem` for further steps that name something unknown. */
export type StepChecker = (steps: readonly ScenarioStep[]) => void;

/** `saved` are the cards of a saved game, which are in no lot. */
export function checkNames(
  scenario: Scenario,
  cards: SetupCards,
  modules: readonly RulesModule[] = [],
  saved: readonly object[] = [],
): StepChecker {
  const vocabulary = new Vocabulary(cards, saved, modules.length > 0);
  vocabulary.checkSeat(scenario.setup.active, ['setup', 'active']);
  for (const { entry, path } of cards.lots) {
    vocabulary.checkSeat(entry.owner, path);
    vocabulary.checkPresent(entry.attachedTo, path);
  }
  vocabulary.checkSeat(scenario.setup.priority, ['setup', 'priority']);
  scenario.setup.stack.forEach(({ card, ability, by, targets = [] }, index) => {
    const path = ['setup', 'stack', index];
    vocabulary.checkSeat(by, path);
    for (const name of ability ? [card, ...targets] : targets) vocabulary.checkPresent(name, path);
  });
  vocabulary.checkQueues(scenario.setup.answers, ['setup', 'answers']);
  const checkSteps: StepChecker = (steps) => vocabulary.checkSteps(steps, ['steps']);
  checkSteps(scenario.steps ?? []);
  return checkSteps;
}

class Vocabulary {
  readonly #cards: SetupCards;
  /** The keys of the players, the labels, the setup's cards and the tokens that those make. */
  readonly #present = new Set(['emblem']);
  /** Every word that those cards hold, since an effect may offer it as an option. */
  readonly #words = new Set<string>();
  readonly #costWords = new Set<string>(COMMON_COST_WORDS);
  /** A module is code, which may make any card and give its actions any names. */
  readonly #hasModules: boolean;

  constructor(cards: SetupCards, saved: readonly object[], hasModules: boolean) {
    this.#hasModules = hasModules;
    this.#cards = cards;
    for (const seat of SEATS.slice(0, cards.players)) this.#present.add(nameKey(seat));
    for (const { entry } of cards.lots) if (entry.as) this.#present.add(nameKey(entry.as));
    for (const definition of new Set([...cards.lots.map((lot) => lot.definition), ...saved])) {
      walk(definition, (node) => {
        const { name, subtypes, effect, to, label, keyword } = node;
        for (const word of Object.values(node).flat())
          if (typeof word === 'string') this.#words.add(nameKey(word));
        // A designer's subtype can be an answer.
        for (const word of (subtypes ?? []) as string[])
          if (!SUBTYPE_SETS.has(word)) this.#present.add(nameKey(word));
        if (typeof name === 'string') this.#present.add(withoutToken(nameKey(name)));
        for (const word of [effect, to, label, keyword]) {
          if (typeof word === 'string') this.#costWords.add(word);
        }
      });
    }
  }

  checkSeat(seat: Seat | undefined, path: Path): void {
    if (seat === undefined || playerAt(seat) < this.#cards.players) return;
    throw invalid(`there is no player ${seat}. Add one to the setup`, path);
  }

  /** An action can name only what this game can hold. */
  checkPresent(name: string | undefined, path: Path): void {
    if (name === undefined || this.#isPresent(name)) return;
    this.#checkKnown(name, path);
    if (this.#hasModules) return;
    throw invalid(`"${name}" is not in the setup, and no card there makes such a token`, path);
  }

  #isPresent(reference: string): boolean {
    const names = [reference, ...splitAtColons(reference).map(([name]) => name)];
    return names.some((name) => this.#present.has(withoutToken(nameKey(splitRank(name).name))));
  }

  /** A check or an answer may also name a card or a token to show that it is not there. */
  #checkKnown(name: string, path: Path): void {
    const { pool } = this.#cards;
    if (this.#isPresent(name) || isCardOrToken(pool, splitRank(name).name)) return;
    throw invalid(`"${name}" is not a label, a player or a card${suggest(pool.near(name))}`, path);
  }

  checkQueues(queues: BySeat<Answer[]>, path: Path): void {
    for (const seat of SEATS) {
      if (queues[seat] === undefined) continue;
      this.checkSeat(seat, [...path, seat]);
      this.#checkAnswers(queues[seat], [...path, seat]);
    }
  }

  #checkAnswers(answers: readonly Answer[], path: Path): void {
    answers.forEach((answer, index) => {
      let names: readonly string[] = [];
      if (answer.kind === 'order') names = answer.names.filter((name) => !name.startsWith(GONE));
      if (answer.kind === 'divide') names = answer.shares.map(([name]) => name);
      if (answer.kind === 'names') {
        names = answer.names.filter(
          (word) => !OPTION_WORD.test(word) && !isQuality(word) && !this.#words.has(nameKey(word)),
        );
      }
      for (const name of names) this.#checkKnown(name, [...path, index]);
    });
  }

  checkSteps(steps: readonly ScenarioStep[], path: Path): void {
    steps.forEach((step, index) => this.#checkStep(step, [...path, index]));
  }

  #checkActor({ by, answers }: Actor, path: Path): void {
    this.checkSeat(by, path);
    this.#checkAnswers(answers ?? [], [...path, 'answers']);
  }

  #checkStep(step: ScenarioStep, path: Path): void {
    this.#checkActor(step, path);
    switch (step.verb) {
      case 'resolve':
        if (!/^(all|top)$/i.test(step.what)) this.checkPresent(step.what, path);
        break;
      case 'goto':
        break;
      case 'answer':
        this.checkQueues(step.queued, [...path, 'answer']);
        break;
      case 'expect':
        this.#checkExpectation(step.expectation, [...path, 'expect']);
        break;
      case 'illegal':
        this.#checkStep(step.action, [...path, 'illegal']);
        break;
      case 'step':
      case 'fork':
        this.checkSteps(step.steps, [...path, 'do']);
        break;
      default:
        this.#checkAction(step, path);
    }
  }

  #checkAction(action: ActionStep, path: Path): void {
    if (isCombat(action)) {
      for (const name of action.pairings.flat()) this.checkPresent(name, path);
      return;
    }
    const { name, targets = [], pay = [], using = [] } = action;
    for (const one of [name, ...targets, ...pay]) this.checkPresent(one, path);
    if (action.verb === 'special' && this.#hasModules) return;
    for (const word of using) {
      if ([...this.#costWords].some((verb) => namesCost(word, verb))) continue;
      const own = costWordsIn(this.#cards.pool.find(name)).join(', ');
      const offer = own && `. ${name} has: ${own}`;
      throw invalid(`"${word}" is not the keyword or the verb of a cost${offer}`, [
        ...path,
        'using',
      ]);
    }
  }

  #checkExpectation(expectation: Expectation, path: Path): void {
    const { winner, stack, cards = {} } = expectation;
    if (winner !== undefined && isOneOf(SEATS, winner)) this.checkSeat(winner, path);
    for (const name of Array.isArray(stack) ? stack : []) this.#checkKnown(name, path);
    for (const [name, card] of Object.entries(cards)) {
      const place = [...path, 'cards', name];
      for (const one of [name, card.attachedTo, card.attacking]) {
        if (typeof one === 'string') this.#checkKnown(one, place);
      }
    }
    for (const seat of SEATS) {
      if (expectation[seat] === undefined) continue;
      this.checkSeat(seat, [...path, seat]);
      for (const zone of SETUP_ZONES) {
        const wanted = expectation[seat][zone] ?? 0;
        const names = Array.isArray(wanted)
          ? wanted.map((one) => (this.#isPresent(one) ? one : splitCount(one).name))
          : Object.keys(wanted);
        for (const name of names) this.#checkKnown(name, [...path, seat, zone]);
      }
    }
  }
}
