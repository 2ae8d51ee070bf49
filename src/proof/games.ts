/** The setups of scenarios, as games to play on from. */
import { Game } from '../engine/game.ts';
import { restore, snapshotOf } from '../engine/position.ts';
import { InputError } from '../model/errors.ts';
import { isForgePuzzle, parseForgePuzzle } from './forge/puzzle.ts';
import { parseDocuments } from './format/documents.ts';
import { parseScenario } from './format/schema.ts';
import { Problem } from './problems.ts';
import { Assumptions, layOut, placeIn, type Supplies } from './source.ts';

/** The steps play no part. Throws an `InputError` that names the line at fault. */
export function gamesOf(text: string, options: Supplies & { file?: string }): Game[] {
  const file = options.file ?? 'The scenario text';
  const sources = isForgePuzzle(text, file)
    ? [parseForgePuzzle(text, file, options.cards)]
    : parseDocuments(text, file);
  return sources.map((source) => {
    try {
      const scenario = { ...parseScenario(source.read()), steps: undefined };
      const { state, ruleset } = layOut(scenario, options, new Assumptions(source)).table.game;
      state.quick = false;
      return Game.at({ ruleset }, restore({ ruleset }, snapshotOf(state), [], null));
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      const place = placeIn(options.file, source.lineOf(error.path ?? []));
      throw new InputError(`${place}: ${error.message}.`);
    }
  });
}
