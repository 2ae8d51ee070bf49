import type { ReactNode } from 'react';
import { addDeck, setText, type KeptDeck } from './library.ts';

interface ListTextProps {
  deck: KeptDeck;
  /** Hears of a list that was pasted over the whole of this one, and so became a deck of its own. */
  onNew: (deck: KeptDeck) => void;
}

export function ListText({ deck, onNew }: ListTextProps): ReactNode {
  return (
    <textarea
      aria-label="Deck list"
      placeholder={'4 Lightning Bolt\n20 Mountain'}
      spellCheck={false}
      autoFocus={deck.text === ''}
      value={deck.text}
      onChange={({ target }) => setText(deck.id, target.value)}
      onPaste={(event) => {
        const { selectionStart, selectionEnd, value } = event.currentTarget;
        const rest = value.slice(0, selectionStart) + value.slice(selectionEnd);
        const pasted = event.clipboardData.getData('text/plain');
        if (value.trim() === '' || rest.trim() !== '' || pasted.trim() === '') return;
        event.preventDefault();
        onNew(addDeck(pasted));
      }}
    />
  );
}
