/**
 * Finds all that a player can do with mana abilities, by activating them one at a time with
 * priority, in every order and with every answer. It never lets the game choose a source.
 *
 * That stands for CR 601.2g because the spell is not in the hand, nobody passes priority so
 * triggers wait, and the player cannot lose. Where it still may differ, the search says so in
 * `gaps`, and then only what it found counts.
 */
import { MANA_TYPES, canPay, countOf, countWaysToPay, parseCost, payersOf } from './mana.ts';
import { acceptsManaOf, nodesWith, waysBesideMana } from './subject.ts';
import { afterActivation, isStateBased, manaAdded } from './traces.ts';

/**
 * A view does not show which mana is restricted or snow. So a position holds, for each type of
 * mana, the least and the most of it that is barred from the subject, and that is snow.
 */
const PLAIN = { leastBarred: 0, mostBarred: 0, leastSnow: 0, mostSnow: 0 };

export class Search {
  positions = [];
  gaps = new Set();
  #seen = new Set();
  #subject;
  #actionsLeft;
  #deadline;

  /**
   * With `traces`, it keeps to the activations that those have room for. It stops long before
   * `seconds`, so that many slow actions on a busy machine are not taken for a hang.
   */
  constructor(game, subject, { actions, seconds = Infinity, traces }) {
    this.#deadline = performance.now() + (seconds * 1000) / 20;
    this.#subject = subject;
    this.#actionsLeft = actions;
    const marks = Object.fromEntries(MANA_TYPES.map((type) => [type, PLAIN]));
    this.#visit({ game, view: game.view(0), marks, traces, line: [] });
  }

  #visit(position) {
    const key = keyOf(position);
    if (this.#seen.has(key)) return;
    this.#seen.add(key);
    this.positions.push(position);
    const { game, view } = position;
    const { hand, graveyard } = view.players[0];
    const objects = [...view.battlefield, ...hand, ...graveyard, ...view.exile];
    for (const option of game.legalActions(0)) {
      if (option.type !== 'activate') continue;
      const source = objects.find(({ id }) => id === option.object);
      const ability = source.abilities[option.ability];
      if (!mayBeManaAbility(ability)) continue;
      for (const next of this.#activate(position, option, source, ability)) this.#visit(next);
    }
  }

  #activate(position, option, source, ability) {
    const { mana: pool, life } = position.view.players[0];
    const costText = ability.cost.mana ?? '';
    const cost = parseCost(costText);
    if (!canPay(cost, payersOf(pool), life)) return [];
    const spendings = new Set();
    const reached = [];
    let isManaAbility = true;
    for (const { game, events } of this.#answerAll(position.game, option)) {
      if (game.pending?.player !== 0) {
        this.gaps.add('the player loses priority');
        continue;
      }
      const view = game.view(0);
      // CR 605.3b.
      isManaAbility &&= !view.stack.some((one) => one.abilities[0]?.ability === 'activated');
      if (!isManaAbility) return [];
      const made = manaAdded(events).map(({ mana }) => mana);
      const spent = (type) => countOf(type, pool + made.join('')) - countOf(type, poolOf(view));
      // Restricted mana may not pay for a filter, and then the game itself picks another source.
      const mayUseOther = made.length > 1 || events.some((event) => tapsOther(event, source));
      if (position.hasRestricted && costText !== '' && mayUseOther) {
        this.gaps.add('a filter meets restricted mana');
        continue;
      }
      spendings.add(MANA_TYPES.map(spent).join());
      const traces = position.traces && afterActivation(position.traces, events);
      if (position.traces && !traces) continue;
      const hasDeaths = position.hasDeaths || events.some(isStateBased);
      if (hasDeaths) this.gaps.add('a state-based action removes a permanent');
      const marks = this.#marksAfter(position, spent, made, source, ability);
      const line = [...position.line, `${source.name} for ${made.join('') || 'nothing'}`];
      const hasRestricted = position.hasRestricted || nodesWith('only', ability).length > 0;
      reached.push({ game, view, marks, traces, line, hasDeaths, hasRestricted });
    }
    const isChoiceMissing = costText.includes('X')
      ? new Set(pool.match(/\w/g)).size > 1
      : costText !== '' && spendings.size < countWaysToPay(cost, pool);
    if (isChoiceMissing) this.gaps.add('some floating mana could not be chosen for a filter');
    return reached;
  }

  /** Each way in which an action can come to the next priority. */
  #answerAll(start, action) {
    const ends = [];
    const seen = new Set();
    const follow = (from, option, earlier, answers) => {
      if (this.#actionsLeft-- <= 0) return void this.gaps.add('the search is too large');
      if (performance.now() > this.#deadline) return void this.gaps.add('the search is too slow');
      const game = from.fork();
      game.apply(from.pending.player, option);
      const events = [...earlier, ...game.events(0)];
      const { pending } = game;
      if (pending === null || pending.kind === 'priority') return void ends.push({ game, events });
      for (const next of answersWorthTrying(pending)) {
        // The order in which the same things are picked makes no difference.
        const given = [...answers, JSON.stringify([pending.kind, pending.reason, next])].sort();
        if (seen.has(given.join())) continue;
        seen.add(given.join());
        follow(game, next, events, given);
      }
    };
    follow(start, action, [], []);
    return ends;
  }

  /** The first mana that is added is the ability's own. Later mana may be a trigger's. */
  #marksAfter({ marks, view }, spent, [own = '', ...later], source, ability) {
    const accepts = acceptsManaOf(this.#subject, ability);
    const isSnow = (object) => object.supertypes.includes('snow');
    const hasSnow = view.battlefield.some(isSnow);
    const entries = MANA_TYPES.map((type) => {
      const before = marks[type];
      const kept = countOf(type, poolOf(view)) - spent(type);
      const least = (count) => Math.max(0, count - spent(type));
      const most = (count) => Math.min(count, kept);
      const sure = countOf(type, own);
      const unsure = countOf(type, later.join(''));
      const ownSnow = isSnow(source) ? sure : 0;
      const after = {
        leastBarred: least(before.leastBarred) + (accepts === false ? sure : 0),
        mostBarred: most(before.mostBarred) + (accepts === true ? 0 : sure + unsure),
        leastSnow: least(before.leastSnow) + ownSnow,
        mostSnow: most(before.mostSnow) + ownSnow + (hasSnow ? unsure : 0),
      };
      return [type, after];
    });
    return Object.fromEntries(entries);
  }
}

export function poolOf(view) {
  return view.players[0].mana;
}

/** CR 605.1a. An ability with a sorcery's timing cannot be activated during a payment. */
function mayBeManaAbility(ability) {
  if (ability.ability !== 'activated' || ability.sorcery || ability.targets?.length) return false;
  return nodesWith('effect', ability.effects).some(({ effect }) => effect === 'addMana');
}

function tapsOther({ type, permanent }, source) {
  return type === 'tap' && permanent.object !== source.id;
}

function answersWorthTrying({ kind, options }) {
  // Triggers wait, so nothing about them matters.
  if (kind === 'trigger' || kind === 'target' || kind === 'mode') return options.slice(0, 1);
  // The search activates other sources itself, and first.
  return kind === 'payment' ? options.filter(({ type }) => type !== 'ability') : options;
}

function keyOf({ game, view, marks, traces }) {
  const { life, counters, mana, hand, graveyard } = view.players[0];
  const names = (cards) => cards.map(({ name }) => name).sort();
  const permanents = view.battlefield.map((one) => [one.id, one.tapped, one.counters, one.colors]);
  // An ability that can be activated once a turn shows its use only by not being offered.
  const offered = game.legalActions(0).map(({ name, ability }) => `${name} ${ability}`);
  const floating = MANA_TYPES.map((type) => [countOf(type, mana), ...Object.values(marks[type])]);
  const cards = [names(hand), names(graveyard), permanents, offered.sort()];
  return JSON.stringify([life, counters, floating, cards, traces && [...traces].sort()]);
}

/** The mana of `pool` that `surely` can be spent on the subject, or else that possibly can. */
export function usablePayers({ marks, view }, surely, pool = poolOf(view)) {
  return MANA_TYPES.flatMap((type) => {
    const { leastBarred, mostBarred, leastSnow, mostSnow } = marks[type];
    const usable = countOf(type, poolOf(view)) - (surely ? mostBarred : leastBarred);
    const snow = surely ? leastSnow - mostBarred : mostSnow;
    const length = Math.min(usable, countOf(type, pool));
    return Array.from({ length }, (_, index) => ({ types: [type], snow: index < snow }));
  });
}

/** Whether the whole cost can be paid at a position, with no more mana abilities (CR 601.2h). */
export function canPayAt(position, subject, cost, surely) {
  const mana = usablePayers(position, surely);
  // CR 119.4.
  const life = Math.max(0, position.view.players[0].life);
  return waysBesideMana(subject, position.view).some(
    (way) => way.life <= life && canPay(cost, [...mana, ...way.helpers], life - way.life),
  );
}
