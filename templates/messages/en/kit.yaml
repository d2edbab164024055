draw: The game is drawn.
legend: A place has the colour of whoever holds it.
no-odds: This game has no odds calculator.
over: The game is over
pass: Do nothing
points: Points
round: Round {{round}}
seating: This game is for 1 to {{most}} players.
too-many-standing: 'You have {{limit}} standing orders already, and can''t keep more. One that names no place holds everywhere.'
winners: The game is won by {{and winners}}.
figures: Figures
seat: Side
offer-default: Take the default
pick-units: 'Which units?'
pick-place: 'Where to?'
pick-target: 'Which target?'
pick-number: 'How many?'
changed-reading: Orders are read as players write them, in many more forms. A word inside an order that is not understood is never dropped or taken for a unit, and orders under a condition are refused.
