import { type Home, openHome } from '../referee/game/home.ts';

export async function withHome<T>(folder: string, work: (home: Home) => T | Promise<T>): Promise<T> {
  const home = await openHome(folder);
  try {
    return await work(home);
  } finally {
    home.store.close();
  }
}
