import { type Home, type HomeOptions, openHome } from '../referee/game/home.ts';

type HomeWork<T> = (home: Home) => T | Promise<T>;

export async function withHome<T>(folder: string, work: HomeWork<T>, options?: HomeOptions): Promise<T> {
  const home = await openHome(folder, options);
  try {
    // Loaded only when it is wanted, so that no command starts the slower for it.
    if (home.wasBehind && !options?.withoutRuleSets)
      (await import('../referee/play/upkeep/stops.ts')).catchUpGames(home);
    return await work(home);
  } finally {
    home.store.close();
  }
}
