/** CR 607.2d: "the chosen color" in a granted keyword is the choice of whatever grants it. */
import type { Ability, Selector } from '../../model/definition/index.ts';
import { contains, type DefinitionNode } from '../../model/definition/walk.ts';
import { NO_OBJECT } from '../../model/ids.ts';
import { COLORS } from '../../model/words.ts';
import { follow, type Frame } from '../../state/frame.ts';
import { NONE } from '../../state/lists.ts';
import { loadSelector } from '../references/selectors.ts';
import { existing } from '../references/subjects.ts';
import { Rules } from '../rules.ts';

/** The choice that the abilities read, as a word; `null` if they read none. */
export function loadGrantedChoice(
  abilities: readonly Ability[],
): ((frame: Frame) => string) | null {
  // CR 201.5a: the name of what grants an ability means just that object.
  if (contains(abilities, (node) => node.select === 'giver'))
    return (frame) => String(follow(frame, frame.source));
  if (!contains(abilities, (node) => node.test === 'chosen' || node.select === 'chosenPlayer'))
    return null;
  const readsColor = contains(
    abilities,
    (node) => node.test === 'chosen' && node.quality === 'color',
  );
  return (frame) =>
    readsColor ? (COLORS[31 - Math.clz32(frame.chosenColor)] ?? '') : frame.chosenType;
}

/** The one object that the granted abilities refer to, as it is now. */
export function loadAbout(about: Selector): (game: Rules, frame: Frame) => string {
  const { select } = loadSelector(about);
  return (game, frame) => String(existing(game, frame, select(game, frame))[0]?.id ?? NO_OBJECT);
}

/** Ids differ from game to game, so what was made for them must not pile up. */
const MOST_KEPT = 64;

/** The abilities with a choice written into them. With no choice there are none (CR 607.5a). */
export function specialiser(abilities: readonly Ability[]): (choice: string) => readonly Ability[] {
  const made = new Map<string, readonly Ability[]>();
  return (choice) => {
    const fill = (_: string, node: DefinitionNode | undefined): unknown => {
      if (node?.select === 'giver') return { select: 'giver', id: Number(choice) };
      if (node?.select === 'chosenPlayer') return { select: 'giver', id: Number(choice) };
      if (node?.test !== 'chosen') return node;
      if (node.quality === 'cardType') return { test: 'type', type: choice };
      return node.quality === 'color'
        ? { test: 'color', color: choice }
        : { test: 'subtype', subtype: choice };
    };
    if (made.size > MOST_KEPT) made.clear();
    if (choice === '') return NONE;
    if (!made.has(choice))
      made.set(choice, JSON.parse(JSON.stringify(abilities, fill)) as Ability[]);
    return made.get(choice)!;
  };
}
