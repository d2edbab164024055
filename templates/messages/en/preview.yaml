title: What follows from it
voided: 'Turn {{n}} ({{title}}) is voided. It was played by {{and seats}}.'
more-voided: '{{count}} later {{plural count "turn is" "turns are"}} voided too.'
orders-withdrawn: The orders of {{and seats}} are withdrawn.
orders-replaced: The orders that {{and seats}} had in are replaced.
orders-held-settled: The held orders of {{and seats}} wait for no "confirm" any more, and the turn has orders in their place.
orders-held-dropped: The held orders of {{and seats}} are dropped.
seats: 'The player of {{and seats}} was: {{from}}. From now on: {{to}}.'
moderator: 'The moderator was: {{from}}. From now on: {{to}}.'
observer: '{{address}} gets the public reports from now on.'
leaves: '{{address}} has no more part in the game. Any earlier mail that has not yet gone there is dropped.'
moves: 'Any earlier mail that has not yet gone to {{address}} goes to the new address.'
setting: 'The setting "{{key}}" changes from {{from}} to {{to}}.'
starts: Every seat is filled, so the game starts.
ends: The game ends. Its secret is revealed, and with it all that was withheld.
reopens: The game is reopened.
proposal-lapses: The offer to end the game lapses.
suggestion-closes: 'The players'' suggestion {{number}} is no longer open.'
stays-in-review: 'The review goes on{{#if turns}}, with {{plural turns.length "turn" "turns"}} {{turns}} held{{/if}}.'
told-at-release: The players are told of this only when you release the reports.
reports-go-out: 'The reports of {{plural turns.length "turn" "turns"}} {{turns}} go out.'
review-ends: The review ends, with no turn left to report.
texts-go-out: '{{count}} added {{plural count "text goes" "texts go"}} out and on record, and can no longer be changed.'
resolves: Turn {{n}} resolves at once.
locks: Turn {{n}} is locked at once, and resolves when its beacon is out.
silent: 'There are no orders from {{and seats}}, so the fallback of the rules is played.'
then-review: Its reports then wait for review.
then-call: Its reports then go out, and the next deadline counts from that moment.
waits-paused: Turn {{n}} does not resolve while the game is paused.
waits-held: Turn {{n}} does not resolve until it is released.
waits-for: Turn {{n}} does not resolve yet. It waits for {{and seats}}.
no-deadline: The turn has no deadline.
deadline-stays: The deadline stays {{deadline}}.
deadline-moves: 'The new deadline is {{deadline}}.{{#if was}} It was {{was}}.{{/if}}'
deadline-fires: The deadline, {{deadline}}, has passed, so whoever has no orders in misses it at once.
not-yet: 'If you go ahead, the answer will be:'
