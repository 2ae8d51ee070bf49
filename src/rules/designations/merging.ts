/**
 * CR 712.4, 730: a melded or a merged permanent is the object of one of its cards. The others wait in
 * no zone, and go where it goes.
 */
import { serialOf, type ObjectId } from '../../model/ids.ts';
import type { Command } from '../../state/command.ts';
import { NONE } from '../../state/lists.ts';
import { Flag, hasFlag, type GameObject } from '../../state/objects.ts';
import { Zone } from '../../state/zones.ts';
import { chooseOption } from '../choices.ts';
import { move } from '../pipeline/commands.ts';
import { wordOption } from '../question.ts';
import type { Rules } from '../rules.ts';

/** Each of these marks ends in the id of a component. */
export const MELDED_WITH = '#melded with ';
export const MERGED_WITH = '#merged with ';

/** The other cards and tokens that the permanent consists of. */
export function componentsOf(game: Rules, { memory }: GameObject): readonly GameObject[] {
  if (memory.marks.length === 0) return NONE;
  return memory.marks.flatMap((mark) => {
    const prefix = [MELDED_WITH, MERGED_WITH].find((one) => mark.startsWith(one));
    return (prefix && game.find(Number(mark.slice(prefix.length)) as ObjectId)) || [];
  });
}

export function timesMutated(permanent: GameObject | undefined): number {
  return permanent?.memory.marks.filter((mark) => mark.startsWith(MERGED_WITH)).length ?? 0;
}

/** The permanent that a card in no zone is a component of. */
export function wholeOf(game: Rules, card: GameObject): GameObject | undefined {
  if (card.zone !== Zone.Nowhere) return undefined;
  const permanents = game.battlefield.map((id) => game.object(id));
  return permanents.find((permanent) => componentsOf(game, permanent).includes(card));
}

/** CR 712.21, 730.3, 730.3d: a move for each component, to where the permanent goes. */
export function movesOfComponents(game: Rules, leaving: Command): Command[] {
  const permanent = game.object(leaving.subject as ObjectId);
  const moves = componentsOf(game, permanent).map((component) => {
    const command = move(component, leaving.to, leaving.detail);
    command.position = leaving.position;
    command.placement = leaving.placement && { ...leaving.placement, followUps: NONE };
    return command;
  });
  return [leaving, ...moves];
}

/** CR 712.21a, 730.3a: the owner orders the cards that go to a library, from the first to be put there. */
export function inChosenOrder(game: Rules, moves: readonly Command[]): readonly Command[] {
  const cardOf = ({ subject }: Command): GameObject => game.object(subject as ObjectId);
  const open = moves.filter((one) => one.to === Zone.Library && isCard(cardOf(one)));
  if (open.length < 2) return moves;
  const ordered = moves.filter((one) => !open.includes(one));
  const { id: source, owner: player } = cardOf(moves[0]!);
  while (open.length > 0) {
    const byName = new Map(open.map((one) => [cardOf(one).printing.front.name, one]));
    const options = [...byName].map(([name, one]) => wordOption(name, one));
    const next = chooseOption(game, { player, reason: 'order', source }, options);
    ordered.push(...open.splice(open.indexOf(next), 1));
  }
  return ordered;
}

/** Whether a card represents the object, whatever lies on top of it. */
export function isCard(object: GameObject): boolean {
  return hasFlag(object, Flag.NotCard) === hasFlag(object, Flag.TokenSwapped);
}

/** CR 712.21c, 730.3c: with each card that was such a permanent, the cards that arrived right after it. */
export function withComponents(game: Rules, cards: readonly GameObject[]): GameObject[] {
  return cards.flatMap((card) => {
    const found = [card];
    for (const id of card.cameFrom === Zone.Battlefield ? game.zone(card.zone, card.owner) : NONE) {
      const other = game.object(id);
      const isNext = serialOf(id) === serialOf(found.at(-1)!.id) + 1;
      if (isNext && other.cameFrom === Zone.Nowhere) found.push(other);
    }
    return found.filter((one) => one === card || !hasFlag(one, Flag.NotCard));
  });
}
