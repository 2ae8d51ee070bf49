/** CR 106.4: adding mana to a pool. */
import type { EffectOf } from '../../model/definition/index.ts';
import type { PlayerId } from '../../model/ids.ts';
import { ALL_COLORS } from '../../model/mana.ts';
import { COLORS } from '../../model/words.ts';
import { Supertype } from '../../state/characteristics.ts';
import { Kind } from '../../state/command.ts';
import { copyFrame, type Frame } from '../../state/frame.ts';
import { bitsOf } from '../../state/lists.ts';
import type { Mana, Restriction } from '../../state/players.ts';
import { Aspect } from '../aspects.ts';
import { chooseOption, type Prompt } from '../choices.ts';
import { isHeard, note } from '../pipeline/perform.ts';
import { wordOption } from '../question.ts';
import { loadPlayers } from '../references/selectors.ts';
import type { Rules } from '../rules.ts';
import { isLandManaWatched, reportLandMana } from '../triggers/reports.ts';
import { originsOf } from './origins.ts';
import { isUndecided, withMana } from './pool.ts';
import { asProduced, loadOutput, symbolsOf, type Units } from './production.ts';

/** Mana of one colour is offered by the colour's name, and anything else by its symbols. */
export function describeMana(units: Units): string {
  const [type = 0] = units;
  const uniform = type & ALL_COLORS && units.every((unit) => unit === type);
  return uniform ? COLORS[31 - Math.clz32(type)]! : symbolsOf(units);
}

export function chooseUnits(game: Rules, prompt: Prompt, alternatives: readonly Units[]): Units {
  if (alternatives.length === 1) return alternatives[0]!;
  const options = alternatives.map((units) => wordOption(describeMana(units), units));
  return chooseOption(game, prompt, options);
}

function chooseType(game: Rules, prompt: Prompt, unit: number): number {
  return chooseUnits(
    game,
    prompt,
    bitsOf(unit).map((type) => [type]),
  )[0]!;
}

/** Tells observers of mana whose type is settled. */
export function noteMana(game: Rules, player: PlayerId, types: Units): void {
  if (types.length > 0 && isHeard(game, Kind.Note))
    note(game, `addMana ${symbolsOf(types)}`, player, player);
}

/**
 * While a player pays, the choice of a type waits until the mana is spent or left over. No card can
 * tell the difference unless it reads the colour, and the player is spared the question.
 */
function mayStayUndecided({ context }: Rules, player: PlayerId): boolean {
  return context.paying?.bill.player === player && context.produced?.isColorRead === false;
}

export function loadAddMana(effect: EffectOf<'addMana'>): (game: Rules, frame: Frame) => boolean {
  const players = loadPlayers(effect.player);
  const output = loadOutput(effect.mana);
  const { only, lasts } = effect;
  const effects = [effect];
  return (game, frame) => {
    for (const player of players(game, frame)) {
      const prompt = { player, reason: 'addMana', source: frame.source, effects };
      const source = game.recall(frame.source);
      const isChanged =
        game.context.produced?.isTapped === true && game.board.changesMana && source !== undefined;
      const alternatives = output(game, frame);
      let types = chooseUnits(
        game,
        prompt,
        isChanged ? asProduced(game, source, alternatives) : alternatives,
      );
      if (types.length === 0) continue;
      if (!mayStayUndecided(game, player))
        types = types.map((unit) => chooseType(game, prompt, unit));
      const restriction = only === undefined ? null : { only, frame: copyFrame(frame) };
      const isSnow =
        source !== undefined && (game.traits(source).supertypes & Supertype.Snow) !== 0;
      const origins = originsOf(game, source);
      const added = types.map((type) => makeMana(type, restriction, isSnow, lasts, origins));
      const draft = game.editPlayer(player, Aspect.Mana);
      draft.pool = withMana(draft.pool, added);
      const { produced } = game.context;
      if (produced?.isComplete === false) for (const type of types) produced.types |= type;
      if (produced === null && isLandManaWatched(game, source))
        reportLandMana(
          game,
          frame.source,
          player,
          types.reduce((mask, type) => mask | type, 0),
        );
      // For "that color" in the rest of the ability.
      frame.chosenColor = types[0]! & ALL_COLORS;
      noteMana(
        game,
        player,
        types.filter((_, index) => !isUndecided(added[index]!)),
      );
    }
    return true;
  };
}

function makeMana(
  type: number,
  restriction: Restriction | null,
  isSnow: boolean,
  lasts: Mana['lasts'],
  origins: readonly string[],
): Mana {
  if (!isSnow && lasts === undefined && origins.length === 0) return { type, restriction };
  return {
    type,
    restriction,
    ...(isSnow && { snow: true }),
    ...(lasts && { lasts }),
    ...(origins.length > 0 && { origins }),
  };
}
