/** CR 106.4, 500.5: losing unspent mana, which an effect may replace. */
import type { StaticOf } from '../../model/definition/index.ts';
import type { PlayerId } from '../../model/ids.ts';
import { manaBit } from '../../model/mana.ts';
import type { ManaType } from '../../model/words.ts';
import { distinct } from '../../state/lists.ts';
import type { Mana } from '../../state/players.ts';
import { rulesOnPlayer } from '../abilities/statics.ts';
import { Aspect } from '../aspects.ts';
import { chooseOption } from '../choices.ts';
import { wordOption } from '../question.ts';
import type { Rules } from '../rules.ts';

export function loseUnspentMana(
  game: Rules,
  player: PlayerId,
  stays: (mana: Mana) => boolean,
): void {
  const { pool } = game.player(player);
  const type = pool.every(stays) ? undefined : typeInstead(game, player);
  game.editPlayer(player, Aspect.Mana).pool =
    type === undefined
      ? pool.filter(stays)
      : pool.map((mana) => (stays(mana) ? mana : { ...mana, type }));
}

/** CR 616.1: among several such effects, the player chooses. */
function typeInstead(game: Rules, player: PlayerId): number | undefined {
  const rules = rulesOnPlayer(game, 'convertsMana', player);
  if (rules.length === 0) return undefined;
  const types = distinct(
    rules.map(({ rule }) => (rule.definition as StaticOf<'rule'>).label as ManaType),
  );
  const options = types.map((type) => wordOption(`{${type}}`, manaBit(type)));
  return chooseOption(game, { player, reason: 'symbols', source: rules[0]!.frame.source }, options);
}
