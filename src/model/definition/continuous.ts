/** Continuous effects (CR 611): what static abilities do, and what spells leave behind. */
import type { CardType, Color, Supertype, ZoneName } from '../words.ts';
import type { Ability } from './abilities.ts';
import type { CardFace } from './card.ts';
import type { Cost, Counters, Effect, Token } from './effects.ts';
import type {
  Amount,
  Condition,
  EventBindings,
  EventPattern,
  Filter,
  Ref,
  Selector,
} from './references.ts';

export type Duration =
  | 'forever'
  | 'endOfTurn'
  | 'endOfCombat'
  | 'yourNextTurn'
  | 'yourNextEndStep'
  | 'endOfYourNextTurn'
  /** "For as long as" (CR 611.2b). */
  | { while: Condition }
  /** The end of the next turn of that player, who is the owner of a card. */
  | { endOfNextTurnOf: Selector }
  /** That player's next untap step, which is the only time that the effect applies. */
  | { untapOf: Selector };

/** A change to characteristics or control, which belongs to one layer (CR 613.1). */
export type Change =
  | { change: 'copy'; of: Selector; except?: Change[] }
  | { change: 'control'; player: Selector }
  | { change: 'addTypes'; supertypes?: Supertype[]; types?: CardType[]; subtypes?: string[] }
  | { change: 'removeTypes'; supertypes?: Supertype[]; types?: CardType[] }
  /** The chosen creature type or land type. */
  | { change: 'chosenSubtype'; keeps?: true }
  | { change: 'name'; name: string }
  | { change: 'noManaCost' }
  /** As an exception to a copy: its starting loyalty. */
  | { change: 'loyalty'; amount: Amount }
  /** CR 612.5: it has the text that an exchange gave it. */
  | { change: 'textBox' }
  /** CR 702.140e: it has the abilities of what has merged with it, and the rest from whichever is on top. */
  | { change: 'merge'; onTop?: true }
  /** CR 710.2. The compiler gives each its `face`. */
  | { change: 'flip'; face?: CardFace }
  /** CR 205.1a. */
  | { change: 'setTypes'; types: CardType[] }
  /** Replaces the subtypes of the same set (CR 205.1a, 305.7). */
  | { change: 'setSubtypes'; subtypes: string[] }
  | { change: 'creatureTypes'; to: 'all' | 'none' }
  | { change: 'noLandTypes' }
  /** Its creature types are just those of that object. */
  | { change: 'creatureTypesOf'; of: Selector }
  | { change: 'setColors'; colors: Color[] | 'chosen'; keeps?: true }
  /** With `about`, that is what `giver` means in them. */
  | { change: 'gain'; abilities: Ability[]; about?: Selector }
  /** It has all activated abilities of those objects, or else each of their variants of a keyword. */
  | { change: 'borrow'; from: Selector; oncePerTurn?: true; keyword?: 'hexproof from' }
  /** As an exception to a copy: it has the ability that makes it one (CR 707.9a). */
  | { change: 'keepAbility' }
  /** CR 113.11: with `barred`, it can't have or gain them either. */
  | { change: 'lose'; keywords: string[] | 'all'; barred?: true }
  | { change: 'base'; power?: Amount; toughness?: Amount }
  | { change: 'boost'; power: Amount; toughness: Amount }
  | { change: 'switch' };

export type CombatRule =
  | 'cantAttack'
  | 'cantAttackAlone'
  | 'cantBlock'
  /** With `by`, only those creatures are barred. */
  | 'cantBeBlocked'
  /** By more than `count` creatures. */
  | 'mostBlockers'
  | 'mustAttack'
  | 'mustBlock'
  | 'mustBeBlocked'
  | 'assignsToughness';

/** Other changes to the rules, for some objects or players. */
export type NamedRule =
  // Of creatures in combat.
  | 'ignoresDefender'
  /** By fewer than `count` creatures. */
  | 'leastBlockers'
  /** Every creature that can block it must, or with `by` just those. */
  | 'lures'
  | 'assignsNothing'
  | 'cantBlockAlone'
  | 'mayIgnoreBlockers'
  /** It can block `count` more creatures, or without one any number. */
  | 'blocksMore'
  /** At most `count` creatures can block. It is always of all creatures. */
  | 'mostBlocking'
  /** CR 702.22. */
  | 'bands'
  /** CR 701.15b. */
  | 'goaded'
  /** Its power counts as `count` greater for crewing and saddling. */
  | 'crewsHarder'
  /** CR 702.122d. */
  | 'cantCrew'
  /** CR 508.1h: attacking what `by` describes costs `count` generic mana, or the mana of `cost`. */
  | 'attackTax'
  /** Of a player or a permanent: at most `count` creatures can attack it in one combat. */
  | 'mostAttackers'
  /** CR 509.1d: each blocker costs `count` generic mana. It is always of all creatures. */
  | 'blockTax'
  // Of permanents, cards and players. `by` describes the sources that they concern.
  /** The opponents of the rule's controller cannot target it. */
  | 'hexproofFrom'
  | 'untargetable'
  /** It can be targeted as though it had no hexproof: by anyone, or by the players that `by` describes. */
  | 'ignoresHexproof'
  // Of permanents and spells.
  | 'doesNotUntap'
  /** It entered as a copy, which it is for as long as this effect lasts. */
  | 'endsBeingACopy'
  | 'mayStayTapped'
  | 'untapsWithOthers'
  | 'cantActivate'
  | 'cantActivateButMana'
  | 'cantRegenerate'
  /** Its damage is not removed in the cleanup step. */
  | 'keepsDamage'
  /** Damage is dealt to it as though its source had wither. */
  | 'withers'
  | 'cantTurnFaceUp'
  | 'cantBeCast'
  /** Mana of any type can be spent on it. */
  | 'anyMana'
  /** No mana can be spent on it, so convoke or delve must pay. */
  | 'noMana'
  /** CR 903.8: it costs 2 life, and not {2}, for each earlier casting from the command zone. */
  | 'taxedInLife'
  | 'cantBeCopied'
  /** CR 406.3: the effect's controller may look at it in exile. */
  | 'seenInExile'
  /** The `rider` is done at once as it is cast. */
  | 'castWithRider'
  /** Its activated abilities, or those with the `label`, cost `count` generic mana more. With `by`, only those that target such a thing. */
  | 'abilityCost'
  | 'abilityCostButMana'
  /** The same, where the cost is not reduced below one mana. */
  | 'abilityCostToOne'
  | 'abilityCostToOneButMana'
  /** CR 702.16n, 702.16p: one of its protections does not remove the attachments that `by` describes. */
  | 'keepsAttachments'
  /** CR 609.4b: mana can be spent as though it were of any colour: on the spell, or on all of the player's costs. */
  | 'anyColor'
  /** With a `label`, only mana of that type can. */
  | 'anyColorForAbilities'
  /** Its total cost is at least `count` mana. */
  | 'leastCost'
  /** Its abilities with the `label` can be activated whenever an instant could be cast. */
  | 'quickAbilities'
  /** Its abilities can be activated as though it had haste. */
  | 'hastyAbilities'
  | 'boastsTwice'
  /** Its loyalty abilities can be activated twice each turn, or not at all. */
  | 'loyaltyTwice'
  | 'cantActivateLoyalty'
  /** When it is tapped for mana it produces `count` times as much, or {C} in place of two or more. */
  | 'multipliesMana'
  | 'dampensMana'
  /** Its mana is of the type in `label`, or its coloured mana is of the chosen colour. With `count`, it is only one. */
  | 'recolorsMana'
  /** The opponents of the rule's controller must target one of these with a spell or an activated ability, if they can. */
  | 'drawsTargets'
  | 'noLegendRule'
  // Of players.
  | 'noMaximumHand'
  | 'cantLose'
  | 'cantWin'
  /** Damage does not take their life total below `count`. */
  | 'lifeFloor'
  | 'seesTopCard'
  | 'showsTopCard'
  | 'skipsDraw'
  | 'skipsMainPhases'
  | 'skipsCombatPhases'
  | 'skipsExtraTurns'
  /** These four end once they have applied. */
  | 'skipsCombat'
  | 'skipsTurn'
  | 'skipsUntap'
  /** CR 723.1: by the rule's controller. With a `label`, an extra turn follows. */
  | 'controlledNextTurn'
  | 'controlledNextCombat'
  /** CR 723.2: by the rule's controller, while they search their library. */
  | 'controlledInSearch'
  /** They exile what they find in their library, and the rule's controller may play it. */
  | 'exilesFinds'
  | 'showsHand'
  /** CR 702.16: from what `by` describes. */
  | 'protection'
  | 'cantSearch'
  /** Their own spells and abilities cannot make them search their library. */
  | 'cantSearchByOwnEffects'
  /** They search only the top `count` cards of a library. */
  | 'searchesTop'
  | 'cantPlayLands'
  /** To cast spells or activate abilities. With a `label`, mana abilities are exempt. */
  | 'cantPayLife'
  /** They cannot sacrifice what `by` describes to cast spells or activate abilities. */
  | 'cantPayBySacrifice'
  /** CR 118.9: they may pay `cost` rather than the mana cost of a spell that `by` describes. */
  | 'otherSpellCost'
  /** They may pay {0} rather than the cost of an ability with the `label`. */
  | 'freeAbilities'
  /** They may pay 2 life for each mana symbol of the type in `label`. */
  | 'paysLifeForMana'
  | 'unlimitedLands'

  /** CR 701.38d. */
  | 'votesAgain'
  /** Their maximum hand size is `count`, or changes by it. */
  | 'handSize'
  | 'handSizeChange'
  /** They keep unspent mana as steps end: all of it, or that of the colour in `label`. */
  | 'keepsMana'
  /** The mana that they would lose becomes the type in `label` instead. */
  | 'convertsMana'
  /** CR 603.2d: the room abilities of their dungeons trigger an additional time. */
  | 'repeatsRooms'
  /** CR 606.3: each of their planeswalkers has one more activation of a loyalty ability. */
  | 'extraLoyalty'
  /** In their untap step they untap at most `count` of what `by` describes. */
  | 'untapsAtMost';

export type Replacement =
  /** All of the damage, `amount` of it each time (CR 615.10), or the `next` so much (CR 615.7). */
  | {
      replace: 'prevent';
      amount?: number;
      next?: Amount;
      /** What is dealt all the same: so much, or half, rounded up or down. */
      allBut?: number | 'half' | 'lesserHalf';
      then?: Effect[];
      /** Receives how much was prevented. */ as?: Ref;
      /** CR 615.12: `as` receives how much would have been dealt, even if it can't be prevented. */
      threatened?: true;
    }
  | { replace: 'redirect'; to: Selector; next?: Amount }
  /** The result is rounded down. */
  | { replace: 'amount'; times: number; plus: Amount; atLeast?: Amount }
  | {
      replace: 'zone';
      to: ZoneName;
      position?: 'bottom';
      counters?: Counters[];
      then?: Effect[];
      /** CR 607.2b. */
      linked?: true;
    }
  /** CR 614.1c: the effects run first, and may include `enter`. */
  | { replace: 'entering'; effects: Effect[] }
  /** With `or`, the effect's controller chooses between the two. */
  | { replace: 'tokens'; token: Token; or?: Token }
  /** The effect's controller creates the tokens. */
  | { replace: 'creator' }
  /** One of each is created as well, or with `asMany` one for each token. */
  | {
      replace: 'moreTokens';
      tokens: Token[];
      asMany?: true;
      /** It takes the place of the original. */ instead?: Token;
    }
  /** With `first`, the event happens all the same, after them. */
  | { replace: 'effects'; effects: Effect[]; first?: true };

export type Static =
  | { static: 'modify'; what: Selector; changes: Change[] }
  | { static: 'combat'; what: Selector; rule: CombatRule; by?: Filter; count?: number }
  | {
      static: 'rule';
      what: Selector;
      rule: NamedRule;
      by?: Filter;
      count?: Amount;
      label?: string;
      cost?: Cost;
      oncePerTurn?: true;
      rider?: { ref: Ref; effects: Effect[] };
    }
  /** "Can't" (CR 614.17). */
  | { static: 'forbid'; event: EventPattern }
  | {
      static: 'replace';
      event: EventPattern;
      bind?: EventBindings;
      optional?: true;
      /** "The next time": the effect ends once it has applied. */
      once?: true;
      /** CR 701.19. */
      regenerates?: true;
      with: Replacement;
    }
  /** CR 601.2f: so much generic mana, or `symbols` so many times. A negative amount is a reduction. */
  | {
      static: 'cost';
      what: Selector;
      amount: Amount;
      symbols?: string;
      /** The symbols take off no generic mana, despite CR 118.7b. */
      onlyColored?: true;
      /** Life that it costs as well. */ life?: number;
    }
  /** The spells may be cast as though they had flash. */
  | { static: 'flash'; what: Selector }
  /** CR 601.3: lets a player play cards from where they otherwise could not. */
  | {
      static: 'permit';
      player: Selector;
      what: Selector;
      verb: 'play' | 'cast';
      /** What the spell or land must be, judged once X is known (CR 601.2e). */
      spell?: Filter;
      free?: true;
      /** What is paid in place of the mana cost. */
      instead?: Cost;
      /** The spell remembers this as a cost that was paid, and it tells this way from others. */
      label?: string;
      /** Only the front face can be played. */
      front?: true;
      flash?: true;
      /** Only one of the cards can be played. */
      single?: true;
      if?: Condition;
      additional?: Cost;
      /** The generic mana that a spell which is cast this way costs less. */
      discount?: Amount;
      /** Mana of any type may be spent, or any mana as though it were of any colour (CR 609.4b). */
      anyMana?: true | 'color';
      /** Done at once for a spell that is cast this way, which `ref` receives. */
      rider?: { ref: Ref; effects: Effect[] };
      landsTapped?: true;
      oncePerTurn?: true;
    }
  /** CR 615.12. */
  | { static: 'unpreventable'; /** The damage, if not all. */ cause?: EventPattern }
  | { static: 'extraLands'; player: Selector; count: number }
  /** CR 603.2d: triggered abilities of those permanents trigger an additional time. */
  | { static: 'triggerAgain'; what: Selector; cause?: EventPattern }
  /** The `cause` does not make abilities trigger: those of `what`, those with the `label`, or any. */
  | { static: 'noTrigger'; what?: Selector; cause?: EventPattern; label?: string };

export type StaticOf<Name extends Static['static']> = Extract<Static, { static: Name }>;
