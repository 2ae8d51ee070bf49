/** Whom each player attacked during their last turn, which is kept in marks of the rules' own. */
import { isPlayer, type PlayerId } from '../../model/ids.ts';
import { Kind } from '../../state/command.ts';
import { distinct } from '../../state/lists.ts';
import { Aspect } from '../aspects.ts';
import type { Rules } from '../rules.ts';

/** Among the kinds that a game remembers, where no event has it: a card asks about such attacks. */
export const LAST_ATTACKS = Kind.Draws;

const ATTACKED = '#attacked ';

/** As the active player's turn ends. An attack on a planeswalker is none on its controller (CR 508.3e). */
export function noteLastAttacks(game: Rules): void {
  const { active, history } = game.state;
  const attacked = history
    .filter(({ kind, source }) => kind === Kind.Attack && isPlayer(source))
    .map(({ source }) => `${ATTACKED}${source}`);
  const others = game.player(active).marks.filter((mark) => !mark.startsWith(ATTACKED));
  game.editPlayer(active, Aspect.Board).marks = [...others, ...distinct(attacked)];
}

export function attackedLastTurn(game: Rules, attacker: PlayerId, defender: PlayerId): boolean {
  return game.player(attacker).marks.includes(`${ATTACKED}${defender}`);
}
