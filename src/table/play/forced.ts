/**
 * The engine does not ask a question that has one answer. A player must still see what a spell would
 * target or cost them before it is too late to cancel, so the table asks.
 */
import type { Action } from '../../model/decisions.ts';
import type { GameEvent, ObjectView, View } from '../../model/view.ts';
import { listed } from '../draw/words.ts';
import { entityOf, isSameEntity, type Asking } from '../prompts/asking.ts';
import { previewPayment } from '../prompts/payment.ts';
import { onlyMakesMana } from '../prompts/priority.ts';
import type { EntityView, Prompt } from '../scene.ts';

/** What an answer would settle without a question. */
export interface Forced {
  targets: EntityView[];
  sacrificed: EntityView[];
  discarded: EntityView[];
}

export function entitiesOf({ targets, sacrificed, discarded }: Forced): EntityView[] {
  return [...targets, ...sacrificed, ...discarded];
}

function paidWith(events: readonly GameEvent[], cause: string, among: ObjectView[]): EntityView[] {
  // A Treasure, or a card that is cycled, pays for its own ability.
  const sources = events.flatMap((event) => (event.type === 'activate' ? event.source.name : []));
  const moves = events
    .filter((event) => event.type === 'move')
    .filter((one) => one.cause === cause);
  return among
    .filter(({ name }) => !sources.includes(name))
    .filter(({ id, name }) =>
      moves.some(({ previous, card }) =>
        previous === null ? card?.name === name : previous === id,
      ),
    )
    .map(({ id }) => ({ object: id }));
}

/** The targets that the spell or ability has gained between two views. */
function newTargets(before: View, after: View, isBeginning: boolean): EntityView[] {
  const place = before.stack.length - (isBeginning ? 0 : 1);
  const earlier = before.stack[place]?.announced?.targets ?? [];
  return (after.stack[place]?.announced?.targets ?? []).slice(earlier.length);
}

/** `chosen` is what the player has picked or agreed to so far in this announcement. */
export function findForced(
  asking: Asking,
  actions: readonly Action[],
  chosen: readonly EntityView[],
): Forced | undefined {
  const { decision, view, game } = asking;
  const [first] = actions;
  if (first === undefined || first.type === 'cancel') return undefined;
  const isBeginning = decision.kind === 'priority' && ['cast', 'activate'].includes(first.type);
  if (!isBeginning && !decision.cancellable) return undefined;

  const trial = game.fork();
  const events = actions.flatMap((action) => trial.apply(view.viewer, action).events);
  const after = trial.view(view.viewer);
  const known = [...chosen, ...actions.map(entityOf)];
  const isNews = (entity: EntityView): boolean => !known.some((one) => isSameEntity(one, entity));
  const isOpponent = (entity: EntityView): boolean =>
    'player' in entity && entity.player !== view.viewer;
  const targets = onlyMakesMana(asking, first) ? [] : newTargets(view, after, isBeginning);
  // Unless the whole hand goes, the discard may be at random, and must not be shown beforehand.
  const hand = after.players[view.viewer]!.handSize === 0 ? view.players[view.viewer]!.hand : [];
  const forced = {
    targets: targets.filter((target) => isNews(target) && !isOpponent(target)),
    sacrificed: paidWith(events, 'sacrifice', view.battlefield).filter(isNews),
    discarded: paidWith(events, 'discard', hand).filter(isNews),
  };
  return entitiesOf(forced).length > 0 ? forced : undefined;
}

function describe(asking: Asking, { targets, sacrificed, discarded }: Forced): string {
  const { viewer } = asking.view;
  const nameOf = (entity: EntityView): string => asking.nameOf(entity);
  const asTarget = (entity: EntityView): string => {
    if ('player' in entity) return 'yourself';
    const isOwn = asking.object(entity.object)?.controller === viewer;
    return isOwn ? `your own ${nameOf(entity)}` : nameOf(entity);
  };
  const sentences = [
    targets.length > 0 && `It can only target ${listed(targets.map(asTarget))}.`,
    sacrificed.length > 0 && `You would sacrifice ${listed(sacrificed.map(nameOf))}.`,
    discarded.length > 0 && `You would discard ${listed(discarded.map(nameOf))}.`,
  ];
  return sentences.filter(Boolean).join(' ');
}

/** Any answer but `cancel` agrees to all of it. `held` is the action that waits for that. */
export function askForced(asking: Asking, forced: Forced, held: Action, id: number): Prompt {
  const source = asking.decision.source ?? ('object' in held ? held : undefined);
  const choices = entitiesOf(forced).map((entity) => {
    const name = asking.nameOf(entity);
    const action: Action =
      'player' in entity ? { type: 'player', ...entity } : { type: 'object', ...entity, name };
    return asking.choice(action, name);
  });
  const hasTargets = forced.targets.length > 0;
  return {
    id,
    kind: hasTargets ? 'target' : 'choose',
    title: hasTargets ? 'Confirm the target' : 'Confirm the cost',
    detail: describe(asking, forced),
    source: (source && asking.card(source.object, source.name)) ?? null,
    shown: [],
    control: { type: 'pick', choices, others: [] },
    finish: { action: { type: 'done' }, label: 'Confirm' },
    picked: [],
    cancellable: true,
    isForced: true,
    canPayByHand: false,
    pays: asking.decision.kind === 'priority' ? previewPayment(asking.game, held) : [],
  };
}
