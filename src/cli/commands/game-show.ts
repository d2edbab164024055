import type { Home } from '../../referee/game/home.ts';
import { type Summary, summaryOf } from '../../referee/game/summary.ts';
import { readGame, tryReadGame } from '../../referee/game/transactions.ts';
import { type JsonFlag, print, printJson, showProgress, warn } from '../output.ts';

export function list(home: Home, { json }: JsonFlag): void {
  const ids = home.store.games.ids();
  const games = ids.flatMap((id, index) => {
    showProgress(`game ${index + 1} of ${ids.length}`);
    const read = tryReadGame(home, id, summaryOf);
    if (read.ok) return read.value;
    showProgress('');
    warn(read.error.message);
    return [];
  });
  showProgress('');
  if (json) printJson(games);
  else if (ids.length === 0) print('There are no games yet. "referee game new" writes a file to start one from.');
  else for (const game of games) print(headline(game));
}

export function show(home: Home, id: string, { json }: JsonFlag): void {
  const game = readGame(home, id, (read) => ({ ...summaryOf(read), position: read.position }));
  if (json) printJson(game);
  else print(describeGame(game));
}

function headline({ id, rules, status, turn, due, deadline, winners }: Summary): string {
  const start = `${id} (${rules}): ${status}`;
  if (winners) return `${start}, won by ${winners.join(', ') || 'nobody'}`;
  if (due.length === 0) return start;
  return `${start}, turn ${turn} waits for ${due.join(', ')}${deadline ? ` until ${deadline}` : ''}`;
}

export function describeGame(game: Summary): string {
  const players = game.players.map(({ email, seats, bounced }) => {
    const marked = seats.map((seat) => (game.submitted.includes(seat) ? `${seat} (orders in)` : seat));
    return `  ${marked.join(', ')}: ${email}${bounced ? ` (${bounced} bounce)` : ''}`;
  });
  const bots = game.bots.length > 0 ? [`  ${game.bots.join(', ')}: bots`] : [];
  const open = game.open.length > 0 ? [`  ${game.open.join(', ')}: open to "join"`] : [];
  return [headline(game), ...players, ...bots, ...open].join('\n');
}
