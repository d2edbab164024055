/** The controls that send something to the referee, and what they lead to. */

import type { VNode } from 'preact';
import { type Drafter, newId, useDraft } from '../drafting/draft.ts';
import { Button } from '../panel/button.tsx';
import { TextBox } from '../panel/orders-pane.tsx';
import { isSent, type Ready } from '../panel/table.tsx';
import { useWords } from '../panel/words.ts';
import type { Board } from '../protocol/board.ts';
import type { Words } from '../protocol/words.ts';
import { Refused } from './connection.ts';
import type { Session } from './session.ts';

export function SendBar({ session, seat, drafter, advice }: Ready & { session: Session }): VNode {
  const words = useWords();
  const { text, id } = drafter.draft;
  if (isSent(seat, drafter)) {
    return (
      <div class="foot">
        <p class="line is-lawful">{words.sent}</p>
        <Command
          session={session}
          text="cancel"
          label={withdrawal(session.board, words)}
          onDone={() => drafter.write(text)}
        />
      </div>
    );
  }
  const { check, isChecked } = advice;
  const has = (verdict: string): boolean => check?.lines.some(({ is }) => is === verdict) ?? false;
  const isRefused = has('refused') || (check?.faults.length ?? 0) > 0;
  const isSendable = text.trim() !== '' && isChecked && !isRefused;
  const label = seat.sent.length > 0 ? words['send-changes'] : words.send;
  const send = async (): Promise<void> =>
    session.send({ seat: seat.id, text, id }, (isDone) => drafter.settle(id, isDone));
  return (
    <div class="foot">
      <p>
        <small>{isRefused ? words['mend-first'] : has('doubted') && words.doubts}</small>
      </p>
      {seat.sent.length > 0 && <Button onClick={drafter.clear}>{words.discard}</Button>}
      <Button class="primary send" disabled={!isSendable || session.isSending} onClick={send}>
        {session.isSending ? words.sending : label}
      </Button>
    </div>
  );
}

/** Press and the referee's other commands go by themselves, and leave the orders where they are. */
export function MessageBox({ session, board }: { session: Session; board: Board }): VNode {
  const words = useWords();
  const drafter = useDraft(`${board.owner} message`, 0, []);
  const { text, id } = drafter.draft;
  return (
    <details class="message" open={board.seats.length === 0 || undefined}>
      <summary>{words.message}</summary>
      <TextBox id="message" label={words.message} hint={words['message-hint']} drafter={drafter} />
      <Button
        disabled={text.trim() === '' || session.isSending}
        onClick={() => session.send({ text, id }, (isDone) => drafter.settle(id, isDone))}
      >
        {words['send-message']}
      </Button>
    </details>
  );
}

export function Notices({ session, board, drafter }: { session: Session; board: Board; drafter: Drafter }): VNode {
  const words = useWords();
  const isDraftHeld = board.held?.includes(drafter.draft.text.trim());
  return (
    <>
      {session.isOutdated && (
        <div class="note is-doubted">
          <p>{words.outdated}</p>
          <Command session={session} text="status" label={words['new-link']} />
        </div>
      )}
      {board.held !== undefined && (
        <div class="note is-doubted">
          <p>{words.held}</p>
          <pre>{board.held}</pre>
          <Command
            session={session}
            text="confirm"
            label={words.confirm}
            onDone={isDraftHeld ? drafter.clear : undefined}
          />{' '}
          <Command session={session} text="cancel" label={withdrawal(board, words)} />
        </div>
      )}
      <Outcome session={session} />
    </>
  );
}

function Outcome({ session: { outcome, dismiss } }: { session: Session }): VNode | null {
  const words = useWords();
  if (!outcome) return null;
  const isTaken = !(outcome instanceof Refused) && outcome.isTaken;
  const answer = outcome instanceof Refused ? undefined : outcome.answer;
  const summary = isTaken ? words['sent-note'] : words['not-taken'];
  return (
    <div class={`note outcome-note ${isTaken ? 'is-lawful' : 'is-refused'}`}>
      <Button class="close" aria-label={words.close} onClick={dismiss}>
        ×
      </Button>
      <p>{outcome instanceof Refused ? outcome.message : summary}</p>
      {answer && <div dangerouslySetInnerHTML={{ __html: answer }} />}
    </div>
  );
}

interface CommandProps {
  readonly session: Session;
  readonly text: string;
  readonly label: string;
  onDone?(): void;
}

function Command({ session, text, label, onDone }: CommandProps): VNode {
  const send = (): Promise<void> => session.send({ text, id: newId() }, (isDone) => isDone && onDone?.());
  return (
    <Button disabled={session.isSending} onClick={send}>
      {label}
    </Button>
  );
}

/** `cancel` takes back the orders of all of a player's seats. */
function withdrawal(board: Board | undefined, words: Words): string {
  const due = board?.seats.filter(({ task }) => task !== undefined) ?? [];
  return due.length > 1 ? words['withdraw-all'] : words.withdraw;
}
