import type { ReactNode } from 'react';

interface HandoverProps {
  name: string;
  hint?: string;
  onShow: () => void;
}

/** No key that plays the game shows the cards, so one tap too many cannot. */
export function Handover({ name, hint, onShow }: HandoverProps): ReactNode {
  return (
    <main className="handover">
      <h2>Pass the screen to {name}</h2>
      <p className="hint">{hint} Click, or press S.</p>
      <button className="primary" data-key="s" aria-keyshortcuts="S" onClick={onShow}>
        Show my cards
      </button>
    </main>
  );
}
