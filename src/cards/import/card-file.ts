/** Reads the bytes of a card file as they come. The content decides the format. */
import { InputError } from '../../model/errors.ts';
import { withOwnWords } from '../custom/own-words.ts';
import { Catalogue, type CardListing } from './catalogue.ts';
import { isJsonLines, readJsonLines } from './json-lines.ts';
import { readJson } from './json.ts';
import { MAX_YAML_BYTES } from './limits.ts';
import { MtgjsonReader } from './mtgjson.ts';
import { peek } from './peek.ts';
import { ScryfallReader, type Skip } from './scryfall.ts';

const FORMATS = 'Use Scryfall JSON or JSON Lines, MTGJSON, or a YAML list of cards.';

export async function parseCardFile(
  source: AsyncIterable<Uint8Array>,
  file: string,
  skip?: Skip,
): Promise<CardListing[]> {
  const { head, chunks } = await peek(source, MAX_YAML_BYTES + 1);
  const start = new TextDecoder().decode(head);
  if (start.includes('\0')) {
    const fix = 'Save it as UTF-8, or unpack it if it is an archive other than gzip';
    throw new InputError(`${file}: this is not UTF-8 text. ${fix}. ${FORMATS}`);
  }
  const catalogue = new Catalogue();
  const scryfall = new ScryfallReader(catalogue, skip);
  let isYaml = false;
  if (isJsonLines(start)) {
    await readJsonLines(chunks, file, scryfall);
  } else if (/^[\s[]*\{\s*"/.test(start)) {
    await readJson(chunks, file, { scryfall, mtgjson: new MtgjsonReader(catalogue) });
  } else if (head.length > MAX_YAML_BYTES) {
    throw new InputError(`${file}: YAML is limited to 1 MB. Split the file, or use JSON.`);
  } else {
    isYaml = true;
    const { readYaml } = await import('./yaml.ts');
    readYaml(start.replace(/\r\n?/g, '\n'), file, scryfall);
  }
  const listings = catalogue.listings();
  if (listings.length === 0) throw new InputError(`${file}: there are no cards in it. ${FORMATS}`);
  // A real card's new subtype or keyword may have rules that its reminder text leaves out.
  const designed = listings.filter(
    ({ custom, formats }) => isYaml || (custom && formats.length === 0),
  );
  withOwnWords(
    designed.map(({ card }) => card),
    scryfall.keywords,
  ).forEach((card, index) => {
    designed[index]!.card = card;
  });
  return listings;
}
