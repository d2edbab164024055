/** `npm run bench:faults [-- --kills N --games N --seed S]` */

import { spawnSync } from 'node:child_process';
import { parseArgs } from 'node:util';
import { showProgress } from '../src/cli/output.ts';
import { scratchFolder } from '../test/support/command.ts';
import { runFaults } from './faults/run.ts';

const { values } = parseArgs({
  options: {
    kills: { type: 'string', default: '200' },
    games: { type: 'string', default: '4' },
    seed: { type: 'string', default: '1' },
  },
});
const kills = Number(values.kills);
const home = scratchFolder();

// A disk can be filled safely only where it is the run's own.
const hasOwnDisk = spawnSync('mount', ['-t', 'tmpfs', '-o', 'size=96m', 'tmpfs', home.path]).status === 0;
if (!hasOwnDisk) console.error('No small file system could be mounted (that takes root), so no disk is filled.');

try {
  const { harm, faults, blamed, turns, mails, repeatedMails } = await runFaults({
    folder: home.path,
    seed: values.seed,
    kills,
    games: Number(values.games),
    restartEvery: 10,
    troubleEvery: 25,
    fillEvery: hasOwnDisk ? 37 : undefined,
    onProgress: (done) => showProgress(`${done} of ${kills} kills`),
  });
  showProgress('');
  console.log(`${turns} turns and ${mails} mails, of which ${repeatedMails} came twice under one Message-ID, through:`);
  console.table(faults);
  console.log(
    `${harm.lostOrders} lost orders, ${harm.doubleResolutions} double resolutions, ` +
      `${harm.changedDice} changed dice, ${harm.missingReports} missing reports, ${blamed} addresses blamed`,
  );
  if ([...Object.values(harm), blamed].some((count) => count > 0)) process.exitCode = 1;
} finally {
  if (hasOwnDisk) spawnSync('umount', [home.path]);
  home.remove();
}
