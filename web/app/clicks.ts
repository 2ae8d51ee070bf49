/**
 * The first click of a double click may put something else under the pointer: the next card in the
 * hand, the next question's button, a dialog. So the second counts only on the same element, and
 * only if that is marked `data-repeats`.
 */
export function ignoreDoubleClicks(): void {
  let first: Element | null = null;
  const onClick = (event: MouseEvent): void => {
    const target = event.target as Element;
    const clicked = target.closest('button, a') ?? target;
    if (event.detail <= 1) first = clicked;
    else if (clicked !== first || !clicked.closest('[data-repeats], input, textarea, label')) {
      event.preventDefault();
      event.stopPropagation();
    }
  };
  addEventListener('click', onClick, true);
}
