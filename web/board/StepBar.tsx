/** The steps of the turn. Each has a switch for a stop in your turn, and one for the others'. */
import type { ReactNode } from 'react';
import type { DrawnBoard, Habits, Stop } from '../../src/table/scene.ts';
import { changeHabits } from '../app/game.ts';
import { settings } from '../app/settings.ts';

export const STEP_NAMES: Partial<Record<string, string>> = {
  upkeep: 'Upkeep',
  draw: 'Draw',
  main1: 'Main 1',
  beginCombat: 'Combat',
  declareAttackers: 'Attack',
  declareBlockers: 'Block',
  firstStrikeDamage: 'First strike',
  combatDamage: 'Damage',
  endCombat: 'End combat',
  main2: 'Main 2',
  end: 'End',
};

/** Nobody usually gets priority in these, so they are shown only while they last. */
const BRIEF = ['untap', 'cleanup'];

const STATES = {
  never: { next: 'always', words: 'never' },
  always: { next: 'able', words: 'always' },
  able: { next: undefined, words: 'if you can act' },
} satisfies Record<Stop | 'never', { next: Stop | undefined; words: string }>;

function StopSwitch({ step, side }: { step: string; side: keyof Habits['stops'] }): ReactNode {
  const { stops } = settings.use().habits;
  const stop = stops[side][step] ?? 'never';
  const { next, words } = STATES[stop];
  const whose = side === 'own' ? 'your turn' : "others' turns";
  const label = `Stop at ${STEP_NAMES[step] ?? step} in ${whose}: ${words}`;
  return (
    <button
      className={`stop ${side} ${stop}`}
      aria-label={label}
      title={label}
      data-repeats
      onClick={() =>
        changeHabits({ stops: { ...stops, [side]: { ...stops[side], [step]: next } } })
      }
    />
  );
}

interface StepBarProps {
  board: DrawnBoard;
  steps: readonly string[];
  hasStops: boolean;
}

export function StepBar({ board, steps, hasStops }: StepBarProps): ReactNode {
  const { name } = board.seats[board.active]!;
  const whose = name === 'You' ? 'Your turn' : name;
  return (
    <section className={`steps ${board.active === board.viewer ? 'own' : ''}`} aria-label="Steps">
      <p>
        <b>{board.turn === 0 ? 'Opening hands' : whose}</b>
        {board.turn > 0 && <small>Turn {board.turn}</small>}
      </p>
      <ol>
        {steps
          .filter((step) => step === board.step || !BRIEF.includes(step))
          .map((step) => (
            <li key={step} aria-current={step === board.step ? 'step' : undefined}>
              {hasStops && <StopSwitch step={step} side="other" />}
              <span>{STEP_NAMES[step] ?? step}</span>
              {hasStops && <StopSwitch step={step} side="own" />}
            </li>
          ))}
      </ol>
    </section>
  );
}
