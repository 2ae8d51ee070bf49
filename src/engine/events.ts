/** Turns the rules' events into public ones, and hides from each player what they may not know. */
import type { Ability } from '../model/definition/index.ts';
import { isPlayer, NO_OBJECT, serialOf, type Entity, type ObjectId } from '../model/ids.ts';
import type { GameEvent, Named, Recipient } from '../model/view.ts';
import { zoneNameOf } from '../rules/added-zones.ts';
import type { Rules } from '../rules/rules.ts';
import { Kind, type Command } from '../state/command.ts';
import { Flag, hasFlag, type GameObject } from '../state/objects.ts';
import { isHidden, Zone, zoneName } from '../state/zones.ts';

/** An event in full, and a bit for each player who may know which card it concerns. */
export interface Logged {
  readonly event: GameEvent;
  readonly knownBy: number;
  /** For an event of a spell or ability on the stack: that object. */
  readonly stacked?: GameObject;
}

/** What was chosen for a spell or ability, which its events do not say. */
export interface Announcement {
  readonly object: number;
  /** For an ability: itself. For a spell with modes: the ability that has them. */
  readonly abilities: readonly Ability[];
  /** From 1. */
  readonly modes: readonly number[];
  readonly x: number;
}

const EVERYONE = ~0;
/** The actions that only abilities need to hear of. */
const TOLD_OTHERWISE =
  /^(activate .*|add mana .*|shuffle.*|copy|roll|roll highest|crime|expend|unblocked|fight|final chapter|lose the game)$/;

/** In the middle of a batch the board may be out of date, and deriving it for a name is dear. */
function nameOf(game: Rules, object: GameObject): Named {
  const mayBeCopy = object.zone === Zone.Battlefield && game.state.effects.length > 0;
  return {
    object: serialOf(object.id),
    name: (mayBeCopy ? game.traits(object) : object.base).name,
  };
}

function named(game: Rules, id: Entity): Named {
  const object = game.recall(id as ObjectId);
  return object ? nameOf(game, object) : { object: serialOf(id as ObjectId), name: '' };
}

function recipient(game: Rules, entity: Entity): Recipient {
  return isPlayer(entity) ? { player: entity } : named(game, entity);
}

export function logEvent(game: Rules, command: Command): Logged | undefined {
  if (command.kind === Kind.Move) return logMove(command);
  const event = describe(game, command);
  if (event === undefined) return undefined;
  const isOfStack = 'source' in event && 'player' in event;
  const stacked = isOfStack ? game.recall(command.subject as ObjectId) : undefined;
  return { event, knownBy: EVERYONE, stacked };
}

export function announcementsIn(log: readonly Logged[]): Announcement[] {
  const found = new Map<number, Announcement>();
  for (const { event, stacked } of log) {
    if (!stacked?.announced || !('source' in event)) continue;
    const { object } = event.source;
    const { ability, frame } = stacked.announced;
    const modes = frame.modes.map((mode) => mode + 1);
    if (!ability && modes.length === 0 && frame.x === 0) continue;
    const spell =
      modes.length === 0
        ? []
        : stacked.base.text.abilities.filter((one) => one.ability === 'spell');
    found.set(object, { object, abilities: ability ? [ability] : spell, modes, x: frame.x });
  }
  return [...found.values()];
}

function logMove({ before, after, from, to, detail }: Command): Logged {
  const object = after ?? before!;

  const event: GameEvent = {
    type: 'move',
    card: { object: serialOf(object.id), name: object.base.name },
    previous:
      isHidden(from) || from === Zone.Nowhere || hasFlag(before!, Flag.Concealed)
        ? null
        : serialOf(before!.id),
    owner: object.owner,
    from: from === Zone.Command ? zoneNameOf(before!) : zoneName(from),
    to: to === Zone.Command ? zoneNameOf(object) : zoneName(to),
    cause: detail,
  };
  return {
    event,
    knownBy: isHidden(to) || hasFlag(object, Flag.Concealed) ? object.knownBy : EVERYONE,
  };
}

function describe(game: Rules, command: Command): GameEvent | undefined {
  const { subject, player, source, amount, detail } = command;
  switch (command.kind) {
    case Kind.Step:
      return { type: 'step', turn: game.state.turn, step: detail, player };
    case Kind.Tap:
      return { type: 'tap', permanent: named(game, subject) };
    case Kind.Untap:
      return { type: 'untap', permanent: named(game, subject) };
    case Kind.Transform:
      return { type: 'transform', permanent: named(game, subject) };
    case Kind.Blocked:
      return { type: 'blocked', permanent: named(game, subject) };
    case Kind.Cast:
      return { type: 'cast', player, source: named(game, subject) };
    case Kind.Target:
      return { type: 'target', source: named(game, source), target: recipient(game, subject) };
    case Kind.Attack:
      return { type: 'attack', attacker: named(game, subject), defender: recipient(game, source) };
    case Kind.Block:
      return { type: 'block', blocker: named(game, subject), attacker: named(game, source) };
    case Kind.Attach: {
      const to = source === NO_OBJECT ? null : recipient(game, source);
      return { type: 'attach', permanent: named(game, subject), to };
    }
    case Kind.Damage: {
      const dealer = nameOf(game, command.before!);
      const to = recipient(game, subject);
      return { type: 'damage', source: dealer, to, amount, combat: detail === 'combat' };
    }
    case Kind.GainLife:
      return { type: 'gainLife', player, amount };
    case Kind.LoseLife:
      return { type: 'loseLife', player, amount };
    case Kind.PutCounters:
      return { type: 'putCounters', on: recipient(game, subject), counter: detail, amount };
    case Kind.RemoveCounters:
      return { type: 'removeCounters', on: recipient(game, subject), counter: detail, amount };
    case Kind.KeywordAction:
      if (TOLD_OTHERWISE.test(detail)) return undefined;
      return { type: 'action', player, what: detail, subject: recipient(game, subject) };
    case Kind.Note:
      return describeNote(game, command);
    default:
      return undefined;
  }
}

/** A note's detail is a word, and for some words a space and what it was. */
function describeNote(game: Rules, { subject, player, detail }: Command): GameEvent | undefined {
  const space = detail.indexOf(' ');
  const type = space < 0 ? detail : detail.slice(0, space);
  const what = detail.slice(space + 1);
  switch (type) {
    case 'activate':
    case 'trigger':
    case 'resolve':
    case 'copy':
      return { type, player, source: named(game, subject) };
    case 'control':
      return { type, permanent: named(game, subject), player };
    case 'reveal': {
      const { base, zone } = game.object(subject as ObjectId);
      return { type, player, name: base.name, from: zoneName(zone)! };
    }
    case 'shuffle':
    case 'mulligan':
    case 'cancel':
      return { type, player };
    case 'roll':
      return { type: 'action', player, what: detail, subject: { player } };
    case 'addMana':
      return { type, player, mana: what };
    case 'choose':
      return { type, player, choice: what };
    case 'lose':
      return { type, player, reason: what };
    default:
      return undefined;
  }
}

export function eventsFor(log: readonly Logged[], viewer: number): GameEvent[] {
  const events = new Array<GameEvent>(log.length);
  for (let index = 0; index < log.length; index++) {
    const { event, knownBy } = log[index]!;
    const isKnown = (knownBy & (1 << viewer)) !== 0;
    events[index] = isKnown || event.type !== 'move' ? event : withoutCard(event);
  }
  return events;
}

function withoutCard(move: Extract<GameEvent, { type: 'move' }>): GameEvent {
  const { type, previous, owner, from, to, cause } = move;
  return { type, card: null, previous, owner, from, to, cause };
}

/** What the rules call the events of each type. */
export const KINDS_OF_EVENT: Record<GameEvent['type'], number> = {
  step: Kind.Step,
  move: Kind.Move,
  cast: Kind.Cast,
  tap: Kind.Tap,
  untap: Kind.Untap,
  transform: Kind.Transform,
  blocked: Kind.Blocked,
  target: Kind.Target,
  attack: Kind.Attack,
  block: Kind.Block,
  attach: Kind.Attach,
  damage: Kind.Damage,
  gainLife: Kind.GainLife,
  loseLife: Kind.LoseLife,
  putCounters: Kind.PutCounters,
  removeCounters: Kind.RemoveCounters,
  action: Kind.KeywordAction | Kind.Note,
  activate: Kind.Note,
  trigger: Kind.Note,
  resolve: Kind.Note,
  copy: Kind.Note,
  control: Kind.Note,
  addMana: Kind.Note,
  reveal: Kind.Note,
  choose: Kind.Note,
  shuffle: Kind.Note,
  mulligan: Kind.Note,
  cancel: Kind.Note,
  lose: Kind.Note,
};
