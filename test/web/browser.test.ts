import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, onTestFinished, test } from 'vitest';
import { Daemon } from '../../src/daemon/daemon.ts';
import { openPost } from '../../src/mail/open.ts';
import { readGame } from '../../src/referee/game/transactions.ts';
import { noBrowser } from '../support/browser.ts';
import { referee, until } from '../support/command.ts';
import { AUSTRIA, FIRST_TURN, Table } from '../support/table.ts';
import { fitsItsScreen, PUBLIC_ALPHA, phones, serving } from './support.ts';

describe.skipIf(noBrowser)('in a browser', () => {
  const phone = phones();
  const press = (page, name) =>
    Promise.all([page.waitForEvent('load'), page.getByRole('button', { name, exact: true }).click()]);

  test('a newcomer starts a game on its board, writes to the referee there, and reads the answer in the post office', async () => {
    const { home, folder } = await Table.open(PUBLIC_ALPHA);
    const daemon = Daemon.start(home, openPost(home.config, folder, home.log));
    onTestFinished(() => daemon.stop());
    const page = await phone();
    await page.goto((await serving(home)).link('post'));
    await page.locator('form', { hasText: 'Axis & Allies 1914' }).getByRole('button').click();
    await page.getByRole('button', { name: 'Orders', exact: true }).click();
    await page.fill('#orders', FIRST_TURN);

    await page.getByText('Press and other commands').click();
    await page.fill('#message', 'odds 3 inf vs 2 inf\ngm <b>hello</b>');
    await page.getByRole('button', { name: 'Send message' }).click();
    expect(await page.innerText('.outcome-note')).toMatch(/attacker wins \d/);
    expect(await page.inputValue('#orders')).toBe(FIRST_TURN);
    expect(readGame(home, 'practice-2', ({ state }) => state.n)).toBe(1);

    await until(
      () => !home.store.outbox.hasQueued(),
      () => 'the mail was never sent',
    );
    await page.getByLabel('Menu').click();
    await page.getByRole('link', { name: 'Inbox' }).click();
    await page
      .frameLocator('#letter')
      .getByText(/attacker wins/)
      .waitFor();
    expect(await fitsItsScreen(page)).toBe(true);
    await page.getByRole('link', { name: 'Open the board' }).click();
    expect(await page.inputValue('#orders')).toBe(FIRST_TURN);
  });

  test('the desk previews a command, and acts on it once', async () => {
    const table = await Table.open(PUBLIC_ALPHA);
    await table.play(2);
    await table.signed(AUSTRIA, 'dispute 1: <script>the dice</script> look wrong');
    const page = await phone();
    await page.goto((await serving(table.home)).link('desk'));
    await page.getByRole('link', { name: 'alpha' }).click();
    expect(await page.locator('blockquote').innerText()).toContain('<script>the dice</script>');

    await page.getByRole('link', { name: 'Roll back' }).click();
    await page.fill('#reason', 'a misread order');
    await press(page, 'Preview');
    expect(await page.innerText('#outcome')).toContain('voids turn 2');
    expect(table.show().resolutions).toBe(2);

    await press(page, 'Do it');
    expect(await page.innerText('#outcome')).toContain('Done');
    await page.reload();
    expect(await page.innerText('#outcome')).toContain('Done already');
    expect(table.show().resolutions).toBe(1);
    expect(await fitsItsScreen(page)).toBe(true);

    await page.goBack();
    expect([await page.innerText('h1'), await page.locator('#confirm').count()]).toEqual(['alpha', 0]);
  });

  test('the position is edited by tapping the map, and changes to several spaces make one edit', async () => {
    const table = await Table.open();
    const page = await phone();
    await page.goto(`${(await serving(table.home)).link('desk')}&game=alpha`);
    await page.getByRole('link', { name: 'Map', exact: true }).click();
    await page.getByLabel('Go to…').selectOption('space:vienna');
    await page.locator('[name="f.spaces.vienna.units.austria.infantry"]').fill('14');
    await page.locator('.label[data-space=bohemia]').first().dispatchEvent('click');
    await page.locator('[name="f.spaces.bohemia.owner"]').selectOption('germany');
    await page.fill('#reason', 'a forgotten treaty');
    await press(page, 'Preview');
    await press(page, 'Do it');
    expect(table.show().position.spaces).toMatchObject({
      vienna: { units: { austria: { infantry: 14 } } },
      bohemia: { owner: 'germany' },
    });
    expect(await fitsItsScreen(page)).toBe(true);
  });

  test('the slider works by keyboard and by dragging, from a disk and as plain links, and the audit checks itself', async () => {
    const table = await Table.open(PUBLIC_ALPHA);
    await table.play(2);
    const { url } = await serving(table.home);
    const out = join(table.folder, 'site');
    expect((await referee(table.folder, ['site', '--out', out, '--language', 'en'])).status).toBe(0);

    const page = await phone();
    for (const root of [url, pathToFileURL(out).href]) {
      await page.goto(`${root}/en/alpha/index.html`);
      await page.getByRole('slider').press('ArrowLeft');
      await page.getByRole('heading', { name: 'Results of turn 1' }).waitFor();
      await page.locator('#whole-map[data-turn="1"] .label[data-space=vienna]').waitFor();
      expect(page.url()).toBe(`${root}/en/alpha/turn-1.html`);

      const { x, y, width, height } = await page.getByRole('slider').boundingBox();
      await page.mouse.move(x + width / 2, y + height / 2);
      await page.mouse.down();
      for (const [n, across] of [
        [2, width],
        [0, 0],
      ]) {
        await page.mouse.move(x + across, y + height / 2);
        await page.locator(`#whole-map[data-turn="${n}"]`).waitFor();
      }
      await page.mouse.up();
      await page.waitForURL(`${root}/en/alpha/turn-0.html`);
      await page.getByLabel('Go to…').selectOption('space:vienna');
      expect(await page.innerText('.space')).toMatch(/Austria-Hungary: 12 infantry, 2 artillery/);
      expect(await fitsItsScreen(page)).toBe(true);
      await page.getByRole('link', { name: 'Dice audit' }).click();
      await page.locator('#verdict.good').waitFor();
    }

    const plain = await phone({ javaScriptEnabled: false });
    await plain.goto(`${url}/ru/alpha`);
    await plain.locator('#stops').getByText('1').click();
    await plain.getByRole('heading', { name: 'Итоги 1-го хода' }).waitFor();
  });
});
