import { describe, expect, test } from 'vitest';
import { multipart, rawMail, read, verdict } from './support.ts';

test.each([
  [{ 'X-Autorespond': '' }, 'machine'],
  [{ Precedence: 'Auto_Reply' }, 'machine'],
  [{ From: 'Postmaster@example.net' }, 'machine'],
  [{ From: 'REFEREE@example.org' }, 'machine'],
  [{ Subject: '자동 회신: [alpha] 1라운드' }, 'machine'],
  [{ 'X-Apple-Action': 'VACATION' }, 'machine'],
  [{ 'X-Apple-Action': 'MOVE_TO_FOLDER/INBOX' }, 'pass'],
  [{ 'X-Apple-Action': 'WL/INBOX' }, 'pass'],
  [{ 'Auto-Submitted': 'No (by hand)' }, 'pass'],
  [{ 'X-Auto-Response-Suppress': 'All', Precedence: 'first-class' }, 'pass'],
  [{ Subject: '[alpha] out of office: my orders in advance' }, 'pass'],
])('a mail with %j gives "%s"', async (headers, result) => {
  expect(await verdict(rawMail('pass', headers))).toBe(result);
});

describe('bounces', () => {
  const system = { From: 'MAILER-DAEMON@mx.example.net', Subject: 'failure notice' };
  const copy =
    'From: referee@example.org\nTo: austria@example.org\nMessage-ID:\n <token@example.org>\n\nboris@example.org';
  const report = async (...blocks) => {
    const status = ['message/delivery-status', ['Reporting-MTA: dns; mx', ...blocks].join('\n\n')];
    return (await read(multipart('report', [['text/plain', 'Sorry'], status, ['message/rfc822', copy]], system)))
      .content;
  };

  test('a report names each failed recipient as we know them, and hides our Message-ID', async () => {
    const content = await report(
      'Original-Recipient: rfc822;Austria@example.org\nFinal-Recipient: rfc822; anna@example.net\nAction: failed\n' +
        'Status: 5.1.1\nDiagnostic-Code: smtp; 550 no such user\n for <token@example.org>',
      'Final-Recipient: rfc822; <full@example.org>\nAction: failed\nStatus: 5.2.2',
      'Final-Recipient: rfc822; fine@example.org\nAction: delivered\nStatus: 2.0.0',
    );
    expect(content).toEqual({
      is: 'bounce',
      failures: [
        { address: 'austria@example.org', hard: true, diagnostic: '550 no such user for <…>' },
        { address: 'full@example.org', hard: false, diagnostic: '5.2.2' },
      ],
      aboutMessageIds: ['<token@example.org>'],
      returned: { cause: 'other', diagnostic: '5.2.2' },
      isFromProvider: false,
    });
  });

  test.each([
    ['Status: 5.3.4', 'size', []],
    ['Status: 5.0.0\nDiagnostic-Code: smtp; 552 Message size exceeds fixed limit', 'size', []],
    ['Status: 5.1.8\nDiagnostic-Code: smtp; 550 Access denied, bad outbound sender', 'account', []],
    ['Status: 5.7.1\nDiagnostic-Code: smtp; 550 rejected by policy', 'other', [{ hard: false }]],
    ['Status: 5.4.5\nRemote-MTA: dns; mx.example.org', 'other', [{ hard: false }]],
  ])('a report with %j returns the mail, and calls no address bad', async (fields, cause, failures) => {
    const content = await report(`Final-Recipient: rfc822; austria@example.org\nAction: failed\n${fields}`);
    expect(content).toMatchObject({ returned: { cause }, failures });
  });

  const GOOGLE = 'Mail Delivery Subsystem <mailer-daemon@googlemail.com>';
  const stamp = (result) => `mx.google.com; dmarc=${result} header.from=googlemail.com`;
  test.each([
    ['gmail', GOOGLE, undefined, true],
    ['gmail', GOOGLE, stamp('pass'), true],
    ['gmail', GOOGLE, stamp('fail'), false],
    ['gmail', 'mailer-daemon@example.net', undefined, false],
    ['yandex', GOOGLE, undefined, false],
    [undefined, GOOGLE, stamp('pass'), false],
  ])(
    "Gmail's limit notice at %s, from %s under %s, is the provider's: %s",
    async (provider, From, results, isFromProvider) => {
      const headers = { From, 'In-Reply-To': '<token@example.org>', 'Authentication-Results': results };
      const notice = rawMail('You have reached a limit for sending mail. Your message was not sent.', headers);
      expect((await read(notice, { provider, imap: {} })).content).toMatchObject({
        failures: [],
        aboutMessageIds: ['<token@example.org>'],
        returned: { cause: 'account' },
        isFromProvider,
      });
    },
  );

  test('a report of delivery is no bounce', async () => {
    expect((await report('Final-Recipient: rfc822; austria@example.org\nAction: relayed')).is).toBe('machine');
  });

  test.each([
    ["This is a permanent error; I've given up.\n\n<austria@example.org>:\nSorry, no mailbox here. (#5.1.1)", true],
    ['Your message has not yet been delivered to:\n  austria@example.org\nAsk postmaster@example.net.', false],
    ['Mail from referee@example.org failed.\naustria@example.org\n552 mailbox is full', false],
  ])('the plain notice %j', async (notice, hard) => {
    expect((await read(rawMail(`${notice}\n\n${copy}`, system))).content).toMatchObject({
      failures: [{ address: 'austria@example.org', hard }],
      aboutMessageIds: ['<token@example.org>'],
    });
  });
});

describe('DMARC', () => {
  const PASS = 'dmarc=pass (p=NONE; sp=NONE) header.from=Example.org';
  const passes = async (header, dmarc) =>
    (await read(rawMail('pass', { 'Authentication-Results': header }), { dmarc })).dmarcPass;

  test.each([
    [`mx.example.net;\r\n dkim=pass header.i=@example.org;\r\n ${PASS}`, 'mx.example.net', true],
    [`front7.example.net 1; ${PASS}`, '*.example.net', true],
    [
      'spf=pass (sender IP is 192.0.2.1) smtp.mailfrom=x;dmarc=pass action=none header.from=example.org;',
      'unnamed',
      true,
    ],
    ['mx.microsoft.com 1; spf=pass; dmarc=pass action=none header.from=example.org', 'unnamed', true],
    [`mx.example.net; ${PASS}`, undefined, false],
    [`mx.example.net; ${PASS}`, 'unnamed', false],
    [`spf=pass; ${PASS}`, 'mx.example.net', false],
    [`mx.example.net.example.com; ${PASS}`, 'mx.example.net', false],
    ['mx.example.net; dmarc=pass header.from=example.com', 'mx.example.net', false],
    ['mx.example.net; dmarc=bestguesspass header.from=example.org', 'mx.example.net', false],
    [`mx.example.net; dmarc=fail\r\nAuthentication-Results: mx.example.net; ${PASS}`, 'mx.example.net', false],
    [`mx.example.net; spf=pass (a; ${PASS} ) smtp.mailfrom="b; ${PASS} "@example.com`, 'mx.example.net', false],
    [`mx.example.net; ${PASS}; dmarc=fail header.from=example.org`, 'mx.example.net', false],
  ])('%j under the host %s: %s', async (header, host, result) => {
    expect(await passes(header, { require: false, host })).toBe(result);
  });

  const fail = (policy, domain = 'example.org') => `dmarc=fail ${policy} header.from=${domain}`;
  test.each([
    ['gmail', `mx.google.com; spf=fail; ${fail('(p=REJECT sp=REJECT dis=NONE)')}`, true],
    ['outlook', `spf=fail (sender IP is 192.0.2.1); ${fail('action=oreject')};compauth=fail`, true],
    ['microsoft', `mx.microsoft.com 1; ${fail('action=reject')}`, true],
    ['yandex', `mxfront7.mail.yandex.net; ${fail('(policy=reject)')}`, true],
    ['mailru', `mxs.mail.ru; ${fail('policy.dmarc=reject')}`, true],
    ['gmail', `mx.google.com; ${fail('(p=NONE sp=REJECT dis=NONE)')}`, false],
    ['gmail', `mx.google.com; ${fail('(p=REJECT sp=NONE dis=NONE)', 'org')}`, false],
    ['gmail', `mx.google.com; ${fail('(p=QUARANTINE sp=QUARANTINE dis=QUARANTINE)')}`, false],
    ['gmail', 'mx.google.com; dmarc=pass (p=REJECT) header.from=example.org', false],
    ['gmail', `mx.google.com; arc=pass (i=1; ${fail('p=reject')}); ${PASS}`, false],
    ['gmail', `mx.example.net; ${fail('(p=REJECT)')}`, false],
    ['gmail', `mx.google.com; ${PASS}\r\nAuthentication-Results: mx.google.com; ${fail('(p=REJECT)')}`, false],
    [undefined, `mx.google.com; ${fail('(p=REJECT)')}`, false],
  ])('at %s, with no dmarc setting, %j is a forgery: %s', async (provider, header, result) => {
    const mail = await read(rawMail('pass', { 'Authentication-Results': header }), { provider, imap: {} });
    expect(mail.isForged).toBe(result);
  });
});
