/** Builds a scenario's starting position. */
import { nameKey } from '../cards/index.ts';
import type { CardDefinition } from '../model/definition/index.ts';
import { contains } from '../model/definition/walk.ts';
import { NO_OBJECT, slotOf, type Entity, type ObjectId } from '../model/ids.ts';
import { abilitiesOf } from '../rules/abilities/ability-set.ts';
import { setAside } from '../rules/added-zones.ts';
import { Aspect } from '../rules/aspects.ts';
import { DISGUISED, FACE_DOWN, FACE_DOWN_IN_EXILE } from '../rules/faces.ts';
import { settleEffects } from '../rules/layers/settle.ts';
import { putOntoBattlefield } from '../rules/pipeline/commands.ts';
import { perform } from '../rules/pipeline/perform.ts';
import { place } from '../rules/pipeline/zone-change.ts';
import type { Option, Question } from '../rules/question.ts';
import type { Rules } from '../rules/rules.ts';
import type { CompiledRuleset } from '../rules/turn/ruleset.ts';
import { addCard, loadCard, makeCommander } from '../rules/turn/setup.ts';
import { Type } from '../state/characteristics.ts';
import type { Placement } from '../state/command.ts';
import { NONE } from '../state/lists.ts';
import { Flag, withCounters, type CounterPile, type GameObject } from '../state/objects.ts';
import { seedRandom } from '../state/random.ts';
import { makeState, Stage, type GameState } from '../state/state.ts';
import { parseZone, Zone } from '../state/zones.ts';
import { AnswerQueue } from './answers/queue.ts';
import { Hands, type Journal } from './by-hand/hands.ts';
import { splitCount, type Lot, type SetupCards } from './cards.ts';
import {
  isSeatAmong,
  playerAt,
  seatOf,
  type FaceDown,
  type PlayerZone,
  type Scenario,
  type Setup,
} from './format/scenario.ts';
import { joinCombat, keepOnTop, linkToExiler } from './links.ts';
import { activatedAbilities } from './naming/ability-text.ts';
import { invalid, Problem } from './problems.ts';
import { placeOfStep, ScenarioGame } from './scenario-game.ts';
import { setUpStack } from './setup-stack.ts';

const PERMANENT_KEYS = [
  'tapped',
  'sick',
  'damage',
  'attachedTo',
  'attacking',
  'transformed',
  'token',
  'chosen',
] as const;

/** Where a card is made, if that is not the zone that it is listed in. */
const FIRST_ZONES: Partial<Record<Lot['zone'], Zone>> = {
  battlefield: Zone.Nowhere,
  stack: Zone.Hand,
  command: Zone.Command,
  sideboard: Zone.Command,
};

/** One card of a lot. */
interface Piece {
  readonly lot: Lot;
  id: ObjectId;
}

/** The position before state-based actions are first checked. */
export function setUpTable(
  scenario: Scenario,
  cards: SetupCards,
  ruleset: CompiledRuleset,
  journal: Journal,
): ScenarioGame {
  const { setup, strict } = scenario;
  for (const lot of cards.lots) checkLot(lot, cards.players);
  const state = startingState(scenario, cards.players, ruleset);
  const pieces = addCards(state, cards.lots);
  const glossary = {
    labels: labelsOf(pieces),
    wordings: cards.wordings,
    activated: activatedAbilities(cards.lots.map(({ definition }) => withPrinting(definition))),
  };
  const table = new ScenarioGame(state, ruleset, glossary, new AnswerQueue(), strict);
  table.queue.addForEach(setup.answers, ['setup', 'answers']);
  const { game } = table;

  const permanents = pieces.filter(({ lot }) => lot.zone === 'battlefield');
  for (const piece of pieces) if (piece.lot.zone !== 'battlefield') putInZone(game, piece);
  setUpPlayers(game, setup);
  for (const player of game.apnap()) keepOnTop(game, player, setup[seatOf(player)]?.onTop, journal);
  ruleset.extension?.start(game);
  // Modules hear no more of the setup than cards do.
  const { observer } = game;
  game.observer = null;
  for (const piece of permanents) enter(table, piece);
  for (const piece of permanents) attachToHost(table, piece);
  for (const { lot, id } of pieces) linkToExiler(table, lot, id);
  const hands = new Hands(table, cards.pool, journal, game.state.active);
  hands.hold(setup.byHand, ['setup', 'byHand']);
  forgetEntering(game, permanents);
  for (const { lot, id } of permanents) joinCombat(table, lot, id);
  const spells = pieces.filter(({ lot }) => lot.zone === 'stack');
  setUpStack(hands, setup.stack, new Map(spells.map(({ lot, id }) => [lot.entry, id])));
  if (setup.priority !== undefined) state.priority = playerAt(setup.priority);
  if (setup.beginning) {
    if (game.stack.length > 0)
      throw invalid('a step begins with an empty stack (CR 500.2)', ['setup', 'beginning']);
    state.stage = Stage.BeginStep;
    table.isPaused = true;
  }
  game.observer = observer;
  return table;
}

function checkLot({ zone, entry, definition, player, count, path }: Lot, players: number): void {
  if (zone === 'stack' && count !== 1) throw invalid('each spell needs an entry of its own', path);
  if (entry.faceDown && zone !== 'battlefield' && (zone !== 'exile' || entry.faceDown !== true)) {
    throw invalid('"faceDown" is for a permanent or, as true, for a card in exile', path);
  }
  if (entry.faceDown && entry.transformed) {
    throw invalid('a face-down permanent is not transformed (CR 712.15a)', path);
  }
  const misplaced = PERMANENT_KEYS.find((key) => entry[key]);
  if (zone !== 'battlefield' && misplaced !== undefined) {
    throw invalid(`"${misplaced}" is only for a permanent`, path);
  }
  const isShared = zone === 'battlefield' || zone === 'exile';
  if (!isShared && (entry.owner ?? seatOf(player)) !== seatOf(player)) {
    throw invalid(`a ${zone} holds only its own player's cards (CR 400.3)`, path);
  }
  if (entry.transformed && definition.faces.length < 2) {
    throw invalid(`${definition.name} has no back face`, path);
  }
  if (entry.exiledWith !== undefined && zone !== 'exile') {
    throw invalid('"exiledWith" is only for a card in exile', path);
  }
  if (entry.as !== undefined && isSeatAmong(players, entry.as)) {
    throw invalid(`${entry.as} is a player, so it cannot be a label`, path);
  }
}

function startingState(
  { setup, seed }: Scenario,
  players: number,
  ruleset: CompiledRuleset,
): GameState {
  const { name: rules, players: seats, startingLife, steps } = ruleset.definition;
  if (players < seats.min || players > seats.max) {
    throw invalid(`the ruleset "${rules}" is for ${seats.min} to ${seats.max} players`, ['setup']);
  }
  const state = makeState(players, startingLife, seedRandom(seed));
  state.turn = setup.turn;
  state.active = state.rotation = state.priority = playerAt(setup.active);
  state.step = placeOfStep(ruleset, setup.step);
  state.resumeStep = state.step + 1;
  state.stage = steps[state.step]!.actions ? Stage.Settle : Stage.EndStep;
  return state;
}

function addCards(state: GameState, lots: readonly Lot[]): Piece[] {
  const pieces = lots.flatMap((lot) =>
    Array.from({ length: lot.count }, (): Piece => ({ lot, id: NO_OBJECT })),
  );
  // A search offers only the oldest card of each name, so that must be the labelled one.
  const goesFirst = ({ lot }: Piece): number => Number(lot.zone === 'library' && 'as' in lot.entry);
  for (const piece of pieces.toSorted((a, b) => goesFirst(b) - goesFirst(a))) {
    const { definition, entry, player, zone } = piece.lot;
    const owner = entry.owner === undefined ? player : playerAt(entry.owner);
    const from = FIRST_ZONES[zone] ?? parseZone(zone as PlayerZone);
    piece.id = addCard(state, loadCard(definition), owner, from);
    if (zone === 'sideboard')
      state.objects[slotOf(piece.id)] = setAside(state.objects[slotOf(piece.id)]!);
    if (zone !== 'command' && !entry.commander) continue;
    if (state.players[owner]!.partner >= 0)
      throw invalid('a player has at most two commanders (CR 702.124g)', piece.lot.path);
    makeCommander(state, piece.id, definition, owner);
  }
  return pieces;
}

function labelsOf(pieces: readonly Piece[]): Map<string, number[]> {
  const labels = new Map<string, number[]>();
  for (const { lot, id } of pieces) {
    if (lot.entry.as === undefined) continue;
    const key = nameKey(lot.entry.as);
    labels.set(key, [...(labels.get(key) ?? []), slotOf(id)]);
  }
  return labels;
}

/** The printing adds the mana abilities of basic land types. */
function withPrinting(definition: CardDefinition): object {
  return [definition, loadCard(definition).printing.front.text.abilities];
}

function pilesOf(counters: Record<string, number>, timestamp: number): readonly CounterPile[] {
  let piles: readonly CounterPile[] = NONE;
  for (const [counter, count] of Object.entries(counters)) {
    if (count > 0) piles = withCounters(piles, counter.toLowerCase(), count, timestamp);
  }
  return piles;
}

function putInZone(game: Rules, { lot, id }: Piece): void {
  const card = game.edit(id, Aspect.Zones);
  card.counters = pilesOf(lot.entry.counters ?? {}, card.timestamp);
  if (card.zone === Zone.Hand) card.knownBy = 1 << card.owner;
  if (lot.entry.faceDown) {
    // CR 406.3a.
    card.base = FACE_DOWN_IN_EXILE;
    card.flags |= Flag.FaceDown;
    card.knownBy = 1 << card.owner;
  }
  // A library is written from the top down.
  place(game, card, card.zone === Zone.Library ? Infinity : 0);
}

function setUpPlayers(game: Rules, setup: Setup): void {
  for (const player of game.apnap()) {
    const { life, poison = 0, counters, mana = [], landsPlayed = 0 } = setup[seatOf(player)] ?? {};
    const draft = game.editPlayer(player, Aspect.Life);
    draft.life = life ?? draft.life;
    draft.counters = pilesOf({ poison, ...counters }, 0);
    draft.landsPlayed = landsPlayed;
    draft.pool = mana.map((type) => ({ type, restriction: null }));
  }
}

/** It goes through the pipeline for its counters and its "as this enters" choices. */
function enter(table: ScenarioGame, piece: Piece): void {
  const { game } = table;
  const { entry, player, definition, path } = piece.lot;
  const card = game.edit(piece.id, Aspect.Other);
  const { back } = card.printing;
  const namesBack = back !== null && nameKey(splitCount(entry.card).name) === nameKey(back.name);
  if (back !== null && (entry.transformed ?? namesBack)) {
    card.base = back;
    card.flags |= Flag.Transformed;
  }
  if (entry.token) card.flags |= Flag.Token;
  const entering = putOntoBattlefield(card, player, 'setup');
  // Any host keeps an Aura from asking for one. Its own may not be there yet.
  entering.placement!.attachTo = card.id;
  if (entry.faceDown) turnOver(entering.placement!, card, entry.faceDown);
  try {
    const script = (question: Question): Option | undefined =>
      chosenOption(question, entry.chosen) ??
      takeCounters(question, entry.counters) ??
      decline(game, question);
    table.answerer.following(script, () => perform(game, [entering]));
  } catch (error) {
    if (error instanceof Problem) error.path ??= path;
    throw error;
  }
  if (!entering.done || entering.after?.zone !== Zone.Battlefield) {
    throw invalid(`${definition.name} cannot be put onto the battlefield`, path);
  }
  piece.id = entering.after.id;
  const permanent = game.edit(piece.id, Aspect.Board);
  permanent.attachedTo = NO_OBJECT;
  permanent.flags = (permanent.flags & ~Flag.Tapped) | (entry.tapped ? Flag.Tapped : 0);
  if (entry.faceDown) permanent.knownBy = 1 << player;
  permanent.damage = entry.damage ?? 0;
  if (entry.counters) permanent.counters = pilesOf(entry.counters, permanent.timestamp);
}

/** CR 701.40a, 701.58a, 702.168a, 708.2a. */
function turnOver(placement: Placement, card: GameObject, how: FaceDown): void {
  const { alternatives } = abilitiesOf(card.printing.front);
  const isDisguised =
    how === true && alternatives.some((one) => one.definition.guise === 'disguised');
  placement.face = isDisguised || how === 'cloaked' ? DISGUISED : FACE_DOWN;
  placement.flags = Flag.FaceDown;
  if (how !== true) placement.marks = ['manifested'];
}

function chosenOption({ kind, options }: Question, chosen?: string): Option | undefined {
  if (kind !== 'option' || chosen === undefined) return undefined;
  const option = options.find(({ value }) => nameKey(String(value)) === nameKey(chosen));
  if (option === undefined) throw invalid(`"${chosen}" cannot be chosen for this permanent`);
  return option;
}

/** An entry's counters replace any others, so of a choice such as riot's they are all that is left. */
function takeCounters(
  { kind, effects, options }: Question,
  counters: object | undefined,
): Option | undefined {
  const addsCounters =
    effects.length === 1 && effects[0]!.effect === 'enter' && 'counters' in effects[0]!;
  return kind === 'confirm' && addsCounters && counters ? options.at(-1) : undefined;
}

/** The entry says whether a permanent is tapped, so what only decides that is not asked. */
function decline(game: Rules, question: Question): Option | undefined {
  const [first] = question.options;
  if (question.kind === 'replacement') return first;
  if (question.kind !== 'confirm') return undefined;
  const isLand = ((game.find(question.source)?.base.types ?? 0) & Type.Land) !== 0;
  const copies =
    question.reason === 'replace' || contains(question.effects, (node) => 'copyOf' in node);
  return isLand && !copies ? first : undefined;
}

function attachToHost({ game, names }: ScenarioGame, { lot, id }: Piece): void {
  const name = lot.entry.attachedTo;
  if (name === undefined) return;
  const others: Entity[] = [...game.apnap(), ...game.battlefield.filter((other) => other !== id)];
  const [host] = names.matching(name, others);
  if (host === undefined) throw invalid(`there is no permanent "${name}" to attach to`, lot.path);
  game.edit(id, Aspect.Board).attachedTo = host;
}

/** Everything was there before this turn, except for what is summoning sick (CR 302.6). */
function forgetEntering(game: Rules, permanents: readonly Piece[]): void {
  const { state } = game;
  state.triggered = state.history = state.lastKnown = state.uses = NONE;
  // What an Aura takes control of changes hands now, before the turn begins.
  game.changed(Aspect.Board);
  settleEffects(game);
  const order = game.apnap();
  for (const [place, player] of order.entries()) {
    const draft = game.editPlayer(player, Aspect.Board);
    draft.turnBegan = draft.upkeepBegan = game.tick();
    // The players have taken the turns so far in order, up to the active one.
    const turnsAgo = (order.length - place) % order.length;
    draft.turns = Math.max(0, Math.ceil((state.turn - turnsAgo) / order.length));
  }
  for (const { lot, id } of permanents) {
    if (lot.entry.sick && game.find(id)) game.edit(id, Aspect.Board).controlledSince = game.tick();
  }
  game.indexes.unsettled = true;
}
