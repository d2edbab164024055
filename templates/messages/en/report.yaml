# The subject
subject-yours: 'Your move{{#if seats}}: {{seats}}{{/if}} (turn {{n}})'
subject-answer: 'Your answer is needed{{#if seats}}: {{seats}}{{/if}} (turn {{n}})'
subject-others: 'Waiting for {{#if seats}}{{and seats}}{{else}}{{count}} nations{{/if}} (turn {{n}})'
subject-welcome: 'Welcome! {{state}}'
subject-status: 'Status. {{state}}'
subject-both: '{{first}} · {{second}}'
subject-over: 'Game over{{#if n}} (turn {{n}}){{/if}}. {{verdict}}'

# The masthead
title-welcome: Welcome to the game
title-status: How the game stands
title-closing: The final report
title-turn: 'Results of turn {{n}}'
title-turns: 'Results of turns {{first}}–{{last}}'
addressee: 'Private report for {{and seats}}'

# The call
call-yours: Your move
call-answer: Your answer is needed
call-others: '{{#if count}}Waiting for {{and seats}}{{else}}Nobody is due{{/if}}'
deadline: 'Deadline: {{deadline}}'
no-deadline: There is no deadline.
how-to-reply: Reply to this mail, with one order on each line above the quoted text.
if-silent: 'If you miss the deadline: {{fallback}}'
several-asked: 'Each of your seats answers for itself. Put {{or lines}} above its lines.'
seat-line: '"seat {{seat}}"'
for-seat: '{{seat}} — {{text}}'
default-answer: 'The default: {{fallback}}'
also-due: 'Also due: {{seats}}.'
nothing-to-do: Nothing is needed from you now.
game-over: The game is over

# The sections
map: Map
no-map: The map could not be drawn this time. The rest of the report is complete.
chronicle: Chronicle
battle-logs: Battle logs
logs: Logs
balance: Balance sheet
standings: Standings
dice: Dice
form: Your next mail
left-out: Part of this is too long for a formatted mail. The plain-text part of this mail has all of it.
too-long: Part of this is left out to keep the mail small. Mail "report" and a turn's number for that turn alone.
logs-left-out: '{{count}} earlier {{plural count "log is" "logs are"}} left out here, so that your mail program won''t cut the report short. The plain-text part of this mail has every log.'

# The chronicle and the logs
turn: 'Turn {{n}}'
# Beside a game's own title for the step, which may count its turns differently
number: 'no. {{n}}'
world-event: World event
quiet:
  - The chronicler finds nothing to record.
  - All is quiet, and the chronicler's ink dries unused.
rolled: rolled
rules: '{{plural count "rule" "rules"}} {{numbers}}'

# Odds
chance: '{{percent probability}}'
chance-nearly-all: over 99.9%
chance-nearly-none: under 0.1%
odds-win: 'attacker wins {{chance}}'
odds-hold: 'defender holds {{chance}}'
odds-undecided: 'both remain {{chance}}'
odds-mutual: 'both destroyed {{chance}}'
odds-before: 'The odds were: {{join outcomes "; "}}.{{#if sampling}} {{sampling}}{{/if}}'
odds-ahead: 'Odds: {{join outcomes "; "}}.'
odds-losses: 'Expected losses: attacker {{num attacker}}, defender {{num defender}}.'
odds-sampled: 'Sampled over {{trials}} battles, ±{{percent margin}}.'

# The balance sheet
money: 'Income and spending, turn {{n}}{{#if treasury}}: {{treasury}}{{/if}}'
money-before: Brought forward
money-after: Carried forward
your-orders: 'Your orders, turn {{n}}'
standing-orders: Standing orders in force

# The dice footer
luck: Your luck so far
dice-how: A turn's dice come from a secret that was fixed before any orders were taken. To check a turn, take the SHA-256 of its secret's bytes, and compare it with the commitment, which was in the ledger before the turn was called.
commitment: Commitment
secret: Secret
seed: Seed
pledges: For your records
next-commitment: 'Commitment for turn {{n}}'
ledger-head: Ledger head
game-secret-hash: Hash of the game secret
game-secret: Game secret
roll-commitment: Commitment for the next free roll

# The order form
form-sample: 'Lawful orders to start from:'
form-link: Write your orders
form-link-idle: Write to the referee
form-hint: >-
  The link opens a new mail, which needs your password; a line that starts with # is only a comment. A reply to this report can give orders too, so don't forward it. Send "help" for every order and command.
