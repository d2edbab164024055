/** The scripts that hold a public game's whole map, turn by turn. A published turn never changes, so each is made once. */

import { gzipSync } from 'node:zlib';
import { LRUCache } from 'lru-cache';
import type { Language } from '../base/phrase.ts';
import { type Base, type Patch, patchFor } from '../browser/protocol/scenes.ts';
import { MAP_WORDS } from '../browser/protocol/words.ts';
import { PUBLIC } from '../kit/contract.ts';
import type { Home } from '../referee/game/home.ts';
import { readGame } from '../referee/game/transactions.ts';
import { readTurn } from '../referee/game/turns.ts';
import { type PublicGame, publishedReport } from '../referee/notify/public-game.ts';
import { readerOf, voiceOf } from '../referee/notify/readers.ts';
import { pictureOf, wordsOf } from '../report/board/page.ts';
import { spacesOf } from '../report/board/spaces.ts';

const CHARACTERS_KEPT = 12_000_000;

export class Scenes {
  private readonly texts = new LRUCache<string, string>({
    maxSize: CHARACTERS_KEPT,
    sizeCalculation: ({ length }) => length,
  });

  constructor(private readonly home: Home) {}

  /** Of one turn, or with no `n` the base that each turn's is laid over. */
  async script({ id, turns: [first = 0] }: PublicGame, language: Language, n?: number): Promise<string> {
    const base = await this.kept(`${id} ${language} base ${first}`, () => this.sceneOf(id, first, language));
    if (n === undefined)
      return asScript({ scene: base, words: wordsOf(MAP_WORDS, voiceOf(readerOf(this.home, id, { language }))) });
    return this.kept(`${id} ${language} ${n}`, async () =>
      asScript(patchFor(base, await this.sceneOf(id, n, language))),
    );
  }

  private async kept(key: string, make: () => Promise<string>): Promise<string> {
    const text = this.texts.get(key) ?? (await make());
    this.texts.set(key, text);
    return text;
  }

  private async sceneOf(id: string, n: number, language: Language): Promise<string> {
    const reader = readerOf(this.home, id, { language });
    const { report, spaces } = readGame(this.home, id, (game) => ({
      report: publishedReport(game, n),
      spaces: spacesOf(game.rulebook, game.rules.view(readTurn(game, n).position, PUBLIC), voiceOf(reader)),
    }));
    return JSON.stringify({ picture: await pictureOf(report, reader), spaces });
  }
}

/** A page that is opened from a disk may fetch nothing, but it may load a script. This one only hands over packed JSON. */
function asScript(data: Base | Patch): string {
  const packed = gzipSync(JSON.stringify(data)).toString('base64');
  return `document.currentScript.dispatchEvent(new CustomEvent('data', { detail: '${packed}' }));\n`;
}
