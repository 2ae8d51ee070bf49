/** CR 603.2: finds the abilities that a batch of events triggers. */
import { isPlayer, NO_OBJECT, type ObjectId, type PlayerId } from '../../model/ids.ts';
import { OWN_ATTACK_TRIGGER, OWN_ENTRY_TRIGGER } from '../../model/words.ts';
import { HEARS_OWN_DRAW, Kind, type Command, makeCommand } from '../../state/command.ts';
import { copyFrame, type Frame } from '../../state/frame.ts';
import { appended, NONE, without } from '../../state/lists.ts';
import type { GameObject } from '../../state/objects.ts';
import { rememberedKinds } from '../../state/state.ts';
import { Zone } from '../../state/zones.ts';
import { abilitiesOf } from '../abilities/ability-set.ts';
import { RuleKind } from '../abilities/rule-kinds.ts';
import { isInForce } from '../abilities/statics.ts';
import { addedZoneOf } from '../added-zones.ts';
import { Aspect } from '../aspects.ts';
import type { Board, Listener } from '../board/board.ts';
import { confirm } from '../choices.ts';
import { frozenWithGoad } from '../designations/goaded.ts';
import { runEffects } from '../effects/load.ts';
import { isChapterSkipped } from '../keywords/read-ahead.ts';
import { bindEvents, mayMatch, type Pattern } from '../pipeline/patterns.ts';
import type { Rules } from '../rules.ts';
import { playablesIn } from '../turn/playables.ts';
import { countUses, noteUse } from '../uses.ts';
import { linkToCause } from './causes.ts';
import type { Trigger } from './load.ts';

/** `before` is the board as it was before the events, for abilities that look back in time. */
export function notice(game: Rules, events: readonly Command[], before: Board): void {
  const { state } = game;
  const bits = kindsOf(events);
  if (bits & rememberedKinds(state)) remember(game, events);

  if (bits & state.graveyardHears & LOOKS_BACK) lookBackFromGraveyards(game, events);
  if (bits & before.looksBack) {
    for (const listener of before.triggers) {
      if (bits & listener.rule.looksBack && mayHear(listener, events))
        listen(game, before, listener, events, true);
    }
  }
  const { board } = game;
  if (bits & board.hears) {
    for (const listener of board.triggers) {
      if (bits & listener.rule.hears && mayHear(listener, events))
        listen(game, board, listener, events, false);
    }
  }
  if (bits & state.graveyardHears) {
    for (const player of game.apnap()) listenInGraveyard(game, player, events);
    listenIn(game, game.zone(Zone.Exile), events);
    for (const id of game.zone(Zone.Command))
      if (addedZoneOf(game.object(id)) === undefined) listenAlone(game, game.object(id), events);
  }
  if (bits & Kind.Discard) for (const event of events) listenToDiscard(game, event);
  if (bits & Kind.Draw && (!state.quick || state.graveyardHears & HEARS_OWN_DRAW))
    for (const event of events) listenToDraw(game, event);
  if (bits & Kind.Cast) listenAlone(game, game.object(events[0]!.subject as ObjectId), events);
  if (board.hasStateTriggers) noticeStates(game);
}

/** CR 603.10d: these look back to the earlier `board`, and the player who has lost the permanent controls them. */
export function noticeLossOfControl(
  game: Rules,
  id: ObjectId,
  loser: PlayerId,
  gainer: PlayerId,
  board: Board,
): void {
  if (!(board.hears & Kind.KeywordAction)) return;
  const events = [makeCommand(Kind.KeywordAction, id, loser, 0, 'lose control of')];
  const gains = [makeCommand(Kind.KeywordAction, id, gainer, 0, 'gain control of')];
  for (const { rule, frame, delayed } of board.triggers) {
    if (frame.source !== id && !delayed) continue;
    const before = delayed ? frame : Object.assign(copyFrame(frame), { controller: loser });
    listen(game, board, { rule, frame: before, delayed }, events, false);
    const after = delayed ? frame : Object.assign(copyFrame(frame), { controller: gainer });
    listen(game, board, { rule, frame: after, delayed }, gains, false);
  }
}

function kindsOf(events: readonly Command[]): number {
  let bits = 0;
  for (const event of events) bits |= event.bits;
  return bits;
}

function mayHear({ rule, frame }: Listener, events: readonly Command[]): boolean {
  for (const pattern of rule.patterns) {
    for (const event of events) if (mayMatch(pattern, frame, event)) return true;
  }
  return false;
}

const LOOKS_BACK = Kind.Leaves | Kind.Sacrifice;

/** CR 603.10a: only a card that was in the graveyard before the events saw them. */
function lookBackFromGraveyards(game: Rules, events: readonly Command[]): void {
  for (const player of game.apnap()) {
    for (const id of game.zone(Zone.Graveyard, player)) {
      if (!events.some(({ after }) => after?.id === id))
        listenAlone(game, game.object(id), events, true);
    }
  }
  for (const id of game.zone(Zone.Command)) {
    const card = game.object(id);
    if (addedZoneOf(card) === undefined && !events.some(({ after }) => after?.id === id))
      listenAlone(game, card, events, true);
  }
}

/** CR 702.29c: "when you cycle this card" triggers from wherever the card ends up. */
function listenToDiscard(game: Rules, event: Command): void {
  const card = event.bits & Kind.Discard ? event.after : null;
  for (const rule of card === null ? NONE : abilitiesOf(card.base).ownTriggers) {
    if (rule.zone !== Zone.Hand) continue;
    const frame = game.frameOf(card!);
    // CR 107.3n: its X is that of the cycling ability, whose cost is being paid.
    if (event.detail === 'cycle')
      frame.x = game.find(game.stack.at(-1) ?? NO_OBJECT)?.announced?.frame.x ?? 0;
    listen(game, game.board, { rule, frame, delayed: null }, [event], false);
  }
}

/** CR 702.94a. A player is asked whatever the card and the decks are, so that nobody can tell. */
function listenToDraw(game: Rules, event: Command): void {
  const { player, after, bits } = event;
  const card = bits & Kind.Draw && game.state.turn > 0 ? game.find(after!.id) : undefined;
  const first = game.state.history.find((one) => one.bits & Kind.Draw && one.player === player);
  if (card === undefined || first !== event) return;
  const abilities = abilitiesOf(game.traits(card)).ownTriggers.filter(
    ({ hears }) => hears & Kind.Draw,
  );
  if (abilities.length > 0) listenAlone(game, card, [event]);
  else confirm(game, { player, reason: 'firstDraw', source: card.id }, false);
}

/** CR 608.2i: the history keeps each subject as it was at the time. */
function remember(game: Rules, events: readonly Command[]): void {
  const { state } = game;
  for (const event of events) {
    if ((event.bits & rememberedKinds(state)) === 0) continue;
    const subject = event.after ?? (isPlayer(event.subject) ? null : game.find(event.subject));
    if (subject) event.after = frozenWithGoad(game, subject);
    if (event.kind === Kind.Damage) event.before = frozenWithGoad(game, event.before!);
    state.history = appended(state.history, event);
  }
  game.changed(Aspect.History, state.active);
}

function listenInGraveyard(game: Rules, player: PlayerId, events: readonly Command[]): void {
  if (game.layers.offBattlefield.length > 0) {
    listenIn(game, game.zone(Zone.Graveyard, player), events);
    return;
  }
  for (const id of playablesIn(game, Zone.Graveyard, player).listeners)
    listenAlone(game, game.object(id), events);
}

function listenIn(game: Rules, zone: readonly ObjectId[], events: readonly Command[]): void {
  const areAsPrinted = game.layers.offBattlefield.length === 0;
  for (const id of zone) {
    const card = game.object(id);
    if (!areAsPrinted || abilitiesOf(card.base).ownTriggers.length > 0)
      listenAlone(game, card, events);
  }
}

/** The abilities that function in the zone that an object is in, off the battlefield. */
function listenAlone(
  game: Rules,
  object: GameObject,
  events: readonly Command[],
  looksBack = false,
): void {
  for (const rule of abilitiesOf(game.traits(object)).ownTriggers) {
    const hears = looksBack ? rule.looksBack : rule.hears;
    if (rule.zone !== object.zone || !(hears & kindsOf(events))) continue;
    listen(
      game,
      game.board,
      { rule, frame: game.frameOf(object), delayed: null },
      events,
      looksBack,
    );
  }
}

function listen(
  game: Rules,
  board: Board,
  listener: Listener,
  events: readonly Command[],
  looksBack: boolean,
): void {
  for (const pattern of listener.rule.patterns) {
    if (pattern.looksBack !== looksBack) continue;
    let batch: readonly Command[] = NONE;
    for (const event of events) {
      if (!pattern.matches(game, listener.frame, event)) continue;
      const isChapter = listener.rule.definition.label === 'chapter';
      if (isChapter && isChapterSkipped(game, listener.frame.source, pattern.reaches)) continue;
      if (board.ruleKinds & RuleKind.NoTrigger && isSilenced(game, board, listener, event))
        continue;
      if (pattern.batch > 0) batch = appended(batch, event);
      const times = pattern.batch > 0 ? 0 : pattern.eachOne ? event.amount : 1;
      for (let time = 0; time < times; time++) fire(game, board, listener, [event], looksBack);
    }
    if (batch.length === 0 || batch.length < pattern.batch) continue;
    for (const group of groupsOf(batch, pattern.per))
      if (group.length >= pattern.batch) fire(game, board, listener, group, looksBack);
  }
}

/** Whether an effect keeps the event from triggering the ability. */
function isSilenced(game: Rules, board: Board, listener: Listener, event: Command): boolean {
  const source = listener.delayed === null ? game.recall(listener.frame.source) : undefined;
  return board.rules.some(({ rule, frame }) => {
    const { definition, cause } = rule;
    if (definition.static !== 'noTrigger' || !isInForce(game, rule, frame)) return false;
    if (definition.label !== undefined && definition.label !== listener.rule.definition.label)
      return false;
    if (definition.what && (source === undefined || !rule.what.object(game, frame, source)))
      return false;
    return cause === null || cause.matches(game, frame, event);
  });
}

function groupsOf(batch: readonly Command[], per: Pattern['per']): (readonly Command[])[] {
  if (per === undefined) return [batch];
  const entities = new Set(batch.map((event) => event[per]));
  return Array.from(entities, (entity) => batch.filter((event) => event[per] === entity));
}

/** CR 113.2c: tells an ability from others with the same words, since each has a limit of its own. */
function instanceOf(board: Board, listener: Listener): string {
  const { rule, frame } = listener;
  if (frame.source === NO_OBJECT) return String(frame.controller);
  const twins = board.triggers.filter(
    (other) => other.frame.source === frame.source && other.rule.key === rule.key,
  );
  const position = twins.indexOf(listener);
  return position > 0 ? ` ${position}` : '';
}

function fire(
  game: Rules,
  board: Board,
  listener: Listener,
  events: readonly Command[],
  looksBack: boolean,
): void {
  const { rule, frame: own, delayed } = listener;
  const { state } = game;
  const frame = copyFrame(own);
  bindEvents(game, frame, rule.definition.bind, events, looksBack);
  if (rule.intervening !== null && !rule.intervening(game, frame)) {
    game.observer?.rule?.(game, { is: 'doesNotTrigger', ability: rule.definition, frame });
    return;
  }
  if (rule.limit !== null && countUses(game, frame.source, rule.limit) > 0) return;
  if (rule.definition.oncePerTurn) {
    const key = `${rule.key} triggered${instanceOf(board, listener)}`;
    if (countUses(game, frame.source, key) > 0) return;
    noteUse(game, frame.source, key);
  }
  if (delayed !== null && !delayed.repeats) {
    // CR 603.7b.
    if (!state.delayed.includes(delayed)) return;
    state.delayed = without(state.delayed, delayed);
    game.changed(Aspect.Lasting);
  }
  const { oncePerTurn, atOnce } = rule.definition;
  const repeatable = delayed === null && !oncePerTurn && !atOnce;
  const times = repeatable ? 1 + countRepeats(game, board, frame, events) : 1;
  for (let time = 0; time < times; time++) {
    if (rule.definition.twicePerTurn) {
      if (countUses(game, frame.source, `${rule.key} triggered`) >= 2) return;
      noteUse(game, frame.source, `${rule.key} triggered`);
    }
    // CR 605.4a: a triggered mana ability resolves at once.
    if (rule.production !== null || atOnce) {
      game.observer?.rule?.(game, { is: 'triggersAtOnce', ability: rule.definition, frame });
      runEffects(game, copyFrame(frame), rule.program.effects);
    } else {
      trigger(game, rule, frame);
      if (board.hears & Kind.KeywordAction && delayed === null)
        noticeTriggering(game, board, frame, events);
    }
  }
}

/** CR 603.3b: the ability that has just triggered may trigger others by doing so. */
function noticeTriggering(
  game: Rules,
  board: Board,
  { source, controller }: Frame,
  causes: readonly Command[],
): void {
  const hasEntered = causes.some(({ bits, after }) => bits & Kind.Enters && after?.id === source);
  const attacks = causes.some(({ kind, subject }) => kind === Kind.Attack && subject === source);
  if (!hasEntered && !attacks) return;
  const action = hasEntered ? OWN_ENTRY_TRIGGER : OWN_ATTACK_TRIGGER;
  const events = [makeCommand(Kind.KeywordAction, source, controller, 0, action)];
  const first = game.state.triggered.length;
  for (const listener of board.triggers)
    if (mayHear(listener, events)) listen(game, board, listener, events, false);
  if (game.state.triggered.length > first) linkToCause(game, first);
}

/** CR 603.2d. */
export function countRepeats(
  game: Rules,
  board: Board,
  triggered: Frame,
  events: readonly Command[],
): number {
  if ((board.ruleKinds & RuleKind.TriggerAgain) === 0) return 0;
  const source = game.recall(triggered.source);
  if (source === undefined) return 0;
  let repeats = 0;
  for (const { rule, frame } of board.rules) {
    if (
      rule.kind === RuleKind.TriggerAgain &&
      isInForce(game, rule, frame) &&
      rule.what.object(game, frame, source) &&
      (rule.cause === null || events.some((event) => rule.cause!.matches(game, frame, event)))
    )
      repeats++;
  }
  return repeats;
}

/** The ability waits until a player would next receive priority (CR 603.3). */
export function trigger(game: Rules, rule: Trigger, frame: Frame): void {
  game.observer?.rule?.(game, { is: 'triggers', ability: rule.definition, frame });
  game.state.triggered = appended(game.state.triggered, { ability: rule.definition, frame });
}

/** CR 603.8: a state trigger does not trigger again until it has left the stack. */
function noticeStates(game: Rules): void {
  const { state, board } = game;
  for (const listener of board.triggers) {
    const { rule, frame } = listener;
    if (rule.state === null || !rule.state(game, frame)) continue;
    const onStack = game.stack.map((id) => game.object(id).announced);
    const underWay = [...state.triggered, ...state.stacking, ...onStack].some(
      (one) =>
        one?.frame.source === frame.source &&
        JSON.stringify(one.ability) === JSON.stringify(rule.definition),
    );
    if (!underWay) fire(game, board, listener, NONE, false);
  }
}
