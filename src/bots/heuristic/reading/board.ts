/** A view, with the look-ups that judging it needs. */
import type { SeatQueries } from '../../../engine/seat/queries.ts';
import type { Action, Handle } from '../../../model/decisions.ts';
import type { EntityView, ObjectView, PlayerView, View } from '../../../model/view.ts';
import type { ZoneName } from '../../../model/words.ts';
import { CROWD } from './crowd.ts';
import { planOf, type DeckPlan } from './deck.ts';
import { profileOf } from './profile.ts';
import type { Payoffs } from './rewards.ts';

/** An object, or a player's seat. */
export type Thing = ObjectView | number;

const ZONES = ['battlefield', 'hand', 'stack', 'graveyard', 'exile', 'command', 'library'] as const;
/** With this many spells that can hit a player in hand or spent, the deck is taken to be burn. */
const BURN_DECK = 3;

export const Timing = {
  /** There is a gain that will be gone once this moment passes. */
  Urgent: 1,
  /** There is a gain in the combat to come. */
  BeforeCombat: 2,
} as const;

export const isObject = (thing: Thing): thing is ObjectView => typeof thing !== 'number';
export const isCreature = (object: ObjectView): boolean => object.types.includes('creature');
export const isLand = (object: ObjectView): boolean => object.types.includes('land');

export function asObject(thing: Thing | undefined): ObjectView | undefined {
  return typeof thing === 'object' ? thing : undefined;
}

export function isPermanent({ types }: ObjectView): boolean {
  return !types.includes('instant') && !types.includes('sorcery');
}

export function isReady(creature: ObjectView): boolean {
  return !creature.tapped && (!creature.sick || creature.keywords.includes('haste'));
}

export function isBeforeAttack({ view }: BotBoard): boolean {
  return view.step === 'main1' || view.step === 'beginCombat' || view.step === 'upkeep';
}

export class BotBoard {
  readonly seat: SeatQueries;
  readonly view: View;
  readonly me: number;
  readonly self: PlayerView;
  readonly isMyTurn: boolean;
  readonly isCrowded: boolean;
  /** What an appraisal has found out about the moment, as a mask of `Timing`. */
  timing = 0;
  /** What `sourcesOf` has worked out. */
  allSources: readonly number[] | undefined = undefined;
  /** What `roomForTokens` and `burnReach` have worked out. */
  tokenRoom: number | undefined = undefined;
  reach: number | undefined = undefined;
  private needs: Map<number, number> | undefined = undefined;
  private worths: Map<ObjectView, number> | undefined = undefined;
  private hands: readonly ObjectView[] | undefined = undefined;
  private graveyards: readonly ObjectView[] | undefined = undefined;
  private readonly creatures: (ObjectView[] | undefined)[] = [];
  private seats: readonly number[] | undefined = undefined;
  private plan: DeckPlan | undefined = undefined;
  private rewards: Payoffs | undefined = undefined;
  private rulers: readonly ObjectView[] | undefined = undefined;
  private landCounts: number[] | undefined = undefined;
  private burning: boolean | undefined = undefined;
  private commonest: string | undefined = undefined;
  private lockedIds: Handle[] | undefined = undefined;
  private permanents: Map<Handle, ObjectView> | undefined = undefined;
  private blocks: Map<Handle, ObjectView[]> | undefined = undefined;

  constructor(seat: SeatQueries) {
    const view = seat.view();
    this.seat = seat;
    this.view = view;
    this.me = view.viewer;
    this.self = view.players[view.viewer]!;
    this.isMyTurn = view.active === view.viewer;
    this.isCrowded = view.battlefield.length > CROWD;
  }

  /** What `colorNeed` and `cardWorth` have worked out. */
  get colorNeeds(): Map<number, number> {
    return (this.needs ??= new Map());
  }

  get cardWorths(): Map<ObjectView, number> {
    return (this.worths ??= new Map());
  }

  zone(name: ZoneName): readonly ObjectView[] {
    const { view } = this;
    switch (name) {
      case 'battlefield':
        return view.battlefield;
      case 'stack':
        return view.stack;
      case 'hand':
        return (this.hands ??= this.together(({ hand }) => hand));
      case 'graveyard':
        return (this.graveyards ??= this.together(({ graveyard }) => graveyard));
      case 'library':
        return this.together(({ library }) => library.map(({ card }) => card));
      case 'exile':
      case 'command':
        return view[name];
    }
  }

  private together(cardsOf: (player: PlayerView) => ObjectView[]): ObjectView[] {
    const cards: ObjectView[] = [];
    for (const player of this.view.players) for (const card of cardsOf(player)) cards.push(card);
    return cards;
  }

  isIn(zone: ZoneName, object: ObjectView): boolean {
    if (zone === 'battlefield' && this.isCrowded) return this.permanent(object.id) === object;
    return this.zone(zone).includes(object);
  }

  private permanent(id: Handle): ObjectView | undefined {
    if (this.permanents === undefined) {
      this.permanents = new Map();
      for (const object of this.view.battlefield) this.permanents.set(object.id, object);
    }
    return this.permanents.get(id);
  }

  zoneOf(object: ObjectView): ZoneName {
    if (this.self.hand.includes(object)) return 'hand';
    for (const name of ZONES) if (this.isIn(name, object)) return name;
    return 'library';
  }

  find(id: Handle): ObjectView | undefined {
    const permanent = this.isCrowded ? this.permanent(id) : undefined;
    if (permanent) return permanent;
    // Most options are cards in the bot's hand.
    for (const card of this.self.hand) if (card.id === id) return card;
    for (const name of ZONES) {
      for (const object of this.zone(name)) if (object.id === id) return object;
    }
    return undefined;
  }

  /** A stand-in for an object that has moved or is hidden: a visible one of the same name. */
  findLike(name: string): ObjectView | undefined {
    for (const zone of ZONES) {
      const like = this.zone(zone).find((one) => one.name === name && one.kind !== 'ability');
      if (like) return like;
    }
    return undefined;
  }

  thing(named: EntityView | Action): Thing | undefined {
    if ('player' in named) return named.player;
    return 'object' in named ? this.find(named.object) : undefined;
  }

  hostOf({ attachedTo }: ObjectView): Thing | undefined {
    return attachedTo ? this.thing(attachedTo) : undefined;
  }

  creaturesOf(player: number): readonly ObjectView[] {
    return (this.creatures[player] ??= this.view.battlefield.filter(
      (object) => object.controller === player && isCreature(object),
    ));
  }

  blockersOf(attacker: Handle): readonly ObjectView[] {
    if (this.blocks === undefined) {
      this.blocks = new Map();
      for (const object of this.view.battlefield) {
        if (object.blocking === null) continue;
        const others = this.blocks.get(object.blocking);
        if (others) others.push(object);
        else this.blocks.set(object.blocking, [object]);
      }
    }
    return this.blocks.get(attacker) ?? [];
  }

  /** The permanents that have combat rules, or lay them on others. */
  get combatRulers(): readonly ObjectView[] {
    return (this.rulers ??= this.view.battlefield.filter(
      (object) => profileOf(object).combatRules.length > 0,
    ));
  }

  get players(): readonly number[] {
    return (this.seats ??= this.playersBut(-1));
  }

  playersBut(player: number): number[] {
    const seats: number[] = [];
    this.view.players.forEach(({ lost }, seat) => {
      if (!lost && seat !== player) seats.push(seat);
    });
    return seats;
  }

  life(player: number): number {
    return this.view.players[player]!.life;
  }

  /** 1 for what is the bot's, and -1 for what is anyone else's. */
  side(thing: Thing): number {
    return (isObject(thing) ? thing.controller : thing) === this.me ? 1 : -1;
  }

  get lands(): number {
    return this.landsOf(this.me);
  }

  landsOf(player: number): number {
    if (this.landCounts === undefined) {
      this.landCounts = this.view.players.map(() => 0);
      for (const one of this.view.battlefield) if (isLand(one)) this.landCounts[one.controller]!++;
    }
    return this.landCounts[player]!;
  }

  get deck(): DeckPlan {
    return (this.plan ??= planOf(this.seat));
  }

  /** What the bot's permanents yield together for each thing that it might do. */
  get payoffs(): Payoffs {
    if (this.rewards !== undefined) return this.rewards;
    const total = { spell: 0, prowess: 0, discard: 0, land: 0 };
    for (const object of this.view.battlefield) {
      const { payoffs } = profileOf(object);
      if (payoffs === undefined || object.controller !== this.me) continue;
      total.spell += payoffs.spell;
      total.discard += payoffs.discard;

      total.land += payoffs.land;
      if (isReady(object)) total.prowess += payoffs.prowess;
    }
    return (this.rewards = total);
  }

  /** Whether something of the bot's on the stack is about to counter or remove it already. */
  isDoomed({ id, controller }: ObjectView): boolean {
    if (controller === this.me) return false;
    return this.view.stack.some((one) => {
      const aims = one.announced?.targets.some((at) => 'object' in at && at.object === id);
      return aims && one.controller === this.me && profileOf(one).isFinal;
    });
  }

  get isBurning(): boolean {
    const burns = (card: ObjectView): boolean => profileOf(card).burn > 0;
    const { hand, graveyard } = this.self;
    return (this.burning ??=
      hand.filter(burns).length + graveyard.filter(burns).length >= BURN_DECK);
  }

  /** The creature type that the bot has most of, and so would choose. */
  get commonestType(): string {
    if (this.commonest === undefined) {
      const { hand, graveyard } = this.self;
      const cards = [...this.creaturesOf(this.me), ...hand, ...graveyard].filter(isCreature);
      const counts = new Map<string, number>();
      for (const { subtypes } of cards) {
        for (const type of subtypes) counts.set(type, (counts.get(type) ?? 0) + 1);
      }
      const most = Math.max(...counts.values());
      this.commonest = [...counts.keys()].find((type) => counts.get(type) === most) ?? '';
    }
    return this.commonest;
  }

  isLocked({ id }: ObjectView): boolean {
    if (this.lockedIds === undefined) {
      this.lockedIds = [];
      for (const aura of this.view.battlefield) {
        const host = aura.attachedTo;
        if (host && 'object' in host && profileOf(aura).locks) this.lockedIds.push(host.object);
      }
    }
    return this.lockedIds.includes(id);
  }
}

/** It is the bot's turn, and it wants a land to play and has none. */
export function lacksLandDrop(board: BotBoard): boolean {
  const { landsPlayed, hand } = board.self;
  return board.isMyTurn && landsPlayed === 0 && board.lands < 5 && !hand.some(isLand);
}
