# Names and small pieces
person: '{{en}}'
figure: '{{whole}}{{#if decimals}}.{{decimals}}{{/if}}'
army: army {{army}}
garrison: the garrison of {{place}}
goods: '{{num count}} {{good}}'
building-at: '{{building}} ({{place}})'
share: '{{num taken}} of {{num limit}}'
'yes': 'yes'
'no': 'no'
clear: clear
ground-city: city
ground-sea: sea
trait-feudal: feudal
trait-raider: raider
trait-nordic: nordic
trait-southern: southern
trait-blockade: blockade
trait-horde: horde
trait-vandal: vandal
trait-terror: terror
trait-civil_ruler: civil ruler
title: Turn {{turn}} ({{year}})
task: orders for turn {{turn}} ({{year}})
fallback: With no orders your forces stand and defend, and income and upkeep go on as usual.
seating: This world takes 1 to {{most}} players, with one nation each.
measure: Size of lands
legend: A number is a nation's units in that space. Foreign forces show only in or next to your lands and forces.

# What a line lacks
a-building: a building
a-city: a city
a-commander: the name of one of your commanders
a-condition: a terrain, a building or a condition
a-destination: a destination, such as "to Normandy"
a-merchant-zone: the merchant's sea zone, such as "for Channel"
a-start: where the ships start, such as "from Channel"
a-sum: a sum of money
a-tactic: a tactic
an-army: an army with its number, such as "army 1"
one-force: one army or garrison, such as "into army 1"
two-forces: a giver and a taker, such as "from army 1 to army 2"
some-goods: goods with a count, such as "2 leather"
some-units: units with a count, such as "2 spear"

# Refusals
lacks: This order needs {{wanted}}.
only-one: '"{{word}}" is one too many: this order takes {{wanted}} only once. Split it into two lines.'
extra: '"{{word}}" has no part in this order. Put one order on each line, and a remark after //.'
no-count: 'How many "{{word}}"? Give a count: "2 {{word}}".'
bad-count: '"{{word}}" won''t do as a count: give a positive multiple of 0.5 (R3).'
bad-sum: '"{{word}}" won''t do as a sum: give a positive number with at most two decimals.'
unknown-word: I don't know the word "{{word}}".{{#if suggestion}} Did you mean "{{suggestion}}"?{{/if}} Put a remark after //. If this is about the civil game, start the line with "gm:" and the moderator gets it.
civil-line: This seems to be about the civil game, and the referee runs only war, money and treaties. Start the line with "gm:" and the moderator gets it, or with // if it is only a remark.
no-such-order: 'This looks like an order, but I can''t tell which. A line takes one order with its verb: "move army 1 to Anjou". Start a remark with //, and a line for the moderator with "gm:".'
ships-start-in-port: Warships start in the city that builds them, and a merchant goes to one zone. Sail on a line of its own.
two-orders: This looks like two orders. Put each on a line of its own.
too-many-armies: At most two armies move together (M6). Give the third an order of its own.
no-siege: 'There are no sieges in this game. Either storm the city ("storm Rouen with army 1"), or move to its province.'
wrong-role: '"{{word}}" doesn''t fit this order, and without its preposition the order would mean something else. Give only what your own nation does.'
whose-treaty: 'This could be a treaty between those nations, or yours with each of them. Write "with" before their names, or start a remark with //.'
not-yours: 'This says what "{{word}}" does, and only its own player can order that. Start a remark with //.'
which-army: 'Which army: {{or armies}}? Give its number.'
which-force: 'The recruits could join {{or forces}}. Say which.'
which-fleet: 'Which ships: those in {{or places}}? Say where they start.'
which-place: 'Where does the army gather: {{or places}}? Say which.'
each-or-all: 'This could mean so much for each, or so much in all. Write "each", or give each a line of its own.'
build-or-demolish: '{{place}} already has this building: {{building}}. Say "build" or "demolish", or start a remark with //.'
leads-none: '{{person}} leads no army. Name the army by its number.'
leads-other: '{{person}} leads army {{army}}, and the line names another. Say which, or assign him on a line of its own.'
no-free-slot: 'There can be no new army: all {{limit}} of your slots are taken.'
no-mercenary: 'There are no mercenaries of this type: {{unit}}.'
no-fleet-there: 'You have no warships {{at place}}.'
fixed-term: 'This treaty always runs for {{turns}} turns. Give that term, or none.'
victory-alone: '"If victorious" and "then" can only carry on the move just above, with the same army. No other order takes a condition.'
holds-and-moves: 'Army {{army}} is told both to stand and to move, here and on line {{line}}. Keep one of the two.'
holds-elsewhere: 'Army {{army}} would be {{at place}}, not {{at other}}. Move it there, or correct the place.'
raised-empty: 'An army needs units. Add a line such as "recruit 2 spear into army {{army}}".'
changed-roles: 'A preposition is never dropped, so "pay 20 from England" is refused. A peace cedes provinces only where it says so. Two armies that stand apart and are sent to one place go there one by one.'
recruit-late: Recruiting must come before the first move or raid, which is on line {{line}}. Move this line above it.
no-slot: 'There can be no army {{army}}: your slots are 1 to {{limit}}.'
no-army: 'You have no army {{army}}{{#if armies}}; you have {{and armies}}{{/if}}. To create it, say where: "recruit 2 spear into army {{army}} at …".'
start-apart: 'Armies {{and armies}} can''t move together: one would be {{at place}}, the other {{at other}}. Bring them together first.'
wrong-start: By this line army {{army}} would be {{at place}}, not {{at from}}. Correct "from {{from}}", or leave it out.
already-there: The route leads to {{place}}, where the force would already be. Leave that step out.
gap: '{{from}} doesn''t border {{to}}.{{#if route}} The shortest way is {{join route " → "}}.{{/if}}'
sail-overland: '{{place}} is a province, and ships pass only through sea zones and home cities.{{#if port}} Did you mean {{port}}?{{/if}}'
odds-no-attack: 'The attack has no units that can fight here. For example: "2 spear, 2 crossbow".'
odds-no-defence: With no units and no fortifications there is nobody to fight.
odds-ground: 'The ground is {{ground}}, with a front of {{width}}{{#if forts}}, and {{and forts}}{{/if}}. In clear weather the attack makes {{num attack}} BP, and the defence {{num defence}}.'
odds-attacker: 'The attack has the organisation, morale, tactics and supply of {{the nation}}, and no commander unless you give a skill.'
odds-no-crossing: 'No crossing is counted. Add ": river", ": strait" or ": landing" for one.'

# Why an order is skipped, or goes part of the way
no-money: It costs {{num price}}, and the treasury has {{num money}}.
no-goods: You are short of {{and goods}}. Goods bought this turn arrive only at its end.
no-manpower: It needs {{num needed}} manpower, and {{num used}} of {{num ceiling}} is in use.
no-damaged: Half a unit is bought only for a force that has a damaged {{unit}}.
no-offer: 'You have no offer of {{units}}. On offer: {{offers}}.'
over-limit: The limit for {{unit}} is {{num limit}} a turn{{#if used}}, and {{num used}} is already raised{{/if}}.
not-land: 'Ships join no army or garrison: they are built in a shipyard.'
no-garrison: Only a home city has a garrison, and {{place}} is not one.
garrison-full: The garrison of {{place}} takes at most {{num limit}} a turn.
no-muster: '{{place}} is no muster place: armies are raised in the capital, or in a home place with a camp.'
over-levy: '{{place}} supplies {{size}} units a turn{{#if used}}, and {{num used}} are already taken{{/if}}.'
army-elsewhere: Army {{army}} already exists, and stands {{at place}}.
army-gone: There is no army {{army}} by then.
army-at-sea: Army {{army}} is at sea.
reinforce-type: Army {{army}} is reinforced only with regulars of a type that it holds.
reinforce-limit: An army is reinforced by at most {{num limit}} a turn.
reinforce-losses: Reinforcement can't exceed losses, and army {{army}} has {{num losses}} to replace.
not-home: '{{place}} is not a home place of yours: one that you own and control, and that is not razed.'
no-shipyard: '{{place}} can''t build a {{unit}}. Warships need a shipyard, and merchants a pier, shipyard or port.'
far-zone: A merchant goes only to a zone next to a province of yours, and {{place}} is not one.
ships-a-turn: You may build {{num limit}} ships a turn.
fleet-limit: You may own {{num limit}} warships.
no-units: '{{cap force}} has only {{units}}.'
same-force: The giver and the taker are the same.
apart: They must be in one space, and these are in {{place}} and {{other}}.
not-capital: Only the capital's garrison can form a new army.
not-controlled: You don't control {{place}}.
lead-captive: '{{person}} is a captive of {{nation}}.'
lead-age: '{{person}} can''t lead at {{age}}: a commander is {{least}} to {{most}}.'
lead-female: '{{person}} can''t lead: women don''t command in this world.'
lead-civil: '{{person}} can''t lead: your ruler is a civilian.'
lend-limit: '{{#if limit}}You may hand over {{num limit}} units a turn.{{else}}Your nation has no mercenary tradition.{{/if}}'
lend-far: Units go only to a neighbour, and you own no province next to {{nation}}.
lend-type: '{{cap unit}} can''t be handed over: only regulars of a type that has a mercenary form can.'
lend-unmet: Either {{nation}} gave no order to accept them, or its army {{army}} is not there.
stopped: 'Army {{army}} has stopped: it has landed, raided or lost an attack this turn.'
no-steps: Army {{army}} has used {{used}} of its {{steps}} steps, and needs {{needed}} more.
no-transport: The transport limit is {{num limit}}, with {{num used}} in use, and {{num units}} more don't fit. Merchants raise it.
no-sea-range: An army crosses at most {{seaRange}} borders between sea zones a turn.
strait-closed: An enemy warship closes the strait from {{from}} to {{to}}.
not-at-start: Army {{army}} is {{at place}}, and the order starts {{at from}}.
beaten: The attack on {{place}} is beaten off.
city-razed: '{{place}} is razed, and can''t be entered.'
closed: '{{place}} is closed to you: you have no war, alliance or transit with {{nation}}.'
no-ships: 'Those ships aren''t there. Warships yet to sail from {{place}}: {{ships}}.'
sailed-far: A warship sails at most {{steps}} steps a turn.
wrong-site: '{{building}} needs a {{where}}, and {{place}} is not one.'
needs-trait: '{{building}} is only for a nation with the trait "{{trait}}".'
already-built: '{{place}} already has that building: {{building}}.'
not-built: '{{place}} has no such building: {{building}}.'
raze-unoccupied: Only a city that you occupy can be razed, and {{place}} is not one.
raze-once: Only one city can be razed in a turn.
raze-piety: Razing needs piety above {{num least}}, and you have {{num piety}}.
not-razed: Only a razed city of your own can be rebuilt, and {{place}} is not one.
raid-barred: Only a raider nation, or one with a plunderer who is not a captive, may raid.
raid-target: A raid strikes a home place of another player, and {{place}} is not one.
raid-relation: '{{place}} is an ally''s or an enemy''s, and can''t be raided.'
raid-again: '{{place}} is already raided.'
raid-far: '{{place}} can''t be raided from {{from}}: a province is struck from a province next to it, and a coast from a zone next to it.'
not-raided: '{{place}} is not raided.'
no-army-there: You have no army {{at place}}.
not-sea: '{{place}} is not a sea zone.'
repeated: That order is already given.
not-a-player: That takes another player's nation, which {{nation}} is not.
no-such-state: '{{nation}} is your own nation, or is out of the game.'
already-known: You already know {{tactic}}.
no-xp: It costs {{num price}} xp, and you have {{num xp}}.
in-truce: You have a truce with {{nation}} through turn {{until}}.
at-war: You are already at war with {{nation}}.
allied: You are allied with {{nation}}.
not-allied: You have no alliance with {{nation}}.
not-at-war: You are not at war with {{nation}}.
not-at-peace: An alliance is made or broken only in peacetime, and {{nation}} {{agree nation "is" "are"}} at war.
ally-unmet: '{{nation}} gave no order to ally with you.'
peace-unmet: '{{nation}} gave no order for peace on the same terms.'
peace-ai: '{{nation}} is an AI state, and accepts only a peace that cedes nothing.'
peace-foreign: Only a province of one of the two can be ceded, and {{place}} is not one.
peace-limit: '{{nation}} may not annex so many provinces at once.'
retreat-early: A retreat order takes effect before anyone acts, when there is no army {{army}} yet. Send it again next turn.
fate-done: Done.
fate-skipped: Skipped ({{rule}}). {{reason}}
fate-halted: Halted {{at place}} ({{rule}}). {{reason}}

# Warnings and forecasts
warn-skip: As things stand, this will be skipped. {{reason}}
warn-halt: As things stand, this gets no further than {{place}}. {{reason}}
warn-hopeless: 'In any weather, the attack on {{place}} loses to the defences that you know of: fortifications, militia, natives or an AI state''s army.'
warn-no-warship: You would have no warship in {{place}} at the turn's end, so this does nothing.
warn-deficit: 'The turn would end with {{num money}} in the treasury: your mercenaries would leave, and your troops fight worse.'
forecast-title: '{{place}}: against {{nation}}'
forecast-points: In clear weather your {{ours}} make {{num attack}} BP; the enemy, with {{theirs}}, {{num defence}} BP.
forecast-guess: You see only how many foreign units there are, so their types are a guess. Their commander and tactics are left out, and at sea every ship is taken for a warship.
forecast-unseen: Forces that you can't see, or that get there first, are left out.
forecast-later: This takes the earlier attacks as won.

# Orders as understood
said-move: '{{#if isJoint}}Armies {{and armies}} move together{{else}}Army {{armies}} moves{{/if}}{{#if from}} from {{from}}{{/if}} to {{first}}{{#if rest}} → {{join rest " → "}}{{/if}}'
said-hold: 'Army {{army}} stands{{#if place}} {{at place}}{{/if}}'
said-raise: 'Raise army {{army}} {{at place}}'
said-sail: Sail {{#if units}}{{units}}{{else}}all warships{{/if}} from {{from}} to {{first}}{{#if rest}} → {{join rest " → "}}{{/if}}
said-recruit: Recruit {{units}} into {{force}}{{#if place}} at {{place}}{{/if}}
said-reinforce: Reinforce army {{army}} with {{units}}
said-transfer: Transfer {{units}} from {{from}} to {{to}}
said-disband: Disband army {{army}}
said-assign: '{{person}} takes command of army {{army}}'
said-lend: Hand {{units}} from army {{army}} to army {{theirArmy}} of {{nation}}, as mercenaries
said-accept: Accept mercenaries from {{nation}}
said-launch: Build {{units}} {{at place}}{{#if zone}}, for {{zone}}{{/if}}
said-build: 'Build {{at place}}: {{building}}'
said-demolish: 'Demolish {{at place}}: {{building}}'
said-raze: Raze {{place}}
said-rebuild: Rebuild {{place}}
said-raid: Army {{army}} raids {{place}}
said-restore: Restore order {{at place}}
said-pirate: Pirate {{at place}}
said-hunt: Hunt pirates {{at place}}
said-buy: Buy {{goods}}
said-pay: Pay {{num amount}} to {{nation}}
said-learn: Learn {{tactic}}
said-war: Declare war on {{nation}}
said-ally: Ally with {{nation}}
said-break: Break the alliance with {{nation}}
said-transit: Grant transit to {{nation}}
said-peace: Make peace with {{nation}}{{#if places}}, with {{and places}} ceded{{/if}}
said-retreat: If beaten, army {{army}} retreats {{#if place}}to {{place}}{{else}}by the usual rule{{/if}}
said-claim: '{{#if places}}Claim {{and places}}{{else}}Claim nothing{{/if}}'
said-pass: Pass

# The board page
pick-which: 'Which?'
pick-whom: 'To whom?'
pick-sum: 'How much?'
pick-provinces: 'Which provinces?'
pick-their-army: 'Into which of their armies?'
priced: '{{thing}} ({{num price}})'
way: '{{place}}{{#if via}} (via {{join via " → "}}){{/if}}'
tap-group: '{{cap force}}'
tap-diplomacy: 'Diplomacy'
tap-move: '{{#if isJoint}}Move armies {{and armies}} together{{else}}Move army {{armies}}{{/if}}'
tap-hold: 'Stand'
tap-sail: 'Sail the fleet'
tap-sail-some: 'Sail some of the ships'
tap-recruit: 'Recruit'
tap-raise: 'Raise army {{army}} here'
tap-garrison: 'Recruit into the garrison'
tap-reinforce: 'Replace losses'
tap-transfer: 'Transfer units'
tap-from-garrison: 'Take units from the garrison'
tap-lend: 'Hand units over as mercenaries'
tap-disband: 'Disband'
tap-assign: 'Appoint a commander'
tap-raid: 'Raid'
tap-retreat: 'Say where it retreats if beaten'
tap-anywhere: 'By the usual rule'
tap-build: 'Build'
tap-demolish: 'Demolish'
tap-launch: 'Build a ship'
tap-buy: 'Buy goods'
tap-learn: 'Learn a tactic, for experience'
tap-pay: 'Pay another nation'
tap-accept: 'Accept mercenaries'
tap-war: 'Declare war'
tap-ally: 'Make an alliance'
tap-break: 'Break an alliance'
tap-transit: 'Grant transit'
tap-cede: 'Make peace with {{nation}}, with provinces ceded'
tap-claim: 'Say which provinces you claim'

# Money and private notes
money-land: Income from lands
money-trade: Merchants
money-weariness: War weariness (−{{num weary}}%)
money-troops: Upkeep of troops
money-fleet: Upkeep of the fleet
money-buildings: Upkeep of buildings
money-rounding: Rounding
money-default: Left unpaid
money-units: 'Raised: {{units}}'
money-goods: 'Bought: {{goods}}'
money-rebuild: Rebuilding {{place}}
money-plunder: Plunder of {{place}}
money-loot: Raid on {{place}}
money-piracy: Piracy {{at place}}
money-paid: Paid to {{nation}}
money-received: Received from {{nation}}
note-order: 'Turn order: {{nations}}.'
note-private: For {{nation}} alone. {{text}}
note-city-cleared: 'Lost with {{place}}: {{units}}.'
note-lent: '{{nation}} handed mercenaries to army {{army}}: {{units}}.'
note-hunt-empty: Your hunt {{at place}} brought no pirate to battle.
note-robbed: Pirates robbed your merchants {{at place}}, which earned nothing. A warship in the zone would guard them.
note-piracy-empty: Piracy {{at place}} brought nothing.
note-unpaid: The treasury is empty! The mercenaries have left, and the unpaid troops fight at {{signed pct}}% next turn.
note-offer: 'Mercenaries are on offer for one turn: {{units}}, for {{num price}}.'
note-stranded: Army {{army}} may not stay {{at from}}, and is moved to {{to}}.

# The chronicle
news-opening: The year is {{year}}. {{and nations}} are eyeing their neighbours.
news-quiet:
  - The years pass quietly. The chronicler is bored.
  - Swords rust and fields bear. There is nothing at all to record.
news-victory: '{{nation}} {{agree nation "wins" "win"}} the hegemony! Here the chronicle ends.'
news-shared-victory: '{{and nations}} share the hegemony. Here the chronicle ends.'
news-no-winner: No nation is left, and the hegemony goes to nobody.
news-eliminated:
  - '{{nation}} {{agree nation "loses" "lose"}} the last province, and {{agree nation "is" "are"}} gone from the map.'
  - Not an acre is left to {{nation}}. The mapmakers sigh and reach for their scrapers.
news-annexed:
  - '{{nation}} {{agree nation "annexes" "annex"}} {{and places}}.'
  - '{{and places}} {{agree places "passes" "pass"}} under the rule of {{nation}}.'
news-razed:
  - '{{nation}} {{agree nation "razes" "raze"}} {{place}} to the ground!'
  - By order of {{nation}}, {{place}} is put to the torch! Not a stone is left standing.
news-war:
  - '{{nation}} {{agree nation "declares" "declare"}} war on {{other}}.'
  - '{{nation}} {{agree nation "declares" "declare"}} war on {{other}}. The cause, as ever, is entirely just.'
  - Envoys of {{nation}} bring {{other}} a declaration of war, and don't stay to dine.
news-war-joined:
  - '{{nation}} {{agree nation "stands" "stand"}} by {{ally}}, and {{agree nation "goes" "go"}} to war with {{other}}.'
  - 'An alliance with {{ally}} has its price: {{nation}} too {{agree nation "is" "are"}} at war with {{other}}.'
news-alliance:
  - '{{nation}} and {{other}} make an alliance.'
  - '{{nation}} and {{other}} swear eternal friendship. The neighbours wonder for how long.'
news-alliance-broken:
  - '{{nation}} {{agree nation "breaks" "break"}} the alliance with {{other}}.'
  - The eternal friendship of {{nation}} and {{other}} is over.
news-transit: '{{nation}} {{agree nation "opens" "open"}} the roads to the armies of {{other}}.'
news-liberated: '{{nation}} {{agree nation "frees" "free"}} {{place}}{{#if other}} for {{other}}{{/if}}.'
news-raided:
  - Bands from {{nation}} call on {{place}}. As usual, they don't leave empty-handed.
  - '{{nation}} {{agree nation "raids" "raid"}} {{place}}. Nobody has declared any war.'
news-restored: '{{nation}} {{agree nation "restores" "restore"}} order {{at place}}.'
news-rebuilt: '{{nation}} {{agree nation "raises" "raise"}} {{place}} from its ruins.'
news-settled:
  - '{{place}} becomes part of {{nation}}. The inhabitants are not consulted.'
  - '{{nation}} {{agree nation "makes" "make"}} good the hold on {{place}}.'
news-abandoned: No troops of {{nation}} remain {{at place}}, and its people go back to their old ways.
news-freed: '{{person}} of {{nation}} comes home from captivity.'
news-captured:
  - '{{person}} of {{nation}} is taken prisoner.'
  - '{{person}}, who led for {{nation}}, is slow to leave the field and is captured.'
news-ruler-captured: '{{person}}, ruler of {{nation}}, is taken prisoner!'
news-capital-falls: '{{place}}, capital of {{other}}, is in the hands of {{nation}}!'
news-walkover:
  - '{{nation}} {{agree nation "takes" "take"}} {{place}} without a fight.'
  - The troops of {{nation}} enter {{place}} unopposed.
news-end-treaty:
  - '{{nation}} and {{other}} make peace.'
  - '{{nation}} and {{other}} agree on peace. Both sides celebrate a victory.'
news-end-ruler: '{{nation}} {{agree nation "wins" "win"}} the war with {{other}}: the captive ruler signs whatever is put before him.'
news-end-capital:
  - '{{nation}} {{agree nation "holds" "hold"}} the capital of {{other}}, and {{agree nation "wins" "win"}} the war.'
  - With its capital lost, {{other}} can fight no longer. The war goes to {{nation}}.
news-end-provinces: The long war of {{nation}} and {{other}} is over. {{nation}} {{agree nation "holds" "hold"}} more land, and {{agree nation "dictates" "dictate"}} the peace.
news-end-draw:
  - '{{nation}} and {{other}} have had enough, and make a truce. The borders stay as they were.'
  - The war of {{nation}} and {{other}} peters out. Nobody recalls what it was for.
news-battle: '{{story}}{{#if sequel}} {{sequel}}{{/if}}'
news-retreat:
  - The survivors fall back to {{place}}.
  - What is left of the beaten side makes for {{place}}.
news-surrender:
  - The survivors are taken prisoner.
  - With nowhere to go, the beaten lay down their arms.
news-wiped-out:
  - None of the beaten gets away.
  - Nobody is left to tell of the defeat.
news-won-field:
  - '{{nation}} {{agree nation "beats" "beat"}} the army of {{other}} {{at place}}.'
  - '{{#if person}}{{person}} leads the army of {{nation}}{{else}}The army of {{nation}} marches{{/if}} into {{place}} and routs that of {{other}}.'
  - The armies of {{nation}} and {{other}} meet {{at place}}. The field is left to {{nation}}.
news-lost-field:
  - '{{other}} {{agree other "beats" "beat"}} off an attack by {{nation}} {{at place}}.'
  - '{{#if person}}{{person}} leads the army of {{nation}}{{else}}The army of {{nation}} marches{{/if}} into {{place}}, and fails. The weather is to blame, of course.'
  - 'The advance of {{nation}} into {{place}} breaks down: the soldiers of {{other}} stand firm.'
news-won-storm:
  - '{{nation}} {{agree nation "takes" "take"}} {{place}} by storm.'
  - The soldiers of {{nation}} break into {{place}}. The resistance of {{other}} is over.
  - '{{place}} can''t stand the assault, and falls to {{nation}}.'
news-lost-storm:
  - '{{place}} throws back a storm by {{nation}}.'
  - '{{nation}} {{agree nation "storms" "storm"}} {{place}}, but the ladders prove too short.'
news-won-landing:
  - The army of {{nation}} fights its way ashore {{at place}}.
  - A landing by {{nation}} sweeps the shore and takes {{place}}.
news-lost-landing:
  - A landing by {{nation}} {{at place}} fails.
  - The army of {{nation}} tries to land {{at place}}, and finds itself expected.
news-won-natives:
  - '{{nation}} {{agree nation "invades" "invade"}} {{place}}, and {{agree nation "beats" "beat"}} its natives.'
  - The people of {{place}} meet the army of {{nation}} in arms. It doesn't help.
news-lost-natives:
  - The people of {{place}} drive off the army of {{nation}}.
  - 'The march of {{nation}} into {{place}} ends in embarrassment: the natives are the stronger.'
news-won-militia:
  - '{{nation}} {{agree nation "invades" "invade"}} {{place}}, and {{agree nation "scatters" "scatter"}} the militia of {{other}}.'
  - The militia of {{place}} turns out against {{nation}}, and is destroyed.
news-lost-militia:
  - The militia of {{place}} beats off an invasion by {{nation}}.
  - The army of {{nation}} is beaten {{at place}} by mere militia. It is not spoken of at court.
news-won-forts: '{{nation}} {{agree nation "takes" "take"}} the fortifications of {{other}} {{at place}}.'
news-lost-forts: The fortifications {{at place}} are too much for the army of {{nation}}.
news-won-sea:
  - The ships of {{nation}} overcome those of {{other}} {{at place}}.
  - '{{nation}} {{agree nation "wins" "win"}} a sea fight with {{other}} {{at place}}.'
news-lost-sea:
  - The fleet of {{other}} keeps the ships of {{nation}} out of {{place}}.
  - The ships of {{nation}} enter {{place}}, meet the fleet of {{other}}, and regret it.
news-won-raid: The defenders of {{place}} can't stop the raiders of {{nation}}.
news-lost-raid:
  - '{{other}} {{agree other "beats" "beat"}} off a raid by {{nation}} on {{place}}.'
  - The raiders of {{nation}} go to {{place}} for wool, and are shorn.
news-won-clash: War finds the forces of {{nation}} and {{other}} side by side {{at place}}. {{nation}} {{agree nation "strikes" "strike"}} first, and {{agree nation "wins" "win"}}.
news-lost-clash: War finds the forces of {{nation}} and {{other}} side by side {{at place}}. {{nation}} {{agree nation "strikes" "strike"}} first, but {{other}} {{agree other "wins" "win"}}.
news-won-hunt: The fleet of {{nation}} runs down the pirates {{at place}}. The flags of {{other}} are found in their holds.
news-lost-hunt: The fleet of {{nation}} finds the pirates {{at place}}, and is beaten. At least it is now known that they serve {{other}}.
news-built: 'Built: {{works}}.'
news-demolished: 'Pulled down: {{works}}.'

# Battle logs
log-title: '{{place}} ({{ground}}, {{weather}}): {{winner}} {{agree winner "wins" "win"}}'
log-approach: '{{#if isRaid}}A raid{{else if isLanding}}A landing{{else if isStorm}}A storm{{else}}An attack{{/if}} from {{from}}.'
log-clash: 'A clash: war found enemies in one space. No fortifications or militia take part.'
log-hunt: A hunt for pirates.
log-weather: 'Weather: {{weather}}{{#if favoured}} for {{favoured}}{{/if}}. Die:'
log-attack: 'Attack: {{nation}}'
log-defence: 'Defence: {{nation}}'
log-outcome: Outcome
troop-army: '{{nation}}, army {{army}}'
troop-garrison: '{{nation}}, garrison'
troop-fleet: '{{nation}}, fleet'
troop-militia: '{{nation}}, militia'
troop-natives: Natives
log-troop: '{{troop}}: {{units}}.'
log-leader: 'Led by {{person}}: skill {{skill}}{{#if perk}}, {{perk}}{{/if}}.'
log-stack: '{{units}} × {{value}} = {{total}}{{#if terms}} (strength {{num strength}}, {{terms}}){{/if}}'
log-idle: '{{units}}: of no use here.'
log-factor: '{{label}} ×{{amount}}'
log-bonus: '{{label}} {{signed amount}}'
log-percent: '{{label}} {{signed amount}}%'
log-walls-alone: 'There are no troops: the fortifications fight alone.'
log-base: Base {{base}}. Front {{num front}}/{{num width}}.
log-percentages: 'Percentages: {{terms}}{{#if isFloor}}; the total never falls below {{num percent}}%{{/if}}.'
log-flats: 'On top: {{terms}}.'
log-sum: '{{base}} × {{factor}}{{#if flat}} + {{flat}}{{/if}} = {{num points}} BP'
log-verdict: '{{num won}} BP against {{num lost}}: {{nation}} {{agree nation "wins" "win"}}.'
log-tie: '{{num won}} BP each. The tie goes to {{#if hasMorale}}the higher morale{{else}}the defender{{/if}}: {{nation}}.'
log-row: At a ratio from {{num ratioFrom}}, the loser loses {{num loserPct}}% of its units, and the winner {{num winnerPct}}% of the smaller side's count.
log-pursuit: Pursuit adds {{num count}} to the losses of {{nation}}.
log-losses: '{{troop}}: {{#if killed}}{{killed}}{{else}}none{{/if}} killed{{#if captured}}; {{captured}} captured{{/if}}{{#if scattered}}; {{scattered}} scattered{{/if}}{{#if left}}; {{left}} left{{/if}}{{#if refuge}}, retreating to {{refuge}}{{/if}}.'
log-xp: '{{nation}}: {{signed xp}} xp.'
log-taken-with-army: '{{person}}, whose army is gone, is captured.'
log-capture: '{{person}} {{#if isCaptured}}is captured{{else}}escapes{{/if}} (captured on {{target}}). Die:'
term-afloat: afloat
term-blockade: blockade
term-combined: combined arms
term-commander: commander
term-desert: out of the desert
term-enemy: enemy's {{name}}
term-escort: fleet support
term-fort: '{{name}}'
term-landing: landing
term-org: organisation
term-own: '{{name}}'
term-river: river
term-strait: strait
term-supply: supply
term-terrain: terrain
term-unpaid: unpaid
term-weather: weather
term-width: over the front

# The balance sheet and the rankings
sheet-treasury: Treasury and the turn's budget
sheet-state: The nation
sheet-armies: Armies
sheet-ways: Where the armies can step
sheet-stations: Garrisons and ships
sheet-commanders: Commanders
sheet-sightings: Foreign forces in sight
sheet-units: Recruitment
sheet-needs: What a unit takes
sheet-offers: Mercenaries on offer
sheet-goods: Goods
sheet-places: Places
sheet-treaties: Wars and treaties
sheet-buildings: Buildings
sheet-tactics: Tactics
sheet-lands: Largest nations
sheet-incomes: Income from lands
sheet-cities: Largest cities
sheet-wars: Wars under way
sheet-alliances: Alliances
column-age: Age
column-army: Army
column-building: Building
column-city: City
column-first: From turn
column-fort: Fort
column-good: Good
column-goods: Goods
column-ground: Ground
column-item: Item
column-last: To turn
column-levy: Levy
column-limit: Limit
column-manpower: Manpower
column-money: Money
column-name: Name
column-nation: Nation
column-parties: Between
column-place: Place
column-price: Price
column-provinces: Provinces
column-size: Size
column-skill: Skill
column-status: Status
column-steps: Steps
column-stock: Stock
column-strength: Strength
column-tactic: Tactic
column-total: Units
column-treaty: Relation
column-unit: Unit
column-units: Units
column-upkeep: Upkeep
column-value: Value
column-xp: Xp
column-yield: A turn
row-treasury: In the treasury
row-net: Net for the turn
row-capital: Capital
row-manpower: Manpower in use
row-weariness: War weariness
row-xp: Military experience
row-org: Organisation
row-naval-org: Naval organisation
row-morale: Morale
row-supply: Supply limit
row-width: Front width bonus
row-armies: Armies
row-transport: Transport in use
row-sea-range: Sea range
row-fleet: Warships
row-ships: Ships built a turn
row-annex: Provinces annexed a war
row-lend: Units lent a turn
row-piety: Piety
row-traits: Traits
row-raid: May raid
row-raze: May raze
row-unpaid: Troops unpaid
cell-army: '{{army}}{{#if person}} ({{person}}){{/if}}'
cell-units: '{{units}}{{#if losses}}; {{num losses}} lost{{/if}}'
cell-unit: '{{id}}'
cell-zone: '{{place}} (sea {{number}})'
cell-city: '{{place}} (city)'
cell-person: '{{person}}{{#if isRuler}}, ruler{{/if}}{{#if perk}}, {{perk}}{{/if}}'
cell-free: free to lead
cell-capital: capital
cell-razed: razed
cell-raided: raided
cell-held: held {{held}} of {{holdTurns}} turns
cell-occupied: occupied by {{nation}}
cell-alliance: alliance
cell-war: war
cell-truce: truce
cell-transit-given: transit granted
cell-transit-got: transit received
cell-learned: learned
cell-affordable: can be learned
survey-zone: 'sea zone {{number}}'
survey-size: 'size {{size}}'
survey-width: 'front {{width}}'
survey-good: 'yields {{good}}'
survey-natives: 'natives would field {{units}}'
survey-river: 'a river on the way to {{and places}}'
survey-strait: 'a strait on the way to {{and places}}'
survey-held: 'held for {{held}} {{plural held "turn" "turns"}}'
survey-militia-spent: its militia is spent
survey-unseen: out of sight, so foreign forces here are unknown
survey-army: '{{army}}{{#if person}} ({{person}}, skill {{skill}}){{/if}}: {{units}}'
survey-sighted: '{{num total}} {{plural total "unit" "units"}}'

# For a newcomer
primer-goal: You lead {{nation}}, from {{home}}. The first to own {{victoryProvinces}} provinces wins; after turn {{lastTurn}}, the nation with the largest lands does.
primer-turn: Everyone submits in secret by one deadline. Then the nations act in a drawn order, each carrying out its lines from top to bottom. An order that can't be carried out is skipped at no cost. Your forces, prices and limits are in your balance sheet.
primer-orders: 'Write one order a line, recruiting first and moves after: "recruit 1 archer into garrison …", "move army 1 to …". Armies are raised in the capital or at a camp. Infantry goes 3 steps a turn, and cavalry 4.'
primer-war: A province with no owner, cream on the map, can be won from its natives and held with an army for three turns. To enter another nation's lands, declare war. The side with more battle points wins a battle; holding the enemy's capital, or his ruler, wins a war. A check of your orders shows each battle's odds.
primer-credits: Hegemony of Melchior is the work of its moderators and players (github.com/AllainDM/dipaeu26). This referee is unofficial, and its map, economy and loss table are its own.
help-writing: 'Write as you would to a moderator: the verb may stand anywhere, and a heading gives its words to the lines below it. A remark goes after // or #. The empty turn is "pass".'
help-raising: 'Raising troops, before any move: "recruit 2 spear, 1 archer into army 3 at Paris", "recruit 1 archer into garrison Reims", "hire 1 spear* into army 1", "reinforce army 1 with 1 spear".'
help-regrouping: 'Regrouping: "transfer 1 archer from army 1 to garrison Paris", "disband army 2", "assign Philip to army 1", "lend 2 spear from army 1 to England army 2", "accept mercenaries from Empire".'
help-moving: 'Moving and attacking: "move army 1 to Normandy -> Rouen", "move army 1 and 2 to Normandy", "move army 1 to Channel -> Wessex".'
help-ships: 'Ships: "build 1 heavy ship in London", "build 1 merchant in London for Channel", "sail from Channel to North Sea".'
help-raids: 'Raids: "raid Picardy with army 1", "restore order in Picardy", "pirate in Channel", "hunt pirates in Channel".'
help-works: 'Spending: "build stone wall in Reims", "demolish castle in Normandy", "raze Rouen", "rebuild Rouen", "buy 2 weapons", "pay 20 to England", "learn ambush".'
help-treaties: 'Treaties: "declare war on Flanders", "ally with Castile", "break alliance with Castile", "grant transit to England", "peace with England ceding Normandy".'
help-standing: 'Standing orders, at any time: "retreat army 1 to Champagne", "claim Normandy, Aquitaine".'
help-civil: Religion, culture, research and the rest of the civil game are the moderator's. Start such a line with "gm:" and it goes to the moderator.

# For the web pages
game-name: Hegemony of Melchior
game-blurb: A Russian forum strategy game, in which all nations give their orders at once.
