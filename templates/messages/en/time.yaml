subject-reminder: 'Reminder: your orders for turn {{n}}'
subject-missed: The deadline for turn {{n}} has passed
subject-new-deadline: The deadline has moved
subject-extension-asked: An extension is asked for
subject-extension-declined: The extension is declined
subject-away: A player will be away
subject-paused: The game is paused
days: '{{count}} {{plural count "day" "days"}}'
hours: '{{count}} {{plural count "hour" "hours"}}'
minutes: '{{count}} {{plural count "minute" "minutes"}}'
pace: 'Time for a turn: {{deadline}}.'
deadline-is: The deadline for turn {{n}} is {{deadline}}.
no-deadline: This turn has no deadline.
clock-stopped: The game is paused, and its clock is stopped.
given-back: The referee's post was down or delayed from {{since}}. The time that was lost is given back.
clock-was-wrong: The referee's clock was wrong, so the time for this turn runs afresh.
reminder: Your orders for {{and seats}} in turn {{n}} are due by {{deadline}}.
reminder-how: Reply to this mail with your orders. "status" gets you the position again, and "extend 2d" asks for more time.
policy-wait: If a deadline is missed, the game waits and the moderator is told.
policy-fallback: If a deadline is missed, the turn goes ahead with no orders from that seat, and a question takes its default.
policy-bot: If a deadline is missed, a bot plays that turn.
missed: The deadline for turn {{n}} has passed with no orders from {{and seats}}.
missed-wait: The game is waiting for you, and the moderator has been told. You can still reply with your orders.
missed-fallback: The turn goes ahead without them.
missed-bot: A bot plays this turn for you. The seat is still yours.
missed-choices: The game waits. You can leave it so, or send "mod extend 2d", "mod force", "mod order SEAT" or "mod replace SEAT bot", each with your password and "because" and a reason.
too-late: Your mail reached the server at {{received}}, and orders closed at {{deadline}}.
too-late-to-wait: The deadline has passed, so "wait" can't hold the turn. Ask for "extend" instead.
waiting: The turn won't resolve before you send "ready", or the deadline comes.
ready: 'You are ready: the turn resolves as soon as all its orders are in.'
how-to-extend: Say how long, such as "extend 2d" or "extend 12h".
extension-asked: 'The player of {{who}} asks for {{span}} more. Reply "extend" to agree, or "extend no". It takes every player''s consent.'
extension-declined: 'The player of {{who}} declines the extension.'
extended-by-consent: All the players agree, and the deadline moves by {{span}}.
extended-by-allowance: 'The player of {{who}} takes {{span}} from the allowance for extensions.'
allowance-left: You have {{span}} of allowance left.
how-to-be-away: Give the days as year-month-day, such as "away 2027-01-05 to 2027-01-12", or say "away off".
absence-is-past: The last day of that absence is before its first, or already past.
absence-too-long: 'This game allows an absence of {{span}} at most.{{#if isUnmoderated}} For longer, ask the others for an extension.{{else}} For longer, write to the moderator.{{/if}}'
away: 'The player of {{who}} is away from {{from}} until {{until}}. A deadline of theirs that falls in that time runs from their return.'
back: You are no longer marked as away. A deadline that has already moved stays where it is.
no-pace: Turns have no deadline.
length: '{{first}}{{#if second}} {{second}}{{/if}}{{#if third}} {{third}}{{/if}}'
on-the-move: 'Time on the move{{#if since}}, since {{since}}{{/if}}'
policy-wait-alone: 'If a deadline is missed, the game waits and the players are told.'
missed-wait-alone: 'The game waits, and the orders can still be sent.'
subject-awaits-substitute: 'Turn {{n}} waits for a substitute'
awaits-substitute: 'Nobody plays {{and seats}}, so turn {{n}} waits for a substitute.'
vacancy-choices: 'You can leave it so, or send "mod replace SEAT ADDRESS", "mod replace open bot" or "mod force", each with your password and "because" and a reason.'
seat-filled: 'A seat that is to move has changed hands, so everyone has more time for this turn.'
absences-too-long: 'This game allows an absence of {{span}} at most, and this one counts together with your last, which began on {{since}}. It can run until {{until}} at the latest.'
absence-replaced: 'This takes the place of your earlier absence, which was to last until {{until}}.'
brought-forward: 'The moderator has brought the deadline forward. It was {{was}}.'
long-extension: 'That puts the deadline off by {{days}} days, to {{deadline}}. Is so long a wait meant?'
say-yes: 'If so, give the command again with --yes.'
confirm-with-password: 'Your answer needs your password too.'
vacancy-choices-alone: 'If nobody comes, the referee''s host can give the seat to a bot or award the game. The players who remain can also agree to a "draw".'
