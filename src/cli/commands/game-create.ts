import { createGame } from '../../referee/create.ts';
import { readGame } from '../../referee/game.ts';
import { readGameFile } from '../../referee/game-file.ts';
import { summaryOf } from '../../referee/summary.ts';
import { print, printJson } from '../output.ts';
import { withOffice } from '../with-office.ts';
import { sendNow } from '../with-post.ts';
import { describeGame } from './game-show.ts';

export function create(home: string, file: string, { json }: { readonly json?: boolean }): Promise<void> {
  return withOffice(home, async (office) => {
    const plan = readGameFile(file);
    createGame(office, plan);
    await sendNow(office);
    const summary = readGame(office, plan.file.id, summaryOf);
    if (json) printJson(summary);
    else print(`The game is created, and each member is welcomed by mail.\n${describeGame(summary)}`);
  });
}
