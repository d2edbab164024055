subject-welcome: Welcome to the game
subject-several: '{{first}}, and {{count}} more'
subject-seat-free: A seat is free
subject-new-player: A new player
subject-confirm-address: Please confirm your address
subject-press: Press from {{from}}
subject-proposal: An offer to end the game
subject-declined: The offer is declined
subject-dispute: Dispute {{number}}, on turn {{n}}
signed-seats: '{{and seats}}'
signed-moderator: The moderator
signed-observer: An observer
signed-nobody: An unknown hand
welcome-player: Welcome to the game {{game}}. You play {{and seats}}.
welcome-moderator: Welcome to the game {{game}}. You are its moderator.
welcome-observer: Welcome to the game {{game}}. You will get its public reports, until you send "resign" with your password.
your-password: 'This line proves that a mail is yours. Keep it, since it is not sent again:'
forming: 'The game starts when these seats are taken: {{seats}}.'
how-to-join: Anyone can ask for a free seat by mailing "join {{seat}}" to {{address}}, with [{{game}}] in the subject.
how-to-play: How to play
how-to-reply: When it is your turn, reply to the referee's latest mail with your orders, one on each line, above the quoted text. You get a receipt at once, and a report when the turn resolves.
sample: 'This would be a lawful turn now:'
how-to-check: A resolved turn can't be taken back. Add the line "check" to try orders and see their odds first, then reply "confirm". "help" lists every order.
several-seats: Your orders go to whichever of your seats is due. For another, put a line such as "seat {{seat}}" above them.
never-forward: 'Don''t forward the referee''s mails, or copy others on a reply: each holds a hidden token that lets its holder give orders as you. A fresh mail needs [{{game}}] in its subject and a "password" line.'
house-rules: At this table
bots-play: Bots play {{and seats}}.
providence: 'Results stand: nobody can roll back a turn or edit the position.'
beacon: Each turn's dice take in a public drand beacon that comes out after the orders are locked.
no-beacon: This game has no beacon. The dice can be checked, but whoever hosts the referee could foresee them.
press-signed: Press may go to anyone, and is signed.
press-anonymous: Press may go to anyone, signed or anonymous.
press-public: 'Press may go only to everyone{{#unless isUnmoderated}}, or to the moderator{{/unless}}.'
press-none: '{{#if isUnmoderated}}This game has no press.{{else}}Press may go only to the moderator.{{/if}}'
how-to-press: 'Write "press" and whom it is for (a seat, a side{{#if isUnmoderated}} or all{{else}}, all or moderator{{/if}}), then your text on the next lines, then "end".'
how-to-answer-press: To answer, reply with the line "press {{whom}}", then your text, then "end".
press-from: '{{from}} writes to {{to}}:'
press-sent: 'This went to {{to}}, signed "{{from}}":'
would-press: 'This would go to {{to}}, signed "{{from}}":'
to-everyone: everyone
to-moderator: the moderator
to-seats: '{{and seats}}'
nobody-there: No person plays {{or seats}} now.
no-anonymous-press: This game has no anonymous press.
observers-keep-quiet: '{{#if isUnmoderated}}An observer can''t write to the players.{{else}}An observer can write only to the moderator.{{/if}}'
awaiting-consent: It still needs the consent of {{and seats}}.
nothing-proposed: Nothing is on the table to decline.
how-to-draw: Say "draw" to offer or accept a draw, or "draw no" to decline it.
how-to-concede: Name the seat or side that you concede to, such as "concede to germany". It can't be your own.
proposes-draw: 'The player of {{who}} offers a draw. Reply "draw" with your password to agree, or "draw no". The offer lapses with this round.'
proposes-concession: 'The player of {{who}} offers to concede the game to {{and winners}}. Those who would lose reply "concede" with their password to agree, or "concede no". The offer lapses with this round.'
declines: 'The player of {{who}} declines, and the game goes on.'
all-agree: With that everyone agrees, and the game ends.
ended-in-draw: The game ends in an agreed draw.
ended-by-concession: The game is conceded to {{and winners}}.
ended-with-winners: The moderator ends the game, and awards it to {{and winners}}.
ended-by-moderator: The moderator ends the game with no winner.
closing: Thank you for playing. The game secret stands at the foot of this report. Reply "audit" for the whole record, now opened, and check every die against it.
seat-offered: After {{misses}} missed {{plural misses "deadline" "deadlines"}} in a row, a substitute may take {{and seats}}. Its player keeps it by sending orders first.
asked-to-join: You have asked to play {{and seats}} in the game {{game}}.
asked-to-observe: You have asked to observe the game {{game}}.
asked-to-move: A member of the game {{game}} has asked to move to this address.
confirm-address: Reply to this mail with the one word "confirm". If it wasn't you, do nothing, and you won't hear from the referee again.
confirm-first: Your address isn't confirmed yet. Reply "confirm" to the referee's mail that asked for it.
no-free-seat: This game has no free seat.
free-seats: 'That seat is not free. These are: {{seats}}.'
seat-gone: 'That seat has been taken meanwhile. Send "join" with one of these: {{seats}}.'
application-lapsed: That request has lapsed, or its seat has been taken meanwhile.
not-public: 'This game takes observers only through {{#if isUnmoderated}}the referee''s host{{else}}its moderator{{/if}}.'
already-seated: 'You hold a seat already. For a second one, ask {{#if isUnmoderated}}the referee''s host{{else}}the moderator{{/if}}.'
join-first: Send "join" by itself. Orders for the seat can follow once its welcome has come.
new-player: A new player takes {{and seats}}.
resigned: You have left the game. Your password and the referee's mails no longer work.
resigns: The player of {{and seats}} has resigned.
moderator-stays: A game needs its moderator. Name another with "mod handover ADDRESS".
bad-address: '"{{word}}" can''t serve as an address. Give one such as ann@example.org.'
address-taken: That address already has a part in this game.
address-asked: A mail goes to {{address}}, unless it has a part in this game already. Your address changes when you reply "confirm" from there.
address-changed: This is now your address in the game. Your password is unchanged.
how-to-dispute: 'Write it as "dispute turn {{n}}: your objection", then "end". To name a battle, put its place or "battle 2" before the colon.'
no-such-battle: Turn {{n}} had {{count}} {{plural count "battle" "battles"}}. Name one by its place, or dispute the whole turn.
dispute-filed: 'Dispute {{number}}: the player of {{who}} objects to turn {{n}}{{#if place}}, {{at place}}{{/if}}.'
dispute-sent: Your objection to turn {{n}} has gone to the moderator as dispute {{number}}. The game goes on unless the moderator holds it.
would-dispute: 'This objection to turn {{n}} would go to the moderator:'
orders-given: The orders of {{seat}}
rules-involved: 'The rules involved: {{rules}}.'
log-line: '{{text}}{{#if faces}} · dice: {{faces}}{{/if}}{{#if rules}} ({{rules}}){{/if}}'
has-no-moderator: 'This game has no moderator. What the players can''t settle by consent is left to the referee''s host.'
no-moderator: 'This game has no moderator. Its players can write to each other with "press", and mend a mistake with "suggest edit" or "suggest rollback".'
fault-waits-for-host: 'Turn {{n}} met a fault in the referee. The orders are kept, and no die was shown. The game is held until the referee''s host releases it.'
vote-must-wait: 'The game is paused or held, and the players can''t end or change it until it goes on.'
recounted: 'Everyone who still has a say had agreed, so the game ends.'
vacancy-waits: 'When an empty seat is to move, the game waits for a substitute.'
subject-needs-leave: 'A former member asks for a seat'
knows-too-much: '{{address}} asks to play {{and seats}}, but may have seen a rival''s secrets in this game. To allow it, send "mod replace {{seat}} {{address}}" with your password and a reason.'
needs-leave: 'You may have seen a rival''s secrets in this game, so only the moderator can give you {{and seats}}. They have been asked.'
needs-hosts-leave: 'You may have seen a rival''s secrets in this game, so you can''t take {{and seats}} yourself. The game has no moderator, and only the referee''s host can seat you.'
bounced: 'Mail to the player of {{and seats}} is coming back undelivered, so they may not know how the game stands. If you can reach them in another way, please tell them. The referee''s host can move them to a new address.'
