import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];
const folders = (process.env.PATH ?? '').split(delimiter);
const executablePath = folders.flatMap((folder) => NAMES.map((name) => join(folder, name))).find(existsSync);

/** For `describe.skipIf`. With REQUIRE_CHROMIUM=1 nothing is skipped, and a missing browser fails the tests. */
export const noBrowser = executablePath === undefined && process.env.REQUIRE_CHROMIUM !== '1';

if (noBrowser) console.warn('No chromium is on PATH, so the browser tests are skipped.');

export async function launchBrowser() {
  if (!executablePath) throw new Error('REQUIRE_CHROMIUM=1, and no chromium is on PATH.');
  const { chromium } = await import('playwright-core');
  return chromium.launch({ executablePath });
}
