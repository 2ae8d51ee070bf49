/** Keyboard shortcuts. A key presses the button whose `data-key` it is. */
import { useEffect } from 'react';

const STEPS: Partial<Record<string, number>> = { ArrowRight: 1, ArrowLeft: -1 };

/** In milliseconds. A second tap that comes sooner would answer a question that was not yet read. */
const DOUBLE_TAP = 300;

let lastTap = { key: '', time: 0 };

function isDoubleTap({ key, timeStamp }: KeyboardEvent): boolean {
  const isSoon = key === lastTap.key && timeStamp - lastTap.time < DOUBLE_TAP;
  if (!isSoon) lastTap = { key, time: timeStamp };
  return isSoon && /^[ em1-9]$/i.test(key);
}

/** A list keeps ↑, ↓ and Enter. It must not change under a key that steps through a replay. */
function isTypedInto(target: HTMLElement, key: string): boolean {
  if (target.matches('select')) return !/^( |Arrow(Left|Right)|Page(Up|Down)|Home|End)$/.test(key);
  return target.matches('input:not([type="range"]), textarea') && key !== 'Escape';
}

/** Moves the focus among the things that can be clicked now. */
function moveFocus(step: number): void {
  const scope = document.querySelector('.tray:not(.aside)') ?? document;
  const selector =
    scope === document ? '.lit, .target:is(button), .chosen, .held' : 'button:not(.quiet)';
  const spots = [...scope.querySelectorAll<HTMLElement>(selector)];
  const place = spots.indexOf(document.activeElement as HTMLElement);
  spots.at(place < 0 ? Math.min(0, step) : (place + step) % spots.length)?.focus();
}

function onKeyDown(event: KeyboardEvent): void {
  const { key, ctrlKey, metaKey, altKey } = event;
  const target = event.target as HTMLElement;
  const isTyping = isTypedInto(target, key);
  const isRepeat = isDoubleTap(event) || event.repeat;
  if (ctrlKey || metaKey || altKey || isTyping || document.querySelector('dialog[open]')) return;
  // Space still presses an ordinary button that was reached by keyboard.
  if (key === ' ' && target.matches('button:focus-visible:not([data-spot]), summary')) return;
  if (target.matches('input') && key.startsWith('Arrow')) return;
  const buttons = [...document.querySelectorAll<HTMLElement>('[data-key]')];
  const button = buttons.find(({ dataset }) => dataset.key!.toLowerCase() === key.toLowerCase());
  const step = STEPS[key];
  if (button === undefined && step === undefined && key !== ' ') return;
  event.preventDefault();
  // A key that is held down must not pass through a whole turn.
  if (button !== undefined && (!isRepeat || step !== undefined)) button.click();
  else if (step !== undefined) moveFocus(step);
}

/** A button that was clicked lets go of the focus, so that Space goes on with the game. */
function onClick({ detail, target }: MouseEvent): void {
  const button = (target as Element).closest('button');
  if (detail > 0 && !button?.closest('dialog')) button?.blur();
}

export function useKeys(): void {
  useEffect(() => {
    addEventListener('keydown', onKeyDown);
    addEventListener('click', onClick);
    return () => {
      removeEventListener('keydown', onKeyDown);
      removeEventListener('click', onClick);
    };
  }, []);
}
