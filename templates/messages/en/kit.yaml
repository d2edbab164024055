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
