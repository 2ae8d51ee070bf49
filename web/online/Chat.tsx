import { useEffect, useRef, useState, type ReactNode, type SyntheticEvent } from 'react';
import { Dialog } from '../app/Dialog.tsx';
import { profile } from './kept.ts';
import { changeRoom, useVisit } from './visit.ts';

export function Chat(): ReactNode {
  const lines = useVisit(({ chat }) => chat);
  const [text, setText] = useState('');
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => {
    box.current!.scrollTop = box.current!.scrollHeight;
  }, [lines]);
  const send = (event: SyntheticEvent): void => {
    event.preventDefault();
    if (text.trim() === '') return;
    setText('');
    const name = profile.get().name.trim() || 'A guest';
    void changeRoom({ type: 'chat', name, text }).then((isSaid) => isSaid || setText(text));
  };
  return (
    <form className="chat" aria-label="Chat" onSubmit={send}>
      <div ref={box} className="chat-lines" aria-live="polite" tabIndex={0}>
        {lines.map(({ id, name, isSpectator, text: said }) => (
          <p key={id} className={name === null ? 'hint' : ''}>
            {name !== null && (
              <b className={isSpectator ? 'hint' : ''}>
                <bdi>{name}</bdi>
                {isSpectator && ' (watching)'}:{' '}
              </b>
            )}
            <bdi>{said}</bdi>
          </p>
        ))}
      </div>
      <input
        aria-label="Say something"
        placeholder="Say something"
        maxLength={400}
        data-first
        value={text}
        onChange={({ target }) => setText(target.value)}
      />
    </form>
  );
}

/** For a screen that has no room for the chat. It counts the lines that were not yet seen. */
export function ChatButton(): ReactNode {
  const lines = useVisit(({ chat }) => chat);
  const last = lines.at(-1)?.id ?? 0;
  const [seen, setSeen] = useState(last);
  const [isOpen, setOpen] = useState(false);
  const unread = isOpen ? 0 : lines.filter(({ id }) => id > seen).length;
  const close = (): void => {
    setOpen(false);
    setSeen(last);
  };
  return (
    <>
      <button aria-pressed={unread > 0} onClick={() => setOpen(true)}>
        Chat{unread > 0 && ` (${unread})`}
      </button>
      {isOpen && (
        <Dialog title="Chat" onClose={close}>
          <Chat />
        </Dialog>
      )}
    </>
  );
}
