/** The page as a file, with no referee behind it. */

import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { Button } from '../panel/button.tsx';
import { isSent, type Ready, Table } from '../panel/table.tsx';
import type { Offline } from '../protocol/board.ts';
import { BookAdviser } from './adviser.ts';
import { orderMail } from './mail.ts';

export function OfflinePage({ file }: { file: Offline }): VNode {
  const [adviser] = useState(() => new BookAdviser(file));
  const sender = (ready: Ready): VNode => <MailBar file={file} {...ready} />;
  return <Table board={file.board} adviser={adviser} sender={sender} />;
}

function MailBar({ file, seat, drafter }: Ready & { file: Offline }): VNode {
  const { words } = file;
  const { text } = drafter.draft;
  const field = useRef<HTMLTextAreaElement>(null);
  const [copied, setCopied] = useState<string>();
  if (text.trim() === '' || isSent(seat, drafter)) {
    return <p class="foot hint">{seat.sent.length > 0 ? words.sent : words.unchecked}</p>;
  }
  const mail = orderMail(file, seat.id, text);
  const trial = orderMail(file, seat.id, `check\n${text}`);
  // Where the browser keeps its clipboard from a file, the text is left selected.
  const copy = async (): Promise<void> => {
    setCopied(mail.body);
    await navigator.clipboard?.writeText(mail.body).catch(() => {});
    field.current?.select();
  };
  return (
    <div class="foot mail-bar">
      <p>
        <small>
          {mail.isWhole ? words.unchecked : words['mail-long']} {file.mail.needsPassword && words['mail-password']}
        </small>
      </p>
      {copied === mail.body && (
        <label>
          <small>{`${words.copied} ${file.mail.to}`}</small>
          <textarea ref={field} readOnly rows={2} value={mail.body} />
        </label>
      )}
      <Button onClick={copy}>{words.copy}</Button>
      {trial.isWhole && (
        <a class="button" href={trial.link}>
          {words['mail-check']}
        </a>
      )}
      <a class="button primary send" href={mail.link} onClick={mail.isWhole ? undefined : copy}>
        {words.mail}
      </a>
    </div>
  );
}
