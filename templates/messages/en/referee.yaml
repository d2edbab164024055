subject-accepted: Orders accepted for turn {{n}}
subject-refused: 'Refused: nothing was changed'
subject-check: Checked for turn {{n}}, not yet submitted
subject-confirm: Please confirm for turn {{n}}
subject-done: Done
subject-answer: Your question answered
subject-nothing: No orders found in your mail
subject-lapsed: Your orders must be sent again
subject-locked: Orders for turn {{n}} are locked
subject-no-beacon: The turn waits for the beacon
subject-fault: A turn could not be resolved
subject-set-aside: A mail could not be handled
subject-password: Your new password
subject-roll: Free roll {{k}}
subject-declaration: '{{seat}}: a declaration'
subject-restored: The game was restored from a backup
accepted: Your orders for turn {{n}} are accepted.
refused: Your mail is refused, and none of it was carried out.
done: Done.
check-clean: All of this is in order. It was only checked, and nothing is submitted yet.
please-confirm: All of this is in order, but nothing is submitted yet.
how-to-confirm: To go ahead, reply to this mail with the one word "confirm". To change anything, send the whole again.
nothing-to-do: Your mail held no orders, so nothing has changed.
quotes-unread: Quoted text is never read. Type your orders above the quote, one on each line, or send "help" for their forms.
no-orders-found: 'Write one order on each line. Quoted text isn''t read, nor is a line that starts with #. Send "help" for the forms.'
send-again: Mend what is named above, and send the whole again.
more-faults: And {{count}} more.
more-lines: And {{count}} more {{plural count "line" "lines"}}.
passed-over: Not read as orders
too-many-commands: 'A mail may hold at most {{limit}} commands to the referee, besides its orders. Part it into several.'
too-much-work: 'This mail asks for more work than one mail may. The referee stopped at "{{text}}", and none of the mail was carried out. Take out what is not needed, or part it into several.'
too-many-outsiders: 'One mail may have the referee write to at most {{limit}} new {{plural limit "address" "addresses"}}, and "{{text}}" is past that. Send it in another mail.'
unanswered: One mail may ask for only so much work, so these questions were not answered. Ask them in another mail.
no-forecast: 'One mail may ask for only so much work, so the odds of these orders were not worked out: {{seat}}. Check them in a mail of their own.'
below-end: 'Line {{line}} stands below "end", so it was not obeyed. If you meant it, put it above.'
cited: '{{reason}} [{{rules}}]'
warning: 'Mind: {{reason}}'
orders-of: '{{seat}} · {{title}}'
standing-of: '{{seat}}: standing orders'
orders-in: '{{seats}}: the orders that are in'
dropped: 'These lines of your earlier orders are dropped:'
would-drop: 'These lines of your earlier orders would be dropped:'
earlier-orders-stand: The orders that you sent before for {{and seats}} still stand.
still-owed: Turn {{n}} still waits for your orders for {{and seats}}.
awaited: Orders are awaited from {{and seats}}.
next-others: The turn resolves when orders are in from {{and seats}}. Until then you can replace yours, or send "cancel".
next-waiting: The turn is held by "wait" from {{and seats}}, until "ready" or the deadline.
next-held: The moderator is holding the game, and the turn resolves when it is released.
next-resolving: The turn is resolved, and its report follows.
next-digest: 'The turn is resolved. You get digests, so its report comes with your next call to move, or when you send "report".'
resolved-due-again: 'Turn {{n}} is resolved and can no longer be corrected. Orders in a reply to this mail are for turn {{next}}.'
resolved-for-review: 'Turn {{n}} is resolved. Its report goes out once the moderator has read it.'
resolved-to-question: 'The action has stopped for an answer from {{the seats}}. Its report comes when it is over, or with a question for you. Until then, "status" shows the board and "report" the latest step.'
cancelled: 'The orders for {{and seats}} are withdrawn:'
nothing-to-cancel: You have no orders in for this turn.
lapsed: The orders that you sent for {{seat}} are no longer lawful, and have been withdrawn. Please send them again.
declares: '{{seat}} makes this known to all:'
salt-alone: A salt line counts only beside turn orders.
digest: Digest of your orders
digest-of: 'Digest: {{seat}}'
digest-covers: 'The digest is the SHA-256 of these lines:'
head: Head of the ledger
game-secret-hash: Hash of the game secret
the-start: The start
doubt-hesitation: Your line "{{text}}" may mean that you only wanted them checked.
doubt-due-again: Your last turn is already resolved, and these would be your orders for the next one, turn {{n}}. To skip this question, reply to the latest report, or add the line "turn {{n}}".
doubt-out-of-order: This mail is dated before the last one whose orders were taken, so it may have been delayed. The later one stands unless you confirm this.
doubt-game: Your mail names a game "{{other}}", which doesn't exist here. It was read for the game {{game}}.
doubt-seat: 'Your line "{{text}}" names another of your seats, but the orders below it were read for {{seat}}. To give them to the other, write "seat {{other}}" above them.'
doubt-missing-end: 'No "end" stands above the line "{{text}}", so it would be sent as part of your text, and not carried out.'
doubt-before-restore: This mail came before the game was restored from a backup, and may be out of date.
nothing-to-confirm: No check is waiting to be confirmed. Send your orders, with the line "check" if you want to see them tried first.
check-was-not-clean: That check found faults, so it can't be confirmed. Send the mended orders.
check-is-old: That check was for turn {{old}}, and it is now turn {{n}}. Send your orders again.
confirm-with-orders: This mail says "confirm" and has orders of its own. Send "confirm" alone for the checked orders, or the new orders without it.
stale: This replies to a mail about turn {{old}}, and it is now turn {{n}}. If these orders are meant for turn {{n}}, send them in reply to this mail.
wrong-turn: 'Your mail says turn {{named}}, and the referee is taking orders for turn {{n}}. Use the number in the subject of the latest report: it counts every step, and may run ahead of the game''s own calendar.'
not-due: None of your seats is due now.
not-started: 'The game has not started: it still has empty seats.'
in-review: The last turn's reports are with the moderator. You will get them, and any call to move, when they are released.
is-locked: The orders for turn {{n}} are locked, and nothing can change until it resolves. Send this again after the report.
locked: 'The orders for turn {{n}} are locked. Its dice will take drand round {{round}}, which nobody can know before {{time}}. Keep this mail: it is your proof if it reached you before then.'
no-beacon: Turn {{n}} is locked on drand round {{round}}, which could not be had ({{cause}}). The referee tries again every minute, and never resolves without it.
fault: Turn {{n}} met a fault in the referee{{#if cause}} ({{cause}}){{/if}}. The orders are kept, no die was shown, and the game is held. The host's log has the details. Send "mod release" with a reason to try again.
bots-stopped: 'Bots alone have played {{turns}} turns in a row, so the game is paused. {{#if isUnmoderated}}The referee''s host{{else}}The moderator{{/if}} can resume it or end it.'
set-aside: 'Your last mail met a fault in the referee, and none of it was carried out. It is kept for the referee''s host, and the game''s moderator, if it has one, has been told.'
restored: The referee's records were restored from a backup. Whatever happened after that backup is undone.
restored-next: 'The game is paused at the position below until {{#if isUnmoderated}}the referee''s host{{else}}the moderator{{/if}} resumes it. Orders that were in must be sent again, and will get fresh dice. If you changed your standing orders lately, do so again.'
restored-members: Seats, addresses and passwords stay as they were just before the restore, so anyone who joined since the backup keeps their place.
restored-sealed: 'Seats, addresses and passwords have gone back to the backup too. Until {{#if isUnmoderated}}the referee''s host{{else}}the moderator{{/if}} has checked them and resumes the game, no report is sent and no orders are taken. Orders that were in must then be sent again, and will get fresh dice. If you changed your password or standing orders lately, do so again then.'
is-sealed: 'The game was restored from a backup, and waits for {{#if isUnmoderated}}the referee''s host{{else}}the moderator{{/if}} to check who plays. Until then it takes no orders and sends nothing private.'
unsealed: The moderator has checked who plays, and the game goes on from its backup.
subject-check-seats: Check who plays, then resume
check-seats: 'Nothing is left to say who has joined, left or moved since the backup of {{game}}. See the seats with "mod who", and put them right with "mod replace" and "mod address". Then "mod resume" sends each player their report.'
subject-revised: The rules have changed
revised: 'The game goes on under revision {{revision}} of its rules, in place of {{from}}. Turns already played stand.'
changes-unlisted: 'The rules don''t list what changed. Ask the referee''s host.'
declaration-lapsed: The new rules refuse a declaration made since the last turn, so it no longer stands. Send "status" to see the position.
standing-lapsed: 'The new rules refuse these standing orders of {{seat}}, so they no longer stand:'
unlocked: 'Turn {{n}} was locked on orders that the new rules can''t resolve. It is open again, and will wait for a new beacon.'
orders-awaited: 'Orders are awaited from {{seats}}.'
stranger: This address has no part in a game of that name. Write from the address that was registered, with the game's name in square brackets in the subject. To ask for a free seat, send "join".
former-member: You no longer have a part in this game, and your password and old mails no longer work. To ask for a free seat, send "join".
which-game: 'The referee can''t tell which game this is for. Put its name in the subject, such as [{{game}}]. Yours: {{games}}.'
two-games: Your mail names more than one game. Send one mail for each.
no-secret: Nothing shows that this mail is yours. Reply to a mail from the referee, or add a line "password" with your password after it. If you have lost it, send "reset password".
wrong-password: The password is wrong. It must stand alone on its line, after the word "password". If you have lost it, send "reset password".
password-always: You asked that every mail of yours carry your password. Add the line "password" with it.
token-retired: The mail that you replied to no longer serves as proof. Reply to the referee's latest mail, or add your password.
token-lapsed: The mail that you replied to is too old to serve as proof. Reply to your latest report, or add your password.
token-needed: 'Several mails in your name have had a wrong password or none, so for now your password counts only in a reply. Reply to this mail with your password and all that you wrote, and it will count by itself again. If you sent no such mail just now, somebody has your password: reply with it and "new password".'
tokens-retired: 'Your mail had other recipients, who could use it to pose as you. So replies to the referee''s earlier mails no longer count: reply to this one or a later one. If your password was in it, change it with "new password".'
no-dmarc: This referee takes only mail that passes DMARC, and yours didn't. Send it straight from your own provider, and not through a forwarder.
forged: A mail came in your name that failed your domain's DMARC check, and your domain asks that such mail be refused. If it was yours, send it straight from your own provider, and not through a forwarder. If not, do nothing.
over-limit: You have sent more than {{limit}} mails in an hour, so this one was not read, and the next may get no answer. Send it again after {{time}}.
needs-password: This needs your password, even in a reply. Add a line "password" with it.
no-seat: You hold no seat in this game.
no-such-seat: There is no seat "{{word}}".{{#if suggestion}} Did you mean "{{suggestion}}"?{{else}} The seats are {{seats}}.{{/if}}
not-your-seat: '{{seat}} is not your seat.'
which-seat: You hold {{and seats}}, and more than one is due. Put a line such as "seat {{seat}}" above each one's orders.
which-seat-none-due: None of your seats ({{seats}}) is due, so only standing orders can be taken now. Say whose they are with a line such as "seat {{seat}}".
no-such-turn: No turn {{n}} stands in this game. The latest is turn {{last}}.
which-language: Say "language en", "language ru" or "language ko".
language-set: The referee will write to you in {{#if (eq language "en")}}English{{else if (eq language "ru")}}Russian{{else}}Korean{{/if}}.
which-timezone: Name a zone by its region and city, such as "timezone Europe/Vienna".
timezone-set: Your times are now in {{timezone}}, where it is {{now}}.
which-reports: Say "reports all" or "reports digest".
reports-digest: You will get a report only when you are called to move, with all that has happened since your last move.
round-digest: 'This game has many steps, so you get them in one report for each of its own turns. Send "reports all" to get a report of every action.'
reports-all: You will get every report.
on-or-off: Say "on" or "off" after it.
unfit-password: A password needs at least {{least}} characters, and can't be a word of the referee's such as "reset".
password-changed: Your password is changed. Replies to the referee's earlier mails no longer count.
password-reset: Your old password works until you first use this one. If you didn't ask for it, do nothing.
reset-only: Nothing else in your mail was carried out.
would-reset: You would be mailed a new password.
password-required: From now on every mail of yours must carry your password, even a reply.
password-not-required: A reply to the referee's mail again needs no password.
how-to-roll: 'Write it as: roll 3d6+1 for "what it decides". The label is needed, and the limits are {{dice}} dice of {{sides}} sides.'
would-roll: '{{formula}} would be rolled for "{{label}}", and mailed to the table.'
rolled: '{{who}} rolls {{formula}} for "{{label}}": {{faces}}. The total is {{num total}}. This is free roll {{k}}, asked for with the line:'
roll-commitment: Its commitment, mailed before
roll-secret: Its secret
next-roll-commitment: Commitment to the next free roll
how-to-ask-odds: 'Write it as: odds 10 inf, 2 art vs 6 inf. Conditions go after a colon.'
odds-title: '{{attack}} against {{defend}}'
how-to-audit: 'Write it once, as: audit [json|csv|html] [turn N] [nation NAME] [kind KIND].'
audit-enclosed: The public record is attached. The HTML page checks the dice in your browser, offline. "referee verify {{game}}-audit.json --head HASH", with the head from any old report, also replays the game.
beacon-is-late: 'The beacon for turn {{n}} can''t be reached. The orders stay locked, and the turn resolves as soon as it can.'
standing-deferred: 'The last turn''s reports are with the moderator, so these were checked against the position that you last saw. They take effect with the release, and you will be told if they no longer can.'
deferred-lapsed: 'The standing orders for {{seat}} that you sent during the review don''t fit the position that has come of it, and none of that mail''s was taken. Please send them again.'
