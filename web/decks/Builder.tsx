/** Builds one deck. Every change is kept at once. */
import { useCallback, useState, type ReactNode } from 'react';
import type { DeckReport } from '../../src/table/decks/desk.ts';
import type { DeckSection } from '../../src/table/decks/editing.ts';
import type { PoolCard } from '../../src/table/decks/entries.ts';
import { saveFile } from '../app/files.ts';
import { host } from '../app/host.ts';
import { notify } from '../app/notices.tsx';
import { goTo } from '../app/route.ts';
import { useAnswer } from '../app/useAnswer.ts';
import { simulateAgainstField } from '../lab/simulation.ts';
import { seatDeck } from '../screens/plan.ts';
import { CardSearch } from './CardSearch.tsx';
import { Issues } from './Issues.tsx';
import { changeDeck, ownDecks, type KeptDeck } from './library.ts';
import { ListText } from './ListText.tsx';
import { ManaReport } from './ManaReport.tsx';
import { CardGroup, CardGroups, CardRow, Colours, Curve, DeckName, sizeOf } from './parts.tsx';
import { SampleHand } from './SampleHand.tsx';

const SECTION_NAMES = { main: 'Main deck', sideboard: 'Sideboard', commanders: 'Commander' };

function DeckCards({ id, report }: { id: string; report: DeckReport }): ReactNode {
  const rowIn = (section: DeckSection) => (card: PoolCard) => {
    const { name } = card;
    const other = section === 'main' ? 'sideboard' : 'main';
    const one = { section, name, by: 1 };
    const move = [{ ...one, by: -1 }, { ...one, section: other } as const];
    return (
      <CardRow
        key={name}
        card={card}
        deed="Remove"
        onClick={() => changeDeck(id, [{ ...one, by: -1 }])}
      >
        <button
          aria-label={`One more ${name}`}
          title="One more"
          onClick={() => changeDeck(id, [one])}
        >
          +
        </button>
        <button
          aria-label={`Move ${name} to the ${SECTION_NAMES[other].toLowerCase()}`}
          title={`To the ${SECTION_NAMES[other].toLowerCase()}`}
          onClick={() => changeDeck(id, move)}
        >
          {section === 'main' ? '↓' : '↑'}
        </button>
      </CardRow>
    );
  };
  return (
    <div className="picks">
      <CardGroup title="Commander" cards={report.commanders} row={rowIn('commanders')} />
      <CardGroups cards={report.main} row={rowIn('main')} />
      <CardGroup title="Sideboard" cards={report.sideboard} row={rowIn('sideboard')} />
      {report.size === 0 && (
        <p className="hint">Click cards to add them, or paste a list under "Text".</p>
      )}
    </div>
  );
}

function FormatSelect({ deck }: { deck: KeptDeck }): ReactNode {
  const formats = useAnswer(useCallback(() => host.decks.formats(), [])) ?? [];
  return (
    <select
      aria-label="Format"
      value={deck.legalIn ?? ''}
      onChange={({ target }) => ownDecks.change(deck.id, { legalIn: target.value })}
    >
      <option value="">Any format</option>
      {formats.map((format) => (
        <option key={format}>{format}</option>
      ))}
    </select>
  );
}

export function Builder({ deck }: { deck: KeptDeck }): ReactNode {
  const { id, name, text, legalIn = '' } = deck;
  const report = useAnswer(useCallback(() => host.decks.inspect(deck, deck.legalIn), [deck]));
  const [section, setSection] = useState<DeckSection>('main');
  const [showsText, setShowsText] = useState(false);
  const [opened, open] = useState<'hand' | 'mana' | null>(null);
  if (report === undefined) return <main className="screen hint">Reading the deck…</main>;

  const played = [...report.commanders, ...report.main];
  const isCommander = report.commanders.length > 0;
  const isPlayable = report.size > 0 && !report.problem && played.every((card) => card.isPlayable);
  const isLegal = report.isLegal && legalIn !== '';
  const countOf = (card: string): number =>
    sizeOf([...played, ...report.sideboard].filter((one) => one.name === card));
  const save = (): void => {
    host.decks.export(deck).then((list) => saveFile(`${name}.txt`, list), notify);
  };
  return (
    <main className="screen builder">
      <CardSearch
        format={legalIn}
        countOf={countOf}
        onAdd={(card) => changeDeck(id, [{ section, name: card.name, by: 1 }])}
      >
        <label>
          A click adds to
          <select
            value={section}
            onChange={({ target }) => setSection(target.value as DeckSection)}
          >
            {Object.entries(SECTION_NAMES).map(([value, title]) => (
              <option key={value} value={value}>
                {title}
              </option>
            ))}
          </select>
        </label>
      </CardSearch>
      <section className="sheet build" aria-label="Deck">
        <div className="build-head">
          <DeckName deck={deck} />
          <FormatSelect deck={deck} />
        </div>
        <div className="build-head">
          <h2 role="status">
            {report.size} cards {isLegal && <small className="advice">✓ legal in {legalIn}</small>}
          </h2>
          <button aria-pressed={showsText} onClick={() => setShowsText(!showsText)}>
            Text
          </button>
        </div>
        <div className="build-figures">
          <Curve cards={played} />
          <Colours cards={played} />
        </div>
        {text.trim() !== '' && (
          <Issues
            report={report}
            onFix={(changes) => changeDeck(id, changes)}
            hasStandIns={deck.standIns}
            onStandIns={(standIns) => ownDecks.change(id, { standIns })}
          />
        )}
        {showsText ? (
          <ListText deck={deck} onNew={(made) => goTo(`decks/${made.id}`)} />
        ) : (
          <DeckCards id={id} report={report} />
        )}
        <div className="tools">
          <button disabled={report.main.length === 0} onClick={() => open('hand')}>
            Sample hand
          </button>
          <button disabled={!isPlayable} onClick={() => open('mana')}>
            Mana report
          </button>
          <button disabled={!isPlayable} onClick={() => simulateAgainstField(id, isCommander)}>
            Against a field
          </button>
          <button disabled={report.size === 0} onClick={save}>
            Export
          </button>
        </div>
        <button
          className="primary"
          disabled={!isPlayable}
          onClick={() => seatDeck(id, isCommander)}
        >
          Play this deck
        </button>
      </section>
      {opened === 'hand' && <SampleHand cards={report.main} onClose={() => open(null)} />}
      {opened === 'mana' && (
        <ManaReport
          standIns={report.standIns}
          deck={deck}
          isCommander={isCommander}
          onClose={() => open(null)}
        />
      )}
    </main>
  );
}
