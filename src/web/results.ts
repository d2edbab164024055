/** The page of the public games' results, and the same as files to download. */

import type { Language } from '../base/phrase.ts';
import type { Home } from '../referee/game/home.ts';
import { resultsCsv, resultsJson, standingsCsv } from '../referee/notify/results/exports.ts';
import { type Results, ResultsBook } from '../referee/notify/results/results.ts';
import { wordResults } from '../referee/notify/results/wording.ts';
import type { Templates } from './templates.ts';

export const RESULTS_PAGE = 'results.html';

/** Without it, Excel garbles a Russian or Korean name. */
const BYTE_ORDER_MARK = '\ufeff';

/** They are the same in every language. */
const DOWNLOADS = new Map<string, (results: Results) => string>([
  ['results.csv', (results) => BYTE_ORDER_MARK + resultsCsv(results)],
  ['standings.csv', (results) => BYTE_ORDER_MARK + standingsCsv(results)],
  ['results.json', (results) => JSON.stringify(resultsJson(results))],
]);
export const RESULTS_DOWNLOADS = [...DOWNLOADS.keys()];

export class ResultsPages {
  private readonly book: ResultsBook;

  constructor(
    private readonly home: Home,
    private readonly templates: Templates,
  ) {
    this.book = new ResultsBook(home, 'public');
  }

  page(language: Language): string {
    const pathIn = (each: Language): string => `${each}/${RESULTS_PAGE}`;
    const values = { ...wordResults(this.home, this.book.read(), language), downloads: RESULTS_DOWNLOADS };
    return this.templates.render('results', { path: pathIn(language), language, pathIn }, values);
  }

  download(file: string): string | undefined {
    return DOWNLOADS.get(file)?.(this.book.read());
  }
}
