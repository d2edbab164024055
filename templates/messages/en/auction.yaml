title: The auction for sides
opens-open: The sides are to be settled by an open auction.
opens-sealed: The sides are to be settled by sealed bids.
primer: This game opens with an auction for sides. Until it is over you have no side, and nothing is dealt. You then get a second welcome, with your side and the board.
primer-open: You bid in turn, and each bid must beat the last. When one of you passes, the other's bid wins. If you both pass with no bid made, a die gives the sides, at a bid of 0.
primer-sealed: Each of you sends one bid, which nobody is shown until both are in. The better bid wins, as it was made, and any bid beats a pass. A die settles a tie.{{#if hasTwoLots}} If you bid for different sides, each gets their own, at a bid of 0.{{/if}}
task-open: '{{#if hasPass}}Your opponent has passed, and may still answer a bid. {{/if}}Open the bidding with "bid" and a number, or send "pass".'
task-sealed: Send your sealed bid, as "bid" and a number, or send "pass".
task-lowest: Your opponent bids to play {{bid}}. Bid less than {{amount}}, or send "pass" to accept that and play the other side.
task-highest: Your opponent bids to play {{bid}}. Bid more than {{amount}}, or send "pass" to accept that and play the other side.
task-unbeatable: Your opponent bids to play {{bid}}, which can't be beaten. Send "pass".
fallback: you pass.
help-bid: bid {{example}}{{#if lot}} for {{lot}}{{/if}} makes a bid in the auction for sides.
help-pass: pass makes no bid. Against a bid, it accepts that bid and takes the other side.
offer-bid: Bid for {{the lot}}
offer-pass: Pass
offer-amount: Your bid
bids: You bid to play {{bid}}.
passes: You pass.
no-bid: pass
so-far: The bids so far
told-bid: '{{bidder}} bids to play {{bid}}.'
told-pass: '{{bidder}} passes.'
tie: Neither bid is the better, so a die decides. {{first}} needed {{most}} or less, and it shows {{die}}.
tie-proof: 'That die was thrown in turn {{n}}, from these:'
uncontested: The two want different sides, so each gets their own, at a bid of 0.
sold: '{{winner}} plays {{bid}}. {{loser}} plays the other side.'
over: The auction is over
you-were: You were {{bidder}}.
only-one: Send one bid or a pass, and no more.
not-whole: A bid is a whole number.
loose-dash: That dash may or may not be a minus. Write "bid {{amount}}" or "bid -{{amount}}".
no-such-lot: 'What can be bid for: {{lots}}. {{explanation}}'
which-lot: Say which side you bid for, {{or lots}}. For example, "bid {{amount}} for {{lot}}".
other-lot: Your opponent bids for the other side. Send "pass", and you play {{the lot}} for nothing.
out-of-range: A bid is from {{least}} to {{most}}.
must-be-lowest: The bid stands at {{amount}}, and yours must be lower. To accept it, send "pass".
must-be-highest: The bid stands at {{amount}}, and yours must be higher. To accept it, send "pass".
no-board: The board is set up when the auction for sides is over.
disputed: That turn was a step of the auction for sides, which is over. Its bids are in the audit.
no-case-file: A step of the auction for sides has no case file.
no-edit: The game has no position to edit until its auction for sides is over. A rollback can take back a bid.
result-open: 'Open auction: {{bid}}.'
result-sealed: 'Sealed auction: {{bid}}.'
