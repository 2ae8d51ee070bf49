/** Lights what the open prompt offers, and turns clicks on the board into answers. */
import { useMemo, useState } from 'react';
import type { Choice, Prompt, Scene } from '../../src/table/scene.ts';
import { answer, submit, useGame } from '../app/game.ts';
import type { Drop } from '../board/drag.tsx';
import { spotOf, type Mark, type Touch } from '../board/touch.ts';
import type { Opened } from '../board/windows.tsx';
import { useZoom } from '../cards/Zoom.tsx';
import {
  afterClick,
  afterDrop,
  begin,
  enlistAll,
  marksOf,
  type Declaration,
} from './declaration.ts';

const NOTHING: Declaration = { pairings: [], held: [] };

export interface Play {
  touch: Touch;
  declaration: Declaration;
  declare: (declaration: Declaration) => void;
  opened: Opened;
  open: (opened: Opened) => void;
}

export function choicesOn(prompt: Prompt | null, spot?: string): Choice[] {
  const control = prompt?.control;
  const all =
    control?.type === 'priority' ? control.plays : control?.type === 'pick' ? control.choices : [];
  return all.filter(({ on }) => on !== undefined && (spot ?? spotOf(on)) === spotOf(on));
}

function marksFor(prompt: Prompt | null, declaration: Declaration): Map<string, Mark> {
  if (prompt?.control.type === 'combat') return marksOf(prompt.control, declaration);
  const marks = new Map<string, Mark>();
  for (const entity of prompt?.picked ?? []) {
    marks.set(spotOf(entity), { look: 'chosen', words: 'chosen', tag: 'Chosen' });
  }
  const mark: Mark =
    prompt?.kind === 'priority'
      ? { look: 'lit', words: 'playable' }
      : { look: 'target', words: 'can be chosen' };
  for (const { on } of choicesOn(prompt)) marks.set(spotOf(on!), mark);
  return marks;
}

/** An ability may cost a sacrifice, and a finger cannot hover to read, so those get a second look. */
function isImmediate(
  { action, isPlainMana }: Choice,
  isPriority: boolean,
  finger: boolean,
): boolean {
  if (!isPriority || action.type === 'play') return true;
  if (action.type === 'cast') return !finger;
  return action.type === 'activate' && isPlainMana === true;
}

/**
 * A spell that is dropped on an opponent or on their card takes that as its target. One's own side is
 * where any card is dropped, so what lies there is never taken for a choice.
 */
async function playAt({ action }: Choice, { entity, seat }: Drop, viewer: number): Promise<void> {
  const isTaken = await submit({ type: 'act', action });
  const prompt = useGame.getState().scene?.prompt;
  if (!isTaken || entity === undefined || seat === viewer) return;
  if (prompt?.kind !== 'target' || !prompt.cancellable) return;
  const [target] = choicesOn(prompt, spotOf(entity));
  // Agreeing to one of several forced targets would agree to them all.
  const isOneOfForced = prompt.isForced === true && choicesOn(prompt).length > 1;
  if (target !== undefined && !isOneOfForced) answer({ type: 'act', action: target.action });
}

export function usePlay({ prompt, board }: Scene): Play {
  const control = prompt?.control;
  const [draft, setDraft] = useState<{ prompt: Prompt | null; declaration: Declaration }>();
  const [opened, open] = useState<Opened>(null);
  const hovered = useZoom(({ zoomed }) => zoomed?.anchor.dataset.spot);
  const declaration = useMemo(() => {
    if (control?.type !== 'combat') return NOTHING;
    return draft?.prompt === prompt ? draft.declaration : begin(control);
  }, [control, draft, prompt]);
  const declare = (next: Declaration): void => setDraft({ prompt, declaration: next });

  const plan = useMemo(() => {
    return control?.type === 'combat'
      ? { verb: control.verb, pairings: declaration.pairings }
      : null;
  }, [control, declaration]);

  const dragOf: Touch['dragOf'] = (card) => {
    if (control?.type === 'combat') {
      if (!control.possible.some(({ creature }) => creature === card.id)) return undefined;
      const drop = ({ entity, seat }: Drop): void => {
        const places = [entity ?? [], seat === undefined ? [] : { player: seat }].flat();
        declare(afterDrop(control, declaration, card.id, places) ?? declaration);
      };
      return { look: control.verb, drop };
    }
    const choices =
      prompt?.kind === 'priority' ? choicesOn(prompt, spotOf({ object: card.id })) : [];
    const plays = choices.filter(({ action }) => action.type === 'play' || action.type === 'cast');
    if (plays.length === 0 || opened !== null) return undefined;
    const drop = (place: Drop): void => {
      if (!place.isOnField) return;
      if (plays.length > 1) open({ card });
      else void playAt(plays[0]!, place, board.viewer);
    };
    return { look: 'card', drop };
  };

  const previewed = hovered === undefined ? undefined : choicesOn(prompt, hovered)[0]?.pays;
  const touch: Touch = {
    marks: marksFor(prompt, declaration),
    paying: new Set((previewed ?? prompt?.pays)?.map((object) => spotOf({ object }))),
    plan,
    dragOf,
    enlist:
      control?.type === 'combat' && control.verb === 'attack'
        ? (cards) =>
            declare(
              enlistAll(
                control,
                declaration,
                cards.map(({ id }) => id),
              ),
            )
        : undefined,
    inspect: (card) => open({ card }),
    browse: (title, cards, notes) => open({ title, cards, notes }),
    click(entity, card, { shift, finger } = { shift: false, finger: false }) {
      const next = control?.type === 'combat' && afterClick(control, declaration, entity);
      const [choice, ...others] = choicesOn(prompt, spotOf(entity));
      const isPriority = prompt?.kind === 'priority';
      if (next) declare(next);
      else if (choice && others.length === 0 && isImmediate(choice, isPriority, finger)) {
        open(null);
        answer({ type: 'act', action: choice.action, byHand: shift && isPriority });
      } else if (card) open({ card });
    },
  };
  return { touch, declaration, declare, opened, open };
}
