/** The verbs of a card definition: one-shot effects (CR 610) and costs. */
import type { ManaType, StepName, ZoneName } from '../words.ts';
import type { Ability, Instructions, TriggeredAbility } from './abilities.ts';
import type { CardFace } from './card.ts';
import type { Change, Duration, Static } from './continuous.ts';
import type { Amount, Condition, Filter, Quality, Ref, Selector } from './references.ts';

export interface Counters {
  counter: string;
  count: Amount;
  /** For what enters: only if it does so with this card type or subtype (CR 614.12, 707.9f). */
  ifType?: string;
}

/** How a permanent arrives. */
export interface Arrival {
  tapped?: true;
  attacking?: true;
  /** What it attacks, where that is not its controller's choice. */
  against?: Selector;
  attachedTo?: Selector;
  transformed?: true;
  /** CR 708.2a. The other two can be turned face up for a mana cost (CR 701.40b, 701.58b). */
  faceDown?: 'plain' | 'manifested' | 'cloaked';
  /** CR 611.2e: what it is from the moment that it enters. */
  becomes?: Change[];
  /** A designation that it has from the start. */
  mark?: string;
  /** Also for a card that is exiled with counters. */
  counters?: Counters[];
}

export type ManaOutput =
  /** One of the options, `times` over: "{R}{G}", "{G} or {W}", "two mana of any one color". */
  | { output: 'options'; options: ManaType[][]; times: Amount }
  | { output: 'combination'; types: ManaType[]; count: Amount }
  | { output: 'chosenColor'; or?: ManaType; times?: Amount }
  /** One mana of each colour among those objects. */
  | { output: 'colorsAmong'; among: Selector }
  /** One mana of any one of the colours among those objects, or that they could produce. */
  | { output: 'oneAmong'; among: Selector; could?: 'color' | 'type'; times?: number }
  /** One mana of a colour in the identity of the player's commander (CR 903.4f). */
  | { output: 'identity' }
  /** One mana of a type that the triggering mana ability produced. */
  | { output: 'produced' };

/** CR 106.6: the mana pays only for such spells, or for abilities of such sources. */
export interface ManaRestriction {
  spells?: Filter;
  abilitiesOf?: Filter;
  /** It also pays for anything that is neither. */
  otherCosts?: true;
  /** It also pays for the abilities and special actions with these labels, or for costs that contain {X}. */
  labels?: string[];
  xCosts?: true;
  /** It pays no generic mana. */
  notGeneric?: true;
  /** What happens, at once, when it is spent on such a spell. `ref` receives the spell. */
  rider?: {
    spells: Filter;
    ref: Ref;
    effects: Effect[];
    /** It is for an activated ability too. */
    abilities?: true;
  };
}

/** Costs are made of the same effects as everything else, so each action has one path. */
export interface Cost {
  /** Symbols, such as `{2}{R}`. */
  mana?: string;
  /** The {T} symbol (CR 107.5). */
  tap?: true;
  /** The {Q} symbol (CR 107.6). */
  untap?: true;
  loyalty?: number;
  actions?: Effect[];
  xAtMost?: Amount;
  xAtLeast?: number;
  /** Only this type of mana can be spent on X. */
  xIn?: ManaType;
  /** Only mana of the source's chosen colour can be spent on an ability's generic cost. */
  inChosenColor?: true;
  /** Generic mana that an ability's cost goes up or down by (CR 602.2b). */
  change?: Amount;
  /** CR 701.67a: generic symbols that tapped artifacts and creatures can pay too. */
  waterbend?: string;
  /** CR 702.180a: a creature may be tapped to take its power off the generic mana. */
  harmonize?: true;
  /** CR 702.132a: another player is chosen, who may pay any of the total cost's generic mana. */
  assisted?: true;
  /** CR 702.119a: a creature is sacrificed, and takes its mana value off the generic mana. */
  emerge?: true;
  /** CR 702.119b, 702.48a: what is sacrificed for that, if not a creature. */
  host?: Filter;
  /** CR 702.48c: it takes off its whole mana cost. */
  offering?: true;
  /** The spell's own mana cost is part of this cost. */
  manaCostAgain?: true;
  /** So much of its generic mana is left out. */
  reducedBy?: number;
  /** The ability asks which type of mana paid it. */
  notesMana?: true;
  /** CR 702.193a. */
  powerUp?: true;
}

/** Actions on objects. */
type ObjectEffect =
  /** In an amount, the candidate is each recipient, or with `perSource` each source. */
  | {
      effect: 'damage';
      source: Selector;
      parts: { amount: Amount; to: Selector }[];
      perSource?: true;
      /** CR 120.4a: while this holds, what is more than lethal to a creature goes to its controller. */
      spills?: Condition;
      /** These receive how much was dealt, and how much of that was excess (CR 120.4a). */
      dealt?: Ref;
      excess?: Ref;
    }
  | ({
      effect: 'move';
      what: Selector;
      to: ZoneName;
      /** In a library: 0 is the top. */
      position?: number | 'bottom';
      /** In place of `position`: so many cards lie above it. */
      beneath?: Amount;
      randomOrder?: true;
      /** Who arranges the cards, if not their owner. */
      arranger?: Selector;
      /** On the battlefield; each object's owner when absent. */
      controller?: Selector;
      /** CR 610.3: it comes back when the source leaves the battlefield. */
      untilSourceLeaves?: true;
      /** Another ability of this card refers to what is exiled here (CR 607.2a). */
      linked?: true;
    } & Arrival)
  | { effect: 'destroy'; what: Selector; noRegeneration?: true }
  | { effect: 'sacrifice'; player: Selector; what: Selector }
  | { effect: 'discard'; what: Selector; cycling?: true }
  | { effect: 'counter'; what: Selector; to?: ZoneName; position?: 'bottom'; counters?: Counters[] }
  /** Gives players or objects a designation, or takes it away. */
  | { effect: 'mark'; what: Selector; mark: string; remove?: true }
  | { effect: 'heal'; what: Selector }
  /** The source keeps it in mind, for its other abilities. */
  | { effect: 'note'; what: Selector; /** A player is noted under a word. */ word?: string }
  /** CR 701.42: `pair` has the names of the two cards that become `face`. */
  | { effect: 'meld'; what: Selector; pair: [string, string]; face: CardFace }
  | { effect: 'controlSpell'; player: Selector; what: Selector }
  /** CR 612.5: with the permanent that is entering. */
  | { effect: 'exchangeText'; with: Selector }
  /** CR 702.95a: pairs it with the source. */
  | { effect: 'pair'; what: Selector }
  | { effect: 'removeFromCombat'; what: Selector }
  /** CR 610.4: with `untilSourceLeaves`, they phase in then and no sooner. */
  | { effect: 'phaseOut'; what: Selector; untilSourceLeaves?: true }
  /** CR 702.37b: the counters are put on it as it is turned. */
  | { effect: 'turnFaceUp'; what: Selector; counters?: Counters[] }
  | { effect: 'turnFaceDown'; what: Selector; becomes?: Change[] }
  /** CR 709.5f. */
  | { effect: 'unlock'; door: 'left' | 'right' }
  /** The counters that `from` has or had, or with `on` left out as many again (CR 701.10e). */
  | {
      effect: 'copyCounters';
      from: Selector;
      on?: Selector;
      counter?: string;
      /** Just one more, of a kind that the controller picks. */
      single?: true;
    }
  | { effect: 'tap'; what: Selector }
  | { effect: 'untap'; what: Selector }
  | { effect: 'transform'; what: Selector }
  | { effect: 'attach'; what: Selector; to: Selector }
  /** CR 701.3d. */
  | { effect: 'unattach'; what: Selector }
  /** Without `second`, the two that `first` yields fight each other. */
  | {
      effect: 'fight';
      first: Selector;
      second?: Selector;
      /** Each of the first fights a different one of the second, as the controller pairs them. */
      inPairs?: true;
      /** Receives the excess damage that the second is dealt (CR 120.4a). */
      excess?: Ref;
    }
  | { effect: 'exchangeControl'; first: Selector; second: Selector }
  /** Each player gains control of those that the next player in that direction controls. */
  | { effect: 'takeFromNeighbor'; what: Selector; side: 'left' | 'right' }
  /** The controller shares out the counters. With `from`, up to so many are moved from there. */
  | { effect: 'distribute'; counter: string; count: Amount; among: Selector; from?: Selector }
  /** One counter of a kind that `kinds` lists, or that is on what it selects. */
  | {
      effect: 'counterOfKind';
      kinds: Selector | string[];
      on: Selector;
      /** Every kind, any of them, or one that the controller or chance picks. */
      pick: 'each' | 'any' | 'one' | 'random';
      /** Only if the recipient has none of that kind. */
      lacking?: true;
      /** With `any`: this kind may be put in place of each. */
      or?: string;
    }
  | { effect: 'putCounters'; player: Selector; on: Selector; counters: Counters[] }
  | {
      effect: 'removeCounters';
      from: Selector;
      /** Counters of any kinds when absent. */
      counter?: string;
      count: Amount | 'all' | 'any';
      upTo?: true;
      /** The count is for all of them together, not for each. */
      among?: true;
      /** CR 122.5: they are moved onto this. */
      onto?: Selector;
    }
  | ({
      effect: 'createTokens';
      player: Selector;
      count: Amount;
      token: Token;
      /** These enter at the same time as the tokens of the effect that follows. */
      withNext?: true;
      /** CR 509.4: the attacker that they enter blocking. */
      blocking?: Selector;
      /** Another ability of this card refers to the tokens (CR 607.2c). */
      linked?: true;
    } & Arrival)
  /** With `ofCard`, the copy waits in exile even if the original was last a spell (CR 707.12). */
  | {
      effect: 'copy';
      player: Selector;
      what: Selector;
      count?: Amount;
      ofCard?: true;
      /** CR 707.10d, 707.10e: there is a copy for each of these, which is its only target. */
      aimedAt?: Selector;
      /** CR 707.9. */
      except?: Change[];
    }
  /** CR 508.7: the player picks anew what those creatures are attacking. */
  | { effect: 'reselect'; player: Selector; what: Selector }
  /** The spell keeps the number, for `asCast`. */
  | { effect: 'noteNumber'; amount: Amount }
  /** With `must`, the target is changed if it can be (CR 115.7a). */
  | {
      effect: 'retarget';
      player: Selector;
      what: Selector;
      must?: true;
      /** One target is changed to this. */ to?: Selector;
    }
  /** CR 608.2g. `cost` is an alternative cost, and `label` names it. */
  | {
      effect: 'cast';
      player: Selector;
      what: Selector;
      cost?: Cost;
      label?: string;
      /** What the spell must be. */
      spell?: Filter;
      transformed?: true;
      /** Any number of them, one after another. */
      several?: true;
      /** A land may be played instead, if its player could play one this turn (CR 305.2b, 305.3). */
      lands?: true;
      /** The spell is exiled if it would be put into a graveyard. */
      exiled?: true;
      anyMana?: true | 'color';
      /** With `several`: all that can be cast must be. */
      must?: true;
    };

export type Token = ({ face: CardFace; back?: CardFace } | { copyOf: Selector }) & {
  except?: Change[];
};

/** CR 309: the rooms of one or more dungeons. The first is the topmost of the initiative's. */
export interface Dungeon {
  rooms: {
    name: string;
    leadsTo: number[];
    abilities: [TriggeredAbility];
    /** What a player who completes the dungeon here is marked with. */
    mark?: string;
  }[];
}

/** Actions that players take. */
type PlayerEffect =
  | { effect: 'draw'; player: Selector; count: Amount }
  | { effect: 'mill'; player: Selector; count: Amount }
  | { effect: 'scry'; player: Selector; count: Amount }
  | { effect: 'surveil'; player: Selector; count: Amount }
  | { effect: 'gainLife'; player: Selector; amount: Amount }
  | { effect: 'loseLife'; player: Selector; amount: Amount; cause?: 'radiation' }
  | { effect: 'payLife'; player: Selector; amount: Amount }
  /** With `announcesX`, the player picks X now. */
  | {
      effect: 'payMana';
      player: Selector;
      mana: string;
      times?: Amount;
      waterbend?: true;
      announcesX?: true;
      xAtMost?: Amount;
      /** That object's mana cost is paid, less `mana`. */
      costOf?: Selector;
      /** The player pays it as often as they like, up to this. The effect yields how often. */
      upTo?: Amount | 'any';
    }
  | { effect: 'payEnergy'; player: Selector; amount: Amount }
  /** CR 119.5. */
  | { effect: 'setLife'; player: Selector; amount: Amount }
  | {
      effect: 'addMana';
      player: Selector;
      mana: ManaOutput;
      only?: ManaRestriction;
      lasts?: 'endOfCombat' | 'endOfTurn';
    }
  /** CR 705.2: it is done if the player wins the flip. With `coins`, it yields how many come up heads. */
  | {
      effect: 'flip';
      player: Selector;
      coins?: Amount;
      /** With `coins`: each is called, and it yields how many were won. This receives how many were lost. */
      lost?: Ref;
      /** The player goes on until they lose a flip. It yields how many they won. */
      untilLoss?: true;
      /** With `untilLoss`: they may stop after any win, and a loss makes it yield 0. */
      mayStop?: true;
    }
  /** It yields the total of the dice. */
  | {
      effect: 'roll';
      player: Selector;
      sides: number;
      dice?: Amount;
      /** These receive how many of the results are so. */
      odd?: Ref;
      even?: Ref;
      /** Receives how many of them are the die's highest. */
      highest?: Ref;
      /** CR 706.2: it is added to the natural result. */
      plus?: Amount;
      /** The player chooses one of two results, which it yields. `rest` receives the other. */
      chooses?: true;
      rest?: Ref;
    }
  | { effect: 'loseMana'; player: Selector }
  /** CR 701.12c, 701.12g: the life totals of two players, or that of one and a statistic of the source. */
  | { effect: 'exchangeLife'; between: Selector; stat?: 'power' | 'toughness' }
  /** CR 700.3: `as` receives the pile that `chooser` picks, and `rest` the other. */
  | {
      effect: 'piles';
      player: Selector;
      what: Selector;
      chooser: Selector;
      oneFaceDown?: true;
      rest?: Ref;
    }
  /** CR 726.2, 701.49. */
  | { effect: 'initiative'; player: Selector; dungeon?: Dungeon }
  /** Without a `dungeon` it is the initiative's venture. */
  | { effect: 'venture'; player: Selector; dungeon?: Dungeon }
  /** CR 107.1c. It only binds the number. */
  | { effect: 'pickNumber'; player: Selector; min: Amount; max: Amount; random?: true }
  /** CR 702.179d. */
  | { effect: 'accelerate'; player: Selector }
  | { effect: 'daytime'; to: 'day' | 'night' }
  | { effect: 'endTurn'; /** CR 724.2: only the combat phase. */ combat?: true }
  /** One that a module defines. */
  | { effect: 'named'; name: string; player: Selector; amount?: Amount; on?: Selector }
  /** The effects before it were this keyword action, which abilities may be waiting for. */
  | { effect: 'report'; action: string; player: Selector; subject?: Selector }
  | { effect: 'blight'; player: Selector; count: Amount }
  | { effect: 'behold'; player: Selector; filter: Filter; count: number }
  | { effect: 'proliferate'; player: Selector }
  | {
      effect: 'search';
      player: Selector;
      filter: Filter;
      count: Amount;
      upTo?: true;
      /** Whose library, if not the player's own, and which of their zones besides. */
      of?: Selector;
      also?: ('graveyard' | 'hand')[];
      /** Receives whether the library was searched. With `also`, the player may then leave it out. */
      inLibrary?: Ref;
      differentNames?: true;
      /** What the cards must have in common. */
      sharing?: Quality;
    }
  | { effect: 'shuffle'; player: Selector }
  | { effect: 'reveal'; what: Selector }
  | { effect: 'look'; player: Selector; what: Selector }
  /** Takes cards from the top until those that pass the filter number, or total, `count`. */
  | {
      effect: 'dig';
      player: Selector;
      verb: 'reveal' | 'exile' | 'mill';
      /** Milling also stops once so many cards have reached the graveyard. */
      most?: Amount;
      filter: Filter;
      count: Amount;
      total?: 'manaValue';
      /** CR 607.2a: they are exiled with the source. */
      linked?: true;
      /** Receives the cards that passed; `as` receives all of them. */
      found?: Ref;
    }
  /** `among` limits the players, or the cards whose names can be chosen. */
  | {
      effect: 'choose';
      player: Selector;
      quality: Quality;
      options?: string[];
      among?: Filter;
      /** Nobody is asked: it is the type of the mana that paid for the ability. */
      spent?: true;
    }
  /** Only binds what the selector yields: "choose two creatures you control". */
  | {
      effect: 'pick';
      what: Selector;
      /** With fewer to choose from, none is chosen. */
      exactly?: true;
    }
  /** CR 608.2d. It yields each of them once for each point, as a `share` reads it. */
  | { effect: 'apportion'; player: Selector; total: Amount; among: Selector }
  /** The source keeps an opponent in mind for the controller, who alone can reveal them as the chosen player. */
  | { effect: 'keepSecret' }
  | { effect: 'revealSecret' }
  /** Each player chooses a number. It yields each player that many times. */
  | { effect: 'secretNumbers' }
  /** CR 500.9: it comes directly after this step. */
  | { effect: 'extraStep'; step: StepName }
  | { effect: 'emblem'; player: Selector; abilities: Ability[] }
  /** The effects of `during` begin as that turn does. */
  | { effect: 'extraTurn'; player: Selector; during?: Effect[] }
  /** CR 500.8, 500.10: a phase made of those steps follows this phase, `count` times. */
  | {
      effect: 'extraPhase';
      steps: StepName[];
      count: Amount;
      /** It triggers as that phase begins, and for no other. */
      opening?: TriggeredAbility;
    }
  | { effect: 'win'; player: Selector }
  | { effect: 'lose'; player: Selector };

/** Effects that arrange other effects, or leave something behind. */
type ControlEffect =
  | { effect: 'may'; player: Selector; effects: Effect[]; oncePerTurn?: true }
  | { effect: 'if'; condition: Condition; then: Effect[]; otherwise?: Effect[] }
  /** CR 701.55b: in a `villainous` choice, an impossible option can be taken too. */
  | { effect: 'oneOf'; player: Selector; options: Effect[][]; villainous?: true }
  /** Each step is taken for all of them at once, with choices in APNAP order (CR 608.2e). */
  | {
      effect: 'forEach';
      of: Selector;
      ref: Ref;
      effects: Effect[];
      /** The players act one after another instead, starting with the controller. */
      inTurn?: true;
      /** With `inTurn`: it starts with the next player, and the controller is last. */
      youLast?: true;
      /** CR 701.44d, 701.50c: one object after another, in the order that their controllers pick. */
      ordered?: true;
    }
  /** Each colour is in turn the chosen colour. */
  | { effect: 'forEachColor'; among: Selector; effects: Effect[] }
  /** CR 700.2. When `instead.condition` holds, its counts replace the others. */
  | {
      effect: 'modes';
      min: number;
      max: number;
      instead?: { condition: Condition; min: number; max: number };
      modes: Effect[][];
      /** CR 700.2h: each mode's additional cost. */
      costs?: Cost[];
      /** CR 702.120a: what each mode beyond the first costs. */
      escalate?: Cost;
      /** CR 700.2d: a mode can be chosen so many times. `modes` has each that often in a row. */
      copies?: number;
      /** CR 700.2i: each mode's pawprints. `max` is then the most of those. */
      pawprints?: number[];
      /** A mode cannot be chosen again for this object, ever or in the same turn. */
      fresh?: 'ever' | 'turn';
      /** Unless `instead` applies. */
      random?: true;
      /** The player may also choose no mode. */
      orNone?: true;
      /** The targets of one mode limit those of another. */
      entangled?: true;
      /** A limit below `max` that depends on the game. */
      most?: Amount;
    }
  /** The effects are followed again each time that `again`, which is among them, is reached. */
  | { effect: 'repeat'; effects: Effect[]; while: Condition }
  | { effect: 'again' }
  | { effect: 'severalTimes'; count: Amount; effects: Effect[] }
  /** The effects are a keyword action of a permanent, which a replacement effect may repeat. */
  | { effect: 'keywordAction'; action: string; subject: Selector; effects: Effect[] }
  /** They happen at the same time. Each is a single action on objects. */
  | { effect: 'together'; effects: Effect[] }
  /**
   * CR 701.38, starting with the controller. Each of `words` receives its voters, once for each vote.
   * With `among`, the effect yields the objects with the most votes.
   */
  | {
      effect: 'vote';
      words?: { word: string; as?: Ref }[];
      among?: Selector;
      /** The votes are revealed only once all are cast. */
      secret?: true;
      /** A player may vote for nothing, or may not vote for themself. */
      upTo?: true;
      forOthers?: true;
      /** CR 701.38c: it is no vote, but a choice that each of these players makes. */
      choosers?: Selector;
      /** Receives each of `among` once for each vote that it got. */
      ballots?: Ref;
    }
  /** "Where X is": fixed once, here (CR 608.2h). */
  | { effect: 'defineX'; amount: Amount }
  | { effect: 'apply'; statics: Static[]; until: Duration }
  /** CR 603.7. It triggers once unless `repeats`. */
  | {
      effect: 'delay';
      trigger: TriggeredAbility;
      until?: 'endOfTurn' | 'yourNextTurn' | 'endOfCombat';
      repeats?: true;
    }
  /** CR 603.12: "when you do" is this effect under a `did` condition. */
  | ({ effect: 'reflexive' } & Instructions)
  /** Within an entering replacement (CR 614.1c), changes how the permanent enters. */
  | {
      effect: 'enter';
      tapped?: boolean;
      counters?: Counters[];
      copyOf?: Selector;
      /** It is that copy only until end of turn. */
      thisTurn?: true;
      except?: Change[];
      against?: Selector;
      mark?: string;
      /** It goes there instead of entering. */
      elsewhere?: ZoneName;
      controller?: Selector;
      becomes?: Change[];
      /** Done once it has entered. */
      then?: Effect[];
    };

/** `as` receives the objects acted on, how many counters or how much life went, or whether it was done. */
export type Effect = (ObjectEffect | PlayerEffect | ControlEffect) & { as?: Ref };

export type EffectOf<Name extends Effect['effect']> = Extract<Effect, { effect: Name }>;
