# The game's course
calendar: 'Round {{round}}: {{power}}'
task: '{{power}}, round {{round}}: buy, move and attack, with {{money}} IPC to spend.{{#if opensTheWar}} You must attack Serbia this turn.{{/if}}'
fallback: Your forces stay where they are, nothing is bought, and your income is collected.
verdict: The {{side}} win the war in round {{round}}.
seating-revolution: With the Russian revolution at most 7 can play, since Russia may leave the war. Drop the option, or seat one player fewer.

# Reading a line
a-share: '"first", "even" or "last"'
an-answer: '"accept" or "decline"'
a-declaration: '"submarine warfare"'
a-condition: a condition ("landing", "bombard 2", "for 2 rounds", "until 1 left", "submerge", "defenders submerge")
the-word-rounds: the word "rounds"
wrong-state: That word doesn't fit "{{unit}}". Only a battleship can be damaged, and only a transport empty or loaded.
including-whom: 'Only the neutral United States can be included in an attack: "including usa". Every enemy ship defends anyway.'
abort-form: Write "abort Kiel", or "abort Kiel below 3" to go on while at least 3 units can still land.

# Orders as understood
units-from: '{{force}} from {{the from}}'
order-buy: 'Buy {{force}}{{#if place}}, to be placed in {{the place}}{{/if}}'
order-place: Place {{force}} in {{the place}}
order-move: 'Move {{load}} to {{the to}}{{#if via}} by way of {{and via}}{{/if}}'
order-with-cargo: '{{move}}, carrying {{cargo}}'
order-ship: 'Ship {{and loads}} to {{the to}}{{#if via}} along {{join via " → "}}{{/if}}'
order-load: 'Load {{load}} onto {{#if carrier}}the transports of {{the carrier}}{{else}}your transports{{/if}} in {{zone}}'
order-unload: Land {{load}} in {{the to}}
order-attack: 'Attack in {{the place}}{{#if clauses}}, {{clauses}}{{/if}}'
clause-rounds: breaking off after {{rounds}} {{plural rounds "round" "rounds"}}
clause-until: '{{#if until}}breaking off with {{until}} {{plural until "warship" "warships"}} or fewer left{{else}}fighting to the last warship{{/if}}'
clause-submerge: with your submarines submerging in round 1
clause-usa: American ships included
order-abort: 'Call off the landing in {{the place}} if a mine hits{{#if below}} and fewer than {{below}} units are left to land{{/if}}'
order-pass: Do nothing this turn
order-declare: Declare unrestricted submarine warfare, which can't be taken back
order-in-place: '{{rule}} (in {{the place}})'
order-lose: 'Take losses in this order: {{types}}, then the rest'
order-share-first: In a joint defence, take hits before your allies
order-share-even: In a joint defence, share hits evenly
order-share-last: In a joint defence, take hits after your allies
order-submerge-always: Defending submarines always submerge
order-submerge-never: Defending submarines never submerge
order-submerge-alone: Defending submarines submerge when no battleship or cruiser is with them
order-submerge-ask: Ask before each round whether defending submarines submerge
order-armistice-accept: Accept an armistice with revolutionary Russia
order-armistice-decline: Decline an armistice with revolutionary Russia
order-sponsor: An invaded neutral's army is to go to {{the power}}
order-award: A territory that several powers could take is to go to {{the power}}

# Refusals: standing orders
only-germany-declares: Only Germany can declare submarine warfare (U1).
only-germany-treats: Only Germany decides on the armistice (R2).
never-fights-there: None of those units can fight in {{the place}}. Name ships for a sea zone, and land units or fighters for a territory.
raises-no-army: '{{cap (the place)}} is no minor power''s capital, so no army is raised there. Name a neutral, or leave the place out.'

# Refusals: buying and placing
capital-lost: You can buy nothing until your side takes {{the place}} back.
not-yet-built: No {{unit}} can be bought before round {{round}}.
no-shipyard: You have no working naval base, so you can't build ships.
too-dear: 'This costs {{cost}} IPC, and you have {{#if spent}}only {{left}} left: earlier lines spend {{spent}} of your {{treasury}}{{else}}only {{left}}{{/if}}. Buy less.'
not-bought: 'You can place only what you buy this turn. This line places {{force}}; still to be placed: {{unplaced}}.'
not-a-depot: New land units and fighters can't be placed in {{the place}}, only in {{or places}}.
not-a-shipyard: No working base of yours serves {{the place}}. New ships can be placed in {{or places}}.

# Refusals: moving
just-arrived: You had no {{unit}} in {{the place}} when the turn began, and a unit that has just arrived can't move again.
isolated: The United States is still neutral. It may buy and sail its ships, but its troops stay in Washington and it can't attack.
closed: '{{cap (the place)}} is closed since the revolution: nothing may enter it or fly over it.'
shared-bars-allies: '{{cap (the place)}} is shared by Russia and the Central Powers since the revolution, and the Allies may not enter.'
america-is-neutral: No Ally may enter {{the place}} while the United States is neutral.
pinned: '{{cap (the from)}} is contested, so its land units may go only to a territory that you controlled or had units in when the turn began. {{cap (the to)}} is neither.'
neutral-sky: A fighter may not fly over {{the place}} while it is neutral. Choose another way or another goal.
stopped: '{{zone}} holds an enemy battleship or cruiser, so every ship but a submarine must stop there.'
canal-shut: The canal is open only to the side that controls {{the place}} when the turn begins.
route-too-long: A {{unit}} moves up to {{range}} spaces in a turn, and this route takes {{steps}}.
out-of-range: A {{unit}} moves up to {{range}} spaces in a turn, and {{the to}} is farther than that from {{the from}}.
cargo-moves-with-ship: Cargo in {{the place}} doesn't move by itself. Move its transport, or land it with "unload".
ships-not-ashore: '{{cap (the place)}} is a territory, and a {{unit}} starts from a sea zone. Name the zone that it is in.'
going-nowhere: The move starts and ends in {{the place}}. Units that stay need no order.
ships-stay-at-sea: Ships can't enter {{the place}}. Move them to a sea zone, and land their cargo with "unload".
troops-need-transport: Land units and fighters can end in {{the place}} only aboard a transport. Use "ship" or "load".
one-step-only: A land unit moves one territory a turn, so its order takes no "via".
not-adjacent: 'A land unit moves one territory a turn, and {{the from}} doesn''t border {{the to}}. {{#if neighbours}}It borders {{the neighbours}}.{{else}}It can be left only by sea: use "ship".{{/if}}'
too-few-to-sail: 'This line asks for {{wanted}} {{#if state}}{{state}} {{/if}}{{plural wanted "transport" "transports"}}, and {{zone}} has {{free}} of yours still free to sail. One that has moved or unloaded is done for the turn.'

# Refusals: transports
boards-from-land: Units board from a territory, and {{the place}} is at sea. For cargo that is already aboard, move its transport and use "unload".
not-cargo: A transport carries land units and fighters. A {{unit}} needs a "move" order of its own.
loading-under-fire: Nothing can load in {{zone}} while an enemy battleship or cruiser is there.
not-an-ally: '{{cap (the power)}} is not at war on your side, so its transports won''t carry your units.'
no-room: 'The transports of {{the power}} in {{zone}} have room for {{room}}, and this line loads {{wanted}}. Each carries {{capacity}}, and takes no more once it has unloaded. To board an ally''s, name it: "onto French sz9".'
other-coast: '{{zone}} doesn''t touch {{the place}}, whose coast is on {{and zones}}.'
landlocked: '{{cap (the place)}} has no coast.'
too-few-at-start: These units need {{needed}} empty, unmoved {{plural needed "transport" "transports"}}, and {{zone}} has {{free}}. The route of a "ship" order starts with the zone that the transports are in.
route-misses: No zone of this route touches {{the place}}, so its units can't board.
route-ends-short: The route ends in {{zone}}, which doesn't bring the cargo to {{the place}}. List every zone, first to last.
too-few-transports: These units need {{needed}} empty, unmoved transports that start in one zone, and no zone within reach has more than {{free}}. Ship fewer, or use one line for each zone.
no-idle-transport: You have no transport that is empty and hasn't moved. To fill a part-full one, or an ally's, use "load".
no-sea-route: None of your free transports (in {{and zones}}) can load at {{the from}} and reach {{the to}} this turn. A transport sails {{range}} zones, stops in a hostile one, and can't load there.
not-aboard: Your cargo in {{zone}} that is free to land is only {{aboard}}. Lines are read from the top, so load and sail before you unload.
nothing-aboard: You have no cargo in {{zone}} that is free to land. Lines are read from the top, so load and sail before you unload.
one-beach-only: A transport unloads into one territory a turn, and the one with these units already unloads in {{the place}}.
ally-sails-first: Units that board an ally's transport can land only on a later turn of yours.

# Refusals: battles, and the turn as a whole
no-enemy: There is no enemy in {{the place}} to attack. Leave this line out.
no-warship: You will have no battleship, cruiser or submarine in {{zone}}, and transports can't attack. Move a warship there.
one-round-only: A land battle lasts one round, and those clauses are for battles at sea. Write just "attack {{place}}".
shared-peace: '{{cap (the place)}} is shared since the revolution, and no battle is fought there.'
nobody-to-attack-with: You will have no units in {{the place}} to attack with. Send some with "move" or "ship".
no-landing: None of your orders lands units in {{the place}}, so there is no landing to call off.
serbia-first: 'Austria-Hungary must attack Serbia in round 1. One infantry is enough: add "move 1 inf from Budapest to Serbia".'
guns-alone: '{{cap (the place)}} would hold {{force}} with no infantry of yours. Keep or send one infantry there, or move these units too.'
overland-needs-infantry: The units that join the landing in {{the place}} overland ({{force}}) need an infantry with them, in case the landing fails.
shared-needs-infantry: '{{cap (the place)}} is shared with Russia, and your side''s last infantry may not leave it.'
needs-escort: '{{zone}} is hostile, so a transport may enter it only if a battleship or cruiser of yours ends its move there.'
landing-needs-warship: '{{zone}} is hostile. To land in {{the place}} from it, you need a warship there to fight the sea battle first.'
assault-needs-escort: An enemy submarine is in {{zone}}, so the assault on {{the place}} needs a battleship or cruiser of yours there.

# Warnings
warn-america: These orders attack the neutral United States, and bring it into the war at once.
warn-nothing-bought: You buy nothing, and keep {{money}} IPC.
warn-neutral: '{{cap (the place)}} is neutral. Entering it raises an army for your enemies, and forces a battle.'
warn-no-attack: '{{place}} is already contested, so your units only reinforce it. To fight there, add "attack {{place}}".'
warn-walk-out: Your side's last units leave {{the place}}, which hands it to the enemy.
warn-mines: This route enters enemy mines in {{and zones}}.
warn-abort: '{{cap (the place)}} is neither hostile nor contested, so the landing there can''t be called off.'

# Odds
odds-mixed: Ships and troops don't fight each other. Ask about one battle at a time; for battleships behind a landing, give the condition "bombard 2".
odds-army-rises: This counts the army that the country raises when it is entered (N1).
odds-mines: The zone is mined, and the odds leave the mines out.
odds-wrong-conditions: '"Landing" and "bombard" are for battles on land; "for", "until" and "submerge" are for battles at sea.'
odds-no-warship: The attacker needs a battleship, cruiser or submarine (S1).
odds-landing-too-large: The units that land must be among the attackers.
forecast-land: '{{place}}: {{attackers}} against {{defenders}}'
forecast-assault: 'Assault on {{the place}}: {{attackers}} against {{defenders}}'
forecast-sea: 'Sea battle in {{place}}: {{attackers}} against {{defenders}}'
forecast-mines: 'Mines: {{force}} along {{join route " → "}}'
forecast-mine-risk: Each ship has a {{percent each}} chance of striking a mine in {{or zones}}. The chance that any sinks is {{percent any}}; expected losses, {{num expected}}.
forecast-if-all-arrive: These odds assume that everything you send gets there.
forecast-default-orders: The defenders' standing orders are secret, so the defaults are assumed.
forecast-cleared: The chance of sinking every battleship and cruiser there, which the landing needs, is {{percent chance}}.

# The chronicle
chronicle-opening: Summer, 1914. An archduke is shot in Sarajevo, ultimatums cross in the post, and the trains run to their timetables. Everyone expects to be home by Christmas.
chronicle-land-won:
  - '{{cap (the power)}} routs the army of {{the enemies}} in {{the place}}.'
  - '{{cap (the power)}} breaks through in {{the place}}, and nothing is left of the defence.'
  - 'The line gives way in {{the place}}: {{the power}} sweeps the troops of {{the enemies}} from the field.'
chronicle-land-held:
  - '{{cap (the power)}} attacks in {{the place}}, and the attack dies on the wire.'
  - The troops of {{the enemies}} hold {{the place}}. Of those whom {{the power}} sent, none comes back.
  - '{{cap (the power)}} throws an army at {{the place}} and loses all of it. The communiqué speaks of valuable experience.'
chronicle-land-mutual:
  - '{{cap (the power)}} attacks in {{the place}}, and both armies perish. Only the crows hold the field.'
  - In {{the place}} the armies of {{the power}} and {{the enemies}} destroy each other to the last man.
chronicle-invasion:
  - '{{cap (the power)}} invades {{the place}}. The troops of {{the enemies}} stand their ground, and both sides dig in.'
  - '{{cap (the power)}} marches into {{the place}}, expecting a short campaign. The defenders have other plans.'
  - A new front opens in {{the place}}, where {{the power}} runs into the army of {{the enemies}}.
chronicle-trenches:
  - '{{cap (the power)}} goes over the top in {{the place}}. By evening the line is where it was.'
  - '{{cap (the power)}} renews the offensive in {{the place}}, but the troops of {{the enemies}} hold on.'
  - The guns of {{the power}} pound {{the place}} again. The staff promises a breakthrough next time.
  - Heavy fighting in {{the place}}, where {{the power}} gains some yards of mud.
chronicle-from-the-sea:
  - The blow comes from the sea. {{story}}
  - Boats ground on the beach at dawn. {{story}}
chronicle-sea-won:
  - '{{cap (the power)}} sends the ships of {{the enemies}} to the bottom of {{zone}}.'
  - The fleets meet in {{zone}}, and only that of {{the power}} sails away.
chronicle-sea-held:
  - '{{cap (the power)}} seeks battle in {{zone}}, finds it, and loses every warship.'
  - The ships of {{the enemies}} beat off {{the power}} in {{zone}}. The admiralty blames the weather.
chronicle-sea-mutual:
  - '{{cap (the power)}} gives battle in {{zone}}, and both fleets go down. Each side claims a victory.'
  - Nothing is left afloat in {{zone}} after {{the power}} attacks the ships of {{the enemies}}.
chronicle-sea-undecided:
  - '{{cap (the power)}} trades fire with the ships of {{the enemies}} in {{zone}}, and nothing is settled.'
  - A skirmish in {{zone}} ends with {{the power}} and the enemy still in sight of each other.
chronicle-convoy-sunk:
  - '{{cap (the power)}} catches the unguarded transports of {{the enemies}} in {{zone}}, and sinks them at leisure.'
  - A convoy without escort meets the warships of {{the power}} in {{zone}}. It is soon over.
chronicle-mined:
  - '{{cap (the power)}} loses shipping to the mines of {{zone}}!'
  - The fleet of {{the power}} finds the minefield in {{zone}} the hard way!
chronicle-mine-damage: The battle fleet of {{the power}} strikes mines in {{zone}}, and limps on.
chronicle-landing-failed: The troops that {{the power}} meant to land in {{the place}} stay aboard, and look at the coast.
chronicle-u-boats:
  - German submarines prey on the merchant ships of {{the power}}.
  - 'Insurance rates rise again: the U-boats are at work on the trade of {{the power}}.'
chronicle-victory: The guns fall silent. The {{side}} have won the Great War!
chronicle-revolution: Revolution in Russia! The Tsar is gone, the soldiers walk home, and the new government leaves the war.
chronicle-armistice-declined: Russia, on the brink of revolution, asks for an armistice. Berlin declines, and the war in the east goes on.
chronicle-america-attacked: The United States is attacked, and enters the war on the side of the Allies!
chronicle-america-submarines: 'One sunken liner too many: the United States enters the war on the side of the Allies!'
chronicle-america-declared: After that, nobody in Washington speaks of neutrality. The United States is at war!
chronicle-america-time: After long reflection, the United States enters the war on the side of the Allies!
chronicle-submarine-warfare: Germany declares unrestricted submarine warfare. No flag is safe in the Atlantic.
chronicle-interned: The troops of {{the power}} that lingered in {{the place}} are disarmed and interned.
chronicle-minor-joins:
  - '{{cap (the place)}} enters the war, and puts its army at the service of {{the sponsor}}.'
  - '{{cap (the place)}} mobilises at last, under the flag of {{the sponsor}}.'
chronicle-minor-resists:
  - '{{cap (the place)}} calls up its army against the invader, and {{the sponsor}} takes command.'
  - '{{cap (the place)}} takes up arms, with the blessing of {{the sponsor}}.'
chronicle-capital-falls:
  - '{{cap (the place)}} falls! {{cap (the power)}} holds a parade there, and the government of {{the loser}} packs its bags.'
  - The flag of {{the power}} flies over {{the place}}! {{cap (the loser)}} has lost its capital and its treasury.
chronicle-capital-freed: '{{cap (the place)}} is free! The government of {{the power}} comes home, and says that it never doubted.'
chronicle-no-mans-land: Nobody now governs {{the places}}.
chronicle-passes:
  - '{{cap (the power)}} takes possession of {{the places}}.'
  - The flag of {{the power}} goes up over {{the places}}.
chronicle-restored: '{{cap (the power)}} gets {{the places}} back, with the compliments of its allies.'
chronicle-occupied:
  - '{{cap (the power)}} occupies {{the places}} without a shot.'
  - The troops of {{the power}} walk into {{the places}}, and find nobody to fight.
  - '{{cap (the power)}} adds {{the places}} to its maps, unopposed.'
chronicle-abandoned: The enemy shortens its line, and leaves {{the places}} to {{the power}}.
chronicle-reinforced:
  - '{{cap (the power)}} sends fresh troops to the trenches of {{the places}}.'
  - Reinforcements from {{the power}} reach the front in {{the places}}.
chronicle-disembarked:
  - The transports of {{the power}} put troops ashore in {{the places}}.
  - Seasick soldiers of {{the power}} disembark in {{the places}}.
chronicle-silent: No orders come from the high command of {{the power}}. The army waits, and the taxes come in.
chronicle-quiet:
  - '{{cap (the power)}} gathers its strength. All is quiet on its fronts.'
  - '{{cap (the power)}} drills its recruits and studies its maps.'
  - The communiqué of {{the power}} has nothing to report.

# Notes, money and what became of each order
note-repaired: '{{cap (the power)}} repairs {{force}} in {{zone}} (P2).'
note-mobilised: '{{cap (the place)}} raises {{force}} for {{the power}} (N1).'
note-placed: '{{cap (the power)}} places {{force}} in {{the place}}.'
note-regrouped: '{{cap (the power)}} has no infantry in {{the place}}, so {{force}} becomes one (P6, X8).'
note-refunded: The base that serves {{zone}} has fallen, so {{amount}} IPC for the ships ordered there are refunded (P4).
note-plundered: '{{cap (the power)}} seizes the treasury of {{the loser}}, {{amount}} IPC. {{cap (the loser)}} buys and collects nothing until its capital is retaken (K1).'
note-revolution: Russia has no more turns. What it controls at home is closed, and what was contested is shared. Allied units there must leave on their next turn (R3 to R7).
money-forfeit: The forfeited purchases of {{the power}}
money-u-boats: Sunk by submarines
fate-mishaps: '{{join mishaps " "}}'
fate-mined: 'Sunk by mines: {{force}} (M2).'
fate-drowned: 'Lost at sea: {{force}} (T1).'
fate-left-ashore: 'Left ashore, since the transport sank on its way: {{force}} (M3).'
fate-called-off: 'Called off after a mine hit. Still aboard: {{force}} (M4).'
fate-blockaded: 'The enemy fleet held the zone. Still aboard: {{force}} (X1).'
fate-stalked: 'The last escort was lost, and an enemy submarine remains. Still aboard: {{force}} (X2).'
fate-no-infantry: 'No infantry of yours got there. Still aboard: {{force}} (X8).'
fate-turned-back: No infantry of yours was there, so {{force}} flew back (X8).
fate-no-battle: 'No battle: nothing of yours got there to fight it.'
fate-not-needed: Not needed.
fate-refunded: 'The base fell. Refunded: {{force}} (P4).'
fate-redirected: 'The territory fell. Placed in the capital instead: {{force}} (P3).'
fate-forfeited: 'The capital fell. Forfeited: {{force}} (K2).'

# Battle logs
log-won: '{{place}}: {{the power}} wins'
log-held: '{{place}}: {{the power}} is beaten off'
log-mutual: '{{place}}: both sides are destroyed'
log-undecided: '{{place}}: {{the power}} attacks, and both sides remain'
log-attack: 'Attack: {{power}}, {{force}}'
log-defence: 'Defence: {{power}}, {{force}}'
log-beach: The landing
log-landed: 'Off the transports: {{force}}'
log-air: Air battle, round {{round}}
log-ground: Land battle
log-round: Round {{round}}
log-outcome: Survivors
log-sky-attack: The attacker has air supremacy
log-sky-defence: The defenders have air supremacy
boost-support: artillery support
boost-supremacy: air supremacy
log-absorbed: The attacker's tanks cancel {{hits}} {{plural hits "hit" "hits"}}
log-loses: '{{cap (the power)}} loses {{force}}'
log-no-losses: Nothing is lost
log-left: '{{power}}: {{force}}'
log-nobody-left: Nobody is left
log-damaged: '{{cap (the power)}} has {{force}} damaged'
log-submerged: 'Submerged and out of the battle: {{power}}, {{force}}'
log-helpless: 'Sunk without dice, with no warship to defend them: {{power}}, {{force}}'
log-drowned: 'Lost with the transports: {{power}}, {{force}}'
log-broke-off: The battle ends with both sides in the zone
log-mines: '{{zone}}, mined by {{the power}}: {{hits}} {{plural hits "hit" "hits"}}'
log-mine-dice: 'Entering: {{force}}, each hit on a {{target}}'
log-raid: Submarine warfare costs {{the power}} {{amount}} IPC
log-zone: '{{zone}}'

# The balance sheet, the standings and the map
sheet-depots: New troops appear in
sheet-shipyards: New ships appear in
sheet-nobody: nobody
sheet-contested: '{{place}} (contested)'
survey-mines: 'mined by {{the powers}}'
survey-base: 'naval base on {{the zone}}{{#unless works}} (out of use){{/unless}}'
survey-contested: contested
survey-closed: closed
survey-shared: shared with Russia
survey-colony: 'colony of {{the place}}'
survey-aligned: 'aligned with {{the power}}'
survey-neutral: neutral
survey-would-raise: 'would raise {{force}}'
sheet-from-round: from round {{round}}
standings-capitals: Capitals lost or contested
map-legend: infantry + other units; at sea, warships + transports

# For a newcomer
primer-side: You lead {{the power}}, one of the {{side}}, together with {{the allies}}. The eight powers move one at a time, and a whole turn is one mail with one order on each line.
primer-goal-central: Your side wins by holding two Allied capitals, one of them London or Paris, at the end of a round.
primer-goal-allies: Your side wins by holding Berlin, and Vienna or Constantinople, at the end of an Ottoman turn.
primer-turn: 'Spend your money with a line like "buy 3 inf, 1 art". New troops appear in {{the capital}} at the end of the turn, when each territory that you control pays its income. Move with "move 6 inf, 2 art from A to B": land units go one territory a turn, and wherever you have artillery, tanks or fighters you must also have an infantry.'
primer-battle: 'Entering a defended enemy territory brings one round of battle. Each unit throws a die: infantry hits on 2 or less in attack (3 with an artillery beside it) and on 3 in defence. If both sides survive, the territory is contested and pays nobody; on later turns you fight there only if you write "attack" and its name.'
primer-austria: 'In round 1 you must attack Serbia. A usual first turn is two lines: "buy 6 inf, 2 art" and "move 12 inf, 2 art from Budapest to Serbia".'
primer-germany: At any time you may write "declare submarine warfare". Your submarines in sea zones 2, 7 and 8 then cut British and American income, and may bring the United States in early.
primer-britain: 'Your army crosses the sea two units to a transport: "ship 2 inf from London to Picardy". You can also raise troops in India: "buy 3 inf in India".'
primer-usa: 'You are neutral until your turn in round 4, unless you are provoked sooner. Until then you may buy and sail, but your troops stay in Washington. Buy transports: "buy 2 tt".'
primer-credits: Axis & Allies 1914 was designed by Larry Harris and published by Wizards of the Coast. This referee is unofficial.
tap-buy-here: 'Buy, and place here'
tap-abort: 'Call off the landing after a mine hit'
tap-share: 'Sharing hits with allies{{#if isHere}} here{{/if}}'
tap-sponsor: 'Who gets {{#if isHere}}this{{else}}an invaded{{/if}} neutral''s army'
tap-award: 'Who takes {{#if isHere}}this territory{{else}}a territory won together{{/if}}'
tap-armistice: 'Armistice with Russia'
pick-answer: 'Which answer?'
pick-tactics: 'How do you fight?'
choice-to-the-end: 'to the end'
choice-rounds: 'for so many rounds'
choice-until: 'until so many warships are left'
choice-any-hit: 'After any hit'
choice-too-few: 'With fewer than so many units left'
help-buy: 'buy 4 inf, 2 art [in India]: buys units, which appear at the end of the turn. The units are inf, art, tank, ftr, bb, cru, sub and tt.'
help-place: 'place 1 tt in sz8: puts new units somewhere other than the capital or your first base.'
help-move: 'move 6 inf, 2 art from Tyrolia to Venice [via …]: moves land units, fighters or ships. "all" is every unit there that hasn''t moved.'
help-ship: 'ship 2 inf from Canada to Picardy [via sz2 sz7 sz8]: loads, sails and unloads your empty transports. If the goal is a sea zone, the cargo stays aboard.'
help-load: 'load 2 inf from Picardy onto [British] sz8: boards your own transports, or an ally''s.'
help-unload: 'unload all from sz15 to Brest: lands your cargo.'
help-attack: 'attack Ukraine: fights in a contested territory or a sea zone. At sea you may add "for 2 rounds", "until 1 left", "submerge" or "including usa".'
help-abort: 'abort Kiel [below 3]: calls off a landing if a mine hits.'
help-pass: 'pass: does nothing but collect your income.'
help-lose: 'lose art, inf [in Venice]: a standing order for which units you lose first.'
help-share: 'share first [in Belgium]: a standing order for whether you take hits first, even or last when you defend beside allies.'
help-sponsor: 'sponsor Britain [in Sweden]: a standing order for who gets an invaded neutral''s army.'
help-award: 'award Austria [in Poland]: a standing order for which of several allies takes a territory.'
help-submerge: 'submerge alone [in sz7]: a standing order for whether your defending submarines submerge always, never, or when alone. With "submerge ask" you are asked before each round.'
help-armistice: 'armistice decline: Germany''s standing answer to a Russian revolution, where the game has that option.'
help-declare: 'declare submarine warfare: Germany only, at any time, and for good.'

# For the web pages
game-name: Axis & Allies 1914
game-blurb: 'The Great War for eight powers: buy, move, and fight with dice. A good first game.'

# What revision 2 changed
changed-minors: A minor raises its army as soon as it is entered. So its artillery now fires on a landing, and battleships bombard it (N1).
changed-ask: 'A sea battle can now stop for your word. Send "ask in" and its zone with an attack, to decide after each round; or the standing order "submerge ask", to decide for your defending submarines before each round (Q18, Q19). Without those orders nobody is asked.'

# Questions at sea
ask-at-sea-only: A land battle lasts one round, so there is nothing to ask. "Ask" is for battles at sea.
no-sea-battle: Your orders bring no sea battle in {{place}}. Add "attack {{place}}", or leave this line out.
retreat-moves-nothing: Ships that break off stay where they are. Answer "retreat" alone.
retreat-unasked: '"Retreat" answers a question in a sea battle, and you have been asked none. To pull units back, move them: "move 3 inf from A to B". To limit a sea battle, write "attack sz7 for 2 rounds".'
submerge-unasked: 'Say when your defending submarines submerge: "submerge always", "never", "alone" or "ask". In attack, write "attack sz7 submerge".'
no-submarine: You have no submarine left in the battle in {{zone}}.
order-break-off: Break off the battle, and stay in the zone
order-stay-up: Keep the submarines in the fight this round
choice-ask: 'ask me after each round'
if-one-round: If you fight one more round
retreat-in-place: Both fleets stay in the zone.
retreat-no-landing: Both fleets stay in the zone, and your troops stay aboard (X1).
chronicle-sea-open: '{{cap (the power)}} is locked in battle with the ships of {{the enemies}} in {{zone}}.'
log-open: '{{place}}: the battle stops for a question'
fate-under-way: Under way when the turn stopped for a question.
note-still-aboard: 'Not landed, and still aboard: {{force}}.'
note-turned-back: No infantry was there to meet them, so {{force}} flew back (X8).
primer-ask: 'A sea battle is fought to the end, unless you set a limit ("attack sz7 for 2 rounds") or add "ask in sz7" to be asked after each round.'
help-continue: 'continue [always]: answers a question in a sea battle. It fights one more round, or with "always" fights on unasked.'
help-retreat: 'retreat: answers a question in a sea battle, and breaks it off. No ship moves.'
