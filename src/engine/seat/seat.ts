/** Answers a seat's queries with the rules' own closures, run on a game without its hidden cards. */
import type {
  ActivatedAbility,
  Amount,
  Condition,
  Cost,
  Filter,
  Selector,
} from '../../model/definition/index.ts';
import { isPlayer, makeObjectId, NO_OBJECT, slotOf } from '../../model/ids.ts';
import type { Entity, PlayerId } from '../../model/ids.ts';
import { ALL_COLORS, ALL_MANA } from '../../model/mana.ts';
import type { ObjectView, View } from '../../model/view.ts';
import type { Listed } from '../../rules/abilities/ability-set.ts';
import { consider, propose, spellOf, totalCost } from '../../rules/casting/proposal.ts';
import { NORMAL, type Way } from '../../rules/casting/ways.ts';
import { knows } from '../../rules/knowledge.ts';
import { sourcesOf } from '../../rules/mana/sources.ts';
import { memoize } from '../../rules/memo.ts';
import type { Question } from '../../rules/question.ts';
import { loadAmount } from '../../rules/references/amounts.ts';
import { loadCondition } from '../../rules/references/conditions.ts';
import { Domain } from '../../rules/references/domain.ts';
import { loadSelector } from '../../rules/references/selectors.ts';
import type { Rules } from '../../rules/rules.ts';
import type { Characteristics, Printing } from '../../state/characteristics.ts';
import { makeFrame, type Frame, type Value } from '../../state/frame.ts';
import { NONE } from '../../state/lists.ts';
import { copyObject, Flag, makeObject, type GameObject } from '../../state/objects.ts';
import { Zone } from '../../state/zones.ts';
import { isOffer } from '../modules/host.ts';
import { viewObject } from '../object-view.ts';
import { Viewer } from '../view.ts';
import { UNSEEN, type Found, type SeatQueries, type Supposition } from './queries.ts';
import { Blanks, needsOf, Sandbox } from './sandbox.ts';
import { canBeTargeted, isProtectedFrom } from '../../rules/keywords/protection.ts';

const selectors = memoize((selector: Selector) => loadSelector(selector).select);
const domains = memoize((filter: Filter) => new Domain(filter));
const amounts = memoize((amount: Exclude<Amount, number>) => loadAmount(amount));
const conditions = memoize(loadCondition);
/** By seat: a card as printed, and its view. Its handle is 0, which nothing in a game has. */
const printed = memoize<Printing, (ObjectView | undefined)[]>(() => []);
const printedObjects = new WeakMap<ObjectView, GameObject>();

/** What an effect that has not happened yet is taken to yield. */
const TYPICAL_OUTCOME = 2;
const MOST_FROM_ONE_SOURCE = 100;

function byName(one: ObjectView, other: ObjectView): number {
  return Number(one.name > other.name) - Number(one.name < other.name);
}

function faceNamed({ printing, base }: GameObject, name: string): Characteristics {
  if (base.name === name) return base;
  return (
    [printing.front, printing.back, ...printing.parts].find((one) => one?.name === name) ?? base
  );
}

/** The part of a supposition that the sandbox is set up for, with the source's record there. */
interface Arrangement extends Pick<Supposition, 'source' | 'isCast' | 'paid' | 'host'> {
  readonly object: GameObject | undefined;
}

export class Seat implements SeatQueries {
  readonly #player: PlayerId;
  readonly #viewer: Viewer;
  readonly #blanks: Blanks;
  #game!: Rules;
  #question: Question | undefined;
  // These hold for one question.
  #view: View | undefined;
  #sandbox: Sandbox | undefined;
  #arranged: Arrangement | undefined;
  #mana: number[] | undefined;
  #unseen: ObjectView[] | undefined;

  constructor(player: PlayerId, viewer: Viewer) {
    this.#player = player;
    this.#viewer = viewer;
    this.#blanks = new Blanks(player);
  }

  /** Static, so that a bot which holds a seat cannot move it to another game. */
  static turnTo(seat: Seat, game: Rules, question: Question | undefined): Seat {
    seat.#game = game;
    seat.#question = question;
    seat.#view = seat.#sandbox = seat.#arranged = seat.#mana = seat.#unseen = undefined;
    return seat;
  }

  view(): View {
    return (this.#view ??= this.#viewer.follow(this.#game).view(this.#question));
  }

  select(supposed: Supposition, selector: Selector): Found[] {
    const frame = this.#enter(supposed, selector);
    return this.#found(selectors(selector)(this.#sandbox!.game, frame), supposed);
  }

  list(supposed: Supposition, filter: Filter): Found[] {
    const frame = this.#enter(supposed, filter);
    return this.#found(domains(filter).list(this.#sandbox!.game, frame), supposed);
  }

  matches(supposed: Supposition, filter: Filter, thing: ObjectView | number): boolean {
    const frame = this.#enter(supposed, filter);
    const { game } = this.#sandbox!;
    const { matcher } = domains(filter);
    if (typeof thing === 'number') return matcher.player(game, frame, thing as PlayerId);
    const object = this.#objectOf(thing) ?? printedObjects.get(thing);
    return object !== undefined && matcher.object(game, frame, object);
  }

  amount(supposed: Supposition, amount: Amount): number {
    if (typeof amount === 'number') return amount;
    const frame = this.#enter(supposed, amount);
    return amounts(amount)(this.#sandbox!.game, frame);
  }

  holds(supposed: Supposition, condition: Condition): boolean {
    const frame = this.#enter(supposed, condition);
    return conditions(condition)(this.#sandbox!.game, frame);
  }

  bindings(object: ObjectView): (Found[] | undefined)[] {
    const values = this.#objectOf(object)?.announced?.frame.values ?? NONE;
    return values.map((value) =>
      typeof value === 'object' && value !== null ? this.#found(value) : undefined,
    );
  }

  offered(position: number): ObjectView | undefined {
    const { options, reason } = this.#question!;
    const { entity } = options[position]!;
    const card = reason === 'search' && !isPlayer(entity) ? this.#game.find(entity) : undefined;
    return card && this.#printed(card);
  }

  activated(position: number): ActivatedAbility | undefined {
    const { type, payload } = this.#question!.options[position]!;
    return type === 'activate' ? (payload as Listed).ability.definition : undefined;
  }

  price(position: number): number {
    const { entity, payload } = this.#question!.options[position]!;
    return this.#priceOf(this.#game.object(entity as GameObject['id']), payload as Way);
  }

  priceInHand(card: ObjectView): number {
    const object = this.#objectOf(card);
    return object ? this.#priceOf(object, NORMAL) : card.manaValue;
  }

  alternativeCost(position: number): Cost | undefined {
    return (this.#question!.options[position]!.payload as Way).alternative?.definition;
  }

  canTarget({ source, you }: Supposition, thing: ObjectView | number): boolean {
    const target = typeof thing === 'number' ? (thing as PlayerId) : this.#objectOf(thing)?.id;
    const sourceId = (source && this.#objectOf(source)?.id) ?? NO_OBJECT;
    return target === undefined || canBeTargeted(this.#game, target, you as PlayerId, sourceId);
  }

  isProtectedFrom(permanent: ObjectView, source: ObjectView): boolean {
    const [holder, from] = [this.#objectOf(permanent), this.#objectOf(source)];
    return holder !== undefined && from !== undefined && isProtectedFrom(this.#game, holder, from);
  }

  mana(): readonly number[] {
    if (this.#mana !== undefined) return this.#mana;
    const mana = this.#game.player(this.#player).pool.map(({ type }) => type);
    for (const { unit, ways } of sourcesOf(this.#indexed(), this.#player).all) {
      if (unit !== 0) {
        mana.push(unit & ALL_MANA);
        continue;
      }
      let best: readonly number[] = NONE;
      let types = 0;
      for (const { yields, units, price, times } of ways) {
        for (const one of yields ?? [units]) {
          for (const type of one) types |= type;
          if (times > 0 && one.length - price.length > best.length) best = one.slice(price.length);
        }
      }
      for (const type of best.slice(0, MOST_FROM_ONE_SOURCE)) mana.push((type | types) & ALL_MANA);
    }
    return (this.#mana = mana);
  }

  deck(): readonly ObjectView[] {
    return this.#ownCards(() => true);
  }

  unseen(): readonly ObjectView[] {
    return (this.#unseen ??= this.#ownCards((card) => !knows(this.#player, card)));
  }

  moduleActions(): readonly number[] {
    if (this.#game.ruleset.extension === null) return NONE;
    return this.#question!.options.flatMap((option, position) => (isOffer(option) ? position : []));
  }

  counterGoals(): Readonly<Record<string, number>> {
    const { win, lose } = this.#game.ruleset.definition;
    const losing = Object.entries(lose.counters).map(([kind, count]) => [kind, -count] as const);
    const goals = [...losing, ...Object.entries(win.counters)];
    return Object.fromEntries(goals.filter(([, count]) => count !== 0));
  }

  isCommander(view: ObjectView): boolean {
    const { commander } = this.#game.player(view.owner as PlayerId);
    const object = commander < 0 ? undefined : this.#objectOf(view);
    return object !== undefined && slotOf(object.id) === commander && knows(this.#player, object);
  }

  commanderDamage(commander: ObjectView, player: number): number {
    const tallies = this.#game.state.modules.commander as { damage: number[][] } | undefined;
    return tallies?.damage[commander.owner]?.[player] ?? 0;
  }

  /** The rules notice when an effect has dropped the board, so a query must not build it again. */
  #indexed(): Rules {
    return this.#game.indexes.board === null ? this.#game.fork() : this.#game.root;
  }

  #priceOf(card: GameObject, way: Way): number {
    const proposal = propose(this.#player, card, way);
    const game = consider(this.#indexed(), proposal, 0);
    const { generic, pips, flexible } = totalCost(game, proposal, spellOf(game).makeFrame());
    return generic + pips.length + flexible.length;
  }

  #ownCards(isWanted: (card: GameObject) => boolean): ObjectView[] {
    const { objects, firstFreeSlot } = this.#game.state;
    const cards: ObjectView[] = [];
    for (let slot = 0; slot < firstFreeSlot; slot++) {
      const card = objects[slot];
      if (card?.owner === this.#player && isWanted(card)) cards.push(this.#printed(card));
    }
    return cards.sort(byName);
  }

  #printed({ printing, owner }: GameObject): ObjectView {
    const views = printed(printing);
    if (views[owner] === undefined) {
      const card = makeObject(makeObjectId(1, 0), printing, owner, Zone.Library, 0);
      card.flags = Flag.Detached;
      const shown = Object.assign(copyObject(card), { zone: Zone.Exile });
      views[owner] = Object.assign(viewObject(this.#game, owner, shown), { id: 0 });
      printedObjects.set(views[owner], card);
    }
    return views[owner];
  }

  /** Only what has been shown to the seat has a handle that leads anywhere. */
  #objectOf({ id }: ObjectView): GameObject | undefined {
    return this.#viewer.objectOf(id);
  }

  /** A card that is supposed to have been cast counts, but is not listed where it has yet to go. */
  #found(entities: readonly Entity[], supposed?: Supposition): Found[] {
    const arriving = supposed?.isCast ? supposed.source?.id : undefined;
    const found: Found[] = [];
    for (const entity of entities) {
      const object = isPlayer(entity) ? undefined : this.#game.find(entity);
      if (isPlayer(entity)) found.push(entity);
      if (object === undefined) continue;
      const isInSight = knows(this.#player, object) || object.flags & Flag.FaceDown;
      const view = isInSight ? this.#viewer.shown(object) : undefined;
      if (view === undefined || view.id !== arriving) found.push(view ?? UNSEEN);
    }
    return found;
  }

  #entitiesOf(things: readonly Found[]): Entity[] {
    const library = this.#game.zone(Zone.Library, this.#player);
    const entities: Entity[] = [];
    for (const thing of things) {
      let entity: Entity | undefined;
      if (typeof thing === 'number') entity = thing as PlayerId;
      else if (thing === UNSEEN || thing.id === 0) entity = library[entities.length];
      else entity = this.#objectOf(thing)?.id;
      if (entity !== undefined) entities.push(entity);
    }
    return entities;
  }

  /** Sets the sandbox up as supposed, unless it is so already. Gives the source's record from before that. */
  #arrange({ source, isCast, paid, host }: Supposition): GameObject | undefined {
    const last = this.#arranged;
    if (
      last &&
      last.source === source &&
      last.isCast === isCast &&
      last.paid === paid &&
      last.host === host
    )
      return last.object;
    this.view();
    const sandbox = (this.#sandbox ??= new Sandbox(this.#game, this.#blanks));
    sandbox.restore();
    const real = source && this.#objectOf(source);
    const object = real && sandbox.game.object(real.id);
    if (object && isCast && object.zone !== Zone.Battlefield)
      sandbox.cast(object, faceNamed(object, source.name), paid, this.mana());
    if (object && host !== undefined)
      sandbox.attach(object, this.#entitiesOf([host])[0] ?? NO_OBJECT);
    this.#arranged = { source, isCast, paid, host, object };
    return object;
  }

  /** Gives the frame in which to read the definition. */
  #enter(supposed: Supposition, definition: object): Frame {
    const object = this.#arrange(supposed);
    const sandbox = this.#sandbox!;
    const { bound, declined } = supposed;
    const you = supposed.you as PlayerId;
    const frame = object ? sandbox.game.frameOf(object) : makeFrame(NO_OBJECT, you);
    const needs = needsOf(definition);
    frame.controller = you;
    frame.x = supposed.x;
    frame.chosenColor ||= ALL_COLORS;
    if (needs.chosenPlayer) frame.chosenType ||= String(this.#game.nextPlayer(you));
    else if (needs.chosenType) frame.chosenType ||= supposed.likelyType;
    if (needs.refs === 0) return frame;
    const values: Value[] = [];
    for (let ref = 0; ref < needs.refs; ref++) {
      const things = bound[ref];
      if (declined[ref]) values.push(0);
      else values.push(things ? this.#entitiesOf(things) : TYPICAL_OUTCOME);
    }
    frame.values = values;
    return frame;
  }
}

export function seatsAt(game: Rules): Seat[] {
  return game.state.players.map(
    (_, seat) => new Seat(seat as PlayerId, new Viewer(game, seat as PlayerId)),
  );
}
