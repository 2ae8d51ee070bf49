/** Where Scryfall's records say that a card's pictures are. */
import { isRecord } from './fields.ts';

export interface FaceImages {
  /** The face's name. */
  name: string;
  /** The addresses of the whole card and of its art alone. */
  card: string;
  art: string;
  artist: string;
}

function isImageAddress(address: unknown): address is string {
  return typeof address === 'string' && /^https:\/\/cards\.scryfall\.io\/\S{1,200}$/.test(address);
}

/** The art may be shown only with its artist's name, so a face without one has no images. */
export function imagesOf(record: unknown): { images?: FaceImages[] } {
  if (!isRecord(record)) return {};
  const faces: unknown[] = Array.isArray(record.card_faces) ? record.card_faces : [record];
  const images = faces.filter(isRecord).flatMap((face) => {
    // The halves of a split card or an adventure share the card's images.
    const { name, image_uris: addresses = record.image_uris, artist = record.artist } = face;
    const { normal: card, art_crop: art } = isRecord(addresses) ? addresses : {};
    const isNamed = typeof name === 'string' && typeof artist === 'string' && artist !== '';
    if (!isNamed || !isImageAddress(card) || !isImageAddress(art)) return [];
    return [{ name, card, art, artist: artist.slice(0, 200) }];
  });
  return images.length > 0 ? { images } : {};
}
