/** Asks before something of the user's is lost. */
import type { ReactNode } from 'react';
import { create } from 'zustand';
import { Dialog } from './Dialog.tsx';

interface Warning {
  title: string;
  /** What would be lost. */
  loss: string;
  /** The label of the button that goes ahead. */
  deed: string;
  /** That of the button that does not. */
  refusal?: string;
}

type Asked = Warning & { reply: (isAgreed: boolean) => void };

const useConsent = create<{ asked: Asked | null }>(() => ({ asked: null }));

export function askConsent(warning: Warning): Promise<boolean> {
  return new Promise((reply) => useConsent.setState({ asked: { ...warning, reply } }));
}

export function Consent(): ReactNode {
  const { asked } = useConsent();
  if (asked === null) return null;
  const close = (isAgreed: boolean): void => {
    useConsent.setState({ asked: null });
    asked.reply(isAgreed);
  };
  return (
    <Dialog title={asked.title} onClose={() => close(false)} className="consent">
      <p>{asked.loss}</p>
      <div className="buttons">
        <button data-first onClick={() => close(false)}>
          {asked.refusal ?? 'Keep it'}
        </button>
        <button className="primary" onClick={() => close(true)}>
          {asked.deed}
        </button>
      </div>
    </Dialog>
  );
}
