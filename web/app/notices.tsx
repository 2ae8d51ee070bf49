/** Messages that interrupt: a refused move, or a failure. */
import type { ReactNode } from 'react';
import { create } from 'zustand';

const useNotice = create<{ text: string | null }>(() => ({ text: null }));

function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

export function notify(problem: unknown): void {
  useNotice.setState({ text: messageOf(problem) });
}

export function dismissNotice(): void {
  useNotice.setState({ text: null });
}

/** `offer` gives a button that helps with a message, if one does. */
export function Notice({ offer }: { offer: (text: string) => ReactNode }): ReactNode {
  const { text } = useNotice();
  if (text === null) return null;
  return (
    <div className="notice" role="alert">
      <p>{text}</p>
      {offer(text)}
      <button onClick={dismissNotice}>Dismiss</button>
    </div>
  );
}
