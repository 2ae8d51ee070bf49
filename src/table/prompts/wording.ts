/** Turns the printer's account of an effect into words for the player who carries it out. */

const THIRD_PERSON =
  /^(?:That player|That object's controller|Each opponent|Each player) (\w+?)(?:(?<=ch|sh|ss)es|s)\b/;

export function addressed(text: string): string {
  const verb = THIRD_PERSON.exec(text)?.[1];
  const spoken =
    verb === undefined
      ? text
      : text
          .replace(THIRD_PERSON, verb.charAt(0).toUpperCase() + verb.slice(1))
          .replace(/\btheir\b/g, 'your');
  // An effect alone does not say that what it refers to is several cards.
  return spoken
    .replace(/\bof that (?:card|object|permanent)\b/g, 'of these')
    .replace(
      /\bthat (card|object|permanent) \(if it ([^)]+)\)/g,
      (_, noun: string, test: string) => {
        return `${noun === 'object' ? 'one' : `a ${noun}`} that ${test}`;
      },
    )
    .replace(/^(Reveal [^.]*)\. Return it to /, '$1, and put it into ')
    .replace(/^(Search your library\b.*, then) that [\w' ]+ shuffles\b/, '$1 shuffle')
    .replace(/ ?Count that as "[^"]*"/g, '')
    .trim();
}
