title: Results
link: Results and standings
intro: Every finished public game. Each has the head of its ledger, against which anyone can check its record.
none: No game has finished yet.
standings: Standings
games: Finished games
player: Player
scoring: A win is one point and a draw is half. A game counts if it has a result, and was not played only against bots.
head: Head of the ledger
downloads: Downloads
column-played: Played
column-won: Won
column-drawn: Drawn
column-lost: Lost
column-left: Quit
column-points: Points
short-played: P
short-won: W
short-drawn: D
short-lost: L
short-left: Q
short-points: Pts
unnamed: Unnamed ({{number}})
bots: Bots
fate-won: won{{#if isSubstitute}}, as a substitute{{/if}}
fate-drawn: drew{{#if isSubstitute}}, as a substitute{{/if}}
fate-lost: lost{{#if isSubstitute}}, as a substitute{{/if}}
fate-left: quit{{#if isSubstitute}}, as a substitute{{/if}}
fate-none: no result{{#if isSubstitute}}, as a substitute{{/if}}
result-win: 'Victory{{#if (eq how "concession")}} by concession{{/if}}{{#if (eq how "moderator")}} by the moderator''s ruling{{/if}}: {{winners}}.'
result-draw: A draw{{#if (eq how "draw")}} by agreement{{/if}}{{#if (eq how "moderator")}} by the moderator's ruling{{/if}}.
result-none: The moderator ended the game with no result.
options: 'Options: {{options}}.'
usual-options: Standard options.
length: Ended on {{date}}, after {{rounds}} {{plural rounds "round" "rounds"}} ({{turns}} {{plural turns "turn" "turns"}}) in {{days}} {{plural days "day" "days"}}.
uncounted: It does not count in the standings.
private: The game is private.
name-set: In this game's results you are called {{name}}. Use the same name in your other games, and they are counted together.
name-cleared: You have no name in this game's results now.
bad-name: A name has up to {{most}} characters, with a letter or a digit among them. It can't hold a mail address, or end in a number in brackets.
listed-as: The game is public, and its result will be listed{{#if name}} under your name {{name}}{{/if}}. {{#if name}}To change it{{else}}To be listed by name{{/if}}, send "new name" and a name of your choice.
help: new name Ann chooses what the results call you, and "new name off" takes it back.
