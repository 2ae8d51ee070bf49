/** Matches events, whether they are about to happen or have happened. */
import type { EventBindings, EventName, EventPattern, Ref } from '../../model/definition/index.ts';
import { isPlayer, NO_OBJECT, NO_PLAYER, type Entity, type ObjectId } from '../../model/ids.ts';
import { manaBit } from '../../model/mana.ts';
import type { Characteristics } from '../../state/characteristics.ts';
import { Kind, type Command } from '../../state/command.ts';
import { bind, noteMove, type Frame } from '../../state/frame.ts';
import { distinct, NONE } from '../../state/lists.ts';
import { Flag, makeObject, type GameObject } from '../../state/objects.ts';
import { isHidden, parseZone, Zone } from '../../state/zones.ts';
import { loadCountFor } from '../references/amounts.ts';
import { loadOptionalCondition } from '../references/conditions.ts';
import type { Matcher } from '../references/filters.ts';
import { loadSelector } from '../references/selectors.ts';
import type { Rules } from '../rules.ts';
import { StepKind } from '../turn/ruleset.ts';

type EventTest = (game: Rules, frame: Frame, event: Command) => boolean;

export interface Pattern {
  readonly bits: number;
  /** CR 603.10a: it concerns the objects and abilities as they were before the event. */
  readonly looksBack: boolean;
  /** How many must happen at once for it to trigger once; 0 if it triggers for each. */
  readonly batch: number;
  readonly per: EventPattern['per'];
  readonly eachOne: boolean;
  readonly reaches: EventPattern['reaches'];
  /** What the event's `detail` must be, and whether its subject must be the ability's source. */
  readonly detail: string | null;
  readonly isAboutSelf: boolean;
  readonly matches: EventTest;
}

/** A quick look, which rules out most events before `matches` is called. */
export function mayMatch(pattern: Pattern, { source, moved }: Frame, event: Command): boolean {
  if (
    (event.bits & pattern.bits) === 0 ||
    (pattern.detail !== null && event.detail !== pattern.detail)
  )
    return false;
  return (
    !pattern.isAboutSelf ||
    event.subject === source ||
    event.after?.id === source ||
    moved.length > 0
  );
}

const KINDS: Record<EventName, Kind> = {
  move: Kind.Move,
  action: Kind.KeywordAction,
  destroy: Kind.Destroy,
  sacrifice: Kind.Sacrifice,
  discard: Kind.Discard,
  counter: Kind.Counter,
  draw: Kind.Draw,
  gainLife: Kind.GainLife,
  loseLife: Kind.LoseLife,
  createTokens: Kind.CreateTokens,
  damage: Kind.Damage,
  putCounters: Kind.PutCounters,
  removeCounters: Kind.RemoveCounters,
  tap: Kind.Tap,
  untap: Kind.Untap,
  transform: Kind.Transform,
  attach: Kind.Attach,
  unattach: Kind.Attach,
  tapForMana: Kind.TapForMana,
  cast: Kind.Cast,
  target: Kind.Target,
  attack: Kind.Attack,
  block: Kind.Block,
  blocked: Kind.Blocked,
  scry: Kind.KeywordAction,
  surveil: Kind.KeywordAction,
  proliferate: Kind.KeywordAction,
  step: Kind.Step,
};

/** The narrowest kind that every matching event has. */
export function kindOf({ on, from, to, batch }: EventPattern, replaced = false): Kind {
  if (on === 'draw' && batch && replaced) return Kind.Draws;
  if (on !== 'move') return KINDS[on];
  if (to === 'battlefield') return Kind.Enters;
  if (from === 'battlefield') return Kind.Leaves;
  return to === 'graveyard' ? Kind.ToGraveyard : Kind.Move;
}

/** `replaced`: it is for a replacement effect. */
export function loadPattern(pattern: EventPattern, replaced = false): Pattern {
  const bits = kindOf(pattern, replaced);
  const fromGraveyard = pattern.from === 'graveyard' && bits !== Kind.Enters;
  const looksBack = (bits & (Kind.Leaves | Kind.Sacrifice | Kind.Counter)) !== 0 || fromGraveyard;
  const from = pattern.from && parseZone(pattern.from);
  const to = pattern.to && parseZone(pattern.to);
  const action = pattern.action ?? (bits === Kind.KeywordAction ? pattern.on : undefined);
  const detail = action ?? pattern.step ?? pattern.counter ?? (pattern.resolving && 'resolve');
  const { combat, alone, nth, orLater, reaches, first, exceptDrawStep, inExcess } = pattern;
  const causer = pattern.causedBy && loadSelector(pattern.causedBy);
  const player = pattern.player && loadSelector(pattern.player);
  const subject = pattern.subject && loadSelector(pattern.subject);
  const source = pattern.source && loadSelector(pattern.source);
  const condition = loadOptionalCondition(pattern.while);
  const unless = pattern.unless && loadPattern(pattern.unless).matches;
  const mana = pattern.mana && (pattern.mana === 'chosen' ? 0 : manaBit(pattern.mana));
  const { byAbility } = pattern;
  const exactly = pattern.exactly === undefined ? null : loadCountFor(pattern.exactly);

  const fits: EventTest = (game, frame, event) => {
    if ((event.bits & bits) === 0) return false;
    if (detail !== undefined && event.detail !== detail) return false;
    if ((from !== undefined && event.from !== from) || (to !== undefined && event.to !== to)) {
      return false;
    }
    if (combat !== undefined && combat !== (event.detail === 'combat')) return false;
    if (alone && event.amount !== 1) return false;
    if (bits === Kind.Draws && event.amount < (pattern.atLeast ?? 1)) return false;
    if (unless?.(game, frame, event)) return false;
    if (reaches !== undefined && !hasReached(event, reaches)) return false;
    if (causer && !isCausedBy(game, frame, causer, event)) return false;
    if (player && !player.player(game, frame, event.player)) return false;
    const record = looksBack ? event.before : event.after;
    const token = event.placement?.copy;
    if (subject && event.kind === Kind.CreateTokens) {
      return (
        token !== undefined && token !== null && subject.object(game, frame, unmade(event, token))
      );
    }
    if (subject && !fills(game, frame, subject, event.subject, record)) return false;
    const dealer = event.kind === Kind.Damage ? event.before : null;
    return !source || fills(game, frame, source, event.source, dealer);
  };
  const isBlockOfAny = pattern.on === 'block' && source === undefined;
  const isUnattaching = pattern.on === 'unattach';
  const isNth = (place: number): boolean => (orLater ? place >= nth! : place === nth);
  const matches: EventTest = (game, frame, event) =>
    fits(game, frame, event) &&
    (!first || isFirst(game, frame, event, fits, first === 'ofAll')) &&
    (!inExcess || event.position > 0) &&
    (!isBlockOfAny || event.position === 0) &&
    (!isUnattaching || event.position !== NO_OBJECT) &&
    (mana === undefined ||
      ((game.context.produced?.types ?? 0) & (mana || frame.chosenColor)) !== 0) &&
    (byAbility === undefined || game.context.resolution?.ability?.label === byAbility) &&
    (exactly === null || event.amount === exactly(game, frame, event.subject)) &&
    (nth === undefined || isNth(ordinal(game, frame, event, fits))) &&
    (!exceptDrawStep || !isFirstOfDrawStep(game, event)) &&
    (condition === null || condition(game, frame));
  return {
    bits,
    looksBack,
    batch: pattern.batch ? (pattern.atLeast ?? 1) : 0,
    per: pattern.per,
    eachOne: pattern.eachOne === true,
    reaches,
    detail: detail ?? null,
    isAboutSelf: pattern.subject?.select === 'self',
    matches,
  };
}

/** `position` is the number that there is after the event. */
function hasReached({ kind, position, amount }: Command, number: number): boolean {
  return kind === Kind.RemoveCounters
    ? position === number
    : position - amount < number && number <= position;
}

/** Counters that a permanent enters with come from a replacement effect, whoever made it enter. */
function isCausedBy(game: Rules, frame: Frame, causer: Matcher, event: Command): boolean {
  const isOnEntry = event.kind === Kind.PutCounters && event.after !== null;
  const player = isOnEntry ? event.player : (game.context.resolution?.controller ?? NO_PLAYER);
  return player !== NO_PLAYER && causer.player(game, frame, player);
}

function isFirstOfDrawStep({ state, step }: Rules, draw: Command): boolean {
  if (step.kind !== StepKind.Draw || draw.player !== state.active) return false;
  const began = state.history.findLastIndex(({ kind }) => kind === Kind.Step);
  const earliest = state.history
    .slice(began + 1)
    .find(({ bits, player }) => bits & Kind.Draw && player === draw.player);
  return earliest === undefined || earliest === draw;
}

function isFirst(
  game: Rules,
  frame: Frame,
  event: Command,
  fits: EventTest,
  isOfAll: boolean,
): boolean {
  const earliest = game.state.history.find(
    (one) => (isOfAll || one.subject === event.subject) && fits(game, frame, one),
  );
  return earliest === undefined || earliest === event;
}

/** A token that is about to be created. */
function unmade({ placement, player }: Command, face: Characteristics): GameObject {
  const token = makeObject(NO_OBJECT, placement!.printing!, player, Zone.Nowhere, 0);
  token.base = face;
  token.flags = Flag.Token | Flag.Detached;
  return token;
}

function fills(
  game: Rules,
  frame: Frame,
  role: Matcher,
  entity: Entity,
  record: GameObject | null,
): boolean {
  if (isPlayer(entity)) return role.player(game, frame, entity);
  const object = record ?? game.recall(entity);
  return object !== undefined && role.object(game, frame, object);
}

/** Which of its player's such events this turn the event is, or would be. */
function ordinal(game: Rules, frame: Frame, event: Command, fits: EventTest): number {
  let count = 1;
  for (const earlier of game.state.history) {
    if (earlier === event) break;
    if (earlier.player === event.player && fits(game, frame, earlier)) count++;
  }
  return count;
}

/** Lets an ability refer to the events that it answers, and follow what they moved (CR 400.7e). */
export function bindEvents(
  game: Rules,
  frame: Frame,
  bindings: EventBindings | undefined,
  events: readonly Command[],
  looksBack: boolean,
): void {
  if (looksBack) {
    for (const { before, after } of events) {
      if (before && after && !isHidden(after.zone)) noteMove(frame, before.id, after.id);
    }
  }
  if (bindings === undefined) return;
  if (bindings.subject !== undefined) {
    const subjects = events.map(({ subject, after }) => (!looksBack && after ? after.id : subject));
    bind(frame, bindings.subject, distinct(subjects));
  }
  if (bindings.source !== undefined) {
    bind(frame, bindings.source, distinct(events.map(({ source }) => source)));
  }
  if (bindings.other !== undefined) {
    bind(
      frame,
      bindings.other,
      events.map(({ subject, source }) => (subject === frame.source ? source : subject)),
    );
  }
  if (bindings.subjectController !== undefined) {
    const { subject, before, after } = events[0]!;
    bindController(
      frame,
      bindings.subjectController,
      (looksBack ? before : null) ?? game.recall(after?.id ?? (subject as ObjectId)),
    );
  }
  if (bindings.sourceController !== undefined) {
    const { kind, source, before } = events[0]!;
    bindController(
      frame,
      bindings.sourceController,
      kind === Kind.Damage ? before! : game.recall(source as ObjectId),
    );
  }
  if (bindings.host !== undefined) {
    const { kind, position, before, after } = events[0]!;
    const attachment = looksBack ? before : after;
    bind(frame, bindings.host, [
      kind === Kind.Attach ? (position as Entity) : attachment!.attachedTo,
    ]);
  }
  if (bindings.player !== undefined) bind(frame, bindings.player, [events[0]!.player]);
  if (bindings.amount !== undefined) {
    // A move or an attacker counts once.
    const total = events.reduce(
      (sum, { kind, amount }) => sum + (kind === Kind.Attack ? 1 : Math.max(amount, 1)),
      0,
    );
    bind(frame, bindings.amount, total);
  }
}

function bindController(frame: Frame, ref: Ref, object: GameObject | undefined): void {
  bind(frame, ref, object === undefined ? NONE : [object.controller]);
}
