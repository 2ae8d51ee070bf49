/** What a Forge puzzle's file says besides its position, and what it leaves unsaid. */
import { InputError } from '../../model/errors.ts';
import { isForgePuzzle } from '../../proof/forge/puzzle.ts';
import { parseSections } from '../../proof/forge/sections.ts';
import { findCut, listOmissions } from '../../proof/forge/wholeness.ts';

export interface PuzzleFile {
  name: string;
  text: string;
}

export interface PuzzleNotes {
  description?: string;
  /** Why it may be cut off. It is then opened only if the person asks for that. */
  doubt?: string;
  /** What the file does not list, as a sentence. */
  omissions?: string;
}

/** Throws an `InputError` for a file that cannot be whole. */
export function notesOn({ name, text }: PuzzleFile): PuzzleNotes {
  if (!isForgePuzzle(text, name)) return {};
  const sections = parseSections(text, name);
  const cut = findCut(sections);
  if (cut?.isCertain)
    throw new InputError(`${name} seems to be cut off: ${cut.sign}. Get the whole file.`);
  const omitted = listOmissions(sections);
  return {
    description: sections.metadata.get('description')?.value.replaceAll('\\n', '\n') || undefined,
    doubt: cut && `${name} may be cut off: ${cut.sign}.`,
    omissions: omitted.length === 0 ? undefined : `Not in the file: ${omitted.join('; ')}.`,
  };
}
