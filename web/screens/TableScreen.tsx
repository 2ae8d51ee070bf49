/** A game in play. */
import { useEffect, useState, type ReactNode } from 'react';
import type { Card, Prompt, Reasons, Scene } from '../../src/table/scene.ts';
import { askConsent } from '../app/consent.tsx';
import { answer, request, session, useGame } from '../app/game.ts';
import { PACES, settings } from '../app/settings.ts';
import { BoardView } from '../board/BoardView.tsx';
import { spotOf, TouchContext } from '../board/touch.ts';
import { Windows } from '../board/windows.tsx';
import { speak, WithSymbols } from '../cards/Symbols.tsx';
import { PromptPanel } from '../controls/PromptPanel.tsx';
import { needsTray, Tray } from '../controls/Tray.tsx';
import { useKeys } from '../controls/useKeys.ts';
import { choicesOn, usePlay } from '../controls/usePlay.ts';
import { PuzzlePanel } from '../puzzles/PuzzlePanel.tsx';
import { Handover } from './Handover.tsx';
import { Menu } from './Menu.tsx';
import { Ending, Tools, Waiting } from './panels.tsx';

/** In milliseconds: how long a tab leaves the bots' moves to the tab that made the last one. */
const PATIENCE = 3000;

function findReasons({ id }: Card): Promise<Reasons> {
  return session.reasons(id);
}

/** Lets the game go on by itself, after a pause in which the last event can be seen. */
function useProceeding(scene: Scene, isPaused: boolean): void {
  const pace = settings.use().pace;
  const isFollowing = useGame((state) => state.isFollowing);
  useEffect(() => {
    if (scene.prompt !== null || scene.outcome !== null || isPaused) return undefined;
    const proceed = (): void => {
      void request(async () => (useGame.getState().scene === scene ? session.proceed() : null));
    };
    const timer = setTimeout(proceed, isFollowing ? PATIENCE : scene.beats * PACES[pace]);
    return () => clearTimeout(timer);
  }, [scene, pace, isPaused, isFollowing]);
}

function CardActions({
  prompt,
  card,
  onDone,
}: {
  prompt: Prompt | null;
  card: Card;
  onDone: () => void;
}): ReactNode {
  const isPriority = prompt?.kind === 'priority';
  return choicesOn(prompt, spotOf({ object: card.id })).map(
    ({ action, label, pays = [] }, index) => {
      const take = (byHand: boolean) => () => {
        onDone();
        answer({ type: 'act', action, byHand });
      };
      return (
        <div key={index} className="card-action">
          <button className="primary" data-first={index === 0 || undefined} onClick={take(false)}>
            <WithSymbols text={label} />
          </button>
          {isPriority && pays.some((payer) => payer !== card.id) && (
            <button onClick={take(true)}>Pay by hand</button>
          )}
        </div>
      );
    },
  );
}

/** Cards that can be played from a graveyard or from exile. */
function guestsOf({ prompt, board }: Scene): Card[] {
  const plays = prompt?.control.type === 'priority' ? prompt.control.plays : [];
  const cards = new Map(plays.flatMap(({ card }) => (card ? [[card.id, card]] : [])));
  for (const { id } of board.seats[board.viewer]!.command) cards.delete(id);
  return [...cards.values()];
}

function announce({ title, detail }: Prompt): string {
  const stop = /[.?!:]$/.test(title) ? '' : '.';
  return speak(`${title}${stop} ${detail}`);
}

/** What a game on a server adds to the side panel. */
export interface OnlineParts {
  tools: ReactNode;
  beside: ReactNode;
  /** The buttons of the result. */
  onward: ReactNode;
}

export function TableScreen({ scene, online }: { scene: Scene; online?: OnlineParts }): ReactNode {
  const { board, prompt, outcome } = scene;
  const isBusy = useGame((state) => state.isBusy);
  const play = usePlay(scene);
  const [isPaused, setPaused] = useState(false);
  const [hasMenu, setMenu] = useState(false);
  const [seated, setSeated] = useState<number>();
  useProceeding(scene, online !== undefined || isPaused || hasMenu || play.opened !== null);
  useKeys();

  if (scene.mode === 'friends' && seated !== board.viewer && outcome === null) {
    const hint = prompt?.kind === 'priority' ? '' : 'There is a choice to make.';
    const { name } = board.seats[board.viewer]!;
    return <Handover name={name} hint={hint} onShow={() => setSeated(board.viewer)} />;
  }
  const ending = outcome ?? scene.knockout;
  const close = (): void => play.open(null);
  const concede = async (): Promise<void> => {
    const loss = 'You lose this game at once.';
    const title = 'Concede the game?';
    const isAgreed = await askConsent({
      title,
      loss,
      deed: 'Concede the game',
      refusal: 'Play on',
    });
    setMenu(false);
    if (isAgreed) await request(() => session.concede());
  };
  const isSeated = scene.mode !== 'watch' && scene.mode !== 'spectator';
  const mayConcede = isSeated && outcome === null && !board.seats[board.viewer]!.lost;
  return (
    <TouchContext value={play.touch}>
      <BoardView
        {...scene}
        hasStops={isSeated}
        guests={guestsOf(scene)}
        isBusy={isBusy}
        tools={
          <Tools scene={scene} onMenu={() => setMenu(true)}>
            {online?.tools}
          </Tools>
        }
        panel={
          <>
            {scene.puzzle && <PuzzlePanel scene={scene} {...scene.puzzle} />}
            {online?.beside}
            {ending && (
              <Ending outcome={ending} scene={scene}>
                {online?.onward}
              </Ending>
            )}
            {prompt && <PromptPanel prompt={prompt} play={play} />}
            {!ending && !prompt && (
              <Waiting scene={scene} isPaused={isPaused} onPause={setPaused} />
            )}
          </>
        }
      >
        {prompt && needsTray(prompt) && <Tray key={prompt.id} prompt={prompt} />}
        {outcome && (
          <p className={`banner ${outcome.isWin ? 'won' : ''}`} aria-hidden>
            {outcome.title}
          </p>
        )}
      </BoardView>
      <p className="unseen" role="status">
        {ending?.title ?? (prompt && announce(prompt))}
      </p>
      <Windows
        opened={play.opened}
        onClose={close}
        findReasons={findReasons}
        actionsFor={(card) => <CardActions prompt={prompt} card={card} onDone={close} />}
      />
      {hasMenu && (
        <Menu
          standing={scene.standing}
          exit={online ? '#online' : '#play'}
          onClose={() => setMenu(false)}
        >
          {mayConcede && <button onClick={() => void concede()}>Concede</button>}
        </Menu>
      )}
    </TouchContext>
  );
}
