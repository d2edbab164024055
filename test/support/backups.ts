import { join } from 'node:path';
import { openHome } from '../../src/referee/game/home.ts';
import { restore } from '../../src/referee/play/setup/restore.ts';

export async function backUp(table, name = 'backup.sqlite') {
  const file = join(table.folder, name);
  await table.home.store.backUp(file);
  return file;
}

export async function restoreInto(table, backup) {
  table.home.store.close();
  table.home = (await restore(table.folder, backup, table.options)).home;
  await table.flush();
}

/** Closes the home, lets `meddle` at its files, and opens it again. */
export async function reopen(table, meddle) {
  table.home.store.close();
  meddle(join(table.folder, 'referee.sqlite'));
  table.home = await openHome(table.folder, table.options);
}
