a-submerging: '"always", "never", "alone" or "ask"'
all-of: all {{unit}} units
all-units: all units
already-moved: '{{cap (the place)}} has {{held}}, and {{#if several}}lines{{else}}line{{/if}} {{and lines}} already moved {{moved}}. That leaves {{left}}, and this line asks for {{wanted}}.'
broken-route: '{{cap (the from)}} doesn''t touch {{the to}}. After "via", list every space on the way, in order.'
calendar-over: 'Round {{round}}: the war is over'
column-affordable: Up to
column-income: Income
column-owner: Held by
column-place: Place
column-power: Power
column-price: Price
column-strength: Att/def
column-treasury: Treasury
column-unit: Unit
column-units: Units
count-without-unit: 'The number {{count}} has no unit with it. Give each unit one count: "3 inf, 1 art".'
fate-done: Carried out.
half-a-journey: 'The order names one place, and needs two: "from A to B".'
money-bought: Bought {{force}}
money-lost: Lost with the capital
money-refund: Refund for {{force}}
money-seized: The treasury of {{the power}}
none-there: You have no {{unit}} in {{the place}}. Units bought this turn arrive only at its end.
not-a-territory: '{{cap (the place)}} is at sea, and a territory is needed here.'
not-a-zone: '{{cap (the place)}} is a territory, and a sea zone is needed here.'
note-turn-order: 'Turn order: {{powers}}.'
nothing-to-move: You have no unit in {{the place}} that is still free to move.
odds-too-large: This battle is too large for its odds to be worked out.
odds-assumes: Only the units that you name attack, and the defenders take losses in the default order.
plain-counts-only: Give a number and a unit here, as in "3 inf, 1 art". "All", "damaged", "empty" and "loaded" are for moving units.
request-damaged: '{{force}} (damaged)'
request-empty: '{{force}} (empty)'
request-loaded: '{{force}} (loaded)'
seating: This scenario seats {{or counts}} players.
sheet-aboard: '{{place}}, aboard'
sheet-forces: Forces
sheet-in-hand: IPC in hand
sheet-income: Income as things stand
sheet-nowhere: nowhere
sheet-prices: What you can buy
sheet-treasury: Treasury
standings-measure: Income, IPC
standings-powers: The powers
survey-value: '{{ipc}} IPC'
survey-original: 'first held by {{the power}}'
survey-passage: 'the way to {{the beyond}} is controlled from {{the keys}}'
survey-cargo: 'aboard{{#if host}} with {{the host}}{{/if}}: {{#if (eq count 1)}}{{force}}{{else}}{{count}} × ({{force}}){{/if}}'
group-standing: 'Standing orders'
group-battle: 'The battle'
tap-move: 'Move'
tap-ship: 'Ship by sea'
tap-load: 'Board {{#if carrier}}the transports of {{the carrier}}{{else}}transports{{/if}}'
tap-unload: 'Land the cargo'
tap-buy: 'Buy'
tap-place: 'Place new units here'
tap-attack: 'Attack'
tap-losses: 'Order of loss{{#if isHere}} here{{/if}}'
tap-submerge: 'Submerging in defence{{#if isHere}} here{{/if}}'
pick-purchase: 'What, for up to {{money}} IPC?'
pick-losses: 'Which are lost first? Pick them in order.'
pick-power: 'Which power?'
pick-way: 'Which way?'
pick-when: 'When?'
way: '{{#if via}}{{join via " → "}}{{else}}The shortest way{{/if}}'
choice-always: 'Always'
choice-never: 'Never'
choice-alone: 'When they are alone'
choice-ask: 'Ask me each round'
too-few: '{{cap (the place)}} has {{held}}, and this line asks for {{wanted}}.'
too-many-tactics: 'A turn''s mail takes at most {{limit}} lines that say how to fight its battles. Leave out those that repeat an earlier one.'
with-needs-transport: '"With" picks transports by their cargo, and this line moves none.'
no-such-cargo: '{{cap (the place)}} has too few free transports whose whole cargo is {{force}}.'
a-unit-or-place: 'a unit or a place'
all-but: '{{force}} but {{but}}'
order-garrison: 'Keep {{force}} in {{the place}}'
help-garrison: 'garrison 2 inf in Poland: keeps those units there, so that "all" leaves them and no other line can move them.'
told-to-stay: 'Another line keeps {{unit}} in {{the place}}, so too few are left for this one.'
two-names: '"{{first}} {{second}}" is no unit of this game. If you mean two kinds, give each its count: "1 {{first}}, 1 {{second}}".'
how-many: 'Say how many of "{{word}}" you mean.'
count-or-price: 'The number beside "{{word}}" could be how many you want, or what they cost. Put the count first, as in "4 inf".'
unclear: 'It is not clear what this line orders. Give the verb, the units and the places, as in "move 3 inf from A to B".'
which-enemy: '"{{word}}" could be {{or enemies}}. Name each one on which you declare war.'
which-source: 'These units could come from {{or places}}. Say from where.'
which-way: 'This could be a move from {{the one}} to {{the other}}, or from {{the other}} to {{the one}}. Write "from" or "to".'
each-or-all: 'The number could be for each of {{and places}}, or for them together. Give each place its own units.'
reports-a-result: 'This line reports a battle that was fought elsewhere, so it was not obeyed. The referee throws its own dice.'
not-this-mail: 'This line stands under "{{heading}}", which belongs in the turn''s other mail, so it was not obeyed.'
anothers-part: 'This line stands under "{{heading}}", which is for {{the power}}, so it was not obeyed.'
changed-moves: 'A move may be written a space to a line, and troops that "move" to or over the sea go by transport. A plural with no count, as in "move tanks", now means all of them and not one. "Move infantry" needs a count where there are several.'
types-only: 'An order of loss lists kinds of unit with no counts, first lost first: "lose art, inf".'
volley: '{{power}}, {{force}}{{#if boost}} ({{boost}}){{/if}}, hitting on {{target}} or less: {{hits}} {{plural hits "hit" "hits"}}'
