/** Whom each player attacked during their last turn and their last combat, which is kept in marks of the rules' own. */
import { isPlayer, type ObjectId, type PlayerId } from '../../model/ids.ts';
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

const IN_COMBAT = '#last combat ';

/** As the declare attackers step ends, so that until then the marks are of the combat before. */
export function noteLastCombat(game: Rules): void {
  const { active, history } = game.state;
  const declared = history.filter(
    ({ kind, subject }) =>
      kind === Kind.Attack && game.state.attacks.some(({ creature }) => creature === subject),
  );
  // A creature that also attacked in an earlier combat of this turn has several events.
  const defenders = new Map(declared.map(({ subject, source }) => [subject, source]));
  const marks = [...defenders].map(([creature, defender]) => `${IN_COMBAT}${creature} ${defender}`);
  const others = game.player(active).marks.filter((mark) => !mark.startsWith(IN_COMBAT));
  game.editPlayer(active, Aspect.Board).marks = [...others, ...marks];
}

export function attackedLastCombat(
  game: Rules,
  player: PlayerId,
  creature: ObjectId,
  defender: PlayerId,
): boolean {
  return game.player(player).marks.includes(`${IN_COMBAT}${creature} ${defender}`);
}
