/** Derives the board: one pass through the layers, and then the indexes of what is in force. */
import { NO_OBJECT, type ObjectId, type PlayerId } from '../../model/ids.ts';
import { Keyword, Type } from '../../state/characteristics.ts';
import { makeFrame, type Frame } from '../../state/frame.ts';
import { appended } from '../../state/lists.ts';
import { Flag, hasFlag, type GameObject } from '../../state/objects.ts';
import type { DelayedTrigger } from '../../state/state.ts';
import { Zone } from '../../state/zones.ts';
import { abilitiesOf, type AbilitySet } from '../abilities/ability-set.ts';
import { RuleKind } from '../abilities/rule-kinds.ts';
import { loadLasting, nameOfRule, type Rule } from '../abilities/statics.ts';
import { hasSpecialActions } from '../casting/special-actions.ts';
import { inherentTriggers } from '../designations/inherent.ts';
import type { Replacer } from '../replacement/replacers.ts';
import type { Rules } from '../rules.ts';
import { loadTrigger, type Trigger } from '../triggers/load.ts';
import { Board } from './board.ts';
import { counterReplacers } from './counters.ts';
import type { Applying } from './modifiers.ts';
import { applyLayers, Pass } from './pass.ts';

/** CR 113.6, 114.4: in the command zone an emblem's abilities function, and a card's do not. */
export function sourcesInForce(game: Rules): readonly ObjectId[] {
  const command = game.zone(Zone.Command);
  if (command.length === 0) return game.battlefield;
  return [...game.battlefield, ...command.filter((id) => hasFlag(game.object(id), Flag.Emblem))];
}

/** `entering` is a permanent that the layers apply to although it is not on the battlefield (CR 614.12). */
export function deriveBoard(game: Rules, entering: GameObject | null = null): Board {
  game.work.layerPasses++;
  const board = new Board();
  // Effects read the board as the layers before theirs have left it.
  game.indexes.board = board;
  const lasting = indexLastingEffects(game, board);
  const sources =
    entering === null ? sourcesInForce(game) : appended(sourcesInForce(game), entering.id);

  if (lasting.length > 0 || needLayers(game, sources))
    applyLayers(new Pass(game, board, entering), sources, lasting);
  for (const id of sources) {
    const object = game.object(id);
    const traits = game.traits(object);
    const abilities = abilitiesOf(traits);
    if (!abilities.passive) indexAbilities(board, abilities, game.frameOf(object));
    board.hasAttackables ||= (traits.types & ATTACKABLE) !== 0;
    board.awaitsStack ||= (traits.types & Type.Battle) !== 0;
    // CR 303.4c: what an Aura may enchant can change, as when a tapped creature untaps.
    board.reads |= abilities.enchantReads;
    board.watched |= traits.keywords & WATCHED;
    if (hasSpecialActions(object, traits) && board.activators.at(-1) !== id)
      board.activators.push(id);
    for (const { counter } of object.counters) {
      for (const replacer of counterReplacers(counter))
        addReplacer(board, replacer, game.frameOf(object));
    }
  }
  const { players } = game.state;
  for (let seat = 0; seat < players.length; seat++) {
    for (const ability of inherentTriggers(players[seat]!)) {
      addTrigger(board, loadTrigger(ability), makeFrame(NO_OBJECT, seat as PlayerId), null);
    }
  }
  for (const delayed of game.state.delayed) {
    addTrigger(board, loadTrigger(delayed.ability), delayed.frame, delayed);
  }
  return board;
}

export const ATTACKABLE = Type.Planeswalker | Type.Battle;

export const WATCHED =
  Keyword.Phasing |
  Keyword.Daybound |
  Keyword.Nightbound |
  Keyword.Ascend |
  Keyword.StartYourEngines;

function needLayers(game: Rules, sources: readonly ObjectId[]): boolean {
  for (const id of sources) {
    const { counters, controller, defaultController, base } = game.object(id);
    if (counters.length > 0 || controller !== defaultController) return true;
    if (abilitiesOf(base).modifiers.length > 0) return true;
  }
  return false;
}

/** Indexes the effects of resolved spells and abilities, and returns those that the layers take. */
export function indexLastingEffects(game: Rules, board: Board): Applying[] {
  const modifiers: Applying[] = [];
  for (const effect of game.state.effects) {
    const loaded = loadLasting(effect.static);
    const { frame, timestamp, affected, measured } = effect;
    if (typeof effect.until === 'object') {
      // The untap step looks for its own effects.
      if ('untapOf' in effect.until) continue;
      board.hasConditionalEffects = true;
    }
    if (loaded.is === 'rule') addRule(board, loaded, frame);
    else if (loaded.is === 'replacer') addReplacer(board, loaded, frame);
    else modifiers.push({ modifier: loaded, frame, timestamp, affected, measured });
  }
  return modifiers;
}

export function indexAbilities(board: Board, abilities: AbilitySet, frame: Frame): void {
  if (abilities.activatesIn & (1 << Zone.Battlefield)) board.activators.push(frame.source);
  board.isOpenToAll ||= abilities.isOpenToAll;
  board.awaitsStack ||= abilities.finalChapter > 0;
  for (const trigger of abilities.triggers) addTrigger(board, trigger, frame, null);
  for (const replacer of abilities.replacers) addReplacer(board, replacer, frame);
  for (const rule of abilities.rules) addRule(board, rule, frame);
}

function addTrigger(
  board: Board,
  rule: Trigger,
  frame: Frame,
  delayed: DelayedTrigger | null,
): void {
  board.triggers.push({ rule, frame, delayed });
  board.hears |= rule.hears;
  board.copiesMana ||= rule.copiesMana;
  board.looksBack |= rule.looksBack;
  board.hasStateTriggers ||= rule.state !== null;
  board.hasSourcelessTriggers ||= delayed !== null || frame.source === NO_OBJECT;
}

function addReplacer(board: Board, rule: Replacer, frame: Frame): void {
  board.replacers.push({ rule, frame });
  board.replaces |= rule.pattern.bits;
}

function addRule(board: Board, rule: Rule, frame: Frame): void {
  board.rules.push({ rule, frame });
  board.ruleKinds |= rule.kind;
  board.repricesSpells ||= rule.kind === RuleKind.Cost;
  board.hastensSpells ||= rule.kind === RuleKind.Flash;
  const name = nameOfRule(rule);
  if (name === undefined) return;
  board.named = appended(board.named, name);
  board.barsAbilities ||= name === 'cantActivate' || name === 'cantActivateButMana';
  board.repricesAbilities ||= name === 'abilityCost';
  board.repricesSpells ||= name === 'anyMana';
}
