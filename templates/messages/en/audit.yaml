whole-table: The whole table
luck-none: '{{who}}: no dice thrown yet.'
luck-hits: '{{who}}: {{scored}} {{plural scored "hit" "hits"}} from {{dice}} {{plural dice "die" "dice"}}, against {{num expected}} expected (z = {{signed z}}). {{verdict}}'
luck-faces: '{{who}}: a mean face of {{num mean}} on {{dice}} {{plural dice "die" "dice"}} of {{range}}, against {{num expected}} expected (z = {{signed z}}). {{verdict}}'
too-few: Too few dice to call it luck.
average: About average.
bit-lucky: A little lucky, as is common.
bit-unlucky: A little unlucky, as is common.
lucky: Lucky. Fair dice do this for fewer than one player in 40.
unlucky: Unlucky. Fair dice do this to fewer than one player in 40.
very-lucky: Very lucky. Fair dice do this for fewer than one player in 700.
very-unlucky: Very unlucky. Fair dice do this to fewer than one player in 700.
bit-high: A little high, as is common.
bit-low: A little low, as is common.
high: High. Fair dice do this for fewer than one player in 40.
low: Low. Fair dice do this to fewer than one player in 40.
very-high: Very high. Fair dice do this for fewer than one player in 700.
very-low: Very low. Fair dice do this to fewer than one player in 700.

# The page
title: 'The dice of the game {{game}}'
intro: The public record of the game. This page throws every die again in your browser, and sends nothing anywhere.
not-run: 'Nothing has been checked yet: this needs scripts. Open the file in a browser, and not in a mail preview.'
sound: Every open die is what the secrets and orders give, and the ledger is unbroken.
not-replayed: 'Not checked here: that the rules called for these dice and no others, what came of them, and how the game ended. "referee verify" checks that from this file.'
damaged: The data in this file is damaged, so nothing is confirmed. Get the audit again.
counts: 'Turns: {{turns}}. Dice: {{dice}}. Ledger entries: {{entries}}.'
broken: This record does not hold.
fault-entry: 'Entry {{seq}}: {{reason}}'
fault-chain: it was changed, moved or dropped after it was written.
fault-commitment: its secret or its orders have no matching commitment before them.
fault-orders: its digests are not those of the orders that stood.
fault-beacon: its beacon is not the one that the lock named.
fault-seed: its seed does not follow from the secret and the orders.
fault-dice: its dice are not what the seed gives.
fault-game-secret: it does not agree with the revealed game secret.
fault-revision: it changes the revision of the rules where that is not allowed.
fault-summary: The summary does not agree with the ledger.
head-label: Ledger head from one of your reports
head-help: Paste it to prove that nothing up to that report has been rewritten since.
head-found: 'That is entry {{seq}}. History up to it is unchanged.'
head-missing: No entry has that hash. Either history was rewritten, or the report is newer than this page.
head-short: A ledger head has 64 characters.
luck: Luck
luck-chart: Each bar is a z-score, which is how far the dice ran above or below average. Fair dice end inside the shaded band 19 times in 20.
luckiest: 'Best battle: {{place}}, turn {{n}}, with {{scored}} {{plural scored "hit" "hits"}} against {{num expected}} expected.'
unluckiest: 'Worst battle: {{place}}, turn {{n}}, with {{scored}} {{plural scored "hit" "hits"}} against {{num expected}} expected.'
highest: 'Highest dice: {{place}}, turn {{n}}, with {{num scored}} in all against {{num expected}} expected.'
lowest: 'Lowest dice: {{place}}, turn {{n}}, with {{num scored}} in all against {{num expected}} expected.'
spread-few: 'Faces of {{range}}: too few dice to test the spread.'
spread-even: 'Faces of {{range}}: as even as fair dice fall (chi-square p = {{num p}}).'
spread-uneven: 'Faces of {{range}}: uneven, as fair dice are one time in 20 or less (chi-square p = {{num p}}).'
spread-far: 'Faces of {{range}}: very uneven, as fair dice are less than one time in 1,000 (chi-square p < 0.001).'
moderation: What the moderator did
no-moderation: The moderator has not stepped in.
act: 'Entry {{seq}}, {{when}}'
act-rollback: 'Rolled the game back{{#if voided}}, voiding turn {{voided}}{{/if}}.'
act-edit: Edited the position.
act-restore: Restored the game from a backup.
act-rekey: Went on under a new game secret.
act-order: 'Gave the orders for {{seat}}.'
act-end: 'Ended the game{{#if winners}}, with a win for {{and winners}}{{/if}}{{#if isDraw}} in a draw{{/if}}.'
act-agreed-edit: 'The players agreed to edit the position.'
act-agreed-rollback: 'The players agreed to roll the game back{{#if voided}}, voiding turn {{voided}}{{/if}}.'
act-force: 'Had turn {{n}} resolved without waiting for more orders.'
act-hold: 'Held the turn back from resolving.'
act-release: '{{#if reports}}Released the reports of turn {{reports}}.{{else}}Let the game go on after a hold or a review.{{/if}}'
act-pause: 'Paused the game, and stopped its clock.'
act-resume: 'Resumed the game.'
act-extend: 'Moved the deadline{{#if deadline}} to {{deadline}}{{/if}}.'
act-set: 'Changed the setting "{{key}}" to {{value}}.'
act-ruling: 'Ruled on dispute {{dispute}}, about turn {{n}}.'
act-event: 'Added a world event{{#if n}} to the report of turn {{n}}{{/if}}.'
act-chronicle: 'Added to the chronicle{{#if n}} of turn {{n}}{{/if}}.'
act-announce: 'Made an announcement.'
act-replace-by-player: 'Gave {{and seats}} to a new player.'
act-replace-by-bot: 'Gave {{and seats}} to a bot.'
act-replace-by-nobody: 'Opened {{and seats}} to whoever joins.'
act-address: 'Changed the address of the player of {{and seats}}.'
act-add-observer: 'Added an observer.'
act-remove-observer: 'Removed an observer.'
act-handover: 'Handed the game over to another moderator.'
act-drop: 'Gave up {{count}} {{plural count "mail" "mails"}} that could not be sent{{#if seats}} to the player of {{and seats}}{{/if}}.'
change: '{{field}}: was {{from}}, now {{to}}.'
change-withheld: 'Any change to what is secret is shown when the game ends, at the latest.'
value-yes: 'yes'
value-no: 'no'
value-none: 'none'
value-field: '{{field}} ({{value}})'
value-numbered: '{{name}} {{number}}'
value-pair: '{{name}} – {{other}}'
value-reduced: '{{name}} (reduced)'
dice: Every die
turn: Turn
nation: Nation
kind: Kind
any: All
turn-title: 'Turn {{n}} · round {{round}}'
start-title: The start
free-title: 'Free roll {{k}}'
total: 'Total: {{total}}'
void: voided
no-dice: No open dice.
nothing-fits: No dice fit these filters.
more: Show more
proof: Orders and proof
withheld: Still secret. The record opens these orders when the game ends, at the latest.
silent: No orders.
beacon: Beacon
limits: What this page can't show
limits-rules: 'It does not replay the orders through the rules, or check a beacon''s signature. "referee verify" does both, and reads this very file.'
limits-host: The host made this page, script and all. For a check that rests on nothing of the host's, use your own copy of the referee, or openssl.
