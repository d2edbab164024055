import type { Browser } from 'playwright-core';
import { afterAll, expect, onTestFinished } from 'vitest';
import { once } from '../../src/base/collections.ts';
import { entranceLink } from '../../src/referee/game/links.ts';
import { loadRules } from '../../src/rule-sets/load.ts';
import { createApp } from '../../src/web/app.ts';
import { startPages } from '../../src/web/server.ts';
import { Site } from '../../src/web/site.ts';
import { Templates } from '../../src/web/templates.ts';
import { launchBrowser } from '../support/browser.ts';
import { ALPHA } from '../support/table.ts';

export const PUBLIC_ALPHA = { ...ALPHA, public: true };

/** Serves a home's pages on a free port until the test ends. */
export async function serving(home, port = 0) {
  const pages = await startPages(home, { host: '127.0.0.1', port });
  const close = once(() => pages.close());
  onTestFinished(close);
  const link = (area) => entranceLink(home.keyring, pages.web, area);
  return { close, port: pages.web.port, url: `http://127.0.0.1:${pages.web.port}`, link };
}

export function siteOf({ home }, languages) {
  return new Site(home, new Templates(home, languages));
}

export const WEB = { host: '127.0.0.1', port: 8420, url: 'https://games.example.org/referee' };

export function linkIn(mail) {
  return /https:\S+\/play\/\w+\/#[\w.]+/.exec(mail.text)?.[0];
}

/** Makes the board page's requests, with no socket and no browser. Each gives its JSON, with its `status`. */
export function pageAt({ home }, link) {
  const app = createApp(home, WEB);
  const page = { app, ticket: link.split('#')[1], sendings: 0 };
  page.ask = async (name, request = {}, headers = { origin: 'https://games.example.org' }) => {
    const body = JSON.stringify({ ticket: page.ticket, ...request });
    const response = await app.request(`http://games.example.org/play/en/${name}`, { method: 'POST', body, headers });
    return { status: response.status, ...(await response.json().catch(() => ({}))) };
  };
  page.send = (request) => page.ask('send', { id: `sending ${page.sendings++}`, ...request });
  return page;
}

/** One person in a game's first seat, or in `seat`, against bots. */
export function soloGame(rules, seat = loadRules(rules).seats[0], options = {}) {
  const bots = loadRules(rules, options).seats.filter((other) => other !== seat);
  return { ...ALPHA, rules, options, bots, players: [{ email: PLAYER, seats: [seat], password: 'swordfish' }] };
}

export const PLAYER = 'player@example.org';

/** One browser for a file's tests. It gives phones, on which any script fault or breach of the content policy fails the test. */
export function phones() {
  let launched: Promise<Browser> | undefined;
  afterAll(async () => (await launched)?.close());
  return async (options = {}) => {
    launched ??= launchBrowser();
    const page = await (await launched).newPage({ viewport: { width: 360, height: 740 }, hasTouch: true, ...options });
    page.setDefaultTimeout(90_000);
    const faults = [];
    page.on('pageerror', (error) => faults.push(error.message));
    page.on('console', (message) => /Content Security Policy/.test(message.text()) && faults.push(message.text()));
    onTestFinished(async () => {
      await page.close();
      expect(faults).toEqual([]);
    });
    return page;
  };
}

export const fitsItsScreen = (page) => page.evaluate(() => document.documentElement.scrollWidth <= innerWidth);

export const LOCAL_WEB = { host: '127.0.0.1', port: 8420 };
export const ORIGIN = 'http://127.0.0.1:8420';

/** The app with no socket, and a moderator who has followed the secret link. */
export async function deskOf({ home }, web = LOCAL_WEB, link = entranceLink(home.keyring, web, 'desk')) {
  const app = createApp(home, web);
  const entrance = await app.request(link);
  const [cookie] = entrance.headers.get('set-cookie').split(';');
  const get = (path) => app.request(ORIGIN + path, { headers: { cookie } });
  const post = (path, form, headers = { origin: ORIGIN }) =>
    app.request(ORIGIN + path, { method: 'POST', body: new URLSearchParams(form), headers: { cookie, ...headers } });
  return { app, entrance, cookie, get, post, read: async (path) => (await get(path)).text() };
}
