/** A `{divide}` answers for one attacker's damage, a division among targets, or counters to remove. */
import { isPlayer, type Entity, type ObjectId } from '../../model/ids.ts';
import { defenderOf, engaged } from '../../rules/combat/combat.ts';
import type { Option, Question } from '../../rules/question.ts';
import { programOf } from '../../rules/stack/program.ts';
import { activeTargets } from '../../rules/stack/targets.ts';
import { Keyword } from '../../state/characteristics.ts';
import { boundEntities } from '../../state/frame.ts';
import { countCounters } from '../../state/objects.ts';
import type { Answer } from '../format/scenario.ts';
import { failure, RefusedStep } from '../problems.ts';
import { entitiesOf, numberOf, optionFor, type Asking } from './asking.ts';

type Shares = Map<Entity, number>;

function sum(amounts: Iterable<number>): number {
  return [...amounts].reduce((total, amount) => total + amount, 0);
}

export class Divisions {
  readonly #asking: Asking;
  #damage: Shares | undefined;
  /** A permanent for each counter that is still to be removed. */
  #bearers: Entity[] = [];
  /** A target for each further point of the division under way, if an answer gave it. */
  #points: Entity[] | undefined;

  constructor(asking: Asking) {
    this.#asking = asking;
  }

  finish(): void {
    const left = this.#bearers.splice(0).length;
    if (left > 0) throw failure(`the division names ${left} more counters than were removed`);
    this.endAnnouncement(false);
  }

  /** `isJudged`: an answer that is next in line is for this spell or ability, right or wrong. */
  endAnnouncement(isJudged: boolean): void {
    this.#endPoints();
    this.#useUp(isJudged);
  }

  #endPoints(): void {
    const left = this.#points?.length ?? 0;
    this.#points = undefined;
    if (left > 0) throw new RefusedStep(`The division gives ${left} too many`, '601.2d');
  }

  /** The rules ask nothing where there is one way to divide. That way is used up if it is next. */
  #useUp(isJudged: boolean): void {
    const { game, queue } = this.#asking;
    if (!queue.entries.some(({ answer }) => answer.kind === 'divide')) return;
    for (const object of game.stack.map((id) => game.object(id))) {
      if (object.announced === null) continue;
      const { frame } = object.announced;
      for (const { ref, divide } of activeTargets(frame, programOf(object))) {
        if (!divide) continue;
        const targets = boundEntities(frame, ref);
        const points = boundEntities(frame, divide.shares);
        if (targets.length > 1 && points.length > targets.length) continue;
        queue.take(frame.controller, true, (answer) => {
          const shares = this.#sharesOf(answer, targets);
          const isSame = (one: Entity): boolean =>
            shares?.get(one) === points.length / targets.length;
          if (shares === undefined) return undefined;
          if (targets.every(isSame)) return true;
          if (!isJudged) return undefined;
          throw new RefusedStep(`There are ${points.length} to divide`, '601.2d');
        });
      }
    }
  }

  /** CR 601.2d: each target has one already, and the rules ask for each further point. */
  point(question: Question): Option | undefined {
    if (question.reason !== 'divide') return undefined;
    const { queue, names, previous } = this.#asking;
    const targets = entitiesOf(question);
    if (previous?.question.reason !== 'divide') {
      this.#endPoints();
      // A pick for each point is an answer too, and a later division is then for something else.
      const [first] = queue.of(question.player);
      const isPicked = first?.kind === 'names' && names.assign(first.names, targets) !== undefined;
      this.#points = queue.take(question.player, isPicked, (answer) => {
        const shares = this.#sharesOf(answer, targets);
        if (shares === undefined) return undefined;
        if (!targets.every((one) => (shares.get(one) ?? 0) > 0))
          throw new RefusedStep('Each target must get at least one', '601.2d');
        return [...shares].flatMap(([one, amount]) => Array<Entity>(amount - 1).fill(one));
      });
    }
    if (this.#points?.length === 0) throw new RefusedStep('The division gives too few', '601.2d');
    return this.#points && optionFor(question, this.#points.shift());
  }

  #sharesOf(answer: Answer, candidates: readonly Entity[]): Shares | undefined {
    if (answer.kind !== 'divide') return undefined;
    const written = answer.shares.map(([name]) => name);
    const named = this.#asking.names.assign(written, candidates);
    return named && new Map(named.map((entity, index) => [entity, answer.shares[index]![1]]));
  }

  damage(question: Question, forced: boolean): Option {
    const { player, picked, most, options, lethal, subject } = question;
    if (picked === 0) {
      const { queue } = this.#asking;
      this.#damage = queue.take(player, forced, (answer) => this.#fitDamage(question, answer));
    }
    if (this.#damage !== undefined) {
      const amount = this.#damage.get(subject) ?? 0;
      const option = numberOf(question, amount);
      if (option !== undefined) return option;
      const blocker = this.#asking.names.describe(subject);
      throw failure(`${amount} damage cannot be assigned to ${blocker} (CR 510.1c)`);
    }
    const fallback = options.find(({ value }) => Number(value) >= lethal) ?? options.at(-1)!;
    return forced || most === 1 ? fallback : this.#asking.unanswered(question, fallback);
  }

  /** The rules ask blocker by blocker, so whether the whole division fits is judged here. */
  #fitDamage({ source, options }: Question, answer: Answer): Shares | undefined {
    const { game } = this.#asking;
    const { attacks, blocks } = game.state;
    const blockers = engaged(game, blocks)
      .filter(({ against }) => against === source)
      .map(({ creature }) => creature);
    const defender = defenderOf(
      game,
      attacks.findLast(({ creature }) => creature === source)!,
    );
    const shares = this.#sharesOf(answer, defender === null ? blockers : [...blockers, defender]);
    if (shares === undefined) return undefined;

    const power = Number(options.at(-1)!.value);
    const excess = power - sum(blockers.map((id) => shares.get(id) ?? 0));
    const through = defender === null ? 0 : (shares.get(defender) ?? excess);
    if (excess < 0 || excess !== through) return undefined;
    // CR 702.19b, 702.2c.
    const { keywords } = game.traits(game.object(source));
    const isLethal = (id: ObjectId): boolean => {
      const blocker = game.object(id);
      const remaining = game.traits(blocker).toughness - blocker.damage;
      const lethal = keywords & Keyword.Deathtouch ? Math.min(1, remaining) : remaining;
      return (shares.get(id) ?? 0) >= lethal;
    };
    const tramples = (keywords & Keyword.Trample) !== 0 && blockers.every(isLethal);
    return excess === 0 || tramples ? shares : undefined;
  }

  /** Returns nothing for a pick that no division settles. */
  counter(question: Question, forced: boolean): Option | undefined {
    if (question.reason !== 'removeCounters') return undefined;
    const { queue, names } = this.#asking;
    if (this.#bearers.length === 0) {
      const fit = (answer: Answer): Entity[] | undefined => this.#fitCounters(question, answer);
      this.#bearers = queue.take(question.player, forced, fit) ?? [];
    }
    const bearer = this.#bearers.shift();
    if (bearer === undefined) return undefined;
    const option = optionFor(question, bearer);
    if (option !== undefined) return option;
    throw failure(`no further counter can be removed from ${names.describe(bearer)}`);
  }

  #fitCounters(question: Question, answer: Answer): Entity[] | undefined {
    const { game } = this.#asking;
    const [effect] = question.effects;
    if (effect?.effect !== 'removeCounters' || answer.kind !== 'divide') return undefined;
    const given = { ...answer, shares: answer.shares.filter(([, amount]) => amount > 0) };
    const shares = this.#sharesOf(given, entitiesOf(question));
    if (shares === undefined) return undefined;
    if (typeof effect.count === 'number' && sum(shares.values()) !== effect.count) return undefined;
    const isThere = ([bearer, amount]: [Entity, number]): boolean =>
      !isPlayer(bearer) && countCounters(game.object(bearer).counters, effect.counter) >= amount;
    if (![...shares].every(isThere)) return undefined;
    return [...shares].flatMap(([bearer, amount]) => Array<Entity>(amount).fill(bearer));
  }
}
