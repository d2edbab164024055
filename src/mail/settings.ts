/** The mail keys of referee.yaml, and the servers that they come to once presets and defaults are filled in. */

import { z } from 'zod';
import { isAddress, plainAddress } from '../files/addresses.ts';
import { type Endpoint, PROVIDER_IDS, PROVIDERS, type Provider } from './providers.ts';

export type Protocol = 'imap' | 'smtp';
type Tls = 'implicit' | 'starttls' | 'none';

const PROTOCOLS = ['imap', 'smtp'] as const;
const USUAL_PORTS = {
  imap: { implicit: 993, starttls: 143, none: 143 },
  smtp: { implicit: 465, starttls: 587, none: 25 },
} as const;

/** YAML reads 0123 as a number and drops its zero, so a number can't be taken for the text that was meant. */
const exactText = z
  .string({ error: (issue) => (issue.input === undefined ? undefined : 'put the value in quotes, as it is text') })
  .min(1, 'this is empty');

const PORT_FAULT = 'a port is a whole number from 1 to 65535';
const port = z
  .union([z.number(), z.string().trim().regex(/^\d+$/, PORT_FAULT).transform(Number)], { error: PORT_FAULT })
  .pipe(z.int(PORT_FAULT).min(1, PORT_FAULT).max(65_535, PORT_FAULT));

const host = z
  .string()
  .trim()
  .toLowerCase()
  .regex(/^(?:[\p{L}\d._-]+|[\da-f.]*:[\da-f.]*:[\da-f:.]*)$/u, 'give the bare host name, with no scheme or port');

const serverShape = {
  host: host.optional(),
  port: port.optional(),
  tls: z.enum(['implicit', 'starttls', 'none'], 'choose from implicit, starttls, none').optional(),
  ca: exactText.optional(),
  user: exactText.optional(),
  password: exactText.optional(),
};

const secretsUrl = z.string().refine(isSafeForSecrets, 'give an https:// address (http:// only on loopback)');

export const mailSettingsShape = {
  address: z
    .string()
    .trim()
    .overwrite(plainAddress)
    .refine(isAddress, 'give a bare mail address, such as referee@example.org'),
  name: exactText.optional(),
  provider: z.enum(PROVIDER_IDS, `choose from ${PROVIDER_IDS.join(', ')}`).optional(),
  imap: z.strictObject({ ...serverShape, folder: exactText.optional() }).optional(),
  smtp: z.strictObject(serverShape).optional(),
  oauth: z
    .strictObject({
      client_id: exactText,
      client_secret: exactText.optional(),
      tenant: exactText.optional(),
      auth_url: secretsUrl.optional(),
      token_url: secretsUrl.optional(),
      scope: exactText.optional(),
    })
    .optional(),
  dmarc: z
    .strictObject({
      require: z.union([z.boolean(), z.stringbool()], 'write true or false').default(false),
      host: z.string().trim().toLowerCase().min(1).optional(),
    })
    .optional(),
};

export type MailSettings = z.output<z.ZodObject<typeof mailSettingsShape>>;

export interface Server extends Endpoint {
  readonly tls: Tls;
  /** A PEM file, relative to the home. */
  readonly ca?: string;
  /** Missing for an SMTP server that asks for no login. */
  readonly user?: string;
  /** Missing beside a user where the login is by OAuth. */
  readonly password?: string;
}

function isLoopback(name: string): boolean {
  return /^(?:localhost|127(?:\.\d{1,3}){3}|::1|\[::1\])$/.test(name);
}

function isSafeForSecrets(text: string): boolean {
  if (!URL.canParse(text)) return false;
  const { protocol, hostname } = new URL(text);
  return protocol === 'https:' || (protocol === 'http:' && isLoopback(hostname));
}

export function providerOf(settings: MailSettings): Provider | undefined {
  return settings.provider && PROVIDERS[settings.provider];
}

/** The preset, unless the section names another host than the provider's. */
function presetFor(settings: MailSettings, protocol: Protocol): Provider | undefined {
  const provider = providerOf(settings);
  const named = settings[protocol]?.host;
  return named === undefined || named === provider?.[protocol].host ? provider : undefined;
}

export function presetDailyLimit(settings: MailSettings): number | undefined {
  return settings.smtp && presetFor(settings, 'smtp')?.dailyLimit;
}

/** The host whose Authentication-Results are believed when they vouch for a sender. */
export function dmarcHost(settings: MailSettings): string | undefined {
  const preset = settings.imap && presetFor(settings, 'imap');
  return settings.dmarc?.host ?? (preset?.stampsAllMail ? preset.dmarcHost : undefined);
}

/** The host that is believed when it speaks against a sender. Whoever forges that harms only their own mail. */
export function forgeryHost(settings: MailSettings): string | undefined {
  return settings.dmarc?.host ?? providerOf(settings)?.dmarcHost;
}

/** Undefined where a folder stands in for the server. */
export function serverFor(settings: MailSettings, protocol: Protocol): Server | undefined {
  const given = settings[protocol];
  if (!given) return undefined;
  const preset = presetFor(settings, protocol);
  const tls = given.tls ?? usualTls(protocol, given.port ?? preset?.[protocol].port);
  // A provider has one account for both servers. Another host is never sent its password.
  const shared = preset && presetFor(settings, 'imap') ? settings.imap : undefined;
  const password = given.password ?? shared?.password;
  const logsIn = protocol === 'imap' || preset !== undefined || password !== undefined;
  const usualUser = preset?.bareUser ? settings.address.split('@')[0] : settings.address;
  return {
    host: given.host ?? preset?.[protocol].host ?? '',
    port: given.port ?? USUAL_PORTS[protocol][tls],
    tls,
    ca: given.ca,
    user: given.user ?? shared?.user ?? (logsIn ? usualUser : undefined),
    password,
  };
}

function usualTls(protocol: Protocol, portNumber: number | undefined): Tls {
  if (portNumber === undefined) return protocol === 'imap' ? 'implicit' : 'starttls';
  return portNumber === USUAL_PORTS[protocol].implicit ? 'implicit' : 'starttls';
}

type Complain = (path: string[], message: string) => void;

/** The checks that span several keys. */
export function refineMailSettings(settings: MailSettings, ctx: z.RefinementCtx): void {
  const complain: Complain = (path, message) => ctx.addIssue({ code: 'custom', path, message });
  for (const protocol of PROTOCOLS) checkServer(settings, protocol, complain);
  checkOauth(settings, complain);
  if (settings.dmarc?.require && dmarcHost(settings) === undefined) {
    complain(['dmarc', 'host'], 'name the host that opens the top Authentication-Results header of your mail');
  }
}

function checkServer(settings: MailSettings, protocol: Protocol, complain: Complain): void {
  const server = serverFor(settings, protocol);
  if (!server) {
    if (settings.provider) complain([protocol], `this key is missing; "${protocol}: {}" takes the provider's server`);
    return;
  }
  if (server.host === '') complain([protocol, 'host'], 'this key is missing; give it, or name a provider');
  else if (server.tls === 'none' && !isLoopback(server.host)) {
    complain([protocol, 'tls'], 'none is allowed only on loopback; choose implicit or starttls');
  }
  if (presetFor(settings, protocol)?.oauthOnly && (server.password !== undefined || !settings.oauth)) {
    complain([protocol], `${settings.provider} takes no password; leave it out and set up oauth`);
  } else if (server.user !== undefined && server.password === undefined && !settings.oauth) {
    complain([protocol, 'password'], 'this key is missing; give it, or set up oauth');
  }
}

function checkOauth(settings: MailSettings, complain: Complain): void {
  const { oauth } = settings;
  if (!oauth) return;
  const servers = PROTOCOLS.map((protocol) => serverFor(settings, protocol));
  if (!servers.some((server) => server?.user !== undefined && server.password === undefined)) {
    complain(['oauth'], 'nothing uses it; give imap or smtp a user and no password, or remove oauth');
  }
  if (providerOf(settings)?.oauth) return;
  for (const key of ['auth_url', 'token_url', 'scope'] as const) {
    if (!oauth[key]) complain(['oauth', key], 'this key is missing; only gmail, microsoft and outlook fill it in');
  }
}
