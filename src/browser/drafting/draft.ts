/** The text that a seat is writing. The browser keeps it, so it outlives the page and the server. */

import { useMemo, useRef, useState } from 'preact/hooks';
import * as z from 'zod/mini';
import { recall, remember } from '../storage.ts';

/** How taps made a line. With no server to read the line, this is all that is known of it. */
const originSchema = z.object({
  /** The offer's title, and the space that was tapped for it. */
  title: z.string(),
  place: z.optional(z.string()),
  places: z.readonly(z.array(z.string())),
  taken: z.array(
    z.object({ text: z.string(), count: z.number(), price: z.optional(z.number()), depot: z.optional(z.string()) }),
  ),
});
export type Origin = z.infer<typeof originSchema>;

const draftSchema = z.object({
  turn: z.int(),
  text: z.string(),
  /** New with each change, so that one text is sent once. */
  id: z.string(),
  /** By the line's text. */
  origins: z.record(z.string(), originSchema),
});
export type Draft = z.infer<typeof draftSchema>;

export interface Drafter {
  readonly draft: Draft;
  /** What was left unsent in an earlier turn. */
  readonly older?: string;
  write(text: string): void;
  add(line: string, origin: Origin): void;
  /** Lines count from 1. */
  remove(number: number): void;
  /** Goes back to what has been sent. */
  clear(): void;
  /** The referee has answered this draft. Unless it has changed since, it is cleared or else made ready to go again. */
  settle(id: string, isDone: boolean): void;
}

export function newId(): string {
  return crypto.getRandomValues(new Uint32Array(3)).join('-');
}

export function useDraft(key: string, turn: number, sent: readonly string[]): Drafter {
  const [drafts, setDrafts] = useState<Readonly<Record<string, Draft | undefined>>>({});
  const recalled = useMemo(() => recall('localStorage', key, draftSchema), [key]);
  const stored = key in drafts ? drafts[key] : recalled;
  const draft = stored?.turn === turn ? stored : { turn, text: sent.join('\n'), id: '', origins: {} };

  const latest = useRef(new Map<string, string>()).current.set(key, draft.id);

  const store = (next: Draft | undefined): void => {
    remember('localStorage', key, next);
    setDrafts((all) => ({ ...all, [key]: next }));
  };
  const write = (text: string, origins = draft.origins): void => store({ turn, text, id: newId(), origins });
  return {
    draft,
    older: stored?.turn === turn ? undefined : stored?.text.trim() || undefined,
    write: (text) => write(text),
    add: (line, origin) => write(`${draft.text.trimEnd()}\n${line}`.trimStart(), { ...draft.origins, [line]: origin }),
    remove: (number) =>
      write(
        draft.text
          .split('\n')
          .filter((_, index) => index + 1 !== number)
          .join('\n'),
      ),
    clear: () => store(undefined),
    settle(id, isDone) {
      if (latest.get(key) === id) store(isDone ? undefined : { ...draft, id: newId() });
    },
  };
}
