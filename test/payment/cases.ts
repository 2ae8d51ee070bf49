/** Random cases, and their failures as small scenarios. A case is `{ setup, subject, seed }`. */
import { stringify } from 'yaml';
import { Dice } from '../support/dice.ts';
import { HANG, Tally, failureOf } from '../support/failures.ts';
import { SetupError } from '../support/set-up.ts';
import { PROPS, Trial } from './check.ts';
import { SUBJECT, cardOf, isAbility } from './subject.ts';

const MOST_GENERIC = 20;
const FLOW = {
  collectionStyle: 'flow',
  lineWidth: 0,
  defaultStringType: 'QUOTE_DOUBLE',
  defaultKeyType: 'PLAIN',
  doubleQuotedAsJSON: true,
};

function withGeneric(subject, amount) {
  if (amount === 0 && subject.mana !== '') return subject;
  return { ...subject, mana: subject.mana.replace(/^(\{X\})?/, `$1{${amount}}`) };
}

/** A case is taken for a hang only after this many times its time, since the machine may be busy. */
const PATIENCE = 5;

/** Runs cases. `effort` is `{ actions, paths, seconds }`. */
export class Runner {
  counts = new Tally();

  constructor(boards, effort) {
    this.boards = boards;
    this.effort = effort;
  }

  /**
   * Draws a board, and tries the dearest cost that the oracle can pay and the next one up. Returns
   * the case with its `failure`, if it has one.
   */
  runSeed(seed) {
    const { boards, effort, counts } = this;
    const dice = new Dice(seed);
    const setup = boards.drawSetup(dice);
    const drawn = boards.drawSubject(dice, setup);
    let subject = withGeneric(drawn, 0);
    let trial;
    const failure = failureOf(() => {
      trial = this.#trial(setup, subject);
      if (trial === undefined) return void counts.add('boards left out');
      for (const gap of trial.search.gaps) counts.add(`boards judged one way: ${gap}`);
      let generic = 0;
      while (generic < MOST_GENERIC && trial.findWay(withGeneric(drawn, generic))) generic++;
      for (const amount of [generic - 1, generic].filter((one) => one >= 0)) {
        subject = withGeneric(drawn, amount);
        trial.check(subject, seed);
      }
    }, PATIENCE * effort.seconds);
    return failure && { setup, subject, seed, failure, progress: trial?.progress };
  }

  runCase({ setup, subject, seed = 0 }) {
    let trial;
    const failure = failureOf(() => {
      trial = this.#trial(setup, subject);
      trial?.check(subject, seed);
    }, PATIENCE * this.effort.seconds);
    return failure && { setup, subject, seed, failure, progress: trial?.progress };
  }

  #trial(setup, subject) {
    try {
      return new Trial(this.boards, setup, subject, this.effort, this.counts);
    } catch (error) {
      if (error instanceof SetupError) return undefined;
      throw error;
    }
  }

  /** A smaller case that fails in the same way: the smallest found within the time limit. */
  shrink(failed, deadline = performance.now() + this.effort.seconds * 1000) {
    const runner = new Runner(this.boards, { ...this.effort, seconds: 1 });
    for (const smaller of smallerCases(failed)) {
      if (failed.failure.kind === HANG || performance.now() > deadline) break;
      const result = runner.runCase(smaller);
      if (result?.failure.kind === failed.failure.kind) return this.shrink(result, deadline);
    }
    return failed;
  }
}

function* smallerCases({ setup, subject, seed }) {
  const cheaper = [...cheaperSubjects(subject)];
  for (const other of smallerSetups(setup)) yield { setup: other, subject, seed };
  for (const other of cheaper) yield { setup, subject: other, seed };
  // Taking a source away often needs a smaller cost too.
  for (const other of smallerSetups(setup)) {
    for (const one of cheaper) yield { setup: other, subject: one, seed };
  }
}

function* cheaperSubjects(subject) {
  for (const key of ['helper', 'extra', 'taps', 'sick']) {
    if (subject[key]) yield { ...subject, [key]: undefined };
  }
  for (const symbol of new Set(subject.mana.match(/\{[^}]+\}/g))) {
    const amount = Number(symbol.slice(1, -1));
    const less = [amount - 1, amount - 2].filter((one) => one > 0).map((one) => `{${one}}`);
    for (const replacement of [...less, '']) {
      const mana = subject.mana.replace(symbol, replacement);
      if (mana !== '') yield { ...subject, mana };
    }
  }
}

function* smallerSetups(setup) {
  for (const [seat, player] of Object.entries(setup)) {
    for (const [key, value] of Object.entries(player)) {
      const { [key]: _, ...others } = player;
      yield { ...setup, [seat]: others };
      if (!Array.isArray(value) || value.length < 2) continue;
      for (const index of value.keys()) {
        yield { ...setup, [seat]: { ...player, [key]: value.toSpliced(index, 1) } };
      }
    }
  }
}

/** A failed case as a scenario. `why` has the answers, which its one step does not give. */
export function scenarioOf({ setup, subject, seed, failure, progress }, inventedCards = []) {
  const zone = isAbility(subject) ? 'battlefield' : 'hand';
  const entry = subject.sick ? { card: SUBJECT, sick: true } : SUBJECT;
  const A = { ...setup.A, [zone]: [...(setup.A[zone] ?? []), entry] };
  const written = JSON.stringify(setup);
  const used = [...PROPS, ...inventedCards].filter(({ name }) => written.includes(`"${name}"`));
  const card = cardOf(subject);
  const step = isAbility(subject)
    ? { activate: SUBJECT, ability: card.oracle_text.split('\n')[1].split(':')[0] }
    : { cast: SUBJECT };
  const scenario = {
    name: `Seed ${seed}, ${failure.kind}`,
    why: `${failure.message} (${describeProgress(progress)})`,
    strict: false,
    cards: [card, ...used],
    setup: { ...setup, A },
    steps: [progress?.isImpossible ? { illegal: step } : step],
  };
  const lines = Object.entries(scenario).map(([key, value]) => `${key}: ${stringify(value, FLOW)}`);
  return lines.join('');
}

function describeProgress(progress) {
  if (progress === undefined) return "in the oracle's search";
  const answers = progress.answers.map(({ type, name, value }) => name ?? value ?? type);
  const mode = progress.fullControl ? 'with full control' : 'by default';
  return answers.length === 0 ? mode : `${mode}, answering ${answers.join(', ')}`;
}
