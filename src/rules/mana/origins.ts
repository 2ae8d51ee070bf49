/** What kind of source mana came from. It is noted only in a game with a card that asks. */
import type { ManaOrigin } from '../../model/definition/index.ts';
import { contains } from '../../model/definition/walk.ts';
import { Supertype, Type, type Characteristics } from '../../state/characteristics.ts';
import { ASKS_MANA_ORIGIN } from '../../state/command.ts';
import { joined, NONE } from '../../state/lists.ts';
import type { GameObject } from '../../state/objects.ts';
import { memoize } from '../memo.ts';
import { Rules } from '../rules.ts';

const SUBTYPES: readonly ManaOrigin[] = ['Treasure', 'Cave', 'Desert'];

/** `source` is as it is, or last was, when the mana is added (CR 106.3). */
export function originsOf(game: Rules, source: GameObject | undefined): readonly ManaOrigin[] {
  if (!(game.state.graveyardHears & ASKS_MANA_ORIGIN) || source === undefined) return NONE;
  const { types, supertypes, subtypes } = game.traits(source);
  const origins = SUBTYPES.filter((subtype) => subtypes.includes(subtype));
  if (types & Type.Artifact) origins.push('artifact');
  if (types & Type.Creature) origins.push('creature');
  if (supertypes & Supertype.Snow) origins.push('snow');
  return origins;
}

const asksOrigin = memoize((text: Characteristics['text']) =>
  contains(text.abilities, (node) => 'origin' in node),
);

/** Whether a card in sight can tell mana by its origin. A question must not give away any other. */
export function isOriginSeen(game: Rules): boolean {
  if (!(game.state.graveyardHears & ASKS_MANA_ORIGIN)) return false;
  return joined(game.stack, game.battlefield).some((id) =>
    asksOrigin(game.traits(game.object(id)).text),
  );
}
