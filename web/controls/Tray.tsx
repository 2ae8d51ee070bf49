/** A tray over the battlefield, for every choice that is not made on the board itself. */
import { useEffect, useRef, useState, type ReactNode } from 'react';
import type { Prompt } from '../../src/table/scene.ts';
import { CardFace } from '../cards/CardFace.tsx';
import { WithSymbols } from '../cards/Symbols.tsx';
import { zoomOn } from '../cards/Zoom.tsx';
import { Order, Sift } from './arranging.tsx';
import { Buttons, Mulligan, NameField, Picks, SearchList, Spread, Triggers } from './choosing.tsx';
import { Divide, NumberPicker } from './counting.tsx';
import { Cancel, Finish } from './PromptPanel.tsx';

export function needsTray({ kind, control, shown }: Prompt): boolean {
  // A yes or a no fits the side panel, and is best given with the board in sight.
  if (kind === 'confirm') return shown.length > 0;
  if (control.type === 'pick') return control.choices.some(({ card, on }) => card || !on);
  return control.type !== 'priority' && control.type !== 'combat';
}

function ControlFor({ prompt: { control } }: { prompt: Prompt }): ReactNode {
  switch (control.type) {
    case 'mulligan':
      return <Mulligan hand={control.hand} />;
    case 'pick':
      return <Picks choices={control.choices} others={control.others} />;
    case 'buttons':
      return <Buttons choices={control.choices} />;
    case 'list':
      return <SearchList choices={control.choices} />;
    case 'name':
      return <NameField choices={control.choices} />;
    case 'triggers':
      return <Triggers choices={control.choices} />;
    case 'number':
      return <NumberPicker values={control.values} />;
    case 'divide':
      return <Divide total={control.total} shares={control.shares} />;
    case 'order':
      return <Order choices={control.choices} />;
    case 'sift':
      return <Sift choices={control.choices} away={control.away} />;
    case 'priority':
    case 'combat':
      return null;
  }
}

export function Tray({ prompt }: { prompt: Prompt }): ReactNode {
  const [isAside, setAside] = useState(false);
  const tray = useRef<HTMLElement>(null);
  useEffect(() => {
    (tray.current!.querySelector('input') ?? tray.current!).focus();
  }, []);
  const { source, title, detail, control } = prompt;
  return (
    <section
      ref={tray}
      className={`tray ${control.type === 'mulligan' ? 'mulligan' : ''} ${isAside ? 'aside' : ''}`}
      role="dialog"
      aria-label={title}
      tabIndex={-1}
    >
      <header>
        <h2>
          <WithSymbols text={title} />
        </h2>
        <button className="quiet" onClick={() => setAside(!isAside)}>
          {isAside ? 'Back to the choice' : 'See the board'}
        </button>
      </header>
      <div className="tray-body" hidden={isAside}>
        {source && (
          <div className="tray-source" {...zoomOn([source])}>
            <CardFace face={source} />
          </div>
        )}
        <div className="tray-control">
          {detail && (
            <p className="hint">
              <WithSymbols text={detail} />
            </p>
          )}
          {prompt.shown.length > 0 && <Spread cards={prompt.shown} />}
          <ControlFor prompt={prompt} />
          <div className="buttons">
            <Cancel prompt={prompt} />
            <Finish prompt={prompt} />
          </div>
        </div>
      </div>
    </section>
  );
}
