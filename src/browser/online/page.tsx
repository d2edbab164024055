/** The page that a referee serves. */

import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Table } from '../panel/table.tsx';
import type { Online } from '../protocol/board.ts';
import { Connection } from './connection.ts';
import { MessageBox, Notices, SendBar } from './sending.tsx';
import { useSession } from './session.ts';

export function OnlinePage({ setup }: { setup: Online }): VNode {
  const [connection] = useState(() => new Connection(setup));
  const session = useSession(connection);
  const { board, refusal } = session;
  const { words } = setup;
  const links = setup.links.map((link) => ({ ...link, address: link.address + (setup.ticket ? '' : location.hash) }));

  if (board) {
    return (
      <Table
        board={board}
        adviser={connection}
        links={links}
        notices={(drafter) => <Notices session={session} board={board} drafter={drafter} />}
        extra={<MessageBox session={session} board={board} />}
        sender={(ready) => <SendBar session={session} {...ready} />}
      />
    );
  }
  const givePassword = (event: SubmitEvent & { currentTarget: HTMLFormElement }): void => {
    event.preventDefault();
    connection.password = String(new FormData(event.currentTarget).get('password'));
    void session.refresh();
  };
  return (
    <main class="door">
      {session.outcome && 'isTaken' in session.outcome && session.outcome.isTaken && (
        <p class="note is-lawful">{words['sent-note']}</p>
      )}
      <p class="lead" role="status">
        {refusal?.message ?? words.loading}
      </p>
      {refusal?.why === 'password' && (
        <form class="pair" method="post" onSubmit={givePassword}>
          <input name="password" type="password" aria-label={words.password} autocomplete="current-password" required />
          <button type="submit" class="primary">
            {words.open}
          </button>
        </form>
      )}
    </main>
  );
}
