/** A position as a setup that people can edit, and what a setup cannot say about it. */
import { isNewlyControlled, viewCounters } from '../../engine/object-view.ts';
import { findRuleset } from '../../engine/rulesets/load.ts';
import { MAGIC } from '../../engine/rulesets/parse.ts';
import { contains } from '../../model/definition/walk.ts';
import {
  NO_OBJECT,
  isPlayer,
  slotOf,
  type Entity,
  type ObjectId,
  type PlayerId,
} from '../../model/ids.ts';
import { CARD_TYPES, COLORS, FLAG_KEYWORDS } from '../../model/words.ts';
import { printAbility } from '../../oracle/index.ts';
import { addedZoneOf, SIDEBOARD } from '../../rules/added-zones.ts';
import { symbolsOf } from '../../rules/mana/production.ts';
import type { Rules } from '../../rules/rules.ts';
import { Type, typeLineOf, wordsOf, type Characteristics } from '../../state/characteristics.ts';
import { Flag, hasFlag, type GameObject } from '../../state/objects.ts';
import { Zone } from '../../state/zones.ts';
import { zoneOf } from '../board.ts';
import { addStandIn } from '../cards.ts';
import { counted } from '../format/printing.ts';
import {
  SETUP_ZONES,
  seatOf,
  type Entry,
  type FaceDown,
  type StandIn,
} from '../format/scenario.ts';
import type { ScenarioGame } from '../scenario-game.ts';

export function plainSetup(table: ScenarioGame): object {
  const { game } = table;
  const { turn, active, players } = game.state;
  const writer = new Entries(game);
  const step = MAGIC.steps.find(({ name }) => name === game.step.name)?.name;
  const setup: Record<string, unknown> = { turn: Math.max(1, turn), active: seatOf(active), step };
  players.forEach((_, seat) => (setup[seatOf(seat as PlayerId)] = writer.player(seat as PlayerId)));
  const lost = omissions(table);
  return {
    why: lost.length === 0 ? undefined : `This leaves out ${lost.join('; ')}.`,
    strict: false,
    standIns: writer.standIns.length === 0 ? undefined : writer.standIns,
    setup,
  };
}

function omissions({ game, isPaused }: ScenarioGame): string[] {
  const { state } = game;
  const objects = state.objects.flatMap((object) => object ?? []);
  const hasCommander = objects.some(({ id }) => isCommander(game, id));
  const present: Record<string, boolean | number> = {
    'who is to act': isPaused || state.passes > 0 || state.priority !== state.active,
    'the stack': game.stack.length + state.triggered.length + state.stacking.length,
    blocks: state.blocks.length,
    'effects of resolved spells and abilities': state.effects.length + state.delayed.length,
    'what has happened this turn and the last':
      state.history.length + state.lastTurn.length + state.uses.length,
    'extra turns and phases': state.extraTurns.length + state.extraPhases.length,
    'emblems, and the zones that the ruleset adds': game
      .zone(Zone.Command)
      .some((id) => !isCommander(game, id) && addedZoneOf(game.object(id)) !== SIDEBOARD),
    'commander tax and commander damage': hasCommander,
    'how permanents were cast, and what they entered as': objects.some(hasPast),
    'what is phased out': state.phasedOut.length,
    'designations, speed, dungeons, and day or night':
      state.daytime !== 'neither' ||
      state.players.some(({ marks, speed }) => marks.length + speed > 0) ||
      objects.some(hasDesignation),
    'restrictions on mana': state.players.some(({ pool }) => pool.some((one) => one.restriction)),
    'who has left the game': state.players.some(({ lost }) => lost),
    'the ruleset':
      JSON.stringify(game.ruleset.definition) !==
      JSON.stringify(hasCommander ? findRuleset('commander') : MAGIC),
  };
  return Object.keys(present).filter((what) => present[what]);
}

function isCommander(game: Rules, id: ObjectId): boolean {
  const { commander, partner } = game.player(game.object(id).owner);
  return slotOf(id) === commander || slotOf(id) === partner;
}

function hasDesignation(object: GameObject): boolean {
  return object.zone !== Zone.Command && object.memory.marks.some((mark) => mark !== 'manifested');
}

function faceDownOf(object: GameObject): FaceDown {
  if (!hasFlag(object, Flag.FaceDown)) return false;
  if (!object.memory.marks.includes('manifested')) return true;
  return object.base.text.abilities.length > 0 ? 'cloaked' : 'manifested';
}

function hasPast(object: GameObject): boolean {
  const { cast } = object.memory;
  const wasCastSpecially = cast !== null && (cast.paid.length > 0 || cast.x > 0);
  return (
    hasDesignation(object) ||
    wasCastSpecially ||
    hasFlag(object, Flag.Disguised | Flag.Bestowed | Flag.LeftUnlocked | Flag.RightUnlocked)
  );
}

function standInFor(face: Characteristics): StandIn {
  const kind = { types: wordsOf(CARD_TYPES, face.types), subtypes: face.subtypes };
  return {
    name: `${face.name.replace(/ Token$/, '')} Token`,
    types: typeLineOf(face),
    colors: wordsOf(COLORS, face.colors),
    pt: face.types & Type.Creature ? `${face.power}/${face.toughness}` : undefined,
    keywords: wordsOf(FLAG_KEYWORDS, face.keywords),
    effects: face.text.abilities.map((ability) => printAbility(ability, face.name, kind)),
  };
}

class Entries {
  readonly standIns: StandIn[] = [];
  readonly #game: Rules;
  /** For the permanents that another entry has to name. */
  readonly #labels = new Map<Entity, string>();

  constructor(game: Rules) {
    this.#game = game;
    const objects = game.state.objects.flatMap((object) => object ?? []);
    const named = [
      ...objects.flatMap(({ attachedTo, memory }) => [attachedTo, memory.exiledBy]),
      ...game.state.attacks.map(({ against }) => against),
    ];
    for (const id of game.battlefield.filter((one) => named.includes(one))) {
      this.#labels.set(id, `id ${this.#labels.size + 1}`);
    }
  }

  player(player: PlayerId): object {
    const { life, counters, pool, landsPlayed } = this.#game.player(player);
    const written: Record<string, unknown> = { life };
    if (counters.length > 0) written.counters = viewCounters(counters);
    if (pool.length > 0) written.mana = symbolsOf(pool.map(({ type }) => type));
    if (landsPlayed > 0) written.landsPlayed = landsPlayed;
    for (const zone of SETUP_ZONES.toReversed()) {
      const ids = zoneOf(this.#game, player, zone).filter(
        (id) => zone !== 'command' || isCommander(this.#game, id),
      );
      const entries = ids.map((id) => this.#entry(id, player));
      if (zone === 'library') written.library = counted(entries.toReversed());
      else if (entries.length > 0) written[zone] = counted(entries);
    }
    return written;
  }

  #nameOf(entity: Entity): string | undefined {
    if (entity === NO_OBJECT) return undefined;
    return isPlayer(entity) ? seatOf(entity) : this.#labels.get(entity);
  }

  #entry(id: ObjectId, listedUnder: PlayerId): Entry {
    const game = this.#game;
    const object = game.object(id);
    const { counters, memory, owner, printing } = object;
    const { chosenColor, chosenType, exiledBy } = memory;
    const attack = game.state.attacks.findLast(({ creature }) => creature === id);
    // What only an effect made a creature is none in the setup.
    const isAttacking =
      attack !== undefined &&
      hasFlag(object, Flag.Attacking) &&
      (object.base.types & Type.Creature) !== 0;
    const isPermanent = object.zone === Zone.Battlefield;
    // An empty list keeps away the counters that it would enter with.
    const hasCounters =
      counters.length > 0 || (isPermanent && mayEnterWithCounters(printing.front));
    const details = {
      as: this.#labels.get(id),
      token: hasFlag(object, Flag.Token),
      transformed: hasFlag(object, Flag.Transformed),
      faceDown: faceDownOf(object),
      commander: object.zone !== Zone.Command && isCommander(game, id),
      tapped: hasFlag(object, Flag.Tapped),
      sick: isNewlyControlled(game, object) && (game.traits(object).types & Type.Creature) !== 0,
      damage: object.damage,
      counters: hasCounters && viewCounters(counters),
      attachedTo: this.#nameOf(object.attachedTo),
      attacking: isAttacking && this.#nameOf(attack.against),
      owner: owner !== listedUnder && seatOf(owner),
      chosen: isPermanent && (chosenType || wordsOf(COLORS, chosenColor)[0]),
      exiledWith: object.zone === Zone.Exile && this.#nameOf(exiledBy),
    };
    const given = Object.entries(details).filter(([, value]) => value);
    return { card: this.#cardOf(object), ...Object.fromEntries(given) };
  }

  /** A token with a mana cost is a copy of a card. Any other needs a stand-in. */
  #cardOf(object: GameObject): string {
    const { front } = object.printing;
    if (!hasFlag(object, Flag.Token) || front.cost !== null) return front.name;
    return addStandIn(this.standIns, standInFor(front));
  }
}

function mayEnterWithCounters({ text }: Characteristics): boolean {
  return contains(
    text.abilities,
    (node) => node.static === 'replace' && contains(node, (part) => 'counter' in part),
  );
}
