/** Cards that are compiled as they are typed. */
import { useCallback, useState, type ReactNode } from 'react';
import type { Draft, Reading } from '../../src/table/lab/workshop.ts';
import { askConsent } from '../app/consent.tsx';
import { saveFile } from '../app/files.ts';
import { startGame } from '../app/game.ts';
import { host, ready } from '../app/host.ts';
import { notify } from '../app/notices.tsx';
import { ownCards } from '../app/settings.ts';
import type { Kept } from '../app/store.ts';
import { useAnswer } from '../app/useAnswer.ts';
import { CardFace } from '../cards/CardFace.tsx';
import { WithSymbols } from '../cards/Symbols.tsx';

const EXAMPLE: Kept<Draft> = {
  id: '0',
  name: 'Ember Fox',
  cost: '1R',
  type: 'Creature - Fox',
  text: 'Haste\nWhen ~ dies, it deals 1 damage to any target.',
  corner: '2/1',
};

const FIELDS = [
  { key: 'name', label: 'Name', placeholder: '' },
  { key: 'cost', label: 'Cost', placeholder: '2RR, or nothing for a land' },
  { key: 'type', label: 'Type', placeholder: 'Legendary Creature - Elf Druid' },
  { key: 'corner', label: 'Size', placeholder: '2/1, or loyalty, or defense' },
] as const;

const MOST_LETTERS = 4000;

function Verdict({ reading: { english, problem, unread } }: { reading: Reading }): ReactNode {
  if (problem !== null) return <pre className="problem">{problem}</pre>;
  if (english !== null) {
    return (
      <div className="verdict">
        <h3>✓ Every word was read. The engine will play it as:</h3>
        <p className="english">
          <WithSymbols text={english} />
        </p>
      </div>
    );
  }
  return (
    <div className="verdict unread">
      <h3>✗ The marked words were not read</h3>
      {unread.map(({ line, words, offset, reason }, index) => (
        <div key={index}>
          <p className="english">
            {line.slice(0, offset)}
            <mark>{words || '…'}</mark>
            {line.slice(offset + words.length)}
          </p>
          <p className="hint">{reason}</p>
        </div>
      ))}
    </div>
  );
}

function GivenCards(): ReactNode {
  const names = useAnswer(useCallback(async () => (await ready).customCards, [])) ?? [];
  const [typed, setTyped] = useState<string>();
  const name = typed ?? names[0];
  if (name === undefined) return null;
  return (
    <>
      <h3>From --cards</h3>
      <select
        aria-label="Cards from --cards"
        value={name}
        onChange={({ target }) => setTyped(target.value)}
      >
        {names.map((one) => (
          <option key={one}>{one}</option>
        ))}
      </select>
      <button onClick={() => void startGame(() => host.tryCard(name))}>Try this card</button>
    </>
  );
}

export function Workshop(): ReactNode {
  const kept = ownCards.use();
  const drafts = kept.length > 0 ? kept : [EXAMPLE];
  const [wanted, choose] = useState<string>();
  const draft = drafts.find(({ id }) => id === wanted) ?? drafts.at(-1)!;
  const reading = useAnswer(useCallback(() => host.readDraft(draft), [draft]));
  const nameOf = ({ name }: Draft): string => name.trim().toLowerCase();
  const hasTwin = drafts.some((other) => other !== draft && nameOf(other) === nameOf(draft));

  const change = (part: Partial<Draft>): void => {
    choose(draft.id);
    ownCards.put({ ...draft, ...part });
  };
  const add = (): void => {
    if (kept.length === 0) ownCards.put(EXAMPLE);
    let number = drafts.length + 1;
    while (drafts.some(({ name }) => name === `New card ${number}`)) number++;
    const name = `New card ${number}`;
    choose(ownCards.add({ name, cost: '1', type: 'Sorcery', text: '', corner: '' }).id);
  };
  const tryOut = (): Promise<void> => {
    if (kept.length === 0) ownCards.put(EXAMPLE);
    return startGame(() => host.tryCard(draft));
  };
  const remove = async (): Promise<void> => {
    const title = `Delete ${draft.name || 'this card'}?`;
    const loss = 'It cannot be brought back.';
    if (await askConsent({ title, loss, deed: 'Delete' })) ownCards.remove(draft.id);
  };
  const download = async (): Promise<void> => {
    const { text, leftOut } = await host.printDrafts(drafts);
    saveFile('my-cards.yaml', text);
    if (leftOut.length > 0)
      notify(`These are in the file only as comments: ${leftOut.join(', ')}.`);
  };
  return (
    <main className="screen workshop">
      <section className="sheet shelf" aria-label="Your cards">
        <h2>Your cards</h2>
        {drafts.map(({ name, id }) => (
          <button key={id} aria-pressed={id === draft.id} onClick={() => choose(id)}>
            {name || 'No name'}
          </button>
        ))}
        <button onClick={add}>+ New card</button>
        <p className="hint">They stay in this browser, and any deck list here may name them.</p>
        <button onClick={() => void download().catch(notify)}>Save as YAML</button>
        <GivenCards />
      </section>
      <section className="sheet" aria-label="The card's text">
        {FIELDS.map(({ key, label, placeholder }) => (
          <label key={key}>
            {label}
            <input
              value={draft[key]}
              maxLength={150}
              placeholder={placeholder}
              spellCheck={false}
              onChange={({ target }) => change({ [key]: target.value })}
            />
          </label>
        ))}
        <label>
          Rules
          <textarea
            rows={6}
            maxLength={MOST_LETTERS}
            placeholder="An ability on each line. ~ stands for the card's name."
            value={draft.text}
            onChange={({ target }) => change({ text: target.value })}
          />
        </label>
        <div role="status">
          {reading?.warning && <p className="problem mild">{reading.warning}</p>}
          {hasTwin && (
            <p className="problem mild">
              Another of your cards has this name. Decks get the later one.
            </p>
          )}
          {reading && <Verdict reading={reading} />}
        </div>
      </section>
      <section className="proof-copy" aria-label="The card">
        {reading?.face ? <CardFace face={reading.face} /> : <span className="face" />}
        <button
          className="primary large"
          disabled={!reading?.english}
          onClick={() => void tryOut()}
        >
          Put it on the table
        </button>
        <button className="quiet" onClick={() => void remove()}>
          Delete this card
        </button>
      </section>
    </main>
  );
}
