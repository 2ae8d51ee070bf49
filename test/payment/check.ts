/** Holds the game's offers and payments against the oracle, for a setup and a subject. */
import { Dice } from '../support/dice.ts';
import { Failure } from '../support/failures.ts';
import { SetupError, gameAt } from '../support/set-up.ts';
import { checkLedger, checkReplay } from './audit.ts';
import { FODDER, SNOW_LAND } from './boards.ts';
import { parseCost } from './mana.ts';
import { Search, canPayAt } from './oracle.ts';
import { SUBJECT, cardOf, costChange, isAbility } from './subject.ts';

/** The opponent can always act, so a game stops with the subject on the stack. */
const BYSTANDER = { name: 'Bystander', type_line: 'Enchantment', oracle_text: '{0}: Scry 1.' };

/** State-based actions are not checked during a payment (CR 704.3), but they are in the search. */
const LIFELINE = {
  name: 'Lifeline',
  type_line: 'Enchantment',
  oracle_text: "Your opponents can't lose the game.",
};

export const PROPS = [...FODDER, SNOW_LAND];

/** These change how a cost is paid, in ways that the oracle does not read. */
const OTHER_WAYS_TO_PAY =
  /as though it were mana|mana of any \w+ (to|can)|rather than pay|without paying|ha(s|ve) (convoke|improvise|delve|affinity)/;
const FORBIDS =
  /can't (cast|be cast|be activated|activate|pay|sacrifice|change)|only any time|only as an instant/;

const STUCK = 'a payment that was offered does not complete';
const MOST_QUESTIONS = 300;
const MOST_X = 40;

/** `boards` supplies the cards. `effort` is `{ actions, paths }`, and `counts` a `Tally`. */
export class Trial {
  /** How far the last check came, for the report of its failure. */
  progress = undefined;
  #pools = new Map();

  constructor(boards, setup, subject, effort, counts) {
    Object.assign(this, { setup, effort, counts });
    this.pool = boards.catalogue.pool;
    this.text = boards.textsOn(setup);
    this.oracleGame = this.#game(subject, { forOracle: true, fullControl: true });
    this.before = this.oracleGame.view(0);
    this.change = costChange(subject, this.before);
    const { pending } = this.oracleGame;
    const isAtRest = pending?.kind === 'priority' && pending.player === 0;
    if (!isAtRest || this.before.stack.length > 0) throw new SetupError('it is not at rest');
    if (this.change === undefined) throw new SetupError('the oracle cannot read a change of cost');
    this.search = new Search(this.oracleGame, subject, effort);
  }

  #game(subject, { forOracle = false, fullControl }) {
    const { A, B = {} } = this.setup;
    const added = (zone, ...entries) => [...(zone ?? []), ...entries];
    const mine = { ...A };
    if (isAbility(subject)) {
      mine.battlefield = added(A.battlefield, { card: SUBJECT, sick: subject.sick ?? false });
    } else if (!forOracle) {
      mine.hand = added(A.hand, SUBJECT);
    }
    const battlefield = added(B.battlefield, forOracle ? LIFELINE.name : BYSTANDER.name);
    const cards = this.#cardsWith(subject);
    // The mana pays any tax on the bystander's ability.
    const mana = '{C}'.repeat(8);
    return gameAt({ A: mine, B: { mana, ...B, battlefield } }, cards, { fullControl });
  }

  /** A pool compiles its cards afresh, so each subject has only one. */
  #cardsWith(subject) {
    if (!this.#pools.has(subject.mana)) {
      const card = cardOf(subject);
      const cards = this.pool.with([...PROPS, BYSTANDER, LIFELINE, card]);
      if (!cards.find(SUBJECT).supported) throw new Error(`Not read: ${JSON.stringify(card)}`);
      this.#pools.set(subject.mana, cards);
    }
    return this.#pools.get(subject.mana);
  }

  #cost(subject, x) {
    return parseCost(subject.mana, { x, change: this.change });
  }

  /** A position at which the subject can surely be paid for. */
  findWay(subject, x = 0) {
    // What dies in the search would still be on the battlefield during a payment.
    const usesGraveyard = /graveyard|Delve/.test(`${this.text} ${subject.extra} ${subject.helper}`);
    const cost = this.#cost(subject, x);
    return this.search.positions.find(
      (position) =>
        !(position.hasDeaths && usesGraveyard) && canPayAt(position, subject, cost, true),
    );
  }

  #isImpossible(subject, x = 0) {
    if (this.search.gaps.size > 0 || OTHER_WAYS_TO_PAY.test(this.text)) return false;
    const cost = this.#cost(subject, x);
    return !this.search.positions.some((position) => canPayAt(position, subject, cost, false));
  }

  /** The subject may differ from the constructor's only in its generic mana. */
  check(subject, seed) {
    const way = FORBIDS.test(this.text) ? undefined : this.findWay(subject);
    const isImpossible = way === undefined && this.#isImpossible(subject);
    this.counts.add(way ? 'payable' : isImpossible ? 'not payable' : 'undecided');
    for (const fullControl of [false, true]) {
      this.progress = { fullControl, isImpossible, answers: [] };
      const game = this.#game(subject, { fullControl });
      const action = game.legalActions(0).find((option) => isSubject(option, subject, game));
      if (action === undefined) {
        if (way) throw new Failure('a cost that can be paid is not offered', describeWay(way));
        continue;
      }
      if (way && subject.mana.includes('X')) this.#checkX(game, action, subject);
      const dice = new Dice(seed, Number(fullControl));
      const audited = new Set();
      for (let path = 0; path < this.effort.paths; path++) {
        this.progress.answers = [];
        this.#audit(pay(game, action, dice, this.progress.answers), subject, audited);
      }
      if (isImpossible) throw new Failure('a cost that cannot be paid is offered');
    }
  }

  #audit(payment, subject, audited) {
    const key = JSON.stringify(payment.events);
    if (audited.has(key)) return;
    audited.add(key);
    checkLedger(payment, /\bloses? \w+ life/.test(this.text));
    const cost = this.#cost(subject, payment.x);
    const isReplayed =
      !OTHER_WAYS_TO_PAY.test(this.text) && checkReplay(payment, this.oracleGame, subject, cost);
    this.counts.add(isReplayed ? 'payments replayed' : 'payments checked by their events only');
  }

  /** The largest X that can be paid must be among the answers. */
  #checkX(start, action, subject) {
    let most = 0;
    while (most < MOST_X && this.findWay(subject, most + 1)) most++;
    const game = start.fork();
    game.apply(0, action);
    const values = game.pending?.kind === 'number' ? game.pending.options : [];
    if (most > 0 && !values.some(({ value }) => value === most)) {
      const way = describeWay(this.findWay(subject, most));
      throw new Failure('an X that can be paid is not offered', `${most}, after ${way}`);
    }
  }
}

function isSubject(option, subject, game) {
  if (option.name !== SUBJECT) return false;
  if (!isAbility(subject)) return option.type === 'cast' && option.way === 'normal';
  if (option.type !== 'activate') return false;
  const source = game.view(0).battlefield.find(({ id }) => id === option.object);
  return source.abilities[option.ability].effects[0].effect === 'gainLife';
}

function describeWay({ line, view }) {
  const dies = view.players[0].life <= 0 ? ', which leaves no life' : '';
  return (line.join(', ') || 'no mana ability') + dies;
}

/** Answers at random until the next priority. The answers go to `answers` as they are given. */
function pay(start, action, dice, answers) {
  const game = start.fork();
  const before = game.view(0);
  const events = game.apply(0, action).events.slice();
  // A path that keeps to one end of the options uses one source as often as it is offered.
  const habit = dice.pick([0, -1, undefined, undefined]);
  while (game.pending !== null && game.pending.kind !== 'priority') {
    const { player, options } = game.pending;
    if (options.length === 0) throw new Failure(STUCK, 'a question has no options');
    if (answers.length === MOST_QUESTIONS) throw new Failure(STUCK, 'the questions do not end');
    // Some abilities can be activated without end, so a long path stops where it can.
    const isLong = answers.length > MOST_QUESTIONS / 10;
    const stop = isLong ? options.find(({ type }) => type === 'done') : undefined;
    const byHabit = habit !== undefined && !isLong && dice.chance(80);
    answers.push(stop ?? (byHabit ? options.at(habit) : dice.pick(options)));
    game.apply(player, answers.at(-1));
    events.push(...game.events(0));
  }
  const after = game.view(0);
  const paidFor = after.stack.find(({ name }) => name === SUBJECT);
  if (paidFor === undefined) throw new Failure(STUCK, 'the subject is not on the stack');
  return { before, events, after, x: paidFor.announced.x };
}
