/** Makes the board: from the last one where only permanents have come and gone, and else afresh. */
import { NO_OBJECT, slotOf, type ObjectId, type PlayerId } from '../../model/ids.ts';
import type { Characteristics } from '../../state/characteristics.ts';
import { makeFrame } from '../../state/frame.ts';
import { grown, joined, NONE, without } from '../../state/lists.ts';
import type { GameState, LastingEffect } from '../../state/state.ts';
import { loadLasting } from '../abilities/statics.ts';
import { inherentTriggers } from '../designations/inherent.ts';
import { doorsOf } from '../faces.ts';
import { waitsForUntap } from '../layers/lasting.ts';
import { sourcesInForce, type Layers } from '../layers/layers.ts';
import type { Rules } from '../rules.ts';
import { loadTrigger } from '../triggers/load.ts';
import { Board, type Active, type Listener } from './board.ts';
import { Entries, WATCHED } from './entries.ts';
import { summarize } from './summary.ts';

export function deriveBoard(game: Rules): Board {
  const { indexes, layers } = game;
  const board =
    (indexes.lastBoard && updated(game, indexes.lastBoard, layers)) ?? build(game, layers);
  indexes.noteReads(board.enchantReads);
  return (indexes.board = indexes.lastBoard = board);
}

function build(game: Rules, layers: Layers): Board {
  const { state } = game;
  const board = new Board(layers, game.battlefield);
  game.work.boardBuilds++;
  for (const effect of state.effects) addLasting(board, effect);
  const entries = new Entries();
  for (const id of sourcesInForce(game)) entries.add(game, board, game.object(id));
  entries.appendTo(board);
  const sourceless = sourcelessTriggers(state);
  board.triggers = joined(board.triggers, sourceless);
  board.sourceless = sourceless.length;
  summarize(board);
  return board;
}

function addLasting(board: Board, effect: LastingEffect): void {
  if (waitsForUntap(effect)) return;
  const { frame, until } = effect;
  const rule = loadLasting(effect.static);
  board.hasConditionalEffects ||= typeof until === 'object';
  if (rule.is === 'rule') board.rules = grown(board.rules, { rule, frame });
  if (rule.is === 'replacer') board.replacers = grown(board.replacers, { rule, frame });
}

function sourcelessTriggers({ players, delayed: waiting }: GameState): readonly Listener[] {
  let listeners: readonly Listener[] = NONE;
  for (let seat = 0; seat < players.length; seat++) {
    for (const ability of inherentTriggers(players[seat]!)) {
      const frame = makeFrame(NO_OBJECT, seat as PlayerId);
      listeners = grown(listeners, { rule: loadTrigger(ability), frame, delayed: null });
    }
  }
  for (const delayed of waiting)
    listeners = grown(listeners, {
      rule: loadTrigger(delayed.ability),
      frame: delayed.frame,
      delayed,
    });
  return listeners;
}

/** Taking out more permanents than this one by one is slower than starting afresh. */
const MOST_REMOVALS = 8;

/** It is `null` if more has changed than which permanents there are. */
function updated(game: Rules, last: Board, layers: Layers): Board | null {
  const { battlefield } = game;
  const board = last.copy(layers, battlefield);
  let kept = 0;
  let removed = 0;
  let isChanged = false;
  // Permanents stay in order, and new ones come last.
  for (const id of last.permanents) {
    if (kept < battlefield.length && battlefield[kept] === id) {
      kept++;
      if (layers !== last.layers && !hasSameEntries(game, id, last.layers, layers)) return null;
    } else {
      if (++removed > MOST_REMOVALS || last.remarkable.includes(id)) return null;
      isChanged = remove(board, id) || isChanged;
    }
  }
  if (kept < battlefield.length) {
    const entries = new Entries();
    for (; kept < battlefield.length; kept++)
      entries.add(game, board, game.object(battlefield[kept]!));
    // The abilities of emblems come after those of permanents.
    if (entries.appendTo(board)) {
      if (sourcesInForce(game) !== battlefield) return null;
      isChanged = true;
    }
  }
  if (isChanged) summarize(board);
  return board;
}

function hasSameEntries(game: Rules, id: ObjectId, before: Layers, after: Layers): boolean {
  const slot = slotOf(id);
  if (before.controllers?.[slot] !== after.controllers?.[slot]) return false;
  const then = before.traits?.[slot];
  const now = after.traits?.[slot];
  if (then === now) return true;
  const { base } = game.object(id);
  return isIndexedAlike(then ?? base, now ?? base);
}

function isIndexedAlike(one: Characteristics, other: Characteristics): boolean {
  return (
    one.text === other.text &&
    one.types === other.types &&
    one.supertypes === other.supertypes &&
    one.link === other.link &&
    ((one.keywords ^ other.keywords) & WATCHED) === 0 &&
    doorsOf(one) === doorsOf(other)
  );
}

/** Says whether it had anything in force. */
function remove(board: Board, id: ObjectId): boolean {
  const { triggers, replacers, rules, producers } = board;
  board.creatures = without(board.creatures, id);
  board.activators = without(board.activators, id);
  for (const producer of producers)
    if (producer.id === id) board.producers = without(producers, producer);
  board.triggers = withoutAbilitiesOf(triggers, id);
  board.replacers = withoutAbilitiesOf(replacers, id);
  board.rules = withoutAbilitiesOf(rules, id);
  return board.triggers !== triggers || board.replacers !== replacers || board.rules !== rules;
}

/** What its abilities have left behind stays. Only that knows `since` when it is there. */
function withoutAbilitiesOf<Entry extends Active<unknown>>(
  list: readonly Entry[],
  id: ObjectId,
): readonly Entry[] {
  let kept = list;
  for (const entry of list)
    if (entry.frame.source === id && entry.frame.since === 0) kept = without(kept, entry);
  return kept;
}
