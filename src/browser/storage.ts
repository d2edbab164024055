/** What the browser keeps for the page. Where it refuses to, as a mail program's viewer may, the page does without. */

import type * as z from 'zod/mini';

type Shelf = 'localStorage' | 'sessionStorage';

export function recall<T>(shelf: Shelf, key: string, schema: z.ZodMiniType<T>): T | undefined {
  try {
    return schema.parse(JSON.parse(window[shelf].getItem(`pbem-referee ${key}`) ?? ''));
  } catch {
    return undefined;
  }
}

export function remember(shelf: Shelf, key: string, value: unknown): void {
  try {
    if (value === undefined) window[shelf].removeItem(`pbem-referee ${key}`);
    else window[shelf].setItem(`pbem-referee ${key}`, JSON.stringify(value));
  } catch {
    // It lasts as long as the page does.
  }
}
