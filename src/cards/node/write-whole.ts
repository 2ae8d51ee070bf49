import { open, realpath, rename, rm, stat, writeFile } from 'node:fs/promises';
import { resolve } from 'node:path';

let drafts = 0;

/** The file that a path leads to, through any links. It need not exist. */
export function identify(path: string): Promise<string> {
  return realpath(path).catch(() => resolve(path));
}

/** A device or a pipe, such as /dev/stdout, cannot be replaced and is written in place. */
export async function isDevice(path: string): Promise<boolean> {
  return (await stat(path).catch(() => undefined))?.isFile() === false;
}

/** A name beside the file, under which its next contents can be written. */
export function draftOf(path: string): string {
  return `${path}.${process.pid}-${drafts++}.part`;
}

/**
 * If it fails, an earlier file is left as it was. The package write-file-atomic will not do: on a
 * full disk it takes a short write for a whole one.
 */
export async function writeWhole(path: string, contents: string): Promise<void> {
  if (await isDevice(path)) return writeFile(path, contents);
  const target = await identify(path);
  const draft = draftOf(target);
  const earlier = await stat(target).catch(() => undefined);
  try {
    const file = await open(draft, 'wx', earlier?.mode);
    try {
      await file.writeFile(contents);
      await file.sync();
    } finally {
      await file.close();
    }
    await rename(draft, target);
  } finally {
    await rm(draft, { force: true });
  }
}
