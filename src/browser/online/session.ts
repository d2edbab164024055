/** The board as the referee has it, kept up to date, and what became of the last message. */

import { useEffect, useRef, useState } from 'preact/hooks';
import type { Board } from '../protocol/board.ts';
import type { Receipt } from '../protocol/requests.ts';
import { type Connection, type Message, Refused } from './connection.ts';

const GLANCE_EVERY = 15_000;

interface Shown {
  readonly board?: Board;
  readonly isOutdated?: boolean;
  /** Why there is no board. */
  readonly refusal?: Refused;
}

export interface Session extends Shown {
  readonly isSending: boolean;
  readonly outcome?: Receipt | Refused;
  refresh(): Promise<void>;
  /** A message is done once it has been carried out, and not while it is only held. */
  send(message: Omit<Message, 'turn'>, onAnswer?: (isDone: boolean) => void): Promise<void>;
  dismiss(): void;
}

export function useSession(connection: Connection): Session {
  const [shown, setShown] = useState<Shown>({});
  const [outcome, setOutcome] = useState<Receipt | Refused>();
  const [isSending, setSending] = useState(false);
  /** These are read between renders, where the state above may lag by a tap. */
  const latest = useRef({ shown, isSending, looks: 0 }).current;

  const look = async (): Promise<Shown> => {
    const known = latest.shown;
    try {
      const { board = known.board, isOutdated } = await connection.open(known.board?.stamp);
      return { board, isOutdated };
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      const isPassing = error.why === 'unreachable' || error.why === 'busy';
      return isPassing && known.board ? known : { refusal: error };
    }
  };
  const show = (next: Shown): void => {
    latest.shown = next;
    setShown(next);
  };
  const refresh = async (): Promise<void> => {
    const ownLook = ++latest.looks;
    const next = await look();
    if (next.refusal?.why === 'password') connection.password = undefined;
    if (ownLook === latest.looks && !latest.isSending) show(next);
  };

  const send: Session['send'] = async (message, onAnswer) => {
    const { board } = latest.shown;
    if (latest.isSending || !board) return;
    latest.isSending = true;
    latest.looks += 1;
    setSending(true);
    const result = await connection.send({ ...message, turn: board.turn }).catch((error: Refused) => error);
    const next = await look();
    const isHeld = next.board?.held !== undefined && next.board.held !== board.held;
    if (!(result instanceof Refused)) onAnswer?.(result.isTaken && !isHeld);
    latest.isSending = false;
    show(next);
    setOutcome(isHeld ? undefined : result);
    setSending(false);
  };

  useEffect(() => {
    const glance = (): void => {
      const why = latest.shown.refusal?.why;
      if (!document.hidden && why !== 'ticket' && why !== 'password') void refresh();
    };
    connection.onStale = glance;
    void refresh();
    const timer = setInterval(glance, GLANCE_EVERY);
    document.addEventListener('visibilitychange', glance);
    return () => {
      clearInterval(timer);
      document.removeEventListener('visibilitychange', glance);
    };
  }, []);

  return { ...shown, isSending, outcome, refresh, send, dismiss: () => setOutcome(undefined) };
}
