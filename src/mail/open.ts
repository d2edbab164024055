/** Chooses the transports. Each is loaded, and connects, only when it is first used. */

import type { Logger } from 'pino';
import type { Courier, Mailbox, Post } from './post.ts';
import type { MailSettings } from './settings.ts';
import { accessFor } from './transports/access.ts';
import { FolderMailbox } from './transports/folder-mailbox.ts';

export function openPost(settings: MailSettings, home: string, log: Logger): Post {
  const { imap, smtp } = accessFor(settings, home, log);
  const mailbox = imap
    ? lazyMailbox(async () => {
        const { ImapMailbox } = await import('./transports/imap-mailbox.ts');
        return new ImapMailbox(imap, log, settings.imap?.folder);
      })
    : new FolderMailbox(home, log);
  const courier = lazyCourier(async () => {
    if (smtp) return new (await import('./transports/smtp-courier.ts')).SmtpCourier(settings, smtp);
    return new (await import('./transports/folder-courier.ts')).FolderCourier(settings, home);
  });
  return { mailbox, courier };
}

function lazyMailbox(load: () => Promise<Mailbox>): Mailbox {
  let loading: Promise<Mailbox> | undefined;
  const loaded = (): Promise<Mailbox> => {
    loading ??= load();
    return loading;
  };
  return {
    drain: async (bookmark, take) => (await loaded()).drain(bookmark, take),
    watch: (onNews) => void loaded().then((mailbox) => mailbox.watch(onNews)),
    close: async () => (await loading)?.close(),
  };
}

function lazyCourier(load: () => Promise<Courier>): Courier {
  let loading: Promise<Courier> | undefined;
  return {
    async send(mail) {
      loading ??= load();
      return (await loading).send(mail);
    },
    close: async () => (await loading)?.close(),
  };
}
