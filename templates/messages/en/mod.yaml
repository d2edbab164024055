subject-act: From the moderator
subject-query: Please confirm only if this is meant
subject-ruling: The ruling on dispute {{number}}
subject-ordered: The moderator has ordered for you
subject-bounced: Mail to a member bounces
welcome: As moderator you send commands that start with "mod", always with your password. "mod who" shows who has submitted, and "help" lists the rest.
welcome-desk: '"mod desk" mails you a link to a web page for running your games.'
subject-desk: Your link to the desk
desk-link: This link opens the desk of each game that you moderate here. Whoever has it can act as you, so don't pass it on.
desk-link-sent: The link to the desk goes to {{address}}.
no-desk: This referee serves no web pages, so it has no desk. Its host can turn them on.
also-plays: The moderator also plays {{and seats}}.
reason: 'The reason given:'
not-moderator: Only the moderator can give "mod" commands. To write to them, use "press moderator".
needs-password: A "mod" command needs the moderator's password in the same mail.
needs-reason: Every act of the moderator needs a reason, which everyone is told. Add "because" and the reason to the line, or --reason on the command line.
unknown-verb: '"{{word}}" is no moderator''s command. They are: {{verbs}}.'
would-see-secrets: You play in a game with secrets, and this could show you a rival's. Use "force", "replace" or "rollback", or hand over to a moderator who doesn't play.
providence: 'In this game results stand: it allows no rollback and no edit.'
invalid: 'That can''t be: {{fault}}'
preview-outdated: 'The game has changed since the preview that you confirmed, so it is not carried out yet. This is what would happen now.'
done-already: 'That is done already, and is not repeated.'
forces-later-turn: 'This mail is about turn {{meant}}, which is over. It would force turn {{n}}, for which nobody is late.'
game-forming: The game is waiting for players
game-active: Turn {{n}}
game-paused: Turn {{n}}, paused
game-finished: The game is over
column-seat: Seat
column-player: Player
column-orders: Orders
holder: '{{address}}{{#if isModerator}}, the moderator{{/if}}{{#if bounced}}, bouncing{{/if}}{{#if misses}}, missed {{misses}}{{/if}}{{#if away}}, away until {{away}}{{/if}}'
holder-bot: bot
holder-none: empty
orders-in: in
orders-waiting: in, with "wait"
orders-awaited: awaited
orders-late: late
position-enclosed: The position is attached as {{filename}}, without anyone's standing orders.
bad-order: '{{#if text}}"{{text}}": {{/if}}{{reason}}'
no-orders: Give the seat's orders on the lines below, then "end".
ordered: The moderator has given orders for {{seat}} in turn {{n}}.
forced: The moderator has turn {{n}} resolved now{{#if silent}}, with no orders from {{and silent}}{{/if}}.
resume-first: The game is paused. Resume it first.
held: The moderator holds the turn. Orders are still taken, and nothing resolves until it is released.
hold-lifted: The moderator has released the turn.
released: The moderator has released the reports.
nothing-to-release: No turn is held, and no report waits for review.
review-waiting: The reports are held for your review, and the players have not seen them.
review-how: With your password, add "mod event" or "mod chronicle" with your text and "end", then send "mod release because" and a reason.
not-in-review: No report waits for review. Turn review on with "mod set review on", or use "mod announce".
added: 'This will stand in the report of turn {{n}}:'
added-to-call: 'This will go out with the release:'
how-to-amend: 'It is text {{number}}. Until the release, "mod amend {{number}}:" with new words corrects it, and "mod retract {{number}}" takes it out.'
amended: 'It takes the place of:'
retracted: 'This is taken out, and no player will see it:'
draft-event: 'Text {{number}}, a world event:'
draft-chronicle: 'Text {{number}}, for the chronicle:'
no-such-text: '{{#if count}}Give the number of an added text, from 1 to {{count}}. "mod who" lists them.{{else}}No text has been added.{{/if}}'
adds-event: 'The moderator adds a world event:'
adds-chronicle: 'The moderator adds to the chronicle:'
release-first: 'Reports wait for your review, and ending the game would send them out. First "mod release" them, or void their turns with "mod rollback".'
no-text: Give your text after the command, or on the lines below it, then "end".
announces: 'The moderator announces:'
paused: The moderator has paused the game. The clock is stopped, and orders are still taken.
not-paused: The game is not paused.
resumed: The moderator has resumed the game.
extended: The moderator has moved the deadline.
how-to-extend: 'Say "extend 2d", or give a time still to come in your own zone: "extend to 2027-01-05 21:00".'
how-to-set: 'Say "set", a setting and its value. The settings are: {{keys}}.'
setting-changed: The moderator has set "{{key}}" to {{value}}.
ended: The moderator has ended the game.
replaced-by-player: The moderator gives {{and seats}} to a new player.
replaced-by-bot: The moderator gives {{and seats}} to a bot.
replaced-by-nobody: The moderator opens {{and seats}} to whoever sends "join".
readdressed: The moderator has changed the address of the player of {{and seats}}.
observer-added: The moderator has added an observer.
observer-removed: The moderator has removed an observer.
no-such-observer: That address doesn't observe this game.
handed-over: The moderator has handed the game over to another.
how-to-edit: '"{{text}}" can''t be read. Write a change as a path and a value, such as "treasury.france += 5" or "spaces.serbia.owner = russia". "mod show" gives the paths.'
not-a-number: '"{{text}}": += and -= work only on numbers.'
changes-nothing: That would change nothing. "mod show" gives the position and its paths.
edits-standing-orders: Standing orders are not edited. Give them with "mod order".
edited: 'The moderator changes the position:'
edited-by-consent: 'The players have agreed to change the position:'
edit-not-public: '"{{text}}" can''t be suggested, since that is no field that everyone may see.'
edit-under-question: '"{{text}}" must wait until no question is open: you play, and that field holds the attacker''s plans.'
edit-is-hidden: The change is in a part of the position that isn't public. The record shows it when the game ends.
orders-withdrawn: The orders that were in for this turn are withdrawn, and must be sent again.
nothing-to-roll-back: There is no turn to void after that point.
turns: 'The latest turns. Each command voids that turn and all after it.'
turn-item: 'Turn {{n}} ({{title}}), played by {{and seats}}: "mod rollback to {{last}}"'
rolled-back: The moderator voids {{plural voided.length "turn" "turns"}} {{voided}}. The orders and dice stay on record. Play goes on as turn {{n}}, with fresh dice, and orders must be sent again.
rolled-back-by-consent: 'The players have agreed to void {{plural voided.length "turn" "turns"}} {{voided}}. The orders and dice stay on record. Play goes on as turn {{n}}, with fresh dice, and orders must be sent again.'
rekeyed: The old game secret may have been revealed, so later dice come from a new one. Its hash is at the foot of the report.
undoes-more: 'Any edit or declaration made since the position below is undone too, and must be made again if it is still wanted.'
how-to-rule: To rule, reply with your password and "mod rule {{number}}:", your ruling, and "end". "mod hold" stops the game meanwhile, and "mod rollback" or "mod edit" mends it.
case-file: The attached {{filename}} holds the position, orders and dice. Run it with "referee adjudicate", and change it to try a what-if.
no-case-file: No case file is attached, since you play and it would show you secrets.
no-such-dispute: 'Give the number of an open dispute. {{#if open}}Open now: {{open}}.{{else}}None is open.{{/if}}'
dispute-more: '"mod dispute {{number}}" gives its orders, dice and rules.'
dispute-voided: 'Turn {{n}} has been voided since.'
dispute-no-dice: 'There is no battle or other working to show for it.'
ruled: 'The moderator rules on dispute {{number}}, about turn {{n}}:'
bounced: 'Mail to {{address}} ({{who}}) is being refused for good:'
bounced-cure: You are told this once. "mod address SEAT ADDRESS" moves the player, and "mod replace" finds another. The mark goes when they next write.
stuck-mail: 'This mail is stuck. "mod drop" with a number or an address gives it up.'
stuck-item: 'Mail {{id}} to {{address}}, waiting since {{since}}.{{#if n}} It calls for the orders of turn {{n}}.{{/if}}'
no-such-mail: '{{#if ids}}Give the number or the address of a mail that is stuck. Stuck now: {{ids}}.{{else}}No mail of this game is stuck.{{/if}}'
dropped: 'The moderator gives up {{count}} {{plural count "mail" "mails"}} that could not be sent{{#if seats}} to the player of {{and seats}}{{/if}}.'
dropped-call: 'That player has not had the call for this turn, and the deadline no longer waits for it. They get it again by mailing "status".'
set-aside: A mail from {{who}} in the game {{game}} met a fault in the referee, and was set aside as number {{id}}. The host can see why with "referee inbox", and try it again.
letter-set-aside: A mail of the game {{game}} could not be written, and was set aside as number {{id}}. If it called a player to move, no deadline passes without it. The host can see why with "referee outbox", and try it again.
subject-stopped: '[{{game}}] The game is stopped'
stopped-rules: The rules of the game {{game}} can't be loaded, so it is stopped. Its mail is kept, nobody misses a turn, and the lost time will be given back. The host can see why with "referee inbox".
stopped-clock: A deadline or a turn of the game {{game}} met a fault in the referee, so its clock is stopped. Nothing was changed, and the game still answers mail. A new deadline starts the clock again. The host can see why with "referee inbox", and try it again.
by-host: 'This game has no moderator, so the referee''s host has acted as one.'
rolled-back-already: 'A rollback for this reason was carried out on {{when}}. If this mail only repeats it, do nothing more. If you confirm it, one more turn is voided.'
