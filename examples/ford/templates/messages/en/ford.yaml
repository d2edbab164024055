two-players: The Ford is for one or two players.
round: Round {{round}}
over: The game is over
task: Send your companies to the crossings.
fallback: Your companies stay in camp.
send: Send {{count}} {{plural count "company" "companies"}} {{into place}}
yield: Give way to a force that is larger by {{gap}} or more
pass: Stay in camp
too-many: These orders send {{sent}} {{plural sent "company" "companies"}}, and you have {{left}}. Send fewer.
taken:
  - "{{army}} takes {{place}}."
  - "{{place}} falls to {{army}}."
stalemate: Neither army gains {{place}}.
gold: "{{army}} finds the gold {{at place}}."
volley: "{{army}} destroys {{destroyed}}"
wins: "{{army}} wins."
draw: The game is drawn.
armies: Armies
army: Army
companies: Companies
points: Points
legend: A crossing has the colour of the army that last took it.
primer: >-
  Each round, both armies secretly send companies to the crossings. In a battle each company destroys an enemy company
  on a throw of 1 to 3. The army with more left takes the crossing and scores a point. Gold is hidden at one crossing,
  and gives 2 more points to whoever holds it at the end.
help-send: '"send 4 to Reedford" sends companies to a crossing for this round.'
help-yield: '"yield 3" is a standing order: give way without a fight to a force that is larger by 3 or more.'
no-odds: The Ford has no odds calculator. Each company hits one time in two.
