subject-not-read: Part of your mail was not read
subject-played: Your held orders are played in turn {{n}}
subject-unplayed: Your held orders are not played in turn {{n}}
held: 'Your orders are held, and not yet in{{#if count}}, because {{plural count "this line was" "these lines were"}} not read:{{else}}.{{/if}}'
how-to-confirm: 'Reply with the one word "confirm" to send in the orders below{{#if count}}, without {{plural count "that line" "those lines"}}{{/if}}. To change anything, send the whole again.'
commands-wait: The other commands in your mail are carried out only if you confirm.
waits: 'Nothing is carried out yet, because {{plural count "this line was" "these lines were"}} not read:'
not-read: '{{plural count "This line was" "These lines were"}} not read:'
nothing-held: Your mail had no order that was sure, so nothing from it is held, and nothing is sent in.
rest-is-done: The rest of your mail is carried out. It had no order that was sure, so nothing from it is held.
check-in-doubt: 'This was only checked, and nothing of it is submitted or held. What follows was not read, and "confirm" would leave it out:'
judged-without: 'Your orders were judged without {{plural count "this line, which was" "these lines, which were"}} not read:'
unconfirmed: 'Nothing is confirmed yet, because {{plural count "this line" "these lines"}} beside your "confirm" may change what you want:'
confirm-again: Reply "confirm" once more to go ahead as things stand. To change your orders, send them whole.
may-be-quoted: This line may be part of a quoted mail, so it was not obeyed. If you meant it, put it at the very top.
repeats-earlier-mail: This line repeats an earlier mail of yours, where a quote would stand, so it was not obeyed. If you meant it, put it with your other orders, at the top.
may-be-no-command: This line opens with one of the referee's commands, but may be a signature or a remark, so it was not obeyed.
in-a-letter: This line may be part of a letter, so it was not obeyed.
may-take-back: This line may mean "not yet".
commands-read: Read as commands
rest-of-mail: The rest of your mail
orders-held: '{{seat}}: the orders that are held'
how-to-send-in: Reply "confirm" to send them in, or "cancel" to withdraw them.
fate-played: If the deadline comes first, the held orders for {{seat}} are played as they stand.
fate-game-waits: 'Until you confirm, the turn waits for {{seat}}. {{#if isUnmoderated}}A deadline that passes meanwhile counts as missed.{{else}}The moderator can have the held orders played as they stand.{{/if}}'
fate-earlier-stand: The turn waits for your "confirm" until the deadline. Without it, the orders that you sent before for {{seat}} are played.
fate-waits-on-line: The turn waits, in case a line that was not read should change your orders for {{seat}}. Reply "confirm" to leave them as they are, or send them again whole. At the deadline they are played as they are.
fate-lapse: The held standing orders for {{seat}} have no force until you confirm, and lapse when turn {{n}} resolves.
confirm-awaited: A mail from {{and seats}} is held, so the turn waits for its "confirm".
seat-held: '{{seat}} (held)'
progress-held: held, awaiting "confirm"
progress-in-and-held: in, with a later mail held
reminder: Your mail for turn {{n}} is still held, and waits for your "confirm". The deadline is {{deadline}}.
past-deadline: The deadline for turn {{n}} has passed, and the orders for {{and seats}} are still held. The game waits for "confirm", and no miss is counted.
past-deadline-choices: You can leave it so, or have the held orders played with "mod force", your password, and "because" and a reason.
played: No "confirm" came, so your held orders for {{seat}} are played in turn {{n}} as they stood. This counts as no missed deadline.
earlier-stood: 'No "confirm" came, so your held orders lapse. In turn {{n}}, {{seat}} plays the orders that were accepted before:'
held-unlawful: Your held orders for {{seat}} are no longer lawful, so they could not be played.
no-longer-held: Those orders are no longer held. They have been played, replaced or withdrawn, or the game has changed since. Send "status" to see where things stand.
confirm-which: You have orders held, and have checked others since. Send "confirm" in reply to the receipt for the ones that you mean.
