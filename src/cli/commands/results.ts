import type { Language } from '../../base/phrase.ts';
import type { Home } from '../../referee/game/home.ts';
import { resultsCsv, resultsJson, standingsCsv } from '../../referee/notify/results/exports.ts';
import { ResultsBook } from '../../referee/notify/results/results.ts';
import { type WordedGame, type WordedResults, wordResults } from '../../referee/notify/results/wording.ts';
import { aligned } from '../../report/print/columns.ts';
import { findRuleSet } from '../../rule-sets/registry.ts';
import { print, printJson, warn } from '../output.ts';

interface Flags {
  readonly format: 'text' | 'json' | 'csv';
  readonly standings?: boolean;
  readonly public?: boolean;
  readonly rules?: string;
  readonly language?: Language;
}

const INDENT = '  ';

export function printResults(home: Home, flags: Flags): void {
  const all = new ResultsBook(home, flags.public ? 'public' : 'all').read(flags.rules);
  // A rule set that is gone may still have results, so only one with none can be a slip.
  if (flags.rules !== undefined && all.games.length === 0) findRuleSet(flags.rules, '--rules');
  for (const fault of all.faults) warn(fault);

  const results = flags.standings ? { ...all, games: [] } : all;
  if (flags.format === 'json') printJson(resultsJson(results));
  else if (flags.format === 'csv') process.stdout.write(flags.standings ? standingsCsv(all) : resultsCsv(all));
  else print(resultsText(wordResults(home, results, flags.language ?? 'en'), all.games.length));
}

function resultsText({ labels, columns, standings, games }: WordedResults, finished: number): string {
  if (finished === 0) return labels.none;
  const heads = ['#', labels.player, ...columns.map(({ name }) => name)];
  const tables = standings.map(({ rules, rows }) => {
    const cells = rows.map(({ rank, name, figures }) => [String(rank), name, ...figures]);
    return `${labels.standings}: ${rules}\n${table(heads, cells, (column) => column !== 1)}`;
  });
  return [...games.map((game) => gameText(game, labels.head)), ...tables, labels.scoring].join('\n\n');
}

function gameText({ id, rules, verdict, players, facts, head }: WordedGame, headLabel: string): string {
  const rows = players.map(({ name, seats, fate }) => [name, seats, fate]);
  const below = [...facts, `${headLabel}: ${head}`].map((line) => INDENT + line);
  return [`${id} (${rules}). ${verdict}`, ...(rows.length > 0 ? [table([], rows, () => false)] : []), ...below].join(
    '\n',
  );
}

function table(heads: readonly string[], rows: readonly string[][], isFigure: (column: number) => boolean): string {
  const cellsOf = (texts: readonly string[]) => texts.map((text, column) => ({ text, isFigure: isFigure(column) }));
  const body = rows.map((row) => ({ cells: cellsOf(row), isTotal: false }));
  return aligned({ type: 'table', title: '', columns: cellsOf(heads), rows: body }, INDENT, (text) => text);
}
