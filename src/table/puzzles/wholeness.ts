/** A Forge puzzle has no mark at its end, so only what it lacks shows that it was cut off. */
import { InputError } from '../../model/errors.ts';
import { parseSections } from '../../proof/forge/sections.ts';

export interface PuzzleNotes {
  description?: string;
  /** Why it may not be whole. */
  warning?: string;
}

/** Throws an `InputError` for a file that cannot be whole. */
export function readForgeNotes(text: string, file: string): PuzzleNotes {
  const { metadata, state } = parseSections(text, file);
  const has = (key: RegExp): boolean => [...state.keys()].some((one) => key.test(one));
  const cutOff = (sign: string): InputError =>
    new InputError(`${file} seems to be cut off: ${sign}. Get the whole file.`);
  if (!has(/^(human|p0)life$/)) throw cutOff('it does not give your life');
  if (!has(/^(ai|p1)life$/)) throw cutOff("it does not give the opponent's life");

  const lastLine = text
    .split(/\r\n?|\n/)
    .at(-1)!
    .trim();
  const isComment = lastLine.startsWith('#');
  if (lastLine !== '' && !isComment && (!/[=:]/.test(lastLine) || /[|:,]$/.test(lastLine))) {
    throw cutOff(`it ends in the middle of "${lastLine.slice(-40)}"`);
  }
  let sign: string | undefined;
  if (lastLine !== '') sign = `it ends without a line break, after "${lastLine.slice(-40)}"`;
  else if (!has(/^(ai|p1)(battlefield|play)$/)) sign = 'it lists no battlefield for the opponent';
  return {
    description: metadata.get('description')?.value.replaceAll('\\n', '\n') || undefined,
    warning: sign && `This file may be cut off: ${sign}.`,
  };
}
