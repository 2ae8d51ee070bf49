/** Builds a position by placing cards on the table, to play, solve or share it. */
import { useCallback, useEffect, useState, type ReactNode } from 'react';
import type { PositionDesk } from '../../src/table/position/desk.ts';
import type { Layout, PlacedCard, PlacedZone } from '../../src/table/position/layout.ts';
import type { Card, DrawnBoard } from '../../src/table/scene.ts';
import { askConsent } from '../app/consent.tsx';
import { FileButton } from '../app/FileButton.tsx';
import { readFile } from '../app/files.ts';
import { startGame } from '../app/game.ts';
import { GetAllCards, lacksCards, useImportedCount } from '../app/GetAllCards.tsx';
import { host } from '../app/host.ts';
import { notify } from '../app/notices.tsx';
import { useRoute } from '../app/route.ts';
import { useAnswer } from '../app/useAnswer.ts';
import { BoardView } from '../board/BoardView.tsx';
import type { Drop } from '../board/drag.tsx';
import { STEP_NAMES } from '../board/StepBar.tsx';
import { TouchContext, type Touch } from '../board/touch.ts';
import { useKeys } from '../controls/useKeys.ts';
import { Finding } from '../puzzles/Finding.tsx';
import { useProof } from '../puzzles/useProof.ts';
import { CardEditor } from './CardEditor.tsx';
import { change, clear, editCard, labelOf, moveCard, replaceWith, undo } from './editing.ts';
import { useLayout, usePast, ZONE_NAMES, type Place } from './editing.ts';
import { Select } from './fields.tsx';
import { Placer } from './Placer.tsx';
import { GameEditor, PlayerEditor, Sharing } from './windows.tsx';

const MOST_MEGABYTES = 5;

type Drawing = Awaited<ReturnType<PositionDesk['draw']>>;
type Opened = { id: number } | { seat: number } | 'game' | 'sharing' | null;

async function readPosition(file: File): Promise<void> {
  const { name } = file;
  const text = await readFile(file, MOST_MEGABYTES);
  const { doubt } = await host.readPuzzleNotes({ name, text });
  const question = { title: 'Is the file whole?', deed: 'Open it as it is', refusal: 'Cancel' };
  if (doubt === undefined || (await askConsent({ ...question, loss: doubt })))
    await replaceWith(() => host.position.read(text, name));
}

function openFile(file: File): void {
  readPosition(file).catch(notify);
}

function cardsOn({ battlefield, stack, seats }: DrawnBoard): Card[] {
  return [...battlefield, ...stack, ...seats.flatMap(({ hand, command }) => [...hand, ...command])];
}

/** An Aura or an Equipment is attached to what it is dropped on. */
function drop(
  card: PlacedCard,
  drawn: Card,
  { seat, zone, isOnField }: Drop,
  under?: PlacedCard,
): void {
  const attaches = drawn.subtypes.includes('Aura') || drawn.subtypes.includes('Equipment');
  if (attaches && under?.zone === 'battlefield' && under !== card) {
    moveCard(card, { seat: card.seat, zone: 'battlefield' });
    editCard(card.id, { attachedTo: labelOf(under) });
  } else if (zone !== undefined && zone in ZONE_NAMES) {
    moveCard(card, { seat: seat ?? 0, zone: zone as PlacedZone });
  } else if (isOnField && seat !== undefined) {
    moveCard(card, { seat, zone: 'battlefield' });
  }
}

function Actions({
  layout,
  drawing,
  open,
}: {
  layout: Layout;
  drawing: Drawing;
  open: (opened: Opened) => void;
}): ReactNode {
  const { problems, warnings, board, steps } = drawing;
  const search = useProof(layout);
  const { progress, start, stop } = search;
  const isThinking = progress !== undefined;
  const imported = useImportedCount();
  const why = typeof layout.others.why === 'string' ? layout.others.why : '';
  const isBarred = problems.length > 0;
  const play = (isPuzzle: boolean) => () =>
    void startGame(() => host.startPosition(layout, isPuzzle));
  const whose = board.seats.map(
    ({ name }, seat) => [seat, seat === 0 ? 'Your turn' : `${name}'s turn`] as const,
  );
  const named = steps.flatMap((step) =>
    STEP_NAMES[step] ? [[step, STEP_NAMES[step]] as const] : [],
  );
  return (
    <section className="prompt building" aria-label="Position">
      {problems.length + warnings.length + why.length > 0 && (
        <ul aria-label="Problems">
          {imported === 0 && problems.some(({ text }) => lacksCards(text)) && (
            <li>
              <GetAllCards />
            </li>
          )}
          {problems.map(({ id, text }, index) => (
            <li key={index} className="problem">
              {text} {id !== undefined && <button onClick={() => open({ id })}>Fix</button>}
            </li>
          ))}
          {warnings.map((text, index) => (
            <li key={index} className="problem mild">
              At once: {text}
            </li>
          ))}
          {why !== '' && <li className="hint">{why}</li>}
        </ul>
      )}
      <div className="pair">
        <Select
          isBare
          label="Whose turn"
          value={layout.active}
          options={whose}
          onChange={(active) => change({ active })}
        />
        <Select
          isBare
          label="Step"
          value={layout.step}
          options={named}
          onChange={(step) => change({ step })}
        />
        <button onClick={() => open('game')}>More…</button>
      </div>
      <Finding
        search={search}
        words="You have a win, against every defence."
        title={`Proof: ${layout.name}`}
        back="position"
      />
      <div className="buttons">
        <button
          disabled={isBarred}
          onClick={isThinking ? stop : () => start(() => host.position.riddle(layout))}
        >
          {isThinking ? 'Stop' : 'Solve'}
        </button>
        <button
          disabled={isBarred}
          title="With open hands, hints, and the solver as the defence"
          onClick={play(true)}
        >
          Play as a puzzle
        </button>
        <button onClick={() => open('sharing')}>Share</button>
        <button className="primary" disabled={isBarred} onClick={play(false)}>
          Play from here
        </button>
      </div>
    </section>
  );
}

function Tools({ layout }: { layout: Layout }): ReactNode {
  const canUndo = usePast((past) => past.length > 0);
  return (
    <>
      <a className="button" href="#puzzles">
        Back
      </a>
      <button data-key="z" data-repeats aria-keyshortcuts="Z" disabled={!canUndo} onClick={undo}>
        Undo
      </button>
      <button disabled={layout.cards.length === 0 && !canUndo} onClick={clear}>
        Clear
      </button>
      <FileButton onFile={openFile}>Open a file</FileButton>
    </>
  );
}

export function Position(): ReactNode {
  const [, code] = useRoute();
  const layout = useLayout();
  const drawing = useAnswer(useCallback(() => host.position.draw(layout), [layout]));
  const [chosenPlace, setPlace] = useState<Place>({ seat: 0, zone: 'battlefield' });
  const [opened, open] = useState<Opened>(null);
  useKeys();
  useEffect(() => {
    if (code === undefined) return;
    // A reload must not open the link once more, over what was changed since.
    location.replace('#position');
    void replaceWith(() => host.position.readLink(code));
  }, [code]);
  if (drawing === undefined) {
    return (
      <div className="loading">
        <p>Setting up…</p>
        <div className="tools">
          <Tools layout={layout} />
        </div>
      </div>
    );
  }

  const { board, steps, problems } = drawing;
  const names = board.seats.map(({ name }) => name);
  const place =
    chosenPlace.seat < layout.players.length ? chosenPlace : { ...chosenPlace, seat: 0 };
  const named = new Map(drawing.named);
  const placedAs = (handle: number): PlacedCard | undefined =>
    layout.cards.find(({ id }) => id === handle);
  const edit = (card: Card): void => open({ id: card.id });
  const touch: Touch = {
    marks: new Map(),
    paying: new Set(),
    plan: null,
    click: (entity, card) => ('player' in entity ? open({ seat: entity.player }) : edit(card!)),
    inspect: edit,
    browse: (_title, _cards, _notes, { seat, zone }) =>
      zone in ZONE_NAMES && setPlace({ seat, zone: zone as PlacedZone }),
    dragOf: (drawn) => {
      const card = placedAs(drawn.id);
      const under = ({ entity }: Drop): PlacedCard | undefined =>
        entity && 'object' in entity ? placedAs(entity.object) : undefined;
      return card && { look: 'card', drop: (where) => drop(card, drawn, where, under(where)) };
    },
  };
  const close = (): void => open(null);
  const about = typeof opened === 'object' ? opened : null;
  const card = about && 'id' in about ? layout.cards.find(({ id }) => id === about.id) : undefined;
  const faces = card && named.get(card.details.card)?.faces;
  const panel = (
    <>
      <Placer
        {...{ layout, names, named, place }}
        onPlace={setPlace}
        onEdit={(id) => open({ id })}
      />
      <Actions layout={layout} drawing={drawing} open={open} />
    </>
  );
  return (
    <TouchContext value={touch}>
      <BoardView
        board={board}
        steps={steps}
        log={[]}
        hits={[]}
        tools={<Tools layout={layout} />}
        panel={panel}
      />
      {card && faces && (
        <CardEditor
          {...{ layout, card, names, faces }}
          drawn={cardsOn(board).find(({ id }) => id === card.id)}
          problem={problems.find(({ id }) => id === card.id)?.text}
          onClose={close}
        />
      )}
      {about && 'seat' in about && (
        <PlayerEditor
          layout={layout}
          seat={about.seat}
          drawn={board.seats[about.seat]!}
          onClose={close}
        />
      )}
      {opened === 'game' && <GameEditor layout={layout} names={names} onClose={close} />}
      {opened === 'sharing' && <Sharing layout={layout} onClose={close} />}
    </TouchContext>
  );
}
