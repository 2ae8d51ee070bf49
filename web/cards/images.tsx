/**
 * Scryfall's images, for those who turn them on. Their addresses come with the imported cards, so
 * its API is never asked. By its rules a whole card is never cropped, covered or tinted, and art
 * that is shown alone has its artist and copyright nearby: on the frame, and in the zoom.
 */
import { useEffect, useState, type ReactNode } from 'react';
import { create } from 'zustand';
import type { CardImages, ImagesByFace } from '../../src/table/imported.ts';
import type { Card, Face } from '../../src/table/scene.ts';
import { notify } from '../app/notices.tsx';
import { askServer } from '../app/server.ts';
import { ownCards, settings } from '../app/settings.ts';

const useAddresses = create(() => new Map<string, CardImages>());

/** Those that failed are not asked for again until the page is loaded or the setting switched. */
const failed = new Set<string>();

async function loadAddresses(): Promise<void> {
  failed.clear();
  const response = settings.get().showsImages ? await askServer('data/images.json') : undefined;
  const pairs = ((await response?.json()) ?? []) as ImagesByFace;
  // The setting may have been switched off meanwhile.
  useAddresses.setState(new Map(settings.get().showsImages ? pairs : []), true);
}

const reload = (): void => void loadAddresses().catch(notify);
settings.watch('showsImages', reload);
settings.watch('importedAt', reload);
reload();

export function useImages(face: Face | Card): CardImages | undefined {
  const images = useAddresses((addresses) => addresses.get(face.name));
  const isHidden = 'faceDown' in face && face.faceDown;
  if (images === undefined || isHidden) return undefined;
  return ownCards.all().some(({ name }) => name === face.name) ? undefined : images;
}

/** Nothing is drawn until the image has come, or if it never does. */
export function Picture({ address, className }: { address: string; className: string }): ReactNode {
  const [loaded, setLoaded] = useState<string>();
  useEffect(() => {
    if (failed.has(address)) return;
    const image = new Image();
    image.onload = () => setLoaded(address);
    image.onerror = () => failed.add(address);
    image.src = address;
  }, [address]);
  return loaded === address && <img className={className} src={address} alt="" draggable={false} />;
}

export function creditOf({ artist }: CardImages): string {
  return `Illus. ${artist} · © Wizards of the Coast`;
}

/** The whole printed card, where there is room for it. */
export function PrintedCard({ face }: { face: Face | Card }): ReactNode {
  const images = useImages(face);
  return images && <Picture className="printed" address={images.card} />;
}
