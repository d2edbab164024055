# The step
calendar: The bid
task: '{{power}}: place the bid of {{money}} IPC for the {{side}}. Each line adds one unit at its usual price, where its power already has one, and at most one to a space. "Bid 2 ipc for" and a power''s name adds money.'
fallback: The whole bid goes to the treasury of {{the power}}.
primer: 'The {{side}} have a bid of {{money}} IPC. Before the first turn, {{the power}} spends it on extra units or money for any power of that side.'
no-bid: 'the phase "bid" needs the option "bid" above 0'

# Orders as understood
order-unit: Add {{force}} in {{the place}}{{#if power}} for {{the power}}{{/if}}
order-money: Add {{money}} IPC to {{#if treasury}}the treasury of {{the treasury}}{{else}}your treasury{{/if}}

# Refusals and warnings
bid-step-only: A bid is placed only before the first turn, in a game that has one.
only-bids: 'Only the bid is placed now, and every line starts with that word: "bid 1 inf in Egypt". Turns begin afterwards.'
one-unit: A bid puts at most one unit in a space. Give each unit a line and a space of its own.
units-only: A bid buys no facility and no damaged ship.
space-taken: Line {{earlier}} already adds a unit in {{the place}}, and a bid puts at most one in a space.
nobody-there: Your side has no unit in {{the place}}, and a bid only joins units that are there.
no-unit-there: A bid only joins units of its own power, and there are none of {{the power}} in {{the place}}.
whose: '{{cap (the powers)}} have units in {{the place}}. Say whose the new one is: end the line with "for" and its power.'
other-side: The bid is for your side, and not for {{the power}}.
not-for-this-power: A bid for {{the power}} can be only {{or units}}.
wrong-element: 'This unit can''t stand in {{the place}}. Ships go to sea, land units and bombers on land, and other aircraft on land or on a deck.'
no-deck: No carrier of {{the power}} in {{the place}} has a free place on its deck.
too-dear: This line costs {{cost}} IPC, and the lines above it leave {{left}} of the bid.
warn-unspent: You leave {{left}} IPC of the bid unspent, which goes to the treasury of {{the power}}.

# The report
chronicle-units: On the eve of war, the {{side}} spend a bid of {{money}} IPC on reinforcements.
chronicle-money: On the eve of war, the {{side}} bank a bid of {{money}} IPC.
note-unit: The bid adds {{force}} in {{the place}} for {{the power}}.
note-money: '{{#if isChange}}What is left of the bid{{else}}The bid{{/if}} adds {{amount}} IPC to the treasury of {{the treasury}}.'
money: The bid

# The board page and help
tap-unit: Bid a unit
tap-here: Bid a unit here for {{the power}}
tap-money: Bid money
pick-unit: Which unit? {{left}} IPC left
pick-money: How much? {{left}} IPC left
choice-unit: '{{unit}}, {{cost}} IPC'
help: 'bid 1 sub in sz98 [for britain]; bid 2 ipc for ussr: places a bid, before the first turn.'
