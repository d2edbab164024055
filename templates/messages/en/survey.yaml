owned: 'held by {{the holder}}'
occupied: 'occupied by {{the holder}}'
sphere: 'in the sphere of {{the holder}}'
capital-of: 'capital of {{the holder}}'
parts: '{{join parts "; "}}'
title: Forces
hint: '{{#if hasOwn}}Your own are in the balance sheet. {{/if}}Send "show PLACE" for all about a place and its neighbours{{#if hasOdds}}, or "odds UNITS vs PLACE" for an attack on it{{/if}}.'
unheld: Held by nobody
at-sea: At sea
off-board: Off the board
next-to: 'Next to {{the place}}'
no-forces: 'No forces seen: {{join places ", "}}.'
holds-nothing: '{{cap (the holder)}}: no land, and no forces that you can see.'
how-to-show: 'After "show", name a place, a seat or a side.'
no-such-name: 'No place, seat or side is called "{{word}}".{{#if suggestion}} Did you mean "{{suggestion}}"?{{else}} "status" lists the whole board.{{/if}}'
force: '{{holder}}: {{units}}'
odds-title: '{{attack}} against {{the place}}'
odds-place-meant: 'If the defender is a place: did you mean "{{suggestion}}"?'
odds-defenders: 'Defending, as the board stands — {{join forces "; "}}.'
odds-undefended: 'As far as you can see, nothing would defend {{the place}}.'
odds-as-if-at-war: 'This supposes a war with {{the holders}}.'
