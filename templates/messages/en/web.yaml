site-name: Referee
footer: Refereed by pbem-referee, an unofficial project. The games belong to their authors.
skip: Skip to the content
areas: Sections
languages: Language
games: Public games
games-intro: These games are played by mail. Here anyone can follow them, and check their dice.
no-public-games: No game here is public. A moderator opens one with "mod set public on".
map: Map
reports: Reports
report: Report
standings: Standings
audit: Dice audit
turn: Turn
turns: Turns
number: no. {{n}}
previous: Previous turn
next: Next turn
views: Parts of the map
enlarge: Open the map by itself
no-turns: No turn has been published yet.
due: Who is due
orders-in: orders in
orders-awaited: to move
deadline: 'Deadline:'
paused: The game is paused.
forming: The game is waiting for players.
in-review: The moderator is reviewing the latest turn.
open-seats: 'Open seats: {{seats}}'
chart-label: The standings turn by turn. The table below has the figures.
by-round: Round by round

# The desk
desk: Desk
desk-title: The moderator's desk
no-games: There is no game yet. "referee game new" writes a file to start one from.
health-mailbox: Mailbox
health-outbox: Outbox
health-clock: Clock
well: working
unwell: failing
outage: 'The post is down, and no deadline fires: {{reason}}'
review-waits: Reports wait for review
held: Held
overdue: Past the deadline
stopped: Stopped
stopped-rules: This game is stopped, since its rules can't be loaded. Its mail is kept, and the lost time will be given back. The host can see the fault with "referee doctor".
stopped-damaged: This game is stopped, since its stored position or other data can't be read. The host can see the fault with "referee doctor".
dispute-count: '{{count}} {{plural count "dispute" "disputes"}}'
waiting-for: 'Waiting for: {{seats}}'
unsent: Mail not yet sent
none-unsent: All mail has gone out.
outbox-paused: 'Sending is paused until {{until}}: {{reason}}'
set-aside: Mail set aside
none-set-aside: No mail is set aside.
unreadable: It could not be read at all. Mend its file, and give it to "referee deliver".
retry: Retry
retry-all: Retry all
drop: 'Drop'
stuck-mail: 'Mail that is stuck'
evidence: 'The orders, dice and rules'
case-file: 'Show the case file'
amend: 'Correct'
desk-tab: Desk
field-turn: 'The first turn to void'
turn-choice: 'Turn {{n}}{{#if title}} · {{title}} · {{seats}}{{/if}}{{#if later}} (and {{later}} after it){{/if}}'
public-page: Public page
seats: Who has submitted
disputes: Disputes
commands: Commands
group-turn: The turn
group-clock: The clock
group-words: Words for the table
group-people: People
group-game: The game
field-argument: Details
form-order: 'SEAT'
form-extend: '2d | to 2027-01-05 21:00'
form-dispute: 'NUMBER | NUMBER case'
form-number: 'NUMBER'
form-replace: 'SEAT ADDRESS | SEAT bot | SEAT open'
form-address: 'SEAT ADDRESS'
form-observer: 'add ADDRESS | remove ADDRESS'
form-handover: 'ADDRESS'
form-drop: 'NUMBER | ADDRESS'
form-set: 'SETTING VALUE'
form-end: 'WINNERS | draw'
field-orders: Orders, one on each line
field-changes: Changes, one on each line
field-text: Your words
field-reason: The reason, which everyone is told
preview: Preview
previewed: This is what would happen. Nothing has changed yet.
outdated: 'The game has changed since that preview, so this is not done yet. This is what would happen now.'
confirm: Do it
done: 'Done.'
repeated: 'Done already. It is not done twice.'
refused: Refused. Nothing has changed.
verb-force: Resolve now
hint-force: Resolves the turn without the missing orders. A preview throws no dice.
verb-hold: Hold
hint-hold: Keeps the turn from resolving. Orders are still taken.
verb-release: Release
hint-release: Sends out the reports under review, or lifts a hold.
verb-order: Order for a seat
hint-order: Gives a seat's orders. Its player gets the receipt.
verb-extend: Extend
hint-extend: Moves the deadline by a length of time, or to a time in your own zone.
verb-pause: Pause
hint-pause: Stops the clock.
verb-resume: Resume
hint-resume: Starts the clock again.
verb-announce: Announce
hint-announce: Writes to everyone, on record.
verb-rule: Rule on a dispute
hint-rule: Closes the dispute with this number. A rollback or an edit is a command of its own.
verb-chronicle: Add to the chronicle
hint-chronicle: Adds an item to the report under review.
verb-event: Add a world event
hint-event: Opens the report under review with an event of your own.
verb-replace: Replace a player
hint-replace: Gives a seat to another address, to a bot, or to whoever joins.
verb-address: Change an address
hint-address: Moves a seat's player to a new address.
verb-observer: Observers
hint-observer: Adds or removes someone who gets the public reports.
verb-handover: Hand over
hint-handover: Makes another the moderator.
verb-show: Show the position
hint-show: Shows the position and its paths, without standing orders. If you play a game with secrets, you see only your own view.
verb-set: Change a setting
hint-set: Changes a setting of the game file, such as "missed bot", "review on" or "public on".
verb-edit: Edit the position
hint-edit: 'Write each change as PATH = VALUE, or with += or -=, on a line of its own or after a ";". "Show the position" gives the paths. On the map you need none.'
verb-rollback: Roll back
hint-rollback: 'Voids the turn that you choose, and every turn after it. Their dice stay on record.'
verb-end: End the game
hint-end: 'Ends the game and reveals its secret. Name the winners, write "draw", or leave the field empty for no result.'
verb-turns: 'List the turns'
hint-turns: 'Lists the latest turns, and who played each.'
verb-dispute: 'Show a dispute'
hint-dispute: 'Shows its orders, dice and rules, or with "case" the file that replays it.'
verb-amend: 'Correct an added text'
hint-amend: 'Gives new words to a text that you added to the report under review.'
verb-retract: 'Remove an added text'
hint-retract: 'Takes a text of yours out of the report under review. No player will see it.'
verb-drop: 'Drop stuck mail'
hint-drop: 'Gives up one mail that will not go out, or all that is stuck for an address.'
edit-on-map: 'Edit on the map'
editor-pick: 'What to edit'
editor-hint: 'Tap a space on the map, or choose from the list. Your changes are kept as you go from one to the next, and nothing is done until you have seen the preview.'
editor-off-map: 'Off the map'
editor-rest: 'The game as a whole'
editor-nothing: 'The position keeps nothing for this place.'
editor-unchanged: 'No field has been changed. To add something, both choose it under "Which" and fill it in.'
editor-more: '{{#if to}}{{to}}: add…{{else}}More fields…{{/if}}'
editor-add: 'Add'
editor-which: 'Which'
editor-value: 'Value'
editor-remove: 'Remove it'
editor-keep: 'Keep and go on'
editor-changes: 'Changes so far'
editor-closed: 'The position can''t be edited now.'
editor-moved: 'The position has changed since that form was drawn, by your own edit or otherwise. This is how it stands now.'

# The post office
post-office: Post office
post-title: The practice post office
post-intro: Play against bots on the board page, and read the mail that a player would get. None of it leaves this computer.
open-board: Open the board
mailboxes: Mailboxes
moderator: Moderator
mail-count: '{{count}} {{plural count "mail" "mails"}}'
your-move: Your move
new-game: Start a game against bots
play-as: Your seat
start: Start
busy: The referee is at work…
inbox: Inbox
plain-text: The mail as plain text
attachments: Attachments
no-answer-yet: No new mail has come yet. This page shows it when it does, and the desk shows any that is stuck.

# Faults
fault-not-found: There is no such page. The game may not be public, or the turn may have been voided.
fault-needs-secret: This page needs the secret link. "referee desk" prints it, and so does "referee practice" when it starts.
fault-host-only: This page is the host's. A moderator's link opens only their own games.
fault-wrong-host: The referee doesn't know itself by this address. If the address is right, give it as web.url in referee.yaml.
fault-wrong-origin: This request came from another site, so nothing was done. Behind a proxy, give web.url in referee.yaml.
fault-bad-form: The form could not be read, so nothing was done. Go back, and send it again.
fault-too-large: That is too much text, so nothing was done. Go back, and shorten it.
fault-internal: This page could not be made. The referee's log says why.

# The board page
board-map: Map
board-map-keys: The arrow keys move the map, and plus and minus zoom it.
board-zoom-in: Zoom in
board-zoom-out: Zoom out
board-go-to: Go to…
board-whole: The whole board
board-views: Parts of the map
board-spaces: Places
board-legend: Legend
board-close: Close
board-empty: There is nothing here.
board-loading: Setting up the board…
board-needs-script: This page needs JavaScript. You can always give your orders by mail.
board-unreachable: The referee can't be reached just now. Your draft is safe in this browser.
board-seat: Your seat
board-menu: Menu
board-resize: Enlarge the panel
board-play: Play
board-orders: Orders
board-report: Report
board-read-report: Read the report
board-tap-hint: Tap an outlined place to give orders there, or any other to see what it holds.
board-stacks: Places with orders to give
board-tap-place: Tap a place that is lit.
board-no-way: These can't all go to one place. Choose fewer.
board-all: All
board-none: None
board-more: More
board-fewer: Fewer
board-price: at
board-left: 'Left:'
board-back: Back
board-done: Done
board-undo: Undo
board-remove: Remove
board-text: Your orders as text
board-text-hint: Your taps write the orders here. You can type them too, one on each line.
board-help: How orders are written
board-unchecked: This file can't check orders. The referee does that when your mail comes.
board-old-draft: You wrote this in an earlier turn.
board-restore: Use it now
board-discard: Discard
board-review: Review
board-send: Send orders
board-send-changes: Send changes
board-sending: Sending…
board-sent: These orders are in.
board-sent-note: Sent. The receipt comes by mail.
board-not-taken: The referee did not take this. Its reasons come by mail.
board-withdraw: Withdraw
board-withdraw-all: Withdraw for all seats
board-message: Press and other commands
board-message-hint: Write as in a mail. "help" lists all that you can say.
board-send-message: Send message
board-mend-first: Mend what is marked in red, and then send.
board-doubts: Some lines were not understood, so you will be asked to confirm.
board-held: The referee keeps this until you confirm it.
board-confirm: Confirm
board-password: Password
board-open: Open
board-outdated: This link is from an earlier turn, so it only shows the board. To give orders, use the link in your latest mail.
board-new-link: Mail me a new link
board-mail: Mail orders
board-mail-check: Check
board-mail-long: This is too long for a link. The mail opens empty, with its text copied for you to paste.
board-mail-password: Add your password after the word "password".
board-copy: Copy
board-copied: Paste this into a mail from your usual address to
board-locked: The orders for turn {{n}} are locked, and its dice are awaited.
board-dead-link: This link no longer opens the board. Use the one in your latest mail, or mail "status" with your password for a new one.
board-needs-password: You asked that your password always be needed.
board-wrong-password: The password is wrong.
board-moved: The game has moved on since this page was drawn, so nothing was sent.
board-busy: This page has asked a lot of the referee. It goes on within a minute.
board-command: The referee reads this when you send it.
board-talk: This is no order, and is passed over.
board-link: Play this turn on the board
board-enclosed: Your board is attached. Open the file in a browser, tap out your orders, and it writes the mail for you. It works offline. It shows all that you may know and can give orders in your name, so pass it on to nobody.
