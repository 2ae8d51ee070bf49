/** Controls that arrange cards: an order, and scry or surveil. */
import { useState, type ReactNode } from 'react';
import type { Action, Choice } from '../../src/table/scene.ts';
import { answer } from '../app/game.ts';
import { CardFace } from '../cards/CardFace.tsx';
import { zoomOn } from '../cards/Zoom.tsx';

interface LineProps {
  line: Choice[];
  onChange: (line: Choice[]) => void;
  captionOf: (choice: Choice) => string;
  /** Another button for each card. */
  extra?: (choice: Choice) => ReactNode;
  isAway?: (choice: Choice) => boolean;
}

function Line({ line, onChange, captionOf, extra, isAway }: LineProps): ReactNode {
  const swap = (one: number, other: number): void => {
    if (line[other]) onChange(line.with(one, line[other]).with(other, line[one]!));
  };
  return (
    <ol className="spread arranged" data-repeats>
      {line.map((choice, index) => (
        <li key={JSON.stringify(choice.action)} className={isAway?.(choice) ? 'away' : ''}>
          <b>{captionOf(choice)}</b>
          {choice.card ? (
            <div {...zoomOn([choice.card])}>
              <CardFace face={choice.card} />
            </div>
          ) : (
            <p>{choice.label}</p>
          )}
          <div className="buttons">
            {line.length > 1 && (
              <button
                aria-label={`Move ${choice.label} up`}
                aria-disabled={index === 0}
                onClick={() => swap(index, index - 1)}
              >
                ←
              </button>
            )}
            {extra?.(choice)}
            {line.length > 1 && (
              <button
                aria-label={`Move ${choice.label} down`}
                aria-disabled={index === line.length - 1}
                onClick={() => swap(index, index + 1)}
              >
                →
              </button>
            )}
          </div>
        </li>
      ))}
    </ol>
  );
}

function actionsOf(choices: Choice[]): Action[] {
  return choices.map(({ action }) => action);
}

function Confirm({ onClick }: { onClick: () => void }): ReactNode {
  return (
    <div className="buttons">
      <button className="primary" data-key=" " onClick={onClick}>
        Confirm
      </button>
    </div>
  );
}

export function Order({ choices }: { choices: Choice[] }): ReactNode {
  const [line, setLine] = useState(choices);
  return (
    <>
      <Line line={line} onChange={setLine} captionOf={(one) => String(line.indexOf(one) + 1)} />
      <Confirm onClick={() => answer({ type: 'order', actions: actionsOf(line) })} />
    </>
  );
}

export function Sift({ choices, away }: { choices: Choice[]; away: string }): ReactNode {
  const [line, setLine] = useState(choices);
  const [sent, setSent] = useState<Choice[]>([]);
  const top = line.filter((choice) => !sent.includes(choice));
  const switchFor = (choice: Choice): ReactNode => {
    const isSent = sent.includes(choice);
    const place = isSent ? 'Top' : away;
    const next = isSent ? sent.filter((one) => one !== choice) : [...sent, choice];
    return (
      <button aria-label={`${place}: ${choice.label}`} onClick={() => setSent(next)}>
        {place}
      </button>
    );
  };
  return (
    <>
      <Line
        line={line}
        onChange={setLine}
        captionOf={(one) => (sent.includes(one) ? away : `Top · ${top.indexOf(one) + 1}`)}
        extra={switchFor}
        isAway={(one) => sent.includes(one)}
      />
      <Confirm
        onClick={() => answer({ type: 'sift', top: actionsOf(top), away: actionsOf(sent) })}
      />
    </>
  );
}
