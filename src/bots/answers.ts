/** Look-ups in a view, and names for answers that hold in every world. */
import type { Action, Handle } from '../model/decisions.ts';
import type { ObjectView, View } from '../model/view.ts';
import type { ZoneName } from '../model/words.ts';

export interface Located {
  readonly object: ObjectView;
  readonly zone: ZoneName;
}

export function locate(view: View, id: Handle): Located | undefined {
  const within = (zone: ZoneName, objects: readonly ObjectView[]): Located | undefined => {
    const object = objects.find((one) => one.id === id);
    return object && { object, zone };
  };
  let found = within('battlefield', view.battlefield) ?? within('stack', view.stack);
  for (const { hand, graveyard } of view.players)
    found ??= within('hand', hand) ?? within('graveyard', graveyard);
  found ??= within('exile', view.exile) ?? within('command', view.command);
  return (
    found ??
    within(
      'library',
      view.players.flatMap(({ library }) => library.map(({ card }) => card)),
    )
  );
}

export function objectOf(view: View, action: Action): ObjectView | undefined {
  return 'object' in action ? locate(view, action.object)?.object : undefined;
}

/** Handles differ between worlds, so an object goes by its name and state. */
export function keyOfAnswer(view: View, action: Action): string {
  const { controller, tapped, sick, power, damage, blocking, attacking } =
    objectOf(view, action) ?? {};
  const state = [controller, tapped, sick, power, damage, blocking, attacking?.blocked];
  const words = Object.values('object' in action ? { ...action, object: '' } : action);
  return `${words.join()} ${state.join()}`;
}
