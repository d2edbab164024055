import { existsSync, linkSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { kept } from '../../base/collections.ts';
import { LANGUAGES, type Language } from '../../base/phrase.ts';
import { sha256 } from '../../dice/protocol.ts';
import { RefusedError } from '../../files/errors.ts';
import { GameDamaged } from '../../referee/game/damage.ts';
import type { Home } from '../../referee/game/home.ts';
import { unopenedGames } from '../../referee/game/transactions.ts';
import { publicGames } from '../../referee/notify/public-game.ts';
import { Site } from '../../web/site.ts';
import { Templates } from '../../web/templates.ts';
import { print, showProgress, warn } from '../output.ts';

/** Lists what the last run wrote, so that a voided turn or a game made private goes, and nothing else does. */
const MANIFEST = '.referee-site';
const OWN_PATH = /^(?:[\w-]+\/)*[\w-]+\.\w+$/;

export async function writeSite(home: Home, { out, language }: { out: string; language?: Language }): Promise<void> {
  const site = new Site(home, new Templates(home, language ? [language] : LANGUAGES));
  const paths = site.paths();
  const games = publicGames(home).map(({ id }) => id);
  const faults = new Set(unopenedGames(home));
  const noteDamage = (error: unknown): undefined => {
    if (!(error instanceof GameDamaged)) throw error;
    faults.add(error.message);
  };
  takeOver(out, paths);
  const filesByHash = new Map<string, string>();
  let written = 0;
  for (const [index, path] of paths.entries()) {
    showProgress(`${index + 1} of ${paths.length} files`);
    const text = await site.file(path).catch(noteDamage);
    // A daemon may void a turn meanwhile.
    if (text === undefined) continue;
    writeOrLink(join(out, path), text, filesByHash);
    written += 1;
  }
  showProgress('');
  for (const fault of faults) warn(fault);
  const contents = games.join(', ') || 'no game, since none has "public: true"';
  print(`Wrote ${written} files, for ${contents}. Open ${join(out, 'index.html')}`);
}

/** A turn leaves most views of the map as they were, and such a view is a second name for the same file. */
function writeOrLink(file: string, text: string, filesByHash: Map<string, string>): void {
  const first = kept(filesByHash, sha256(text), () => file);
  mkdirSync(dirname(file), { recursive: true });
  // Writing into a file would change it under all its names.
  rmSync(file, { force: true });
  try {
    if (first !== file) linkSync(first, file);
  } catch {
    // Some file systems have no links.
  }
  if (!existsSync(file)) writeFileSync(file, text);
}

function takeOver(out: string, paths: readonly string[]): void {
  const manifest = join(out, MANIFEST);
  if (!existsSync(manifest) && existsSync(join(out, 'index.html'))) {
    throw new RefusedError(`${out} holds another site, whose index.html would be lost. Give a folder of its own.`);
  }
  const earlier = existsSync(manifest) ? readFileSync(manifest, 'utf8').split('\n') : [];
  const wanted = new Set(paths);
  for (const path of earlier.filter((each) => OWN_PATH.test(each) && !wanted.has(each))) {
    rmSync(join(out, path), { force: true });
  }
  mkdirSync(out, { recursive: true });
  writeFileSync(manifest, `${paths.join('\n')}\n`);
}
