import { type Home, type HomeOptions, openHome } from '../referee/game/home.ts';

export async function withHome<T>(
  folder: string,
  work: (home: Home) => T | Promise<T>,
  options?: HomeOptions,
): Promise<T> {
  const home = await openHome(folder, options);
  try {
    return await work(home);
  } finally {
    home.store.close();
  }
}
