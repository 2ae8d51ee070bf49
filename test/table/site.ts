/** Serves the built table, and opens it in Chromium as a user would. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';

/** Runs a command that serves until it is stopped, and waits for its address. */
export async function serve(command, args, cwd, env = {}) {
  const child = spawn(process.execPath, [command, ...args, '--port', '0', '--no-open', '--json'], {
    cwd,
    env: { ...process.env, ...env },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const ended = once(child, 'exit');
  const [line] = await Promise.race([once(createInterface(child.stdout), 'line'), ended]);
  if (typeof line !== 'string') throw new Error(`"${args.join(' ')}" ended with ${line}.`);
  const stop = () => {
    child.kill();
    return ended;
  };
  return { url: JSON.parse(line).url, stop };
}

/**
 * `problems` collects console errors but the `expected`, exceptions, and requests to any origin but
 * the table's or `allowed`. `stored` is what the browser's local storage holds at first.
 */
export async function openPage(browser, url, { allowed, expected, stored = {}, ...options } = {}) {
  const records = { 'apnap/settings/pace': 'instant', ...stored };
  const localStorage = Object.entries(records).map(([name, value]) => {
    return { name, value: JSON.stringify(value) };
  });
  const context = await browser.newContext({
    storageState: { cookies: [], origins: [{ origin: new URL(url).origin, localStorage }] },
    viewport: { width: 1280, height: 720 },
    reducedMotion: 'reduce',
    ...options,
  });
  // Under load a step may take long. The limit only catches a hang.
  context.setDefaultTimeout(Number(process.env.APNAP_TEST_WAIT ?? 90_000));
  const problems = [];
  context.on('console', (message) => {
    if (message.type() === 'error' && !expected?.test(message.text()))
      problems.push(message.text());
  });
  context.on('weberror', (error) => problems.push(String(error.error())));
  context.on('request', (request) => {
    const isOwn = [new URL(url).origin, allowed].includes(new URL(request.url()).origin);
    if (!isOwn && !request.url().startsWith('data:')) problems.push(request.url());
  });
  const page = await context.newPage();
  await page.goto(url);
  return { page, problems };
}
