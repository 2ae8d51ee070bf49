/** Plays a deck for its mana alone: it keeps or mulligans, plays lands, fetches, and casts ramp. */
import type { Bot, Situation } from '../../engine/bot.ts';
import type { Action } from '../../model/decisions.ts';
import { manaBit } from '../../model/mana.ts';
import type { ObjectView, View } from '../../model/view.ts';
import { COLORS, MANA_TYPES } from '../../model/words.ts';
import { GOLDFISH_BOT } from '../goldfish.ts';
import type { ManaDiary } from './diary.ts';
import { worthOf, type CardGuide, type DeckGuide } from './guide.ts';
import { colorOfLandType, searchesForLand } from './sources.ts';

/** A guard against cards that would be cast or activated in a circle. */
const MOST_ACTIONS_A_TURN = 12;
const NEXT_TURN = 0.9;
/** Other things being equal, a tapped land is best out of the way, and a new colour is welcome. */
const TAPPED_FIRST = 0.02;
const NEW_COLOR = 0.01;
const SMALL_HAND = 5;

function bestOf(options: readonly Action[], worth: (option: Action) => number | undefined): number {
  const worths = options.map((option) => worth(option) ?? -Infinity);
  const most = Math.max(...worths);
  return most === -Infinity ? -1 : worths.indexOf(most);
}

function colorOfWord(word: string): number {
  const index = (COLORS as readonly string[]).indexOf(word);
  return index < 0 ? colorOfLandType(word) : manaBit(MANA_TYPES[index]!);
}

export class ManaPilot implements Bot {
  private readonly guide: DeckGuide;
  private readonly diary: ManaDiary;
  private readonly mostMulligans: number;
  private readonly actionsOnTurn: (number | undefined)[] = [];

  constructor(guide: DeckGuide, diary: ManaDiary, mostMulligans: number) {
    this.guide = guide;
    this.diary = diary;
    this.mostMulligans = mostMulligans;
  }

  decide(situation: Situation): number {
    const { kind, step, active, stackSize, count } = situation;
    if (count === 1) return 0;
    switch (kind) {
      case 'mulligan':
        return Number(!this.keeps(situation.view()));
      case 'priority':
        return step === 'main1' && active === 0 && stackSize === 0 ? this.act(situation) : 0;
      case 'confirm':
        return count - 1;
      case 'choose':
      case 'target':
        return Math.max(0, this.pick(situation));
      case 'option':
        return Math.max(0, this.pickColor(situation));
      default:
        return 0;
    }
  }

  /** Two lands and two spells, or one of each in a small hand. */
  private keeps(view: View): boolean {
    const { mulligans, handSize } = view.players[0]!;
    const hand = this.handOf(view);
    const fewest = handSize > SMALL_HAND ? 2 : 1;
    const lands = hand.filter(({ speed }) => speed !== undefined).length;
    const spells = hand.filter(({ isLand }) => !isLand).length;
    return mulligans >= this.mostMulligans || Math.min(lands, spells) >= fewest;
  }

  private act(situation: Situation): number {
    const { options } = situation.decision();
    const view = situation.view();
    const turn = this.diary.turnAt(view.turn);
    this.diary.noteOptions(turn, options);
    const actions = (this.actionsOnTurn[turn] = (this.actionsOnTurn[turn] ?? 0) + 1);
    if (actions > MOST_ACTIONS_A_TURN) return 0;

    const fetch = options.findIndex((option) => this.fetches(option, view, 'free'));
    const free = fetch >= 0 ? fetch : this.chooseLand(situation);
    if (free >= 0) return free;
    const paid = bestOf(options, (option) => this.urgencyOf(option, view));
    if (paid >= 0) this.diary.notePaying(turn);
    return Math.max(0, paid);
  }

  /** Whether the option is to activate a permanent's search for a land. */
  private fetches(option: Action, view: View, price: 'free' | 'paid'): boolean {
    if (option.type !== 'activate') return false;
    const ability = view.battlefield.find(({ id }) => id === option.object)?.abilities[
      option.ability
    ];
    if (ability?.ability !== 'activated' || !searchesForLand(ability.effects)) return false;
    return (ability.cost.mana === undefined) === (price === 'free');
  }

  /** A missing land comes first, then ramp from the dearest down, then cantrips. */
  private urgencyOf(option: Action, view: View): number | undefined {
    const card = 'name' in option ? this.guide.cards.get(option.name) : undefined;
    if (card === undefined) return undefined;
    const { hand, landsPlayed } = view.players[0]!;
    const search = landsPlayed === 0 ? 30 : 1;
    if (option.type === 'cast' && option.way === 'normal') {
      if (card.role === undefined) return undefined;
      return card.role === 'ramp' ? 10 + card.cost : search;
    }
    if (option.type !== 'activate') return undefined;
    if (this.fetches(option, view, 'paid')) return card.isLand ? undefined : 5;
    const hasLand = this.handOf(view).some(({ isLand }) => isLand);
    const held = hand.find(({ id }) => id === option.object);
    return !hasLand && searchesForLand(held?.abilities[option.ability]) ? search + 1 : undefined;
  }

  private chooseLand(situation: Situation): number {
    const { options } = situation.decision();
    const names = options.flatMap((option) => (option.type === 'play' ? option.name : []));
    // A spell with a land on its back is played as that only when no other land is there.
    const trueLands = names.filter((name) => this.guide.cards.get(name)?.isLand);
    const choices = new Set(trueLands.length > 0 ? trueLands : names);
    return bestOf(options, (option) => {
      if (option.type !== 'play' || !choices.has(option.name)) return undefined;
      const land = this.guide.cards.get(option.name);
      if (choices.size === 1 || land === undefined) return 0;
      const isTapped =
        land.speed === 'depends' ? entersTapped(situation, option) : land.speed === 'tapped';
      return this.worthOfLand(situation.view(), land, isTapped);
    });
  }

  /** What the land allows on this turn, and with the best other land on the next. */
  private worthOfLand(view: View, land: CardGuide, isTapped: boolean): number {
    const sources = this.sourcesOf(view);
    if (land.bounces && sources.length === 0) return -1;
    const turn = this.diary.turnAt(view.turn);
    const waiting = this.waitingOf(view);
    const others = this.handOf(view).filter(({ isLand }) => isLand);
    if (others.includes(land)) others.splice(others.indexOf(land), 1);
    const after = [...sources, land.makes];
    const nextSources = [...new Set(others)]
      .filter(({ speed }) => speed !== 'tapped')
      .map(({ makes }) => [...after, makes]);
    const next = [after, ...nextSources].map((all) => worthOf(all, waiting, turn + 1));
    const isNew = (land.makes & ~sources.reduce((all, mask) => all | mask, 0)) !== 0;
    return (
      worthOf(isTapped ? sources : after, waiting, turn) +
      NEXT_TURN * Math.max(...next) +
      (isTapped ? TAPPED_FIRST : 0) +
      (isNew ? NEW_COLOR : 0)
    );
  }

  private pick(situation: Situation): number {
    const { options, reason } = situation.decision();
    const view = situation.view();
    const hand = this.handOf(view);
    const hasSpareLands = hand.filter(({ isLand }) => isLand).length > hand.length / 2;
    return bestOf(options, (option) => {
      const card = option.type === 'object' ? this.guide.cards.get(option.name) : undefined;
      if (card === undefined || option.type !== 'object') return undefined;
      if (reason === 'bottom' || reason === 'discard') {
        const twins = hand.filter(({ makes }) => makes === card.makes).length;
        if (card.isLand) return hasSpareLands ? 100 + twins : 0;
        return card.speed === undefined ? 1 + Math.min(50, card.cost) : 0.5;
      }
      // A permanent is picked to be returned, sacrificed or enchanted: a plain land will do.
      const permanent = view.battlefield.find(({ id }) => id === option.object);
      if (permanent) return Number(card.isLand) + Number(!card.bounces) + Number(permanent.tapped);
      // Where cards are looked at, as in scrying, they stay as they are.
      const isFound = reason === 'search' || options[0]!.type !== 'done';
      if (!card.isLand || !isFound) return undefined;
      return this.worthOfLand(view, card, card.speed === 'tapped') + this.rarityOf(card, view);
    });
  }

  /** A land is found for the colours that neither the battlefield nor the hand has. */
  private rarityOf({ makes }: CardGuide, view: View): number {
    const lands = this.handOf(view).filter(({ isLand }) => isLand);
    const masks = [...this.sourcesOf(view), ...lands.map((land) => land.makes)];
    const had = masks.reduce((all, mask) => all | mask, 0);
    return NEW_COLOR * MANA_TYPES.filter((type) => makes & ~had & manaBit(type)).length;
  }

  private pickColor(situation: Situation): number {
    const view = situation.view();
    const sources = this.sourcesOf(view);
    const turn = this.diary.turnAt(view.turn);
    const deck = [...new Set(this.guide.cards.values())];
    return bestOf(situation.decision().options, (option) => {
      const color = option.type === 'option' ? colorOfWord(option.value) : 0;
      if (color === 0) return undefined;
      const all = [...sources, color];
      return worthOf(all, this.waitingOf(view), turn) + NEW_COLOR * worthOf(all, deck, turn);
    });
  }

  private handOf(view: View): CardGuide[] {
    return view.players[0]!.hand.flatMap(({ name }) => this.guide.cards.get(name) ?? []);
  }

  /** The spells that would still be uncast if the pilot cast each one that it could. */
  private waitingOf(view: View): CardGuide[] {
    const commanders = view.command
      .filter(({ owner }) => owner === 0)
      .flatMap(({ name }) => this.guide.cards.get(name) ?? []);
    return [...new Set([...this.handOf(view), ...commanders])].filter(
      ({ isLand, name, role }) => !isLand && (role === 'ramp' || !this.diary.wasCastable(name)),
    );
  }

  private sourcesOf(view: View): number[] {
    return view.battlefield.flatMap(({ controller, name, chosen }) => {
      const word = chosen?.color ?? chosen?.word ?? '';
      const makes = colorOfWord(word) || (this.guide.cards.get(name)?.gives ?? 0);
      return controller === 0 && makes !== 0 ? makes : [];
    });
  }
}

/** Plays the land in a copy of the game, and looks. */
function entersTapped(situation: Situation, play: Action): boolean {
  const before = situation.view();
  let choice = situation.decision().options.indexOf(play);
  const player: Bot = {
    decide({ kind, count }) {
      const answer = kind === 'confirm' ? count - 1 : choice;
      choice = 0;
      return answer;
    },
  };
  const bots = before.players.map((_, seat) => (seat === 0 ? player : GOLDFISH_BOT.make()));
  const after = situation.sample(0).playOn(bots, 1);
  const isNew = ({ id }: ObjectView): boolean => !before.battlefield.some((old) => old.id === id);
  return after.battlefield.some((object) => isNew(object) && object.tapped);
}
