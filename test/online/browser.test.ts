/** Friends at a table of a real `apnap host`, in Chromium. */
import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { join } from 'node:path';
import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';
import { describeChromium, launchChromium } from '../support/chromium.ts';
import { buildTable } from '../table/built.ts';
import { button, concede, logOf, paste } from '../table/player.ts';
import { openPage } from '../table/site.ts';
import { HostProcess } from './client.ts';

const MARKUP = '<img src=x onerror=alert(1)>';
const built = await buildTable();

/** A network between one browser and the server, which can lose what the server sends, and break. */
async function openNetwork(port) {
  const sockets = new Set();
  const network = { isDeaf: false };
  const server = createServer((near) => {
    const far = connect(port, '127.0.0.1');
    near.pipe(far);
    far.on('data', (bytes) => network.isDeaf || near.write(bytes));
    for (const [one, other] of [
      [near, far],
      [far, near],
    ]) {
      sockets.add(one);
      one.on('error', () => undefined).on('close', () => other.destroy());
    }
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  network.url = `http://127.0.0.1:${server.address().port}/`;
  network.cut = () => {
    for (const socket of sockets) socket.destroy();
    network.isDeaf = false;
  };
  network.close = () => server.close(network.cut());
  return network;
}

describeChromium('friends', () => {
  const host = new HostProcess(built.command, join(built.folder, 'tables'));
  const visits = [];
  let browser;
  let network;
  beforeAll(async () => {
    [browser] = await Promise.all([launchChromium(), host.start()]);
    network = await openNetwork(host.port);
  });
  afterEach(async () => {
    const problems = visits.flatMap((one) => one.problems);
    for (const { page } of visits.splice(0)) await page.context().close();
    expect(problems).toEqual([]);
  });
  afterAll(async () => {
    await Promise.all([browser?.close(), host.kill()]);
    network?.close();
  });

  async function visit(url) {
    visits.push(await openPage(browser, url, { expected: /WebSocket connection/ }));
    return visits.at(-1).page;
  }

  async function sit(page, name, list) {
    await page.getByLabel('Name', { exact: true }).fill(name);
    if (list) await paste(page.getByRole('region', { name: 'Your seat' }), list);
    await button(page, 'Sit down').click();
    await button(page, 'Leave').waitFor();
  }

  /** The one that is asked first, and then the other. */
  async function inTurn(pages) {
    const asked = await Promise.any(
      pages.map((page) =>
        page
          .getByLabel('Your choice')
          .waitFor()
          .then(() => page),
      ),
    );
    return [asked, pages.find((page) => page !== asked)];
  }

  const landsOf = (page) => page.locator('.field [data-spot]').count();
  const playsOf = async (page) => (await logOf(page)).match(/plays Forest/g)?.length ?? 0;

  test('a match outlasts a reload, a lost connection and a killed server, and ends in a replay and a rematch', async () => {
    const ann = await visit(network.url);
    await button(ann, /^Best of three/).click();
    await ann.getByLabel('Clock').selectOption('25');
    await button(ann, 'Make the table').click();
    const link = await ann.getByLabel('Link').inputValue();
    const token = await ann.evaluate(() => JSON.parse(localStorage.getItem('apnap/online/token')));
    expect([link, ann.url()].join()).not.toContain(token);
    await sit(ann, 'Ann', '40 Forest');
    const ben = await visit(link);
    await sit(ben, MARKUP, '40 Forest');
    await ben.getByLabel('Say something').fill(MARKUP);
    await ben.getByLabel('Say something').press('Enter');
    await ann.getByText(`${MARKUP}: ${MARKUP}`).waitFor();
    await button(ann, 'Start').click();
    const [first, second] = await inTurn([ann, ben]);
    for (const page of [first, second]) await button(page, /^Keep/).click();
    for (const page of [first, second]) await button(page, 'Done').click();
    const playLand = () => first.locator('.table[data-busy=false] .hand .lit').last().click();
    const undo = async () => {
      await button(first, 'Undo').click();
      await button(second, 'Agree').click();
      await first.locator('.hand .lit').first().waitFor();
      expect([await landsOf(first), await playsOf(second)]).toEqual([0, 0]);
    };
    const expectOneLand = async () => {
      for (const page of [first, second]) {
        await page.getByLabel('Connection').waitFor({ state: 'detached' });
        await page.locator('.table[data-busy=false] .field [data-spot]').waitFor();
        expect([await landsOf(page), await playsOf(page)]).toEqual([1, 1]);
      }
    };

    await playLand();
    await expectOneLand();
    await first.reload();
    await expectOneLand();
    await undo();

    // The server makes the move, and its reply is lost. The page then sends it again.
    await first.locator('.table[data-busy=false]').waitFor();
    network.isDeaf = true;
    await playLand();
    await new Promise((resolve) => setTimeout(resolve, 500));
    network.cut();
    await expectOneLand();
    await undo();

    await playLand();
    await expectOneLand();
    await host.kill();
    await first.getByLabel('Connection').waitFor();
    await button(first, 'Undo').click();
    await host.start();
    await button(second, 'Refuse').click();
    await first.getByText('has refused the undo').waitFor();
    await expectOneLand();
    expect(await second.getByRole('timer').count()).toBe(2);

    await concede(ben);
    for (const page of [ann, ben]) await button(page, 'Sideboard').click();
    await button(ben, 'Play first').click();
    await button(ann, 'Ready').click();
    await ben.getByText(/^Game 2/).waitFor();
    await concede(ben);
    await ann.getByText('Ann wins the match').waitFor();
    await button(ann, 'Watch it').click();
    await ann.getByLabel('Moment').waitFor();
    await button(ben, 'Rematch').click();
    await ann.goBack();
    await button(ann, 'Accept the rematch').click();
    await ben.getByText(/^Game 1/).waitFor();
    expect(await ann.locator('img[src=x]').count()).toBe(0);
    expect(host.output).not.toContain(token);
  });

  test('a sealed pod is built and played against a bot, while a spectator sees no hand', async () => {
    const ann = await visit(host.url);
    await button(ann, /^Sealed/).click();
    await ann.getByLabel('Seats').selectOption('2');
    await button(ann, 'Make the table').click();
    await sit(ann, 'Ann');
    const guest = await visit(await ann.getByLabel('Link').inputValue());
    await button(ann, 'Start with 1 bot').click();
    await button(ann, 'Build for me').click();
    await button(ann, 'Ready for round 1').click();
    await button(ann, /^Keep/).waitFor();
    await button(guest, /^Ann, 20 life/).waitFor();
    expect(await guest.locator('.hand [data-spot], .far-hand [data-spot]').count()).toBe(0);
    await ann.getByText('1 watching').waitFor();
  });
});
