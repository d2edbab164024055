/** What the big mail providers publish about their servers. None of it was tried against the real thing. */

/** The kind of TLS follows from the port. */
export interface Endpoint {
  readonly host: string;
  readonly port: number;
}

export interface OauthPreset {
  /** `{tenant}` stands for the Microsoft directory. */
  readonly authUrl: string;
  readonly tokenUrl: string;
  readonly scope: string;
  /** The name under which the provider accepts a loopback redirect. */
  readonly redirectHost: string;
  readonly authParameters: Readonly<Record<string, string>>;
}

export interface Provider {
  readonly imap: Endpoint;
  readonly smtp: Endpoint;
  /** Recipients a day. */
  readonly dailyLimit?: number;
  /** The login is the address without its domain. */
  readonly bareUser?: boolean;
  readonly oauth?: OauthPreset;
  readonly oauthOnly?: boolean;
  /** The host that opens its Authentication-Results. */
  readonly dmarcHost: string;
  /** It is known to put that header on all mail from outside, so that no sender can write the top one. */
  readonly stampsAllMail?: boolean;
  /** The sender of its notices about mail that it accepted and then did not send. */
  readonly noticesFrom?: string;
  /** What to do when the login is refused. */
  readonly loginAdvice: string;
}

/** Stands for Microsoft, whose Authentication-Results name either no host or this one. */
export const UNNAMED_HOST = 'unnamed';
export const MICROSOFT_HOST = 'mx.microsoft.com';

export const PROVIDER_IDS = ['gmail', 'microsoft', 'outlook', 'yandex', 'mailru', 'naver'] as const;

const MICROSOFT_OAUTH: OauthPreset = {
  authUrl: 'https://login.microsoftonline.com/{tenant}/oauth2/v2.0/authorize',
  tokenUrl: 'https://login.microsoftonline.com/{tenant}/oauth2/v2.0/token',
  scope: 'offline_access https://outlook.office.com/IMAP.AccessAsUser.All https://outlook.office.com/SMTP.Send',
  redirectHost: 'localhost',
  authParameters: {},
};

export const PROVIDERS: Readonly<Record<(typeof PROVIDER_IDS)[number], Provider>> = {
  gmail: {
    imap: { host: 'imap.gmail.com', port: 993 },
    smtp: { host: 'smtp.gmail.com', port: 465 },
    dailyLimit: 500,
    oauth: {
      authUrl: 'https://accounts.google.com/o/oauth2/v2/auth',
      tokenUrl: 'https://oauth2.googleapis.com/token',
      scope: 'https://mail.google.com/',
      redirectHost: '127.0.0.1',
      // Without these Google gives a refresh token only the first time, or never.
      authParameters: { access_type: 'offline', prompt: 'consent' },
    },
    dmarcHost: 'mx.google.com',
    noticesFrom: 'mailer-daemon@googlemail.com',
    stampsAllMail: true,
    loginAdvice: "Gmail wants an app password, not the account's own. Turn on 2-Step Verification to make one.",
  },
  microsoft: {
    imap: { host: 'outlook.office365.com', port: 993 },
    smtp: { host: 'smtp.office365.com', port: 587 },
    dailyLimit: 10_000,
    oauth: MICROSOFT_OAUTH,
    dmarcHost: UNNAMED_HOST,
    stampsAllMail: true,
    loginAdvice: 'Microsoft 365 wants OAuth, and its administrator must allow IMAP and SMTP AUTH for the mailbox.',
  },
  outlook: {
    imap: { host: 'outlook.office365.com', port: 993 },
    smtp: { host: 'smtp-mail.outlook.com', port: 587 },
    oauth: MICROSOFT_OAUTH,
    oauthOnly: true,
    dmarcHost: UNNAMED_HOST,
    stampsAllMail: true,
    noticesFrom: 'postmaster@outlook.com',
    loginAdvice: "Outlook.com wants OAuth, and IMAP turned on in the mailbox's settings.",
  },
  yandex: {
    imap: { host: 'imap.yandex.com', port: 993 },
    smtp: { host: 'smtp.yandex.com', port: 465 },
    dailyLimit: 500,
    dmarcHost: '*.yandex.net',
    loginAdvice: "Yandex wants an app password, and IMAP turned on in the mailbox's settings.",
  },
  mailru: {
    imap: { host: 'imap.mail.ru', port: 993 },
    smtp: { host: 'smtp.mail.ru', port: 465 },
    dmarcHost: '*.mail.ru',
    loginAdvice: 'Mail.ru wants a "password for an external application", not the account\'s own.',
  },
  naver: {
    imap: { host: 'imap.naver.com', port: 993 },
    smtp: { host: 'smtp.naver.com', port: 587 },
    bareUser: true,
    dmarcHost: '*.naver.com',
    loginAdvice: 'Naver wants IMAP turned on, an app password, and the user name without "@naver.com".',
  },
};
