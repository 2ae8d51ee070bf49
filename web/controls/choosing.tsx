/** Controls that pick one of several things. */
import { useState, type ReactNode } from 'react';
import type { Action, Card, Choice } from '../../src/table/scene.ts';
import { answer } from '../app/game.ts';
import { Piece } from '../board/Piece.tsx';
import { CardFace } from '../cards/CardFace.tsx';
import { WithSymbols } from '../cards/Symbols.tsx';

function act(action: Action): void {
  answer({ type: 'act', action });
}

export function Spread({ cards, dimmed = [] }: { cards: Card[]; dimmed?: Card[] }): ReactNode {
  return (
    <div className="spread">
      {[...cards, ...dimmed].map((card, index) => (
        <Piece key={index} card={card} className={dimmed.includes(card) ? 'dimmed' : ''}>
          <CardFace face={card} />
        </Piece>
      ))}
    </div>
  );
}

export function Mulligan({ hand }: { hand: Card[] }): ReactNode {
  const lands = hand.filter(({ types }) => types.includes('land')).length;
  return (
    <>
      <Spread cards={hand} />
      <div className="buttons">
        <p className="hint">
          {lands} {lands === 1 ? 'land' : 'lands'} in {hand.length} cards
        </p>
        <button data-key="m" aria-keyshortcuts="M" onClick={() => act({ type: 'mulligan' })}>
          Mulligan
        </button>
        <button className="primary" data-key=" " onClick={() => act({ type: 'keep' })}>
          Keep
        </button>
      </div>
    </>
  );
}

export function Buttons({ choices }: { choices: Choice[] }): ReactNode {
  return (
    <div className="options">
      {choices.map(({ action, label }, index) => (
        <button
          key={index}
          data-key={index < 9 ? index + 1 : undefined}
          onClick={() => act(action)}
        >
          <WithSymbols text={label} />
        </button>
      ))}
    </div>
  );
}

/** Cards from out of sight. Whatever else is offered can be clicked here or where it lies. */
export function Picks({ choices, others }: { choices: Choice[]; others: Card[] }): ReactNode {
  return (
    <>
      <Spread cards={choices.flatMap(({ card }) => card ?? [])} dimmed={others} />
      <Buttons choices={choices.filter(({ card }) => card === undefined)} />
    </>
  );
}

export function Triggers({ choices }: { choices: Choice[] }): ReactNode {
  return (
    <>
      <Buttons choices={choices} />
      <div className="buttons">
        <button className="primary" data-key=" " onClick={() => answer({ type: 'anyOrder' })}>
          Any order
        </button>
      </div>
    </>
  );
}

/** The choices whose labels hold the text. Those that begin with it come first. */
function matching(choices: Choice[], text: string): Choice[] {
  const wanted = text.toLowerCase();
  const placeIn = ({ label }: Choice): number => label.toLowerCase().indexOf(wanted);
  return choices
    .filter((choice) => placeIn(choice) >= 0)
    .sort((one, other) => Math.sign(placeIn(one)) - Math.sign(placeIn(other)));
}

interface WordFormProps {
  label: string;
  placeholder: string;
  choices: Choice[];
  /** What Enter does with the text. */
  submit: (text: string, matches: Choice[]) => void;
  /** What stands below the list. */
  footer: (text: string, matches: Choice[]) => ReactNode;
}

/** A text field, over the choices that match it. */
function WordForm({ label, placeholder, choices, submit, footer }: WordFormProps): ReactNode {
  const [typed, setTyped] = useState('');
  const text = typed.trim();
  const matches = matching(choices, text);
  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        submit(text, matches);
      }}
    >
      <input
        type="search"
        aria-label={label}
        placeholder={placeholder}
        value={typed}
        onChange={({ target }) => setTyped(target.value)}
      />
      <div className="word-list">
        {matches.map((choice) => (
          <button key={choice.label} type="button" onClick={() => act(choice.action)}>
            {choice.label}
          </button>
        ))}
      </div>
      {footer(text, matches)}
    </form>
  );
}

export function SearchList({ choices }: { choices: Choice[] }): ReactNode {
  return (
    <WordForm
      label="Search the list"
      placeholder="Type to search. Enter takes the first."
      choices={choices}
      submit={(_, [first]) => first && act(first.action)}
      footer={(_, matches) =>
        matches.length === 0 && <p className="hint">Nothing in the list matches.</p>
      }
    />
  );
}

/** Enter takes the name as it is typed, since one card's name may be a part of another's. */
export function NameField({ choices }: { choices: Choice[] }): ReactNode {
  const submit = (name: string, matches: Choice[]): void => {
    const listed = matches.find(({ label }) => label.length === name.length);
    act(listed?.action ?? { type: 'option', value: name });
  };
  return (
    <WordForm
      label="Card name"
      placeholder="Any card's name"
      choices={choices}
      submit={submit}
      footer={(name) => (
        <div className="buttons">
          <button type="submit" className="primary" disabled={name === ''}>
            Choose this name
          </button>
        </div>
      )}
    />
  );
}
