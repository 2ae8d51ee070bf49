/** The package with its site, built from the current source, and a browser for one test file. */
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { afterAll, afterEach, beforeAll, expect } from 'vitest';
import { buildSite } from '../../scripts/site.ts';
import { buildPackage } from '../cli/package.ts';
import { launchChromium } from '../support/chromium.ts';
import { openPage, serve } from './site.ts';

/** The site's files, so that the test files of one process share a build. */
let siteFiles;

export async function buildTable() {
  const built = await buildPackage();
  const folder = join(built.folder, 'dist/table');
  if (siteFiles === undefined) {
    await buildSite(folder);
    siteFiles = readdirSync(folder, { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile())
      .map(({ parentPath, name }) => join(parentPath, name))
      .map((path) => [relative(folder, path), readFileSync(path)]);
  }
  for (const [path, bytes] of siteFiles) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), bytes);
  }
  return built;
}

/** Every test then ends with a check that no page had a console error or left the machine. */
export function useBrowser({ command, folder }, args = ['play']) {
  const sites = [];
  const visits = [];
  let browser;
  async function start(words, env) {
    sites.push(await serve(command, words, folder, env));
    return sites.at(-1);
  }
  beforeAll(async () => {
    [browser] = await Promise.all([launchChromium(), start(args)]);
  });
  afterEach(async () => {
    const problems = visits.flatMap((one) => one.problems.splice(0));
    for (const { page, isKept } of visits) if (!isKept) await page.context().close();
    expect(problems).toEqual([]);
  });
  afterAll(async () => {
    for (const site of sites) await site.stop();
    await browser?.close();
  });
  /** A page that `isKept` stays open for the next tests. */
  async function visit({ url = sites[0].url, isKept = false, ...options } = {}) {
    visits.push({ ...(await openPage(browser, url, options)), isKept });
    return visits.at(-1).page;
  }
  return { visit, start };
}
