/** Between two games of a match, each person changes their deck, and the loser says who begins. */
import { useCallback, useState, type ReactNode } from 'react';
import type { DeckSection } from '../../src/table/decks/editing.ts';
import type { PoolCard } from '../../src/table/decks/entries.ts';
import type { Scene, Sideboard } from '../../src/table/scene.ts';
import { request, session } from '../app/game.ts';
import { host } from '../app/host.ts';
import { storedFields } from '../app/store.ts';
import { useAnswer } from '../app/useAnswer.ts';
import { useKeys } from '../controls/useKeys.ts';
import { inTurn } from '../decks/library.ts';
import { CardButton, Curve, isOfType, sizeOf } from '../decks/parts.tsx';
import { Handover } from './Handover.tsx';
import { scoreOf } from './score.ts';

/** The lists as they have been changed so far, by seat, for the intermission that `key` names. */
const changes = storedFields<{ key: string; texts: Record<number, string> }>('sideboarding', {
  key: '',
  texts: {},
});

function textsFor(key: string): Record<number, string> {
  return changes.get().key === key ? changes.get().texts : {};
}

function landsLast(cards: readonly PoolCard[]): PoolCard[] {
  return cards.toSorted((a, b) => Number(isOfType(a, 'land')) - Number(isOfType(b, 'land')));
}

function tagOf({ isPlayable, count }: PoolCard): string | undefined {
  if (!isPlayable) return 'Not supported';
  return count > 1 ? `×${count}` : undefined;
}

interface SideboardingProps {
  scene: Scene;
  /** Goes back to the table, which shows the last game or the next. */
  onTable: () => void;
  /** What else stands at the foot. */
  tools?: ReactNode;
}

interface SwapProps extends Omit<SideboardingProps, 'scene'> {
  sideboard: Sideboard;
  intermission: string;
  score: string;
  onDone: (playsFirst: boolean) => void;
}

function Swap({ sideboard, intermission, score, onDone, onTable, tools }: SwapProps): ReactNode {
  const { seat, deck, format, least, choosesOrder } = sideboard;
  changes.use();
  const text = textsFor(intermission)[seat] ?? deck.text;
  const report = useAnswer(
    useCallback(() => host.decks.check({ ...deck, text }, format), [deck, text, format]),
  );
  if (report === undefined) return null;
  const keep = (edited: string): void =>
    void changes.set({ texts: { ...textsFor(intermission), [seat]: edited }, key: intermission });
  const move = ({ name }: PoolCard, from: DeckSection, to: DeckSection): void =>
    inTurn(async () =>
      keep(await host.decks.move(textsFor(intermission)[seat] ?? deck.text, name, from, to)),
    );
  const spread = (title: string, from: DeckSection, to: DeckSection, deed: string): ReactNode => (
    <section className="pool-cards" aria-label={title}>
      <h2>
        {title} <small className="hint">{sizeOf(report[from])}</small>
      </h2>
      <div className="spread" data-repeats>
        {landsLast(report[from]).map((card) => (
          <CardButton
            key={card.name}
            card={card}
            deed={deed}
            tag={tagOf(card)}
            isSpent={!card.isPlayable}
            onClick={() => move(card, from, to)}
          />
        ))}
        {report[from].length === 0 && <p className="hint">There are no cards here.</p>}
      </div>
    </section>
  );
  const isShort = report.size < least;
  return (
    <main className="shell sideboarding">
      {spread('Main deck', 'main', 'sideboard', 'Take out')}
      {spread('Sideboard', 'sideboard', 'main', 'Bring in')}
      <footer className="buttons">
        <p className="hint" role="status">
          {score} {isShort ? `The deck needs at least ${least} cards.` : 'Click a card to move it.'}
        </p>
        <Curve cards={report.main} />
        {tools}
        <button onClick={onTable}>See the last game</button>
        <button onClick={() => keep(deck.text)}>Reset</button>
        {choosesOrder && (
          <button disabled={isShort} onClick={() => onDone(false)}>
            Draw first
          </button>
        )}
        <button className="primary large" disabled={isShort} onClick={() => onDone(true)}>
          {choosesOrder ? 'Play first' : 'Ready'}
        </button>
      </footer>
    </main>
  );
}

export function Sideboarding({ scene, onTable, tools }: SideboardingProps): ReactNode {
  const intermission = useAnswer(useCallback(() => session.intermission(), []));
  const [place, setPlace] = useState(0);
  const [seated, setSeated] = useState<number>();
  const [playsFirst, setPlaysFirst] = useState(true);
  useKeys();
  if (intermission === undefined) return null;
  const { key, sideboards } = intermission;
  const begin = async (isFirst: boolean): Promise<void> => {
    if (await request(() => session.nextGame(textsFor(key), isFirst), 'new game')) onTable();
  };
  const sideboard = sideboards[place];
  if (sideboard === undefined) {
    return (
      <main className="handover">
        <button className="primary" onClick={() => void begin(true)}>
          Next game
        </button>
      </main>
    );
  }
  if (sideboards.length > 1 && seated !== place) {
    const { name } = scene.board.seats[sideboard.seat]!;
    return <Handover name={name} hint="It is time to sideboard." onShow={() => setSeated(place)} />;
  }
  const done = (choice: boolean): void => {
    const isFirst = sideboard.choosesOrder ? choice : playsFirst;
    setPlaysFirst(isFirst);
    if (place + 1 < sideboards.length) setPlace(place + 1);
    else inTurn(() => begin(isFirst));
  };
  return (
    <Swap
      key={place}
      sideboard={sideboard}
      intermission={key}
      score={`Games won: ${scoreOf(scene)}.${scene.mode === 'bot' ? ' A bot does not sideboard.' : ''}`}
      onDone={done}
      onTable={onTable}
      tools={tools}
    />
  );
}
