/** Turns a scenario or one of Forge's puzzles into a game that can be played. */
import type { CardPool } from '../../cards/index.ts';
import { Game } from '../../engine/game.ts';
import { restore, snapshotOf } from '../../engine/position.ts';
import type { CardDefinition } from '../../model/definition/index.ts';
import { InputError } from '../../model/errors.ts';
import type { Ruleset } from '../../model/ruleset.ts';
import { isForgePuzzle, parseForgePuzzle } from '../../proof/forge/puzzle.ts';
import { findCards } from '../../proof/cards.ts';
import { parseDocuments } from '../../proof/format/documents.ts';
import { parseScenario } from '../../proof/format/schema.ts';
import { Problem } from '../../proof/problems.ts';
import { Assumptions, layOut, placeIn, type Source } from '../../proof/source.ts';
import type { CompiledRuleset } from '../../rules/turn/ruleset.ts';
import { copyPlayer } from '../../state/players.ts';
import { copyState, type GameState } from '../../state/state.ts';
import { inTablesWords } from '../decks/issues.ts';

export interface Opening {
  save: string;
  players: number;
  lastTurn: number;
  steps: string[];
  cards: CardDefinition[];
}

export function sourcesOf(text: string, file: string, cards: CardPool): Source[] {
  return isForgePuzzle(text, file)
    ? [parseForgePuzzle(text, file, cards)]
    : parseDocuments(text, file);
}

/** A game from a state between two segments, in which no priority is passed over and no hand is secret. */
export function gameAt(from: GameState, ruleset: CompiledRuleset, fullControl: boolean): Game {
  const state = copyState(from);
  state.quick = true;
  state.players.forEach((player, seat) => {
    state.players[seat] = Object.assign(copyPlayer(player), { alwaysAsked: true, fullControl });
  });
  return Game.at({ ruleset }, restore({ ruleset }, snapshotOf(state), [], null));
}

/** The scenario's steps are ignored. Throws an `InputError` that names the line at fault. */
export function openingOf(
  source: Source,
  file: string,
  cards: CardPool,
  ruleset?: Ruleset,
): Opening {
  try {
    const scenario = { ...parseScenario(source.read()), steps: undefined };
    const { game } = layOut(scenario, { cards, ruleset }, new Assumptions(source)).table;
    const { state } = game;
    const definitions = new Set(findCards(scenario, cards).lots.map((lot) => lot.definition));
    return {
      save: gameAt(state, game.ruleset, false).save(),
      players: state.players.length,
      lastTurn: Math.max(1, state.turn) + scenario.turns - 1,
      steps: game.ruleset.definition.steps.map(({ name }) => name),
      cards: [...definitions],
    };
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    throw inputErrorOf(error, source, file);
  }
}

export function inputErrorOf(
  { path = [], message }: Problem,
  source: Source,
  file: string,
): InputError {
  return new InputError(`${placeIn(file, source.lineOf(path))}: ${inTablesWords(message)}.`);
}

/** The person has the first seat. */
export function namesFor(players: number): string[] {
  const others = Array.from({ length: players - 1 }, (_, index) => {
    return players === 2 ? 'Opponent' : `Opponent ${index + 1}`;
  });
  return ['You', ...others];
}
