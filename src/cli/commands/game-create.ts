import { readGameFile } from '../../referee/commands/moderator/game-file.ts';
import type { Home } from '../../referee/game/home.ts';
import { summaryOf } from '../../referee/game/summary.ts';
import { readGame } from '../../referee/game/transactions.ts';
import { createGame } from '../../referee/play/setup/create.ts';
import { type JsonFlag, print, printJson } from '../output.ts';
import { sendNow } from '../with-post.ts';
import { describeGame } from './game-show.ts';

export async function create(home: Home, file: string, { json }: JsonFlag): Promise<void> {
  const plan = readGameFile(file, home.overrides);
  createGame(home, plan);
  await sendNow(home);
  const summary = readGame(home, plan.file.id, summaryOf);
  if (json) printJson(summary);
  else print(`The game is created, and each member is welcomed by mail.\n${describeGame(summary)}`);
}
