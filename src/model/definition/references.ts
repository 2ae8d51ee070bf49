/** The nouns of a card definition: which things, how many, and whether something holds. */
import type { CardType, Color, ManaType, StepName, Supertype, ZoneName } from '../words.ts';

/**
 * Names something for later use within one ability: a target, a part of the trigger event or
 * the result of an effect. "It", "that creature" and "this way" compile to these.
 */
export type Ref = number;

/** Yields players and objects. */
export type Selector =
  | { select: 'self' }
  | { select: 'you' }
  | { select: 'bound'; ref: Ref }
  /** Everything that passes the filter. Objects are sought in the zone that the filter names. */
  | { select: 'all'; filter: Filter }
  /** Those of `of` that pass, judged as they last existed if they have left the battlefield. */
  | { select: 'among'; of: Selector; filter: Filter }
  /** Picked as the effect is applied (CR 608.2d). Without `max`, any number. */
  | {
      select: 'choice';
      by: Selector;
      from: Selector;
      min: Amount;
      max?: Amount;
      random?: true;
      /** As many as it takes to reach this: "with total power 3 or greater". */
      total?: {
        stat: Stat | 'cardTypes' | 'number';
        atLeast: Amount;
        /** The keyword that asks for it. */ label?: string;
      };
      /** "With total mana value 4 or less". */
      budget?: { stat: Stat; atMost: Amount };
      differentManaValues?: true;
      differentNames?: true;
      differentPowers?: true;
      /** Each of the players, in turn order after the controller, picks from what the others have left. */
      inTurn?: true;
    }
  | { select: 'controller'; of: Selector }
  | { select: 'owner'; of: Selector }
  /** The player whom an attacker, or the planeswalker that it attacks, is against (CR 508.5). */
  | { select: 'defending'; of: Selector }
  /** What the source enchants or equips. */
  | { select: 'attached' }
  /** What those spells or abilities target. `remaining` leaves out targets that are gone (CR 115.9b). */
  | { select: 'targets'; of: Selector; remaining?: true }
  /** What those creatures attack, or were attacking when they left. */
  | { select: 'attacked'; of: Selector }
  /** The sources of those abilities. */
  | { select: 'source'; of: Selector }
  /** What was picked for the costs of the spell that the source is or was. */
  | { select: 'paidWith' }
  | { select: 'activePlayer' }
  /** CR 101.4: the player to the controller's left is the next in turn order. */
  | { select: 'neighbor'; side: 'left' | 'right' }
  /** CR 702.95b: the creature that the source is paired with. */
  | { select: 'paired' }
  /** What another ability of the source has noted (CR 607.2d). */
  | { select: 'noted'; word?: string }
  /** The one of those that came to its zone last. */
  | { select: 'latest'; of: Selector }
  /** What such events have happened to this turn. */
  | { select: 'past'; event: EventPattern }
  | { select: 'chosenPlayer' }
  /** In a granted ability, the object that grants it (CR 201.5a). The rules fill in `id`. */
  | { select: 'giver'; id?: number }
  /** The top cards of the players' libraries. */
  | { select: 'top'; count: Amount; of: Selector }
  /** The topmost cards of the players' graveyards that pass the filter (CR 404.2). */
  | { select: 'topOfGraveyard'; count: number; of: Selector; filter: Filter; bottom?: true }
  | { select: 'union'; of: Selector[] }
  /** What the innermost filter is testing, or what an effect on several things is changing. */
  | { select: 'candidate' };

/** Every test must hold. */
export type Filter = Test[];

export type Status =
  | 'tapped'
  | 'faceUp'
  | 'attacking'
  | 'blocking'
  | 'blocked'
  | 'token'
  | 'card'
  /** Has a permanent type (CR 110.4), wherever it is. */
  | 'permanent'
  | 'spell'
  | 'activatedAbility'
  | 'triggeredAbility'
  | 'colorless'
  | 'monocolored'
  | 'multicolored'
  | 'singleTarget'
  /** It came to its zone this turn. */
  | 'new'
  /** CR 509.1h. */
  | 'unblocked'
  /** CR 700.9. */
  | 'modified'
  /** Its controller got it after their last upkeep began (CR 702.30a). */
  | 'recent'
  /** CR 302.6. */
  | 'sick'
  | 'hasAdventure'
  /** CR 903.3. */
  | 'commander'
  /** CR 400.11. Such cards wait in the command zone, out of sight. */
  | 'outside'
  | 'doubleFaced'
  /** CR 701.15b. */
  | 'goaded'
  /** It is or was an attacking creature in this combat. */
  | 'inAttack'
  /** It has {X} in its mana cost. */
  | 'hasX'
  /** Its mana cost has some symbol more than once. */
  | 'repeatsSymbol'
  | 'hasNoAbilities'
  /** CR 606.2. */
  | 'loyaltyAbility'
  /** It has an activated ability, one with {T} in its cost, or a mana ability (CR 605.1). */
  | 'hasActivatedAbility'
  | 'hasTapAbility'
  | 'hasManaAbility';

export type Stat = 'power' | 'toughness' | 'manaValue';
export type Comparison = '<' | '<=' | '=' | '>=' | '>';
/** A `word` is an anchor word (CR 614.12c). */
export type Quality =
  'creatureType' | 'color' | 'landType' | 'cardType' | 'name' | 'player' | 'word' | 'number';

/** What things can differ in. */
export type Variety =
  | 'cardType'
  | 'landType'
  | 'creatureType'
  | 'name'
  | 'counter'
  | 'power'
  | 'manaValue'
  /** Supertypes, card types and subtypes. */
  | 'typeWord';

export type Test =
  | { test: 'player' }
  | { test: 'opponent' }
  | { test: 'zone'; zone: ZoneName }
  | { test: 'type'; type: CardType }
  | { test: 'supertype'; supertype: Supertype }
  | { test: 'subtype'; subtype: string }
  | { test: 'color'; color: Color }
  | { test: 'keyword'; keyword: string }
  | { test: 'named'; name: string }
  | { test: 'status'; status: Status }
  | { test: 'controller'; player: Selector }
  | { test: 'owner'; player: Selector }
  | { test: 'is'; one: Selector }
  | { test: 'attacking'; defender: Selector }
  | { test: 'blocks'; attacker: Selector }
  | { test: 'blockedBy'; blocker: Selector }
  | { test: 'attachedTo'; host: Selector }
  /** One of those is attached to it. */
  | { test: 'bears'; attachment: Selector }
  /** A player or an object with this designation, such as `monarch` or `monstrous`. */
  | { test: 'marked'; mark: string }
  /** The condition holds with the candidate in scope. */
  | { test: 'holds'; condition: Condition }
  /** The candidate is in scope as `{select: 'candidate'}`: "with power 2 or less". */
  | { test: 'compare'; left: Amount; is: Comparison; right: Amount }
  /** Has at least one counter, of that kind if one is given. */
  | { test: 'counter'; counter?: string }
  /** Has the creature type or colour chosen for this ability or its source. */
  | { test: 'chosen'; quality: Quality }
  | { test: 'shares'; quality: Quality | 'manaValue'; with: Selector }
  /** Was exiled by a linked ability or cost of the source (CR 607.2a, 607.2q). With `last`, no later such card is in exile. */
  | {
      test: 'linked';
      thisTurn?: true;
      last?: true;
      /** It is a permanent that was put onto the battlefield so (CR 607.2c). */
      placed?: true;
      /** It is a token that was created so (CR 607.2c). */
      created?: true;
    }
  /** CR 702.167c: it was exiled to craft the source. */
  | { test: 'material' }
  /** The spell, or the spell that it was (CR 400.7d), was cast so. */
  | { test: 'cast'; by?: Selector; from?: ZoneName }
  | { test: 'cameFrom'; zone: ZoneName }
  /** `cost` is a keyword, or `additional` for the spell's own optional additional cost. */
  | { test: 'paid'; cost: string }
  | { test: 'spent'; mana: ManaType; count: number }
  /** CR 106.7. */
  | { test: 'produces'; mana: ManaType }
  | { test: 'manaCost'; cost: string }
  /** CR 702.51c: it was tapped to pay for the spell that the source is or was. */
  | { test: 'convoked' }
  /** CR 707.10d: it could be the only target of that spell or ability. */
  | { test: 'targetable'; by: Selector }
  | { test: 'not'; of: Test }
  | { test: 'any'; of: Filter[] };

/** A number that belongs to a player. `spellsCast` is for the whole game. */
export type Figure =
  | 'speed'
  | 'turns'
  | 'unspentMana'
  | 'startingLife'
  | 'mostLife'
  | 'playersOut'
  | 'spellsCast'
  | 'minimumDeck'
  | 'identityColors';

/** The kinds of source that a card can ask its mana to have come from. */
export type ManaOrigin = 'snow' | 'artifact' | 'creature' | 'Treasure' | 'Cave' | 'Desert';

export type Amount =
  | number
  | { measure: 'x' }
  | { measure: 'bound'; ref: Ref }
  | { measure: 'count'; of: Selector }
  /** `spread` is the greatest value less the least. `asCard` reads it from before this ability moved it. */
  | {
      measure: 'stat';
      stat: Stat;
      of: Selector;
      combine: 'sum' | 'greatest' | 'least' | 'spread';
      asCard?: true;
    }
  | { measure: 'kinds'; variety: Variety; among: Selector }
  /** CR 700.5. Without colours, it is to the chosen one. */
  | { measure: 'devotion'; colors: Color[] }
  /** CR 700.8. */
  | { measure: 'party' }
  /** The greatest number of them that have one creature type in common. */
  | { measure: 'commonType'; among: Selector }
  | { measure: 'chosenNumber' }
  /** What it came to as the spell was cast. For a copy it is 0. */
  | { measure: 'asCast'; of: Amount }
  /** With `toughness`, it is the base toughness. */
  | { measure: 'basePower'; of: Selector; toughness?: true }
  /** How often the source has mutated. */
  | { measure: 'mutations' }
  /** The mana symbols of that colour in their mana costs. */
  | { measure: 'symbols'; color: Color; of: Selector }
  /** CR 107.3e: the X that the spell was cast with. */
  | { measure: 'xOf'; of: Selector }

  /** Two to that power. */
  | { measure: 'exponential'; of: Amount }
  /** The greatest that it is for any of those, as the candidate, or else the least. */
  | { measure: 'greatest'; of: Amount; among: Selector; least?: true }
  /** It is 0 if `by` is. */
  | { measure: 'quotient'; of: Amount; by: Amount; up?: true }
  /** How often those commanders have been cast from the command zone. */
  | { measure: 'commanderCasts'; of: Selector }
  /** The mana that was spent to cast it, or how many colours that was. */
  | { measure: 'spent'; on: Selector; colors?: true; origin?: ManaOrigin }
  /** How often the source's cost with this label was paid. */
  | { measure: 'paid'; cost: string }
  /** The candidate's part of what was divided among targets (CR 601.2d). */
  | { measure: 'share'; ref: Ref }
  /** The highest number that any of those players chose in `secretNumbers`, or else the lowest. */
  | { measure: 'secretNumber'; ref: Ref; of: Selector; least?: true }
  | {
      measure: 'player';
      figure: Figure;
      of: Selector;
    }
  | { measure: 'half'; of: Amount; up?: true }
  | { measure: 'colors'; among: Selector }
  | { measure: 'life'; of: Selector }
  | { measure: 'counters'; on: Selector; counter?: string }
  /** The matching events of this turn: how many different subjects, or their amounts in all. */
  | {
      measure: 'history';
      event: EventPattern;
      of: 'subjects' | 'sources' | 'amount' | 'events' | 'greatest';
      lastTurn?: true;
      thisCombat?: true;
      /** Only the events before the one that happened to this. */
      before?: Selector;
    }
  /** How often this ability has resolved this turn, this time included. */
  | { measure: 'resolutions' }
  /** How often this ability has been activated this turn. */
  | { measure: 'activations' }
  | { measure: 'sum'; of: Amount[] }
  /** Unless it is `signed`, a negative `of` counts as 0 (CR 107.1b), and the factor gives the sign. */
  | { measure: 'times'; factor: number; of: Amount; signed?: true }
  | { measure: 'if'; condition: Condition; then: Amount; otherwise: Amount }
  | { measure: 'difference'; between: [Amount, Amount] };

export type Condition =
  | { check: 'compare'; left: Amount; is: Comparison; right: Amount }
  /** The selector yields something. */
  | { check: 'exists'; of: Selector }
  /** The effect that is bound to `ref` was chosen or did something (CR 118.12). */
  | { check: 'did'; ref: Ref }
  | { check: 'turn'; of: Selector; mainPhase?: true }
  /** With `attackOnly`, not in a combat in which nothing attacked (CR 506.7f). */
  | { check: 'step'; steps: StepName[]; attackOnly?: true }
  | { check: 'daytime'; is: 'day' | 'night' | 'neither' }
  /** The source's anchor word is this one, or this is one of the two that were chosen. */
  | { check: 'chose'; word: string }
  /** CR 610.3b: an opponent has become the monarch while this ability was on the stack. */
  | { check: 'rivalCrowned' }
  /** The source is a spell whose targets have been chosen. */
  | { check: 'announced' }
  /** The source was declared as attacking one of those players in its controller's last combat. */
  | { check: 'attackedLastCombat'; whom: Selector }
  /** So many added steps are still to come, which tells one added phase from another. The rules fill it in. */
  | { check: 'stepsLeft'; count: number }
  /** CR 903.4f: the controller has a commander, whose identity lacks the colour. */
  | { check: 'outsideIdentity'; color: Color }
  /** One of those players attacked one of these during their own last turn. */
  | { check: 'attackedLastTurn'; by: Selector; whom: Selector }
  | { check: 'not'; of: Condition }
  | { check: 'all'; of: Condition[] }
  | { check: 'any'; of: Condition[] };

/**
 * What can happen. The roles of each, as `subject`, `player`, `source` and `amount`:
 *
 * | event | subject | player | source | amount |
 * | --- | --- | --- | --- | --- |
 * | move, destroy, sacrifice, discard, counter | the object | its controller | | |
 * | draw, gainLife, loseLife, createTokens | | who does | | how much |
 * | damage | the recipient | the source's controller | the dealer | how much |
 * | putCounters, removeCounters | the bearer | who does | | how many |
 * | tap, untap, transform, unattach, tapForMana | the permanent | its controller | | |
 * | attach | the attachment | its controller | the new host | |
 * | cast | the spell | the caster | | |
 * | target | the target | who targets | the spell or ability | |
 * | attack | the attacker | its controller | what it attacks | how many attack in all |
 * | block | the blocker | its controller | the attacker | |
 * | blocked | the attacker | its controller | | |
 * | scry, surveil, proliferate | | who does | | |
 * | action | what does it, or is acted on | who does | | |
 * | step | | the active player | | |
 */
export type EventName =
  | 'action'
  | 'destroy'
  | 'move'
  | 'sacrifice'
  | 'discard'
  | 'counter'
  | 'draw'
  | 'gainLife'
  | 'loseLife'
  | 'createTokens'
  | 'damage'
  | 'putCounters'
  | 'removeCounters'
  | 'tap'
  | 'untap'
  | 'transform'
  | 'attach'
  | 'unattach'
  | 'tapForMana'
  | 'cast'
  | 'target'
  | 'attack'
  | 'block'
  | 'blocked'
  | 'scry'
  | 'surveil'
  | 'proliferate'
  | 'step';

/** One shape describes events for triggers, replacements, prohibitions and the turn's history. */
export interface EventPattern {
  on: EventName;
  subject?: Selector;
  player?: Selector;
  source?: Selector;
  from?: ZoneName;
  to?: ZoneName;
  /** A spell's move as the last part of its resolution (CR 608.2n). */
  resolving?: true;
  combat?: boolean;
  /** CR 106.12a: it is tapped for mana of this type, or of the chosen colour. */
  mana?: ManaType | 'chosen';
  /** It is done by a resolving ability with this label. */
  byAbility?: string;
  counter?: string;
  step?: StepName;
  /** A keyword action or a designation, or a move's cause such as `cycle`. */
  action?: string;

  /** The counters, or the turn's total, come to this number or pass it (CR 714.2b, 700.14). */
  reaches?: number;
  /** It is the doing of a spell or ability that this player controls. */
  causedBy?: Selector;
  /** With `batch`: once for each of these, and not once for all. */
  per?: 'subject' | 'source' | 'player';
  /** Once for each counter. */
  eachOne?: true;
  /** Only the first time in a turn that it happens to its subject, or to anything. */
  first?: true | 'ofAll';
  /** It is not also such an event: "without dying". */
  unless?: EventPattern;
  /** The event's amount is exactly this, with its subject as the candidate. */
  exactly?: Amount;
  /** CR 120.10: some of the damage is excess. */
  inExcess?: true;
  /** CR 506.5. */
  alone?: true;
  /** Only the player's nth such event of the turn. */
  nth?: number;
  /** With `nth`: and each later one. */
  orLater?: true;
  /** Not the first card that a player draws in their own draw step. */
  exceptDrawStep?: true;
  /** "One or more": once for everything that happens at the same time (CR 603.2c). */
  batch?: true;
  /** With `batch`: only when that many happen at once. */
  atLeast?: number;
  /** Part of the event, so checked only as it happens: "while", "during". */
  while?: Condition;
}

/** The refs that receive an event's roles. */
export interface EventBindings {
  /** Whichever of the subject and the source is not the ability's own source. */
  other?: Ref;
  subject?: Ref;
  player?: Ref;
  source?: Ref;
  amount?: Ref;
  /** Who controlled those two as the event happened. */
  subjectController?: Ref;
  sourceController?: Ref;
  /** What the subject was attached to before the event, or entered attached to. */
  host?: Ref;
}
