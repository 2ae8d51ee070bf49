/** The user's decks, and the way into the builder. */
import { useCallback, type ReactNode } from 'react';
import { FileButton } from '../app/FileButton.tsx';
import { host } from '../app/host.ts';
import { notify } from '../app/notices.tsx';
import { goTo, useRoute } from '../app/route.ts';
import { useAnswer } from '../app/useAnswer.ts';
import { Builder } from './Builder.tsx';
import { addDeck, addDeckFile, BUNDLED_DECKS, COMMANDER_DECKS } from './library.ts';
import { copyDeck, deleteDeck, ownDecks, type KeptDeck } from './library.ts';
import { Cover } from './parts.tsx';

function build({ id }: KeptDeck): void {
  goTo(`decks/${id}`);
}

function DeckTile({ deck, children }: { deck: KeptDeck; children: ReactNode }): ReactNode {
  const report = useAnswer(useCallback(() => host.decks.inspect(deck, deck.legalIn), [deck]));
  const problems =
    report === undefined ? 0 : report.issues.length + Number(report.problem !== null);
  return (
    <section className="deck" aria-label={deck.name}>
      <Cover name={deck.name} report={report} />
      <div className="buttons">
        {problems > 0 && (
          <p className="hint">{problems === 1 ? 'A problem' : `${problems} problems`}</p>
        )}
        {children}
      </div>
    </section>
  );
}

export function Decks(): ReactNode {
  const [, id] = useRoute();
  const own = ownDecks.use();
  const opened = own.find((deck) => deck.id === id);
  if (opened !== undefined) return <Builder key={id} deck={opened} />;
  return (
    <main className="screen library">
      <div className="buttons">
        <p className="hint">Your decks stay in this browser.</p>
        <FileButton onFile={(file) => void addDeckFile(file).then(build, notify)}>
          Open a file
        </FileButton>
        <button className="primary" onClick={() => build(addDeck())}>
          New deck
        </button>
      </div>
      <div className="decks">
        {own.toReversed().map((deck) => (
          <DeckTile key={deck.id} deck={deck}>
            <button className="quiet" onClick={() => void deleteDeck(deck)}>
              Delete
            </button>
            <button onClick={() => copyDeck(deck)}>Copy</button>
            <button onClick={() => build(deck)}>Build</button>
          </DeckTile>
        ))}
        {[...BUNDLED_DECKS, ...COMMANDER_DECKS].map((deck) => (
          <DeckTile key={deck.id} deck={deck}>
            <button onClick={() => build(copyDeck(deck))}>Build on it</button>
          </DeckTile>
        ))}
      </div>
    </main>
  );
}
