/** What is made of a draft as it changes: its check, and what may follow it. */

import { useEffect, useState } from 'preact/hooks';
import type { Menu } from '../protocol/offers.ts';
import type { Check } from '../protocol/requests.ts';
import type { Draft } from './draft.ts';

/** The referee, or the offline file's stand-in for it. */
export interface Adviser {
  check(seat: string, draft: Draft): Promise<Check>;
  menu(seat: string, draft: Draft): Promise<Menu>;
}

export interface Advice {
  /** Until the next one comes, the last one stays. */
  readonly check?: Check;
  readonly isChecked: boolean;
  /** Only ever of the draft as it is. */
  readonly menu?: Menu;
  /** Why there is none. */
  readonly trouble?: string;
}

interface Answer<T> {
  readonly about: string;
  readonly value?: T;
  readonly trouble?: string;
}

const PAUSE_IN_TYPING = 400;
const NEXT_TRY = 4000;

/** With no `seat` nothing is asked. `stamp` is the board's. */
export function useAdvice(adviser: Adviser, seat: string | undefined, draft: Draft, stamp: string): Advice {
  const about = JSON.stringify([seat, stamp, draft.text]);
  const check = useAnswer(about, seat === undefined ? undefined : () => adviser.check(seat, draft));
  const menu = useAnswer(about, seat === undefined ? undefined : () => adviser.menu(seat, draft));
  // An empty draft drops the last check at once. Its own has the odds of each answer, where a question is open.
  const isStale = draft.text.trim() === '' && check?.about !== about;
  return {
    check: seat === undefined || isStale ? undefined : check?.value,
    isChecked: check?.about === about && check.value !== undefined,
    menu: menu?.about === about ? menu.value : undefined,
    trouble: check?.trouble ?? menu?.trouble,
  };
}

function useAnswer<T>(about: string, ask: (() => Promise<T>) | undefined): Answer<T> | undefined {
  const [answer, setAnswer] = useState<Answer<T>>();
  useEffect(() => {
    if (!ask) return undefined;
    let isWanted = true;
    const attempt = async (): Promise<void> => {
      const outcome = await ask().then(
        (value): Answer<T> => ({ about, value }),
        (error: Error): Answer<T> => ({ about, trouble: error.message }),
      );
      if (!isWanted) return;
      setAnswer(outcome);
      if (outcome.trouble !== undefined) timer = setTimeout(attempt, NEXT_TRY);
    };
    let timer = setTimeout(attempt, document.activeElement instanceof HTMLTextAreaElement ? PAUSE_IN_TYPING : 0);
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [about]);
  return answer;
}
