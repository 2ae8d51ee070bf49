/** Plays a turn out once, from some point of an earlier line, by a plan with a change in it. */
import { WAIT } from '../../../engine/driver.ts';
import type { ObjectId } from '../../../model/ids.ts';
import type { Question } from '../../../rules/question.ts';
import { isAnnouncing } from '../../../rules/turn/machine.ts';
import { Type } from '../../../state/characteristics.ts';
import type { Random } from '../../../state/random.ts';
import { isFloating, type Arena, type SearchOutcome } from '../game/arena.ts';
import { WatchingDriver, type SearchStart } from '../game/chance.ts';
import { hunchOf } from '../search/hunches.ts';
import { menuOf, type Choice, type Policy } from '../search/policy.ts';
import { progressOf, sight, type Sighting } from './facts.ts';
import { chance, pickByWeight } from './odds.ts';
import { intentionOf, isAction, moveOf, timeOf, type Intention, type Plan } from './plan.ts';

/** A choice that was made between several moves. */
export interface Decision {
  readonly intention: Intention;
  /** Its place among the line's answers. */
  readonly answer: number;
  /** How likely any other move was at first sight, as against 1 for each ordinary one. */
  readonly alternatives: number;
  readonly sighting: Sighting | undefined;
}

export interface PlayedLine {
  readonly outcome: SearchOutcome;
  /** How near it came to a win, in points of life. */
  readonly progress: number;
  /** Every answer, by its place among the options. */
  readonly answers: readonly number[];
  readonly decisions: readonly Decision[];
}

/** A point between two segments from which a line can be played anew. */
export interface Waypoint {
  readonly start: SearchStart;
  readonly question: Question | undefined;
  /** How many answers and decisions came before it. */
  readonly answers: number;
  readonly decisions: number;
}

/** A line with its waypoints, which take too much memory to keep for long. */
export interface Trace extends PlayedLine {
  readonly waypoints: readonly Waypoint[];
}

export interface Variation {
  /** The number of the first decision that is not simply repeated. */
  readonly at: number;
  /** Whether that decision must be made differently. */
  readonly differs: boolean;
  readonly plan: Plan;
  readonly defence: Plan;
  /** How readily the winner takes an action that is not in the plan, from 0 to 1. */
  readonly daring: number;
  /** The winner plays by this and not by a plan, and the choices are noted. */
  readonly guide?: { readonly policy: Policy; readonly choices: Choice[] };
  /** The sources that the winner taps for mana before anything else. */
  readonly floats?: 'all' | 'creatures' | undefined;
}

/** What all the playouts of a scout share. */
export interface Field {
  readonly arena: Arena;
  readonly random: Random;
  /** How often each action was in a line that was kept. */
  readonly popularity: Map<number, number>;
}

const MOST_ANSWERS = 2000;

export class Playout extends WatchingDriver {
  /** How many decisions it has made or repeated. */
  work = 0;
  readonly #field: Field;
  readonly #parent: Trace;
  readonly #variation: Variation;
  readonly #first: Question | undefined;
  /** How many of the parent's answers are repeated. */
  readonly #repeats: number;
  readonly #answers: number[];
  readonly #decisions: Decision[];
  readonly #waypoints: Waypoint[];
  #floats: Variation['floats'];
  #hasActed = true;
  #sightedAt = 0;

  constructor(field: Field, parent: Trace, variation: Variation) {
    const place = parent.waypoints.findLastIndex(({ decisions }) => decisions <= variation.at);
    const from = parent.waypoints[place]!;
    super(field.arena.ruleset, from.start, field.arena.survey.watchesTopCards);
    this.#field = field;
    this.#parent = parent;
    this.#variation = variation;
    this.#floats = variation.floats;
    this.#first = from.question;
    this.#repeats = parent.decisions[variation.at]?.answer ?? parent.answers.length;
    this.#answers = parent.answers.slice(0, from.answers);
    this.#decisions = parent.decisions.slice(0, from.decisions);
    this.#waypoints = parent.waypoints.slice(0, place + 1);
  }

  play(): Trace {
    const { arena } = this.#field;
    this.run(this.#first);
    const outcome = arena.outcomeOf(this) ?? 'limit';
    return {
      outcome,
      progress: progressOf(this.game, arena.goal.winner, outcome),
      answers: this.#answers,
      decisions: this.#decisions,
      waypoints: this.#waypoints,
    };
  }

  protected choose(question: Question): number {
    const isResting = question === this.resting;
    if (isResting && this.#field.arena.outcomeOf(this) !== undefined) return WAIT;
    const choice =
      this.#answers.length < this.#repeats ? this.#repeat(question) : this.#decide(question);
    if (choice !== WAIT) this.#answers.push(choice);
    return choice;
  }

  #repeat(question: Question): number {
    const decision = this.#parent.decisions[this.#decisions.length];
    if (decision?.answer === this.#answers.length) {
      this.#leaveWaypoint(question);
      this.#decisions.push(decision);
    }
    return this.#parent.answers[this.#answers.length]!;
  }

  #leaveWaypoint(question: Question): void {
    const [answers, decisions] = [this.#answers.length, this.#decisions.length];
    this.work++;
    if (question !== this.resting || answers === this.#waypoints.at(-1)!.answers) return;
    if (this.chanceDecided) return;
    this.#waypoints.push({ start: this.snapshot(), question, answers, decisions });
  }

  #decide(question: Question): number {
    const { options, player } = question;
    const { game } = this;
    const { arena } = this.#field;
    const isWinners = player === arena.goal.winner;
    const moves: number[] = [];
    // Floating mana is hardly ever of use to a defender, or in a step in which nothing happens.
    const mayFloat = isWinners && (game.stack.length > 0 || game.step.isMain);
    for (let index = 0; index < options.length; index++) {
      const option = options[index]!;
      if ((mayFloat || !isFloating(option)) && arena.isRelevant(game, question, option))
        moves.push(index);
    }
    if (moves.length === 0 || this.#answers.length > MOST_ANSWERS) return WAIT;
    if (moves.length === 1) return moves[0]!;

    this.#leaveWaypoint(question);
    const { at, differs, plan, defence } = this.#variation;
    const isChanged = differs && this.#decisions.length === at;
    const own = isWinners ? plan : defence;
    const floats = moves.filter((move) => isFloating(options[move]!));
    const planned = isChanged
      ? undefined
      : (this.#floatNext(question, floats) ??
        (isWinners ? this.#guided(question, moves) : undefined) ??
        own.choose(game, question, moves));
    const needsOdds = planned === undefined || question.kind === 'priority';
    const odds = needsOdds ? moves.map((move) => this.#oddsOf(question, move, isWinners)) : [];
    let choice = planned;
    if (isChanged) choice = this.#chooseAnother(question, moves, odds);
    choice ??= moves[isWinners ? this.#improvise(question, odds) : this.#defend(question, odds)]!;

    // The details of a defender's action belong to it.
    const isDeviation = !isWinners && (isChanged || planned !== undefined || isAnnouncing(game));
    const intention = intentionOf(
      game,
      question,
      options[choice]!,
      isWinners,
      isDeviation,
      floats.length > 0,
    );
    if (isChanged) own.overrule(intention, chance(this.#field.random) < 0.8);
    const others = odds.reduce((sum, one, index) => (moves[index] === choice ? sum : sum + one), 0);
    this.#decisions.push({
      intention,
      answer: this.#answers.length,
      alternatives: others,
      sighting: isWinners ? this.#sight(question) : undefined,
    });
    this.#hasActed ||= isAction(intention) || question.kind !== 'priority';
    return choice;
  }

  #guided(question: Question, moves: readonly number[]): number | undefined {
    const { guide } = this.#variation;
    if (guide === undefined) return undefined;
    const menu = menuOf(this.game, question, moves);
    const chosen = pickByWeight(this.#field.random, guide.policy.weights(menu).map(Math.exp));
    guide.choices.push({ menu, chosen });
    return moves[chosen];
  }

  #floatNext({ kind, options }: Question, floats: readonly number[]): number | undefined {
    const { game } = this;
    if (this.#floats === undefined || kind !== 'priority') return undefined;
    const isCreature = (move: number): boolean =>
      (game.traits(game.object(options[move]!.entity as ObjectId)).types & Type.Creature) !== 0;
    const next = floats.find((move) => this.#floats === 'all' || isCreature(move));
    if (next === undefined) this.#floats = undefined;
    return next;
  }

  #oddsOf(question: Question, move: number, isWinners: boolean): number {
    const option = question.options[move]!;
    const odds = Math.exp(hunchOf(this.game, question, option));
    if (!isWinners) return odds;
    if (question.kind === 'payment' && option.type !== 'done')
      return this.#variation.plan.needs(option.entity) ? odds * odds * 0.05 : odds * odds;
    if (question.kind === 'attack') return odds * odds;
    return option.type === 'pass' ? 0.3 * odds : odds;
  }

  /** The less an action has been in the lines so far, the likelier it is tried. */
  #chooseAnother(question: Question, moves: readonly number[], odds: readonly number[]): number {
    const { random, popularity } = this.#field;
    const earlier = this.#parent.answers[this.#answers.length];
    const weights = moves.map((move, index) => {
      if (move === earlier) return 0;
      const key = moveOf(this.game, question, question.options[move]!);
      const seen = question.kind === 'priority' ? (popularity.get(key) ?? 0) : 0;
      return odds[index]! ** 0.7 * (1 + 8 / (1 + seen));
    });
    return moves[pickByWeight(random, weights)]!;
  }

  /** Unless a plan has them act, the defenders pass and make their likeliest choices. */
  #defend({ kind }: Question, odds: readonly number[]): number {
    if (kind === 'priority') return 0;
    return isAnnouncing(this.game)
      ? pickByWeight(this.#field.random, odds)
      : odds.indexOf(Math.max(...odds));
  }

  #improvise({ kind }: Question, odds: number[]): number {
    const { random } = this.#field;
    if (kind !== 'priority') return pickByWeight(random, odds);
    const { daring } = this.#variation;
    if (daring === 0) return 0;
    return pickByWeight(
      random,
      odds.map((one, index) => (index === 0 ? 1 : one * daring)),
    );
  }

  /** Only where something may have changed, and the stack is empty. */
  #sight({ kind }: Question): Sighting | undefined {
    const { game } = this;
    if ((kind !== 'priority' && kind !== 'attack') || game.stack.length > 0) return undefined;
    if (kind === 'attack' && this.#sightedAt === timeOf(game.state)) return undefined;
    if (!this.#hasActed && kind !== 'attack' && !game.step.isMain) return undefined;
    this.#hasActed = false;
    this.#sightedAt = timeOf(game.state);
    return sight(game, this.#field.arena.goal.winner);
  }
}
