# The questions
forces: 'Attack: {{attackers}}. Defence: {{defenders}}.'
retreat: 'The battle in {{the place}} is undecided after round {{round}}. {{forces}} Do you fight on? {{answers}}'
retreat-answers: 'Answer "continue" for one more round, "continue always" to be asked no more in this battle, or "retreat"{{#if retreats}} ({{or retreats}}){{/if}}.{{#if hasSubmarines}} "Submerge" fights on, while your submarines submerge as soon as they may.{{/if}}'
retreat-to: '"retreat to {{to}}"'
submerge: 'Round {{round}} of the battle in {{the place}} is about to begin, and your submarines may submerge. {{forces}} Answer "submerge", or "continue" to have them fight.'
default-continue: 'The attack goes on for one more round.'
default-retreat: 'The attackers retreat.'
default-submerge: 'Your submarines submerge.'
default-stay: 'Your submarines stay and fight.'

# The odds of each answer
if-continue: 'If you fight on to the end'
if-retreat: 'If you retreat'
if-submerge: 'If your submarines submerge'
if-stay: 'If your submarines fight to the end'
dice-so-far: 'The dice so far'
dice-of-round: '{{#if round}}Round {{round}}{{else}}Before the first round{{/if}}: {{join volleys "; "}}.'
dice-of: '{{power}} {{faces}} ({{hits}} {{plural hits "hit" "hits"}})'
you-keep: 'You keep {{force}}.'

# Refusals
one-answer: 'This question takes one answer, and an earlier line gave it. Keep only the one that you mean.'
not-an-answer: 'This line doesn''t answer the question. {{answers}}'
submerge-answers: 'This line doesn''t answer the question. Answer "submerge" or "continue".'
not-asked: 'This is the answer to a question, and you have been asked none. To decide a battle round by round, send "ask in" and its place with the attack.'

# Orders as understood
order-ask: 'Ask after each round of the battle in {{the place}}'
order-continue: '{{#if always}}Fight on, and ask no more in this battle{{else}}Fight one more round{{/if}}'
order-retreat: 'Retreat now{{#if to}} to {{the to}}{{/if}}'
order-submerge: 'Submerge the submarines in this battle'

# Help
tap-ask: 'Ask me after each round'
help-ask: 'ask in sz10: goes with an attack, and stops its battle after each round for your word.'
help-continue: 'continue; continue always; retreat; submerge: the answers when you are asked in mid-battle.'
