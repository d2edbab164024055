/** Chooses the transports. Each is loaded, and connects, only when it is first used. */

import type { Logger } from 'pino';
import type { Courier, Mailbox, Post } from './post.ts';
import type { MailSettings } from './settings.ts';
import { accessFor } from './transports/access.ts';
import { FolderMailbox } from './transports/folder-mailbox.ts';

export function openPost(settings: MailSettings, home: string, log: Logger): Post {
  const { imap, smtp } = accessFor(settings, home, log);
  const mailbox = lazily<Mailbox>(async () => {
    if (imap) return new (await import('./transports/imap-mailbox.ts')).ImapMailbox(imap, log, settings.imap?.folder);
    return new FolderMailbox(home, log);
  });
  const courier = lazily<Courier>(async () => {
    if (smtp) return new (await import('./transports/smtp-courier.ts')).SmtpCourier(settings, smtp);
    return new (await import('./transports/folder-courier.ts')).FolderCourier(settings, home);
  });
  return {
    mailbox: {
      drain: async (bookmark, take) => (await mailbox.loaded()).drain(bookmark, take),
      watch: (onNews) => void mailbox.loaded().then((loaded) => loaded.watch(onNews)),
      close: mailbox.close,
    },
    courier: { send: async (mail) => (await courier.loaded()).send(mail), close: courier.close },
  };
}

function lazily<T extends Mailbox | Courier>(load: () => Promise<T>): { loaded(): Promise<T>; close(): Promise<void> } {
  let loading: Promise<T> | undefined;
  return {
    loaded(): Promise<T> {
      loading ??= load();
      return loading;
    },
    close: async () => (await loading)?.close(),
  };
}
