import { type Home, type HomeOptions, openHome } from '../referee/game/home.ts';

export async function withHome<T>(
  folder: string,
  work: (home: Home) => T | Promise<T>,
  options?: HomeOptions,
): Promise<T> {
  const home = await openHome(folder, options);
  try {
    if (home.wasBehind && !options?.withoutRuleSets) await restoreGames(home);
    return await work(home);
  } finally {
    home.store.close();
  }
}

/** Loaded only when it is wanted, so that no command starts the slower for it. */
async function restoreGames(home: Home): Promise<void> {
  (await import('../referee/play/upkeep/catch-up.ts')).catchUpGames(home);
}
